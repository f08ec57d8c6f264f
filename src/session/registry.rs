//! What a game tells the shared screens about itself.

use bevy::{platform::collections::HashMap, prelude::*};
use recess_rules::{
    AnyPlaythrough, ErasedRules, GameId, GameOptions, InputError, LocalizedText, MatchPlan, Memo, Ms, Multiplayer,
    Playthrough, RawRon, Seat, SeatController, Setup, tr,
};

use super::{
    Session,
    badges::Badge,
    board::{Board, SpawnBoard},
    bots::{self, Bots},
    input::{Binding, Control, KeyPreset, TouchStyle},
    options_form::OptionsForm,
    retry::Retry,
    settings::{Settings, TouchButton},
    state::Page,
};
use crate::{
    platform::task::BackgroundTask,
    ui::{Layout, View},
};

pub trait GameUi: Multiplayer {
    /// The game's controls and their default keys, in the order that help lists them.
    const CONTROLS: &[(Control, Binding)];

    /// Controls that may share a key or button, since no mode uses more than one of them.
    const SHARING_CONTROLS: &[Control] = &[];

    const KEY_PRESETS: &[KeyPreset] = &[];

    /// Whether the player needs a look at the board before play goes on after a pause.
    const COUNTS_DOWN: bool;

    /// Whether its page of records names the player who has reached the highest level.
    const HAS_HERO: bool = false;

    /// The colour of its card and its buttons.
    const ACCENT: Color;

    const BADGES: &[Badge];

    const TOUCH_STYLE: TouchStyle;

    /// The on-screen buttons that the player may have in place of gestures, at their default places.
    const TOUCH_BUTTONS: &[TouchButton] = &[];

    /// Whether the current mode has a use for the control.
    fn uses(&self, _control: Control) -> bool {
        true
    }

    /// What [`Control::Retry`] does, in a game that has that control.
    fn retry(&self) -> Option<Retry> {
        None
    }

    /// The entries of its picker of modes.
    fn modes(world: &World) -> Vec<ModeEntry>;

    /// Changes the options to the mode of that name, unless the mode has a page of its own.
    fn select_mode(options: &mut Self::Options, mode: &str);

    /// How far a first game has come, as a variant of the message `GAME-tutorial`. It is `None` in a mode that has no
    /// tutorial.
    fn tutorial_step(&self) -> Option<u8>;

    /// A line for the page of progress, besides those of its campaigns.
    fn standing(_world: &World) -> Option<LocalizedText> {
        None
    }

    /// The few controls that a first game shows.
    fn tips(&self) -> &'static [Control];

    /// The options that are used until the player has chosen any.
    fn first_options() -> Self::Options {
        Self::Options::default()
    }

    /// Copies the player's own preferences into a deal that they did not set up.
    fn personalise(_options: &mut Self::Options, _chosen_options: &Self::Options) {}

    fn opens_with_countdown(&self) -> bool {
        false
    }

    /// The number that a countdown within the game shows, such as one to the next round.
    fn countdown(&self, _now: Ms) -> Option<u64> {
        None
    }

    /// The bots of a game that is played at this computer. A real-time match gets its bots from its party.
    fn bots(play: &Playthrough<Self>, world: &World) -> Vec<Box<dyn SeatController<Self>>>;

    /// The game of a day, from that day's seed.
    fn daily(seed: u64) -> Setup<Self::Options> {
        Setup::new(seed, Self::Options::default())
    }

    /// The buttons on its setup page that lead to pages of its own.
    fn page_buttons() -> Vec<View> {
        Vec::new()
    }

    /// Draws a [`Page::Own`].
    fn page(_name: &'static str, _world: &World) -> Option<View> {
        None
    }

    /// What takes the text of a file that is opened on a [`Page::Own`].
    fn file_reader(_page: &'static str) -> Option<fn(&mut World, &str)> {
        None
    }

    fn tune(&self) -> &'static str {
        Self::ID.name()
    }

    /// The rows of its setup page.
    fn option_rows(form: &OptionsForm<Self>, settings: &Settings) -> Vec<View>;

    /// The rows for its options in a lobby, apart from the mode and the map.
    fn match_rows(_form: &OptionsForm<Self>) -> Vec<View> {
        Vec::new()
    }

    /// The name and position of each map that comes with the game and suits a match.
    fn match_maps() -> Vec<(LocalizedText, &'static str)> {
        Vec::new()
    }

    /// What stands for a seat in a lobby, in place of a dot of the seat's colour.
    fn seat_badge(_form: &OptionsForm<Self>, _seat: Seat) -> Option<View> {
        None
    }

    /// A few words on how a seat did, for the result of a match.
    fn seat_result(&self, _seat: Seat) -> Option<LocalizedText> {
        None
    }

    /// Builds everything around the board. The view must contain a [`BoardSlot`](super::board::BoardSlot).
    fn scoreboard(&self, settings: &Settings, layout: Layout) -> View;

    /// What takes the scoreboard's place in a replay, if anything does.
    fn replay_scoreboard(&self, _layout: Layout) -> Option<View> {
        None
    }

    /// Small buttons for its pause and result screens.
    fn tool_buttons(&self) -> Vec<View> {
        Vec::new()
    }

    fn result_view(&self, now: Ms) -> ResultView;
}

