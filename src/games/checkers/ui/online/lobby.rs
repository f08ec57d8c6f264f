//! The room between games, where its players agree on the next.

use bevy::prelude::*;
use recess_net::{AddressScope, DEFAULT_ROOM, MatchSettings, Member, Presence, RoomState, protocol::Request};
use recess_rules::{
    Game, LocalizedText, Seat, Setup,
    checkers::{Checkers, Colour, Options, Skill},
    tr,
};

use super::{OnlineSession, chat, members, prompts, session::send};
use crate::{
    games::checkers::ui::{scoreboard::marble, setup::rule_choices},
    screens::{copy_text, hud::clock_text},
    session::options_form::option_value_text,
    ui::{
        Emphasis, Layout, TextStyle, View, button, choice, column, icon, page, panel, pressable, row, text,
        theme::ThemeColor, wide_choice,
    },
};

const MOVE_CLOCK_CHOICES: [Option<u16>; 6] = [None, Some(15), Some(30), Some(60), Some(120), Some(300)];

/// Draws the lobby. Returns `None` until the server has admitted the player.
pub(super) fn draw(online_session: &OnlineSession, layout: Layout) -> Option<View> {
    let (room_state, own) = online_session.replica().state.as_ref().zip(online_session.replica().own_member())?;
    let options = room_state.settings.options();
    let seats =
        panel(options.seats_from(Seat::FIRST).map(|seat| seat_line(room_state, own, seat))).pad(12.0, 8.0).gap(2.0);
    let show_clock = |seconds: Option<u16>| seconds.map_or(tr!("off"), |seconds| clock_text(seconds.into()));
    let clock = choice(
        tr!("online-clock"),
        &MOVE_CLOCK_CHOICES,
        room_state.settings.clock_seconds,
        show_clock,
        |world, seconds| propose(world, |settings| settings.clock_seconds = seconds),
    );
    let rules = panel(rule_choices(options, propose_options)).child(clock).pad(8.0, 8.0).gap(0.0);
    let side =
        column(prompts::all(online_session)).children(invite_panel(online_session)).child(chat::draw(online_session));
    let main = column([seats, rules]).child(waiting_status(room_state, own)).gap(12.0);
    let body = if layout.is_compact() {
        column([main, side.gap(12.0)])
    } else {
        row([main.grow(), side.gap(12.0).width(320.0)])
    };
    let title = match online_session.replica().invite.as_ref().map_or(DEFAULT_ROOM, |(room, _)| room) {
        DEFAULT_ROOM => tr!("online-room"),
        room => tr!("online-room-named", name = room),
    };
    Some(page(
        title,
        1000.0,
        ready_button(room_state, own, tr!("online-ready")),
        [body.stretch_children().gap(14.0).style(|node| node.min_height = px(480))],
    ))
}

pub(super) fn ready_button(room_state: &RoomState, own: &Member, label: LocalizedText) -> Option<View> {
    let ready = match own.ready {
        false => button(Emphasis::Primary, "check", label),
        true => button(Emphasis::Plain, "close", tr!("online-not-ready")),
    };
    let request = Request::Ready { ready: !own.ready, revision: room_state.revision };
    own.seat.map(|_| ready.named("online-ready").focused_first().action(send(request)))
}

/// Draws a line that says what the next game is waiting for.
pub(super) fn waiting_status(room_state: &RoomState, own: &Member) -> View {
    let words = match room_state.free_seats().count() {
        _ if own.seat.is_none() => tr!("online-you-watch"),
        0 if own.ready => tr!("online-awaiting-others"),
        0 => tr!("online-awaiting-you"),
        free => tr!("online-awaiting-seats", seats = free),
    };
    text(TextStyle::Small, ThemeColor::Muted, words).justified_centre().named("prospect")
}

