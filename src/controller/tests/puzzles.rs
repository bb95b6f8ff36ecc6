use super::{
    lessons::follow_hints,
    tab::{Tab, opened},
};
use crate::{
    controller::{Device, Event, screen::Section},
    engine::{Engine, Question},
    rules::{Mark, Rules},
    teacher::puzzles::Puzzles,
};

/// Plays moves with spaces between them, and waits for each reply.
fn answer<'a>(tab: &'a mut Tab, moves: &str) -> &'a mut Tab {
    for name in moves.split(' ') {
        tab.play(name).wait(1000);
    }
    tab.settle()
}

fn solve(tab: &mut Tab) -> &mut Tab {
    while !tab.settle().offers("next") {
        let best = Engine::new().answer(tab.screen.board.game.position(), Question::Advice).choice;
        answer(tab, &tab.screen.board.game.rules().move_name(best.unwrap()));
    }
    tab
}

fn rating(tab: &Tab) -> i32 {
    tab.screen.score.split("rating ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

fn training() -> Tab {
    let mut tab = opened("learn=four");
    tab.pick("puzzles").settle();
    tab
}

#[test]
fn exactly_the_listed_first_moves_are_accepted() {
    for (rules, every) in [(Rules::TIC_TAC_TOE, 1), (Rules::FOUR, 150), (Rules::FIVE, 250)] {
        for puzzle in
            Puzzles::read(Puzzles::shipped(rules).unwrap()).unwrap().0.iter().step_by(every)
        {
            let link =
                format!("game={rules}&moves={}&puzzle={}", puzzle.moves, <&str>::from(puzzle.goal));
            let start = puzzle.game(rules).unwrap().position().clone();
            let is_worth_trying =
                |&cell: &_| rules != Rules::FIVE || Engine::faces_threat(&start.after(cell));
            let is_accepted = |name: &String| !answer(&mut opened(&link), name).offers("again");
            let names =
                start.legal_moves().filter(is_worth_trying).map(|cell| rules.move_name(cell));
            assert_eq!(
                names.filter(is_accepted).collect::<Vec<_>>().join(","),
                puzzle.solutions,
                "{link}"
            );
        }
    }
}

#[test]
fn a_slower_win_is_accepted_and_told_of_the_quicker_one() {
    let mut tab = opened("game=tictactoe&moves=b2b3a1c3a3a2&puzzle=win");
    assert_eq!(answer(&mut tab, "c1").screen.status, "Solved!");
    let mut tab = opened("game=four&moves=4455&puzzle=win");
    assert!(
        answer(&mut tab, "4").note().starts_with("That wins too, but column"),
        "{}",
        tab.note()
    );
    assert_eq!(solve(&mut tab).screen.status, "Solved!");
}

#[test]
fn the_reply_waits_to_be_seen_and_is_the_most_stubborn() {
    let mut tab = training();
    while !tab.link().ends_with("win") {
        tab.click("skip").settle();
    }
    let (start, engine) = (tab.screen.board.game.clone(), Engine::new());
    let report = engine.answer(start.position(), Question::Advice);
    tab.send(Event::Press(report.choice.unwrap(), Device::Other));
    while let Some(answer) = tab.answer() {
        tab.send(answer);
    }
    tab.wait(500);
    assert_eq!(tab.screen.board.game.moves().len(), start.moves().len() + 1);
    tab.wait(500);
    assert_eq!(
        engine.answer(tab.screen.board.game.position(), Question::Score).score,
        report.score
    );
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_can_be_tried_again() {
    let mut tab = opened("game=tictactoe&moves=a1b2c3&puzzle=save");
    answer(&mut tab, "a3").wait(5000);
    assert!(
        tab.note().starts_with(
            "No: the top left loses. ○ plays the bottom right, which makes a double threat"
        ),
        "{}",
        tab.note()
    );
    assert_eq!(tab.screen.board.game.position().outcome().unwrap().winner(), Some(Mark::O));
    assert_eq!(tab.click("again").moves(), "a1b2c3");
    assert_eq!(answer(&mut tab, "b1").screen.status, "Solved in the end");
}

#[test]
fn in_five_a_move_that_cannot_be_settled_is_not_called_wrong_and_costs_nothing() {
    let pack = Puzzles::read(Puzzles::shipped(Rules::FIVE).unwrap()).unwrap();
    let mut tab = opened(&format!("game=five&moves={}&puzzle=win", pack.0[0].moves));
    assert_eq!(answer(&mut tab, "a1").screen.status, "Not proven either way");
    assert!(tab.note().contains("doesn’t prove it wrong"));
    assert_eq!(rating(&tab), 800);
    assert!(tab.export().contains(" unsettled "));
}

fn without_player(export: &str) -> Vec<&str> {
    export.lines().filter(|line| !line.starts_with("# player:")).collect()
}

#[test]
fn a_link_that_asks_for_the_impossible_says_so() {
    let mut tab = opened("game=tictactoe&moves=b2&puzzle=win");
    assert!(
        tab.settle().note().contains("isn’t proven to be possible")
            && !tab.screen.board.is_playable
    );
    assert_eq!(tab.screen.status, "No puzzle here");
    assert_eq!(without_player(&tab.export()).len(), 1);
}

#[test]
fn solving_raises_the_rating_once_and_brings_harder_puzzles() {
    let mut tab = training();
    let (link, first) = (tab.link(), rating(solve(&mut tab)));
    assert!(first > 800 && tab.note().contains("Puzzle rating"));
    assert_eq!(rating(solve(tab.follow(&link))), first);
    (0..6).for_each(|_| _ = solve(tab.click("next")));
    let last: i32 = tab.note().trim_end_matches('.').rsplit(' ').next().unwrap().parse().unwrap();
    assert!(rating(&tab) > first && last > 1000, "{last}");
    assert!(tab.saved().is_empty());
}

#[test]
fn a_hint_does_not_count_as_solved_even_after_a_reload_and_the_puzzle_returns_later() {
    let mut tab = training();
    let failed = tab.click("hint").link();
    let mut tab = tab.reloaded();
    tab.now += 60_000;
    assert!(rating(tab.settle()) < 800);
    tab.click("skip");
    let wait = (0..20).position(|_| solve(&mut tab).click("next").link() == failed);
    assert_eq!(wait, Some(7));
}

#[test]
fn a_failed_puzzle_also_returns_the_next_day() {
    let mut tab = training();
    let failed = follow_hints(&mut tab).link();
    assert_ne!(tab.click("next").link(), failed);
    tab.now += 24 * 3_600_000;
    assert_eq!(tab.click("skip").link(), failed);
}

#[test]
fn the_daily_puzzle_is_everyones_and_counts_days() {
    let (mut tab, mut stranger) = (opened("game=four"), opened("game=four&moves=44"));
    let today = tab.pick("daily").settle().link();
    assert_eq!(stranger.pick("daily").settle().link(), today);
    let mut tab = tab.reloaded();
    assert!(solve(&mut tab).click("open-play").card("daily").is_done);
    tab.now += 24 * 3_600_000;
    assert!(!tab.click("new-game").card("daily").is_done);
    assert_ne!(tab.pick("daily").link(), today);
    assert_eq!(
        solve(&mut tab).click("open-play").card("daily").detail,
        "Done for today · 2 days running"
    );
}

#[test]
fn the_daily_puzzle_changes_at_local_midnight() {
    let mut tab = opened("game=four");
    let mut japan = Tab::open_in(&tab.store, "game=four", |it| it.utc_offset = |_| 9 * 3600);
    let today = tab.pick("daily").settle().link();
    // It is 17:00 there.
    japan.now += 7 * 3_600_000 - 1000;
    assert_eq!(japan.click("open-learn").pick("daily").settle().link(), today);
    japan.now += 1000;
    assert_ne!(japan.click("open-learn").pick("daily").settle().link(), today);
}

#[test]
fn a_theme_keeps_to_its_idea() {
    let mut tab = opened("learn=four");
    let mut tab = tab.settle().pick("stacked-threats").reloaded();
    for _ in 0..3 {
        assert!(solve(&mut tab).note().contains(": Stacked threats."));
        tab.click("next");
    }
}

#[test]
fn the_persons_own_mistakes_become_puzzles_until_they_are_put_right() {
    let mut tab = opened("learn=tictactoe");
    assert!(tab.pick("mistakes").settle().note().starts_with("No mistake of yours"));
    tab.import("game=tictactoe&moves=a1b2c3a3c1b1c2&computer=o&level=2");
    tab.click("open-learn").pick("mistakes").settle();
    assert_eq!(tab.link(), "game=tictactoe&moves=a1b2c3&first=o&puzzle=save&from=mistakes");
    answer(&mut tab, "b1").click("next").settle();
    assert_eq!((tab.screen.section, tab.requests.len()), (Section::Learn, 0));
    assert!(tab.note().starts_with("No mistake of yours"));
}

#[test]
fn progress_merges_between_tabs_and_through_an_export() {
    let mut one = training();
    let mut two = Tab::open(&one.store, "learn=four");
    two.now += 3_600_000;
    solve(&mut one);
    solve(two.pick("puzzles").settle().click("skip"));
    let standing =
        |tab: &mut Tab| tab.hear_other_tabs().follow("learn=four").card("puzzles").detail.clone();
    assert!(standing(&mut one).ends_with("2 solved"));
    assert_eq!(standing(&mut one), standing(&mut two));

    let (export, mut elsewhere) = (one.export(), opened(""));
    elsewhere.choose_file(&export);
    elsewhere.click("claim-import").wait(100);
    assert_eq!(
        elsewhere.games().report,
        "Games added: 0. Already here: 0. New steps of progress: 2."
    );
    assert_eq!(elsewhere.import(&export.to_uppercase()), "Games added: 0. Already here: 0.");
    assert_eq!(standing(&mut elsewhere), standing(&mut one));
    assert_eq!(without_player(&elsewhere.export()), without_player(&export));
}

#[test]
fn progress_that_a_full_store_refuses_is_saved_once_there_is_room() {
    let mut tab = training();
    tab.store.quota.set(Some(0));
    assert!(solve(&mut tab).note().contains("aren’t being saved"));
    tab.store.quota.set(None);
    tab.wait(2000);
    assert_eq!(rating(tab.reloaded().settle()), rating(&tab));
}

#[test]
fn analysing_a_puzzle_leaves_the_persons_game_alone() {
    let mut tab = opened("game=four&moves=4453&computer=x");
    let game = tab.link();
    tab.send(Event::Paste("see example.org/#game=four&moves=4455&first=o&puzzle=win!".into()));
    assert_eq!(solve(&mut tab).click("study-puzzle").screen.section, Section::Analyse);
    assert_eq!((tab.moves(), tab.reloaded().saved()), ("4455".into(), vec!["4453".into()]));
    assert!(tab.back().offers("next"));
    assert!(tab.click("analysis").click("end-review").offers("next"));
    assert_eq!(tab.click("analysis").click("open-play").link(), game);
}

#[test]
fn analysing_a_puzzle_before_its_end_is_a_hint() {
    let mut tab = training();
    assert!(rating(tab.click("analysis").reloaded().settle()) < 800);
}

#[test]
fn replaying_the_answer_at_once_does_not_keep_a_puzzle_from_returning() {
    let mut tab = training();
    let failed = follow_hints(&mut tab).link();
    solve(tab.follow(&failed)).click("next");
    solve(&mut tab).now += 24 * 3_600_000;
    assert_eq!(tab.click("next").link(), failed);
}

fn with_mistake(event: &str) -> Tab {
    let mut tab = opened("");
    let line = |second| format!("# progress: 2026-01-01T00:00:0{second}Z mistake {event}\n");
    tab.import(&(line(1) + &line(2)));
    tab.follow(event.replace("game=", "learn=").split('&').next().unwrap());
    assert_eq!(tab.card("mistakes").detail, "1 to put right");
    tab.pick("mistakes").settle();
    tab
}

#[test]
fn the_same_mistake_again_is_wrong_even_where_its_proof_is_not_found_again() {
    let mut tab =
        with_mistake("game=five&moves=i9i11k11m13k13h8j12k10j13&first=o save i13").reloaded();
    assert!(answer(tab.settle(), "i13").note().starts_with("No: i13 loses."));
    assert_eq!(
        (tab.click("skip").note(), &tab.card("mistakes").detail[..]),
        (String::new(), "1 to put right")
    );
}

#[test]
fn a_mistake_whose_goal_cannot_be_proven_is_dropped() {
    let mut tab = with_mistake("game=tictactoe&moves=b2&first=o win a2");
    assert!(tab.click("next").note().starts_with("No mistake of yours"));
}

#[test]
fn a_link_that_is_cut_or_misspelt_says_so_and_saves_nothing() {
    for link in [
        "game=four&moves=4455&first=o&puzzle=wi",
        "learn=fuor",
        "game=four&moves=1212121&puzzle=win",
    ] {
        let mut tab = opened(link);
        assert!(
            tab.settle().note().starts_with("There is no such") && tab.saved().is_empty(),
            "{link}"
        );
    }
}

#[test]
fn skipping_goes_through_a_small_theme_before_any_puzzle_returns() {
    let mut tab = opened("learn=four");
    let mut seen = vec![tab.settle().pick("poisoned-cell").link()];
    for _ in 0..10 {
        assert!(!seen.contains(&tab.click("skip").link()));
        seen.push(tab.link());
    }
    assert!((0..40).all(|_| tab.click("skip").link().ends_with("poisoned-cell")));
}
