//! The referee of one room: two seats, their game and its rematches. It has no clock and no I/O.
//!
//! A table's JSON is what the server stores, so its fields' names are part of that format.

use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    messages::{Action, MOST_NAME_CHARACTERS, Moment, Offer, Player, Refusal, Terms, View},
};
use crate::{Cell, Ending, GameId, Mark, Record, Rules, record::swap2::MOST_PIECES};

const SIDES: [Mark; 2] = [Mark::O, Mark::X];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Person {
    /// What the person is known by. A server makes it from their secret.
    token: String,
    name: String,
    wins: u32,
    /// Offers that can't be made again until the next move, so that nobody is pestered.
    spent: Vec<Offer>,
    declined: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    room: String,
    round: u32,
    #[serde(with = "serde_with::As::<serde_with::DisplayFromStr>")]
    record: Record,
    /// ○ and then ×.
    seats: [Option<Person>; 2],
    /// How many moves there were when both people had come, or had chosen sides. Those can't be taken back.
    opening: usize,
    clock: Option<Clock>,
    offer: Option<(Mark, Offer)>,
    is_cancelled: bool,
}

impl Table {
    pub fn new(
        room: &GameId,
        record: &str,
        terms: Terms,
        token: &str,
        name: &str,
    ) -> Result<Self, Refusal> {
        let record: Record = record.parse().map_err(|_| Refusal::BadGame)?;
        if record.game.position().is_over() {
            return Err(Refusal::BadGame);
        }
        let mut table = Self {
            room: room.to_string(),
            round: 0,
            record: record.unseated(record.game.clone()).with_id(game_id(&room.to_string(), 0)),
            seats: [Some(Person::new(token, name)?), None],
            opening: 0,
            clock: None,
            offer: None,
            is_cancelled: false,
        };
        table.arrange(Mark::O, terms)?;
        Ok(table)
    }

    pub fn side_of(&self, token: &str) -> Option<Mark> {
        SIDES.into_iter().find(|&side| self.person(side).is_some_and(|it| it.token == token))
    }

    pub fn rules(&self) -> Rules {
        self.record.game.rules()
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    /// Whether a game is waiting for its second player, or is being played.
    pub fn is_open(&self) -> bool {
        !self.is_cancelled && !self.record.is_over()
    }

    /// Whether a friend has come.
    pub fn is_full(&self) -> bool {
        self.seats.iter().all(Option::is_some)
    }

    /// When [`Table::keep_time`] will next have something to do.
    pub fn deadline(&self) -> Option<u64> {
        self.clock.as_ref()?.deadline()
    }

    /// Ends the game if a clock has run out. It comes before anything else that happens at `now`.
    pub fn keep_time(&mut self, now: u64) {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.end(Ending::Time { winner: self.turn().other() }, now);
        }
    }

    /// Gives a newcomer the free seat, if there is one.
    pub fn join(&mut self, token: &str, name: &str) -> Result<(), Refusal> {
        if self.is_cancelled {
            return Err(Refusal::Cancelled);
        }
        if self.side_of(token).is_none()
            && let Some(seat) = self.seats.iter_mut().find(|seat| seat.is_none())
        {
            *seat = Some(Person::new(token, name)?);
            self.opening = self.played();
        }
        Ok(())
    }

    /// An action that is refused changes nothing.
    pub fn act(
        &mut self,
        token: &str,
        at: Moment,
        action: &Action,
        now: u64,
    ) -> Result<(), Refusal> {
        let side = self.side_of(token).ok_or(Refusal::NotSeated)?;
        let is_on = self.is_full() && self.is_open();
        match *action {
            Action::Rename(ref name) => self.person_mut(side).name = clean(name)?,
            _ if at.round != self.round || self.is_cancelled => return Err(Refusal::TooLate),
            Action::Move(cell) => self.play(side, at, cell, now)?,
            Action::Take(taken) => self.take_side(side, at, taken)?,
            Action::Resign if is_on => self.end(Ending::Resignation { winner: side.other() }, now),
            Action::Offer(offer) if self.offer == Some((side, offer)) => {}
            // Two people who ask for the same thing at once have agreed.
            Action::Offer(offer @ (Offer::Draw | Offer::Rematch)) | Action::Accept(offer)
                if self.offer == Some((side.other(), offer))
                    && (offer != Offer::TakeBack || at == self.moment()) =>
            {
                self.carry_out(side.other(), offer, now)
            }
            // What a take-back would undo depends on the moves, while a draw is a draw.
            Action::Offer(offer)
                if self.may_offer(side, offer)
                    && (offer != Offer::TakeBack || at == self.moment()) =>
            {
                self.offer = Some((side, offer));
                self.person_mut(side).declined = None;
            }
            Action::Decline(offer) => self.decline(side, offer),
            Action::Arrange(terms) if !self.is_full() => self.arrange(side, terms)?,
            Action::Cancel if !self.is_full() => self.is_cancelled = true,
            _ => return Err(Refusal::TooLate),
        }
        Ok(())
    }

