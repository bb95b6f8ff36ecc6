//! What happens in a club by itself: results are counted, rounds are paired, and who is here is noted. Every server
//! that has the club open does this, and the first to store a step has taken it.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{task::spawn_blocking, time::sleep};

use super::open_club::OpenClub;
use crate::{
    live::{
        Finished, Refusal, RoomState,
        club::{Club, ClubGame, state::Draft},
    },
    server::{room::Room, store::club_topic, topics::Subscription},
};

/// Between two passes, so that a crowd that arrives at once is stored in a few steps.
const SHORTEST_WAIT: Duration = Duration::from_millis(50);
const LONGEST_WAIT: Duration = Duration::from_millis(500);
/// A room that expires does so without a word.
const REREAD_ROOMS_AFTER: Duration = Duration::from_secs(3600);

pub struct Supervisor {
    pub club: Arc<OpenClub>,
    notifications: Subscription,
    /// Those of its games.
    rooms: HashMap<String, Arc<Room>>,
    rooms_read_at: Instant,
    /// Another server has changed the club, which has yet to be read again.
    is_behind: bool,
}

impl Supervisor {
    pub fn new(club: Arc<OpenClub>) -> Self {
        let notifications = club.hub.topics.subscribe(&club_topic(&club.id));
        Self {
            club,
            notifications,
            rooms: HashMap::new(),
            rooms_read_at: Instant::now(),
            is_behind: false,
        }
    }

    /// Waits until there may be something to do, and does it.
    pub async fn take_turn(&mut self) -> Result<(), Refusal> {
        sleep(SHORTEST_WAIT).await;
        tokio::select! {
            () = sleep(LONGEST_WAIT - SHORTEST_WAIT) => {}
            () = self.club.wake.notified() => {}
            _ = self.notifications.changes.changed() => self.is_behind = true,
        }
        self.club.hub.status.borrow().closed_for.map_or(Ok(()), Err)?;
        if self.is_behind {
            self.club.refresh().await?;
            self.is_behind = false;
        }
        if self.rooms_read_at.elapsed() > REREAD_ROOMS_AFTER {
            self.release_all();
        }
        let (open, club) = (Arc::clone(&self.club), self.club.snapshot());
        let mut results = Vec::new();
        for game in club.all::<ClubGame>() {
            match self.watch(&club, game).await {
                Ok(None) => {}
                Ok(finished) => results.push((game.number, finished)),
                Err(Refusal::NoSuchGame) => results.push((game.number, None)),
                Err(refusal) => return Err(refusal),
            }
        }
        let advance = |draft: &mut Draft| {
            results.iter().for_each(|(game, finished)| draft.count(*game, finished.as_ref()));
            draft.note_presence(open.hub.id, &open.here(), &open.hub.now().1.running());
            draft.drop_old_offers();
            draft.advance_tournaments();
            Ok(())
        };
        open.change(advance).await?;
        self.release_finished();
        self.pair().await
    }

    /// Gives the game's result, if it has one.
    async fn watch(&mut self, club: &Club, game: &ClubGame) -> Result<Option<Finished>, Refusal> {
        let hub = &self.club.hub;
        if !self.rooms.contains_key(&game.room) {
            self.rooms.insert(game.room.clone(), hub.acquire(&game.room)?);
        }
        let (room, (now, servers)) = (&self.rooms[&game.room], hub.now());
        let is_behind = |state: &RoomState| {
            state.referee.is_behind_club(club, game)
                || state.next_change(&servers).is_some_and(|time| time <= now)
        };
        if room.snapshot().is_none_or(|it| is_behind(&it.contents)) {
            let follow = |state: &mut RoomState, now| {
                state.referee.follow_club(club, game, now);
                Ok(())
            };
            hub.change(room, follow).await?;
        }
        Ok(room.snapshot().and_then(|it| it.contents.referee.finished()))
    }

    fn release_finished(&mut self) {
        let (club, old) = (self.club.snapshot(), &mut self.rooms);
        let kept = club.all::<ClubGame>().filter_map(|game| old.remove_entry(&game.room)).collect();
        std::mem::replace(old, kept).into_values().for_each(|room| self.club.hub.release(room));
    }

    fn release_all(&mut self) {
        self.rooms.drain().for_each(|(_, room)| self.club.hub.release(room));
        self.rooms_read_at = Instant::now();
    }

    async fn pair(&self) -> Result<(), Refusal> {
        let Some((id, field)) = self.club.snapshot().due_round(self.club.hub.now().0) else {
            return Ok(());
        };
        let paired = spawn_blocking(|| (field.pairs(), field)).await;
        let (pairs, field) = paired.map_err(|_| Refusal::Stopping)?;
        let begin = |draft: &mut Draft| {
            draft.begin_round(id, &field, &pairs);
            draft.advance_tournaments();
            Ok(())
        };
        self.club.change(begin).await
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.release_all();
    }
}
