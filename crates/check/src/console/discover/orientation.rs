//! A guessed notation may fit a board that is turned or mirrored, as a keypad is.

use noughts_game::Cell;

use crate::console::notation::Notation;
use crate::console::play::InputProtocol;
use crate::games::position::{cell_at, place};

/// For each way to turn or mirror the board, where each cell goes.
pub fn symmetries() -> impl Iterator<Item = [Cell; 9]> {
    (0..8).map(|way| {
        std::array::from_fn(|place| {
            let mirrored = |index: usize, bit: u8| if way & bit == 0 { index } else { 2 - index };
            let (row, column) = (mirrored(place / 3, 1), mirrored(place % 3, 2));
            cell_at(if way & 4 == 0 { row * 3 + column } else { column * 3 + row })
        })
    })
}

/// Reorders the notation to match the screen. If empty cells show what to type, those labels are
/// used.
pub fn arranged(mut protocol: InputProtocol, turned: [Cell; 9]) -> InputProtocol {
    let mut cells = protocol.notation.0.clone();
    for (typed, cell) in protocol.notation.0.iter().zip(turned) {
        cells[place(cell)] = typed.clone();
    }
    let labels = protocol.layout.empty.clone().map(Option::unwrap_or_default);
    let is_labelled = cells.iter().all(|typed| labels.contains(typed));
    protocol.notation = Notation(if is_labelled { labels } else { cells });
    protocol
}
