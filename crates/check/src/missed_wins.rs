//! Finds the pattern in the wins that a method or a whole program misses.

use noughts_game::Player;

use super::cause::Cause;
use super::fault::Fault;
use super::grid::{Grid, Line};

/// A pattern needs this many cases, since a single one may be a coincidence.
pub const MIN_EVIDENCE: usize = 2;

/// A board that has been won, and whether the solution saw that.
pub struct Win {
    grid: Grid,
    winner: Player,
    lines: Vec<Line>,
    is_missed: bool,
}

impl Win {
    pub fn new(grid: Grid, winner: Player, is_missed: bool) -> Self {
        Self { grid, winner, lines: grid.lines_of(Some(winner)), is_missed }
    }
}

/// Returns causes that together explain every missed win. It returns none otherwise, since a
/// partial explanation would mislead.
pub fn causes(wins: &[Win]) -> Vec<Cause> {
    let always = |kind: &dyn Fn(&Win) -> bool| {
        let mut cases = wins.iter().filter(|win| kind(win));
        cases.clone().count() >= MIN_EVIDENCE && cases.all(|win| win.is_missed)
    };
    let [by_x, by_o] = [Player::X, Player::O].map(|player| -> Vec<Line> {
        Line::all()
            .filter(|&line| always(&|win| win.winner == player && win.lines == [line]))
            .collect()
    });
    let is_on_unseen_lines = |win: &Win| {
        let unseen = if win.winner == Player::X { &by_x } else { &by_o };
        win.lines.iter().all(|line| unseen.contains(line))
    };
    let mut causes = unseen_lines(&by_x, &by_o);
    let mut unexplained: Vec<&Win> =
        wins.iter().filter(|win| win.is_missed && !is_on_unseen_lines(win)).collect();

    // The more general mistake comes first, since it also explains the cases of the next.
    let ninth_move: fn(&Win) -> bool = |win| win.grid.is_full();
    let double_line: fn(&Win) -> bool = |win| win.lines.len() > 1;
    for (cause, kind) in [
        (Cause::Fault(Fault::NinthMoveWinIsDraw), ninth_move),
        (Cause::DoubleLineNeverNoticed, double_line),
    ] {
        if always(&kind) && unexplained.iter().any(|win| kind(win)) {
            causes.push(cause);
            unexplained.retain(|win| !kind(win));
        }
    }
    if unexplained.is_empty() {
        return causes;
    }
    // Which empty line ends the search depends on the program's order, so only test that every
    // missed win has one.
    let mut missed = wins.iter().filter(|win| win.is_missed);
    let has_empty_line = |win: &Win| !win.grid.lines_of(None).is_empty();
    let is_by_empty_lines = missed.clone().count() >= MIN_EVIDENCE && missed.all(has_empty_line);
    is_by_empty_lines.then_some(Cause::EmptyLineEndsSearch).into_iter().collect()
}

fn unseen_lines(by_x: &[Line], by_o: &[Line]) -> Vec<Cause> {
    let cause = |by_x: bool, by_o: bool, line| match (by_x, by_o) {
        (true, true) => Some(Cause::WinsNeverNoticed(None, line)),
        (true, false) => Some(Cause::WinsNeverNoticed(Some(Player::X), line)),
        (false, true) => Some(Cause::WinsNeverNoticed(Some(Player::O), line)),
        (false, false) => None,
    };
    let is_all = |lines: &[Line]| lines.len() == Line::all().count();
    let only = |lines: &[Line], line| lines.contains(&line) && !is_all(lines);
    let single = Line::all().map(|line| cause(only(by_x, line), only(by_o, line), Some(line)));
    [cause(is_all(by_x), is_all(by_o), None)].into_iter().chain(single).flatten().collect()
}
