//! The board in words, for screen readers.

use super::hints::sentences;
use super::{Lang, Text, phrases};
use crate::remark::Move;
use noughts_game::coach::tactic::{self, Threat};
use noughts_game::{Cell, Player, Position, Rule};

/// On a board with more cells, the empty ones take too long to hear.
const MOST_CELLS_READ_IN_FULL: usize = 25;

/// What a player who cannot see the board may ask about it.
#[derive(Clone, Copy)]
pub enum Query {
    /// From 0 at the top.
    Row(usize),
    Column(usize),
    LastMove,
    Threats,
}

impl Text {
    pub fn read_out(self, position: &Position) -> String {
        let (lang, rules) = (self.lang, position.rules());
        let size = match rules.rule() {
            Rule::Normal => lang.board_size(rules.rows(), rules.columns(), rules.line_length()),
            _ => lang.board_size_and_goal(rules.rows(), rules.columns(), self.goal()),
        };
        if rules.cells().all(|cell| position.mark(cell).is_none()) {
            return format!("{size} {}", lang.board_is_empty());
        }
        let rows = (0..rules.rows()).filter_map(|row| self.read_row(position, row));
        rows.fold(size, |all, row| format!("{all}\n{row}"))
    }

    /// The row that a player has named by its label. The error says what to type.
    pub fn query_of_row(self, label: &str) -> Result<Query, String> {
        self.labelled(label, self.rules.rows(), Self::row).map(Query::Row)
    }

    pub fn query_of_column(self, label: &str) -> Result<Query, String> {
        self.labelled(label, self.rules.columns(), Self::column).map(Query::Column)
    }

    pub fn answer(self, query: Query, position: &Position, last: Option<Move>) -> String {
        let lang = self.lang;
        match query {
            Query::Row(row) => self
                .read_row(position, row)
                .unwrap_or_else(|| lang.row(self.row(row), lang.empty())),
            Query::Column(column) => {
                let cells = self.rules.cells().filter(|cell| cell.column() == column);
                let said = self.read_cells(position, cells, |player, cell| {
                    lang.mark_in_row(player, self.row(cell.row()))
                });
                lang.column(self.column(column), said.unwrap_or_else(|| lang.empty()))
            }
            Query::LastMove => last.map_or_else(
                || lang.no_moves(),
                |(player, cell)| lang.last_move_was(player, self.cell(cell)),
            ),
            Query::Threats => {
                let threats = [position.turn(), position.turn().other()]
                    .map(|player| self.threat(position, player));
                Some(sentences(threats))
                    .filter(|said| !said.is_empty())
                    .unwrap_or_else(|| lang.no_threats())
            }
        }
    }

    fn threat(self, position: &Position, player: Player) -> Option<String> {
        let (lang, named) = (self.lang, |cells: Vec<Cell>| self.cells(&cells, Lang::or));
        Some(match tactic::most_pressing(position, player)? {
            Threat::Wins(cells) => lang.can_win(player, named(cells)),
            Threat::Loses(cells) => lang.would_lose(player, named(cells)),
            Threat::Forks(cells) => lang.can_fork(player, named(cells)),
            Threat::Threes(threes) => {
                let say =
                    |three: Vec<Cell>| lang.has_a_three(player, self.three(), self.span(&three));
                Vec::from_iter(threes.into_iter().map(say)).join(" ")
            }
        })
    }

    fn labelled(
        self,
        wanted: &str,
        count: usize,
        label: fn(Self, usize) -> String,
    ) -> Result<usize, String> {
        let place = (0..count).find(|&place| label(self, place).eq_ignore_ascii_case(wanted));
        place.ok_or_else(|| self.lang.no_such_label(label(self, 0), label(self, count - 1)))
    }

    fn read_row(self, position: &Position, row: usize) -> Option<String> {
        let cells = self.rules.cells().filter(|cell| cell.row() == row);
        let placed =
            |player, cell: Cell| self.lang.mark_in_column(player, self.column(cell.column()));
        Some(self.lang.row(self.row(row), self.read_cells(position, cells, placed)?))
    }

