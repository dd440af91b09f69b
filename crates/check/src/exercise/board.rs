//! How an exercise writes marks, counts cells and draws the board.

use noughts_game::{Cell, Player, Rules};
use serde::Deserialize;

use crate::grid::Grid;

#[derive(Clone, PartialEq)]
pub enum MarkType {
    Char,
    String,
    Enum(String),
    /// In Python, the marks' names are those of constants in the student's module.
    Constants,
}

#[derive(Clone, PartialEq)]
pub struct Marks {
    pub kind: MarkType,
    /// The marks of the starting player, which is `Player::X`, and of the other.
    pub names: [String; 2],
    /// What an empty cell holds, or `None` for Java's null.
    pub empty: Option<String>,
}

impl MarkType {
    /// Returns the type's name in Java.
    pub fn name(&self) -> &str {
        match self {
            Self::Char => "char",
            Self::String | Self::Constants => "String",
            Self::Enum(name) => name,
        }
    }
}

impl Marks {
    pub fn name(&self, player: Player) -> &str {
        &self.names[usize::from(player == Player::O)]
    }

    pub fn drawn(&self, mark: Option<Player>) -> &str {
        mark.map_or(self.empty.as_deref().unwrap_or(" "), |player| self.name(player))
    }

    /// Whose mark this is, in capitals or not.
    pub fn player(&self, name: &str) -> Option<Player> {
        [Player::X, Player::O].into_iter().find(|&it| self.name(it).eq_ignore_ascii_case(name))
    }

    /// A value of the marks' type, in Java or Python.
    pub fn literal(&self, name: &str) -> String {
        match &self.kind {
            MarkType::Char => format!("'{}'", name.escape_default()),
            MarkType::String => format!("{name:?}"),
            MarkType::Enum(kind) => format!("{kind}.{name}"),
            MarkType::Constants => name.into(),
        }
    }

    /// Returns the Java source of the marks' enum, which the checker supplies.
    pub fn enum_source(&self) -> Option<String> {
        let MarkType::Enum(name) = &self.kind else { return None };
        let constants: Vec<&str> = self.names.iter().chain(&self.empty).map(|it| &it[..]).collect();
        Some(format!("public enum {name} {{ {} }}\n", constants.join(", ")))
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Order {
    #[serde(rename = "row,column")]
    RowFirst,
    #[serde(rename = "x,y", alias = "column,row")]
    ColumnFirst,
}

/// How two numbers name a cell.
#[derive(Clone, Copy, PartialEq)]
pub struct CellNumbering {
    pub order: Order,
    /// The number of the first row and column: 0 or 1.
    pub from: i8,
}

impl CellNumbering {
    /// Takes a row and a column from 0, which may be off the board.
    pub fn numbers(self, [row, column]: [i8; 2]) -> [i8; 2] {
        match self.order {
            Order::RowFirst => [row + self.from, column + self.from],
            Order::ColumnFirst => [column + self.from, row + self.from],
        }
    }

    /// Returns the cell as a player types it.
    pub fn written(self, cell: Cell) -> String {
        let [first, second] = self.numbers([cell.row() as i8, cell.column() as i8]);
        format!("{first},{second}")
    }

    pub fn transposed(self) -> Self {
        let is_row_first = self.order == Order::RowFirst;
        Self { order: if is_row_first { Order::ColumnFirst } else { Order::RowFirst }, ..self }
    }

    /// Returns the numbering that counts from 1 instead of 0, or the reverse.
    pub fn shifted(self) -> Self {
        Self { from: 1 - self.from, ..self }
    }
}

/// The text before each of the nine cells, and after the last.
#[derive(Clone)]
pub struct Template(pub [String; 10]);

impl Template {
    /// Takes a board with a `#` for each cell.
    pub fn new(text: &str) -> Option<Self> {
        text.split('#').map(String::from).collect::<Vec<_>>().try_into().ok().map(Self)
    }

    /// The nine marks and nothing else.
    pub const BARE: Self = Self([const { String::new() }; 10]);

    pub fn draw(&self, grid: Grid, marks: &Marks) -> String {
        let mut text = self.0[0].clone();
        for (cell, after) in Rules::CLASSIC.cells().zip(&self.0[1..]) {
            text += marks.drawn(grid.mark(cell));
            text += after;
        }
        text
    }

    /// The board of which `text` is the exact drawing.
    pub fn read(&self, text: &str, marks: &Marks) -> Option<Grid> {
        let (mut grid, mut rest) = (Grid::default(), text.strip_prefix(&self.0[0])?);
        for (cell, after) in Rules::CLASSIC.cells().zip(&self.0[1..]) {
            (grid, rest) =
                [None, Some(Player::X), Some(Player::O)].into_iter().find_map(|mark| {
                    let rest = rest.strip_prefix(marks.drawn(mark))?.strip_prefix(after)?;
                    Some((grid.with(cell, mark), rest))
                })?;
        }
        rest.is_empty().then_some(grid)
    }

    pub fn height(&self) -> usize {
        self.0.concat().matches('\n').count() + 1
    }
}
