mod friends;
mod fuzzed;
mod migration;
mod progress;
mod saving;
mod support;
mod transfer;
