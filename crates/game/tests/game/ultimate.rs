//! Ultimate tic-tac-toe, against published counts and a naive model.

use noughts_game::coach::puzzle::{Goal, PuzzleRequest};
use noughts_game::coach::{self, Destination, Flag, Reason, analysis, tactic};
use noughts_game::{
    Cell, Engine, Game, Level, Limit, Outcome, Place, PlayError, Player, Position, Rule, Rules,
    RulesError, SmallBoardState, UnreachableError, solver,
};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;

use crate::{after, cell, cells, played, rng};

/// X is to move in the bottom left board, and wins the game on 9,1.
const X_WINS_NEXT: &str = "7,5 3,5 8,5 6,5 9,5 3,6 8,8 6,6 8,9 6,8 8,7 6,2 9,2 3,4 9,3 6,4";

/// O has won the bottom right board, and has sent X there. X can win the middle left board on 4,3.
const FREE_MOVE: &str = "5,3 6,7 9,3 8,8 6,6 8,7 6,3 8,9 4,8 3,6";

type Square = [[Option<Player>; 3]; 3];

/// The rules, straight from their description. A small board is named by its row and column.
#[derive(Clone)]
struct Naive {
    marks: [[Option<Player>; 9]; 9],
    sent_to: Option<(usize, usize)>,
    turn: Player,
}

fn line_owner(square: Square) -> Option<Player> {
    let mut lines = vec![[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]];
    for i in 0..3 {
        lines.extend([[(i, 0), (i, 1), (i, 2)], [(0, i), (1, i), (2, i)]]);
    }
    let owns =
        |player| lines.iter().any(|line| line.iter().all(|&(r, c)| square[r][c] == Some(player)));
    [Player::X, Player::O].into_iter().find(|&player| owns(player))
}

impl Naive {
    const EMPTY: Self = Self { marks: [[None; 9]; 9], sent_to: None, turn: Player::X };

    fn of(game: &Game) -> Self {
        game.moves().iter().fold(Self::EMPTY, |naive, &cell| naive.after(cell))
    }

    fn board(&self, (row, column): (usize, usize)) -> Square {
        [0, 1, 2].map(|r| [0, 1, 2].map(|c| self.marks[3 * row + r][3 * column + c]))
    }

    fn winners(&self) -> Square {
        [0, 1, 2].map(|row| [0, 1, 2].map(|column| line_owner(self.board((row, column)))))
    }

    fn is_open(&self, board: (usize, usize)) -> bool {
        line_owner(self.board(board)).is_none() && self.board(board).as_flattened().contains(&None)
    }

    fn moves(&self) -> Vec<Cell> {
        if line_owner(self.winners()).is_some() {
            return Vec::new();
        }
        let due = self.sent_to.filter(|&board| self.is_open(board));
        let is_legal = |cell: &Cell| {
            let board = (cell.row() / 3, cell.column() / 3);
            due.is_none_or(|due| due == board)
                && self.marks[cell.row()][cell.column()].is_none()
                && self.is_open(board)
        };
        Rules::ULTIMATE.cells().filter(is_legal).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = line_owner(self.winners());
        winner.map(Outcome::Win).or_else(|| self.moves().is_empty().then_some(Outcome::Draw))
    }

    fn after(&self, cell: Cell) -> Self {
        let mut marks = self.marks;
        marks[cell.row()][cell.column()] = Some(self.turn);
        Self { marks, sent_to: Some((cell.row() % 3, cell.column() % 3)), turn: self.turn.other() }
    }

    fn wins_a_board(&self, cell: Cell) -> bool {
        self.after(cell).winners() != self.winners()
    }

    /// 100 less the plies for a win by the mover, minus that for a loss, and 0 for a draw.
    fn score(&self) -> i32 {
        let score_of_move = |cell| -self.after(cell).score();
        match self.moves().into_iter().map(score_of_move).max() {
            Some(best) => best - best.signum(),
            None if self.outcome() == Some(Outcome::Draw) => 0,
            None => -100,
        }
    }
}

fn random_game(rng: &mut Pcg64) -> Game {
    let mut game = Game::new(Position::new(Rules::ULTIMATE));
    while let Some(cell) = game.position().legal_moves().choose(rng) {
        game.play(cell).unwrap();
    }
    game
}

