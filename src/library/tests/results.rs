use super::support::*;
use crate::{
    game::Difficulty,
    library::{
        Tally,
        progress::{Done, Ladder, ProgressEvent, Solving, Start},
    },
    record::Record,
    rules::Rules,
};

const WON: Tally = Tally { won: 1, drawn: 0, lost: 0 };

#[test]
fn a_result_counts_only_against_an_opponent_who_played_the_whole_game() {
    for (keys, counts) in
        [("", true), ("&takeover=1", false), ("&guest=1", false), ("&setup=6", false)]
    {
        let (mut library, game) =
            (open(&empty()), four(&format!("1212121&computer=x&level=max&id=a{keys}")));
        library.save(&game, NOW);
        let top = Ladder::new(library.games(), Rules::FOUR).rungs.pop().unwrap();
        let tally = if counts { WON } else { Tally::default() };
        assert_eq!(
            (library.tally(game.match_up()), top),
            (tally, (Difficulty::MAX, tally, counts)),
            "{keys}"
        );
    }
}

#[test]
fn a_win_against_a_named_level_beats_no_rung() {
    let (library, _) = imported("game=four&moves=1212121&computer=x&level=hard");
    let ladder = Ladder::new(library.games(), Rules::FOUR);
    assert!(ladder.rungs.iter().all(|it| (it.1, it.2) == (Tally::default(), false)));
    assert_eq!(ladder.next, Difficulty::Rung(Difficulty::Hard.rung(Rules::FOUR) + 1));
}

#[test]
fn the_score_of_two_people_counts_people_and_not_marks() {
    let game = |stage| format!("game=five&moves=a1a9b1b9c1c9d1d9e1&setup=3&swap2={stage}\n");
    let (library, _) = imported(&(game("kept") + &game("swapped")));
    assert_eq!(library.tally(library.games().next().unwrap().match_up), Tally { lost: 1, ..WON });
}

#[test]
fn importing_your_own_export_makes_a_guests_game_count() {
    let (store, game) = (empty(), four("1212121&computer=x&id=a"));
    visit(&store, |it| it.save(&four("1212121&computer=x&id=a&guest=1&hints=1"), NOW));
    assert_eq!(
        import(&store, &mut open(&store), &format!("2026-01-01T00:00:00Z {game}")).updated,
        1
    );
    assert_eq!(open(&store).tally(game.match_up()), WON);
}

#[test]
fn a_puzzle_from_a_set_up_keeps_its_position() {
    let (store, record) =
        (empty(), "game=tictactoe&position=a1b1c3.b2.x&moves=c1".parse::<Record>().unwrap());
    let done =
        Done::Puzzle { start: Start::of(&record.game), result: Solving::Failed, rating: None };
    visit(&store, |it| it.progress.add(ProgressEvent { time: NOW, done: done.clone() }));
    assert!(imported(&open(&store).export()).0.progress.has(&done));
    assert_eq!(Start::of(&record.game).game(), Some(record.game));
}
