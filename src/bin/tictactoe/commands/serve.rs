//! `tictactoe serve`. The work is in `crates/server`, which the feature `serve` brings.

use std::path::PathBuf;

use clap::Args;
use noughts_words::{Lang, say};

use crate::error::CliError;

#[derive(Args)]
pub struct ServeArgs {
    /// Where to listen; 0.0.0.0:8033 lets the local network in
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8033")]
    listen: String,
    /// The SQLite file with the games [default: live.sqlite, beside the saved games]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// A DNS name by which browsers reach this server without a proxy; may be repeated
    #[arg(long = "host", value_name = "NAME")]
    host_names: Vec<String>,
}

#[cfg(not(feature = "serve"))]
pub fn run(_: &ServeArgs, lang: Lang) -> Result<(), CliError> {
    Err(CliError::Failed(say!(lang, "built-without-server")))
}

#[cfg(feature = "serve")]
pub fn run(args: &ServeArgs, lang: Lang) -> Result<(), CliError> {
    use std::io::ErrorKind;
    use std::net::{TcpListener, ToSocketAddrs};

    use noughts_server::{DatabaseError, Server};
    use noughts_words::{excerpt, files, printable};

    use crate::files::state_folder;
    use crate::output::print;

    let listen = excerpt(&args.listen);
    let wanted = (args.listen.to_socket_addrs())
        .map_err(|_| CliError::Usage(say!(lang, "bad-listen", listen)))?;
    let is_dns_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c))
    };
    if let Some(name) = args.host_names.iter().find(|name| !is_dns_name(name)) {
        return Err(CliError::Usage(say!(lang, "bad-host", name = excerpt(name))));
    }
    let mut host_names = args.host_names.clone();
    if let Some((listen_host, _port)) = args.listen.rsplit_once(':') {
        host_names.push(listen_host.into());
    }
    let listener = TcpListener::bind(wanted.as_slice()).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => say!(lang, "port-in-use"),
            ErrorKind::AddrNotAvailable => say!(lang, "not-our-address"),
            _ => files::cause(&error, lang),
        };
        CliError::Failed(say!(lang, "cannot-listen", listen, cause))
    })?;

    let data =
        args.data.clone().map_or_else(|| state_folder().map(|it| it.join("live.sqlite")), Ok)?;
    let file = printable(data.to_string_lossy());
    let describe = |error| match error {
        DatabaseError::InUse => say!(lang, "data-in-use"),
        DatabaseError::HardLinked => say!(lang, "data-hard-linked"),
        DatabaseError::NotOurs => say!(lang, "data-not-ours"),
        DatabaseError::Newer => say!(lang, "data-is-newer"),
        DatabaseError::Damaged(fault) => say!(lang, "data-damaged", fault = printable(fault)),
        DatabaseError::StaleLog(log) => {
            say!(lang, "data-stale-log", log = printable(log.to_string_lossy()))
        }
        DatabaseError::System(error) => files::cause(&error, lang),
    };
    let server = Server::new(listener, &data, host_names).map_err(|error| {
        CliError::Failed(say!(lang, "cannot-load", file, cause = describe(error)))
    })?;

    let address = server.address()?;
    let urls = noughts_server::urls(address);
    // A camera needs light round dark, whatever colours the terminal has.
    let ink = anstyle::Ansi256Color(231).on(anstyle::Ansi256Color(16));
    let code = urls.first().and_then(|url| noughts_server::qr_code(url)).unwrap_or_default();
    let mut lines = Vec::from_iter(urls.iter().map(|url| say!(lang, "serving-at", url)));
    lines.extend(code.lines().map(|line| format!("{ink}{line}{ink:#}")));
    let is_local = address.ip().is_loopback();
    lines.extend(is_local.then(|| say!(lang, "only-this-machine", port = address.port())));
    let command = noughts_server::HOW_TO_BUILD;
    lines.extend((!server.has_page()).then(|| say!(lang, "built-without-page", command)));
    lines.push(say!(lang, "games-kept-in", file));
    // The games go on, whether or not anybody reads this.
    let _ = print(lines.join("\n"));
    server.run().map_err(|error| {
        CliError::Failed(say!(lang, "server-stopped", file, cause = describe(error)))
    })
}
