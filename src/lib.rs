//! Tic-tac-toe on any board from 3×3 to 20×20.
//!
//! Start with [`Position`], which holds the rules of play:
//!
//! ```
//! use noughts::{Outcome, Player, Position, Rules};
//!
//! let mut position = Position::new(Rules::CLASSIC);
//! while let Some(cell) = position.legal_moves().next() {
//!     position.play(cell)?;
//! }
//! assert_eq!(position.to_string(), "XOX/OXO/X..");
//! assert_eq!(position.outcome(), Some(Outcome::Win(Player::X)));
//! # Ok::<(), noughts::PlayError>(())
//! ```

#![warn(missing_docs)]

// The code is in `crates/game`. This crate re-exports the part that is meant for other programs.

pub use noughts_game::{
    Candidate, Cell, Coords, Engine, Frame, Game, Level, Limit, Outcome, ParseCellError,
    ParsePlayerError, ParsePositionError, ParseRuleError, Place, PlayError, Player, Position, Rule,
    Rules, RulesError, SmallBoardState, UnreachableError,
};

pub mod exercise {
    //! The `TicTacToe` classes of the two exercises.

    pub use noughts_game::exercise::{dutch, norwegian};
}

pub mod solver {
    //! Exact values. The solver proves its answer, or gives none.
    //!
    //! ```
    //! use noughts::{Limit, Outcome, Player, solver};
    //!
    //! let solution = solver::solve(&"X../O../...".parse()?, &Limit::none()).unwrap();
    //! assert_eq!(solution.value.outcome(), Outcome::Win(Player::X));
    //! assert_eq!(solution.value.plies(), Some(5));
    //! assert_eq!(solution.best_move.unwrap().to_string(), "1,2");
    //! # Ok::<(), noughts::ParsePositionError>(())
    //! ```

    pub use noughts_game::solver::{Solution, Value, solve, solve_each, solve_with_line};
}

pub mod coach {
    //! Hints and reviews, as data: the reasons are here, and the words are the caller's.
    //!
    //! ```
    //! use noughts::Limit;
    //! use noughts::coach::{self, Reason};
    //!
    //! let hint = coach::hint(&"XX./.O./...".parse()?, &Limit::none()).unwrap();
    //! assert_eq!(hint.cell.to_string(), "1,3");
    //! assert!(matches!(hint.reason, Reason::Blocks(_)));
    //! # Ok::<(), noughts::ParsePositionError>(())
    //! ```

    pub use noughts_game::coach::{
        Chance, Flag, Hint, MoveReview, Reason, hint, losing_move, review_move,
    };
}

/// Runs the guide's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Guide;

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
