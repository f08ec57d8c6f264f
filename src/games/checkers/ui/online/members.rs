//! The page on which a room's owner removes members and renews the invite.

use bevy::prelude::*;
use recess_net::{Member, MemberId, Presence, protocol::Request};
use recess_rules::{LocalizedText, tr};

use super::{MEMBERS, OnlineSession, session::send};
use crate::ui::{Emphasis, Notice, TextStyle, View, button, column, page, panel, row, text, theme::ThemeColor};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AboutToRemove>()
        .add_systems(OnExit(MEMBERS), |mut asked: ResMut<AboutToRemove>| asked.0 = None);
}

/// The first press only asks.
#[derive(Resource, Default)]
struct AboutToRemove(Option<MemberId>);

/// Only the owner has it.
pub(super) fn page_button(visit: &OnlineSession) -> Option<View> {
    let is_owner = visit.mirror().table.as_ref()?.owner()? == visit.mirror().me?;
    is_owner.then(|| button(Emphasis::Plain, "lock", tr!("online-members")).action(|world| MEMBERS.open(world)))
}

pub(super) fn draw(world: &World) -> Option<View> {
    let mirror = world.get_resource::<OnlineSession>()?.mirror();
    let asked = world.resource::<AboutToRemove>().0;
    let members = mirror.table.as_ref()?.members.iter().filter(|member| member.presence != Presence::Knocking);
    let lines = members.map(|member| line(member, mirror.me == Some(member.id), asked == Some(member.id)));
    let renew = button(Emphasis::Plain, "restart", tr!("online-renew")).action(|world| {
        send(Request::Renew)(world);
        world.write_message(Notice::news(tr!("online-renewed")));
    });
    let about = text(TextStyle::Small, ThemeColor::Muted, tr!("online-renew-about")).grow();
    let invite = panel([row([about, renew]).gap(16.0)]).pad(18.0, 12.0);
    Some(page(tr!("online-members"), 720.0, None, [panel(lines).pad(18.0, 8.0).gap(2.0), invite]))
}

fn line(member: &Member, is_own: bool, is_asked: bool) -> View {
    let name =
        if is_own { tr!("online-you", name = member.name.as_str()) } else { LocalizedText::verbatim(&member.name) };
    let part = match member.seat {
        _ if member.presence != Presence::Present => tr!("online-dropped"),
        Some(seat) => tr!("online-in-seat", seat = seat.0),
        None => tr!("online-watching"),
    };
    let words = [
        text(TextStyle::Label, ThemeColor::Text, name).breaking_anywhere(),
        text(TextStyle::Small, ThemeColor::Muted, part),
    ];
    let line = row([column(words).grow()]).gap(12.0).pad(0.0, 6.0);
    if is_own {
        return line;
    }
    let id = member.id;
    let remove = if is_asked {
        button(Emphasis::Primary, "close", tr!("online-remove-confirm")).action(send(Request::Remove { member: id }))
    } else {
        button(Emphasis::Quiet, "close", tr!("online-remove"))
            .action(move |world| world.resource_mut::<AboutToRemove>().0 = Some(id))
    };
    line.child(remove.named(format!("remove-{}", id.0)))
}
