//! The room between games, where its players agree on the next.

use bevy::prelude::*;
use recess_net::{AddressScope, DEFAULT_ROOM, MatchSettings, Member, MemberId, Presence, RoomState, protocol::Request};
use recess_rules::{LocalizedText, MatchPlan, Seat, tr};

use super::{OnlineSession, chat, members, phones, prompts, session::send};
use crate::{
    screens::{
        copy_text,
        hud::{clock_text, ping_text},
        party::plan_form::{CHOICE_WIDTH, game_picker, player_choice, rules_panel, seat_line, side_by_side},
    },
    ui::{
        Emphasis, Layout, TextStyle, View, button, choice, column, icon, icon_button, page, panel, row, text,
        theme::ThemeColor,
    },
};

const PAGE_WIDTH: f32 = 1_240.0;
const PAGE_HEADER_AND_MARGINS: f32 = 112.0;
const MAX_SIDE_HEIGHT: f32 = 700.0;
const MOVE_CLOCK_CHOICES: [Option<u16>; 6] = [None, Some(15), Some(30), Some(60), Some(120), Some(300)];

/// Draws the lobby. Returns `None` until the server has admitted the player.
pub(super) fn draw(world: &World, online_session: &OnlineSession) -> Option<View> {
    let (room_state, own) = online_session.replica().state.as_ref().zip(online_session.replica().own_member())?;
    let layout = Layout::of(world);
    let plan = room_state.settings.plan()?;
    let line = |seat| match room_state.occupant(seat) {
        Some(member) => seat_line(world, &plan, seat, occupant(member, member.id == own.id), Some(member.score)),
        None => seat_line(world, &plan, seat, free_seat(&plan, seat, own.seat.is_none() || !layout.is_upright()), None),
    };
    let seats = panel(plan.party.seats().map(line)).pad(10.0, 8.0).gap(2.0);
    let seats = column([seats, waiting_status(room_state, own)]).gap(8.0);
    let rules =
        rules_panel(world, &plan).children((!room_state.settings.is_real_time()).then(|| clock_choice(room_state)));
    let main = column([game_picker(world, &plan), side_by_side(seats, rules, layout.size.x >= PAGE_WIDTH)]).gap(12.0);
    let side = column(prompts::all(online_session))
        .children(invite_panel(online_session))
        .child(chat::draw(online_session, layout));
    let body = if layout.is_compact() {
        column([main, side.gap(12.0)]).stretch_children()
    } else {
        // The chat's field stays in view, however long the list of rules beside it is.
        let height = (layout.size.y - PAGE_HEADER_AND_MARGINS).min(MAX_SIDE_HEIGHT);
        let side = side.gap(12.0).width(270.0).style(move |node| node.min_height = px(height));
        row([main.grow(), side]).style(|node| node.align_items = AlignItems::Start)
    };
    let title = match online_session.replica().invite.as_ref().map_or(DEFAULT_ROOM, |(room, _)| room) {
        DEFAULT_ROOM => tr!("online-room"),
        room => tr!("online-room-named", name = room),
    };
    Some(page(title, PAGE_WIDTH, ready_button(room_state, own, tr!("online-ready")), [body.gap(14.0)]))
}

fn clock_choice(room_state: &RoomState) -> View {
    let show = |seconds: Option<u16>| seconds.map_or(tr!("off"), |seconds| clock_text(seconds.into()));
    let set = |world: &mut World, seconds| propose(world, |settings, _| settings.clock_seconds = seconds);
    choice(tr!("online-clock"), &MOVE_CLOCK_CHOICES, room_state.settings.clock_seconds, show, set)
}

pub(super) fn ready_button(room_state: &RoomState, own: &Member, label: LocalizedText) -> Option<View> {
    let ready = match own.ready {
        false => button(Emphasis::Primary, "check", label),
        true => button(Emphasis::Plain, "close", tr!("online-not-ready")),
    };
    let request = Request::Ready { ready: !own.ready, revision: room_state.revision };
    own.seat.map(|_| ready.named("online-ready").focused_first().action(send(request)))
}

/// Draws a line that says what the next game is waiting for, and the way to play without those who have gone.
pub(super) fn waiting_status(room_state: &RoomState, own: &Member) -> View {
    let words = match room_state.free_seats().count() {
        _ if own.seat.is_none() => tr!("online-you-watch"),
        0 if own.ready => tr!("online-awaiting-others"),
        0 => tr!("online-awaiting-you"),
        free => tr!("online-awaiting-seats", seats = free),
    };
    let fewer_seats = own.seat.and_then(|_| without_free_seats(room_state)).map(|settings| {
        let request = Request::Settings { settings: settings.into() };
        button(Emphasis::Plain, "people", tr!("online-drop-free-seats")).action(send(request))
    });
    column([text(TextStyle::Small, ThemeColor::Muted, words).justified_centre().named("prospect")])
        .children(fewer_seats)
        .gap(6.0)
}

