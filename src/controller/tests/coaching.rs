use super::tab::{Tab, opened};

fn coached(link: &str) -> Tab {
    let mut tab = opened(&format!("{link}&computer=x&level=5"));
    tab.click("coach");
    tab
}

#[test]
fn the_coach_stops_a_blunder_shows_why_and_lets_the_person_choose_again() {
    let mut tab = coached("game=tictactoe&moves=b2b3");
    tab.play("b1");
    assert_eq!(tab.moves(), "b2b3b1");
    assert!(tab.note().starts_with("Wait: the bottom middle throws away a win. × plays"));
    assert!(!tab.screen.board.is_thinking && tab.link().contains("hints=1"));
    // A reload doesn't slip the move past it.
    assert!(tab.reloaded().settle().offers("again"));
    tab.click("again").click("again").play("a1");
    assert_eq!((tab.screen.board.game.moves().len(), tab.offers("play-on")), (4, false));
    assert_eq!(tab.click("open-learn").card("mistakes").detail, "1 to put right");
}

#[test]
fn the_game_goes_on_when_the_coach_is_overruled_or_sent_away() {
    for button in ["play-on", "coach"] {
        let mut tab = coached("game=four&moves=44551&first=x");
        assert!(
            tab.play("1").note().contains("makes a double threat")
                && !tab.screen.board.signs.is_empty()
        );
        assert_eq!(tab.click(button).settle().moves().len(), 7);
    }
}

#[test]
fn a_sound_move_is_answered_and_is_no_hint() {
    for (link, played) in [("game=four&first=o", "4"), ("game=five&moves=h8i9", "h9")] {
        let mut tab = coached(link);
        assert!(tab.play(played).screen.board.is_playable && !tab.link().contains("hints"));
    }
}

#[test]
fn in_five_it_stops_a_move_that_ignores_a_three() {
    let mut tab = coached("game=five&moves=h8h9i8i9j8&first=x");
    assert!(
        tab.play("o1")
            .note()
            .starts_with("Wait: o1 allows a forced win, and another move may hold.")
    );
}

#[test]
fn a_deep_mistake_is_stopped_only_against_an_opponent_that_might_punish_it() {
    assert!(coached("game=four&first=o").play("1").screen.board.is_playable);
    let mut tab = opened("game=four&first=o&computer=x&level=9");
    assert!(tab.click("coach").play("1").note().ends_with("in 20 moves."));
    assert_eq!(tab.click("open-learn").card("mistakes").detail, "1 to put right");
}

#[test]
fn in_a_lost_game_it_stops_what_this_opponent_would_punish() {
    for (moves, played, words) in [
        ("147414", "1", "loses at once"),
        ("1415", "7", "loses in 2 moves"),
        ("1475", "1", "loses in 2 moves"),
    ] {
        let mut tab = opened(&format!("game=four&moves={moves}&first=o&computer=x&level=3"));
        assert!(tab.click("coach").play(played).note().contains(words), "{}", tab.note());
        assert_eq!(tab.click("open-learn").settle().card("mistakes").detail, "1 to put right");
    }
}

#[test]
fn a_blunder_that_was_put_right_returns_when_it_is_made_again() {
    let link = "game=four&moves=147414&first=o&computer=x&level=3";
    let mut tab = opened(link);
    tab.click("coach").play("1").wait(5000);
    assert_eq!(
        tab.click("open-learn").settle().pick("mistakes").settle().screen.status,
        "○ to hold out"
    );
    assert!(tab.play("2").note().starts_with("No: column 2 loses too quickly."));
    tab.click("again").play("4").wait(5000);
    tab.click("open-learn").pick("mistakes").settle().play("4").wait(5000);
    // The stop that is still on the board is not a new one.
    assert!(tab.click("open-play").settle().offers("play-on"));
    assert_eq!(tab.click("open-learn").card("mistakes").detail, "Puzzles from your own games");
    tab.click("open-play").click("new-game").wait(5000);
    tab.follow(link).play("2");
    assert_eq!(tab.click("open-learn").card("mistakes").detail, "1 to put right");
}

#[test]
fn in_a_lost_game_of_five_the_coach_stops_a_move_that_ignores_an_open_three() {
    let mut tab = coached("game=five&first=o&moves=a1h8a15i8o1j8");
    assert!(tab.play("f14").note().starts_with("Wait: f14 loses in 2 moves"), "{}", tab.note());
    assert_eq!(tab.click("again").play("g8").screen.board.game.moves().len(), 8);
}
