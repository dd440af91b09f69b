//! Generates shorter games that may show the same fault.

use noughts_game::Cell;

use crate::games::position::{
    has_taken_cell, is_on_taken_cell, is_over, legal_moves, non_winning_move, reached, winner,
};

/// Returns shorter games, the shortest first. `game` ends with the turn that shows a fault.
pub fn candidates(game: &[Cell]) -> Vec<Vec<Cell>> {
    let mut games = if has_taken_cell(game) {
        [minimal_taken_cell_games(game), with_one_taken_cell(game)].concat()
    } else {
        fewer_marks(game)
    };
    let is_legal =
        |other: &Vec<Cell>| !(0..other.len()).any(|count| is_over(reached(&other[..count])));
    games.retain(|other| other.len() < game.len() && is_legal(other));
    games.sort_by_key(Vec::len);
    games.dedup();
    games
}

/// Returns the shortest games that repeat the last move on a taken cell.
fn minimal_taken_cell_games(game: &[Cell]) -> Vec<Vec<Cell>> {
    let Some(turn) = (0..game.len()).rfind(|&turn| is_on_taken_cell(game, turn)) else {
        return Vec::new();
    };
    let cell = game[turn];
    let one = non_winning_move(reached(&[cell]));
    let two = non_winning_move(reached(&[cell, one]));
    let starts = [&[cell][..], &[cell, one], &[one, cell], &[one, cell, two]];
    let tried = |start: &[Cell]| {
        let next = (turn + 1 < game.len()).then(|| non_winning_move(reached(start)));
        start.iter().copied().chain([cell]).chain(next).collect()
    };
    // Some programs check a cell only once, and accept it the second time.
    let tried_twice = vec![cell; 3];
    starts.map(tried).into_iter().chain([tried_twice]).collect()
}

fn with_one_taken_cell(game: &[Cell]) -> Vec<Vec<Cell>> {
    let with_only = |kept: usize| {
        let turns = (0..game.len()).filter(|&turn| turn == kept || !is_on_taken_cell(game, turn));
        turns.map(|turn| game[turn]).collect()
    };
    (0..game.len()).filter(|&turn| is_on_taken_cell(game, turn)).map(with_only).collect()
}

/// Returns games that end in the same move, with each subset of that player's earlier moves.
fn fewer_marks(game: &[Cell]) -> Vec<Vec<Cell>> {
    let game = legal_moves(game);
    let Some((&last, earlier)) = game.split_last() else { return Vec::new() };
    let is_second = earlier.len() % 2;
    let own: Vec<_> = earlier.iter().skip(is_second).step_by(2).collect();
    let others: Vec<_> = earlier.iter().skip(1 - is_second).step_by(2).copied().collect();
    let shorter = |choice: usize, starts: bool| {
        let (mut others, mut moves) = (others.iter().copied(), Vec::new());
        moves.extend(if starts { None } else { Some(others.next()?) });
        for (_, &&cell) in own.iter().enumerate().filter(|(place, _)| choice >> place & 1 == 1) {
            moves.extend([cell, others.next()?]);
        }
        moves.push(last);
        (winner(reached(&moves)).is_some() == winner(reached(&game)).is_some()).then_some(moves)
    };
    let choices = (0..1 << own.len()).flat_map(|choice| [(choice, true), (choice, false)]);
    choices.filter_map(|(choice, starts)| shorter(choice, starts)).collect()
}
