//! The part of the suite that is played on a program in a terminal, where each game is slow.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::LazyLock;

use noughts_game::{Cell, Player};

use super::position::{cell_at, has_taken_cell, place, reached, winner, won_lines};
use super::suite;
use crate::grid::Line;

/// A set of cells, with one bit for each.
type Set = u16;

/// How many drawn games the sample has at least.
pub const DRAWS: usize = 3;

/// Games in which the winner on a diagonal also holds a corner of the other one, for each corner. A
/// program may choose which diagonal to test by who holds a corner.
const DIAGONAL_BESIDE_CORNER: [[usize; 7]; 4] =
    [[0, 1, 2, 3, 4, 8, 6], [2, 1, 0, 5, 4, 6, 8], [6, 3, 0, 7, 4, 2, 8], [8, 5, 2, 7, 4, 0, 6]];

/// Few games that together cover each `Situation`, then some of them again with moves on taken cells.
pub static SAMPLE: LazyLock<Vec<Vec<Cell>>> = LazyLock::new(|| {
    let games = suite()
        .into_iter()
        .map(|script| script.moves().to_vec())
        .filter(|game| !has_taken_cell(game));
    let mut candidates: Vec<_> = games.map(|game| (situations(&game), game)).collect();
    let draws =
        candidates.iter().map(|(_, game)| game).filter(|game| winner(reached(game)).is_none());
    let mut sample: Vec<Vec<Cell>> = draws.take(DRAWS).cloned().collect();
    sample.extend(DIAGONAL_BESIDE_CORNER.map(|game| game.map(cell_at).to_vec()));
    let mut covered: HashSet<Situation> = sample.iter().flat_map(|game| situations(game)).collect();
    loop {
        candidates
            .iter_mut()
            .for_each(|(new, _)| new.retain(|situation| !covered.contains(situation)));
        let best = candidates.iter().min_by_key(|(new, _)| Reverse(new.len()));
        let Some((new, game)) = best.filter(|(new, _)| !new.is_empty()) else { break };
        covered.extend(new);
        sample.push(game.clone());
    }
    sample.sort_by_key(Vec::len);
    let tries = with_taken_cells(&sample);
    [sample, tries].concat()
});

/// Something in a game that a program can get wrong.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Situation {
    /// A win on this line after this many moves: the quickest for either player, or the ninth.
    Win(Line, usize),
    /// A program may look in only one direction from the last mark.
    WinningCell(Line, Cell),
    /// Three empty cells are equal too, which can end a program's search for a line.
    WinBesideEmptyLine(Line),
    /// Two lines at once, of which one is a diagonal or none is.
    DoubleLine { has_diagonal: bool },
    /// One player holds these three cells, which are not a line.
    NoLine(Set),
}

fn situations(game: &[Cell]) -> Vec<Situation> {
    let (end, before_end) = (reached(game), reached(&game[..game.len() - 1]));
    let mut all = Vec::new();
    match won_lines(end)[..] {
        [] => {}
        [line] => {
            all.push(Situation::WinningCell(line, game[game.len() - 1]));
            all.extend([5, 6, 9].contains(&game.len()).then_some(Situation::Win(line, game.len())));
            all.extend(
                (!end.lines_of(None).is_empty()).then_some(Situation::WinBesideEmptyLine(line)),
            );
        }
        ref lines => {
            let has_diagonal = lines.contains(&Line::Falling) || lines.contains(&Line::Rising);
            all.push(Situation::DoubleLine { has_diagonal });
        }
    }
    for player in [Player::X, Player::O] {
        let held = game.iter().filter(|&&cell| before_end.mark(cell) == Some(player));
        all.extend(subsets(held.copied().map(bit).sum(), 3).map(Situation::NoLine));
    }
    all
}

fn bit(cell: Cell) -> Set {
    1 << place(cell)
}

fn subsets(of: Set, size: u32) -> impl Iterator<Item = Set> + Clone {
    (0..=of).filter(move |set| set & of == *set && set.count_ones() == size)
}

/// Returns some of the `games` with moves on taken cells added, so that both players try every
/// cell.
fn with_taken_cells(games: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    // After each move that `when` selects, this repeats the cells that were played `ago` moves
    // earlier.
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

    use super::*;
    use crate::games::position::{
        cells, is_on_taken_cell, is_over, legal_moves, marks, mover, won_lines,
    };

    #[test]
    fn the_suite_is_small_and_covers_what_the_criteria_name() {
        assert!(SAMPLE.len() <= 50, "{}", SAMPLE.len());
        let (mut wins, mut tries, mut positions) = (Vec::new(), Vec::new(), Vec::new());
        for game in SAMPLE.iter() {
            assert!(SAMPLE.contains(&legal_moves(game)) && is_over(reached(game)));
            for turn in 0..game.len() {
                let before = reached(&game[..turn]);
                assert!(!is_over(before));
                positions.push(before);
                if is_on_taken_cell(game, turn) {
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
        assert_eq!(subsets(0x1ff, 3).filter(|&three| is_held(three)).count(), 84 - 8);
    }
}
