//! The room's link and its QR code, by which a phone joins.

use bevy::prelude::*;
use qrcode::{EcLevel, QrCode, render::svg};
use recess_net::{AddressScope, Invite};
use recess_rules::{LocalizedText, tr};

use super::{OnlineSession, PHONES_PAGE, big_screen, this_platform};
use crate::{
    screens::copy_text,
    ui::{
        Emphasis, Layout, Notice, TextStyle, View, art::ArtSource, button, button_row, column, page, panel, picture,
        row, text, theme::ThemeColor,
    },
};

/// Returns the button that opens this page, if the room has a link or this member can give it one.
pub(super) fn page_button(online_session: &OnlineSession) -> Option<View> {
    let open = |world: &mut World| match this_platform::invite_phones(world) {
        Ok(()) => PHONES_PAGE.open(world),
        Err(failure) => {
            world.write_message(Notice::warning(failure));
        }
    };
    (online_session.ticket.hosts || online_session.replica().link.is_some())
        .then(|| button(Emphasis::Plain, "qr-code", tr!("online-invite-phones")).action(open))
}

/// It is black on white in any theme, since not every camera reads an inverted code.
pub(super) fn qr_code(link: &str, side: f32) -> Option<View> {
    let svg = QrCode::with_error_correction_level(link, EcLevel::L).ok()?.render::<svg::Color>().build();
    Some(picture(ArtSource::Generated(svg.into()).into()).size(side, side).round(side / 20.0).named("qr-code"))
}

/// The link as somebody would type it, on two lines.
pub(super) fn link_text(link: &str, style: TextStyle) -> View {
    let typed = link.trim_start_matches("http://").trim_start_matches("https://");
    let (address, fragment) = typed.split_at(typed.find('#').unwrap_or(0));
    let line = |part| text(style, ThemeColor::AccentText, LocalizedText::verbatim(part)).breaking_anywhere();
    column([line(address), line(fragment)]).named("link")
}

/// Says who can use the link, and who can read what passes over it.
pub(super) fn caution(link: &str) -> LocalizedText {
    match link.parse::<Invite>().ok().and_then(|invite| invite.site) {
        Some(site) if site.is_https => tr!("online-link-public"),
        Some(site) if site.address.scope() == AddressScope::ThisComputer => tr!("online-link-this-computer"),
        _ => tr!("online-link-trusted"),
    }
}

pub(super) fn draw(world: &World) -> Option<View> {
    let online_session = world.get_resource::<OnlineSession>()?;
    let replica = online_session.replica();
    let layout = Layout::of(world);
    let content = replica.link.as_ref().map(|link| {
        let side = layout.pick(380.0, (layout.size.x - 64.0).min(320.0), layout.size.y - 110.0);
        let copy = button(Emphasis::Plain, "copy", tr!("online-copy-link"))
            .action(copy_text(link.clone(), tr!("online-link-copied")));
        let show = replica
            .seat_in_play()
            .is_none()
            .then(|| button(Emphasis::Plain, "screen", tr!("online-big-screen")).action(big_screen::turn_on));
        let others =
            replica.state.iter().flat_map(|state| &state.members).filter(|member| Some(member.id) != replica.me);
        let names: Vec<_> = others.map(|member| LocalizedText::verbatim(&member.name)).collect();
        let arrivals = (!names.is_empty()).then(|| {
            text(TextStyle::Body, ThemeColor::Good, tr!("online-in-the-room", names = LocalizedText::list(names)))
                .breaking_anywhere()
        });
        let words = column([
            text(TextStyle::Heading, ThemeColor::Text, tr!("online-scan")),
            link_text(link, layout.pick(TextStyle::Title, TextStyle::Heading, TextStyle::Heading)),
            text(TextStyle::Body, ThemeColor::Muted, caution(link)),
        ]);
        let words = words.children(arrivals).child(button_row([copy].into_iter().chain(show))).gap(12.0);
        let code = row(qr_code(link, side)).centred().style(|node| node.flex_shrink = 0.0);
        let both =
            if layout.is_upright() { column([code, words]).gap(14.0) } else { row([code, words.grow()]).gap(24.0) };
        panel([both]).pad(layout.pick(24.0, 14.0, 12.0), layout.pick(24.0, 14.0, 12.0))
    });
    Some(page(tr!("online-invite-phones"), 940.0, None, content))
}
