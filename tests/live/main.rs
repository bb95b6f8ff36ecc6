//! The server as a host runs it, with real WebSockets and real databases.
//!
//! The tests on PostgreSQL are marked as ignored, since it must be installed. `scripts/test.sh`
//! does that, and runs them.

#![cfg(unix)]

/// Makes two tests of each function that takes a store.
macro_rules! on_both_stores {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            #[tokio::test]
            async fn sqlite() {
                super::$name(crate::host::Store::sqlite()).await
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn postgres() {
                super::$name(crate::host::Store::postgres()).await
            }
        }
    )*};
}

mod client;
mod clubs;
mod failures;
mod guards;
mod host;
mod hosting;
mod member;
mod players;
mod playing;
