//! Making a club, and coming and going.

use std::collections::HashSet;

use super::draft::{Draft, clean_title, require};
use crate::{
    live::{
        club::{
            messages::{Entry, Viewer},
            rows::{
                CODE_DIGITS, Code, Credential, Entrant, GameOffer, Id, MOST_MEMBERS, Member,
                Membership, Presence, Purpose, Settings, Work,
            },
        },
        refusal::Refusal,
        room_messages::MOST_NAME_CHARACTERS,
        seats::{Identity, clean_name},
    },
    record::typed::normalize,
};

const MOST_PROJECTORS: usize = 200;

impl Draft {
    pub fn found(
        &mut self,
        id: &str,
        club_name: &str,
        who: &Identity,
        name: &str,
    ) -> Result<(), Refusal> {
        self.club.put(Settings { id: id.into(), name: clean_title(club_name)? });
        self.new_code(Purpose::Join)?;
        let founder = self.add_member(who, name)?;
        self.set_organiser(founder, true)
    }

    pub fn join(&mut self, entry: Entry, who: &Identity, name: &str) -> Result<(), Refusal> {
        let invitation = self.club.invitation(entry, who)?;
        match invitation.purpose {
            Purpose::Return(_) if invitation.is_member => return Err(Refusal::AlreadyMember),
            _ if invitation.is_member => {}
            Purpose::Join => {
                if self.club.members().count() >= MOST_MEMBERS {
                    let idle = self.longest_away().filter(|_| entry == Entry::Lobby);
                    self.take_out(idle.ok_or(Refusal::ClubIsFull)?, Membership::Left);
                }
                self.add_member(who, name)?;
            }
            Purpose::Projector => {
                self.edit_credential(who.token(), |it| it.is_projector = true);
                let projectors = self.club.all::<Credential>().filter(|it| it.is_projector);
                require(projectors.count() <= MOST_PROJECTORS, Refusal::ClubIsFull)?;
            }
            Purpose::Return(member) => {
                self.drop_code(invitation.purpose);
                self.edit_credentials(|it| _ = it.membership.take_if(|it| it.0 == member));
                let membership = Some((member, Membership::Active));
                self.edit_credential(who.token(), |it| it.membership = membership);
            }
        }
        Ok(())
    }

    /// For a player who has had the server delete them. If they were the last organiser, the oldest member follows.
    pub fn erase(&mut self, who: &Identity) {
        let own = Vec::from_iter(self.club.credentials(who).filter_map(|it| it.membership));
        for (member, _) in own {
            self.take_out(member, Membership::Left);
            self.club.edit(0, member, |it: &mut Member| (it.name, it.ratings) = Default::default());
        }
        self.club.remove_if(|it: &Credential| who.tokens.contains(&it.token));
        let oldest = self.club.members().next().map(|it| it.id);
        match oldest {
            _ if self.club.members().any(|it| it.is_organiser) => {}
            Some(heir) => {
                // Nobody has done their homework for a classmate's eyes.
                self.club.remove_if(|_: &Work| true);
                _ = self.set_organiser(heir, true)
            }
            None => self.club = Default::default(),
        }
    }

    /// Brings who is here up to date for one server, and for those that have stopped.
    pub fn note_presence(&mut self, server: i64, here: &HashSet<Id>, running: &[i64]) {
        for member in Vec::from_iter(self.club.members().map(|it| it.id)) {
            let old = self.club.get::<Presence>(member).map_or(&[][..], |it| &it.servers);
            let is_kept = |it: &i64| {
                if *it == server { here.contains(&member) } else { running.contains(it) }
            };
            let has_come = here.contains(&member) && !old.contains(&server);
            if has_come || !old.iter().all(is_kept) {
                let servers = old.iter().copied().filter(is_kept).chain(has_come.then_some(server));
                self.club.put(Presence { member, servers: servers.collect(), day: self.day });
            }
        }
    }

    pub(super) fn rename(&mut self, member: Id, name: &str, by: Viewer) -> Result<(), Refusal> {
        let (name, is_fixed) = (clean_name(name)?, self.club.active(member)?.has_fixed_name);
        require(!is_fixed || by.is_organiser(), Refusal::NotAllowed)?;
        require(!folded(&name).is_empty(), Refusal::NoName)?;
        require(!self.names_besides(member).contains(&folded(&name)), Refusal::NameTaken)?;
        let has_fixed_name = by.member() != Some(member);
        self.club.edit(0, member, |it: &mut Member| {
            (it.name, it.has_fixed_name) = (name, has_fixed_name)
        });
        Ok(())
    }

    pub(super) fn remove(&mut self, member: Id, by: Id) -> Result<(), Refusal> {
        if self.club.active(member).is_ok() {
            self.set_organiser(member, false)?;
            self.take_out(
                member,
                if member == by { Membership::Left } else { Membership::Removed },
            );
        }
        Ok(())
    }

    pub(super) fn set_organiser(&mut self, member: Id, is_organiser: bool) -> Result<(), Refusal> {
        self.club.active(member)?;
        self.club.edit(0, member, |it: &mut Member| it.is_organiser = is_organiser);
        require(self.club.members().any(|it| it.is_organiser), Refusal::LastOrganiser)
    }

