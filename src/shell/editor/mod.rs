//! A painter for maps. A game gives it brushes, options and a check.

mod canvas;
mod easel;
mod gallery;
mod paintbox;

use bevy::prelude::*;

pub use self::{
    easel::{MapEditor, draw as draw_easel, way_back},
    gallery::{begin, draw as draw_gallery, import},
    paintbox::{Brush, EditableGame, EditorEntry, flag_in, sketch},
};
use crate::kit::Size;

/// In the smallest window its cells can still be hit.
const LARGEST: Size = Size::new(40, 24).unwrap();
const LONGEST_NAME: usize = 20;
/// An empty cell, in the positions of every game.
const BLANK: char = '.';

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(canvas::plugin);
}
