//! Secrets, and how one is proven without being sent. The server only ever sees public keys.

use std::fmt;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha512};

use crate::record::{GameId, typed::normalize};

/// Random bytes that stand for an Ed25519 key: a device's own, a recovery code, or the part of a link
/// that links a device or moves a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub [u8; 16]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicKey(pub [u8; 32]);

/// A signature, with the key that made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    key: PublicKey,
    signature: Vec<u8>,
}

/// What a proof says. One that is overheard is no use on another connection, or to another device.
#[derive(Clone, Copy, Serialize)]
pub enum Statement {
    /// This is my connection, on which the server has sent these random bytes.
    Connection([u8; 16]),
    /// The device with this key may use the code or the link.
    Bearer(PublicKey),
}

impl Secret {
    /// Hexadecimal digits as people type them: in groups or not, and with letters for 0 and 1.
    pub fn read(text: &str) -> Option<Self> {
        let digits = normalize(text).replace([' ', '-'], "").replace('o', "0");
        hex::decode(digits.replace(['i', 'l'], "1")).ok()?.try_into().ok().map(Self)
    }

    /// The same as the value of a link's key, after which a messaging app may have put punctuation.
    pub fn in_link(value: &str) -> Option<Self> {
        Self::read(value.split(|it: char| !it.is_ascii_alphanumeric()).next()?)
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }

    /// Another secret for each number. None of them gives this one away.
    pub fn derive(self, number: u64) -> Self {
        Self(hash(&[b"derived", &self.0, &number.to_le_bytes()]))
    }

    pub fn public_key(self) -> PublicKey {
        PublicKey(self.signing_key().verifying_key().to_bytes())
    }

    pub fn prove(self, statement: Statement) -> Proof {
        let key = self.signing_key();
        Proof {
            key: PublicKey(key.verifying_key().to_bytes()),
            signature: key.sign(&statement.bytes()).to_bytes().into(),
        }
    }

    fn signing_key(self) -> SigningKey {
        SigningKey::from_bytes(&hash(&[b"signing key", &self.0]))
    }
}

/// So that no log can have it by accident.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl PublicKey {
    /// The same request for a room, sent twice, names the same one.
    pub fn room_id(self, number: u64) -> GameId {
        GameId::from_number(u64::from_le_bytes(hash(&[b"room", &self.0, &number.to_le_bytes()])))
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl Proof {
    /// The key that has signed `statement`, if one has.
    pub fn verify(&self, statement: Statement) -> Option<PublicKey> {
        let signature = Signature::from_slice(&self.signature).ok()?;
        let key = VerifyingKey::from_bytes(&self.key.0).ok()?;
        key.verify_strict(&statement.bytes(), &signature).ok().map(|()| self.key)
    }
}

impl Statement {
    fn bytes(self) -> Vec<u8> {
        postcard::to_allocvec(&("marubatsu", self)).unwrap_or_default()
    }
}

fn hash<const N: usize>(parts: &[&[u8]]) -> [u8; N] {
    let digest = Sha512::digest(parts.concat());
    std::array::from_fn(|index| digest[index])
}
