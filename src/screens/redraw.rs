//! Draws the screen for the state and page that the program is in.

use std::mem::{Discriminant, discriminant};

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
};
use recess_rules::GameId;

use super::{draw_page, hud::game_layer};
use crate::{
    session::{
        Session,
        online::OnlineScreens,
        registry::game_entry,
        settings::Settings,
        state::{AppState, Page},
    },
    ui::{
        Redraw, RefreshLiveViews, column,
        focus::{self, FirstFocus, Focusable, focusables},
        notices::NoticePlacement,
        screen::{DrawScreen, Screen},
        theme::{Palette, ThemeColor},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = on_message::<Redraw>
        .or_eager(on_message::<StateTransitionEvent<AppState>>)
        .or_eager(on_message::<StateTransitionEvent<Page>>);
    let refresh = |mut refreshes: MessageWriter<RefreshLiveViews>| {
        refreshes.write(RefreshLiveViews);
    };
    // Some of what is shown, such as a marble in hand, changes by input without any change to the game.
    let has_changed = resource_exists_and_changed::<Session>.or_eager(on_message::<bevy::window::WindowEvent>);
    app.add_systems(Update, (redraw.run_if(is_stale), refresh.run_if(has_changed)).in_set(DrawScreen));
}

/// The tabs of one page count as the same kind.
type PageKind = Option<Discriminant<Page>>;

#[derive(Default)]
struct FocusMemory {
    last_drawn: Option<(AppState, PageKind)>,
    /// The name of the widget that had the focus on each kind of page.
    names: HashMap<PageKind, Name>,
}

impl FocusMemory {
    /// Notes where the focus is, and that this page is about to be drawn. Returns whether it is showing already.
    fn note(&mut self, state: AppState, page: PageKind, focus: Option<&Name>) -> bool {
        let Some((last_state, last_page)) = self.last_drawn.replace((state, page)) else { return false };
        if let Some(name) = focus {
            self.names.insert(last_page, name.clone());
        }
        if last_state != state {
            self.names.clear();
        } else if last_page != page {
            // Only a page that others lead back to remembers its focus once it is left.
            let hubs = [Page::Front, Page::Settings].map(|page| Some(discriminant(&page)));
            self.names.retain(|page, _| hubs.contains(page));
        }
        (last_state, last_page) == (state, page)
    }
}

/// Returns the game and state that a screen's widgets depend on.
fn game_and_state(world: &World) -> Option<(GameId, AppState)> {
    world.get_resource::<Session>().map(|session| (session.id(), AppState::of(world)))
}

fn redraw(world: &mut World, mut memory: Local<FocusMemory>) {
    let state = *world.resource::<State<AppState>>().get();
    let page = world.get_resource::<State<Page>>().map(|page| *page.get());
    let page_kind = page.as_ref().map(discriminant);
    let focused = world.resource::<InputFocus>().get();
    let is_same_page = memory.note(state, page_kind, focused.and_then(|entity| world.get(entity)));

    apply_palette(world, page);
    let is_board_in_use = matches!(state, AppState::Playing | AppState::Replaying);
    world.insert_resource(if is_board_in_use { NoticePlacement::Strip } else { NoticePlacement::Toasts });

    let drawn_for = game_and_state(world);
    let layers = game_layer(world).into_iter().chain(page.and_then(|page| draw_page(world, state, page)));
    let view = column(layers)
        .covering()
        .with(Screen { is_current: Box::new(move |world| game_and_state(world) == drawn_for) });
    match world.query_filtered::<Entity, With<Screen>>().single(world) {
        Ok(root) if is_same_page => view.update(world, root),
        Ok(root) => {
            world.despawn(root);
            view.spawn(world);
        }
        Err(_) => {
            view.spawn(world);
        }
    }

    if page.is_none() && !focus::is_typing(world) {
        // During play the keys belong to the board.
        focus::clear(world);
    } else if focused.is_none_or(|entity| world.get::<Focusable>(entity).is_none()) {
        restore_focus(world, memory.names.get(&page_kind));
    } else {
        // The ring around the focus may need a new colour.
        world.resource_mut::<InputFocus>().set_changed();
    }
}

fn apply_palette(world: &mut World, page: Option<Page>) {
    let planned_game = match world.get_resource::<OnlineScreens>() {
        Some(screens) => (screens.next_game)(world),
        None => (page == Some(Page::Party)).then(|| world.resource::<Settings>().party.plan.game),
    };
    let game = page.and_then(Page::game).or(world.get_resource::<Session>().map(Session::id)).or(planned_game);
    let accent = game.map(|game| game_entry(world, game).accent);
    let palette = Palette { theme: world.resource::<Settings>().look.theme, accent };
    world.insert_resource(palette);
    world.insert_resource(ClearColor(palette.get(ThemeColor::Background)));
}

fn restore_focus(world: &mut World, name: Option<&Name>) {
    let all = focusables(world);
    let remembered = all.iter().find(|&&entity| name.is_some() && world.get::<Name>(entity) == name);
    let first = || all.iter().find(|&&entity| world.get::<FirstFocus>(entity).is_some());
    match remembered.or_else(first).or(all.first()) {
        Some(&entity) => world.resource_mut::<InputFocus>().set(entity, FocusCause::Navigated),
        None => focus::clear(world),
    }
}
