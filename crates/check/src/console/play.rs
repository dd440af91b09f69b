//! Plays games on a program whose input protocol is known, and records transcripts.

use std::collections::HashSet;
use std::io;

use noughts_game::{Cell, Player};

use super::dialogue::{self, Dialogue, Step};
use super::notation::Notation;
use crate::console::dialogue::Runner;
use crate::games::position::{
    self, is_on_taken_cell, is_over, marks, mover, non_winning_move, reached,
};
use crate::grid::Grid;
use crate::judge::transcript::{Excerpt, GameKind, Reply, Transcript};
use crate::parse::layout::{Layout, ParsedScreen};
use crate::parse::text;

/// How often a game is restarted to get the wanted starter. A fair coin misses 16 times running
/// once in 65,000 games.
const MAX_STARTER_RETRIES: usize = 16;

/// How often a game is played again to see whether something recurs.
pub const MAX_REPLAYS: usize = 3;

/// If moves go wrong in more ways than this, the checker must be misreading the board.
pub const MAX_KINDS_OF_BAD_MOVE: usize = 2;

/// Everything needed to play one program: what to type, and how to read its board.
#[derive(Clone)]
pub struct InputProtocol {
    pub answers: Vec<String>,
    pub notation: Notation,
    pub layout: Layout,
    /// The prompts that were seen before each line of a move.
    pub prompts: Vec<HashSet<String>>,
    /// Whether the program waits for Enter after it refuses a move.
    pub pauses_after_refusal: bool,
    /// Whether the program spends most of its time sleeping, so that more copies can run at once.
    pub mostly_sleeps: bool,
    /// Whether the program answers each move with one of its own.
    pub has_computer: bool,
}

impl InputProtocol {
    /// Returns how many copies to run at once, given the number of `jobs` for a busy program.
    pub fn jobs(&self, jobs: usize) -> usize {
        const SLEEPING_COPIES_PER_JOB: usize = 6;
        if self.mostly_sleeps { jobs.max(2) * SLEEPING_COPIES_PER_JOB } else { jobs }
    }
}

/// A program that is being played.
pub struct Session<'a> {
    protocol: &'a InputProtocol,
    dialogue: Dialogue<'a>,
    /// How many lines of a refused move the program has kept, as when it asks again for the column
    /// only.
    kept: usize,
}

impl<'a> Session<'a> {
    pub fn open(runner: &'a Runner, protocol: &'a InputProtocol) -> io::Result<Self> {
        Ok(Self { protocol, dialogue: Dialogue::start(runner, &protocol.answers)?, kept: 0 })
    }

    /// Returns the screens so far, which before any move are those of the opening.
    pub fn opening(&self) -> Vec<ParsedScreen> {
        self.dialogue.steps.iter().map(|step| self.protocol.layout.read(&step.lines)).collect()
    }

    /// Returns the fullest board so far. The last one may be a board of help, or blank lines of a
    /// frame that look like an empty board.
    pub fn board(&self) -> Grid {
        let boards = self.opening().into_iter().flat_map(|screen| screen.boards);
        boards.max_by_key(|&board| marks(board)).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        self.dialogue.is_over()
    }

    /// Types a move. One that `is_illegal` may be refused after any of its lines.
    pub fn enter(&mut self, typed: &str, is_illegal: bool) -> io::Result<Reply> {
        let (first, lines) = (self.dialogue.steps.len(), typed.split('\n').count());
        for (number, line) in typed.split('\n').enumerate().skip(std::mem::take(&mut self.kept)) {
            self.dialogue.type_line(line)?;
            if let Some(asked) = self.line_asked_for((number + 1) % lines).filter(|_| is_illegal) {
                self.kept = asked;
                break;
            }
        }
        if is_illegal && self.protocol.pauses_after_refusal {
            self.dialogue.type_line("")?;
        }
        let (steps, last) = (&self.dialogue.steps[first..], self.dialogue.last());
        let shown = |step: &Step| step.lines[..step.crash().unwrap_or(step.lines.len())].to_vec();
        let reading = self.protocol.layout.read(&steps.iter().flat_map(shown).collect::<Vec<_>>());
        Ok(Reply {
            boards: reading.boards,
            text: reading.text,
            ending: last.ending,
            has_crashed: last.crash().is_some(),
            has_outside_error: last.has_outside_error(),
            prompted: None,
            excerpt: self.excerpt(),
        })
    }

