//! Tests of the page without a browser. They send the actions that the TypeScript sends, and read
//! the view that it draws.

mod browsing;
mod pasting;
mod random_taps;
mod records;
mod rewards;
mod stones;
mod tab;
