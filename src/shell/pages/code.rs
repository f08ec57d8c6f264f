//! Deal codes: copying the one in hand, and playing somebody else's.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    kit::{LocalizedText, tr},
    shell::{
        launch,
        session::Session,
        state::Page,
        theme::ThemeColor,
        ui::{Emphasis, Notice, TextStyle, View, button, page, panel, row, text, text_field},
    },
};

/// Enough for the code of the largest position.
const LONGEST_CODE: usize = 150_000;
/// A code that carries a position is copied whole, but shown only in part.
const SHOWN_LENGTH: usize = 47;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CodeForm>()
        .add_systems(OnExit(Page::Code), |mut typed: ResMut<CodeForm>| *typed = CodeForm::default());
}

#[derive(Resource, Default)]
struct CodeForm {
    code: String,
    complaint: Option<LocalizedText>,
}

pub(super) fn draw(world: &World) -> View {
    let typed = world.resource::<CodeForm>();
    let field =
        text_field("code-field", &typed.code, LONGEST_CODE, |world, code| world.resource_mut::<CodeForm>().code = code);
    let buttons = [
        button(Emphasis::Plain, "paste", tr!("code-paste")).action(paste),
        button(Emphasis::Primary, "play", tr!("code-play")).action(play),
    ];
    let complaint = typed.complaint.clone().map(|complaint| text(TextStyle::Body, ThemeColor::Danger, complaint));
    let form = panel([text(TextStyle::Body, ThemeColor::Text, tr!("code-about")), field.focused_first().action(play)]);
    page(
        tr!("code"),
        640.0,
        None,
        [form.children(complaint).child(row(buttons.map(View::grow)).gap(12.0)).pad(20.0, 20.0).gap(16.0)],
    )
}

fn play(world: &mut World) {
    let code = world.resource::<CodeForm>().code.clone();
    world.resource_mut::<CodeForm>().complaint = launch::play_code(world, &code).err();
}

fn paste(world: &mut World) {
    match pasted_text(world, LONGEST_CODE) {
        Some(code) => {
            world.resource_mut::<CodeForm>().code = code;
            play(world);
        }
        None => world.resource_mut::<CodeForm>().complaint = Some(tr!("code-nothing-to-paste")),
    }
}

/// Stands in for the system's clipboard in an app without a window.
#[derive(Resource, Default)]
pub struct FakeClipboard(pub String);

/// What the clipboard holds, unless it is longer than so many bytes.
pub fn clipboard_text(world: &mut World, longest: usize) -> Option<String> {
    let own = world.get_resource::<FakeClipboard>().map(|own| own.0.clone());
    own.or_else(|| world.resource_mut::<Clipboard>().fetch_text().poll_result()?.ok())
        .filter(|text| text.len() <= longest)
}

/// The same, on one line.
pub fn pasted_text(world: &mut World, longest: usize) -> Option<String> {
    Some(clipboard_text(world, longest)?.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// An action that puts text on the clipboard, and says `done`.
pub fn copy_text(text: String, done: LocalizedText) -> impl Fn(&mut World) {
    move |world| {
        let own = world.get_resource_mut::<FakeClipboard>().map(|mut own| own.0.clone_from(&text));
        let notice = match own.map_or_else(|| world.resource_mut::<Clipboard>().set_text(text.clone()), Ok) {
            Ok(()) => Notice::news(done.clone()),
            Err(_) => Notice::warning(tr!("code-not-copied")),
        };
        world.write_message(notice);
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
