//! Plays games on a program whose habits are known, and keeps what it showed.

use std::collections::HashSet;
use std::io;

use noughts_game::{Cell, Player};

use super::dialogue::{self, Dialogue, Step};
use super::findings::Scene;
use super::layout::Layout;
use super::notation::Notation;
use super::text;
use crate::console::dialogue::Runner;
use crate::games::position::{self, is_over, is_try, marks, mover, quiet_move, reached};
use crate::grid::Grid;
use crate::run::Ending;

/// A fair coin fails this often once in 65,000 times.
const MOST_TOSSES: usize = 16;

#[derive(Clone)]
pub struct Habits {
    pub answers: Vec<String>,
    pub notation: Notation,
    pub layout: Layout,
    /// The prompts that were seen before each line of a move.
    pub prompts: Vec<HashSet<String>>,
    /// Whether a refusal waits for Enter.
    pub pauses_after_refusal: bool,
    /// Whether it spends most of its time asleep.
    pub is_sleepy: bool,
}

/// What the program showed for one turn.
pub struct Reply {
    pub boards: Vec<Grid>,
    /// Without the boards, and without a stack trace.
    pub text: Vec<String>,
    pub ending: Option<Ending>,
    pub has_crashed: bool,
    /// Whether the fault of a crash may lie outside the program.
    pub was_refused: bool,
    /// How many steps the dialogue has, up to and with this reply.
    steps: usize,
}

/// One game as it went. In its boards, X is whoever started.
pub struct Record {
    pub game: Vec<Cell>,
    /// The game, then a move or two that show whether the program goes on.
    pub turns: Vec<Cell>,
    /// The text of each screen before the first move.
    pub opening: Vec<Vec<String>>,
    /// For each turn, as far as the program read.
    pub replies: Vec<Reply>,
    /// As the layout reads the mark that started.
    pub starter: Player,
    steps: Vec<Step>,
}

impl Record {
    /// Returns the turn of the game itself at which the program crashed, if it did.
    pub fn crash(&self) -> Option<usize> {
        self.replies
            .iter()
            .take(self.game.len())
            .position(|reply| reply.has_crashed && !reply.was_refused)
    }

    /// What was typed up to and with a turn, and what that turn showed.
    pub fn scene(&self, turn: usize) -> Scene {
        let steps = self.replies.get(turn).map_or(self.steps.len(), |reply| reply.steps);
        let shown = self.steps[..steps].iter().rposition(|step| !step.lines.is_empty());
        dialogue::scene(&self.steps[..steps], shown.unwrap_or(0))
    }
}

/// A program that is being played.
pub struct Table<'a> {
    habits: &'a Habits,
    dialogue: Dialogue<'a>,
    /// How many lines of the next move it has kept from one that it refused.
    kept: usize,
}

impl<'a> Table<'a> {
    pub fn open(program: &'a Runner, habits: &'a Habits) -> io::Result<Self> {
        Ok(Self { habits, dialogue: Dialogue::start(program, &habits.answers)?, kept: 0 })
    }

    /// Types a move. One that `is_illegal` may be refused after any of its lines.
    pub fn enter(&mut self, typed: &str, is_illegal: bool) -> io::Result<Reply> {
        let (first, lines) = (self.dialogue.steps.len(), typed.split('\n').count());
        for (number, line) in typed.split('\n').enumerate().skip(std::mem::take(&mut self.kept)) {
            self.dialogue.say(line)?;
            if let Some(asked) = self.line_asked_for((number + 1) % lines).filter(|_| is_illegal) {
                self.kept = asked;
                break;
            }
        }
        if is_illegal && self.habits.pauses_after_refusal {
            self.dialogue.say("")?;
        }
        let (steps, last) = (&self.dialogue.steps[first..], self.dialogue.last());
        let shown = |step: &Step| step.lines[..step.crash().unwrap_or(step.lines.len())].to_vec();
        let reading = self.habits.layout.read(&steps.iter().flat_map(shown).collect::<Vec<_>>());
        Ok(Reply {
            boards: reading.boards,
            text: reading.text,
            ending: last.ending,
            has_crashed: last.crash().is_some(),
            was_refused: last.was_refused(),
            steps: self.dialogue.steps.len(),
        })
    }

    /// Returns the lines that the program showed last.
    pub fn screen(&self) -> &[String] {
        &self.dialogue.last().lines
    }

    /// Returns everything that was typed, with the last screen.
    pub fn scene(&self) -> Scene {
        dialogue::scene(&self.dialogue.steps, self.dialogue.steps.len() - 1)
    }

    /// The line of a move that the program asks for, if that is clearly not the `expected` one.
    fn line_asked_for(&self, expected: usize) -> Option<usize> {
        let prompt = text::prompt(&self.dialogue.last().lines, &self.habits.answers);
        let prompts = &self.habits.prompts;
        let asked = prompts.iter().position(|seen| seen.contains(&prompt));
        asked.filter(|_| prompts.get(expected).is_some_and(|seen| !seen.contains(&prompt)))
    }
}

pub fn play(program: &Runner, habits: &Habits, game: &[Cell]) -> io::Result<Record> {
    let mut turns = game.to_vec();
    if !is_over(reached(&turns)) {
        turns.push(quiet_move(reached(&turns)));
    }
    if is_over(reached(&turns)) {
        turns.push(quiet_move(reached(&turns)));
    }
    let mut table = Table::open(program, habits)?;
    let opening = table.dialogue.steps.iter().map(|step| habits.layout.read(&step.lines).text);
    let (opening, mut replies) = (opening.collect(), Vec::<Reply>::new());
    for (turn, &cell) in turns.iter().enumerate() {
        if table.dialogue.is_over() {
            break;
        }
        let before = reached(&turns[..turn]);
        let is_illegal = is_try(&turns, turn) && !is_over(before);
        replies.push(table.enter(&habits.notation.of(cell, mover(before)), is_illegal)?);
    }
    let starter = starter(&turns, &replies);
    if starter == Player::O {
        let boards = replies.iter_mut().flat_map(|reply| &mut reply.boards);
        boards.for_each(|board| *board = position::with_marks_swapped(*board));
    }
    Ok(Record { game: game.into(), turns, opening, replies, starter, steps: table.dialogue.steps })
}

/// The mark of the first move, wherever that has landed.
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

/// Where chance decides who starts, plays until it is the `starter`.
pub fn play_with(
    starter: Player,
    program: &Runner,
    habits: &Habits,
    game: &[Cell],
) -> io::Result<Record> {
    let mut record = play(program, habits, game)?;
    for _ in 1..MOST_TOSSES {
        if record.starter == starter {
            break;
        }
        record = play(program, habits, game)?;
    }
    Ok(record)
}
