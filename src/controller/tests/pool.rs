use std::rc::Rc;

use super::tab::{Tab, opened};
use crate::{
    controller::{Device, Effect, Event, Pack, effect::SearchRequest, screen::Section},
    engine::{Engine, Question},
    teacher::{Finding, Query},
};

const FINISHED: &str = "game=four&moves=4455667";
const UNFINISHED: &str = "game=four&moves=4444447116777";

fn with_cores(cores: usize, link: &str) -> Tab {
    Tab::open_in(&Rc::default(), link, |it| it.cores = cores)
}

/// Opens the analysis board, and answers until only the scores of the moves are still wanted.
fn ask_for_scores(tab: &mut Tab) -> SearchRequest {
    if tab.screen.section != Section::Analyse {
        tab.click("analysis");
    }
    let explanation = tab.click("stop-review").answer().unwrap();
    tab.send(explanation);
    tab.requests[0].clone()
}

/// Lets the first search for scores report too little until helpers have started.
fn start_slow_analysis(tab: &mut Tab) {
    let SearchRequest { id, game, query, .. } = ask_for_scores(tab);
    let mut progress = query.start(&Engine::new(), game.position());
    progress.advance(1);
    tab.send(Event::Answer { id, finding: progress.finding().into() });
    tab.wait(250);
}

fn question(request: &SearchRequest) -> Question {
    let Query::Engine(question) = request.query else { panic!("{request:?}") };
    question
}

fn questions(tab: &Tab) -> Vec<Question> {
    tab.requests.iter().map(question).collect()
}

#[test]
fn a_slow_review_gets_a_worker_for_each_core_up_to_three() {
    for (cores, positions) in [(0, &[6][..]), (1, &[6]), (2, &[6, 5]), (16, &[6, 5, 4])] {
        let mut tab = with_cores(cores, FINISHED);
        tab.click("review").wait(249);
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
    tab.click("review").settle().wait(1000);
    assert_eq!(tab.workers.len(), 1);
}

#[test]
fn a_review_comes_to_the_same_whatever_the_order_of_its_answers() {
    let mut tab = with_cores(2, FINISHED);
    tab.click("review").wait(250);
    for _ in 0..6 {
        let answer = tab.answer_of(1);
        tab.send(answer);
        assert!(!tab.note().contains("deciding") || tab.moves() == "4455", "{}", tab.note());
    }
    let mut alone = opened(FINISHED);
    alone.click("review").settle();
    assert_eq!((tab.settle().note(), &tab.screen.review), (alone.note(), &alone.screen.review));
}

#[test]
fn shared_analysis_asks_verdicts_first_and_comes_to_what_one_worker_finds() {
    let mut tab = with_cores(3, UNFINISHED);
    start_slow_analysis(&mut tab);
    assert_eq!(questions(&tab), [Question::Verdict; 3]);
    let mut asked = Vec::new();
    while let Some(request) = tab.requests.first() {
        asked.push(question(request));
        assert!(tab.screen.board.targets[0].iter().flat_map(|it| &it.rating).all(|it| !it.is_best));
        let answer = tab.answer().unwrap();
        tab.send(answer);
    }
    asked.dedup();
    assert_eq!(asked, [Question::Verdict, Question::Score]);
    let mut alone = opened(UNFINISHED);
    assert_eq!(
        tab.screen.board,
        alone.click("analysis").click("stop-review").settle().screen.board
    );
}

#[test]
fn where_a_proof_may_never_end_the_search_for_estimates_goes_on() {
    let assisted = [Question::Analysis, Question::Advice];
    let mut tab = with_cores(2, "game=9x9k4g&moves=55");
    let SearchRequest { id, game, .. } = ask_for_scores(&mut tab);
    let mut report = Engine::new().answer(game.position(), Question::Analysis);
    report.finished = false;
    tab.send(Event::Answer { id, finding: Finding::from(report).into() });
    tab.wait(250);
    assert_eq!(questions(&tab), assisted);
    let answer = tab.answer_of(0);
    tab.send(answer);
    assert!(tab.requests.is_empty() && tab.note().contains("estimates"));

    let mut tab =
        Tab::open_in(&Rc::default(), UNFINISHED, |it| (it.cores, it.has_packs) = (2, false));
    let book = Pack::knowledge_of(tab.screen.board.game.rules());
    tab.click("analysis").send(Event::Loaded(Pack::Engine, true));
    tab.send(Event::Loaded(book, false));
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
    tab.click("open-play").press("2", Device::Other);
    let [SearchRequest { worker: 0, query: Query::Engine(Question::Move { .. }), .. }] =
        tab.requests[..]
    else {
        panic!("{:?}", tab.requests)
    };
}

#[test]
fn another_board_gets_a_new_worker_and_no_helpers() {
    let mut tab = with_cores(3, UNFINISHED);
    start_slow_analysis(&mut tab);
    let effects = tab.send(Event::Link("game=five&computer=o".into()));
    assert!((0..3).all(|worker| effects.contains(&Effect::DropWorker(worker))));
    assert_eq!((tab.workers.len(), tab.requests.len()), (1, 1));
}

#[test]
fn when_a_helper_fails_the_first_worker_finishes_alone() {
    let mut tab = with_cores(3, FINISHED);
    tab.click("review").wait(250);
    tab.send(Event::WorkerFailed(2));
    tab.send(Event::WorkerFailed(1));
    tab.wait(1000);
    assert_eq!((tab.workers.len(), tab.requests.len()), (1, 1));
    assert!(tab.settle().note().starts_with("The deciding mistake"));
}
