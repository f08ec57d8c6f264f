//! The list of recorded games, and their way to and from other computers.

use bevy::prelude::*;
use recess_rules::{LocalizedText, Replay, to_ron, tr};

use super::{category_of, files, name_of, result_of};
use crate::{
    platform::storage::{RecordId, Score, ScoreEdit},
    session::{
        persistence::{ScoreHistory, edit_scores, export_file, fetch_replay},
        playback,
        state::Page,
    },
    ui::{
        Emphasis, Layout, Notice, TextStyle, View, art::Art, column, icon_button, page, panel, picture, row, text,
        theme::ThemeColor, wide_choice,
    },
};

const PAGE_LENGTH: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayListPage>().add_systems(
        OnEnter(Page::Replays),
        |mut list_page: ResMut<ReplayListPage>, history: Res<ScoreHistory>| {
            list_page.reset_if_games_changed(history.all().len())
        },
    );
}

/// The page of the list that is showing, and how many games there were when the list was last opened.
#[derive(Resource, Default)]
struct ReplayListPage {
    index: usize,
    games: usize,
}

impl ReplayListPage {
    /// Goes back to the first page when the number of games has changed, since a new game appears there.
    fn reset_if_games_changed(&mut self, games: usize) {
        if games != self.games {
            *self = Self { index: 0, games };
        }
    }
}

pub(super) fn draw(world: &World) -> View {
    let mut recorded: Vec<&Score> =
        world.resource::<ScoreHistory>().all().iter().rev().filter(|score| score.has_replay).collect();
    recorded.sort_by_key(|score| std::cmp::Reverse(score.ended));
    let pages: Vec<&[&Score]> = recorded.chunks(PAGE_LENGTH).collect();
    let at = world.resource::<ReplayListPage>().index.min(pages.len().saturating_sub(1));
    let list = match pages.get(at) {
        Some(list_page) => panel(list_page.iter().map(|score| line(score, Layout::of(world)))),
        None => {
            panel([text(TextStyle::Body, ThemeColor::Muted, tr!("replays-none")).justified_centre().pad(16.0, 40.0)])
        }
    };
    let label = tr!("replays-page", page = at + 1, pages = pages.len());
    let pager = (pages.len() > 1).then(|| {
        wide_choice("leaf", tr!("replays-page-name"), label, at, pages.len(), |world, index| {
            world.resource_mut::<ReplayListPage>().index = index
        })
    });
    let note = text(TextStyle::Small, ThemeColor::Muted, tr!("replays-note")).justified_centre();
    page(tr!("replays"), 860.0, Some(files::choose_button(tr!("file-open"))), [list.children(pager), note])
}

fn line(score: &Score, layout: Layout) -> View {
    let number = score.id;
    let starred = score.starred;
    let title = [name_of(score.game), result_of(score)].into_iter().chain((!score.ranked).then(|| tr!("unranked")));
    let details =
        [LocalizedText::verbatim(score.ended.format("%Y-%m-%d %H:%M")), category_of(score.game, &score.category)];
    let words = [
        text(TextStyle::Label, ThemeColor::Text, LocalizedText::list(title.collect())),
        text(TextStyle::Small, ThemeColor::Muted, LocalizedText::list(details.into())),
    ];
    let star = icon_button(Emphasis::Quiet, if starred { "star" } else { "star-empty" }, format!("star-{}", number.0));
    let file = format!("exported/{}-{}.ron", score.game.name(), score.ended.format("%Y-%m-%d-%H%M%S"));
    let star = star.tooltip(if starred { tr!("replay-unstar") } else { tr!("replay-star") });
    let art = picture(Art::new(format!("cards/{}", score.game.name()))).size(60.0, 45.0).round(8.0);
    row((!layout.is_upright()).then_some(art))
        .children([
            column(words).grow(),
            watch_button("watch", score, Page::Replays).focused_first(),
            star.action(move |world| edit_scores(world, ScoreEdit::Star(number, !starred))),
            icon_button(Emphasis::Quiet, "export", format!("export-{}", number.0))
                .action(move |world| export(world, number, file.clone())),
        ])
        .gap(layout.pick(10.0, 0.0, 10.0))
        .pad(4.0, 3.0)
}

pub(super) fn watch_button(name: &str, score: &Score, back: Page) -> View {
    let number = score.id;
    icon_button(Emphasis::Quiet, "play", format!("{name}-{}", number.0))
        .tooltip(tr!("watch-replay"))
        .enabled(score.has_replay)
        .action(move |world| {
            if let Some(replay) = fetch(world, number) {
                playback::watch_file(world, &replay, back);
            }
        })
}

fn fetch(world: &mut World, number: RecordId) -> Option<Replay> {
    let replay = fetch_replay(world, number);
    if replay.is_none() {
        world.write_message(Notice::warning(tr!("replay-missing")));
    }
    replay
}

fn export(world: &mut World, number: RecordId, file: String) {
    if let Some(replay) = fetch(world, number) {
        export_file(world, file, to_ron(&replay));
    }
}
