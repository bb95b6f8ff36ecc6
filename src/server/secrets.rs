//! What is made from a browser's secret, which itself is never kept.

use sha2::{Digest, Sha256};

use crate::{live::Secret, record::GameId};

/// The same request for a room, sent twice, names the same one.
pub fn room_id(secret: Secret, number: u64) -> GameId {
    GameId::from_number((digest(secret, &format!("room {number}")) >> 64) as u64)
}

/// What a room knows a person by. It gives away neither the secret nor their other rooms.
pub fn token(secret: Secret, room: &str) -> String {
    format!("{:032x}", digest(secret, &format!("seat {room}")))
}

fn digest(Secret(secret): Secret, purpose: &str) -> u128 {
    let hash: [u8; 32] = Sha256::new().chain_update(secret).chain_update(purpose).finalize().into();
    u128::from_be_bytes(std::array::from_fn(|index| hash[index]))
}
