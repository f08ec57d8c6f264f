//! Coming, knocking, dropping, returning and leaving.

use recess_rules::{GameId, Ms};

use super::Room;
use crate::{
    Key, Member, MemberId, Presence, limits,
    protocol::{DisconnectReason, JoinMode, Refusal, Reply, RoomEvent},
};

/// Somebody who asks to become a member.
pub struct Applicant {
    pub token: Key,
    pub name: String,
    pub join_mode: JoinMode,
    /// One who is not invited knocks, and waits to be admitted.
    pub is_invited: bool,
    pub knows_all_games: bool,
}

impl Room {
    /// A member who returns may have updated their program since they joined.
    pub fn allow_all_games(&mut self, id: MemberId) {
        if let Some(member) = self.member_mut(id) {
            member.knows_all_games = true;
        }
    }

    /// Marks the member who has this token as present again, and returns their id.
    pub fn rejoin(&mut self, token: Key, now: Ms) -> Option<MemberId> {
        self.advance_clock(now);
        let digest = token.digest();
        let &(id, _) = self.tokens.iter().find(|(_, known)| *known == digest)?;
        match self.state.member(id)?.presence {
            Presence::Knocking => self.send_to(id, Reply::Knocking),
            Presence::Present => {
                self.welcome(id);
                self.reclaim_seat(id);
            }
            Presence::Dropped | Presence::Absent => {
                self.welcome(id);
                self.reclaim_seat(id);
                self.announce(self.name_of(id), RoomEvent::Returned);
            }
        }
        Some(id)
    }

    pub fn join(&mut self, applicant: Applicant) -> Result<MemberId, DisconnectReason> {
        let Applicant { token, name, join_mode, is_invited: invited, knows_all_games } = applicant;
        if self.state.locked {
            return Err(DisconnectReason::Locked);
        }
        if !knows_all_games && self.state.settings.game != GameId::Checkers {
            return Err(DisconnectReason::Version);
        }
        let owner = self.state.owner();
        let is_idle =
            |member: &&Member| member.presence == Presence::Absent && member.seat.is_none() && Some(member.id) != owner;
        if invited
            && self.count_members(|presence| presence != Presence::Knocking) >= limits::MEMBERS
            && let Some(idle) = self.state.members.iter().filter(is_idle).min_by_key(|member| member.score)
        {
            self.remove_member(idle.id, DisconnectReason::Gone);
        }
        let has_space = self.count_members(|presence| presence != Presence::Knocking) < limits::MEMBERS
            && (invited || self.count_members(|presence| presence == Presence::Knocking) < limits::KNOCKERS);
        if !has_space || join_mode == JoinMode::Seat && self.open_seat().is_none() {
            return Err(DisconnectReason::RoomFull);
        }

        if !knows_all_games && self.real_time.is_some() {
            // The last round is over, and of a game that this client could not read.
            self.state.round = None;
            self.start_game();
        }
        self.last_member.0 += 1;
        let id = self.last_member;
        self.tokens.push((id, token.digest()));
        self.state.members.push(Member {
            id,
            name,
            seat: None,
            ready: false,
            presence: Presence::Knocking,
            score: 0,
            // The first clients were promised that they would only watch, if there was no seat at once.
            wants_seat: knows_all_games && join_mode != JoinMode::Watch,
            knows_all_games,
        });
        if invited {
            self.accept_member(id, join_mode);
        } else {
            self.uninvited.push(id);
            self.waiting_since.insert(id, self.now);
            self.send_to(id, Reply::Knocking);
        }
        Ok(id)
    }

    /// Handles a connection that ended without a `leave` request.
    pub fn mark_dropped(&mut self, id: MemberId, now: Ms) {
        self.advance_clock(now);
        let Some(member) = self.member_mut(id) else { return };
        match member.presence {
            Presence::Knocking => self.remove_member(id, DisconnectReason::Left),
            Presence::Present | Presence::Dropped => {
                member.presence = Presence::Dropped;
                if let Some(seat) = member.seat {
                    self.lend_seat_to_bot(seat);
                }
                self.waiting_since.insert(id, now);
                self.announce(self.name_of(id), RoomEvent::Dropped);
            }
            Presence::Absent => {}
        }
    }

    pub(super) fn mark_all_dropped(&mut self) {
        for id in self.member_ids() {
            self.mark_dropped(id, self.now);
        }
        // The match has not seen who left it, nor for whom a bot stood in.
        for seat in self.state.settings.all_seats() {
            self.lend_seat_to_bot(seat);
        }
        self.replies.clear();
    }

