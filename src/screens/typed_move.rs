//! The field in which a move is typed during play.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};
use recess_rules::{Cell, LocalizedText, notation::parse_cells, tr};

use crate::{
    session::state::AppState,
    ui::{
        Notice, Redraw, TextStyle, View, focus, panel, row, screen::DrawScreen, sound::Sound, text, text_field,
        theme::ThemeColor,
    },
};

/// This is enough for a chain of hops with every landing in it.
const MAX_LENGTH: usize = 80;

pub(super) fn plugin(app: &mut App) {
    let has_lost_focus = resource_exists::<TypedMove>.and_then(|world: &World| !focus::is_typing(world));
    app.add_systems(Update, close.run_if(has_lost_focus).after(DrawScreen))
        .add_systems(OnExit(AppState::Playing), close);
}

type PlayMove = fn(&mut World, Cell, Cell) -> Result<(), LocalizedText>;

/// The field shows while this exists.
#[derive(Resource)]
struct TypedMove {
    draft: String,
    example: &'static str,
    play: PlayMove,
}

pub(super) fn open(world: &mut World, example: &'static str, play: PlayMove) {
    world.insert_resource(TypedMove { draft: String::new(), example, play });
    world.write_message(Redraw);
}

fn close(world: &mut World) {
    if world.remove_resource::<TypedMove>().is_some() {
        focus::clear(world);
        world.write_message(Redraw);
    }
}

pub(super) fn draw(world: &World) -> Option<View> {
    let typed = world.get_resource::<TypedMove>()?;
    let label = tr!("typed-move", example = typed.example);
    let field = text_field("typed-move", label.clone(), &typed.draft, MAX_LENGTH, |world, draft| {
        if let Some(mut typed) = world.get_resource_mut::<TypedMove>() {
            typed.draft = draft;
        }
    });
    let field = field.focused_first().action(submit).when_spawned(|field| {
        let entity = field.id();
        field.resource_mut::<InputFocus>().set(entity, FocusCause::Navigated);
    });
    let card = panel([text(TextStyle::Small, ThemeColor::Muted, label), field]).width(320.0).shadow();
    Some(row([card]).covering().with(Pickable::IGNORE).style(|node| {
        node.align_items = AlignItems::Start;
        node.justify_content = JustifyContent::End;
        node.padding = UiRect::all(px(10));
    }))
}

/// The field closes even for a move that is refused, so that the next keys can read the board.
fn submit(world: &mut World) {
    let Some(typed) = world.get_resource::<TypedMove>() else { return };
    let (cells, example, play) = (parse_cells(&typed.draft), typed.example, typed.play);
    close(world);
    let played = match cells.as_deref() {
        Some([]) => Ok(()),
        Some(&[from, .., to]) => play(world, from, to),
        _ => Err(tr!("typed-move-unclear", example = example)),
    };
    if let Err(cause) = played {
        world.write_message(Notice::info(cause));
        Sound::Refuse.play()(world);
    }
}
