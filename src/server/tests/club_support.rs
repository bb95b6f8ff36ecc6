//! Clubs in memory, under the real rules, and a test's hands on their pages.

use std::collections::BTreeMap;

use crate::{
    controller::{
        Event,
        tests::{network::Clubs, party::Party, tab::Tab},
        widget::{Role, Widget},
    },
    live::{
        Identity, Refusal, RoomState, Secret,
        club::{
            Club, ClubGame, ClubReply, ClubRequest, Detail,
            state::{Draft, Feed},
        },
    },
};

#[derive(Default)]
struct OneClub {
    club: Club,
    new_rooms: Vec<RoomState>,
    lines: BTreeMap<u64, (Identity, String, Detail, Feed)>,
    now: u64,
    changes: u64,
}

impl OneClub {
    fn change(
        &mut self,
        edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.changes += 1;
        let mut draft =
            Draft::new(self.club.clone(), self.now, 20_000, Secret([3; 16]).derive(self.changes));
        edit(&mut draft)?;
        self.new_rooms.extend(draft.rooms.into_iter().map(RoomState::new));
        self.club = draft.club;
        Ok(())
    }

    fn take(
        &mut self,
        line: u64,
        who: &Identity,
        request: ClubRequest,
    ) -> Result<Option<ClubReply>, Refusal> {
        let entered = |club: &Club| ClubReply::Entered(club.settings().unwrap().id.clone());
        Ok(Some(match request {
            ClubRequest::Follow(id, detail) => {
                self.lines.insert(line, (who.clone(), id, detail, Feed::default()));
                return Ok(None);
            }
            ClubRequest::Show(detail) => {
                self.lines.entry(line).and_modify(|it| it.2 = detail);
                return Ok(None);
            }
            ClubRequest::List => {
                let own = self.club.viewer(who).and(self.club.settings().cloned());
                ClubReply::Clubs {
                    own: Vec::from_iter(own),
                    lobby: self.club.settings().filter(|it| it.name == LOBBY).cloned(),
                }
            }
            ClubRequest::Create { number, club_name, name } => {
                assert_eq!(self.club.settings(), None, "a second club was made");
                self.change(|it| {
                    it.found(&who.key.room_id(number).to_string(), &club_name, who, &name)
                })?;
                entered(&self.club)
            }

            ClubRequest::Ask(entry) => ClubReply::Invitation(self.club.invitation(entry, who)?),
            ClubRequest::Join(entry, name) => {
                self.change(|it| it.join(entry, who, &name)).map(|()| entered(&self.club))?
            }
            ClubRequest::Do(_, command) => {
                self.change(|it| it.carry_out(who, &command)).map(|()| ClubReply::Done)?
            }
            ClubRequest::Export(_, id, format) => {
                ClubReply::File(self.club.export(id, format).unwrap())
            }
        }))
    }

    fn news(&mut self, line: u64) -> Option<ClubReply> {
        let (who, club, detail, feed) = self.lines.get_mut(&line)?;
        let Some(viewer) = self.club.viewer(who) else {
            return Some(ClubReply::Gone(self.lines.remove(&line)?.1));
        };
        let (is_whole, changes) = (feed.is_new(), feed.update(&self.club, viewer, *detail)?);
        Some(ClubReply::Rows {
            club: club.clone(),
            detail: *detail,
            viewer,
            now: self.now,
            is_whole,
            changes,
        })
    }
}

impl Clubs for OneClub {
    fn answer(
        &mut self,
        line: u64,
        who: &Identity,
        request: Option<ClubRequest>,
    ) -> Vec<ClubReply> {
        let answer = request.and_then(|it| {
            self.take(line, who, it).unwrap_or_else(|it| Some(ClubReply::Refused(it)))
        });
        self.news(line).into_iter().chain(answer).collect()
    }

    fn hang_up(&mut self, line: u64) {
        self.lines.remove(&line);
    }

    fn identity_in_rooms(&self, who: &Identity) -> Option<Identity> {
        self.club.identity_in_rooms(who)
    }

