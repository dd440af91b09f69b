//! What students get: the task with its points and a sample game, a starter file, and ways to test.

use noughts_game::{Player, Rules};
use noughts_i18n::{Lang, say};

use super::description::{self, code_block};
use super::file::OutputFile;
use super::junit;
use super::starter::Starter;
use crate::class::expected;
use crate::error::CheckError;
use crate::exercise::{CodeLanguage, Exercise, Role, catalogue};
use crate::games::{self, script::Script};
use crate::grid::Grid;
use crate::harness::{self, Answer, Call};
use crate::report::calls;
use crate::{functions, messages};

pub const EXERCISE_FILE: &str = "exercise.toml";

/// The test has a folder of its own, so that `javac *.java` works without JUnit.
const TEST_FOLDER: &str = "test";

pub fn files(
    exercise: &Exercise,
    language: CodeLanguage,
    lang: Lang,
) -> Result<Vec<OutputFile>, CheckError> {
    let exercise = &match language {
        CodeLanguage::Java if exercise.has_functions() => return Err(CheckError::NoJavaStarter),
        CodeLanguage::Java => exercise.clone(),
        CodeLanguage::Python => exercise.in_python(),
    };
    let starter = Starter::new(exercise, lang);
    let scripts = games::scripts(exercise, false);
    let test_name = format!("{TEST_FOLDER}/{}Test.java", exercise.class);
    let test_name = (exercise.has_class() && language == CodeLanguage::Java).then_some(test_name);
    let sections = [
        format!("# {}", say!(lang, "set-title")),
        format!("## {}", say!(lang, "handout-task")),
        task(exercise, lang),
        say!(lang, "handout-start", file = starter.file_name),
        format!("## {}", say!(lang, "handout-sample-heading")),
        examples(exercise, &scripts[0], lang),
        format!("## {}", say!(lang, "points")),
        points_table(exercise, lang),
        format!("## {}", say!(lang, "handout-testing")),
        testing(exercise, &starter, test_name.as_deref(), lang),
    ];
    let mut files = vec![
        OutputFile::new("README.md", sections.join("\n\n") + "\n"),
        OutputFile::new(starter.file_name, starter.source),
        OutputFile::new(EXERCISE_FILE, exercise.source.clone()),
    ];
    if let Some(name) = test_name {
        files.push(OutputFile::new(name, junit::test_class(exercise, &scripts, lang)));
        files.extend(junit::enum_file(exercise));
    }
    Ok(files)
}

fn task(exercise: &Exercise, lang: Lang) -> String {
    if exercise.has(Role::NeverLoses) {
        say!(lang, "handout-against-computer")
    } else if exercise.is_any_game() {
        say!(lang, "handout-any-game")
    } else {
        description::task(exercise, lang)
    }
}

/// Returns an example of the calls and one of the console game, as far as the exercise has those.
fn examples(exercise: &Exercise, script: &Script, lang: Lang) -> String {
    let mut examples = vec![if exercise.has(Role::NeverLoses) {
        (say!(lang, "handout-sample-any-game"), against_computer(lang))
    } else if exercise.is_any_game() {
        (say!(lang, "handout-sample-any-game"), on_screen(&example_words(lang), script))
    } else if exercise.has_functions() {
        (say!(lang, "handout-sample-functions"), as_function_calls(exercise, lang))
    } else {
        (say!(lang, "handout-sample-calls"), as_calls(exercise, script, lang))
    }];
    if exercise.has_fixed_game() {
        let line = exercise.cells.written(script.moves()[0]);
        examples.push((say!(lang, "handout-sample-typed", line), on_screen(exercise, script)));
    }
    let shown = examples
        .iter()
        .map(|(introduction, code)| format!("{introduction}\n\n{}", code_block(code)));
    Vec::from_iter(shown).join("\n\n")
}

/// Returns an exercise with a board and words to show, where the choice of those is the student's.
fn example_words(lang: Lang) -> Exercise {
    let mut example = catalogue::dutch().as_ref().clone();
    example.texts.prompt = say!(lang, "handout-sample-prompt", player = "{player}");
    example.texts.win = say!(lang, "handout-sample-win", player = "{player}");
    example
}

/// Returns a game in which the computer, as O, blocks a line and then wins.
fn against_computer(lang: Lang) -> String {
    let cells =
        [0, 4, 1, 2, 3, 6].into_iter().filter_map(|index| Rules::CLASSIC.cells().nth(index));
    let (example, script) = (example_words(lang), Script::new(cells));
    let mut lines = Vec::new();
    for (position, &cell) in script.positions().iter().zip(script.moves()) {
        let cell = example.cells.written(cell);
        if position.turn() == Player::X {
            lines.extend([example.draw(Grid::of(position)), example.prompt(Player::X), cell]);
        } else {
            lines.push(say!(lang, "handout-sample-computer", cell));
        }
    }
    lines.push(example.draw(Grid::of(script.end())));
    lines.extend(script.outcome().map(|outcome| example.result(outcome)));
    lines.join("\n")
}

