//! The referee of one room: two seats, their game and its rematches. It has no clock and no I/O.
//!
//! Its JSON is what the server stores. A field that is renamed keeps its old name as an alias.

use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    messages::{Action, GameVersion, MOST_NAME_CHARACTERS, Offer, Player, Refusal, Terms, View},
};
use crate::{
    game::{Ending, Game},
    record::{GameId, Record},
    rules::{Mark, Move, Rules},
};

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
pub struct Referee {
    room: String,
    round: u32,
    #[serde(with = "serde_with::As::<serde_with::DisplayFromStr>")]
    record: Record,
    /// ○ and then ×.
    seats: [Option<Person>; 2],
    /// How many turns had been played when the friend came. Those can't be taken back.
    #[serde(alias = "opening")]
    turns_before_join: usize,
    clock: Option<Clock>,
    offer: Option<(Mark, Offer)>,
    is_cancelled: bool,
}

impl Referee {
    pub fn new(
        room: &GameId,
        record: &str,
        terms: Terms,
        token: &str,
        name: &str,
    ) -> Result<Self, Refusal> {
        // Only the moves are taken: the tree, its comments and its names are the host's own.
        let game = record.parse::<Record>().ok().map(|record| record.game);
        let game = game.filter(|game| !game.position().is_over()).ok_or(Refusal::BadGame)?;
        let mut referee = Self {
            room: room.to_string(),
            round: 0,
            record: new_record(game, &room.to_string(), 0),
            seats: [Some(Person::new(token, name)?), None],
            turns_before_join: 0,
            clock: None,
            offer: None,
            is_cancelled: false,
        };
        referee.set_terms(Mark::O, terms)?;
        Ok(referee)
    }

    pub fn side_of(&self, token: &str) -> Option<Mark> {
        SIDES.into_iter().find(|&side| self.person(side).is_some_and(|it| it.token == token))
    }

    pub fn rules(&self) -> Rules {
        self.record.game.rules()
    }

    /// Whether the game has no set-up pieces and no pass.
    pub fn is_plain(&self) -> bool {
        !self.record.game.origin().is_set_up() && !self.record.game.moves().contains(&Move::Pass)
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

    /// When [`Referee::check_clock`] will next have something to do.
    pub fn deadline(&self) -> Option<u64> {
        self.clock.as_ref()?.deadline()
    }

    /// Ends the game if a clock has run out. It comes before anything else that happens at `now`.
    pub fn check_clock(&mut self, now: u64) {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.end(Ending::Time { winner: self.actor().other() }, now);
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
            self.turns_before_join = self.record.game.position().played();
        }
        Ok(())
    }

