//! A club's parts in a link, and its codes as people read and type them.

use crate::{
    controller::screen::ClubPlace,
    live::club::{CODE_DIGITS, Entry},
    record::{keys::value_of, typed::normalize},
};

const ALL: &str = "all";
const LOBBY: &str = "lobby";

pub enum ClubLink {
    Home,
    Place(String, ClubPlace),
    /// `None` if its code is cut short.
    Entry(Option<Entry>),
}

pub fn read_link(keys: &str) -> ClubLink {
    let value = |key| {
        let value = value_of(keys, key).ok().flatten()?;
        value.split(|it: char| !it.is_ascii_alphanumeric() && it != '-').next()
    };
    match (value("club-code"), value("club")) {
        (Some(LOBBY), _) => ClubLink::Entry(Some(Entry::Lobby)),
        (Some(code), _) => ClubLink::Entry(read_code(code)),
        (None, None | Some(ALL | "")) => ClubLink::Home,
        (None, Some(club)) => {
            ClubLink::Place(club.into(), read_place(value("view").unwrap_or_default()))
        }
    }
}

pub fn keys(place: ClubPlace, club: Option<&str>, entry: Option<Entry>) -> String {
    let view = match (place, entry) {
        (ClubPlace::Invitation, Some(Entry::Code(digits))) => return format!("club-code={digits}"),
        (ClubPlace::Invitation, Some(Entry::Lobby)) => return format!("club-code={LOBBY}"),
        (ClubPlace::Home | ClubPlace::Invitation, _) => return format!("club={ALL}"),
        (ClubPlace::Overview, _) => return format!("club={}", club.unwrap_or(ALL)),
        (ClubPlace::Settings, _) => "settings".into(),
        (ClubPlace::Members, _) => "members".into(),
        (ClubPlace::Member(id), _) => format!("member-{id}"),
        (ClubPlace::NewTournament, _) => "tournament".into(),
        (ClubPlace::Tournament(id, None), _) => format!("tournament-{id}"),
        (ClubPlace::Tournament(id, Some(round)), _) => format!("tournament-{id}-{round}"),
        (ClubPlace::Board(id, round, board), _) => format!("tournament-{id}-{round}-{board}"),
        (ClubPlace::Projector(None), _) => "projector".into(),
        (ClubPlace::Projector(Some(id)), _) => format!("projector-{id}"),
        (ClubPlace::NewHomework, _) => "homework".into(),
        (ClubPlace::Homework(id), _) => format!("homework-{id}"),
    };
    format!("club={}&view={view}", club.unwrap_or(ALL))
}

fn read_place(view: &str) -> ClubPlace {
    let mut words = view.split('-');
    let (name, numbers) =
        (words.next(), Vec::<u32>::from_iter(words.map_while(|it| it.parse().ok())));
    match (name.unwrap_or_default(), &numbers[..]) {
        ("settings", _) => ClubPlace::Settings,
        ("members", _) => ClubPlace::Members,
        ("member", &[id]) => ClubPlace::Member(id),
        ("tournament", []) => ClubPlace::NewTournament,
        ("tournament", &[id]) => ClubPlace::Tournament(id, None),
        ("tournament", &[id, round]) => ClubPlace::Tournament(id, Some(round as u16)),
        ("tournament", &[id, round, board]) => ClubPlace::Board(id, round as u16, board as u16),
        ("projector", _) => ClubPlace::Projector(numbers.first().copied()),
        ("homework", []) => ClubPlace::NewHomework,
        ("homework", &[id]) => ClubPlace::Homework(id),
        _ => ClubPlace::Overview,
    }
}

/// Its digits in any groups, with letters for 0 and 1, or its whole link.
pub fn read_code(typed: &str) -> Option<Entry> {
    let typed = normalize(typed);
    let code = typed.rsplit("club-code=").next()?.replace('o', "0").replace(['i', 'l'], "1");
    let digits: String = code.chars().filter(|it| it.is_alphanumeric()).collect();
    digits.parse().ok().filter(|_| digits.len() == CODE_DIGITS).map(Entry::Code)
}

/// As a telephone number is read out.
pub fn grouped(digits: u64) -> String {
    format!("{:03} {:03} {:04}", digits / 10_000_000, digits / 10_000 % 1000, digits % 10_000)
}
