//! Random games and damaged texts, from fixed seeds.

use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_pcg::Pcg32;

use super::support::{ANY, only};
use crate::{
    Game, Level, Mark, Record, Rules,
    record::{Document, Notation, Wanted, read_games},
};

const SAMPLES: [&str; 7] = [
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
        game.position().legal_moves().choose(random).map(|cell| game.play(cell));
    }
    game
}

fn any_document(random: &mut Pcg32) -> Document {
    let boards = ["tictactoe", "four", "five", "6x5k4g", "9x9k5g", "7x6k5", "4x11k3", "15x15k6"];
    let rules = boards.choose(random).unwrap().parse().unwrap();
    let first = *[Mark::O, Mark::X].choose(random).unwrap();
    let game = play_on(Game::new(rules, first), 30, random);
    let start = random.random_range(0..game.moves().len().max(1)) * random.random_range(0..2);
    let game = game.starting_after(start);
    let mut document = Document::from(Record::new(game.clone()));
    if random.random() {
        (document.record.computer, document.record.level) = (Some(Mark::X), Level::Hard);
    }
    for _ in 0..random.random_range(0..4) {
        let line = play_on(game.at(random.random_range(0..40)), 4, random);
        assert!(document.record.notes.add_line(&game, line.moves()));
        if document.comments.iter().all(|(path, _)| path != line.moves()) {
            document.comments.push((line.moves().into(), "Ａ]\\\n(;B[aa]) 良い手\\".into()));
        }
    }
    Document { players: ["Ann [1]".into(), "花子".into()], ..document }
}

/// SGF lists lines and comments in the order of the tree.
fn assert_survives_sgf(document: &Document) {
    let essence = |document: &Document| {
        let Record { game, notes, .. } = &document.record;
        let mut ends: Vec<_> = notes.lines().ranked().flatten().map(Vec::from).collect();
        ends.retain(|end| !game.moves().starts_with(end));
        ends.sort();
        let mut commented: Vec<_> = document.comments.iter().map(|it| it.0.clone()).collect();
        commented.sort();
        commented.dedup();
        (document.record.bare(), ends, commented, document.players.clone())
    };
    assert_eq!(essence(&only(&document.to_sgf())), essence(document), "{}", document.to_sgf());
}

#[test]
fn every_game_survives_each_form_that_holds_it() {
    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..300 {
        let document = any_document(&mut random);
        let game = &document.record.game;
        assert_survives_sgf(&document);
        let from_sgf = only(&document.to_sgf());
        assert!(from_sgf.comments.iter().all(|comment| document.comments.contains(comment)));
        assert_eq!(only(&format!("({}).", document.record)).record, document.record);
        if let Ok(psq) = document.to_psq() {
            let Document { record, players, .. } = only(&psq);
            assert_eq!((record.game.rules(), record.game.moves()), (game.rules(), game.moves()));
            assert_eq!(players, document.players);
        }
        let numbered =
            game.moves().iter().zip(1..).map(|(cell, number)| format!("{number}. {cell}\n"));
        if let Ok(found) = read_games(&numbered.collect::<String>(), Wanted::Exactly(game.rules()))
        {
            assert_eq!(found[0].readings.as_ref().unwrap()[0].record.game.moves(), game.moves());
        } else {
            assert!(game.moves().is_empty());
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
        let found = read_games(&String::from_iter(text), wanted).unwrap_or_default();
        for document in found.into_iter().flat_map(|found| found.readings).flatten() {
            assert_eq!(document.record.to_string().parse().as_ref(), Ok(&document.record));
            if document.notation == Notation::Sgf {
                assert_survives_sgf(&document);
            }
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}
