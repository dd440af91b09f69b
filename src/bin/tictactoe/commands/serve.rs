//! `tictactoe serve`. The work is in `crates/server`, which the feature `serve` brings.

use std::path::PathBuf;

use clap::Args;
use noughts_words::{Lang, say};

use crate::failure::Failure;

#[derive(Args)]
pub struct ServeArgs {
    /// Where to listen; 0.0.0.0:8033 lets the local network in
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8033")]
    listen: String,
    /// The SQLite file with the games [default: live.sqlite, beside the saved games]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
}

#[cfg(not(feature = "serve"))]
pub fn run(_: &ServeArgs, lang: Lang) -> Result<(), Failure> {
    Err(Failure::Failed(say!(lang, "built-without-server")))
}

#[cfg(feature = "serve")]
pub fn run(args: &ServeArgs, lang: Lang) -> Result<(), Failure> {
    use std::io::ErrorKind;
    use std::net::{TcpListener, ToSocketAddrs};

    use noughts_server::{OpenError, Server};
    use noughts_words::{excerpt, files, printable};

    use crate::files::folder;
    use crate::output::print;

    let listen = excerpt(&args.listen);
    let wanted = (args.listen.to_socket_addrs())
        .map_err(|_| Failure::Usage(say!(lang, "bad-listen", listen)))?;
    let listener = TcpListener::bind(wanted.as_slice()).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => say!(lang, "port-in-use"),
            ErrorKind::AddrNotAvailable => say!(lang, "not-our-address"),
            _ => files::cause(&error, lang),
        };
        Failure::Failed(say!(lang, "cannot-listen", listen, cause))
    })?;

    let data = args.data.clone().map_or_else(|| folder().map(|it| it.join("live.sqlite")), Ok)?;
    let file = printable(data.to_string_lossy());
    let server = Server::new(listener, &data).map_err(|error| {
        let cause = match error {
            OpenError::InUse => say!(lang, "data-in-use"),
            OpenError::NotOurs => say!(lang, "data-not-ours"),
            OpenError::Newer => say!(lang, "data-is-newer"),
            OpenError::System(error) => files::cause(&error, lang),
        };
        Failure::Failed(say!(lang, "cannot-load", file, cause))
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
    Ok(server.run()?)
}
