//! Calls as code that a student can paste.

use super::call::{Call, MarkArgument};
use crate::exercise::{CodeLanguage, Exercise, Role};

/// Returns statements that make the `calls`, and print the answer to the last. `name` is that of the
/// class, or of the module if there is no class.
pub fn statements(calls: &[Call], name: &str, exercise: &Exercise) -> Vec<String> {
    let is_java = exercise.language == CodeLanguage::Java;
    let variable = |game: u8| if game == 0 { "game" } else { "other" };
    let (mut statements, mut current) = (Vec::new(), 0);
    for (index, &call) in calls.iter().enumerate() {
        let expression = match call {
            Call::New(game) => {
                current = game;
                statements.push(if is_java {
                    format!("{name} {} = new {name}();", variable(game))
                } else {
                    format!("{} = {name}()", variable(game))
                });
                continue;
            }
            Call::Use(game) => {
                current = game;
                continue;
            }
            Call::Member { .. } => call.on(variable(current), exercise),
            Call::Function { role, board, .. } => {
                if role.takes_a_board() {
                    statements.push(format!("board = {}", exercise.board_literal(board)));
                }
                call.on_board(exercise)
            }
            Call::Peek if exercise.has_functions() => "board".into(),
            Call::Reload | Call::Peek | Call::Declared(_) | Call::Constant(_) => continue,
        };
        let is_void = call.role().is_some_and(|role| exercise.is_void(role));
        let is_printed = index + 1 == calls.len() && !is_void;
        statements.push(match (is_java, is_printed) {
            (true, true) => format!("System.out.println({expression});"),
            (true, false) => format!("{expression};"),
            (false, true) => format!("print({expression})"),
            (false, false) => expression,
        });
    }
    statements
}

impl Call {
    /// Returns the call of a member on the game with this name, such as `game.getCell(1, 2)`.
    pub fn on(self, game: &str, exercise: &Exercise) -> String {
        if self.role().is_some_and(|role| exercise.name_of(role) == "__str__") {
            return format!("str({game})");
        }
        format!("{game}.{}", self.member(exercise))
    }

    /// Returns the call of a function on the variable `board`, such as `result(board, (0, 2))`.
    pub fn on_board(self, exercise: &Exercise) -> String {
        let Self::Function { role, .. } = self else { return String::new() };
        let board = role.takes_a_board().then(|| "board".into());
        let arguments = Vec::from_iter(board.into_iter().chain(self.action(exercise)));
        format!("{}({})", exercise.name_of(role), arguments.join(", "))
    }

    /// Returns the call without its receiver, such as `getCell(1, 2)`.
    pub fn member(self, exercise: &Exercise) -> String {
        let Self::Member { role, mark, .. } = self else { return String::new() };
        let mark = mark.map(|given| {
            let literal = exercise.marks.literal(&given.name(&exercise.marks));
            if matches!(given, MarkArgument::Copy(_)) && exercise.language == CodeLanguage::Java {
                format!("new String({literal})")
            } else {
                literal
            }
        });
        let numbers = self.numbers(exercise).into_iter().map(|number| number.to_string());
        let arguments = mark.into_iter().chain(numbers).collect::<Vec<_>>().join(", ");
        let name = exercise.name_of(role);
        if role == Role::CellsField { name.into() } else { format!("{name}({arguments})") }
    }
}
