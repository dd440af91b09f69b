//! What the trainer in `bench/` needs of the engine.

use std::sync::Arc;

use super::Engine;
pub use super::dense::{HIDDEN, Hidden, dense, dot};
pub use super::features::{FEATURE_SCALE, FEATURES, quantize};
pub use super::in_a_row::training as in_a_row;
pub use super::layers::Layers;
use super::model::Model;
pub use super::ultimate::training as ultimate;

/// Weights that an engine can play by.
pub trait Playable: Layers {
    /// Makes engines that play by these weights, rounded as in their file.
    fn engines(&self) -> impl Fn() -> Engine + Sync + use<Self>;
}

impl Playable for in_a_row::Weights {
    fn engines(&self) -> impl Fn() -> Engine + Sync + use<> {
        engines(Arc::new(super::in_a_row::Network::new(Self::from_bytes(&self.to_bytes()))))
    }
}

impl Playable for ultimate::Weights {
    fn engines(&self) -> impl Fn() -> Engine + Sync + use<> {
        engines(Arc::new(super::ultimate::Network::new(Self::from_bytes(&self.to_bytes()))))
    }
}

fn engines(model: Arc<dyn Model>) -> impl Fn() -> Engine + Sync {
    move || Engine { model_in_training: Some(Arc::clone(&model)), ..Engine::new() }
}
