//! The analysis board: side lines, reviews, the quiz and set-ups.

use std::rc::Rc;

use super::tab::{Tab, opened};
use crate::{
    controller::{Effect, Event, Pack, event::Contact, screen::Dialog},
    engine::{Engine, Question},
    rules::Rules,
};

fn listed(tab: &Tab) -> String {
    tab.listed()
}

fn ratings(tab: &Tab) -> Vec<String> {
    tab.screen.board.targets[0]
        .iter()
        .map(|it| it.rating.as_ref().unwrap().heading.clone())
        .collect()
}

#[test]
fn side_lines_leave_the_game_alone_and_travel_in_its_link() {
    let mut tab = opened("game=four&moves=4453&computer=x");
    assert_eq!(listed(&tab), "4453");
    tab.click("analysis").click("undo").click("undo").play("1 2").click("undo").play("7");
    assert_eq!((&listed(&tab)[..], tab.saved()), ("445(12(7))3", vec!["4453".into()]));
    for other in [tab.reloaded(), opened(&tab.link()), Tab::open(&tab.store, "")] {
        assert_eq!(listed(&other), "445(12(7))3");
    }
    assert_eq!(opened(&tab.link()).moves(), "4417");
    assert_eq!(listed(tab.click("promote")), "441(53)7(2)");
    let old_link = tab.link();
    assert_eq!((&listed(tab.click("delete-line"))[..], &tab.moves()[..]), ("441(53)2", "441"));
    assert_eq!(listed(tab.follow(&old_link)), "441(53)2");
    assert_eq!(
        (&tab.click("open-play").moves()[..], &tab.screen.board.targets[0][0].rating),
        ("4453", &None)
    );
}

#[test]
fn two_tabs_keep_each_others_side_lines() {
    let mut first = opened("game=four&moves=44");
    let mut second = first.click("analysis").reloaded();
    first.play("1");
    second.play("2").hear_other_tabs();
    assert_eq!([listed(first.hear_other_tabs()), listed(&second)], ["442(1)"; 2]);
}

#[test]
fn someone_elses_game_is_saved_for_its_side_lines_but_not_counted() {
    let mut tab = opened("game=four&moves=1212121&computer=x");
    assert_eq!(tab.click("review").settle().saved().len(), 0);
    let mut tab = tab.play("7").reloaded();
    assert_eq!((tab.saved().len(), tab.screen.tally.won), (1, 0));
    assert_eq!(tab.click("open-games").games().results, []);
}

#[test]
fn each_column_is_rated_for_the_side_to_move_and_the_best_is_marked() {
    let mut tab = opened("game=four");
    let targets = &tab.click("analysis").settle().screen.board.targets[0];
    let best = targets.iter().filter(|target| target.rating.as_ref().unwrap().is_best);
    assert_eq!(best.map(|it| &it.label).collect::<Vec<_>>(), ["column 4, empty; Win in 21 moves"]);
}

#[test]
fn a_review_works_backwards_and_settles_on_the_deciding_mistake() {
    let mut tab = opened("game=four&moves=4455667");
    assert_eq!(tab.click("review").requests[0].game.moves().len(), 6);
    let moves = tab.settle().screen.moves.clone();
    let mistakes =
        moves.iter().filter_map(|it| Some(format!("{} {}", it.played, it.better.as_ref()?)));
    assert_eq!(mistakes.collect::<Vec<_>>(), ["○ 5? 4", "× 5? 3"]);
    let points = &tab.screen.review.as_ref().unwrap().points;
    assert_eq!(
        points[2..5].iter().map(|it| it.unwrap().standing).collect::<Vec<_>>(),
        [100, -100, 100]
    );
    assert_eq!((&tab.moves()[..], &tab.screen.status[..]), ("4455", "After move 4, ○ to play"));
    assert!(tab.note().starts_with(
        "The deciding mistake. Move 4: × in column 5 turned a win into a loss; column 3 wins. ○ plays column 3, which makes a double threat"
    ));
    assert!(
        tab.click("retry")
            .link()
            .starts_with("game=four&moves=445&first=o&computer=o&level=max&id=")
    );
}

#[test]
fn at_a_mistake_the_scores_are_those_of_the_position_on_the_board() {
    let mut tab = opened("game=four&moves=446545161535");
    assert!(tab.click("review").settle().note().starts_with("The deciding mistake."));
    let engine = Engine::new().answer(tab.screen.board.game.position(), Question::MoveVerdicts);
    let expected = engine.moves.iter().map(|(_, score)| format!("{:?}", score.verdict().unwrap()));
    assert_eq!(ratings(&tab), expected.collect::<Vec<_>>());
    assert!(tab.note().contains("Scores are for ×’s next move."));
}

#[test]
fn a_review_shows_its_progress_and_can_be_stopped() {
    let mut tab = opened("game=four&moves=4455667");
    let answer = tab.click("review").answer().unwrap();
    tab.send(answer);
    assert!(tab.screen.review.as_ref().unwrap().progress.ends_with("2 of 8"));
    assert_eq!(tab.click("stop-review").requests, []);
    assert!(tab.click("stop-review").settle().note().starts_with("The deciding mistake"));
}

