//! What is said in a room, and what happens in it, as one list.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;
use recess_net::{
    Member, MemberId, Presence, limits,
    protocol::{Request, RoomEvent},
};
use recess_rules::{LocalizedText, tr};

use super::OnlineSession;
use crate::ui::{TextStyle, View, column, focus, icon, panel, pressable, row, text, text_field, theme::ThemeColor};

const FIELD: &str = "chat-field";
/// More than the tallest panel shows.
const MOST_KEPT: usize = 30;

#[derive(Default)]
pub(super) struct ChatLog {
    lines: VecDeque<Line>,
    muted: BTreeSet<MemberId>,
    draft: String,
}

enum Line {
    Said { member: MemberId, name: String, text: String },
    News(LocalizedText),
}

impl ChatLog {
    /// False if the speaker is muted, whose words then push nobody else's out.
    pub fn hear(&mut self, member: MemberId, name: String, text: String) -> bool {
        let is_heard = !self.muted.contains(&member);
        if is_heard {
            self.add(Line::Said { member, name, text });
        }
        is_heard
    }

    pub fn note(&mut self, name: String, news: RoomEvent) {
        self.add(Line::News(tr!("online-news", news = <&str>::from(news), name = name)));
    }

    fn add(&mut self, line: Line) {
        self.lines.push_front(line);
        self.lines.truncate(MOST_KEPT);
    }
}

pub fn start_typing(world: &mut World) {
    focus::go_to(world, FIELD);
}

fn edit(world: &mut World, change: impl FnOnce(&mut ChatLog)) {
    if let Some(mut visit) = world.get_resource_mut::<OnlineSession>() {
        change(&mut visit.talk);
    }
}

/// It fills whatever height it is given.
pub(super) fn draw(visit: &OnlineSession) -> View {
    let (talk, mirror) = (&visit.talk, visit.mirror());
    let members = mirror.table.iter().flat_map(|table| &table.members);
    let others = members.filter(|member| Some(member.id) != mirror.me && member.presence != Presence::Knocking);
    let people = row(others.map(|member| mute_button(member, talk.muted.contains(&member.id)))).wrapping().gap(5.0);
    let lines = talk.lines.iter().filter_map(|line| match line {
        Line::Said { member, .. } if talk.muted.contains(member) => None,
        Line::Said { name, text: words, .. } => Some(column([
            text(TextStyle::Small, ThemeColor::AccentText, LocalizedText::verbatim(name)).breaking_anywhere(),
            text(TextStyle::Body, ThemeColor::Text, LocalizedText::verbatim(words)).breaking_anywhere(),
        ])),
        Line::News(news) => Some(text(TextStyle::Small, ThemeColor::Muted, news.clone()).breaking_anywhere()),
    });
    // The newest is at the bottom, and the oldest run off the top.
    let lines = column(lines.map(|line| line.full_width().style(|node| node.flex_shrink = 0.0))).gap(6.0).covering();
    let lines = lines
        .named("chat-lines")
        .style(|node| (node.flex_direction, node.overflow) = (FlexDirection::ColumnReverse, Overflow::clip()));
    let field =
        text_field(FIELD, &talk.draft, limits::CHAT_LENGTH, |world, draft| edit(world, |talk| talk.draft = draft));
    let field =
        row([icon("chat", ThemeColor::Muted, 22.0), field.lettered(TextStyle::Body).grow().action(say)]).gap(8.0);
    panel([people, column([lines]).grow().style(|node| node.min_height = px(60)), field])
        .gap(8.0)
        .style(|node| node.flex_grow = 1.0)
}

fn mute_button(member: &Member, is_muted: bool) -> View {
    let (id, symbol, tone) = (
        member.id,
        if is_muted { "muted" } else { "sound" },
        if is_muted { ThemeColor::Danger } else { ThemeColor::Muted },
    );
    let content = row([
        icon(symbol, tone, 16.0),
        text(TextStyle::Small, ThemeColor::Text, LocalizedText::verbatim(&member.name)).breaking_anywhere(),
    ]);
    let content = content.gap(5.0).pad(8.0, 4.0).round(12.0).style(|node| node.max_width = percent(100));
    pressable(content, format!("mute-{}", id.0), ThemeColor::Raised).action(move |world| {
        edit(world, |talk| _ = talk.muted.remove(&id) || talk.muted.insert(id));
    })
}

fn say(world: &mut World) {
    let Some(mut visit) = world.get_resource_mut::<OnlineSession>().filter(|visit| visit.mirror().is_connected) else {
        return;
    };
    let text = std::mem::take(&mut visit.talk.draft);
    visit.client.send(Request::Chat { text });
}
