//! The page from which a room is hosted or joined.

use bevy::prelude::*;
use recess_net::{DEFAULT_ROOM, Invite, limits, protocol::sanitize};
use recess_rules::{GameId, LocalizedText, MatchPlan, tr};
use recess_server::nearby::{MdnsService, NearbyHost};

use super::{
    JOIN_PAGE,
    session::{self, first_settings},
};
use crate::{
    platform::{client::RoomTicket, clipboard::read_clipboard, redraw::Waker, task::SyncReceiver},
    session::{
        online::NetworkAllowed,
        settings::Settings,
        state::{OnlinePage, Page},
    },
    ui::{
        Emphasis, Layout, Redraw, TextStyle, Translator, View, button, button_row, column, icon, page, panel,
        pressable, row, spacer, text, text_field, theme::ThemeColor,
    },
};

/// This is long enough for an invite with a good deal of other text around it.
const MAX_PASTE_LENGTH: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JoinForm>()
        .add_systems(PreUpdate, update_nearby_hosts.run_if(resource_exists::<HostDiscovery>));
    for game in MatchPlan::games().map(Some).chain([None]) {
        let page = Page::Online(OnlinePage::Join(game));
        app.add_systems(OnEnter(page), start_discovery.run_if(resource_exists::<NetworkAllowed>)).add_systems(
            OnExit(page),
            |mut commands: Commands, mut form: ResMut<JoinForm>| {
                form.error = None;
                commands.remove_resource::<HostDiscovery>();
            },
        );
    }
}

#[derive(Resource, Default)]
struct JoinForm {
    invite: String,
    room: String,
    error: Option<LocalizedText>,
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

fn update_nearby_hosts(mut discovery: ResMut<HostDiscovery>, mut redraws: MessageWriter<Redraw>) {
    while let Some(found) = discovery.lists.take() {
        discovery.found = found;
        redraws.write(Redraw);
    }
}

fn name_or(typed: &str, fallback: impl FnOnce() -> String) -> String {
    sanitize(typed, limits::NAME_LENGTH).filter(|name| !name.is_empty()).unwrap_or_else(fallback)
}

pub fn own_name(world: &World) -> String {
    name_or(&world.resource::<Settings>().name, || world.resource::<Translator>().translate(&tr!("online-usual-name")))
}

/// Opens the page, with the reason why the player is not in a room.
pub(super) fn show_error(world: &mut World, reason: LocalizedText) {
    world.resource_mut::<JoinForm>().error = Some(reason);
    let is_open =
        world.get_resource::<State<Page>>().is_some_and(|page| matches!(**page, Page::Online(OnlinePage::Join(_))));
    let page = if is_open { **world.resource::<State<Page>>() } else { JOIN_PAGE };
    world.resource_mut::<NextState<_>>().as_mut().set_if_neq(page);
    world.write_message(Redraw);
}

pub(super) fn draw(world: &World, game: Option<GameId>) -> View {
    let form = world.resource::<JoinForm>();
    let labelled = |label, field: View| {
        row([text(TextStyle::Body, ThemeColor::Muted, label).on_one_line(), field.grow()]).gap(12.0)
    };
    let card = |title, about| {
        panel([
            text(TextStyle::Heading, ThemeColor::AccentText, title),
            text(TextStyle::Body, ThemeColor::Muted, about),
        ])
        .pad(18.0, 14.0)
        .gap(10.0)
    };

    let rename = |world: &mut World, name| {
        if world.resource::<Settings>().name != name {
            world.resource_mut::<Settings>().name = name
        }
    };
    let name = text_field("name", &world.resource::<Settings>().name, limits::NAME_LENGTH, rename);
    let name = panel([labelled(tr!("your-name"), name)]).pad(18.0, 12.0);
    let error = form.error.clone().map(|error| {
        let words = text(TextStyle::Body, ThemeColor::Text, error).breaking_anywhere().grow().named("complaint");
        row([icon("warning", ThemeColor::Danger, 22.0), words])
            .gap(10.0)
            .pad(16.0, 10.0)
            .round(14.0)
            .border(1.5, ThemeColor::Danger)
    });

    let start =
        move |world: &mut World| session::host(world, game).unwrap_or_else(|failure| show_error(world, failure));
    let start = button(Emphasis::Primary, "online", tr!("online-host")).focused_first().action(start);
    let hosting = card(tr!("online-host-title"), tr!("online-host-about")).children([spacer(), start]);

    let invite = text_field("invite-field", &form.invite, MAX_PASTE_LENGTH, |world, invite| {
        world.resource_mut::<JoinForm>().invite = invite
    });
    let room = text_field("room-field", &form.room, limits::NAME_LENGTH, |world, room| {
        world.resource_mut::<JoinForm>().room = room
    });
    let buttons = [
        button(Emphasis::Plain, "paste", tr!("online-paste")).action(paste),
        button(Emphasis::Plain, "right", tr!("online-join")).action(join_typed),
    ];
    let joining = card(tr!("online-join-title"), tr!("online-join-about")).children([
        labelled(tr!("online-invite"), invite.action(join_typed)),
        labelled(tr!("online-room-optional"), room.action(join_typed)),
        button_row(buttons),
    ]);
    let ways_in = if Layout::of(world).is_upright() {
        column([hosting, joining])
    } else {
        row([hosting.grow(), joining.grow().style(|node| node.flex_grow = 1.4)]).stretch_children()
    };

    let found = world.get_resource::<HostDiscovery>().map(|discovery| &discovery.found[..]);
    let about = match found {
        None => tr!("online-cannot-look"),
        Some([]) => tr!("online-nearby-none"),
        Some(_) => tr!("online-nearby-some"),
    };
    let nearby = card(tr!("online-nearby"), about)
        .child(column((1..).zip(found.unwrap_or_default()).map(nearby_host_line)).gap(6.0));
    page(tr!("online"), 900.0, None, error.into_iter().chain([name, ways_in.gap(14.0), nearby]))
}

fn nearby_host_line((number, host): (u8, &NearbyHost)) -> View {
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
    pressable(line, format!("neighbour-{number}"), ThemeColor::Raised)
        .action(move |world| join(world, invite.clone(), DEFAULT_ROOM))
}

fn paste(world: &mut World) {
    read_clipboard(world, MAX_PASTE_LENGTH, |world, pasted| {
        world.resource_mut::<JoinForm>().invite = pasted.split_whitespace().collect::<Vec<_>>().join(" ");
        join_typed(world);
    });
}

fn join_typed(world: &mut World) {
    let form = world.resource::<JoinForm>();
    let room = name_or(&form.room, String::new);
    match form.invite.parse() {
        Ok(invite) => join(world, invite, &room),
        Err(error) => show_error(world, error),
    }
}

fn join(world: &mut World, invite: Invite, room: &str) {
    session::join(world, RoomTicket::new(invite, room, &own_name(world)), first_settings(None));
}
