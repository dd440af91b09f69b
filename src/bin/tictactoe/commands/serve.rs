//! `tictactoe serve`. The server itself is in `crates/server`, behind the feature `serve`.

use std::path::PathBuf;

use clap::Args;
use noughts_i18n::{Lang, say};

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
pub use with_server::run;

#[cfg(feature = "serve")]
mod with_server {
    use std::io::ErrorKind;
    use std::net::{SocketAddr, TcpListener, ToSocketAddrs};

    use anstyle::Ansi256Color;
    use noughts_i18n::{excerpt, files, printable};
    use noughts_server::{DatabaseError, Server, Urls};

    use super::{CliError, Lang, ServeArgs, say};
    use crate::files::state_folder;
    use crate::output::print;

    pub fn run(args: &ServeArgs, lang: Lang) -> Result<(), CliError> {
        let host_names = host_names(args, lang)?;
        let listener = bind(&args.listen, lang)?;
        let address = listener.local_addr()?;
        let path = match &args.data {
            Some(path) => path.clone(),
            None => state_folder()?.join("live.sqlite"),
        };
        let file = printable(path.to_string_lossy());
        let server = Server::new(listener, &path, host_names).map_err(|error| {
            CliError::Failed(say!(lang, "cannot-load", file, cause = describe(error, lang)))
        })?;

        let announce = || {
            // The server runs even if its output is closed.
            let _ = print(startup_message(address, &file, lang));
        };
        server.run(announce).map_err(|error| {
            CliError::Failed(say!(lang, "server-stopped", file, cause = describe(error, lang)))
        })
    }

    /// Returns the names given with `--host`, and the one in `--listen`.
    fn host_names(args: &ServeArgs, lang: Lang) -> Result<Vec<String>, CliError> {
        let is_dns_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c))
        };
        if let Some(name) = args.host_names.iter().find(|name| !is_dns_name(name)) {
            return Err(CliError::Usage(say!(lang, "bad-host", name = excerpt(name))));
        }
        let mut names = args.host_names.clone();
        if let Some((host, _port)) = args.listen.rsplit_once(':') {
            names.push(host.into());
        }
        Ok(names)
    }

    fn bind(host_and_port: &str, lang: Lang) -> Result<TcpListener, CliError> {
        let listen = excerpt(host_and_port);
        let Ok(addresses) = host_and_port.to_socket_addrs() else {
            return Err(CliError::Usage(say!(lang, "bad-listen", listen)));
        };
        TcpListener::bind(addresses.as_slice()).map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::AddrInUse => say!(lang, "port-in-use"),
                ErrorKind::AddrNotAvailable => say!(lang, "not-our-address"),
                _ => files::cause(&error, lang),
            };
            CliError::Failed(say!(lang, "cannot-listen", listen, cause))
        })
    }

    fn describe(error: DatabaseError, lang: Lang) -> String {
        match error {
            DatabaseError::InUse => say!(lang, "data-in-use"),
            DatabaseError::HardLinked => say!(lang, "data-hard-linked"),
            DatabaseError::ForeignFile => say!(lang, "data-not-ours"),
            DatabaseError::NewerVersion => say!(lang, "data-is-newer"),
            DatabaseError::Damaged(fault) => say!(lang, "data-damaged", fault = printable(fault)),
            DatabaseError::StaleLog(log) => {
                say!(lang, "data-stale-log", log = printable(log.to_string_lossy()))
            }
            DatabaseError::Io(error) => files::cause(&error, lang),
        }
    }

    fn startup_message(address: SocketAddr, file: &str, lang: Lang) -> String {
        let Urls { by_name, by_address } = Urls::new(address);
        let mut lines = Vec::new();
        if let Some(url) = by_name {
            lines.push(say!(lang, "serving-at", url));
            lines.extend(qr_code_lines(&url));
            lines.push(say!(lang, "prefer-the-name"));
            lines.extend(by_address.iter().map(|url| say!(lang, "if-the-name-fails", url)));
        } else {
            lines.extend(by_address.iter().map(|url| say!(lang, "serving-at", url)));
            if let Some(url) = by_address.first() {
                lines.extend(qr_code_lines(url));
            }
        }
        if address.ip().is_loopback() {
            lines.push(say!(lang, "only-this-machine", port = address.port()));
        }
        if !noughts_server::has_page() {
            lines.push(say!(lang, "built-without-page", command = noughts_server::BUILD_COMMAND));
        }
        lines.push(say!(lang, "games-kept-in", file));
        lines.join("\n")
    }

    /// The code is drawn white on black, so that it scans whatever the terminal's colours.
    fn qr_code_lines(url: &str) -> Vec<String> {
        let style = Ansi256Color(231).on(Ansi256Color(16));
        let code = noughts_server::qr_code(url).unwrap_or_default();
        code.lines().map(|line| format!("{style}{line}{style:#}")).collect()
    }
}
