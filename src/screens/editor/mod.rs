//! A painter for maps. A game gives it brushes, options and a check.

mod canvas;
mod editable_game;
mod map_list;
mod page;

pub use self::{
    editable_game::{Brush, EditableGame, EditorEntry, editor_entry, flag_in, register_editor, sketch},
    map_list::{begin, draw as draw_gallery, import},
    page::{MapEditor, draw as draw_easel, way_back},
};
use bevy::prelude::*;
use recess_rules::Size;

/// In the smallest window its cells can still be hit.
const LARGEST: Size = Size::new(40, 24).unwrap();
const LONGEST_NAME: usize = 20;
/// An empty cell, in the positions of every game.
const BLANK: char = '.';

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<editable_game::EditorRegistry>().add_plugins(canvas::plugin);
}
