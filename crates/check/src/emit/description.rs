//! An exercise as it is set to students, in Markdown.

use noughts_game::{Outcome, Player, Rules};
use noughts_i18n::{Lang, say};

use crate::exercise::Role::{self, *};
use crate::exercise::{Aspect, CodeLanguage, Exercise, MarkType, Order};
use crate::games::script::Script;
use crate::grid::Grid;

/// Returns the task, with all that its console game prints for the `example`.
pub fn markdown(exercise: &Exercise, example: &Script, lang: Lang) -> String {
    let mut paragraphs = vec![task(exercise, lang)];
    if exercise.has_fixed_game() {
        paragraphs.push(say!(lang, "set-example", moves = example.name(exercise)));
        paragraphs.push(code_block(&example.transcript(exercise)));
    }
    paragraphs.join("\n\n") + "\n"
}

pub fn code_block(text: &str) -> String {
    format!("```\n{}\n```", text.trim_end_matches('\n'))
}

/// Returns the task without an example of its console game.
pub fn task(exercise: &Exercise, lang: Lang) -> String {
    let Exercise { class, marks, cells, .. } = exercise;
    let [first, second] = &marks.names;
    let order = match cells.order {
        Order::RowFirst => say!(lang, "set-row-first"),
        Order::ColumnFirst => say!(lang, "set-column-first"),
    };
    let (from, is_python) = (cells.from, exercise.language == CodeLanguage::Python);
    let mut paragraphs = vec![if exercise.has_functions() {
        let [first, second, empty] =
            [Some(Player::X), Some(Player::O), None].map(|mark| exercise.mark_literal(mark));
        say!(lang, "set-functions", first, second, empty, order, from)
    } else {
        say!(lang, "set-class", class, first, second, order, from)
    }];
    match &marks.kind {
        MarkType::Enum(name) if is_python => {
            paragraphs.push(say!(lang, "set-enum-in-starter", name))
        }
        MarkType::Enum(name) => paragraphs.push(say!(lang, "set-enum", name)),
        _ => {}
    }
    let row = |role| {
        // A bar would end the cell of the table.
        let declaration = exercise.declaration(role).replace('|', "\\|");
        Some(format!("\n| `{declaration}` | {} |", meaning(exercise, role, lang)?))
    };
    let rows: String = exercise.roles().filter_map(row).collect();
    paragraphs.push(format!(
        "| {} | {} |\n|---|---|{rows}",
        if exercise.has_functions() {
            say!(lang, "set-function")
        } else if exercise.has(CellsField) {
            say!(lang, "set-member")
        } else {
            say!(lang, "set-method")
        },
        say!(lang, "result")
    ));
    if exercise.has_functions() {
        paragraphs.extend(exceptions(exercise, lang));
        return paragraphs.join("\n\n");
    }
    let refused = [
        (Aspect::TakenCells, say!(lang, "set-refuse-taken")),
        (Aspect::CellsOffTheBoard, say!(lang, "set-refuse-off-board")),
        (Aspect::MovesAfterTheEnd, say!(lang, "set-refuse-after-end")),
    ];
    paragraphs.extend(refused.into_iter().filter(|it| exercise.judges(it.0)).map(|it| it.1));
    if exercise.has(PutMark) && exercise.judges(Aspect::StrangeMarks) {
        paragraphs.push(say!(lang, "set-refuse-strange"));
    }
    if exercise.has_fixed_game() {
        let draw = exercise.result(Outcome::Draw);
        let line = exercise.cells.written(Rules::CLASSIC.centre());
        paragraphs.push(say!(lang, "set-game", line, draw));
        paragraphs.push(if is_python {
            say!(lang, "set-prompt-in-python")
        } else {
            say!(lang, "set-prompt-in-java")
        });
        paragraphs.push(say!(lang, "set-only-valid-input"));
    } else if exercise.has(Drawing) {
        let board = Grid::default().with(Rules::CLASSIC.centre(), Some(Player::X));
        paragraphs.push(code_block(&exercise.draw(board)));
    }
    paragraphs.join("\n\n")
}

/// Says for which moves a function has to raise an exception.
fn exceptions(exercise: &Exercise, lang: Lang) -> impl Iterator<Item = String> {
    let function = exercise.name_of(NextBoard);
    let sentences = [
        (Aspect::TakenCells, say!(lang, "set-raise-taken", function)),
        (Aspect::CellsOffTheBoard, say!(lang, "set-raise-off-board", function)),
    ];
    sentences
        .into_iter()
        .filter(|it| exercise.has(NextBoard) && exercise.judges(it.0))
        .map(|it| it.1)
}

/// Says what a member has to do. Returns `None` for a role that is about the console game.
pub fn meaning(exercise: &Exercise, role: Role, lang: Lang) -> Option<String> {
    let marks = &exercise.marks;
    let empty = exercise.mark_literal(None);
    let nobody = if marks.kind == MarkType::Char { &empty } else { exercise.null() };
    let [first, second] = &marks.names;
    let with_result = |action: String| match exercise.language {
        _ if exercise.is_void(role) => action,
        CodeLanguage::Java => say!(lang, "set-returns-success", action, yes = "true", no = "false"),
        CodeLanguage::Python => {
            say!(lang, "set-returns-success", action, yes = "True", no = "False")
        }
    };
    Some(match role {
        NewGame => say!(lang, "set-own-board"),
        CellsField => match marks.drawn(None) {
            " " => say!(lang, "set-cells-field-with-spaces"),
            empty => say!(lang, "set-cells-field", empty),
        },
        Drawing => say!(lang, "set-drawing"),
        MarkAt => say!(lang, "set-mark-at", empty),
        CellIsFree => say!(lang, "set-cell-is-free"),
        CellIsTaken => say!(lang, "set-cell-is-taken"),
        Turn => say!(lang, "set-turn"),
        Winner => say!(lang, "set-winner", nobody),
        MarkHasLine => say!(lang, "set-mark-has-line"),
        AnyLine => say!(lang, "set-any-line"),
        GameOver => say!(lang, "set-game-over"),
        PutMark => with_result(say!(lang, "set-put-mark")),
        Move => with_result(say!(lang, "set-move")),
        CellIndex => say!(lang, "set-cell-index"),
        OtherMark => say!(lang, "set-other-mark"),
        EmptyBoard => say!(lang, "set-new-game"),
        PlayerToMove => say!(lang, "set-turn"),
        LegalMoves => say!(lang, "set-legal-moves"),
        NextBoard => say!(lang, "set-next-board"),
        WinnerOfBoard => say!(lang, "set-winner", nobody = exercise.null()),
        BoardIsOver => say!(lang, "set-game-over"),
        ValueOfBoard => say!(lang, "set-value-of-board", first, second),
        BestMove => say!(lang, "set-best-move"),
        _ => return None,
    })
}
