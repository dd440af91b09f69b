//! A whole game for two people: `cargo run --example two_players`, then type `row,column`.

use std::error::Error;
use std::io;

use noughts::{Coords, Frame, Outcome, Position, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let mut position = Position::new(Rules::CLASSIC);
    let mut lines = io::stdin().lines();

    let outcome = loop {
        println!("{}", drawing(&position));
        if let Some(outcome) = position.outcome() {
            break outcome;
        }
        println!("{} to move. Type row,column, from 1,1 to 3,3.", position.turn());
        let line = lines.next().ok_or("the input ended before the game did")??;
        if let Err(cause) = make_move(&mut position, &line) {
            println!("Try again: {cause}.");
        }
    };

    match outcome {
        Outcome::Win(player) => println!("{player} wins!"),
        Outcome::Draw => println!("It is a draw."),
    }
    Ok(())
}

/// The library refuses a text that names no cell, and a move that breaks the rules.
fn make_move(position: &mut Position, line: &str) -> Result<(), Box<dyn Error>> {
    let cell = Coords::RowColumn.parse(line, position.rules())?;
    Ok(position.play(cell)?)
}

fn drawing(position: &Position) -> String {
    let letter = |cell| position.mark(cell).map_or(" ".into(), |player| player.to_string());
    Frame::Box.draw(position.rules(), 1, letter)
}
