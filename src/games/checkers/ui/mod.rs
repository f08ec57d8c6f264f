//! Chinese checkers' place in the shell: its options, scoreboard, controls and results.

mod controls;
mod cursor;
mod scoreboard;
mod setup;

use bevy::prelude::*;

use super::{
    rules::{Checkers, Options, Stalemate},
    view::name_of,
};
use crate::{
    kit::{Deed, Game, Ms, phrase},
    shell::{
        catalogue::{Hosted, Verdict, hosting_plugin},
        input::{Binding, Control},
        session::{Clock, Session},
        settings::Settings,
        state::Frame,
        step::submit_common,
        ui::View,
    },
};

pub fn plugin(app: &mut App) {
    let play_on = |world: &mut World| submit_common(world, Deed::Continue);
    app.add_plugins((hosting_plugin::<Checkers>, controls::plugin));
    app.add_systems(PreUpdate, play_on.in_set(Frame::Answer).run_if(a_person_still_plays));
}

/// The result waits until nobody at this computer has a move to make.
fn a_person_still_plays(session: Option<Res<Session>>) -> bool {
    let checkers = session
        .as_ref()
        .filter(|session| session.clock != Clock::Replay)
        .and_then(|session| session.game::<Checkers>());
    checkers.is_some_and(|checkers| {
        checkers.can_continue() && checkers.options().people().any(|seat| checkers.standings().plays(seat))
    })
}

impl Hosted for Checkers {
    const CONTROLS: &[(Control, Binding)] = &[
        Binding::UP,
        Binding::DOWN,
        Binding::LEFT,
        Binding::RIGHT,
        (Control::Pick, Binding::both(KeyCode::Space, KeyCode::KeyE).on_pad(GamepadButton::South)),
        (Control::Done, Binding::both(KeyCode::Enter, KeyCode::KeyF).on_pad(GamepadButton::West)),
        (Control::Cancel, Binding::both(KeyCode::Backspace, KeyCode::KeyQ).on_pad(GamepadButton::East)),
        (Control::Undo, Binding::both(KeyCode::KeyU, KeyCode::KeyZ).on_pad(GamepadButton::LeftTrigger)),
    ];
    const TIPS: &[Control] = &[Control::Left, Control::Right, Control::Pick, Control::Done];
    const COUNTS_DOWN: bool = false;

    fn choices(chosen: &Options) -> Vec<View> {
        setup::choices(chosen)
    }

    fn scoreboard(&self, settings: &Settings) -> View {
        scoreboard::draw(settings.look.symbols)
    }

    fn verdict(&self, _now: Ms) -> Verdict {
        let winners = self.standings().winner().map(|seat| self.options().side(seat)).unwrap_or_default();
        let headline = match (&winners[..], self.stalemate()) {
            (&[seat], _) => phrase!("checkers-wins", seat = name_of(seat)),
            (&[first, second], _) => phrase!("checkers-team-wins", first = name_of(first), second = name_of(second)),
            (_, Some(Stalemate::Repetition)) => phrase!("checkers-drawn-repetition"),
            (_, Some(Stalemate::MoveLimit)) => phrase!("checkers-drawn-limit"),
            (_, None) => phrase!("game-over"),
        };
        Verdict { headline, details: scoreboard::places(self), onward: phrase!("checkers-play-on") }
    }
}
