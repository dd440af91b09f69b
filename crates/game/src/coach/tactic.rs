//! Tactics: what a move does that can be seen on the board, such as a block or a fork. They are
//! found by making the moves, so they hold under every rule in which a reply may go anywhere.

use super::{Reason, ultimate};
use crate::bits::CellSet;
use crate::threats::{ThreatBoard, ThreatLevel};
use crate::{Cell, Outcome, Player, Position};

/// Open threes are named only from this length of line. With a shorter one they would be single
/// marks.
const SHORTEST_LINE_WITH_THREES: usize = 4;

/// What a player could do with the next move.
pub enum Threat {
    /// Each of these cells wins.
    Wins(Vec<Cell>),
    /// In misère: each of these cells loses.
    Loses(Vec<Cell>),
    /// The player has these open threes, each given by its marks.
    Threes(Vec<Vec<Cell>>),
    /// Each of these cells makes two threats.
    Forks(Vec<Cell>),
    /// In Ultimate tic-tac-toe: each of these cells wins a small board.
    WinsBoard(Vec<Cell>),
}

/// The most urgent threat that `player` has on the board, whoever is to move.
pub fn most_urgent_threat(position: &Position, player: Player) -> Option<Threat> {
    fn non_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
        (!items.is_empty()).then_some(items)
    }
    if let Some(boards) = position.ultimate() {
        let cells = |among| non_empty(ultimate::winning_cells(boards, player, among));
        let wins = cells(boards.won(player).completions()).map(Threat::Wins);
        return wins.or_else(|| cells(boards.open()).map(Threat::WinsBoard));
    }
    let position = &position.with_turn(player);
    let losing = position.legal_moves().filter(|&cell| position.loses_at_once(cell));
    (non_empty(position.winning_moves().collect()).map(Threat::Wins))
        .or_else(|| non_empty(losing.collect()).map(Threat::Loses))
        .or_else(|| non_empty(open_threes(position)).map(Threat::Threes))
        .or_else(|| non_empty(double_threats(position)).map(Threat::Forks))
}

/// The moves that may force the reply: those that make an open three or more, or all of them under a
/// rule in which a move restricts the replies. Other moves seldom win quickly.
pub(super) fn forcing_moves(position: &Position) -> CellSet {
    if position.rules().rule().restricts_replies() {
        return position.legal_moves().map(Cell::index).collect();
    }
    ThreatBoard::new(position).cells_with_at_least(position.turn(), ThreatLevel::OpenThree)
}

/// Names the move on `cell` if it is a win, a fork or a block.
pub(super) fn immediate(position: &Position, cell: Cell) -> Option<Reason> {
    let line_of = |mover: &Position| {
        let next = mover.after(cell);
        (next.outcome() == Some(Outcome::Win(mover.turn()))).then(|| next.winning_cells())
    };
    line_of(position)
        .map(Reason::Wins)
        .or_else(|| fork(position, cell).map(Reason::Forks))
        .or_else(|| line_of(&position.after_pass()).map(Reason::Blocks))
}

/// Names the strongest tactic of the first move of `line`. The rest of the line is the play after
/// it.
pub fn identify(position: &Position, line: &[Cell]) -> Option<Reason> {
    let cell = *line.first()?;
    if let Some(boards) = position.ultimate() {
        return ultimate::identify(position, boards, cell);
    }
    let next = position.after(cell);
    if let Some(reason) = immediate(position, cell) {
        return Some(reason);
    }
    // If the other player can now win at once, nothing else that the move does matters.
    if next.winning_moves().next().is_some() {
        return None;
    }
    chain_of_fours(position, line)
        .map(Reason::ChainOfFours)
        .or_else(|| defence(position, cell))
        .or_else(|| threatened_cells(position, cell).first().copied().map(Reason::Threatens))
        .or_else(|| {
            let mut threes = open_threes(&next.after_pass());
            threes.retain(|three| three.contains(&cell));
            (!threes.is_empty()).then_some(Reason::OpenThrees(threes))
        })
}

/// The cells that a move threatens, if they are several and the other player cannot win first.
pub(crate) fn fork(position: &Position, cell: Cell) -> Option<Vec<Cell>> {
    let threats = threatened_cells(position, cell);
    (threats.len() > 1 && position.after(cell).winning_moves().next().is_none()).then_some(threats)
}

/// The cells where the mover could win next, after a move on `cell`.
pub(crate) fn threatened_cells(position: &Position, cell: Cell) -> Vec<Cell> {
    position.after(cell).after_pass().winning_moves().collect()
}

/// The moves that leave two cells to win on, whether or not the other player can win first.
pub(crate) fn double_threats(position: &Position) -> Vec<Cell> {
    let empty: CellSet = position.legal_moves().map(Cell::index).collect();
    let gaps = position.live_lines(position.turn()).map(|line| line & empty);
    let cells = gaps.filter(|gaps| gaps.len() == 2).fold(CellSet::EMPTY, |all, gaps| all | gaps);
    let cells = cells.iter().map(Cell::from_index);
    cells.filter(|&cell| threatened_cells(position, cell).len() > 1).collect()
}

/// The marks of each line that the mover can turn into a four with both ends open.
pub(crate) fn open_threes(position: &Position) -> Vec<Vec<Cell>> {
    let length = position.rules().line_length();
    let mut threes = Vec::new();
    if length < SHORTEST_LINE_WITH_THREES {
        return threes;
    }
    for cell in double_threats(position) {
        let made = position.after(cell).after_pass();
        // A four that two different moves complete is open at both ends.
        let mut fours = Vec::new();
        for win in made.winning_moves() {
            for four in made.after(win).winning_line_sets().map(|line| line.without(win.index())) {
                let three: Vec<Cell> =
                    four.without(cell.index()).iter().map(Cell::from_index).collect();
                if fours.contains(&four) && three.len() + 2 == length && !threes.contains(&three) {
                    threes.push(three);
                }
                fours.push(four);
            }
        }
    }
    threes
}

/// How a move keeps the other player from making two threats at once.
fn defence(position: &Position, cell: Cell) -> Option<Reason> {
    let passed = position.after_pass();
    let next = position.after(cell);
    let left = open_threes(&next);
    let blocked = open_threes(&passed).into_iter().find(|three| !left.contains(three));
    blocked.map(Reason::BlocksThree).or_else(|| {
        let forks = double_threats(&passed);
        let stopped = if forks.contains(&cell) { cell } else { *forks.first()? };
        double_threats(&next).is_empty().then_some(Reason::StopsFork(stopped))
    })
}

/// The mover's moves in `line` up to a fork, if each one before the fork has to be blocked at once.
fn chain_of_fours(position: &Position, line: &[Cell]) -> Option<Vec<Cell>> {
    let mut position = position.clone();
    let mut fours = Vec::new();
    for &cell in line.iter().step_by(2) {
        if position.outcome().is_some() || position.mark(cell).is_some() {
            return None;
        }
        fours.push(cell);
        if fork(&position, cell).is_some() {
            return Some(fours);
        }
        let block = *threatened_cells(&position, cell).first()?;
        let next = position.after(cell);
        if next.winning_moves().next().is_some() {
            return None;
        }
        position = next.after(block);
    }
    None
}
