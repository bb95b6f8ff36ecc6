//! A club's pages.

mod entering;
mod homework;
mod members;
mod new_homework;
mod overview;
mod page;
mod results;
mod settings;
mod tournament;

pub use entering::{Directory, home, invitation, waiting};
pub use new_homework::homework_packs;
pub use page::ClubPage;

use super::client::Mirror;
use crate::{
    controller::{screen::ClubPlace, widget::Widget},
    live::club::{Command, Detail, Stage, Tournament},
    text::t,
};

/// What must be known of a club to show a part of it.
pub fn detail(place: ClubPlace, mirror: Option<&Mirror>) -> Detail {
    match place {
        ClubPlace::Home | ClubPlace::Invitation => Detail::Own,
        ClubPlace::Tournament(id, round) => Detail::Tournament(id, round),
        ClubPlace::Board(id, round, _) => Detail::Tournament(id, Some(round)),
        ClubPlace::Projector(Some(id)) => Detail::Tournament(id, None),
        // Left to itself, a projector shows the tournament that is running, or else the latest.
        ClubPlace::Projector(None) => {
            let all = mirror.into_iter().flat_map(|it| it.rows.all::<Tournament>());
            let shown =
                all.max_by_key(|it| (it.round > 0 && it.stage != Stage::Finished, it.number));
            shown.map_or(Detail::Overview, |it| Detail::Tournament(it.id, None))
        }
        ClubPlace::Homework(id) => Detail::Homework(id),
        _ => Detail::Overview,
    }
}

impl ClubPage<'_> {
    pub fn show(&self, place: ClubPlace) -> Widget {
        let (wanted, known) = (detail(place, Some(self.mirror)), self.mirror.detail);
        // Whatever is on show includes the overview, and another round has the same standings.
        let is_known = match (wanted, known) {
            (Detail::Overview, _) => known != Detail::Own,
            (Detail::Tournament(id, _), Detail::Tournament(other, _))
                if matches!(place, ClubPlace::Tournament(..)) =>
            {
                id == other
            }
            _ => wanted == known,
        };
        let page = match (place, wanted) {
            _ if !is_known => Some(waiting(self.cx)),
            (ClubPlace::Settings, _) => self.settings(),
            (ClubPlace::Members, _) => Some(self.all_members()),
            (ClubPlace::Member(id), _) => self.member(id),
            (ClubPlace::NewTournament, _) => self.new_tournament(),
            (ClubPlace::Tournament(id, round), _) => self.tournament(id, round),
            (ClubPlace::Board(id, round, board), _) => self.board(id, round, board),
            (ClubPlace::Projector(_), Detail::Tournament(id, _)) => self.projector(id),
            (ClubPlace::NewHomework, _) => self.new_homework(),
            (ClubPlace::Homework(id), _) => self.homework(id),
            _ => Some(self.overview()),
        };
        page.unwrap_or_else(|| {
            self.part(t!(self.text, "club-not-there"), String::new(), Vec::new())
        })
    }

    /// What the form on show asks for, or why it can't.
    pub fn submitted(&self, place: ClubPlace, lot: u64) -> Option<Result<Command, String>> {
        Some(Ok(match place {
            ClubPlace::Settings => {
                Command::RenameClub(self.form.text("club-name", &self.club_name()))
            }
            ClubPlace::Member(id) => {
                Command::Rename(id, self.form.text("member-name", &self.name(id)))
            }
            ClubPlace::NewTournament => Command::AddTournament(lot as u32, self.plan().0),
            ClubPlace::NewHomework => return self.assignment(lot),
            _ => return None,
        }))
    }
}
