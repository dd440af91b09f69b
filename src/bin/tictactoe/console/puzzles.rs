//! Puzzles, line by line.

use noughts_app::modes::{Command, Status, puzzle};
use noughts_app::session::Session;

use super::output::Console;
use super::typed::Typed;
use crate::failure::Failure;
use crate::files::Saver;
use crate::input::Lines;
use crate::look::Look;

/// Goes on until `count` are solved, or the player stops.
pub fn pose(session: Session, count: Option<usize>, look: Look) -> Result<(), Failure> {
    let mut console = Console::new(session, Saver::default(), look);
    let mut lines = Lines::new();
    loop {
        console.let_the_computer_think()?;
        let Status::Puzzle(status @ puzzle::Status { puzzle: Some(_), .. }) =
            console.session.view().status
        else {
            return Err(Failure::Reported);
        };
        if status.is_solved {
            if Some(status.run.solved()) == count {
                return Ok(());
            }
            console.obey(Command::Puzzle(puzzle::Command::Next))?;
            continue;
        }
        console.prompt()?;
        match lines.next_filled()?.map(|line| console.read(line)) {
            None | Some(Ok(Typed::Quit)) => return Ok(()),
            Some(Ok(Typed::Command(command))) => console.obey(command)?,
            Some(Ok(Typed::Aside(aside))) => console.answer(aside, &mut lines)?,
            Some(Err(cause)) => console.refuse(&cause)?,
        }
    }
}
