//! Today's games, the same for everybody, and the calendar of those played.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};
use recess_rules::{GameId, LocalizedText, Status, tr};
use strum::VariantArray;

use super::{name_of, result_of};
use crate::{
    session::{
        launch,
        persistence::{SavedGames, ScoreHistory, WallClock},
        registry::game_entry,
        state::Page,
    },
    ui::{
        Layout, TextStyle, View, art::Art, column, icon, page, panel, picture, pressable, row, spacer, text,
        theme::ThemeColor, wide_choice,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>().add_systems(OnEnter(Page::Daily), |mut back: ResMut<MonthsBack>| back.0 = 0);
}

#[derive(Resource, Default)]
struct MonthsBack(u32);

pub(super) fn draw(world: &World) -> View {
    let today = world.resource::<WallClock>().now().date();
    let streak = tr!("daily-streak", days = world.resource::<ScoreHistory>().streak(today));
    let streak = row([
        icon("star", ThemeColor::AccentText, 26.0),
        text(TextStyle::Heading, ThemeColor::Text, streak).named("streak"),
    ])
    .gap(10.0);
    let games = column([streak, text(TextStyle::Body, ThemeColor::Muted, tr!("daily-about"))])
        .children(GameId::VARIANTS.iter().map(|&game| card(world, game, today)));
    let body = if Layout::of(world).size.x < 760.0 {
        column([games.gap(10.0)]).children(calendar(world, today)).gap(14.0)
    } else {
        let calendar = calendar(world, today).map(|calendar| calendar.width(384.0));
        row([games.gap(14.0).grow()]).children(calendar).gap(22.0).style(|node| node.align_items = AlignItems::Start)
    };
    page(tr!("daily"), 920.0, None, [body])
}

fn card(world: &World, game: GameId, today: NaiveDate) -> View {
    let saved = world.resource::<SavedGames>().daily_slot(game, today);
    let played = world
        .resource::<ScoreHistory>()
        .of_game(game)
        .filter(|score| score.daily == Some(today))
        .max_by_key(|score| (score.metric_value(), score.outcome == Status::Won));
    let (symbol, state) = match played {
        _ if saved.is_some() => ("play", tr!("continue")),
        Some(score) => ("check", tr!("daily-best", result = result_of(score))),
        None => ("play", tr!("daily-waiting")),
    };
    let art = picture(Art::new(format!("cards/{}", game.name()))).size(96.0, 72.0).round(12.0);
    let words = column([
        text(TextStyle::Heading, ThemeColor::Text, name_of(game)),
        text(TextStyle::Small, ThemeColor::Muted, state),
    ])
    .gap(4.0)
    .grow();
    let card = row([
        art,
        words,
        icon(symbol, ThemeColor::Custom(game_entry(world, game).accent), 28.0).style(|node| node.margin.right = px(8)),
    ])
    .gap(14.0)
    .pad(10.0, 10.0)
    .round(18.0);
    pressable(card, game.key("daily"), ThemeColor::Card)
        .focused_first()
        .action(move |world| launch::play_daily(world, game))
}

fn calendar(world: &World, today: NaiveDate) -> Option<View> {
    let played = world.resource::<ScoreHistory>().daily_dates();
    let month_number = |date: NaiveDate| date.year() * 12 + date.month() as i32;
    let earlier_months = played.first().map_or(0, |&first| (month_number(today) - month_number(first)).max(0)) as u32;
    let back = world.resource::<MonthsBack>().0.min(earlier_months);
    let first = today.with_day(1)?.checked_sub_months(Months::new(back))?;
    let title = tr!("daily-month", year = first.year().to_string(), month = first.month());
    let select_month =
        move |world: &mut World, index: usize| world.resource_mut::<MonthsBack>().0 = earlier_months - index as u32;
    let pager = wide_choice(
        "month",
        tr!("daily-month-name"),
        title,
        (earlier_months - back) as usize,
        earlier_months as usize + 1,
        select_month,
    );

    let names = (1..=7)
        .map(|day: u8| row([text(TextStyle::Small, ThemeColor::Muted, tr!("daily-weekday", day = day))]).centred());
    let blanks = (0..first.weekday().num_days_from_monday()).map(|_| spacer());
    let days = first.iter_days().take_while(|day| day.month() == first.month()).map(|date| {
        let (style, text_color, fill) = match played.contains(&date) {
            true => (TextStyle::Label, ThemeColor::OnAccent, ThemeColor::Accent),
            false => {
                (TextStyle::Body, if date > today { ThemeColor::Muted } else { ThemeColor::Text }, ThemeColor::Clear)
            }
        };
        let day = row([text(style, text_color, LocalizedText::verbatim(date.day()))])
            .centred()
            .size(40.0, 40.0)
            .round(20.0)
            .style(|node| node.justify_self = JustifySelf::Center)
            .fill(fill);
        if date == today { day.border(2.0, ThemeColor::Text) } else { day }
    });
    let grid = row(names.chain(blanks).chain(days)).in_grid(7).style(|node| node.row_gap = px(8));
    Some(panel([pager, grid]))
}
