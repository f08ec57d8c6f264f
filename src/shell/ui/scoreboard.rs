//! What surrounds a board, and the parts that each game builds its scoreboard from.

use bevy::{prelude::*, ui::UiSystems};

use super::{
    Emphasis, Style, View, column, icon, icon_button, key_label, keycap, live_text, notices::STRIP_HEIGHT, pressable,
    row, text,
};
use crate::{
    kit::{Game, Ms, Phrase, phrase},
    shell::{
        board::{Board, BoardLayout, BoardSlot, OnBoard},
        catalogue::listing,
        cue::Sound,
        input::{Binding, Control, Controlled, Held, Socket, Stroke, Switch, keymap},
        keeping::Rival,
        launch::COUNTDOWN_BEAT,
        pace::Pace,
        pages::replay_bar,
        session::{Clock, Session},
        settings::Settings,
        theme::{Palette, Tone},
        venue::Venue,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, lie_on_board.before(UiSystems::Prepare));
}

/// The board is fitted after the layout, so this follows a new size one frame later.
fn lie_on_board(
    layout: Single<&BoardLayout>,
    (scale, mut pace): (Res<UiScale>, ResMut<Pace>),
    mut nodes: Query<(&OnBoard, &mut Node)>,
) {
    for (&OnBoard(part), mut node) in &mut nodes {
        let area = layout.within_slot(part);
        let ([left, top], [width, height]) =
            ((area.min / scale.0).to_array().map(px), (area.size() / scale.0).to_array().map(px));
        let display = if area.is_empty() { Display::None } else { Display::Flex };
        let placed = Node { position_type: PositionType::Absolute, display, left, top, width, height, ..node.clone() };
        if node.set_if_neq(placed) || area.is_empty() {
            pace.keep_moving();
        }
    }
}

/// The scoreboard of the game in hand, with the replay's controls or a first game's tips below it.
pub(super) fn game_layer(world: &World) -> Option<View> {
    let (session, settings) = (world.get_resource::<Session>()?, world.resource::<Settings>());
    let scoreboard = (listing(world, session.id()).scoreboard)(&*session.play, settings)?;
    let footer = match session.clock {
        Clock::Replay => replay_bar(world),
        _ => (!settings.introduced.contains(&session.id())).then(|| tips(world, session)),
    };
    let aside = world.get_resource::<Venue>().and_then(|venue| (venue.aside)(world));
    let scoreboard =
        row([scoreboard.grow()]).children(aside).level().gap(16.0).grow().style(|node| node.min_height = px(0));
    let layer = column([scoreboard]).children(footer).child(countdown()).covering().pad(16.0, 14.0).gap(10.0);
    Some(layer.style(|node| node.padding.bottom = px(STRIP_HEIGHT)))
}

pub fn board_slot() -> View {
    View::default().grow().with(BoardSlot)
}

/// Reads a value of the game in hand, for a live view.
pub fn watch<G: Game, T>(read: impl Fn(&G, Ms) -> T) -> impl Fn(&World) -> Option<T> {
    move |world| {
        let session = world.get_resource::<Session>()?;
        Some(read(session.game()?, session.play.now()))
    }
}

pub fn clock_text(seconds: u64) -> Phrase {
    match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => Phrase::verbatim(format!("{minutes}:{seconds:02}")),
        (hours, minutes, seconds) => Phrase::verbatim(format!("{hours}:{minutes:02}:{seconds:02}")),
    }
}

/// To a hundredth of a second.
pub fn stopwatch_text(time: Ms) -> Phrase {
    Phrase::verbatim(format!("{}:{:02}.{:02}", time / 60_000, time / 1_000 % 60, time / 10 % 100))
}

/// A number under its name.
pub fn figure(label: Phrase, read: impl Fn(&World) -> Option<Phrase> + Send + Sync + 'static) -> View {
    let name = Name::new(format!("figure-{}", label.key));
    column([
        text(Style::Small, Tone::Muted, label).on_one_line(),
        live_text(Style::Title, Tone::Text, read).on_one_line().with(name),
    ])
}

/// The figures of a result, followed by how long the game took.
pub fn figures(values: impl IntoIterator<Item = (Phrase, Phrase)>, time: Ms) -> View {
    let values = values.into_iter().chain([(phrase!("time"), clock_text(time / 1_000))]);
    row(values.map(|(label, value)| figure(label, move |_| Some(value.clone()))))
        .wrapping()
        .style(|node| node.column_gap = px(28))
}

pub fn time_figure() -> View {
    figure(phrase!("time"), |world| Some(clock_text(world.get_resource::<Session>()?.play.now() / 1_000)))
}

/// A bar that `read` fills, from 0 to 1, and colours.
pub fn meter(height: f32, read: impl Fn(&World) -> Option<(f32, Tone)> + Send + Sync + 'static) -> View {
    let filling = View::default().round(height).live(read, move |entity, &(share, tone)| {
        entity.insert(BackgroundColor(entity.resource::<Palette>().get(tone)));
        entity.get_mut::<Node>().into_iter().for_each(|mut node| node.width = percent(share.min(1.0) * 100.0));
    });
    row([filling]).level().round(height).fill(Tone::Raised).style(|node| node.height = px(height))
}

