//! The room's own invite, and what its owner may do to keep somebody out.

use super::Room;
use crate::{
    Key, MemberId, Presence,
    protocol::{DisconnectReason, Refusal, Reply},
};

impl Room {
    /// Whether this is the digest of the secret in the room's invite.
    pub fn has_secret(&self, digest: Key) -> bool {
        self.secret_digest == digest
    }

    /// Whether this is the digest of the short secret that phones on the host's network use.
    pub fn has_short_secret(&self, digest: Key) -> bool {
        self.secret.short().digest() == digest
    }

    /// Whether this is the digest of a member's token.
    pub fn has_token(&self, digest: Key) -> bool {
        self.tokens.iter().any(|&(_, known)| known == digest)
    }

    /// Removes a member. The invite is renewed too, since it would let them back in.
    pub(super) fn kick(&mut self, by: MemberId, id: MemberId) -> Result<(), Refusal> {
        if self.state.owner() != Some(by) || id == by {
            return Err(Refusal::NotAllowed);
        }
        self.state.member(id).ok_or(Refusal::Stale)?;
        self.remove_member(id, DisconnectReason::Removed);
        self.renew_invite(by)
    }

    pub(super) fn renew_invite(&mut self, by: MemberId) -> Result<(), Refusal> {
        if self.state.owner() != Some(by) {
            return Err(Refusal::NotAllowed);
        }
        self.set_secret(Key::fresh());
        self.has_unstored_secret = true;
        self.send_invites();
        Ok(())
    }

    pub(super) fn set_locked(&mut self, by: MemberId, locked: bool) -> Result<(), Refusal> {
        let is_allowed = self.state.owner() == Some(by) || !locked && self.state.may_unlock_for_owner(by);
        if !is_allowed {
            return Err(Refusal::NotAllowed);
        }
        self.state.locked = locked;
        Ok(())
    }

    pub fn send_invites(&mut self) {
        let present = self.state.members.iter().filter(|member| member.presence == Presence::Present);
        for id in present.map(|member| member.id).collect::<Vec<_>>() {
            self.send_invite(id);
        }
    }

    pub(super) fn set_secret(&mut self, secret: Key) {
        self.secret = secret;
        self.secret_digest = secret.digest();
    }

    /// Sends the room's invite. A member who had to knock cannot invite others, unless they own the room.
    pub(super) fn send_invite(&mut self, id: MemberId) {
        if !self.uninvited.contains(&id) || self.state.owner() == Some(id) {
            self.send_to(id, Reply::Invite { room: self.name.clone(), secret: self.secret, link: None });
        }
    }
}
