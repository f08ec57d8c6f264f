//! Moves the focus over a page by keys or a pad, and always shows where it is.

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::EditableText,
    ui::UiSystems,
    ui_widgets::{Activate, ScrollArea, ScrollIntoView},
};
use recess_rules::Dir;

use super::{
    Layout, Redraw, View,
    containers::scroll_by,
    screen::{DrawScreen, Screen, run_widget_action},
};
use crate::{
    platform::redraw::RedrawPolicy,
    ui::{
        sound::Sound,
        theme::{Palette, ThemeColor},
    },
};

const SCROLL_STEP: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastNavigated>()
        .add_observer(focus_on_press)
        .add_systems(Update, scroll_to_laid_out.after(DrawScreen))
        .add_systems(PostUpdate, keep_field_in_view.after(UiSystems::Layout))
        .add_systems(Update, show_focus.after(DrawScreen).run_if(resource_changed::<InputFocus>));
}

#[derive(Component)]
pub struct Focusable;

#[derive(Resource, Default)]
struct LastNavigated(Option<Entity>);

/// The focused widget, if the player moved to it by keys or a pad.
#[derive(SystemParam)]
pub struct NavigatedFocus<'w> {
    focus: Res<'w, InputFocus>,
    last: Res<'w, LastNavigated>,
}

impl NavigatedFocus<'_> {
    pub fn get(&self) -> Option<Entity> {
        self.focus.get().filter(|&entity| self.last.0 == Some(entity))
    }
}

/// Marks the widget that has the focus when its page opens.
#[derive(Component)]
pub struct FirstFocus;

/// Handles Left and Right, as -1 and 1, so that they do not move the focus.
#[derive(Component, Clone)]
pub struct OnAdjust(pub Arc<dyn Fn(&mut World, isize) + Send + Sync>);

/// Handles the arrow keys. If it returns false, the key moves the focus as usual.
#[derive(Component, Clone, Copy)]
pub struct OnArrow(pub fn(&mut World, Dir) -> bool);

/// Scrolls into view once it has been laid out.
#[derive(Component)]
pub struct ScrollToWhenLaidOut;

impl View {
    pub fn focused_first(self) -> Self {
        self.with(FirstFocus)
    }

    /// Keeps the focus off a button whose action already has a key.
    pub fn for_mouse_only(self) -> Self {
        self.then(|entity| {
            entity.remove::<Focusable>();
        })
    }
}

fn focused(world: &World) -> Option<EntityRef<'_>> {
    world.get_entity(world.resource::<InputFocus>().get()?).ok()
}

pub fn is_typing(world: &World) -> bool {
    focused(world).is_some_and(|entity| entity.contains::<EditableText>())
}

/// Whether an input method is composing text, in which case it gets all keys.
pub fn is_composing(world: &World) -> bool {
    focused(world).and_then(|entity| entity.get::<EditableText>()).is_some_and(EditableText::is_composing)
}

/// Gives the keys back to the board.
pub fn clear(world: &mut World) {
    world.resource_mut::<InputFocus>().clear();
}

pub fn go_to(world: &mut World, name: &str) {
    let is_named = |entity: &Entity| world.get::<Name>(*entity).is_some_and(|entity_name| entity_name.as_str() == name);
    if let Some(entity) = focusables(world).into_iter().find(is_named) {
        move_focus(world, entity);
    }
}

pub fn activate(world: &mut World) {
    if let Some(entity) = focused(world).map(|entity| entity.id()) {
        world.trigger(Activate { entity });
    }
}

/// Returns the focusable widgets in reading order.
pub fn focusables(world: &World) -> Vec<Entity> {
    let screens = world.try_query_filtered::<Entity, With<Screen>>();
    let mut unvisited: Vec<Entity> = screens.map(|mut screens| screens.iter(world).collect()).unwrap_or_default();
    let mut found = Vec::new();
    while let Some(entity) = unvisited.pop() {
        if world.get::<Focusable>(entity).is_some() {
            found.push(entity);
        }
        unvisited.extend(world.get::<Children>(entity).into_iter().flat_map(|children| children.iter().rev()));
    }
    found
}

pub fn tab(world: &mut World, backwards: bool) {
    let all = focusables(world);
    if let Some(index) = all.iter().position(|&entity| world.resource::<InputFocus>().get() == Some(entity)) {
        move_focus(world, all[(index + if backwards { all.len() - 1 } else { 1 }) % all.len()]);
    }
}

pub fn navigate(world: &mut World, dir: Dir) {
    let Some(from) = focused(world) else { return };
    let direction = match dir {
        Dir::Up => Vec2::NEG_Y,
        Dir::Down => Vec2::Y,
        Dir::Left => Vec2::NEG_X,
        Dir::Right => Vec2::X,
    };
    let on_arrow = from.get::<OnArrow>().copied();
    let from = from.id();
    if direction.y == 0.0 && adjust(world, from, direction.x as isize) {
        return;
    }
    if on_arrow.is_some_and(|OnArrow(on_arrow)| on_arrow(world, dir)) {
        return;
    }
    let candidates =
        focusables(world).into_iter().filter_map(|to| Some((navigation_cost(world, from, to, direction)?, to)));
    match candidates.min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, to)) => move_focus(world, to),
        // Text may lie beyond the last button.
        None => {
            let mut areas = world.query_filtered::<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>();
            for (mut position, node) in areas.iter_mut(world) {
                scroll_by(&mut position, node, direction.y * SCROLL_STEP);
            }
        }
    }
}

