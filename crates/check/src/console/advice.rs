//! What a program does with junk, and with a cell off the board.

use std::io;

use indicatif::ProgressBar;
use noughts_game::Player;

use crate::console::dialogue::Runner;
use crate::console::findings::{Advice, AdviceKind, Effect};
use crate::console::play::{InputProtocol, Session};
use crate::games::position::{cell_at, marks};
use crate::sandbox::{Ending, parallel};

/// Returns one piece of advice for each kind of invalid input and each effect.
pub fn all(runner: &Runner, protocol: &InputProtocol, jobs: usize) -> io::Result<Vec<Advice>> {
    let advise = |input: &_| advise(runner, protocol, input);
    let advice =
        parallel::map(&invalid_inputs(protocol), jobs, &ProgressBar::hidden(), || true, advise)?;
    let mut advice: Vec<_> = advice.into_iter().flatten().collect();
    advice.dedup_by_key(|advice| (advice.kind, advice.effect));
    Ok(advice)
}

fn invalid_inputs(protocol: &InputProtocol) -> Vec<(AdviceKind, String)> {
    let off_board = protocol.notation.off_board(Player::O).into_iter();
    let junk = (AdviceKind::Junk, protocol.notation.junk());
    [junk].into_iter().chain(off_board.map(|typed| (AdviceKind::OffBoard, typed))).collect()
}

/// Types invalid input between two moves, and returns its effect. Input that is simply refused has
/// none.
fn advise(
    runner: &Runner,
    protocol: &InputProtocol,
    (kind, typed): &(AdviceKind, String),
) -> io::Result<Option<Advice>> {
    // These cells are not corners, where a negative index would wrap around to.
    let [first, second] = [1, 3].map(cell_at);
    let mut session = Session::open(runner, protocol)?;
    if session.enter(&protocol.notation.of(first, Player::X), false)?.ending.is_some() {
        return Ok(None);
    }
    let reply = session.enter(typed, true)?;
    let next = session.enter(&protocol.notation.of(second, Player::O), false)?;
    let board = next.boards.iter().copied().find(|board| board.mark(second).is_some());
    let effect = match reply.ending {
        Some(_) if reply.has_crashed => Some(Effect::Crashes),
        Some(Ending::EndlessOutput | Ending::TimedOut) => Some(Effect::Loops),
        Some(_) => Some(Effect::Ends),
        // The computer's marks would pass for the effect of the input.
        None if protocol.has_computer => None,
        None => board.and_then(|board| match marks(board) {
            3.. => Some(Effect::PlacesMark),
            _ if protocol.layout.marks.len() < 2 => None,
            _ => (board.mark(first) == board.mark(second)).then_some(Effect::CostsTurn),
        }),
    };
    Ok(effect.map(|effect| Advice { kind: *kind, typed: typed.clone(), effect }))
}
