//! What surrounds a board, and the parts that each game builds its scoreboard from.

use bevy::{prelude::*, ui::UiSystems};
use recess_rules::{Game, LocalizedText, Ms, tr};

use crate::{
    platform::redraw::RedrawPolicy,
    screens::replay_bar,
    session::{
        Session,
        board::{Board, BoardLayout, BoardSlot, OnBoard},
        input::{Binding, BindingSlot, Control, ControlEvent, HeldButtons, InputButton, PressKind, keymap},
        launch::COUNTDOWN_BEAT,
        online::OnlineScreens,
        persistence::PersonalBest,
        registry::game_entry,
        settings::Settings,
        state::{AppState, pause},
    },
    ui::{
        Emphasis, TextStyle, View, column, icon, icon_button, live_text,
        notices::STRIP_HEIGHT,
        pressable, row,
        sound::Sound,
        text,
        theme::{Palette, ThemeColor},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, position_board_overlays.before(UiSystems::Prepare));
}

/// The board is fitted after the layout, so this follows a new size one frame later.
fn position_board_overlays(
    layout: Single<&BoardLayout>,
    scale: Res<UiScale>,
    mut redraw_policy: ResMut<RedrawPolicy>,
    mut nodes: Query<(&OnBoard, &mut Node)>,
) {
    for (&OnBoard(part), mut node) in &mut nodes {
        let area = layout.within_slot(part);
        let [left, top] = (area.min / scale.0).to_array().map(px);
        let [width, height] = (area.size() / scale.0).to_array().map(px);
        let display = if area.is_empty() { Display::None } else { Display::Flex };
        let placed = Node { position_type: PositionType::Absolute, display, left, top, width, height, ..node.clone() };
        if node.set_if_neq(placed) || area.is_empty() {
            redraw_policy.request_frame();
        }
    }
}

/// Draws the current game's scoreboard, with the replay's controls or a first game's tips below it.
pub(super) fn game_layer(world: &World) -> Option<View> {
    let session = world.get_resource::<Session>()?;
    let settings = world.resource::<Settings>();
    let scoreboard = (game_entry(world, session.id()).scoreboard)(&*session.play, settings)?;
    let footer = if session.is_replay {
        replay_bar(world)
    } else {
        (!settings.introduced.contains(&session.id())).then(|| tips(world, session))
    };
    let aside = world.get_resource::<OnlineScreens>().and_then(|screens| (screens.side_panel)(world));
    let scoreboard = row([scoreboard.grow()])
        .children(aside)
        .stretch_children()
        .gap(16.0)
        .grow()
        .style(|node| node.min_height = px(0));
    let layer = column([scoreboard]).children(footer).child(countdown()).covering().pad(16.0, 14.0).gap(10.0);
    Some(layer.style(|node| node.padding.bottom = px(STRIP_HEIGHT)))
}

pub fn board_slot() -> View {
    View::default().grow().with(BoardSlot)
}

/// Reads a value of the current game, for a live view.
pub fn watch<G: Game, T>(read: impl Fn(&G, Ms) -> T) -> impl Fn(&World) -> Option<T> {
    move |world| {
        let session = world.get_resource::<Session>()?;
        Some(read(session.game()?, session.play.now()))
    }
}

pub fn clock_text(seconds: u64) -> LocalizedText {
    match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => LocalizedText::verbatim(format!("{minutes}:{seconds:02}")),
        (hours, minutes, seconds) => LocalizedText::verbatim(format!("{hours}:{minutes:02}:{seconds:02}")),
    }
}

/// Formats a time to a hundredth of a second.
pub fn stopwatch_text(time: Ms) -> LocalizedText {
    LocalizedText::verbatim(format!("{}:{:02}.{:02}", time / 60_000, time / 1_000 % 60, time / 10 % 100))
}

/// Draws a number under its label.
pub fn figure(label: LocalizedText, read: impl Fn(&World) -> Option<LocalizedText> + Send + Sync + 'static) -> View {
    let name = Name::new(format!("figure-{}", label.key));
    column([
        text(TextStyle::Small, ThemeColor::Muted, label).on_one_line(),
        live_text(TextStyle::Title, ThemeColor::Text, read).on_one_line().with(name),
    ])
}

/// The figures of a result, followed by how long the game took.
pub fn figures(values: impl IntoIterator<Item = (LocalizedText, LocalizedText)>, time: Ms) -> View {
    let values = values.into_iter().chain([(tr!("time"), clock_text(time / 1_000))]);
    row(values.map(|(label, value)| figure(label, move |_| Some(value.clone()))))
        .wrapping()
        .style(|node| node.column_gap = px(28))
}

pub fn time_figure() -> View {
    figure(tr!("time"), |world| Some(clock_text(world.get_resource::<Session>()?.play.now() / 1_000)))
}

/// A bar that `read` fills, from 0 to 1, and colours.
pub fn meter(height: f32, read: impl Fn(&World) -> Option<(f32, ThemeColor)> + Send + Sync + 'static) -> View {
    let filling = View::default().round(height).live(read, move |entity, &(fraction, tone)| {
        entity.insert(BackgroundColor(entity.resource::<Palette>().get(tone)));
        if let Some(mut node) = entity.get_mut::<Node>() {
            node.width = percent(fraction.min(1.0) * 100.0);
        }
    });
    row([filling]).stretch_children().round(height).fill(ThemeColor::Raised).style(|node| node.height = px(height))
}

