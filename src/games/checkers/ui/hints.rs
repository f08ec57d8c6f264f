//! Bots take their turns, and the best of them gives hints.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::{
    Game, Seat,
    checkers::{Checkers, Hole, Move, Skill, bot::Bot},
};

use crate::{
    games::checkers::{
        entities::{Advice, MoveSelection},
        view::HOP_SECONDS,
    },
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    session::{
        CurrentGame, Session, in_game,
        state::{AppState, FrameSet},
        step::act,
    },
    ui::sound::Sound,
};

/// A bot lets the last move be seen for this long before it makes its own.
const COURTESY: Duration = Duration::from_millis(280);
const HINT_THINKING: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (drop_stale_thinking, start_bot, finish_thinking).chain().in_set(FrameSet::Bots).run_if(in_game::<Checkers>),
    );
}

/// On the hand: a search for the mover's move. Removing it stops the search.
#[derive(Component)]
pub struct Thinking {
    /// The number of steps of the game that it is about.
    steps: u64,
    not_before: Duration,
    answer: BackgroundTask<Option<Move>>,
}

impl Thinking {
    fn by(bot: Bot, checkers: &CurrentGame<Checkers>, not_before: Duration) -> Self {
        let game = Checkers::clone(checkers);
        Self {
            steps: checkers.session.play.steps(),
            not_before,
            answer: BackgroundTask::start(move |stop| bot.choose(&game, stop)),
        }
    }
}

fn seed_of(checkers: &CurrentGame<Checkers>) -> u64 {
    checkers.session.play.of::<Checkers>().map_or(0, |play| play.setup().seed)
}

pub(super) fn ask_for_hint(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    hand: Single<Entity, (With<MoveSelection>, Without<Thinking>)>,
) {
    let bot = Bot { skill: Skill::BEST, seed: seed_of(&checkers), thinking: HINT_THINKING };
    commands.entity(*hand).insert(Thinking::by(bot, &checkers, Duration::ZERO));
}

fn drop_stale_thinking(mut commands: Commands, session: Res<Session>, thinking: Single<(Entity, &Thinking)>) {
    if session.state() != AppState::Playing || session.play.steps() != thinking.1.steps {
        commands.entity(thinking.0).remove::<Thinking>();
    }
}

fn start_bot(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    time: Res<Time<Real>>,
    hand: Single<Entity, (With<MoveSelection>, Without<Thinking>)>,
) {
    let (options, mover) = (checkers.options(), checkers.mover());
    let is_played_here = checkers.session.state() == AppState::Playing && checkers.session.remote.is_none();
    let Some(skill) = options.bot(mover).filter(|_| is_played_here) else { return };
    let before = options.seats_from(mover).filter(|&seat: &Seat| checkers.position().takes_part(seat)).last();
    let hops = before.map_or(0, |seat| checkers.last_route(seat).len().saturating_sub(1));
    let not_before = time.elapsed() + COURTESY + Duration::from_secs_f32(HOP_SECONDS * hops as f32);
    commands.entity(*hand).insert(Thinking::by(Bot::new(skill, seed_of(&checkers)), &checkers, not_before));
}

fn finish_thinking(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    time: Res<Time<Real>>,
    mut pace: ResMut<RedrawPolicy>,
    mut hand: Single<(Entity, &mut Thinking)>,
) {
    if let Some(wait) = hand.1.not_before.checked_sub(time.elapsed()) {
        return pace.wake_in(wait);
    }
    let Some(answer) = hand.1.answer.take(&mut pace) else { return };
    commands.entity(hand.0).remove::<Thinking>();
    let Some(chosen) = answer else { return };
    if !checkers.mover_is_person() {
        return commands.queue(act::<Checkers>(chosen));
    }
    if let Some(holes) = Hole::new(chosen.0).zip(Hole::new(chosen.1)) {
        commands.entity(hand.0).insert(Advice { steps: hand.1.steps, holes });
        commands.queue(|world: &mut World| world.resource_mut::<Session>().origin.assisted = true);
        commands.queue(Sound::Hint.play());
    }
}
