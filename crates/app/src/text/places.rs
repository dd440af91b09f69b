//! Lines and sets of cells, as a person would name them.

use super::{Lang, Text, phrases};
use crate::naming::{Naming, is_three_by_three};
use noughts_game::Cell;
use noughts_game::coach::maxim::Spot;
use noughts_game::lines;

impl Text {
    /// "the top row" or "the line from 8,8 to 8,12". Of several lines in `cells`, the first.
    pub(super) fn line(self, cells: &[Cell]) -> String {
        let (lang, rules) = (self.lang, self.rules);
        let cells = &lines::first_among(cells, rules)[..];
        let [first, .., last] = *cells else { return self.cells(cells, Lang::and) };
        let (row, column) = (first.row(), first.column());
        let name = if row == last.row() && cells.len() == rules.columns() {
            match (row, rules.rows() - 1 - row) {
                (0, _) => lang.top_row(),
                (_, 0) => lang.bottom_row(),
                (1, 1) => lang.middle_row(),
                _ => lang.numbered_row(self.row(row)),
            }
        } else if column == last.column() && cells.len() == rules.rows() {
            match (column, rules.columns() - 1 - column) {
                (0, _) => lang.left_column(),
                (_, 0) => lang.right_column(),
                (1, 1) => lang.middle_column(),
                _ => lang.numbered_column(self.column(column)),
            }
        } else if row != last.row() && column != last.column() {
            return lang.diagonal(self.span(cells));
        } else {
            return lang.straight_line(self.span(cells));
        };
        name + &self.implied(cells)
    }

    /// "from 8,8 to 8,12".
    pub(super) fn span(self, cells: &[Cell]) -> String {
        let [first, ref between @ .., last] = *cells else { return self.cells(cells, Lang::and) };
        self.lang.from_to(self.cell(first), self.cell(last)) + &self.implied(between)
    }

    /// Any one of `cells`: "a corner" where that says it all, and else a few by name.
    pub(super) fn one_of(self, cells: &[Cell]) -> String {
        /// More moves than this are a list, and no longer advice.
        const MOST_NAMED: usize = 3;

        let are_all = |spot| {
            self.rules.cells().filter(|&cell| Spot::of(cell) == spot).eq(cells.iter().copied())
        };
        let spot = cells.first().map(|&cell| Spot::of(cell));
        match spot.filter(|&spot| is_three_by_three(self.rules) && are_all(spot)) {
            Some(Spot::Centre) => format!("{} ({})", self.lang.the_centre(), self.cell(cells[0])),
            Some(Spot::Corner) => self.lang.a_corner() + &self.implied(cells),
            Some(Spot::Edge) => self.lang.an_edge() + &self.implied(cells),
            None => self.cells(&cells[..cells.len().min(MOST_NAMED)], Lang::or),
        }
    }

    pub(super) fn cells(self, cells: &[Cell], last_word: fn(Lang) -> String) -> String {
        // Side by side, `1,1` and `1,3` read as decimal numbers wherever those have a comma.
        let most_bare = if self.lang == Lang::En { 2 } else { 1 };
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
}

phrases! {
    top_row() { en: "the top row", nl: "de bovenste rij", nb: "øverste rad" }
    middle_row() { en: "the middle row", nl: "de middelste rij", nb: "midterste rad" }
    bottom_row() { en: "the bottom row", nl: "de onderste rij", nb: "nederste rad" }
    numbered_row(number) { en: "row {number}", nl: "rij {number}", nb: "rad {number}" }
    left_column() { en: "the left column", nl: "de linkerkolom", nb: "venstre kolonne" }
    middle_column() { en: "the middle column", nl: "de middelste kolom", nb: "midterste kolonne" }
    right_column() { en: "the right column", nl: "de rechterkolom", nb: "høyre kolonne" }
    numbered_column(name) { en: "column {name}", nl: "kolom {name}", nb: "kolonne {name}" }
    diagonal(span) { en: "the diagonal {span}", nl: "de diagonaal {span}", nb: "diagonalen {span}" }
    straight_line(span) { en: "the line {span}", nl: "de lijn {span}", nb: "linjen {span}" }
    from_to(first, last) {
        en: "from {first} to {last}",
        nl: "van {first} naar {last}",
        nb: "fra {first} til {last}",
    }
    the_centre() { en: "the centre", nl: "het midden", nb: "midten" }
    a_corner() { en: "a corner", nl: "een hoek", nb: "et hjørne" }
    an_edge() { en: "an edge", nl: "een zijvakje", nb: "en siderute" }
}
