//! The user interface of Chinese checkers: its options, scoreboard, controls and results.

mod badges;
mod controls;
mod cursor;
mod hints;
mod online;
mod premove;
mod puzzles;
mod rating;
mod reading;
mod review;
mod scoreboard;
mod setup;

use bevy::prelude::*;
use recess_rules::{
    Game, GameCommand, LocalizedText, Ms, Playthrough, Seat, SeatController, Setup, Status,
    checkers::{
        Checkers, Mode, Options, Skill, Stalemate,
        bot::{Bot, CheckersBot},
    },
    tr,
};

pub use self::{hints::HintSearch, review::GameReview};
use super::view::name_of;
use crate::{
    games::checkers::{ids, view::HOP_SECONDS},
    screens::board_reading::{READ_LAST_MOVE, READ_MOVES, READ_NEXT_ROW, READ_POSITION, READ_PREVIOUS_ROW, TYPE_MOVE},
    session::{
        Session,
        badges::Badge,
        input::{Binding, Control, TouchStyle},
        launch,
        online::CHAT,
        options_form::OptionsForm,
        registry::{GameUi, ModeEntry, ResultView, register_game},
        settings::Settings,
        step::{BeforeEnding, submit_common},
    },
    ui::{Emphasis, Layout, View, button, theme::hex},
};

/// Daily games are drawn from this many puzzles at the start of the list. A date must give the same puzzle in every
/// release.
const DAILY_PUZZLES: u64 = 36;

pub fn plugin(app: &mut App) {
    let play_on = |world: &mut World| submit_common(world, GameCommand::Continue);
    app.add_plugins((register_game::<Checkers>, controls::plugin, hints::plugin, premove::plugin, review::plugin));
    app.add_plugins((online::plugin, rating::plugin, reading::plugin));
    app.add_systems(
        BeforeEnding(Checkers::ID),
        (play_on.run_if(a_person_still_plays), stop_if_only_one_place_is_left).chain(),
    );
}

/// With two sides, the loser's place is certain, and nobody needs to watch a bot bring its marbles home.
fn stop_if_only_one_place_is_left(mut session: ResMut<Session>) {
    let is_decided =
        session.game::<Checkers>().is_some_and(|checkers| has_two_sides(checkers.options()) && checkers.can_continue());
    if is_decided && session.remote.is_none() {
        session.stopped = true;
    }
}

fn has_two_sides(options: &Options) -> bool {
    options.seats == if options.teams { 4 } else { 2 }
}

/// The result waits until nobody at this computer has a move to make.
fn a_person_still_plays(session: Option<Res<Session>>) -> bool {
    let checkers = session
        .as_ref()
        .filter(|session| !session.is_replay && session.remote.is_none())
        .and_then(|session| session.game::<Checkers>());
    checkers.is_some_and(|checkers| {
        checkers.can_continue() && checkers.options().people().any(|seat| checkers.standings().plays(seat))
    })
}

impl GameUi for Checkers {
    const ACCENT: Color = hex(0xe8a93c);
    const CONTROLS: &[(Control, Binding)] = &[
        Binding::UP,
        Binding::DOWN,
        Binding::LEFT,
        Binding::RIGHT,
        (Control::Pick, Binding::both(KeyCode::Space, KeyCode::KeyE).on_pad(GamepadButton::South)),
        (ids::DONE, Binding::both(KeyCode::Enter, KeyCode::KeyF).on_pad(GamepadButton::West)),
        (Control::Cancel, Binding::both(KeyCode::Backspace, KeyCode::KeyQ).on_pad(GamepadButton::East)),
        (Control::Hint, Binding::both(KeyCode::F5, KeyCode::KeyR).on_pad(GamepadButton::North)),
        (Control::Undo, Binding::both(KeyCode::KeyU, KeyCode::KeyZ).on_pad(GamepadButton::LeftTrigger)),
        CHAT,
        READ_POSITION,
        READ_NEXT_ROW,
        READ_PREVIOUS_ROW,
        READ_MOVES,
        READ_LAST_MOVE,
        TYPE_MOVE,
    ];
    const COUNTS_DOWN: bool = false;
    const BADGES: &[Badge] = badges::ALL;
    const TOUCH_STYLE: TouchStyle = TouchStyle::Drags;

    fn modes(world: &World) -> Vec<ModeEntry> {
        vec![
            ModeEntry::new(Mode::Classic),
            ModeEntry::new(Mode::Quick),
            puzzles::mode_entry(world, Mode::Lesson),
            puzzles::mode_entry(world, Mode::Puzzle),
        ]
    }

    fn select_mode(options: &mut Options, mode: &str) {
        options.mode = mode.parse().unwrap_or_default();
    }

    fn tutorial_step(&self) -> Option<u8> {
        let seat = self.options().people().next().filter(|_| !self.options().mode.is_exercise())?;
        Some(self.position().moves_made(seat).min(4) as u8)
    }

    fn standing(world: &World) -> Option<LocalizedText> {
        Some(rating::describe(world))
    }

