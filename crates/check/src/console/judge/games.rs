//! The games that are played. They are few, since each takes a process.

use std::sync::LazyLock;

use noughts_game::Cell;

use crate::console::position::{cell_at, place, reached, winner};
use crate::grid::Line;

/// A bit for each cell.
type Set = u16;

const FULL: Set = 0x1ff;

pub const DRAWS: usize = 3;

/// Each line for each player, on the ninth move too; two lines at once; draws; and tries at taken
/// cells. Any three cells that are no line are held by one player while the game goes on.
pub static SUITE: LazyLock<Vec<Vec<Cell>>> = LazyLock::new(|| {
    let mut plan = Plan::default();
    let lines: Vec<Set> = Line::all().map(|line| line.cells().map(bit).sum::<Set>()).collect();
    let has_line = |set: Set| lines.iter().any(|line| set & line == *line);
    // The marks before the ninth move, of games that come that far.
    let pairs = subsets(FULL, 4).flat_map(|own| subsets(FULL - own, 4).map(move |it| (own, it)));
    let long = pairs.filter(|&(first, second)| !has_line(first) && !has_line(second));
    let long: Vec<_> =
        long.map(|(first, second)| Game::new(first, second, FULL - first - second)).collect();
    let completed = |game: &Game| -> Vec<Set> {
        lines.iter().copied().filter(|&line| (game.first | game.last) & line == line).collect()
    };

    for (number, &line) in lines.iter().enumerate() {
        // A program may look only one way from the last mark, so each cell of a line is last once.
        let cells: Vec<Set> = subsets(line, 1).collect();
        let last = |turn: usize| cells[(number + turn + 2) % 3];
        // An empty line may end the search, so one beside this line is left empty once.
        let beside: Vec<Set> = lines.iter().copied().filter(|other| other & line == 0).collect();
        let pairs = subsets(FULL - line, 2);
        let spread = pairs.clone().filter(|pair| beside.iter().all(|other| other & pair != 0));
        plan.add(spread.map(|second| Game::new(line - last(0), second, last(0))));
        let packed = pairs.filter(|pair| beside.first().is_some_and(|other| other & pair == 0));
        plan.add(packed.map(|second| Game::new(line - last(1), second, last(1))));
        let fillers = subsets(FULL - line, 3).filter(|&first| !has_line(first));
        plan.add(fillers.map(|first| Game::new(first, line - last(2), last(2))));
        let ninth = long.iter().copied().filter(|game| completed(game) == [line]);
        let is_possible = ninth.clone().any(|game| game.last == last(1));
        plan.add(ninth.filter(|game| game.last == last(1) || !is_possible));
    }
    plan.add(long.iter().copied().filter(|game| completed(game).len() == 2));
    let draws = long.iter().copied().filter(|game| completed(game).is_empty());
    (0..DRAWS).for_each(|_| plan.add(draws.clone()));
    while long.iter().any(|game| plan.gain(game).0 > 0) {
        plan.add(long.iter().copied());
    }
    let tries = with_tries(&plan.games);
    [plan.games, tries].concat()
});

#[derive(Clone, Copy)]
struct Game {
    /// The marks of each player before the last move.
    first: Set,
    second: Set,
    last: Set,
    /// For each player, a bit for each set of three among those marks.
    triples: [u128; 2],
}

impl Game {
    fn new(first: Set, second: Set, last: Set) -> Self {
        static TRIPLES: LazyLock<Vec<u128>> = LazyLock::new(|| {
            let all: Vec<_> = subsets(FULL, 3).enumerate().collect();
            let within = |set: Set| all.iter().filter(move |(_, three)| set & three == *three);
            (0..=FULL).map(|set| within(set).map(|(number, _)| 1 << number).sum::<u128>()).collect()
        });
        Self { first, second, last, triples: [first, second].map(|set| TRIPLES[usize::from(set)]) }
    }

    fn moves(&self) -> Vec<Cell> {
        let cells = |set: Set| (0..9).filter(move |place| set >> place & 1 == 1).map(cell_at);
        let mut second = cells(self.second);
        let turns = cells(self.first).flat_map(|cell| [Some(cell), second.next()]);
        turns.flatten().chain(cells(self.last)).collect()
    }
}