/// Returns a console game with the typed moves between what the program prints.
fn on_screen(exercise: &Exercise, script: &Script) -> String {
    let mut lines = Vec::new();
    for (step, position) in script.positions().iter().enumerate() {
        lines.push(exercise.draw(Grid::of(position)));
        let result = position.outcome().map(|outcome| exercise.result(outcome));
        lines.push(result.unwrap_or_else(|| exercise.prompt(position.turn())));
        lines.extend(script.moves().get(step).map(|&cell| exercise.cells.written(cell)));
    }
    lines.join("\n")
}

/// Returns a game as code: its moves, and then what the class says about the end.
fn as_calls(exercise: &Exercise, script: &Script, lang: Lang) -> String {
    let mover = exercise.mover();
    let steps =
        expected::steps(exercise, mover, script.moves(), &expected::observers(exercise, mover));
    let is_move = |call: &Call| call.role() == Some(mover);
    let last_move = steps.iter().rposition(|(call, _)| is_move(call)).unwrap_or(0);
    let mut lines = harness::statements(&[Call::New(0)], &exercise.class, exercise);
    for (index, (call, answer)) in steps.iter().enumerate() {
        let is_about_end = call.role().is_some_and(|role| Role::OF_THE_END.contains(&role));
        let is_shown = is_move(call) || is_about_end && index > last_move;
        if !is_shown {
            continue;
        }
        lines.push(with_answer(call.on("game", exercise), answer, exercise, lang));
    }
    lines.join("\n")
}

/// Returns a call of each function, with the board that it gets.
fn as_function_calls(exercise: &Exercise, lang: Lang) -> String {
    let (mut lines, mut last_board) = (Vec::new(), None);
    for (call, answer) in functions::examples(exercise) {
        if let Call::Function { role, board, .. } = call
            && role.takes_a_board()
            && last_board != Some(board)
        {
            lines.push(format!("board = {}", exercise.board_literal(board)));
            last_board = Some(board);
        }
        lines.push(with_answer(call.on_board(exercise), &answer, exercise, lang));
    }
    lines.join("\n")
}

/// Returns the `code` as a statement, with its answer in a comment.
fn with_answer(code: String, answer: &Answer, exercise: &Exercise, lang: Lang) -> String {
    let (end, comment) = match exercise.language {
        CodeLanguage::Java => (";", " //"),
        CodeLanguage::Python => ("", "  #"),
    };
    if *answer == Answer::value("void") {
        return code + end;
    }
    format!("{code}{end}{comment} {}", calls::show(answer, exercise, lang).concat())
}

fn points_table(exercise: &Exercise, lang: Lang) -> String {
    let headings = [say!(lang, "criterion"), say!(lang, "handout-asked"), say!(lang, "points")];
    let mut lines = vec![format!("| {} |", headings.join(" | ")), "|---|---|--:|".into()];
    for criterion in &exercise.criteria {
        let label = messages::label(exercise, criterion.role, lang);
        let asked = what_counts(exercise, criterion.role, lang);
        lines.push(format!("| `{}` | {asked} | {} |", label, criterion.weight));
    }
    for criterion in &exercise.by_hand {
        let asked = match &criterion.description {
            // A bar would end the cell of the table.
            Some(text) => say!(lang, "handout-by-hand-described", text = text.replace('|', "\\|")),
            None => say!(lang, "handout-by-hand"),
        };
        lines.push(format!("| `{}` | {asked} | {} |", criterion.name, criterion.weight));
    }
    lines.push(format!(
        "| **{}** | | **{}** |",
        say!(lang, "handout-total"),
        exercise.total_points()
    ));
    lines.join("\n")
}

fn what_counts(exercise: &Exercise, role: Role, lang: Lang) -> String {
    match role {
        Role::GameRules => say!(lang, "handout-game-rules"),
        Role::GameText => say!(lang, "handout-game-text"),
        Role::ConsoleMoves => say!(lang, "handout-console-moves"),
        Role::ConsoleTaken => say!(lang, "handout-console-taken"),
        Role::ConsoleWins => say!(lang, "handout-console-wins"),
        Role::ConsoleResult => say!(lang, "handout-console-result"),
        Role::ConsoleDraw => say!(lang, "handout-console-draw"),
        Role::NeverLoses => say!(lang, "handout-never-loses"),
        member => description::meaning(exercise, member, lang).unwrap_or_default(),
    }
}

fn testing(exercise: &Exercise, starter: &Starter, test: Option<&str>, lang: Lang) -> String {
    let has_game = exercise.has_fixed_game() || exercise.is_any_game();
    let check = format!(
        "tictactoe check {} --exercise {EXERCISE_FILE} --lang {}",
        starter.file_name,
        lang.code()
    );
    let mut paragraphs = vec![
        match exercise.language {
            _ if has_game => say!(lang, "handout-run"),
            CodeLanguage::Java => say!(lang, "handout-compile"),
            CodeLanguage::Python => say!(lang, "handout-load"),
        },
        code_block(&starter.commands),
        say!(lang, "handout-check"),
        code_block(&check),
    ];
    paragraphs.extend(test.map(|file| say!(lang, "handout-junit", file)));
    paragraphs.join("\n\n")
}
