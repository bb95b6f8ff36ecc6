//! The one text form of a game, for links, storage and the command line.
//!
//! ```
//! use marubatsu::{Mark, Record};
//!
//! let record: Record = "game=four&moves=4 4 5 3&computer=X".parse()?;
//! assert_eq!(record.computer, Some(Mark::X));
//! assert_eq!(record.to_string(), "game=four&moves=4453&first=o&computer=x&level=medium");
//! # Ok::<(), marubatsu::RecordError>(())
//! ```

mod choosing;
mod ending;
mod error;
mod formats;
mod history;
mod id;
mod keys;
mod moves;
mod names;
mod notes;
mod path;
mod replies;
mod seats;
mod strength;
pub(crate) mod swap2;
mod text_form;
pub(crate) mod typed;
mod versions;

pub use error::RecordError;
#[allow(unused_imports, reason = "each front uses its own part")]
pub(crate) use error::{MAX_BYTES, MAX_TEXT_BYTES};
#[allow(unused_imports, reason = "each front uses its own part")]
pub(crate) use formats::{
    Document, Found, LineReader, NotForPsq, Notation, Wanted, read_collection, read_games,
};
pub use id::GameId;
pub(crate) use keys::value_of;
pub use names::Level;
pub(crate) use notes::Notes;
pub(crate) use path::{study_key, study_path};
pub(crate) use replies::{Arrival, Rewrite};
pub(crate) use seats::{Friend, MatchUp, Seat, Seats, Starter};
pub use strength::{Rung, Strength};
pub use text_form::Record;
pub(crate) use versions::{Kinship, Sequel};
