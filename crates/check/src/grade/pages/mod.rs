//! A page of feedback for each student, and an overview of the class.
//! The templates escape whatever is put into them, so no text can become markup.

mod feedback;
mod html;
mod overview;

pub use feedback::feedback;
pub use html::MARK;
pub use overview::overview;
