//! The checker's own sentences. The Dutch and the Norwegian are model-written.

mod advice;
mod diagnosis;
mod grade;
mod report;
mod submission;

use noughts_app::text::Lang;

#[derive(Clone, Copy)]
pub struct Words(pub Lang);

impl From<Words> for Lang {
    fn from(words: Words) -> Self {
        words.0
    }
}
