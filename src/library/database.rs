//! What the library asks of a database, which is a log of rows that only ever gets higher ids.

/// The key of the row with which a database begins.
pub const FIRST_ROW: &str = "created";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: u64,
    pub key: String,
    pub value: String,
}

/// One transaction: remove some rows, add some, and read those after a cursor. The default is the
/// first read, which a front makes before there is a library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoreRequest {
    pub(super) number: u64,
    pub remove: Vec<u64>,
    /// Keys and values.
    pub add: Vec<(String, String)>,
    pub after: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Full,
    /// The database is refused, lost or silent.
    Blocked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreReply {
    pub(super) number: u64,
    pub(super) rows: Result<Vec<Row>, Failure>,
}

impl StoreRequest {
    /// `rows` are in order, and include those that were added. A request that has been given up as
    /// silent may still get its true reply afterwards.
    pub fn reply(&self, rows: Result<Vec<Row>, Failure>) -> StoreReply {
        StoreReply { number: self.number, rows }
    }
}
