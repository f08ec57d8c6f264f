//! The best bot gives hints.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::checkers::{Checkers, Hole, Move, Skill, bot::Bot};

use crate::{
    games::checkers::entities::{Advice, MoveSelection},
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    session::{CurrentGame, Session, in_game, state::FrameSet},
    ui::sound::Sound,
};

const HINT_THINKING: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (drop_stale_thinking, finish_thinking).chain().in_set(FrameSet::Bots).run_if(in_game::<Checkers>),
    );
}

/// On the hand: a search for the mover's move. Removing it stops the search.
#[derive(Component)]
pub struct Thinking {
    /// The number of steps of the game that it is about.
    steps: u64,
    answer: BackgroundTask<Option<Move>>,
}

impl Thinking {
    fn by(bot: Bot, checkers: &CurrentGame<Checkers>) -> Self {
        let game = Checkers::clone(checkers);
        Self {
            steps: checkers.session.play.steps(),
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
    commands.entity(*hand).insert(Thinking::by(bot, &checkers));
}

fn drop_stale_thinking(mut commands: Commands, checkers: CurrentGame<Checkers>, thinking: Single<(Entity, &Thinking)>) {
    if !checkers.is_playing() || checkers.session.play.steps() != thinking.1.steps {
        commands.entity(thinking.0).remove::<Thinking>();
    }
}

fn finish_thinking(mut commands: Commands, mut pace: ResMut<RedrawPolicy>, mut hand: Single<(Entity, &mut Thinking)>) {
    let Some(answer) = hand.1.answer.take(&mut pace) else { return };
    commands.entity(hand.0).remove::<Thinking>();
    let Some(chosen) = answer else { return };
    if let Some(holes) = Hole::new(chosen.0).zip(Hole::new(chosen.1)) {
        commands.entity(hand.0).insert(Advice { steps: hand.1.steps, holes });
        commands.queue(|world: &mut World| world.resource_mut::<Session>().origin.assisted = true);
        commands.queue(Sound::Hint.play());
    }
}
