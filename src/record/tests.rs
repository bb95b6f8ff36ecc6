use std::cmp::Ordering;

use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use super::{Record, RecordError, Seat, Seats, Successor};
use crate::{
    game::{Difficulty, Game, Tree},
    rules::{Mark, Move, Rules},
};

fn four(moves: &str) -> Game {
    Game::from_moves(Rules::FOUR, Mark::O, moves).unwrap()
}

fn read(text: &str) -> Record {
    text.parse().unwrap()
}

/// A game after steps such as `445` (play), `+41` (add), `^41` (promote), `-41` (delete) and
/// `41=good` (comment).
fn after(steps: &str) -> Record {
    steps.split(' ').fold(read("game=four&id=a"), |mut record, step| {
        let (moves, comment) = step.split_once('=').unwrap_or((step, ""));
        let (game, played) = (four(moves.trim_start_matches(['+', '^', '-'])), record.game.clone());
        match &step[..1] {
            "+" => record.edit_tree(|tree| _ = tree.add(game.moves())),
            "^" => record.edit_tree(|tree| tree.promote(game.moves(), 0)),
            "-" => record.edit_tree(|tree| tree.delete(game.moves(), played.moves())),
            _ if !comment.is_empty() => record.edit_tree(|tree| {
                let id = tree.add(game.moves());
                tree[id].properties.set("C", vec![comment.into()]);
            }),
            _ => match record.successor(&game, record.seats()) {
                Successor::Next(next) => record = next,
                other => panic!("{step} made {other:?} of {record}"),
            },
        }
        assert_eq!(read(&record.to_string()), record);
        record
    })
}

/// The ends of all lines in order, and the comments.
fn shown(record: &Record) -> String {
    let (tree, mut path, mut words) = (record.tree(), String::new(), Vec::new());
    for (depth, id) in tree.walk().skip(1).filter(|&(_, id)| !tree[id].is_deleted()) {
        path.replace_range(depth - 1.., &Rules::FOUR.move_name(tree[id].played));
        let mut comments: Vec<_> = tree[id].properties.iter().map(|it| &it.values[0]).collect();
        comments.sort();
        words.extend(comments.iter().map(|comment| format!("{path}={comment}")));
        words.extend(tree.children(id).next().is_none().then(|| path.clone()));
    }
    words.join(" ")
}

#[test]
fn merging_keeps_every_addition_and_brings_back_nothing_deleted() {
    for (one, other, merged) in [
        ("44 +41", "44 +412", "44 412"),
        ("44 +41 -41", "44 +41 +47", "44 47"),
        ("44 +41 -41 +41", "44 +41 -41", "44 41"),
        ("44 +41 +42 ^42", "44 +41 +42 +43", "42 44 41 43"),
        ("44 +41 -41", "44 +41 +412", "44 412"),
        ("44 +41 -41", "44 41=keep", "44 41=keep 41"),
        ("44 41=old -41", "44 41=old", "44"),
        ("44 4=old 4=new", "44 4=old", "4=new 44"),
        ("44 4=old 4=mine", "44 4=old 4=yours", "4=mine 4=yours 44"),
        ("44 +443 -443", "44 +443 443", "443"),
    ] {
        let (one, other) = (after(one), after(other));
        assert_eq!(shown(&one.merge(&other).unwrap()), merged);
        assert_eq!(one.merge(&other), other.merge(&one));
    }
}

fn edit_at_random(record: &mut Record, random: &mut Pcg32) {
    let moves: String =
        (0..random.random_range(1..5)).map(|_| random.random_range('1'..'4')).collect();
    let (game, played, choice) = (four(&moves), record.game.clone(), random.random_range(0..6));
    record.edit_tree(|tree| match choice {
        0 => tree.delete(game.moves(), played.moves()),
        1 => tree.promote(game.moves(), 0),
        2 | 3 => _ = tree.add(game.moves()),
        _ => {
            let id = tree.add(game.moves());
            tree[id].properties.set(
                "C",
                Vec::from_iter((choice == 4).then(|| format!("{}é&", random.random_range(0..3)))),
            );
        }
    });
}

#[test]
fn copies_that_were_edited_apart_converge_and_survive_their_text() {
    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..40 {
        let mut copies = vec![after("12"); 3];
        for _ in 0..30 {
            let (one, other) = (random.random_range(0..3), random.random_range(0..3));
            let before = copies[one].clone();
            if one == other {
                copies[one] = before.merge(&copies[(one + 1) % 3]).unwrap();
            } else {
                edit_at_random(&mut copies[one], &mut random);
            }
            let now = &copies[one];
            let changes = read(&now.changes_since(&before).to_string());
            assert_eq!(before.merge(&changes).as_ref(), Some(now), "{before} {changes}");
            assert_eq!(now.merge(&copies[other]), copies[other].merge(now));
            assert_eq!(
                now.merge(&read(&now.link(&now.game, &[]).record.to_string())).as_ref(),
                Some(now)
            );
        }
        let all = copies.iter().fold(copies[0].clone(), |all, it| all.merge(it).unwrap());
        assert!(copies.iter().all(|copy| copy.merge(&all).as_ref() == Some(&all)));
    }
}

