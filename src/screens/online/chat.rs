//! What is said in a room, and what happens in it, as one list.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;
use recess_net::{
    Member, MemberId, Presence, limits,
    protocol::{Request, RoomEvent},
};
use recess_rules::{LocalizedText, tr};

use super::OnlineSession;
use crate::{
    session::{
        input::{ControlEvent, PressKind},
        online::CHAT,
    },
    ui::{TextStyle, View, column, focus, icon, panel, pressable, row, text, text_field, theme::ThemeColor},
};

const FIELD_NAME: &str = "chat-field";
/// This is more lines than the tallest panel shows.
const MAX_LINES: usize = 30;

#[derive(Default)]
pub(super) struct ChatLog {
    lines: VecDeque<ChatLine>,
    muted: BTreeSet<MemberId>,
    draft: String,
}

enum ChatLine {
    Message { member: MemberId, name: String, text: String },
    Event(LocalizedText),
}

impl ChatLog {
    /// Returns false if the sender is muted. Such a message is not stored, so that it does not push out the others.
    pub fn add_message(&mut self, member: MemberId, name: String, text: String) -> bool {
        let is_shown = !self.muted.contains(&member);
        if is_shown {
            self.add(ChatLine::Message { member, name, text });
        }
        is_shown
    }

    pub fn add_event(&mut self, name: String, event: RoomEvent) {
        self.add(ChatLine::Event(tr!("online-news", news = <&str>::from(event), name = name)));
    }

    fn add(&mut self, line: ChatLine) {
        self.lines.push_front(line);
        self.lines.truncate(MAX_LINES);
    }
}

/// It opens on the release, because the repeats of a held key would be typed into the field.
pub(super) fn open_by_key(event: On<ControlEvent>, _room: If<Res<OnlineSession>>, mut commands: Commands) {
    if event.control == CHAT.0 && event.kind == PressKind::Release {
        commands.queue(|world: &mut World| focus::go_to(world, FIELD_NAME));
    }
}

fn edit(world: &mut World, change: impl FnOnce(&mut ChatLog)) {
    if let Some(mut online_session) = world.get_resource_mut::<OnlineSession>() {
        change(&mut online_session.chat_log);
    }
}

/// Draws the chat panel, which fills whatever height it is given.
pub(super) fn draw(online_session: &OnlineSession) -> View {
    let chat_log = &online_session.chat_log;
    let replica = online_session.replica();
    let members = replica.state.iter().flat_map(|room_state| &room_state.members);
    let others = members.filter(|member| Some(member.id) != replica.me && member.presence != Presence::Knocking);
    let people = row(others.map(|member| mute_button(member, chat_log.muted.contains(&member.id)))).wrapping().gap(5.0);
    let lines = chat_log.lines.iter().filter_map(|line| match line {
        ChatLine::Message { member, .. } if chat_log.muted.contains(member) => None,
        ChatLine::Message { name, text: words, .. } => Some(column([
            text(TextStyle::Small, ThemeColor::AccentText, LocalizedText::verbatim(name)).breaking_anywhere(),
            text(TextStyle::Body, ThemeColor::Text, LocalizedText::verbatim(words)).breaking_anywhere(),
        ])),
        ChatLine::Event(news) => Some(text(TextStyle::Small, ThemeColor::Muted, news.clone()).breaking_anywhere()),
    });
    // The newest is at the bottom, and the oldest run off the top.
    let lines = column(lines.map(|line| line.full_width().style(|node| node.flex_shrink = 0.0))).gap(6.0).covering();
    let lines = lines.named("chat-lines").style(|node| {
        node.flex_direction = FlexDirection::ColumnReverse;
        node.overflow = Overflow::clip();
    });
    let field = text_field(FIELD_NAME, &chat_log.draft, limits::CHAT_LENGTH, |world, draft| {
        edit(world, |chat_log| chat_log.draft = draft)
    });
    let field =
        row([icon("chat", ThemeColor::Muted, 22.0), field.text_style(TextStyle::Body).grow().action(send_draft)])
            .gap(8.0);
    panel([people, column([lines]).grow().style(|node| node.min_height = px(60)), field])
        .gap(8.0)
        .style(|node| node.flex_grow = 1.0)
}

fn mute_button(member: &Member, is_muted: bool) -> View {
    let id = member.id;
    let symbol = if is_muted { "muted" } else { "sound" };
    let tone = if is_muted { ThemeColor::Danger } else { ThemeColor::Muted };
    let content = row([
        icon(symbol, tone, 16.0),
        text(TextStyle::Small, ThemeColor::Text, LocalizedText::verbatim(&member.name)).breaking_anywhere(),
    ]);
    let content = content.gap(5.0).pad(8.0, 4.0).round(12.0).style(|node| node.max_width = percent(100));
    pressable(content, format!("mute-{}", id.0), ThemeColor::Raised).action(move |world| {
        edit(world, |chat_log| {
            if !chat_log.muted.remove(&id) {
                chat_log.muted.insert(id);
            }
        });
    })
}

fn send_draft(world: &mut World) {
    let Some(mut online_session) =
        world.get_resource_mut::<OnlineSession>().filter(|online_session| online_session.replica().is_connected)
    else {
        return;
    };
    let text = std::mem::take(&mut online_session.chat_log.draft);
    online_session.client.send(Request::Chat { text });
}
