//! Makes the repertoire.
//!
//! `growth` decides where to work, and `graph` which winning moves to teach. `plan_search` finds
//! one diagram: `refuter` beats a guess, `constraints` remembers how, and `neighbours` mends it.

mod constraints;
mod graph;
mod growth;
mod neighbours;
mod oracle;
mod plan_search;
mod refuter;
mod simplify;
mod writing;

pub use growth::{Generator, Progress};
// TMP
static S: std::sync::Mutex<[(f64,u64,u64);5]> = std::sync::Mutex::new([(0.0,0,0);5]);
pub fn knob(n: &'static str, d: u64) -> u64 { std::env::var(n).map_or(d, |s| s.parse().unwrap()) }
pub fn stat(i: usize, t: std::time::Instant, n: u64) { let mut s = S.lock().unwrap(); s[i].0 += t.elapsed().as_secs_f64(); s[i].1 += n; s[i].2 += 1 }
pub fn stats() -> String { S.lock().unwrap().iter().zip(["cold","warm","recold","rewarm","expand"]).map(|(e,n)| format!("{n} {:.0}s {}/{} ", e.0, e.1, e.2)).collect() }
