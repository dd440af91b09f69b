//! A match of five in a row between two Gomocup commands. Each opening is played from both sides.

mod process;
mod tally;

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use noughts::{Game, Outcome, Rule, Rules};
use noughts_bench::openings;
use rayon::prelude::*;

use process::{EngineProcess, MoveLimits};
use tally::Tally;

/// The time for a move when `--positions` is the limit. It is so long that it never matters.
const UNLIMITED_TIME: Duration = Duration::from_secs(600);

#[derive(Parser)]
#[command(
    about = "A match between two Gomocup commands, on every core. The score is the first one's"
)]
struct Args {
    #[arg(num_args = 2, required = true, value_names = ["FIRST", "SECOND"])]
    commands: Vec<String>,
    /// A file that the program `openings` made
    #[arg(long)]
    openings: PathBuf,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: usize,
    /// Play exactly five, which is rule 1 of the protocol
    #[arg(long)]
    exact: bool,
    /// The time for a move
    #[arg(long, default_value_t = 200)]
    millis: u64,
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
}

fn main() -> Result<()> {
    let args = Args::parse();
    let rule = if args.exact { Rule::Exact } else { Rule::Normal };
    let rules = Rules::new(args.size, args.size, 5)?.with_rule(rule)?;
    let text = fs::read_to_string(&args.openings)
        .with_context(|| format!("cannot read {}", args.openings.display()))?;
    let openings = (1..).zip(text.lines()).map(|(number, line)| {
        openings::from_line(line, rules).with_context(|| format!("opening {number}"))
    });
    let openings = openings.collect::<Result<Vec<_>>>()?;
    ensure!(!openings.is_empty(), "there are no openings");

    let tally = Mutex::new(Tally::default());
    let lock = || tally.lock().map_err(|_| anyhow!("a game failed"));
    let verdict = || lock().map(|tally| args.sprt.and_then(|elo| tally.is_stronger_by(elo)));
    openings.iter().par_bridge().try_for_each(|opening| -> Result<()> {
        if verdict()?.is_none() {
            let pair = [play(&args, opening, 0)?, play(&args, opening, 1)?];
            let mut tally = lock()?;
            tally.0.push(pair);
            eprintln!("{tally}");
        }
        Ok(())
    })?;
    println!("{}", lock()?);
    match verdict()? {
        Some(true) => println!("The first is stronger."),
        Some(false) => println!("The first is not stronger by that much."),
        None if args.sprt.is_some() => println!("The test needs more openings."),
        None => {}
    }
    Ok(())
}

/// The first command's points in a game where the command at `starter` moves first.
fn play(args: &Args, opening: &Game, starter: usize) -> Result<f64> {
    let time = args.positions.map_or(Duration::from_millis(args.millis), |_| UNLIMITED_TIME);
    let limits = MoveLimits {
        time,
        positions: args.positions,
        pause: Duration::from_millis(args.pause_millis),
    };
    let start = |command: &String| {
        EngineProcess::start(command, opening.start().rules(), limits).context(command.clone())
    };
    let mut engines = args.commands.iter().map(start).collect::<Result<Vec<_>>>()?;
    let mut game = opening.clone();
    for mover in [starter, 1 - starter]
        .into_iter()
        .cycle()
        .take(args.max_moves.saturating_sub(game.moves().len()))
    {
        let points_if_won = if mover == 0 { 1.0 } else { 0.0 };
        let moved = engines[mover].play(&game).and_then(|(cell, taken)| {
            ensure!(
                taken <= time + Duration::from_millis(args.grace_millis),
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