#[derive(Default)]
struct Plan {
    games: Vec<Vec<Cell>>,
    /// The sets of three that each player has held.
    held: [u128; 2],
}

impl Plan {
    /// The sets of three that nobody has held yet, then those that are new to their player.
    fn gain(&self, Game { triples: [first, second], .. }: &Game) -> (u32, u32) {
        let own = (first & !self.held[0]).count_ones() + (second & !self.held[1]).count_ones();
        (((first | second) & !(self.held[0] | self.held[1])).count_ones(), own)
    }

    /// Adds the one that shows most.
    fn add(&mut self, games: impl Iterator<Item = Game>) {
        if let Some(best) = games.min_by_key(|game| std::cmp::Reverse(self.gain(game))) {
            self.held = [0, 1].map(|player| self.held[player] | best.triples[player]);
            self.games.push(best.moves());
        }
    }
}

fn bit(cell: Cell) -> Set {
    1 << place(cell)
}

fn subsets(of: Set, size: u32) -> impl Iterator<Item = Set> + Clone {
    (0..=of).filter(move |set| set & of == *set && set.count_ones() == size)
}

/// Some of the `games` again, with tries at each cell by its owner and by the other player.
fn with_tries(games: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    // After each move that `when` picks, the cells of so many moves `ago` are tried.
    let tried = |game: &Vec<Cell>, ago: &[usize], when: &dyn Fn(usize) -> bool| {
        let tries = |turn: usize| {
            let is_tried = when(turn) && turn + 1 < game.len();
            ago.iter()
                .filter_map(move |&ago| Some(game[turn.checked_sub(ago).filter(|_| is_tried)?]))
        };
        (0..game.len()).flat_map(|turn| [game[turn]].into_iter().chain(tries(turn))).collect()
    };
    let of_length = |length: usize| games.iter().filter(move |game| game.len() == length);
    let draw = of_length(9).find(|game| winner(reached(game)).is_none());
    let left_out = draw.map_or(&[][..], |draw| &draw[7..]);
    let other = of_length(9).find(|game| {
        winner(reached(game)).is_some() && left_out.iter().all(|cell| game[..7].contains(cell))
    });
    let all = [
        of_length(5).next().map(|game| tried(game, &[0], &|turn| turn == 0)),
        of_length(6).next_back().map(|game| tried(game, &[1], &|turn| turn == 4)),
        draw.map(|game| tried(game, &[0], &|_| true)),
        draw.map(|game| tried(game, &[1], &|_| true)),
        other.map(|game| tried(game, &[0, 1], &|_| true)),
    ];
    all.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use noughts_game::Player;

    use super::*;
    use crate::console::position::{
        cells, is_over, is_try, marks, mover, without_tries, won_lines,
    };

    #[test]
    fn the_suite_is_small_and_covers_what_the_criteria_name() {
        assert!(SUITE.len() <= 50, "{}", SUITE.len());
        let (mut wins, mut tries, mut positions) = (Vec::new(), Vec::new(), Vec::new());
        for game in SUITE.iter() {
            assert!(SUITE.contains(&without_tries(game)) && is_over(reached(game)));
            for turn in 0..game.len() {
                let before = reached(&game[..turn]);
                assert!(!is_over(before));
                positions.push(before);
                if is_try(game, turn) {
                    tries.push((game[turn], before.mark(game[turn]) == Some(mover(before))));
                }
            }
            if let [line] = won_lines(reached(game))[..] {
                wins.push((line, marks(reached(game))));
            }
        }
        for line in Line::all() {
            assert!([5, 6, 9].iter().all(|&moves| wins.contains(&(line, moves))), "{line:?}");
        }
        assert!(
            cells().all(|cell| tries.contains(&(cell, true)) && tries.contains(&(cell, false)))
        );
        let is_held = |three: Set| {
            let own = || cells().filter(move |&cell| three & bit(cell) != 0);
            let holds =
                |player| positions.iter().any(|it| own().all(|cell| it.mark(cell) == Some(player)));
            holds(Player::X) || holds(Player::O)
        };
        assert_eq!(subsets(FULL, 3).filter(|&three| is_held(three)).count(), 84 - 8);
    }
}
