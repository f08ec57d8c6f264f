//! Routes each input to a binding being changed, a general control, the board or a page.

use bevy::prelude::*;
use recess_rules::{GameId, tr};

use super::{
    Binding, BindingSlot, Control, ControlEvent, HeldButtons, InputButton, PointerEvent, PointerGesture, PressKind,
    WindowActivity, keymap, late_keys, touch,
};
use crate::{
    session::{
        Session,
        board::BoardLayout,
        celebration, launch,
        online::OnlineScreens,
        playback,
        registry::game_entry,
        retry::{retry, retry_of},
        settings::{self, Settings},
        state::{AppState, Page, pause},
    },
    ui::{Notice, Redraw, focus, layout::set_touch, sound::Sound},
};

/// While this exists, the next key or button is bound to this slot.
#[derive(Resource, Clone, Copy)]
pub struct Rebinding {
    pub game: Option<GameId>,
    pub control: Control,
    pub slot: BindingSlot,
}

impl Rebinding {
    /// Sets or clears the slot, and ends the rebinding.
    pub fn bind(self, world: &mut World, button: Option<InputButton>) {
        let binding = keymap(world, self.game).binding(self.control).with(self.slot, button);
        world
            .resource_mut::<Settings>()
            .bindings
            .entry(self.game)
            .or_default()
            .insert(self.control.stored_name(), binding);
        world.remove_resource::<Self>();
    }
}

/// Where a button event was routed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ButtonDestination {
    /// The focused widget should have it too.
    Page,
    Other,
}

pub(super) fn route_button(
    world: &mut World,
    button: InputButton,
    kind: PressKind,
    pad: Option<Entity>,
) -> ButtonDestination {
    if pad.is_some() && kind != PressKind::Release && !world.resource::<WindowActivity>().is_in_front() {
        return ButtonDestination::Other;
    }
    if kind.is_press() {
        set_touch(world, false);
    }
    let mut held = world.resource_mut::<HeldButtons>();
    if kind == PressKind::Release {
        held.buttons.remove(&(button, pad));
    } else if kind.is_press() {
        held.buttons.insert((button, pad));
        held.on_pad = matches!(button, InputButton::Pad(_));
    }
    // A player who has just lost wants this key most, so it is never late.
    if kind == PressKind::Press && asks_for_retry(world, button) {
        retry(world);
        return ButtonDestination::Other;
    }
    if late_keys::is_late(world, button, kind) {
        if kind.is_press() {
            celebration::skip(world);
        }
        return ButtonDestination::Other;
    }
    if kind.is_press()
        && (finish_rebinding(world, button) || celebration::skip(world) || use_general_control(world, button))
    {
        return ButtonDestination::Other;
    }
    match board_in_play(world) {
        Some(_) if focus::is_typing(world) => {
            let leaves_field =
                button == InputButton::Key(KeyCode::Escape) && kind.is_press() && !focus::is_composing(world);
            if leaves_field {
                go_back(world);
            }
        }
        Some((entity, game)) => {
            let keymap = keymap(world, Some(game));
            let is_used =
                |&control: &Control| (game_entry(world, game).uses)(&*world.resource::<Session>().play, control);
            if let Some(control) = keymap.controls_of(button).find(is_used) {
                let device = keymap.binding(control).device_of(button, pad);
                world.trigger(ControlEvent { entity, control, kind, device: Some(device) });
                return ButtonDestination::Other;
            }
        }
        None if kind != PressKind::Release => navigate_page(world, button, kind),
        None => {}
    }
    ButtonDestination::Page
}

pub(super) fn route_pointer(pointer: Vec2, gesture: PointerGesture) -> impl Command {
    move |world: &mut World| {
        if gesture == PointerGesture::Release {
            set_touch(world, false);
        }
        if gesture == PointerGesture::Press && celebration::skip(world) {
            return;
        }
        if touch::press_button_by_mouse(world, pointer, gesture) {
            return;
        }
        let Some((entity, _)) = board_in_play(world) else { return };
        let layout = world
            .get::<BoardLayout>(entity)
            .filter(|layout| gesture != PointerGesture::Press || layout.covers(pointer));
        if let Some(point) = layout.map(|layout| layout.to_board(pointer)) {
            if gesture == PointerGesture::Press {
                focus::clear(world);
            }
            world.trigger(PointerEvent { entity, point, gesture, is_touch: false });
        }
    }
}

pub(super) fn board_in_play(world: &mut World) -> Option<(Entity, GameId)> {
    if AppState::of(world) != AppState::Playing {
        return None;
    }
    let game = world.get_resource::<Session>()?.id();
    Some((world.query_filtered::<Entity, With<BoardLayout>>().single(world).ok()?, game))
}