pub struct ModeEntry {
    pub mode: &'static str,
    /// For a mode of levels: the page that lists them, and how far the player has come.
    pub levels: Option<(Page, LocalizedText)>,
}

impl ModeEntry {
    pub fn new(mode: impl Into<&'static str>) -> Self {
        Self { mode: mode.into(), levels: None }
    }
}

/// How a game ended, in words.
pub struct ResultView {
    pub headline: LocalizedText,
    pub details: View,
    /// The label of the button that plays on after a win.
    pub continue_label: LocalizedText,
    /// A button to offer in place of a new game.
    pub next: Option<View>,
    pub extra: Option<View>,
    /// How the game went for the player. The result of a match shows this too.
    pub analysis: Option<View>,
}

impl ResultView {
    pub fn new(headline: LocalizedText, details: View) -> Self {
        Self { headline, details, continue_label: tr!("continue"), next: None, extra: None, analysis: None }
    }
}

pub type DealResult = Result<Box<dyn AnyPlaythrough>, InputError>;

/// A [`GameUi`] game with its type erased.
#[derive(Clone, Copy)]
pub struct GameEntry {
    pub rules: ErasedRules,
    pub controls: &'static [(Control, Binding)],
    pub tips: fn(&dyn AnyPlaythrough) -> &'static [Control],
    pub tutorial_step: fn(&dyn AnyPlaythrough) -> Option<u8>,
    pub badges: &'static [Badge],
    pub standing: fn(&World) -> Option<LocalizedText>,
    pub sharing_controls: &'static [Control],
    pub key_presets: &'static [KeyPreset],
    pub retry: fn(&dyn AnyPlaythrough) -> Option<Retry>,
    pub counts_down: bool,

