//! What the class does wrong and in which positions, so that the console game does not fail for it.

use std::collections::{BTreeMap, HashMap};

use crate::exercise::Role;
use crate::grid::Grid;
use crate::verdict::Verdict;

#[derive(Default)]
pub struct ClassFindings {
    pub verdicts: BTreeMap<Role, Verdict>,
    /// The methods that cannot be trusted in each position.
    pub wrong_in: HashMap<Grid, Vec<Role>>,
    /// The methods that cannot be trusted in any position.
    pub wrong_everywhere: Vec<Role>,
    pub refuses_wrongly: bool,
    /// The class's own drawing, where that is wrong.
    pub drawn_wrongly: HashMap<Grid, String>,
    /// The fraction of all positions that the class's moves reach.
    pub reached: f64,
}
