//! The page on which the coach goes over a finished game.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Playthrough, Seat,
    checkers::{
        Checkers, Options,
        bot::{MOVE, Mistake, Review},
    },
    tr,
};

use super::scoreboard::marble;
use crate::{
    games::checkers::{
        entities::{Advice, MoveSelection},
        view::{name_of, paint_of},
    },
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    session::{Session, playback, state::Page},
    ui::{Redraw, TextStyle, View, column, icon, page, panel, pressable, row, spacer, text, theme::ThemeColor},
};

pub(super) const NAME: &str = "review";
const PAGE: Page = Page::Own(Checkers::ID, NAME);
const HALF_HEIGHT: f32 = 105.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_review.run_if(resource_exists::<Reviewing>))
        .add_systems(OnEnter(Page::Front), |mut reviewing: Option<ResMut<Reviewing>>| {
            reviewing.iter_mut().for_each(|left| left.search = None)
        });
}

/// It holds the game itself, since showing a better move takes the session for a replay.
#[derive(Resource)]
struct Reviewing {
    play: Playthrough<Checkers>,
    search: Option<BackgroundTask<Option<Review>>>,
    review: Option<Review>,
}

pub(super) fn open(world: &mut World) {
    let Some(play) = world.get_resource::<Session>().and_then(|session| session.play.of::<Checkers>()).cloned() else {
        return;
    };
    let studied = play.clone();
    world.insert_resource(Reviewing {
        play,
        search: Some(BackgroundTask::start(move |stop| Review::of(&studied, stop))),
        review: None,
    });
    PAGE.open(world);
}

fn take_review(mut reviewing: ResMut<Reviewing>, mut pace: ResMut<RedrawPolicy>, mut redraws: MessageWriter<Redraw>) {
    if let Some(review) = reviewing.search.as_mut().and_then(|search| search.take(&mut pace)) {
        (reviewing.review, reviewing.search) = (review, None);
        redraws.write(Redraw);
    }
}

pub(super) fn draw(world: &World) -> Option<View> {
    let reviewing = world.get_resource::<Reviewing>()?;
    let remark = |words| text(TextStyle::Body, ThemeColor::Muted, words).justified_centre().pad(12.0, 16.0);
    let body = match &reviewing.review {
        None => vec![panel([remark(tr!("checkers-review-thinking"))])],
        Some(review) => {
            let praise = review.mistakes.is_empty().then(|| remark(tr!("checkers-review-clean")));
            let options = reviewing.play.game().options();
            let lines = (1..).zip(&review.mistakes).map(|(rank, &mistake)| mistake_line(rank, mistake, options));
            vec![chart(review, options), panel(lines).children(praise)]
        }
    };
    Some(page(tr!("checkers-review"), 880.0, None, body))
}

/// A bar a move: upward while the first person's side led, downward while another did.
fn chart(review: &Review, options: &Options) -> View {
    let own = options.people().next().unwrap_or(Seat::FIRST);
    let widest = review.leads.iter().map(|&(_, lead)| lead).fold(2 * MOVE, i32::max) as f32;
    let bar = |(index, &(seat, lead)): (usize, &(Seat, i32))| {
        let height = (HALF_HEIGHT * lead as f32 / widest).max(2.0);
        let top = if options.side(own).contains(&seat) { HALF_HEIGHT - height } else { HALF_HEIGHT };
        let bar = View::default()
            .round(2.0)
            .fill(ThemeColor::Exactly(paint_of(options.colour(seat))))
            .style(|node| (node.height, node.top) = (px(height), px(top)));
        let marked = (1..).zip(&review.mistakes).find(|(_, mistake)| mistake.index == index);
        let flag = marked.map(|(rank, &mistake)| {
            let flag = pressable(badge(rank), format!("flag-{rank}"), ThemeColor::Accent)
                .for_mouse_only()
                .action(move |world| show_better(world, mistake));
            flag.style(|node| {
                (node.position_type, node.top, node.align_self) = (PositionType::Absolute, px(-32), AlignSelf::Center)
            })
        });
        column([bar]).children(flag).fill(if marked.is_some() { ThemeColor::Raised } else { ThemeColor::Clear }).grow()
    };
    let plot =
        row(review.leads.iter().enumerate().map(bar)).level().gap(if review.leads.len() > 130 { 0.0 } else { 2.0 });
    let plot = plot.style(|node| (node.height, node.margin.top) = (px(2.0 * HALF_HEIGHT), px(32)));
    let most = format!("{:.1}", widest / MOVE as f32);
    let legend = text(
        TextStyle::Small,
        ThemeColor::Muted,
        tr!("checkers-review-legend", seat = name_of(options.colour(own)), most = most),
    )
    .justified_centre();
    panel([column([plot]).pad(18.0, 8.0).round(12.0).fill(ThemeColor::Ground).named("lead-chart"), legend]).gap(8.0)
}

fn badge(rank: u8) -> View {
    row([text(TextStyle::Label, ThemeColor::OnAccent, LocalizedText::verbatim(rank))])
        .centred()
        .size(28.0, 28.0)
        .round(14.0)
        .fill(ThemeColor::Accent)
}

fn mistake_line(rank: u8, mistake: Mistake, options: &Options) -> View {
    let colour = options.colour(mistake.seat);
    let cost = format!("{:.1}", mistake.cost as f32 / MOVE as f32);
    let words = text(
        TextStyle::Body,
        ThemeColor::Text,
        tr!("checkers-review-mistake", seat = name_of(colour), number = mistake.number, cost = cost),
    );
    let call = text(TextStyle::Label, ThemeColor::AccentText, tr!("checkers-review-show")).on_one_line();
    let line = row([
        badge(rank),
        marble(colour, 24.0, false),
        words,
        spacer(),
        call,
        icon("right", ThemeColor::AccentText, 20.0),
    ]);
    pressable(line.gap(10.0).pad(10.0, 10.0).round(12.0), format!("mistake-{rank}"), ThemeColor::Clear)
        .focused_first()
        .action(move |world| show_better(world, mistake))
}

/// Opens the replay just before the move, from where the player can take over.
fn show_better(world: &mut World, mistake: Mistake) {
    let play = world.resource::<Reviewing>().play.clone();
    playback::watch(world, &play, PAGE);
    playback::stop_at_step(world, mistake.steps);
    if let Ok(hand) = world.query_filtered::<Entity, With<MoveSelection>>().single(world) {
        world.entity_mut(hand).insert(Advice { steps: mistake.steps, holes: mistake.better });
    }
}
