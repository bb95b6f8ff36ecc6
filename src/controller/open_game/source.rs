//! What was pasted or opened, and how the person wants it read.

use std::rc::Rc;

use super::message::Reading;
use crate::record::{
    RecordError,
    formats::{Wanted, encoding::decode, renlib},
};

#[derive(Clone)]
pub struct Source {
    bytes: Rc<[u8]>,
    /// Pasted text has none.
    file_name: Option<String>,
    pub wanted: Wanted,
    pub first_column: Option<u8>,
    pub encoding: Option<&'static str>,
}

impl Source {
    pub fn new(bytes: Rc<[u8]>, file_name: Option<String>, wanted: Wanted) -> Self {
        Self { bytes, file_name, wanted, first_column: None, encoding: None }
    }

    pub fn read_as(self, reading: Reading) -> Self {
        match reading {
            Reading::FromZero => Self { first_column: Some(0), ..self },
            Reading::Under(rules) => Self { wanted: Wanted::Preferably(rules), ..self },
            Reading::Encoding(encoding) => Self { encoding, ..self },
        }
    }

    pub fn is_file(&self) -> bool {
        self.file_name.is_some()
    }

    /// Pasted text has been decoded already, whatever encoding it names.
    pub fn text(&self) -> Result<String, RecordError> {
        decode(&self.bytes, if self.is_file() { self.encoding } else { Some("utf-8") })
    }

    /// A library of RenLib's has no name but its file's.
    pub fn title(&self) -> Option<&str> {
        let name = self.file_name.as_deref().filter(|_| renlib::is_library(&self.bytes))?;
        Some(name.rsplit_once('.').map_or(name, |it| it.0)).filter(|it| !it.is_empty())
    }
}
