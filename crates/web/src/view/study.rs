//! The graph, the list of moves and the candidates under the board of Study.

use noughts_app::modes::study::{ListedMove, Status};
use noughts_app::text::{Formatter, sentences};
use noughts_app::view::View;
use noughts_game::Player;
use noughts_game::coach::GameReview;
use noughts_game::coach::analysis::MoveEval;
use noughts_i18n::say;
use serde::Serialize;
use tsify::Tsify;

use super::board::ValueView;
use crate::action::{Action, BoardAction};

/// This many moves fit on a candidate's button on a small phone. A tap shows the whole line.
const MAX_LINE_MOVES: usize = 3;

/// This many letters of a comment fit under the board. *More* has the whole comment.
const MAX_COMMENT_LETTERS: usize = 70;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    /// This is `None` for a record under a rule that we do not play.
    graph: Option<Graph>,
    moves_label: String,
    moves: Vec<MoveView>,
    candidates_label: String,
    candidates: Vec<CandidateView>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Graph {
    /// How many moves of the game are on the board.
    shown: usize,
    /// X's chance in per cent, at the start and after each move, where that has been searched.
    chances: Vec<Option<u8>>,
    /// The number of the move that lost the game.
    decisive: Option<usize>,
    label: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveView {
    number: usize,
    mark: Player,
    cell: String,
    /// The description that a screen reader says.
    name: String,
    is_current: bool,
    is_variation: bool,
    is_branch: bool,
    has_comment: bool,
    action: Action,
}

#[derive(Serialize, Tsify)]
pub struct CandidateView {
    mark: Player,
    cell: String,
    value: ValueView,
    verdict: String,
    line: String,
    /// The description that a screen reader says.
    name: String,
    action: Action,
}

impl StudyView {
    pub fn new(status: &Status, view: &View, text: Formatter) -> Self {
        let listed =
            |ListedMove { node, number, made: (player, cell), is_in_the_game, is_branch }| {
                MoveView {
                    number,
                    mark: player,
                    cell: text.cell(cell),
                    name: sentences([
                        Some(format!("{number}. {}", text.moves_made(&[(player, cell)]))),
                        (!is_in_the_game).then(|| say!(text, "is-variation")),
                    ]),
                    is_current: node == status.node,
                    is_variation: !is_in_the_game,
                    is_branch,
                    has_comment: !status.variations.comment(node).is_empty(),
                    action: Action::Board(BoardAction::ShowNode(node)),
                }
            };
        let mover = view.game.position().turn();
        let candidate = |(index, eval): (usize, &MoveEval)| {
            let rest = eval.line.iter().skip(1).take(MAX_LINE_MOVES);
            let line = say!(text, "expected-line", moves = text.line_of_play(mover, &eval.line));
            CandidateView {
                mark: mover,
                cell: text.cell(eval.cell),
                value: ValueView::new(eval, mover),
                verdict: text.short_eval(eval, mover),
                line: Vec::from_iter(rest.map(|&cell| text.cell(cell))).join(" "),
                name: sentences([
                    Some(text.move_and_eval(eval, mover)),
                    (eval.line.len() > 1).then_some(line),
                ]),
                action: Action::Board(BoardAction::Candidate(index)),
            }
        };
        let graph = |review: &GameReview| Graph {
            shown: status.shared,
            chances: review.chances().into_iter().map(|it| Some(it?.percent(Player::X))).collect(),
            decisive: status.decisive().map(|index| index + 1),
            label: say!(text, "graph-of-chances"),
        };
        Self {
            graph: status.review.map(graph),
            moves_label: say!(text, "list-of-moves"),
            moves: status.moves().into_iter().map(listed).collect(),
            candidates_label: say!(text, "best-moves", player = mover),
            candidates: status.candidates.iter().enumerate().map(candidate).collect(),
        }
    }
}

/// The start of the comment on the move that is shown.
pub fn short_comment(status: &Status) -> Option<String> {
    let comment = status.variations.comment(status.node);
    let start: String = comment.chars().take(MAX_COMMENT_LETTERS).collect();
    let rest = if start.len() < comment.len() { "…" } else { "" };
    (!start.is_empty()).then(|| format!("“{start}{rest}”"))
}
