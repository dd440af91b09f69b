//! The view of the board and of each of its cells.

use noughts_app::annotations::{self, Annotations};
use noughts_app::modes::Status;
use noughts_app::text::{self, Formatter};
use noughts_app::view;
use noughts_game::coach::analysis::MoveEval;
use noughts_game::solver::Value;
use noughts_game::{Cell, Outcome, Player};
use noughts_i18n::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use crate::action::CellIndex;
use crate::ui::Ui;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    label: String,
    rows: Vec<Vec<CellView>>,
    /// The labels along the edges. They are empty for a board that is drawn without labels.
    row_labels: Vec<String>,
    column_labels: Vec<String>,
    /// The strokes through the lines that ended the game.
    strokes: Vec<Stroke>,
    /// The strokes through the lines that a player threatens to complete.
    threats: Vec<Stroke>,
    /// The mark that a tap would make, if it is a person's turn.
    mover: Option<Player>,
    aim: Option<CellIndex>,
    /// Whether a tap on a mark takes it away.
    erases: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    index: CellIndex,
    /// The row and the column, counted from 1, such as `2,3`.
    id: String,
    /// The description that a screen reader says.
    name: String,
    mark: Option<Player>,
    /// A faint mark, for a move that is only suggested, selected or not yet confirmed.
    ghost: Option<Player>,
    value: Option<ValueView>,
    /// The number of the move that made the mark.
    number: Option<usize>,
    role: Option<Role>,
    is_last: bool,
    is_winning: bool,
    is_vanishing: bool,
}

/// A line that is drawn through the marks from one cell to another.
#[derive(Serialize, Tsify)]
pub struct Stroke {
    mark: Player,
    from: CellIndex,
    to: CellIndex,
}

#[derive(Serialize, Tsify)]
pub struct ValueView {
    label: String,
    verdict: Verdict,
}

/// The proved result of a move for the player who makes it, or that none is proved.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Wins,
    Draws,
    Loses,
    Estimated,
}

/// The part that a move has in the message under the board.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Mistake,
    Better,
    Reply,
}

impl Role {
    pub fn new(role: annotations::Role) -> Self {
        match role {
            annotations::Role::Mistake => Self::Mistake,
            annotations::Role::Better => Self::Better,
            annotations::Role::Reply => Self::Reply,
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
    pub fn new(ui: &Ui, view: &view::View, annotations: &Annotations) -> Self {
        let (text, position) = (ui.text(), view.board.position());
        let (rules, fading) = (position.rules(), view.board.fading_cells());
        // Under another rule a line may not win: in renju, six in a row loses for Black.
        let winning = match view.unsupported_rule() {
            Some(_) => Vec::new(),
            None => position.winning_cells(),
        };
        let editor = if let Status::Editor(editor) = &view.status { Some(editor) } else { None };
        let is_study = matches!(view.status, Status::Study(_));
        let mover = editor.map_or(position.turn(), |editor| editor.next_mark);
        let cell = |cell: Cell| {
            let mark = view.board.mark(cell);
            let number = view.board.number(cell).filter(|_| is_study);
            let value = view.board.values.iter().find(|value| value.cell == cell);
            let drawn = annotations.moves.iter().find(|&&(drawn, ..)| drawn == cell);
            let role = drawn.map(|&(.., role)| Role::new(role));
            let aimed = (ui.aim == Some(cell)).then_some(mover);
            let (is_vanishing, is_winning) = (fading.contains(&cell), winning.contains(&cell));
            let is_last = view.board.last_cell() == Some(cell);
            let name = [
                Some(text.describe(cell, mark)),
                number.map(|number| say!(text, "is-move", number)),
                value.map(|value| text.eval(value, position.turn())),
                view.board
                    .unsent_move
                    .filter(|&(_, sent)| sent == cell)
                    .map(|_| say!(text, "is-unsent")),
                is_vanishing.then(|| say!(text, "is-vanishing")),
                is_last.then(|| say!(text, "is-last-move")),
                is_winning.then(|| say!(text, "is-in-the-line")),
                role.map(|role| role.name(text.lang).to_lowercase()),
            ];
            let unsent =
                view.board.unsent_move.filter(|&(_, sent)| sent == cell).map(|(player, _)| player);
            let ghost = aimed.or(unsent).or(drawn.map(|&(_, player, _)| player));
            CellView {
                index: cell.into(),
                id: cell.to_string(),
                name: name.into_iter().flatten().collect::<Vec<_>>().join(", "),
                mark,
                ghost: ghost.filter(|_| mark.is_none()),
                number,
                value: value
                    .filter(|_| ghost.is_none() || !is_study)
                    .map(|value| ValueView::new(value, position.turn())),
                role,
                is_last,
                is_winning,
                is_vanishing,
            }
        };
        let labels = |count, label: fn(Formatter, usize) -> String| {
            (0..count).filter(|_| text.is_labelled()).map(|index| label(text, index)).collect()
        };
        let maker = winning.first().and_then(|&cell| position.mark(cell));
        let stroke = |(player, [from, to]): (Player, [Cell; 2])| Stroke {
            mark: player,
            from: from.into(),
            to: to.into(),
        };
        let strokes = view.board.winning_strokes().into_iter();
        Self {
            label: text.board_name(),
            rows: rules.cell_rows().map(|row| row.map(cell).collect()).collect(),
            row_labels: labels(rules.rows(), Formatter::row),
            column_labels: labels(rules.columns(), Formatter::column),
            strokes: strokes.filter_map(|ends| Some(stroke((maker?, ends)))).collect(),
            threats: annotations.threats.iter().copied().map(stroke).collect(),
            mover: view.board.awaits_a_move.then_some(mover),
            erases: editor.is_some(),
            aim: ui.aim.map(CellIndex::from),
        }
    }
}

impl ValueView {
    pub fn new(eval: &MoveEval, mover: Player) -> Self {
        let verdict = match eval.value.map(Value::outcome) {
            Some(Outcome::Win(winner)) if winner == mover => Verdict::Wins,
            Some(Outcome::Win(_)) => Verdict::Loses,
            Some(Outcome::Draw) => Verdict::Draws,
            None => Verdict::Estimated,
        };
        Self { label: text::eval_label(eval, mover).replace('%', ""), verdict }
    }
}
