//! Finds clubs, and keeps each open for as long as anybody holds it.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::Instant,
};

use super::{
    guesses::Guesses,
    open_club::{OpenClub, failed},
    supervisor::Supervisor,
};
use crate::{
    live::{
        Identity, Refusal,
        club::{Credential, Entry, Membership, Row, Settings, state::Draft},
        seat_token,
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

    /// Takes a player who is being deleted out of every club that they have been in. Returns the tokens of their seats there.
    pub async fn erase(&self, hub: &Arc<Hub>, who: &Identity) -> Result<Vec<String>, Refusal> {
        let mut seats = Vec::new();
        for token in &who.tokens {
            for (row, club) in found(hub, token).await? {
                if let Row::Credential(Credential { membership: Some((member, _)), .. }) = row {
                    seats.push(seat_token(&club.id, member));
                }
                let club = self.open(hub, &club.id)?;
                club.refresh().await?;
                let erase = |draft: &mut Draft| {
                    draft.erase(who);
                    Ok(())
                };
                club.change(erase).await?;
            }
        }
        Ok(seats)
    }

    /// A club closes after a whole turn in which nobody held it, so that the last result and departure are stored.
    async fn supervise(self, mut supervisor: Supervisor) {
        let is_unused = |club: &Arc<OpenClub>| Arc::strong_count(club) == 2;
        loop {
            let was_unused = is_unused(&supervisor.club);
            _ = supervisor.take_turn().await;
            let (mut open, club) = (self.open.lock().unwrap(), &supervisor.club);
            if club.hub.status.borrow().closed_for.is_some() || was_unused && is_unused(club) {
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
        .store
        .find_clubs(lookup)
        .await
        .map_err(failed)?
        .into_iter()
        .filter_map(with_settings)
        .collect())
}
