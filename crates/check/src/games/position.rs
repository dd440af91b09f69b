//! Functions on games given as lists of cells. A repeated cell is a move on a taken cell.

use noughts_game::{Cell, Player, Rules};

use crate::grid::{Grid, Line};

pub fn cells() -> impl Iterator<Item = Cell> + Clone {
    Rules::CLASSIC.cells()
}

/// Returns the cell's index, from 0 to 8 in reading order.
pub fn place(cell: Cell) -> usize {
    cell.row() * 3 + cell.column()
}

pub fn cell_at(place: usize) -> Cell {
    Rules::CLASSIC.cell(place / 3, place % 3).unwrap_or(Rules::CLASSIC.centre())
}

pub fn marks(grid: Grid) -> usize {
    cells().filter(|&cell| grid.mark(cell).is_some()).count()
}

pub fn free_cells(grid: Grid) -> impl Iterator<Item = Cell> + Clone {
    cells().filter(move |&cell| grid.mark(cell).is_none())
}

/// Returns the player to move, where X stands for whoever started.
pub fn mover(grid: Grid) -> Player {
    if marks(grid).is_multiple_of(2) { Player::X } else { Player::O }
}

/// Returns the grid after a move. A move on a taken cell changes nothing.
pub fn after(grid: Grid, cell: Cell) -> Grid {
    grid.with(cell, grid.mark(cell).or(Some(mover(grid))))
}

pub fn reached(game: &[Cell]) -> Grid {
    game.iter().copied().fold(Grid::default(), after)
}

/// Returns the complete lines of the player who moved last.
pub fn won_lines(grid: Grid) -> Vec<Line> {
    grid.lines_of(Some(mover(grid).other()))
}

pub fn winner(grid: Grid) -> Option<Player> {
    const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let last_mover = mover(grid).other();
    // Each octal digit is a row. This is asked so often that `won_lines` is too slow for it.
    let mut held = 0;
    for cell in cells() {
        held |= u16::from(grid.mark(cell) == Some(last_mover)) << place(cell);
    }
    LINES.iter().any(|&line| line & !held == 0).then_some(last_mover)
}

pub fn is_over(grid: Grid) -> bool {
    grid.is_full() || winner(grid).is_some()
}

/// Whether no way of playing on gives anyone a line.
pub fn is_certain_draw(grid: Grid) -> bool {
    winner(grid).is_none() && free_cells(grid).all(|cell| is_certain_draw(after(grid, cell)))
}

pub fn is_on_taken_cell(game: &[Cell], turn: usize) -> bool {
    game[..turn].contains(&game[turn])
}

pub fn legal_moves(game: &[Cell]) -> Vec<Cell> {
    (0..game.len()).filter(|&turn| !is_on_taken_cell(game, turn)).map(|turn| game[turn]).collect()
}

/// Returns a free cell that does not win, or else any free cell, or else the centre.
pub fn non_winning_move(grid: Grid) -> Cell {
    let mut free = free_cells(grid);
    let quiet = free.clone().find(|&cell| winner(after(grid, cell)).is_none());
    quiet.or(free.next()).unwrap_or(Rules::CLASSIC.centre())
}

/// Returns the grid after moves that win only if they must, once the game is over.
pub fn finished(grid: Grid) -> Grid {
    if is_over(grid) { grid } else { finished(after(grid, non_winning_move(grid))) }
}

pub fn with_marks_swapped(grid: Grid) -> Grid {
    Grid::from_fn(|cell| grid.mark(cell).map(Player::other))
}

pub fn has_taken_cell(game: &[Cell]) -> bool {
    (0..game.len()).any(|turn| is_on_taken_cell(game, turn))
}