/// Returns false if the widget has no value to change.
pub(super) fn adjust(world: &mut World, entity: Entity, by: isize) -> bool {
    let Some(on_adjust) = world.get::<OnAdjust>(entity).cloned() else { return false };
    run_widget_action(world, |world| (on_adjust.0)(world, by));
    Sound::Tick.play()(world);
    world.write_message(Redraw);
    true
}

/// Returns how far `to` is from `from`, if it lies in that direction. A sideways move keeps to its line if it can.
fn navigation_cost(world: &World, from: Entity, to: Entity, direction: Vec2) -> Option<f32> {
    let area = |entity| {
        Some(Rect::from_center_size(
            world.get::<UiGlobalTransform>(entity)?.translation,
            world.get::<ComputedNode>(entity)?.size(),
        ))
    };
    let is_in_scroll_area = |entity| {
        let mut ancestors =
            std::iter::successors(Some(entity), |&entity| world.get::<ChildOf>(entity).map(ChildOf::parent));
        ancestors.any(|entity| world.get::<ScrollArea>(entity).is_some())
    };
    let a = area(from)?;
    let b = area(to)?;
    // What has scrolled out of sight may lie anywhere, but the header is always above it all.
    let offset = b.center() - a.center();
    let reach = a.half_size() + b.half_size();
    let ahead = match (is_in_scroll_area(from), is_in_scroll_area(to), direction.y) {
        (true, false, ..0.0) => 1e4,
        (false, true, 0.1..) => 1e4 + b.min.y,
        (true, false, _) | (false, true, _) => return None,
        _ => offset.dot(direction) - reach.dot(direction.abs()),
    };
    let across = direction.perp().abs();
    let sideways_gap = (offset.dot(across).abs() - reach.dot(across)).max(0.0);
    // Left and Right adjust a choice, so a column of choices can be left sideways only from a button below it.
    let line_change = if direction.x != 0.0 && sideways_gap > 0.0 { 1e4 + sideways_gap } else { 0.0 };
    (ahead > -2.0).then(|| ahead + line_change + sideways_gap * 0.2 + offset.dot(across).abs() * 0.05)
}

pub fn move_focus(world: &mut World, entity: Entity) {
    world.resource_mut::<InputFocus>().set(entity, FocusCause::Navigated);
    world.resource_mut::<LastNavigated>().0 = Some(entity);
    world.trigger(ScrollIntoView { entity });
    Sound::Focus.play()(world);
}

fn scroll_to_laid_out(
    mut commands: Commands,
    waiting: Query<(Entity, &ComputedNode), With<ScrollToWhenLaidOut>>,
    mut redraw: ResMut<RedrawPolicy>,
) {
    for (entity, node) in &waiting {
        redraw.request_frame();
        if !node.is_empty() {
            commands.entity(entity).remove::<ScrollToWhenLaidOut>().trigger(|entity| ScrollIntoView { entity });
        }
    }
}

/// Turning a phone, or opening its keyboard, may push the field that is being typed in out of the window.
fn keep_field_in_view(
    mut commands: Commands,
    (focus, layout, mut redraw): (Res<InputFocus>, Res<Layout>, ResMut<RedrawPolicy>),
    fields: Query<(), With<EditableText>>,
    mut last_size: Local<Vec2>,
) {
    let has_resized = std::mem::replace(&mut *last_size, layout.size) != layout.size;
    if has_resized && let Some(field) = focus.get().filter(|&entity| fields.contains(entity)) {
        commands.entity(field).insert(ScrollToWhenLaidOut);
        redraw.request_frame();
    }
}

fn focus_on_press(
    press: On<Pointer<Press>>,
    focusables: Query<(), With<Focusable>>,
    parents: Query<&ChildOf>,
    mut focus: ResMut<InputFocus>,
) {
    let pressed = press.original_event_target();
    if let Some(entity) =
        std::iter::once(pressed).chain(parents.iter_ancestors(pressed)).find(|&entity| focusables.contains(entity))
    {
        focus.set(entity, FocusCause::Pressed);
    }
}

fn show_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    (palette, layout): (Res<Palette>, Res<Layout>),
    focusables: Query<Entity, With<Focusable>>,
) {
    for entity in &focusables {
        if focus.get() == Some(entity) && !layout.is_touch {
            let color = palette.theme.pick(ThemeColor::Text, ThemeColor::Text, ThemeColor::Accent);
            commands.entity(entity).insert(Outline::new(px(2.5), px(2), palette.get(color)));
        } else {
            commands.entity(entity).remove::<Outline>();
        }
    }
}
