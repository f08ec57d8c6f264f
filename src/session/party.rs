//! Matches between named players: the plan for the next one, and the running score at this computer.

use bevy::prelude::*;
use recess_rules::{GameId, GameOrigin, LocalizedText, MatchPlan, Party, Seat, match_points, tr};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{Session, launch, online::OnlineScreens, settings::Settings};
use crate::ui::Notice;

/// The people and bots who play together at this computer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LocalParty {
    #[serde(deserialize_with = "deserialize_plan")]
    pub plan: MatchPlan,
    /// The running score of each seat.
    pub scores: [u32; Party::MAX_SEATS],
}

/// The page of a match has a score and a colour only for the seats that its game can have.
fn deserialize_plan<'de, D: Deserializer<'de>>(deserializer: D) -> Result<MatchPlan, D::Error> {
    let plan = MatchPlan::deserialize(deserializer)?;
    let most = MatchPlan::new(plan.game).seat_counts().last().copied().unwrap_or_default();
    if plan.party.players.len() > most.into() {
        return Err(D::Error::custom("too many seats"));
    }
    Ok(plan)
}

impl Default for LocalParty {
    fn default() -> Self {
        Self { plan: MatchPlan::new(GameId::FIRST), scores: default() }
    }
}

/// Changes the room's next match or, outside a room, that of the people at this computer.
pub fn edit_plan(world: &mut World, change: &dyn Fn(&mut MatchPlan)) {
    match world.get_resource::<OnlineScreens>() {
        Some(screens) => (screens.edit_plan)(world, change),
        None => change(&mut world.resource_mut::<Settings>().party.plan),
    }
}

pub fn start_local_match(world: &mut World) {
    let seed = launch::next_seed(world);
    match world.resource::<Settings>().party.plan.deal(seed) {
        Ok(play) => launch::begin_or_confirm(world, Session::new(play, GameOrigin::default())),
        Err(error) => {
            world.write_message(Notice::warning(error.cause));
        }
    }
}

/// Whether the current game is one of the [`LocalParty`], and not one from the command line or from a replay.
pub fn is_local_match(world: &World) -> bool {
    let Some(session) = world.get_resource::<Session>().filter(|session| !session.origin.rewound) else { return false };
    let plan = &world.resource::<Settings>().party.plan;
    let names =
        |party: &Party| party.players.iter().map(|player| (player.name.clone(), player.bot)).collect::<Vec<_>>();
    session.id() == plan.game
        && session.play.party().is_some_and(|party| !party.is_online && names(party) == names(&plan.party))
}

pub(super) fn add_to_running_score(world: &mut World) {
    if !is_local_match(world) {
        return;
    }
    let points = match_points(&*world.resource::<Session>().play);
    let party = &mut world.resource_mut::<Settings>().into_inner().party;
    for (score, points) in party.scores.iter_mut().zip(points) {
        *score = score.saturating_add(points);
    }
    party.plan.prepare_rematch();
}

pub fn name_in(party: &Party, seat: Seat) -> LocalizedText {
    let player = party.player(seat);
    if player.bot.is_some() {
        tr!("match-bot-name", seat = seat.0)
    } else if player.name.trim().is_empty() {
        tr!("match-player-name", seat = seat.0)
    } else {
        LocalizedText::verbatim(&player.name)
    }
}

/// The name of whoever plays a seat of the current game, if that is a party's.
pub fn seat_name(world: &World, seat: Seat) -> Option<LocalizedText> {
    let party = world.get_resource::<Session>()?.play.party().filter(|party| party.has_seat(seat))?;
    let stand_in = world.get_resource::<OnlineScreens>().and_then(|screens| (screens.stand_in_name)(world, seat));
    Some(stand_in.unwrap_or_else(|| name_in(party, seat)))
}