    pub(super) fn new_code(&mut self, purpose: Purpose) -> Result<(), Refusal> {
        self.drop_code(purpose);
        match purpose {
            Purpose::Return(member) => _ = self.club.active(member)?,
            // Whoever is given the new code is meant to have it.
            Purpose::Join => self.edit_credentials(|it| {
                if let Some((_, kind @ Membership::Removed)) = &mut it.membership {
                    *kind = Membership::RemovedEarlier;
                }
            }),
            Purpose::Projector => {}
        }
        // None starts with a 0, which people would leave out.
        let least = 10_u64.pow(CODE_DIGITS as u32 - 1);
        let digits = least + self.draw_lot() % (9 * least);
        self.club.put(Code { digits, purpose });
        Ok(())
    }

    pub(super) fn drop_code(&mut self, purpose: Purpose) {
        self.club.remove_if(|it: &Code| it.purpose == purpose);
        if purpose == Purpose::Projector {
            self.edit_credentials(|it| it.is_projector = false);
        }
    }

    /// Somebody who has been a member is the same one again.
    fn add_member(&mut self, who: &Identity, name: &str) -> Result<Id, Refusal> {
        self.forget_former_members();
        let former = self.club.credentials(who).find_map(|it| it.membership).map(|it| it.0);
        let mut member = former.and_then(|id| self.club.get(id).cloned()).unwrap_or_else(|| {
            let (name, is_active, is_organiser, has_fixed_name, ratings) = Default::default();
            Member {
                id: self.next_number(),
                name,
                is_active,
                is_organiser,
                has_fixed_name,
                ratings,
            }
        });
        let wanted = if member.has_fixed_name { member.name.clone() } else { clean_name(name)? };
        require(!folded(&wanted).is_empty(), Refusal::NoName)?;
        let (id, taken) = (member.id, self.names_besides(member.id));
        let stem: String = wanted.chars().take(MOST_NAME_CHARACTERS - " 1000".len()).collect();
        let mut names =
            [wanted].into_iter().chain((2..).map(|it| format!("{} {it}", stem.trim_end())));
        member.name = names.find(|name| !taken.contains(&folded(name))).unwrap_or_default();
        self.club.put(Member { is_active: true, ..member });
        self.club.put(Presence { member: id, servers: Vec::new(), day: self.day });
        self.edit_credentials(|it| _ = it.membership.take_if(|it| it.0 == id));
        self.edit_credential(who.token(), |it| it.membership = Some((id, Membership::Active)));
        Ok(id)
    }

    fn take_out(&mut self, member: Id, kind: Membership) {
        self.club
            .edit(0, member, |it: &mut Member| (it.is_active, it.is_organiser) = (false, false));
        self.edit_credentials(|it| {
            if it.membership.is_some_and(|it| it.0 == member) {
                (it.membership, it.is_projector) = (Some((member, kind)), false);
            }
        });
        self.drop_code(Purpose::Return(member));
        self.club.remove_if(|it: &Presence| it.member == member);
        self.club.remove_if(|it: &GameOffer| it.from == member || it.to == Some(member));
        self.club.remove_if(|it: &Work| it.member == member);
        let entries = self.club.all::<Entrant>().filter(|it| it.member == member);
        for tournament in Vec::from_iter(entries.map(|it| it.tournament)) {
            self.withdraw(tournament, member);
        }
    }

    /// When there are as many of them as there may be members, those that no standings name go for good.
    fn forget_former_members(&mut self) {
        let former = || self.club.all::<Member>().filter(|it| !it.is_active).map(|it| it.id);
        if former().count() >= MOST_MEMBERS {
            let named: HashSet<_> = self.club.all::<Entrant>().map(|it| it.member).collect();
            let gone: HashSet<_> = former().filter(|id| !named.contains(id)).collect();
            self.club.remove_if(|it: &Member| gone.contains(&it.id));
            self.edit_credentials(|it| _ = it.membership.take_if(|it| gone.contains(&it.0)));
        }
    }

    fn longest_away(&self) -> Option<Id> {
        let away = self.club.members().filter(|it| !it.is_organiser && !self.club.is_here(it.id));
        away.map(|it| it.id).min_by_key(|&id| self.club.get::<Presence>(id).map(|it| it.day))
    }

    fn names_besides(&self, member: Id) -> HashSet<String> {
        self.club.members().filter(|it| it.id != member).map(|it| folded(&it.name)).collect()
    }

    fn edit_credential(&mut self, token: &str, edit: impl FnOnce(&mut Credential)) {
        let new = Credential { token: token.into(), membership: None, is_projector: false };
        let mut credential = self.club.credential(token).cloned().unwrap_or(new);
        edit(&mut credential);
        self.club.put(credential);
    }

    fn edit_credentials(&mut self, edit: impl Fn(&mut Credential)) {
        for mut credential in Vec::from_iter(self.club.all::<Credential>().cloned()) {
            edit(&mut credential);
            self.club.put(credential);
        }
        self.club.remove_if(|it: &Credential| it.membership.is_none() && !it.is_projector);
    }
}

/// Names that would be taken for each other are the same in this form.
fn folded(name: &str) -> String {
    normalize(name).trim().to_lowercase()
}
