//! What a device asks of the server about its player: the other devices, and the library.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::{
    keys::{Proof, PublicKey},
    refusal::Refusal,
};

pub const LINK_MINUTES: u64 = 10;
/// A larger row stays on its device.
pub const MOST_ROW_BYTES: usize = 4_000_000;
/// In one `Get` or `Put`.
pub const MOST_ROWS: usize = 100;
const BUCKETS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerRequest {
    /// With what to call this device, such as "Firefox, Android". It is answered by a `Profile`, and
    /// then by `Done` or `Refused`.
    Command(Command, String),
    /// The player's id, and the [`digests`] of the device's rows. `Differences` answers, and `Changed`
    /// follows each later change.
    Compare(String, Vec<u64>),
    Get(Vec<String>),
    Put(Vec<RowChange>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Lets whoever has this key's secret ask to be linked.
    MakeLink(PublicKey),
    OpenLink(Proof),
    /// The new device comes first. Each names the code that it has shown.
    ConfirmLink(u32),
    /// Its maker ends a link. The new device only lets go of it.
    CancelLink,
    SetRecovery(PublicKey),
    Recover(Proof),
    /// By its id, which may be this device's own.
    RemoveDevice(String),
    /// Removes all that the server holds of the player.
    Delete,
}

/// A row of the library, which the server stores without merging. So it takes a new value only from a
/// device that has merged the one that it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowChange {
    pub key: String,
    /// The hash of that value; `None` if there is none.
    pub base: Option<u64>,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerReply {
    /// Sent at the start, and whenever it changes.
    Profile(Profile),
    Done,
    Refused(Refusal),
    /// Whether each bucket differs, and the server's keys and hashes in those that do.
    Differences(Vec<bool>, Vec<(String, u64)>),
    /// Keys and hashes.
    Changed(Vec<(String, u64)>),
    /// The first of the values that were asked for, as many as fit.
    Rows(Vec<Option<String>>),
    /// One for each row of a `Put`. What is saved is on the disk.
    Stored(Vec<Stored>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stored {
    Saved,
    /// The server has another value than the base.
    Conflict,
    NoRoom,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// `None` until the device has been linked, or has a recovery code. Only a player has a library.
    pub player: Option<String>,
    pub devices: Vec<Device>,
    /// The public key of the recovery code.
    pub recovery_key: Option<String>,
    pub bytes: u64,
    pub quota: u64,
    /// The one that this device has made or opened.
    pub link: Option<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub id: String,
    pub name: String,
    pub is_this: bool,
    /// Days since it last connected.
    pub days_unseen: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub is_own: bool,
    /// `None` until a device has opened it.
    pub other: Option<LinkEnd>,
    pub seconds_left: u32,
}

/// The device at a link's other end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkEnd {
    pub id: String,
    pub name: String,
    /// Six digits, which both devices show.
    pub code: u32,
    /// The new device has agreed.
    pub is_confirmed: bool,
    /// Each has a player already, so the new device would leave its own.
    pub leaves_player: bool,
}

pub fn row_hash(key: &str, value: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    [key, "\n", value].iter().for_each(|part| hasher.write(part.as_bytes()));
    hasher.finish()
}

pub fn bucket(key: &str) -> usize {
    row_hash(key, "") as usize % BUCKETS
}

/// The sums of rows' hashes by bucket, from which two sides find what differs with no list of all rows.
pub fn digests(rows: &[(String, u64)]) -> Vec<u64> {
    let mut sums = vec![0_u64; BUCKETS];
    for (key, hash) in rows {
        let sum = &mut sums[bucket(key)];
        *sum = sum.wrapping_add(*hash);
    }
    sums
}
