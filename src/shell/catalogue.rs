//! What a game tells the shell, so that the shell's pages can serve it.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    editor::Paintbox,
    input::{Binding, Control},
    settings::Settings,
    state::Page,
    ui::{Form, View},
};
use crate::kit::{AnyPlaythrough, BadInput, Game, GameId, Ms, Phrase, Playthrough, Raw, Rulebook, Setup, phrase};

pub trait Hosted: Game {
    /// Its controls and their usual keys, in the order that help lists them.
    const CONTROLS: &[(Control, Binding)];

    /// Whether the player needs a look at the board before play goes on after a pause.
    const COUNTS_DOWN: bool;

    /// The page from which it is played with people at other computers.
    const ONLINE: Option<Page> = None;

    /// What its maps are painted with.
    const PAINTBOX: Option<Paintbox> = None;

    /// The few controls that a first game shows.
    fn tips(&self) -> &'static [Control];

    /// What a first click on its card plays.
    fn first_options() -> Self::Options {
        Self::Options::default()
    }

    /// Carries the player's own preferences into a deal that they did not set up.
    fn personalise(_options: &mut Self::Options, _chosen: &Self::Options) {}

    fn opens_with_countdown(&self) -> bool {
        false
    }

    fn is_slow_to_deal(_setup: &Setup<Self::Options>) -> bool {
        false
    }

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

    /// The rows of its setup page.
    fn choices(form: &Form<Self>, settings: &Settings) -> Vec<View>;

    /// Everything around the board, with a [`board_slot`](super::ui::board_slot) in it.
    fn scoreboard(&self, settings: &Settings) -> View;

    /// Small buttons for its pause and result screens.
    fn tools(&self) -> Vec<View> {
        Vec::new()
    }

    fn verdict(&self, now: Ms) -> Verdict;
}

/// How a game ended, in words.
pub struct Verdict {
    pub headline: Phrase,
    pub details: View,
    /// The label of the button that plays on after a win.
    pub onward: Phrase,
    /// A button to offer in place of a new game.
    pub next: Option<View>,
    pub extra: Option<View>,
}

impl Verdict {
    pub fn new(headline: Phrase, details: View) -> Self {
        Self { headline, details, onward: phrase!("continue"), next: None, extra: None }
    }
}

pub type Dealt = Result<Box<dyn AnyPlaythrough>, BadInput>;

/// A [`Hosted`] game with its type erased.
#[derive(Clone, Copy)]
pub struct Listing {
    pub rules: Rulebook,
    pub controls: &'static [(Control, Binding)],
    pub tips: fn(&dyn AnyPlaythrough) -> &'static [Control],
    pub counts_down: bool,
    pub online: Option<Page>,
    pub paintbox: Option<Paintbox>,
    pub is_slow_to_deal: fn(&Setup<Raw>) -> bool,
    pub chosen: fn(&Settings) -> Raw,
    pub deal: fn(&Setup<Raw>, &Settings) -> Dealt,
    pub daily: fn(u64) -> Setup<Raw>,
    pub page_buttons: fn() -> Vec<View>,
    pub page: fn(&'static str, &World) -> Option<View>,
    pub choices: fn(&Settings) -> Vec<View>,
    pub scoreboard: fn(&dyn AnyPlaythrough, &Settings) -> Option<View>,
    pub opens_with_countdown: fn(&dyn AnyPlaythrough) -> bool,
    pub tools: fn(&dyn AnyPlaythrough) -> Vec<View>,
    pub verdict: fn(&dyn AnyPlaythrough) -> Option<Verdict>,
}

#[derive(Resource, Default)]
pub struct Catalogue(HashMap<GameId, Listing>);

impl Catalogue {
    pub fn get(&self, game: GameId) -> Listing {
        self.0[&game]
    }
}

pub fn listing(world: &World, game: GameId) -> Listing {
    world.resource::<Catalogue>().get(game)
}

pub fn hosting_plugin<G: Hosted>(app: &mut App) {
    let listing = Listing {
        rules: Rulebook::of::<G>(),
        controls: G::CONTROLS,
        tips: |play| play.of::<G>().map_or(&[], |play| play.game().tips()),
        counts_down: G::COUNTS_DOWN,
        online: G::ONLINE,
        paintbox: G::PAINTBOX,
        is_slow_to_deal: |setup| {
            setup.options.read().is_ok_and(|options| G::is_slow_to_deal(&setup.with_options(options)))
        },
        chosen: |settings| Raw::of(&chosen::<G>(settings)),
        deal: deal::<G>,
        daily: |seed| G::daily(seed).erased(),
        page_buttons: G::page_buttons,
        page: G::page,
        choices: |settings| G::choices(&Form::of_setup_page(settings), settings),
        scoreboard: |play, settings| Some(play.of::<G>()?.game().scoreboard(settings)),
        opens_with_countdown: |play| play.of::<G>().is_some_and(|play| play.game().opens_with_countdown()),
        tools: |play| play.of::<G>().map(|play| play.game().tools()).unwrap_or_default(),
        verdict: |play| Some(play.of::<G>()?.game().verdict(play.now())),
    };
    app.world_mut().resource_mut::<Catalogue>().0.insert(G::ID, listing);
}

/// The options that the player last chose on the game's setup page.
pub fn chosen<G: Hosted>(settings: &Settings) -> G::Options {
    settings.options.get(&G::ID).and_then(|raw| raw.read().ok()).unwrap_or_else(G::first_options)
}

pub fn edit_chosen<G: Hosted>(world: &mut World, edit: impl FnOnce(&mut G::Options)) {
    let mut settings = world.resource_mut::<Settings>();
    let mut options = chosen::<G>(&settings);
    edit(&mut options);
    settings.options.insert(G::ID, Raw::of(&options));
}

fn deal<G: Hosted>(setup: &Setup<Raw>, settings: &Settings) -> Dealt {
    let mut options = setup.options.read()?;
    G::personalise(&mut options, &chosen::<G>(settings));
    Ok(Box::new(Playthrough::<G>::start(setup.with_options(options))?))
}
