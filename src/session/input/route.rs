//! Decides whom a stroke is for: a binding being changed, every screen, the board or a page.

use bevy::prelude::*;
use recess_rules::{GameId, tr};

use super::{
    Binding, BindingSlot, Control, ControlInput, HeldButtons, InputButton, PointerGesture, PointerInput, PressKind,
    WindowAttention, keymap, late_keys,
};
use crate::{
    session::{
        Session,
        board::BoardLayout,
        celebration, launch,
        online::OnlineScreens,
        playback,
        settings::{self, Settings},
        state::{AppState, Page, pause},
    },
    ui::{Notice, Redraw, focus, sound::Sound},
};

/// The next key or button goes into this socket.
#[derive(Resource, Clone, Copy)]
pub struct Rebinding {
    pub game: Option<GameId>,
    pub control: Control,
    pub socket: BindingSlot,
}

impl Rebinding {
    /// Stops listening, with the socket filled or emptied.
    pub fn bind(self, world: &mut World, switch: Option<InputButton>) {
        let binding = keymap(world, self.game).binding(self.control).with(self.socket, switch);
        world.resource_mut::<Settings>().bindings.entry(self.game).or_default().insert(self.control, binding);
        world.remove_resource::<Self>();
    }
}

/// Who got a stroke.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Receiver {
    /// The focused widget should have it too.
    Page,
    Other,
}

pub(super) fn strike(world: &mut World, switch: InputButton, stroke: PressKind, pad: Option<Entity>) -> Receiver {
    if pad.is_some() && stroke != PressKind::Release && !world.resource::<WindowAttention>().is_in_front() {
        return Receiver::Other;
    }
    let mut held = world.resource_mut::<HeldButtons>();
    if stroke == PressKind::Release {
        held.switches.remove(&(switch, pad));
    } else if stroke.is_press() {
        held.switches.insert((switch, pad));
        held.on_pad = matches!(switch, InputButton::Pad(_));
    }
    if late_keys::is_late(world, switch, stroke) {
        if stroke.is_press() {
            celebration::skip(world);
        }
        return Receiver::Other;
    }
    if stroke.is_press()
        && (answer_listening(world, switch) || celebration::skip(world) || use_general_control(world, switch))
    {
        return Receiver::Other;
    }
    match board_in_play(world) {
        Some(_) if focus::is_typing(world) => {
            let leaves_field =
                switch == InputButton::Key(KeyCode::Escape) && stroke.is_press() && !focus::is_composing(world);
            if leaves_field {
                focus::clear(world);
            }
        }
        Some((entity, game)) => {
            let keymap = keymap(world, Some(game));
            if let Some(control) = keymap.controls_of(switch).next() {
                let source = keymap.binding(control).source_of(switch, pad);
                world.trigger(ControlInput { entity, control, stroke, source: Some(source) });
                return Receiver::Other;
            }
        }
        None if stroke != PressKind::Release => steer_page(world, switch, stroke),
        None => {}
    }
    Receiver::Page
}

pub(super) fn point(pointer: Vec2, gesture: PointerGesture) -> impl Command {
    move |world: &mut World| {
        if gesture == PointerGesture::Press && celebration::skip(world) {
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
            world.trigger(PointerInput { entity, point, gesture });
        }
    }
}

fn board_in_play(world: &mut World) -> Option<(Entity, GameId)> {
    if AppState::of(world) != AppState::Playing {
        return None;
    }
    let game = world.get_resource::<Session>()?.id();
    Some((world.query_filtered::<Entity, With<BoardLayout>>().single(world).ok()?, game))
}

fn answer_listening(world: &mut World, switch: InputButton) -> bool {
    let Some(listening) = world.remove_resource::<Rebinding>() else { return false };
    match switch {
        InputButton::Key(KeyCode::Escape) => {}
        InputButton::Key(KeyCode::Delete) => listening.bind(world, None),
        _ => listening.bind(world, Some(switch)),
    }
    world.write_message(Redraw);
    true
}

