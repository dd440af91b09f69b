//! The board in words, for screen readers.

use crate::{Cell, Position};

use super::{Text, phrases};

/// On a board with more cells, the empty ones take too long to hear.
const MOST_CELLS_READ_IN_FULL: usize = 25;

impl Text {
    pub fn read_out(self, position: &Position) -> String {
        let rules = position.rules();
        let size = self.lang.board_size(rules.rows(), rules.columns(), rules.line_length());
        if rules.cells().all(|cell| position.mark(cell).is_none()) {
            return format!("{size} {}", self.lang.board_is_empty());
        }
        let in_full = rules.cells().count() <= MOST_CELLS_READ_IN_FULL;
        let say = |cell: Cell| match position.mark(cell) {
            Some(player) if in_full => Some(player.to_string()),
            Some(player) => Some(self.lang.mark_in_column(player, self.column(cell.column()))),
            None => in_full.then(|| self.lang.empty()),
        };
        let rows = rules.cell_rows().map(|row| row.filter_map(say).collect::<Vec<_>>().join(", "));
        let rows = rows.enumerate().filter(|(_, cells)| !cells.is_empty());
        rows.fold(size, |all, (row, cells)| {
            format!("{all}\n{}", self.lang.row(self.row(row), cells))
        })
    }
}

phrases! {
    board_size(rows, columns, length) {
        en: "The board is {rows} by {columns}, and {length} in a row wins.",
        nl: "Het bord is {rows} bij {columns}, en {length} op een rij wint.",
        nb: "Brettet er {rows} ganger {columns}, og {length} på rad vinner.",
    }
    board_is_empty() { en: "It is empty.", nl: "Het is leeg.", nb: "Det er tomt." }
    row(number, cells) {
        en: "Row {number}: {cells}.",
        nl: "Rij {number}: {cells}.",
        nb: "Rad {number}: {cells}.",
    }
    empty() { en: "empty", nl: "leeg", nb: "ledig" }
    mark_in_column(player, column) {
        en: "{player} in column {column}",
        nl: "{player} in kolom {column}",
        nb: "{player} i kolonne {column}",
    }
}
