//! The console game, line by line.

mod asides;
mod output;
mod puzzles;
mod replay;
pub mod review;
mod typed;

use noughts_app::session::Session;
use noughts_words::say;

use crate::failure::Failure;
use crate::files::Saver;
use crate::input::Lines;
use crate::look::Look;
use output::Console;
pub use puzzles::pose;
pub use replay::replay;
use typed::Typed;

/// The game loop.
pub fn play(session: Session, saver: Saver, look: Look) -> Result<(), Failure> {
    let mut console = Console::new(session, saver, look);
    let mut lines = Lines::new();

    console.show_board()?;
    loop {
        console.let_the_computer_think()?;
        if console.is_game_over() && !console.offers_more() {
            return Ok(());
        }
        console.prompt()?;
        let Some(line) = lines.next_filled()? else {
            let too_soon = Failure::Failed(say!(look.voice.lang, "input-ended"));
            return if console.is_game_over() { Ok(()) } else { Err(too_soon) };
        };
        match console.read(line) {
            Ok(Typed::Command(command)) => console.obey(command)?,
            Ok(Typed::Aside(aside)) => console.answer(aside, &mut lines)?,
            Ok(Typed::Quit) => return Ok(()),
            Err(cause) => console.refuse(&cause)?,
        }
    }
}
