//! Tells a program's game again in the exercise's own frame and words, so that what is left to
//! differ is its boards, its turns and its result.

use noughts_game::{Outcome, Player};

use super::script;
use super::trial::Trial;
use crate::grid::Grid;
use crate::reading;
use crate::run::Ending;

/// A board, and the lines of words up to the next one.
struct Step {
    board: Grid,
    words: Vec<String>,
}

/// `None` if no board can be read.
pub fn retell(trial: &Trial) -> Option<String> {
    let (opening, mut steps) = steps(&anstream::adapter::strip_str(&trial.actual).to_string());
    let turns: Vec<Player> =
        trial.script.positions().iter().map(|position| position.turn()).collect();
    let names_turn = |words: &[String], step: usize| {
        turns.get(step).is_some_and(|turn| players(words) == [*turn])
    };
    let asks_first = names_turn(&opening, 0) && steps.len() > 1 && names_turn(&steps[0].words, 1);
    if asks_first {
        // The question comes before its board, so each moves to after it.
        let (last, mut words) = (steps.len() - 1, opening);
        steps[..last].iter_mut().for_each(|step| std::mem::swap(&mut step.words, &mut words));
        if names_turn(&words, last) && trial.script.last_step() > last {
            steps[last].words = words;
        }
    }

    let (last, earlier) = steps.split_last()?;
    let mut lines = Vec::new();
    for (number, step) in earlier.iter().enumerate() {
        lines.push(step.board.drawn());
        lines.extend(prompts(&step.words, turns.get(number).copied()));
    }
    lines.push(last.board.drawn());

    let is_familiar = |line: &String, steps: &[Step]| {
        steps.iter().flat_map(|step| &step.words).any(|seen| pattern(seen) == pattern(line))
    };
    let (familiar, mut new): (Vec<String>, _) =
        last.words.iter().cloned().partition(|line| is_familiar(line, earlier));
    let turn = turns.get(earlier.len()).copied();
    let is_cut_short =
        trial.ending != Ending::Exited(0) && earlier.len() < trial.script.last_step();
    if earlier.is_empty() || is_cut_short {
        lines.extend(prompts(&last.words, turn).into_iter().filter(|_| !last.words.is_empty()));
        return Some(lines.join("\n"));
    }
    if !players(&familiar).is_empty()
        && (new.is_empty() || earlier.len() < trial.script.last_step())
    {
        lines.extend(prompts(&familiar, turn));
    }
    if let ([], [before @ .., previous]) = (&last.words[..], earlier) {
        // The result may come just before the last board.
        new = previous.words.iter().filter(|line| !is_familiar(line, before)).cloned().collect();
    }
    lines.extend(result(&new, trial.script.outcome()).map(|outcome| script::result(outcome)));
    Some(lines.join("\n"))
}

/// The words before the first board, and the steps.
fn steps(output: &str) -> (Vec<String>, Vec<Step>) {
    let (mut opening, mut steps, mut rows) = (Vec::new(), Vec::<Step>::new(), Vec::new());
    for line in output.lines() {
        if let Some(row) = reading::row(line) {
            rows.push(row);
            if let Ok(three) = rows[..].try_into() {
                steps.push(Step { board: reading::of_rows(three), words: Vec::new() });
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
fn players(lines: &[String]) -> Vec<Player> {
    let names =
        |name: String| lines.iter().flat_map(|line| words_of(line)).any(|word| word == name);
    let capitals: Vec<_> =
        [Player::X, Player::O].into_iter().filter(|player| names(player.to_string())).collect();
    // A small x is as likely to be a coordinate, so it counts only where nothing else does.
    let small = [Player::X, Player::O]
        .into_iter()
        .filter(|player| names(player.to_string().to_lowercase()) && !names("y".into()));
    if capitals.is_empty() { small.collect() } else { capitals }
}

/// A line's words, whichever player it is about.
fn pattern(line: &str) -> Vec<&str> {
    words_of(line).map(|word| if word.parse::<Player>().is_ok() { "" } else { word }).collect()
}

/// The prompt for these words; or two, if the same question is asked again without a board.
fn prompts(words: &[String], turn: Option<Player>) -> Vec<String> {
    let (named, turn) = (players(words), turn.unwrap_or(Player::X));
    let asked = if named.is_empty() || named.contains(&turn) { turn } else { turn.other() };
    let is_repeated = words.iter().enumerate().any(|(place, line)| {
        !players(&words[place..=place]).is_empty() && words[..place].contains(line)
    });
    vec![script::prompt(asked); 1 + usize::from(is_repeated)]
}

/// What these words announce. Where they name both players, they may mean `expected`.
fn result(words: &[String], expected: Option<Outcome>) -> Option<Outcome> {
    let says = |parts: &[&str]| {
        words.iter().any(|line| parts.iter().any(|part| line.to_lowercase().contains(part)))
    };
    match players(words)[..] {
        _ if words.is_empty() || says(&["null"]) => None,
        [_, _] => expected,
        [_] if says(&["gelijkspel", "draw", "uavgjort"]) => None,
        [winner] => Some(Outcome::Win(winner)),
        _ => Some(Outcome::Draw),
    }
}