fn game_of(moves: &str) -> Game {
    let mut game = Game::new(Position::new(Rules::ULTIMATE));
    cells(moves).into_iter().for_each(|cell| game.play(cell).unwrap());
    game
}

fn open_cells(position: &Position) -> usize {
    let is_open = |&cell: &Cell| {
        let state = position.small_board_at(cell).unwrap();
        position.mark(cell).is_none() && !matches!(state, SmallBoardState::Won(_))
    };
    Rules::ULTIMATE.cells().filter(is_open).count()
}

fn positions(count: u64) -> Limit {
    Limit::none().with_positions(count)
}

#[test]
fn the_move_sequences_are_as_many_as_published() {
    fn count(position: &Position, length: usize) -> usize {
        match length {
            1 => position.legal_moves().count(),
            _ => position.legal_moves().map(|it| count(&after(position, it), length - 1)).sum(),
        }
    }
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|length| count(&Position::new(Rules::ULTIMATE), length));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
}

#[test]
fn whole_games_agree_with_the_naive_model() {
    let rng = &mut rng(1);
    let mut draws = 0;
    for _ in 0..1_000 {
        let game = random_game(rng);
        let mut naive = Naive::EMPTY;
        for (index, position) in game.positions().iter().enumerate() {
            let moves = naive.moves();
            assert_eq!(Vec::from_iter(position.legal_moves()), moves, "{position}");
            assert_eq!(position.outcome(), naive.outcome(), "{position}");
            for cell in Rules::ULTIMATE.cells() {
                assert_eq!(position.clone().play(cell).is_ok(), moves.contains(&cell));
                assert_eq!(position.mark(cell), naive.marks[cell.row()][cell.column()]);
            }
            let winners = position.small_boards().unwrap().map(|state| match state {
                SmallBoardState::Won(winner) => Some(winner),
                _ => None,
            });
            assert_eq!(winners, naive.winners().as_flattened());
            if let Some(&cell) = game.moves().get(index) {
                naive = naive.after(cell);
            }
        }
        draws += usize::from(game.position().outcome() == Some(Outcome::Draw));
    }
    assert!(draws > 100, "{draws}");
}

#[test]
fn a_refusal_names_the_board() {
    let refusal = |moves, tried| played(Rules::ULTIMATE, moves).play(cell(tried)).unwrap_err();
    assert_eq!(refusal("4,6", "5,5"), PlayError::WrongBoard(Place::TopRight));
    assert_eq!(refusal("4,6", "4,6"), PlayError::WrongBoard(Place::TopRight));
    assert_eq!(refusal("5,5", "5,5"), PlayError::Taken);
    assert_eq!(refusal("5,5", "10,1"), PlayError::OffBoard);
    assert_eq!(refusal(FREE_MOVE, "9,9"), PlayError::ClosedBoard(Place::BottomRight));
}

#[test]
fn it_has_one_board_and_a_position_needs_its_moves() {
    let misfit = Err(RulesError::Rule(Rule::Ultimate));
    assert_eq!(Rules::sized(9, 9).unwrap().with_rule(Rule::Ultimate), Ok(Rules::ULTIMATE));
    assert_eq!(Rules::CLASSIC.with_rule(Rule::Ultimate), misfit);
    assert_eq!(Rules::ULTIMATE.with_line_length(5), misfit);
    let marks = [(cell("5,5"), Player::X)];
    assert_eq!(Position::from_marks(Rules::ULTIMATE, marks), Err(UnreachableError::NeedsMoves));
}

#[test]
fn the_winning_line_is_one_of_boards() {
    let won = after(&played(Rules::ULTIMATE, X_WINS_NEXT), cell("9,1"));
    assert_eq!(won.outcome(), Some(Outcome::Win(Player::X)));
    assert_eq!(won.winning_lines(), [cells("8,2 8,5 8,8")]);
    assert_eq!(won.winning_cells(), cells("7,5 8,5 8,7 8,8 8,9 9,1 9,2 9,3 9,5"));
}

