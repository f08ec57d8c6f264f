//! The moment between the last move and the result, and the confetti for a level, a win or a record.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::{LocalizedText, Status, tr};

use crate::{
    platform::redraw::RedrawPolicy,
    session::{Session, persistence::GameRecorded, settings::Settings, state::AppState},
    ui::{
        Redraw, TextStyle, View,
        animation::AnimationTime,
        row,
        screen::DrawScreen,
        sound::{PlaySound, Sound},
        text,
        theme::{ThemeColor, hex},
    },
};

const PARTY: Duration = Duration::from_millis(1_700);
/// Long enough to see what went wrong.
const WAKE: Duration = Duration::from_millis(900);
/// A key struck this soon after the end was meant for the game.
const REFLEX: Duration = Duration::from_millis(350);
const CONFETTI: [u32; 6] = [0xf27d72, 0x4cc3b4, 0xf2b84b, 0x9d8cf5, 0x8fcb5a, 0x5aa9f0];

pub(super) fn plugin(app: &mut App) {
    for ending in AppState::ENDINGS {
        app.add_systems(OnEnter(ending), greet_ending)
            .add_systems(OnExit(ending), |world: &mut World| _ = end_interlude(world));
    }
    let interlude = run_interlude.run_if(resource_exists::<ResultDelay>);
    app.add_message::<Celebrate>()
        .add_systems(Update, ((greet_record, interlude, start_party).chain().before(DrawScreen), throw_confetti));
}

/// Shows a banner and confetti. Play goes on behind them.
#[derive(Message)]
pub struct Celebrate(pub LocalizedText, pub Sound);

/// While this exists, the result waits.
#[derive(Resource)]
pub struct ResultDelay {
    age: Duration,
    length: Duration,
}

impl ResultDelay {
    fn lasting(length: Duration) -> Self {
        Self { age: Duration::ZERO, length }
    }
}

#[derive(Component, Default)]
struct Celebration(f32);

/// Speeds are in hundredths of the window a second.
#[derive(Component)]
struct Confetti {
    velocity: Vec2,
    spin: f32,
}

/// Ends any celebration. True if the key did only that, and false if the game should have it too.
pub fn skip(world: &mut World) -> bool {
    match world.get_resource::<ResultDelay>() {
        Some(interlude) if interlude.age < REFLEX => true,
        _ => end_interlude(world),
    }
}

fn end_interlude(world: &mut World) -> bool {
    for party in world.query_filtered::<Entity, With<Celebration>>().iter(world).collect::<Vec<_>>() {
        world.despawn(party);
    }
    let was_waiting = world.remove_resource::<ResultDelay>().is_some();
    if was_waiting {
        world.write_message(Redraw);
    }
    was_waiting
}

fn greet_ending(mut commands: Commands, session: If<Res<Session>>) {
    let outcome = session.summary().outcome;
    commands.insert_resource(ResultDelay::lasting(if outcome == Status::Won { PARTY } else { WAKE }));
    match outcome {
        Status::Won => _ = commands.write_message(Celebrate(tr!("celebrate-win"), Sound::Win)),
        Status::Lost => _ = commands.write_message(PlaySound::from(Sound::Lose)),
        Status::Drawn | Status::Playing => _ = commands.write_message(PlaySound::from(Sound::Draw)),
    }
}

fn greet_record(mut commands: Commands, mut recorded: MessageReader<GameRecorded>) {
    if recorded.read().any(|game| game.is_record) {
        commands.insert_resource(ResultDelay::lasting(PARTY));
        commands.write_message(Celebrate(tr!("celebrate-record"), Sound::Record));
        commands.write_message(Redraw);
    }
}

fn run_interlude(
    mut commands: Commands,
    mut interlude: ResMut<ResultDelay>,
    time: Res<Time>,
    mut pace: ResMut<RedrawPolicy>,
) {
    pace.request_frame();
    interlude.age += time.delta();
    if interlude.age >= interlude.length {
        commands.queue(|world: &mut World| _ = end_interlude(world));
    }
}

fn start_party(
    mut commands: Commands,
    mut requests: MessageReader<Celebrate>,
    settings: Res<Settings>,
    parties: Query<Entity, With<Celebration>>,
) {
    let Some(Celebrate(words, sound)) = requests.read().last() else { return };
    parties.iter().for_each(|party| commands.entity(party).despawn());
    commands.write_message(PlaySound::from(*sound));
    let (words, scraps) = (words.clone(), if settings.look.reduced_motion { 0 } else { 70 });
    commands.queue(move |world: &mut World| {
        let banner =
            row([text(TextStyle::Display, ThemeColor::OnAccent, words).on_one_line()]).pad(32.0, 12.0).round(40.0);
        let banner = banner.fill(ThemeColor::Accent).shadow().with((Name::new("celebration"), Pickable::IGNORE));
        let party =
            row((0..scraps).map(scrap)).child(banner).centred().covering().style(|node| node.padding.bottom = vh(40));
        party.with((Celebration::default(), GlobalZIndex(1), Pickable::IGNORE)).spawn(world);
    });
}

fn scrap(index: usize) -> View {
    let velocity = Vec2::from_angle(rand::random_range(-3.3..0.16)) * rand::random_range(25.0..110.0);
    let scrap = View::default().size(rand::random_range(8.0..14.0), rand::random_range(5.0..9.0)).round(2.0);
    let scrap = scrap
        .style(|node| (node.position_type, node.left, node.top) = (PositionType::Absolute, percent(50), percent(30)));
    scrap
        .fill(ThemeColor::Exactly(hex(CONFETTI[index % CONFETTI.len()])))
        .with((Confetti { velocity, spin: rand::random_range(-9.0..9.0) }, Pickable::IGNORE))
}

fn throw_confetti(
    mut commands: Commands,
    mut tempo: AnimationTime,
    party: Single<(Entity, &mut Celebration)>,
    mut scraps: Query<(&Confetti, &mut UiTransform, &mut BackgroundColor)>,
) {
    let (entity, mut party) = party.into_inner();
    party.0 += tempo.seconds();
    let (age, left) = (party.0, PARTY.as_secs_f32() - party.0);
    for (scrap, mut transform, mut colour) in &mut scraps {
        // The air soon takes a scrap's speed, and then it drifts down.
        let thrown = scrap.velocity * (1.0 - (-3.0 * age).exp()) / 3.0;
        transform.translation = Val2::new(vw(thrown.x), vh(thrown.y + 16.0 * age * age));
        transform.rotation = Rot2::radians(scrap.spin * age);
        colour.0.set_alpha((left * 2.5).clamp(0.0, 1.0));
    }
    if left <= 0.0 {
        commands.entity(entity).despawn();
    }
}
