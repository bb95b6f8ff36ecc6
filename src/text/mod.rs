//! Every message, in every language. The files here list what there is to say, and each language's
//! folder says all of it, so a missing translation doesn't compile.

mod english;
mod five;
mod framed;
mod friends;
mod japanese;
mod lang;
mod learning;
mod messages;
mod naming;

pub use five::{Actor, Five};
pub use framed::Framed;
pub use friends::{Together, Word};
pub use lang::Lang;
pub use learning::Learning;
pub use messages::{Console, Label, Phrase, Status};
pub use naming::Naming;