#[test]
fn solved_values_agree_with_a_naive_search() {
    let rng = &mut rng(2);
    let mut by_sign = [0; 3];
    while by_sign.iter().any(|&count| count < 25) {
        let mut game = random_game(rng);
        while game.undo().is_some() && open_cells(game.position()) <= 9 {
            let (position, naive) = (game.position(), Naive::of(&game));
            let score = naive.score();
            let solution = solver::solve(position, &Limit::none()).unwrap();
            let expected = match score.signum() {
                0 => (Outcome::Draw, None),
                1 => (Outcome::Win(position.turn()), Some(100 - score as usize)),
                _ => (Outcome::Win(position.turn().other()), Some((100 + score) as usize)),
            };
            assert_eq!((solution.value.outcome(), solution.value.plies()), expected, "{position}");
            let after_best = -naive.after(solution.best_move.unwrap()).score();
            assert_eq!(after_best - after_best.signum(), score, "{position}");
            by_sign[(score.signum() + 1) as usize] += 1;
        }
    }
}

#[test]
fn a_short_win_is_proved_among_many_cells_and_the_opening_is_unknown() {
    let solution = solver::solve(&played(Rules::ULTIMATE, X_WINS_NEXT), &positions(1_000)).unwrap();
    assert_eq!((solution.best_move, solution.value.plies()), (Some(cell("9,1")), Some(1)));
    assert_eq!(solver::solve(&Position::new(Rules::ULTIMATE), &positions(50_000)), None);
}

