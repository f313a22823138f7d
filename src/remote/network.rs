//! Where to listen: on a network that a phone can be on.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::Path,
};

use if_addrs::{IfAddr, Interface};
use procfs::net::RouteEntry;

/// Five fives. Always the same, so that a firewall needs one rule.
pub(crate) const USUAL_PORT: u16 = 55_555;
/// A network with a longer prefix has no room for a phone.
const LONGEST_PREFIX: u8 = 30;

/// One address of this computer, on a link that is up and is no tunnel.
struct Network {
    address: Ipv4Addr,
    /// Of its default route, if it has one. The lowest is in use.
    metric: Option<u32>,
    link: Link,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    Hardware,
    Virtual,
    /// Without a default route, it leads only to containers or virtual machines.
    Bridge,
}

/// What phones can reach.
#[derive(Debug, PartialEq)]
pub(crate) struct Reach {
    /// This computer's addresses, the likeliest first.
    pub(crate) addresses: Vec<IpAddr>,
    /// One that has been left out, because the internet may reach it too.
    pub(crate) public: Option<IpAddr>,
}

fn interfaces() -> Vec<Interface> {
    if_addrs::get_if_addrs()
        .inspect_err(|error| log::debug!("cannot list the networks: {error}"))
        .unwrap_or_default()
}

pub(crate) fn is_own(address: IpAddr) -> bool {
    let has_it = |network: &Interface| network.ip() == address && network.is_oper_up();
    address.is_loopback() || interfaces().iter().any(has_it)
}

pub(crate) fn reach() -> Reach {
    let routes = procfs::net::route()
        .inspect_err(|error| log::debug!("cannot list the routes: {error}"))
        .unwrap_or_default();
    rank(interfaces().iter().filter_map(|interface| network(interface, &routes)).collect())
}

fn network(interface: &Interface, routes: &[RouteEntry]) -> Option<Network> {
    let IfAddr::V4(own) = &interface.addr else { return None };
    let has_neighbors =
        !interface.is_p2p() && !own.is_loopback() && own.prefixlen <= LONGEST_PREFIX;
    if !has_neighbors || !interface.is_oper_up() {
        return None;
    }
    let is_default =
        |route: &&RouteEntry| route.iface == interface.name && route.mask.is_unspecified();
    let has = |part| Path::new("/sys/class/net").join(&interface.name).join(part).exists();
    let link = if has("device") {
        Link::Hardware
    } else if has("bridge") {
        Link::Bridge
    } else {
        Link::Virtual
    };
    let metric = routes.iter().filter(is_default).map(|route| route.metrics).min();
    Some(Network { address: own.ip, metric, link })
}

/// Those with a default route come first, and then such as a hotspot of this computer's own.
fn rank(mut networks: Vec<Network>) -> Reach {
    let has_route = networks.iter().any(|network| network.metric.is_some());
    networks.retain(|network| match network.link {
        _ if network.metric.is_some() => true,
        Link::Hardware => true,
        Link::Virtual => !has_route,
        Link::Bridge => false,
    });
    networks.sort_by_key(|network| (network.metric.is_none(), network.metric, network.link));
    let (local, public): (Vec<_>, Vec<_>) =
        networks.iter().map(|network| network.address).partition(|address| is_local(*address));
    Reach {
        addresses: local.into_iter().map(IpAddr::V4).collect(),
        public: public.first().copied().map(IpAddr::V4),
    }
}

/// The private ranges, and 100.64.0.0/10, which the internet does not reach either.
fn is_local(address: Ipv4Addr) -> bool {
    address.is_private() || matches!(address.octets(), [100, 64..=127, ..])
}

/// On any free port if that one is in use.
pub(crate) fn listen_on(address: SocketAddr) -> io::Result<TcpListener> {
    match TcpListener::bind(address) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => TcpListener::bind((address.ip(), 0)),
        bound => bound,
    }
}

#[cfg(test)]
mod tests {
    use super::{Link::*, *};

    fn ranked(networks: &[(&str, Option<u32>, Link)]) -> Vec<String> {
        let network = |&(address, metric, link): &(&str, _, _)| Network {
            address: address.parse().unwrap(),
            metric,
            link,
        };
        rank(networks.iter().map(network).collect())
            .addresses
            .iter()
            .map(IpAddr::to_string)
            .collect()
    }

    #[test]
    fn default_routes_come_first_and_then_other_hardware() {
        let networks = [
            ("172.17.0.1", None, Bridge),
            ("192.168.56.1", None, Virtual),
            ("10.42.0.1", None, Hardware),
            ("203.0.113.7", Some(50), Hardware),
            ("100.100.1.5", Some(600), Hardware),
            ("192.168.1.5", Some(100), Bridge),
        ];
        assert_eq!(ranked(&networks), ["192.168.1.5", "100.100.1.5", "10.42.0.1"]);
        assert_eq!(ranked(&networks[..3]), ["10.42.0.1", "192.168.56.1"]);
        assert!(ranked(&networks[..1]).is_empty());
    }
}