#[test]
fn without_the_book_a_review_says_that_it_could_not_be_worked_out() {
    let mut tab =
        Tab::open_in(&Rc::default(), "game=four&moves=4743447221355", |it| it.has_packs = false);
    tab.has_books = false;
    tab.click("review").send(Event::Loaded(Pack::Engine, true));
    tab.send(Event::Loaded(Pack::Book(Rules::FOUR), false));
    while tab.screen.review.as_ref().unwrap().conclusion.is_empty() {
        let answer = tab.answer().unwrap();
        tab.send(answer);
    }
    let conclusion = &tab.screen.review.as_ref().unwrap().conclusion;
    assert!(conclusion.ends_with("couldn’t be worked out."), "{conclusion}");
}

#[test]
fn playing_on_from_a_mistake_or_the_end_gives_the_player_another_go() {
    for (shown, moves) in [(4, "445"), (5, "44556"), (7, "44556")] {
        let mut tab = opened("game=four&moves=4455667&computer=o&level=easy");
        tab.click("review").settle().send(Event::Show(shown));
        let link = tab.click("retry").link();
        assert!(
            link.starts_with(&format!("game=four&moves={moves}&first=o&computer=o&level=easy&"))
        );
    }
}

#[test]
fn the_quiz_takes_any_good_move_and_refutes_a_bad_one() {
    let mut tab = opened("game=four&moves=4455667");
    tab.click("review").settle().click("learn").settle();
    assert_eq!(tab.note(), "Mistake 1 of 2: ○ played column 5. Find a better move.");
    assert!(
        tab.screen.moves.iter().all(|it| it.better.is_none())
            && tab.screen.board.targets[0][3].rating.is_none()
    );
    assert!(tab.play("4").note().starts_with("Yes"));
    assert!(
        tab.click("next-mistake").play("1").note().starts_with("No, column 1 isn’t good enough.")
    );
    assert!(tab.note().contains("double threat") && !tab.offers("next-mistake"));
    assert!(tab.click("undo").play("3").note().starts_with("Yes"));
    assert_eq!(listed(tab.click("open-play")), "4455667");
}

#[test]
fn a_set_up_is_refused_with_its_reason_or_becomes_a_game_of_its_own() {
    let mut tab = opened("game=four&moves=44");
    tab.click("analysis").click("set-up").play("1 2 3");
    assert!(tab.note().ends_with("○ already has a line.") && !tab.offers("use-position"));
    // The counts needn't be even, and either side may be to move.
    tab.click("erase").play("3").click("swap-turn").click("use-position").settle();
    assert!(
        tab.link().starts_with("game=four&position=a1b1d1.d2.o&") && !tab.offers("undo"),
        "{}",
        tab.link()
    );
    assert!(tab.note().starts_with("○ wins"), "{}", tab.note());
    let mut tab = tab.play("3").reloaded();
    assert_eq!((&listed(&tab)[..], tab.saved().len()), ("3", 2));
    assert!(!tab.click("undo").offers("undo"));
}

#[test]
fn on_a_big_board_only_a_clear_mistake_is_one() {
    let mut tab = opened("game=five&moves=h8h9g8g9i8a1j8k8f8");
    let note = tab.click("review").settle().note();
    assert!(
        note.starts_with("This may have decided the game. Move 6: × in a1 allowed a forced win"),
        "{note}"
    );
    assert!(tab.screen.moves[..2].iter().all(|listed| listed.better.is_none()));
}

#[test]
fn a_text_with_two_readings_asks_and_a_files_words_are_shown_as_they_are() {
    let mut tab = opened("");
    tab.send(Event::Paste("d1 d2 e1 c1".into()));
    let Some(Dialog::Choose(choices)) = &tab.screen.dialog else { panic!() };
    assert_eq!(
        choices.games.iter().map(|it| &it.title).collect::<Vec<_>>(),
        ["Four in a row", "Five in a row"]
    );
    tab.send(choices.games[0].event.clone());
    assert_eq!(tab.moves(), "4453");

    tab.send(Event::Paste("(;GM[4]SZ[15]PB[<b>Ann</b>];B[hh](;W[ii]C[<i>Hm</i>])(;W[aa]))".into()));
    assert_eq!((&listed(&tab)[..], &tab.screen.score[..]), ("h8i7(a15)", "○ <b>Ann</b>"));
    assert!(tab.note().contains("<i>Hm</i>"));
}

#[test]
fn a_double_click_deletes_once() {
    let mut tab = opened("game=four&moves=4453&lines=2.12&study=2.12");
    let contact = Event::Contact(Contact { at: (9, 9), by_finger: false, time: 0 });
    tab.send(contact.clone());
    assert!(tab.click("delete-line").send(contact).contains(&Effect::Consume));
}

#[test]
fn a_game_that_was_lost_all_along_opens_at_its_last_mistake() {
    let mut tab = opened("game=four&moves=4743447221355&first=x&computer=x&level=max");
    assert!(
        tab.click("review").settle().note().starts_with("Move 12: ○ in column 5 loses at once")
    );
}
