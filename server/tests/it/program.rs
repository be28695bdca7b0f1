//! Starts, asks and stops `bisaat-server`.

use std::{
    fs,
    io::{BufRead, BufReader, Lines, Read},
    net::TcpStream,
    path::{Path, PathBuf},
    process::{Child, ChildStderr, Command, Stdio},
    time::Duration,
};

use bisaat_rooms::wire::{self, RELAY_PATH, Reply, SOCKET_PATH};
use serde::Serialize;
use tempfile::TempDir;
use tungstenite::WebSocket;
use ureq::{Agent, http::Response};

pub struct Server {
    pub process: Child,
    pub log: Lines<BufReader<ChildStderr>>,
    pub address: String,
    home: TempDir,
}

pub fn command(listen: &str, data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bisaat-server"));
    command.args(["--listen", listen, "--data"]).arg(data).stderr(Stdio::piped());
    command.env("BISAAT_RELAYS", "ws://127.0.0.1:2");
    command
        .env("BISAAT_LICHESS_URL", "http://127.0.0.1:2")
        .env("BISAAT_CHESS_COM_URL", "http://127.0.0.1:3");
    command
}

impl Server {
    /// With the embedded interface, or the one in a folder.
    pub fn start(interface: Option<&Path>) -> Self {
        let options = interface.iter().flat_map(|folder| ["--interface", folder.to_str().unwrap()]);
        Self::spawn(TempDir::new().unwrap(), &options.collect::<Vec<_>>())
    }

    /// With a blank page for an interface, and no data yet.
    pub fn with_options(options: &[&str]) -> Self {
        Self::start_in(folder_with_page(""), options)
    }

    /// With `home/index.html` for an interface, and `home/data` for its data.
    pub fn start_in(home: TempDir, options: &[&str]) -> Self {
        let interface = home.path().to_str().unwrap().to_owned();
        Self::spawn(home, &[&["--interface", &interface], options].concat())
    }

    fn spawn(home: TempDir, options: &[&str]) -> Self {
        let mut command = command("127.0.0.1:0", &home.path().join("data"));
        let mut process = command.args(options).spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines();
        let mut said = String::new();
        while !said.contains("http://") {
            said = log.next().expect(&said).unwrap();
        }
        let address = said.split_once("http://").unwrap().1.to_owned();
        Self { process, log, address, home }
    }

    pub fn data(&self) -> PathBuf {
        self.home.path().join("data")
    }

    /// Asks it to stop.
    pub fn terminate(&self) {
        terminate(&self.process);
    }

    /// Sends SIGKILL, and keeps its files.
    pub fn kill(mut self) -> TempDir {
        std::mem::replace(&mut self.home, TempDir::new().unwrap())
    }

    pub fn get(&self, path: &str, headers: &[(&str, &str)]) -> Response<Vec<u8>> {
        let mut request = agent().get(format!("http://{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        request.call().unwrap().map(|body| read_all(body.into_reader()))
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.get(path, &[]).into_body()).unwrap()
    }

    /// The address of one of the embedded version's files.
    pub fn versioned(&self, file: &str) -> String {
        let page = self.text("/");
        let base = page.split_once(r#"<base href=""#).unwrap().1.split_once('"').unwrap().0;
        format!("{base}{file}")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Sends SIGTERM.
pub fn terminate(process: &Child) {
    let pid = process.id().to_string();
    assert!(Command::new("sh").args(["-c", "kill $0", &pid]).status().unwrap().success());
}

/// Posts one request to the rooms' relay. None if the server gave no answer.
pub fn relay(address: &str, request: &impl Serialize) -> Option<Reply> {
    let answer = agent().post(format!("http://{address}{RELAY_PATH}")).send(wire::encode(request));
    serde_json::from_reader(answer.ok()?.into_body().into_reader()).ok()
}

/// Opens a socket to the rooms, whose reads wait this long.
pub fn socket(address: &str, read_timeout: Duration) -> Option<WebSocket<TcpStream>> {
    let stream = TcpStream::connect(address).ok()?;
    let (socket, _) = tungstenite::client(format!("ws://{address}{SOCKET_PATH}"), stream).ok()?;
    socket.get_ref().set_read_timeout(Some(read_timeout)).ok()?;
    Some(socket)
}

pub fn agent() -> Agent {
    let config = Agent::config_builder().http_status_as_error(false).max_redirects(0);
    config.proxy(None).build().new_agent()
}

pub fn read_all(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

pub fn header<'a>(response: &'a Response<Vec<u8>>, name: &str) -> &'a str {
    response.headers().get(name).map_or("", |value| value.to_str().unwrap())
}

pub fn folder_with_page(page: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("index.html"), page).unwrap();
    folder
}
