//! The library's long jobs, a slice at a time so that the page never stalls: reading the store,
//! importing, exporting, and saving again what was refused.

use super::{effect::Effect, event::Timer};
use crate::library::{Import, Imported, Library};

const GAMES_PER_SLICE: usize = 100;
/// An import in another tab changes thousands of keys, which then share a few redraws.
const GATHERING_MS: u32 = 30;
const RETRY_MS: u32 = 2000;

/// Hands the exported text to the front.
pub type Delivery = fn(String) -> Effect;

#[derive(Default)]
pub struct Chores {
    /// Whether the store has been read through once.
    pub has_loaded: bool,
    /// Files that the front is reading.
    files_to_come: usize,
    /// Texts that wait their turn, because two imports at once would each miss what the other adds.
    texts: Vec<String>,
    import: Option<Import>,
    export: Option<Delivery>,
    is_working: bool,
    is_slice_due: bool,
    is_retry_due: bool,
}

impl Chores {
    pub fn expect_file(&mut self) {
        self.files_to_come += 1;
    }

    pub fn take_file(&mut self, text: Option<String>) {
        self.files_to_come = self.files_to_come.saturating_sub(1);
        self.texts.extend(text);
    }

    pub fn is_importing(&self) -> bool {
        self.files_to_come > 0 || !self.texts.is_empty() || self.import.is_some()
    }

    /// An export waits for the library to be whole.
    pub fn export(&mut self, delivery: Delivery) {
        self.export = Some(delivery);
    }

    /// Does one slice of work, and returns the counts of an import that it has finished.
    pub fn work(&mut self, library: &mut Library, now: u64) -> Option<Imported> {
        (self.is_slice_due, self.is_working) = (false, true);
        if !library.is_read() {
            library.read_some(GAMES_PER_SLICE, now);
        } else if let Some(import) = &mut self.import {
            let counts = import.advance(library, GAMES_PER_SLICE)?;
            self.import = None;
            return Some(counts);
        } else if !self.texts.is_empty() {
            self.import = Some(Import::new(&self.texts.remove(0), library, now));
        }
        None
    }

    pub fn retry_saving(&mut self, library: &mut Library) {
        self.is_retry_due = false;
        library.retry();
    }

    pub fn is_busy(&self, library: &Library) -> bool {
        !library.is_read() || self.import.is_some() || !self.texts.is_empty()
    }

    /// Asks for whatever comes next.
    pub fn schedule(&mut self, library: &Library, effects: &mut Vec<Effect>) {
        self.has_loaded |= library.is_read();
        if !self.is_busy(library) {
            self.is_working = false;
            effects.extend(self.export.take().map(|deliver| deliver(library.export())));
        } else if !std::mem::replace(&mut self.is_slice_due, true) {
            let milliseconds = if self.is_working || !self.has_loaded { 0 } else { GATHERING_MS };
            effects.push(Effect::Wait { timer: Timer::Chores, milliseconds });
        }
        if !library.is_saved() && !std::mem::replace(&mut self.is_retry_due, true) {
            effects.push(Effect::Wait { timer: Timer::RetrySaving, milliseconds: RETRY_MS });
        }
    }
}
