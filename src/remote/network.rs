//! Where to listen.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, SocketAddr, TcpListener},
};

/// Five fives. Always the same, so that a firewall needs one rule.
pub(crate) const USUAL_PORT: u16 = 55_555;

fn interfaces() -> Vec<if_addrs::Interface> {
    if_addrs::get_if_addrs()
        .inspect_err(|error| log::warn!("cannot list the networks: {error}"))
        .unwrap_or_default()
}

pub(crate) fn is_own(address: IpAddr) -> bool {
    address.is_loopback() || interfaces().iter().any(|network| network.ip() == address)
}

/// This computer's addresses on private networks, the likeliest first. None is on a tunnel.
pub(crate) fn local_addresses() -> Vec<IpAddr> {
    let usable =
        interfaces().into_iter().filter(|network| network.is_oper_up() && !network.is_p2p());
    rank(usable.map(|network| (network.ip(), network.name)).collect())
}

/// Wi-Fi and cables come before the bridges of containers and virtual machines.
fn rank(mut networks: Vec<(IpAddr, String)>) -> Vec<IpAddr> {
    networks.retain(|(address, _)| matches!(address, IpAddr::V4(own) if own.is_private()));
    networks.sort_by_key(|(_, name)| {
        ["wl", "en", "eth", ""].iter().position(|kind| name.starts_with(kind))
    });
    networks.into_iter().map(|(address, _)| address).collect()
}

/// On any free port if the usual one is in use.
pub(crate) fn listen_on(address: IpAddr) -> io::Result<TcpListener> {
    match TcpListener::bind(SocketAddr::new(address, USUAL_PORT)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => TcpListener::bind((address, 0)),
        bound => bound,
    }
}

#[test]
fn only_private_networks_are_offered_and_wi_fi_first() {
    let networks = [
        ("127.0.0.1", "lo"),
        ("172.17.0.1", "docker0"),
        ("203.0.113.7", "enp1s0"),
        ("10.0.0.2", "enp2s0"),
        ("2001:db8::1", "wlp3s0"),
        ("192.168.1.5", "wlp3s0"),
    ];
    let ranked =
        rank(networks.map(|(address, name)| (address.parse().unwrap(), name.into())).into());
    let ranked: Vec<_> = ranked.iter().map(IpAddr::to_string).collect();
    assert_eq!(ranked, ["192.168.1.5", "10.0.0.2", "172.17.0.1"]);
}