    /// Every cell in turn, or on a large board only the marks, each `placed`, if there are any.
    fn read_cells(
        self,
        position: &Position,
        cells: impl Iterator<Item = Cell>,
        placed: impl Fn(Player, Cell) -> String,
    ) -> Option<String> {
        let in_full = self.rules.cells().count() <= MOST_CELLS_READ_IN_FULL;
        let say = |cell: Cell| match position.mark(cell) {
            Some(player) if in_full => Some(player.to_string()),
            Some(player) => Some(placed(player, cell)),
            None => in_full.then(|| self.lang.empty()),
        };
        cells.filter_map(say).reduce(|all, said| format!("{all}, {said}"))
    }
}

phrases! {
    board_size(rows, columns, length) {
        en: "The board is {rows} by {columns}, and {length} in a row wins.",
        nl: "Het bord is {rows} bij {columns}, en {length} op een rij wint.",
        nb: "Brettet er {rows} ganger {columns}, og {length} på rad vinner.",
    }
    board_size_and_goal(rows, columns, goal) {
        en: "The board is {rows} by {columns}. {goal}.",
        nl: "Het bord is {rows} bij {columns}. {goal}.",
        nb: "Brettet er {rows} ganger {columns}. {goal}.",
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
    column(name, cells) {
        en: "Column {name}: {cells}.",
        nl: "Kolom {name}: {cells}.",
        nb: "Kolonne {name}: {cells}.",
    }
    mark_in_row(player, row) { en: "{player} in row {row}", nl: "{player} in rij {row}", nb: "{player} i rad {row}" }
    no_such_label(first, last) {
        en: "Say which one, from {first} to {last}.",
        nl: "Zeg erbij welke, van {first} tot en met {last}.",
        nb: "Oppgi hvilken, fra {first} til {last}.",
    }
    last_move_was(player, cell) {
        en: "The last move was {player} on {cell}.",
        nl: "De laatste zet was {player} op {cell}.",
        nb: "Siste trekk var {player} på {cell}.",
    }
    can_win(player, cells) {
        en: "{player} threatens to win on {cells}.",
        nl: "{player} dreigt te winnen op {cells}.",
        nb: "{player} truer med å vinne på {cells}.",
    }
    would_lose(player, cells) {
        en: "{player} would make a line, and lose, on {cells}.",
        nl: "{player} zou een lijn maken, en verliezen, op {cells}.",
        nb: "{player} ville fått en linje, og tapt, på {cells}.",
    }
    has_a_three(player, three, span) {
        en: "{player} has an {three}, {span}.",
        nl: "{player} heeft een {three}, {span}.",
        nb: "{player} har en {three}, {span}.",
    }
    can_fork(player, cells) {
        en: "{player} could make two threats at once on {cells}.",
        nl: "{player} kan een dubbele dreiging maken op {cells}.",
        nb: "{player} kan få en dobbelttrussel på {cells}.",
    }
    no_threats() { en: "There are no threats.", nl: "Er dreigt niets.", nb: "Det er ingen trusler." }
    spoken_commands() {
        en: "  row N      read one row\n  \
               column N   read one column\n  \
               last       say the last move\n  \
               threats    say what each player threatens",
        nl: "  rij N            lees één rij voor (row)\n  \
               kolom N          lees één kolom voor (column)\n  \
               laatste          noem de laatste zet (last)\n  \
               dreigingen       zeg wat elke speler dreigt (threats)",
        nb: "  rad N      les opp én rad (row)\n  \
               kolonne N  les opp én kolonne (column)\n  \
               siste      si det siste trekket (last)\n  \
               trusler    si hva hver spiller truer med (threats)",
    }
    row_words() { en: "row", nl: "rij", nb: "rad" }
    column_words() { en: "column col", nl: "kolom", nb: "kolonne" }
    last_words() { en: "last", nl: "laatste", nb: "siste" }
    threats_words() { en: "threats threat", nl: "dreigingen dreiging", nb: "trusler trussel" }
}
