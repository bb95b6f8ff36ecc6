//! A connection for clubs. It follows one, and is sent what changes in it.

use std::{future::pending, net::IpAddr, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use super::{
    clubs::{Attendance, Clubs, OpenClub},
    hub::Hub,
    session::{End, Limits, Session},
};
use crate::live::{
    Identity, Refusal, Reply, Request,
    club::{
        Club, ClubReply, ClubRequest, Detail, Entry, MOST_STUDY_BYTES,
        state::{Draft, Feed},
    },
};

pub const LIMITS: Limits = Limits {
    message_bytes: MOST_STUDY_BYTES + 32_000,
    idle: Duration::from_secs(30),
    send: Duration::from_secs(60),
    is_paced: true,
};
/// Others' changes are sent no more often than this, several in one message.
const NEWS_INTERVAL: Duration = Duration::from_millis(250);

struct Followed {
    club: Arc<OpenClub>,
    latest: watch::Receiver<Arc<Club>>,
    detail: Detail,
    feed: Feed,
    attendance: Option<Attendance>,
    next_news: Instant,
}

struct ClubService {
    hub: Arc<Hub>,
    clubs: Clubs,
    who: Identity,
    address: IpAddr,
    followed: Option<Followed>,
}

pub async fn run(mut session: Session) {
    let end = serve(&mut session).await.err().flatten();
    session.socket.close(end).await;
}

async fn serve(Session { hub, clubs, key, socket }: &mut Session) -> Result<(), End> {
    let (mut devices, mut status) =
        (hub.topics.subscribe(&key.to_string()), hub.status.subscribe());
    let (who, address) = (socket.wait_for(hub.identify(*key)).await?, socket.permit.address);
    let mut service =
        ClubService { hub: Arc::clone(hub), clubs: clubs.clone(), who, address, followed: None };
    loop {
        status.borrow_and_update().closed_for.map_or(Ok(()), Err)?;
        let mut answer = None;
        tokio::select! {
            request = socket.receive() => match request? {
                Request::Ping => socket.send(&Reply::Pong).await?,
                Request::Club(request) => answer = match socket.wait_for(service.answer(request)).await {
                    Err(refusal @ (Refusal::Off | Refusal::Stopping)) => return Err(Some(refusal)),
                    result => result.unwrap_or_else(|refusal| Some(ClubReply::Refused(refusal))),
                },
                _ => return Err(Some(Refusal::Malformed)),
            },
            () = service.changed() => {}
            _ = devices.changes.changed() => service.who = socket.wait_for(hub.identify(*key)).await?,
            _ = status.changed() => {}
        }
        for reply in service.news().into_iter().chain(answer) {
            socket.send(&Reply::Club(reply)).await?;
        }
    }
}

impl ClubService {
    async fn changed(&mut self) {
        let Some(followed) = &mut self.followed else { return pending().await };
        sleep_until(followed.next_news).await;
        _ = followed.latest.changed().await;
        followed.next_news = Instant::now() + NEWS_INTERVAL;
    }

    fn news(&mut self) -> Option<ClubReply> {
        let Followed { club, latest, detail, feed, attendance, .. } = self.followed.as_mut()?;
        let (id, rows) = (club.id.clone(), latest.borrow_and_update().clone());
        let Some(viewer) = rows.viewer(&self.who) else {
            self.followed = None;
            return Some(ClubReply::Gone(id));
        };
        if attendance.as_ref().map(|it| it.member) != viewer.member() {
            *attendance = viewer.member().map(|member| club.attend(member));
        }
        let (is_whole, changes) = (feed.is_new(), feed.update(&rows, viewer, *detail)?);
        Some(ClubReply::Rows {
            club: id,
            detail: *detail,
            viewer,
            now: self.hub.now().0,
            is_whole,
            changes,
        })
    }

    async fn answer(&mut self, request: ClubRequest) -> Result<Option<ClubReply>, Refusal> {
        let Self { hub, clubs, who, address, .. } = &*self;
        Ok(Some(match request {
            ClubRequest::Follow(id, detail) => return self.follow(id, detail).await,
            ClubRequest::Show(detail) => {
                self.followed.iter_mut().for_each(|it| it.detail = detail);
                return Ok(None);
            }
            ClubRequest::List => {
                let lobby = match clubs.find(hub, Entry::Lobby, *address).await {
                    Err(Refusal::NoSuchClub) => None,
                    found => found?.snapshot().settings().cloned(),
                };
                ClubReply::Clubs { own: clubs.own(hub, who).await?, lobby }
            }
            ClubRequest::Create { number, club_name, name } => {
                let club = clubs.open(hub, &who.key.room_id(number).to_string())?;
                let found = |draft: &mut Draft| match draft.club.settings() {
                    Some(_) => Ok(()),
                    None => draft.found(&club.id, &club_name, who, &name),
                };
                club.change_as(Some(&hub.key.hide(*address)), found).await?;
                ClubReply::Entered(club.id.clone())
            }
            ClubRequest::Ask(entry) => {
                let club = clubs.find(hub, entry, *address).await?;
                ClubReply::Invitation(club.snapshot().invitation(entry, who)?)
            }
            ClubRequest::Join(entry, name) => {
                let club = clubs.find(hub, entry, *address).await?;
                club.change(|draft| draft.join(entry, who, &name)).await?;
                ClubReply::Entered(club.id.clone())
            }
            ClubRequest::Do(id, command) => {
                let club = clubs.open(hub, &id)?;
                club.change(|draft| draft.carry_out(who, &command)).await?;
                club.wake.notify_one();
                ClubReply::Done
            }
            ClubRequest::Export(id, tournament, format) => {
                let club = clubs.open(hub, &id)?.read_for(who).await?;
                club.viewer(who).ok_or(Refusal::NoSuchClub)?;
                let file =
                    tokio::task::spawn_blocking(move || club.export(tournament, format)).await;
                ClubReply::File(file.ok().flatten().ok_or(Refusal::NoLongerPossible)?)
            }
        }))
    }

    async fn follow(&mut self, id: String, detail: Detail) -> Result<Option<ClubReply>, Refusal> {
        self.followed = None;
        let Ok(club) = self.clubs.open(&self.hub, &id) else {
            return Ok(Some(ClubReply::Gone(id)));
        };
        club.read_for(&self.who).await?;
        let (latest, feed, next_news) = (club.latest.subscribe(), Feed::default(), Instant::now());
        self.followed = Some(Followed { club, latest, detail, feed, attendance: None, next_news });
        Ok(None)
    }
}
