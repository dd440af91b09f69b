//! Rewrites a program's output in the exercise's own frame and words, so that what is left to
//! differ is its boards, its turns and its result.

use noughts_game::{Outcome, Player};

use super::played::PlayedGame;
use crate::board_text;
use crate::exercise::{Exercise, Marks};
use crate::grid::Grid;
use crate::sandbox::Ending;

/// A board, and the lines of words up to the next one.
struct Step {
    board: Grid,
    words: Vec<String>,
}

/// Returns the output in the exercise's frame and words, or `None` if no board can be read.
pub fn output(played: &PlayedGame) -> Option<String> {
    let (exercise, marks) = (&*played.exercise, &played.exercise.marks);
    let (opening, mut steps) =
        steps(&anstream::adapter::strip_str(&played.output).to_string(), marks);
    let turns: Vec<Player> =
        played.script.positions().iter().map(|position| position.turn()).collect();
    let names_turn = |words: &[String], step: usize| {
        turns.get(step).is_some_and(|turn| players(words, marks) == [*turn])
    };
    let asks_first = names_turn(&opening, 0) && steps.len() > 1 && names_turn(&steps[0].words, 1);
    if asks_first {
        // This program prompts before it draws the board, so move each prompt to after its board.
        let (last, mut words) = (steps.len() - 1, opening);
        steps[..last].iter_mut().for_each(|step| std::mem::swap(&mut step.words, &mut words));
        if names_turn(&words, last) && played.script.last_step() > last {
            steps[last].words = words;
        }
    }

    let (last, earlier) = steps.split_last()?;
    let mut lines = Vec::new();
    for (number, step) in earlier.iter().enumerate() {
        lines.push(exercise.draw(step.board));
        lines.extend(prompts(exercise, &step.words, turns.get(number).copied()));
    }
    lines.push(exercise.draw(last.board));

    let is_familiar = |line: &String, steps: &[Step]| {
        steps
            .iter()
            .flat_map(|step| &step.words)
            .any(|seen| pattern(seen, marks) == pattern(line, marks))
    };
    let (familiar, mut new): (Vec<String>, _) =
        last.words.iter().cloned().partition(|line| is_familiar(line, earlier));
    let turn = turns.get(earlier.len()).copied();
    let is_cut_short =
        played.ending != Ending::Exited(0) && earlier.len() < played.script.last_step();
    if earlier.is_empty() || is_cut_short {
        lines.extend(
            prompts(exercise, &last.words, turn).into_iter().filter(|_| !last.words.is_empty()),
        );
        return Some(lines.join("\n"));
    }
    if !players(&familiar, marks).is_empty()
        && (new.is_empty() || earlier.len() < played.script.last_step())
    {
        lines.extend(prompts(exercise, &familiar, turn));
    }
    if let ([], [before @ .., previous]) = (&last.words[..], earlier) {
        // The result may come just before the last board.
        new = previous.words.iter().filter(|line| !is_familiar(line, before)).cloned().collect();
    }
    lines.extend(
        result(&new, played.script.outcome(), marks).map(|outcome| exercise.result(outcome)),
    );
    Some(lines.join("\n"))
}

/// The lines that the program printed for `step`: a board, and what follows it. Without a board
/// for that step, they run from its last one to the end.
pub fn printed_at(played: &PlayedGame, step: usize) -> Vec<&str> {
    let lines: Vec<&str> = played.printed.lines().collect();
    let is_row = |&place: &usize| board_text::row(lines[place], &played.exercise.marks).is_some();
    let is_frame = |line: &&str| !line.contains(|sign: char| sign.is_ascii_alphabetic());
    let with_frame = |row: usize| row - usize::from(lines[..row].last().is_some_and(is_frame));
    let starts: Vec<usize> = (0..lines.len()).filter(is_row).step_by(3).map(with_frame).collect();
    let start = starts.get(step).or(starts.last()).filter(|_| step > 0).map_or(0, |&start| start);
    lines[start..starts.get(step + 1).map_or(lines.len(), |&end| end)].into()
}

/// Splits the output into the lines before the first board, and one step for each board.
fn steps(output: &str, marks: &Marks) -> (Vec<String>, Vec<Step>) {
    let (mut opening, mut steps, mut rows) = (Vec::new(), Vec::<Step>::new(), Vec::new());
    for line in output.lines() {
        if let Some(row) = board_text::row(line, marks) {
            rows.push(row);
            if let Ok(three) = rows[..].try_into() {
                steps.push(Step { board: board_text::of_rows(three), words: Vec::new() });
                rows.clear();
            }
        } else if line.contains(|sign: char| sign.is_ascii_alphabetic()) {
            steps.last_mut().map_or(&mut opening, |step| &mut step.words).push(line.to_owned());
        }
    }
    (opening, steps)
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|sign: char| !sign.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// The players that are named, X first.
fn players(lines: &[String], marks: &Marks) -> Vec<Player> {
    let names = |name: String| {
        let mut words = lines.iter().flat_map(|line| words_of(line));
        words.any(|word| word == name || word.len() > 1 && word.eq_ignore_ascii_case(&name))
    };
    let capitals: Vec<_> = [Player::X, Player::O]
        .into_iter()
        .filter(|player| names(marks.name(*player).to_uppercase()))
        .collect();
    // A lower-case x may be a coordinate, so it only counts if no capital names a player.
    let small = [Player::X, Player::O]
        .into_iter()
        .filter(|player| names(marks.name(*player).to_lowercase()) && !names("y".into()));
    if capitals.is_empty() { small.collect() } else { capitals }
}

/// A line's words, whichever player it is about.
fn pattern<'a>(line: &'a str, marks: &Marks) -> Vec<&'a str> {
    words_of(line).map(|word| if marks.player(word).is_some() { "" } else { word }).collect()
}

/// Returns the exercise's prompt for these lines, twice if the program asked again without a board.
fn prompts(exercise: &Exercise, words: &[String], turn: Option<Player>) -> Vec<String> {
    let marks = &exercise.marks;
    let (named, turn) = (players(words, marks), turn.unwrap_or(Player::X));
    let asked = if named.is_empty() || named.contains(&turn) { turn } else { turn.other() };
    let is_repeated = words.iter().enumerate().any(|(place, line)| {
        !players(&words[place..=place], marks).is_empty() && words[..place].contains(line)
    });
    vec![exercise.prompt(asked); 1 + usize::from(is_repeated)]
}

/// Returns the result that these lines announce. Lines that name both players are taken to mean
/// `expected`.
fn result(words: &[String], expected: Option<Outcome>, marks: &Marks) -> Option<Outcome> {
    let says = |parts: &[&str]| {
        words.iter().any(|line| parts.iter().any(|part| line.to_lowercase().contains(part)))
    };
    match players(words, marks)[..] {
        _ if words.is_empty() || says(&["null"]) => None,
        [_, _] => expected,
        [_] if says(&["gelijkspel", "draw", "uavgjort"]) => None,
        [winner] => Some(Outcome::Win(winner)),
        _ => Some(Outcome::Draw),
    }
}
