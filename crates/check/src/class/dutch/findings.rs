//! What the class does wrong, and where, since the console game suffers from that.

use std::collections::HashMap;

use crate::criterion::Criterion;
use crate::grid::Grid;
use crate::verdict::Verdict;

#[derive(Default)]
pub struct Findings {
    pub verdicts: Vec<(Criterion, Verdict)>,
    /// The methods that cannot be trusted in each position.
    pub wrong_in: HashMap<Grid, Vec<Criterion>>,
    /// The methods that cannot be trusted in any.
    pub wrong_everywhere: Vec<Criterion>,
    pub refuses_wrongly: bool,
    /// What `toString` gives, where that is wrong.
    pub drawn_wrongly: HashMap<Grid, String>,
}
