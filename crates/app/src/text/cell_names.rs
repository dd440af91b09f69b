//! Lines and sets of cells, as a person would name them.

use noughts_formats::notation::{Notation, is_three_by_three};
use noughts_game::coach::rule_of_thumb::CellKind;
use noughts_game::{Cell, Player, Rule};
use noughts_i18n::{Phrase, phrase, say};

use super::Formatter;

impl Formatter {
    /// Names the first line among `cells`, as in "the top row" or "the line from 8,8 to 8,12".
    pub(crate) fn line(self, cells: &[Cell]) -> String {
        let (lang, rules) = (self.lang, self.rules);
        let cells = &rules.first_line_among(cells)[..];
        let [first, .., last] = *cells else { return self.cells(cells, phrase!("and")) };
        if rules.rule() == Rule::Ultimate
            && let Some(name) = self.line_of_boards(first, last)
        {
            return name;
        }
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

    /// Names the two ends of `cells`, as in "from 8,8 to 8,12".
    pub(crate) fn span(self, cells: &[Cell]) -> String {
        let [first, ref between @ .., last] = *cells else {
            return self.cells(cells, phrase!("and"));
        };
        say!(self, "from-to", first = self.cell(first), last = self.cell(last))
            + &self.implied(between)
    }

    /// Names a choice among `cells`. That is a word such as "a corner" if they are all the cells of
    /// one kind, and else the first few cells.
    pub(crate) fn one_of(self, cells: &[Cell]) -> String {
        /// A longer list would be too much to take in.
        const MAX_NAMED: usize = 3;

        let are_all = |kind| {
            self.rules.cells().filter(|&cell| CellKind::of(cell) == kind).eq(cells.iter().copied())
        };
        let kind = cells.first().map(|&cell| CellKind::of(cell));
        match kind.filter(|&kind| is_three_by_three(self.rules) && are_all(kind)) {
            Some(CellKind::Centre) => {
                format!("{} ({})", say!(self, "the-centre"), self.cell(cells[0]))
            }
            Some(CellKind::Corner) => say!(self, "a-corner") + &self.implied(cells),
            Some(CellKind::Edge) => say!(self, "an-edge") + &self.implied(cells),
            None => self.cells(&cells[..cells.len().min(MAX_NAMED)], phrase!("or")),
        }
    }

    /// Lists `cells`, with `conjunction` before the last.
    pub(crate) fn cells(self, cells: &[Cell], conjunction: Phrase) -> String {
        // Where the decimal sign is a comma, `1,1 and 1,3` looks like two decimals, so even two cells
        // get brackets.
        let max_unbracketed = if say!(self, "decimal-sign") == "," { 1 } else { 2 };
        let is_bracketed =
            cells.len() > max_unbracketed && matches!(self.notation, Notation::Numbers(_));
        let name = |&cell: &Cell| {
            if is_bracketed { format!("({})", self.cell(cell)) } else { self.cell(cell) }
        };
        let names: Vec<String> = cells.iter().map(name).collect();
        match &names[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("{} {} {last}", others.join(", "), conjunction(self.lang))
            }
            _ => names.concat(),
        }
    }

    /// Describes a cell and its mark for a screen reader.
    pub fn describe(self, cell: Cell, mark: Option<Player>) -> String {
        let mark = mark.map_or_else(|| say!(self, "empty"), |player| self.player(player));
        say!(
            self,
            "cell-holds",
            row = self.row(cell.row()),
            column = self.column(cell.column()),
            mark
        )
    }
}
