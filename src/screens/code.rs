//! The page on which somebody else's deal code or link is entered.

use bevy::prelude::*;
use recess_rules::{LocalizedText, tr};

use crate::{
    platform::{
        self,
        clipboard::{read_clipboard, set_clipboard_text},
    },
    session::{links, state::Page},
    ui::{Emphasis, Notice, TextStyle, View, button, button_row, page, panel, text, text_field, theme::ThemeColor},
};

/// This is long enough for the code of the largest position.
const MAX_CODE_LENGTH: usize = 150_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CodeForm>()
        .add_systems(OnExit(Page::Code), |mut form: ResMut<CodeForm>| *form = CodeForm::default());
}

#[derive(Resource, Default)]
struct CodeForm {
    code: String,
    error: Option<LocalizedText>,
}

pub(super) fn draw(world: &World) -> View {
    let form = world.resource::<CodeForm>();
    let field = text_field("code-field", tr!("code"), &form.code, MAX_CODE_LENGTH, |world, code| {
        world.resource_mut::<CodeForm>().code = code
    });
    let paste = platform::can_paste().then(|| button(Emphasis::Plain, "paste", tr!("code-paste")).action(paste));
    let buttons = paste.into_iter().chain([button(Emphasis::Primary, "play", tr!("code-play")).action(play)]);
    let error = form.error.clone().map(|error| text(TextStyle::Body, ThemeColor::Danger, error).announced());
    let content =
        panel([text(TextStyle::Body, ThemeColor::Text, tr!("code-about")), field.focused_first().action(play)]);
    page(tr!("code"), 640.0, None, [content.children(error).child(button_row(buttons)).pad(20.0, 20.0).gap(16.0)])
}

fn play(world: &mut World) {
    let code = world.resource::<CodeForm>().code.clone();
    world.resource_mut::<CodeForm>().error = links::play(world, &code).err();
}

fn paste(world: &mut World) {
    read_clipboard(world, MAX_CODE_LENGTH, |world, pasted| {
        let mut form = world.resource_mut::<CodeForm>();
        if pasted.trim().is_empty() {
            form.error = Some(tr!("code-nothing-to-paste"));
        } else {
            form.code = pasted.split_whitespace().collect::<Vec<_>>().join(" ");
            play(world);
        }
    });
}

/// Returns an action that puts text on the clipboard, and shows `done` as a notice.
pub fn copy_text(text: String, done: LocalizedText) -> impl Fn(&mut World) {
    move |world| {
        let is_copied = set_clipboard_text(world, &text);
        world.write_message(if is_copied {
            Notice::info(done.clone())
        } else {
            Notice::warning(tr!("code-not-copied"))
        });
    }
}
