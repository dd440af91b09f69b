//! The settings that a Gomocup manager sends with `INFO`: the rule, and limits on time, memory and
//! threads.

use std::collections::BTreeMap;
use std::time::Duration;

use noughts::{Limit, Rule};

/// The memory that the program needs besides the tables of the solver and the engine.
const BASE_BYTES: u64 = 16 << 20;

/// One move may use the remaining match time divided by this number.
const MOVES_TO_PLAN_FOR: u32 = 15;

/// This and a twentieth of each move's time are left unused, so that the reply is in time on a busy
/// machine.
const REPLY_MARGIN: Duration = Duration::from_millis(10);

/// The current values of the `INFO` keys that the engine supports.
pub struct GomocupSettings {
    pub rule: Rule,
    turn_time: Duration,
    /// The time for the whole match, or `None` if there is no limit.
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    /// Whether the manager has sent `time_left` since the last move.
    is_time_left_from_manager: bool,
    max_bytes: Option<u64>,
    threads: u64,
    max_positions: Option<u64>,
    /// The reason why each invalid setting was rejected, by key. It stays until that key is set
    /// again.
    errors: BTreeMap<String, String>,
}

impl GomocupSettings {
    pub fn new(turn_time: Duration) -> Self {
        Self {
            rule: Rule::Normal,
            turn_time,
            match_time: None,
            time_left: None,
            is_time_left_from_manager: false,
            max_bytes: None,
            threads: 1,
            max_positions: None,
            errors: BTreeMap::new(),
        }
    }

    /// Applies a setting. `INFO` has no reply, so an error is reported when a move is next
    /// requested.
    pub fn set(&mut self, key: String, value: &str) {
        match self.apply(&key, value) {
            Ok(()) => self.errors.remove(&key),
            Err(reason) => self.errors.insert(key, reason),
        };
    }

    /// Parses and stores one setting. An unknown key is ignored.
    fn apply(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = value.parse::<i64>().map_err(|_| format!("{key} needs a whole number"));
        // A runner reports a negative time once the clock has run out.
        let number = number.map(|number| number.max(0).unsigned_abs());
        match key {
            "timeout_turn" => self.turn_time = Duration::from_millis(number?),
            "timeout_match" => {
                self.match_time =
                    Some(Duration::from_millis(number?)).filter(|time| !time.is_zero());
                self.start_match();
            }
            "time_left" => {
                self.time_left = Some(Duration::from_millis(number?));
                self.is_time_left_from_manager = true;
            }
            "thread_num" => self.threads = number?.max(1),
            "max_node" => {
                self.max_positions = Some(number?).filter(|&max_positions| max_positions > 0)
            }
            "max_memory" => match number? {
                0 => self.max_bytes = None,
                max_bytes @ BASE_BYTES.. => self.max_bytes = Some(max_bytes),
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
        if !self.is_time_left_from_manager {
            self.time_left = self.match_time;
        }
    }

    pub fn subtract_time(&mut self, time: Duration) {
        self.time_left = self.time_left.map(|time_left| time_left.saturating_sub(time));
        self.is_time_left_from_manager = false;
    }

    /// Returns the search limit for a move that starts now.
    pub fn limit(&self) -> Result<Limit, String> {
        if let Some(reason) = self.errors.values().next() {
            return Err(reason.clone());
        }
        let time = self
            .time_left
            .map_or(self.turn_time, |time_left| self.turn_time.min(time_left / MOVES_TO_PLAN_FOR));
        let mut limit = Limit::new((time - time / 20).saturating_sub(REPLY_MARGIN))
            .with_threads(self.threads.try_into().unwrap_or(usize::MAX));
        if let Some(max_bytes) = self.max_bytes {
            // Up to three tables are in use at once, and the allocator keeps some of what is freed.
            limit = limit
                .with_table_bytes(((max_bytes - BASE_BYTES) / 4).try_into().unwrap_or(usize::MAX));
        }
        if let Some(max_positions) = self.max_positions {
            limit = limit.with_positions(max_positions);
        }
        Ok(limit)
    }
}
