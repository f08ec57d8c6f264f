//! The page on which on-screen buttons are turned on, moved, resized and mirrored.

use bevy::{input_focus::InputFocus, prelude::*};
use recess_rules::{Dir, GameId, LocalizedText, tr};

use super::touch_buttons::{self, EDGE_SHARE, Margins};
use crate::{
    session::{
        registry::game_entry,
        settings::{Settings, TOUCH_BUTTON_SIZES, TouchButton, TouchSettings},
        state::Page,
    },
    ui::{
        Emphasis, Layout, Redraw, View, button, button_row, column, focus::OnArrow, note, page, panel, pressable,
        switch, theme::ThemeColor, wide_choice,
    },
};

/// How far an arrow key moves a button.
const KEY_STEP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grabbed>().add_systems(OnEnter(Page::Front), |mut grabbed: ResMut<Grabbed>| grabbed.0 = None);
}

/// The icon of the button that the arrow keys move.
#[derive(Resource, Default)]
struct Grabbed(Option<&'static str>);

#[derive(Component, Clone, Copy)]
struct Movable(GameId, TouchButton);

/// Returns the button that opens this page, for a game that has on-screen buttons.
pub(super) fn page_button(world: &World, game: GameId) -> Option<View> {
    let open = button(Emphasis::Plain, "touch", tr!("touch-controls"))
        .action(move |world| Page::TouchButtons(game).open(world));
    (!game_entry(world, game).touch_buttons.is_empty()).then_some(open)
}

fn edit(world: &mut World, game: GameId, change: impl FnOnce(&mut TouchSettings)) {
    change(world.resource_mut::<Settings>().touch.entry(game).or_default());
}

pub(super) fn draw(world: &World, game: GameId) -> View {
    let layout = Layout::of(world);
    let settings = world.resource::<Settings>().touch.get(&game).cloned().unwrap_or_default();
    let buttons = game_entry(world, game).touch_buttons;
    let use_buttons = switch(tr!("touch-buttons"), settings.has_buttons, move |world, is_on| {
        edit(world, game, |settings| settings.has_buttons = is_on)
    });
    let mut rows = vec![use_buttons.focused_first()];
    if settings.has_buttons {
        let index = TOUCH_BUTTON_SIZES.iter().position(|&size| size == settings.size).unwrap_or(0);
        let resize = move |world: &mut World, index: usize| {
            edit(world, game, |settings| settings.size = TOUCH_BUTTON_SIZES[index])
        };
        let mirror = button(Emphasis::Plain, "mirror", tr!("touch-mirror"))
            .action(move |world| edit(world, game, |settings| settings.mirror(buttons)));
        let reset = button(Emphasis::Plain, "restart", tr!("touch-reset")).action(move |world| {
            edit(world, game, |settings| *settings = TouchSettings { has_buttons: true, ..default() })
        });
        rows.push(wide_choice(
            "touch-size",
            tr!("touch-size-name"),
            tr!("touch-size", size = index + 1),
            index,
            TOUCH_BUTTON_SIZES.len(),
            resize,
        ));
        rows.push(button_row([mirror, reset]));
    }
    let advice: LocalizedText = if settings.has_buttons { tr!("touch-move") } else { tr!(game.key("touch-help")) };
    rows.push(note(advice));

    // The margins are those of the default places, so that the page stays still while a button is dragged.
    let unmoved = TouchSettings { places: default(), ..settings.clone() };
    let margins = Margins::around(buttons.iter().map(|button| unmoved.area_of(button, layout)), layout, EDGE_SHARE);
    let side_margin = if settings.has_buttons { margins.left.max(margins.right) } else { 0.0 };
    let width = (layout.size.x - 2.0 * side_margin).clamp(300.0, 560.0);
    let shown = if settings.has_buttons { buttons } else { &[] };
    column([page(tr!("touch-controls"), width, None, [panel(rows).gap(6.0)])])
        .children(shown.iter().map(|button| movable(world, game, button, settings.area_of(button, layout))))
        .covering()
}

fn movable(world: &World, game: GameId, button: &TouchButton, area: Rect) -> View {
    let icon = button.icon;
    let fill = if world.resource::<Grabbed>().0 == Some(icon) { ThemeColor::Accent } else { ThemeColor::Raised };
    let view = touch_buttons::placed(touch_buttons::face(button, area).fill(fill), area);
    let toggle_grab = move |world: &mut World| {
        let is_touch = Layout::of(world).is_touch;
        let mut grabbed = world.resource_mut::<Grabbed>();
        grabbed.0 = if grabbed.0 == Some(icon) || is_touch { None } else { Some(icon) };
    };
    pressable(view, format!("move-{icon}"), ThemeColor::Clear)
        .accessible_name(button.control.label())
        .with((Movable(game, *button), OnArrow(move_by_key)))
        .action(toggle_grab)
        .when_spawned(|entity| {
            entity.observe(move_by_drag);
        })
}

fn move_by(world: &mut World, Movable(game, button): Movable, offset: Vec2) {
    let layout = Layout::of(world);
    edit(world, game, |settings| {
        settings.move_to(&button, settings.area_of(&button, layout).center() + offset, layout)
    });
    world.write_message(Redraw);
}

fn move_by_drag(drag: On<Pointer<Drag>>, mut commands: Commands, buttons: Query<&Movable>, scale: Res<UiScale>) {
    if let Ok(&movable) = buttons.get(drag.entity) {
        let offset = drag.delta / scale.0;
        commands.queue(move |world: &mut World| move_by(world, movable, offset));
    }
}

fn move_by_key(world: &mut World, dir: Dir) -> bool {
    let focused = world.resource::<InputFocus>().get().and_then(|entity| world.get::<Movable>(entity).copied());
    let Some(movable) = focused.filter(|movable| world.resource::<Grabbed>().0 == Some(movable.1.icon)) else {
        return false;
    };
    let step = recess_rules::Cell::default().step(dir);
    move_by(world, movable, IVec2::new(step.col, step.row).as_vec2() * KEY_STEP);
    true
}
