//! Tests the endings of a program whose planned games go wrong before they get there, such as one
//! whose computer skips its turn. These games take the screen as it is, and play on from that.

use std::io;

use noughts_game::{Cell, Player};

use super::dialogue::Runner;
use super::findings::{FailingGame, RuleResult};
use super::play::{InputProtocol, Session};
use crate::fault::{Fault, Rule};
use crate::games::position::{cell_at, free_cells, marks, mover};
use crate::grid::{Grid, Line};
use crate::judge::transcript::Reply;
use crate::parse::text;
use crate::sandbox::Ending;

/// A computer that overwrites marks could keep a game going for ever.
const MAX_MOVES: usize = 12;

/// Looks for a fault in each ending that the `results` leave untested. It must be seen twice.
pub fn test_blocked_rules(
    runner: &Runner,
    protocol: &InputProtocol,
    results: &mut [(Rule, RuleResult)],
) -> io::Result<()> {
    for (rule, result) in results {
        if !matches!((*rule, &result), (Rule::Wins | Rule::Draw, RuleResult::WaitsFor(_))) {
            continue;
        }
        let mut seen: Vec<FailingGame> = Vec::new();
        for (number, line) in Line::all().enumerate() {
            let goal = if *rule == Rule::Wins { Goal::Line(line) } else { Goal::FullBoard(number) };
            let Some(game) = play(runner, protocol, goal)? else { continue };
            if let Some(first) = seen.iter().find(|other| other.faults == game.faults) {
                *result = RuleResult::Broken(first.clone());
                break;
            }
            seen.push(game);
        }
    }
    Ok(())
}

/// What a game steers towards.
#[derive(Clone, Copy)]
enum Goal {
    /// Complete this line with the mark of the first move, and then move once more.
    Line(Line),
    /// Fill the board with as few lines as can be, starting at the cell with this index.
    FullBoard(usize),
}

impl Goal {
    /// `own` is the mark of the first move, and `next` the one that this move is expected to get.
    fn choose(self, board: Grid, own: Player, next: Player) -> Option<Cell> {
        let lines_after = |cell| board.with(cell, Some(next)).lines_of(Some(next)).len();
        match self {
            Self::Line(line) => free_cells(board).min_by_key(|&cell| {
                (line.cells().any(|it| it == cell) != (next == own), lines_after(cell))
            }),
            Self::FullBoard(first) => {
                let order = (first..first + 9).map(|index| cell_at(index % 9));
                order.filter(|&cell| board.mark(cell).is_none()).min_by_key(|&it| lines_after(it))
            }
        }
    }
}

/// Returns the game if it shows a fault in the ending that is its `goal`.
fn play(runner: &Runner, protocol: &InputProtocol, goal: Goal) -> io::Result<Option<FailingGame>> {
    let mut session = Session::open(runner, protocol)?;
    let (mut board, mut moves, mut first_reply) = (session.board(), Vec::new(), None);
    // The marks that appeared on the very cell that was typed. A line of other marks may be no more
    // than a mistake in drawing the board.
    let (mut landed, mut own) = (Grid::default(), Player::X);
    while moves.len() < MAX_MOVES && !session.is_over() {
        let takes_turns = !protocol.has_computer && protocol.layout.marks.len() == 2;
        let next = if takes_turns && mover(board) == Player::O { own.other() } else { own };
        let Some(cell) = goal.choose(board, own, next) else { break };
        let was_won = has_line(landed);
        let excerpt_before = session.excerpt();
        let reply = session.enter(&protocol.notation.of(cell, next), false)?;
        let Some(shown) = reply.boards.iter().copied().rfind(|&it| marks(it) > 0) else { break };
        let Some(mark) = shown.mark(cell) else { break };
        if marks(shown) <= marks(board) {
            break;
        }
        let failing = |fault, moves, excerpt| {
            let varies = protocol.has_computer;
            Ok(Some(FailingGame { faults: vec![fault], moves, starter: None, varies, excerpt }))
        };
        if was_won && matches!(goal, Goal::Line(_)) {
            return failing(Fault::PlaysOnAfterWin, moves, excerpt_before);
        }
        if moves.is_empty() {
            own = mark;
        }
        moves.push(cell);
        board = shown;
        landed = Grid::from_fn(|it| {
            board.mark(it).filter(|_| it == cell || landed.mark(it) == board.mark(it))
        });
        let usual = first_reply.get_or_insert_with(|| signatures(&reply, protocol));
        if board.is_full() && matches!(goal, Goal::FullBoard(_)) {
            return match fault_on_full_board(board, &reply, usual, protocol) {
                Some(fault) => failing(fault, moves, reply.excerpt),
                None => Ok(None),
            };
        }
    }
    Ok(None)
}

/// `usual` has the signatures of the lines that followed the first move.
fn fault_on_full_board(
    board: Grid,
    reply: &Reply,
    usual: &[String],
    protocol: &InputProtocol,
) -> Option<Fault> {
    let is_draw = !has_line(board);
    let says_nothing_new = signatures(reply, protocol).iter().all(|line| usual.contains(line));
    let prompt = text::prompt(&reply.text, &protocol.answers);
    let asks_move = !prompt.is_empty() && protocol.prompts[0].contains(&prompt);
    match reply.ending {
        None if asks_move && says_nothing_new => Some(Fault::MissedDraw),
        Some(Ending::TimedOut) if is_draw && says_nothing_new => Some(Fault::Hangs(Rule::Draw)),
        Some(Ending::EndlessOutput) if is_draw => Some(Fault::PrintsForEver(Rule::Draw)),
        _ => None,
    }
}

fn has_line(board: Grid) -> bool {
    [Player::X, Player::O].into_iter().any(|mark| !board.lines_of(Some(mark)).is_empty())
}

fn signatures(reply: &Reply, protocol: &InputProtocol) -> Vec<String> {
    let lines = reply.text.iter().filter(|line| text::has_word(line));
    lines.map(|line| text::signature(line, &protocol.answers)).collect()
}
