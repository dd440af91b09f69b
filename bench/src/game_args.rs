//! The options that choose the game, for all the programs that play some.

use clap::Args;
use noughts::{Rule, Rules, RulesError};

const CLUB_SIDE: usize = 15;

#[derive(Args)]
pub struct GameArgs {
    /// The side of the board [default: 15, or 9 for ultimate]
    #[arg(long)]
    size: Option<usize>,
    /// The rule, such as exact or ultimate
    #[arg(long, default_value_t)]
    rule: Rule,
}

impl GameArgs {
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let Some(side) = self.size else {
            let club = Rules::sized(CLUB_SIDE, CLUB_SIDE)?.with_rule(self.rule);
            return Ok(club.unwrap_or(Rules::usual_for(self.rule)));
        };
        Rules::sized(side, side)?.with_rule(self.rule)
    }
}
