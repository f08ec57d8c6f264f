//! `recess join`: into a room, in the window or as a bot.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use clap::Args;
use recess_net::{
    Invite, Key, MatchSettings,
    client::{ClientError, ClientEvent, bot},
    protocol::{DisconnectReason, JoinMode, Reply},
};
use recess_rules::{
    Playthrough,
    checkers::{Checkers, Mode, Skill, bot::Bot},
    tr,
};
use recess_server::{cli::parse_name, private_files};

use super::{GlobalArgs, failure::CliError, hint::ThinkingTime, play::open_window, print, setup::SetupFlags};
use crate::{
    app,
    games::checkers::ui::online,
    platform::{
        client::{Client, RoomTicket, TicketFile},
        storage::Store,
    },
};

/// How long a bot waits for a server that has gone.
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Args)]
pub struct Join {
    /// As `serve` or a host gave it. Spaces and other words around it do no harm
    #[arg(required = true)]
    invite: Vec<String>,
    /// With the invite that `serve` prints: the room, which is made with SETUP if it does not exist [default: main]
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    room: Option<String>,
    /// What the others see you as
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    name: Option<String>,
    /// No window: play one game as a bot at --skill, and print the final state
    #[arg(long)]
    bot: bool,
    #[command(flatten)]
    thinking: ThinkingTime,
    #[command(flatten)]
    flags: SetupFlags,
}

impl Join {
    pub fn run(mut self, globals: &GlobalArgs) -> Result<(), CliError> {
        let invite: Invite = self.invite.join(" ").parse()?;
        let own_skill = self.flags.skill.take_if(|_| self.bot).unwrap_or(Skill::DEFAULT);
        let setup = self.flags.setup::<Checkers>()?;
        if setup.options.mode != Mode::Classic {
            return Err(tr!("online-classic-only").into());
        }
        let settings = MatchSettings::from_setup(&setup);
        Playthrough::<Checkers>::start(setup).map_err(|error| self.flags.input_error(error))?;
        let room = self.room.take().unwrap_or_default();
        if self.bot {
            let bot = Bot { skill: own_skill, seed: 0, thinking: self.thinking.length() };
            return play_as(
                &bot,
                RoomTicket::new(invite, &room, self.name.as_deref().unwrap_or("Bot")),
                settings,
                globals,
            );
        }
        open_window(globals, move |world| {
            let name = self.name.clone().unwrap_or_else(|| online::own_name(world));
            online::join(world, RoomTicket::new(invite.clone(), &room, &name), settings.clone());
        })
    }
}

fn play_as(bot: &Bot, fresh: RoomTicket, settings: MatchSettings, globals: &GlobalArgs) -> Result<(), CliError> {
    // The bot's ticket is kept apart from the player's saves. It lets the same command take the same seat again.
    let places = directories::ProjectDirs::from("", "", "recess");
    let store = places.map(|places| {
        let folder = places.cache_dir().join("bots");
        // Format version 1 left tickets open to other users.
        _ = private_files::restrict_all(&folder);
        Store::new(folder.join(String::from(fresh.invite.fingerprint)), mpsc::channel().0)
    });
    let kept = store
        .as_ref()
        .and_then(|store| TicketFile::find(store, |kept| kept.is_for_same_room(&fresh) && kept.name == fresh.name));
    let is_returning = kept.is_some();
    let (ticket_file, mut ticket) = match kept {
        Some((ticket_file, kept)) => (Some(ticket_file), RoomTicket { token: kept.token, ..fresh }),
        None => (store.as_ref().and_then(TicketFile::find_empty), fresh),
    };
    if let Some(file) = &ticket_file {
        file.save(&ticket);
    }

    let mut client =
        Client::connect(ticket.invite.clone(), ticket.hello(JoinMode::Seat, settings), is_returning, || {});
    let invite = ticket.invite.clone();
    let outcome = play_a_game(&mut client, bot, &invite, |secret| {
        if ticket.room_secret.replace(secret) != Some(secret) {
            if let Some(file) = &ticket_file {
                file.save(&ticket);
            }
            let own = Invite { secret: Some(secret), ..invite.clone() };
            globals.tell(&tr!("online-room-invite", invite = own.to_string()));
        }
    });
    let was_member = is_returning || client.replica.me.is_some();
    if let Err(error) = &outcome
        && was_member
        && error.may_keep_membership()
    {
        return Err(CliError::other(error.message()));
    }
    let printed = outcome
        .map_err(|error| CliError::other(error.message()))
        .and_then(|play| print(&app::state_of(&mut app::core(), Box::new(play))));
    if let Some(file) = ticket_file {
        file.clear();
    }
    _ = client.leave().join();
    printed
}

fn play_a_game(
    client: &mut Client,
    bot: &Bot,
    invite: &Invite,
    mut take_secret: impl FnMut(Key),
) -> Result<Playthrough<Checkers>, ClientError> {
    let mut last_connected = Instant::now();
    let mut last_sent = None;
    loop {
        let mut wait = Duration::from_secs(1);
        while let Some(update) = client.poll(std::mem::take(&mut wait)) {
            match update {
                // A host may close the room the moment that the game is over.
                ClientEvent::Ended(error @ ClientError::Disconnected(DisconnectReason::Closed)) => {
                    return own_game(client).ok_or(error);
                }
                ClientEvent::Ended(error) => return Err(error),
                ClientEvent::Reply(Reply::Welcome { .. } | Reply::State(_)) => last_sent = None,
                ClientEvent::Reply(Reply::Invite { secret, .. }) => take_secret(secret),
                ClientEvent::Reply(_) | ClientEvent::Dropped => {}
            }
        }
        if let Some(play) = own_game(client) {
            return Ok(play);
        }
        if client.replica.is_connected || client.replica.is_knocking {
            last_connected = Instant::now();
        } else if last_connected.elapsed() > RECONNECT_TIMEOUT {
            return Err(ClientError::Unreachable(invite.address_list()));
        }
        if let Some(request) = bot::next_request(&client.replica, bot).filter(|next| last_sent.as_ref() != Some(next)) {
            last_sent = Some(request.clone());
            client.send(request);
        }
    }
}

/// A finished game in which this member had a seat.
fn own_game(client: &Client) -> Option<Playthrough<Checkers>> {
    client.replica.round()?.seat_of(client.replica.me?)?;
    client.replica.finished().cloned()
}
