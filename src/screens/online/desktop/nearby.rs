//! The list of rooms that are hosted on the local network.

use bevy::prelude::*;
use recess_net::DEFAULT_ROOM;
use recess_rules::{LocalizedText, tr};
use recess_server::nearby::{MdnsService, NearbyHost};

use crate::{
    platform::{client::RoomTicket, redraw::Waker, task::SyncReceiver},
    screens::online::{
        join_page::{self, card, own_name},
        session::{self, first_settings},
    },
    session::online::NetworkAllowed,
    ui::{Redraw, TextStyle, View, column, icon, pressable, row, text, theme::ThemeColor},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, update_hosts.run_if(resource_exists::<HostDiscovery>));
    for page in join_page::pages() {
        app.add_systems(OnEnter(page), start_discovery.run_if(resource_exists::<NetworkAllowed>))
            .add_systems(OnExit(page), |mut commands: Commands| commands.remove_resource::<HostDiscovery>());
    }
}

/// The search for nearby hosts. It exists only while the page is open, so that nothing listens for mDNS at other times.
#[derive(Resource)]
struct HostDiscovery {
    _service: MdnsService,
    lists: SyncReceiver<Vec<NearbyHost>>,
    found: Vec<NearbyHost>,
}

fn start_discovery(mut commands: Commands, waker: Res<Waker>) {
    let waker = waker.clone();
    if let Ok((service, lists)) = MdnsService::browse(move || waker.0()) {
        commands.insert_resource(HostDiscovery { _service: service, lists: lists.into(), found: Vec::new() });
    }
}

fn update_hosts(mut discovery: ResMut<HostDiscovery>, mut redraws: MessageWriter<Redraw>) {
    while let Some(found) = discovery.lists.take() {
        discovery.found = found;
        redraws.write(Redraw);
    }
}

pub fn draw(world: &World) -> Option<View> {
    let found = world.get_resource::<HostDiscovery>().map(|discovery| &discovery.found[..]);
    let about = match found {
        None => tr!("online-cannot-look"),
        Some([]) => tr!("online-nearby-none"),
        Some(_) => tr!("online-nearby-some"),
    };
    Some(card(tr!("online-nearby"), about).child(column((1..).zip(found.unwrap_or_default()).map(host_line)).gap(6.0)))
}

fn host_line((number, host): (u8, &NearbyHost)) -> View {
    let address_label = host
        .invite
        .addresses
        .first()
        .map(|address| text(TextStyle::Small, ThemeColor::Muted, LocalizedText::verbatim(address)).on_one_line());
    let name = text(TextStyle::Label, ThemeColor::Text, tr!("online-room-of", name = host.name.as_str()))
        .breaking_anywhere()
        .grow();
    let line = row([name])
        .children(address_label)
        .child(icon("right", ThemeColor::AccentText, 20.0))
        .gap(10.0)
        .pad(14.0, 11.0)
        .round(12.0);
    let invite = host.invite.clone();
    pressable(line, format!("neighbour-{number}"), ThemeColor::Raised).action(move |world| {
        session::join(world, RoomTicket::new(invite.clone(), DEFAULT_ROOM, &own_name(world)), first_settings(None));
    })
}
