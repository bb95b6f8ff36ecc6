//! What was pasted or opened, and how the person wants it read.

use std::rc::Rc;

use super::message::{Message, Reading};
use crate::{
    controller::screen::{Item, List},
    record::{
        RecordError,
        formats::{Wanted, encoding::decode, renlib},
    },
    text::{Text, t},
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

    /// A library often has no name but its file's, and one of RenLib's never has.
    pub fn title(&self, is_large: bool) -> Option<&str> {
        let name =
            self.file_name.as_deref().filter(|_| is_large || renlib::is_library(&self.bytes))?;
        Some(name.rsplit_once('.').map_or(name, |it| it.0)).filter(|it| !it.is_empty())
    }
}

/// A source that has been decoded.
#[derive(Clone)]
pub struct Decoded {
    pub source: Source,
    /// Some of its bytes weren't in its encoding.
    pub is_garbled: bool,
}

impl Decoded {
    /// Those that players' files are found in, if another may be needed.
    pub fn encodings(&self, id: &'static str, text: Text) -> Option<List> {
        let Self { source, is_garbled } = self;
        if !source.is_file() || !is_garbled && source.encoding.is_none() {
            return None;
        }
        let event = |encoding| Message::Reread(Reading::Encoding(encoding)).into();
        let named = [
            ("gb18030", t!(text, "simplified-chinese")),
            ("big5", t!(text, "traditional-chinese")),
            ("shift_jis", t!(text, "japanese")),
            ("euc-jp", t!(text, "japanese")),
            ("euc-kr", t!(text, "korean")),
            ("windows-1251", t!(text, "cyrillic")),
            ("koi8-r", t!(text, "cyrillic")),
            ("windows-1252", t!(text, "western-european")),
            ("windows-1250", t!(text, "central-european")),
            ("windows-1257", t!(text, "baltic")),
            ("windows-1258", t!(text, "vietnamese")),
            ("utf-8", "Unicode".into()),
        ];
        let named = named.map(|(label, script)| {
            Item::new(label, format!("{script} ({label})"), event(Some(label)))
        });
        let own = Item::new("own", t!(text, "as-the-file-says"), event(None));
        Some(List::new(id, [own].into_iter().chain(named).collect(), event(source.encoding)))
    }
}
