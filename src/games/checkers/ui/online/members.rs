//! The page on which a room's owner removes members and renews the invite.

use bevy::prelude::*;

use super::{MEMBERS, Visit, visit::send};
use crate::{
    kit::{Phrase, phrase},
    net::{Member, MemberId, Presence, protocol::Request},
    shell::{
        theme::Tone,
        ui::{Emphasis, Notice, Style, View, button, column, page, panel, row, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AboutToRemove>()
        .add_systems(OnExit(MEMBERS), |mut asked: ResMut<AboutToRemove>| asked.0 = None);
}

/// The first press only asks.
#[derive(Resource, Default)]
struct AboutToRemove(Option<MemberId>);

/// Only the owner has it.
pub(super) fn page_button(visit: &Visit) -> Option<View> {
    let is_owner = visit.mirror().table.as_ref()?.owner()? == visit.mirror().me?;
    is_owner.then(|| button(Emphasis::Plain, "lock", phrase!("online-members")).action(|world| MEMBERS.open(world)))
}

pub(super) fn draw(world: &World) -> Option<View> {
    let mirror = world.get_resource::<Visit>()?.mirror();
    let asked = world.resource::<AboutToRemove>().0;
    let members = mirror.table.as_ref()?.members.iter().filter(|member| member.presence != Presence::Knocking);
    let lines = members.map(|member| line(member, mirror.me == Some(member.id), asked == Some(member.id)));
    let renew = button(Emphasis::Plain, "restart", phrase!("online-renew")).action(|world| {
        send(Request::Renew)(world);
        world.write_message(Notice::news(phrase!("online-renewed")));
    });
    let about = text(Style::Small, Tone::Muted, phrase!("online-renew-about")).grow();
    let invite = panel([row([about, renew]).gap(16.0)]).pad(18.0, 12.0);
    Some(page(phrase!("online-members"), 720.0, None, [panel(lines).pad(18.0, 8.0).gap(2.0), invite]))
}

fn line(member: &Member, is_own: bool, is_asked: bool) -> View {
    let name = if is_own { phrase!("online-you", name = member.name.as_str()) } else { Phrase::verbatim(&member.name) };
    let part = match member.seat {
        _ if member.presence != Presence::Present => phrase!("online-dropped"),
        Some(seat) => phrase!("online-in-seat", seat = seat.0),
        None => phrase!("online-watching"),
    };
    let words = [text(Style::Label, Tone::Text, name).breaking_anywhere(), text(Style::Small, Tone::Muted, part)];
    let line = row([column(words).grow()]).gap(12.0).pad(0.0, 6.0);
    if is_own {
        return line;
    }
    let id = member.id;
    let remove = if is_asked {
        button(Emphasis::Primary, "close", phrase!("online-remove-confirm"))
            .action(send(Request::Remove { member: id }))
    } else {
        button(Emphasis::Quiet, "close", phrase!("online-remove"))
            .action(move |world| world.resource_mut::<AboutToRemove>().0 = Some(id))
    };
    line.child(remove.named(format!("remove-{}", id.0)))
}
