use std::{fmt, hash::Hasher};

const RADIX: u64 = 36;
/// Enough digits for any 64-bit number.
const DIGITS: u32 = 13;
const LONGEST: usize = 64;

/// What makes two records versions of one game, on any device.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(String);

impl GameId {
    /// The id that stands for a random number.
    pub fn from_number(number: u64) -> Self {
        Self::from_digits(number, DIGITS)
    }

    /// Whether a text looks like one of those.
    #[cfg(all(feature = "server", not(target_arch = "wasm32")))]
    pub(crate) fn is_numbered(text: &str) -> bool {
        text.len() == DIGITS as usize && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }

    fn from_digits(number: u64, digits: u32) -> Self {
        let digit =
            |place| char::from_digit((number / RADIX.pow(place) % RADIX) as u32, RADIX as u32);
        Self((0..digits).rev().filter_map(digit).collect())
    }

    /// The same id for the same text, on every device and in every release. It is no longer
    /// than the keys of storage format 1, so that moving a game from there takes no room.
    pub(crate) fn derived(text: &str) -> Self {
        Self::from_digits(fingerprint(text), DIGITS - 1)
    }

    /// Reads normalized text up to any punctuation, which messaging apps put after a link.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let ends_it = |character| !matches!(character, 'a'..='z' | '0'..='9' | '-' | '_');
        let id = text.split(ends_it).next()?;
        (1..=LONGEST).contains(&id.len()).then(|| Self(id.into()))
    }

    /// Seeds the computer's choices, so that two tabs on one game get the same reply.
    pub(crate) fn seed(&self) -> u64 {
        u64::from_str_radix(&self.0, RADIX as u32).unwrap_or_else(|_| fingerprint(&self.0))
    }
}

fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
