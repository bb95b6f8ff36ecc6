//! Random games and damaged texts, from fixed seeds.

use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_pcg::Pcg32;

use super::{
    other_programs::{BOARD, LIBRARY, PLAYOK, RENJUOFFLINE, RIF},
    support::{ANY, only},
};
use crate::{
    game::{Difficulty, Game, Tree},
    record::{
        formats::{Document, Wanted, encoding::decode, read_games},
        model::Record,
        seats::{Seat, Seats},
    },
    rules::{Mark, Move, Position, Rules},
};

const SAMPLES: [&str; 16] = [
    PLAYOK,
    RIF,
    RENJUOFFLINE,
    BOARD,
    "15\n15\n2\n7 7\n6 8",
    "AI\nBo\n10,10,703\n9,9,31",
    "{a} Moves: 1. h8! {b\nc} i9? 2. i7",
    "(;GM[1]RU[Renju]RE[W+1]PB[a[3k]];B[hh];C[x];AE[hh]AW[aa];B[aa](;N[y];B[cc]LB[aa:z])(;PL[B];B[]))",
    "(;RU[Caro]RE[0](;AB[aa:ea];W[hh])(;B[hh];W[ii]))",
    "(;GM[4]SZ[15]PB[あ]AB[aa:ba]AW[cc]PL[W];W[hh]C[a\\]b](;B[ii];W[jj])(;B[gg]C[c]))\n(;B[hh])",
    "(;SZ[7:6]RU[four]MB[game=four&first=x]AB[df]AW[de];B[cf](;)(;W[ce]))",
    "Piskvorky 15x15, 11:11, 0\r\n8,8,10\r\n9,7,0\r\nA\r\nB\r\n-1\r\n",
    "1. h8 i9\n2. i7 g9 1-0\nd1 d2 e1 c1\n3342056 # note\nddec\n4-4 -5",
    "見て (https://a.example/?pos=44#game=four&moves=4453&first=x&setup=2&lines=3.1)。",
    "2026-03-01T09:30:00Z first=x&game=five&moves=h8 i9&id=a&rev=1&undone=1.a1",
    "gomocalc.com/#/h8i9i7",
];

fn play_on(mut game: Game, most: usize, random: &mut Pcg32) -> Game {
    for _ in 0..random.random_range(0..=most) {
        let moves = game.position().legal_moves().take(12).map(Move::Place).chain([Move::Pass]);
        moves.choose(random).map(|played| game.play(played));
    }
    game
}

/// A game from the empty board or a set-up, with side lines and properties.
fn any_record(random: &mut Pcg32) -> Record {
    let boards =
        ["tictactoe", "four", "five", "renju", "6x5k4g", "9x9k5g", "7x6k5", "4x11k3", "15x15k6"];
    let rules = boards.choose(random).unwrap().parse().unwrap();
    let [first, turn] = [(); 2].map(|()| *[Mark::O, Mark::X].choose(random).unwrap());
    let empty = Game::new(rules, first);
    let pieces = Vec::from_iter(play_on(empty.clone(), 6, random).position().pieces());
    let set_up = Position::set_up(rules, &pieces, first, turn).ok();
    let game = play_on(
        set_up.filter(|_| !pieces.is_empty() && random.random()).map_or(empty, Game::from),
        30,
        random,
    );
    let mut tree = Tree::of(game.moves());
    for _ in 0..random.random_range(0..8) {
        let id = tree.add(play_on(game.at(random.random_range(0..20)), 4, random).moves());
        let (name, values): (_, &[&str]) = *[
            ("C", &["Ａ]\\\n(;B[aa]) 良い手: \\"][..]),
            ("N", &[""]),
            ("LB", &["aa:]\\:", "bb:\\\\"]),
            ("LONGER", &["", "", "a:b"]),
        ]
        .choose(random)
        .unwrap();
        tree[id].properties.set(name, values.iter().map(|&it| it.into()).collect());
    }
    let mut record = Record::new(game);
    if random.random() {
        tree[Tree::ROOT].properties.set("PW", vec!["花子 [1]".into()]);
        record = record.with_seats(Seats::new(turn, Seat::Computer(Difficulty::Hard)));
    }
    record.with_tree(tree)
}

