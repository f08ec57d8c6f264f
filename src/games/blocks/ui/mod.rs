//! The user interface of falling blocks: its options, scoreboard, controls and results.

mod coach;
mod controls;
mod external_bot;
mod handling;
mod maps;
mod match_scoreboard;
mod preview;
mod scoreboard;
mod side_panels;
mod statistics;
mod touch;

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Ms, Playthrough, Seat, SeatController, Status,
    blocks::{Blocks, Mode, Options, RIVAL, Rival, bot::BlocksBot},
    tr,
};
use strum::VariantArray;

pub use self::handling::HandlingTest;
use crate::{
    games::blocks::ids,
    platform::IS_BROWSER,
    screens::{
        editor::register_editor,
        hud::{figures, stopwatch_text},
    },
    session::{
        input::{Binding, Control, TouchStyle},
        online::CHAT,
        options_form::{OptionsForm, option_value_text},
        registry::{GameUi, ModeEntry, ResultView, register_game},
        settings::{Settings, TouchButton},
    },
    ui::{
        Emphasis, Layout, TextStyle, View, button, column, note, switch, text, text_field,
        theme::{ThemeColor, hex},
    },
};

const MAX_COMMAND_LENGTH: usize = 1_000;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        register_game::<Blocks>,
        register_editor::<Blocks>,
        controls::plugin,
        coach::plugin,
        handling::plugin,
    ));
}

impl GameUi for Blocks {
    const ACCENT: Color = hex(0x9f92f5);
    const CONTROLS: &[(Control, Binding)] = &[
        Binding::LEFT,
        Binding::RIGHT,
        (ids::TURN, Binding::both(KeyCode::ArrowUp, KeyCode::KeyW).on_pad(GamepadButton::South)),
        (ids::TURN_TOO, Binding::both(KeyCode::KeyX, KeyCode::KeyE)),
        (ids::TURN_BACK, Binding::both(KeyCode::KeyZ, KeyCode::KeyQ).on_pad(GamepadButton::East)),
        (ids::SOFT_DROP, Binding::DOWN.1),
        (ids::HARD_DROP, Binding::both(KeyCode::Space, KeyCode::KeyF).on_pad(GamepadButton::DPadUp)),
        (ids::HOLD, Binding::both(KeyCode::KeyC, KeyCode::ShiftLeft).on_pad(GamepadButton::LeftTrigger)),
        (ids::HALF_TURN, Binding::both(KeyCode::KeyV, KeyCode::KeyG).on_pad(GamepadButton::North)),
        (ids::SPEED, Binding::both(KeyCode::Tab, KeyCode::KeyR).on_pad(GamepadButton::RightTrigger)),
        (Control::Undo, Binding::key(KeyCode::KeyU).on_pad(GamepadButton::LeftTrigger2)),
        (Control::Redo, Binding::key(KeyCode::KeyY).on_pad(GamepadButton::RightTrigger2)),
        (Control::Hint, Binding::key(KeyCode::F5).on_pad(GamepadButton::West)),
        (ids::SWEEP, Binding::key(KeyCode::F6).on_pad(GamepadButton::RightThumb)),
        (ids::TARGET, Binding::both(KeyCode::KeyB, KeyCode::Digit1).on_pad(GamepadButton::LeftThumb)),
        CHAT,
    ];
    const COUNTS_DOWN: bool = true;

    const TOUCH_STYLE: TouchStyle = TouchStyle::Gestures;
    const TOUCH_BUTTONS: &[TouchButton] = touch::BUTTONS;

    fn uses(&self, control: Control) -> bool {
        self.mode().is_modern() || ![ids::HOLD, ids::HALF_TURN].contains(&control)
    }

    fn modes(_world: &World) -> Vec<ModeEntry> {
        Mode::VARIANTS.iter().map(|&mode| ModeEntry::new(mode)).collect()
    }

    fn select_mode(options: &mut Options, mode: &str) {
        change_mode(options, mode.parse().unwrap_or_default());
    }

