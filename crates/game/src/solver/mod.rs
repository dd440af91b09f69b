//! Exact values. The solver proves its answer, or gives none.

mod choice;
mod distance;
mod full;
mod guided;
mod line;
mod matching;
mod method;
mod moves;
mod node;
mod numbering;
mod pairing;
mod plain;
mod potential;
mod proof;
mod retrograde;
mod slice;
mod solve;
mod symmetry;
mod table;
mod team;
mod value;
mod zone;

pub(crate) use guided::all_others_lose;
pub(crate) use line::line;
pub use line::solve_with_line;
pub(crate) use solve::{best_moves, is_wide_open, obvious_move};
pub use solve::{solve, solve_each};
pub use value::{Solution, Value};
