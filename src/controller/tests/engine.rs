use std::rc::Rc;

use super::tab::{Tab, opened};
use crate::controller::{Button, Device, Effect, Event};

fn without_book(link: &str) -> Tab {
    Tab::open_in(&Rc::default(), link, |it| it.has_book = false)
}

#[test]
fn a_reply_needs_both_its_answer_and_its_wait_and_no_press_plays_for_it() {
    let mut tab = opened("game=four&computer=x");
    tab.press("4", Device::Other);
    tab.press("1", Device::Other);
    let answer = tab.answer().unwrap();
    tab.send(answer);
    tab.wait(399);
    assert_eq!((&tab.moves()[..], &tab.screen.status[..]), ("4", "× is thinking…"));
    tab.wait(1);
    assert_eq!((tab.moves().len(), &tab.screen.status[..]), (2, "○ Your turn"));
}

#[test]
fn a_late_answer_is_dropped() {
    for interruption in [Event::Click(Button::Undo), Event::Link("game=four&computer=x".into())] {
        let mut tab = opened("game=four&computer=x");
        tab.press("4", Device::Other);
        let answer = tab.answer().unwrap();
        assert!(tab.send(interruption).contains(&Effect::Cancel));
        // The position is the same again, and the old answer still isn't for it.
        tab.press("4", Device::Other);
        tab.send(answer);
        tab.wait(1000);
        assert_eq!(tab.moves(), "4");
    }
}

#[test]
fn only_exact_answers_wait_for_the_book() {
    let mut tab = without_book("game=four&computer=x&level=hard");
    assert_eq!(tab.play("4").moves().len(), 2);
    assert!(
        tab.send(Event::Click(Button::Hint)).contains(&Effect::LoadBook) && tab.request.is_none()
    );
    tab.send(Event::BookLoaded(true));
    assert!(tab.settle().note().starts_with("Hint"));
}

#[test]
fn a_stalled_book_gets_a_message_and_a_retry_while_play_goes_on() {
    let mut tab = without_book("game=four&computer=o&level=max");
    tab.wait(8000);
    assert!(tab.note().contains("opening book didn’t load") && tab.settle().moves() == "4");
    tab.click(Button::Hint).settle();
    assert!(tab.send(Event::Click(Button::ReloadBook)).contains(&Effect::LoadBook));
    tab.send(Event::BookLoaded(false));
    assert!(tab.offers(Button::ReloadBook));

    // What was worked out without the book is worked out again.
    tab.send(Event::BookLoaded(true));
    assert_eq!(
        (&tab.note()[..], tab.offers(Button::ReloadBook)),
        ("Looking for the best move…", false)
    );
}

#[test]
fn a_silent_worker_is_replaced_and_after_two_the_page_searches() {
    let mut tab = opened("game=five&computer=o&level=easy");
    for in_page in [false, true] {
        assert!(!tab.wait(3900).contains(&Effect::DropWorker));
        assert!(tab.wait(100).contains(&Effect::DropWorker));
        assert_eq!(tab.request.as_ref().unwrap().in_page, in_page);
    }
    assert_eq!((tab.wait(60_000), tab.settle().screen.board.game.moves().len()), (vec![], 1));
}

#[test]
fn a_suspended_worker_is_not_taken_for_dead() {
    let mut tab = opened("game=five&computer=o&level=easy");
    tab.wait(3500);
    tab.now += 60_000;
    assert!(!tab.wait(3000).contains(&Effect::DropWorker));
    tab.send(Event::Visible(false));
    assert!(!tab.wait(60_000).contains(&Effect::DropWorker));
}
