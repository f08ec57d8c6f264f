//! In a room, plays the move that was entered while the player waited for their turn.

use bevy::prelude::*;
use recess_rules::{
    checkers::{Checkers, Move},
    tr,
};

use crate::{
    games::checkers::entities::MoveSelection,
    platform::redraw::RedrawPolicy,
    session::{CurrentGame, in_game, state::FrameSet, step::act},
    ui::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, play_premove.in_set(FrameSet::Bots).run_if(in_game::<Checkers>));
}

fn play_premove(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    mut selection: Single<&mut MoveSelection>,
    mut redraw: ResMut<RedrawPolicy>,
) {
    if selection.premove.is_none() || !checkers.session.awaits_player() || !checkers.is_playing() {
        return;
    }
    let Some((from, to)) = selection.premove.take() else { return };
    if checkers.check_move(from, to).is_ok() {
        commands.queue(act::<Checkers>(Move::between(from, to)));
        // The next frame sends it.
        redraw.request_frame();
    } else {
        commands.write_message(Notice::info(tr!("checkers-premove-blocked")));
    }
}
