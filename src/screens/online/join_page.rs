//! The page from which a room is started or joined.

use bevy::prelude::*;
use recess_net::{limits, protocol::sanitize};
use recess_rules::{GameId, LocalizedText, MatchPlan, tr};

use super::{JOIN_PAGE, this_platform};
use crate::{
    platform::{self, IS_BROWSER, client::RoomTicket, clipboard::read_clipboard},
    session::{
        settings::Settings,
        state::{OnlinePage, Page},
    },
    ui::{
        Emphasis, Layout, Redraw, TextStyle, Translator, View, button, button_row, column, icon, page, panel, row,
        text, text_field, theme::ThemeColor,
    },
};

/// This is long enough for an invite with a good deal of other text around it.
const MAX_PASTE_LENGTH: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JoinForm>();
    for page in pages() {
        app.add_systems(OnExit(page), |mut form: ResMut<JoinForm>| form.error = None);
    }
}

/// There is one for each game that a room may begin with.
pub(super) fn pages() -> impl Iterator<Item = Page> {
    MatchPlan::games().map(Some).chain([None]).map(|game| Page::Online(OnlinePage::Join(game)))
}

#[derive(Resource, Default)]
struct JoinForm {
    invite: String,
    room: String,
    error: Option<LocalizedText>,
    /// The room that a newer version could join.
    needs_update_for: Option<RoomTicket>,
}

fn name_or(typed: &str, fallback: impl FnOnce() -> String) -> String {
    sanitize(typed, limits::NAME_LENGTH).filter(|name| !name.is_empty()).unwrap_or_else(fallback)
}

pub fn own_name(world: &World) -> String {
    name_or(&world.resource::<Settings>().name, || world.resource::<Translator>().translate(&tr!("online-usual-name")))
}

/// Opens the page, with the reason why the player is not in a room.
pub(super) fn show_error(world: &mut World, reason: LocalizedText) {
    let mut form = world.resource_mut::<JoinForm>();
    form.error = Some(reason);
    form.needs_update_for = None;
    let is_open =
        world.get_resource::<State<Page>>().is_some_and(|page| matches!(**page, Page::Online(OnlinePage::Join(_))));
    let page = if is_open { **world.resource::<State<Page>>() } else { JOIN_PAGE };
    world.resource_mut::<NextState<_>>().as_mut().set_if_neq(page);
    world.write_message(Redraw);
}

/// Adds a button to the error that is shown.
pub(super) fn offer_update(world: &mut World, ticket: RoomTicket) {
    world.resource_mut::<JoinForm>().needs_update_for = Some(ticket);
}

pub(super) fn card(title: LocalizedText, about: LocalizedText) -> View {
    let about = text(TextStyle::Body, ThemeColor::Muted, about).breaking_anywhere();
    panel([text(TextStyle::Heading, ThemeColor::AccentText, title), about]).pad(18.0, 14.0).gap(10.0)
}

pub(super) fn name_field(world: &World) -> View {
    let rename = |world: &mut World, name| {
        if world.resource::<Settings>().name != name {
            world.resource_mut::<Settings>().name = name
        }
    };
    text_field("name", tr!("your-name"), &world.resource::<Settings>().name, limits::NAME_LENGTH, rename)
}

pub(super) fn draw(world: &World, game: Option<GameId>) -> View {
    let form = world.resource::<JoinForm>();
    let labelled = |label, field: View| {
        row([text(TextStyle::Body, ThemeColor::Muted, label).on_one_line(), field.grow()]).gap(12.0)
    };
    let name = panel([labelled(tr!("your-name"), name_field(world))]).pad(18.0, 12.0);
    let error = form.error.clone().map(|error| {
        let words =
            text(TextStyle::Body, ThemeColor::Text, error).breaking_anywhere().grow().announced().named("complaint");
        column([row([icon("warning", ThemeColor::Danger, 22.0), words]).gap(10.0)])
            .children(form.needs_update_for.as_ref().and_then(this_platform::update_button))
            .gap(10.0)
            .pad(16.0, 10.0)
            .round(14.0)
            .border(1.5, ThemeColor::Danger)
    });

    let invite = text_field("invite-field", tr!("online-invite"), &form.invite, MAX_PASTE_LENGTH, |world, invite| {
        world.resource_mut::<JoinForm>().invite = invite
    });
    let room = text_field("room-field", tr!("online-room-optional"), &form.room, limits::NAME_LENGTH, |world, room| {
        world.resource_mut::<JoinForm>().room = room
    });
    let paste = platform::can_paste().then(|| button(Emphasis::Plain, "paste", tr!("online-paste")).action(paste));
    let join = button(Emphasis::Plain, "right", tr!("online-join")).action(join_typed);
    let about = if IS_BROWSER { tr!("online-join-about-link") } else { tr!("online-join-about") };
    let joining = card(tr!("online-join-title"), about).children([
        labelled(tr!("online-invite"), invite.action(join_typed)),
        labelled(tr!("online-room-optional"), room.action(join_typed)),
        button_row(paste.into_iter().chain([join])),
    ]);
    let starting = this_platform::draw_new_room(game);
    let ways_in = if Layout::of(world).is_upright() {
        column([starting, joining])
    } else {
        row([starting.grow(), joining.grow().style(|node| node.flex_grow = 1.4)]).stretch_children()
    };
    let body = error.into_iter().chain([name, ways_in.gap(14.0)]).chain(this_platform::draw_other_rooms(world));
    page(tr!("online"), 900.0, None, body)
}

fn paste(world: &mut World) {
    read_clipboard(world, MAX_PASTE_LENGTH, |world, pasted| {
        world.resource_mut::<JoinForm>().invite = pasted.split_whitespace().collect::<Vec<_>>().join(" ");
        join_typed(world);
    });
}

fn join_typed(world: &mut World) {
    let form = world.resource::<JoinForm>();
    let (typed, room) = (form.invite.clone(), name_or(&form.room, String::new));
    if let Err(error) = this_platform::join_typed(world, &typed, &room) {
        show_error(world, error);
    }
}
