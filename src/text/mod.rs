//! Every message, in every language. `messages` lists what there is to say, and each language's
//! file says all of it, so a missing translation doesn't compile.

mod english;
mod japanese;
mod lang;
mod messages;

pub use lang::Lang;
pub use messages::{Console, Label, Phrase, Place, Status};