/// SGF has the lines in their order and what is written on them, but no history of edits.
fn contents(record: &Record) -> impl PartialEq + std::fmt::Debug {
    let tree = record.tree();
    let node = |(depth, id)| (depth, tree[id].played, Vec::from_iter(tree[id].properties.iter()));
    (
        Record::new(record.main_line()).with_seats(record.seats()),
        Vec::from_iter(tree.walk().map(node)),
    )
}

#[test]
fn every_game_survives_each_form_that_holds_it() {
    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..300 {
        let record = any_record(&mut random);
        let (game, sgf) = (&record.game, record.to_sgf());
        assert_eq!(contents(&only(&sgf).record), contents(&record), "{sgf}");
        assert_eq!(only(&record.bare().to_sgf()).record, record.bare());
        assert_eq!(only(&format!("({record}).")).record, record);
        if let Ok(psq) = record.to_psq() {
            let read = read_games(&psq, Wanted::Exactly(game.rules()), None).unwrap().remove(0);
            let read = &read.readings.unwrap()[0].record;
            let pieces = |it: &Record| {
                Vec::from_iter(
                    it.main_line()
                        .position()
                        .pieces()
                        .map(|(cell, side)| (cell, it.player_name(side))),
                )
            };
            assert_eq!(pieces(read), pieces(&record));
        }
        if !game.is_set_up() && game.placed().next().is_some() {
            let name = |played: &Move| played.cell().map_or("pass".into(), |cell| cell.to_string());
            let numbered = game
                .moves()
                .iter()
                .zip(1..)
                .map(|(it, number)| format!("{number}. {}\n", name(it)));
            let found =
                read_games(&String::from_iter(numbered), Wanted::Exactly(game.rules()), None)
                    .unwrap();
            assert_eq!(found[0].readings.as_ref().unwrap()[0].record.game.moves(), game.moves());
        }
    }
}

#[test]
fn damaged_text_is_refused_or_read_as_a_sound_game() {
    let mut random = Pcg32::seed_from_u64(2);
    let alphabet: Vec<char> = SAMPLES.concat().chars().chain("\0%…×\u{feff}".chars()).collect();
    let mut accepted = 0;
    for sample in SAMPLES.repeat(1000) {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..random.random_range(1..5) {
            let start = random.random_range(0..=text.len());
            let end = text.len().min(start + [0, 0, 1, 1, 4, 200].choose(&mut random).unwrap());
            let count = random.random_range(0..3);
            text.splice(start..end, alphabet.choose_multiple(&mut random, count).copied());
        }
        let wanted = *[ANY, ANY, Wanted::Exactly(Rules::FIVE)].choose(&mut random).unwrap();
        accepted += count_sound_games(&String::from_iter(text), wanted);
    }
    assert!(accepted > 1000);
}

#[test]
fn damaged_bytes_are_refused_or_read_as_a_sound_game() {
    let (mut random, mut accepted) = (Pcg32::seed_from_u64(4), 0);
    for sample in [LIBRARY, b"\x05\x70\x71\x6f\xf0\x72"].repeat(1000) {
        let mut bytes = sample.to_vec();
        for _ in 0..random.random_range(1..4) {
            bytes[random.random_range(sample.len() / 2..sample.len())] = random.random();
        }
        accepted += decode(&bytes, None).map_or(0, |text| count_sound_games(&text, ANY));
    }
    assert!(accepted > 500);
}

/// Each game that is read must come back from its record and from its SGF.
fn count_sound_games(text: &str, wanted: Wanted) -> usize {
    let found = read_games(text, wanted, None).unwrap_or_default();
    let documents = Vec::from_iter(found.into_iter().flat_map(|found| found.readings).flatten());
    for Document { record, .. } in &documents {
        assert_eq!(record.to_string().parse().as_ref(), Ok(record), "{text}");
        let written = only(&record.to_sgf()).record;
        assert_eq!(written.to_sgf(), record.to_sgf(), "{text}");
        assert!(
            written.main_line().position().pieces().eq(record.main_line().position().pieces()),
            "{text}"
        );
        assert!(record.is_study() || written.ending() == record.ending(), "{text}");
    }
    documents.len()
}
