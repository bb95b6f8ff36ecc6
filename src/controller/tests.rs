use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{
    Engine, Rules,
    teacher::{Cost, Reason},
};

/// A controller with the engine and the clock under the test's control.
struct Bench {
    controller: Controller,
    request: Option<Request>,
    waiting: Option<u32>,
}

impl Bench {
    fn open(record: &str) -> Self {
        let mut bench = Self { controller: Controller::new(1), request: None, waiting: None };
        bench.send(Event::Open(Box::new(record.parse().unwrap())));
        bench
    }

    fn send(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.controller.update(event);
        for effect in &effects {
            match effect {
                Effect::Search(request) => self.request = Some(Request::clone(request)),
                Effect::Cancel => self.request = None,
                Effect::Wait { id } => self.waiting = Some(*id),
                _ => {}
            }
        }
        effects
    }

    fn press(&mut self, name: &str) -> Vec<Effect> {
        self.send(Event::Press(self.controller.shown().rules().read_move(name).unwrap()))
    }

    fn answer(&mut self) -> Option<Event> {
        let Request { id, game, question } = self.request.take()?;
        Some(Event::Answer { id, report: Engine::new().answer(game.position(), question) })
    }

    /// Answers and waits until nothing more is asked.
    fn settle(&mut self) -> &Controller {
        while let Some(event) =
            self.answer().or_else(|| Some(Event::Waited { id: self.waiting.take()? }))
        {
            self.send(event);
        }
        &self.controller
    }

    fn moves(&self) -> String {
        self.controller.record().game.moves_text()
    }
}

#[test]
fn a_reply_needs_both_its_answer_and_its_wait_and_no_press_plays_for_it() {
    let mut bench = Bench::open("game=four&computer=x");
    bench.press("4");
    assert_eq!(bench.press("1"), []);
    let answer = bench.answer().unwrap();
    bench.send(answer);
    assert_eq!(bench.moves(), "4");
    assert_eq!(bench.settle().record().game.moves().len(), 2);
}

#[test]
fn a_late_answer_is_dropped() {
    let same_again = Event::Open(Box::new("game=four&computer=x".parse().unwrap()));
    for interruption in [
        Event::Undo,
        Event::NewGame(MatchUp::of(Bench::open("game=four").controller.record()), Starter::Me),
        same_again,
    ] {
        let mut bench = Bench::open("game=four&computer=x");
        bench.press("4");
        let (answer, id) = (bench.answer().unwrap(), bench.waiting.unwrap());
        assert!(bench.send(interruption).contains(&Effect::Cancel));
        // The position is the same again, and the old answer still isn't for it.
        bench.press("4");
        bench.send(answer);
        bench.send(Event::Waited { id });
        assert_eq!(bench.moves(), "4");
    }
}

#[test]
fn undo_returns_to_the_players_turn_and_redo_goes_past_the_reply() {
    for (record, undone) in [
        ("moves=4453&computer=x", "44"),
        ("moves=1212121&computer=x", "121212"),
        ("moves=1212121&computer=o", "12121"),
        ("moves=4&computer=o", "4"),
        ("moves=44", "4"),
    ] {
        let mut bench = Bench::open(&format!("game=four&{record}"));
        let before = bench.moves();
        bench.send(Event::Undo);
        assert_eq!((bench.moves().as_str(), &bench.request), (undone, &None));
        bench.send(Event::Redo);
        assert_eq!(bench.moves(), before);
    }
}

#[test]
fn a_rematch_swaps_the_starter() {
    let mut bench = Bench::open("game=tictactoe&moves=a1b1a2b2a3&computer=x&level=hard");
    bench.send(Event::Rematch);
    assert_eq!(
        bench.controller.record().to_string(),
        "game=tictactoe&first=x&computer=x&level=hard"
    );
    assert!(bench.controller.is_computers_turn());
}

#[test]
fn trial_moves_leave_the_game_alone() {
    let mut bench = Bench::open("game=four&moves=44&computer=x");
    bench.send(Event::Analyse(true));
    bench.send(Event::TryMoves);
    for column in ["1", "2", "3"] {
        assert!(!bench.press(column).contains(&Effect::Changed));
    }
    assert_eq!(bench.settle().shown().moves_text(), "44123");
    assert_eq!(bench.controller.analysis().unwrap().moves.len(), 7);
    bench.send(Event::BackToGame);
    assert_eq!(
        (bench.controller.shown().moves_text().as_str(), bench.controller.analysis()),
        ("44", None)
    );
}

