//! Nearby: starts and stops the room that this device serves, and finds others', as the page orders.

use std::{
    env, fs,
    io::{self, ErrorKind},
    net::{IpAddr, SocketAddr},
    path::Path,
    sync::Arc,
    time::Duration,
};

use bisaat_protocol::{NearbyError, NearbyOrder, NearbyReply};
use bisaat_room_host::nearby::{Files, Nearby, find_hosts, local_address};
use tauri::{AppHandle, Manager};
use tokio::sync::Mutex;

/// Names the address to listen on, where the choice of network is wrong, and in tests.
const ADDRESS_VARIABLE: &str = "BISAAT_NEARBY_IP";
const LOG: &str = "nearby-room.jsonl";
/// Long enough for the guest to learn that the host has left.
const CLOSE_DELAY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct SharedNearby(Mutex<Option<Nearby>>);

pub async fn apply(app: &AppHandle, order: NearbyOrder) -> NearbyReply {
    let folder =
        app.path().app_local_data_dir().map_err(|it| NearbyError::Failed(it.to_string()))?;
    let shared = app.state::<SharedNearby>();
    let served = &mut *shared.0.lock().await;
    match carry_out(served, order, &folder, files(app)).await {
        Ok(addresses) => Ok(addresses.iter().map(|it| format!("http://{it}")).collect()),
        Err(error) if error.kind() == ErrorKind::AddrNotAvailable => Err(NearbyError::NoNetwork),
        Err(error) => Err(NearbyError::Failed(error.to_string())),
    }
}

async fn carry_out(
    served: &mut Option<Nearby>,
    order: NearbyOrder,
    folder: &Path,
    files: Files,
) -> io::Result<Vec<SocketAddr>> {
    let log = folder.join(LOG);
    let address = match (&order, served.as_mut()) {
        (NearbyOrder::Find, _) => {
            let IpAddr::V4(own) = own_address()? else { return Ok(Vec::new()) };
            return find_hosts(own).await.map(Vec::from_iter);
        }
        (NearbyOrder::Reopen(_), Some(nearby)) => {
            return nearby.listen_again().await.map(|()| vec![nearby.address()]);
        }
        (NearbyOrder::Reopen(address), None) => address.parse().map_err(io::Error::other)?,
        (NearbyOrder::Open | NearbyOrder::Close, _) => {
            if let Some(nearby) = served.take() {
                tokio::time::sleep(CLOSE_DELAY).await;
                nearby.close().await;
            }
            if log.exists() {
                fs::remove_file(&log)?;
            }
            if order == NearbyOrder::Close {
                return Ok(Vec::new());
            }
            SocketAddr::new(own_address()?, 0)
        }
    };
    fs::create_dir_all(folder)?;
    Ok(vec![served.insert(Nearby::open(address, &log, files).await?).address()])
}

fn own_address() -> io::Result<IpAddr> {
    match env::var(ADDRESS_VARIABLE) {
        Ok(text) => {
            text.parse().map_err(|it| io::Error::other(format!("{ADDRESS_VARIABLE}: {it}")))
        }
        Err(_) => Ok(local_address().ok_or(ErrorKind::AddrNotAvailable)?.into()),
    }
}

/// The app's own interface is the browser build too.
fn files(app: &AppHandle) -> Files {
    let assets = app.asset_resolver();
    Arc::new(move |path| {
        // Tauri would answer with the page for any file that it lacks.
        let exists = assets.iter().any(|(name, _)| name.trim_start_matches('/') == path);
        Some(exists.then(|| assets.get(path.to_owned()))??.bytes)
    })
}
