//! A match between two engines. Each opening is played from both sides.

mod contestant;
mod log;
mod process;
mod tally;

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use noughts::{Game, Outcome};
use noughts_bench::{GameArgs, openings};
use rayon::prelude::*;

use contestant::Contestant;
use process::MoveLimits;
use tally::Tally;

/// The time for a move when `--positions` is the limit. It is so long that it never matters.
const UNLIMITED_TIME: Duration = Duration::from_secs(600);

#[derive(Parser)]
#[command(about = "A match between two engines, on every core. The score is the first one's")]
struct Args {
    #[arg(num_args = 2, required = true, value_names = ["FIRST", "SECOND"], help = contestant::HELP)]
    commands: Vec<String>,
    /// A file that the program `openings` made
    #[arg(long)]
    openings: PathBuf,
    #[command(flatten)]
    game: GameArgs,
    /// The time for a move
    #[arg(long, default_value_t = 200)]
    millis: u64,
    /// The second engine gets this many times the time, or the positions
    #[arg(long, default_value_t = 1)]
    odds: u32,
    /// A move that overruns its time by more than this loses
    #[arg(long, default_value_t = 100)]
    grace_millis: u64,
    /// Some engines drop a command that follows their own move sooner than this
    #[arg(long, default_value_t = 15)]
    pause_millis: u64,
    /// Positions for a move instead of time, which a busy machine cannot disturb
    #[arg(long, conflicts_with = "millis")]
    positions: Option<u64>,
    /// A game that gets this long is drawn
    #[arg(long, default_value_t = 400)]
    max_moves: usize,
    /// Stops once it is clear whether the first is this many Elo stronger, or not at all
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// Keeps each opening's results. Run the same command again to go on where it stopped
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

/// The time that one engine has taken, over all games.
#[derive(Default)]
struct Clock {
    micros: AtomicU64,
    moves: AtomicU64,
}

impl Clock {
    fn add(&self, taken: Duration) {
        self.micros.fetch_add(taken.as_micros() as u64, Relaxed);
        self.moves.fetch_add(1, Relaxed);
    }

    fn mean(&self) -> Duration {
        Duration::from_micros(self.micros.load(Relaxed) / self.moves.load(Relaxed).max(1))
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let rules = args.game.rules()?;
    let text = fs::read_to_string(&args.openings)
        .with_context(|| format!("cannot read {}", args.openings.display()))?;
    let openings = (1..).zip(text.lines()).map(|(number, line)| {
        openings::from_line(line, rules).with_context(|| format!("opening {number}"))
    });
    let openings = openings.collect::<Result<Vec<_>>>()?;
    ensure!(!openings.is_empty(), "there are no openings");

    let clocks: [Clock; 2] = Default::default();
    let finished = args.log.as_deref().map(log::read).transpose()?.unwrap_or_default();
    let tally = Mutex::new(Tally(finished.values().copied().collect()));
    let lock = || tally.lock().map_err(|_| anyhow!("a game failed"));
    let verdict = || lock().map(|tally| args.sprt.and_then(|elo| tally.is_stronger_by(elo)));
    openings.iter().enumerate().par_bridge().try_for_each(|(index, opening)| -> Result<()> {
        if !finished.contains_key(&index) && verdict()?.is_none() {
            let pair = [play(&args, opening, 0, &clocks)?, play(&args, opening, 1, &clocks)?];
            let mut tally = lock()?;
            tally.0.push(pair);
            if let Some(path) = &args.log {
                log::append(path, index, pair)?;
            }
            eprintln!("{tally}");
        }
        Ok(())
    })?;
    println!("{}", lock()?);
    println!("A move took {:.0?} and {:.0?} on average.", clocks[0].mean(), clocks[1].mean());
    match verdict()? {
        Some(true) => println!("The first is stronger."),
        Some(false) => println!("The first is not stronger by that much."),
        None if args.sprt.is_some() => println!("The test needs more openings."),
        None => {}
    }
    Ok(())
}

/// The first command's points in a game where the command at `starter` moves first.
fn play(args: &Args, opening: &Game, starter: usize, clocks: &[Clock; 2]) -> Result<f64> {
    let time = args.positions.map_or(Duration::from_millis(args.millis), |_| UNLIMITED_TIME);
    let limits = [1, args.odds].map(|factor| MoveLimits {
        time: time * factor,
        positions: args.positions.map(|positions| positions * u64::from(factor)),
        pause: Duration::from_millis(args.pause_millis),
    });
    let start = |(command, limits): (&String, MoveLimits)| {
        Contestant::start(command, opening.start().rules(), limits).context(command.clone())
    };
    let mut engines = args.commands.iter().zip(limits).map(start).collect::<Result<Vec<_>>>()?;
    let mut game = opening.clone();
    for mover in [starter, 1 - starter]
        .into_iter()
        .cycle()
        .take(args.max_moves.saturating_sub(game.moves().len()))
    {
        let points_if_won = if mover == 0 { 1.0 } else { 0.0 };
        let moved = engines[mover].play(&game).and_then(|(cell, taken)| {
            clocks[mover].add(taken);
            ensure!(
                taken <= limits[mover].time + Duration::from_millis(args.grace_millis),
                "its move took {taken:?}"
            );
            Ok(game.play(cell)?)
        });
        if let Err(cause) = moved {
            println!(
                "{} forfeits after {}: {cause:#}",
                args.commands[mover],
                openings::to_line(game.moves())
            );
            return Ok(1.0 - points_if_won);
        }
        match game.position().outcome() {
            Some(Outcome::Win(_)) => return Ok(points_if_won),
            Some(Outcome::Draw) => break,
            None => {}
        }
    }
    Ok(0.5)
}
