//! An exercise as it is set to students, in Markdown.

use noughts_game::{Outcome, Player, Rules};
use noughts_i18n::{Lang, say};

use crate::exercise::Role::{self, *};
use crate::exercise::{Aspect, Exercise, MarkType, Order};
use crate::games::script::Script;
use crate::grid::Grid;

pub fn markdown(exercise: &Exercise, example: &Script, lang: Lang) -> String {
    let (Exercise { class, marks, cells, .. }, block) =
        (exercise, |text: &str| format!("```\n{text}\n```"));
    let [first, second] = &marks.names;
    let order = match cells.order {
        Order::RowFirst => say!(lang, "set-row-first"),
        Order::ColumnFirst => say!(lang, "set-column-first"),
    };
    let mut paragraphs =
        vec![say!(lang, "set-class", class, first, second, order, from = cells.from)];
    if let MarkType::Enum(name) = &marks.kind {
        paragraphs.push(say!(lang, "set-enum", name));
    }
    let row = |role| {
        Some(format!("\n| `{}` | {} |", exercise.declaration(role), meaning(exercise, role, lang)?))
    };
    let rows: String = exercise.roles().filter_map(row).collect();
    paragraphs.push(format!(
        "| {} | {} |\n|---|---|{rows}",
        say!(lang, "set-member"),
        say!(lang, "result")
    ));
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
        let (draw, moves) = (exercise.result(Outcome::Draw), example.name(exercise));
        paragraphs.extend([
            say!(lang, "set-game", draw, moves),
            block(example.transcript(exercise).trim_end()),
        ]);
    } else if exercise.has(Drawing) {
        paragraphs.push(block(
            &exercise.draw(Grid::default().with(Rules::CLASSIC.centre(), Some(Player::X))),
        ));
    }
    paragraphs.join("\n\n") + "\n"
}

/// Says what a member has to do. Returns `None` for a role that is about the console game.
pub fn meaning(exercise: &Exercise, role: Role, lang: Lang) -> Option<String> {
    let marks = &exercise.marks;
    let empty = marks.empty.as_ref().map_or("null".into(), |empty| marks.literal(empty));
    let nobody = if marks.kind == MarkType::Char { &empty } else { "null" };
    Some(match role {
        NewGame => say!(lang, "set-new-game"),
        CellsField => say!(lang, "set-cells-field"),
        Drawing => say!(lang, "set-drawing"),
        MarkAt => say!(lang, "set-mark-at", empty),
        CellIsFree => say!(lang, "set-cell-is-free"),
        CellIsTaken => say!(lang, "set-cell-is-taken"),
        Turn => say!(lang, "set-turn"),
        Winner => say!(lang, "set-winner", nobody),
        MarkHasLine => say!(lang, "set-mark-has-line"),
        AnyLine => say!(lang, "set-any-line"),
        GameOver => say!(lang, "set-game-over"),
        PutMark => say!(lang, "set-put-mark"),
        Move => say!(lang, "set-move"),
        CellIndex => say!(lang, "set-cell-index"),
        OtherMark => say!(lang, "set-other-mark"),
        _ => return None,
    })
}
