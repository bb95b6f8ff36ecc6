//! What this browser keeps about itself and its seats in live games. None of it is exported, or sent to other devices.

use strum::IntoStaticStr;

use super::{
    entry::Entry,
    settings::{OLD_SECRET, Settings},
};
use crate::{live::Secret, record::GameId};

const DEVICE_KEY: &str = "device-key";
const CLUB: &str = "club";
const HOMEWORK_CLUB: &str = "homework-club";
const LINKAGE: &str = "linkage";
/// Of one kind of note. The oldest go first.
const MOST_BYTES: usize = 40_000;

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RoomNote {
    /// Actions that the server has yet to confirm.
    Unsent,
    /// How the last game ended, under the server's seal.
    Sealed,
    /// When last asked, the server had no seat there for this player.
    Lost,
    /// Under a club's id in place of a room's: exercises that may be homework, and that the club has yet to hear of.
    Practice,
}

/// How this browser stands with its server's players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Linkage {
    #[default]
    #[strum(serialize = "")]
    None,
    /// A link or a recovery code is under way.
    Pending,
    Linked,
    /// It was linked, and the server has no player for it now.
    Unknown,
    Removed,
}

impl Settings {
    pub fn linkage(&self) -> Linkage {
        self.read(LINKAGE).and_then(|text| text.parse().ok()).unwrap_or_default()
    }

    pub fn set_linkage(&mut self, linkage: Linkage) {
        self.write(LINKAGE, linkage.into());
    }

    /// The id of the club that was last in use.
    pub fn club(&self) -> Option<String> {
        self.read(CLUB)
    }

    /// Empty for none.
    pub fn set_club(&mut self, id: &str) {
        self.write(CLUB, id);
    }

    /// That of the club whose homework was last begun.
    pub fn homework_club(&self) -> Option<String> {
        self.read(HOMEWORK_CLUB)
    }

    pub fn set_homework_club(&mut self, id: &str) {
        self.write(HOMEWORK_CLUB, id);
    }

    pub fn device_key(&self) -> Option<Secret> {
        Secret::read(&self.read(DEVICE_KEY)?)
    }

    pub fn set_device_key(&mut self, key: Secret) {
        self.write_first(DEVICE_KEY, &key.to_hex());
    }

    /// The server refuses the key for good, so the browser needs another.
    pub fn note_removal(&mut self) {
        self.write(DEVICE_KEY, "");
        self.set_linkage(Linkage::Removed);
    }

    /// Whether a reload would lose the key, and with it any seat.
    pub fn has_unsaved_key(&self) -> bool {
        self.is_unsaved(DEVICE_KEY)
    }

    pub fn old_secret(&self) -> Option<[u8; 16]> {
        Some(Secret::read(&self.read(OLD_SECRET)?)?.0)
    }

    pub fn room_note(&self, kind: RoomNote, room: &GameId) -> Option<String> {
        let (notes, start) = (self.read(&kind.name())?, format!("{room} "));
        notes.lines().find_map(|line| line.strip_prefix(&start)).map(Into::into)
    }

    /// A note is one line.
    pub fn set_room_note(&mut self, kind: RoomNote, room: &GameId, note: Option<&str>) {
        if self.room_note(kind, room).as_deref() == note {
            return;
        }
        let (old, start) = (self.read(&kind.name()).unwrap_or_default(), format!("{room} "));
        let mut notes = note.map(|note| format!("{start}{note}\n")).unwrap_or_default();
        for line in old.split_inclusive('\n').filter(|line| !line.starts_with(&start)) {
            if notes.len() + line.len() <= MOST_BYTES {
                notes += line;
            }
        }
        self.write(&kind.name(), &notes);
    }

    /// Tells whether a game is a live one that can't go on here just now.
    pub fn is_lost(&self) -> impl Fn(&Entry) -> bool + use<> {
        let notes = self.read(&RoomNote::Lost.name()).unwrap_or_default();
        move |entry| {
            entry.ending.is_none()
                && entry.room.as_ref().is_some_and(|room| notes.contains(&format!("{room} ")))
        }
    }
}

impl RoomNote {
    fn name(self) -> String {
        format!("rooms:{}", <&str>::from(self))
    }
}