    pub fn close(&mut self, reason: DisconnectReason) {
        for id in self.member_ids() {
            self.send_to(id, Reply::Goodbye { reason });
        }
        self.state.members.clear();
    }

    pub(super) fn admit(&mut self, by: MemberId, id: MemberId, allow: bool) -> Result<(), Refusal> {
        if self.state.first_present() != Some(by) {
            return Err(Refusal::NotAllowed);
        }
        self.state.member(id).filter(|member| member.presence == Presence::Knocking).ok_or(Refusal::Stale)?;
        match allow {
            true if self.count_members(|presence| presence != Presence::Knocking) < limits::MEMBERS => {
                self.accept_member(id, JoinMode::Any)
            }
            true => self.remove_member(id, DisconnectReason::RoomFull),
            false => self.remove_member(id, DisconnectReason::Declined),
        }
        Ok(())
    }

    pub(super) fn remove_member(&mut self, id: MemberId, reason: DisconnectReason) {
        if self.state.member(id).is_some_and(|member| member.presence != Presence::Knocking) {
            self.announce(
                self.name_of(id),
                if reason == DisconnectReason::Removed { RoomEvent::Removed } else { RoomEvent::Left },
            );
        }
        let was_owner = self.state.owner() == Some(id);
        self.give_up_seat(id);
        self.state.members.retain(|member| member.id != id);
        self.tokens.retain(|(member, _)| *member != id);
        self.uninvited.retain(|&member| member != id);
        self.waiting_since.remove(&id);
        self.former_seats.remove(&id);
        self.send_to(id, Reply::Goodbye { reason });
        if let Some(owner) = self.state.owner().filter(|owner| was_owner && self.uninvited.contains(owner)) {
            self.send_invite(owner);
        }
        if self.count_members(|presence| presence != Presence::Knocking) == 0 {
            self.close(DisconnectReason::Closed);
        }
    }

    pub(super) fn apply_timeouts(&mut self) {
        let now = self.now;
        let waited: Vec<(MemberId, Ms)> = self.waiting_since.iter().map(|(&id, &since)| (id, now - since)).collect();
        for (id, elapsed) in waited {
            let Some(member) = self.member_mut(id) else { continue };
            match member.presence {
                Presence::Knocking if elapsed >= limits::KNOCK_TIMEOUT => {
                    self.remove_member(id, DisconnectReason::Declined)
                }
                Presence::Dropped if elapsed >= limits::GRACE_PERIOD => member.presence = Presence::Absent,
                _ => {}
            }
        }
        // Between games, a seat is not kept for somebody who may never return. If they do, they are seated again.
        let is_absent_and_seated = |member: &&Member| member.presence == Presence::Absent && member.seat.is_some();
        while self.state.game_under_way().is_none()
            && let Some(&Member { id, seat: Some(seat), .. }) = self.state.members.iter().find(is_absent_and_seated)
        {
            self.give_up_seat(id);
            self.former_seats.insert(id, seat);
            if let Some(member) = self.member_mut(id) {
                member.wants_seat = member.knows_all_games;
            }
        }
        let is_empty = self.state.first_present().is_none() && self.state.game_under_way().is_none();
        if now - self.last_request >= if is_empty { limits::EMPTY_ROOM_TIMEOUT } else { limits::IDLE_ROOM_TIMEOUT } {
            self.close(DisconnectReason::Expired);
        }
    }

    fn accept_member(&mut self, id: MemberId, join_mode: JoinMode) {
        self.welcome(id);
        self.announce(self.name_of(id), RoomEvent::Joined);
        if join_mode != JoinMode::Watch
            && let Some(seat) = self.open_seat()
        {
            _ = self.sit(id, Some(seat));
        }
    }

    fn welcome(&mut self, id: MemberId) {
        if let Some(member) = self.member_mut(id) {
            member.presence = Presence::Present;
        }
        self.waiting_since.remove(&id);
        self.last_request = self.now;
        self.send_to(id, Reply::Welcome { member: id });
        if !self.newcomers.contains(&id) {
            self.newcomers.push(id);
        }
        self.send_invite(id);
    }

    fn member_ids(&self) -> Vec<MemberId> {
        self.state.members.iter().map(|member| member.id).collect()
    }

    fn count_members(&self, is_counted: impl Fn(Presence) -> bool) -> usize {
        self.state.members.iter().filter(|member| is_counted(member.presence)).count()
    }
}
