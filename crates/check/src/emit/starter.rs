//! The file that a student starts from. It compiles, and solves nothing.

use noughts_i18n::{Lang, say};

use super::description;
use crate::exercise::{Exercise, Role};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum StarterLanguage {
    Java,
    Python,
}

pub struct Starter {
    pub file_name: String,
    pub source: String,
    /// The commands that compile it and, if it has a console game, start that.
    pub commands: String,
}

impl Starter {
    /// Returns `None` if the exercise cannot be checked in this language.
    pub fn new(exercise: &Exercise, language: StarterLanguage, lang: Lang) -> Option<Self> {
        match language {
            StarterLanguage::Java => Some(java(exercise, lang)),
            StarterLanguage::Python => exercise.is_any_game().then(|| python_game(lang)),
        }
    }
}

fn java(exercise: &Exercise, lang: Lang) -> Starter {
    let class = if exercise.class.is_empty() { "TicTacToe" } else { &exercise.class };
    let member = |role| {
        let body = match role {
            Role::CellsField => ";",
            Role::NewGame => " {\n  }",
            _ => " {\n    throw new UnsupportedOperationException(\"TODO\");\n  }",
        };
        let meaning = description::meaning(exercise, role, lang)?.replace('`', "");
        Some(format!("  // TODO: {meaning}\n  {}{body}\n", exercise.declaration(role)))
    };
    let mut members = Vec::from_iter(exercise.roles().filter_map(member));
    let mut commands = format!("javac -encoding UTF-8 {class}.java");
    if exercise.has_fixed_game() || exercise.is_any_game() {
        let task = say!(lang, "starter-game");
        members.push(format!(
            "  // TODO: {task}\n  public static void main(String[] args) {{\n  }}\n"
        ));
        commands += &format!("\njava {class}");
    }
    let source = format!("public class {class} {{\n{}}}\n", members.join("\n"));
    Starter { file_name: format!("{class}.java"), source, commands }
}

fn python_game(lang: Lang) -> Starter {
    let task = say!(lang, "starter-game");
    let source = format!(
        "def main() -> None:\n    # TODO: {task}\n    pass\n\n\nif __name__ == \"__main__\":\n    main()\n"
    );
    Starter { file_name: "tictactoe.py".into(), source, commands: "python3 tictactoe.py".into() }
}
