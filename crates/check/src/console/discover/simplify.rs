//! Removes what a guess that works does not need, and adds an Enter that it does need.

use std::collections::HashSet;
use std::io;

use noughts_game::Player;

use super::answers::NAMES;
use super::first_moves;
use super::probe::{self, ProbeResult};
use crate::console::dialogue::Runner;
use crate::console::hints::Hints;
use crate::console::notation::Notation;
use crate::console::play::{InputProtocol, MAX_REPLAYS, Session};
use crate::games::position::{free_cells, marks};

/// Drops each answer after the first `fixed_answers` that is not needed, since a refused one may
/// affect the game. Unless the user has given the notation, that is made as short as it can be.
pub fn simplify(
    runner: &Runner,
    hints: &Hints,
    fixed_answers: usize,
    mut protocol: InputProtocol,
) -> io::Result<InputProtocol> {
    for place in (fixed_answers..protocol.answers.len()).rev() {
        let fewer = [&protocol.answers[..place], &protocol.answers[place + 1..]].concat();
        protocol = variant(runner, &protocol, &fewer, &protocol.notation)?.unwrap_or(protocol);
    }
    protocol = with_usual_marks(runner, fixed_answers, protocol)?;
    if hints.cells.is_some() {
        return Ok(protocol);
    }
    for index in protocol.notation.extra_lines().into_iter().rev() {
        protocol = without_line(runner, &protocol, index)?.unwrap_or(protocol);
    }
    if protocol.has_computer {
        protocol = with_enters_needed(runner, protocol)?;
    }
    // The lines of a move are joined if there is no prompt between them.
    let is_silent = protocol.prompts[1..].iter().flatten().all(String::is_empty);
    if protocol.prompts.len() > 1 && is_silent {
        let joined = Notation(protocol.notation.0.clone().map(|cell| cell.replace('\n', " ")));
        protocol = variant(runner, &protocol, &protocol.answers, &joined)?.unwrap_or(protocol);
    }
    Ok(protocol)
}

/// A name that became a mark has answered a question for a mark. The program may accept any text
/// there, and still only notice the lines of X and O, so those are given instead.
fn with_usual_marks(
    runner: &Runner,
    fixed_answers: usize,
    protocol: InputProtocol,
) -> io::Result<InputProtocol> {
    let (mut answers, marks) = (protocol.answers.clone(), &protocol.layout.marks);
    let is_taken = |usual: &&str| marks.iter().any(|mark| mark.eq_ignore_ascii_case(usual));
    // The other mark shows whether the program writes them in capitals.
    let has_lower_case = marks.iter().any(|mark| mark == "x" || mark == "o");
    let usual = if has_lower_case { ["x", "o"] } else { ["X", "O"] };
    let mut unused = usual.into_iter().filter(|usual| !is_taken(usual));
    for answer in &mut answers[fixed_answers..] {
        let is_mark = |mark: &String| answer.to_lowercase().starts_with(&mark.to_lowercase());
        if NAMES.contains(&answer.as_str())
            && marks.iter().any(is_mark)
            && let Some(mark) = unused.next()
        {
            *answer = mark.into();
        }
    }
    if answers == protocol.answers {
        return Ok(protocol);
    }
    Ok(variant(runner, &protocol, &answers, &protocol.notation)?.unwrap_or(protocol))
}

/// Returns the protocol with these answers and this notation, if they give the same kind of game.
fn variant(
    runner: &Runner,
    protocol: &InputProtocol,
    answers: &[String],
    notation: &Notation,
) -> io::Result<Option<InputProtocol>> {
    match probe::probe(runner, answers, notation)?.outcome {
        ProbeResult::Fits(found) if !protocol.has_computer => Ok(Some(found)),
        ProbeResult::Computer(found) if protocol.has_computer => {
            Ok(first_moves::survey_computer(runner, found)?.map(|(protocol, _)| protocol))
        }
        _ => Ok(None),
    }
}

/// Returns the protocol without this line of each move, if the program plays without it. A program
/// that refuses junk and asks again also plays with a line that it never asked for.
fn without_line(
    runner: &Runner,
    protocol: &InputProtocol,
    index: usize,
) -> io::Result<Option<InputProtocol>> {
    let notation = protocol.notation.without_lines(&[index]);
    if !protocol.has_computer {
        return variant(runner, protocol, &protocol.answers, &notation);
    }
    with_notation(runner, protocol, notation)
}

/// A guess against a computer is only tested on first moves, and a random computer can spoil a
/// right one. So how often each move needs an Enter after it is settled by playing on.
fn with_enters_needed(runner: &Runner, protocol: InputProtocol) -> io::Result<InputProtocol> {
    let plain = protocol.notation.0.clone().map(|cell| cell.trim_end_matches('\n').to_owned());
    // A program may pause after our move, after its own, or after both.
    for enters in ["", "\n", "\n\n"] {
        let notation = Notation(plain.clone().map(|cell| cell + enters));
        if let Some(found) = with_notation(runner, &protocol, notation)? {
            return Ok(found);
        }
    }
    // An Enter that is not known to be wanted could make a right program seem to ignore moves.
    let mut protocol = InputProtocol { notation: Notation(plain), ..protocol };
    protocol.prompts.truncate(protocol.notation.lines_per_move());
    Ok(protocol)
}

/// Returns the protocol with this notation, if the computer then answers two moves in a row.
fn with_notation(
    runner: &Runner,
    protocol: &InputProtocol,
    notation: Notation,
) -> io::Result<Option<InputProtocol>> {
    let protocol = InputProtocol { notation, ..protocol.clone() };
    for _ in 0..MAX_REPLAYS {
        if let Some(prompts) = prompts_of_two_moves(runner, &protocol)? {
            return Ok(Some(InputProtocol { prompts, ..protocol }));
        }
    }
    Ok(None)
}

/// Returns the prompts before each line of a move, or `None` unless both moves land and are answered.
fn prompts_of_two_moves(
    runner: &Runner,
    protocol: &InputProtocol,
) -> io::Result<Option<Vec<HashSet<String>>>> {
    let mut session = Session::open(runner, protocol)?;
    for _ in 0..2 {
        let before = session.board();
        let Some(cell) = free_cells(before).next() else { return Ok(None) };
        session.enter(&protocol.notation.of(cell, Player::X), false)?;
        let after = session.board();
        if after.mark(cell).is_none() || marks(after) != marks(before) + 2 {
            return Ok(None);
        }
    }
    let (steps, answers) = (session.steps(), &protocol.answers);
    // The last screen is left out, since the computer may have won by then.
    let asking = &steps[answers.len()..steps.len() - 1];
    Ok(Some(probe::prompts(asking, protocol.notation.lines_per_move(), answers)))
}
