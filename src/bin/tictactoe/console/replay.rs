//! Replays a record whose rule is not supported. It shows the moves, but names no winner.

use std::io;

use noughts::Game;
use noughts_i18n::{phrase, say};

use super::parse::is_keyword;
use crate::display::DisplayOptions;
use crate::input::is_interactive;
use crate::output::{print, print_stderr};

/// Prints each move with its board. On a terminal it waits for Enter before each one.
pub fn replay(game: &Game, display: DisplayOptions) -> io::Result<()> {
    let text = display.text(game.start());
    let lang = display.locale.lang;
    print(display.board(game.start(), None))?;
    for (index, &cell) in game.moves().iter().enumerate() {
        if is_interactive() {
            print_stderr(say!(lang, "press-enter-to-step"));
            match io::stdin().lines().next() {
                None => return Ok(()),
                Some(Ok(line)) if is_keyword(phrase!("quit-words"), &line, lang) => return Ok(()),
                Some(_) => {}
            }
        }
        let player = game.positions()[index].turn();
        print(format!("{}. {}", index + 1, text.moves_made(&[(player, cell)])))?;
        if !display.is_for_screen_reader() {
            print(display.board(&game.positions()[index + 1], Some(cell)))?;
        }
    }
    print(say!(lang, "end-of-record"))
}
