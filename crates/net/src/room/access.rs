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

    /// Whether this is the digest of a member's token.
    pub fn has_token(&self, digest: Key) -> bool {
        self.tokens.iter().any(|&(_, known)| known == digest)
    }

    /// The invite is renewed too, since it would let the member back in.
    pub(super) fn remove(&mut self, by: MemberId, id: MemberId) -> Result<(), Refusal> {
        if self.table.owner() != Some(by) || id == by {
            return Err(Refusal::NotAllowed);
        }
        self.table.member(id).ok_or(Refusal::Stale)?;
        self.dismiss(id, DisconnectReason::Removed);
        self.renew_invite(by)
    }

    pub(super) fn renew_invite(&mut self, by: MemberId) -> Result<(), Refusal> {
        if self.table.owner() != Some(by) {
            return Err(Refusal::NotAllowed);
        }
        self.set_secret(Key::fresh());
        self.has_unstored_secret = true;
        let present = self.table.members.iter().filter(|member| member.presence == Presence::Present);
        for id in present.map(|member| member.id).collect::<Vec<_>>() {
            self.tell_invite(id);
        }
        Ok(())
    }

    pub(super) fn set_secret(&mut self, secret: Key) {
        (self.secret, self.secret_digest) = (secret, secret.digest());
    }

    /// Whoever had to ask to come in cannot invite others.
    pub(super) fn tell_invite(&mut self, id: MemberId) {
        if !self.uninvited.contains(&id) || self.table.owner() == Some(id) {
            self.tell(id, Reply::Invite { room: self.name.clone(), secret: self.secret });
        }
    }
}
