//! The lines that a program prints during a game. Any other line announces something, in whatever
//! language.

use std::collections::HashSet;

use noughts_game::Player;

use super::transcript::{Reply, Transcript};
use crate::games::position::{is_over, marks};
use crate::grid::Grid;
use crate::parse::text::{self, has_word};

/// The usual output of a program. Except for `lines`, the sets hold signatures of lines.
#[derive(Default)]
pub struct Baseline<'a> {
    answers: &'a [String],
    /// What is printed between two moves, and just before the first.
    playing: HashSet<String>,
    opening: HashSet<String>,
    refusing: HashSet<String>,
    ending: HashSet<String>,
    move_prompts: HashSet<String>,
    other_prompts: HashSet<String>,
    /// The exact lines that were seen before a game was over.
    lines: HashSet<String>,
    /// How many empty-looking boards come with each move, such as a key to the cell numbers.
    empty_boards: usize,
}

impl<'a> Baseline<'a> {
    /// Builds the baseline from screens after which a later move was seen to land.
    pub fn of(transcripts: &[Transcript], answers: &'a [String]) -> Self {
        let mut baseline = Self { answers, ..Self::default() };
        let signatures = |lines: &[String]| {
            lines.iter().map(|it| text::signature(it, answers)).collect::<Vec<_>>()
        };
        for transcript @ Transcript { positions, opening, replies, .. } in transcripts {
            let Some((first, questions)) = opening.split_last() else { continue };
            baseline.lines.extend(opening.concat());
            baseline.opening.extend(signatures(&questions.concat()));
            baseline
                .other_prompts
                .extend(questions.iter().map(|lines| text::prompt(lines, answers)));
            baseline.playing.extend(signatures(first));
            baseline.move_prompts.insert(text::prompt(first, answers));

            let position = |turn: usize| positions[turn + 1];
            let end = (0..replies.len()).find(|&turn| is_over(position(turn)));
            // A move that gets the wrong mark was asked for all the same.
            let has_landed = |&turn: &usize| {
                let with = |mark| position(turn).with(transcript.turns[turn], Some(mark));
                let is_shown = |mark| replies[turn].boards.contains(&with(mark));
                !transcript.is_taken(turn) && (is_shown(Player::X) || is_shown(Player::O))
            };
            let last_seen = (0..end.map_or(replies.len(), |end| end + 1)).rfind(has_landed);
            for (turn, reply) in replies.iter().enumerate().take(last_seen.unwrap_or(0)) {
                baseline.lines.extend(reply.text.iter().cloned());
                baseline.move_prompts.insert(text::prompt(&reply.text, answers));
                if transcript.is_taken(turn) {
                    baseline.refusing.extend(signatures(&reply.text));
                } else {
                    baseline.playing.extend(signatures(&reply.text));
                    baseline.empty_boards = baseline.empty_boards.max(count_empty(reply));
                }
            }
            baseline.ending.extend(end.into_iter().flat_map(|end| signatures(&replies[end].text)));
        }
        baseline.refusing.retain(|signature| !baseline.playing.contains(signature));
        baseline
    }

    pub fn signature(&self, line: &str) -> String {
        text::signature(line, self.answers)
    }

    pub fn new_lines<'r>(&self, reply: &'r Reply) -> Vec<&'r str> {
        let is_usual = |signature: String| {
            [&self.playing, &self.opening, &self.refusing]
                .iter()
                .any(|set| set.contains(&signature))
        };
        reply
            .text
            .iter()
            .map(String::as_str)
            .filter(|line| !is_usual(self.signature(line)))
            .collect()
    }

    /// Returns the lines never seen during a game. Unlike `new_lines`, this includes a usual line
    /// with another number or name, such as a score.
    pub fn unseen_lines<'r>(&self, reply: &'r Reply) -> Vec<&'r str> {
        reply.text.iter().map(String::as_str).filter(|&line| !self.lines.contains(line)).collect()
    }

    pub fn asks_move(&self, reply: &Reply) -> bool {
        reply.ending.is_none() && self.move_prompts.contains(&self.prompt(reply))
    }

    /// Whether the reply has any words, and does not just wait for input.
    pub fn has_prompt(&self, reply: &Reply) -> bool {
        reply.text.iter().any(|line| has_word(line))
    }

    pub fn refuses(&self, reply: &Reply) -> bool {
        reply
            .text
            .iter()
            .any(|line| has_word(line) && self.refusing.contains(&self.signature(line)))
    }

    /// Whether the reply has a new line that is also printed when a game is really over.
    pub fn tells_ending(&self, reply: &Reply) -> bool {
        self.new_lines(reply)
            .iter()
            .any(|line| has_word(line) && self.ending.contains(&self.signature(line)))
    }

    /// Whether the reply is a question or a menu, even one that ends in the same prompt as a move.
    pub fn offers_choice(&self, reply: &Reply) -> bool {
        let new_lines = self.new_lines(reply);
        let is_menu = |line: &String| {
            let signature = self.signature(line);
            has_word(line)
                && self.opening.contains(&signature)
                && !self.playing.contains(&signature)
        };
        new_lines.iter().any(|line| is_question(line))
            || new_lines.iter().filter(|line| line.contains(char::is_numeric)).count() > 1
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
