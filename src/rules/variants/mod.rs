//! Games in which more happens than pieces being added until a line stands.

mod difference;
mod play;
mod popout;
mod repetition;
pub(crate) mod ultimate;
pub(crate) mod vanishing;

pub(crate) use repetition::repetition_key;
