//! The bot of a race plays its own board, into the same log.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use recess_rules::{
    Game, GameCommand, Ms, SeededRng,
    link::{Action, Link, RIVAL, bot::PlayerModel},
};

use crate::{
    platform::redraw::RedrawPolicy,
    session::{
        CurrentGame,
        board::{Board, SpawnBoard},
        in_game,
        state::{AppState, FrameSet},
        step::submit,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Link::ID), seat_rival)
        .add_systems(PreUpdate, play_rival.in_set(FrameSet::Bots).run_if(in_game::<Link>));
}

/// What it is about to do, and when.
#[derive(Component, Default)]
struct Intentions(VecDeque<(Ms, Action)>);

fn seat_rival(mut commands: Commands, link: CurrentGame<Link>, board: Single<Entity, With<Board>>) {
    commands.entity(*board).insert_if(Intentions::default(), || link.side(RIVAL).is_some());
}

fn play_rival(
    mut commands: Commands,
    link: CurrentGame<Link>,
    mut pace: ResMut<RedrawPolicy>,
    mut intentions: Single<&mut Intentions>,
) {
    if link.session.state() != AppState::Playing {
        return;
    }
    let (now, play) = (link.now(), &link.session.play);
    if intentions.0.is_empty() {
        let rng = &mut SeededRng::stream(play.of::<Link>().map_or(0, |play| play.setup().seed), !play.steps());
        let mut at = now;
        for (wait, action) in PlayerModel::of(link.options().rival).race(&link, now, rng) {
            at += wait;
            intentions.0.push_back((at, action));
        }
    }
    if let Some((_, action)) = intentions.0.pop_front_if(|(at, _)| *at <= now) {
        commands.queue(move |world: &mut World| submit::<Link>(world, Some(RIVAL), GameCommand::Act(action)));
    }
    pace.wake_in(Duration::from_millis(intentions.0.front().map_or(0, |(at, _)| at.saturating_sub(now))));
}
