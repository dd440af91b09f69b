//! Many live games at once on `tictactoe serve`, and then the same load on a bare WebSocket echo.

mod echo;
mod game;

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// All games get this long to connect before the first move is due.
const TIME_TO_CONNECT: Duration = Duration::from_secs(5);

#[derive(Parser)]
#[command(about = "Times live games, beside a bare WebSocket echo. For Linux")]
struct Args {
    /// A `tictactoe` with the feature `serve`
    #[arg(required_unless_present = "echo")]
    program: Option<PathBuf>,
    #[arg(long, default_value_t = 2_000)]
    games: u32,
    /// How many moves each game makes, at one a second
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=200))]
    moves: u32,
    /// Run as the echo server
    #[arg(long, hide = true)]
    echo: bool,
}

type Socket = WebSocketStream<TcpStream>;

/// When each move of one game is due. Its delay counts from then, even if it is sent late.
#[derive(Clone, Copy)]
struct Schedule {
    first: Instant,
    moves: u32,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let Some(program) = &args.program else { return echo::serve().await };

    // The data goes in the current folder, since the temporary one may be in memory.
    let folder = tempfile::tempdir_in(".")?;
    let mut server = Command::new(program);
    server.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(folder.path().join("data"));
    println!("| Server | Moves | Median | 99th percentile | Longest | Peak memory |");
    measure("`tictactoe serve`", &mut server, &args, game::play).await?;
    measure("a bare echo", Command::new(env::current_exe()?).arg("--echo"), &args, echo::play).await
}

/// Starts the server that `command` runs, plays all games on it, and prints a row of the table.
async fn measure<Played: Future<Output = Result<Vec<Duration>>> + Send + 'static>(
    name: &str,
    command: &mut Command,
    args: &Args,
    play: fn(String, Schedule) -> Played,
) -> Result<()> {
    let mut server = ServerProcess(command.stdout(Stdio::piped()).spawn()?);
    let mut line = String::new();
    BufReader::new(server.0.stdout.as_mut().context("no output")?).read_line(&mut line)?;
    let address = line.split('/').nth(2).context("the server has not started")?;

    let start = Instant::now() + TIME_TO_CONNECT;
    let first = |game| start + Duration::from_secs(1) * game / args.games;
    let games: JoinSet<_> = (0..args.games)
        .map(|game| play(address.into(), Schedule { first: first(game), moves: args.moves }))
        .collect();
    let mut delays = games.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat();
    delays.sort();

    let at = |percent: usize| delays[(delays.len() - 1) * percent / 100];
    let moves = delays.len();
    let megabytes = server.peak_kibibytes()? * 1024 / 1_000_000;
    let [median, slow, longest] = [50, 99, 100].map(at);
    println!("| {name} | {moves} | {median:.1?} | {slow:.1?} | {longest:.1?} | {megabytes} MB |");
    Ok(())
}

impl Schedule {
    /// Each move's number, from 1, and its time.
    fn moves(self) -> impl Iterator<Item = (usize, Instant)> {
        (1..).zip((0..self.moves).map(move |made| self.first + Duration::from_secs(made.into())))
    }
}

/// A running server, which is killed when this is dropped.
struct ServerProcess(Child);

impl ServerProcess {
    fn peak_kibibytes(&self) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        Ok(peak.context("no peak")?.parse()?)
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(1 << 10).write_buffer_size(0))
}

async fn connect(address: &str) -> Result<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

async fn open_socket(address: &str, path: &str) -> Result<Socket> {
    let url = format!("ws://{address}{path}");
    let stream = connect(address).await?;
    Ok(client_async_with_config(url, stream, small_buffers()).await?.0)
}
