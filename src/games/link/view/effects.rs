//! Bursts, words and sounds for what happens on the board.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::{
    Game, Ms,
    link::{Event, Link, Refusal, ends},
    tr,
};

use super::{
    ViewSet,
    line::TRAVEL,
    tiles::{FACE_OFFSET, FACE_SIDE, Faces},
};
use crate::{
    platform::redraw::RedrawPolicy,
    screens::effects::{Effects, FadingEffect},
    session::{
        CurrentGame,
        board::{Board, SpawnBoard, centre_of},
        state::AppState,
        step::{RulesEvent, RulesRefusal},
    },
    ui::{
        Notice,
        art::{Art, placed},
        sound::{PlaySound, Sound},
        theme::hex,
    },
};

/// Sparks grow hotter with the combo.
const HEAT: [Color; 4] = [hex(0xffd45e), hex(0xffa63d), hex(0xff6f59), hex(0xf065d4)];
/// The clock ticks aloud through its last seconds.
const TICKS_FROM: Ms = 5;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_events, sound_refusals, keep_time.run_if(in_state(AppState::Playing)));
    app.add_systems(SpawnBoard(Link::ID), stock_art).add_systems(Update, systems.in_set(ViewSet));
}

fn blocked_frame() -> Art {
    Art::new("link/frame").tinted(hex(0xe5484d))
}

fn stock_art(mut commands: Commands, board: Single<Entity, With<Board>>) {
    commands.entity(*board).with_child(blocked_frame().in_reserve(1.1));
}

fn show_events(
    mut events: MessageReader<RulesEvent<Link>>,
    faces: Single<&Faces>,
    mut effects: Effects,
    mut cues: MessageWriter<PlaySound>,
) {
    for event in events.read() {
        let (cue, news) = match &**event {
            Event::Selected(_) => (Sound::Select.into(), None),
            Event::Deselected => (Sound::Back.into(), None),
            Event::Hinted(_) => (Sound::Hint.into(), None),
            Event::Blocked(pair) => {
                for &cell in pair {
                    effects.spawn((
                        blocked_frame().sprite(1.1),
                        placed(centre_of(cell), 3.0),
                        FadingEffect::lasting(0.4),
                    ));
                }
                (Sound::Refuse.into(), None)
            }
            Event::Matched { path, kind, combo, points } => {
                let run = *combo as usize - 1;
                for centre in ends(path).map(centre_of) {
                    let popping =
                        FadingEffect { hold: TRAVEL, growth: Vec2::splat(1.3), ..FadingEffect::lasting(0.14) };
                    effects.spawn((Art::new("link/tile-selected").sprite(1.0), placed(centre, 5.0), popping));
                    effects.spawn((
                        faces[kind.index()].clone().sprite(FACE_SIDE),
                        placed(centre + FACE_OFFSET, 5.1),
                        popping,
                    ));
                    let size = run.min(10) as u32;
                    effects.burst(
                        centre,
                        HEAT[(run / 3).min(HEAT.len() - 1)],
                        8 + size,
                        0.95 + 0.07 * size as f32,
                        TRAVEL,
                    );
                }
                effects.points(centre_of(ends(path)[1]), *points, if *combo < 5 { 0.36 } else { 0.48 });
                (Sound::Match.rising(run), None)
            }
            Event::Rewarded(items) => {
                let item = if let [item] = items[..] { item.into() } else { "both" };
                (Sound::Reward.into(), Some(tr!("link-reward", item = item)))
            }
            Event::Bombed(pair) => {
                pair.iter().for_each(|&cell| effects.burst(centre_of(cell), HEAT[2], 22, 1.7, 0.0));
                (Sound::Drop.into(), None)
            }
            Event::SentFog => (Sound::Shift.into(), None),
            Event::OfRival(event) if **event == Event::SentFog => (Sound::Bug.into(), Some(tr!("link-fogged"))),
            Event::Stuck => (Sound::Refuse.into(), None),
            Event::Shuffled { automatic, .. } => (Sound::Shuffle.into(), automatic.then(|| tr!("link-shuffled"))),
            Event::Swept => (Sound::Shuffle.into(), Some(tr!("link-swept"))),
            Event::Dealt => (Sound::LevelUp.into(), None),
            Event::Slid(_) | Event::OfRival(_) => continue,
        };
        cues.write(cue);
        news.into_iter().for_each(|news| _ = effects.commands.write_message(Notice::news(news)));
    }
}

fn sound_refusals(mut refusals: MessageReader<RulesRefusal<Link>>, mut cues: MessageWriter<PlaySound>) {
    // A stray or double click is harmless, and passes in silence.
    if refusals.read().any(|refusal| matches!(**refusal, Refusal::NoneLeft(_) | Refusal::NoPair)) {
        cues.write(Sound::Refuse.into());
    }
}

/// Between matches the picture changes only when the clock shows another second.
fn keep_time(
    link: CurrentGame<Link>,
    mut pace: ResMut<RedrawPolicy>,
    mut cues: MessageWriter<PlaySound>,
    mut shown: Local<Ms>,
) {
    // A clock that counts up turns over like one that counts down from a whole number of seconds.
    let left = link.time_left(link.now()).unwrap_or(Ms::MAX / 2_000 * 1_000 - link.now());
    let seconds = left.div_ceil(1_000);
    if std::mem::replace(&mut *shown, seconds) > seconds && seconds <= TICKS_FROM {
        cues.write(Sound::Tick.rising(5));
    }
    match link.own().live_combo(link.now()) {
        Some(_) => pace.request_frame(),
        None => pace.wake_in(Duration::from_millis((left + 999) % 1_000 + 1)),
    }
}
