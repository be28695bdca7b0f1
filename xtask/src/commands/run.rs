//! `./x run` and `./x serve`. Both use the dev profile, in which the engine is still optimised.

use std::{ffi::OsString, net::TcpListener, process::Command};

use anyhow::Result;

use super::ui;
use crate::{
    process::{Run, alongside, announce, setting},
    programs::{self, APP, SERVER},
    project::{Profile, Project},
    setup::system,
};

const USUAL_ADDRESS: &str = "127.0.0.1:8080";

#[derive(clap::Args)]
pub struct ServeOptions {
    #[command(flatten)]
    interface: ui::Options,

    /// The address and port [default: 127.0.0.1:8080, or a free port if that is taken]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,

    /// More options for bisaat-server
    #[arg(last = true)]
    more: Vec<OsString>,
}

pub fn app(project: &Project, interface: &ui::Options) -> Result<()> {
    if !has_display() {
        announce("there is no display, so Bisaat will be served to a browser");
        let interface = interface.clone();
        return server(project, &ServeOptions { interface, listen: None, more: Vec::new() });
    }
    alongside(system::plan(project, system::WEBVIEW)?, || ui::run(project, interface))?;
    programs::build(project, Profile::Dev, &[APP])?;
    Command::new(APP.path(project, Profile::Dev)).hand_over()
}

pub fn server(project: &Project, options: &ServeOptions) -> Result<()> {
    ui::run(project, &options.interface)?;
    programs::build(project, Profile::Dev, &[SERVER])?;
    let free = || TcpListener::bind(USUAL_ADDRESS).map_or("127.0.0.1:0", |_| USUAL_ADDRESS);
    let mut server = Command::new(SERVER.path(project, Profile::Dev));
    server.args(["--listen", options.listen.as_deref().unwrap_or_else(|| free())]);
    server.arg("--data").arg(project.target.join("serve"));
    // From the folder, so that `./x ui` in another terminal needs no restart here.
    server.arg("--interface").arg(project.path("ui/dist"));
    server.args(&options.more).hand_over()
}

fn has_display() -> bool {
    cfg!(target_os = "macos") || setting("DISPLAY").or(setting("WAYLAND_DISPLAY")).is_some()
}
