use std::rc::Rc;

use super::tab::{Tab, opened};
use crate::{
    controller::{Device, Effect, Event, Pack},
    rules::Rules,
};

const BOOK: Pack = Pack::Book(Rules::FOUR);

fn without_packs(link: &str) -> Tab {
    Tab::open_in(&Rc::default(), link, |it| it.has_packs = false)
}

fn without_book(link: &str) -> Tab {
    let mut tab = without_packs(link);
    tab.send(Event::Loaded(Pack::Engine, true));
    tab
}

fn loads(effects: Vec<Effect>) -> Vec<Pack> {
    let load = |effect| if let Effect::Load(pack) = effect { Some(pack) } else { None };
    effects.into_iter().filter_map(load).collect()
}

#[test]
fn two_people_need_nothing_and_a_hint_asks_for_both_packs_at_once() {
    let mut tab = without_packs("game=four");
    assert_eq!(loads(tab.press("4", Device::Other)), []);
    assert_eq!(loads(tab.send(Event::click("hint"))), [Pack::Engine, BOOK]);
    tab.send(Event::Loaded(Pack::Engine, true));
    assert!(tab.workers.is_empty());
    let book = Effect::GiveBook { worker: 0, rules: Rules::FOUR };
    assert!(tab.send(Event::Loaded(BOOK, true)).contains(&book));
    assert!(tab.settle().note().starts_with("Hint"));
    assert!(!tab.send(Event::click("analysis")).contains(&book));
}

#[test]
fn only_exact_answers_wait_for_the_book() {
    let mut tab = without_book("game=four&computer=o&level=hard");
    assert_eq!(tab.settle().moves().len(), 1);
    assert_eq!(loads(tab.send(Event::click("hint"))), [BOOK]);
    assert_eq!(tab.requests, []);
}

#[test]
fn a_stalled_book_gets_a_message_and_a_retry_while_play_goes_on() {
    let mut tab = without_book("game=four&computer=o&level=max");
    tab.wait(8000);
    assert!(tab.note().contains("opening book didn’t load") && tab.settle().moves() == "4");
    tab.click("hint").settle();
    assert_eq!(loads(tab.send(Event::click("reload-book"))), [BOOK]);
    tab.send(Event::Loaded(BOOK, false));
    assert!(tab.offers("reload-book"));

    // What was worked out without the book is worked out again.
    tab.send(Event::Loaded(BOOK, true));
    assert_eq!((&tab.note()[..], tab.offers("reload-book")), ("Looking for the best move…", false));
    tab.send(Event::Loaded(BOOK, false));
    assert!(!tab.offers("reload-book"));
}

#[test]
fn a_book_concerns_only_its_own_board() {
    let mut tab = without_book("game=four&computer=o&level=max");
    tab.send(Event::Loaded(BOOK, false));
    let hint = tab.follow("game=tictactoe").click("hint").settle().note();
    assert!(hint.contains("a draw is the best") && !tab.offers("reload-book"));
    tab.send(Event::Loaded(BOOK, true));
    assert_eq!(tab.note(), hint);
}

#[test]
fn a_damaged_book_is_downloaded_and_given_again() {
    let mut tab = without_book("game=four&computer=o&level=max");
    tab.send(Event::Loaded(BOOK, true));
    tab.send(Event::BookDamaged(Rules::FOUR));
    assert_eq!(loads(tab.send(Event::click("reload-book"))), [BOOK]);
    let effects = tab.send(Event::Loaded(BOOK, true));
    assert!(effects.contains(&Effect::GiveBook { worker: 0, rules: Rules::FOUR }));
}

#[test]
fn without_the_engine_nothing_claims_to_think_and_the_reply_comes_after_a_retry() {
    let mut tab = without_packs("game=five&moves=h8&computer=x");
    tab.wait(7999);
    assert_eq!((&tab.screen.status[..], &tab.note()[..]), ("× is thinking…", ""));
    tab.wait(1);
    assert!(tab.note().starts_with("The computer’s program didn’t load"));
    assert!(!tab.screen.status.contains("thinking") && !tab.screen.board.is_thinking);

    assert_eq!(loads(tab.send(Event::click("reload-book"))), [Pack::Engine]);
    tab.send(Event::Loaded(Pack::Engine, true));
    assert_eq!((tab.settle().screen.board.game.moves().len(), &tab.note()[..]), (2, ""));
}

#[test]
fn a_missing_engine_is_mentioned_only_while_it_is_wanted() {
    let mut tab = without_packs("game=five");
    tab.click("hint").send(Event::Loaded(Pack::Engine, false));
    assert!(tab.note().starts_with("The computer’s program") && tab.screen.notes.len() == 1);
    assert_eq!((&tab.play("h8").note()[..], tab.offers("reload-book")), ("", false));
}

#[test]
fn an_engine_that_fails_even_in_the_page_counts_as_missing() {
    let mut tab = without_book("game=five&computer=o");
    (0..3).for_each(|_| drop(tab.send(Event::WorkerFailed(0))));
    assert!(tab.workers.is_empty() && tab.offers("reload-book"));
}

fn without_features(link: &str) -> Tab {
    Tab::open_in(&Rc::default(), link, |it| (it.has_packs, it.has_features) = (false, false))
}

#[test]
fn a_game_looks_the_same_without_the_other_features_and_never_asks_for_them() {
    let (mut tab, mut whole) =
        (without_features("game=four&moves=121212&id=a"), opened("game=four&moves=121212&id=a"));
    assert_eq!(tab.screen, whole.screen);
    assert_eq!(loads(tab.press("1", Device::Other)), []);
    assert_eq!(tab.settle().screen, whole.play("1").screen);
}

#[test]
fn what_needs_another_feature_waits_for_it_unless_the_person_has_gone_on() {
    for plays_on in [false, true] {
        let mut tab = without_features("game=four");
        assert_eq!(loads(tab.send(Event::click("open-menu"))), [Pack::Features]);
        tab.send(Event::Loaded(Pack::Features, false));
        assert!(tab.note().contains("didn’t load") && tab.screen.dialog.is_none());
        assert_eq!(loads(tab.send(Event::click("reload-book"))), [Pack::Features]);
        if plays_on {
            tab.play("4");
        }
        tab.send(Event::Loaded(Pack::Features, true));
        assert_eq!((tab.screen.dialog.is_none(), &tab.note()[..]), (plays_on, ""));
    }
}

#[test]
fn back_and_the_address_know_of_what_waits_for_another_feature() {
    let mut tab = without_features("game=four&moves=44");
    let link = tab.link();
    tab.click("analysis").send(Event::Loaded(Pack::Features, true));
    assert_eq!(tab.history, [link]);

    const PUZZLE: &str = "game=four&moves=4455&first=o&puzzle=win";
    let mut tab = without_features(PUZZLE);
    tab.send(Event::Loaded(Pack::Features, false));
    assert_eq!(tab.link(), PUZZLE);
    tab.send(Event::Loaded(Pack::Features, true));
    assert_eq!((&tab.moves()[..], tab.history.len()), ("4455", 0));
}