    pub has_hero: bool,
    pub accent: Color,
    pub touch_style: TouchStyle,
    pub touch_buttons: &'static [TouchButton],
    pub uses: fn(&dyn AnyPlaythrough, Control) -> bool,
    pub modes: fn(&World) -> Vec<ModeEntry>,
    pub select_mode: fn(&mut World, &str),
    pub chosen_mode: fn(&Settings) -> &'static str,
    pub precompute: fn(&Setup<RawRon>, Option<&RawRon>) -> Option<BackgroundTask<Memo>>,
    pub chosen_options: fn(&Settings) -> RawRon,
    pub deal: fn(&Setup<RawRon>, &Settings) -> DealResult,
    pub daily: fn(u64) -> Setup<RawRon>,
    pub page_buttons: fn() -> Vec<View>,
    pub page: fn(&'static str, &World) -> Option<View>,
    pub file_reader: fn(&'static str) -> Option<fn(&mut World, &str)>,
    pub tune: fn(&dyn AnyPlaythrough) -> Option<&'static str>,
    pub option_rows: fn(&Settings) -> Vec<View>,
    pub match_modes: &'static [&'static str],
    pub match_mode: fn(&MatchPlan) -> &'static str,
    pub match_rows: fn(&MatchPlan) -> Vec<View>,
    pub match_maps: fn() -> Vec<(LocalizedText, &'static str)>,
    pub team_of: fn(&recess_rules::Party, Seat) -> Option<u8>,
    pub seat_badge: fn(&MatchPlan, Seat) -> Option<View>,
    pub seat_result: fn(&dyn AnyPlaythrough, Seat) -> Option<LocalizedText>,
    pub scoreboard: fn(&dyn AnyPlaythrough, &Settings, Layout) -> Option<View>,
    pub replay_scoreboard: fn(&dyn AnyPlaythrough, Layout) -> Option<View>,
    pub opens_with_countdown: fn(&dyn AnyPlaythrough) -> bool,
    pub countdown: fn(&dyn AnyPlaythrough) -> Option<u64>,
    pub tool_buttons: fn(&dyn AnyPlaythrough) -> Vec<View>,
    pub result_view: fn(&dyn AnyPlaythrough) -> Option<ResultView>,
}

#[derive(Resource, Default)]
pub struct GameRegistry(HashMap<GameId, GameEntry>);

impl GameRegistry {
    pub fn get(&self, game: GameId) -> GameEntry {
        self.0[&game]
    }
}

pub fn game_entry(world: &World, game: GameId) -> GameEntry {
    world.resource::<GameRegistry>().get(game)
}

pub fn register_game<G: GameUi>(app: &mut App) {
    let game_entry = GameEntry {
        rules: ErasedRules::of::<G>(),
        controls: G::CONTROLS,
        tips: |play| play.of::<G>().map_or(&[], |play| play.game().tips()),
        tutorial_step: |play| play.of::<G>()?.game().tutorial_step(),
        badges: G::BADGES,
        standing: G::standing,
        sharing_controls: G::SHARING_CONTROLS,
        key_presets: G::KEY_PRESETS,
        retry: |play| play.of::<G>()?.game().retry(),
        counts_down: G::COUNTS_DOWN,

        has_hero: G::HAS_HERO,
        accent: G::ACCENT,
        touch_style: G::TOUCH_STYLE,
        touch_buttons: G::TOUCH_BUTTONS,
        uses: |play, control| play.of::<G>().is_some_and(|play| play.game().uses(control)),
        modes: G::modes,
        select_mode: |world, mode| {
            if chosen_options::<G>(world.resource()).mode() != mode {
                edit_chosen_options::<G>(world, |options| G::select_mode(options, mode));
            }
        },
        chosen_mode: |settings| chosen_options::<G>(settings).mode(),
        precompute: super::precompute::start::<G>,
        chosen_options: |settings| RawRon::of(&chosen_options::<G>(settings)),
        deal: deal::<G>,
        daily: |seed| G::daily(seed).to_raw(),
        page_buttons: G::page_buttons,
        page: G::page,
        file_reader: G::file_reader,
        tune: |play| Some(play.of::<G>()?.game().tune()),
        option_rows: |settings| G::option_rows(&OptionsForm::of_setup_page(settings), settings),
        match_modes: G::MATCH_MODES,
        match_mode: |plan| plan.options::<G>().mode(),
        match_rows: |plan| G::match_rows(&OptionsForm::of_plan(plan)),
        match_maps: G::match_maps,
        team_of: recess_rules::Party::team_of::<G>,
        seat_badge: |plan, seat| G::seat_badge(&OptionsForm::of_plan(plan), seat),
        seat_result: |play, seat| play.of::<G>()?.game().seat_result(seat),
        scoreboard: |play, settings, layout| Some(play.of::<G>()?.game().scoreboard(settings, layout)),
        replay_scoreboard: |play, layout| play.of::<G>()?.game().replay_scoreboard(layout),
        opens_with_countdown: |play| play.of::<G>().is_some_and(|play| play.game().opens_with_countdown()),
        countdown: |play| play.of::<G>()?.game().countdown(play.now()),
        tool_buttons: |play| play.of::<G>().map(|play| play.game().tool_buttons()).unwrap_or_default(),
        result_view: |play| Some(play.of::<G>()?.game().result_view(play.now())),
    };
    app.world_mut().resource_mut::<GameRegistry>().0.insert(G::ID, game_entry);
    app.add_plugins(bots::plugin::<G>).add_systems(SpawnBoard(G::ID), add_bots::<G>);
}

fn add_bots<G: GameUi>(world: &mut World) {
    let session = world.resource::<Session>();
    let controllers = match session.play.of::<G>() {
        Some(play) if !session.is_replay && session.remote.is_none() => match play.party() {
            Some(party) if G::TIMED => {
                party.seats().filter_map(|seat| G::bot(play.setup(), seat, party.player(seat).bot?)).collect()
            }
            _ => G::bots(play, world),
        },
        _ => Vec::new(),
    };
    if let Ok(board) = world.query_filtered::<Entity, With<Board>>().single(world) {
        world.entity_mut(board).insert(Bots::new(controllers));
    }
}

/// The options that the player last chose on the game's setup page.
pub fn chosen_options<G: GameUi>(settings: &Settings) -> G::Options {
    settings.options.get(&G::ID).and_then(|raw| raw.read().ok()).unwrap_or_else(G::first_options)
}

pub fn edit_chosen_options<G: GameUi>(world: &mut World, edit: impl FnOnce(&mut G::Options)) {
    let mut settings = world.resource_mut::<Settings>();
    let mut options = chosen_options::<G>(&settings);
    edit(&mut options);
    settings.options.insert(G::ID, RawRon::of(&options));
}

fn deal<G: GameUi>(setup: &Setup<RawRon>, settings: &Settings) -> DealResult {
    let mut options = setup.options.read()?;
    G::personalise(&mut options, &chosen_options::<G>(settings));
    Ok(Box::new(Playthrough::<G>::start(setup.with_options(options))?))
}
