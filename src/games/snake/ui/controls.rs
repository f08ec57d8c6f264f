//! Keys and pads steer the people's snakes, and pilots the others.

use bevy::prelude::*;
use recess_rules::{
    Game, GameCommand, Seat,
    snake::{Skill, Snake, bot::SnakeBot},
};

use crate::{
    session::{
        CurrentGame, Session,
        board::{Board, SpawnBoard},
        bots::Bots,
        input::{Control, ControlInput, InputSeats},
        step::submit,
    },
    ui::sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Snake::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).observe(steer);
    });
}

fn steer(
    used: On<ControlInput>,
    mut commands: Commands,
    snake: CurrentGame<Snake>,
    seating: InputSeats,
    mut pilots: Single<&mut Bots<Snake>>,
) {
    let people: Vec<Seat> = snake.people().collect();
    let Some(seat) = seating.seat_of(used.source, &people).filter(|_| used.stroke.is_press()) else { return };
    // Any of its keys takes a snake back.
    let was_flown = pilots.remove(seat);
    if let Some(dir) = used.control.dir() {
        commands.queue(move |world: &mut World| submit::<Snake>(world, Some(seat), GameCommand::Act(dir)));
    } else if used.control == Control::Autopilot && was_flown {
        commands.queue(Sound::Back.play());
    } else if used.control == Control::Autopilot {
        pilots.add(SnakeBot::new(seat, Skill::Cunning));
        commands.queue(|world: &mut World| world.resource_mut::<Session>().origin.assisted = true);
        commands.queue(Sound::Hint.play());
    }
}