    /// `is_connected` is asked about each player's token.
    pub fn view(&self, token: &str, now: u64, is_connected: impl Fn(&str) -> bool) -> View {
        let you = self.side_of(token);
        let player = |side| {
            self.person(side).map(|person| Player {
                name: person.name.clone(),
                is_connected: is_connected(&person.token),
                milliseconds_left: self.clock.as_ref().map_or(0, |it| it.left(side, now) as u32),
                wins: person.wins,
            })
        };
        let offers = [Offer::Draw, Offer::TakeBack, Offer::Rematch].into_iter();
        View {
            room: self.room.clone(),
            record: self.record_for(you).to_string(),
            moment: self.moment(),
            you,
            players: SIDES.map(player),
            pace: self.clock.as_ref().map(|clock| clock.pace),
            running: self.clock.as_ref().and_then(Clock::running),
            offer: self.offer,
            declined: you.and_then(|side| self.person(side)?.declined),
            may_offer: offers
                .filter(|&it| you.is_some_and(|side| self.may_offer(side, it)))
                .collect(),
        }
    }

    /// The game as the person who plays `side` keeps it, or as a watcher sees it.
    pub fn record_for(&self, side: Option<Mark>) -> Record {
        let Some((side, room)) = side.zip(GameId::read(&self.room)) else {
            return self.record.clone();
        };
        let mut record = self.record.clone().in_room(room, side);
        record.notes.friend_name =
            self.person(side.other()).map(|friend| friend.name.clone()).unwrap_or_default();
        record
    }

    fn arrange(&mut self, host: Mark, terms: Terms) -> Result<(), Refusal> {
        if terms.pace.is_some_and(|pace| pace.seconds == 0) {
            return Err(Refusal::BadGame);
        }
        self.seats.swap(host as usize, terms.side as usize);
        self.clock = terms.pace.map(Clock::new);
        Ok(())
    }

    fn play(&mut self, side: Mark, at: Moment, cell: Cell, now: u64) -> Result<(), Refusal> {
        let (game, index) = (&self.record.game, usize::from(at.played));
        let is_repeated = at.take_backs == self.record.revision()
            && game.moves().get(index) == Some(&cell)
            && self.record.actor_at(index) == side;
        if is_repeated {
            return Ok(());
        } else if at != self.moment() || self.record.is_over() {
            return Err(Refusal::TooLate);
        } else if side != self.turn() {
            return Err(Refusal::NotYourTurn);
        }
        let mut game = game.clone();
        let is_opening = self.record.is_opening();
        if game.play(cell) != Ok(cell) || is_opening && index >= MOST_PIECES {
            return Err(Refusal::IllegalMove);
        } else if game.position().is_over() && !self.is_full() {
            // That would be a win over nobody.
            return Err(Refusal::TooLate);
        }
        self.record.game = game;
        // Moving answers the other side's offer of a draw with a no.
        self.offer.take_if(|offer| *offer != (side, Offer::Draw));
        self.forget_offers();
        // Each has a first move free, which shows that both are at the board.
        let have_both_moved = self.is_full() && !is_opening && self.played() >= self.opening + 2;
        if let Some(clock) =
            self.clock.as_mut().filter(|it| have_both_moved || it.running().is_some())
        {
            clock.add_increment();
            clock.switch_to(Some(side.other()), now);
        }
        if let Some(ending) = self.record.ending() {
            self.end(ending, now);
        }
        Ok(())
    }

