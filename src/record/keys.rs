//! Lists of `key=value`, joined by `&`.

use super::error::RecordError;

/// A key may be repeated only with the same value.
pub(crate) fn value_of<'a>(
    pairs: &'a str,
    key: &'static str,
) -> Result<Option<&'a str>, RecordError> {
    let mut values = pairs
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .filter(|(name, _)| name.trim() == key)
        .map(|(_, value)| value.trim());
    let first = values.next();
    if values.any(|value| Some(value) != first) {
        Err(RecordError::RepeatedKey(key))
    } else {
        Ok(first)
    }
}