fn use_general_control(world: &mut World, switch: InputButton) -> bool {
    let is_typed = matches!(switch, InputButton::Key(key) if key != KeyCode::F11) && focus::is_typing(world);
    // However it is bound, Escape is a way out.
    let way_out = (switch == InputButton::Key(KeyCode::Escape)).then_some(Control::Pause);
    let Some(control) = keymap(world, None).controls_of(switch).next().or(way_out).filter(|_| !is_typed) else {
        return false;
    };
    let session = world.get_resource::<Session>().map(|session| (AppState::of(world), session.id()));
    let on_front = world.get_resource::<State<Page>>().is_none_or(|page| *page == Page::Front);
    match (control, session) {
        (Control::Pause, Some((AppState::Playing, _))) => _ = pause(world),
        (Control::Pause, Some((AppState::Paused, _))) if on_front => launch::resume(world),
        (Control::Help, Some((_, game))) => {
            pause(world);
            Page::Help(game).open(world);
        }
        (Control::Mute, _) => {
            let muted = !settings::is_muted(world);
            settings::set_muted(world, muted);
            world.write_message(Notice::news(if muted { tr!("sound-off") } else { tr!("sound-on") }));
        }
        (Control::FullScreen, _) => world.resource_mut::<Settings>().display.full_screen ^= true,
        _ => return false,
    }
    world.write_message(Redraw);
    true
}

/// Pages have fixed keys, so that no binding can lock the player out of the page that mends it.
/// Enter and Space reach what has the focus by themselves.
fn steer_page(world: &mut World, switch: InputButton, stroke: PressKind) {
    let is_typing = focus::is_typing(world);
    let arrows = [Binding::UP, Binding::DOWN, Binding::LEFT, Binding::RIGHT];
    let dir = arrows.into_iter().find(|(_, binding)| binding.has(switch)).and_then(|(control, _)| control.dir());
    let shifted = world.resource::<HeldButtons>().holds(Binding::both(KeyCode::ShiftLeft, KeyCode::ShiftRight));
    match (switch, dir) {
        _ if focus::is_composing(world) => {}
        (InputButton::Key(KeyCode::ArrowUp | KeyCode::ArrowDown) | InputButton::Pad(_), Some(dir)) => {
            focus::navigate(world, dir)
        }
        (_, Some(dir)) if !is_typing => focus::navigate(world, dir),
        (InputButton::Key(KeyCode::Tab), _) => focus::tab(world, shifted),
        _ if !stroke.is_press() => {}
        (InputButton::Key(KeyCode::NumpadEnter) | InputButton::Pad(GamepadButton::South), _) => focus::activate(world),
        (InputButton::Key(KeyCode::Escape) | InputButton::Pad(GamepadButton::East), _) => {
            Sound::Back.play()(world);
            go_back(world);
        }
        _ => {}
    }
}

/// One step out: to the page before, into the paused game, or to the menu.
pub fn go_back(world: &mut World) {
    let page = world.get_resource::<State<Page>>().map(|page| *page.get());
    match (page, AppState::of(world)) {
        (Some(Page::Controls(_)), _) => Page::Settings.open(world),
        (Some(Page::Editor(game)), _) => Page::Maps(game).open(world),
        (Some(Page::Replace), _) if let Some(&launch::PendingNewGame { back, .. }) = world.get_resource() => {
            back.open(world)
        }
        (Some(Page::Maps(game)), _) => Page::Setup(game).open(world),
        (Some(Page::Statistics(game)), _) => Page::Records(game).open(world),
        (Some(Page::Front) | None, AppState::Paused) => launch::resume(world),
        (Some(Page::Front), AppState::Replaying) => playback::stop_watching(world),
        (Some(Page::Front), AppState::MainMenu) if let Some(&OnlineScreens { exit, .. }) = world.get_resource() => {
            exit.open(world)
        }
        (Some(Page::Front), _) => launch::leave(world),
        _ => Page::Front.open(world),
    }
}
