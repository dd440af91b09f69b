//! The application that every front end shows: the console, the full screen and the page.
//!
//! **This crate is outside the promise that `noughts` makes**, and may change in any release.
//!
//! It has no terminal, file or thread. A front end sends a [`session::Session`] commands, answers
//! its requests for slow work, and draws its [`view::View`]. One that keeps a list of games does so
//! through a [`sitting::Sitting`].

pub mod courses;
mod games;
pub mod library;
mod line;
pub mod live;
pub mod modes;
pub mod naming;
pub mod progress;
pub mod protocol;
pub mod reading;
pub mod remark;
pub mod saved;
pub mod score;
pub mod seat;
pub mod session;
pub mod settings;
pub mod setup;
pub mod sitting;
pub mod sketch;
pub mod teaching;
// The game's enums may grow, so a match needs a wildcard; this keeps one from hiding a new variant.
#[warn(clippy::wildcard_enum_match_arm)]
pub mod text;
pub mod thinking;
pub mod variations;
pub mod view;
