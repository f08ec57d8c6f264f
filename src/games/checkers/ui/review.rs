//! The page on which the coach goes over a finished game.

use bevy::prelude::*;
use recess_rules::{
    Game, GameLog, LocalizedText, Playthrough, Seat,
    checkers::{
        Checkers, Options,
        bot::{MOVE, Mistake, Review, ReviewGame},
    },
    tr,
};

use super::scoreboard::marble;
use crate::{
    games::checkers::{
        entities::{MoveHint, MoveSelection},
        view::{color_of, name_of},
    },
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    session::{Session, playback, state::Page},
    ui::{Layout, Redraw, TextStyle, View, column, icon, page, panel, pressable, row, text, theme::ThemeColor},
};

pub(super) const NAME: &str = "review";
const PAGE: Page = Page::Own(Checkers::ID, NAME);
const HALF_HEIGHT: f32 = 105.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, poll_review.run_if(resource_exists::<GameReview>)).add_systems(
        OnEnter(Page::Front),
        |game_review: Option<ResMut<GameReview>>| {
            if let Some(mut game_review) = game_review {
                game_review.search = None;
            }
        },
    );
}

/// The review of a finished game. It holds a copy of the game, because showing a better move replaces the session with
/// a replay.
#[derive(Resource)]
struct GameReview {
    play: Playthrough<Checkers>,
    search: Option<BackgroundTask<Option<Review>>>,
    review: Option<Review>,
}

pub(super) fn open(world: &mut World) {
    let Some(play) = world.get_resource::<Session>().and_then(|session| session.play.of::<Checkers>()).cloned() else {
        return;
    };
    let job = ReviewGame(GameLog::of(&play));
    world.insert_resource(GameReview { play, search: Some(BackgroundTask::run(job)), review: None });
    PAGE.open(world);
}

fn poll_review(
    mut game_review: ResMut<GameReview>,
    mut redraw_policy: ResMut<RedrawPolicy>,
    mut redraws: MessageWriter<Redraw>,
) {
    if let Some(review) = game_review.search.as_mut().and_then(|search| search.take(&mut redraw_policy)) {
        game_review.review = review;
        game_review.search = None;
        redraws.write(Redraw);
    }
}

pub(super) fn draw(world: &World) -> Option<View> {
    let game_review = world.get_resource::<GameReview>()?;
    let note = |words| text(TextStyle::Body, ThemeColor::Muted, words).justified_centre().pad(12.0, 16.0);
    let body = match &game_review.review {
        None => vec![panel([note(tr!("checkers-review-thinking"))])],
        Some(review) => {
            let no_mistakes_note = review.mistakes.is_empty().then(|| note(tr!("checkers-review-clean")));
            let options = game_review.play.game().options();
            let lines = (1..)
                .zip(&review.mistakes)
                .map(|(rank, &mistake)| mistake_line(rank, mistake, options, Layout::of(world)));
            vec![chart(review, options), panel(lines).children(no_mistakes_note)]
        }
    };
    Some(page(tr!("checkers-review"), 880.0, None, body))
}

/// Draws one bar for each move: upward while the first person's side led, and downward while another did.
fn chart(review: &Review, options: &Options) -> View {
    let own = options.people().next().unwrap_or(Seat::FIRST);
    let largest_lead = review.leads.iter().map(|&(_, lead)| lead).fold(2 * MOVE, i32::max) as f32;
    let bar = |(index, &(seat, lead)): (usize, &(Seat, i32))| {
        let height = (HALF_HEIGHT * lead as f32 / largest_lead).max(2.0);
        let top = if options.side(own).contains(&seat) { HALF_HEIGHT - height } else { HALF_HEIGHT };
        let bar = View::default().round(2.0).fill(ThemeColor::Custom(color_of(options.colour(seat)))).style(|node| {
            node.height = px(height);
            node.top = px(top);
        });
        let marked = (1..).zip(&review.mistakes).find(|(_, mistake)| mistake.index == index);
        let flag = marked.map(|(rank, &mistake)| {
            let flag = pressable(
                row([badge(rank)]).centred().size(44.0, 44.0).round(22.0),
                format!("flag-{rank}"),
                ThemeColor::Clear,
            )
            .for_mouse_only()
            .action(move |world| show_better_move(world, mistake));
            flag.style(|node| {
                node.position_type = PositionType::Absolute;
                node.top = px(-40);
                node.align_self = AlignSelf::Center;
            })
        });
        column([bar]).children(flag).fill(if marked.is_some() { ThemeColor::Raised } else { ThemeColor::Clear }).grow()
    };
    let plot = row(review.leads.iter().enumerate().map(bar)).stretch_children();
    let bar_count = review.leads.len() as f32;
    let plot = plot.responsive(move |layout, node| {
        node.column_gap = px(if bar_count * 7.0 > layout.size.x.min(880.0) { 0 } else { 2 })
    });
    let plot = plot.style(|node| {
        node.height = px(2.0 * HALF_HEIGHT);
        node.margin.top = px(32);
    });
    let most = format!("{:.1}", largest_lead / MOVE as f32);
    let legend = text(
        TextStyle::Small,
        ThemeColor::Muted,
        tr!("checkers-review-legend", seat = name_of(options.colour(own)), most = most),
    )
    .justified_centre();
    panel([column([plot]).pad(18.0, 8.0).round(12.0).fill(ThemeColor::Background).named("lead-chart"), legend]).gap(8.0)
}

fn badge(rank: u8) -> View {
    row([text(TextStyle::Label, ThemeColor::OnAccent, LocalizedText::verbatim(rank))])
        .centred()
        .size(28.0, 28.0)
        .round(14.0)
        .fill(ThemeColor::Accent)
}

fn mistake_line(rank: u8, mistake: Mistake, options: &Options, layout: Layout) -> View {
    let colour = options.colour(mistake.seat);
    let cost = format!("{:.1}", mistake.cost as f32 / MOVE as f32);
    let words = text(
        TextStyle::Body,
        ThemeColor::Text,
        tr!("checkers-review-mistake", seat = name_of(colour), number = mistake.number, cost = cost),
    );
    let link_label = text(TextStyle::Label, ThemeColor::AccentText, tr!("checkers-review-show")).on_one_line();
    let line = row([badge(rank), marble(colour, 24.0, false), words.grow()])
        .children((!layout.is_upright()).then_some(link_label))
        .child(icon("right", ThemeColor::AccentText, 20.0));
    pressable(line.gap(10.0).pad(10.0, 10.0).round(12.0), format!("mistake-{rank}"), ThemeColor::Clear)
        .focused_first()
        .action(move |world| show_better_move(world, mistake))
}

/// Opens the replay just before the move, from where the player can take over.
fn show_better_move(world: &mut World, mistake: Mistake) {
    let play = world.resource::<GameReview>().play.clone();
    playback::watch(world, &play, PAGE);
    playback::stop_at_step(world, mistake.steps);
    if let Ok(selection) = world.query_filtered::<Entity, With<MoveSelection>>().single(world) {
        world.entity_mut(selection).insert(MoveHint { steps: mistake.steps, holes: mistake.better });
    }
}
