//! The view of the board and of each of its cells.

use std::ops::Range;

use noughts_app::annotations::{self, Annotations};
use noughts_app::modes::Status;
use noughts_app::text::{self, Formatter};
use noughts_app::view::{self, LineStatus};
use noughts_game::coach::analysis::MoveEval;
use noughts_game::solver::Value;
use noughts_game::{Cell, Outcome, Player, Rules};
use noughts_i18n::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

use super::crop::Crop;
use super::small_boards::{SmallBoardView, boards_for_reply, small_boards};
use crate::action::CellIndex;
use crate::ui::Ui;

/// A threat is never made further than this from a stone.
const PUZZLE_MARGIN: usize = 2;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    label: String,
    /// The cells that are shown, which for a puzzle may be only a part of the board.
    rows: Vec<Vec<CellView>>,
    row_count: usize,
    column_count: usize,
    has_stones: bool,
    /// The dots that a board with stones has, to help the eye.
    star_points: Vec<CellIndex>,
    small_boards: Vec<SmallBoardView>,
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
    /// Whether the arrow keys, Home and End step through moves.
    has_steps: bool,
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
    /// The mark that the last move has removed from this cell.
    vanished: Option<Player>,
    /// Whether a move may be made here.
    is_free: bool,
    /// Whether the cell is in a small board that is won.
    is_covered: bool,
    /// The indices of the small boards that a move here would send the other player to.
    sends_to: Vec<usize>,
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
        let vanished = view.board.vanished();
        let crop = crop(view, annotations);
        let cell = |cell: Cell| {
            let assumed = annotations.assumed_move.filter(|&(_, assumed)| assumed == cell);
            let mark = view.board.mark(cell).or(assumed.map(|(player, _)| player));
            let number = view.board.number(cell).filter(|_| is_study);
            let value = view.board.values.iter().find(|value| value.cell == cell);
            let drawn = annotations.moves.iter().find(|&&(drawn, ..)| drawn == cell);
            let role = drawn.map(|&(.., role)| Role::new(role));
            let aimed = (ui.aim == Some(cell)).then_some(mover);
            let (is_vanishing, is_winning) = (fading.contains(&cell), winning.contains(&cell));
            let is_last = view.board.last_cell() == Some(cell);
            let name = [
                Some(text.describe(cell, mark)),
                text.state_of_cell(position, cell),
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
            // A better move is there to be tapped, so its cell has to look empty.
            let spoken_of = drawn.filter(|(.., role)| *role != annotations::Role::Better);
            let ghost = aimed.or(unsent).or(spoken_of.map(|&(_, player, _)| player));
            CellView {
                index: cell.into(),
                id: cell.to_string(),
                name: name.into_iter().flatten().collect::<Vec<_>>().join(", "),
                mark,
                ghost: ghost.filter(|_| mark.is_none()),
                number,
                value: value
                    .filter(|_| ghost.is_none() && role.is_none() || !is_study)
                    .map(|value| ValueView::new(value, position.turn())),
                role,
                is_last,
                is_winning,
                is_vanishing,
                vanished: vanished.filter(|&(_, gone)| gone == cell).map(|(player, _)| player),
                is_free: mark.is_none() && position.is_legal(cell),
                is_covered: position.is_in_a_won_board(cell),
                sends_to: boards_for_reply(position, cell),
            }
        };
        let labels = |range: &Range<usize>, label: fn(Formatter, usize) -> String| {
            range.clone().filter(|_| text.is_labelled()).map(|index| label(text, index)).collect()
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
            rows: (rules.cell_rows().skip(crop.rows.start).take(crop.rows.len()))
                .map(|row| row.filter(|&it| crop.contains(it)).map(cell).collect())
                .collect(),
            row_count: rules.rows(),
            column_count: rules.columns(),
            has_stones: text.has_stones,
            star_points: rules
                .cells()
                .filter(|&it| text.has_stones && crop.contains(it) && is_star_point(it, rules))
                .map(CellIndex::from)
                .collect(),
            small_boards: small_boards(position),
            has_steps: is_study || matches!(view.line, LineStatus::Shown { .. }),
            row_labels: labels(&crop.rows, Formatter::row),
            column_labels: labels(&crop.columns, Formatter::column),
            strokes: strokes.filter_map(|ends| Some(stroke((maker?, ends)))).collect(),
            threats: annotations.threats.iter().copied().map(stroke).collect(),
            mover: view.board.awaits_a_move.then_some(mover),
            erases: editor.is_some(),
            aim: ui.aim.map(CellIndex::from),
        }
    }
}

/// A puzzle is cropped to its stones. Its solution, and all that has been drawn since, stay inside.
fn crop(view: &view::View, annotations: &Annotations) -> Crop {
    let rules = view.board.rules();
    let Some(puzzle) = view.puzzle() else { return Crop::whole(rules) };
    let mut cells = puzzle.game.moves().to_vec();
    let crop = Crop::around(&cells, PUZZLE_MARGIN, rules);
    let needed = (rules.cells().filter(|&cell| view.board.mark(cell).is_some()))
        .chain(puzzle.solution.iter().copied())
        .chain(annotations.moves.iter().map(|&(cell, ..)| cell));
    cells.extend(needed.filter(|&cell| !crop.contains(cell)));
    Crop::around(&cells, PUZZLE_MARGIN, rules)
}

/// A large board has one on the fourth line from each edge and in the middle, as a Go board does.
/// Below 19×19, the middles of the sides have none.
fn is_star_point(cell: Cell, rules: Rules) -> bool {
    let (rows, columns) = (rules.rows(), rules.columns());
    let is_fourth = |index, count: usize| count >= 13 && (index == 3 || index == count - 4);
    let is_middle = |index, count: usize| count % 2 == 1 && index == count / 2;
    let row = (is_fourth(cell.row(), rows), is_middle(cell.row(), rows));
    let column = (is_fourth(cell.column(), columns), is_middle(cell.column(), columns));
    match (row, column) {
        ((false, false), _) | (_, (false, false)) => false,
        _ => row == column || rows.min(columns) >= 19,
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
        Self { label: text::eval_label(eval, mover), verdict }
    }
}
