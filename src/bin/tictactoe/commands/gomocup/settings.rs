//! The time and memory that `INFO` allows.

use std::time::Duration;

use noughts::Limit;

/// What the program needs besides the solver's table.
const BASE_BYTES: u64 = 16 << 20;

/// A move may take this part of the match time that is left.
const MOVES_TO_PLAN_FOR: u32 = 15;

/// Held back from every move, with a tenth of its time, for replying on a busy machine.
const MARGIN: Duration = Duration::from_millis(15);

pub struct Settings {
    turn: Duration,
    /// `None` where there is no limit.
    whole_match: Option<Duration>,
    left: Option<Duration>,
    bytes: Option<u64>,
}

impl Settings {
    pub fn new(turn: Duration) -> Self {
        Self { turn, whole_match: None, left: None, bytes: None }
    }

    /// Unknown keys are ignored.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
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
            "time_left" => self.left = Some(Duration::from_millis(number?)),
            "max_memory" => match number? {
                0 => self.bytes = None,
                bytes @ BASE_BYTES.. => self.bytes = Some(bytes),
                _ => return Err(format!("max_memory must be at least {BASE_BYTES}")),
            },
            "rule" if number? != 0 => return Err("only rule 0, five or more, is supported".into()),
            _ => {}
        }
        Ok(())
    }

    pub fn start_match(&mut self) {
        self.left = self.whole_match;
    }

    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// The limit for a move that starts now.
    pub fn limit(&self) -> Limit {
        let time = self.left.map_or(self.turn, |left| self.turn.min(left / MOVES_TO_PLAN_FOR));
        let limit = Limit::new((time - time / 10).saturating_sub(MARGIN));
        // Half of the room is left for the allocator, which keeps some of what is freed.
        let table_bytes =
            self.bytes.and_then(|bytes| usize::try_from((bytes - BASE_BYTES) / 2).ok());
        match table_bytes {
            Some(bytes) => limit.with_table_bytes(bytes),
            None => limit,
        }
    }
}
