//! Times in the store and in exports, which are seconds since 1970 everywhere else.

use std::{
    fmt::Display,
    time::{Duration, UNIX_EPOCH},
};

pub fn write_time(seconds: u64) -> impl Display {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(seconds))
}

/// A time with no zone is in UTC.
pub fn read_time(text: &str) -> Option<u64> {
    const DATE: usize = "2026-01-31".len();
    const END_OF_9999: u64 = 253_402_300_799;
    let text = text.trim().to_ascii_uppercase();
    let (local, zone) =
        text.split_at(text.rfind(['+', '-']).filter(|&at| at > DATE).unwrap_or(text.len()));
    let local =
        humantime::parse_rfc3339_weak(local.trim()).ok()?.duration_since(UNIX_EPOCH).ok()?;
    local.as_secs().checked_add_signed(-seconds_ahead(zone)?).filter(|&time| time <= END_OF_9999)
}

/// Reads `+09:00`, `+0900` or `+09`.
fn seconds_ahead(zone: &str) -> Option<i64> {
    let Some((sign, digits)) = zone.split_at_checked(1) else { return Some(0) };
    let (hours, minutes) = digits.split_at_checked(2)?;
    let minutes = if minutes.is_empty() { "0" } else { minutes.trim_start_matches(':') };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    let seconds = i64::from(hours) * 3600 + i64::from(minutes) * 60;
    (hours < 24 && minutes < 60).then_some(if sign == "-" { -seconds } else { seconds })
}
