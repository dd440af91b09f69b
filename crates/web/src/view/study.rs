//! The graph, the list of moves and the candidates under the board of Study.

use noughts_app::modes::study::{ListedMove, Status};
use noughts_app::text::{Formatter, sentences};
use noughts_app::view::View;
use noughts_formats::notation::is_three_by_three;
use noughts_game::Player;
use noughts_game::coach::GameReview;
use noughts_game::coach::analysis::MoveEval;
use noughts_i18n::say;
use serde::Serialize;
use tsify::Tsify;

use super::board::ValueView;
use crate::action::{Action, BoardAction};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    /// There is none on 3×3, nor for a record under a rule that we do not play.
    graph: Option<Graph>,
    /// How far the review has got, as long as it is still searching.
    progress: Option<ReviewProgress>,
    moves_label: String,
    moves: Vec<MoveView>,
    candidates_label: String,
    candidates: Vec<CandidateView>,
}

#[derive(Serialize, Tsify)]
pub struct ReviewProgress {
    done: usize,
    total: usize,
    label: String,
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
    /// The names of the cells that are expected to follow.
    line: Vec<String>,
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
            let rest = eval.line.iter().skip(1);
            let line = say!(text, "expected-line", moves = text.line_of_play(mover, &eval.line));
            CandidateView {
                mark: mover,
                cell: text.cell(eval.cell),
                value: ValueView::new(eval, mover),
                verdict: text.short_eval(eval, mover),
                line: rest.map(|&cell| text.cell(cell)).collect(),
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
            label: say!(text, "graph-of-chances", x = Player::X, o = Player::O),
        };
        Self {
            graph: status.review.filter(|_| !is_three_by_three(view.board.rules())).map(graph),
            progress: status.review.and_then(|review| {
                let [done, total] = review.progress();
                Some(ReviewProgress { done, total, label: text.review_progress(review)? })
            }),
            moves_label: say!(text, "list-of-moves"),
            moves: status.moves().into_iter().map(listed).collect(),
            candidates_label: say!(text, "best-moves", player = mover),
            candidates: status.candidates.iter().enumerate().map(candidate).collect(),
        }
    }
}
