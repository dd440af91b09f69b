//! The checker's own sentences. The Dutch and the Norwegian are model-written.

use noughts_words::Lang;
mod console;
mod diagnosis;
mod grade;
mod report;
mod submission;

#[derive(Clone, Copy)]
pub struct Words(pub Lang);

impl From<Words> for Lang {
    fn from(words: Words) -> Self {
        words.0
    }
}
