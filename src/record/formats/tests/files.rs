//! SGF and `.psq`.

use super::support::{ANY, assert_reads, five, only, read_for};
use crate::{
    Mark, Record, RecordError, Rules,
    record::{
        Document, MAX_TEXT_BYTES, NotForPsq,
        error::{MAX_GAMES, MAX_NESTING},
        read_games,
    },
};

#[test]
fn sgf_gives_names_comments_and_side_lines() {
    let document = only(
        "\u{feff}(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]PB[Ａｎｎ <b>]PW[太郎]\r\n;C[Good \\] (;\\\\\r\nmo\\\r\nve]B[hh]\r\n\
         (;W[ig];B[ii])(;W[hg]C[Or this](;B[gg])(;B[aa])))",
    );
    assert_eq!(document.record.to_string(), "game=renju&moves=h8i9i7&first=o&lines=1.h9g9-1.h9a15");
    assert_eq!(document.players, ["Ａｎｎ <b>", "太郎"]);
    assert_eq!(
        document.comments,
        [(five("h8"), "Good ] (;\\\nmove".into()), (five("h8h9"), "Or this".into())]
    );
    assert_eq!(document.other_rules, None);
}

#[test]
fn sgf_gives_the_set_up_and_who_starts() {
    for (sgf, record) in [
        ("(;AB[aa:ba]AW[hh];W[ig])", "game=five&moves=a15h8b15i9&first=o&setup=3"),
        ("(;FF[3];AddBlack[aa]AddWhite[hh]PLayer[W])", "game=five&moves=h8a15&first=x&setup=2"),
        ("(;RU[four]SZ[7:6]AB[dd][df]AW[de])", "game=four&moves=444&first=o&setup=3"),
        ("(;SZ[3];W[bb];B[aa];W[])", "game=tictactoe&moves=b2a3&first=x"),
    ] {
        assert_eq!(only(sgf).record.to_string(), record);
    }
    assert_eq!(only("(;PB[Ann]PW[Bo];W[hh])").players, ["Bo", "Ann"]);
}

#[test]
fn a_bad_game_is_named_and_the_others_are_read() {
    assert_reads(&[
        ("Title\n(;B[hh])\nand\n(;B[aa])(;B[oo])", "five h8 | five a15 | five o1"),
        ("(;GM[1]SZ[19])", "line 1: it is a game of Go (GM[1]), not five in a row (GM[4])"),
        ("(;GM[4]SZ[21])", "line 1: its board is 21×21, and boards here have 3 to 20 cells a side"),
        ("(;B[hh];W[];B[aa])", "line 1: move 2 is out of turn: nobody may pass or move twice"),
        ("(;B[hh]\n)\n(;B[hh];W[hh])", "five h8 | line 3: move 2 (hh): h8 is taken"),
        ("(;B[hh];AW[aa])", "line 1: it adds or removes pieces after the first move"),
        ("(;B[hh])(;C[cut", "five h8 | line 1: the SGF is cut short: a bracket is never closed"),
        (
            "(;B[hh] ?\n(;W[aa]))\n(;GM[4];B[aa])",
            "line 1: “?” doesn’t belong there in this kind of file | five a15",
        ),
        (
            "(;AB[aa][bb])",
            "line 1: its starting position is impossible: the sides take turns, so ○ can’t have 2 and × 0",
        ),
        (
            "Piskvorky 30x30, 11:11, 0\n1,1,0\n-1\nPiskvorky 15x15, 11:11, 0\n8,8,0\n9,7,31\n",
            "line 1: its board is 30×30, and boards here have 3 to 20 cells a side | five h8i9",
        ),
        ("Piskvorky 15x15\n8,16,0", "line 1: move 1: “8,16,0” is not a move on this board"),
        (
            "Piskvorky 15x15\nx,1,0\n8,8,0",
            "line 1: “x,1,0” doesn’t belong there in this kind of file",
        ),
    ]);
}

