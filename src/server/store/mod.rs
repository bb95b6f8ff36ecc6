//! Rooms, players and clubs in SQLite or PostgreSQL. Both take the same statements, apart from a few.

mod backup;
mod clubs;
mod connection;
mod database;
mod library;
mod links;
mod location;
mod notifications;
mod players;
mod private_files;
mod rooms;

pub use backup::backup;
pub use clubs::{ClubChange, StoredClub, club_topic};
pub use database::Store;
pub use location::Location;
pub use notifications::{Notification, Notifications};
pub use players::Registration;
pub use private_files::{InUse, KeyFile};
pub use rooms::{Change, Heartbeat};
