//! What a frame costs in each game's busiest scene, without the renderer.
//!
//! `cargo bench --bench frames -- [link] [blocks] [snake] [checkers]`; all by default.

mod parts;

use std::time::{Duration, Instant};

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    time::TimeUpdateStrategy,
};
use recess::{
    app,
    session::{
        Session,
        persistence::Saves,
        settings::Overrides,
        step::{run_until, submit},
    },
};
use recess_rules::{AnyPlaythrough, Game, GameCommand, GameOrigin, LogEntry, Ms, Playthrough, SeededRng, Setup};

const FRAME: Ms = 16;
/// These frames are not counted, since they lay the screen out for the first time.
const FIRST_FRAMES: usize = 10;
const RUNS: usize = 5;

fn main() {
    parts::run(&[("link", link), ("blocks", blocks), ("snake", snake), ("checkers", checkers)]);
}

fn start<G: Game>(options: G::Options) -> Playthrough<G> {
    Playthrough::start(Setup::new(1, options)).expect("a setup")
}

/// Plays 18×8 sliding tiles at four matches a second.
fn link() {
    use recess_rules::link::{Link, Mode, Options, Shift, bot::PlayerModel};
    let mut play = start::<Link>(Options { mode: Mode::Relaxed, shift: Shift::Down, ..default() });
    PlayerModel { look: 0, pick: 125 }.play_level(&mut play, &mut SeededRng::new(1));
    measure(&play);
}

/// Plays two wells, each at two pieces a second.
fn blocks() {
    use recess_rules::blocks::{
        Blocks, Mode, Options, Rival,
        bot::{BeamSearch, SearchEffort, Style, play_out},
    };
    let mut play = start::<Blocks>(Options { mode: Mode::Versus, rival: Rival::Person, ..default() });
    play_out(
        &mut play,
        [(); 2].map(|()| Box::new(BeamSearch(Style::Attacking, SearchEffort::QUICK)) as _).into(),
        200,
        |_| {},
    );
    measure(&play);
}

/// Plays four snakes at the highest speed.
fn snake() {
    use recess_rules::snake::{Mode, Options, Skill, Snake, Speed, bot::play_out};
    let mut play =
        start::<Snake>(Options { mode: Mode::Duel, speed: Speed::Hard, seats: 4, bots: [None; 4], ..default() });
    play_out(&mut play, |_| Skill::Careful, |_| {});
    measure(&play);
}

/// Plays six seats at two moves a second.
fn checkers() {
    use recess_rules::checkers::{Checkers, Options, Skill, bot::Bot};
    let mut play = start::<Checkers>(Options { seats: 6, ..default() });
    while Bot::new(Skill::WEAKEST, 1).play_turn(&mut play) {
        play.advance_to(play.now() + 500);
    }
    measure(&play);
}

/// Runs between the game's own work and Bevy's layout, text shaping and transforms.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BeforeLayout;

#[derive(Resource)]
struct LayoutBegan(Instant);

/// The time that one frame took.
struct Cost {
    before_layout: Duration,
    whole: Duration,
}

fn measure<G: Game>(played: &Playthrough<G>) {
    let costs: Vec<Cost> = (0..RUNS).flat_map(|_| time_frames(played)).collect();
    println!("{:?}, {} frames", G::ID, costs.len());
    println!("  before layout: {}", parts::percentiles(costs.iter().map(|cost| cost.before_layout).collect()));
    println!("  whole frame:   {}", parts::percentiles(costs.iter().map(|cost| cost.whole).collect()));
}

/// Plays the first minutes of a game again, as if its actions were keys.
fn time_frames<G: Game>(played: &Playthrough<G>) -> Vec<Cost> {
    let folder = tempfile::tempdir().expect("a folder");
    let mut app = app::headless(Saves::new(folder.path().into()), Overrides { language: None, mute: false });
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(FRAME)))
        .insert_resource(LayoutBegan(Instant::now()))
        .add_systems(BeforeLayout, |mut began: ResMut<LayoutBegan>| began.0 = Instant::now())
        // Otherwise the wait for another thread to wake would be timed too.
        .edit_schedule(BeforeLayout, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_before(PostUpdate, BeforeLayout);
    app.update();
    Session::new(start::<G>(played.setup().options.clone()).duplicate(), GameOrigin::default()).open(app.world_mut());

    let mut entries = played.log().iter().peekable();
    let mut costs = Vec::new();
    while entries.peek().is_some() && costs.len() < 10_000 {
        let began = Instant::now();
        let now = app.world().resource::<Session>().play.now();
        while let Some(&LogEntry(at, seat, command)) = entries.next_if(|entry| entry.0 <= now + FRAME) {
            run_until(app.world_mut(), at);
            let seat = if matches!(command, GameCommand::Continue) { None } else { Some(seat) };
            submit::<G>(app.world_mut(), seat, command);
        }
        app.update();
        costs.push(Cost { before_layout: app.world().resource::<LayoutBegan>().0 - began, whole: began.elapsed() });
        // Frames come far faster here than in play, where a save has a whole second to itself.
        app.world().resource::<Saves>().worker.flush();
    }
    assert_eq!(app.world().resource::<Session>().play.refused(), 0, "the same game was played");
    costs.split_off(FIRST_FRAMES)
}
