//! The link that a friend opens, and its QR code.

use qrcode::{Color, QrCode};
use url::Url;

use super::settings::Settings;
use crate::{
    live::{Invitation, NetworkScope},
    rules::Rules,
};

/// The work of making a code grows with its length.
const MOST_LINK_BYTES: usize = 512;

/// `page` is the address that the player's own browser has, which others may not be able to reach.
pub fn invitation(settings: &Settings, page: &str, room: &str, rules: Rules) -> Option<Invitation> {
    let page = page.parse::<Url>().ok().filter(|page| page.scheme().starts_with("http"))?;
    let mut link = match (&settings.public_url, settings.lan_address) {
        (Some(public), _) => public.clone(),
        (None, Some(lan)) if NetworkScope::of(page.host_str()?) == NetworkScope::ThisDevice => {
            format!("http://{lan}/").parse().ok()?
        }
        _ => page,
    };
    link.set_query(None);
    // The room comes first, so that a link which has lost its end still leads there.
    link.set_fragment(Some(&format!("live={room}&game={rules}")));
    let code = QrCode::new(Some(link.as_str()).filter(|it| it.len() <= MOST_LINK_BYTES)?).ok()?;
    Some(Invitation {
        host: link.host_str()?.into(),
        link: link.into(),
        code: (code.width() as u16, dark_squares(&code)),
    })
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
