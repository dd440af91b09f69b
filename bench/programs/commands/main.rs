//! Times every documented command, on small and large inputs, for several programs in turn.

mod cases;
mod inputs;
mod run;
mod server;
mod timing;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::inputs::Inputs;
use crate::timing::Timing;

#[derive(Parser)]
#[command(about = "Times every command of each `tictactoe`. For Linux")]
struct Args {
    /// The programs to compare, such as the last release and the present build
    #[arg(required = true)]
    programs: Vec<PathBuf>,
    /// Only the cases whose name contains this; may be repeated
    #[arg(long)]
    only: Vec<String>,
    /// Leave out the cases whose name contains this; may be repeated
    #[arg(long)]
    skip: Vec<String>,
    /// The median of this many runs is shown
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Chooses the games and positions. Take a new one for inputs that nothing was tuned to
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    // The programs run in other folders than this one.
    let programs: Vec<PathBuf> =
        args.programs.iter().map(|path| path.canonicalize()).collect::<Result<_, _>>()?;
    let mut cases = cases::all(&Inputs::new(args.seed)?);
    cases.retain(|case| {
        let is_named = |words: &[String]| words.iter().any(|word| case.name.contains(word));
        (args.only.is_empty() || is_named(&args.only)) && !is_named(&args.skip)
    });

    println!("Each figure is the time on the clock, and in brackets the processor time.\n");
    let names = Vec::from_iter(args.programs.iter().map(|path| path.display().to_string()));
    println!("| Case | {} |", names.join(" | "));
    println!("|---|{}", "---|".repeat(names.len()));
    for case in cases {
        let mut results = Vec::from_iter(programs.iter().map(|_| Vec::new()));
        // The programs take turns, so that other work on the machine slows them equally.
        for _ in 0..args.runs {
            for (program, results) in programs.iter().zip(&mut results) {
                results.push(case.time(program));
            }
        }
        let cells = Vec::from_iter(results.into_iter().map(|runs| table_cell(case.name, runs)));
        println!("| {} | {} |", case.name, cells.join(" | "));
    }
    Ok(())
}

/// A case that fails, as one does that an older program lacks, gets no time.
fn table_cell(case: &str, runs: Vec<Result<Timing>>) -> String {
    match runs.into_iter().collect::<Result<Vec<_>>>() {
        Ok(timings) => Timing::median(&timings).to_string(),
        Err(error) => {
            eprintln!("{case}: {error:#}");
            "fails".into()
        }
    }
}