    fn take_side(&mut self, side: Mark, at: Moment, taken: Mark) -> Result<(), Refusal> {
        let is_repeated = side == taken && self.record.taken() == Some(taken);
        if is_repeated {
            return Ok(());
        } else if side != self.turn() {
            return Err(Refusal::NotYourTurn);
        }
        self.record = self
            .record
            .after_taking(taken)
            .filter(|_| at == self.moment())
            .ok_or(Refusal::TooLate)?;
        self.seats.swap(side as usize, taken as usize);
        (self.opening, self.offer) = (self.played(), None);
        self.forget_offers();
        Ok(())
    }

    fn may_offer(&self, side: Mark, offer: Offer) -> bool {
        let is_possible = match offer {
            Offer::Draw => !self.record.is_over(),
            Offer::TakeBack => {
                !self.record.is_over()
                    && !self.record.is_opening()
                    && self.last_move_of(side).is_some()
            }
            Offer::Rematch => self.record.is_over(),
        };
        let is_unspent = self.person(side).is_some_and(|person| !person.spent.contains(&offer));
        is_possible && is_unspent && self.is_full() && self.offer.is_none()
    }

    fn decline(&mut self, side: Mark, offer: Offer) {
        if let Some((asker, _)) = self.offer.take_if(|standing| standing.1 == offer)
            && asker != side
        {
            let asker = self.person_mut(asker);
            asker.spent.push(offer);
            asker.declined = Some(offer);
        }
    }

    fn carry_out(&mut self, asker: Mark, offer: Offer, now: u64) {
        self.offer = None;
        self.forget_offers();
        match offer {
            Offer::Draw => self.end(Ending::Agreement, now),
            Offer::TakeBack => {
                let played = self.last_move_of(asker).unwrap_or(self.played());
                self.record = self.record.clone().taken_back_to(played);
                if let Some(clock) = self.clock.as_mut().filter(|it| it.running().is_some()) {
                    clock.switch_to(Some(asker), now);
                }
            }
            Offer::Rematch => {
                self.round += 1;
                // After a swap, the seat that starts is already the other person's.
                if !self.record.is_swapped() {
                    self.seats.reverse();
                }
                self.record = self.record.restarted().with_id(game_id(&self.room, self.round));
                self.opening = self.played();
                self.clock = self.clock.as_ref().map(|clock| Clock::new(clock.pace));
            }
        }
    }

    fn end(&mut self, ending: Ending, now: u64) {
        if !self.record.is_over() {
            self.record = self.record.clone().ended(ending);
        }
        self.offer = None;
        self.forget_offers();
        self.clock.iter_mut().for_each(|clock| clock.switch_to(None, now));
        ending.winner().into_iter().for_each(|winner| self.person_mut(winner).wins += 1);
    }

    fn forget_offers(&mut self) {
        for person in self.seats.iter_mut().flatten() {
            (person.spent, person.declined) = (Vec::new(), None);
        }
    }

    /// Its index, if it can be taken back.
    fn last_move_of(&self, side: Mark) -> Option<usize> {
        (self.opening..self.played()).rfind(|&index| self.record.game.mover(index) == side)
    }

    fn moment(&self) -> Moment {
        Moment {
            round: self.round,
            take_backs: self.record.revision(),
            played: self.played() as u16,
        }
    }

    fn played(&self) -> usize {
        self.record.game.moves().len()
    }

    fn turn(&self) -> Mark {
        self.record.actor()
    }

    fn person(&self, side: Mark) -> Option<&Person> {
        self.seats[side as usize].as_ref()
    }

    fn person_mut(&mut self, side: Mark) -> &mut Person {
        self.seats[side as usize].as_mut().expect("a side that acts or wins has a person")
    }
}

impl Person {
    fn new(token: &str, name: &str) -> Result<Self, Refusal> {
        Ok(Self {
            token: token.into(),
            name: clean(name)?,
            wins: 0,
            spent: Vec::new(),
            declined: None,
        })
    }
}

fn game_id(room: &str, round: u32) -> GameId {
    GameId::derived(&format!("{room} {round}"))
}

/// One line, without the characters that would turn the text around it backwards.
fn clean(name: &str) -> Result<String, Refusal> {
    let is_unwanted = |it: char| {
        it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words: Vec<_> = name.split_whitespace().map(|word| word.replace(is_unwanted, "")).collect();
    let name = words.join(" ");
    if name.chars().count() > MOST_NAME_CHARACTERS { Err(Refusal::LongName) } else { Ok(name) }
}
