//! Seeded Swiss tournaments, with random results and withdrawals.

use marubatsu::live::club::{
    System,
    state::pairing::{Field, Player},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

pub fn print() {
    (0..40).for_each(|seed| println!("{}", tournament(&mut Pcg32::seed_from_u64(seed))));
}

/// Each round lists the starter, the other or 0 for a bye, and the starter's half points. Players count from 1 by seed.
fn tournament(lots: &mut Pcg32) -> Value {
    let size = lots.random_range(8..=40_u16);
    let rounds = (size / 2 - 1).min(7);
    let players = (0..size).map(|seed| Player::new(u32::from(seed) + 1, seed, 0)).collect();
    let mut field = Field {
        system: System::Swiss { rounds },
        round: 1,
        size,
        is_one_game: true,
        has_absentees: false,
        players,
    };
    let mut played = Vec::new();
    while !field.is_complete() {
        let mut round = Vec::new();
        for (first, second) in field.pairs() {
            let halves = second.map_or(2, |_| [0, 0, 1, 2, 2, 2][lots.random_range(0..6)]);
            for player in &mut field.players {
                if player.id == first {
                    player.note(second, Some(true));
                    player.points += 2 * halves;
                } else if Some(player.id) == second {
                    player.note(Some(first), Some(false));
                    player.points += 2 * (2 - halves);
                }
            }
            round.push([first, second.unwrap_or(0), halves]);
        }
        played.push(round);
        field.round += 1;
        if size > 16 && lots.random_bool(0.3) {
            field.players.remove(lots.random_range(0..field.players.len()));
        }
    }
    json!({ "size": size, "rounds": played })
}
