//! Lianliankan's user interface: its options, scoreboard, controls and results.

mod background_solver;
mod badges;
mod cell_names;
mod controls;
mod maps;
mod reading;
mod scoreboard;
mod words_page;

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Ms, Playthrough, Seat, SeatController, Size, Status,
    link::{Difficulty, Level, Link, Mode, Options, Rival, Shift, board::tiles, bot::RaceBot},
    tr,
};
use strum::VariantArray;

pub use self::background_solver::{BackgroundSolver, Solvability};
use crate::{
    games::link::{ids, place::Place},
    screens::{
        board_reading::{READ_LAST_MOVE, READ_MOVES, READ_NEXT_ROW, READ_POSITION, READ_PREVIOUS_ROW, TYPE_MOVE},
        editor::register_editor,
        hud::figures,
    },
    session::{
        badges::Badge,
        input::{Binding, Control, TouchStyle},
        online::CHAT,
        options_form::OptionsForm,
        registry::{GameUi, ModeEntry, ResultView, register_game},
        settings::Settings,
    },
    ui::{Layout, View, note, switch, theme::hex},
};

/// Journey and Study are left out because each has a page of its own.
const MODES: [Mode; 6] = [Mode::Classic, Mode::Pocket, Mode::Relaxed, Mode::Race, Mode::Arcade, Mode::Endless];
const GRADES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
/// The first size is for playing with a few large tiles.
const SIZES: [(usize, usize); 6] = [(6, 4), (10, 6), (14, 6), (18, 8), (24, 12), (30, 16)];

pub fn plugin(app: &mut App) {
    app.add_plugins((
        register_game::<Link>,
        register_editor::<Link>,
        controls::plugin,
        background_solver::plugin,
        reading::plugin,
    ));
}

impl GameUi for Link {
    const ACCENT: Color = hex(0xf0876a);
    const CONTROLS: &[(Control, Binding)] = &[
        Binding::UP,
        Binding::DOWN,
        Binding::LEFT,
        Binding::RIGHT,
        (Control::Pick, Binding::both(KeyCode::Enter, KeyCode::Space).on_pad(GamepadButton::South)),
        (Control::Cancel, Binding::both(KeyCode::Backspace, KeyCode::KeyQ).on_pad(GamepadButton::East)),
        (Control::Hint, Binding::both(KeyCode::F5, KeyCode::KeyE).on_pad(GamepadButton::North)),
        (ids::SHUFFLE, Binding::both(KeyCode::F6, KeyCode::KeyR).on_pad(GamepadButton::West)),
        (Control::Undo, Binding::both(KeyCode::KeyU, KeyCode::KeyZ).on_pad(GamepadButton::LeftTrigger)),
        (Control::Redo, Binding::both(KeyCode::KeyY, KeyCode::KeyX).on_pad(GamepadButton::RightTrigger)),
        (ids::RESCUE, Binding::both(KeyCode::KeyB, KeyCode::KeyC).on_pad(GamepadButton::LeftThumb)),
        (ids::BOMB, Binding::both(KeyCode::F7, KeyCode::KeyF).on_pad(GamepadButton::RightTrigger2)),
        (ids::FOG, Binding::both(KeyCode::F8, KeyCode::KeyG).on_pad(GamepadButton::LeftTrigger2)),
        CHAT,
        READ_POSITION,
        READ_NEXT_ROW,
        READ_PREVIOUS_ROW,
        READ_MOVES,
        READ_LAST_MOVE,
        TYPE_MOVE,
    ];
    const COUNTS_DOWN: bool = false;
    const HAS_HERO: bool = true;

    const BADGES: &[Badge] = badges::ALL;
    const TOUCH_STYLE: TouchStyle = TouchStyle::Taps;

    fn modes(world: &World) -> Vec<ModeEntry> {
        let mut modes = Vec::from(MODES.map(ModeEntry::new));
        modes.insert(1, maps::journey().mode_entry(world));
        modes.push(words_page::mode_entry(world));
        modes
    }

    fn select_mode(options: &mut Options, mode: &str) {
        change_mode(options, mode.parse().unwrap_or_default());
    }

    fn tutorial_step(&self) -> Option<u8> {
        let pairs = self.tiles_dealt().saturating_sub(tiles(self.board()).count()) / 2;
        (self.options().mode != Mode::Study).then_some(match pairs {
            _ if self.level() > self.options().level => 4,
            0 => u8::from(self.own().selected().is_some()),
            1 | 2 => 2,
            3..=5 => 3,
            _ => 4,
        })
    }

