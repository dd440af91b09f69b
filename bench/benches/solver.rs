//! Solves empty boards from nothing on one thread, beside the `minimax` crate where that finishes.
//! The argument `8x9` adds that board, which takes far longer.

use std::time::{Duration, Instant};
use std::{env, fs};

use cpu_time::ProcessTime;
use noughts::{Limit, Outcome, Position, Rules, solver};
use noughts_bench::minimax_game::{Layout, first_player_wins};

/// Rows, columns, line length, and whether X wins; if not, it is a draw.
const BOARDS: [(u8, u8, u8, bool); 12] = [
    (5, 4, 4, false),
    (6, 5, 4, true),
    (5, 5, 4, false),
    (6, 6, 5, false),
    (7, 4, 4, false),
    (7, 7, 5, false),
    (8, 4, 4, false),
    (9, 4, 4, true),
    (4, 17, 4, true),
    (4, 20, 4, true),
    (8, 8, 5, false),
    (8, 9, 5, false),
];

/// The `minimax` crate gets only this many of the boards. It needs over a minute for the next.
const BOARDS_FOR_MINIMAX: usize = 2;

fn main() {
    let count = BOARDS.len() - usize::from(!env::args().any(|argument| argument == "8x9"));
    for (index, &(rows, columns, length, x_wins)) in BOARDS[..count].iter().enumerate() {
        let position =
            Position::new(Rules::new(rows.into(), columns.into(), length.into()).unwrap());
        let mut positions = 0;
        let ours = measure(&format!("{rows}x{columns}, {length} in a row: noughts"), || {
            let limit = Limit::none().with_threads(1);
            let outcome = solver::solve(&position, &limit).unwrap().value.outcome();
            assert_eq!(outcome, if x_wins { Outcome::Win(position.turn()) } else { Outcome::Draw });
            positions = limit.positions_searched();
        });
        println!("                 {positions} positions");
        if index < BOARDS_FOR_MINIMAX {
            let layout = Layout::new(rows.into(), columns.into(), length.into());
            let theirs = measure("                 minimax", || {
                assert_eq!(first_player_wins(layout), x_wins)
            });
            println!("                 {:.0} times as fast", theirs.div_duration_f64(ours));
        }
    }
}

/// Prints and returns the median processor time of five runs, or of as many as start within 30 seconds.
fn measure(name: &str, mut work: impl FnMut()) -> Duration {
    // On Linux this resets the peak of memory.
    let _ = fs::write("/proc/self/clear_refs", "5");
    let first_start = Instant::now();
    let mut times = Vec::new();
    while times.len() < 5 && first_start.elapsed() < Duration::from_secs(30) {
        let start = ProcessTime::now();
        work();
        times.push(start.elapsed());
    }
    times.sort();
    let median = times[times.len() / 2];
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("{name} {median:>10.2?} of {} runs, peak memory {}", times.len(), peak.trim());
    median
}
