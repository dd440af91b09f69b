//! The console game, line by line.

mod sitting;
mod typed;

use noughts::app::session::Session;

use crate::failure::Failure;
use crate::input::Lines;
use crate::view::View;
use sitting::Sitting;
use typed::Typed;

/// The game loop.
pub fn play(session: Session, view: View) -> Result<(), Failure> {
    let mut sitting = Sitting::new(session, view);
    let mut lines = Lines::new();

    sitting.show_board()?;
    loop {
        sitting.let_the_computer_think()?;
        if sitting.is_game_over() && !sitting.goes_on() {
            return Ok(());
        }
        sitting.prompt()?;
        let Some(line) = lines.next_filled()? else {
            let too_soon = Failure::Failed(view.voice.lang.input_ended());
            return if sitting.is_game_over() { Ok(()) } else { Err(too_soon) };
        };
        match sitting.read(line) {
            Ok(Typed::Command(command)) => sitting.obey(command)?,
            Ok(Typed::Review) => sitting.review()?,
            Ok(Typed::Save(name)) => sitting.save(&name),
            Ok(Typed::Board) => sitting.show_board()?,
            Ok(Typed::Help) => sitting.help(),
            Ok(Typed::Quit) => return Ok(()),
            Err(cause) => sitting.refuse(&cause)?,
        }
    }
}
