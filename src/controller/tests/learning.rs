//! Hints, threats and demonstrations.

use super::tab::{Tab, opened};
use crate::{
    controller::{Device, Event},
    rules::{Cell, Mark},
    teacher::Sign,
};

#[test]
fn a_hint_says_what_then_where_then_why() {
    let mut tab = opened("game=four&moves=4455");
    assert_eq!(
        tab.click("hint").settle().note(),
        "Hint: you can win. Look for a move that makes two threats at once."
    );
    assert_eq!((tab.screen.board.hint, tab.screen.board.signs.len()), (None, 0));
    assert_eq!(tab.click("hint").note(), "Hint: column 3 makes two threats at once.");
    assert!(
        tab.click("hint")
            .note()
            .ends_with("in column 2 and column 6: × can block only one. ○ wins in 2 moves.")
    );
    assert!(tab.screen.board.signs.contains(&Sign::Ghost(Cell::new(2, 0), Mark::O, 1)));
    assert!(tab.screen.facts.contains("O threatens column 6, row 1.") && !tab.offers("hint"));
}

#[test]
fn each_hint_gives_the_true_reason_and_goes_with_the_next_move() {
    for (record, clue, reason) in [
        ("game=four&moves=121212", "complete a line now", "wins now"),
        ("game=four&moves=12121", "Find the block", "blocks a line"),
        ("game=four&moves=44553", "already lost", "every move loses at once"),
        ("game=four", "lies on the most lines", "column 4 lies on the most lines"),
        ("game=tictactoe&moves=a1", "a draw is the best", "It holds the draw"),
        ("game=five&moves=f8a1g8a15h6o1h7o15", "two open threes", "h8 makes two open threes"),
        ("game=five&moves=h8", "no forced win was found", "looks strongest (an estimate)"),
    ] {
        let mut tab = opened(record);
        assert!(tab.click("hint").settle().note().contains(clue), "{}", tab.note());
        assert!(tab.click("hint").note().ends_with(&format!("{reason}.")), "{}", tab.note());
        tab.send(Event::Press(tab.screen.board.hint.unwrap(), Device::Other));
        assert_eq!((&tab.note()[..], tab.screen.board.hint, tab.requests.len()), ("", None, 0));
    }
}

#[test]
fn a_win_says_whether_it_had_help_before_the_end() {
    for (help, result) in
        [("threats", "Won ·"), ("hint", "Won with hints"), ("analysis", "Won with hints")]
    {
        let mut tab = opened("game=four&moves=121212&computer=x&id=own");
        tab.click(help).click("open-play").settle();
        let mut tab = tab.reloaded();
        tab.play("1").click("review").settle().click("open-games");
        assert!(tab.games().rows[0].progress.starts_with(result), "{help:?}");
    }
}

#[test]
fn threats_are_shown_with_their_parity_until_switched_off() {
    let mut tab = opened("game=four&moves=334455");
    let mut tab = tab.click("threats").reloaded();
    assert_eq!(
        tab.note(),
        "○ threatens column 2, row 1 (odd); column 6, row 1 (odd). × threatens column 2, row 2 (even); column 6, row 2 (even)."
    );
    assert_eq!(
        (tab.screen.board.signs.len(), tab.click("threats").screen.board.signs.len()),
        (4, 0)
    );
}

#[test]
fn show_me_plays_to_the_end_and_leaves_the_game_alone() {
    let mut tab = opened("game=four&moves=44444432");
    let link = tab.link();
    tab.click("hint").click("hint").click("hint").settle().click("show-me").wait(60_000);
    assert_eq!(tab.screen.status, "○ wins");
    assert_eq!(tab.click("end-review").link(), link + "&hints=1");
}

#[test]
fn any_defence_is_answered_and_loses() {
    for stride in 1..=6 {
        let mut tab = opened("game=four&moves=44444432");
        tab.click("analysis").settle().click("show-me").click("defend");
        for turn in 0.. {
            tab.settle().wait(1000);
            let position = tab.screen.board.game.position().clone();
            let Some(cell) =
                position.legal_moves().collect::<Vec<_>>().into_iter().cycle().nth(turn * stride)
            else {
                break;
            };
            assert!(tab.screen.board.is_playable && position.turn() == Mark::X, "{}", tab.moves());
            tab.send(Event::Press(cell, Device::Other));
        }
        assert_eq!((&tab.screen.status[..], tab.saved()), ("○ wins", vec!["44444432".into()]));
    }
}

#[test]
fn a_review_keeps_the_place_of_an_undo_and_counts_as_help_for_what_branches_off() {
    let mut tab = opened("game=four&moves=121212");
    tab.play("1").click("undo").click("analysis").click("open-play");
    assert_eq!((&tab.moves()[..], tab.link().contains("hints")), ("121212", false));
    assert!(tab.play("7").link().ends_with("&hints=1"));
}

#[test]
fn an_open_game_is_never_analysed_unasked() {
    let mut tab = opened("game=four&moves=4455667");
    tab.click("review");
    let other = Tab::open(&tab.store, "game=four&moves=44&computer=x");
    assert_eq!(Tab::open(&tab.store, "").link(), other.link());
}
