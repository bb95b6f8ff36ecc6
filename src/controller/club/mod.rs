//! A club on this page: the ways into one, its pages, and what it means for the board.

mod address;
mod client;
mod form;
mod message;
mod own_games;
mod pages;
mod practice;
mod words;

pub use message::Message;

use std::rc::Rc;

use crate::{
    controller::{
        BoardState, Context, Controls, Effect, Event, Feature, Page, Screen, Tone, analysis,
        connection::Problem, event::ShareResult, live, screen::ClubPlace,
    },
    library::Setting,
    live::{
        Refusal,
        club::{
            ClubReply, ClubRequest, Command, Detail, Entry, Format, Invitation, Purpose, Tournament,
        },
    },
    record::Record,
    text::t,
};
use address::ClubLink;
use client::{ClubClient, News};
use form::Form;
use message::Question;
use own_games::OwnGames;
use pages::{ClubPage, Directory};
use practice::Practice;

#[derive(Default)]
pub struct Clubs {
    client: ClubClient,
    form: Form,
    own_games: OwnGames,
    practice: Practice,
    directory: Option<Directory>,
    /// The way in that is being tried, and what it is for once the server has said.
    entry: Option<(Entry, Option<Invitation>)>,
    /// A club that wasn't open to the person, until it is known whether that is the lobby, which anybody may join.
    refused: Option<String>,
    question: Option<Rc<Question>>,
    /// As it was after the last event.
    place: Option<ClubPlace>,
}

