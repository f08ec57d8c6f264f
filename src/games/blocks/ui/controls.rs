//! Keys become presses and releases, which the rules repeat in game time.

use bevy::prelude::*;
use recess_rules::{
    Game, GameCommand, Seat, Status,
    blocks::{Action, Blocks, Key, Mode},
};

use super::coach::{Coach, HintRequest};
use crate::{
    platform::redraw::RedrawPolicy,
    session::{
        CurrentGame,
        board::{Board, SpawnBoard},
        in_game,
        input::{Control, ControlInput, InputSeats, PressKind},
        state::FrameSet,
        step::{jump, submit},
    },
    ui::sound::Sound,
};

pub(super) const REPEATING: [(Control, Key); 3] =
    [(Control::Left, Key::Left), (Control::Right, Key::Right), (Control::SoftDrop, Key::Soft)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Blocks::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).observe(steer).insert(Charging::default());
    })
    .add_systems(PreUpdate, match_held_keys.in_set(FrameSet::Bots).run_if(in_game::<Blocks>));
}

/// On the board: the keys that were down when a countdown last showed.
#[derive(Component, Default)]
struct Charging(Vec<(Seat, Key)>);

pub(super) fn act_for(seat: Seat, action: Action) -> impl Command {
    move |world: &mut World| submit::<Blocks>(world, Some(seat), GameCommand::Act(action))
}

fn steer(
    used: On<ControlInput>,
    mut commands: Commands,
    blocks: CurrentGame<Blocks>,
    seating: InputSeats,
    mut coach: Single<&mut Coach>,
) {
    if REPEATING.iter().any(|&(control, _)| control == used.control) {
        // At once, not at the end of the frame: a press and its release may come in the same one.
        return commands.run_system_cached(match_held_keys);
    }
    let is_heard = used.stroke.is_press() && blocks.is_running();
    let Some(seat) = seating.seat_of(used.source, &blocks.people()).filter(|_| is_heard) else { return };
    let action = match (used.control, blocks.mode()) {
        (Control::Turn | Control::TurnToo, _) => Action::Tap(Key::Cw),
        (Control::TurnBack, _) => Action::Tap(Key::Ccw),
        (Control::HardDrop, _) if used.stroke == PressKind::Press => Action::Tap(Key::Drop),
        (Control::Hold, mode) if mode.is_modern() => Action::Tap(Key::Hold),
        (Control::HalfTurn, mode) if mode.is_modern() => Action::Tap(Key::Flip),
        (Control::Speed, Mode::Classic) => {
            commands.queue(Sound::Tick.play());
            Action::Speed(blocks.own().level() % Mode::Classic.top_level() + 1)
        }
        (Control::Undo, Mode::Zen) => return commands.queue(jump(GameCommand::Undo, 1)),
        (Control::Redo, Mode::Zen) => return commands.queue(jump(GameCommand::Redo, 1)),
        (Control::Hint, Mode::Zen) => return coach.ask(HintRequest::Placement),
        (Control::Sweep, Mode::Zen) => return coach.ask(HintRequest::Sweep),
        _ => return,
    };
    commands.queue(act_for(seat, action));
}

/// Makes the rules hold just the keys that are down. That also covers a key let go in a pause or in
/// another window, one held through the countdown, and one that a saved game still holds.
fn match_held_keys(
    mut commands: Commands,
    blocks: CurrentGame<Blocks>,
    seating: InputSeats,
    mut pace: ResMut<RedrawPolicy>,
    mut charging: Single<&mut Charging>,
) {
    let people = blocks.people();
    if blocks.session.is_replay || blocks.status() != Status::Playing {
        return;
    }
    if blocks.is_playing() && blocks.mode().is_race() {
        // The stopwatch shows hundredths.
        pace.request_frame();
    }
    let charged = std::mem::take(&mut charging.0);
    for (&seat, (control, key)) in people.iter().flat_map(|seat| REPEATING.map(|repeating| (seat, repeating))) {
        let is_down = seating.holds(Blocks::ID, control, seat, &people);
        if is_down && blocks.is_playing() {
            // Steady frames tell a key that is held from a stall of the program.
            pace.request_frame();
        }
        let is_held = blocks.well(seat).is_held(key);
        if is_held && !is_down {
            commands.queue(act_for(seat, Action::Release(key)));
        } else if is_down && !is_held && blocks.is_running() {
            let action = if charged.contains(&(seat, key)) { Action::Charged(key) } else { Action::Press(key) };
            commands.queue(act_for(seat, action));
        } else if is_down && !is_held && blocks.is_playing() {
            charging.0.push((seat, key));
        }
    }
}
