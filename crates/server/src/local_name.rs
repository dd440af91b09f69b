//! This machine's name in multicast DNS, such as `family-pc.local`.
//!
//! A browser stores its games per origin. They stay in reach under a name when the IP address
//! changes.

use std::io;
use std::net::{IpAddr, ToSocketAddrs};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// The server does not start serving until the lookup has ended, or this time has passed.
const LOOKUP_TIMEOUT: Duration = Duration::from_millis(750);

/// Returns this machine's `.local` name if it resolves to one of the `served` addresses, and that
/// is not a loopback address.
pub fn find(served: &[IpAddr]) -> Option<String> {
    find_with(gethostname::gethostname().to_str()?, served, resolve_by_system, LOOKUP_TIMEOUT)
}

fn resolve_by_system(name: &str) -> io::Result<Vec<IpAddr>> {
    Ok((name, 0).to_socket_addrs()?.map(|address| address.ip()).collect())
}

fn find_with(
    host_name: &str,
    served: &[IpAddr],
    resolve: impl FnOnce(&str) -> io::Result<Vec<IpAddr>> + Send + 'static,
    timeout: Duration,
) -> Option<String> {
    if served.iter().all(IpAddr::is_loopback) {
        return None;
    }
    let name = local_name(host_name)?;

    // The system's resolver has no timeout and cannot be cancelled, so it gets a thread that
    // nobody has to wait for.
    let (sender, receiver) = mpsc::channel();
    let queried = name.clone();
    thread::Builder::new().spawn(move || sender.send(resolve(&queried))).ok()?;
    let resolved = receiver.recv_timeout(timeout).ok()?.ok()?;

    let leads_here = resolved.iter().any(|ip| !ip.is_loopback() && served.contains(ip));
    leads_here.then_some(name)
}

/// Puts `.local` in place of the host name's domain, if the name can stand in a URL as it is.
fn local_name(host_name: &str) -> Option<String> {
    let label = host_name.split('.').next()?.to_ascii_lowercase();
    let is_valid =
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    is_valid.then(|| format!("{label}.local"))
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
    const OURS: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
    const ANOTHER: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 2));
    const LONG_ENOUGH: Duration = Duration::from_secs(600);

    /// Uses a resolver that knows only `family-pc.local`, and gives it these addresses.
    fn find_resolving_to(host_name: &str, addresses: Vec<IpAddr>) -> Option<String> {
        let resolve = |name: &str| match name {
            "family-pc.local" => Ok(addresses),
            _ => Err(io::ErrorKind::NotFound.into()),
        };
        find_with(host_name, &[OURS, LOOPBACK], resolve, LONG_ENOUGH)
    }

    #[test]
    fn a_name_that_leads_to_the_server_is_found() {
        for host_name in ["family-pc", "Family-PC", "family-pc.local", "family-pc.example.org"] {
            let name = find_resolving_to(host_name, vec![ANOTHER, OURS]);
            assert_eq!(name.as_deref(), Some("family-pc.local"), "{host_name}");
        }
    }

    #[test]
    fn a_name_that_leads_elsewhere_or_nowhere_is_not_offered() {
        assert_eq!(find_resolving_to("family-pc", vec![ANOTHER]), None);
        assert_eq!(find_resolving_to("family-pc", vec![LOOPBACK]), None);
        assert_eq!(find_resolving_to("family-pc", vec![]), None);
        assert_eq!(find_resolving_to("unknown", vec![OURS]), None);
    }

    #[test]
    fn a_name_that_cannot_stand_in_a_url_is_not_offered() {
        for host_name in ["", "Ann's PC", "a/b", "bjørn"] {
            let name = find_with(host_name, &[OURS], |_| Ok(vec![OURS]), LONG_ENOUGH);
            assert_eq!(name, None, "{host_name}");
        }
    }

    #[test]
    fn a_server_on_loopback_looks_nothing_up() {
        let (sender, lookups) = mpsc::channel();
        let resolve = move |name: &str| {
            sender.send(name.to_owned()).unwrap();
            Ok(vec![LOOPBACK])
        };
        assert_eq!(find_with("family-pc", &[LOOPBACK], resolve, LONG_ENOUGH), None);
        assert_eq!(lookups.iter().count(), 0);
    }

    #[test]
    fn a_resolver_that_hangs_is_not_waited_for() {
        let (_until_the_test_ends, blocker) = mpsc::channel::<()>();
        let resolve = move |_: &str| {
            let _ = blocker.recv_timeout(LONG_ENOUGH);
            Ok(vec![OURS])
        };
        assert_eq!(find_with("family-pc", &[OURS], resolve, Duration::from_millis(1)), None);
    }
}