#[test]
fn what_the_coach_says_of_a_move_is_true() {
    let rng = &mut rng(3);
    let mut seen = [0; 5];
    for _ in 0..60 {
        let mut game = random_game(rng);
        while let Some(cell) = game.undo() {
            let (position, naive) = (game.position(), Naive::of(&game));
            let next = naive.after(cell);
            let replies = next.moves();
            let boards = Vec::from_iter(replies.iter().map(|&it| Place::of_board(it).unwrap()));
            let expected = boards.first().map(|&board| match () {
                () if boards.iter().any(|&other| other != board) => Destination::FreeMove,
                () if replies.iter().any(|&it| next.wins_a_board(it)) => {
                    Destination::WinnableBoard(board)
                }
                () => Destination::SafeBoard(board),
            });
            assert_eq!(coach::destination(position, cell), expected, "{position}");

            let passed = Naive { turn: naive.turn.other(), ..naive.clone() };
            let here = Place::of_board(cell).unwrap();
            let can_win_here = |naive: &Naive| {
                let cells = Place::ALL.map(|place| here.cell(place));
                cells.iter().any(|&it| {
                    naive.marks[it.row()][it.column()].is_none() && naive.wins_a_board(it)
                })
            };
            let (kind, is_true) = match tactic::identify(position, &[cell]) {
                Some(Reason::WinsBoard(board)) => (0, board == here && naive.wins_a_board(cell)),
                Some(Reason::BlocksBoard(board)) => {
                    (1, board == here && passed.wins_a_board(cell) && !can_win_here(&next))
                }
                Some(Reason::ThreatensBoard(board)) => {
                    (2, board == here && can_win_here(&Naive { turn: naive.turn, ..next }))
                }
                Some(Reason::Threatens(win)) => {
                    let won = Naive { turn: naive.turn, ..next }.after(win);
                    (4, won.outcome() == Some(Outcome::Win(naive.turn)))
                }
                Some(Reason::SendsToSafeBoard(board)) => {
                    (3, expected == Some(Destination::SafeBoard(board)))
                }
                Some(Reason::Wins(_)) if next.outcome() == Some(Outcome::Win(naive.turn)) => {
                    continue;
                }
                None => continue,
                Some(other) => panic!("{other:?} is not a term of this game"),
            };
            assert!(is_true, "{cell} in {position}");
            seen[kind] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_review_names_the_move_that_sent_the_opponent_to_the_win() {
    let game = game_of(X_WINS_NEXT);
    let review = coach::review_move(&game, game.moves().len() - 1, &positions(20_000)).unwrap();
    assert_eq!(review.flags.first(), Some(&Flag::AllowsWin(cell("9,1"))));
}

#[test]
fn an_analysis_lists_only_legal_moves_and_lines() {
    for moves in [X_WINS_NEXT, FREE_MOVE, "5,5"] {
        let position = played(Rules::ULTIMATE, moves);
        let best = analysis::best_moves(&position, 5, &mut Engine::new(), &positions(20_000));
        assert_eq!(best.len(), 5);
        for eval in best {
            eval.line.iter().fold(position.clone(), |now, &cell| after(&now, cell));
        }
    }
}

#[test]
fn every_solution_of_a_puzzle_reaches_its_goal() {
    for number in 0..6 {
        let depth = 1 + number as usize / 2;
        let request = PuzzleRequest { seed: 4, number, depth, theme: None, seen: Vec::new() };
        let puzzle = request.generate(Rules::ULTIMATE).unwrap();
        let position = puzzle.game.position();
        let wanted =
            if puzzle.goal == Goal::Win { Outcome::Win(position.turn()) } else { Outcome::Draw };
        for &cell in &puzzle.solution {
            let solution = solver::solve(&after(position, cell), &Limit::none()).unwrap();
            assert_eq!(solution.value.outcome(), wanted, "{cell} in {position}");
        }
    }
}

/// The share of the points that a beginner takes from `level`. The beginner wins a small board where
/// that is possible, else blocks one, and never thinks of where a move sends the opponent.
fn beginners_share(level: Level, games: u64) -> f64 {
    let rng = &mut rng(5);
    let mut points = 0.0;
    for seed in 0..games {
        let beginner = if seed % 2 == 0 { Player::X } else { Player::O };
        let (mut position, mut naive) = (Position::new(Rules::ULTIMATE), Naive::EMPTY);
        while position.outcome().is_none() {
            let moves = naive.moves();
            let takes_a_board = |turn| {
                moves.iter().copied().find(|&it| Naive { turn, ..naive.clone() }.wins_a_board(it))
            };
            let cell = if position.turn() == beginner {
                let urgent = takes_a_board(beginner).or(takes_a_board(beginner.other()));
                urgent.or(moves.choose(rng).copied())
            } else {
                level.choose(&position, seed, &positions(5_000))
            };
            naive = naive.after(cell.unwrap());
            position.play(cell.unwrap()).unwrap();
        }
        points += match position.outcome() {
            Some(Outcome::Win(winner)) => f64::from(winner == beginner),
            _ => 0.5,
        };
    }
    points / games as f64
}

#[test]
fn a_beginner_beats_level_one_and_never_the_best() {
    let share = beginners_share(Level::Easy, 200);
    assert!(share > 0.6, "{share}");
    assert_eq!(beginners_share(Level::Best, 10), 0.0);
}

#[test]
fn a_hint_and_the_labels_agree_whichever_has_searched_longer() {
    let mut rng = rng(9);
    let mut changed_hints = 0;
    for game in (0..12).map(|_| random_game(&mut rng)) {
        let position = &game.positions()[game.moves().len() - 7];
        let is_win = |value: Option<solver::Value>| {
            value.is_some_and(|value| value.outcome() == Outcome::Win(position.turn()))
        };
        for (for_hint, for_labels) in [(10, 10_000), (10_000, 10)] {
            let first_hint = coach::hint(position, &positions(for_hint)).unwrap();
            let mut labels = analysis::labels(position, &mut Engine::new(), &positions(for_labels));
            let is_won = is_win(first_hint.value) || labels.iter().any(|it| is_win(it.value));
            let mut hint = first_hint.clone();
            analysis::reconcile(position, &mut hint, &mut labels);
            changed_hints += usize::from(hint != first_hint);

            let plies_of_wins = |of_hint_only: bool| {
                let wins = labels.iter().filter(|label| is_win(label.value));
                let wins = wins.filter(|label| !of_hint_only || label.cell == hint.cell);
                wins.map(|label| label.value.unwrap().plies().unwrap_or(usize::MAX)).min()
            };
            assert_eq!((is_win(hint.value), plies_of_wins(true).is_some()), (is_won, is_won));
            assert_eq!(plies_of_wins(true), plies_of_wins(false), "{position}");
        }
    }
    assert!(changed_hints > 0);
}
