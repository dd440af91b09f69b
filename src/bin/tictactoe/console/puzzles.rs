//! Puzzles, line by line.

use noughts_app::session::{Command, Session};

use super::sitting::Sitting;
use super::typed::Typed;
use crate::failure::Failure;
use crate::input::Lines;
use crate::look::Look;

/// Goes on until `count` are solved, or the player stops.
pub fn pose(session: Session, count: Option<usize>, look: Look) -> Result<(), Failure> {
    let mut sitting = Sitting::new(session, look);
    let mut lines = Lines::new();
    loop {
        sitting.let_the_computer_think()?;
        let session = &sitting.session;
        if session.puzzle().is_none() {
            return Err(Failure::Reported);
        }
        if session.is_solved() {
            if session.course().map(|course| course.solved()) == count {
                return Ok(());
            }
            sitting.obey(Command::NextPuzzle)?;
            continue;
        }
        sitting.prompt()?;
        match lines.next_filled()?.map(|line| sitting.read(line)) {
            None | Some(Ok(Typed::Quit)) => return Ok(()),
            Some(Ok(Typed::Command(command))) => sitting.obey(command)?,
            Some(Ok(Typed::Aside(aside))) => sitting.answer(aside)?,
            Some(Err(cause)) => sitting.refuse(&cause)?,
        }
    }
}
