//! Reads keys, pads and the pointer in the order that they came, and hands each on.

mod bindings;
mod keyboard;
mod late_keys;
mod pad;
mod route;
mod seating;

use bevy::{
    input::{ButtonState, InputSystems, keyboard::KeyboardInput},
    input_focus::InputFocusSystems,
    picking::{
        PickingSystems,
        events::pointer_events,
        hover::{HoverMap, PreviousHoverMap, generate_hovermap},
    },
    platform::collections::HashSet,
    prelude::*,
    window::WindowEvent,
};
use recess_rules::Dir;

pub use self::{
    bindings::{Binding, BindingSlot, Bindings, Control, InputButton, Keymap, keymap},
    keyboard::KeyLabels,
    route::{Rebinding, go_back},
    seating::InputSeats,
};
use super::{Session, online::close_window, state::FrameSet};
use crate::{session::state::pause, ui::GoBack};

pub(super) fn plugin(app: &mut App) {
    // Buttons answer to clicks after the board has, so that one press never serves both.
    // Hits are found after that too, since a hit on a node that the press removed would block the rest.
    let widgets = (InputFocusSystems::Dispatch, PickingSystems::Backend, PickingSystems::Hover);
    let press_hover = hover_at_press.after(generate_hovermap).before(pointer_events).in_set(PickingSystems::Hover);
    app.add_plugins(late_keys::plugin)
        .init_resource::<HeldButtons>()
        .init_resource::<KeyLabels>()
        .init_resource::<WindowAttention>()
        .init_resource::<keyboard::Modifiers>()
        .init_resource::<seating::PadOrder>()
        .add_observer(|_: On<GoBack>, mut commands: Commands| commands.queue(go_back))
        .add_systems(PreUpdate, press_hover)
        .configure_sets(PreUpdate, FrameSet::Input.after(InputSystems))
        .configure_sets(PreUpdate, widgets.after(FrameSet::Input).before(FrameSet::Bots))
        .add_systems(
            PreUpdate,
            (read_window_events, seating::keep_pad_order, pad::read_pads).chain().in_set(FrameSet::Input),
        );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PressKind {
    Press,
    /// A direction of a pad that came back without the pad being let go. It must drop no piece.
    Wobble,
    Repeat,
    Release,
}

impl PressKind {
    pub fn is_press(self) -> bool {
        matches!(self, Self::Press | Self::Wobble)
    }
}

/// A control of the game in play was used.
#[derive(EntityEvent, Clone, Copy)]
pub struct ControlInput {
    /// The board.
    pub entity: Entity,
    pub control: Control,
    pub stroke: PressKind,
    /// `None` for a button on the screen.
    pub source: Option<InputDevice>,
}

/// What tells apart the people at one computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputDevice {
    FirstKeys,
    SecondKeys,
    Pad(Entity),
}

impl ControlInput {
    /// The way that it moves a cursor, which follows repeats too.
    pub fn cursor_move(&self) -> Option<Dir> {
        self.control.dir().filter(|_| self.stroke != PressKind::Release)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerGesture {
    Move,
    Press,
    Release,
    /// A right click.
    Cancel,
}

/// The pointer did something during play.
#[derive(EntityEvent, Clone, Copy)]
pub struct PointerInput {
    /// The board.
    pub entity: Entity,
    /// In the board's units.
    pub point: Vec2,
    pub gesture: PointerGesture,
}

/// The keys and buttons that are down, as far as their strokes have been handed on.
#[derive(Resource, Default)]
pub struct HeldButtons {
    /// A button with its pad.
    switches: HashSet<(InputButton, Option<Entity>)>,
    /// Whether the last one pressed was a pad's.
    pub on_pad: bool,
}

impl HeldButtons {
    pub fn holds(&self, binding: Binding) -> bool {
        self.sources(binding).next().is_some()
    }

    fn sources(&self, binding: Binding) -> impl Iterator<Item = InputDevice> {
        self.switches
            .iter()
            .filter(move |&&(switch, _)| binding.has(switch))
            .map(move |&(switch, pad)| binding.source_of(switch, pad))
    }
}

/// Pads are read whatever window is in front, so they need this to know when they are meant for this one.
#[derive(Resource, Default)]
struct WindowAttention {
    /// `None` until the system has said.
    has_focus: Option<bool>,
    is_hidden: bool,
}

impl WindowAttention {
    fn is_in_front(&self) -> bool {
        self.has_focus != Some(false) && !self.is_hidden
    }
}

fn read_window_events(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut attention: ResMut<WindowAttention>,
    mut pointer: Local<Vec2>,
) {
    // Bevy would give these to the focused widget, whoever they were for. They come in `events` too.
    keys.clear();
    for event in events.read() {
        let gesture = match event {
            WindowEvent::KeyboardInput(key) => {
                let key = key.clone();
                commands.queue(move |world: &mut World| keyboard::read_key(world, key));
                continue;
            }
            WindowEvent::WindowFocused(focus) => {
                // X11 tells a new window that it has no focus, which is no loss of it.
                if attention.has_focus.replace(focus.focused) == Some(true) && !focus.focused {
                    commands.queue(look_away);
                }
                continue;
            }
            WindowEvent::WindowOccluded(occlusion) => {
                attention.is_hidden = occlusion.occluded;
                if occlusion.occluded {
                    commands.queue(look_away);
                }
                continue;
            }
            WindowEvent::WindowCloseRequested(_) => {
                commands.queue(close_window);
                continue;
            }
            WindowEvent::CursorMoved(cursor) => {
                *pointer = cursor.position;
                PointerGesture::Move
            }
            WindowEvent::MouseButtonInput(click) => match (click.button, click.state) {
                (MouseButton::Left, ButtonState::Pressed) => PointerGesture::Press,
                (MouseButton::Left, ButtonState::Released) => PointerGesture::Release,
                (MouseButton::Right, ButtonState::Pressed) => PointerGesture::Cancel,
                _ => continue,
            },
            _ => continue,
        };
        commands.queue(route::point(*pointer, gesture));
    }
}

/// No release will come for a key that is let go in another window.
fn look_away(world: &mut World) {
    world.resource_mut::<HeldButtons>().switches.clear();
    world.resource_mut::<keyboard::Modifiers>().0.clear();
    pause_timed_game(world);
}

/// False if none was being played.
fn pause_timed_game(world: &mut World) -> bool {
    world.get_resource::<Session>().is_some_and(|session| session.play.is_timed()) && pause(world)
}

/// Bevy gives a release to what was hovered a frame earlier. A click within one frame would miss a button
/// that had just been drawn anew, or that the pointer had only just reached.
fn hover_at_press(buttons: Res<ButtonInput<MouseButton>>, now: Res<HoverMap>, mut before: ResMut<PreviousHoverMap>) {
    if buttons.just_pressed(MouseButton::Left) {
        before.0.clone_from(&now.0);
    }
}
