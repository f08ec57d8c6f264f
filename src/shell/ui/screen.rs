//! Draws the screen for the state and page that the program is in.

use std::mem::{Discriminant, discriminant};

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
    ui::Pressed,
    ui_widgets::ScrollArea,
    window::PrimaryWindow,
};

use super::{
    column,
    field::{put_back, take_field_in_use},
    focus::{FirstFocus, focusables},
    scoreboard::game_layer,
};
use crate::{
    kit::GameId,
    shell::{
        motion::AnimationTime,
        pages,
        session::Session,
        settings::Settings,
        state::{AppState, Page},
        theme::{Palette, ThemeColor},
        venue::OnlineScreens,
    },
};

/// Every screen fits this many units; the interface is scaled so that the window has at least as many.
const CANVAS: Vec2 = Vec2::new(960.0, 640.0);

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = on_message::<Redraw>
        .or_eager(on_message::<StateTransitionEvent<AppState>>)
        .or_eager(on_message::<StateTransitionEvent<Page>>);
    app.add_message::<Redraw>()
        .init_resource::<Palette>()
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, (scale_interface, redraw.run_if(is_asked_for.pipe(is_time_to_redraw)), ease_in).chain());
}

/// A redraw waits while a button is held down, since its release would find the button gone.
fn is_time_to_redraw(
    In(is_asked_for): In<bool>,
    (pressed, mouse): (Query<(), With<Pressed>>, Res<ButtonInput<MouseButton>>),
    (state, page): (Res<State<AppState>>, Option<Res<State<Page>>>),
    mut is_owed: Local<bool>,
) -> bool {
    let is_same_screen = !state.is_changed() && page.is_none_or(|page| !page.is_changed());
    let is_mid_click = is_same_screen && !pressed.is_empty() && mouse.pressed(MouseButton::Left);
    *is_owed |= is_asked_for;
    !is_mid_click && std::mem::take(&mut *is_owed)
}

/// Asks for the screen to be drawn anew. A change of state or page does so by itself.
#[derive(Message)]
pub struct Redraw;

#[derive(Component)]
pub(super) struct Screen(Scene);

/// What a screen's widgets take for granted: the game in hand and its state.
type Scene = Option<(GameId, AppState)>;

fn scene(world: &World) -> Scene {
    world.get_resource::<Session>().map(|session| (session.id(), session.state()))
}

/// Does what a widget asks, unless an earlier input of the same frame has left the scene that it was drawn for.
pub fn run_widget_action(world: &mut World, answer: impl FnOnce(&mut World)) {
    if world.query::<&Screen>().iter(world).any(|screen| screen.0 == scene(world)) {
        answer(world);
    }
}

/// Rises into place when its page opens.
#[derive(Component, Default)]
pub(super) struct SlideIn(f32);

/// What a redraw would otherwise forget.
#[derive(Default)]
pub(super) struct FocusMemory {
    place: Option<(AppState, Option<Discriminant<Page>>)>,
    focus: HashMap<Option<Discriminant<Page>>, Name>,
}

pub(super) fn redraw(world: &mut World, mut memory: Local<FocusMemory>) {
    let state = *world.resource::<State<AppState>>().get();
    let page = world.get_resource::<State<Page>>().map(|page| *page.get());
    let place = (state, page.as_ref().map(discriminant));
    let focus = world.resource::<InputFocus>().get().and_then(|entity| world.get::<Name>(entity)).cloned();
    let before = memory.place.replace(place);
    let stays = before == Some(place);
    memory.focus.extend(before.zip(focus).map(|((_, page), name)| (page, name)));
    // Only a page that others lead back to remembers its focus once left.
    let hubs = [Page::Front, Page::Settings].map(|page| Some(discriminant(&page)));
    memory.focus.retain(|page, _| before.is_some_and(|before| before.0 == state) && (stays || hubs.contains(page)));

    let mut areas = world.query_filtered::<&mut ScrollPosition, With<ScrollArea>>();
    let scrolled = areas.iter(world).last().cloned();
    let in_use = stays.then(|| take_field_in_use(world)).flatten();
    for old in world.query_filtered::<Entity, With<Screen>>().iter(world).collect::<Vec<_>>() {
        world.despawn(old);
    }
    let venue = world.get_resource::<OnlineScreens>().and_then(|venue| venue.exit.game());
    let game = page.and_then(Page::game).or(world.get_resource::<Session>().map(Session::id)).or(venue);
    let palette = Palette { theme: world.resource::<Settings>().look.theme, game };
    world.insert_resource(palette);
    world.insert_resource(ClearColor(palette.get(ThemeColor::Ground)));
    let layers = game_layer(world).into_iter().chain(page.and_then(|page| pages::draw(world, state, page)));
    column(layers).covering().with(Screen(scene(world))).spawn(world);

    if stays {
        areas.iter_mut(world).zip(scrolled).for_each(|(mut position, before)| *position = before);
        world.query::<&mut SlideIn>().iter_mut(world).for_each(|mut entrance| entrance.0 = f32::INFINITY);
    }
    in_use.into_iter().for_each(|field| put_back(world, field));
    // During play the keys are the board's, unless the player is typing.
    match page.is_some() || in_use.is_some() {
        true => restore_focus(world, memory.focus.get(&place.1)),
        false => world.resource_mut::<InputFocus>().clear(),
    }
}

fn restore_focus(world: &mut World, name: Option<&Name>) {
    let all = focusables(world);
    let remembered = all.iter().find(|&&entity| name.is_some() && world.get::<Name>(entity) == name);
    let first = || all.iter().find(|&&entity| world.get::<FirstFocus>(entity).is_some());
    match remembered.or_else(first).or(all.first()) {
        Some(&entity) => world.resource_mut::<InputFocus>().set(entity, FocusCause::Navigated),
        None => world.resource_mut::<InputFocus>().clear(),
    }
}

fn scale_interface(window: Single<&Window, With<PrimaryWindow>>, mut scale: ResMut<UiScale>) {
    // In steps, since each size of a font takes an atlas of its own.
    let fitting = ((window.size() / CANVAS).min_element() * 16.0).floor().max(4.0) / 16.0;
    if scale.0 != fitting {
        scale.0 = fitting;
    }
}

fn ease_in(
    mut commands: Commands,
    mut tempo: AnimationTime,
    mut entering: Query<(Entity, &mut SlideIn, &mut UiTransform)>,
) {
    for (entity, mut entrance, mut transform) in &mut entering {
        let progress = tempo.advance(&mut entrance.0, 0.16);
        transform.translation.y = px(14.0 * (1.0 - EaseFunction::CubicOut.sample_clamped(progress)));
        if progress >= 1.0 {
            commands.entity(entity).remove::<SlideIn>();
        }
    }
}
