//! Which packs have been asked for, and what has come of each.

use super::{effect::Effect, loading, pack::Pack};

/// After this a pack counts as missing, though it is still taken if it comes.
const TIMEOUT_MS: u32 = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Loading,
    Missing,
    Ready,
}

struct Download {
    pack: Pack,
    progress: Progress,
    attempts: u32,
}

pub struct Downloads {
    /// The puzzles and lessons that what is on screen draws on.
    pub in_use: Vec<Pack>,
    are_built_in: bool,
    asked_for: Vec<Download>,
}

impl Downloads {
    pub fn new(are_built_in: bool) -> Self {
        Self { in_use: Vec::new(), are_built_in, asked_for: Vec::new() }
    }

    pub fn has(&self, pack: Pack) -> bool {
        self.are_built_in && !pack.is_text() || self.is(pack, Progress::Ready)
    }

    pub fn is_missing(&self, pack: Pack) -> bool {
        self.is(pack, Progress::Missing)
    }

    /// Whether a pack that is in use is still on its way.
    pub fn is_loading(&self) -> bool {
        self.in_use.iter().any(|&pack| self.is(pack, Progress::Loading))
    }

    pub fn is(&self, pack: Pack, progress: Progress) -> bool {
        self.asked_for.iter().any(|it| it.pack == pack && it.progress == progress)
    }

    /// Starts the download, if this is the first time that the pack is needed.
    pub fn need(&mut self, pack: Pack, effects: &mut Vec<Effect>) -> Progress {
        if self.has(pack) {
            return Progress::Ready;
        }
        self.find(pack).map(|download| download.progress).unwrap_or_else(|| {
            self.asked_for.push(Download { pack, progress: Progress::Missing, attempts: 0 });
            self.retry(pack, effects);
            Progress::Loading
        })
    }

    pub fn retry(&mut self, pack: Pack, effects: &mut Vec<Effect>) {
        let Some(download) = self.find(pack).filter(|it| it.progress == Progress::Missing) else {
            return;
        };
        (download.progress, download.attempts) = (Progress::Loading, download.attempts + 1);
        let event = loading::Message::GiveUp { pack, attempt: download.attempts }.into();
        effects.extend([Effect::Load(pack), Effect::Wait { event, milliseconds: TIMEOUT_MS }]);
    }

    pub fn give_up(&mut self, pack: Pack, attempt: u32) {
        if self.find(pack).is_some_and(|download| download.attempts == attempt) {
            self.end(pack, false);
        }
    }

    /// Returns whether the pack has come after the page had to do without it.
    pub fn end(&mut self, pack: Pack, is_loaded: bool) -> bool {
        // An attempt that stalled may end long after another has succeeded.
        let Some(download) = self.find(pack).filter(|it| it.progress != Progress::Ready) else {
            return false;
        };
        let was_missed = download.progress == Progress::Missing || download.attempts > 1;
        download.progress = if is_loaded { Progress::Ready } else { Progress::Missing };
        is_loaded && was_missed
    }

    /// For a pack that came, and has turned out to be of no use.
    pub fn reject(&mut self, pack: Pack) {
        if let Some(download) = self.find(pack).filter(|it| it.progress == Progress::Ready) {
            download.progress = Progress::Missing;
        }
    }

    fn find(&mut self, pack: Pack) -> Option<&mut Download> {
        self.asked_for.iter_mut().find(|download| download.pack == pack)
    }
}
