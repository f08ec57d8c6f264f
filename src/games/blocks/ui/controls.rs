//! Keys become presses and releases, which the rules repeat in game time.

use bevy::prelude::*;

use crate::{
    games::blocks::rules::{Action, Blocks, Key, TOP_LEVEL},
    kit::{Game, Status},
    shell::{
        board::{Board, SetBoard},
        catalogue::Catalogue,
        cue::Sound,
        input::{Control, Controlled, Held, Keymap, Stroke},
        session::{Clock, Rules, in_game},
        settings::Settings,
        state::Frame,
        step::act,
    },
};

const REPEATING: [(Control, Key); 3] =
    [(Control::Left, Key::Left), (Control::Right, Key::Right), (Control::SoftDrop, Key::Soft)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetBoard(Blocks::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).observe(steer);
    })
    .add_systems(PreUpdate, match_held_keys.in_set(Frame::Answer).run_if(in_game::<Blocks>));
}

fn steer(used: On<Controlled>, mut commands: Commands, blocks: Rules<Blocks>) {
    if REPEATING.iter().any(|&(control, _)| control == used.control) {
        // At once, not at the end of the frame: a press and its release may come in the same one.
        return commands.run_system_cached(match_held_keys);
    }
    let action = match (used.control, used.stroke) {
        _ if !matches!(blocks.session.clock, Clock::Running(_)) => return,
        (Control::Turn | Control::TurnToo, stroke) if stroke.is_press() => Action::Tap(Key::Cw),
        (Control::TurnBack, stroke) if stroke.is_press() => Action::Tap(Key::Ccw),
        (Control::HardDrop, Stroke::Press) => Action::Tap(Key::Drop),
        (Control::Speed, Stroke::Press) => {
            commands.queue(Sound::Tick.play());
            Action::Speed(blocks.level() % TOP_LEVEL + 1)
        }
        _ => return,
    };
    commands.queue(act::<Blocks>(action));
}

/// Makes the rules hold just the keys that are down. That also covers a key let go in a pause or in
/// another window, one held through the countdown, and one that a saved game still holds.
fn match_held_keys(
    mut commands: Commands,
    blocks: Rules<Blocks>,
    held: Res<Held>,
    catalogue: Res<Catalogue>,
    settings: Res<Settings>,
) {
    let (clock, keymap) = (blocks.session.clock, Keymap::new(&catalogue, &settings, Some(Blocks::ID)));
    if clock == Clock::Replay || blocks.status() != Status::Playing {
        return;
    }
    for (control, key) in REPEATING {
        match (held.holds(keymap.binding(control)), blocks.holds(key), clock) {
            (true, false, Clock::Running(_)) => commands.queue(act::<Blocks>(Action::Press(key))),
            (false, true, _) => commands.queue(act::<Blocks>(Action::Release(key))),
            _ => {}
        }
    }
}
