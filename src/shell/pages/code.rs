//! Deal codes: copying the one in hand, and playing somebody else's.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    kit::{Phrase, phrase},
    shell::{
        launch,
        session::Session,
        state::Page,
        theme::Tone,
        ui::{Emphasis, Notice, Style, View, button, page, panel, row, text, text_field},
    },
};

/// Enough for the code of the largest position.
const LONGEST_CODE: usize = 150_000;
/// A code that carries a position is copied whole, but shown only in part.
const SHOWN_LENGTH: usize = 47;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>().add_systems(OnExit(Page::Code), |mut typed: ResMut<Typed>| *typed = Typed::default());
}

#[derive(Resource, Default)]
struct Typed {
    code: String,
    complaint: Option<Phrase>,
}

pub(super) fn draw(world: &World) -> View {
    let typed = world.resource::<Typed>();
    let field =
        text_field("code-field", &typed.code, LONGEST_CODE, |world, code| world.resource_mut::<Typed>().code = code);
    let buttons = [
        button(Emphasis::Plain, "paste", phrase!("code-paste")).action(paste),
        button(Emphasis::Primary, "play", phrase!("code-play")).action(play),
    ];
    let complaint = typed.complaint.clone().map(|complaint| text(Style::Body, Tone::Danger, complaint));
    let form = panel([text(Style::Body, Tone::Text, phrase!("code-about")), field.focused_first().action(play)]);
    page(
        phrase!("code"),
        640.0,
        None,
        [form.children(complaint).child(row(buttons.map(View::grow)).gap(12.0)).pad(20.0, 20.0).gap(16.0)],
    )
}

fn play(world: &mut World) {
    let code = world.resource::<Typed>().code.clone();
    world.resource_mut::<Typed>().complaint = launch::play_code(world, &code).err();
}

fn paste(world: &mut World) {
    match pasted_text(world, LONGEST_CODE) {
        Some(code) => {
            world.resource_mut::<Typed>().code = code;
            play(world);
        }
        None => world.resource_mut::<Typed>().complaint = Some(phrase!("code-nothing-to-paste")),
    }
}

/// Stands in for the system's clipboard in an app without a window.
#[derive(Resource, Default)]
pub struct OwnClipboard(pub String);

/// What the clipboard holds, unless it is longer than so many bytes.
pub fn clipboard_text(world: &mut World, longest: usize) -> Option<String> {
    let own = world.get_resource::<OwnClipboard>().map(|own| own.0.clone());
    own.or_else(|| world.resource_mut::<Clipboard>().fetch_text().poll_result()?.ok())
        .filter(|text| text.len() <= longest)
}

/// The same, on one line.
pub fn pasted_text(world: &mut World, longest: usize) -> Option<String> {
    Some(clipboard_text(world, longest)?.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// An action that puts text on the clipboard, and says `done`.
pub fn copy_text(text: String, done: Phrase) -> impl Fn(&mut World) {
    move |world| {
        let own = world.get_resource_mut::<OwnClipboard>().map(|mut own| own.0.clone_from(&text));
        let notice = match own.map_or_else(|| world.resource_mut::<Clipboard>().set_text(text.clone()), Ok) {
            Ok(()) => Notice::news(done.clone()),
            Err(_) => Notice::warning(phrase!("code-not-copied")),
        };
        world.write_message(notice);
    }
}

pub(super) fn code_line(session: &Session) -> View {
    let code = session.play.code().to_string();
    let shown = if code.len() > SHOWN_LENGTH { format!("{}…", &code[..SHOWN_LENGTH - 6]) } else { code.clone() };
    let copy = button(Emphasis::Quiet, "copy", phrase!("code-copy"))
        .pad(10.0, 8.0)
        .action(copy_text(code, phrase!("code-copied")));
    row([
        text(Style::Small, Tone::Muted, phrase!("code-line", code = shown))
            .breaking_anywhere()
            .grow()
            .named("code-line"),
        copy,
    ])
    .gap(8.0)
}