    pub fn steps(&self) -> &[Step] {
        &self.dialogue.steps
    }

    /// Returns the lines that the program showed last.
    pub fn screen(&self) -> &[String] {
        &self.dialogue.last().lines
    }

    /// Returns everything that was typed, with the last screen that showed anything.
    pub fn excerpt(&self) -> Excerpt {
        let steps = &self.dialogue.steps;
        dialogue::excerpt(steps, steps.iter().rposition(|step| !step.lines.is_empty()).unwrap_or(0))
    }

    /// Returns which line of a move the program is asking for, if that is clearly not the
    /// `expected` one.
    fn line_asked_for(&self, expected: usize) -> Option<usize> {
        let prompt = text::prompt(&self.dialogue.last().lines, &self.protocol.answers);
        let prompts = &self.protocol.prompts;
        let asked = prompts.iter().position(|seen| seen.contains(&prompt));
        asked.filter(|_| prompts.get(expected).is_some_and(|seen| !seen.contains(&prompt)))
    }
}

pub fn play(runner: &Runner, protocol: &InputProtocol, game: &[Cell]) -> io::Result<Transcript> {
    let mut turns = game.to_vec();
    if !is_over(reached(&turns)) {
        turns.push(non_winning_move(reached(&turns)));
    }
    if is_over(reached(&turns)) {
        turns.push(non_winning_move(reached(&turns)));
    }
    let mut session = Session::open(runner, protocol)?;
    let opening = session.opening().into_iter().map(|screen| screen.text);
    let (opening, mut replies) = (opening.collect(), Vec::<Reply>::new());
    for (turn, &cell) in turns.iter().enumerate() {
        if session.is_over() {
            break;
        }
        let before = reached(&turns[..turn]);
        let is_illegal = is_on_taken_cell(&turns, turn) && !is_over(before);
        replies.push(session.enter(&protocol.notation.of(cell, mover(before)), is_illegal)?);
    }
    let starter = starter(&turns, &replies);
    if starter == Player::O {
        let boards = replies.iter_mut().flat_map(|reply| &mut reply.boards);
        boards.for_each(|board| *board = position::with_marks_swapped(*board));
    }
    Ok(Transcript {
        starter,
        ..Transcript::new(GameKind::TwoPlayers, game, turns, opening, replies)
    })
}

/// Returns the mark that the first move put on the board.
fn starter(turns: &[Cell], replies: &[Reply]) -> Player {
    let boards = replies.iter().flat_map(|reply| &reply.boards).filter(|&&board| marks(board) > 0);
    let is_played = |board: &&Grid| {
        let played = reached(&turns[..marks(**board).min(turns.len())]);
        position::cells().all(|cell| board.mark(cell).is_some() == played.mark(cell).is_some())
    };
    let first = boards.clone().take(3).find(is_played).or(boards.clone().next());
    let mark =
        |board: &Grid| board.mark(turns[0]).or(position::cells().find_map(|it| board.mark(it)));
    first.and_then(mark).unwrap_or(Player::X)
}

/// Plays the game, restarting it until `starter` moves first in a program that picks at random.
pub fn play_with(
    starter: Player,
    runner: &Runner,
    protocol: &InputProtocol,
    game: &[Cell],
) -> io::Result<Transcript> {
    let mut transcript = play(runner, protocol, game)?;
    for _ in 1..MAX_STARTER_RETRIES {
        if transcript.starter == starter {
            break;
        }
        transcript = play(runner, protocol, game)?;
    }
    Ok(transcript)
}
