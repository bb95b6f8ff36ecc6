use std::rc::Rc;

use super::tab::{Tab, opened};
use crate::{
    Engine, Question,
    controller::{Button, Device, Effect, Event, Pack, Request},
};

const FINISHED: &str = "game=four&moves=4455667";
const UNFINISHED: &str = "game=four&moves=4444447116777";

fn with_cores(cores: usize, link: &str) -> Tab {
    Tab::open_in(&Rc::default(), link, |it| it.cores = cores)
}

/// Turns analysis on, and lets its first search report too little until helpers have started.
fn start_slow_analysis(tab: &mut Tab) {
    let Request { id, game, question, .. } = tab.click(Button::Analysis).requests[0].clone();
    let mut search = Engine::new().search(game.position(), question);
    search.advance(1);
    tab.send(Event::Answer { id, report: search.report() });
    tab.wait(250);
}

fn questions(tab: &Tab) -> Vec<Question> {
    tab.requests.iter().map(|request| request.question).collect()
}

#[test]
fn a_slow_review_gets_a_worker_for_each_core_up_to_three() {
    for (cores, positions) in [(0, &[7][..]), (1, &[7]), (2, &[7, 6]), (16, &[7, 6, 5])] {
        let mut tab = with_cores(cores, FINISHED);
        tab.click(Button::Review).wait(249);
        assert_eq!(tab.workers.len(), 1);
        tab.wait(1);
        let asked: Vec<_> = tab.requests.iter().map(|it| it.game.moves().len()).collect();
        assert_eq!(asked, positions);
        assert!(tab.workers.values().sum::<usize>() <= 128 << 20);
    }
}

#[test]
fn quick_work_starts_no_helper() {
    let mut tab = with_cores(3, FINISHED);
    tab.click(Button::Review).settle().wait(1000);
    assert_eq!(tab.workers.len(), 1);
}

#[test]
fn a_review_names_no_deciding_mistake_while_a_later_position_is_out() {
    let mut tab = with_cores(2, FINISHED);
    tab.click(Button::Review).wait(250);
    while tab.requests.len() == 2 {
        let answer = tab.answer_of(1);
        tab.send(answer);
        assert!(!tab.note().contains("deciding"), "{}", tab.note());
    }
    let mut alone = opened(FINISHED);
    alone.click(Button::Review).settle();
    assert_eq!((tab.settle().note(), &tab.screen.review), (alone.note(), &alone.screen.review));
}

#[test]
fn shared_analysis_asks_verdicts_first_and_comes_to_what_one_worker_finds() {
    let mut tab = with_cores(3, UNFINISHED);
    start_slow_analysis(&mut tab);
    assert_eq!(questions(&tab), [Question::Verdict; 3]);
    let mut asked = Vec::new();
    while let Some(request) = tab.requests.first() {
        asked.push(request.question);
        assert!(tab.screen.board.targets[0].iter().flat_map(|it| &it.rating).all(|it| !it.is_best));
        let answer = tab.answer().unwrap();
        tab.send(answer);
    }
    asked.dedup();
    assert_eq!(asked, [Question::Verdict, Question::Score]);
    let mut alone = opened(UNFINISHED);
    assert_eq!(tab.screen.board, alone.click(Button::Analysis).settle().screen.board);
}

#[test]
fn where_a_proof_may_never_end_the_search_for_estimates_goes_on() {
    let assisted = [Question::Analysis, Question::Advice];
    let mut tab = with_cores(2, "game=9x9k4g&moves=55");
    let Request { id, game, .. } = tab.click(Button::Analysis).requests[0].clone();
    let mut report = Engine::new().answer(game.position(), Question::Analysis);
    report.finished = false;
    tab.send(Event::Answer { id, report });
    tab.wait(250);
    assert_eq!(questions(&tab), assisted);
    let answer = tab.answer_of(0);
    tab.send(answer);
    assert!(tab.requests.is_empty() && tab.note().contains("estimates"));

    let mut tab =
        Tab::open_in(&Rc::default(), UNFINISHED, |it| (it.cores, it.has_packs) = (2, false));
    let book = Pack::Book(tab.screen.board.game.rules());
    tab.click(Button::Analysis).send(Event::Loaded(Pack::Engine, true));
    tab.click(Button::Analysis).send(Event::Loaded(book, false));
    start_slow_analysis(&mut tab);
    assert_eq!(questions(&tab), assisted);

    let mut tab = with_cores(2, "game=five&moves=h8");
    start_slow_analysis(&mut tab);
    assert_eq!(questions(&tab), [Question::Analysis]);
}

#[test]
fn a_reply_has_the_first_worker_and_the_cores_to_itself() {
    let mut tab = with_cores(3, &format!("{UNFINISHED}&computer=o&level=max"));
    start_slow_analysis(&mut tab);
    tab.press("2", Device::Other);
    let [Request { worker: 0, question: Question::Move { .. }, .. }] = tab.requests[..] else {
        panic!("{:?}", tab.requests)
    };
}

#[test]
fn another_board_gets_a_new_worker_and_no_helpers() {
    let mut tab = with_cores(3, UNFINISHED);
    start_slow_analysis(&mut tab);
    let effects = tab.send(Event::Link("game=five".into()));
    assert!((0..3).all(|worker| effects.contains(&Effect::DropWorker(worker))));
    assert_eq!((tab.workers.len(), tab.requests.len()), (1, 1));
}

#[test]
fn when_a_helper_fails_the_first_worker_finishes_alone() {
    let mut tab = with_cores(3, FINISHED);
    tab.click(Button::Review).wait(250);
    tab.send(Event::WorkerFailed(2));
    tab.send(Event::WorkerFailed(1));
    tab.wait(1000);
    assert_eq!((tab.workers.len(), tab.requests.len()), (1, 1));
    assert!(tab.settle().note().starts_with("The deciding mistake"));
}
