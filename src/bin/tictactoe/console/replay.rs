//! Replays a record whose rule we do not play. It shows the moves, and says nothing of who wins.

use std::io;

use noughts::Game;
use noughts_words::{phrase, say};

use super::typed::is_one_of;
use crate::input::is_interactive;
use crate::look::Look;
use crate::output::{print, tell};

/// On a terminal it waits for Enter before each move.
pub fn replay(game: &Game, look: Look) -> io::Result<()> {
    let (text, lang) = (look.text(game.start()), look.voice.lang);
    print(look.board(game.start(), None))?;
    for (index, &cell) in game.moves().iter().enumerate() {
        if is_interactive() {
            tell(say!(lang, "press-enter-to-step"));
            match io::stdin().lines().next() {
                None => return Ok(()),
                Some(Ok(line)) if is_one_of(phrase!("quit-words"), &line, lang) => return Ok(()),
                Some(_) => {}
            }
        }
        let player = game.positions()[index].turn();
        print(format!("{}. {}", index + 1, text.moves_made(&[(player, cell)])))?;
        if !look.is_spoken() {
            print(look.board(&game.positions()[index + 1], Some(cell)))?;
        }
    }
    print(say!(lang, "end-of-record"))
}
