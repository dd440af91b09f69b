//! The console front end, which reads a line and prints the response.

mod info_commands;
mod parse;
mod replay;
pub mod review;
mod state;

use noughts_app::modes::Command;
use noughts_app::modes::challenge::{self, SourceStatus};
use noughts_app::session::Session;
use noughts_i18n::say;

use crate::display::DisplayOptions;
use crate::error::CliError;
use crate::files::Saver;
use crate::input::InputLines;
use parse::ParsedLine;
pub use replay::replay;
use state::Console;

/// Plays one session: the computer moves if it is its turn, and then the player is asked.
pub fn play(session: Session, saver: Saver, display: DisplayOptions) -> Result<(), CliError> {
    let mut console = Console::new(session, saver, display);
    let mut lines = InputLines::new();

    console.show_board()?;
    loop {
        console.run_pending_searches()?;
        if console.is_game_over() && !console.continues_after_game() {
            return Ok(());
        }
        console.prompt()?;
        let Some(line) = lines.next_non_blank()? else {
            let input_ended = CliError::Failed(say!(display.locale.lang, "input-ended"));
            return if console.is_game_over() { Ok(()) } else { Err(input_ended) };
        };
        match console.parse(line) {
            Ok(ParsedLine::Command(command)) => console.execute(command)?,
            Ok(ParsedLine::Rematch) => console.rematch()?,
            Ok(ParsedLine::Info(info)) => console.show_info(info, &mut lines)?,
            Ok(ParsedLine::Quit) => return Ok(()),
            Err(cause) => console.reject(&cause)?,
        }
    }
}

/// Sets puzzles until `count` of them are solved, or the player quits.
pub fn play_puzzles(
    session: Session,
    count: Option<usize>,
    display: DisplayOptions,
) -> Result<(), CliError> {
    let mut console = Console::new(session, Saver::default(), display);
    let mut lines = InputLines::new();
    loop {
        console.run_pending_searches()?;
        let view = console.session.view();
        let Some(SourceStatus::Puzzles { puzzle: Some(_), progress }) = view.source() else {
            return Err(CliError::Reported);
        };
        if view.challenge().is_some_and(challenge::Status::is_solved) {
            if Some(progress.solved()) == count {
                return Ok(());
            }
            console.execute(Command::Challenge(challenge::Command::Next))?;
            continue;
        }
        console.prompt()?;
        match lines.next_non_blank()?.map(|line| console.parse(line)) {
            None | Some(Ok(ParsedLine::Quit)) => return Ok(()),
            Some(Ok(ParsedLine::Command(command))) => console.execute(command)?,
            Some(Ok(ParsedLine::Rematch)) => console.rematch()?,
            Some(Ok(ParsedLine::Info(info))) => console.show_info(info, &mut lines)?,
            Some(Err(cause)) => console.reject(&cause)?,
        }
    }
}
