//! The store's keys. All local files share one store, so each key starts with the game's name,
//! and then the format's version.

pub const GAME: &str = "marubatsu:2:game:";
pub const DELETED: &str = "marubatsu:2:deleted:";
pub const PROGRESS: &str = "marubatsu:2:progress:";
pub const SETTING: &str = "marubatsu:2:setting:";
pub const CURRENT: &str = "marubatsu:2:current";
pub const SET_ASIDE: &str = "marubatsu:2:set-aside";
/// What holds this browser's seats in live games. It is never exported.
pub const SECRET: &str = "marubatsu:2:secret";
/// What was last taken from a key of format 1 that an old tab may still write to.
pub const FOLLOWS: &str = "marubatsu:2:follows:";
pub const FOLLOWS_SETTINGS: &str = "marubatsu:2:follows-settings";

pub const OLD_GAME: &str = "marubatsu:1:game:";
pub const OLD_DAMAGED: &str = "marubatsu:1:damaged:";
pub const OLD_SETTINGS: &str = "marubatsu:1:settings";
pub const OLD_CURRENT: &str = "marubatsu:1:current";

const VERSION: u32 = 2;

/// The format of one of our keys; `None` for any other program's.
fn version(key: &str) -> Option<u32> {
    key.strip_prefix("marubatsu:")?.split(':').next()?.parse().ok()
}

pub fn is_ours(key: &str) -> bool {
    version(key).is_some()
}

pub fn is_newer(key: &str) -> bool {
    version(key) > Some(VERSION)
}
