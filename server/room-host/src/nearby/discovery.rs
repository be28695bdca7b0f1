//! Finds the devices that serve a room on this network, so that a typed code is enough.
//!
//! Each neighbour is asked by its own address. iOS keeps broadcasts for apps with an entitlement, and
//! an Android phone may not hear one.

use std::{
    collections::BTreeSet,
    io,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use if_addrs::IfAddr;
use tokio::{net::UdpSocket, task::JoinSet, time::timeout};

const PORT: u16 = 26_464;
const QUESTION: &[u8] = b"bisaat-nearby-1?";
/// The room's port follows it. Neither side says anything of a code.
const ANSWER: &[u8] = b"bisaat:";
/// Datagrams get lost, and a dozing phone is slow to answer its first.
const ROUNDS: usize = 3;
const ROUND: Duration = Duration::from_millis(700);
/// A datagram for nobody waits in its socket's buffer, and a whole network's would fill one.
const ASKED_BY_ONE_SOCKET: usize = 64;
/// On a larger network, only the nearest addresses are asked.
const SHORTEST_PREFIX: u8 = 24;

/// Tells whoever asks that a room is served at `address`.
pub(super) async fn answer(address: SocketAddr) -> io::Result<()> {
    let socket = UdpSocket::bind((address.ip(), PORT)).await?;
    let (answer, mut heard) = ([ANSWER, &address.port().to_be_bytes()].concat(), [0; 64]);
    loop {
        let (length, asker) = socket.recv_from(&mut heard).await?;
        if heard[..length] == *QUESTION {
            socket.send_to(&answer, asker).await.ok();
        }
    }
}

/// Where rooms are served on the network of this device's address `own`.
pub async fn find_hosts(own: Ipv4Addr) -> io::Result<BTreeSet<SocketAddr>> {
    let prefix = if_addrs::get_if_addrs()?.into_iter().find_map(|it| match it.addr {
        IfAddr::V4(it) if it.ip == own => Some(it.prefixlen),
        _ => None,
    });
    let neighbours = neighbours(own, prefix.unwrap_or_default());
    let mut hosts = BTreeSet::new();
    for _ in 0..ROUNDS {
        let asking = neighbours.chunks(ASKED_BY_ONE_SOCKET).map(|some| ask(own, some.to_vec()));
        for found in asking.collect::<JoinSet<_>>().join_all().await {
            hosts.extend(found?);
        }
        if !hosts.is_empty() {
            break;
        }
    }
    Ok(hosts)
}

async fn ask(own: Ipv4Addr, neighbours: Vec<Ipv4Addr>) -> io::Result<Vec<SocketAddr>> {
    let socket = UdpSocket::bind((own, 0)).await?;
    let (mut hosts, mut heard) = (Vec::new(), [0; 64]);
    let round = async {
        for &neighbour in &neighbours {
            socket.send_to(QUESTION, (neighbour, PORT)).await.ok();
        }
        while hosts.len() < neighbours.len() {
            // Some systems report here that an address had nobody listening.
            let Ok((length, from)) = socket.recv_from(&mut heard).await else { continue };
            if let Some(&[high, low]) = heard[..length].strip_prefix(ANSWER)
                && neighbours.iter().any(|it| *it == from.ip())
            {
                hosts.push(SocketAddr::new(from.ip(), u16::from_be_bytes([high, low])));
            }
        }
    };
    timeout(ROUND, round).await.ok();
    Ok(hosts)
}

/// The addresses between the network's own and its broadcast address.
fn neighbours(own: Ipv4Addr, prefix: u8) -> Vec<Ipv4Addr> {
    let last = u32::MAX.unbounded_shr(prefix.max(SHORTEST_PREFIX).into());
    (1..last).map(|host| Ipv4Addr::from_bits(own.to_bits() & !last | host)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_nearest_addresses_of_the_same_network_are_asked() {
        for (own, prefix, ends) in [
            ("192.168.1.7", 24, Some(["192.168.1.1", "192.168.1.254"])),
            ("172.20.10.3", 28, Some(["172.20.10.1", "172.20.10.14"])),
            ("10.4.9.200", 8, Some(["10.4.9.1", "10.4.9.254"])),
            ("10.4.9.200", 32, None),
        ] {
            let all = neighbours(own.parse().unwrap(), prefix);
            let found = all.first().zip(all.last()).map(|(a, b)| [a, b].map(Ipv4Addr::to_string));
            assert_eq!(found, ends.map(|it| it.map(String::from)), "{own}/{prefix}");
        }
    }
}
