mod fixtures;
mod fuzzed;
mod migration;
mod results;
mod saving;
mod support;
mod transfer;
mod two_tabs;
