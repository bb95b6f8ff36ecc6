use super::tab::{Tab, opened};
use crate::{controller::Device, rules::Mark, teacher::Sign};

fn hinted(moves: &str, presses: usize) -> Tab {
    let mut tab = opened(&format!("game=four&moves={moves}&first=o"));
    (0..presses).for_each(|_| _ = tab.click("hint").settle());
    tab
}

fn numbered(tab: &Tab) -> usize {
    tab.screen.board.signs.iter().filter(|sign| matches!(sign, Sign::Ghost(..))).count()
}

#[test]
fn a_hint_describes_its_move() {
    let notes = [1, 2, 3].map(|presses| hinted("44444525133332343155515222211666", presses).note());
    assert_eq!(
        notes[0],
        "Hint: you can win. Look for a move that only waits, and plays under no threat."
    );
    assert_eq!(notes[1], "Hint: column 1 only waits, and plays under no threat.");
    assert!(notes[2].starts_with("○ plays column 1, which is a waiting move"), "{}", notes[2]);
}

#[test]
fn the_steps_go_from_this_move_past_the_natural_one_to_the_idea() {
    let mut tab = hinted("", 3);
    assert_eq!((numbered(&tab), &tab.control("step-on").label[..]), (1, "Why not column 3?"));
    assert!(
        tab.click("step-on")
            .note()
            .starts_with("For ○, column 3 looks natural, but it only draws.")
    );
    while tab.offers("step-on") {
        assert!((1..=5).contains(&numbered(tab.click("step-on"))));
        assert!(!tab.screen.board.is_playable && !tab.moves().is_empty());
    }
    assert!(
        tab.note().contains("odd threat")
            && tab.link().contains("game=four")
            && !tab.link().contains("moves=4")
    );
    // The pieces on show aren't the game's, so a press plays nothing among them.
    tab.press("1", Device::Other);
    assert_eq!(
        (tab.moves(), numbered(&tab), tab.screen.board.is_playable),
        (String::new(), 1, true)
    );
    assert!(!tab.play("4").screen.controls.iter().any(|it| it.id == "step-on"));
}

#[test]
fn a_later_position_has_none_of_this_ones_scores() {
    let rated = |tab: &Tab| {
        tab.screen.board.targets[0].iter().filter_map(|it| it.rating.clone()).collect::<Vec<_>>()
    };
    let mut tab = opened("game=four&first=o");
    assert_eq!(rated(tab.click("analysis").settle()).len(), 7);
    assert!(
        rated(tab.click("step-on").click("step-on")).is_empty() && !tab.note().contains("Scores")
    );
}

#[test]
fn a_threat_that_stands_is_shown_on_the_board_as_it_is() {
    let mut tab = hinted("444445251333323431555152", 3);
    assert!(
        tab.click("step-on").note().starts_with("○ already has an odd threat in column 6, row 5")
    );
    assert_eq!((numbered(&tab), tab.moves().len(), tab.screen.board.row_names.len()), (0, 24, 6));
}

#[test]
fn a_threat_is_labelled_odd_or_even_only_where_that_is_the_point() {
    assert!(hinted("4455", 3).screen.board.parities.is_none());
    assert!(hinted("444445251333323431555152", 3).click("step-on").screen.board.parities.is_some());
}

#[test]
fn fours_that_only_put_off_a_chain_are_called_so() {
    let mut tab = opened("game=five&first=o&moves=h8a1i8a3j9a5j10o1");
    (0..3).for_each(|_| _ = tab.click("hint").settle());
    assert!(tab.click("step-on").note().ends_with("threats by × only put that off."));
    assert!(!tab.screen.board.signs.iter().any(|it| matches!(it, Sign::Line(_, Mark::X))));
}
