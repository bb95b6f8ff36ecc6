use super::tab::opened;
use crate::controller::{Button, Device, Event};

#[test]
fn trial_moves_leave_the_game_alone() {
    let mut tab = opened("game=four&moves=44&computer=x");
    let link = tab.link();
    tab.click(Button::Analysis).click(Button::TryMoves).play("1 2 3");
    assert_eq!((&tab.moves()[..], tab.link(), tab.saved()), ("44123", link, vec!["44".into()]));
    assert!(tab.screen.board.targets[0].iter().all(|target| target.rating.is_some()));
    tab.click(Button::BackToGame);
    assert_eq!((&tab.moves()[..], &tab.screen.board.targets[0][0].rating), ("44", &None));
}

#[test]
fn analysis_rates_each_column_and_marks_the_best() {
    let mut tab = opened("game=four");
    let targets = &tab.click(Button::Analysis).settle().screen.board.targets[0];
    let best: Vec<_> = targets
        .iter()
        .filter(|target| target.rating.as_ref().unwrap().is_best)
        .map(|target| &target.label)
        .collect();
    assert_eq!(best, ["column 4, empty; Win in 21 moves"]);
}

#[test]
fn each_hint_gives_the_true_reason_and_goes_with_the_next_move() {
    for (record, reason) in [
        ("game=four&moves=121212", "wins now"),
        ("game=four&moves=12121", "blocks a line"),
        ("game=four&moves=4455", "makes two threats at once"),
        ("game=four", "wins in 21 moves"),
        ("game=tictactoe&moves=b2", "holds the draw"),
        ("game=four&moves=4", "best play beats you in 20 moves"),
        ("game=five&moves=f8a1g8a15h6o1h7o15", "forces a win within 3 moves"),
        ("game=five&moves=h8", "looks strongest (an estimate)"),
    ] {
        let mut tab = opened(record);
        assert!(
            tab.click(Button::Hint).settle().note().ends_with(&format!("{reason}.")),
            "{}",
            tab.note()
        );
        tab.send(Event::Press(tab.screen.board.advised.unwrap(), Device::Other));
        assert_eq!((&tab.note()[..], tab.screen.board.advised, tab.requests.len()), ("", None, 0));
    }
}

#[test]
fn a_review_works_backwards_and_settles_on_the_deciding_mistake() {
    let mut tab = opened("game=four&moves=4455667");
    assert_eq!(tab.click(Button::Review).requests[0].game.moves().len(), 7);
    let review = tab.settle().screen.review.clone().unwrap();
    let mistakes: Vec<_> = review
        .moves
        .iter()
        .filter_map(|it| Some(format!("{} {}", it.played, it.better.as_ref()?)))
        .collect();
    assert_eq!(mistakes, ["○ 5? → 4", "× 5? → 3"]);
    assert_eq!(review.standings[2..5], [Some(100), Some(-100), Some(100)]);
    assert_eq!((&tab.moves()[..], &tab.screen.status[..]), ("4455", "Move 4 of 7"));
    assert_eq!(
        tab.note(),
        "The deciding mistake. Move 4: × in column 5 turned a win into a loss; column 3 wins."
    );
    assert!(
        tab.click(Button::Retry)
            .link()
            .starts_with("game=four&moves=445&first=o&computer=o&level=max&id=")
    );
}

#[test]
fn trying_again_keeps_the_players_side_and_gives_them_the_move() {
    for (shown, moves) in [(4, "445"), (5, "44556"), (7, "44556")] {
        let mut tab = opened("game=four&moves=4455667&computer=o&level=easy");
        tab.click(Button::Review).send(Event::Show(shown));
        assert!(
            tab.click(Button::Retry)
                .link()
                .starts_with(&format!("game=four&moves={moves}&first=o&computer=o&level=easy&"))
        );
    }
}

#[test]
fn on_a_big_board_only_a_clear_mistake_is_one() {
    let mut tab = opened("game=five&moves=h8h9g8g9i8a1j8k8f8");
    assert!(
        tab.click(Button::Review)
            .settle()
            .note()
            .starts_with("The deciding mistake. Move 6: × in a1 allowed a forced win")
    );
    assert!(tab.screen.review.unwrap().moves[..2].iter().all(|reviewed| reviewed.better.is_none()));
}