#[test]
fn side_lines_that_are_left_out_are_counted() {
    let broken = only("(;B[hh](;W[aa])(;W[bb]C[kept](;B[hh]C[lost])(;B[cc]))(;AB[dd]))");
    assert_eq!(
        (broken.lines_left_out, &broken.comments[..]),
        (2, &[(five("h8b14"), "kept".into())][..])
    );
    assert_eq!(only("(;GM[4](;AB[aa];W[bb])(;W[cc]))").lines_left_out, 1);

    let points =
        ('a'..='o').flat_map(|column| ('a'..='n').map(move |row| format!("{column}{row}")));
    let many =
        only(&format!("(;{})", points.map(|it| format!("(;B[{it}];W[oo])")).collect::<String>()));
    assert!(many.lines_left_out > 0);
    assert_eq!(many.record.notes.lines().ranked().count() + many.lines_left_out, 15 * 14);
}

#[test]
fn sgf_is_written_with_the_game_as_its_main_line() {
    let sgf = |record: &str| Document::from(record.parse::<Record>().unwrap()).to_sgf();
    assert_eq!(
        sgf("game=five&moves=h8i9&lines=1.h9-g-2.a1"),
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle];B[hh]\n(;W[ig]\n(;)\n(;B[ao]))\n(;W[hg]))\n"
    );
    assert_eq!(
        sgf("game=four&moves=1212121&first=x&setup=5"),
        "(;GM[4]FF[4]CA[UTF-8]SZ[7:6]RU[four]MB[game=four&first=x]RE[B+]\
         AB[af][ae][ad]AW[bf][be]PL[W];W[bd];B[ac])\n"
    );
}

#[test]
fn psq_holds_five_in_a_row_and_the_names() {
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n?\nYIXIN.zip\n-1\n";
    let document = only(&format!("{psq}1,Freestyle\n"));
    assert_eq!(
        (document.record.game.moves(), &document.players),
        (&five("h8i9")[..], &["".into(), "YIXIN.zip".into()])
    );
    assert_eq!((document.to_psq().as_deref(), document.record.game.first()), (Ok(psq), Mark::O));
    assert_eq!(only("4453").to_psq(), Err(NotForPsq(Rules::FOUR)));
    assert!(!document.loses_in_psq() && only("(;B[hh]C[!])").loses_in_psq());
}

#[test]
fn each_limit_is_met_and_not_passed() {
    let count = |text: &str| read_games(text, ANY).map(|found| found.len());
    let padded = |length: usize| format!("(;C[{}])", "a".repeat(length - "(;C[])".len()));
    assert_eq!(count(&padded(MAX_TEXT_BYTES)), Ok(1));
    assert_eq!(count(&padded(MAX_TEXT_BYTES + 1)), Err(RecordError::TooLarge));
    for game in ["(;)", "44\n"] {
        assert_eq!(count(&game.repeat(MAX_GAMES)), Ok(MAX_GAMES));
        assert_eq!(count(&game.repeat(MAX_GAMES + 1)), Err(RecordError::TooManyGames));
    }
    let nested = |depth| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(read_for(&nested(MAX_NESTING), ANY), "five h8");
    for depth in [MAX_NESTING + 1, 100_000] {
        assert_eq!(read_for(&nested(depth), ANY), format!("line 1: {}", RecordError::TooDeep));
    }
    for list in ["4".repeat(5000), format!("1. 4 4\n{}", "2. 4 4\n".repeat(1000))] {
        assert_eq!(read_for(&list, ANY), format!("line 1: {}", RecordError::TooLong));
    }
}

#[test]
fn other_programs_rules_and_large_boards_are_kept() {
    assert_reads(&[
        ("(;GM[4]RU[Renju];B[hh])", "renju h8"),
        ("(;GM[4]RU[Taraguchi-10];B[hh])", "renju h8"),
        ("(;GM[4]SZ[19]RU[1];B[aa])", "19x19k5e a19"),
        ("(;GM[4]SZ[20]RU[Freestyle];B[tt])", "20x20k5 t1"),
        ("Piskvorky 20x20, 11:11, 0\n20,20,0\n-1", "20x20k5 t1"),
        ("k10 t20 j9", "20x20k5 k10t20j9"),
    ]);
    for game in ["renju", "five-exact", "20x20k5r", "19x19k5e", "7x6k4ge"] {
        let record = only(&format!("game={game}")).record;
        assert_eq!(only(&crate::record::Document::from(record.clone()).to_sgf()).record, record);
    }
}
