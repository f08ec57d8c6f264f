//! A room as a television or a projector shows it: the running score and the QR code, with no seat.

use std::cmp::Reverse;

use bevy::prelude::*;
use recess_net::{Member, Presence, RoomState, protocol::Request};
use recess_rules::{LocalizedText, Party, tr};

use super::{OnlineSession, members, phones, prompts};
use crate::{
    screens::{hud::seat_color, name_of},
    session::state::Page,
    ui::{
        Emphasis, Layout, TextStyle, View, art::Art, button, column, icon, page, panel, picture, row, text,
        theme::ThemeColor,
    },
};

pub(super) fn turn_on(world: &mut World) {
    let Some(mut online_session) = world.get_resource_mut::<OnlineSession>() else { return };
    online_session.edit_ticket(|ticket| ticket.is_big_screen = true);
    give_up_seat(&mut online_session);
    Page::Front.open(world);
}

/// A big screen has no Ready button, so a seat of its own would hold up every game.
pub(super) fn give_up_seat(online_session: &mut OnlineSession) {
    let replica = online_session.replica();
    let Some((room_state, own)) = replica.state.as_ref().zip(replica.own_member()) else { return };
    let can_give_up = if own.seat.is_some() { room_state.game_under_way().is_none() } else { own.wants_seat };
    if online_session.ticket.is_big_screen && can_give_up {
        online_session.client.send(Request::Sit { seat: None });
    }
}

fn turn_off(world: &mut World) {
    if let Some(mut online_session) = world.get_resource_mut::<OnlineSession>() {
        online_session.edit_ticket(|ticket| ticket.is_big_screen = false);
    }
}

/// Returns `None` until the server has admitted this member.
pub(super) fn draw_lobby(world: &World, online_session: &OnlineSession) -> Option<View> {
    let replica = online_session.replica();
    let room_state = replica.state.as_ref()?;
    let layout = Layout::of(world);
    let side = layout.pick(310.0, (layout.size.x - 72.0).min(320.0), 180.0);
    let invitation = replica.link.as_ref().map(|link| {
        panel([row(phones::qr_code(link, side)).centred()])
            .child(text(TextStyle::Label, ThemeColor::Text, tr!("online-scan")))
            .child(phones::link_text(link, layout.pick(TextStyle::Heading, TextStyle::Label, TextStyle::Small)))
            .child(text(TextStyle::Small, ThemeColor::Muted, phones::caution(link)))
            .gap(8.0)
            .pad(16.0, 16.0)
    });
    let game = room_state.settings.game;
    let next = row([
        picture(Art::new(format!("cards/{}", game.name()))).size(96.0, 72.0).round(12.0),
        column([
            text(TextStyle::Small, ThemeColor::Muted, tr!("online-next-game")),
            text(TextStyle::Title, ThemeColor::Text, name_of(game)).breaking_anywhere(),
        ])
        .grow(),
    ]);
    let players =
        panel([next.gap(14.0), scores(online_session, room_state, TextStyle::Title)]).gap(14.0).pad(18.0, 16.0);
    let players = column(prompts::all(online_session)).child(players.style(|node| node.flex_grow = 1.0)).gap(12.0);
    let body = if layout.is_upright() {
        column(invitation).child(players)
    } else {
        row(invitation.map(|invitation| invitation.width(side + 80.0))).child(players.grow()).stretch_children()
    };
    let back = button(Emphasis::Quiet, "people", tr!("online-small-screen")).action(turn_off);
    let buttons = row(members::page_button(online_session)).child(back).gap(8.0).wrapping();
    Some(page(tr!("online-room"), 1_040.0, Some(buttons), [body.gap(14.0)]))
}

/// Draws what stands beside the boards, and beside a result.
pub(super) fn draw_side(online_session: &OnlineSession) -> View {
    let replica = online_session.replica();
    let invitation = replica.link.iter().flat_map(|link| {
        [row(phones::qr_code(link, 180.0)).centred(), phones::link_text(link, TextStyle::Small).width(200.0)]
    });
    let scores = replica.state.as_ref().map(|room_state| scores(online_session, room_state, TextStyle::Label));
    panel(invitation).children(scores).gap(8.0).style(|node| node.flex_grow = 1.0)
}

/// Lists the players, from the highest running score down.
fn scores(online_session: &OnlineSession, room_state: &RoomState, style: TextStyle) -> View {
    let is_player = |member: &&Member| member.seat.is_some() || member.wants_seat || member.score > 0;
    let mut players: Vec<&Member> = room_state.members.iter().filter(is_player).collect();
    players.sort_by_key(|member| (Reverse(member.score), member.seat.is_none()));
    let is_between_games = online_session.replica().round().is_none_or(|round| round.over);
    let line = |member: &&Member| {
        let dot = member.seat.map_or(ThemeColor::Raised, |seat| ThemeColor::Custom(seat_color(seat)));
        let color = if member.presence == Presence::Present { ThemeColor::Text } else { ThemeColor::Muted };
        let name =
            row([text(style, color, LocalizedText::verbatim(&member.name)).on_one_line()]).grow().style(|node| {
                node.overflow = Overflow::clip_x();
                node.min_width = px(0);
            });
        row([View::default().size(14.0, 14.0).round(7.0).fill(dot), name])
            .children((member.ready && is_between_games).then(|| icon("check", ThemeColor::Good, 22.0)))
            .child(text(style, ThemeColor::AccentText, LocalizedText::verbatim(member.score)).on_one_line())
            .gap(8.0)
    };
    let note = match players.len() {
        0 => Some(tr!("online-nobody-yet")),
        count if count > Party::MAX_SEATS => Some(tr!("online-and-more", count = count - Party::MAX_SEATS)),
        _ => None,
    };
    column(players.iter().take(Party::MAX_SEATS).map(line))
        .children(note.map(|note| text(TextStyle::Body, ThemeColor::Muted, note)))
        .gap(4.0)
        .named("running-score")
}
