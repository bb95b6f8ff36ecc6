use super::tab::{Tab, opened};
use crate::{
    controller::{Event, Pack},
    game::Game,
    rules::{Mark, Rules},
    teacher::{
        Sign,
        repertoire::{Card, Repertoire, Source},
    },
};

const TRAIN: &str = "learn=four&repertoire=train";
const DAY_MS: u64 = 24 * 3600 * 1000;

fn repertoire() -> Repertoire {
    Repertoire::read(Repertoire::SHIPPED).unwrap()
}

/// Plays by the cards for as long as `goes_on`, or to the win.
fn play_while(tab: &mut Tab, goes_on: impl Fn(Source) -> bool) {
    let repertoire = repertoire();
    while let Some(next) =
        repertoire.next_move(&tab.settle().screen.board.game).filter(|it| goes_on(it.source))
    {
        tab.play(&(next.column + 1).to_string());
    }
}

fn win(tab: &mut Tab) -> &mut Tab {
    play_while(tab, |_| true);
    assert!(tab.note().starts_with("You won by the repertoire."), "{}", tab.note());
    tab
}

fn known(tab: &Tab) -> usize {
    tab.screen.score.split(' ').next().unwrap().parse().unwrap()
}

fn has_numbers(tab: &Tab) -> bool {
    tab.screen.board.signs.iter().any(|sign| matches!(sign, Sign::Number(..)))
}

#[test]
fn a_line_is_shown_then_played_from_memory_and_only_then_known() {
    let mut tab = opened("learn=four");
    assert_eq!(tab.settle().pick("repertoire").settle().note(), "This card plays column 4.");
    play_while(&mut tab, |source| !matches!(source, Source::Plan(..)));
    let line = tab.moves();
    assert!(has_numbers(&tab) && known(win(&mut tab)) == 0);

    tab.wait(10 * 60 * 1000);
    assert!(tab.click("next").settle().screen.board.hint.is_none());
    play_while(&mut tab, |source| !matches!(source, Source::Plan(..)));
    let moves = known(&tab);
    assert!(!has_numbers(&tab) && moves > 3 && tab.moves().len() == line.len());
    assert!(tab.screen.score.ends_with(" 0% of Perfect’s play"));
    // The plan counts at its end, and with it the first of Perfect's games is covered.
    assert_eq!(known(win(&mut tab)), moves + 1);
    assert!(!tab.screen.score.ends_with(" 0% of Perfect’s play"));
    assert_eq!(tab.reloaded().settle().screen.score, tab.screen.score);
}

#[test]
fn known_cards_come_back_when_they_are_due_and_lead_the_learn_page() {
    let mut tab = opened(TRAIN);
    win(&mut tab).wait(10 * 60 * 1000);
    let count = known(win(tab.click("next")));
    assert_eq!(tab.click("open-learn").settle().card("repertoire").title, "Train the repertoire");
    assert_ne!(tab.card("next-up").event, tab.card("repertoire").event);
    tab.wait(30 * DAY_MS);
    assert_eq!(tab.click("open-learn").card("next-up").title, format!("Review {count} cards"));
    win(tab.pick("next-up"));
    assert_eq!(tab.click("open-learn").card("repertoire").title, "Train the repertoire");
}

#[test]
fn a_wrong_move_a_hint_or_analysis_shows_the_card_and_it_is_no_longer_known() {
    let lapses: [fn(&mut Tab); 3] = [
        |tab| {
            assert!(
                tab.play("1").note().starts_with("No: column 1 loses.") && tab.moves().is_empty()
            )
        },
        |tab| assert!(tab.click("hint").settle().screen.board.hint.is_some()),
        |tab| _ = tab.click("analysis").settle().click("end-review"),
    ];
    for lapse in lapses {
        let mut tab = opened(TRAIN);
        win(&mut tab).wait(10 * 60 * 1000);
        let count = known(win(tab.click("next")));
        lapse(tab.click("next").settle());
        assert_eq!(known(tab.play("4")), count - 1);
    }
}

#[test]
fn another_winning_move_is_called_one() {
    let mut tab = opened("learn=four&repertoire=41");
    let other = if tab.settle().note().contains("column 4") { "5" } else { "4" };
    assert!(tab.play(other).note().starts_with("That wins too"), "{}", tab.note());
}

