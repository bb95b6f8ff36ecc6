mod files;
mod fuzzed;
mod support;
mod typed;
