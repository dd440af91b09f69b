//! The player's results in the puzzle of the day.

use serde::{Deserialize, Serialize};

/// 1 January 2027, which has puzzle number 1.
const FIRST_DAY: u32 = 20_819;

/// A date in the player's time zone, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyResult {
    pub day: Day,
    /// The wrong moves and hints before the puzzle was first solved.
    pub slips: usize,
    pub is_solved: bool,
}

/// Has one result for each day on which the player has tried the puzzle.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DailyProgress(Vec<DailyResult>);

impl Day {
    /// The number by which players can tell each other which puzzle they mean.
    pub fn puzzle_number(self) -> u32 {
        self.0.saturating_sub(FIRST_DAY - 1)
    }
}

impl DailyProgress {
    pub fn result(&self, day: Day) -> DailyResult {
        let stored = self.0.iter().find(|result| result.day == day).copied();
        stored.unwrap_or(DailyResult { day, slips: 0, is_solved: false })
    }

    /// Counts the days in a row with a solved puzzle. Today's does not break the streak until tomorrow.
    pub fn streak(&self, today: Day) -> usize {
        let is_solved = |&day: &u32| self.result(Day(day)).is_solved;
        (0..today.0).rev().take_while(is_solved).count() + usize::from(is_solved(&today.0))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn solved_count(&self) -> usize {
        self.0.iter().filter(|result| result.is_solved).count()
    }

    pub(crate) fn count_slip(&mut self, day: Day) {
        let result = self.result(day);
        self.add(DailyResult { slips: result.slips.saturating_add(1), is_solved: false, ..result });
    }

    pub(crate) fn count_success(&mut self, day: Day) {
        self.add(DailyResult { is_solved: true, ..self.result(day) });
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|result| self.add(result));
    }

    /// Once a puzzle is solved, its result no longer changes.
    fn add(&mut self, new: DailyResult) {
        match self.0.iter_mut().find(|old| old.day == new.day) {
            Some(old) if old.is_solved => {}
            Some(old) => *old = DailyResult { slips: old.slips.max(new.slips), ..new },
            None => self.0.push(new),
        }
    }
}
