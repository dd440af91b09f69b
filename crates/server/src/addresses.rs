//! Where people can find the server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// The likeliest first. A server that listens everywhere has this machine's addresses.
pub fn urls(listening: SocketAddr) -> Vec<String> {
    let mut hosts = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let useful = all.filter(|one| one.is_oper_up() && !one.is_link_local());
        hosts = useful.map(|one| one.ip()).filter(|ip| !ip.is_loopback()).collect();
        hosts.retain(|ip| ip.is_ipv4() || listening.is_ipv6());
        hosts.sort_by_key(|&ip| rank(ip));
        hosts.push(Ipv4Addr::LOCALHOST.into());
    }
    hosts
        .into_iter()
        .map(|ip| format!("http://{}/", SocketAddr::new(ip, listening.port())))
        .collect()
}

/// Homes have 192.168 and schools 10, while 172 is mostly between a machine and its containers.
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

/// Two rows of the code to a line of text, with blocks for what is light.
pub fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}
