//! The URLs at which people can reach the server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::local_name;

/// The server's URLs.
pub struct Urls {
    /// The URL with this machine's `.local` name, if that is known to lead to the server.
    pub by_name: Option<String>,
    /// The URLs with an IP address. The one that other devices are likeliest to reach is first.
    pub by_address: Vec<String>,
}

impl Urls {
    /// Unless the server listens only on loopback, this looks up the machine's name, which takes
    /// less than a second.
    pub fn new(listening: SocketAddr) -> Self {
        let addresses = if listening.ip().is_unspecified() {
            interface_addresses(listening.is_ipv6())
        } else {
            vec![listening.ip()]
        };
        let port = listening.port();
        let url = |ip| format!("http://{}/", SocketAddr::new(ip, port));
        Self {
            by_name: local_name::find(&addresses).map(|name| format!("http://{name}:{port}/")),
            by_address: addresses.into_iter().map(url).collect(),
        }
    }
}

/// Returns the addresses of this machine's active network interfaces, with loopback last.
fn interface_addresses(include_ipv6: bool) -> Vec<IpAddr> {
    let mut addresses: Vec<IpAddr> = if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        .filter(|interface| interface.is_oper_up() && !interface.is_link_local())
        .map(|interface| interface.ip())
        .filter(|ip| !ip.is_loopback() && (ip.is_ipv4() || include_ipv6))
        .collect();
    addresses.sort_by_key(|&ip| rank(ip));
    addresses.push(Ipv4Addr::LOCALHOST.into());
    addresses
}

/// Homes mostly use 192.168.x.x and schools 10.x.x.x. An address in 172.x.x.x usually reaches only
/// this machine's own containers.
fn rank(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, ..] => 3,
            _ => 2,
        },
        IpAddr::V6(_) => 4,
    }
}

/// Draws a QR code for light text on a dark background, with two of its rows on each line.
pub fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}
