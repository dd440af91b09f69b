//! The application that every front end shows: the console, the full screen and the page.
//!
//! It has no terminal, file or thread. A front end sends commands to a [`session::Session`], runs
//! the searches and network requests that it lists, and draws its [`view::View`].
//!
//! This crate is internal: its API may change in any release.

pub mod annotations;
pub mod challenge;
mod context;
pub mod courses;
pub mod import;
mod line_of_play;
pub mod live;
pub mod message;
pub mod modes;
pub mod progress;
pub mod record;
pub mod score;
pub mod search;
pub mod session;
pub mod setup;
pub mod store;
// The game's enums may grow, so a match needs a wildcard; this keeps one from hiding a new variant.
#[warn(clippy::wildcard_enum_match_arm)]
pub mod text;
pub mod view;
