//! Rooms and invites, with no socket and no real clock.

mod invites;
mod links;
mod party;
mod real_time;
mod rooms;
mod simulation;
