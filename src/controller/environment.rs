//! What a front knows of where it runs. None of it changes while the controller lives.

use crate::{
    live::{NetworkScope, Secret},
    text::{Lang, Text},
};

#[derive(Clone, Debug)]
pub struct Environment {
    /// For ids and lots.
    pub seed: u64,
    /// What secrets are made from. The seed won't do, since it can be worked out from links.
    pub entropy: Secret,
    /// As the browser names itself.
    pub user_agent: String,
    /// The system's language, until the player picks one.
    pub lang: Lang,
    /// The language that the front has at hand to start with.
    pub text: Text,
    /// The number of the leftmost column: 1 as in links, or 0 as in the console original.
    pub first_column: u8,
    /// The board is a picture, and not lines of text.
    pub is_drawn: bool,
    /// `None` for a local file.
    pub site: Option<Site>,
    /// The engine and its books are built in, so nothing is downloaded.
    pub has_packs: bool,
    /// The same for the code of every feature.
    pub has_features: bool,
    /// The seconds that local time is ahead of UTC, at a time in seconds since 1970.
    pub utc_offset: fn(u64) -> i64,
    /// How many searches can run at once.
    pub cores: usize,
    pub can_share: bool,
    pub can_share_files: bool,
    pub can_download: bool,
}

impl Environment {
    /// A front with one engine built in, no address and no way to share.
    pub fn new(seed: u64, lang: Lang) -> Self {
        Self {
            seed,
            entropy: Secret([0; 16]),
            user_agent: String::new(),
            lang,
            text: Text(lang),
            first_column: 1,
            is_drawn: true,
            site: None,
            has_packs: true,
            has_features: true,
            utc_offset: |_| 0,
            cores: 1,
            can_share: false,
            can_share_files: false,
            can_download: true,
        }
    }

    /// Who can open a link to this page; `None` for a local file.
    pub fn scope(&self) -> Option<NetworkScope> {
        self.site.as_ref().map(|site| NetworkScope::of(&site.host))
    }
}

#[derive(Clone, Debug)]
pub struct Site {
    /// The page's address, without its fragment.
    pub address: String,
    pub host: String,
}
