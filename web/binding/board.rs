//! The board, cell by cell.

use noughts_app::remark::Remark;
use noughts_app::text::{self, Text};
use noughts_app::view;
use noughts_game::coach::analysis::Prospect;
use noughts_game::solver::Value;
use noughts_game::{Cell, Outcome, Player};
use noughts_words::say;
use serde::Serialize;
use tsify::Tsify;

use crate::action::Place;
use crate::app::App;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    label: String,
    rows: Vec<Vec<CellView>>,
    /// For the edges. There are none where the board needs none.
    row_labels: Vec<String>,
    column_labels: Vec<String>,
    /// From one end of a winning line to the other.
    strokes: Vec<(Place, Place)>,
    /// Whose line that is.
    maker: Option<Mark>,
    /// The mark that a tap would make, if it is a person's turn.
    mover: Option<Mark>,
    aim: Option<Place>,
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
    /// A move that is advised or aimed at, and not made.
    ghost: Option<Mark>,
    value: Option<ValueView>,
    /// How the message names this cell, if it does.
    tag: Option<String>,
    is_last: bool,
    is_winning: bool,
    is_vanishing: bool,
}

#[derive(Clone, Copy, Serialize, Tsify)]
pub enum Mark {
    X,
    O,
}

impl From<Player> for Mark {
    fn from(player: Player) -> Self {
        match player {
            Player::X => Self::X,
            Player::O => Self::O,
        }
    }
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

impl BoardView {
    /// `named` are the cells that the message speaks of.
    pub fn of(app: &App, view: &view::View, named: &[Cell]) -> Self {
        let text = app.text();
        let position = view.board.position();
        let (rules, winning) = (position.rules(), position.winning_cells());
        let cell =
            |cell| CellView::of(cell, app, view, named.contains(&cell), winning.contains(&cell));
        let labels = |count, label: fn(Text, usize) -> String| {
            (0..count).filter(|_| text.is_labelled()).map(|place| label(text, place)).collect()
        };
        Self {
            label: text.board_name(),
            rows: rules.cell_rows().map(|row| row.map(cell).collect()).collect(),
            row_labels: labels(rules.rows(), Text::row),
            column_labels: labels(rules.columns(), Text::column),
            strokes: view
                .board
                .winning_strokes()
                .into_iter()
                .map(|[a, b]| (a.into(), b.into()))
                .collect(),
            maker: winning.first().and_then(|&cell| position.mark(cell)).map(Mark::from),
            mover: view.board.awaits_a_move.then(|| position.turn().into()),
            aim: app.aim.map(Place::from),
        }
    }
}

impl CellView {
    fn of(cell: Cell, app: &App, view: &view::View, is_named: bool, is_winning: bool) -> Self {
        let text = app.text();
        let (position, lang) = (view.board.position(), text.lang);
        let value = view.board.values.iter().find(|value| value.cell == cell);
        let is_vanishing = position.next_to_vanish() == Some(cell);
        let is_last = view.board.last_cell() == Some(cell);
        let is_better = view.board.better_moves.contains(&cell);
        let is_hinted = matches!(view.remark, Some(Remark::Hint(_, hint)) if hint.cell == cell);
        let is_intended = app.aim.map_or(is_hinted, |aim| aim == cell);
        let ghost = if is_better {
            Some(position.turn().other())
        } else {
            is_intended.then(|| position.turn())
        };
        let name = [
            Some(text.describe(cell, position)),
            value.map(|value| text.prospect(value, position.turn())),
            is_vanishing.then(|| say!(lang, "is-vanishing")),
            is_last.then(|| say!(lang, "is-last-move")),
            is_winning.then(|| say!(lang, "is-in-the-line")),
            is_better.then(|| say!(lang, "is-better-move")),
        ];
        Self {
            place: cell.into(),
            id: cell.to_string(),
            name: name.into_iter().flatten().collect::<Vec<_>>().join(", "),
            mark: position.mark(cell).map(Mark::from),
            ghost: ghost.filter(|_| position.mark(cell).is_none()).map(Mark::from),
            value: value.map(|value| ValueView::of(value, position.turn())),
            tag: is_named.then(|| text.cell(cell)),
            is_last,
            is_winning,
            is_vanishing,
        }
    }
}

impl ValueView {
    fn of(prospect: &Prospect, mover: Player) -> Self {
        let verdict = match prospect.value.map(Value::outcome) {
            Some(Outcome::Win(winner)) if winner == mover => Verdict::Wins,
            Some(Outcome::Win(_)) => Verdict::Loses,
            Some(Outcome::Draw) => Verdict::Draws,
            None => Verdict::Estimated,
        };
        Self { label: text::label_of(prospect, mover).replace('%', ""), verdict }
    }
}
