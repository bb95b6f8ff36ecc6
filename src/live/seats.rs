//! The two seats of a room, and how they change hands.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    keys::{Proof, PublicKey, Statement},
    player_messages::LINK_MINUTES,
    refusal::Refusal,
    room_messages::{MOST_NAME_CHARACTERS, Offer},
};
use crate::rules::Mark;

pub const SIDES: [Mark; 2] = [Mark::O, Mark::X];
pub const TICKET_MS: u64 = LINK_MINUTES * 60_000;
/// The token of a seat whose player has been deleted.
const NOBODY: &str = "deleted";
/// In database 1, a token was this many bytes of a hash of a secret and the room's id.
const OLD_TOKEN_BYTES: usize = 16;

/// A device whose key has been proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub key: PublicKey,
    /// The tokens whose seats it holds: its own first, then those of its player's other devices.
    pub tokens: Vec<String>,
}

impl Identity {
    pub fn new(key: PublicKey, others: impl IntoIterator<Item = String>) -> Self {
        Self { key, tokens: [key.to_string()].into_iter().chain(others).collect() }
    }

    pub fn token(&self) -> &str {
        &self.tokens[0]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// The public key of the device that took the seat.
    pub token: String,
    pub name: String,
    pub wins: u32,
    /// Offers that can't be made again until the next move, so that nobody is pestered.
    pub spent: Vec<Offer>,
    pub declined: Option<Offer>,
    pub is_host: bool,
    /// In this game, since both seats were taken.
    pub has_moved: bool,
    pub gone_since: Option<u64>,
    pub back_since: u64,
    /// Whoever has its secret may take over the seat, until this time.
    pub ticket: Option<(PublicKey, u64)>,
}

impl Person {
    pub fn new(who: &Identity, name: &str) -> Result<Self, Refusal> {
        Ok(Self { token: who.token().into(), name: clean_name(name)?, ..Self::default() })
    }

    pub fn ticket_at(&self, now: u64) -> Option<PublicKey> {
        self.ticket.filter(|&(_, until)| now < until).map(|(key, _)| key)
    }

    pub fn is_deleted(&self) -> bool {
        self.token == NOBODY
    }

    pub fn delete(&mut self) {
        *self = Self { token: NOBODY.into(), wins: self.wins, ..Self::default() };
    }
}

/// ○ and then ×.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(pub [Option<Person>; 2]);

impl Seats {
    pub fn get(&self, side: Mark) -> Option<&Person> {
        self.0[side as usize].as_ref()
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.0.iter().flatten()
    }

    pub fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    pub fn side_of(&self, who: &Identity) -> Option<Mark> {
        who.tokens.iter().find_map(|token| self.side_of_token(token))
    }

    pub fn side_of_token(&self, token: &str) -> Option<Mark> {
        self.find(|person| person.token == token)
    }

    pub fn has_old_token(&self) -> bool {
        self.find(|person| person.token.len() == 2 * OLD_TOKEN_BYTES).is_some()
    }

    /// Gives the seat that has this ticket to the device that has proven it.
    pub fn take_over(&mut self, who: &Identity, proof: &Proof, now: u64) -> Result<(), Refusal> {
        let ticket = proof.verify(Statement::Bearer(who.key)).ok_or(Refusal::SeatTaken)?;
        let side = self.find(|it| it.ticket_at(now) == Some(ticket)).ok_or(Refusal::SeatTaken)?;
        (self[side].token, self[side].ticket) = (who.token().into(), None);
        Ok(())
    }

    /// The same for a seat that `secret` held in database 1, if there is one.
    pub fn reclaim(&mut self, who: &Identity, secret: [u8; 16], room: &str) {
        let hash = Sha256::new().chain_update(secret).chain_update(format!("seat {room}"));
        if let Some(side) = self.side_of_token(&hex::encode(&hash.finalize()[..OLD_TOKEN_BYTES])) {
            self[side].token = who.token().into();
        }
    }

    fn find(&self, is_wanted: impl Fn(&Person) -> bool) -> Option<Mark> {
        SIDES.into_iter().find(|&side| self.get(side).is_some_and(&is_wanted))
    }
}

impl Index<Mark> for Seats {
    type Output = Person;

    fn index(&self, side: Mark) -> &Person {
        self.get(side).expect("a side that acts or wins has a person")
    }
}

impl IndexMut<Mark> for Seats {
    fn index_mut(&mut self, side: Mark) -> &mut Person {
        self.0[side as usize].as_mut().expect("a side that acts or wins has a person")
    }
}

pub fn clean_name(name: &str) -> Result<String, Refusal> {
    let name = one_line(name);
    if name.chars().count() > MOST_NAME_CHARACTERS { Err(Refusal::LongName) } else { Ok(name) }
}

/// Without the characters that would turn the text around it backwards.
pub fn one_line(name: &str) -> String {
    let is_unwanted = |it: char| {
        it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words: Vec<_> = name.split_whitespace().map(|word| word.replace(is_unwanted, "")).collect();
    words.join(" ").trim().into()
}
