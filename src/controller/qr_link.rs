//! A link for another device to open, and its QR code.

use qrcode::{Color, QrCode};

use crate::{
    live::NetworkScope,
    text::{Text, t},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrLink {
    pub link: String,
    /// How many squares make a side, and the dark ones as an SVG path.
    pub code: (usize, String),
}

impl QrLink {
    pub fn new(link: String) -> Self {
        let code = QrCode::new(&link).map(|code| (code.width(), dark_squares(&code)));
        Self { code: code.unwrap_or_default(), link }
    }

    /// Who won't be able to open it.
    pub fn warning(&self, text: Text) -> String {
        let authority = self.link.split('/').nth(2).unwrap_or_default();
        let host = authority.rsplit_once(':').filter(|it| !it.1.contains(']'));
        match NetworkScope::of(host.map_or(authority, |(host, _port)| host)) {
            NetworkScope::ThisDevice => t!(text, "invite-only-this-device"),
            NetworkScope::ThisNetwork => t!(text, "invite-only-this-network"),
            NetworkScope::Anyone => String::new(),
        }
    }
}

fn dark_squares(code: &QrCode) -> String {
    let (colours, mut path) = (code.to_colors(), String::new());
    for (y, row) in colours.chunks(code.width()).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                path += &format!("M{x} {y}h{}v1H{x}z", run.len());
            }
            x += run.len();
        }
    }
    path
}
