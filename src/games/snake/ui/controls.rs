//! Keys and pads steer the people's snakes, and pilots the others.

use bevy::prelude::*;
use recess_rules::{
    Game, GameCommand, Seat,
    snake::{Skill, Snake, bot::SnakeBot},
};

use crate::{
    games::snake::entities::SnakeBots,
    session::{
        CurrentGame, Session,
        board::{Board, SpawnBoard},
        in_game,
        input::{Control, ControlInput, InputSeats},
        state::{AppState, FrameSet},
        step::{AfterTimedStep, submit},
    },
    ui::sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Snake::ID), seat_bots)
        .add_systems(PreUpdate, fly_pilots.in_set(FrameSet::Bots).run_if(in_game::<Snake>))
        .add_systems(AfterTimedStep(Snake::ID), fly_pilots);
}

fn seat_bots(mut commands: Commands, snake: CurrentGame<Snake>, board: Single<Entity, With<Board>>) {
    let mut pilots = SnakeBots::default();
    pilots.extend(snake.player_snakes().filter_map(|(seat, _)| Some(SnakeBot::new(seat, snake.options().bot(seat)?))));
    commands.entity(*board).insert(pilots).observe(steer);
}

fn steer(
    used: On<ControlInput>,
    mut commands: Commands,
    snake: CurrentGame<Snake>,
    seating: InputSeats,
    mut pilots: Single<&mut SnakeBots>,
) {
    let people: Vec<Seat> = snake.people().collect();
    let Some(seat) = seating.seat_of(used.source, &people).filter(|_| used.stroke.is_press()) else { return };
    // Any of its keys takes a snake back.
    let was_flown = pilots.extract_if(.., |pilot| pilot.seat() == seat).count() > 0;
    if let Some(dir) = used.control.dir() {
        commands.queue(move |world: &mut World| submit::<Snake>(world, Some(seat), GameCommand::Act(dir)));
    } else if used.control == Control::Autopilot && was_flown {
        commands.queue(Sound::Back.play());
    } else if used.control == Control::Autopilot {
        pilots.push(SnakeBot::new(seat, Skill::Cunning));
        commands.queue(|world: &mut World| world.resource_mut::<Session>().origin.assisted = true);
        commands.queue(Sound::Hint.play());
    }
}

fn fly_pilots(mut commands: Commands, snake: CurrentGame<Snake>, mut pilots: Single<&mut SnakeBots>) {
    // Bots leave it to a person to start the clock.
    let may_fly = |seat| snake.has_started() || snake.options().bot(seat).is_none() || snake.people().next().is_none();
    if snake.session.state() != AppState::Playing || pilots.is_empty() {
        return;
    }
    for pilot in pilots.iter_mut().filter(|pilot| may_fly(pilot.seat())) {
        if let (seat, Some(dir)) = (pilot.seat(), pilot.key(&snake)) {
            commands.queue(move |world: &mut World| submit::<Snake>(world, Some(seat), GameCommand::Act(dir)));
        }
    }
}