fn asks_for_retry(world: &World, button: InputButton) -> bool {
    let is_on_front = world.get_resource::<State<Page>>().is_none_or(|page| *page == Page::Front);
    let is_typed = matches!(button, InputButton::Key(_)) && focus::is_typing(world);
    if !is_on_front || is_typed || retry_of(world).is_none() {
        return false;
    }
    // A key that the player has bound to something else as well must not end a game.
    let keymap = keymap(world, Some(world.resource::<Session>().id()));
    keymap.controls_of(button).eq([Control::Retry])
}

fn finish_rebinding(world: &mut World, button: InputButton) -> bool {
    let Some(rebinding) = world.remove_resource::<Rebinding>() else { return false };
    match button {
        InputButton::Key(KeyCode::Escape) => {}
        InputButton::Key(KeyCode::Delete) => rebinding.bind(world, None),
        _ => rebinding.bind(world, Some(button)),
    }
    world.write_message(Redraw);
    true
}

fn use_general_control(world: &mut World, button: InputButton) -> bool {
    let is_typed = matches!(button, InputButton::Key(key) if key != KeyCode::F11) && focus::is_typing(world);
    if is_typed {
        return false;
    }
    // However it is bound, Escape is a way out.
    let escape_control = (button == InputButton::Key(KeyCode::Escape)).then_some(Control::Pause);
    let Some(control) = keymap(world, None).controls_of(button).next().or(escape_control) else { return false };
    let session = world.get_resource::<Session>().map(|session| (AppState::of(world), session.id()));
    let on_front = world.get_resource::<State<Page>>().is_none_or(|page| *page == Page::Front);
    match (control, session) {
        (Control::Pause, Some((AppState::Playing, _))) => {
            pause(world);
        }
        (Control::Pause, Some((AppState::Paused, _))) if on_front => launch::resume(world),
        (Control::Help, Some((_, game))) => {
            pause(world);
            Page::Help(game).open(world);
        }
        (Control::Mute, _) => {
            let muted = !settings::is_muted(world);
            settings::set_muted(world, muted);
            world.write_message(Notice::info(if muted { tr!("sound-off") } else { tr!("sound-on") }));
        }
        (Control::FullScreen, _) => world.resource_mut::<Settings>().display.full_screen ^= true,
        _ => return false,
    }
    world.write_message(Redraw);
    true
}

/// Pages have fixed keys, so that no binding can lock the player out of the page where it can be changed. Enter and
/// Space reach the focused widget without help.
fn navigate_page(world: &mut World, button: InputButton, kind: PressKind) {
    let is_typing = focus::is_typing(world);
    let arrows = [Binding::UP, Binding::DOWN, Binding::LEFT, Binding::RIGHT];
    let dir = arrows.into_iter().find(|(_, binding)| binding.has(button)).and_then(|(control, _)| control.dir());
    let shifted = world.resource::<HeldButtons>().holds(Binding::both(KeyCode::ShiftLeft, KeyCode::ShiftRight));
    match (button, dir) {
        _ if focus::is_composing(world) => {}
        (InputButton::Key(KeyCode::ArrowUp | KeyCode::ArrowDown) | InputButton::Pad(_), Some(dir)) => {
            focus::navigate(world, dir)
        }
        (_, Some(dir)) if !is_typing => focus::navigate(world, dir),
        (InputButton::Key(KeyCode::Tab), _) => focus::tab(world, shifted),
        _ if !kind.is_press() => {}
        (InputButton::Key(KeyCode::NumpadEnter) | InputButton::Pad(GamepadButton::South), _) => focus::activate(world),
        (InputButton::Key(KeyCode::Escape) | InputButton::Pad(GamepadButton::East), _) => {
            Sound::Back.play()(world);
            go_back(world);
        }
        _ => {}
    }
}

/// Goes back one step: from a field to the board, to the previous page, into the paused game, or to the menu.
pub fn go_back(world: &mut World) {
    let page = world.get_resource::<State<Page>>().map(|page| *page.get());
    match (page, AppState::of(world)) {
        (_, AppState::Playing) => focus::clear(world),
        (Some(Page::Replace), _) if let Some(&launch::PendingNewGame { back, .. }) = world.get_resource() => {
            back.open(world)
        }
        (Some(page), _) if page != Page::Front => page.go_to_previous(world),
        (Some(Page::Front) | None, AppState::Paused) => launch::resume(world),
        (Some(Page::Front), AppState::Replaying) => playback::stop_watching(world),
        (Some(Page::Front), AppState::MainMenu)
            if let Some(&OnlineScreens { exit_page, .. }) = world.get_resource() =>
        {
            exit_page.open(world)
        }
        (Some(Page::Front), _) => launch::leave(world),
        _ => Page::Front.open(world),
    }
}
