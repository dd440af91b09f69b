//! The promise on the API: every item of every release, used as a program may use it.
//! This is a test by compiling. Lines are added with each release, and never changed.

#![allow(clippy::type_complexity, reason = "the types are the point")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::Duration;

use noughts::coach::{self, Hint, MoveReview, Reason};
use noughts::exercise::{dutch, norwegian};
use noughts::solver::{self, Solution, Value};
use noughts::*;

/// Each type has the traits of every plain value, and those named.
macro_rules! implement {
    ($($type:ty),+: $($traits:tt)+) => {
        const _: () = {
            const fn has<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($traits)+>() {}
            $(has::<$type>();)+
        };
    };
}

macro_rules! signatures {
    ($($function:path: $type:ty;)+) => { $(const _: $type = $function;)+ };
}

implement!(Player, Cell: Copy + Hash + Ord + Display);
implement!(Level: Copy + Hash + Ord);
implement!(Outcome, Rules, Frame, Coords, Value, Solution: Copy + Hash + Eq);
implement!(Position: Hash + Eq + Display + FromStr<Err = ParsePositionError>);
implement!(Player: FromStr<Err = ParsePlayerError>);
implement!(Game, Hint, Reason, MoveReview: Eq);
implement!(Limit: Sized);
implement!(dutch::TicTacToe: Eq + Default + Display);
implement!(norwegian::TicTacToe: Eq + Default);
implement!(PlayError, RulesError, UnreachableError, ParseCellError, ParsePlayerError: Copy + Eq + Error);
implement!(ParsePositionError: Copy + Eq + Error + From<RulesError> + From<UnreachableError>);

signatures! {
    Rules::new: fn(usize, usize, usize) -> Result<Rules, RulesError>;
    Rules::sized: fn(usize, usize) -> Result<Rules, RulesError>;
    Rules::with_line_length: fn(Rules, usize) -> Result<Rules, RulesError>;
    Position::new: fn(Rules) -> Position;
    Position::parse: fn(&str, Option<usize>) -> Result<Position, ParsePositionError>;
    Position::play: fn(&mut Position, Cell) -> Result<(), PlayError>;
    Position::outcome: fn(&Position) -> Option<Outcome>;
    Position::turn: fn(&Position) -> Player;
    Position::rules: fn(&Position) -> Rules;
    Position::mark: fn(&Position, Cell) -> Option<Player>;
    Position::winning_cells: fn(&Position) -> Vec<Cell>;
    Game::new: fn(Position) -> Game;
    Game::start: fn(&Game) -> &Position;
    Game::position: fn(&Game) -> &Position;
    Game::positions: fn(&Game) -> &[Position];
    Game::moves: fn(&Game) -> &[Cell];
    Game::play: fn(&mut Game, Cell) -> Result<(), PlayError>;
    Game::undo: fn(&mut Game) -> Option<Cell>;
    Game::redo: fn(&mut Game) -> Option<Cell>;
    Coords::parse: fn(Coords, &str, Rules) -> Result<Cell, ParseCellError>;
    Coords::format: fn(Coords, Cell) -> String;
    Frame::draw: fn(Frame, Rules, u8, fn(Cell) -> String) -> String;
    Limit::new: fn(Duration) -> Limit;
    Limit::none: fn() -> Limit;
    Limit::with_table_bytes: fn(Limit, usize) -> Limit;
    Limit::cancel: fn(&Limit);
    Limit::positions_searched: fn(&Limit) -> u64;
    Level::choose: fn(Level, &Position, u64, &Limit) -> Option<Cell>;
    solver::solve: fn(&Position, &Limit) -> Option<Solution>;
    solver::solve_each: fn(&Position, &Limit) -> Vec<(Cell, Option<Value>)>;
    Value::outcome: fn(Value) -> Outcome;
    Value::plies: fn(Value) -> Option<usize>;
    Value::winner_moves: fn(Value) -> Option<usize>;
    coach::hint: fn(&Position, &Limit) -> Option<Hint>;
    coach::review_move: fn(&Game, usize, &Limit) -> Option<MoveReview>;
    coach::losing_move: fn(&Game, &Limit) -> Option<MoveReview>;
    MoveReview::is_mistake: fn(&MoveReview) -> bool;
    dutch::TicTacToe::new: fn() -> dutch::TicTacToe;
    dutch::TicTacToe::get_cell: fn(&dutch::TicTacToe, usize, usize) -> Option<Player>;
    dutch::TicTacToe::get_current_turn: fn(&dutch::TicTacToe) -> Player;
    dutch::TicTacToe::get_winner: fn(&dutch::TicTacToe) -> Option<Player>;
    dutch::TicTacToe::is_empty: fn(&dutch::TicTacToe, usize, usize) -> bool;
    dutch::TicTacToe::is_finished: fn(&dutch::TicTacToe) -> bool;
    dutch::TicTacToe::set_cell: fn(&mut dutch::TicTacToe, usize, usize) -> bool;
    norwegian::TicTacToe::new: fn() -> norwegian::TicTacToe;
    norwegian::TicTacToe::grid_string: fn(&norwegian::TicTacToe) -> String;
    norwegian::TicTacToe::get_string_index_for_coordinates: fn(&norwegian::TicTacToe, usize, usize) -> Option<usize>;
    norwegian::TicTacToe::make_placement: fn(&mut norwegian::TicTacToe, Player, usize, usize) -> bool;
    norwegian::TicTacToe::has_won: fn(&norwegian::TicTacToe) -> Option<Outcome>;
    norwegian::TicTacToe::change_player: fn(&norwegian::TicTacToe, Player) -> Player;
}