/// Returns `None` if no seat is free, or the game cannot be played by those who are left.
fn without_free_seats(room_state: &RoomState) -> Option<MatchSettings> {
    let mut plan = room_state.settings.plan()?;
    let free: Vec<Seat> = room_state.free_seats().collect();
    let count = plan.party.seat_count() - free.len() as u8;
    if free.is_empty() || !plan.seat_counts().contains(&count) {
        return None;
    }
    // The server moves the members of the last seats into the gaps, and their handicaps must go with them.
    let moved = plan.party.seats().filter(|seat| seat.0 > count && !free.contains(seat));
    for (gap, from) in free.iter().zip(moved) {
        plan.party.players.swap(gap.index(), from.index());
    }
    plan.set_seat_count(count);
    let mut settings = room_state.settings.clone();
    settings.set_plan(&plan);
    Some(settings)
}

fn invite_panel(online_session: &OnlineSession) -> Option<View> {
    let invite = online_session.ticket.room_invite()?;
    let is_link = invite.site.is_some();
    let (label, done) = if is_link {
        (tr!("online-copy-link"), tr!("online-link-copied"))
    } else {
        (tr!("online-copy-invite"), tr!("online-invite-copied"))
    };
    let copy =
        button(Emphasis::Plain, "copy", label).named("online-copy-invite").action(copy_text(invite.to_string(), done));
    let tone = if invite.scope() == AddressScope::Internet { ThemeColor::Muted } else { ThemeColor::AccentText };
    let scope = (!is_link).then(|| text(TextStyle::Small, tone, invite.scope().message()));
    let buttons = phones::page_button(online_session).into_iter().chain([copy]).chain(scope);
    Some(panel(buttons).children(members::page_button(online_session)).gap(8.0))
}

fn free_seat(plan: &MatchPlan, seat: Seat, offers_to_sit: bool) -> View {
    let sit = (offers_to_sit && plan.party.player(seat).bot.is_none()).then(|| {
        icon_button(Emphasis::Quiet, "plus", format!("sit-{seat}"))
            .tooltip(tr!("online-sit"))
            .action(send(Request::Sit { seat: Some(seat) }))
    });
    row([player_choice(plan, seat, tr!("online-free-seat"))])
        .children(sit)
        .wrapping()
        .grow()
        .style(|node| node.min_width = px(CHOICE_WIDTH))
}

fn occupant(member: &Member, is_own: bool) -> View {
    let name =
        if is_own { tr!("online-you", name = member.name.as_str()) } else { LocalizedText::verbatim(&member.name) };
    let status = match (member.presence, member.ready) {
        (Presence::Present, false) => None,
        (Presence::Present, true) => Some(("check", ThemeColor::Good, tr!("online-is-ready"))),
        _ => Some(("warning", ThemeColor::Danger, tr!("online-dropped"))),
    };
    let status = status.map(|(symbol, tone, words)| {
        row([icon(symbol, tone, 18.0), text(TextStyle::Small, tone, words).on_one_line()]).gap(4.0)
    });
    let details = row(status).children((member.presence == Presence::Present).then(|| ping(member.id))).gap(8.0);
    let watch = is_own.then(|| {
        icon_button(Emphasis::Quiet, "watch", "online-watch")
            .tooltip(tr!("online-watch"))
            .action(send(Request::Sit { seat: None }))
    });
    let words = column([text(TextStyle::Label, ThemeColor::Text, name).breaking_anywhere(), details]);
    row([words.grow().pad(6.0, 0.0)]).children(watch).grow().style(|node| node.min_width = px(150))
}

fn ping(id: MemberId) -> View {
    let read = move |world: &World| Some(world.get_resource::<OnlineSession>()?.replica().ping_of(id).map(ping_text));
    row([]).live_children(read, |ping| {
        ping.clone().map(|(words, color)| text(TextStyle::Small, color, words).on_one_line().named("ping"))
    })
}

/// Where a change leaves fewer seats, the bots give theirs up first.
pub(super) fn propose_plan(world: &mut World, change: &dyn Fn(&mut MatchPlan)) {
    propose(world, |settings, players| {
        let Some(mut plan) = settings.plan() else { return };
        change(&mut plan);
        if plan.party.seat_count() < settings.seats {
            let free = plan.party.players.iter().filter(|player| player.bot.is_none()).count();
            for player in
                plan.party.players.iter_mut().filter(|player| player.bot.is_some()).take(players.saturating_sub(free))
            {
                player.bot = None;
            }
        }
        settings.set_plan(&plan);
    });
}

/// `change` is also told how many members have a seat.
fn propose(world: &mut World, change: impl FnOnce(&mut MatchSettings, usize)) {
    let Some(room_state) = world.get_resource::<OnlineSession>().and_then(|session| session.replica().state.as_ref())
    else {
        return;
    };
    let mut settings = Box::new(room_state.settings.clone());
    change(&mut settings, room_state.members.iter().filter(|member| member.seat.is_some()).count());
    send(Request::Settings { settings })(world);
}