#[test]
fn a_tree_of_100_000_nodes_is_kept_whole_and_its_link_has_the_current_line() {
    let (mut random, mut record) = (Pcg32::seed_from_u64(2), after("4453"));
    let mut game = four("");
    record.edit_tree(|tree| {
        while tree.node_count() < 100_000 {
            game = game.at(random.random_range(0..=game.moves().len()));
            while let Some(cell) = game.position().legal_moves().choose(&mut random) {
                game.play(cell).unwrap();
            }
            tree.add(game.moves());
        }
    });
    assert_eq!(read(&record.to_string()), record);
    let link = record.link(&record.game, game.moves());
    assert!(!link.is_whole && link.record.to_string().len() < 200);
    assert!(link.record.tree().find(game.moves()).is_some());
    assert_eq!(link.record.merge(&record), Some(record));
}

#[test]
fn a_link_has_no_deleted_text_and_an_opponents_has_no_analysis() {
    let record = after("44 41=secret -41 4=shown");
    let link = record.link(&record.game, &[]).record;
    assert!(!link.to_string().contains(&hex::encode("secret")));
    assert_eq!(shown(&after("44 41=secret").merge(&link).unwrap()), "4=shown 44");
    let by_message = read(&format!("friend=x&hints=1&{record}")).for_others();
    assert_eq!(by_message.to_string(), "game=four&moves=44&first=o&friend=o&id=a");
    let cut = link.to_string().strip_suffix("-z").unwrap().parse::<Record>();
    assert!(matches!(cut, Err(RecordError::CutShort(_))));
}

#[test]
fn the_lines_of_older_formats_open_in_the_tree() {
    for (keys, lines) in [
        ("lines=1.12-4.1", "44531 412"),
        ("lines=1.7-g-1.12&edits=1", "47 4453 412"),
        ("lines=1.1&cut=1.12&edits=1", "4453 41"),
        ("rev=2&undone=3.1-1.12", "4453 4121"),
    ] {
        let record = read(&format!("game=four&moves=4453&id=a&{keys}"));
        assert_eq!(shown(&record), lines);
        assert_eq!(read(&record.to_string()), record);
    }
    let cut = read("game=four&moves=4453&id=a&lines=1.1&cut=1.12&edits=1");
    assert_eq!(shown(&cut.merge(&after("4453 +412")).unwrap()), "4453 41");
}

#[test]
fn set_ups_passes_and_swap2_are_written_as_they_were_read() {
    for text in [
        "game=renju&position=h8h9h10.a1.o&moves=passb1&first=o",
        "game=four&position=a1a2b1..x&moves=1&first=o",
        "game=five&moves=h8h9h10a1&first=x&computer=x&level=7&setup=3&swap2=swapped",
        "game=five&moves=h8h9&first=o&swap2=open",
    ] {
        assert_eq!(read(text).to_string(), text);
    }
    let swapped = read("game=five&moves=h8h9h10&computer=o&setup=3&swap2=swapped");
    assert_eq!(swapped.game.moves()[3], Move::TakeSide(Mark::O));
    assert_eq!((swapped.match_up().seats.me(), swapped.own_side()), (Mark::O, Mark::X));
    assert!(swapped.counts() && !read("game=four&position=a1..x").counts());
}

#[test]
fn every_version_is_newer_than_all_before_it() {
    let steps = ["4", "445", "44", "445", "4", "41", "4", "44", "4453", "445", "4452", "41"];
    let versions: Vec<_> =
        (1..=steps.len()).map(|count| after(&steps[..count].join(" "))).collect();
    for (index, version) in versions.iter().enumerate() {
        for (other_index, other) in versions.iter().enumerate() {
            assert_eq!(version.compare(other), Some(index.cmp(&other_index)), "{version} {other}");
        }
    }
    assert_eq!(after("4453 445 4452 445 44").game_with_redo(), four("4452").at(2));
}

#[test]
fn versions_played_on_separately_are_apart() {
    for (one, other) in [("4 41", "4 47"), ("445 44 441", "445 4453"), ("44 4 41", "44 4 42")] {
        assert_eq!(after(one).merge(&after(other)), None);
    }
    let claims_the_win_was_undone = read("game=four&moves=1&id=a&rev=9&undone=1.212121");
    assert_eq!(after("1212121").compare(&claims_the_win_was_undone), Some(Ordering::Greater));
}

#[test]
fn a_finished_game_stays_and_any_change_branches_off() {
    let won = after("1212121");
    assert_eq!(won.successor(&four("1212"), won.seats()), Successor::Unchanged);
    let Successor::Branch(branch) = won.successor(&four("12123"), won.seats()) else { panic!() };
    assert_eq!((branch.tree(), &branch.id), (&Tree::of(four("12123").moves()), &None));
}

#[test]
fn a_result_counts_only_against_an_opponent_who_made_all_their_moves() {
    let perfect = Seats::new(Mark::O, Seat::Computer(Difficulty::MAX));
    for (steps, counts) in [("4", true), ("44", false), ("171716", false), ("44 4", false)] {
        let record = after(steps);
        let Successor::Next(next) = record.successor(&record.game, perfect) else { panic!() };
        assert_eq!(read(&next.to_string()).counts(), counts, "{steps}");
    }
}
