//! The game written the slow and obvious way, sharing no code with the library.

use foldhash::HashMap;
use noughts_game::{Outcome, Player, Position};

/// A cell's row and column, from 0.
pub type Place = (usize, usize);

const DIRECTIONS: [(usize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A board as rows of optional marks.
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

    pub fn with(&self, (row, column): Place, player: Player) -> Self {
        let mut next = self.clone();
        next.marks[row][column] = Some(player);
        next
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (rows, columns) = (self.marks.len(), self.marks[0].len());
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    pub fn empty_places(&self) -> Vec<Place> {
        self.places().filter(|&(row, column)| self.marks[row][column].is_none()).collect()
    }

    /// The place `steps` away in a direction, if it is on the board.
    fn step(&self, from: Place, (down, right): (usize, isize), steps: usize) -> Option<Place> {
        let (row, column) =
            (from.0 + steps * down, from.1.checked_add_signed(steps as isize * right)?);
        self.marks.get(row)?.get(column).map(|_| (row, column))
    }

    fn lines(&self) -> impl Iterator<Item = Vec<Place>> {
        let line = |from, way| {
            (0..self.line_length).map(|i| self.step(from, way, i)).collect::<Option<_>>()
        };
        self.places()
            .flat_map(move |from| DIRECTIONS.into_iter().filter_map(move |way| line(from, way)))
    }

    pub fn has_line(&self, player: Player) -> bool {
        let holds = |(row, column): Place| self.marks[row][column] == Some(player);
        let runs =
            |from, way| (0..self.line_length).all(|i| self.step(from, way, i).is_some_and(holds));
        self.places().any(|from| DIRECTIONS.into_iter().any(|way| runs(from, way)))
    }

    /// The empty places where a mark of `player` would make a line.
    pub fn winning_places(&self, player: Player) -> Vec<Place> {
        let wins = |&place: &Place| self.with(place, player).has_line(player);
        self.empty_places().into_iter().filter(wins).collect()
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

/// Minimax over every move, with nothing but a cache of exact answers.
#[derive(Default)]
pub struct Minimax(HashMap<Grid, (Outcome, usize)>);

impl Minimax {
    /// The outcome, and the plies if it is a win.
    pub fn value(&mut self, position: &Position) -> (Outcome, Option<usize>) {
        let (outcome, plies) = self.search(&Grid::of(position), position.turn());
        (outcome, (outcome != Outcome::Draw).then_some(plies))
    }

    fn search(&mut self, grid: &Grid, mover: Player) -> (Outcome, usize) {
        if let Some(&known) = self.0.get(grid) {
            return known;
        }
        let value = grid.outcome().map(|outcome| (outcome, 0)).unwrap_or_else(|| {
            let children = grid.empty_places().into_iter().map(|place| grid.with(place, mover));
            let values = children.map(|child| self.search(&child, mover.other()));
            let best = values.max_by_key(|&(outcome, plies)| match outcome {
                Outcome::Win(winner) if winner == mover => 1_000 - plies as i32,
                Outcome::Win(_) => plies as i32 - 1_000,
                Outcome::Draw => 0,
            });
            best.map(|(outcome, plies)| (outcome, plies + 1)).unwrap()
        });
        self.0.insert(grid.clone(), value);
        value
    }
}

/// Alpha-beta on bit masks, for outcomes with more empty cells than [`Minimax`] can manage.
/// It knows nothing of the game but its lines.
pub struct AlphaBeta {
    lines_through: Vec<Vec<u128>>,
    /// By both players' marks and a score: whether the player to move gets at least that score.
    known: HashMap<(u128, u128, i8), bool>,
}

impl AlphaBeta {
    pub fn outcome(position: &Position) -> Outcome {
        let grid = Grid::of(position);
        if let Some(outcome) = grid.outcome() {
            return outcome;
        }
        let bit = |(row, column): Place| 1u128 << (row * grid.marks[0].len() + column);
        let lines: Vec<u128> = grid.lines().map(|line| line.into_iter().map(bit).sum()).collect();
        let through = |place| lines.iter().copied().filter(|line| line & bit(place) != 0).collect();
        let mut search =
            Self { lines_through: grid.places().map(through).collect(), known: HashMap::default() };
        let mover = position.turn();
        let [own, other] = [mover, mover.other()].map(|player| {
            grid.places().filter(|&(r, c)| grid.marks[r][c] == Some(player)).map(bit).sum()
        });
        match [1, 0].into_iter().find(|&score| search.reaches(own, other, score)) {
            Some(1) => Outcome::Win(mover),
            Some(_) => Outcome::Draw,
            None => Outcome::Win(mover.other()),
        }
    }

    /// Whether the player to move gets at least `score`, which is 1 for a win and 0 for a draw.
    fn reaches(&mut self, own: u128, other: u128, score: i8) -> bool {
        if let Some(&known) = self.known.get(&(own, other, score)) {
            return known;
        }
        let cells = 0..self.lines_through.len();
        let mut empty = cells.filter(|cell| (own | other) >> cell & 1 == 0);
        let wins =
            |cell: usize| self.lines_through[cell].iter().any(|line| line & !own == 1 << cell);
        let answer = (score == 0 && empty.clone().next().is_none())
            || empty.clone().any(wins)
            || empty.any(|cell| !self.reaches(other, own | 1 << cell, 1 - score));
        self.known.insert((own, other, score), answer);
        answer
    }
}
