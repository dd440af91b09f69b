//! Undo and redo.

use noughts_game::{Game, Position, Rules};

use crate::{cell, cells, played};

#[test]
fn a_new_move_drops_what_could_be_redone_but_a_refused_one_does_not() {
    let mut game = Game::new(Position::new(Rules::CLASSIC));
    assert_eq!(game.undo(), None);
    cells("1,1 2,2 3,3").into_iter().for_each(|cell| game.play(cell).unwrap());
    assert_eq!([game.undo(), game.undo()], [Some(cell("3,3")), Some(cell("2,2"))]);

    assert!(game.play(cell("1,1")).is_err());
    assert_eq!(game.redo(), Some(cell("2,2")));

    game.play(cell("1,2")).unwrap();
    assert_eq!(game.redo(), None);
    assert_eq!(game.moves(), cells("1,1 2,2 1,2"));
    assert_eq!(game.position(), &played(Rules::CLASSIC, "1,1 2,2 1,2"));
}
