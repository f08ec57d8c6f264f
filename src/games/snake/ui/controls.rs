//! Steers the human players' snakes with keys and gamepads, and toggles the autopilot.

use bevy::prelude::*;
use recess_rules::{
    Game, GameCommand, Seat,
    snake::{Skill, Snake, bot::SnakeBot},
};

use super::touch;
use crate::{
    games::snake::ids,
    session::{
        CurrentGame, Session,
        board::{Board, BoardLayout, SpawnBoard},
        bots::Bots,
        input::{ControlEvent, InputSeats},
        step::submit,
    },
    ui::sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Snake::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).observe(steer).observe(touch::steer_by_swipe).insert(touch::Swipes::default());
    });
}

fn steer(
    input: On<ControlEvent>,
    mut commands: Commands,
    snake: CurrentGame<Snake>,
    seats: InputSeats,
    mut bots: Single<&mut Bots<Snake>>,
    layout: Single<&BoardLayout>,
) {
    if !input.kind.is_press() {
        return;
    }
    let people: Vec<Seat> = snake.people().collect();
    let Some(seat) = seats.seat_of(input.device, &people) else { return };
    // Any of a player's keys turns their autopilot off.
    let was_on_autopilot = bots.remove(seat);
    if let Some(dir) = input.control.dir().map(|dir| layout.direction_on_board(dir)) {
        commands.queue(move |world: &mut World| submit::<Snake>(world, Some(seat), GameCommand::Act(dir)));
    } else if input.control == ids::AUTOPILOT && was_on_autopilot {
        commands.queue(Sound::Back.play());
    } else if input.control == ids::AUTOPILOT && snake.match_state().is_none() {
        bots.add(SnakeBot::new(seat, Skill::Cunning));
        commands.queue(|world: &mut World| world.resource_mut::<Session>().origin.assisted = true);
        commands.queue(Sound::Hint.play());
    }
}
