//! What stands under the board of Study: the graph, the moves and the candidates.

use noughts_app::modes::study::{Listed, Status};
use noughts_app::text::{Text, sentences};
use noughts_app::view::View;
use noughts_game::Player;
use noughts_game::coach::analysis::MoveEval;
use noughts_words::say;
use serde::Serialize;
use tsify::Tsify;

use super::board::ValueView;
use crate::action::{Action, BoardAction, Mark};

/// So many fit on a candidate's button on a small phone. A tap shows them all.
const MOVES_OF_A_LINE: usize = 3;

/// So many fit under the board. *More* has the whole comment.
const LETTERS_OF_A_COMMENT: usize = 70;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    /// A record that is not analysed has none.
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
    /// X's, in per cent, at the start and after each move, where that has been searched.
    chances: Vec<Option<u8>>,
    /// The number of that move.
    decisive: Option<usize>,
    label: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveView {
    number: usize,
    mark: Mark,
    cell: String,
    /// For a screen reader: whose it is, and all that the others show.
    name: String,
    is_current: bool,
    is_variation: bool,
    is_branch: bool,
    has_comment: bool,
    action: Action,
}

#[derive(Serialize, Tsify)]
pub struct CandidateView {
    mark: Mark,
    cell: String,
    value: ValueView,
    verdict: String,
    line: String,
    /// For a screen reader.
    name: String,
    action: Action,
}

impl StudyView {
    pub fn of(status: &Status, view: &View, text: Text) -> Self {
        let listed =
            |Listed { node, number, made: (player, cell), is_of_the_game, is_branch }| MoveView {
                number,
                mark: player.into(),
                cell: text.cell(cell),
                name: sentences([
                    Some(format!("{number}. {}", text.moves_made(&[(player, cell)]))),
                    (!is_of_the_game).then(|| say!(text, "is-variation")),
                ]),
                is_current: node == status.at,
                is_variation: !is_of_the_game,
                is_branch,
                has_comment: !status.variations.comment(node).is_empty(),
                action: Action::Board(BoardAction::Reach(node)),
            };
        let mover = view.game.position().turn();
        let candidate = |(place, prospect): (usize, &MoveEval)| {
            let rest = prospect.line.iter().skip(1).take(MOVES_OF_A_LINE);
            let line =
                say!(text, "expected-line", moves = text.line_of_play(mover, &prospect.line));
            CandidateView {
                mark: mover.into(),
                cell: text.cell(prospect.cell),
                value: ValueView::of(prospect, mover),
                verdict: text.short_prospect(prospect, mover),
                line: Vec::from_iter(rest.map(|&cell| text.cell(cell))).join(" "),
                name: sentences([
                    Some(text.move_and_prospect(prospect, mover)),
                    (prospect.line.len() > 1).then_some(line),
                ]),
                action: Action::Board(BoardAction::Candidate(place)),
            }
        };
        let chances = status.review.chances().into_iter();
        Self {
            graph: status.unsupported_rule.is_none().then(|| Graph {
                shown: status.shared,
                chances: chances.map(|chance| Some(chance?.percent(Player::X))).collect(),
                decisive: status.review.decisive().ok().flatten().map(|index| index + 1),
                label: say!(text, "graph-of-chances"),
            }),
            moves_label: say!(text, "list-of-moves"),
            moves: status.moves().into_iter().map(listed).collect(),
            candidates_label: say!(text, "best-moves", player = mover),
            candidates: status.candidates.iter().enumerate().map(candidate).collect(),
        }
    }
}

/// The start of the comment on the move that is shown.
pub fn short_comment(status: &Status) -> Option<String> {
    let comment = status.variations.comment(status.at);
    let start: String = comment.chars().take(LETTERS_OF_A_COMMENT).collect();
    let rest = if start.len() < comment.len() { "…" } else { "" };
    (!start.is_empty()).then(|| format!("“{start}{rest}”"))
}
