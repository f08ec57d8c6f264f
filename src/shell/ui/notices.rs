//! Short messages over any screen.

use std::time::Duration;

use bevy::prelude::*;

use super::{Style, View, column, icon, row, screen::redraw, text};
use crate::{
    kit::Phrase,
    shell::{pace::Pace, theme::Tone},
};

const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_systems(Update, show_notices.after(redraw));
}

#[derive(Message, Clone, PartialEq)]
pub struct Notice {
    phrase: Phrase,
    is_warning: bool,
    stays: Duration,
}

impl Notice {
    /// Replaces the news before it.
    pub fn news(phrase: Phrase) -> Self {
        Self { phrase, is_warning: false, stays: Duration::from_secs(3) }
    }

    pub fn warning(phrase: Phrase) -> Self {
        Self { phrase, is_warning: true, stays: Duration::from_secs(10) }
    }

    /// Long enough to copy down.
    pub fn lingering(self) -> Self {
        Self { stays: Duration::from_secs(10), ..self }
    }
}

#[derive(Component)]
struct NoticeStack;

fn show_notices(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    stacks: Query<Entity, With<NoticeStack>>,
    mut shown: Local<Vec<(Notice, Duration)>>,
) {
    let now = time.elapsed();
    let mut has_changed = shown.extract_if(.., |(_, until)| *until <= now).count() > 0;
    for notice in notices.read() {
        shown.retain(|(other, _)| other != notice && other.is_warning);
        shown.push((notice.clone(), now + notice.stays));
        has_changed = true;
    }
    shown.iter().for_each(|(_, until)| pace.wake_in(*until - now));
    if !has_changed {
        return;
    }
    stacks.iter().for_each(|stack| commands.entity(stack).despawn());
    if shown.is_empty() {
        return;
    }
    let latest: Vec<Notice> = shown.iter().rev().take(MOST_SHOWN).map(|(notice, _)| notice.clone()).collect();
    commands.queue(|world: &mut World| {
        let stack = column(latest.into_iter().map(toast)).covering().pad(24.0, 18.0).gap(8.0);
        let stack =
            stack.style(|node| (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::End));
        stack.with((NoticeStack, GlobalZIndex(2), Pickable::IGNORE)).spawn(world);
    });
}

fn toast(notice: Notice) -> View {
    let words = text(Style::Body, Tone::Text, notice.phrase).named("notice");
    let sign = notice.is_warning.then(|| icon("warning", Tone::Danger, 22.0));
    let toast = row(sign).child(words).gap(10.0).pad(16.0, 10.0).round(14.0).fill(Tone::Card).shadow();
    let toast = toast.edge(1.5, if notice.is_warning { Tone::Danger } else { Tone::Accent });
    toast.style(|node| node.max_width = px(760)).with(Pickable::IGNORE)
}