    /// An action that is refused changes nothing.
    pub fn act(
        &mut self,
        token: &str,
        at: GameVersion,
        action: &Action,
        now: u64,
    ) -> Result<(), Refusal> {
        let side = self.side_of(token).ok_or(Refusal::NotSeated)?;
        let is_on = self.is_full() && self.is_open();
        match *action {
            Action::Rename(ref name) => self.person_mut(side).name = clean(name)?,
            _ if at.round != self.round || self.is_cancelled => return Err(Refusal::TooLate),
            Action::Move(cell) => self.play(side, at, Move::Place(cell), now)?,
            Action::TakeSide(taken) => self.play(side, at, Move::TakeSide(taken), now)?,
            Action::Resign if is_on => self.end(Ending::Resignation { winner: side.other() }, now),
            Action::Offer(offer) if self.offer == Some((side, offer)) => {}
            // Two people who ask for the same thing at once have agreed.
            Action::Offer(offer @ (Offer::Draw | Offer::Rematch)) | Action::Accept(offer)
                if self.offer == Some((side.other(), offer))
                    && (offer != Offer::TakeBack || at == self.game_version()) =>
            {
                self.accept(side.other(), offer, now)
            }
            // What a take-back would undo depends on the moves, while a draw is a draw.
            Action::Offer(offer)
                if self.may_offer(side, offer)
                    && (offer != Offer::TakeBack || at == self.game_version()) =>
            {
                self.offer = Some((side, offer));
                self.person_mut(side).declined = None;
            }
            Action::Decline(offer) => self.decline(side, offer),
            Action::SetTerms(terms) if !self.is_full() => self.set_terms(side, terms)?,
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
            game_version: self.game_version(),
            you,
            players: SIDES.map(player),
            time_control: self.clock.as_ref().map(|clock| clock.time_control),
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
        record.friend_name =
            self.person(side.other()).map(|friend| friend.name.clone()).unwrap_or_default();
        record
    }

    fn set_terms(&mut self, host: Mark, terms: Terms) -> Result<(), Refusal> {
        if terms.time_control.is_some_and(|time_control| time_control.seconds == 0) {
            return Err(Refusal::BadGame);
        }
        self.seats.swap(host as usize, terms.side as usize);
        self.clock = terms.time_control.map(Clock::new);
        Ok(())
    }

    fn play(&mut self, side: Mark, at: GameVersion, played: Move, now: u64) -> Result<(), Refusal> {
        let (mut game, index) = (self.record.game.clone(), usize::from(at.played));
        let is_repeated = at.take_backs == self.record.revision()
            && game.moves().get(index) == Some(&played)
            && self.player_of(index) == side;
        if is_repeated {
            return Ok(());
        } else if at != self.game_version() || self.record.is_over() {
            return Err(Refusal::TooLate);
        } else if side != self.actor() {
            return Err(Refusal::NotYourTurn);
        } else if game.play(played) != Ok(played) {
            return Err(Refusal::IllegalMove);
        } else if game.position().is_over() && !self.is_full() {
            // That would be a win over nobody.
            return Err(Refusal::TooLate);
        }
        self.record = self.record.refereed(&game);
        // Moving answers the other side's offer of a draw with a no.
        self.offer.take_if(|offer| *offer != (side, Offer::Draw));
        self.forget_offers();
        if self.player_of(index) != side {
            self.seats.reverse();
            self.offer = None;
        }
        // Each has a first move free, which shows that both are at the board.
        let have_both_moved = self.is_full() && self.moves_in_play().count() >= 2;
        if let Some(clock) =
            self.clock.as_mut().filter(|it| have_both_moved || it.running().is_some())
        {
            clock.add_increment();
            clock.switch_to(Some(game.position().actor()), now);
        }
        if let Some(ending) = self.record.ending() {
            self.end(ending, now);
        }
        Ok(())
    }

    fn may_offer(&self, side: Mark, offer: Offer) -> bool {
        let is_possible = match offer {
            Offer::Draw => !self.record.is_over(),
            Offer::TakeBack => !self.record.is_over() && self.last_move_of(side).is_some(),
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

    fn accept(&mut self, asker: Mark, offer: Offer, now: u64) {
        self.offer = None;
        self.forget_offers();
        match offer {
            Offer::Draw => self.end(Ending::Agreement, now),
            Offer::TakeBack => {
                let count = self.last_move_of(asker).unwrap_or(usize::MAX);
                self.record = self.record.refereed(&self.record.game.at(count));
                if let Some(clock) = self.clock.as_mut().filter(|it| it.running().is_some()) {
                    clock.switch_to(Some(asker), now);
                }
            }
            Offer::Rematch => {
                // Each begins on the side that the other began on.
                if self.record.game.position().across_swap(asker) == asker {
                    self.seats.reverse();
                }
                (self.round, self.turns_before_join) = (self.round + 1, 0);
                self.record = new_record(self.record.game.restarted(), &self.room, self.round);
                self.clock = self.clock.as_ref().map(|clock| Clock::new(clock.time_control));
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

    /// The indices of the moves since both people were seated on their sides.
    fn moves_in_play(&self) -> impl DoubleEndedIterator<Item = usize> {
        let game = &self.record.game;
        (game.start()..game.moves().len()).filter(|&index| {
            !game.position().is_opening() && game.turns_in(index) >= self.turns_before_join
        })
    }

    /// Its index, if it can be taken back.
    fn last_move_of(&self, side: Mark) -> Option<usize> {
        self.moves_in_play().rfind(|&index| self.record.game.mover(index) == side)
    }

    /// The side that whoever made the move with this index has now.
    fn player_of(&self, index: usize) -> Mark {
        let then = self.record.game.position_after(index);
        self.record.game.position().across_swap(then.across_swap(then.actor()))
    }

    fn game_version(&self) -> GameVersion {
        let played = self.record.game.moves().len() as u16;
        GameVersion { round: self.round, take_backs: self.record.revision(), played }
    }

    fn actor(&self) -> Mark {
        self.record.game.position().actor()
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

fn new_record(game: Game, room: &str, round: u32) -> Record {
    Record::new(game).with_id(GameId::derived(&format!("{room} {round}")))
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
