//! Chinese checkers' place in the shell: its options, scoreboard, controls and results.

mod controls;
mod cursor;
pub mod online;
mod thinking;

mod review;
mod scoreboard;
mod setup;
mod tasks;

use bevy::prelude::*;

#[cfg(feature = "internals")]
pub use self::thinking::Thinking;
use super::{
    rules::{Checkers, Mode, Options, Skill, Stalemate},
    view::name_of,
};
use crate::{
    kit::{Deed, Game, Ms, Phrase, Seat, Setup, Status, phrase},
    shell::{
        catalogue::{Hosted, Verdict, hosting_plugin},
        input::{Binding, Control},
        session::{Clock, Session},
        settings::Settings,
        state::{Frame, Page},
        step::submit_common,
        ui::{Emphasis, Form, View, button},
    },
};

/// The first so many puzzles. A date must give the same one in every release.
const DAILY_PUZZLES: u64 = 36;

pub fn plugin(app: &mut App) {
    let play_on = |world: &mut World| submit_common(world, Deed::Continue);
    app.add_plugins((hosting_plugin::<Checkers>, controls::plugin, thinking::plugin, online::plugin, review::plugin));
    app.add_systems(PreUpdate, play_on.after(Frame::Answer).before(Frame::Settle).run_if(a_person_still_plays));
}

/// The result waits until nobody at this computer has a move to make.
fn a_person_still_plays(session: Option<Res<Session>>) -> bool {
    let checkers = session
        .as_ref()
        .filter(|session| session.clock != Clock::Replay && session.remote.is_none())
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
        (Control::Hint, Binding::both(KeyCode::F5, KeyCode::KeyR).on_pad(GamepadButton::North)),
        (Control::Undo, Binding::both(KeyCode::KeyU, KeyCode::KeyZ).on_pad(GamepadButton::LeftTrigger)),
        (Control::Chat, Binding::key(KeyCode::KeyT)),
    ];
    const COUNTS_DOWN: bool = false;
    const ONLINE: Option<Page> = Some(online::DOOR);

    fn tips(&self) -> &'static [Control] {
        &[Control::Left, Control::Right, Control::Pick, Control::Done]
    }

    fn first_options() -> Options {
        Options { bots: std::array::from_fn(|index| (index > 0).then_some(Skill::USUAL)), ..Options::default() }
    }

    fn daily(seed: u64) -> Setup<Options> {
        tasks::setup_of(Mode::Puzzle, 1 + (seed % DAILY_PUZZLES) as u8)
    }

    fn page_buttons() -> Vec<View> {
        vec![
            button(Emphasis::Plain, "online", phrase!("online")).action(|world| online::DOOR.open(world)),
            button(Emphasis::Plain, "hint", phrase!("checkers-tasks"))
                .action(|world| Page::Own(Self::ID, tasks::NAME).open(world)),
        ]
    }

    fn page(name: &'static str, world: &World) -> Option<View> {
        match name {
            review::NAME => review::draw(world),
            tasks::NAME => Some(tasks::draw(world)),
            _ => online::page(name, world),
        }
    }

    fn choices(form: &Form<Self>, _settings: &Settings) -> Vec<View> {
        setup::choices(&form.options)
    }

    fn scoreboard(&self, settings: &Settings) -> View {
        scoreboard::draw(self.options(), settings.look.symbols)
    }

    fn verdict(&self, _now: Ms) -> Verdict {
        let name = |seat| name_of(self.options().colour(seat));
        let verdict = Verdict {
            onward: phrase!("checkers-play-on"),
            ..Verdict::new(headline(self, name), scoreboard::places(self, name))
        };
        let Options { mode, level, .. } = *self.options();
        let next = match tasks::following(self.options()) {
            _ if mode == Mode::Classic => {
                return Verdict {
                    extra: Some(button(Emphasis::Plain, "chart", phrase!("checkers-review")).action(review::open)),
                    ..verdict
                };
            }
            Some((mode, level)) if self.status() == Status::Won => {
                button(Emphasis::Primary, "next", phrase!("checkers-next-task")).action(tasks::play(mode, level))
            }
            _ => button(Emphasis::Primary, "restart", phrase!("checkers-try-again")).action(tasks::play(mode, level)),
        };
        Verdict { next: Some(next), ..verdict }
    }
}

fn headline(checkers: &Checkers, name: impl Fn(Seat) -> Phrase) -> Phrase {
    let winners = checkers.standings().winner().map(|seat| checkers.options().side(seat)).unwrap_or_default();
    match (&winners[..], checkers.stalemate()) {
        (_, Some(Stalemate::OutOfMoves)) => phrase!("checkers-out-of-moves"),
        ([_], _) if checkers.options().task().is_some() => phrase!("checkers-solved"),
        (&[seat], _) => phrase!("checkers-wins", seat = name(seat)),
        (&[first, second], _) => phrase!("checkers-team-wins", first = name(first), second = name(second)),
        (_, Some(Stalemate::Repetition)) => phrase!("checkers-drawn-repetition"),
        (_, Some(Stalemate::MoveLimit)) => phrase!("checkers-drawn-limit"),
        (_, None) => phrase!("game-over"),
    }
}
