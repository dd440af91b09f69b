//! What each game shows, in the light of all the others.

use noughts_game::{Cell, Player};

use super::course::{self, Course};
use super::endings::{End, Endings};
use super::naming::{Named, Naming};
use super::routine::Routine;
use crate::console::findings::Scene;
use crate::fault::{Fault, Rule};

use crate::console::layout::Layout;
use crate::console::play::Record;
use crate::games::position::{has_tries, reached, without_tries, won_lines};
use crate::grid::Line;

/// A game, and how it went.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub record: &'a Record,
    pub course: Course,
    pub named: Named,
}

impl<'a> Case<'a> {
    pub fn fault(&self) -> Option<Fault> {
        if let Course::Breaks(_, fault) = self.course { Some(fault) } else { None }
    }

    /// The turns up to and with the one that shows how it went.
    pub fn turns(&self) -> &'a [Cell] {
        match self.course {
            Course::Ends(turn, _) | Course::Breaks(turn, _) | Course::Unclear(turn) => {
                &self.record.turns[..=turn]
            }
            Course::GoesOn => &self.record.turns,
        }
    }

    pub fn scene(&self) -> Scene {
        self.record.scene(self.turns().len() - 1)
    }

    pub fn has_tries(&self) -> bool {
        has_tries(&self.record.game)
    }

    /// The one line that ends the game before the board is full, and the mark that has it.
    fn early_line(&self) -> Option<(Line, Player)> {
        let (game, starter) = (&self.record.game, self.record.starter);
        let mark = if game.len() % 2 == 1 { starter } else { starter.other() };
        let [line] = won_lines(reached(game))[..] else { return None };
        (game.len() < 9 && !self.has_tries() && self.turns().len() == game.len())
            .then_some((line, mark))
    }
}

pub struct Court<'a> {
    pub routine: &'a Routine<'a>,
    pub endings: &'a Endings<'a>,
    pub naming: Naming<'a>,
}

impl Court<'_> {
    /// `known` has the games without tries. One with tries is blamed for what only it shows.
    pub fn hear<'a>(&self, record: &'a Record, known: &[Case]) -> Case<'a> {
        let mut case = self.as_it_stands(record);
        let Course::Breaks(turn, fault) = case.course else { return case };
        let moves = without_tries(case.turns());
        let is_plain_to_see = fault.breaks(Rule::Taken) && fault != Fault::TakenCellSpoilsGame;
        if has_tries(case.turns()) && !is_plain_to_see {
            let is_clear = |plain: &Case| {
                let is_right_so_far =
                    matches!(plain.course, Course::Ends(..)) || plain.turns().len() > moves.len();
                plain.record.starter == record.starter
                    && plain.record.game.starts_with(&moves)
                    && is_right_so_far
                    && !plain.has_tries()
            };
            case.course = match known.iter().any(is_clear) {
                true => Course::Breaks(turn, Fault::TakenCellSpoilsGame),
                false => Course::GoesOn,
            };
        }
        case
    }

    fn as_it_stands<'a>(&self, record: &'a Record) -> Case<'a> {
        let course = course::follow(record, self.routine);
        let end = End::of(record, course, self.routine);
        let (Course::Ends(turn, _), Some(end)) = (course, &end) else {
            // A program that does not stop after a win may still name the right winner.
            let named = end.map_or(Named::Unknown, |end| self.naming.named(&end));
            return Case { record, course, named };
        };
        let fault = self.endings.fault(end);
        let named = if fault.is_some() { Named::Unknown } else { self.naming.named(end) };
        let fault = fault.or((named == Named::Loser).then_some(Fault::WrongWinner));
        Case { record, course: fault.map_or(course, |fault| Course::Breaks(turn, fault)), named }
    }
}

/// The cause behind the fault of one of the `cases`: as wide as all of them bear out. There is
/// none where it may follow from a cell that cannot be played.
pub fn cause(case: &Case, cases: &[Case], layout: &Layout) -> Option<Fault> {
    let is_never_noticed = |mark: Option<Player>, line: Option<Line>| {
        let mut meant = cases.iter().filter(|case| {
            case.early_line().is_some_and(|(own_line, own_mark)| {
                line.is_none_or(|line| line == own_line) && mark.is_none_or(|mark| mark == own_mark)
            })
        });
        meant.clone().next().is_some() && meant.all(|case| case.fault() == Some(Fault::MissedWin))
    };
    let fault = case.fault()?;
    let is_found = |fault| cases.iter().any(|other| other.fault() == Some(fault));
    let is_unplayable = |&cell: &Cell| {
        is_found(Fault::MarkMisplaced(cell)) || is_found(Fault::MoveIgnored(Some(cell)))
    };
    if matches!(fault, Fault::MoveIgnored(Some(cell)) if is_found(Fault::MarkMisplaced(cell)))
        || fault == Fault::TakenCellCostsTurn && is_found(Fault::WrongTurn)
        || !fault.breaks(Rule::Moves) && case.turns().last().is_some_and(is_unplayable)
    {
        return None;
    }
    if !matches!(fault, Fault::MissedWin | Fault::NinthMoveWinIsDraw) {
        return Some(fault);
    }
    let (grid, starter) = (reached(case.turns()), case.record.starter);
    let mark = if case.turns().len() % 2 == 1 { starter } else { starter.other() };
    let line = won_lines(grid).first().copied();
    let scopes = [(None, None), (Some(mark), None), (None, line), (Some(mark), line)];
    let widest = scopes.into_iter().find(|&(mark, line)| is_never_noticed(mark, line));
    let shown = |mark| layout.mark(mark)?.chars().next();
    Some(widest.map_or(fault, |(mark, line)| Fault::WinsNeverNoticed(mark.and_then(shown), line)))
}