    fn tips(&self) -> &'static [Control] {
        const ALL: &[Control] = &[Control::Left, Control::Right, ids::TURN, ids::SOFT_DROP, ids::HARD_DROP, ids::HOLD];
        if self.mode().is_modern() { ALL } else { &ALL[..ALL.len() - 1] }
    }

    fn personalise(options: &mut Options, chosen: &Options) {
        options.handling = chosen.handling;
    }

    fn opens_with_countdown(&self) -> bool {
        !matches!(self.mode(), Mode::Classic | Mode::Zen)
    }

    fn page_buttons() -> Vec<View> {
        vec![
            button(Emphasis::Plain, "keyboard", tr!("blocks-handling")).action(|world| handling::PAGE.open(world)),
            maps::paste_button(),
        ]
    }

    fn page(_name: &'static str, world: &World) -> Option<View> {
        Some(handling::draw(world))
    }

    fn bots(play: &Playthrough<Self>, world: &World) -> Vec<Box<dyn SeatController<Self>>> {
        let options = play.game().options();
        let bot = match options.rival {
            _ if options.mode != Mode::Versus => None,
            Rival::Program => external_bot::bot(world),
            rival => BlocksBot::for_rival(rival),
        };
        match bot {
            Some(bot) => vec![Box::new(bot)],
            None => Vec::new(),
        }
    }

    fn option_rows(form: &OptionsForm<Self>, settings: &Settings) -> Vec<View> {
        let Options { mode, rival, .. } = form.options;
        let rivals: Vec<Rival> =
            Rival::VARIANTS.iter().copied().filter(|&rival| rival != Rival::Program || !IS_BROWSER).collect();
        let levels: Vec<u8> = (1..=mode.top_level()).collect();
        let mut rows = vec![form.choice_with("mode", Mode::VARIANTS, mode, <&str>::from, change_mode)];
        rows.extend(match mode {
            Mode::Classic => Some(form.choice("level", &levels, u8::from, |options| &mut options.level)),
            Mode::Marathon => Some(form.choice("start", &levels, u8::from, |options| &mut options.level)),
            Mode::Versus => Some(form.choice("rival", &rivals, <&str>::from, |options| &mut options.rival)),
            _ => None,
        });
        if mode == Mode::Versus && rival == Rival::Program && !IS_BROWSER {
            let command = text_field("program", &settings.program, MAX_COMMAND_LENGTH, |world, command| {
                world.resource_mut::<Settings>().program = command
            });
            rows.push(
                column([text(TextStyle::Small, ThemeColor::Muted, tr!("tbp-command")), command])
                    .gap(4.0)
                    .pad(16.0, 6.0),
            );
        } else if mode.is_modern() && mode != Mode::Versus {
            rows.push(switch(tr!("blocks-trainer"), settings.aids.is_on(ids::TRAINER), |world, on| {
                world.resource_mut::<Settings>().aids.set(ids::TRAINER, on)
            }));
        }
        rows.push(note(tr!("blocks-mode-about", mode = <&str>::from(mode))));
        rows
    }

    fn seat_result(&self, seat: Seat) -> Option<LocalizedText> {
        Some(match self.rows_left_of(seat) {
            Some(0) => stopwatch_text(self.round().end?.0.saturating_sub(self.round().began)),
            Some(rows) => tr!("blocks-rows-to-go", rows = rows),
            None => tr!("blocks-rows-sent", rows = self.well(seat).stats().attack),
        })
    }

    fn scoreboard(&self, settings: &Settings, layout: Layout) -> View {
        scoreboard::draw(self, settings, layout)
    }

    fn tool_buttons(&self) -> Vec<View> {
        maps::tools(self)
    }

    fn result_view(&self, now: Ms) -> ResultView {
        let mode = self.mode();
        let stats = self.own().stats();
        let headline = match (mode, self.status()) {
            (Mode::Versus, Status::Drawn) => tr!("game-over"),
            (Mode::Versus, status) => {
                tr!("blocks-wins", name = name_of(self, if status == Status::Won { Seat::FIRST } else { RIVAL }))
            }
            (Mode::Sprint | Mode::Dig, Status::Won) => tr!("blocks-finished-in", time = stopwatch_text(now)),
            (Mode::Ultra, Status::Won) => tr!("blocks-time-up"),
            (Mode::Marathon, Status::Won) => tr!("blocks-marathon-won"),
            _ => tr!("game-over"),
        };
        let [pieces, keys, attack, faults] = statistics::figures(stats, now);
        let counts = match mode {
            Mode::Versus => {
                let rounds = format!("{} : {}", stats.wins, self.well(RIVAL).stats().wins);
                vec![(tr!("blocks-rounds"), LocalizedText::verbatim(rounds)), attack]
            }
            Mode::Sprint | Mode::Dig => vec![pieces, keys, faults],
            _ => vec![
                (tr!("score"), LocalizedText::verbatim(stats.score)),
                (tr!("blocks-rows"), LocalizedText::verbatim(stats.lines)),
            ],
        };
        ResultView::new(headline, figures(counts, now))
    }
}

fn change_mode(options: &mut Options, mode: Mode) {
    options.mode = mode;
    options.level = 1;
}

fn name_of(blocks: &Blocks, seat: Seat) -> LocalizedText {
    match blocks.options().rival {
        rival if seat == RIVAL && rival != Rival::Person => option_value_text(Blocks::ID, "rival", <&str>::from(rival)),
        _ => tr!("blocks-player", seat = seat.0),
    }
}