/// The lead over the player's best game on this deal, at the same point of it.
pub fn lead_over_best() -> View {
    let scores = |world: &World| {
        let (point, own) = world.get_resource::<Session>()?.play.progress();
        Some(world.resource::<PersonalBest>().score_at(point).map(|best| (own, best)))
    };
    let lead = |(own, best): (u64, u64)| match own.checked_sub(best) {
        Some(lead) => text(TextStyle::Small, ThemeColor::Good, tr!("rival-ahead", points = lead)),
        None => text(TextStyle::Small, ThemeColor::Danger, tr!("rival-behind", points = best - own)),
    };
    row([]).live_children(scores, move |scores| scores.map(|scores| lead(scores).named("rival")))
}

pub fn score_figure() -> View {
    let score = |world: &World| Some(LocalizedText::verbatim(world.get_resource::<Session>()?.play.score()));
    let label =
        row([text(TextStyle::Small, ThemeColor::Muted, tr!("score")).on_one_line(), lead_over_best()]).wrapping();
    column([
        label.style(|node| node.column_gap = px(8)),
        live_text(TextStyle::Title, ThemeColor::Text, score).on_one_line().named("figure-score"),
    ])
}

pub fn pause_button() -> View {
    icon_button(Emphasis::Plain, "pause", "pause")
        .for_mouse_only()
        .action(|world| {
            pause(world);
        })
        .while_playing()
}

/// Draws a button that triggers a control by mouse, and shows the control's key.
pub fn control_button(symbol: &'static str, control: Control, label: View) -> View {
    let key = move |world: &World| {
        Some(input_to_show(world, keymap(world, Some(world.get_resource::<Session>()?.id())).binding(control)))
    };
    let key = row([]).live_children(key, |input| input.map(|input| key_label(ThemeColor::Muted, input)));
    let content = row([icon(symbol, ThemeColor::AccentText, 22.0), label.on_one_line(), key])
        .centred()
        .gap(8.0)
        .pad(12.0, 10.0)
        .round(12.0);
    pressable(content, control.label().key, ThemeColor::Raised).for_mouse_only().action(move |world| {
        if let Ok(entity) = world.query_filtered::<Entity, With<Board>>().single(world) {
            world.trigger(ControlEvent { entity, control, kind: PressKind::Press, device: None });
        }
    })
}

impl View {
    /// Hides the view in an online game, which a server decides.
    pub fn when_local(self) -> Self {
        self.only_if(|session| session.remote.is_none())
    }

    /// Shows the view only in a replay.
    pub fn while_watching(self) -> Self {
        self.only_if(|session| session.is_replay)
    }

    fn only_if(self, is_wanted: fn(&Session) -> bool) -> Self {
        self.then(move |entity| {
            if !entity.get_resource::<Session>().is_none_or(is_wanted) {
                entity.despawn_related::<Children>().insert(Node { display: Display::None, ..default() });
            }
        })
    }

    /// Hides the view in a replay, where it could do nothing.
    pub fn while_playing(self) -> Self {
        self.then(|entity| {
            if entity.get_resource::<Session>().is_some_and(|session| session.is_replay) {
                entity.insert(Visibility::Hidden);
            }
        })
    }
}

/// Returns the binding's key, or its gamepad button if a gamepad is in use.
fn input_to_show(world: &World, binding: Binding) -> Option<InputButton> {
    if let Some(button) = binding.get(BindingSlot::Pad)
        && world.resource::<HeldButtons>().on_pad
    {
        return Some(button);
    }
    binding.buttons().next()
}

fn tips(world: &World, session: &Session) -> View {
    let game = session.id();
    let own = keymap(world, Some(game));
    let general = keymap(world, None);
    let tip = |bindings: Vec<Binding>, label: LocalizedText| {
        let caps = bindings.into_iter().filter_map(|binding| input_to_show(world, binding)).map(keycap);
        row(caps).child(text(TextStyle::Small, ThemeColor::Muted, label).on_one_line()).gap(5.0)
    };
    let (directions, others): (Vec<Control>, Vec<_>) =
        (game_entry(world, game).tips)(&*session.play).iter().partition(|control| control.dir().is_some());
    let directions = tip(directions.into_iter().map(|control| own.binding(control)).collect(), tr!(game.key("tip")));
    let others = others.into_iter().map(|control| tip(vec![own.binding(control)], control.label()));
    let general = [Control::Pause, Control::Help].map(|control| tip(vec![general.binding(control)], control.label()));
    let tips = row([directions]).children(others).children(general).centred().wrapping().named("tips");
    tips.style(|node| {
        node.column_gap = px(20);
        node.row_gap = px(4);
    })
}

fn countdown() -> View {
    let beat = |world: &World| {
        let left = world.get_resource::<Session>()?.countdown;
        if AppState::of(world) != AppState::Playing {
            return Some(None);
        }
        Some(left.map(|left| left.as_millis().div_ceil(COUNTDOWN_BEAT.as_millis()).max(1)))
    };
    let badge = |beat: u128| {
        let badge = row([text(TextStyle::Display, ThemeColor::Text, LocalizedText::verbatim(beat))])
            .centred()
            .size(84.0, 84.0)
            .round(42.0);
        // The badge is hollow, since the purpose of the countdown is to let the player see the board.
        badge.border(4.0, ThemeColor::Accent).named("countdown").then(|entity| entity.world_scope(Sound::Tick.play()))
    };
    row([]).centred().covering().with(Pickable::IGNORE).live_children(beat, move |beat| beat.map(badge))
}

/// Draws the name of a key or button, and updates it when the keyboard layout changes.
pub fn key_label(tone: ThemeColor, input: InputButton) -> View {
    live_text(TextStyle::Small, tone, move |world| Some(input.label(world))).on_one_line()
}

pub fn keycap(input: InputButton) -> View {
    let cap = row([key_label(ThemeColor::Text, input)]).centred().pad(8.0, 3.0);
    cap.round(if matches!(input, InputButton::Pad(_)) { 14.0 } else { 6.0 })
        .fill(ThemeColor::Raised)
        .style(|node| node.min_width = px(28))
}
