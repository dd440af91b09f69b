//! Converts the arguments of [`say!`](crate::say) to Fluent's values, according to their types.
//!
//! An integer becomes a number, which can select a plural form. A player gets the name that the
//! wording gives. Any other value becomes text, even if it looks like a number. `to_fluent_value` is
//! an inherent method for integers and players and a trait method for the rest,
//! and Rust picks the inherent method wherever both apply.

use std::fmt::Display;

use fluent_bundle::FluentValue;
use noughts_game::Player;

use crate::wording::Wording;

/// A value that is about to be put into a message.
pub struct Argument<'a, T: ?Sized>(pub &'a T);

/// The types that a message treats as numbers.
#[diagnostic::on_unimplemented(note = "`say!` needs each argument's type, so annotate this one")]
pub trait Integer: Copy + Display + TryInto<u32> {}

impl Integer for u8 {}
impl Integer for u16 {}
impl Integer for u32 {}
impl Integer for u64 {}
impl Integer for usize {}
impl Integer for i32 {}

impl<T: Integer> Argument<'_, T> {
    pub fn to_fluent_value(&self, _: Wording) -> FluentValue<'static> {
        match (*self.0).try_into() {
            Ok(count) => FluentValue::from(count),
            // Fluent stores a number as an `f64`, which would round a very large one.
            Err(_) => FluentValue::from(self.0.to_string()),
        }
    }
}

impl Argument<'_, Player> {
    pub fn to_fluent_value(&self, wording: Wording) -> FluentValue<'static> {
        FluentValue::from(wording.player(*self.0))
    }
}

/// Converts an argument that is neither an integer nor a player.
pub trait TextArgument {
    fn to_fluent_value(&self, _: Wording) -> FluentValue<'static>;
}

impl<T: Display + ?Sized> TextArgument for Argument<'_, T> {
    fn to_fluent_value(&self, _: Wording) -> FluentValue<'static> {
        FluentValue::from(self.0.to_string())
    }
}
