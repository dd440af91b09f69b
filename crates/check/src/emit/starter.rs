//! The file that a student starts from. It compiles, and solves nothing.

use noughts_i18n::{Lang, say};

use super::description;
use crate::exercise::{CodeLanguage, Exercise, MarkType, Role};

pub struct Starter {
    pub file_name: String,
    pub source: String,
    /// The commands that compile it and, if it has a console game, start that.
    pub commands: String,
}

impl Starter {
    pub fn new(exercise: &Exercise, lang: Lang) -> Self {
        match exercise.language {
            CodeLanguage::Java => java(exercise, lang),
            CodeLanguage::Python => python(exercise, lang),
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

fn python(exercise: &Exercise, lang: Lang) -> Starter {
    let mut parts = Vec::new();
    if exercise.has_class() {
        parts.extend(python_class(exercise, lang));
    }
    for role in exercise.roles().filter(|role| role.is_function()) {
        parts.push(python_stub(exercise, role, lang).join("\n"));
    }
    if exercise.has_fixed_game() || exercise.is_any_game() {
        let task = say!(lang, "starter-game");
        parts.push(format!("def main() -> None:\n    # TODO: {task}\n    pass"));
        parts.push("if __name__ == \"__main__\":\n    main()".into());
    }
    Starter {
        file_name: "tictactoe.py".into(),
        source: parts.join("\n\n\n") + "\n",
        commands: "python3 tictactoe.py".into(),
    }
}

/// Returns the imports, the enum if there is one, and the class.
fn python_class(exercise: &Exercise, lang: Lang) -> Vec<String> {
    // Without this, a type such as `str | None` needs Python 3.10.
    let mut parts = vec!["from __future__ import annotations".to_owned()];
    let marks = &exercise.marks;
    if let MarkType::Enum(name) = &marks.kind {
        parts[0] += "\n\nfrom enum import Enum";
        let members = marks.names.iter().chain(&marks.empty);
        let members = members.map(|member| format!("\n    {member} = \"{member}\""));
        // Without this, a mark would be printed with the enum's name before it.
        let to_text = "    def __str__(self) -> str:\n        return self.name";
        parts.push(format!("class {name}(Enum):{}\n\n{to_text}", String::from_iter(members)));
    }
    let mut constructor = python_stub(exercise, Role::NewGame, lang);
    constructor[2] = "    pass".into();
    if exercise.has(Role::CellsField) {
        let (field, meaning) =
            (exercise.declaration(Role::CellsField), todo(exercise, Role::CellsField, lang));
        constructor[2] = format!("    {field} = \"\"  # TODO: {meaning}");
    }
    let methods = exercise.roles().filter(|&role| role.is_member() && role != Role::CellsField);
    let methods =
        [constructor].into_iter().chain(methods.map(|role| python_stub(exercise, role, lang)));
    let indented = methods.map(|lines| lines.map(|line| format!("    {line}")).join("\n"));
    parts.push(format!("class {}:\n{}", exercise.class, Vec::from_iter(indented).join("\n\n")));
    parts
}

/// Returns the lines of a method or a function: its head, what it has to do, and its body.
fn python_stub(exercise: &Exercise, role: Role, lang: Lang) -> [String; 3] {
    [
        format!("{}:", exercise.declaration(role)),
        format!("    # TODO: {}", todo(exercise, role, lang)),
        "    raise NotImplementedError".into(),
    ]
}

fn todo(exercise: &Exercise, role: Role, lang: Lang) -> String {
    description::meaning(exercise, role, lang).unwrap_or_default().replace('`', "")
}
