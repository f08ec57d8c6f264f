//! The page from which a room is hosted or joined.

use bevy::prelude::*;

use super::{
    DOOR,
    visit::{self, usual_terms},
};
use crate::{
    kit::{Phrase, phrase},
    net::{
        Invite, USUAL_ROOM,
        client::Ticket,
        limits,
        nearby::{Beacon, Neighbour},
        protocol::tidy,
    },
    shell::{
        keeping::Inbox,
        language::Translator,
        pace::Doorbell,
        pages::pasted_text,
        settings::Settings,
        theme::Tone,
        ui::{
            Emphasis, Redraw, Style, View, button, column, icon, page, panel, pressable, row, spacer, text, text_field,
        },
        venue::OpenToNetwork,
    },
};

/// An invite, with a good deal of talk around it.
const LONGEST_PASTE: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(OnEnter(DOOR), look_around.run_if(resource_exists::<OpenToNetwork>))
        .add_systems(PreUpdate, list_neighbours.run_if(resource_exists::<Lookout>))
        .add_systems(OnExit(DOOR), |mut commands: Commands, mut form: ResMut<Form>| {
            form.complaint = None;
            commands.remove_resource::<Lookout>();
        });
}

#[derive(Resource, Default)]
struct Form {
    invite: String,
    room: String,
    complaint: Option<Phrase>,
}

/// It exists only while the page is open, so that nothing listens for mDNS at other times.
#[derive(Resource)]
struct Lookout {
    _beacon: Beacon,
    lists: Inbox<Vec<Neighbour>>,
    found: Vec<Neighbour>,
}

fn look_around(mut commands: Commands, doorbell: Res<Doorbell>) {
    let doorbell = doorbell.clone();
    if let Ok((beacon, lists)) = Beacon::look(move || doorbell.0()) {
        commands.insert_resource(Lookout { _beacon: beacon, lists: lists.into(), found: Vec::new() });
    }
}

fn list_neighbours(mut lookout: ResMut<Lookout>, mut redraws: MessageWriter<Redraw>) {
    while let Some(found) = lookout.lists.take() {
        lookout.found = found;
        redraws.write(Redraw);
    }
}

fn name_or(typed: &str, usual: impl FnOnce() -> String) -> String {
    tidy(typed, limits::NAME_LENGTH).filter(|name| !name.is_empty()).unwrap_or_else(usual)
}

pub fn own_name(world: &World) -> String {
    name_or(&world.resource::<Settings>().name, || world.resource::<Translator>().say(&phrase!("online-usual-name")))
}

/// Opens the page, with the reason why the player is not in a room.
pub(super) fn turn_away(world: &mut World, reason: Phrase) {
    world.resource_mut::<Form>().complaint = Some(reason);
    world.resource_mut::<NextState<_>>().as_mut().set_if_neq(DOOR);
    world.write_message(Redraw);
}

pub(super) fn draw(world: &World) -> View {
    let form = world.resource::<Form>();
    let labelled =
        |label, field: View| row([text(Style::Body, Tone::Muted, label).on_one_line(), field.grow()]).gap(12.0);
    let card = |title, about| {
        panel([text(Style::Heading, Tone::AccentText, title), text(Style::Body, Tone::Muted, about)])
            .pad(18.0, 14.0)
            .gap(10.0)
    };

    let rename = |world: &mut World, name| {
        if world.resource::<Settings>().name != name {
            world.resource_mut::<Settings>().name = name
        }
    };
    let name = text_field("name", &world.resource::<Settings>().name, limits::NAME_LENGTH, rename);
    let name = panel([labelled(phrase!("your-name"), name)]).pad(18.0, 12.0);
    let complaint = form.complaint.clone().map(|complaint| {
        let words = text(Style::Body, Tone::Text, complaint).breaking_anywhere().grow().named("complaint");
        row([icon("warning", Tone::Danger, 22.0), words]).gap(10.0).pad(16.0, 10.0).round(14.0).edge(1.5, Tone::Danger)
    });

    let start = |world: &mut World| visit::host(world).unwrap_or_else(|failure| turn_away(world, failure));
    let start = button(Emphasis::Primary, "online", phrase!("online-host")).focused_first().action(start);
    let hosting = card(phrase!("online-host-title"), phrase!("online-host-about")).children([spacer(), start]).grow();

    let invite = text_field("invite-field", &form.invite, LONGEST_PASTE, |world, invite| {
        world.resource_mut::<Form>().invite = invite
    });
    let room = text_field("room-field", &form.room, limits::NAME_LENGTH, |world, room| {
        world.resource_mut::<Form>().room = room
    });
    let buttons = [
        button(Emphasis::Plain, "paste", phrase!("online-paste")).action(paste),
        button(Emphasis::Plain, "right", phrase!("online-join")).action(join_typed),
    ];
    let joining = card(phrase!("online-join-title"), phrase!("online-join-about"))
        .children([
            labelled(phrase!("online-invite"), invite.action(join_typed)),
            labelled(phrase!("online-room-optional"), room.action(join_typed)),
            row(buttons.map(|button| button.style(|node| node.flex_grow = 1.0))).gap(12.0),
        ])
        .grow()
        .style(|node| node.flex_grow = 1.4);

    let found = world.get_resource::<Lookout>().map(|lookout| &lookout.found[..]);
    let about = match found {
        None => phrase!("online-cannot-look"),
        Some([]) => phrase!("online-nearby-none"),
        Some(_) => phrase!("online-nearby-some"),
    };
    let nearby = card(phrase!("online-nearby"), about)
        .child(column((1..).zip(found.unwrap_or_default()).map(neighbour_line)).gap(6.0));
    page(
        phrase!("online"),
        900.0,
        None,
        complaint.into_iter().chain([name, row([hosting, joining]).level().gap(14.0), nearby]),
    )
}

fn neighbour_line((number, neighbour): (u8, &Neighbour)) -> View {
    let place = neighbour
        .invite
        .addresses
        .first()
        .map(|address| text(Style::Small, Tone::Muted, Phrase::verbatim(address)).on_one_line());
    let name = text(Style::Label, Tone::Text, phrase!("online-room-of", name = neighbour.name.as_str()))
        .breaking_anywhere()
        .grow();
    let line =
        row([name]).children(place).child(icon("right", Tone::AccentText, 20.0)).gap(10.0).pad(14.0, 11.0).round(12.0);
    let invite = neighbour.invite.clone();
    pressable(line, format!("neighbour-{number}"), Tone::Raised)
        .action(move |world| join(world, invite.clone(), USUAL_ROOM))
}

fn paste(world: &mut World) {
    world.resource_mut::<Form>().invite = pasted_text(world, LONGEST_PASTE).unwrap_or_default();
    join_typed(world);
}

fn join_typed(world: &mut World) {
    let form = world.resource::<Form>();
    let room = name_or(&form.room, String::new);
    match form.invite.parse() {
        Ok(invite) => join(world, invite, &room),
        Err(fault) => turn_away(world, fault),
    }
}

fn join(world: &mut World, invite: Invite, room: &str) {
    visit::join(world, Ticket::new(invite, room, &own_name(world)), usual_terms(world));
}
