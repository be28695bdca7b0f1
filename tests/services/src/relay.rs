//! A Nostr relay that others wrote: `nostr-relay`, from PyPI.

use std::fs;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::process::{self, Running};

/// A relay that stops when it is dropped.
pub struct Relay {
    port: u16,
    _running: Running,
    _folder: TempDir,
}

impl Relay {
    /// Starts one on a free port, with an empty database and the checks that it ships with.
    pub fn start() -> Result<Self> {
        let (port, folder) = (process::free_port()?, TempDir::new()?);
        let checks = ["is_not_too_large", "is_signed", "is_recent", "is_not_hellthread"];
        let checks = checks.map(|it| format!("nostr_relay.validators.{it}")).join(", ");
        let settings = format!(
            "storage: {{sqlalchemy.url: 'sqlite+aiosqlite:///events.db', validators: [{checks}]}}\n\
             gunicorn: {{bind: '127.0.0.1:{port}', loglevel: info}}\n\
             verification: {{nip05_verification: disabled}}\n\
             authentication: {{enabled: false}}\n\
             subscription_limit: 32\n"
        );
        fs::write(folder.path().join("relay.yaml"), settings)?;
        let mut command = process::supervised("KILL");
        command.arg(process::find("nostr-relay")?).current_dir(folder.path());
        // With uvicorn it is one process, which the signal then reaches.
        command.args(["--config", "relay.yaml", "serve", "--use-uvicorn"]);
        let running = Running::start(command, "running on").context("cannot start the relay")?;
        Ok(Self { port, _running: running, _folder: folder })
    }

    /// Its address.
    pub fn url(&self) -> String {
        format!("ws://127.0.0.1:{}", self.port)
    }
}
