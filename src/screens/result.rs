//! The won, lost and drawn screens.

use bevy::prelude::*;
use recess_rules::{AnyPlaythrough, Irregularity, LocalizedText, Ms, Status, tr};

use super::{party::standings, progress, share::code_line, stars, tools};
use crate::{
    platform::storage::{RecordId, Score, ScoreEdit},
    screens::editor,
    session::{
        Session, launch, party,
        persistence::{ScoreHistory, WallClock, edit_scores, stop_at_win},
        playback::{self, take_steps},
        precompute::continue_game,
        registry::game_entry,
        retry::{Retry, retry_of},
        settings::Settings,
        state::Page,
    },
    ui::{
        Emphasis, TextStyle, View, art::Art, button, button_row, column, dialog, focus, icon, picture, row, text,
        text_field, theme::ThemeColor,
    },
};

const MAX_NAME_LENGTH: usize = 20;
const GO_BACK_MS: Ms = 5_000;
/// In a game without a clock, going back undoes this many of the player's own moves.
const GO_BACK_MOVES: usize = 3;

pub(super) fn draw(world: &World) -> Option<View> {
    let session = world.get_resource::<Session>()?;
    let mut result = (game_entry(world, session.id()).result_view)(&*session.play)?;
    let is_local_match = party::is_local_match(world);
    if let Some(party) = session.play.party() {
        let scores = world.resource::<Settings>().party.scores;
        result.headline = standings::headline(&*session.play, party).unwrap_or(result.headline);
        result.details =
            standings::table(world, &*session.play, party, |seat| is_local_match.then(|| scores[seat.index()]));
    }
    let outcome = session.play.summary().outcome;
    let earned = session.summary().cleared_level.map(|stage| stars(stage.stars_earned(session.is_ranked()), 34.0));
    let history = world.resource::<ScoreHistory>();
    let score = session.recorded.and_then(|id| history.get(id));
    let details = column(earned).child(result.details).gap(8.0);
    // A game without an end is lost every time, so its place in the table is the news.
    let summary = match (score, score.and_then(|score| history.place_of(score))) {
        (Some(score), _) if history.is_record(score) => {
            good_news("results/record", tr!("celebrate-record"), result.headline, details)
        }
        (_, Some(place)) if outcome != Status::Won => {
            good_news("results/won", tr!("placed", place = place), result.headline, details)
        }
        _ => result_header(outcome, result.headline, details),
    };
    let rest: Vec<View> = if session.is_over() && is_local_match {
        after_match()
    } else if session.is_over() {
        let ranking = score.and_then(|score| ranking(world, score));
        let steps = next_steps(world, outcome, result.next, editor::edit_map_button(world).or(result.extra));
        let badges = score.and_then(|score| progress::new_badges(world, score));
        badges
            .into_iter()
            .chain(ranking)
            .chain(steps)
            .chain([daily_line(world, session, score), code_line(session)])
            .collect()
    } else {
        vec![
            button(Emphasis::Primary, "next", result.continue_label).focused_first().action(continue_game),
            button_row(result.extra.into_iter().chain([
                button(Emphasis::Plain, "flag", tr!("stop-here")).action(stop_at_win),
                button(Emphasis::Plain, "home", tr!("save-and-leave")).action(launch::leave),
            ])),
        ]
    };
    Some(dialog(620.0, [summary].into_iter().chain(result.analysis).chain(rest).chain(tools(world, session))))
}

/// Draws the top of a result screen: a picture for the outcome, and what happened.
pub fn result_header(outcome: Status, headline: LocalizedText, details: View) -> View {
    let art_name = match outcome {
        Status::Won => "results/won",
        Status::Drawn => "results/drawn",
        Status::Lost | Status::Playing => "results/lost",
    };
    header(art_name, text(TextStyle::Title, ThemeColor::Text, headline).breaking_anywhere().named("headline"), details)
}

fn good_news(art_name: &'static str, news: LocalizedText, headline: LocalizedText, details: View) -> View {
    let titles = column([
        text(TextStyle::Title, ThemeColor::AccentText, news).named("good-news"),
        text(TextStyle::Label, ThemeColor::Muted, headline).announced().breaking_anywhere().named("headline"),
    ]);
    header(art_name, titles, details)
}

fn header(art_name: &'static str, titles: View, details: View) -> View {
    let art = picture(Art::new(art_name)).named(art_name).responsive(|layout, node| {
        let width = layout.pick(180.0, 110.0, 130.0);
        node.width = px(width);
        node.height = px(width * 0.7);
        node.grid_row = GridPlacement::start_span(1, layout.pick(2, 1, 2));
        node.align_self = AlignSelf::Center;
    });
    // In one column the details go below the picture, and otherwise beside it.
    let details = details.responsive(|layout, node| {
        node.grid_column =
            layout.pick(GridPlacement::start(2), GridPlacement::start_span(1, 2), GridPlacement::start(2))
    });
    row([art, titles, details]).style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = vec![GridTrack::auto(), GridTrack::flex(1.0)];
        node.column_gap = px(16);
        node.row_gap = px(6);
    })
}

fn unranked_reason(session: &Session) -> LocalizedText {
    if session.origin.slowed {
        return tr!("unranked-slowed");
    }
    let reason = match session.summary().irregularity {
        Some(Irregularity::Position) => "position",
        Some(Irregularity::Options) => "options",
        _ if session.origin.rewound => "rewound",
        Some(Irregularity::Undo) => "undo",
        Some(Irregularity::Help) => "items",
        None => return tr!("unranked-assisted", assist = tr!(session.id().key("assist"))),
    };
    tr!("unranked-because", reason = reason)
}

