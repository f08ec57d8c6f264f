//! Short messages over any screen.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::{InputError, LocalizedText, tr};

use super::{Layout, TextStyle, View, column, icon, row, screen::DrawScreen, text};
use crate::{platform::redraw::RedrawPolicy, ui::theme::ThemeColor};

const MAX_SHOWN: usize = 3;
/// A game leaves this much free at the bottom of the window, so that no notice covers its board.
pub const STRIP_HEIGHT: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().init_resource::<NoticePlacement>().add_systems(Update, show_notices.after(DrawScreen));
}

#[derive(Message, Clone, PartialEq)]
pub struct Notice {
    message: LocalizedText,
    is_warning: bool,
    /// Whether the next notice takes its place.
    is_replaceable: bool,
    /// Whether it may take several lines during a game too.
    may_wrap: bool,
    time_left: Duration,
}

impl Notice {
    /// Makes an informational notice, which replaces any earlier one.
    pub fn info(message: LocalizedText) -> Self {
        Self { message, is_warning: false, is_replaceable: true, may_wrap: false, time_left: Duration::from_secs(3) }
    }

    /// Makes a notice that the player asked for. It is shown whole, and for long enough to read a few lines.
    pub fn answer(message: LocalizedText) -> Self {
        Self { may_wrap: true, time_left: Duration::from_secs(10), ..Self::info(message) }
    }

    pub fn warning(message: LocalizedText) -> Self {
        Self { message, is_warning: true, is_replaceable: false, may_wrap: false, time_left: Duration::from_secs(10) }
    }

    /// Warns of a fault in a text that the player pasted or opened. `file` says what the text is.
    pub fn input_error(file: LocalizedText, InputError { line, cause }: InputError) -> Self {
        Self::warning(tr!("fault-on-line", file = file, line = line.unwrap_or(1), cause = cause))
    }

    pub fn message(&self) -> &LocalizedText {
        &self.message
    }

    /// Keeps the notice on screen long enough to copy it down, whatever comes after it.
    pub fn long_lasting(self) -> Self {
        Self { is_replaceable: false, time_left: Duration::from_secs(10), ..self }
    }
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum NoticePlacement {
    /// Several whole notices lie over the screen.
    #[default]
    Toasts,
    /// One line shows at the bottom of the window.
    Strip,
}

#[derive(Component)]
struct NoticeStack;

/// The newest notices show. The time of the others runs only once it is their turn.
#[derive(Default)]
struct Queue {
    /// The notices are kept oldest first, each with the time that it has left.
    notices: Vec<Notice>,
    is_in_strip: bool,
}

impl Queue {
    fn shown(&mut self) -> &mut [Notice] {
        let first = self.notices.len().saturating_sub(if self.is_in_strip { 1 } else { MAX_SHOWN });
        &mut self.notices[first..]
    }
}

fn show_notices(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    (time, placement, mut redraw): (Res<Time<Real>>, Res<NoticePlacement>, ResMut<RedrawPolicy>),
    stacks: Query<Entity, With<NoticeStack>>,
    mut queue: Local<Queue>,
) {
    for notice in queue.shown() {
        notice.time_left = notice.time_left.saturating_sub(time.delta());
    }
    let mut has_changed = queue.notices.extract_if(.., |notice| notice.time_left.is_zero()).count() > 0;
    for notice in notices.read() {
        queue.notices.retain(|other| other.message != notice.message && !other.is_replaceable);
        queue.notices.push(notice.clone());
        has_changed = true;
    }
    let is_in_strip = *placement == NoticePlacement::Strip;
    has_changed |= std::mem::replace(&mut queue.is_in_strip, is_in_strip) != is_in_strip;
    for notice in queue.shown() {
        redraw.wake_in(notice.time_left);
    }
    if !has_changed {
        return;
    }
    for stack in &stacks {
        commands.entity(stack).despawn();
    }
    let shown = queue.shown().to_vec();
    if shown.is_empty() {
        return;
    }
    commands.queue(move |world: &mut World| {
        let stack = if is_in_strip {
            let layout = Layout::of(world);
            column(shown.into_iter().map(|notice| strip_line(notice, layout))).covering().pad(16.0, 3.0)
        } else {
            column(shown.into_iter().rev().map(toast)).covering().pad(12.0, 18.0).gap(8.0)
        };
        let stack = stack.style(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::End;
        });
        stack.with((NoticeStack, GlobalZIndex(2), Pickable::IGNORE)).spawn(world);
    });
}

/// Draws a notice on one line, except in a narrow window. Pausing the game shows the whole of a long one.
fn strip_line(notice: Notice, layout: Layout) -> View {
    let label = text(TextStyle::Small, ThemeColor::Text, notice.message).named("notice");
    let label = if layout.is_upright() || notice.may_wrap { label.breaking_anywhere() } else { label.on_one_line() };
    let warning_icon = notice.is_warning.then(|| icon("warning", ThemeColor::Danger, 16.0));
    let line = row(warning_icon).child(label).gap(8.0).pad(14.0, 0.0).round(13.0).fill(ThemeColor::Card);
    let line = line.border(1.5, if notice.is_warning { ThemeColor::Danger } else { ThemeColor::Accent });
    line.with(Pickable::IGNORE).style(|node| {
        node.min_height = px(STRIP_HEIGHT - 6.0);
        node.max_width = percent(100);
        node.overflow = Overflow::clip_x();
    })
}

fn toast(notice: Notice) -> View {
    let label = text(TextStyle::Body, ThemeColor::Text, notice.message).breaking_anywhere().named("notice");
    let warning_icon = notice.is_warning.then(|| icon("warning", ThemeColor::Danger, 22.0));
    let toast = row(warning_icon).child(label).gap(10.0).pad(16.0, 10.0).round(14.0).fill(ThemeColor::Card).shadow();
    let toast = toast.border(1.5, if notice.is_warning { ThemeColor::Danger } else { ThemeColor::Accent });
    toast.responsive(|layout, node| node.max_width = px((layout.size.x - 24.0).min(760.0))).with(Pickable::IGNORE)
}
