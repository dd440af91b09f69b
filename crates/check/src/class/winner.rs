//! Why a method names the wrong winner, or none.

use noughts_game::{Cell, Player, Rules};

use super::sequences::Sequence;
use crate::cause::Cause;
use crate::fault::Fault;
use crate::missed_wins::{self, MIN_EVIDENCE, Win};

/// A position, and the winner that is named in it.
type Case<'a> = (&'a Sequence, Option<Player>);

/// Three cells that are no line, but always win for a player.
struct FalseLine(Player, [Cell; 3]);

/// Causes that together explain every wrong answer among `cases`, or none.
pub fn causes(mut cases: Vec<Case>) -> Vec<Cause> {
    let names_one = cases.iter().any(|(_, named)| named.is_some());
    if names_one && cases.iter().all(|&(after, named)| named == after.winner().map(Player::other)) {
        return vec![Cause::Fault(Fault::WrongWinner)];
    }

    let false_lines = false_lines(&cases);
    cases.retain(|&(after, named)| {
        !false_lines.iter().any(|line| named == Some(line.0) && line.is_in(after))
    });
    let win = |&(after, named): &Case| Some(Win::new(after.grid, after.winner()?, named.is_none()));
    let mut causes = missed_wins::causes(&cases.iter().filter_map(win).collect::<Vec<_>>());
    let is_explained =
        |&(after, named): &Case| named == after.winner() || named.is_none() && !causes.is_empty();
    if !cases.iter().all(is_explained) {
        return Vec::new();
    }
    if false_lines.iter().any(FalseLine::wraps_round) {
        causes.push(Cause::LineWrapsRound);
    } else {
        causes.extend(false_lines.first().map(|line| Cause::FalseLine(line.1)));
    }
    causes
}

fn false_lines(cases: &[Case]) -> Vec<FalseLine> {
    let cells: Vec<Cell> = Rules::CLASSIC.cells().collect();
    let threes =
        (0..9).flat_map(|a| (a + 1..9).flat_map(move |b| (b + 1..9).map(move |c| [a, b, c])));
    let always_wins = |line: &FalseLine| {
        let mut owned =
            cases.iter().filter(|(after, _)| after.winner().is_none() && line.is_in(after));
        owned.clone().all(|(_, named)| named.is_some()) && owned.nth(MIN_EVIDENCE - 1).is_some()
    };
    threes
        .map(|three| three.map(|place| cells[place]))
        .flat_map(|three| [Player::X, Player::O].map(|player| FalseLine(player, three)))
        .filter(always_wins)
        .collect()
}

impl FalseLine {
    fn is_in(&self, after: &Sequence) -> bool {
        self.1.iter().all(|&cell| after.grid.mark(cell) == Some(self.0))
    }

    /// Whether the cells follow each other in reading order.
    fn wraps_round(&self) -> bool {
        let [first, _, last] = self.1.map(|cell| 3 * cell.row() + cell.column());
        last - first == 2
    }
}
