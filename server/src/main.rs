//! `bisaat-server`: Bisaat for anyone with a browser, and the referee of their rooms.

mod database;
mod interface;
mod links;
mod metrics;
mod nats;
mod online;
mod operator;
mod outside;
mod routes;
mod shutdown;

use std::{fs, io, net::SocketAddr, path::PathBuf, pin::pin, process::ExitCode, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use bisaat_db::Source;
use bisaat_room_host::{Cluster, Config, Limits, Proxies, Registry};
use clap::Parser;
use tokio::{net::TcpListener, task::spawn_blocking};
use tracing::{Level, info};

use crate::{interface::Interface, links::Links, nats::Nats, online::Pool, outside::Outside};

/// Serves Bisaat to browsers, and referees their games.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The address and port to listen on. Port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,

    /// The folder for the SQLite database, made if it is missing
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,

    /// A PostgreSQL database to use instead, which any number of servers may share
    #[arg(
        long,
        value_name = "URL",
        env = "BISAAT_DATABASE",
        hide_env_values = true,
        global = true
    )]
    database: Option<String>,

    /// The NATS servers, with commas between, by which those servers wake each other
    #[arg(long, value_name = "URL", env = "BISAAT_NATS", hide_env_values = true)]
    nats: Option<String>,

    /// How many proxies stand in front, each adding the address that it saw to X-Forwarded-For
    /// [default: those on this machine]
    #[arg(long, value_name = "COUNT")]
    proxies: Option<usize>,

    /// Serve /metrics at this address alone [default: at --listen, only to this machine]
    #[arg(long, value_name = "ADDR")]
    metrics: Option<SocketAddr>,

    /// The most sockets and relay requests open at once. Keep it under the limit on open files
    #[arg(long, value_name = "COUNT", default_value_t = Limits::default().connections)]
    max_connections: usize,

    /// Refuse WebSockets, so that every client uses the HTTP relay
    #[arg(long)]
    no_websockets: bool,

    #[command(flatten)]
    links: Links,

    #[command(flatten)]
    outside: Outside,

    /// Copy the SQLite database to this new file and exit. A running server need not stop
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,

    /// Serve the interface from this folder, read on each request, for development
    #[arg(long, value_name = "DIR")]
    interface: Option<PathBuf>,

    /// The least important messages to log: error, warn, info, or debug for each request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: Level,

    #[command(subcommand)]
    command: Option<operator::Command>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt()
        .with_max_level(options.log)
        .with_target(false)
        .with_writer(io::stderr)
        .init();
    match run(options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("bisaat-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut options: Options) -> Result<()> {
    let source = match (&options.database, &options.data) {
        (Some(url), _) => Source::postgres(url).context("cannot use --database")?,
        (None, Some(folder)) => Source::sqlite(folder),
        (None, None) => bail!("say where the data is kept, with --data DIR or --database URL"),
    };
    match (options.command.take(), &options.backup) {
        (Some(command), _) => operator::run(command, &source),
        (None, Some(copy)) => operator::back_up(&source, copy),
        (None, None) => serve(options, source),
    }
}

#[tokio::main]
async fn serve(options: Options, source: Source) -> Result<()> {
    let Options { listen, data, links, nats, outside, .. } = options;
    ensure!(nats.is_none() || source.is_shared(), "--nats is for servers that share a --database");
    let interface = Interface::new(options.interface)?;
    if let Some(data) = data.filter(|_| !source.is_shared()) {
        // It holds chat and the keys to seats. A folder that is there already keeps its mode.
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder
            .recursive(true)
            .create(&data)
            .with_context(|| format!("cannot use {} as the data folder", data.display()))?;
    }
    let mut stop = pin!(shutdown::signal().context("cannot listen for signals")?);
    let cannot = format!("cannot use the database {source}");
    let _reserved = source.reserve().context(cannot.clone())?;
    // It listens only afterwards, so that a load balancer passes a waiting node by at once.
    let db = tokio::select! {
        opened = database::open_when_up(&source) => opened.context(cannot.clone())?,
        () = &mut stop => return Ok(()),
    };
    let (listener, pool) = (bind(listen).await?, Arc::new(Pool::new(source.clone())));
    let notifier = match nats {
        Some(urls) => Some(Nats::connect(&urls).await?),
        None => None,
    };
    // Small enough for any reader of the members' JSON.
    let node = getrandom::u64().context("cannot draw random numbers")? >> 12 | 1;
    let config = Config {
        limits: Limits { connections: options.max_connections, ..Limits::default() },
        proxies: options.proxies.map_or(Proxies::Local, Proxies::Count),
        sockets: !options.no_websockets,
        offers_app: links.offers_app(),
        directory: Some(pool.clone()),
        cluster: source.is_shared().then_some(Cluster { node, notifier }),
        ..Config::default()
    };
    let registry = spawn_blocking(move || Registry::open(db, config)).await?.context(cannot)?;
    let metrics = match options.metrics {
        Some(address) => metrics::serve_separately(bind(address).await?, &registry)?,
        None => metrics::local_route(&registry),
    };
    info!("Bisaat is at http://{}", listener.local_addr()?);
    let router = routes::router(interface, links, outside, metrics, &registry, pool);
    shutdown::serve_until(stop, listener, router, &registry).await;
    info!("stopped");
    Ok(())
}

async fn bind(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))
}
