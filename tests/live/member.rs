//! A club's member with a real WebSocket, and with others for their games.

use std::time::Duration;

use marubatsu::live::{
    Action, CLUB_ROUTE, Refusal, Reply, Request,
    club::{Club, ClubGame, ClubReply, ClubRequest, Code, Command, Detail, Entry, Id, Purpose},
    encode,
};
use tokio::time::timeout;

use super::client::{Client, Received, joining};

pub struct Member {
    pub client: Client,
    pub club: String,
    pub rows: Club,
    /// `None` until the first rows, and for a projector.
    pub id: Option<Id>,
    pub bytes_received: usize,
}

impl Member {
    pub async fn connect(address: &str, person: u32) -> Received<Self> {
        let client = Client::connect_to(address, CLUB_ROUTE, &[])
            .await
            .map_err(|_| None)?
            .prove(person)
            .await?;
        Ok(Self { client, club: String::new(), rows: Club::default(), id: None, bytes_received: 0 })
    }

    pub async fn founding(address: &str, person: u32) -> Received<Self> {
        let request =
            ClubRequest::Create { number: 1, club_name: "Chalk".into(), name: name(person) };
        Self::connect(address, person).await?.enter(request).await
    }

    pub async fn joining(address: &str, person: u32, entry: Entry) -> Received<Self> {
        Self::connect(address, person).await?.enter(ClubRequest::Join(entry, name(person))).await
    }

    pub async fn following(mut self, club: &str, detail: Detail) -> Received<Self> {
        self.club = club.into();
        self.client.send(&Request::Club(ClubRequest::Follow(club.into(), detail))).await?;
        self.until(|rows| rows.settings().is_some()).await?;
        Ok(self)
    }

    pub async fn show(&mut self, detail: Detail) -> Received<()> {
        self.client.send(&Request::Club(ClubRequest::Show(detail))).await
    }

    pub fn code(&self, purpose: Purpose) -> Entry {
        Entry::Code(self.rows.all::<Code>().find(|it| it.purpose == purpose).unwrap().digits)
    }

    pub fn own_game(&self) -> Option<&ClubGame> {
        self.rows.all::<ClubGame>().find(|game| game.players.map(Some).contains(&self.id))
    }

    pub async fn ask(&mut self, request: ClubRequest) -> Received<ClubReply> {
        self.client.send(&Request::Club(request)).await?;
        loop {
            match self.reply().await? {
                None | Some(ClubReply::Gone(_)) => {}
                Some(ClubReply::Refused(refusal)) => return Err(Some(refusal)),
                Some(answer) => return Ok(answer),
            }
        }
    }

    pub async fn order(&mut self, command: Command) -> Received<()> {
        self.ask(ClubRequest::Do(self.club.clone(), command)).await.map(drop)
    }

    /// Reads until the rows are as wanted, or the club is gone.
    pub async fn until(&mut self, is_wanted: impl Fn(&Club) -> bool) -> Received<&Club> {
        let read = async {
            while !is_wanted(&self.rows) {
                if let Some(ClubReply::Gone(_)) = self.reply().await? {
                    return Err(Some(Refusal::NoSuchClub));
                }
            }
            Ok(())
        };
        let Ok(result) = timeout(Duration::from_secs(120), read).await else {
            panic!("the rows never came, and the last were {:?}", self.rows)
        };
        result.map(|()| &self.rows)
    }

    /// Takes in one message, and gives it unless it had rows.
    pub async fn reply(&mut self) -> Received<Option<ClubReply>> {
        let reply = self.client.reply().await?;
        self.bytes_received += encode(&reply).len();
        match reply {
            Reply::Club(ClubReply::Rows { viewer, changes, .. }) => {
                self.id = viewer.member();
                changes.into_iter().for_each(|change| self.rows.apply(change));
                Ok(None)
            }
            Reply::Club(reply) => Ok(Some(reply)),
            _ => Ok(None),
        }
    }

    async fn enter(mut self, request: ClubRequest) -> Received<Self> {
        let ClubReply::Entered(club) = self.ask(request).await? else { panic!("no club") };
        self.following(&club, Detail::Overview).await
    }
}

pub fn name(person: u32) -> String {
    format!("Pupil {person}")
}

/// Plays one side of a game with these moves, until it is over.
pub async fn play_side(address: &str, person: u32, room: &str, moves: &[&str]) -> Received<()> {
    let mut client = Client::enter(address, &joining(person, room)).await?;
    loop {
        let (record, view) = (client.record(), client.view().clone());
        if record.ending().is_some() {
            return Ok(());
        } else if view.you == Some(record.game.position().actor()) {
            let game =
                record.game.with_moves(moves[usize::from(view.game_version.played)]).unwrap();
            client.act(Action::Move(game.placed().next_back().unwrap())).await?;
        }
        client.until(|it| it.record != view.record).await?;
    }
}
