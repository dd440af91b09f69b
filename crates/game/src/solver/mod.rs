//! Exact values. The solver proves its answer, or gives none.
//!
//! Start at `solve.rs`, which chooses among the searches, or at `and_or.rs`, the core of the main
//! one.

mod allowance;
mod and_or;
mod certificate;
mod cost;
mod defence_table;
mod distance;
mod grid_tree;
mod guided;
mod knowledge;
mod line;
mod matching;
mod minimax;
mod moves;
mod node;
mod numbering;
mod pairing;
mod parallel;
mod proof_search;
mod retrograde;
mod shortcuts;
mod slice;
mod solve;
mod static_defence;
#[cfg(feature = "training")]
mod subproblem;
mod symmetry;
mod table;
mod ultimate_tree;
mod value;
mod zone;

pub use certificate::{CertificateError, write_certificate};
#[cfg(feature = "training")]
pub use cost::training;
pub(crate) use guided::sees_a_win;
pub use line::solve_with_line;
pub(crate) use shortcuts::has_too_many_empty_cells;
pub use solve::{Solver, solve, solve_each};
pub(crate) use solve::{best_moves, obvious_move};
#[cfg(feature = "training")]
pub use subproblem::{Subproblem, solve_random_subproblem};
pub use value::{Solution, Value};
