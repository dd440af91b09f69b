//! Misère, vanishing marks and exactly five, each against a naive model of its own.

use std::collections::VecDeque;

use foldhash::HashMap;
use noughts_game::{
    Cell, Engine, Game, Level, Limit, Outcome, PlayError, Player, Position, Rule, Rules,
    RulesError, UnreachableError, solver,
};
use rand::seq::IteratorRandom;

use crate::naive::{Grid, Place};
use crate::{after, cell, cells, played, random_position, rng, rules, variant};

/// An outcome with best play, and the plies to it unless it is a draw.
type Value = (Outcome, Option<usize>);

/// The lengths of all the unbroken runs of `player`.
fn runs(grid: &Grid, player: Player) -> Vec<usize> {
    let holds = |row: isize, column: isize| {
        grid.marks.get(row as usize).and_then(|row| row.get(column as usize)) == Some(&Some(player))
    };
    let mut runs = Vec::new();
    for (row, column) in grid.places().map(|(row, column)| (row as isize, column as isize)) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            if holds(row, column) && !holds(row - down, column - right) {
                runs.push((0..).take_while(|i| holds(row + i * down, column + i * right)).count());
            }
        }
    }
    runs
}

fn naive_outcome(grid: &Grid, rule: Rule) -> Option<Outcome> {
    for player in [Player::X, Player::O] {
        if rule == Rule::Misere && grid.has_line(player) {
            return Some(Outcome::Win(player.other()));
        }
        if rule == Rule::Exact && runs(grid, player).contains(&grid.line_length) {
            return Some(Outcome::Win(player));
        }
    }
    grid.empty_places().is_empty().then_some(Outcome::Draw)
}

fn best(values: impl Iterator<Item = Value>, mover: Player) -> Value {
    let best = values.max_by_key(|&(outcome, plies)| match outcome {
        Outcome::Win(winner) if winner == mover => 1_000 - plies.unwrap() as i32,
        Outcome::Win(_) => plies.unwrap() as i32 - 1_000,
        Outcome::Draw => 0,
    });
    best.map(|(outcome, plies)| (outcome, plies.map(|plies| plies + 1))).unwrap()
}

fn minimax(grid: &Grid, mover: Player, rule: Rule, known: &mut HashMap<Grid, Value>) -> Value {
    if let Some(&value) = known.get(grid) {
        return value;
    }
    let value = match naive_outcome(grid, rule) {
        Some(outcome) => (outcome, (outcome != Outcome::Draw).then_some(0)),
        None => {
            let children = grid.empty_places().into_iter().map(|place| grid.with(place, mover));
            best(children.map(|child| minimax(&child, mover.other(), rule, known)), mover)
        }
    };
    known.insert(grid.clone(), value);
    value
}

fn solved(position: &Position) -> Value {
    let (solution, line) = solver::solve_with_line(position, &Limit::none()).unwrap();
    if let Some(plies) = solution.value.plies() {
        let end = line.iter().fold(position.clone(), |position, &cell| after(&position, cell));
        assert_eq!((line.len(), end.outcome()), (plies, Some(solution.value.outcome())));
    }
    (solution.value.outcome(), solution.value.plies())
}

fn openings(rules: Rules) -> Vec<Value> {
    let each = solver::solve_each(&Position::new(rules), &Limit::none());
    each.iter().map(|(_, value)| (value.unwrap().outcome(), value.unwrap().plies())).collect()
}

