//! What a program does with junk, and with a cell off the board.

use std::io;

use noughts_game::Player;

use crate::console::dialogue::Runner;
use crate::console::findings::{Advice, Effect, Stray};
use crate::console::play::{Habits, Table};
use crate::games::position::{cell_at, marks};
use crate::run::Ending;

pub fn strays(habits: &Habits) -> Vec<(Stray, String)> {
    let off_board = habits.notation.off_board(Player::O).into_iter();
    let junk = (Stray::Junk, habits.notation.junk());
    [junk].into_iter().chain(off_board.map(|typed| (Stray::OffBoard, typed))).collect()
}

/// Types it between two moves. There is nothing to say if it is just refused.
pub fn advise(
    program: &Runner,
    habits: &Habits,
    (stray, typed): &(Stray, String),
) -> io::Result<Option<Advice>> {
    // A number that wraps round lands in a corner.
    let [first, second] = [1, 3].map(cell_at);
    let mut table = Table::open(program, habits)?;
    if table.enter(&habits.notation.of(first, Player::X), false)?.ending.is_some() {
        return Ok(None);
    }
    let reply = table.enter(typed, true)?;
    let next = table.enter(&habits.notation.of(second, Player::O), false)?;
    let board = next.boards.iter().copied().find(|board| board.mark(second).is_some());
    let effect = match reply.ending {
        Some(_) if reply.has_crashed => Some(Effect::Crashes),
        Some(Ending::EndlessOutput | Ending::TimedOut) => Some(Effect::Loops),
        Some(_) => Some(Effect::Ends),
        None => board.and_then(|board| match marks(board) {
            3.. => Some(Effect::PlacesMark),
            _ if habits.layout.marks.len() < 2 => None,
            _ => (board.mark(first) == board.mark(second)).then_some(Effect::CostsTurn),
        }),
    };
    Ok(effect.map(|effect| Advice { stray: *stray, typed: typed.clone(), effect }))
}
