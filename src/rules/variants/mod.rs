//! Games in which more happens than pieces being added until a line stands.

mod play;
mod popout;
mod repetition;
pub(crate) mod ultimate;
pub(crate) mod vanishing;
mod variant_rules;

pub(crate) use repetition::repetition_key;
