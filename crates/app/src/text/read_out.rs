//! The board in words, for screen readers.

use noughts_formats::seat::Move;
use noughts_game::coach::tactic::{self, Threat};
use noughts_game::{Cell, Player, Position, Rule};
use noughts_i18n::{phrase, say};

use super::{Formatter, sentences};

/// On a board with more cells, the empty ones take too long to hear.
const MAX_CELLS_READ_IN_FULL: usize = 25;

/// What a player who cannot see the board may ask about it.
#[derive(Clone, Copy)]
pub enum Query {
    /// The rows count from 0 at the top.
    Row(usize),
    Column(usize),
    LastMove,
    Threats,
}

impl Formatter {
    /// The marks, and in Ultimate tic-tac-toe where to play after the first move.
    pub fn read_out(self, position: &Position) -> String {
        let marks = self.read_marks(position);
        match self.cells_to_play(position) {
            Some(due) if *position != Position::new(position.rules()) => format!("{marks}\n{due}"),
            _ => marks,
        }
    }

    /// Only the marks, for a front end whose prompt says where to play.
    pub fn read_marks(self, position: &Position) -> String {
        let rules = position.rules();
        let (rows, columns) = (rules.rows(), rules.columns());
        let size = if rules.rule() == Rule::Normal {
            say!(self, "board-size", rows, columns, length = rules.line_length())
        } else {
            say!(self, "board-size-and-goal", rows, columns, goal = self.goal())
        };
        if rules.cells().all(|cell| position.mark(cell).is_none()) {
            return format!("{size} {}", say!(self, "board-is-empty"));
        }
        let rows = (0..rules.rows()).filter_map(|row| self.read_row(position, row));
        let lines = rows.chain(self.read_small_boards(position));
        lines.fold(size, |all, line| format!("{all}\n{line}"))
    }

    /// The row that a player has named by its label. The error says what to type.
    pub fn query_of_row(self, label: &str) -> Result<Query, String> {
        self.index_of_label(label, self.rules.rows(), Self::row).map(Query::Row)
    }

    pub fn query_of_column(self, label: &str) -> Result<Query, String> {
        self.index_of_label(label, self.rules.columns(), Self::column).map(Query::Column)
    }

    pub fn answer(self, query: Query, position: &Position, last: Option<Move>) -> String {
        match query {
            Query::Row(row) => self.read_row(position, row).unwrap_or_else(|| {
                say!(self, "row", number = self.row(row), cells = say!(self, "empty"))
            }),
            Query::Column(column) => {
                let cells = self.rules.cells().filter(|cell| cell.column() == column);
                let said = self.read_cells(position, cells, |player, cell| {
                    say!(self, "mark-in-row", player, row = self.row(cell.row()))
                });
                say!(
                    self,
                    "column",
                    name = self.column(column),
                    cells = said.unwrap_or_else(|| say!(self, "empty"))
                )
            }
            Query::LastMove => last.map_or_else(
                || say!(self, "no-moves"),
                |(player, cell)| say!(self, "last-move-was", player, cell = self.cell(cell)),
            ),
            Query::Threats => {
                let threats = [position.turn(), position.turn().other()]
                    .map(|player| self.threat(position, player));
                Some(sentences(threats))
                    .filter(|said| !said.is_empty())
                    .unwrap_or_else(|| say!(self, "no-threats"))
            }
        }
    }

    fn threat(self, position: &Position, player: Player) -> Option<String> {
        let named = |cells: Vec<Cell>| self.cells(&cells, phrase!("or"));
        Some(match tactic::most_urgent_threat(position, player)? {
            Threat::Wins(cells) => say!(self, "can-win", player, cells = named(cells)),
            Threat::Loses(cells) => say!(self, "would-lose", player, cells = named(cells)),
            Threat::Forks(cells) => say!(self, "can-fork", player, cells = named(cells)),
            Threat::WinsBoard(cells) => say!(self, "can-win-a-board", player, cells = named(cells)),
            Threat::Threes(threes) => {
                let say = |three: Vec<Cell>| {
                    say!(
                        self,
                        "has-a-three",
                        player,
                        three = self.three(),
                        span = self.span(&three)
                    )
                };
                Vec::from_iter(threes.into_iter().map(say)).join(" ")
            }
        })
    }

    fn index_of_label(
        self,
        wanted: &str,
        count: usize,
        label: fn(Self, usize) -> String,
    ) -> Result<usize, String> {
        let index = (0..count).find(|&index| label(self, index).eq_ignore_ascii_case(wanted));
        index.ok_or_else(|| {
            say!(self, "no-such-label", first = label(self, 0), last = label(self, count - 1))
        })
    }

    fn read_row(self, position: &Position, row: usize) -> Option<String> {
        let cells = self.rules.cells().filter(|cell| cell.row() == row);
        let name_mark = |player: Player, cell: Cell| {
            say!(self, "mark-in-column", player, column = self.column(cell.column()))
        };
        Some(say!(
            self,
            "row",
            number = self.row(row),
            cells = self.read_cells(position, cells, name_mark)?
        ))
    }

    /// Reads out every cell in turn. On a large board it reads only the marks, each as `name_mark`
    /// words it, and returns `None` if there are none.
    fn read_cells(
        self,
        position: &Position,
        cells: impl Iterator<Item = Cell>,
        name_mark: impl Fn(Player, Cell) -> String,
    ) -> Option<String> {
        let in_full = self.rules.cells().count() <= MAX_CELLS_READ_IN_FULL;
        let say = |cell: Cell| match position.mark(cell) {
            Some(player) if in_full => Some(player.to_string()),
            Some(player) => Some(name_mark(player, cell)),
            None => in_full.then(|| say!(self, "empty")),
        };
        cells.filter_map(say).reduce(|all, said| format!("{all}, {said}"))
    }
}
