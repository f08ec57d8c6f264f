//! The screens that all games share, one in each file.

mod about;
pub mod board_reading;
pub mod board_text;
mod code;
mod controls;
mod daily;
pub mod editor;
pub mod effects;
pub mod files;
mod give_up;
mod help;
pub mod hud;
mod levels;
mod menu;
mod modes;
pub mod online;
mod party;
mod pause;
mod progress;
mod records;
mod redraw;
mod replace;
mod replays;
mod result;
mod settings;
mod setup;
mod share;
mod statistics;
pub mod tile_sets;
pub mod touch_buttons;
mod touch_page;
mod typed_move;
mod viewer;

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, RankingMetric, ScoreCategory, tr};
use strum::VariantArray;

pub use self::{
    code::copy_text,
    levels::{Campaign, exercise_button, stars},
    result::result_header,
    viewer::replay_bar,
};
use crate::{
    platform::storage::Score,
    screens::hud::stopwatch_text,
    session::{
        Session,
        celebration::ResultDelay,
        online::OnlineScreens,
        options_form::option_value_text,
        registry::game_entry,
        state::{AppState, Page},
    },
    ui::{View, row, tabs},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        redraw::plugin,
        hud::plugin,
        effects::plugin,
        board_text::plugin,
        tile_sets::plugin,
        editor::plugin,
    ));
    app.add_plugins((code::plugin, daily::plugin, records::plugin, replays::plugin, replace::plugin));
    app.add_plugins((files::plugin, touch_buttons::plugin, touch_page::plugin, typed_move::plugin, online::plugin));
}

/// Draws the page that covers the board, or that fills the window when there is no board.
fn draw_page(world: &World, state: AppState, page: Page) -> Option<View> {
    if page == Page::Front && world.contains_resource::<ResultDelay>() {
        return None;
    }
    if page == Page::Front
        && let Some(screens) = world.get_resource::<OnlineScreens>()
    {
        return (screens.front)(world, state);
    }
    Some(match (page, state) {
        (Page::Front, AppState::MainMenu) => menu::draw(world),
        (Page::Front, AppState::Paused) => pause::draw(world)?,
        (Page::Front, AppState::Won | AppState::Lost | AppState::Drawn) => result::draw(world)?,
        (Page::Front, _) => return None,
        (Page::Modes(game), _) => modes::draw(world, game),
        (Page::TouchButtons(game), _) => touch_page::draw(world, game),
        (Page::Setup(game), _) => setup::draw(world, game),
        (Page::Help(game), _) => help::draw(world, game),
        (Page::Settings, _) => settings::draw(world),
        (Page::Controls(game), _) => controls::draw(world, game),
        (Page::Records(game), _) => records::draw(world, game),
        (Page::Statistics(game), _) => statistics::draw(world, game),
        (Page::Maps(game), _) => editor::draw_map_list(world, game)?,
        (Page::Editor(_), _) => editor::draw_editor(world)?,
        (Page::Progress, _) => progress::draw(world),
        (Page::Replays, _) => replays::draw(world),
        (Page::Daily, _) => daily::draw(world),
        (Page::Code, _) => code::draw(world),
        (Page::About, _) => about::draw(world),
        (Page::Party, _) => party::draw(world),
        (Page::Online(page), _) => online::draw_page(page, world)?,
        (Page::Own(game, name), _) => (game_entry(world, game).page)(name, world)?,
        (Page::GiveUp, _) => give_up::draw(),
        (Page::Replace, _) => replace::draw(world)?,
    })
}

/// Draws the extra buttons that the current game offers on its pause and result screens.
fn tools(world: &World, session: &Session) -> Option<View> {
    let tools = (game_entry(world, session.id()).tool_buttons)(&*session.play);
    (!tools.is_empty()).then(|| row(tools.into_iter().map(|tool| tool.pad(10.0, 6.0))).centred().wrapping())
}

fn name_of(game: GameId) -> LocalizedText {
    tr!(game.key("name"))
}

fn mode_name(game: GameId, mode: &str) -> LocalizedText {
    option_value_text(game, "mode", mode)
}

fn game_tabs(current: GameId, page: fn(GameId) -> Page) -> View {
    tabs(page(current), GameId::VARIANTS.iter().map(|&game| (name_of(game), page(game))))
}

fn category_of(game: GameId, category: &ScoreCategory) -> LocalizedText {
    LocalizedText::list(category.0.iter().map(|(option, value)| option_value_text(game, option, value)).collect())
}

/// Describes a result as points, moves or a time, or else only by how the game ended.
fn result_of(score: &Score) -> LocalizedText {
    match (score.metric_value(), score.metric()) {
        (Some(moves), RankingMetric::Moves) => tr!("result-moves", moves = moves),
        (Some(points), RankingMetric::Points) => tr!("result-points", points = points),
        (Some(time), RankingMetric::Time | RankingMetric::WinningTime | RankingMetric::SurvivalTime) => {
            stopwatch_text(time)
        }
        (None, _) => tr!("result-outcome", outcome = format!("{:?}", score.outcome)),
    }
}

/// A result as a bare number or time, for a place whose label says what it is.
fn result_figure(score: &Score) -> Option<LocalizedText> {
    Some(match score.metric() {
        RankingMetric::Points => LocalizedText::verbatim(score.metric_value()?),
        RankingMetric::Moves | RankingMetric::Time | RankingMetric::WinningTime | RankingMetric::SurvivalTime => {
            result_of(score)
        }
    })
}

fn player_of(score: &Score) -> LocalizedText {
    if score.name.trim().is_empty() { tr!("nameless") } else { LocalizedText::verbatim(&score.name) }
}
