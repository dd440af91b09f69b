//! What is said in puzzles, in lessons and about the player's own mistakes.

use noughts_formats::seat::Move;
use noughts_game::coach::puzzle::{Goal, Theme};
use noughts_game::coach::{Hint, Reason};
use noughts_game::{Outcome, Player};
use noughts_i18n::say;

use super::{Formatter, sentences};
use crate::message::{ChallengeEvent, ChallengeMessage, Prompt, Solution};
use crate::modes::challenge::{SourceStatus, Status};
use crate::progress::{DailyResult, PuzzleProgress};

impl Formatter {
    pub fn puzzle_goal(self, player: Player, goal: Goal) -> String {
        match goal {
            Goal::Win => say!(self, "find-the-win", player),
            Goal::Hold => say!(self, "find-the-defence", player),
        }
    }

    pub fn puzzle_progress(self, progress: &PuzzleProgress) -> String {
        say!(self, "course", level = progress.level(), solved = progress.solved())
    }

    /// The text that a player shares after solving the puzzle of the day. It gives nothing away.
    pub fn daily_result(self, result: DailyResult, streak: usize) -> String {
        let number = result.day.puzzle_number();
        sentences([
            Some(say!(self, "daily-solved", number, slips = result.slips)),
            (streak > 1).then(|| self.streak(streak) + "."),
        ])
    }

    pub fn streak(self, count: usize) -> String {
        say!(self, "days-in-a-row", count)
    }

    /// `None` stands for every theme.
    pub fn theme(self, theme: Option<Theme>) -> String {
        match theme {
            None => say!(self, "theme-any"),
            Some(Theme::WinInOne) => say!(self, "theme-win-in-one"),
            Some(Theme::Block) => say!(self, "theme-block"),
            Some(Theme::Fork) => say!(self, "theme-fork"),
            Some(Theme::Defence) => say!(self, "theme-defence"),
            Some(Theme::FourThree) => say!(self, "theme-four-three"),
            Some(Theme::DoubleThree) => say!(self, "theme-double-three"),
            Some(Theme::ChainOfFours) if self.rules.line_length() == 5 => say!(self, "theme-fours"),
            Some(Theme::ChainOfFours) => say!(self, "theme-threats"),
            Some(Theme::Attack) => say!(self, "theme-attack"),
        }
    }

    /// `None` while the game that has just been lost is shown as it ended.
    pub(super) fn challenge_heading(self, status: &Status) -> Option<String> {
        Some(match (&status.source, status.player) {
            (SourceStatus::Puzzles { .. } | SourceStatus::Daily { .. }, _)
                if status.is_solved() =>
            {
                say!(self, "is-solved")
            }
            (_, _) if status.is_solved() => say!(self, "rescued"),
            (
                SourceStatus::Puzzles { puzzle: Some(puzzle), .. }
                | SourceStatus::Daily { puzzle: Some(puzzle), .. },
                Some(player),
            ) => self.puzzle_goal(player, puzzle.goal),
            (SourceStatus::Puzzles { .. } | SourceStatus::Daily { .. }, _) => say!(self, "puzzle"),
            (SourceStatus::Lesson { .. }, player) => say!(self, "you-are", mark = player?),
            (_, Some(_)) if status.is_explaining => say!(self, "went-wrong-here"),
            (_, Some(_)) => say!(self, "find-better"),
            (SourceStatus::PastMistakes, None) => say!(self, "a-game-you-lost"),
            (SourceStatus::MistakeInCurrentGame, None) => return None,
        })
    }

    /// One short sentence to go with what is drawn. A puzzle's goal is in the heading instead.
    pub(super) fn challenge_caption(self, message: &ChallengeMessage) -> Option<String> {
        let ChallengeMessage { player, prompt, event } = message;
        let instruction =
            if let Prompt::Lesson(text) = prompt { Some(text.get(self.lang)) } else { None };
        Some(match (event, prompt) {
            (ChallengeEvent::Posed, Prompt::Mistake { .. }) => {
                sentences([Some(say!(self, "you-played-here")), self.later_decisive_move(prompt)])
            }
            (ChallengeEvent::Reply(reply), _) => self.reply_caption(reply, player.other()),
            (ChallengeEvent::Question, Prompt::Mistake { reply, .. }) => {
                self.threat_caption(reply.as_ref(), player.other())
            }
            (ChallengeEvent::Posed | ChallengeEvent::Right { .. }, Prompt::Lesson(_)) => {
                instruction?
            }
            (ChallengeEvent::Posed | ChallengeEvent::Question, _) => return None,
            (ChallengeEvent::Hint(_), _) => say!(self, "try-here"),
            (ChallengeEvent::Wrong(..), Prompt::Lesson(_)) => {
                say!(self, "not-there", task = instruction?)
            }
            (ChallengeEvent::Wrong(_, reply), _) => {
                self.wrong_caption(reply.as_ref(), player.other())
            }
            (ChallengeEvent::AlsoGood(Outcome::Draw), _) => {
                say!(self, "also-holds", task = instruction?)
            }
            (ChallengeEvent::AlsoGood(_), _) => say!(self, "also-wins", task = instruction?),
            (ChallengeEvent::Right { quicker: Some(_), .. }, _) => say!(self, "wins-but-slower"),
            (ChallengeEvent::Right { .. }, _) => say!(self, "right-go-on"),
            (ChallengeEvent::Solved(solution), _) => {
                self.solution_caption(solution, prompt, *player)
            }
        })
    }

