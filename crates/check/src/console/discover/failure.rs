//! What to report when no guess works: a fault of the program, or why it was not understood.

use super::probe::{Probe, ProbeResult};
use crate::console::findings::NotUnderstoodReason;
use crate::console::notation::Notation;
use crate::fault::{Fault, Rule};
use crate::judge::transcript::Excerpt;
use crate::sandbox::Ending;

/// After this many guesses that all hang, it is the program that hangs at any first move.
const MAX_HANGS: usize = 8;

/// Why a program cannot be played.
pub enum Unplayable {
    /// It crashes or hangs before any move lands.
    Fails(Fault, Excerpt),
    Unknown(NotUnderstoodReason, Excerpt),
}

/// What the guesses that did not work have shown.
pub struct Failures {
    /// The most telling reason so far, and the screen that shows it.
    reason: NotUnderstoodReason,
    seen: Excerpt,
    /// The number of guesses on screens that ask for a move, and how many of those hung.
    first_moves: usize,
    hangs: usize,
    /// The first such guess that hung, or that crashed in a way that wrong input does not explain.
    fault: Option<(Fault, Excerpt)>,
    /// Whether any such guess was typed to its end without a crash or a hang.
    has_survived: bool,
    /// The first such guess at which a signal killed the program, as for a segmentation fault.
    killed: Option<Excerpt>,
    /// Whether that happened at the first cell, if cells count from 0, and if they count from 1. A
    /// signal does not say whether the input was to blame, so it takes both to show a fault.
    killed_at_first_cell: [bool; 2],
}

impl Failures {
    pub fn new(first_screen: Excerpt) -> Self {
        Self {
            reason: NotUnderstoodReason::NoMoves,
            seen: first_screen,
            first_moves: 0,
            hangs: 0,
            fault: None,
            has_survived: false,
            killed: None,
            killed_at_first_cell: [false; 2],
        }
    }

    pub fn always_hangs(&self) -> bool {
        self.hangs >= MAX_HANGS && self.hangs == self.first_moves
    }

    /// Keeps the screen of this guess, if it tells more than the one that was kept.
    pub fn record(&mut self, probe: &Probe) {
        use NotUnderstoodReason::{Computer, NoCells, NoMoves};
        let reason = match probe.outcome {
            ProbeResult::Computer(_) if self.reason != Computer => Computer,
            ProbeResult::WrongCells(_) | ProbeResult::FirstMovesOnly(_)
                if self.reason == NoMoves =>
            {
                NoCells
            }
            // A program that starts without a word has nothing else to show.
            _ if self.seen.screen.is_empty() && !probe.excerpt.screen.is_empty() => self.reason,
            _ => return,
        };
        self.reason = reason;
        self.seen = probe.excerpt.clone();
    }

    /// Records a guess on a screen that asks for a move.
    pub fn record_first_move(&mut self, probe: &Probe, notation: &Notation) {
        self.first_moves += 1;
        let Some((lines, step)) = &probe.failure else {
            self.has_survived |= !matches!(probe.outcome, ProbeResult::Rejected);
            return;
        };
        let has_hung = step.ending == Some(Ending::TimedOut);
        self.hangs += usize::from(has_hung);
        if *lines > notation.lines_per_move() {
            return;
        }
        let is_killed = step.was_killed() && !step.has_outside_error();
        for (first, was_killed) in ["0", "1"].into_iter().zip(&mut self.killed_at_first_cell) {
            *was_killed |= is_killed && notation.0[0].split_whitespace().all(|part| part == first);
        }
        if is_killed {
            self.killed.get_or_insert_with(|| probe.excerpt.clone());
        }
        if has_hung || step.has_own_crash() {
            let fault = if has_hung { Fault::Hangs(Rule::Moves) } else { Fault::CrashAtMove };
            self.fault.get_or_insert((fault, probe.excerpt.clone()));
        }
    }

    pub fn conclusion(self) -> Unplayable {
        let always_hangs = self.always_hangs();
        let saw_no_marks = self.reason == NotUnderstoodReason::NoMoves;
        if let Some(excerpt) = self.killed.filter(|_| saw_no_marks && !always_hangs) {
            return if self.killed_at_first_cell == [true; 2] {
                Unplayable::Fails(Fault::CrashAtMove, excerpt)
            } else {
                Unplayable::Unknown(NotUnderstoodReason::Crashes, excerpt)
            };
        }
        match self.fault {
            Some((fault @ Fault::CrashAtMove, excerpt)) if saw_no_marks && !self.has_survived => {
                Unplayable::Fails(fault, excerpt)
            }
            Some((fault, excerpt)) if always_hangs => Unplayable::Fails(fault, excerpt),
            Some((Fault::CrashAtMove, excerpt)) if saw_no_marks => {
                Unplayable::Unknown(NotUnderstoodReason::Crashes, excerpt)
            }
            Some((_, excerpt)) if saw_no_marks => Unplayable::Unknown(self.reason, excerpt),
            _ => Unplayable::Unknown(self.reason, self.seen),
        }
    }
}