fn invite_panel(online_session: &OnlineSession) -> Option<View> {
    let invite = online_session.ticket.room_invite()?;
    let tone = if invite.scope() == AddressScope::Internet { ThemeColor::Muted } else { ThemeColor::AccentText };
    let copy = button(Emphasis::Plain, "copy", tr!("online-copy-invite"))
        .action(copy_text(invite.to_string(), tr!("online-invite-copied")));
    Some(
        panel([copy, text(TextStyle::Small, tone, invite.scope().message())])
            .children(members::page_button(online_session))
            .gap(8.0),
    )
}

fn seat_line(room_state: &RoomState, own: &Member, seat: Seat) -> View {
    let options = room_state.settings.options();
    let swatch = pressable(
        row([marble(options.colour(seat), 34.0, false)]).pad(5.0, 5.0).round(22.0),
        format!("colour-{seat}"),
        ThemeColor::Clear,
    );
    let line = row([swatch.action(move |world| propose(world, |settings| recolour(&mut settings.colours, seat)))])
        .gap(8.0)
        .wrapping();
    let team = options.partner(seat).map(|partner| {
        text(TextStyle::Small, ThemeColor::Muted, tr!("online-team", team = seat.min(partner).0)).on_one_line()
    });
    let sit =
        |symbol, label, seat| button(Emphasis::Quiet, symbol, label).pad(10.0, 8.0).action(send(Request::Sit { seat }));
    let Some(occupant) = room_state.occupant(seat) else {
        let players: Vec<Option<Skill>> = [None].into_iter().chain(Skill::ALL.map(Some)).collect();
        let bot = options.bot(seat);
        let count = players.len();
        let shown =
            bot.map_or(tr!("online-free-seat"), |_| option_value_text(Checkers::ID, "rival", Options::player_key(bot)));
        let set = move |world: &mut World, index: usize| {
            propose(world, |settings| settings.bots[seat.index()] = players[index])
        };
        let bot_choice = wide_choice(&format!("seat-{seat}"), shown, bot.map_or(0, u8::from).into(), count, set)
            .grow()
            .style(|node| node.min_width = px(220));
        let sit_button = bot.is_none().then(|| sit("plus", tr!("online-sit"), Some(seat)).named(format!("sit-{seat}")));
        return line.children(team).child(bot_choice).children(sit_button);
    };
    let name = if occupant.id == own.id {
        tr!("online-you", name = occupant.name.as_str())
    } else {
        LocalizedText::verbatim(&occupant.name)
    };
    let status = match (occupant.presence, occupant.ready) {
        (Presence::Present, false) => None,
        (Presence::Present, true) => Some(("check", ThemeColor::Good, tr!("online-is-ready"))),
        _ => Some(("warning", ThemeColor::Danger, tr!("online-dropped"))),
    };
    let status = status.map(|(symbol, tone, words)| {
        row([icon(symbol, tone, 18.0), text(TextStyle::Small, tone, words).on_one_line()]).gap(4.0)
    });
    let watch_button = (occupant.id == own.id).then(|| sit("watch", tr!("online-watch"), None));
    line.children(team)
        .child(text(TextStyle::Label, ThemeColor::Text, name).breaking_anywhere().grow())
        .children(status)
        .children(watch_button)
}

/// The seat takes the next colour, and whichever seat had that one takes its old one.
fn recolour(colours: &mut [Colour; 6], seat: Seat) {
    let wanted = Colour::ALL[(colours[seat.index()] as usize + 1) % Colour::ALL.len()];
    if let Some(other) = colours.iter().position(|&colour| colour == wanted) {
        colours.swap(seat.index(), other);
    }
}

fn propose_options(world: &mut World, options: Options) {
    propose(world, |settings| {
        let setup = Setup { position: settings.position.take(), ..Setup::new(settings.seed, options) };
        *settings = MatchSettings { clock_seconds: settings.clock_seconds, ..MatchSettings::from_setup(&setup) };
    });
}

fn propose(world: &mut World, change: impl FnOnce(&mut MatchSettings)) {
    let room_state =
        world.get_resource::<OnlineSession>().and_then(|online_session| online_session.replica().state.as_ref());
    if let Some(mut settings) = room_state.map(|room_state| Box::new(room_state.settings.clone())) {
        change(&mut settings);
        send(Request::Settings { settings })(world);
    }
}
