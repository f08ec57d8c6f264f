//! The controls under a replay.

use std::sync::Arc;

use bevy::prelude::*;
use recess_rules::{LocalizedText, Status, tr};

use crate::{
    screens::hud::clock_text,
    session::{
        Session, launch,
        playback::{self, Playback, SPEEDS},
        state::Page,
    },
    ui::{
        Emphasis, Notice, TextStyle, View,
        accessibility::Role,
        button,
        focus::{Focusable, OnAdjust},
        icon_button,
        layout::{Layout, Shape},
        live_text, panel, row, run_widget_action, spacer, text,
        theme::ThemeColor,
    },
};

/// How much of the game Left and Right skip on the bar.
const SKIP_FRACTION: f32 = 0.05;

pub fn replay_bar(world: &World) -> Option<View> {
    let playback = world.get_resource::<Playback>()?;
    if *world.get_resource::<State<Page>>()?.get() != Page::Front {
        return None;
    }
    let plain = |symbol, name| icon_button(Emphasis::Plain, symbol, name);
    let speed = match playback.speed {
        1 => "¼".to_owned(),
        2 => "½".to_owned(),
        quarters => (quarters / 4).to_string(),
    };
    let layout = Layout::of(world);
    let back = plain("back", "back").action(playback::stop_watching);
    let position = live_text(TextStyle::Label, ThemeColor::Text, position).on_one_line().named("position");
    let transport = row([
        plain("step-back", "step-back").action(playback::step_back),
        icon_button(Emphasis::Primary, if playback.is_playing { "pause" } else { "play" }, "roll")
            .focused_first()
            .action(playback::toggle),
        plain("step-forward", "step-forward").action(playback::step_forward),
        icon_button(Emphasis::Quiet, "left", "slower")
            .enabled(SPEEDS.first() != Some(&playback.speed))
            .action(|world| change_speed(world, -1)),
        text(TextStyle::Label, ThemeColor::AccentText, LocalizedText::verbatim(format!("{speed}×")))
            .justified_centre()
            .width(44.0),
        icon_button(Emphasis::Quiet, "right", "faster")
            .enabled(SPEEDS.last() != Some(&playback.speed))
            .action(|world| change_speed(world, 1)),
    ]);
    let take_over = if layout.is_compact() {
        plain("gamepad", "play-from-here")
    } else {
        button(Emphasis::Plain, "gamepad", tr!("play-from-here"))
    };
    // The other players of a room are not here to play on.
    let is_online = world.get_resource::<Session>()?.play.match_state().is_some_and(|state| state.party().is_online);
    let take_over = take_over.enabled(!is_online).action(play_from_here);
    let rows = match layout.shape {
        Shape::Wide => {
            vec![seek_bar(), row([back, position, spacer(), transport.gap(10.0), spacer(), take_over]).gap(10.0)]
        }
        Shape::Upright => {
            vec![row([back, seek_bar().grow(), position, take_over]).gap(6.0), transport.centred().gap(8.0)]
        }
        Shape::Sideways => vec![row([back, transport.gap(2.0), seek_bar().grow(), position, take_over]).gap(6.0)],
    };
    Some(panel(rows).gap(layout.pick(8.0, 4.0, 0.0)).pad(layout.pick(12.0, 6.0, 4.0), layout.pick(10.0, 6.0, 4.0)))
}

fn progress(world: &World) -> Option<f32> {
    Some(world.get_resource::<Playback>()?.progress(&*world.get_resource::<Session>()?.play))
}

fn position(world: &World) -> Option<LocalizedText> {
    let playback = world.get_resource::<Playback>()?;
    let play = &world.get_resource::<Session>()?.play;
    let [at, end] = match play.is_timed() {
        true => [play.now(), playback.end].map(|time| clock_text(time / 1_000)),
        false => [play.steps(), playback.steps].map(LocalizedText::verbatim),
    };
    Some(tr!("replay-position", at = at, end = end))
}

fn seek_bar() -> View {
    let knob =
        View::default().size(16.0, 16.0).round(8.0).fill(ThemeColor::Text).style(|node| node.margin.right = px(-8));
    let done = row([knob.with(Pickable::IGNORE)]).round(3.0).fill(ThemeColor::Accent).with(Pickable::IGNORE);
    let done = done.style(|node| {
        node.height = px(6);
        node.justify_content = JustifyContent::End;
    });
    let done = done.live(progress, |entity, progress| {
        if let Some(mut node) = entity.get_mut::<Node>() {
            node.width = percent(progress * 100.0);
        }
    });
    let track = row([done]).round(3.0).fill(ThemeColor::Raised).grow().with(Pickable::IGNORE);
    let skip = OnAdjust(Arc::new(|world, by| {
        playback::seek(world, progress(world).unwrap_or(0.0) + by as f32 * SKIP_FRACTION)
    }));
    row([track])
        .responsive(|layout, node| node.padding = UiRect::axes(px(8), px(if layout.is_touch { 19 } else { 8 })))
        .round(10.0)
        .named("seek")
        .with((Focusable, skip, Role::Slider))
        .accessible_name(tr!("replay-seek-name"))
        .live_accessible_value(position)
        .when_spawned(|bar| {
            bar.observe(seek_to_pointer::<Press>).observe(seek_to_pointer::<Drag>);
        })
}

fn seek_to_pointer<E: Clone + Reflect + std::fmt::Debug>(
    pointer: On<Pointer<E>>,
    bars: Query<(&ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    if let Ok((node, transform)) = bars.get(pointer.entity) {
        let from_middle = pointer.pointer_location.position.x * window.scale_factor() - transform.translation.x;
        let fraction = 0.5 + from_middle / node.content_box().width();
        commands.queue(move |world: &mut World| run_widget_action(world, |world| playback::seek(world, fraction)));
    }
}

fn change_speed(world: &mut World, by: isize) {
    let mut playback = world.resource_mut::<Playback>();
    let next =
        SPEEDS.iter().position(|&speed| speed == playback.speed).and_then(|at| SPEEDS.get(at.checked_add_signed(by)?));
    playback.speed = next.copied().unwrap_or(playback.speed);
}

fn play_from_here(world: &mut World) {
    let play = world.resource::<Session>().play.duplicate();
    if play.status() == Status::Playing || play.can_continue() {
        launch::take_over(world, play);
    } else {
        world.write_message(Notice::info(tr!("play-from-earlier")));
    }
}