    /// Names the move that the review calls decisive, where an earlier one is shown.
    fn later_decisive_move(self, prompt: &Prompt) -> Option<String> {
        let Prompt::Mistake { later_decisive: Some(index), .. } = prompt else { return None };
        Some(say!(self, "lost-by-a-later-move", number = index + 1))
    }

    fn solution_caption(self, solution: &Solution, prompt: &Prompt, player: Player) -> String {
        match (prompt, &solution.reason) {
            _ if let Some(stars) = solution.stars => say!(self, "stage-passed", stars),
            (Prompt::Mistake { .. }, _) if solution.is_proved => say!(self, "held"),
            (Prompt::Mistake { .. }, _) => say!(self, "held-so-far"),
            (Prompt::Lesson(_), _) if solution.is_draw => say!(self, "held-the-draw"),
            // In a four-three or a chain of fours, the first threat does not explain the win.
            (Prompt::Lesson(_), Some(Reason::Threatens(_))) | (_, None) => {
                say!(self, "that-is-right")
            }
            (_, Some(reason)) => self.reason_caption(reason, player),
        }
    }

    /// Says the message with the names of the cells, for a player who cannot see what is drawn.
    pub(super) fn challenge_message(self, message: &ChallengeMessage) -> String {
        let ChallengeMessage { player, prompt, event } = message;
        let caption = self.challenge_caption(message);
        match (event, prompt) {
            (ChallengeEvent::Posed, Prompt::Puzzle(goal)) => self.puzzle_goal(*player, *goal),
            (ChallengeEvent::Posed, Prompt::Mistake { played, .. }) => sentences([
                Some(self.move_and_reply((*player, *played), None)),
                self.later_decisive_move(prompt),
            ]),
            (ChallengeEvent::Reply(reply), _) => sentences([
                Some(say!(self, "answers", player = player.other(), cell = self.cell(reply.cell))),
                (reply.reason != Reason::Unproved).then(|| self.explained(reply, player.other())),
            ]),
            (ChallengeEvent::Wrong(cell, reply), Prompt::Lesson(_)) => {
                sentences([Some(self.move_and_reply((*player, *cell), reply.as_ref())), caption])
            }
            (ChallengeEvent::Posed | ChallengeEvent::Question | ChallengeEvent::AlsoGood(_), _) => {
                sentences([caption])
            }
            (ChallengeEvent::Hint(cell), _) => say!(self, "looks-better", cell = self.cell(*cell)),
            (ChallengeEvent::Wrong(cell, Some(reply)), Prompt::Mistake { .. })
                if reply.value.is_none() =>
            {
                sentences([Some(self.move_and_reply((*player, *cell), Some(reply))), caption])
            }
            (ChallengeEvent::Wrong(cell, reply), _) => {
                self.refutation((*player, *cell), reply.as_ref())
            }
            (ChallengeEvent::Right { cell, quicker, reply }, _) => sentences([
                Some(say!(self, "right-so-far", cell = self.cell(*cell))),
                quicker.map(|cell| say!(self, "quicker-win", cell = self.cell(cell))),
                Some(say!(self, "answers", player = player.other(), cell = self.cell(*reply))),
            ]),
            (ChallengeEvent::Solved(Solution { explanation: Some(hint), .. }), _) => {
                say!(
                    self,
                    "right",
                    cell = self.cell(hint.cell),
                    why = self.explained(hint, *player)
                )
            }
            (ChallengeEvent::Solved(solution), _) => {
                sentences([Some(self.moves_made(&[(*player, solution.cell)])), caption])
            }
        }
    }

    fn move_and_reply(self, (player, cell): Move, reply: Option<&Hint>) -> String {
        let answer = |reply: &Hint| {
            say!(self, "answers", player = player.other(), cell = self.cell(reply.cell))
        };
        sentences([Some(say!(self, "you-played", cell = self.cell(cell))), reply.map(answer)])
    }

    fn refutation(self, (player, cell): Move, reply: Option<&Hint>) -> String {
        let (other, cell) = (player.other(), self.cell(cell));
        let try_again = Some(say!(self, "try-another"));
        let Some(reply) = reply else {
            // With a choice of cells the board is not full yet, so a line has ended the game.
            return sentences([Some(say!(self, "makes-a-line", cell)), try_again]);
        };
        let verdict = match reply.value.map(|value| value.outcome()) {
            Some(Outcome::Draw) => say!(self, "does-not-win", cell),
            Some(Outcome::Win(_)) => say!(self, "loses", cell),
            None => say!(self, "not-seen-to-win", cell),
        };
        sentences([
            Some(verdict),
            Some(say!(self, "answers", player = other, cell = self.cell(reply.cell))),
            (reply.reason != Reason::Unproved).then(|| self.explained(reply, other)),
            try_again,
        ])
    }
}
