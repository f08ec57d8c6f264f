//! The page on which a room's owner locks it, removes members and renews the invite.

use bevy::prelude::*;
use recess_net::{Member, MemberId, Presence, protocol::Request};
use recess_rules::{LocalizedText, tr};

use super::{MEMBERS_PAGE, OnlineSession, session::send};
use crate::ui::{
    Emphasis, Notice, TextStyle, View, button, column, note, page, panel, row, switch, text, theme::ThemeColor,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingRemoval>()
        .add_systems(OnExit(MEMBERS_PAGE), |mut pending: ResMut<PendingRemoval>| pending.0 = None);
}

/// The member whose Remove button has been pressed once. A second press confirms the removal.
#[derive(Resource, Default)]
struct PendingRemoval(Option<MemberId>);

/// Returns the button that opens this page, which only the room's owner has.
pub(super) fn page_button(online_session: &OnlineSession) -> Option<View> {
    let is_owner = online_session.replica().state.as_ref()?.owner()? == online_session.replica().me?;
    is_owner.then(|| button(Emphasis::Plain, "lock", tr!("online-members")).action(|world| MEMBERS_PAGE.open(world)))
}

pub(super) fn draw(world: &World) -> Option<View> {
    let replica = world.get_resource::<OnlineSession>()?.replica();
    let pending = world.resource::<PendingRemoval>().0;
    let room_state = replica.state.as_ref()?;
    let members = room_state.members.iter().filter(|member| member.presence != Presence::Knocking);
    let abandoned = room_state.settings.all_seats().find(|&seat| room_state.is_abandoned(seat));
    let lines = members.map(|member| {
        let may_sit = member.seat.is_none() && member.presence == Presence::Present;
        let give_seat = abandoned.filter(|_| may_sit).map(|seat| {
            button(Emphasis::Quiet, "plus", tr!("online-give-seat", seat = seat.0))
                .action(send(Request::Reseat { seat, member: member.id }))
        });
        line(member, replica.me == Some(member.id), pending == Some(member.id)).children(give_seat)
    });
    let renew = button(Emphasis::Plain, "restart", tr!("online-renew")).action(|world| {
        send(Request::Renew)(world);
        world.write_message(Notice::info(tr!("online-renewed")));
    });
    let about = text(TextStyle::Small, ThemeColor::Muted, tr!("online-renew-about"));
    let invite = panel([about, renew]).gap(10.0).pad(18.0, 12.0);
    let lock = switch(tr!("online-lock"), room_state.locked, |world, locked| send(Request::Lock { locked })(world));
    let lock = panel([lock, note(tr!("online-lock-about"))]).pad(8.0, 8.0).gap(0.0);
    Some(page(tr!("online-members"), 720.0, None, [lock, panel(lines).pad(18.0, 8.0).gap(2.0), invite]))
}

fn line(member: &Member, is_own: bool, is_pending: bool) -> View {
    let name =
        if is_own { tr!("online-you", name = member.name.as_str()) } else { LocalizedText::verbatim(&member.name) };
    let status = match member.seat {
        _ if member.presence != Presence::Present => tr!("online-dropped"),
        Some(seat) => tr!("online-in-seat", seat = seat.0),
        None => tr!("online-watching"),
    };
    let words = [
        text(TextStyle::Label, ThemeColor::Text, name).breaking_anywhere(),
        text(TextStyle::Small, ThemeColor::Muted, status),
    ];
    let line = row([column(words).grow().style(|node| node.min_width = px(110))]).wrapping().gap(12.0).pad(0.0, 6.0);
    if is_own {
        return line;
    }
    let id = member.id;
    let remove = if is_pending {
        button(Emphasis::Primary, "close", tr!("online-remove-confirm")).action(send(Request::Remove { member: id }))
    } else {
        button(Emphasis::Quiet, "close", tr!("online-remove"))
            .action(move |world| world.resource_mut::<PendingRemoval>().0 = Some(id))
    };
    line.child(remove.named(format!("remove-{}", id.0)))
}
