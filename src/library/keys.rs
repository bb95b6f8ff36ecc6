//! The keys of the database's rows, and of the synchronous store. All local files share one such
//! store, so its keys start with the game's name, and then the format's version.

pub const GAME_ROW: &str = "game:";
pub const PROGRESS_ROW: &str = "progress:";
pub const PLAYER_ROW: &str = "player:";

pub const PREFIX: &str = "marubatsu:3:";
/// Then the key of a row that is yet to be confirmed, a colon and a hash of the value.
pub const JOURNAL: &str = "marubatsu:3:journal:";
/// Its value changes with each write to the database, which tells the other tabs.
pub const CHANGED: &str = "marubatsu:3:changed";
/// Its value changes when everything is erased.
pub const EPOCH: &str = "marubatsu:3:epoch";
/// The ids of the first and the last row that were erased.
pub const ERASED: &str = "marubatsu:3:erased";

pub const PREFIX_2: &str = "marubatsu:2:";
pub const GAME_2: &str = "marubatsu:2:game:";
pub const DELETED_2: &str = "marubatsu:2:deleted:";
pub const PROGRESS_2: &str = "marubatsu:2:progress:";
/// What was last taken from a key of format 1 that an old tab may still write to.
pub const FOLLOWS: &str = "marubatsu:2:follows:";
pub const FOLLOWS_SETTINGS: &str = "marubatsu:2:follows-settings";

pub const GAME_1: &str = "marubatsu:1:game:";
pub const DAMAGED_1: &str = "marubatsu:1:damaged:";
pub const SETTINGS_1: &str = "marubatsu:1:settings";
pub const CURRENT_1: &str = "marubatsu:1:current";

pub const VERSION: u32 = 3;

/// The format of one of our keys; `None` for any other program's.
pub fn version(key: &str) -> Option<u32> {
    key.strip_prefix("marubatsu:")?.split(':').next()?.parse().ok()
}