impl Feature for Clubs {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match (self.client.update(event, cx), event) {
            (Some(News::Answer(request, reply)), _) => self.take_answer(*request, reply, cx),
            (Some(News::Gone(club)), _) => self.take_loss_of_club(&club, cx),
            (_, Event::Club(message)) => self.take(message, cx),
            (_, Event::Type(id, value)) if place(cx).is_some() => self.form.set(id, value),
            (_, Event::Shared(result)) if place(cx).is_some() && cx.dialog.is_none() => {
                match result {
                    ShareResult::Copied => cx.tell(t!(cx.text, "copied"), Tone::Plain),
                    ShareResult::NotCopied => cx.tell(t!(cx.text, "copy-by-hand"), Tone::Problem),
                    ShareResult::NotShared => cx.tell(t!(cx.text, "share-failed"), Tone::Problem),
                }
            }
            _ => {}
        }
    }

    fn amend_board(&self, board: &mut BoardState, cx: &Context) {
        if let Some(place) = place(cx) {
            let keys = address::keys(
                place,
                self.client.club.as_deref(),
                self.entry.as_ref().map(|it| it.0),
            );
            (board.address, board.extra_keys) = (Some(keys), String::new());
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if self.client.club.is_none()
            && let Some(club) = cx.settings().club()
        {
            self.client.switch_to(&club);
        }
        if std::mem::replace(&mut self.place, place(cx)) != self.place {
            self.question = None;
            self.form.clear_typed();
            self.entry.take_if(|_| self.place != Some(ClubPlace::Invitation));
            if matches!(self.place, Some(ClubPlace::Home | ClubPlace::Settings)) {
                self.client.ask(ClubRequest::List);
            }
        }
        if self.place == Some(ClubPlace::NewHomework) {
            for pack in pages::homework_packs(&self.form, cx) {
                cx.downloads.in_use.push(pack);
                cx.downloads.need(pack, &mut cx.effects);
            }
        }
        self.own_games.follow(self.client.mirror.as_ref(), cx);
        self.practice.follow(&mut self.client, cx);
        let (mirror, place) = (self.client.mirror.as_ref(), self.place);
        let detail = place.map_or(Detail::Own, |place| pages::detail(place, mirror));
        // A break is counted down.
        let tick =
            if matches!(detail, Detail::Tournament(..)) { 1000 - cx.now % 1000 } else { u64::MAX };
        self.client.follow(detail, place.is_some(), tick, cx);
    }

    fn shows_on_pages(&self) -> bool {
        true
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if let Some((_, Some(invitation))) = &self.entry {
            let is_return = matches!(invitation.purpose, Purpose::Return(_));
            controls.add("join", t!(cx.text, "club-join", is_return), Message::Join);
        } else if let Some(mirror) = &self.client.mirror {
            self.own_games.controls(mirror, controls, cx);
            self.practice.controls(mirror, controls, cx);
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        let text = cx.text;
        if let Some(mirror) = self.client.mirror.as_ref().filter(|_| self.entry.is_none()) {
            self.own_games.show(mirror, screen, cx);
            self.practice.show(mirror, screen, cx);
        }
        let Some(place) = place(cx) else { return };
        screen.club = Some(match (place, &self.question) {
            (ClubPlace::Home, _) => pages::home(self.directory.as_ref(), &self.form, cx),
            (ClubPlace::Invitation, _) => {
                pages::invitation(self.entry.as_ref().and_then(|it| it.1.as_ref()), &self.form, cx)
            }
            (_, Some(question)) if let Some(page) = self.page(cx) => page.question(question),
            _ => self.page(cx).map_or_else(|| pages::waiting(cx), |page| page.show(place)),
        });
        let problem = match self.client.connection.problem {
            None => String::new(),
            Some(Problem::NoAnswer) if cx.environment.site.is_none() => {
                t!(text, "club-needs-server")
            }
            Some(Problem::NoAnswer | Problem::Refused(Refusal::Stopping)) => {
                t!(text, "club-no-answer")
            }
            Some(Problem::Refused(refusal)) => words::refused(refusal, text),
        };
        screen.say(problem, Tone::Problem);
    }
}

impl Clubs {
    fn page<'a>(&'a self, cx: &'a Context) -> Option<ClubPage<'a>> {
        let (mirror, address) = (self.client.mirror.as_ref()?, &self.client.connection.page);
        Some(ClubPage {
            mirror,
            rows: &mirror.rows,
            form: &self.form,
            practice: &self.practice,
            is_lobby: self.directory.iter().flat_map(|it| &it.lobby).any(|it| it.id == mirror.id),
            address,
            cx,
            text: cx.text,
        })
    }

    fn take(&mut self, message: &Message, cx: &mut Context) {
        let is_idle =
            self.client.requests.iter().all(|it| {
                matches!(it, ClubRequest::List | ClubRequest::Do(_, Command::Report(..)))
            });
        match message {
            Message::Open => {
                let has_club = self.client.club.is_some() || cx.settings().club().is_some();
                go(if has_club { ClubPlace::Overview } else { ClubPlace::Home }, cx)
            }
            Message::FollowLink(keys) => match address::read_link(keys) {
                ClubLink::Home => go(ClubPlace::Home, cx),
                ClubLink::Place(club, place) => self.visit(&club, place, cx),
                ClubLink::Entry(entry) => self.enter(entry, cx),
            },
            Message::Visit(club, place) => self.visit(club, *place, cx),
            Message::Go(place) => go(*place, cx),
            Message::Use(club) if self.place.is_none() => return self.client.switch_to(club),
            Message::Create if is_idle => {
                let number = u128::from_le_bytes(cx.fresh_secret().0) as u64;
                let name = Some(cx.own_name())
                    .filter(|it| !it.is_empty())
                    .unwrap_or_else(|| t!(cx.text, "club-organiser"));
                self.client.ask(ClubRequest::Create {
                    number,
                    club_name: t!(cx.text, "club-usual-name"),
                    name,
                })
            }
            Message::UseCode => {
                self.enter(address::read_code(&self.form.text("club-code", "")), cx)
            }
            Message::Enter(entry) => self.enter(Some(*entry), cx),
            Message::Join if is_idle && let Some((entry, Some(_))) = self.entry => {
                let typed = self.form.text("member-name", &cx.own_name());
                if cx.own_name().is_empty() {
                    cx.settings().set(Setting::Name, typed.trim());
                }
                let name = if typed.trim().is_empty() { t!(cx.text, "player") } else { typed };
                self.client.ask(ClubRequest::Join(entry, name))
            }
            Message::Send(request) => {
                // A game's room may be of another club than the one in use.
                if let ClubRequest::Do(club, _) = &**request {
                    self.client.switch_to(club);
                }
                self.question = None;
                self.client.ask(ClubRequest::clone(request))
            }
            Message::Confirm(question) => self.question = Some(Rc::clone(question)),
            Message::Cancel => self.question = None,
            Message::Submit if is_idle && let Some(place) = self.place => {
                let lot = cx.session.draw_lots();
                match self.page(cx).and_then(|page| page.submitted(place, lot)) {
                    Some(Ok(command)) => self.client.order(command),
                    Some(Err(problem)) => cx.tell(problem, Tone::Problem),
                    None => {}
                }
            }
            Message::HandOut(link, wants_to_share) => cx.hand_out(link.clone(), *wants_to_share),
            Message::Practise(id) if let Some(mirror) = &self.client.mirror => {
                _ = self.practice.start(mirror, *id, cx)
            }
            Message::Practised(exercise, miss) => {
                // After a reload, the club in use may be another tab's.
                let other = cx
                    .settings()
                    .homework_club()
                    .filter(|it| Some(it) != self.client.club.as_ref());
                let clubs = other.iter().chain(&self.client.club);
                return clubs
                    .for_each(|club| self.practice.note(club, (*exercise, miss.clone()), cx));
            }
            Message::Examine(miss) if let Ok(Record { game, .. }) = miss.record.parse() => {
                cx.return_to_game(None);
                cx.send(analysis::Message::Open(Some(game.moves().into())));
                cx.session.stand_in(game);
            }
            _ => {}
        }
        // Most of these put something else under the finger.
        cx.gestures.shift();
    }

    fn visit(&mut self, club: &str, place: ClubPlace, cx: &mut Context) {
        self.client.switch_to(club);
        go(place, cx);
    }

    fn enter(&mut self, entry: Option<Entry>, cx: &mut Context) {
        let Some(entry) = entry else {
            go(ClubPlace::Home, cx);
            return cx.tell(t!(cx.text, "club-not-a-code"), Tone::Problem);
        };
        self.client.ask(ClubRequest::Ask(entry));
        // A code that was typed stays in its field until it is known to be right.
        if self.place != Some(ClubPlace::Home) {
            self.entry = Some((entry, None));
            go(ClubPlace::Invitation, cx);
        }
    }

    fn take_answer(&mut self, request: ClubRequest, reply: ClubReply, cx: &mut Context) {
        let is_entering = matches!(self.place, Some(ClubPlace::Home | ClubPlace::Invitation));
        let is_repeated = std::mem::take(&mut self.client.is_first_repeated);
        match (request, reply) {
            // These are refused the second time because the first has worked.
            (ClubRequest::Do(_, Command::TakeOffer(_)), _) if is_repeated => {}
            (ClubRequest::Join(..), ClubReply::Refused(Refusal::WrongCode))
                if is_repeated && let Some((_, Some(invitation))) = self.entry.clone() =>
            {
                self.visit(&invitation.club.id, ClubPlace::Overview, cx)
            }
            (ClubRequest::Do(club, Command::Report(exercise, miss)), _) => {
                self.practice.confirm(&club, (exercise, miss), cx)
            }
            // The club has gone, as was asked.
            (ClubRequest::Do(..), ClubReply::Refused(Refusal::NoSuchClub)) => {}
            (request, ClubReply::Refused(refusal)) => {
                if is_entering && matches!(request, ClubRequest::Ask(_)) {
                    go(ClubPlace::Home, cx);
                }
                cx.tell(words::refused(refusal, cx.text), Tone::Problem)
            }
            (_, ClubReply::Clubs { own, lobby }) => {
                match self.refused.take().filter(|_| is_entering) {
                    Some(club) if lobby.as_ref().is_some_and(|it| it.id == club) => {
                        self.enter(Some(Entry::Lobby), cx)
                    }
                    Some(_) => cx.tell(t!(cx.text, "club-gone"), Tone::Problem),
                    None => {}
                }
                self.directory = Some(Directory { own, lobby })
            }
            (ClubRequest::Ask(entry), ClubReply::Invitation(invitation)) if is_entering => {
                match invitation.purpose {
                    Purpose::Join if invitation.is_member => {
                        self.visit(&invitation.club.id, ClubPlace::Overview, cx)
                    }
                    Purpose::Projector => {
                        self.entry = Some((entry, None));
                        go(ClubPlace::Invitation, cx);
                        self.client.ask(ClubRequest::Join(entry, String::new()))
                    }
                    Purpose::Join | Purpose::Return(_) => {
                        (self.entry, cx.keeps_place) = (Some((entry, Some(invitation))), true);
                        go(ClubPlace::Invitation, cx);
                    }
                }
            }
            (request, ClubReply::Entered(club)) => {
                let is_projector = matches!(request, ClubRequest::Join(_, name) if name.is_empty());
                self.client.switch_to(&club);
                cx.session.has_saved = true;
                if is_entering {
                    go(
                        if is_projector { ClubPlace::Projector(None) } else { ClubPlace::Overview },
                        cx,
                    );
                }
            }
            (ClubRequest::Export(_, id, format), ClubReply::File(text)) => {
                let tournament =
                    self.client.mirror.as_ref().and_then(|it| it.rows.get::<Tournament>(id));
                let title = tournament.map_or("marubatsu", |it| &it.plan.name);
                match text.is_empty() {
                    true => cx.tell(t!(cx.text, "club-no-games-yet"), Tone::Plain),
                    false => {
                        let name = format!(
                            "{title}.{}",
                            if format == Format::Csv { "csv" } else { "sgf" }
                        );
                        cx.effects.push(Effect::SaveFile { name, text })
                    }
                }
            }
            (ClubRequest::Do(_, command), _) if self.place.is_some() => {
                take_success(&command, self.place, cx)
            }
            _ => {}
        }
    }

    fn take_loss_of_club(&mut self, club: &str, cx: &mut Context) {
        if cx.settings().club().as_deref() == Some(club) {
            cx.settings().set_club("");
        }
        if cx.settings().homework_club().as_deref() == Some(club) {
            cx.settings().set_homework_club("");
        }
        let is_meant = matches!(
            self.client.requests.front(),
            Some(ClubRequest::Do(_, Command::DeleteClub | Command::Remove(_)))
        );
        self.directory = None;
        cx.send(live::Message::AskAgain);
        if self.place.is_some_and(|it| !matches!(it, ClubPlace::Home | ClubPlace::Invitation)) {
            go(ClubPlace::Home, cx);
            self.refused = (!is_meant).then(|| club.into());
        }
    }
}

/// Leads on from a page whose work is done.
fn take_success(command: &Command, from: Option<ClubPlace>, cx: &mut Context) {
    let place = match (command, from) {
        (&Command::AddTournament(id, _), Some(ClubPlace::NewTournament)) => {
            ClubPlace::Tournament(id, None)
        }
        (&Command::AddHomework(id, ..), Some(ClubPlace::NewHomework)) => ClubPlace::Homework(id),
        (Command::Offer { .. } | Command::Remove(_), Some(ClubPlace::Member(_)))
        | (Command::DeleteTournament(_), Some(ClubPlace::Tournament(..)))
        | (Command::DeleteHomework(_), Some(ClubPlace::Homework(_))) => ClubPlace::Overview,
        (Command::Rename(..) | Command::RenameClub(_), _) => {
            return cx.tell(t!(cx.text, "club-renamed"), Tone::Plain);
        }
        _ => return,
    };
    go(place, cx);
}

fn place(cx: &Context) -> Option<ClubPlace> {
    if let Some(Page::Club(place)) = cx.page { Some(place) } else { None }
}

fn go(place: ClubPlace, cx: &mut Context) {
    cx.leave_pages();
    cx.page = Some(Page::Club(place));
}
