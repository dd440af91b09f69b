//! Tests the judge on transcripts that a model writes, so that no process is needed.

use noughts_game::{Cell, Player};

use super::baseline::Baseline;
use super::classify::{Classifier, cause};
use super::endings::Endings;
use crate::parse::layout::{Layout, Splitter};

use super::transcript::{GameKind, Reply, Transcript};
use crate::fault::{Fault, Rule};
use crate::games::position::non_winning_move;
use crate::games::sample::SAMPLE;
use crate::grid::{Grid, Line};
use crate::sandbox::Ending;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    Overwrites,
    TakenCostsTurn,
    HangsOnTaken,
    MissesDiagonal,
    ChecksFullBoardFirst,
    NeverDraws,
    NamesLoser,
    SwapsPlayerNumbers,
    RepeatsResult,
    CrashesAtWin,
}

/// A console game for two with at most one bug.
struct Model {
    bug: Bug,
    board: Grid,
    turn: Player,
}

impl Model {
    fn play(&mut self, cell: Cell) -> Reply {
        if self.board.mark(cell).is_some() && self.bug != Bug::Overwrites {
            if self.bug == Bug::HangsOnTaken {
                return reply(None, &[], Some(Ending::TimedOut));
            }
            if self.bug == Bug::TakenCostsTurn {
                self.turn = self.turn.other();
            }
            return reply(None, &["That cell is taken.", "Your move:"], None);
        }
        let mover = self.turn;
        self.board = self.board.with(cell, Some(mover));
        self.turn = mover.other();
        let is_noticed = |line: &Line| self.bug != Bug::MissesDiagonal || *line != Line::Rising;
        let has_won = self.board.lines_of(Some(mover)).iter().any(is_noticed)
            && !(self.bug == Bug::ChecksFullBoardFirst && self.board.is_full());
        let (board, exit) = (Some(self.board), Some(Ending::Exited(0)));
        match self.bug {
            Bug::CrashesAtWin if has_won => {
                Reply { has_crashed: true, ..reply(board, &[], Some(Ending::Exited(1))) }
            }
            Bug::NamesLoser if has_won => {
                reply(board, &[&format!("{} wins!", mover.other())], exit)
            }
            Bug::SwapsPlayerNumbers if has_won => reply(
                board,
                &[if mover == Player::X { "Player 2 won!" } else { "Player 1 won!" }],
                exit,
            ),
            Bug::RepeatsResult if has_won => {
                reply(board, &[format!("{mover} wins!").as_str(); 3], Some(Ending::EndlessOutput))
            }
            _ if has_won => reply(board, &[&format!("{mover} wins!")], exit),
            _ if self.board.is_full() && self.bug != Bug::NeverDraws => {
                reply(board, &["A draw."], exit)
            }
            _ => reply(board, &["Your move:"], None),
        }
    }
}

fn reply(board: Option<Grid>, text: &[&str], ending: Option<Ending>) -> Reply {
    Reply {
        boards: board.into_iter().collect(),
        text: text.iter().map(|&line| line.into()).collect(),
        ending,
        ..Reply::default()
    }
}

fn transcript(bug: Bug, game: &[Cell]) -> Transcript {
    let turns = [game, &[non_winning_move(crate::games::position::reached(game))]].concat();
    let mut model = Model { bug, board: Grid::default(), turn: Player::X };
    let mut replies: Vec<Reply> = Vec::new();
    for &cell in &turns {
        if replies.last().is_none_or(|reply| reply.ending.is_none()) {
            replies.push(model.play(cell));
        }
    }
    Transcript::new(GameKind::TwoPlayers, game, turns, vec![vec!["Your move:".into()]], replies)
}

/// Returns the first fault that the judge finds against each rule.
fn faults(bug: Bug) -> Vec<Fault> {
    let layout = Layout {
        splitter: Splitter::Spaces,
        gap: 1,
        columns: [0..1, 1..2, 2..3],
        frame: Vec::new(),
        empty: Default::default(),
        marks: vec!["X".into(), "O".into()],
        example_boards: Vec::new(),
    };
    let transcripts: Vec<_> = SAMPLE.iter().map(|game| transcript(bug, game)).collect();
    let baseline = Baseline::of(&transcripts, &[]);
    let endings = Endings::of(&transcripts, &baseline);
    let cases = Classifier::new(&layout, &[], &baseline, &endings).classify_all(&transcripts);
    let found: Vec<_> = cases.iter().filter_map(|case| cause(case, &cases, &layout)).collect();
    Rule::ALL
        .into_iter()
        .filter_map(|rule| found.iter().copied().find(|fault| fault.breaks(rule)))
        .collect()
}

#[test]
fn a_right_game_has_no_fault() {
    assert_eq!(faults(Bug::None), []);
}

#[test]
fn each_bug_gives_its_own_fault_and_no_other() {
    for (bug, fault) in [
        (Bug::Overwrites, Fault::TakenCellOverwritten),
        (Bug::TakenCostsTurn, Fault::TakenCellCostsTurn),
        (Bug::HangsOnTaken, Fault::Hangs(Rule::Taken)),
        (Bug::MissesDiagonal, Fault::WinsNeverNoticed(None, Some(Line::Rising))),
        (Bug::ChecksFullBoardFirst, Fault::NinthMoveWinIsDraw),
        (Bug::NeverDraws, Fault::MissedDraw),
        (Bug::NamesLoser, Fault::WrongWinner),
        (Bug::SwapsPlayerNumbers, Fault::WrongWinner),
        (Bug::RepeatsResult, Fault::PrintsForEver(Rule::Wins)),
        (Bug::CrashesAtWin, Fault::CrashAtWin),
    ] {
        assert_eq!(faults(bug), [fault], "{bug:?}");
    }
}
