//! Lichess and chess.com, as stand-ins on loopback.

use std::{
    io::{self, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard},
    thread,
};

use bisaat_mock_sites::{Ending, Sites};

use crate::static_host::request_head;

/// Both, at one address. They stop answering when this is dropped.
pub struct OtherSites {
    address: SocketAddr,
    sites: Arc<Mutex<Sites>>,
}

impl OtherSites {
    /// Serves them on a free port.
    pub fn start(sites: Sites) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a port is free");
        let (address, sites) =
            (listener.local_addr().expect("it is bound"), Arc::new(Mutex::new(sites)));
        let served = Arc::downgrade(&sites);
        thread::spawn(move || {
            for (socket, sites) in
                listener.incoming().flatten().map_while(|it| Some((it, served.upgrade()?)))
            {
                thread::spawn(move || answer(&socket, &sites));
            }
        });
        Self { address, sites }
    }

    /// Their address.
    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Their players, and what they have been asked.
    pub fn state(&self) -> MutexGuard<'_, Sites> {
        self.sites.lock().expect("no answer has panicked")
    }
}

/// The body goes in chunks, so that a client can tell a broken one from a whole one.
fn answer(mut socket: &TcpStream, sites: &Mutex<Sites>) -> io::Result<()> {
    let head = request_head(socket);
    let Some(target) = head.first().and_then(|line| line.strip_prefix("GET ")?.split(' ').next())
    else {
        return Ok(());
    };
    let headers = head.iter().filter_map(|line| line.split_once(": "));
    let headers: Vec<_> =
        headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    let response = sites.lock().expect("no answer has panicked").answer(target, &headers);
    write!(
        socket,
        "HTTP/1.1 {} -\r\nconnection: close\r\ntransfer-encoding: chunked\r\n",
        response.status
    )?;
    for (name, value) in &response.headers {
        write!(socket, "{name}: {value}\r\n")?;
    }
    socket.write_all(b"\r\n")?;
    for line in response.body.split_inclusive('\n') {
        socket.write_all(format!("{:x}\r\n{line}\r\n", line.len()).as_bytes())?;
    }
    match response.ending {
        Ending::Clean => socket.write_all(b"0\r\n\r\n"),
        Ending::Broken => Ok(()),
        Ending::Silent => socket.read(&mut [0]).map(drop),
    }
}
