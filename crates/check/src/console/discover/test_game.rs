//! A game that is typed blindly, before it is known how the program draws its board.

use std::io;
use std::time::{Duration, Instant};

use noughts_game::Player;

use crate::console::dialogue::{self, Dialogue, Runner, Step};
use crate::console::notation::Notation;
use crate::games::position::cell_at;
use crate::judge::transcript::Excerpt;
use crate::parse::text;

const MIN_SLEEP: Duration = Duration::from_millis(400);

/// The steps of a test game.
pub struct TestGame {
    pub steps: Vec<Step>,
    /// How many steps there were before the first move, and after each move.
    pub ends: Vec<usize>,
    pub mostly_sleeps: bool,
}

impl TestGame {
    /// Types the moves on these `places`, whatever the program shows, until it ends.
    pub fn play(
        places: &[usize],
        runner: &Runner,
        answers: &[String],
        notation: &Notation,
    ) -> io::Result<Self> {
        let started = Instant::now();
        let mut dialogue = Dialogue::start(runner, answers)?;
        let mut ends = vec![dialogue.steps.len()];
        for (&place, mover) in places.iter().zip([Player::X, Player::O].into_iter().cycle()) {
            if !dialogue.is_over() {
                let typed = notation.of(cell_at(place), mover);
                typed.split('\n').try_for_each(|line| dialogue.type_line(line))?;
                ends.push(dialogue.steps.len());
            }
        }
        let mostly_sleeps = dialogue.asleep() > MIN_SLEEP.max(started.elapsed() / 2);
        Ok(Self { steps: dialogue.steps, ends, mostly_sleeps })
    }

    /// Returns the lines that were shown before the first move, and in reply to each move.
    pub fn screens(&self) -> Vec<Vec<String>> {
        let moves = self.ends.windows(2).map(|ends| &self.steps[ends[0]..ends[1]]);
        let lines = |steps: &[Step]| steps.iter().flat_map(|step| step.lines.clone()).collect();
        [&self.steps[..self.ends[0]]].into_iter().chain(moves).map(lines).collect()
    }

    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The excerpt ends after the first move, unless the program has printed nothing by then.
    pub fn excerpt(&self) -> Excerpt {
        let (steps, prompt) = (&self.steps, self.ends[0] - 1);
        let has_printed = |&end: &usize| steps[prompt..end].iter().any(|it| !it.lines.is_empty());
        match self.ends.iter().skip(1).copied().find(has_printed) {
            Some(end) => dialogue::excerpt(&steps[..end], prompt),
            None => {
                let end = *self.ends.get(1).unwrap_or(&self.ends[0]);
                Excerpt { screen: Vec::new(), ..dialogue::excerpt(&steps[..end], 0) }
            }
        }
    }

    /// Whether the first move was followed by something like a board that was not shown before.
    pub fn has_new_drawing(&self) -> bool {
        let screens = self.screens();
        let [before, after, ..] = &screens[..] else { return false };
        let drawn = drawing(after);
        drawn.len() >= 3 && drawn.iter().any(|line| !before.contains(line))
    }
}

/// Returns the lines that may be part of a board.
pub fn drawing(screen: &[String]) -> Vec<&String> {
    screen.iter().filter(|line| !line.is_empty() && !text::has_word(line)).collect()
}
