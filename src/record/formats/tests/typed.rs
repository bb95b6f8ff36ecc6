//! Lists of moves, links and messages.

use super::support::{ANY, assert_reads, only, read_for};
use crate::{
    record::{
        error::RecordError,
        formats::{Notation, Wanted},
        model::Record,
    },
    rules::Rules,
};

#[test]
fn moves_read_in_every_notation() {
    for (texts, game, notation) in [
        (
            &[
                "4453",
                "4-4-5-3",
                "4 - 4 - 5 - 3",
                "[4, 4, 5, 3]",
                "(4453)",
                "4453.",
                "４、４、５、３。",
            ][..],
            "four 4453",
            Notation::ColumnsFromOne,
        ),
        (
            &["1. 4 4 2. 5 3", "1. 4 4 2. 5 3.", "1.4 2.4 3.5 4.3 5.", "4\n4\n5\n3", "4453 # ok=1"],
            "four 4453",
            Notation::ColumnsFromOne,
        ),
        (&["ddec", "D D E C", "1. d d 2. e c"], "four 4453", Notation::ColumnLetters),
        (&["3342056", "3,3,4,2,0,5,6"], "four 4453167", Notation::ColumnsFromZero),
        (
            &[
                "h8_i9_i7_g9",
                "1. h8 i9 2. i7 g9",
                "1.H8 1...I9 2.I7 2...G9 1-0",
                "1) h8 i9\r\n\r\n2) i7 g9",
                "1. h8\ni9 2.\ni7 g9",
                "1. h8 i9 2. i7\ng9",
                "gomocalc.com/#/h8i9i7g9",
                "See (https://www.gomocalc.com/#/h8i9i7g9).",
            ],
            "five h8i9i7g9",
            Notation::Cells,
        ),
    ] {
        for text in texts {
            assert_eq!((&*read_for(text, ANY), only(text).notation), (game, notation), "{text}");
        }
    }
}

#[test]
fn words_signs_and_comments_may_stand_among_the_moves() {
    assert_reads(&[
        ("Here is my game: 4453", "four 4453"),
        ("Moves:\nh8 i9 i7", "five h8i9i7"),
        ("1. h8! i9? 2. i7!?", "five h8i9i7"),
        ("Date: 2024", "line 1: move 3: “t” is not a move on this board"),
        (
            "Game: 4453\nElo: 1500\nLevel: 5",
            "four 4453 | line 2: move 2: “l” is not a move on this board | line 3: it names no game",
        ),
        ("h8 i9 (j9 k9) j10", &format!("line 1: {}", RecordError::SideLine)),
        ("[Black \"a\"]\n\n1. h8 {centre} i9 2. j8 1-0", "five h8i9j8"),
        ("Cup 2024\n4453\n[Event \"x\"]\n1. h8 i9", "four 4453 | five h8i9"),
        ("#game=tictactoe&moves=b2a1\n. . .\n. O .\nX . .", "tictactoe b2a1"),
        ("1. b2 a1 {now\n. . .\n. O .\nX . .\n} 2. c3 a3", "tictactoe b2a1c3a3"),
        ("ddec\nddee\n4,4", "four 4453 | four 4455 | four 44"),
        ("h8 {never closed", "line 1: a comment starts with { and is never closed"),
    ]);
    let sgf = only("{Ｇo} 1. h8 {Best,\n2. says #1} i9 2. i7 {<b>} {Too}").record.to_sgf();
    assert!(sgf.ends_with("C[Ｇo];B[hh]C[Best,\n2. says #1];W[ig];B[ii]C[<b>\n\nToo])\n"), "{sgf}");
}

#[test]
fn a_list_from_0_casts_doubt_on_the_others_of_its_file() {
    assert_reads(&[
        ("3342\n3340\n77", "four 3342 or four 4453 | four 4451 | four 77"),
        ("3342\n77", "four 3342 | four 77"),
    ]);
}

