mod fuzzed;
mod migration;
mod saving;
mod support;
mod transfer;
