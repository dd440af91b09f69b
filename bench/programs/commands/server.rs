//! Times `tictactoe serve` on a database of a given size. `live` measures it under load.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ureq::Agent;

use crate::timing::{self, Timing};

/// How many games are created, one after the other.
const NEW_GAMES: u32 = 1_000;

/// The time from the start of the program until it takes requests.
pub fn time_start(program: &Path, stored_games: u32) -> Result<Timing> {
    with_database(program, stored_games, |database| {
        let start = Instant::now();
        let server = Server::start(program, database)?;
        Ok(Timing { clock: start.elapsed(), processor: server.processor_time()? })
    })
}

/// The mean time for one new game.
pub fn time_new_game(program: &Path, stored_games: u32) -> Result<Timing> {
    with_database(program, stored_games, |database| {
        let server = Server::start(program, database)?;
        // The server first looks for old games to remove, which is no part of a new game.
        server.create_game()?;
        let (start, processor_before) = (Instant::now(), server.processor_time()?);
        for _ in 0..NEW_GAMES {
            server.create_game()?;
        }
        let processor = server.processor_time()? - processor_before;
        Ok(Timing { clock: start.elapsed() / NEW_GAMES, processor: processor / NEW_GAMES })
    })
}

/// Lets `program` make a database of its own version with one game, and has the program `sqlite3` add
/// `copies` of that. Through the API that would take minutes, and reach the rate limit.
fn with_database(
    program: &Path,
    copies: u32,
    measure: impl FnOnce(&Path) -> Result<Timing>,
) -> Result<Timing> {
    // The data goes in the current folder, since the temporary one may be in memory.
    let folder = tempfile::tempdir_in(".")?;
    let database = folder.path().join("live.sqlite");
    Server::start(program, &database)?.create_game()?;
    let sql = format!(
        "WITH first (id, changed, deadline, game) AS (SELECT * FROM games)
         INSERT INTO games SELECT hex(randomblob(6)), changed, deadline, game
         FROM first, generate_series(1, {copies})"
    );
    let status = Command::new("sqlite3").arg(&database).arg(sql).status().context("sqlite3")?;
    ensure!(status.success(), "sqlite3 could not fill the database");
    measure(&database)
}

/// A running server, which is killed when this is dropped.
struct Server {
    process: Child,
    address: String,
    client: Agent,
}

impl Server {
    fn start(program: &Path, database: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(database);
        let process = command.stdout(Stdio::piped()).spawn()?;
        let client = Agent::config_builder().proxy(None).build().into();
        let mut server = Self { process, address: String::new(), client };

        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().context("no output")?)
            .read_line(&mut line)?;
        server.address = line.split('/').nth(2).context("the server has not started")?.into();
        Ok(server)
    }

    fn create_game(&self) -> Result<()> {
        let mut response =
            self.client.post(format!("http://{}/api/games", self.address)).send("{}")?;
        // Only a connection whose reply has been read is used again.
        response.body_mut().read_to_vec()?;
        Ok(())
    }

    fn processor_time(&self) -> Result<Duration> {
        timing::processor_time_of(self.process.id())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
