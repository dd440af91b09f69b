//! Judges the computer's moves with the solver.

use std::collections::HashMap;

use noughts_game::{Cell, Limit, Outcome, solver};

use super::explorer::Explorer;
use super::game_tree::{GAME_TREE, path};
use super::play::legal_moves;
use crate::console::findings::{FailingGame, Opponent, Strength, WeakMove, Weakness};
use crate::console::play::InputProtocol;
use crate::fault::Fault;
use crate::games::position::{cell_at, winner};
use crate::judge::transcript::Transcript;

pub fn measure(
    transcripts: &[Transcript],
    explorer: &Explorer,
    is_cut_short: bool,
    protocol: &InputProtocol,
) -> Opponent {
    let mut games: Vec<&Transcript> =
        transcripts.iter().filter(|it| !it.has_taken_cell()).collect();
    games.sort_by_key(|it| (it.game.len(), it.game.clone()));
    let shortest_win = games
        .iter()
        .copied()
        .find(|it| winner(it.end()).is_some_and(|winner| it.human() == Some(winner)));

    // The shortest win comes first, so that the losing move which is shown is the one in that game.
    let (mut weak_moves, mut judged) = (Vec::<WeakMove>::new(), HashMap::new());
    for transcript in shortest_win.into_iter().chain(games) {
        let moves = legal_moves(transcript);
        for (position, &played) in path(&moves).into_iter().zip(&moves) {
            if transcript.human() == Some(GAME_TREE[position].position.turn()) {
                continue;
            }
            let weakness =
                *judged.entry((position, played)).or_insert_with(|| weakness(position, played));
            if let Some((weakness, best)) = weakness
                && weak_moves.iter().all(|other| other.weakness != weakness)
            {
                let mark = |place| GAME_TREE[position].position.mark(cell_at(place));
                let shown = |player| protocol.layout.mark(transcript.mark_of(player));
                let board =
                    std::array::from_fn(|place| mark(place).and_then(shown).map(String::from));
                let [played, best] = [played, best].map(|cell| protocol.notation.name(cell));
                weak_moves.push(WeakMove { weakness, board, played, best });
            }
        }
    }
    weak_moves.sort_by_key(|weak_move| weak_move.weakness);

    let strength = match shortest_win {
        Some(win) => Strength::Beaten(FailingGame {
            faults: vec![Fault::Beaten],
            moves: win.game.clone(),
            starter: None,
            varies: explorer.varies,
            excerpt: win.excerpt(win.game.len() - 1),
        }),
        None if explorer.is_done() && !explorer.has_gaps => Strength::Unbeatable,
        None if is_cut_short => Strength::OutOfTime,
        None => Strength::NotBeaten,
    };
    Opponent {
        answers: protocol.answers.clone(),
        level: 0,
        strength,
        games: transcripts.len(),
        varies: explorer.varies,
        weak_moves,
    }
}

/// Returns how a move is worse than the best one, and that best move.
fn weakness(position: usize, played: Cell) -> Option<(Weakness, Cell)> {
    let node = &GAME_TREE[position];
    let best = solver::solve(&node.position, &Limit::none())?;
    let after = solver::solve(&GAME_TREE[node.after(played)?].position, &Limit::none())?.value;
    let [win, loss] = [node.position.turn(), node.position.turn().other()].map(Outcome::Win);
    let weakness = match (best.value.outcome(), after.outcome()) {
        (before, now) if before != loss && now == loss => Weakness::LosingMove,
        (before, Outcome::Draw) if before == win => Weakness::MissedWin,
        (before, _) if before == win && after.plies() >= best.value.plies() => Weakness::SlowerWin,
        _ => return None,
    };
    Some((weakness, best.best_move?))
}

#[test]
fn a_losing_move_a_missed_win_and_a_slower_win_are_told_apart() {
    for (moves, played, expected) in [
        (&[0, 4, 1][..], 8, Some(Weakness::LosingMove)),
        (&[0, 4, 1], 2, None),
        // O could win at once, but makes two threats instead.
        (&[0, 4, 8, 3, 7], 6, Some(Weakness::SlowerWin)),
        (&[4, 0, 2, 6, 8], 5, Some(Weakness::MissedWin)),
        // The position was lost already.
        (&[0, 1, 4], 2, None),
    ] {
        let moves: Vec<Cell> = moves.iter().copied().map(cell_at).collect();
        let found = weakness(path(&moves)[moves.len()], cell_at(played));
        assert_eq!(found.map(|it| it.0), expected, "{moves:?} {played}");
    }
}
