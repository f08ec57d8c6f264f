//! Coming, knocking, dropping, returning and leaving.

use recess_rules::Ms;

use super::Room;
use crate::{
    Key, Member, MemberId, Presence, limits,
    protocol::{DisconnectReason, JoinMode, Refusal, Reply, RoomEvent},
};

impl Room {
    /// The member whose token it is, present again.
    pub fn rejoin(&mut self, token: Key, now: Ms) -> Option<MemberId> {
        self.run_clock(now);
        let digest = token.digest();
        let &(id, _) = self.tokens.iter().find(|(_, known)| *known == digest)?;
        match self.table.member(id)?.presence {
            Presence::Knocking => self.tell(id, Reply::Knocking),
            Presence::Present => self.welcome(id),
            Presence::Dropped | Presence::Absent => {
                self.welcome(id);
                self.reclaim_seat(id);
                self.announce(self.name_of(id), RoomEvent::Returned);
            }
        }
        Some(id)
    }

    /// A newcomer who is not `invited` only knocks.
    pub fn enter(
        &mut self,
        token: Key,
        name: String,
        wish: JoinMode,
        invited: bool,
    ) -> Result<MemberId, DisconnectReason> {
        let is_idle = |member: &&Member| member.presence == Presence::Absent && member.seat.is_none();
        if invited
            && self.count(|presence| presence != Presence::Knocking) >= limits::MEMBERS
            && let Some(idle) = self.table.members.iter().find(is_idle)
        {
            self.dismiss(idle.id, DisconnectReason::Gone);
        }
        let has_room = self.count(|presence| presence != Presence::Knocking) < limits::MEMBERS
            && (invited || self.count(|presence| presence == Presence::Knocking) < limits::KNOCKERS);
        if !has_room || wish == JoinMode::Seat && self.open_seat().is_none() {
            return Err(DisconnectReason::RoomFull);
        }

        self.last_member.0 += 1;
        let id = self.last_member;
        self.tokens.push((id, token.digest()));
        self.table.members.push(Member { id, name, seat: None, ready: false, presence: Presence::Knocking });
        if invited {
            self.let_in(id, wish);
        } else {
            self.uninvited.push(id);
            self.waiting.insert(id, self.now);
            self.tell(id, Reply::Knocking);
        }
        Ok(id)
    }

    /// The member's connection has ended without a word.
    pub fn drop_out(&mut self, id: MemberId, now: Ms) {
        self.run_clock(now);
        let Some(member) = self.member_mut(id) else { return };
        match member.presence {
            Presence::Knocking => self.dismiss(id, DisconnectReason::Left),
            Presence::Present | Presence::Dropped => {
                member.presence = Presence::Dropped;
                self.waiting.insert(id, now);
                self.announce(self.name_of(id), RoomEvent::Dropped);
            }
            Presence::Absent => {}
        }
    }

    pub(super) fn drop_everybody(&mut self) {
        self.ids().into_iter().for_each(|id| self.drop_out(id, self.now));
        self.posts.clear();
    }

    pub fn close(&mut self, reason: DisconnectReason) {
        self.ids().into_iter().for_each(|id| self.tell(id, Reply::Goodbye { reason }));
        self.table.members.clear();
    }

    pub(super) fn admit(&mut self, by: MemberId, id: MemberId, allow: bool) -> Result<(), Refusal> {
        if self.table.first_present() != Some(by) {
            return Err(Refusal::NotAllowed);
        }
        self.table.member(id).filter(|member| member.presence == Presence::Knocking).ok_or(Refusal::Stale)?;
        match allow {
            true if self.count(|presence| presence != Presence::Knocking) < limits::MEMBERS => {
                self.let_in(id, JoinMode::Any)
            }
            true => self.dismiss(id, DisconnectReason::RoomFull),
            false => self.dismiss(id, DisconnectReason::Declined),
        }
        Ok(())
    }

    pub(super) fn dismiss(&mut self, id: MemberId, reason: DisconnectReason) {
        if self.table.member(id).is_some_and(|member| member.presence != Presence::Knocking) {
            self.announce(
                self.name_of(id),
                if reason == DisconnectReason::Removed { RoomEvent::Removed } else { RoomEvent::Left },
            );
        }
        let was_owner = self.table.owner() == Some(id);
        self.give_up_seat(id);
        self.table.members.retain(|member| member.id != id);
        self.tokens.retain(|(member, _)| *member != id);
        self.uninvited.retain(|&member| member != id);
        self.waiting.remove(&id);
        self.tell(id, Reply::Goodbye { reason });
        if let Some(owner) = self.table.owner().filter(|owner| was_owner && self.uninvited.contains(owner)) {
            self.tell_invite(owner);
        }
        if self.count(|presence| presence != Presence::Knocking) == 0 {
            self.close(DisconnectReason::Closed);
        }
    }

    pub(super) fn end_waits(&mut self) {
        let now = self.now;
        let waited: Vec<(MemberId, Ms)> = self.waiting.iter().map(|(&id, &since)| (id, now - since)).collect();
        for (id, span) in waited {
            let Some(member) = self.member_mut(id) else { continue };
            match member.presence {
                Presence::Knocking if span >= limits::KNOCKING => self.dismiss(id, DisconnectReason::Declined),
                Presence::Dropped if span >= limits::GRACE => member.presence = Presence::Absent,
                _ => {}
            }
        }
        // Between games, a seat is not kept for somebody who may never return.
        let is_in_the_way = |member: &&Member| member.presence == Presence::Absent && member.seat.is_some();
        while self.table.game_under_way().is_none()
            && let Some(absent) = self.table.members.iter().find(is_in_the_way)
        {
            self.give_up_seat(absent.id);
        }
        let is_empty = self.table.first_present().is_none() && self.table.game_under_way().is_none();
        if now - self.last_request >= if is_empty { limits::EMPTY_ROOM } else { limits::IDLE_ROOM } {
            self.close(DisconnectReason::Expired);
        }
    }

    fn let_in(&mut self, id: MemberId, wish: JoinMode) {
        self.welcome(id);
        self.announce(self.name_of(id), RoomEvent::Joined);
        if let Some(seat) = self.open_seat().filter(|_| wish != JoinMode::Watch) {
            _ = self.sit(id, Some(seat));
        }
    }

    fn welcome(&mut self, id: MemberId) {
        self.member_mut(id).into_iter().for_each(|member| member.presence = Presence::Present);
        self.waiting.remove(&id);
        self.last_request = self.now;
        self.tell(id, Reply::Welcome { member: id });
        self.tell_invite(id);
    }

    fn ids(&self) -> Vec<MemberId> {
        self.table.members.iter().map(|member| member.id).collect()
    }

    fn count(&self, is_counted: impl Fn(Presence) -> bool) -> usize {
        self.table.members.iter().filter(|member| is_counted(member.presence)).count()
    }
}
