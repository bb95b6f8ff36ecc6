//! Finds clubs, and keeps each open for as long as anybody holds it.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::Instant,
};

use super::{guesses::Guesses, open_club::OpenClub, supervisor::Supervisor};
use crate::{
    live::{
        Identity, Refusal,
        club::{Credential, Entry, Membership, Row, Settings, state::Draft},
    },
    record::GameId,
    server::hub::Hub,
};

/// By their hubs' ids and their own.
type OpenClubs = HashMap<(i64, String), Arc<OpenClub>>;

#[derive(Clone, Default)]
pub struct Clubs {
    open: Arc<Mutex<OpenClubs>>,
    guesses: Arc<Guesses>,
}

impl Clubs {
    /// It has yet to be read if nobody else holds it.
    pub fn open(&self, hub: &Arc<Hub>, id: &str) -> Result<Arc<OpenClub>, Refusal> {
        let start = || {
            let club = Arc::new(OpenClub::new(Arc::clone(hub), id));
            tokio::spawn(self.clone().supervise(Supervisor::new(Arc::clone(&club))));
            club
        };
        let open =
            || self.open.lock().unwrap().entry((hub.id, id.into())).or_insert_with(start).clone();
        GameId::is_numbered(id).then(open).ok_or(Refusal::NoSuchClub)
    }

    /// The club that somebody at this address asks to come into.
    pub async fn find(
        &self,
        hub: &Arc<Hub>,
        entry: Entry,
        address: IpAddr,
    ) -> Result<Arc<OpenClub>, Refusal> {
        let id = match entry {
            Entry::Lobby => hub.settings.lobby.clone(),
            Entry::Code(digits) => {
                let found = found(hub, &digits.to_string()).await?.pop();
                self.guesses.count(address, found.is_some(), Instant::now())?;
                found.map(|(_, club)| club.id)
            }
        };
        let club = self.open(hub, &id.ok_or(Refusal::NoSuchClub)?)?;
        club.refresh().await.map(|()| club)
    }

    /// Those in which `who` has a place.
    pub async fn own(&self, hub: &Hub, who: &Identity) -> Result<Vec<Settings>, Refusal> {
        let is_in = |it: &Credential| {
            it.is_projector || matches!(it.membership, Some((_, Membership::Active)))
        };
        let mut own = Vec::new();
        for token in &who.tokens {
            for (row, club) in found(hub, token).await? {
                if matches!(&row, Row::Credential(it) if is_in(it)) && !own.contains(&club) {
                    own.push(club);
                }
            }
        }
        Ok(own)
    }

    /// Takes a player who is being deleted out of every club that they have been in.
    pub async fn erase(&self, hub: &Arc<Hub>, who: &Identity) -> Result<(), Refusal> {
        for token in &who.tokens {
            for (_, club) in found(hub, token).await? {
                let club = self.open(hub, &club.id)?;
                club.refresh().await?;
                let erase = |draft: &mut Draft| {
                    draft.erase(who);
                    Ok(())
                };
                club.change(erase).await?;
            }
        }
        Ok(())
    }

    /// A club closes after a whole turn in which nobody held it, so that the last result and departure are stored.
    async fn supervise(self, mut supervisor: Supervisor) {
        let is_unused = |club: &Arc<OpenClub>| Arc::strong_count(club) == 2;
        loop {
            let was_unused = is_unused(&supervisor.club);
            let has_failed = supervisor.take_turn().await.is_err();
            let (mut open, club) = (self.open.lock().unwrap(), &supervisor.club);
            if has_failed || was_unused && is_unused(club) {
                open.remove(&(club.hub.id, club.id.clone()));
                return;
            }
        }
    }
}

async fn found(hub: &Hub, lookup: &str) -> Result<Vec<(Row, Settings)>, Refusal> {
    let with_settings = |[row, settings]: [Row; 2]| match settings {
        Row::Settings(settings) => Some((row, settings)),
        _ => None,
    };
    Ok(hub
        .persist(|| hub.store.find_clubs(lookup))
        .await?
        .into_iter()
        .filter_map(with_settings)
        .collect())
}