#[test]
fn a_card_that_is_looked_up_counts_for_nothing_until_its_line_is_played() {
    let card = repertoire().cards().iter().rfind(|card| card.plan.is_some()).unwrap().clone();
    let mut tab = opened(&format!("learn=four&repertoire={}", card.moves));
    assert!(has_numbers(tab.settle()) && has_numbers(tab.reloaded().settle()));
    assert!(!win(&mut tab).export().contains(" card "));
    let mut tab = opened(&format!("learn=four&repertoire={}", card.moves));
    play_while(tab.settle().click("next"), |source| !matches!(source, Source::Plan(..)));
    assert_eq!(tab.moves(), card.moves);
    assert!(opened("learn=four&repertoire=11").settle().note().contains("no card"));
}

#[test]
fn what_is_known_travels_in_an_export() {
    let mut tab = opened(TRAIN);
    win(&mut tab).wait(10 * 60 * 1000);
    let score = win(tab.click("next")).screen.score.clone();
    let mut other = opened("");
    other.import_as_own(&tab.export());
    assert_eq!(other.follow(TRAIN).settle().screen.score, score);
}

#[test]
fn a_finished_game_says_where_it_left_the_repertoire_and_leads_to_that_card() {
    let mut tab = opened("game=four&moves=44121212&first=o&computer=x&level=1");
    assert!(!tab.settle().offers("open-card"));
    assert!(
        tab.play("1").note().contains("○ left the repertoire at move 3: its card plays column 4."),
        "{}",
        tab.note()
    );
    assert_eq!(tab.click("open-card").settle().moves(), "44");
    assert_eq!(tab.click("open-play").moves(), "441212121");
}

#[test]
fn opening_theory_is_called_so_and_leads_to_its_card() {
    let mut tab = opened("game=four&first=o");
    (0..3).for_each(|_| _ = tab.click("hint").settle());
    assert!(tab.note().contains("opening theory"));
    assert_eq!(tab.click("open-card").settle().note(), "This card plays column 4.");
}

#[test]
fn all_cards_cover_all_of_perfects_play_and_its_defences_are_the_engines() {
    use crate::engine::{Engine, Question};
    let (repertoire, engine) = (repertoire(), Engine::new());
    assert!((repertoire.coverage(&|_| true) - 1.0).abs() < 1e-9);
    assert_eq!(repertoire.coverage(&|card| card > 0), 0.0);
    let game = Game::from_moves(Rules::FOUR, Mark::O, "44444").unwrap();
    let reply = |seed| {
        engine
            .answer(game.position(), Question::Move { level: crate::game::Difficulty::MAX, seed })
            .choice
    };
    let replies = std::collections::HashSet::<_>::from_iter((0..60).map(reply));
    let listed = Repertoire::SHIPPED.lines().find(|line| line.starts_with("4444 ")).unwrap();
    assert_eq!((replies.len(), listed.matches(":7").count()), (7, 7));
}

#[test]
fn a_hint_and_a_card_that_differ_say_so() {
    let differs = |card: &Card| {
        let mut tab = opened(&format!("game=four&moves={}&first=o", card.moves));
        (0..3).for_each(|_| _ = tab.click("hint").settle());
        let hinted = tab.note();
        if !tab.offers("open-card") {
            return false;
        }
        let note = tab.click("open-card").settle().note();
        let other = note.split_once("You could also win with column ").map(|it| &it.1[..1]);
        assert!(other.is_none_or(|it| hinted.starts_with(&format!("○ plays column {it},"))));
        other.is_some_and(|it| it != (card.column + 1).to_string())
    };
    assert!(
        repertoire().cards().iter().filter(|it| (4..=10).contains(&it.moves.len())).any(differs)
    );
}

#[test]
fn analysis_waits_while_the_cards_are_on_their_way() {
    let mut tab = opened("");
    tab.send(Event::Link(TRAIN.into()));
    assert!(tab.packs.contains(&Pack::Repertoire));
    tab.send(Event::click("analysis"));
    assert_eq!(tab.settle().note(), "This card plays column 4.");
}
