//! Takes the place of the crate `inventory`, and collects nothing.
//!
//! Bevy 0.19 submits every type that derives `Reflect` to an inventory, and no feature turns that off. Recess never
//! reads the list. It would add a megabyte to the browser's download, and WebAssembly would rebuild it at every call
//! from JavaScript.

use std::iter::{Empty, empty};

#[macro_export]
macro_rules! collect {
    ($($item:tt)*) => {};
}

#[macro_export]
macro_rules! submit {
    ($($item:tt)*) => {};
}

/// Bevy writes `iter::<T>` as a value, and only a variant of a generic enum can be written so.
pub enum Registry<T> {
    Nothing,
    Unused(Empty<T>),
}

pub use Registry::Nothing as iter;

impl<T: 'static> IntoIterator for Registry<T> {
    type Item = &'static T;
    type IntoIter = Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        empty()
    }
}
