//! `recess join`: into a room, in the window or as a bot.

use std::path::PathBuf;

use clap::Args;
use recess_net::{Invite, MatchSettings};
use recess_rules::{GameId, Setup, for_game, tr};
use recess_server::cli::parse_name;

use super::{
    GlobalArgs, failure::CliError, hint::ThinkingTime, join_bot::RoomBot, one_of, play::open_window, setup::SetupFlags,
};
use crate::{platform::client::RoomTicket, screens::online};

#[derive(Args)]
pub struct Join {
    /// An invite or a link, as `serve` or a host gave it. Spaces and other words around it do no harm
    #[arg(required = true)]
    invite: Vec<String>,
    /// With the invite that `serve` prints: the room, which is made with SETUP if it does not exist [default: main]
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    room: Option<String>,
    /// What the others see you as
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    name: Option<String>,
    /// The game of a room that this makes
    #[arg(long, value_parser = one_of::<GameId>(), ignore_case = true, default_value = "checkers")]
    game: GameId,
    /// No window: play one match as a bot at --skill, and print the final state
    #[arg(long)]
    bot: bool,
    /// Take no seat, and show all boards, the running score and the room's QR code
    #[arg(long, conflicts_with = "bot")]
    big_screen: bool,
    /// Write the bot's match as a replay
    #[arg(long, value_name = "FILE", requires = "bot")]
    record: Option<PathBuf>,
    #[command(flatten)]
    thinking: ThinkingTime,
    #[command(flatten)]
    flags: SetupFlags,
}

impl Join {
    pub fn run(mut self, globals: &GlobalArgs) -> Result<(), CliError> {
        let invite: Invite = self.invite.join(" ").parse()?;
        let skill = self.flags.skill.take_if(|_| self.bot).map(u8::from);
        let plan = for_game!(self.game, G => self.flags.plan::<G>())?;
        if skill.is_some_and(|skill| skill > plan.skills()) {
            return Err(tr!("option-range", option = "--skill", least = 1u8, most = plan.skills()).into());
        }
        let settings = MatchSettings::new(&plan, self.flags.seed.unwrap_or_else(Setup::fresh_seed));
        plan.deal(settings.seed).map_err(|error| self.flags.input_error(error))?;
        if !settings.is_playable() {
            return Err(tr!("online-too-large").into());
        }
        let room = self.room.take().unwrap_or_default();
        if self.bot {
            let ticket = RoomTicket::new(invite, &room, self.name.as_deref().unwrap_or("Bot"));
            return RoomBot { skill, thinking: self.thinking.length(), record: self.record }
                .run(ticket, settings, globals);
        }
        open_window(globals, move |world| {
            let name = self.name.clone().unwrap_or_else(|| online::own_name(world));
            let ticket = RoomTicket { is_big_screen: self.big_screen, ..RoomTicket::new(invite.clone(), &room, &name) };
            online::join(world, ticket, settings.clone());
        })
    }
}
