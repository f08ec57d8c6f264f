//! Particles, notices and sounds for what happens on the board.

use bevy::prelude::*;
use recess_rules::{
    Game, Ms,
    link::{BoardEvent, Event, Link, Refusal, Special, TileChange, ends},
    tr,
};

use super::{
    ViewSet,
    faces::{FACE_OFFSET, FACE_SIDE, Faces},
    line::TRAVEL_SECONDS,
};
use crate::{
    games::link::{entities::origin_of_full, ids},
    platform::redraw::RedrawPolicy,
    screens::effects::{Effects, FadingEffect},
    session::{
        CurrentGame,
        board::{Board, KeepUpright, SpawnBoard, centre_of},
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

/// A longer combo uses a later colour.
const SPARK_COLORS: [Color; 4] = [hex(0xffd45e), hex(0xffa63d), hex(0xff6f59), hex(0xf065d4)];
const ICE_COLOR: Color = hex(0xbfeaff);
/// The clock ticks audibly for this many seconds before time runs out.
const TICKING_SECONDS: Ms = 5;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_events, explain_refusals, tick_clock.run_if(in_state(AppState::Playing)));
    app.add_systems(SpawnBoard(Link::ID), preload_art).add_systems(Update, systems.in_set(ViewSet));
}

fn blocked_frame() -> Art {
    Art::new("link/frame").tinted(hex(0xe5484d))
}

fn preload_art(mut commands: Commands, board: Single<Entity, With<Board>>) {
    commands.entity(*board).with_child(blocked_frame().preloaded(1.1));
}

fn show_events(
    mut events: MessageReader<RulesEvent<Link>>,
    (link, faces): (CurrentGame<Link>, Single<&Faces>),
    mut effects: Effects,
    mut sounds: MessageWriter<PlaySound>,
) {
    for Event(seat, event) in events.read().map(|event| &**event) {
        let Some(origin) = origin_of_full(&link, *seat) else { continue };
        let centre_of = |cell| origin + centre_of(cell);
        let (sound, notice) = match event {
            BoardEvent::Selected(_) => (Sound::Select.into(), None),
            BoardEvent::Deselected => (Sound::Back.into(), None),
            BoardEvent::Hinted(_) => (Sound::Hint.into(), None),
            BoardEvent::Blocked(pair) => {
                for &cell in pair {
                    effects.spawn((
                        blocked_frame().sprite(1.1),
                        placed(centre_of(cell), 3.0),
                        FadingEffect::lasting(0.4),
                    ));
                }
                (Sound::Refuse.into(), None)
            }
            BoardEvent::Matched { path, kind, combo, points } => {
                let streak = *combo as usize - 1;
                for centre in ends(path).map(centre_of) {
                    let popping =
                        FadingEffect { hold: TRAVEL_SECONDS, growth: Vec2::splat(1.3), ..FadingEffect::lasting(0.14) };
                    effects.spawn((
                        Art::new("link/tile-selected").sprite(1.0),
                        placed(centre, 5.0),
                        popping,
                        KeepUpright,
                    ));
                    if let Some(face) = faces.picture(*kind) {
                        let place = placed(centre + effects.up() * FACE_OFFSET.y, 5.1);
                        effects.spawn((face.sprite(FACE_SIDE), place, KeepUpright, popping));
                    }
                    let size = streak.min(10) as u32;
                    effects.burst(
                        centre,
                        SPARK_COLORS[(streak / 3).min(SPARK_COLORS.len() - 1)],
                        8 + size,
                        0.95 + 0.07 * size as f32,
                        TRAVEL_SECONDS,
                    );
                }
                effects.points(centre_of(ends(path)[1]), *points, if *combo < 5 { 0.36 } else { 0.48 });
                (ids::MATCH_SOUND.rising(streak), None)
            }
            BoardEvent::Rewarded(items) => {
                let item = if let [item] = items[..] { item.into() } else { "both" };
                (ids::REWARD_SOUND.into(), Some(tr!("link-reward", item = item)))
            }
            BoardEvent::Bombed(pair) => {
                for &cell in pair {
                    effects.burst(centre_of(cell), SPARK_COLORS[2], 22, 1.7, 0.0);
                }
                (Sound::Drop.into(), None)
            }
            BoardEvent::SentFog => (Sound::Shift.into(), None),
            BoardEvent::Fogged => (Sound::Bug.into(), Some(tr!("link-fogged"))),
            BoardEvent::Stuck => (Sound::Refuse.into(), None),
            BoardEvent::Shuffled { automatic, .. } => {
                (ids::SHUFFLE_SOUND.into(), automatic.then(|| tr!("link-shuffled")))
            }
            BoardEvent::Swept => (ids::SHUFFLE_SOUND.into(), Some(tr!("link-swept"))),
            BoardEvent::Dealt => (Sound::LevelUp.into(), None),
            BoardEvent::Refilled => (ids::SHUFFLE_SOUND.into(), None),
            BoardEvent::Changed(changes) => {
                let visible: Vec<_> =
                    changes.iter().filter(|change| !matches!(change.after, Special::Timed(_))).collect();
                for change in &visible {
                    let is_ice = change.before == Special::Ice || change.after == Special::Ice;
                    effects.burst(
                        centre_of(change.cell),
                        if is_ice { ICE_COLOR } else { SPARK_COLORS[0] },
                        8,
                        0.7,
                        0.0,
                    );
                }
                if changes.iter().any(TileChange::is_timeout) {
                    (Sound::Refuse.into(), Some(tr!("link-timeout")))
                } else if visible.is_empty() {
                    continue;
                } else {
                    (Sound::Lift.into(), None)
                }
            }
            BoardEvent::Slid(_) => continue,
        };
        // Only a partner's matches are heard, and not their every pick.
        if *seat != link.viewer() && !link.people().contains(seat) && !matches!(event, BoardEvent::Matched { .. }) {
            continue;
        }
        sounds.write(sound);
        if let Some(notice) = notice {
            effects.commands.write_message(Notice::info(notice));
        }
    }
}

fn explain_refusals(
    mut refusals: MessageReader<RulesRefusal<Link>>,
    mut sounds: MessageWriter<PlaySound>,
    mut notices: MessageWriter<Notice>,
) {
    for refusal in refusals.read() {
        if let Refusal::NotFree(special) = **refusal {
            notices.write(Notice::info(tr!("link-special", special = <&str>::from(special))));
        }
        // A stray or double click is harmless, so it makes no sound.
        if matches!(**refusal, Refusal::NoneLeft(_) | Refusal::NoPair | Refusal::NotFree(_)) {
            sounds.write(Sound::Refuse.into());
        }
    }
}

/// Between matches, a redraw is needed only when the clock shows another second.
fn tick_clock(
    link: CurrentGame<Link>,
    mut redraw: ResMut<RedrawPolicy>,
    mut sounds: MessageWriter<PlaySound>,
    mut shown_seconds: Local<Ms>,
) {
    // A clock that counts up changes its second at the same moments as one that counts down from a whole number of seconds.
    let left = link.time_left(link.now()).unwrap_or(Ms::MAX / 2_000 * 1_000 - link.now());
    let seconds = left.div_ceil(1_000);
    if std::mem::replace(&mut *shown_seconds, seconds) > seconds && seconds <= TICKING_SECONDS {
        sounds.write(Sound::Tick.rising(5));
    }
    match link.own().live_combo(link.now()) {
        Some(_) => redraw.request_frame(),
        None => redraw.wake_in(link.session.real_time((left + 999) % 1_000 + 1)),
    }
}
