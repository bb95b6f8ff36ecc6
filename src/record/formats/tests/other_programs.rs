//! PlayOK, RenjuNet, renjuoffline, RenLib, Yixin, Piskvork's `.rec`, and boards in text.

use base64::{Engine, engine::general_purpose::URL_SAFE};

use super::support::{ANY, assert_reads, only, read_for, through_record};
use crate::{
    game::Ending,
    record::{
        RecordError,
        formats::{Remark, encoding::decode},
    },
    rules::Mark,
};

pub const PLAYOK: &str = "[Site \"PlayOK\"]\n[Date \"2026.03.16\"]\n[Black \"ann\"]\n[White \"bo\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j8 white 3.\n-- g8 1-0\n";
pub const RIF: &str = r#"<?xml version="1.0"?>
<database><!-- &copy; -->
<rules><rule id="1" name="Swap gomoku + Taraguchi-10" category="1"/><rule id="2" name="Gomoku - Swap 2" category="2"/></rules>
<players><player id="1" name="Ann" surname="&lt;A&gt;"/><player id="2" name="Bo" surname="B"/></players>
<tournaments><tournament id="5" name="Cup" year="2020" rule="1"/></tournaments>
<games>
<game tournament="5" round="8" black="1" white="2" bresult="0" swap="R-"><move>h8 h9
i8</move><info>a &amp; b</info></game>
<game tournament="5" rule="2" black="2" white="1" bresult="0.5"><move/></game>
</games></database>"#;
pub const RENJUOFFLINE: &str = "<games><game><creation_time>1062547200</creation_time><black>ann</black><white>bo</white><board>h8 h9 -- i10</board><rule>classic</rule><winner>white</winner><winby>resign</winby></game></games>";
pub const BOARD: &str = "  a b c d e f g\n6 . . . . . . .\n5 . . . . . . .\n4 . . . . . . .\n3 . . . . . . .\n2 . . . x . . .\n1 . . . o o . .\n";
/// h8 with a comment. After it h9 with a label, then g8 and its answer i8, and then a label alone on h7.
pub const LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x08A\x08b\x00\x68\xc1\x00\x01a\x00\x77\x90\x79\x40\x88\x43\x00\x01no\x00\x00";

#[test]
fn playok_names_the_seats_before_the_choice() {
    for (moves, game, black, winner) in [
        ("white 3.\n-- g8", "h8i9j8takexg8", "ann", Mark::O),
        ("black 3. g8 g7", "h8i9j8takeog8g7", "bo", Mark::X),
        ("g8 3. g7 -- 4. black f9", "h8i9j8g8g7takeof9", "ann", Mark::O),
        ("g8 3. g7 -- 4. white -- 5. f9", "h8i9j8g8g7takexf9", "bo", Mark::X),
    ] {
        let text = PLAYOK.replace("white 3.\n-- g8", moves);
        let link = format!("https://www.playok.com/p/?g=gm.{}#3", URL_SAFE.encode(&text));
        for record in [&text, &link, &through_record(&text)].map(|it| only(it).record) {
            let names = record.game.moves().iter().map(|&it| record.game.rules().move_name(it));
            assert_eq!((&*String::from_iter(names), &*record.player_name(Mark::O)), (game, black));
            assert_eq!(record.ending().and_then(Ending::winner), Some(winner));
        }
    }
    assert_eq!(read_for(&PLAYOK.repeat(2), ANY).matches("five-exact").count(), 2);
    assert_reads(&[
        ("https://www.playok.com/p/?g=gm+c3l7f8#2", "five-exact c3l7f8"),
        ("playok.com/p/?g=gm148862421#38", &format!("line 1: {}", RecordError::PlayOkNumber)),
    ]);
}

#[test]
fn a_database_gives_each_game_its_players_event_and_rules() {
    assert_reads(&[(RIF, "renju h8h9i8 | five-exact "), (RENJUOFFLINE, "renju h8h9passi10")]);
    let first = RIF.replace(RIF.lines().nth(8).unwrap(), "");
    assert!(through_record(&first).ends_with(
        "RU[Renju (Swap gomoku + Taraguchi-10)]DT[2020]EV[Cup]GC[swap: R-\ninfo: a & b]PB[Ann <A>]PW[Bo B]RE[W+]RO[8];B[hh];W[hg];B[ih])\n"
    ), "{}", through_record(&first));
    assert!(through_record(RENJUOFFLINE).contains("DT[2003-09-03]PB[ann]PW[bo]RE[W+R];"));
    let cut = &RIF[..RIF.find("<move/>").unwrap()];
    assert_eq!(read_for(cut, ANY), "renju h8h9i8 | line 9: the file is cut short or damaged");
}

#[test]
fn renlibs_files_keep_their_lines_comments_and_labels() {
    assert!(
        through_record(&decode(LIBRARY, None).unwrap())
            .ends_with("RU[Renju];B[hh]C[A\nb]LB[hg:a][hi:no]\n(;W[hg])\n(;W[gh]HO[1];B[ih]))\n")
    );
    assert_eq!(decode(&LIBRARY[..24], None), Err(RecordError::Damaged));
    assert_eq!(
        read_for(&decode(b"\x05\x70\x71\x6f\xf0\x72", None).unwrap(), ANY),
        "renju h8i8g8passj8"
    );
    assert_eq!(decode(b"\nh8i9j7k6\r\n", None).as_deref(), Ok("\nh8i9j7k6\r\n"));
}

#[test]
fn files_of_numbers_are_no_lists_of_columns() {
    assert_reads(&[
        ("15\r\n15\r\n2\r\n7 7\r\n6 8\r\n", "five h8i9"),
        ("15\n20\n1\n0 19\n", "20x15k5 t15"),
        ("15\n15\n3\n7 7\n", "line 1: the file is cut short or damaged"),
        ("15\n15\n2\n", "four 15 | four 15 | four 2"),
        ("AI\nBo\n10,10,703\n9,9,31\n0\n", "20x20k5 k10j11"),
    ]);
}

#[test]
fn a_board_in_text_is_a_set_up() {
    let four = "game=four&position=d1e1.d2.x&first=o";
    let framed = format!(
        "Mine:\n{}| | | |Y| | | |\n| | | |R|R| | |\n---------------",
        "| | | | | | | |\n".repeat(4)
    );
    let discs = format!("{}⚪⚪⚪🟡⚪⚪⚪\n⚪⚪⚪🔴🔴⚪⚪", "⚪⚪⚪⚪⚪⚪⚪\n".repeat(4));
    for (text, record) in [
        (BOARD, four),
        (&framed, four),
        (&discs, four),
        (
            " X | O |  \n---+---+---\n   | X |  \n---+---+---\n   |   |  ",
            "game=tictactoe&position=b3.a3b2.o&first=x",
        ),
    ] {
        assert_eq!(only(text).record.to_string(), record, "{text}");
    }
    assert_eq!(only("xo.\n...\n...").remarks, [Remark::AssumedTurn(Mark::O)]);
    assert_eq!(only("xxx\noo.\n...").record.ending(), Some(Ending::Line { winner: Mark::X }));
}
