//! The board, cell by cell.

use noughts_app::modes::Status;
use noughts_app::sketch::{self, Sketch};
use noughts_app::text::{self, Text};
use noughts_app::view;
use noughts_game::coach::analysis::MoveEval;
use noughts_game::solver::Value;
use noughts_game::{Cell, Outcome, Player};
use noughts_words::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use crate::action::{Mark, Place};
use crate::app::App;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    label: String,
    rows: Vec<Vec<CellView>>,
    /// For the edges. There are none where the board needs none.
    row_labels: Vec<String>,
    column_labels: Vec<String>,
    /// Through the lines that ended the game, and through those that are threatened.
    strokes: Vec<Stroke>,
    threats: Vec<Stroke>,
    /// The mark that a tap would make, if it is a person's turn.
    mover: Option<Mark>,
    aim: Option<Place>,
    /// Whether a tap on a mark takes it away.
    erases: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    place: Place,
    /// Row and column from 1.
    id: String,
    /// For a screen reader.
    name: String,
    mark: Option<Mark>,
    /// A move that is spoken of or aimed at, and not made.
    ghost: Option<Mark>,
    value: Option<ValueView>,
    /// Of the move that made the mark.
    number: Option<usize>,
    role: Option<Role>,
    is_last: bool,
    is_winning: bool,
    is_vanishing: bool,
}

#[derive(Serialize, Tsify)]
pub struct Stroke {
    mark: Mark,
    from: Place,
    to: Place,
}

#[derive(Serialize, Tsify)]
pub struct ValueView {
    label: String,
    verdict: Verdict,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Wins,
    Draws,
    Loses,
    Estimated,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Mistake,
    Better,
    Reply,
}

impl Role {
    pub fn of(role: sketch::Role) -> Self {
        match role {
            sketch::Role::Mistake => Self::Mistake,
            sketch::Role::Better => Self::Better,
            sketch::Role::Reply => Self::Reply,
        }
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Mistake => say!(lang, "role-mistake"),
            Self::Better => say!(lang, "role-better"),
            Self::Reply => say!(lang, "role-reply"),
        }
    }
}

impl BoardView {
    pub fn of(app: &App, view: &view::View, sketch: &Sketch) -> Self {
        let (text, position) = (app.text(), view.board.position());
        let (rules, fading) = (position.rules(), view.board.fading_cells());
        // Under another rule a line may not win: in renju, six in a row loses for Black.
        let winning = match view.unsupported_rule() {
            Some(_) => Vec::new(),
            None => position.winning_cells(),
        };
        let editor = if let Status::Editor(editor) = &view.status { Some(editor) } else { None };
        let is_study = matches!(view.status, Status::Study(_));
        let mover = editor.map_or(position.turn(), |editor| editor.next);
        let cell = |cell: Cell| {
            let mark = view.board.mark(cell);
            let number = view.board.number(cell).filter(|_| is_study);
            let value = view.board.values.iter().find(|value| value.cell == cell);
            let drawn = sketch.moves.iter().find(|&&(drawn, ..)| drawn == cell);
            let role = drawn.map(|&(.., role)| Role::of(role));
            let aimed = (app.aim == Some(cell)).then_some(mover);
            let (is_vanishing, is_winning) = (fading.contains(&cell), winning.contains(&cell));
            let is_last = view.board.last_cell() == Some(cell);
            let name = [
                Some(text.describe(cell, mark)),
                number.map(|number| say!(text, "is-move", number)),
                value.map(|value| text.prospect(value, position.turn())),
                is_vanishing.then(|| say!(text, "is-vanishing")),
                is_last.then(|| say!(text, "is-last-move")),
                is_winning.then(|| say!(text, "is-in-the-line")),
                role.map(|role| role.name(text.lang).to_lowercase()),
            ];
            let ghost = aimed.or(drawn.map(|&(_, player, _)| player));
            CellView {
                place: cell.into(),
                id: cell.to_string(),
                name: name.into_iter().flatten().collect::<Vec<_>>().join(", "),
                mark: mark.map(Mark::from),
                ghost: ghost.filter(|_| mark.is_none()).map(Mark::from),
                number,
                value: value
                    .filter(|_| ghost.is_none() || !is_study)
                    .map(|value| ValueView::of(value, position.turn())),
                role,
                is_last,
                is_winning,
                is_vanishing,
            }
        };
        let labels = |count, label: fn(Text, usize) -> String| {
            (0..count).filter(|_| text.is_labelled()).map(|place| label(text, place)).collect()
        };
        let maker = winning.first().and_then(|&cell| position.mark(cell));
        let stroke = |(player, [from, to]): (Player, [Cell; 2])| Stroke {
            mark: player.into(),
            from: from.into(),
            to: to.into(),
        };
        let strokes = view.board.winning_strokes().into_iter();
        Self {
            label: text.board_name(),
            rows: rules.cell_rows().map(|row| row.map(cell).collect()).collect(),
            row_labels: labels(rules.rows(), Text::row),
            column_labels: labels(rules.columns(), Text::column),
            strokes: strokes.filter_map(|ends| Some(stroke((maker?, ends)))).collect(),
            threats: sketch.threats.iter().copied().map(stroke).collect(),
            mover: app.awaits_a_move().then(|| mover.into()),
            erases: editor.is_some(),
            aim: app.aim.map(Place::from),
        }
    }
}

impl ValueView {
    pub fn of(prospect: &MoveEval, mover: Player) -> Self {
        let verdict = match prospect.value.map(Value::outcome) {
            Some(Outcome::Win(winner)) if winner == mover => Verdict::Wins,
            Some(Outcome::Win(_)) => Verdict::Loses,
            Some(Outcome::Draw) => Verdict::Draws,
            None => Verdict::Estimated,
        };
        Self { label: text::label_of(prospect, mover).replace('%', ""), verdict }
    }
}