#[test]
fn cells_that_suit_two_games_give_both_unless_one_is_clearly_meant() {
    let both = "four 4453 or five d1d2e1c1";
    for (text, wanted, games) in [
        ("d1 d2 e1 c1", ANY, both),
        ("d1 d2 e1 c1", Wanted::Preferably(Rules::FIVE), both),
        ("d1 d2 e1 c1", Wanted::Exactly(Rules::FOUR), "four 4453"),
        ("d1 d2 e1 c1", Wanted::Exactly(Rules::FIVE), "five d1d2e1c1"),
        ("a1 b1", ANY, "four 12 or tictactoe a1b1"),
        ("a1 b1", Wanted::Preferably(Rules::TIC_TAC_TOE), "tictactoe a1b1"),
        ("d1 d3", ANY, "five d1d3"),
        ("d1 d3", Wanted::Exactly(Rules::FOUR), "line 1: move 2 (d3): d3 has nothing under it"),
        ("d1 d1", Wanted::Exactly(Rules::FOUR), "line 1: move 2 (d1): d1 is taken"),
        ("44", Wanted::Exactly(Rules::FIVE), "line 1: move 1: “4” is not a move on this board"),
        ("game=four&moves=44", Wanted::Exactly(Rules::FIVE), "four 44"),
    ] {
        assert_eq!(read_for(text, wanted), games, "{text} for {wanted:?}");
    }
}

#[test]
fn a_bad_list_names_the_cause() {
    let gap = "line 1: the move number 3 is out of order: some moves may be missing";
    assert_reads(&[
        ("1. h8 i9\n3. i7 g9", gap),
        ("3. i7 g9", gap),
        ("4470", "line 1: move 3: “7” is not a move on this board"),
        ("4453 -2", "line 1: move 5: “-” is not a move on this board"),
        ("4453 0", "line 1: move 5: “0” is not a move on this board"),
        ("h8 h21", "line 1: move 2: “h21” is not a move on this board"),
        ("game=four&moves=4 4 9", "line 1: move 3: “9” is not a move on this board"),
        ("game=five&moves=h8 i9,a", "line 1: move 3: “a” is not a move on this board"),
        ("game=four&moves=4 4&fi", "line 1: the link is cut short at “&fi”: copy the whole of it"),
        ("hello", "line 1: it names no game"),
        ("\n# nothing\n", "it names no game"),
    ]);
}

#[test]
fn a_file_has_a_game_a_line() {
    assert_reads(&[
        (
            "\u{feff}# game=five\r\n2026-03-01T09:30:00Z game=four&moves=44 # mine\r\n\r\n48\r#game=five",
            "four 44 | line 4: move 2: “8” is not a move on this board | five ",
        ),
        ("1. h8 i9\n2. i7\n1. h8 h9\n4453", "five h8i9i7 | five h8h9 | four 4453"),
        ("1. h8 pass\n2. i7 i8\npass h8", "five h8passi7i8 | five passh8"),
        ("1. 4453\n2. 4455", "four 4453 | four 4455"),
        ("Hi!\nbad\n2 mistakes:\nhttps://a.example/#game=four&moves=44\nThanks", "four 44"),
    ]);
}

#[test]
fn our_link_is_found_in_whatever_surrounds_it() {
    for keys in [
        "game=four&moves=4453",
        "game=four&moves=4453&first=x&computer=o&level=max",
        "game=five&moves=h8i9&first=x&setup=2",
        "game=four&moves=4453&first=x&id=a1&lines=1.12-4.1",
        "game=five&position=a1b2..x&moves=passh8&first=o",
        &format!("game=four&moves=44&tree=0.-t0.43.{}-0.44-p-z", "61".repeat(5000)),
    ] {
        for around in [
            "LINK.",
            "LINK。",
            "(LINK)",
            "<LINK>",
            "「LINK」を見て",
            "これLINKを見て、どう？",
            "Game #2, ok? LINK, in 3 tries & more!",
            "LINK 3 times",
            "LINK、3手目",
            "[my game](LINK)",
            "[LINK](LINK)",
            "<a href=\"LINK\">",
        ] {
            let text = around.replace("LINK", &format!("https://a.example/?from=x#{keys}"));
            assert_eq!(Ok(only(&text).record), keys.parse(), "{text}");
        }
    }
    assert_eq!(only("first=x & game = four & moves = 4 4").record.game.moves_text(), "44");
}

#[test]
fn a_link_cut_in_a_key_is_refused_and_an_apps_keys_are_not() {
    for (whole, end) in [("", "&fir"), ("", "&first"), ("", "&first="), ("&computer=x", "&lev")] {
        let (keys, cut) =
            (format!("game=four&moves=44{whole}{end}"), RecordError::CutShort(end.into()));
        assert_eq!(keys.parse::<Record>(), Err(cut.clone()));
        for after in ["", ".", " is mine"] {
            let text = format!("https://a.example/#{keys}{after}");
            assert_eq!(read_for(&text, ANY), format!("line 1: {cut}"));
        }
    }
    for end in ["&fbclid", "&utm_source=", "&fi", "&id=", "&"] {
        assert_eq!(
            format!("game=four&first=x{end}").parse(),
            "game=four&first=x".parse::<Record>()
        );
    }
}
