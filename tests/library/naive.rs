//! The game written the slow and obvious way, sharing no code with the library.

use noughts::{Outcome, Player, Position};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    pub marks: Vec<Vec<Option<Player>>>,
    pub line_length: usize,
}

impl Grid {
    pub fn new(rows: usize, columns: usize, line_length: usize) -> Self {
        Self { marks: vec![vec![None; columns]; rows], line_length }
    }

    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        let marks = rules.cell_rows().map(|row| row.map(|cell| position.mark(cell)).collect());
        Self { marks: marks.collect(), line_length: rules.line_length() }
    }

    pub fn with(&self, (row, column): (usize, usize), player: Player) -> Self {
        let mut next = self.clone();
        next.marks[row][column] = Some(player);
        next
    }

    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (rows, columns) = (self.marks.len(), self.marks[0].len());
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    pub fn empty_places(&self) -> Vec<(usize, usize)> {
        self.places().filter(|&(row, column)| self.marks[row][column].is_none()).collect()
    }

    pub fn has_line(&self, player: Player) -> bool {
        let holds = |row: usize, column: usize| {
            self.marks.get(row).and_then(|row| row.get(column)) == Some(&Some(player))
        };
        self.places().any(|(row, column)| {
            [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(|&(down, right)| {
                (0..self.line_length)
                    .all(|i| holds(row + i * down, column.wrapping_add_signed(i as isize * right)))
            })
        })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = [Player::X, Player::O].into_iter().find(|&player| self.has_line(player));
        winner.map(Outcome::Win).or(self.empty_places().is_empty().then_some(Outcome::Draw))
    }

    /// Nine characters for a 3×3 board.
    pub fn letters(&self) -> String {
        let letter = |mark: &Option<Player>| match mark {
            Some(Player::X) => 'X',
            Some(Player::O) => 'O',
            None => ' ',
        };
        self.marks.iter().flatten().map(letter).collect()
    }
}
