//! What a program says while a game goes on. Anything else is news, in whatever language.

use std::collections::HashSet;

use crate::console::play::{Record, Reply};
use crate::console::text::{self, has_word};
use crate::games::position::{is_over, is_try, marks, reached};
use crate::grid::Grid;

/// The sets hold the gists of lines.
#[derive(Default)]
pub struct Routine<'a> {
    answers: &'a [String],
    /// Between two moves, and on the screen before the first.
    playing: HashSet<String>,
    opening: HashSet<String>,
    refusing: HashSet<String>,
    ending: HashSet<String>,
    move_prompts: HashSet<String>,
    other_prompts: HashSet<String>,
    /// The very lines that were seen before a game was over.
    lines: HashSet<String>,
    /// How many boards of help come with a move. They look like an empty board.
    empty_boards: usize,
}

impl<'a> Routine<'a> {
    /// A screen is routine only if a move that was typed after it is seen on the board.
    pub fn of(records: &[Record], answers: &'a [String]) -> Self {
        let mut routine = Self { answers, ..Self::default() };
        let gists =
            |lines: &[String]| lines.iter().map(|it| text::gist(it, answers)).collect::<Vec<_>>();
        for Record { turns, opening, replies, .. } in records {
            let Some((first, questions)) = opening.split_last() else { continue };
            routine.lines.extend(opening.concat());
            routine.opening.extend(gists(&questions.concat()));
            routine
                .other_prompts
                .extend(questions.iter().map(|lines| text::prompt(lines, answers)));
            routine.playing.extend(gists(first));
            routine.move_prompts.insert(text::prompt(first, answers));

            let position = |turn: usize| reached(&turns[..=turn]);
            let end = (0..replies.len()).find(|&turn| is_over(position(turn)));
            let last_seen = (0..end.map_or(replies.len(), |end| end + 1)).rfind(|&turn| {
                !is_try(turns, turn) && replies[turn].boards.contains(&position(turn))
            });
            for (turn, reply) in replies.iter().enumerate().take(last_seen.unwrap_or(0)) {
                routine.lines.extend(reply.text.iter().cloned());
                routine.move_prompts.insert(text::prompt(&reply.text, answers));
                if is_try(turns, turn) {
                    routine.refusing.extend(gists(&reply.text));
                } else {
                    routine.playing.extend(gists(&reply.text));
                    routine.empty_boards = routine.empty_boards.max(count_empty(reply));
                }
            }
            routine.ending.extend(end.into_iter().flat_map(|end| gists(&replies[end].text)));
        }
        routine.refusing.retain(|gist| !routine.playing.contains(gist));
        routine
    }

    pub fn gist(&self, line: &str) -> String {
        text::gist(line, self.answers)
    }

    pub fn news<'r>(&self, reply: &'r Reply) -> Vec<&'r str> {
        let is_routine = |gist: String| {
            [&self.playing, &self.opening, &self.refusing].iter().any(|set| set.contains(&gist))
        };
        reply.text.iter().map(String::as_str).filter(|line| !is_routine(self.gist(line))).collect()
    }

    /// More than the news: also a routine line with other numbers or names, such as a score.
    pub fn unseen_lines<'r>(&self, reply: &'r Reply) -> Vec<&'r str> {
        reply.text.iter().map(String::as_str).filter(|&line| !self.lines.contains(line)).collect()
    }

    pub fn asks_move(&self, reply: &Reply) -> bool {
        reply.ending.is_none() && self.move_prompts.contains(&self.prompt(reply))
    }

    /// Whether it asks in words, and not just by reading.
    pub fn has_prompt(&self, reply: &Reply) -> bool {
        reply.text.iter().any(|line| has_word(line))
    }

    pub fn refuses(&self, reply: &Reply) -> bool {
        reply.text.iter().any(|line| has_word(line) && self.refusing.contains(&self.gist(line)))
    }

    /// Whether it has news that is also told where a game is rightly over.
    pub fn tells_ending(&self, reply: &Reply) -> bool {
        self.news(reply).iter().any(|line| has_word(line) && self.ending.contains(&self.gist(line)))
    }

    /// A question or a menu, which may end in the very prompt that a move has.
    pub fn offers_choice(&self, reply: &Reply) -> bool {
        let news = self.news(reply);
        let is_menu = |line: &String| {
            let gist = self.gist(line);
            has_word(line) && self.opening.contains(&gist) && !self.playing.contains(&gist)
        };
        news.iter().any(|line| is_question(line))
            || news.iter().filter(|line| line.contains(char::is_numeric)).count() > 1
            || self.other_prompts.contains(&self.prompt(reply)) && reply.text.iter().any(is_menu)
    }

    pub fn shows_new_board(&self, reply: &Reply) -> bool {
        count_empty(reply) > self.empty_boards
    }

    fn prompt(&self, reply: &Reply) -> String {
        text::prompt(&reply.text, self.answers)
    }
}

pub fn is_question(line: &str) -> bool {
    has_word(line) && line.contains(['?', '？', '/'])
}

fn count_empty(reply: &Reply) -> usize {
    reply.boards.iter().filter(|&&board: &&Grid| marks(board) == 0).count()
}
