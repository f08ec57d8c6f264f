//! Rooms and invites, with no socket and no real clock.

mod invites;
mod rooms;
