//! The room between games, where its players agree on the next.

use bevy::prelude::*;

use super::{Visit, chat, members, questions, visit::send};
use crate::{
    games::checkers::{
        rules::{Checkers, Colour, Options, Skill},
        ui::{scoreboard::marble, setup::rule_choices},
    },
    kit::{Game, Phrase, Seat, Setup, phrase},
    net::{Member, Presence, Reach, Table, Terms, USUAL_ROOM, protocol::Request},
    shell::{
        pages::copy_text,
        theme::Tone,
        ui::{
            Emphasis, Style, View, button, choice, clock_text, column, icon, page, panel, pressable, row, term, text,
            wide_choice,
        },
    },
};

const CLOCKS: [Option<u16>; 6] = [None, Some(15), Some(30), Some(60), Some(120), Some(300)];

/// `None` until the server has let the player in.
pub(super) fn draw(visit: &Visit) -> Option<View> {
    let (table, own) = visit.mirror().table.as_ref().zip(visit.mirror().own())?;
    let options = table.terms.options();
    let seats = panel(options.seats_from(Seat::FIRST).map(|seat| seat_line(table, own, seat))).pad(12.0, 8.0).gap(2.0);
    let show_clock = |seconds: Option<u16>| seconds.map_or(phrase!("off"), |seconds| clock_text(seconds.into()));
    let clock = choice(phrase!("online-clock"), &CLOCKS, table.terms.clock_seconds, show_clock, |world, seconds| {
        propose(world, |terms| terms.clock_seconds = seconds)
    });
    let rules = panel(rule_choices(options, propose_options)).child(clock).pad(8.0, 8.0).gap(0.0);
    let side = column(questions::all(visit)).children(invitation(visit)).child(chat::draw(visit));
    let body = row([column([seats, rules]).child(prospect(table, own)).gap(12.0).grow(), side.gap(12.0).width(320.0)]);
    let title = match visit.mirror().invite.as_ref().map_or(USUAL_ROOM, |(room, _)| room) {
        USUAL_ROOM => phrase!("online-room"),
        room => phrase!("online-room-named", name = room),
    };
    Some(page(
        title,
        1000.0,
        ready_button(table, own, phrase!("online-ready")),
        [body.level().gap(14.0).style(|node| node.min_height = px(480))],
    ))
}

pub(super) fn ready_button(table: &Table, own: &Member, label: Phrase) -> Option<View> {
    let ready = match own.ready {
        false => button(Emphasis::Primary, "check", label),
        true => button(Emphasis::Plain, "close", phrase!("online-not-ready")),
    };
    let request = Request::Ready { ready: !own.ready, revision: table.revision };
    own.seat.map(|_| ready.named("online-ready").focused_first().action(send(request)))
}

/// What the next game is waiting for.
pub(super) fn prospect(table: &Table, own: &Member) -> View {
    let words = match table.free_seats().count() {
        _ if own.seat.is_none() => phrase!("online-you-watch"),
        0 if own.ready => phrase!("online-awaiting-others"),
        0 => phrase!("online-awaiting-you"),
        free => phrase!("online-awaiting-seats", seats = free),
    };
    text(Style::Small, Tone::Muted, words).justified_centre().named("prospect")
}

fn invitation(visit: &Visit) -> Option<View> {
    let invite = visit.ticket.room_invite()?;
    let tone = if invite.reach() == Reach::Internet { Tone::Muted } else { Tone::AccentText };
    let copy = button(Emphasis::Plain, "copy", phrase!("online-copy-invite"))
        .action(copy_text(invite.to_string(), phrase!("online-invite-copied")));
    Some(
        panel([copy, text(Style::Small, tone, invite.reach().phrase())]).children(members::page_button(visit)).gap(8.0),
    )
}

fn seat_line(table: &Table, own: &Member, seat: Seat) -> View {
    let options = table.terms.options();
    let swatch = pressable(
        row([marble(options.colour(seat), 34.0, false)]).pad(5.0, 5.0).round(22.0),
        format!("colour-{seat}"),
        Tone::Clear,
    );
    let line = row([swatch.action(move |world| propose(world, |terms| recolour(&mut terms.colours, seat)))]).gap(8.0);
    let team = options.partner(seat).map(|partner| {
        text(Style::Small, Tone::Muted, phrase!("online-team", team = seat.min(partner).0)).on_one_line()
    });
    let sit =
        |symbol, label, seat| button(Emphasis::Quiet, symbol, label).pad(10.0, 8.0).action(send(Request::Sit { seat }));
    let Some(sitter) = table.sitter(seat) else {
        let players: Vec<Option<Skill>> = [None].into_iter().chain(Skill::ALL.map(Some)).collect();
        let (bot, count) = (options.bot(seat), players.len());
        let shown = bot.map_or(phrase!("online-free-seat"), |_| term(Checkers::ID, "rival", Options::player_word(bot)));
        let set =
            move |world: &mut World, index: usize| propose(world, |terms| terms.bots[seat.index()] = players[index]);
        let filler = wide_choice(&format!("seat-{seat}"), shown, bot.map_or(0, u8::from).into(), count, set).grow();
        let take = bot.is_none().then(|| sit("plus", phrase!("online-sit"), Some(seat)).named(format!("sit-{seat}")));
        return line.children(team).child(filler).children(take);
    };
    let name = if sitter.id == own.id {
        phrase!("online-you", name = sitter.name.as_str())
    } else {
        Phrase::verbatim(&sitter.name)
    };
    let status = match (sitter.presence, sitter.ready) {
        (Presence::Present, false) => None,
        (Presence::Present, true) => Some(("check", Tone::Good, phrase!("online-is-ready"))),
        _ => Some(("warning", Tone::Danger, phrase!("online-dropped"))),
    };
    let status = status.map(|(symbol, tone, words)| {
        row([icon(symbol, tone, 18.0), text(Style::Small, tone, words).on_one_line()]).gap(4.0)
    });
    let stand = (sitter.id == own.id).then(|| sit("watch", phrase!("online-watch"), None));
    line.children(team)
        .child(text(Style::Label, Tone::Text, name).breaking_anywhere().grow())
        .children(status)
        .children(stand)
}

/// The seat takes the next colour, and whichever seat had that one takes its old one.
fn recolour(colours: &mut [Colour; 6], seat: Seat) {
    let wanted = Colour::ALL[(colours[seat.index()] as usize + 1) % Colour::ALL.len()];
    colours.iter().position(|&colour| colour == wanted).into_iter().for_each(|other| colours.swap(seat.index(), other));
}

fn propose_options(world: &mut World, options: Options) {
    propose(world, |terms| {
        let setup = Setup { position: terms.position.take(), ..Setup::new(terms.seed, options) };
        *terms = Terms { clock_seconds: terms.clock_seconds, ..Terms::of(&setup) };
    });
}

fn propose(world: &mut World, change: impl FnOnce(&mut Terms)) {
    let table = world.get_resource::<Visit>().and_then(|visit| visit.mirror().table.as_ref());
    if let Some(mut terms) = table.map(|table| Box::new(table.terms.clone())) {
        change(&mut terms);
        send(Request::Terms { terms })(world);
    }
}
