//! Why a method names the wrong winner, or none.

use noughts::{Cell, Player, Rules};

use super::nodes::Node;
use crate::check::cause::{Cause, Symptom};
use crate::check::java::Answer;
use crate::check::missed_wins::{self, LEAST_EVIDENCE, Win};

/// Causes that together explain every wrong answer among `cases`, or none.
pub fn causes(cases: &[(&Node, &Answer)]) -> Vec<Cause> {
    let marks: Option<Vec<_>> =
        cases.iter().map(|&(node, answer)| Some((node, answer.mark()?))).collect();
    let Some(cases) = marks else { return Vec::new() };
    if cases.iter().all(|&(node, named)| named == node.winner().map(Player::other)) {
        return vec![Cause::Always(Symptom::WrongWinner)];
    }
    let win = |&(node, named): &(&Node, Option<Player>)| {
        Some(Win::new(node.grid, node.winner()?, named.is_none()))
    };
    let mut causes = missed_wins::causes(&cases.iter().filter_map(win).collect::<Vec<_>>());
    if causes.is_empty()
        && cases.iter().any(|&(node, named)| node.winner().is_some() && named.is_none())
    {
        return causes;
    }
    if cases.iter().any(|&(node, named)| named.is_some() && named != node.winner()) {
        let Some(cause) = false_line(&cases) else { return Vec::new() };
        causes.push(cause);
    }
    causes
}

/// Sets of three cells that always count as a line, if those explain every false win.
fn false_line(cases: &[(&Node, Option<Player>)]) -> Option<Cause> {
    let cells: Vec<Cell> = Rules::CLASSIC.cells().collect();
    let owns = |node: &Node, player, three: [usize; 3]| {
        three.iter().all(|&place| node.grid.mark(cells[place]) == Some(player))
    };
    let threes =
        (0..9).flat_map(|a| (a + 1..9).flat_map(move |b| (b + 1..9).map(move |c| [a, b, c])));
    let always_wins = |&(three, player): &([usize; 3], Player)| {
        let mut owned =
            cases.iter().filter(|(node, _)| node.winner().is_none() && owns(node, player, three));
        owned.clone().all(|(_, named)| named.is_some()) && owned.nth(LEAST_EVIDENCE - 1).is_some()
    };
    let lines: Vec<_> = threes
        .flat_map(|three| [(three, Player::X), (three, Player::O)])
        .filter(always_wins)
        .collect();
    let is_explained = |&(node, named): &(&Node, Option<Player>)| {
        named.is_none()
            || named == node.winner()
            || lines
                .iter()
                .any(|&(three, player)| named == Some(player) && owns(node, player, three))
    };
    let wraps = lines.iter().find(|([a, _, c], _)| c - a == 2);
    let (three, _) = wraps.or(lines.first()).filter(|_| cases.iter().all(is_explained))?;
    Some(if wraps.is_some() {
        Cause::LineWrapsRound
    } else {
        Cause::FalseLine(three.map(|place| cells[place]))
    })
}