/// Draws the place or title that the game earned, with a field for the player's name.
fn ranking(world: &World, score: &Score) -> Option<View> {
    if !score.ranked {
        return Some(
            text(TextStyle::Small, ThemeColor::Muted, unranked_reason(world.resource()))
                .justified_centre()
                .named("unranked"),
        );
    }
    let history = world.resource::<ScoreHistory>();
    let is_hero = history.hero() == Some(score);
    let hero = if is_hero { score.hero_level.map(|level| tr!("new-hero", level = level)) } else { None };
    let place = history.place_of(score);
    // The header of a lost game that is no record names the place already.
    let is_place_shown = score.outcome != Status::Won && !history.is_record(score);
    let placed = if is_place_shown { None } else { place.map(|place| tr!("placed", place = place)) };
    let achievements: Vec<LocalizedText> = hero.into_iter().chain(placed).collect();
    let achievements = (!achievements.is_empty())
        .then(|| text(TextStyle::Label, ThemeColor::AccentText, LocalizedText::list(achievements)));
    let id = score.id;
    let field =
        text_field("name", tr!("your-name"), &score.name, MAX_NAME_LENGTH, move |world, name| rename(world, id, &name));
    // A new hero is always asked, and others until they have given a name. The key that retries would be typed, though.
    let field = if score.name.is_empty() && retry_of(world) != Some(Retry::NewDeal) || is_hero {
        field.focused_first()
    } else {
        field
    };
    let entry = row([
        text(TextStyle::Body, ThemeColor::Muted, tr!("your-name")).on_one_line(),
        field.grow().action(|world| focus::tab(world, false)),
    ]);
    (is_hero || place.is_some()).then(|| column(achievements).child(entry.gap(12.0)).gap(8.0))
}

/// Says how the daily games stand, and offers today's if it has not been played.
fn daily_line(world: &World, session: &Session, score: Option<&Score>) -> View {
    let history = world.resource::<ScoreHistory>();
    let today = world.resource::<WallClock>().now().date();
    let game = session.id();
    if !history.of_game(game).any(|score| score.daily == Some(today)) {
        return button(Emphasis::Quiet, "calendar", tr!("result-play-daily"))
            .action(move |world| launch::play_daily(world, game));
    }
    let streak = tr!("daily-streak", days = history.streak(today));
    let words = if score.is_some_and(|score| score.daily.is_some()) {
        tr!("result-daily-done", streak = streak)
    } else {
        streak
    };
    row([icon("flame", ThemeColor::AccentText, 18.0), text(TextStyle::Small, ThemeColor::Text, words).named("streak")])
        .centred()
        .gap(6.0)
}

fn rename(world: &mut World, number: RecordId, typed: &str) {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if world.resource::<ScoreHistory>().get(number).is_some_and(|score| score.name != name) {
        world.resource_mut::<Settings>().name.clone_from(&name);
        edit_scores(world, ScoreEdit::Name(number, name));
    }
}

fn next_steps(world: &World, outcome: Status, next: Option<View>, extra: Option<View>) -> [View; 3] {
    let session = world.resource::<Session>();
    // An exercise has no clock and only one deal, and its own button tries it again.
    let is_exercise = retry_of(world) == Some(Retry::SameDeal);
    let plain = |symbol, label| button(Emphasis::Plain, symbol, label);
    let label = if session.play.is_timed() { tr!("go-back-seconds") } else { tr!("go-back-moves") };
    let go_back = (outcome != Status::Won && !is_exercise).then(|| {
        plain("rewind", label)
            .action(|world| launch::take_over(world, rewind_a_little(&*world.resource::<Session>().play)))
    });

    [
        next.unwrap_or_else(|| button(Emphasis::Primary, "play", tr!("new-game")).action(launch::deal_again))
            .focused_first(),
        button_row(
            go_back.into_iter().chain(
                (!is_exercise || outcome == Status::Won)
                    .then(|| plain("restart", tr!("same-deal")).action(launch::restart)),
            ),
        ),
        button_row(extra.into_iter().chain([
            plain("replay", tr!("watch-replay")).action(watch),
            plain("home", tr!("to-menu")).action(launch::leave),
        ])),
    ]
}

fn watch(world: &mut World) {
    playback::watch(world, &*world.resource::<Session>().play.duplicate(), Page::Front);
}

fn after_match() -> Vec<View> {
    let plain = |symbol, label| button(Emphasis::Plain, symbol, label);
    let change_match = |world: &mut World| {
        launch::leave(world);
        Page::Party.open(world);
    };
    vec![
        button(Emphasis::Primary, "play", tr!("match-rematch")).focused_first().action(party::start_local_match),
        button_row([
            plain("sliders", tr!("match-change")).action(change_match),
            plain("replay", tr!("watch-replay")).action(watch),
            plain("home", tr!("to-menu")).action(launch::leave),
        ]),
    ]
}

fn rewind_a_little(ended: &dyn AnyPlaythrough) -> Box<dyn AnyPlaythrough> {
    let mut earlier = ended.rewound();
    if ended.is_timed() {
        if let Some(time) = ended.now().checked_sub(GO_BACK_MS) {
            earlier.advance_to(time);
        }
        return earlier;
    }
    let mut turns = vec![0];
    while earlier.take_step(ended.now()) {
        if earlier.status() == Status::Playing && earlier.mover_is_person() {
            turns.push(earlier.steps());
        }
    }
    let mut earlier = ended.rewound();
    take_steps(&mut *earlier, turns[turns.len().saturating_sub(GO_BACK_MOVES)]);
    earlier
}
