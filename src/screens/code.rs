//! Deal codes: copying the current one, and playing somebody else's.

use bevy::prelude::*;
use recess_rules::{LocalizedText, tr};

use crate::{
    platform::clipboard::{pasted_text, set_clipboard_text},
    session::{Session, launch, state::Page},
    ui::{Emphasis, Notice, TextStyle, View, button, page, panel, row, text, text_field, theme::ThemeColor},
};

/// This is long enough for the code of the largest position.
const MAX_CODE_LENGTH: usize = 150_000;
/// A code that carries a position is copied whole, but shown only in part.
const SHOWN_LENGTH: usize = 47;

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
    let field = text_field("code-field", &form.code, MAX_CODE_LENGTH, |world, code| {
        world.resource_mut::<CodeForm>().code = code
    });
    let buttons = [
        button(Emphasis::Plain, "paste", tr!("code-paste")).action(paste),
        button(Emphasis::Primary, "play", tr!("code-play")).action(play),
    ];
    let error = form.error.clone().map(|error| text(TextStyle::Body, ThemeColor::Danger, error));
    let content =
        panel([text(TextStyle::Body, ThemeColor::Text, tr!("code-about")), field.focused_first().action(play)]);
    page(
        tr!("code"),
        640.0,
        None,
        [content.children(error).child(row(buttons.map(View::grow)).gap(12.0)).pad(20.0, 20.0).gap(16.0)],
    )
}

fn play(world: &mut World) {
    let code = world.resource::<CodeForm>().code.clone();
    world.resource_mut::<CodeForm>().error = launch::play_code(world, &code).err();
}

fn paste(world: &mut World) {
    match pasted_text(world, MAX_CODE_LENGTH) {
        Some(code) => {
            world.resource_mut::<CodeForm>().code = code;
            play(world);
        }
        None => world.resource_mut::<CodeForm>().error = Some(tr!("code-nothing-to-paste")),
    }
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

pub(super) fn code_line(session: &Session) -> View {
    let code = session.play.code().to_string();
    let shown = if code.len() > SHOWN_LENGTH { format!("{}…", &code[..SHOWN_LENGTH - 6]) } else { code.clone() };
    let copy =
        button(Emphasis::Quiet, "copy", tr!("code-copy")).pad(10.0, 8.0).action(copy_text(code, tr!("code-copied")));
    row([
        text(TextStyle::Small, ThemeColor::Muted, tr!("code-line", code = shown))
            .breaking_anywhere()
            .grow()
            .named("code-line"),
        copy,
    ])
    .gap(8.0)
}