#[test]
fn each_hint_gives_the_true_reason_and_goes_with_the_next_move() {
    for (record, reason) in [
        ("game=four&moves=121212", Reason::WinsNow),
        ("game=four&moves=12121", Reason::Blocks),
        ("game=four&moves=4455", Reason::TwoThreats),
        ("game=four", Reason::WinsIn(21)),
        ("game=tictactoe&moves=b2", Reason::HoldsDraw),
        ("game=four&moves=4", Reason::HoldsOut(20)),
        ("game=five&moves=f8a1g8a15h6o1h7o15", Reason::WinsWithin(3)),
        ("game=five&moves=h8", Reason::Estimate),
    ] {
        let mut bench = Bench::open(record);
        bench.send(Event::Hint);
        let hint = bench.settle().hint().unwrap();
        assert_eq!(hint.reason, reason, "{record}");
        bench.send(Event::Press(hint.cell));
        assert_eq!((bench.controller.hint(), bench.request), (None, None));
    }
}

#[test]
fn a_review_works_backwards_and_settles_on_the_deciding_mistake() {
    let mut bench = Bench::open("game=four&moves=4455667");
    bench.send(Event::Review);
    assert_eq!(bench.request.as_ref().unwrap().game.moves().len(), 7);
    let review = bench.settle().review().unwrap();
    let mistakes: Vec<_> = review
        .mistakes()
        .map(|mistake| (mistake.number, mistake.cost, mistake.better.column + 1))
        .collect();
    assert_eq!(mistakes, [(3, Cost::WinToLoss, 4), (4, Cost::WinToLoss, 3)]);
    assert_eq!([2, 3, 4].map(|played| review.standing(played)), [Some(100), Some(-100), Some(100)]);
    assert_eq!(
        (bench.controller.shown().moves_text().as_str(), bench.moves().as_str()),
        ("4455", "4455667")
    );

    assert!(bench.send(Event::Retry).contains(&Effect::Began));
    assert_eq!(
        bench.controller.record().to_string(),
        "game=four&moves=445&first=o&computer=o&level=max"
    );
}

#[test]
fn trying_again_keeps_the_players_side_and_gives_them_the_move() {
    for (shown, moves) in [(4, "445"), (5, "44556"), (7, "44556")] {
        let mut bench = Bench::open("game=four&moves=4455667&computer=o&level=easy");
        for event in [Event::Review, Event::Show(shown), Event::Retry] {
            bench.send(event);
        }
        assert_eq!(
            bench.controller.record().to_string(),
            format!("game=four&moves={moves}&first=o&computer=o&level=easy")
        );
    }
}

#[test]
fn on_a_big_board_only_a_clear_mistake_is_one() {
    let mut bench = Bench::open("game=five&moves=h8h9g8g9i8a1j8k8f8");
    bench.send(Event::Review);
    let review = bench.settle().review().unwrap();
    let deciding = review.deciding_mistake().unwrap();
    assert_eq!((deciding.number, deciding.cost), (6, Cost::AllowsWin));
    assert!((1..=2).all(|number| review.mistake(number).is_none()));
}

fn any_event() -> impl Strategy<Value = Option<Event>> {
    let games = prop::sample::select(vec![Rules::TIC_TAC_TOE, Rules::new(4, 3, 3, true).unwrap()]);
    let computers = prop::sample::select(vec![None, Some(Mark::O), Some(Mark::X)]);
    let simple = [
        Event::Undo,
        Event::Redo,
        Event::Hint,
        Event::TryMoves,
        Event::Review,
        Event::Retry,
        Event::BackToGame,
    ];
    prop_oneof![
        12 => (0..5_u8, 0..4_u8).prop_map(|(column, row)| Some(Event::Press(Cell::new(column, row)))),
        6 => Just(None),
        5 => prop::sample::select(simple.to_vec()).prop_map(Some),
        1 => prop_oneof![any::<bool>().prop_map(Event::Analyse), (0..20_usize).prop_map(Event::Show), Just(Event::Rematch)].prop_map(Some),
        1 => (games, computers).prop_map(|(rules, computer)| Some(Event::NewGame(MatchUp { rules, computer, level: Level::Easy }, Starter::Random))),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// `None` lets the engine answer and the clock run, so other events arrive in mid-search.
    #[test]
    fn random_events_keep_the_game_whole(events in prop::collection::vec(any_event(), 0..150)) {
        let mut bench = Bench::open("game=tictactoe&computer=x");
        for event in events {
            let before = bench.controller.record().clone();
            let Some(event) = event else {
                let had_to_move = bench.controller.is_computers_turn();
                let gained = bench.settle().record().game.moves().len() - before.game.moves().len();
                prop_assert_eq!(gained, usize::from(had_to_move));
                prop_assert!(!bench.controller.is_computers_turn() && !bench.controller.awaits_hint());
                continue;
            };
            let is_press = matches!(event, Event::Press(_));
            let effects = bench.send(event);
            let record = bench.controller.record();
            let announced = effects.contains(&Effect::Changed) || effects.contains(&Effect::Began);
            prop_assert!(announced || record.to_string() == before.to_string());
            prop_assert!(!(is_press && announced && before.computer == Some(before.game.position().turn())));
            prop_assert_eq!(record.to_string().parse::<Record>().unwrap().game, record.game.trimmed());
            prop_assert!(!bench.controller.is_computers_turn() || bench.request.is_some());
        }
    }
}
