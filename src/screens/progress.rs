//! The page of a player's progress in every game, and the badges that a result announces.

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, tr};
use strum::VariantArray;

use super::{mode_name, name_of};
use crate::{
    platform::storage::Score,
    session::{
        badges::{Badge, GENERAL_BADGES, Games},
        persistence::ScoreHistory,
        registry::game_entry,
    },
    ui::{
        Layout, TextStyle, View,
        accessibility::Role,
        art::Art,
        body_width, column,
        focus::Focusable,
        icon, page, panel, picture, row, text,
        theme::{ThemeColor, hex},
    },
};

const PAGE_WIDTH: f32 = 940.0;
const LEAST_BADGE_WIDTH: f32 = 270.0;

pub(super) fn draw(world: &World) -> View {
    let history = world.resource::<ScoreHistory>();
    let columns = ((body_width(PAGE_WIDTH, Layout::of(world)) / LEAST_BADGE_WIDTH) as u16).max(1);
    let grid =
        |badges: &[Badge], games: &Games| row(badges.iter().map(|badge| line(badge, games))).in_grid(columns).gap(4.0);
    let all_games = Games(history.all().iter().collect());
    let count_earned = |badges: &[Badge], games| badges.iter().filter(|badge| badge.is_earned(games)).count();
    let mut earned = count_earned(GENERAL_BADGES, &all_games);
    let mut total = GENERAL_BADGES.len();
    let mut panels = Vec::new();
    for &game in GameId::VARIANTS {
        let badges = game_entry(world, game).badges;
        let games = Games(history.of_game(game).collect());
        earned += badges.iter().filter(|badge| badge.is_earned(&games)).count();
        total += badges.len();
        panels.push(panel([summary(world, game, &games), grid(badges, &games)]).gap(8.0));
    }
    let heading = text(TextStyle::Heading, ThemeColor::Text, tr!("progress-general"));
    panels.push(panel([heading, grid(GENERAL_BADGES, &all_games)]).gap(8.0));
    let count = text(TextStyle::Heading, ThemeColor::Text, LocalizedText::verbatim(format!("{earned} / {total}")));
    let count = row([icon("medal", ThemeColor::AccentText, 26.0), count.on_one_line().named("badge-count")]).gap(6.0);
    page(tr!("progress"), PAGE_WIDTH, Some(count), panels)
}

fn summary(world: &World, game: GameId, games: &Games) -> View {
    let entry = game_entry(world, game);
    let minutes = games.0.iter().map(|score| score.time_ms).sum::<u64>() / 60_000;
    let played = tr!("progress-played", games = games.count(), minutes = minutes);
    let campaigns = (entry.modes)(world).into_iter().filter_map(|mode| {
        let (_, progress) = mode.levels?;
        Some(tr!("progress-mode", mode = mode_name(game, mode.mode), progress = progress))
    });
    let lines = [played].into_iter().chain((entry.standing)(world)).chain(campaigns);
    let words = column([text(TextStyle::Heading, ThemeColor::Text, name_of(game))])
        .children(lines.map(|words| text(TextStyle::Small, ThemeColor::Muted, words)));
    let art = picture(Art::new(format!("cards/{}", game.name()))).size(88.0, 66.0).round(10.0);
    row([art, words.grow()]).gap(12.0)
}

fn medal(badge: &Badge, is_earned: bool, side: f32) -> View {
    let frame = picture(Art::new(format!("badges/{}", <&str>::from(badge.tier)))).size(side, side).centred();
    let frame = frame.then(move |entity| {
        if !is_earned && let Some(mut image) = entity.get_mut::<ImageNode>() {
            image.color = Color::srgba(0.55, 0.55, 0.6, 0.3);
        }
    });
    frame.child(icon(
        badge.icon,
        if is_earned { ThemeColor::Custom(hex(0x3a2a14)) } else { ThemeColor::Muted },
        side * 0.38,
    ))
}

/// A line can take the focus, so that keys and pads can scroll through the page.
fn line(badge: &Badge, games: &Games) -> View {
    let progress = (badge.progress)(games);
    let is_earned = progress >= badge.goal;
    let name = text(
        TextStyle::Label,
        if is_earned { ThemeColor::Text } else { ThemeColor::Muted },
        tr!(format!("badge-{}", badge.name)),
    );
    let about = text(TextStyle::Small, ThemeColor::Muted, tr!(format!("badge-{}-about", badge.name)));
    let count = (!is_earned && progress > 0).then(|| {
        text(TextStyle::Small, ThemeColor::AccentText, LocalizedText::verbatim(format!("{progress} / {}", badge.goal)))
    });
    let state = if is_earned { "earned" } else { "open" };
    let medal =
        medal(badge, is_earned, 56.0).accessible_name(if is_earned { tr!("earned-name") } else { tr!("locked-name") });
    row([medal, column([name, about]).children(count).grow()])
        .gap(8.0)
        .pad(4.0, 4.0)
        .round(12.0)
        .with((Focusable, Role::ListItem))
        .named(format!("{state}-{}", badge.name))
}

/// Draws the badges that this game has earned, if there are any.
pub(super) fn new_badges(world: &World, score: &Score) -> Option<View> {
    let all = Games(world.resource::<ScoreHistory>().all().iter().collect());
    let own = all.such_that(|other| other.game == score.game);
    let mut lines = Vec::new();
    for (badges, games) in [(game_entry(world, score.game).badges, own), (GENERAL_BADGES, all)] {
        let before = games.such_that(|other| other.id != score.id);
        for badge in badges.iter().filter(|badge| badge.is_earned(&games) && !badge.is_earned(&before)) {
            let name =
                text(TextStyle::Label, ThemeColor::Text, tr!("badge-new", name = tr!(format!("badge-{}", badge.name))));
            lines.push(row([medal(badge, true, 36.0), name.named(format!("new-{}", badge.name))]).gap(6.0));
        }
    }
    (!lines.is_empty()).then(|| row(lines).centred().wrapping().gap(12.0))
}