    fn supervise(&mut self, rooms: &mut BTreeMap<String, RoomState>, now: u64) {
        self.now = now;
        let here = self.lines.values().filter_map(|it| self.club.viewer(&it.0)?.member()).collect();
        let advance = |draft: &mut Draft| {
            for game in Vec::from_iter(draft.club.all::<ClubGame>().cloned()) {
                let Some(RoomState { referee, .. }) = rooms.get_mut(&game.room) else { continue };
                referee.follow_club(&draft.club, &game, now);
                referee.finished().inspect(|it| draft.count(game.number, Some(it)));
            }
            draft.note_presence(0, &here, &[0]);
            draft
                .club
                .due_round(now)
                .inspect(|(id, field)| draft.begin_round(*id, field, &field.pairs()));
            draft.advance_tournaments();
            Ok(())
        };
        self.change(advance).unwrap();
        rooms.extend(self.new_rooms.drain(..).map(|it| (it.referee.room().into(), it)));
    }
}

pub const ORGANISER: usize = 0;
/// A club of this name is the lobby.
pub const LOBBY: &str = "Lobby";

/// An organiser's browser, and one for each of these members, all on the club's first page.
pub fn club_of(names: &[&str]) -> Party {
    let mut party = Party::default();
    party.network.clubs = Some(Box::<OneClub>::default());
    party.open("").send(Event::ServerFound);
    party.click(ORGANISER, "open-club").tabs[ORGANISER].tap("create-club").tap("create-club");
    party.invitation = party.wait(500).tabs[ORGANISER].club_link("club-link");
    for name in names {
        party.open(&party.invitation.clone()).fill("member-name", name).click("join");
    }
    party.wait(1000);
    party
}

fn flatten(widget: &Widget) -> Vec<&Widget> {
    [widget].into_iter().chain(widget.children.iter().flat_map(flatten)).collect()
}

fn words(widget: &Widget) -> String {
    Vec::from_iter(flatten(widget).into_iter().map(|it| &*it.text).filter(|it| !it.is_empty()))
        .join(" | ")
}

impl Tab {
    /// The first with this id or class, or else the first button with these words.
    pub fn widget(&self, name: &str) -> Option<&Widget> {
        let all = flatten(self.screen.club.as_ref()?);
        let named =
            all.iter().find(|it| it.id == name || it.class.split(' ').any(|class| class == name));
        named
            .or(all
                .iter()
                .find(|it| matches!(it.role, Role::Button(_)) && words(it).starts_with(name)))
            .copied()
    }

    /// The words of a part of the club's page.
    pub fn read(&self, name: &str) -> String {
        words(
            self.widget(name)
                .unwrap_or_else(|| panic!("no {name} in: {} {}", self.page(), self.note())),
        )
    }

    pub fn page(&self) -> String {
        self.screen.club.as_ref().map(words).unwrap_or_default()
    }

    pub fn tap(&mut self, name: &str) -> &mut Self {
        self.read(name);
        let Role::Button(event) = &self.widget(name).unwrap().role else {
            panic!("{name} is no button")
        };
        self.send(event.clone());
        self
    }

    /// Types in a field, or chooses from a list.
    pub fn fill(&mut self, id: &str, value: &str) -> &mut Self {
        self.read(id);
        self.send(match &self.widget(id).unwrap().role {
            Role::Choice(items, _) => {
                items.iter().find(|it| it.value == value).expect(value).event.clone()
            }
            _ => Event::Type(id.into(), value.into()),
        });
        self
    }

    /// From its `#`.
    pub fn club_link(&self, id: &str) -> String {
        self.read(id).split_once('#').unwrap().1.into()
    }
}

impl Party {
    /// Presses buttons of the club's page, with commas between their names.
    pub fn tap(&mut self, who: usize, names: &str) -> &mut Self {
        for name in names.split(", ") {
            self.tabs[who].tap(name);
            self.wait(750);
        }
        self
    }
}
