//! The application that every front end shows: the console, the full screen and the page.
//!
//! **This module is outside the promise that the rest of the crate makes.** It is public only so
//! that our own front ends can use it, and it may change in any release.
//!
//! It has no terminal, file or thread. A front end sends a [`session::Session`] commands, answers
//! its requests for slow work, and shows what it says in the words of [`text`].

pub mod analysis;
pub mod maxim;
pub mod naming;
pub mod puzzle;
mod reading;
pub mod remark;
pub mod review;
pub mod saved;
pub mod score;
pub mod seat;
pub mod session;
pub mod setup;
pub mod text;
pub mod thinking;
#[cfg(feature = "wire")]
mod wire;
