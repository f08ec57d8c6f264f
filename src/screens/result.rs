//! The won, lost and drawn screens.

use bevy::prelude::*;
use recess_rules::{AnyPlaythrough, GameCommand, LocalizedText, Ms, Status, tr};

use super::{code::code_line, stars, tools};
use crate::{
    platform::storage::{RecordId, Score, ScoreEdit},
    screens::editor,
    session::{
        Session, launch,
        persistence::{ScoreHistory, edit_scores, stop_at_win},
        playback::{self, take_steps},
        registry::game_entry,
        settings::Settings,
        state::Page,
        step::submit_common,
    },
    ui::{
        Emphasis, TextStyle, View, art::Art, button, column, dialog, focus, picture, row, text, text_field,
        theme::ThemeColor,
    },
};

const MAX_NAME_LENGTH: usize = 20;
const GO_BACK_MS: Ms = 5_000;
/// In a game without a clock, going back undoes this many of the player's own moves.
const GO_BACK_MOVES: usize = 3;

pub(super) fn draw(world: &World) -> Option<View> {
    let session = world.get_resource::<Session>()?;
    let result = (game_entry(world, session.id()).result_view)(&*session.play)?;
    let outcome = session.play.summary().outcome;
    let earned = session.summary().cleared_level.map(|stage| stars(stage.stars_earned(session.is_ranked()), 34.0));
    let summary = result_header(outcome, result.headline, column(earned).child(result.details).gap(8.0));
    let rest = if session.is_over() {
        let score = session.recorded.and_then(|number| world.resource::<ScoreHistory>().get(number));
        score
            .and_then(|score| ranking(world, score))
            .into_iter()
            .chain(next_steps(session, outcome, result.next, editor::edit_map_button(world).or(result.extra)))
            .collect()
    } else {
        vec![
            button(Emphasis::Primary, "next", result.continue_label)
                .focused_first()
                .action(|world| submit_common(world, GameCommand::Continue)),
            button_row([
                button(Emphasis::Plain, "flag", tr!("stop-here")).action(stop_at_win),
                button(Emphasis::Plain, "home", tr!("save-and-leave")).action(launch::leave),
            ]),
        ]
    };
    Some(dialog(600.0, [summary].into_iter().chain(rest).chain(tools(world, session))))
}

/// Draws the top of a result screen: a picture for the outcome, and what happened.
pub fn result_header(outcome: Status, headline: LocalizedText, details: View) -> View {
    let art_name = match outcome {
        Status::Won => "results/won",
        Status::Drawn => "results/drawn",
        Status::Lost | Status::Playing => "results/lost",
    };
    let headline = text(TextStyle::Title, ThemeColor::Text, headline).breaking_anywhere().named("headline");
    row([picture(Art::new(art_name)).size(180.0, 126.0), column([headline, details]).gap(10.0).grow()]).gap(16.0)
}

fn button_row(buttons: impl IntoIterator<Item = View>) -> View {
    row(buttons.into_iter().map(|button| button.style(|node| node.flex_grow = 1.0))).gap(12.0).wrapping()
}

/// Draws the place or title that the game earned, with a field for the player's name.
fn ranking(world: &World, score: &Score) -> Option<View> {
    if !score.ranked {
        return Some(text(TextStyle::Small, ThemeColor::Muted, tr!("unranked-because")).justified_centre());
    }
    let history = world.resource::<ScoreHistory>();
    let is_hero = history.hero() == Some(score);
    let hero = if is_hero { score.hero_level.map(|level| tr!("new-hero", level = level)) } else { None };
    let achievements: Vec<LocalizedText> =
        hero.into_iter().chain(history.place_of(score).map(|place| tr!("placed", place = place))).collect();
    let number = score.id;
    let field = text_field("name", &score.name, MAX_NAME_LENGTH, move |world, name| rename(world, number, &name));
    // A new hero is always asked; others only until they have given a name.
    let field = if score.name.is_empty() || is_hero { field.focused_first() } else { field };
    let entry = row([
        text(TextStyle::Body, ThemeColor::Muted, tr!("your-name")).on_one_line(),
        field.grow().action(|world| focus::tab(world, false)),
    ]);
    (!achievements.is_empty()).then(|| {
        column([text(TextStyle::Label, ThemeColor::AccentText, LocalizedText::list(achievements)), entry.gap(12.0)])
            .gap(8.0)
    })
}

fn rename(world: &mut World, number: RecordId, typed: &str) {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if world.resource::<ScoreHistory>().get(number).is_some_and(|score| score.name != name) {
        world.resource_mut::<Settings>().name.clone_from(&name);
        edit_scores(world, ScoreEdit::Name(number, name));
    }
}

fn next_steps(session: &Session, outcome: Status, next: Option<View>, extra: Option<View>) -> [View; 4] {
    let plain = |symbol, label| button(Emphasis::Plain, symbol, label);
    let label = if session.play.is_timed() { tr!("go-back-seconds") } else { tr!("go-back-moves") };
    let go_back = (outcome != Status::Won).then(|| {
        plain("rewind", label)
            .action(|world| launch::take_over(world, rewind_a_little(&*world.resource::<Session>().play)))
    });
    let watch = |world: &mut World| playback::watch(world, &*world.resource::<Session>().play.duplicate(), Page::Front);
    [
        next.unwrap_or_else(|| button(Emphasis::Primary, "play", tr!("new-game")).action(launch::deal_again))
            .focused_first(),
        button_row(go_back.into_iter().chain([plain("restart", tr!("same-deal")).action(launch::restart)])),
        button_row(extra.into_iter().chain([
            plain("replay", tr!("watch-replay")).action(watch),
            plain("home", tr!("to-menu")).action(launch::leave),
        ])),
        code_line(session),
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