/// The lead over the player's best game on this deal, at the same point of it.
pub fn lead_over_best() -> View {
    let scores = |world: &World| {
        let (point, own) = world.get_resource::<Session>()?.play.progress();
        Some(world.resource::<Rival>().score_at(point).map(|rival| (own, rival)))
    };
    let lead = |(own, rival): (u64, u64)| match own.checked_sub(rival) {
        Some(lead) => text(Style::Small, Tone::Good, phrase!("rival-ahead", points = lead)),
        None => text(Style::Small, Tone::Danger, phrase!("rival-behind", points = rival - own)),
    };
    row([]).live_children(scores, move |scores| scores.map(|scores| lead(scores).named("rival")))
}

pub fn score_figure() -> View {
    let score = |world: &World| Some(Phrase::verbatim(world.get_resource::<Session>()?.play.score()));
    let label = row([text(Style::Small, Tone::Muted, phrase!("score")).on_one_line(), lead_over_best()]).wrapping();
    column([
        label.style(|node| node.column_gap = px(8)),
        live_text(Style::Title, Tone::Text, score).on_one_line().named("figure-score"),
    ])
}

pub fn pause_button() -> View {
    let pause = |world: &mut World| _ = world.get_resource_mut::<Session>().map(|mut session| session.pause());
    icon_button(Emphasis::Plain, "pause", "pause").for_mouse_only().action(pause).while_playing()
}

/// Does by mouse what a control does, and shows its key.
pub fn control_button(symbol: &'static str, control: Control, label: View) -> View {
    let key = move |world: &World| {
        Some(switch_of(world, keymap(world, Some(world.get_resource::<Session>()?.id())).binding(control)))
    };
    let key = row([]).live_children(key, |switch| switch.map(|switch| key_label(Tone::Muted, switch)));
    let content = row([icon(symbol, Tone::AccentText, 22.0), label.on_one_line(), key])
        .centred()
        .gap(8.0)
        .pad(12.0, 10.0)
        .round(12.0);
    pressable(content, control.label().key, Tone::Raised).for_mouse_only().action(move |world| {
        if let Ok(entity) = world.query_filtered::<Entity, With<Board>>().single(world) {
            world.trigger(Controlled { entity, control, stroke: Stroke::Press, source: None });
        }
    })
}

impl View {
    /// Leaves it out of a game that a server decides.
    pub fn when_local(self) -> Self {
        self.only_if(|session| session.remote.is_none())
    }

    /// Leaves it out of all but a replay.
    pub fn while_watching(self) -> Self {
        self.only_if(|session| session.clock == Clock::Replay)
    }

    fn only_if(self, is_wanted: fn(&Session) -> bool) -> Self {
        self.then(move |entity| {
            if !entity.get_resource::<Session>().is_none_or(is_wanted) {
                entity.despawn_related::<Children>().insert(Node { display: Display::None, ..default() });
            }
        })
    }

    /// Hides it in a replay, where it could do nothing.
    pub fn while_playing(self) -> Self {
        self.then(|entity| {
            if entity.get_resource::<Session>().is_some_and(|session| session.clock == Clock::Replay) {
                entity.insert(Visibility::Hidden);
            }
        })
    }
}

/// The key, or the button if a pad is in use.
fn switch_of(world: &World, binding: Binding) -> Option<Switch> {
    binding.get(Socket::Pad).filter(|_| world.resource::<Held>().on_pad).or(binding.switches().next())
}

fn tips(world: &World, session: &Session) -> View {
    let game = session.id();
    let (own, general) = (keymap(world, Some(game)), keymap(world, None));
    let tip = |switches: Vec<Binding>, label: Phrase| {
        let caps = switches.into_iter().filter_map(|binding| switch_of(world, binding)).map(keycap);
        row(caps).child(text(Style::Small, Tone::Muted, label).on_one_line()).gap(5.0)
    };
    let (ways, others): (Vec<Control>, Vec<_>) =
        (listing(world, game).tips)(&*session.play).iter().partition(|control| control.dir().is_some());
    let ways = tip(ways.into_iter().map(|control| own.binding(control)).collect(), phrase!(game.key("tip")));
    let others = others.into_iter().map(|control| tip(vec![own.binding(control)], control.label()));
    let general = [Control::Pause, Control::Help].map(|control| tip(vec![general.binding(control)], control.label()));
    let tips = row([ways]).children(others).children(general).centred().wrapping().named("tips");
    tips.style(|node| (node.column_gap, node.row_gap) = (px(20), px(4)))
}

fn countdown() -> View {
    let beat = |world: &World| match world.get_resource::<Session>()?.clock {
        Clock::Countdown(left) => Some(Some(left.as_millis().div_ceil(COUNTDOWN_BEAT.as_millis()).max(1))),
        _ => Some(None),
    };
    let badge = |beat: u128| {
        let badge =
            row([text(Style::Display, Tone::Text, Phrase::verbatim(beat))]).centred().size(84.0, 84.0).round(42.0);
        // Hollow, since the point of it is to see the board.
        badge.edge(4.0, Tone::Accent).named("countdown").then(|entity| entity.world_scope(Sound::Tick.play()))
    };
    row([]).centred().covering().with(Pickable::IGNORE).live_children(beat, move |beat| beat.map(badge))
}
