//! What a device is to a club.

use crate::live::{
    club::{
        messages::{Entry, Invitation, Viewer},
        rows::{Code, Credential, Id, Member, Membership, Purpose},
        tables::Club,
    },
    referee::seat_token,
    refusal::Refusal,
    seats::Identity,
};

impl Club {
    /// `None` for a stranger, who sees nothing.
    pub fn viewer(&self, who: &Identity) -> Option<Viewer> {
        let member = self.membership(who, Membership::Active).and_then(|id| self.get::<Member>(id));
        match member {
            Some(member) if member.is_organiser => Some(Viewer::Organiser(member.id)),
            Some(member) => Some(Viewer::Member(member.id)),
            None => self.credentials(who).any(|it| it.is_projector).then_some(Viewer::Projector),
        }
    }

    /// Who they are in the club's rooms, where a seat is a member's and not a device's.
    pub fn identity_in_rooms(&self, who: &Identity) -> Option<Identity> {
        let (viewer, club) = (self.viewer(who)?, &self.settings()?.id);
        let token = viewer.member().map_or(who.token().into(), |member| seat_token(club, member));
        Some(Identity { key: who.key, tokens: vec![token] })
    }

    /// Only the server knows which club is its lobby, so it must have checked that.
    pub fn invitation(&self, entry: Entry, who: &Identity) -> Result<Invitation, Refusal> {
        let purpose = match entry {
            Entry::Code(digits) => self.get::<Code>(digits).ok_or(Refusal::WrongCode)?.purpose,
            Entry::Lobby => Purpose::Join,
        };
        let is_member = self.membership(who, Membership::Active).is_some();
        let is_removed = self.membership(who, Membership::Removed).is_some()
            || entry == Entry::Lobby && self.membership(who, Membership::RemovedEarlier).is_some();
        let name = match purpose {
            Purpose::Join | Purpose::Projector if is_removed && !is_member => {
                return Err(Refusal::RemovedFromClub);
            }
            Purpose::Return(member) => self.name_of(member).into(),
            Purpose::Join | Purpose::Projector => String::new(),
        };
        let club = self.settings().ok_or(Refusal::NoSuchClub)?.clone();
        Ok(Invitation { club, purpose, name, is_member })
    }

    pub(super) fn credentials(&self, who: &Identity) -> impl Iterator<Item = &Credential> {
        who.tokens.iter().filter_map(|token| self.credential(token))
    }

    pub(super) fn credential(&self, token: &str) -> Option<&Credential> {
        self.get::<Credential>(Credential::index(token)).filter(|it| it.token == token)
    }

    pub(super) fn membership(&self, who: &Identity, kind: Membership) -> Option<Id> {
        self.credentials(who).find_map(|it| it.membership.filter(|it| it.1 == kind)).map(|it| it.0)
    }

    pub(super) fn active(&self, member: Id) -> Result<&Member, Refusal> {
        self.get::<Member>(member).filter(|it| it.is_active).ok_or(Refusal::NoLongerPossible)
    }

    pub(super) fn name_of(&self, member: Id) -> &str {
        self.get::<Member>(member).map_or("", |it| &it.name)
    }
}
