//! `tictactoe puzzle --json`: the puzzles that a player would get who solves them all.

use noughts::Rules;
use noughts_app::saved::link;
use noughts_app::text::rule_name;
use noughts_game::coach::puzzle::{Course, Goal};
use noughts_words::{Lang, say};
use serde::Serialize;

use super::json::cell_names;
use crate::failure::Failure;
use crate::output::print_json;

pub struct Settings {
    pub rules: Rules,
    pub count: usize,
    pub seed: u64,
}

pub fn run(&Settings { rules, count, seed }: &Settings, lang: Lang) -> Result<(), Failure> {
    let mut course = Course::new(seed);
    for _ in 0..count {
        let puzzle = course.order(rules).fill(rules);
        let puzzle = puzzle.ok_or_else(|| Failure::Failed(say!(lang, "no-puzzle-found")))?;
        print_json(&PuzzleJson {
            position: puzzle.game.position().to_string(),
            win: rules.line_length(),
            goal: if puzzle.goal == Goal::Win { "win" } else { "hold" },
            solution: cell_names(&puzzle.solution),
            rule: rule_name(rules),
            moves: cell_names(puzzle.game.moves()),
            link: link::write_puzzle(&puzzle),
        })?;
        course.pose(&puzzle);
        course.succeed(true);
    }
    Ok(())
}

#[derive(Serialize)]
struct PuzzleJson {
    position: String,
    win: usize,
    goal: &'static str,
    solution: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    moves: Vec<String>,
    link: String,
}