// These work in constants.
const CENTRE: Cell = Rules::CLASSIC.centre();
const _: Player = Player::X.other();
const _: Option<Cell> = Rules::CLASSIC.cell(CENTRE.row(), CENTRE.column());
const _: [usize; 3] =
    [Rules::CLASSIC.rows(), Rules::CLASSIC.columns(), Rules::CLASSIC.line_length()];
const _: usize = Coords::Xy.first_number();

// These iterators can be cloned, and borrow nothing.
const _: fn(&Position, Rules) = |position, rules| {
    fn cells(_: impl Iterator<Item = Cell> + Clone + Send + Sync + 'static) {}
    cells(position.legal_moves());
    cells(rules.cells());
    cells(rules.cell_rows().flatten());
};

// A match on these needs no wildcard.
const _: fn(Outcome) = |(Outcome::Win(Player::X | Player::O) | Outcome::Draw)| {};

// Variants, with the numbers that a cast gives.
const _: () = {
    assert!(Player::X as u8 == 0 && Player::O as u8 == 1);
    assert!(
        Level::Easy as u8 == 0
            && Level::Medium as u8 == 1
            && Level::Hard as u8 == 2
            && Level::Best as u8 == 3
    );
    assert!(Coords::RowColumn as u8 == 0 && Coords::Xy as u8 == 1);
    assert!(Frame::Box as u8 == 0 && Frame::Ascii as u8 == 1);
};
const _: [PlayError; 3] = [PlayError::Taken, PlayError::OffBoard, PlayError::GameOver];
const _: [ParseCellError; 4] = {
    use ParseCellError::*;
    [NotNumbers, OneNumber, TooManyNumbers, OffBoard]
};
const _: [ParsePositionError; 8] = {
    use {ParsePositionError::*, UnreachableError::*};
    [
        UnknownCharacter('0'),
        UnevenRows,
        NoRows,
        Rules(RulesError::Size),
        Rules(RulesError::LineLength { longest: 3usize }),
        Unreachable(TooManyMarks(Player::X)),
        Unreachable(TwoWinners),
        Unreachable(PlayAfterWin(Player::X)),
    ]
};
const _: [fn(Vec<Cell>) -> Reason; 3] = [Reason::Wins, Reason::Blocks, Reason::Forks];
const _: [fn(Cell) -> Reason; 2] = [Reason::StopsFork, Reason::OutrunsFork];
const _: [Reason; 5] = {
    use Reason::*;
    [ForcesWin, Draws { unlike: Some(CENTRE) }, AllDraw, AllLose, Unproved]
};

// Fields.
const _: fn(Solution, Hint, MoveReview) = |solution, hint, review| {
    let _: (Value, Option<Cell>) = (solution.value, solution.best_move);
    let _: (Cell, Reason, Option<Value>) = (hint.cell, hint.reason, hint.value);
    let _: (usize, Player, Cell) = (review.index, review.player, review.cell);
    let _: [Option<Outcome>; 2] = [review.before, review.after];
    let _: (Vec<Cell>, bool) = (review.best, review.is_complete);
    let _: [Option<Hint>; 2] = [review.advice, review.reply];
};

// The engine, the coach's chances and the other rules.
implement!(Rule: Copy + Hash + Eq + Default + Display + FromStr<Err = ParseRuleError>);
implement!(ParseRuleError: Copy + Eq + Error);
implement!(coach::Chance: Copy + Hash + Eq);
implement!(coach::Flag: Eq);
implement!(Candidate: PartialEq);

signatures! {
    Rule::name: fn(Rule) -> &'static str;
    Rules::rule: fn(Rules) -> Rule;
    Rules::with_rule: fn(Rules, Rule) -> Result<Rules, RulesError>;
    Position::parse_under: fn(&str, Option<usize>, Rule) -> Result<Position, ParsePositionError>;
    Position::next_to_vanish: fn(&Position) -> Option<Cell>;
    Limit::with_threads: fn(Limit, usize) -> Limit;
    Engine::new: fn() -> Engine;
    Engine::analyse: fn(&mut Engine, &Position, usize, &Limit) -> Vec<Candidate>;
    Level::choose_with: fn(Level, &mut Engine, &Position, u64, &Limit) -> Option<Cell>;
    solver::solve_with_line: fn(&Position, &Limit) -> Option<(Solution, Vec<Cell>)>;
    coach::Chance::percent: fn(coach::Chance, Player) -> u8;
    coach::Flag::name: fn(&coach::Flag) -> &'static str;
}

const _: [&[Rule]; 2] = [Rule::ALL, &[Rule::Normal, Rule::Misere, Rule::Vanishing, Rule::Exact]];
const _: (RulesError, UnreachableError) =
    (RulesError::Rule(Rule::Misere), UnreachableError::NeedsAges);
const _: [fn(Vec<Cell>) -> Reason; 2] = [Reason::ChainOfFours, Reason::BlocksThree];
const _: (Reason, Reason) =
    (Reason::Threatens(CENTRE), Reason::OpenThrees(Vec::<Vec<Cell>>::new()));
const _: [coach::Flag; 5] = {
    use coach::Flag::*;
    [
        MissedWin(CENTRE),
        MissedBlock(CENTRE),
        MissedThree(Vec::<Cell>::new()),
        NeedlessLine(CENTRE),
        LikelyMistake,
    ]
};
const _: fn(Candidate, Hint, MoveReview) = |candidate, hint, review| {
    let _: (Cell, f64, [Vec<Cell>; 2]) =
        (candidate.cell, candidate.chance, [candidate.line, hint.line]);
    let _: (Option<Hint>, Option<Reason>, Vec<coach::Flag>) =
        (review.suggestion, review.tactic, review.flags);
    let _: [coach::Chance; 2] = [review.chance_before, review.chance_after];
};

// The rest of release 9f3d6f5.
signatures! {
    Limit::with_positions: fn(Limit, u64) -> Limit;
    Position::from_marks: fn(Rules, Vec<(Cell, Player)>) -> Result<Position, UnreachableError>;
    Position::from_marks: fn(Rules, [(Cell, Player); 1]) -> Result<Position, UnreachableError>;
}

const _: () = {
    const fn has<T: Debug + Default + Send + Sync + Unpin + 'static>() {}
    has::<Engine>();
};
const _: Rule = Rules::CLASSIC.rule();
const _: () = assert!(
    Rule::Normal as u8 == 0
        && Rule::Misere as u8 == 1
        && Rule::Vanishing as u8 == 2
        && Rule::Exact as u8 == 3
);
const _: [UnreachableError; 2] =
    [UnreachableError::OffBoard(CENTRE), UnreachableError::MarkedTwice(CENTRE)];

// The release with ten levels.
signatures! {
    Level::numbered: fn(usize) -> Option<Level>;
    Level::number: fn(Level) -> Option<usize>;
}

const _: [[Level; 10]; 2] = {
    use Level::*;
    [Level::LADDER, [One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Best]]
};
