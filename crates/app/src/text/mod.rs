//! How the game's data becomes sentences, a file for each topic. The sentences themselves are
//! in `crates/words/locales`.

mod captions;
mod game;
mod games;
mod hints;
mod maxims;
mod places;
mod puzzles;
mod refusals;
mod reviews;
mod rules;
mod screen;
mod sentences;
mod spans;
mod spoken;
mod values;
mod voice;

pub use sentences::sentences;
pub use spans::Span;
pub use spoken::Query;
pub use values::{label, label_of};

pub use voice::{Text, Voice};