#[test]
fn a_rule_is_refused_on_a_board_that_it_does_not_fit() {
    for (rule, rows, columns, fits) in [
        (Rule::Misere, 4, 4, true),
        (Rule::Misere, 3, 6, false),
        (Rule::Vanishing, 3, 3, true),
        (Rule::Vanishing, 3, 4, false),
        (Rule::Exact, 20, 20, true),
    ] {
        let expected = if fits { Ok(rule) } else { Err(RulesError::Rule(rule)) };
        assert_eq!(rules(rows, columns, 3).with_rule(rule).map(Rules::rule), expected);
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
    assert_eq!(" Misère".parse(), Ok(Rule::Misere));
    assert_eq!(
        variant(Rule::Misere, 4, 4, 4).with_line_length(3),
        Ok(variant(Rule::Misere, 4, 4, 3))
    );
}

#[test]
fn random_games_end_as_the_naive_model_says_and_their_marks_make_the_same_position() {
    let mut rng = rng(1);
    let mut too_long = 0;
    for rules in [
        variant(Rule::Misere, 3, 3, 3),
        variant(Rule::Misere, 4, 4, 3),
        variant(Rule::Exact, 4, 4, 3),
        variant(Rule::Exact, 3, 20, 3),
        variant(Rule::Exact, 8, 8, 4),
    ] {
        for game in 0..60 {
            let mut position = random_position(rules, game % rules.cells().count(), &mut rng);
            while let Some(cell) = position.legal_moves().choose(&mut rng) {
                position = after(&position, cell);
                let grid = Grid::of(&position);
                assert_eq!(position.outcome(), naive_outcome(&grid, rules.rule()), "{position}");
                too_long += usize::from(position.outcome().is_none() && grid.has_line(Player::X));
                let marks = rules.cells().filter_map(|cell| Some((cell, position.mark(cell)?)));
                assert_eq!(Position::from_marks(rules, marks).as_ref(), Ok(&position));
            }
        }
    }
    assert!(too_long > 25, "{too_long}");
}

#[test]
fn misere_and_exact_are_solved_as_the_naive_search_solves_them() {
    let mut rng = rng(2);
    for (rules, marks) in [
        (variant(Rule::Misere, 3, 3, 3), 0..8),
        (variant(Rule::Misere, 3, 4, 3), 4..10),
        (variant(Rule::Misere, 4, 4, 4), 9..14),
        (variant(Rule::Exact, 4, 4, 3), 9..14),
        (variant(Rule::Exact, 3, 5, 3), 8..13),
        (variant(Rule::Exact, 4, 4, 4), 9..14),
        (variant(Rule::Exact, 6, 6, 4), 29..32),
        (variant(Rule::Exact, 9, 9, 5), 74..77),
    ] {
        let mut known = HashMap::default();
        for marks in marks.cycle().take(40) {
            let position = random_position(rules, marks, &mut rng);
            if position.legal_moves().count() > 9 {
                continue;
            }
            let mut naive = |position: &Position| {
                minimax(&Grid::of(position), position.turn(), rules.rule(), &mut known)
            };
            let value = naive(&position);
            assert_eq!(solved(&position), value, "{position} {rules:?}");
            let chosen = Level::Best.choose(&position, 1, &Limit::none()).unwrap();
            assert_eq!(naive(&after(&position, chosen)).0, value.0, "{position} {rules:?}");
        }
    }
}

#[test]
fn misere_is_drawn_from_the_centre_only() {
    let mut expected = [(Outcome::Win(Player::O), Some(9)); 9];
    expected[4] = (Outcome::Draw, None);
    assert_eq!(openings(variant(Rule::Misere, 3, 3, 3)), expected);
}

/// Each player's marks, the oldest first, with the mover's in front.
type Queues = [VecDeque<Place>; 2];

fn vanishing_grid(queues: &Queues, mover: Player) -> Grid {
    let marks = queues.iter().zip([mover, mover.other()]);
    let marks = marks.flat_map(|(queue, player)| queue.iter().map(move |&place| (place, player)));
    marks.fold(Grid::new(3, 3, 3), |grid, (place, player)| grid.with(place, player))
}

fn vanishing_after([own, other]: &Queues, place: Place) -> Queues {
    let mut own = own.clone();
    own.push_back(place);
    if own.len() > 3 {
        own.pop_front();
    }
    [other.clone(), own]
}

/// Whether the game ends within `plies` with best play. The last of them is the winner's.
fn ends_within(queues: &Queues, plies: usize, known: &mut HashMap<(Queues, usize), bool>) -> bool {
    if let Some(&answer) = known.get(&(queues.clone(), plies)) {
        return answer;
    }
    let grid = vanishing_grid(queues, Player::X);
    let mut children = grid.empty_places().into_iter().map(|place| vanishing_after(queues, place));
    let answer = match plies {
        _ if grid.has_line(Player::O) => plies.is_multiple_of(2),
        0 => false,
        _ if plies % 2 == 1 => children.any(|child| ends_within(&child, plies - 1, known)),
        _ => children.all(|child| ends_within(&child, plies - 1, known)),
    };
    known.insert((queues.clone(), plies), answer);
    answer
}

#[test]
fn vanishing_marks_are_played_and_solved_as_the_naive_model_has_it() {
    let rules = variant(Rule::Vanishing, 3, 3, 3);
    let mut rng = rng(3);
    let mut known = HashMap::default();
    for _ in 0..20 {
        let mut position = Position::new(rules);
        let mut queues = Queues::default();
        while let Some(cell) = position.legal_moves().choose(&mut rng) {
            position = after(&position, cell);
            queues = vanishing_after(&queues, (cell.row(), cell.column()));
            let mover = position.turn();
            let grid = vanishing_grid(&queues, position.turn());
            assert!(Grid::of(&position) == grid, "{position}");
            assert_eq!(position.outcome().is_some(), grid.has_line(mover.other()));
            let oldest = position.next_to_vanish().map(|cell| (cell.row(), cell.column()));
            let full = queues.iter().find(|queue| queue.len() == 3 && position.outcome().is_none());
            assert_eq!(oldest, full.map(|queue| queue[0]));

            let plies = (0..=9).find(|&plies| ends_within(&queues, plies, &mut known));
            let (outcome, solved_plies) = solved(&position);
            assert_eq!(solved_plies.filter(|&plies| plies <= 9), plies, "{position}");
            let winner = |plies| if plies % 2 == 1 { mover } else { mover.other() };
            assert_eq!(outcome, solved_plies.map(winner).map_or(Outcome::Draw, Outcome::Win));
        }
    }
}

#[test]
fn with_vanishing_marks_x_wins_from_an_edge_only() {
    let rules = variant(Rule::Vanishing, 3, 3, 3);
    let by_kind = [(Outcome::Draw, None), (Outcome::Win(Player::X), Some(13))];
    assert_eq!(openings(rules), [0, 1, 0, 1, 0, 1, 0, 1, 0].map(|kind| by_kind[kind]));
    for (seed, opponent) in (0..12).zip([Level::Best, Level::Medium].into_iter().cycle()) {
        let mut game = Game::new(Position::new(rules));
        for level in [Level::Best, opponent].into_iter().cycle().take(13) {
            if let Some(cell) = level.choose(game.position(), seed, &Limit::none()) {
                game.play(cell).unwrap();
            }
        }
        assert_eq!(game.position().outcome(), Some(Outcome::Win(Player::X)));
    }
}

#[test]
fn the_oldest_mark_is_in_the_way_and_in_no_line() {
    let position = played(variant(Rule::Vanishing, 3, 3, 3), "1,1 2,1 1,2 2,2 3,3 3,2");
    assert_eq!(position.clone().play(cell("1,1")), Err(PlayError::Taken));
    let next = after(&position, cell("1,3"));
    assert_eq!((next.to_string(), next.outcome()), (".XX/OO./.OX".into(), None));
    let marks = [(cell("2,2"), Player::X)];
    assert_eq!(Position::from_marks(position.rules(), marks), Err(UnreachableError::NeedsAges));
}

#[test]
fn the_third_time_a_position_arises_is_a_draw() {
    let round = cells("1,1 1,2 1,3 2,1 3,2 3,1 2,3 3,3");
    let mut game = Game::new(Position::new(variant(Rule::Vanishing, 3, 3, 3)));
    // The position after six moves is the first with all its marks, and comes back every eight.
    for &cell in round.iter().cycle().take(6 + 2 * 8) {
        game.play(cell).unwrap();
    }
    assert_eq!(game.position().outcome(), Some(Outcome::Draw));
    game.undo();
    assert_eq!(game.position().outcome(), None);
}

#[test]
fn under_exact_nobody_plays_for_six_or_fears_it() {
    let moves = "8,3 1,1 8,4 1,3 8,5 1,5 8,7 1,7 8,8 3,1";
    let six: Cell = cell("8,6");
    let limit = Limit::none().with_positions(2_000);
    let choice = |rule| Engine::new().analyse(&played(variant(rule, 15, 15, 5), moves), 1, &limit);
    assert_eq!(choice(Rule::Normal)[0].cell, six);
    assert!(choice(Rule::Exact).iter().all(|candidate| candidate.cell != six));
    assert_eq!(after(&played(variant(Rule::Exact, 15, 15, 5), moves), six).outcome(), None);
}

#[test]
fn in_misere_the_lowest_level_makes_a_needless_line_and_the_top_three_never_do() {
    let position = played(variant(Rule::Misere, 3, 3, 3), "1,1 2,1 1,2 3,3");
    let makes_it = |level: Level| {
        (0..200).any(|seed| level.choose(&position, seed, &Limit::none()) == Some(cell("1,3")))
    };
    let levels = [Level::Easy, Level::Eight, Level::Nine, Level::Best];
    assert_eq!(levels.map(makes_it), [true, false, false, false]);
}
