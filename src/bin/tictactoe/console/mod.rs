//! The console game, line by line.

mod asides;
mod puzzles;
pub mod review;
mod sitting;
mod typed;

use noughts_app::session::Session;
use noughts_words::say;

use crate::failure::Failure;
use crate::input::Lines;
use crate::look::Look;
pub use puzzles::pose;
use sitting::Sitting;
use typed::Typed;

/// The game loop.
pub fn play(session: Session, look: Look) -> Result<(), Failure> {
    let mut sitting = Sitting::new(session, look);
    let mut lines = Lines::new();

    sitting.show_board()?;
    loop {
        sitting.let_the_computer_think()?;
        if sitting.is_game_over() && !sitting.goes_on() {
            return Ok(());
        }
        sitting.prompt()?;
        let Some(line) = lines.next_filled()? else {
            let too_soon = Failure::Failed(say!(look.voice.lang, "input-ended"));
            return if sitting.is_game_over() { Ok(()) } else { Err(too_soon) };
        };
        match sitting.read(line) {
            Ok(Typed::Command(command)) => sitting.obey(command)?,
            Ok(Typed::Aside(aside)) => sitting.answer(aside)?,
            Ok(Typed::Quit) => return Ok(()),
            Err(cause) => sitting.refuse(&cause)?,
        }
    }
}
