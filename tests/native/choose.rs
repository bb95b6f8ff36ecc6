//! `marubatsu choose`, and programs that speak its lines in a match.

use std::io::{BufRead, BufReader, Write};

use marubatsu::{Game, Mark};

use crate::{
    command::{command, finish, run},
    support::rules,
};

#[test]
fn every_game_is_answered_at_once_with_a_legal_move() {
    for game in ["tictactoe", "four", "renju", "6x5k4g", "vanishing", "ultimate", "popout"] {
        let mut child = command(&format!("choose --game {game} --move-time 20ms")).spawn().unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        let mut played = Game::new(rules(game), Mark::O);
        while played.moves().len() < 5 {
            let position =
                Some(played.moves_text()).filter(|it| !it.is_empty()).unwrap_or("-".into());
            writeln!(input, "{position}").unwrap();
            let answer = output.next().unwrap().unwrap();
            played =
                played.with_moves(answer.strip_prefix(&format!("{position} ")).unwrap()).unwrap();
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let output = run("choose --game popout", b"322437555742\r\n44p1\n322437555742p5\n-\n");
    assert_eq!((&*output.stdout, output.succeeded), ("322437555742 p5\n- 4\n", false));
    assert!(
        output.stderr.contains("line 2: move 3 (p1)")
            && output.stderr.contains("line 3: the game is over")
    );
}

#[cfg(unix)]
#[test]
fn a_match_plays_a_bot_which_loses_by_a_bad_answer() {
    let against = |bot: &str, game: &str| {
        let output = finish(
            command(&format!("match --game {game} --games 2 1")).arg(bot).spawn().unwrap(),
            b"",
        );
        output.stdout + &output.stderr
    };
    for game in ["ultimate", "popout", "five"] {
        let report = against(
            &format!("'{}' choose --game {game} --level 9", env!("CARGO_BIN_EXE_marubatsu")),
            game,
        );
        assert!(report.contains("lost 2") && !report.contains("forfeits"), "{report}");
    }
    for (answer, fault) in [
        ("$p z9", "“z9” is not a move"),
        ("$p p4", "has no piece"),
        ("1 4", "doesn't start with the position"),
    ] {
        let report =
            against(&format!("/bin/sh -c 'while read p; do echo \"{answer}\"; done'"), "popout");
        assert!(report.contains("won 2") && report.contains(fault), "{report}");
    }
    assert!(against("/bin/sh -c exit", "four").contains("it has stopped"));
}
