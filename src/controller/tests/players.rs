//! Whose a file is, and what keeps a player's work with no server.

use std::rc::Rc;

use super::tab::{Tab, opened};
use crate::controller::{Effect, Event, environment::Site};

const STEP: &str = "# progress: 2026-03-02T10:04:00Z step tictactoe fork 1\n";

fn pupil() -> (Tab, String) {
    let mut tab = opened("game=tictactoe&computer=x&level=1&first=o");
    tab.send(Event::Rename("Ann Lee".into()));
    tab.import(STEP);
    while !tab.offers("rematch") {
        let free = tab.screen.board.targets.iter().flatten().find(|it| it.label.contains("empty"));
        tab.play(&free.unwrap().cell.to_string());
    }
    let export = tab.export();
    (tab, export)
}

#[test]
fn another_players_file_adds_no_result_and_no_progress_unless_it_is_claimed() {
    let ((mut pupil, file), mut teacher) = (pupil(), opened(""));
    teacher.choose_file(&file);
    assert!(teacher.games().report.contains("another player, Ann Lee."));
    teacher.click("disown-import").wait(100);
    assert_eq!((teacher.games().rows.len(), teacher.games().results.len()), (1, 0));
    assert!(!teacher.offers("claim-import") && !teacher.export().contains("# progress"));

    let mut own = opened("");
    own.choose_file(&file);
    own.click("claim-import").wait(100);
    assert_eq!(own.games().results.len(), 1);
    assert_eq!(
        own.export().lines().skip(2).collect::<Vec<_>>(),
        Vec::from_iter(file.lines().skip(2))
    );
    // From now on each knows the other's files, also after a reload.
    for (tab, file) in [(&mut own.reloaded(), &file), (&mut pupil, &own.export())] {
        tab.choose_file(file);
        assert!(!tab.offers("claim-import"));
    }
}

#[test]
fn a_pupils_side_of_a_game_with_the_teacher_leaves_the_teachers_alone() {
    let mut teacher = opened("game=four&moves=44&first=o&friend=x&id=shared");
    teacher.play("5");
    let before = teacher.export();
    teacher.choose_file("# PLAYER: pupil\ngame=four&moves=4455&first=o&friend=o&id=shared");
    assert_eq!(teacher.export(), before);
}

#[test]
fn safari_is_offered_an_export_when_a_game_has_ended_once_a_week() {
    const SAFARI: &str =
        "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1";
    for (agent, is_offered) in
        [(SAFARI, true), ("AppleWebKit/537.36 Chrome/140.0 Safari/537.36", false)]
    {
        let mut tab = Tab::open_in(&Rc::default(), "game=tictactoe&first=o", |it| {
            it.site =
                Some(Site { address: "https://example.org/".into(), host: "example.org".into() });
            it.user_agent = agent.into();
        });
        assert!(!tab.play("a1 b1 a2 b2").offers("export-now"));
        assert_eq!(tab.play("a3").offers("export-now"), is_offered);
        let effects = tab.send(Event::click("export-now"));
        assert_eq!(effects.iter().any(|it| matches!(it, Effect::SaveFile { .. })), is_offered);
        assert!(!tab.click("new-game").play("a1 b1 a2 b2 a3").offers("export-now"));
        tab.now += 7 * 24 * 3600 * 1000;
        assert_eq!(tab.click("new-game").play("a1 b1 a2 b2 a3").offers("export-now"), is_offered);
    }
}
