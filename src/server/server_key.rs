//! What a server does with its own key, which isn't in the database.

use std::net::IpAddr;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::live::Referee;

pub struct ServerKey(Hmac<Sha256>);

impl ServerKey {
    pub fn new(key: &str) -> Self {
        Self(Hmac::new_from_slice(key.as_bytes()).expect("HMAC takes a key of any length"))
    }

    /// With a plain hash, anybody could try all addresses.
    pub fn hide(&self, address: IpAddr) -> String {
        hex::encode(&self.mac("address", &address.to_string()).finalize().into_bytes()[..16])
    }

    /// A finished room, for a player to keep and hand back.
    pub fn seal(&self, referee: &Referee) -> String {
        let json = serde_json::to_string(referee).expect("it has only text and numbers");
        format!("{} {json}", hex::encode(self.mac("room", &json).finalize().into_bytes()))
    }

    pub fn unseal(&self, sealed: &str) -> Option<Referee> {
        let (tag, json) = sealed.split_once(' ')?;
        self.mac("room", json).verify_slice(&hex::decode(tag).ok()?).ok()?;
        serde_json::from_str(json).ok()
    }

    fn mac(&self, kind: &str, text: &str) -> Hmac<Sha256> {
        self.0.clone().chain_update(kind).chain_update(" ").chain_update(text)
    }
}
