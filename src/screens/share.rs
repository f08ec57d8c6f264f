//! The deal code of the current game, and its result as a line of text with a link.

use bevy::prelude::*;
use recess_rules::{LocalizedText, tr};

use super::{copy_text, mode_name, name_of, result_of};
use crate::{
    platform,
    session::{
        Session, links,
        persistence::{ScoreHistory, WallClock},
    },
    ui::{Emphasis, TextStyle, Translator, View, icon_button, row, text, theme::ThemeColor},
};

/// A code that carries a position is copied whole, but shown only in part.
const SHOWN_LENGTH: usize = 47;

pub(super) fn code_line(session: &Session) -> View {
    let code = session.play.code().to_string();
    let shown = if code.len() > SHOWN_LENGTH { format!("{}…", &code[..SHOWN_LENGTH - 6]) } else { code.clone() };
    row([
        text(TextStyle::Small, ThemeColor::Muted, tr!("code-line", code = shown))
            .breaking_anywhere()
            .grow()
            .named("code-line"),
        icon_button(Emphasis::Quiet, "copy", "code-copy").action(copy_text(code, tr!("code-copied"))),
        icon_button(Emphasis::Quiet, "share", "share").action(share_game),
    ])
    .gap(4.0)
}

fn share_game(world: &mut World) {
    let session = world.resource::<Session>();
    let game = session.id();
    let is_todays = session.origin.daily == Some(world.resource::<WallClock>().now().date());
    let mode = match session.origin.daily {
        Some(date) => tr!("share-daily", date = date.to_string()),
        None => mode_name(game, session.play.mode()),
    };
    let score = session.recorded.and_then(|id| world.resource::<ScoreHistory>().get(id));
    let words = [tr!("recess"), name_of(game), mode].into_iter().chain(score.map(result_of)).collect();
    let link = if is_todays { links::to_daily(game) } else { links::to_deal(&session.play.code()) };
    let line = format!("{} {link}", world.resource::<Translator>().translate(&LocalizedText::list(words)));
    share(world, line);
}

/// Uses the phone's share sheet, or else the clipboard.
pub(super) fn share(world: &mut World, line: String) {
    if !platform::share_text(&line) {
        copy_text(line, tr!("share-copied"))(world);
    }
}
