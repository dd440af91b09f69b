//! Lines and sets of cells, as a person would name them.

use super::Text;
use crate::naming::{Naming, is_three_by_three};
use noughts_game::coach::rule_of_thumb::CellKind;
use noughts_game::{Cell, Player};
use noughts_words::{Phrase, phrase, say};

impl Text {
    /// "the top row" or "the line from 8,8 to 8,12". Of several lines in `cells`, the first.
    pub(crate) fn line(self, cells: &[Cell]) -> String {
        let (lang, rules) = (self.lang, self.rules);
        let cells = &rules.first_line_among(cells)[..];
        let [first, .., last] = *cells else { return self.cells(cells, phrase!("and")) };
        let (row, column) = (first.row(), first.column());
        let name = if row == last.row() && cells.len() == rules.columns() {
            match (row, rules.rows() - 1 - row) {
                (0, _) => say!(lang, "top-row"),
                (_, 0) => say!(lang, "bottom-row"),
                (1, 1) => say!(lang, "middle-row"),
                _ => say!(lang, "numbered-row", number = self.row(row)),
            }
        } else if column == last.column() && cells.len() == rules.rows() {
            match (column, rules.columns() - 1 - column) {
                (0, _) => say!(lang, "left-column"),
                (_, 0) => say!(lang, "right-column"),
                (1, 1) => say!(lang, "middle-column"),
                _ => say!(lang, "numbered-column", name = self.column(column)),
            }
        } else if row != last.row() && column != last.column() {
            return say!(lang, "diagonal", span = self.span(cells));
        } else {
            return say!(lang, "straight-line", span = self.span(cells));
        };
        name + &self.implied(cells)
    }

    /// "from 8,8 to 8,12".
    pub(crate) fn span(self, cells: &[Cell]) -> String {
        let [first, ref between @ .., last] = *cells else {
            return self.cells(cells, phrase!("and"));
        };
        say!(self, "from-to", first = self.cell(first), last = self.cell(last))
            + &self.implied(between)
    }

    /// Any one of `cells`: "a corner" where that says it all, and else a few by name.
    pub(crate) fn one_of(self, cells: &[Cell]) -> String {
        /// More moves than this are a list, and no longer advice.
        const MOST_NAMED: usize = 3;

        let are_all = |spot| {
            self.rules.cells().filter(|&cell| CellKind::of(cell) == spot).eq(cells.iter().copied())
        };
        let spot = cells.first().map(|&cell| CellKind::of(cell));
        match spot.filter(|&spot| is_three_by_three(self.rules) && are_all(spot)) {
            Some(CellKind::Centre) => {
                format!("{} ({})", say!(self, "the-centre"), self.cell(cells[0]))
            }
            Some(CellKind::Corner) => say!(self, "a-corner") + &self.implied(cells),
            Some(CellKind::Edge) => say!(self, "an-edge") + &self.implied(cells),
            None => self.cells(&cells[..cells.len().min(MOST_NAMED)], phrase!("or")),
        }
    }

    pub(crate) fn cells(self, cells: &[Cell], last_word: Phrase) -> String {
        // Side by side, `1,1` and `1,3` read as decimal numbers wherever those have a comma.
        let most_bare = if say!(self, "decimal-sign") == "," { 1 } else { 2 };
        let is_bracketed = cells.len() > most_bare && matches!(self.naming, Naming::Numbers(_));
        let name = |&cell: &Cell| {
            if is_bracketed { format!("({})", self.cell(cell)) } else { self.cell(cell) }
        };
        let names: Vec<String> = cells.iter().map(name).collect();
        match &names[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("{} {} {last}", others.join(", "), last_word(self.lang))
            }
            _ => names.concat(),
        }
    }

    /// A cell and its mark, for a screen reader.
    pub fn describe(self, cell: Cell, mark: Option<Player>) -> String {
        let mark = mark.map_or_else(|| say!(self, "empty"), |player| player.to_string());
        say!(
            self,
            "cell-holds",
            row = self.row(cell.row()),
            column = self.column(cell.column()),
            mark
        )
    }
}
