//! How an exercise's members and values are written in Java and in Python.

use noughts_game::{Player, Rules};

use super::board::{MarkType, Order};
use super::definition::{CodeLanguage, Exercise};
use super::role::Role::{self, *};
use crate::grid::Grid;

impl Exercise {
    /// Returns the exercise with the names that Python usually gives its members.
    pub fn in_python(&self) -> Self {
        let mut exercise = Self { language: CodeLanguage::Python, ..self.clone() };
        for member in exercise.criteria.iter_mut().filter(|it| it.role.is_member()) {
            let is_to_string = member.role == Drawing && member.id == "toString";
            member.name = if is_to_string { "__str__".into() } else { snake_case(&member.id) };
        }
        exercise
    }

    /// The type of a member, in Java.
    pub fn type_of(&self, role: Role) -> &str {
        match role {
            _ if self.is_void(role) => "void",
            _ if role.gives_a_mark() => self.marks.kind.name(),
            CellsField | Drawing => "String",
            CellIndex => "int",
            _ => "boolean",
        }
    }

    /// Returns the declaration of a member or a function.
    pub fn declaration(&self, role: Role) -> String {
        match self.language {
            CodeLanguage::Java => self.java_declaration(role),
            CodeLanguage::Python => self.python_declaration(role),
        }
    }

    fn java_declaration(&self, role: Role) -> String {
        let mark = role.takes_a_mark().then(|| format!("{} player", self.marks.kind.name()));
        let cell = self.cell_parameters(role).map(|name| format!("int {name}"));
        let parameters = mark.into_iter().chain(cell).collect::<Vec<_>>().join(", ");
        match role {
            NewGame => format!("public {}()", self.class),
            CellsField => format!("public String {}", self.name_of(role)),
            _ => format!("public {} {}({parameters})", self.type_of(role), self.name_of(role)),
        }
    }

    fn python_declaration(&self, role: Role) -> String {
        let name = self.name_of(role);
        let mark = if let MarkType::Enum(name) = &self.marks.kind { name } else { "str" };
        let player = role.takes_a_mark().then(|| format!("player: {mark}"));
        let cell = self.cell_parameters(role).map(|name| format!("{name}: int"));
        let parameters = Vec::from_iter(["self".into()].into_iter().chain(player).chain(cell));
        let result = match role {
            EmptyBoard => return format!("def {name}()"),
            NextBoard => return format!("def {name}(board, action)"),
            _ if role.is_function() => return format!("def {name}(board)"),
            NewGame => return "def __init__(self) -> None".into(),
            CellsField => return format!("self.{name}: str"),
            _ if self.is_void(role) => "None".into(),
            MarkAt if self.marks.empty.is_none() => format!("{mark} | None"),
            Winner if self.marks.kind != MarkType::Char => format!("{mark} | None"),
            _ if role.gives_a_mark() => mark.into(),
            Drawing => "str".into(),
            CellIndex => "int".into(),
            _ => "bool".into(),
        };
        format!("def {name}({}) -> {result}", parameters.join(", "))
    }

    fn cell_parameters(&self, role: Role) -> impl Iterator<Item = &'static str> {
        let names = match self.cells.order {
            Order::RowFirst => ["row", "column"],
            Order::ColumnFirst => ["x", "y"],
        };
        names.into_iter().filter(move |_| role.takes_a_cell())
    }

    /// The language's word for no value.
    pub fn null(&self) -> &'static str {
        match self.language {
            CodeLanguage::Java => "null",
            CodeLanguage::Python => "None",
        }
    }

    /// Returns a player's mark, or what an empty cell holds, as code.
    pub fn mark_literal(&self, mark: Option<Player>) -> String {
        let name = mark.map(|player| self.marks.name(player)).or(self.marks.empty.as_deref());
        name.map_or(self.null().into(), |name| self.marks.literal(name))
    }

    /// Returns a board in Python, as a list of three rows.
    pub fn board_literal(&self, board: Grid) -> String {
        let [empty, first, second] =
            [None, Some(Player::X), Some(Player::O)].map(|mark| self.mark_literal(mark));
        let mut text = String::from("[[");
        for cell in Rules::CLASSIC.cells() {
            text += match (cell.row(), cell.column()) {
                (0, 0) => "",
                (_, 0) => "], [",
                _ => ", ",
            };
            text += match board.mark(cell) {
                None => &empty,
                Some(Player::X) => &first,
                Some(Player::O) => &second,
            };
        }
        text + "]]"
    }
}

/// Converts a name such as `getCell` or `TicTacToe` to `get_cell` or `tic_tac_toe`.
pub fn snake_case(name: &str) -> String {
    let mut converted = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !converted.is_empty() && !converted.ends_with('_') {
            converted.push('_');
        }
        converted.extend(letter.to_lowercase());
    }
    converted
}
