//! Puts the application's data into words, with a file for each topic. The sentences themselves are
//! Fluent files, in the crate that `say!` comes from.

mod captions;
mod cell_names;
mod challenges;
mod formatter;
mod game_names;
mod hints;
mod live;
mod messages;
mod parse_spoken;
mod play;
mod read_out;
mod records;
mod reviews;
mod rules;
mod rules_of_thumb;
mod setup;
mod small_boards;
mod spans;
mod values;
mod view;

pub use formatter::{Formatter, Locale, as_sentence, sentences};
pub use parse_spoken::{parse_position, parse_spoken_board};
pub use read_out::Query;
pub use spans::Span;
pub use values::{eval_label, label};
