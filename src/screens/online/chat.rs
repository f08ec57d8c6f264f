//! What is said in a room, and what happens in it, as one list.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;
use recess_net::{
    Member, MemberId, Presence, limits,
    protocol::{Request, RoomEvent},
};
use recess_rules::{LocalizedText, Party, tr};

use super::{OnlineSession, session::send};
use crate::{
    session::{
        input::{ControlEvent, PressKind},
        online::CHAT,
    },
    ui::{
        Layout, Notice, TextStyle, Translator, View,
        accessibility::{Announcement, Role},
        art::Art,
        button_row, column, focus, icon, panel, picture, pressable, row,
        sound::Sound,
        text, text_field,
        theme::ThemeColor,
    },
};

const FIELD_NAME: &str = "chat-field";
/// This is more lines than the tallest panel shows.
const MAX_LINES: usize = 30;
/// A message that is just one of these is drawn as its picture, so that it needs no font.
const EMOJI: [(&str, &str); 4] = [("👍", "thumb"), ("😂", "laugh"), ("😮", "wow"), ("😢", "cry")];
const PHRASES: [&str; 4] = ["hello", "wait", "good-game", "again"];

#[derive(Default)]
pub(super) struct ChatLog {
    lines: VecDeque<ChatLine>,
    muted: BTreeSet<MemberId>,
    draft: String,
}

#[derive(PartialEq)]
enum ChatLine {
    Message { member: MemberId, name: String, text: String },
    Event(LocalizedText),
}

impl ChatLog {
    pub fn add_event(&mut self, name: String, event: RoomEvent) {
        let line = ChatLine::Event(tr!("online-news", news = <&str>::from(event), name = name));
        // Setting up a game takes many changes in a row.
        if self.lines.front() != Some(&line) {
            self.add(line);
        }
    }

    fn add(&mut self, line: ChatLine) {
        self.lines.push_front(line);
        self.lines.truncate(MAX_LINES);
    }
}

/// A muted member's message is not stored, so that it does not push out the others.
pub(super) fn receive(world: &mut World, member: MemberId, name: String, text: String) {
    let mut online_session = world.resource_mut::<OnlineSession>();
    if online_session.chat_log.muted.contains(&member) {
        return;
    }
    let words = match emoji_name(&text) {
        Some(emoji) => tr!("online-emoji", emoji = emoji),
        None => LocalizedText::verbatim(&text),
    };
    let words = tr!("online-says", name = name.as_str(), text = words);
    online_session.chat_log.add(ChatLine::Message { member, name, text });
    // On a phone the chat is out of sight most of the time, and a big screen has none.
    let is_own = online_session.replica().me == Some(member);
    if !is_own && (online_session.ticket.is_big_screen || Layout::of(world).is_compact()) {
        world.write_message(Notice::info(words));
    } else if !is_own {
        world.write_message(Announcement(words));
    }
    Sound::Select.play()(world);
}

fn emoji_name(message: &str) -> Option<&'static str> {
    EMOJI.iter().find(|&&(emoji, _)| emoji == message).map(|&(_, name)| name)
}

fn emoji_picture(name: &str) -> View {
    picture(Art::new(format!("emoji/{name}"))).size(30.0, 30.0)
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
pub(super) fn draw(online_session: &OnlineSession, layout: Layout) -> View {
    let chat_log = &online_session.chat_log;
    let replica = online_session.replica();
    let members = replica.state.iter().flat_map(|room_state| &room_state.members);
    let mut others: Vec<&Member> =
        members.filter(|member| Some(member.id) != replica.me && member.presence != Presence::Knocking).collect();
    if others.len() > Party::MAX_SEATS {
        let has_spoken =
            |id| chat_log.lines.iter().any(|line| matches!(line, ChatLine::Message { member, .. } if *member == id));
        others.retain(|member| has_spoken(member.id) || chat_log.muted.contains(&member.id));
    }
    let people = row(others.into_iter().map(|member| mute_button(member, chat_log.muted.contains(&member.id))))
        .wrapping()
        .gap(5.0);
    let lines = chat_log.lines.iter().filter_map(|line| match line {
        ChatLine::Message { member, .. } if chat_log.muted.contains(member) => None,
        ChatLine::Message { name, text: words, .. } => Some(column([
            text(TextStyle::Small, ThemeColor::AccentText, LocalizedText::verbatim(name)).breaking_anywhere(),
            match emoji_name(words) {
                Some(emoji) => emoji_picture(emoji).named(format!("said-{emoji}")),
                None => text(TextStyle::Body, ThemeColor::Text, LocalizedText::verbatim(words)).breaking_anywhere(),
            },
        ])),
        ChatLine::Event(news) => Some(text(TextStyle::Small, ThemeColor::Muted, news.clone()).breaking_anywhere()),
    });
    // The newest is at the bottom, and the oldest run off the top.
    let lines = column(lines.map(|line| line.full_width().style(|node| node.flex_shrink = 0.0))).gap(6.0).covering();
    let lines = lines.named("chat-lines").style(|node| {
        node.flex_direction = FlexDirection::ColumnReverse;
        node.overflow = Overflow::clip();
    });
    let field = text_field(FIELD_NAME, CHAT.0.label(), &chat_log.draft, limits::CHAT_LENGTH, |world, draft| {
        edit(world, |chat_log| chat_log.draft = draft)
    });
    let field =
        row([icon("chat", ThemeColor::Muted, 22.0), field.text_style(TextStyle::Body).grow().action(send_draft)])
            .gap(8.0);
    let lines = column([lines]).grow().style(|node| node.min_height = px(layout.pick(60, 130, 60)));
    panel([people, lines, button_row(EMOJI.map(emoji_button)).gap(5.0)])
        .children(
            (layout.is_compact() || layout.is_touch)
                .then(|| row(PHRASES.map(phrase_button)).in_columns(110.0).gap(5.0)),
        )
        .child(field)
        .gap(8.0)
        .style(|node| node.flex_grow = 1.0)
}

fn emoji_button((emoji, name): (&str, &str)) -> View {
    pressable(row([emoji_picture(name)]).centred().pad(7.0, 0.0).round(12.0), format!("say-{name}"), ThemeColor::Raised)
        .tooltip(tr!("online-emoji", emoji = name))
        .action(send(Request::Chat { text: emoji.into() }))
}

fn phrase_button(phrase: &'static str) -> View {
    let words = move || tr!("online-phrase", phrase = phrase);
    let content =
        row([text(TextStyle::Small, ThemeColor::Text, words()).on_one_line()]).centred().pad(10.0, 0.0).round(12.0);
    pressable(content, format!("say-{phrase}"), ThemeColor::Raised).action(move |world| {
        send(Request::Chat { text: world.resource::<Translator>().translate(&words()) })(world);
    })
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
    pressable(content, format!("mute-{}", id.0), ThemeColor::Raised)
        .checkable(Role::Switch, is_muted)
        .accessible_name(tr!("online-mute-member", name = member.name.as_str()))
        .action(move |world| {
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