    fn tips(&self) -> &'static [Control] {
        &[Control::Left, Control::Right, Control::Pick]
    }

    fn page_buttons() -> Vec<View> {
        vec![maps::journey().button()]
    }

    fn page(name: &'static str, world: &World) -> Option<View> {
        Some(if name == words_page::NAME { words_page::draw(world) } else { maps::journey().draw(world) })
    }

    fn file_reader(page: &'static str) -> Option<fn(&mut World, &str)> {
        (page == words_page::NAME).then_some(words_page::import)
    }

    fn tune(&self) -> &'static str {
        Place::of(self).tune()
    }

    fn bots(play: &Playthrough<Self>, _world: &World) -> Vec<Box<dyn SeatController<Self>>> {
        match RaceBot::of(play) {
            Some(bot) => vec![Box::new(bot)],
            None => Vec::new(),
        }
    }

    fn option_rows(form: &OptionsForm<Self>, settings: &Settings) -> Vec<View> {
        let chosen = form.options;
        let sizes: Vec<Size> = SIZES.into_iter().filter_map(|(cols, rows)| Size::new(cols, rows)).collect();
        let levels: Vec<u8> = (1..=chosen.mode.last_level()).collect();
        let mode_rows = match chosen.mode {
            Mode::Classic => vec![form.choice("level", &levels, u8::from, |options| &mut options.level)],
            Mode::Race => vec![form.choice("rival", Rival::VARIANTS, <&str>::from, |options| &mut options.rival)],
            Mode::Relaxed => vec![
                form.choice_with("size", &sizes, chosen.size(), Size::label, |options, size| options.size = Some(size)),
                switch(tr!("link-lamp"), settings.aids.is_on(ids::LAMP), |world, on| {
                    world.resource_mut::<Settings>().aids.set(ids::LAMP, on)
                }),
            ],
            _ => Vec::new(),
        };
        let shift = (chosen.mode != Mode::Arcade)
            .then(|| form.choice("shift", Shift::VARIANTS, <&str>::from, |options| &mut options.shift));
        let common_rows = [
            form.choice("grade", &GRADES, <&str>::from, |options| &mut options.grade),
            note(tr!("link-mode-about", mode = <&str>::from(chosen.mode))),
        ];
        [form.choice_with("mode", &MODES, chosen.mode, <&str>::from, change_mode)]
            .into_iter()
            .chain(mode_rows)
            .chain(shift)
            .chain(common_rows)
            .collect()
    }

    fn match_rows(form: &OptionsForm<Self>) -> Vec<View> {
        let shift = (form.options.mode == Mode::Race)
            .then(|| form.choice("shift", Shift::VARIANTS, <&str>::from, |options| &mut options.shift));
        shift.into_iter().chain([form.choice("grade", &GRADES, <&str>::from, |options| &mut options.grade)]).collect()
    }

    fn match_maps() -> Vec<(LocalizedText, &'static str)> {
        (1..=Level::count()).map(|level| (maps::journey().name_of(level), Level::nth(level).position)).collect()
    }

    fn seat_result(&self, seat: Seat) -> Option<LocalizedText> {
        let side = self.side(seat)?;
        Some(match tiles(side.board()).count() {
            0 => tr!("result-points", points = side.score()),
            left => tr!("link-tiles-left", tiles = left),
        })
    }

    fn scoreboard(&self, settings: &Settings, layout: Layout) -> View {
        scoreboard::draw(self, settings.aids.is_on(ids::LAMP), layout)
    }

    fn result_view(&self, now: Ms) -> ResultView {
        let mode = self.options().mode;
        let headline = match self.status() {
            Status::Won if mode == Mode::Race => tr!("link-race-won"),
            Status::Won if self.can_continue() => tr!("link-level-cleared", level = self.level()),
            Status::Won => tr!("link-all-cleared"),
            _ if mode == Mode::Race => tr!("link-race-lost"),
            _ if self.time_left(now) == Some(0) => tr!("link-time-up"),
            _ => tr!("game-over"),
        };
        let level = (mode.last_level() > 1 || mode == Mode::Endless)
            .then(|| (tr!("level"), LocalizedText::verbatim(self.level())));
        let has_bonus = mode == Mode::Arcade && self.status() == Status::Won;
        let bonus =
            has_bonus.then(|| (tr!("link-time-bonus"), LocalizedText::verbatim(format!("+{}", self.time_bonus()))));
        let details =
            figures([(tr!("score"), LocalizedText::verbatim(self.score()))].into_iter().chain(bonus).chain(level), now);
        let result = ResultView { continue_label: tr!("next-level"), ..ResultView::new(headline, details) };
        if mode == Mode::Journey {
            maps::journey().extend_result(result, self.level(), self.cleared_level())
        } else if mode == Mode::Study {
            ResultView { extra: Some(words_page::open_button()), ..result }
        } else {
            result
        }
    }
}

/// Options that are specific to the previous mode are reset to their defaults.
fn change_mode(options: &mut Options, mode: Mode) {
    let shift = if mode == Mode::Arcade { Shift::None } else { options.shift };
    *options = Options { mode, shift, grade: options.grade, ..default() };
}
