//! `tictactoe check`: tests anyone's solution of the Dutch exercise.

mod batch;
mod causes;
mod emit;
mod every_move;
mod junit;
mod process;
mod report;
mod script;
mod shrink;
mod strays;
mod suite;
mod symptom;
mod trial;

use std::num::NonZero;
use std::{fs, io, thread};

use crate::cli::CheckArgs;
use crate::failure::Failure;
use crate::output::{print, print_json, printable};
use crate::text::Text;
use batch::Batch;
pub use causes::Cause;
pub use process::Ending;
use process::Program;
use report::Findings;
pub use script::Line;
use script::Script;
pub use symptom::Symptom;

/// After this many games have run out of time, the rest is skipped.
const MOST_TIME_OUTS: usize = 3;

pub fn run(args: &CheckArgs, text: Text) -> Result<(), Failure> {
    let mut scripts = suite::games();
    if args.all {
        scripts.extend(every_move::games());
    }
    // Short games come first, so that whatever is skipped, the shortest failure is not.
    scripts.sort();
    scripts.dedup();
    if let Some(folder) = &args.emit {
        return emit::write(&scripts, folder, text);
    }

    let findings = examine(&scripts, args, text)?;
    let junit = args.junit.as_ref().map_or(Ok(()), |path| {
        let written = junit::xml(&findings, text).and_then(|xml| fs::write(path, xml));
        written.map_err(|error| {
            text.lang.cannot_write(printable(path.display()), text.io_error(&error))
        })
    });
    let printed =
        if args.json { print_json(&findings.json()) } else { print(findings.report(text)) };
    junit.map_err(Failure::Usage)?;
    if findings.shortest.is_some() { Err(Failure::Reported) } else { Ok(printed?) }
}

fn examine<'a>(
    scripts: &'a [Script],
    args: &CheckArgs,
    text: Text,
) -> Result<Findings<'a>, Failure> {
    let program = Program::new(&args.command, args.timeout)?;
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let batch =
        Batch { program: &program, jobs: args.jobs.map_or(cores, |jobs| jobs.get().into()) };
    let run = || -> io::Result<Findings> {
        let trials = batch.run(scripts, MOST_TIME_OUTS)?;
        let shortest = shrink::shortest_failure(&trials, &batch)?;
        Ok(Findings {
            skipped: &scripts[trials.len()..],
            causes: causes::of(&trials),
            trials,
            shortest,
        })
    };
    strays::adopt();
    let findings = run();
    strays::kill();
    program.pass_on_signal()?;
    findings.map_err(|error| {
        let name = printable(args.command[0].display());
        Failure::Usage(text.lang.cannot_start(name, text.io_error(&error)))
    })
}
