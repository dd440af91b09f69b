//! The rule, and the time, memory and threads that `INFO` allows.

use std::collections::BTreeMap;
use std::time::Duration;

use noughts::{Limit, Rule};

/// What the program needs besides the tables of the solver and the engine.
const BASE_BYTES: u64 = 16 << 20;

/// A move may take this part of the match time that is left.
const MOVES_TO_PLAN_FOR: u32 = 15;

/// Held back from every move, with a twentieth of its time, for replying on a busy machine.
const MARGIN: Duration = Duration::from_millis(10);

pub struct Settings {
    pub rule: Rule,
    turn: Duration,
    /// `None` where there is no limit.
    whole_match: Option<Duration>,
    left: Option<Duration>,
    /// Whether the manager has said what is `left` since the last move.
    is_left_told: bool,
    bytes: Option<u64>,
    threads: u64,
    positions: Option<u64>,
    /// By key, why a setting cannot be met. It stands until that key is set again.
    refusals: BTreeMap<String, String>,
}

impl Settings {
    pub fn new(turn: Duration) -> Self {
        Self {
            rule: Rule::Normal,
            turn,
            whole_match: None,
            left: None,
            is_left_told: false,
            bytes: None,
            threads: 1,
            positions: None,
            refusals: BTreeMap::new(),
        }
    }

    /// `INFO` has no reply, so a refusal waits for the requests for a move.
    pub fn set(&mut self, key: String, value: &str) {
        match self.take(&key, value) {
            Ok(()) => self.refusals.remove(&key),
            Err(reason) => self.refusals.insert(key, reason),
        };
    }

    /// Unknown keys are ignored.
    fn take(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = value.parse::<i64>().map_err(|_| format!("{key} needs a whole number"));
        // A runner reports a negative time once the clock has run out.
        let number = number.map(|number| number.max(0).unsigned_abs());
        match key {
            "timeout_turn" => self.turn = Duration::from_millis(number?),
            "timeout_match" => {
                self.whole_match =
                    Some(Duration::from_millis(number?)).filter(|time| !time.is_zero());
                self.start_match();
            }
            "time_left" => {
                (self.left, self.is_left_told) = (Some(Duration::from_millis(number?)), true)
            }
            "thread_num" => self.threads = number?.max(1),
            "max_node" => self.positions = Some(number?).filter(|&positions| positions > 0),
            "max_memory" => match number? {
                0 => self.bytes = None,
                bytes @ BASE_BYTES.. => self.bytes = Some(bytes),
                _ => return Err(format!("max_memory must be at least {BASE_BYTES}")),
            },
            "rule" => match value.parse() {
                Ok(0) => self.rule = Rule::Normal,
                Ok(1) => self.rule = Rule::Exact,
                _ => {
                    return Err(
                        "only rule 0, five or more, and 1, exactly five, are supported".into()
                    );
                }
            },
            _ => {}
        }
        Ok(())
    }

    pub fn start_match(&mut self) {
        if !self.is_left_told {
            self.left = self.whole_match;
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
        self.is_left_told = false;
    }

    /// The limit for a move that starts now.
    pub fn limit(&self) -> Result<Limit, String> {
        if let Some(reason) = self.refusals.values().next() {
            return Err(reason.clone());
        }
        let time = self.left.map_or(self.turn, |left| self.turn.min(left / MOVES_TO_PLAN_FOR));
        let mut limit = Limit::new((time - time / 20).saturating_sub(MARGIN))
            .with_threads(self.threads.try_into().unwrap_or(usize::MAX));
        if let Some(bytes) = self.bytes {
            // Up to three tables are in use at once, and the allocator keeps some of what is freed.
            limit =
                limit.with_table_bytes(((bytes - BASE_BYTES) / 4).try_into().unwrap_or(usize::MAX));
        }
        if let Some(positions) = self.positions {
            limit = limit.with_positions(positions);
        }
        Ok(limit)
    }
}
