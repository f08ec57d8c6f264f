//! The parts that each game builds its scoreboard from.

mod compact;
mod layer;
mod players;
mod tutorial;

use bevy::prelude::*;
use recess_rules::{Game, LocalizedText, Ms, tr};

pub(super) use self::layer::game_layer;
pub use self::{
    compact::{CompactHud, between},
    layer::board_slot,
    players::{connection_of, ping_text, player_name, player_status, round_text, seat_color},
    tutorial::skip_tutorial_button,
};
use super::result_figure;
use crate::{
    session::{
        Session,
        board::Board,
        input::{Binding, BindingSlot, Control, ControlEvent, HeldButtons, InputButton, PressKind, keymap},
        persistence::PersonalBest,
        state::pause,
    },
    ui::{
        Emphasis, Layout, TextStyle, View, column, icon, icon_button, live_text, pressable, row, text,
        theme::{Palette, ThemeColor},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(layer::plugin);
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

/// The first entry of this game's score table, if it has one.
pub fn best_figure() -> View {
    let best = |world: &World| Some(world.resource::<PersonalBest>().record.as_ref().and_then(result_figure));
    row([]).live_children(best, |best| {
        best.clone().map(|best| figure(tr!("statistics-best"), move |_| Some(best.clone())))
    })
}

pub fn time_figure() -> View {
    figure(tr!("time"), |world| Some(clock_text(world.get_resource::<Session>()?.play.now() / 1_000)))
}

/// A bar that `read` fills, from 0 to 1, and colours.
pub fn meter(height: f32, read: impl Fn(&World) -> Option<(f32, ThemeColor)> + Send + Sync + 'static) -> View {
    row([filling(read).round(height)])
        .stretch_children()
        .round(height)
        .fill(ThemeColor::Raised)
        .style(|node| node.height = px(height))
}

/// The coloured part of a [`meter`].
pub fn filling(read: impl Fn(&World) -> Option<(f32, ThemeColor)> + Send + Sync + 'static) -> View {
    View::default().live(read, move |entity, &(fraction, color)| {
        entity.insert(BackgroundColor(entity.resource::<Palette>().get(color)));
        if let Some(mut node) = entity.get_mut::<Node>() {
            node.width = percent(fraction.min(1.0) * 100.0);
        }
    })
}

/// The lead over the player's best game on this deal, at the same point of it.
pub fn lead_over_best() -> View {
    let scores = |world: &World| {
        let (point, own) = world.get_resource::<Session>()?.play.progress();
        Some(world.resource::<PersonalBest>().score_at(point).map(|best| (own, best)))
    };
    let lead = |(own, best): (u64, u64)| match own.checked_sub(best) {
        Some(0) => text(TextStyle::Small, ThemeColor::Muted, tr!("rival-level")),
        Some(lead) => text(TextStyle::Small, ThemeColor::Good, tr!("rival-ahead", points = lead)),
        None => text(TextStyle::Small, ThemeColor::Danger, tr!("rival-behind", points = best - own)),
    };
    row([]).live_children(scores, move |scores| scores.map(|scores| lead(scores).named("rival")))
}

/// Shows how far a time is ahead of the best one or behind it.
pub fn split_gap(time: Ms, best: Ms, style: TextStyle) -> View {
    let (sign, color) = if time <= best { ('−', ThemeColor::Good) } else { ('+', ThemeColor::Danger) };
    let seconds = time.abs_diff(best) as f64 / 1_000.0;
    text(style, color, LocalizedText::verbatim(format!("{sign}{seconds:.2}"))).on_one_line().named("split-gap")
}

pub fn score_figure() -> View {
    let score = |world: &World| Some(LocalizedText::verbatim(world.get_resource::<Session>()?.play.score()));
    // A phone has no room for the lead, which would also move the board when it appears.
    let lead = lead_over_best()
        .responsive(|layout, node| node.display = if layout.is_compact() { Display::None } else { Display::Flex });
    let label = row([text(TextStyle::Small, ThemeColor::Muted, tr!("score")).on_one_line(), lead]).wrapping();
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

/// Draws a button that triggers a control. Where there is room and a keyboard, it shows the control's key.
pub fn control_button(symbol: &'static str, control: Control, label: Option<View>) -> View {
    let key = move |world: &World| {
        let layout = Layout::of(world);
        let input = input_to_show(world, keymap(world, Some(world.get_resource::<Session>()?.id())).binding(control));
        Some(if layout.is_touch || layout.is_compact() { None } else { input })
    };
    let key = row([]).live_children(key, |input| {
        input.map(|input| key_label(ThemeColor::Muted, input).style(|node| node.margin.left = px(8)))
    });
    let label = label.map(|label| label.style(|node| node.margin.left = px(6)));
    let content = row([icon(symbol, ThemeColor::AccentText, 22.0)])
        .children(label)
        .child(key)
        .centred()
        .pad(11.0, 6.0)
        .round(12.0);
    let button = pressable(content, control.label().key, ThemeColor::Raised)
        .tooltip(control.label())
        .accessible_name(control.label());
    let button = match control {
        Control::Undo => {
            button.enabled_while(|world| world.get_resource::<Session>().map(|session| session.play.can_undo()))
        }
        Control::Redo => {
            button.enabled_while(|world| world.get_resource::<Session>().map(|session| session.play.can_redo()))
        }
        _ => button,
    };
    button.only_if(|session| !session.is_spectator()).for_mouse_only().action(move |world| {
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

    /// Unlike [`Self::while_playing`], this also gives up the view's room.
    pub fn unless_watching(self) -> Self {
        self.only_if(|session| !session.is_replay)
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