    fn tips(&self) -> &'static [Control] {
        &[Control::Left, Control::Right, Control::Pick, ids::DONE]
    }

    fn first_options() -> Options {
        Options { bots: std::array::from_fn(|index| (index > 0).then_some(Skill::DEFAULT)), ..Options::default() }
    }

    /// A rival that follows the rating does so from one game to the next.
    fn personalise(options: &mut Options, chosen: &Options) {
        options.rating = options.rating.map(|own| chosen.rating.unwrap_or(own));
    }

    fn daily(seed: u64) -> Setup<Options> {
        puzzles::setup_of(Mode::Puzzle, 1 + (seed % DAILY_PUZZLES) as u8)
    }

    fn page_buttons() -> Vec<View> {
        vec![puzzles::page_button(), review::paste_button()]
    }

    fn page(_name: &'static str, world: &World) -> Option<View> {
        Some(puzzles::draw(world))
    }

    fn replay_scoreboard(&self, layout: Layout) -> Option<View> {
        (!self.options().mode.is_exercise()).then(|| scoreboard::draw_replay(self.options(), layout))
    }

    fn bots(play: &Playthrough<Self>, _world: &World) -> Vec<Box<dyn SeatController<Self>>> {
        let options = play.game().options();
        let mut bots: Vec<Box<dyn SeatController<Self>>> = Vec::new();
        for seat in options.seats_from(Seat::FIRST) {
            if let Some(skill) = options.bot(seat) {
                let bot =
                    Bot { rating: options.rating.unwrap_or(skill.rating()), ..Bot::new(skill, play.setup().seed) };
                bots.push(Box::new(CheckersBot::new(seat, bot).with_delay(time_to_show_last_move)));
            }
        }
        bots
    }

    fn option_rows(form: &OptionsForm<Self>, _settings: &Settings) -> Vec<View> {
        setup::choices(form)
    }

    fn match_rows(form: &OptionsForm<Self>) -> Vec<View> {
        setup::rule_choices(form).into()
    }

    fn seat_badge(form: &OptionsForm<Self>, seat: Seat) -> Option<View> {
        Some(setup::colour_button(form, seat))
    }

    fn seat_result(&self, seat: Seat) -> Option<LocalizedText> {
        scoreboard::result_of(self, seat)
    }

    fn scoreboard(&self, settings: &Settings, layout: Layout) -> View {
        scoreboard::draw(self.options(), settings.look.symbols, layout)
    }

    fn result_view(&self, _now: Ms) -> ResultView {
        let result = ResultView {
            continue_label: tr!("checkers-play-on"),
            analysis: self.options().rival_rating().map(|_| rating::change()),
            ..ResultView::new(headline(self), scoreboard::places(self))
        };
        let Options { mode, level, .. } = *self.options();
        let review = |emphasis| button(emphasis, "chart", tr!("checkers-review")).action(review::open);
        let next = match puzzles::next_puzzle(self.options()) {
            _ if !mode.is_exercise() && has_two_sides(self.options()) && self.can_continue() => {
                let again = button(Emphasis::Plain, "play", tr!("new-game")).action(launch::deal_again);
                return ResultView { next: Some(review(Emphasis::Primary)), extra: Some(again), ..result };
            }
            _ if !mode.is_exercise() => return ResultView { extra: Some(review(Emphasis::Plain)), ..result },
            Some((mode, level)) if self.status() == Status::Won => {
                button(Emphasis::Primary, "next", tr!("checkers-next-task")).action(puzzles::play(mode, level))
            }
            _ => button(Emphasis::Primary, "restart", tr!("checkers-try-again")).action(puzzles::play(mode, level)),
        };
        ResultView { next: Some(next), extra: Some(puzzles::page_button()), ..result }
    }
}

fn headline(checkers: &Checkers) -> LocalizedText {
    let name = |seat| name_of(checkers.options().colour(seat));
    let winners = checkers.standings().winner().map(|seat| checkers.options().side(seat)).unwrap_or_default();
    match (&winners[..], checkers.stalemate()) {
        (_, Some(Stalemate::OutOfMoves)) => tr!("checkers-out-of-moves"),
        ([_], _) if checkers.options().puzzle().is_some() => tr!("checkers-solved"),
        (&[seat], _) => tr!("checkers-wins", seat = name(seat)),
        (&[first, second], _) => tr!("checkers-team-wins", first = name(first), second = name(second)),
        (_, Some(Stalemate::Repetition)) => tr!("checkers-drawn-repetition"),
        (_, Some(Stalemate::MoveLimit)) => tr!("checkers-drawn-limit"),
        (_, None) => tr!("game-over"),
    }
}

/// Returns the time that the last marble takes to hop, plus a moment to see where it landed.
fn time_to_show_last_move(checkers: &Checkers) -> Ms {
    let seats = checkers.options().seats_from(checkers.mover());
    let last_mover = seats.filter(|&seat| checkers.position().takes_part(seat)).last();
    let hops = last_mover.map_or(0, |seat| checkers.last_route(seat).len().saturating_sub(1));
    280 + (1_000.0 * HOP_SECONDS * hops as f32) as Ms
}
