//! The limit on wrong codes. A right one costs nothing, since a whole class may come from one address.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::Mutex,
    time::{Duration, Instant},
};

use crate::live::Refusal;

/// An address has so many wrong codes in hand, and gets one back after each interval.
const BURST: u32 = 30;
const INTERVAL: Duration = Duration::from_secs(20);

/// When each address will have all of them back.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<IpAddr, Instant>>);

impl Guesses {
    /// Past the limit a right code is refused like a wrong one, or guessing could go on.
    pub fn count(&self, address: IpAddr, is_right: bool, now: Instant) -> Result<(), Refusal> {
        let mut debts = self.0.lock().unwrap();
        let paid_at = debts.get(&address).map_or(now, |&time| time.max(now));
        if paid_at > now + INTERVAL * (BURST - 1) {
            return Err(Refusal::TooManyWrongCodes);
        } else if is_right {
            return Ok(());
        } else if debts.len() == debts.capacity() {
            debts.retain(|_, time| *time > now);
        }
        debts.insert(address, paid_at + INTERVAL);
        Err(Refusal::WrongCode)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_wrong_codes_count_and_only_against_their_address() {
        let (guesses, start) = (Guesses::default(), Instant::now());
        let guess = |host: u8, is_right, seconds| {
            guesses.count([10, 0, 0, host].into(), is_right, start + Duration::from_secs(seconds))
        };
        for _ in 0..BURST {
            assert_eq!([guess(1, true, 0), guess(1, false, 0)], [Ok(()), Err(Refusal::WrongCode)]);
        }
        assert_eq!(
            [guess(1, true, 19), guess(2, true, 19)],
            [Err(Refusal::TooManyWrongCodes), Ok(())]
        );
        assert_eq!(guess(1, false, 20), Err(Refusal::WrongCode));
        assert_eq!(
            [guess(1, true, 39), guess(1, true, 40)],
            [Err(Refusal::TooManyWrongCodes), Ok(())]
        );
    }
}
