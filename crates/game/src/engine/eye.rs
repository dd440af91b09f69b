//! Which network an engine plays by, with which tuning, and how far its word is taken.

use std::sync::LazyLock;

use super::evaluator::{Evaluator, Judge};
use super::network::Network;
use super::tuning::{self, CONFIDENCE, CONFIDENCE_OF_THE_FIRST, Tuning};
use super::weights::{FEATURES, FEATURES_OF_THE_FIRST, Weights};

pub(super) struct Eye {
    pub network: Choice,
    /// The search's log-odds are scaled by this.
    pub confidence: f64,
}

pub(super) enum Choice {
    BuiltIn,
    First,
    #[cfg(feature = "training")]
    Pupil(std::sync::Arc<Network<FEATURES>>),
}

impl Default for Eye {
    fn default() -> Self {
        Self { network: Choice::BuiltIn, confidence: CONFIDENCE }
    }
}

impl Eye {
    pub fn first() -> Self {
        Self { network: Choice::First, confidence: CONFIDENCE_OF_THE_FIRST }
    }

    pub fn tuning(&self) -> &'static Tuning {
        if matches!(self.network, Choice::First) { &tuning::FIRST } else { &tuning::BUILT_IN }
    }

    pub fn judge(&self) -> Box<dyn Judge + '_> {
        static BUILT_IN: LazyLock<Network<FEATURES>> =
            LazyLock::new(|| Network::new(Weights::built_in()));
        static FIRST: LazyLock<Network<FEATURES_OF_THE_FIRST>> =
            LazyLock::new(|| Network::new(Weights::first()));
        match &self.network {
            Choice::BuiltIn => Box::new(Evaluator::new(&BUILT_IN)),
            Choice::First => Box::new(Evaluator::new(&FIRST)),
            #[cfg(feature = "training")]
            Choice::Pupil(network) => Box::new(Evaluator::new(network)),
        }
    }
}
