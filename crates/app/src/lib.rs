//! The application that every front end shows: the console, the full screen and the page.
//!
//! **This crate is outside the promise that `noughts` makes**, and may change in any release.
//!
//! It has no terminal, file or thread. A front end sends a [`session::Session`] commands, answers
//! its requests for slow work, and shows what it says in the words of [`text`].

pub mod naming;
pub mod reading;
pub mod remark;
pub mod saved;
pub mod score;
pub mod seat;
pub mod session;
pub mod text;
pub mod thinking;
