//! A club as its members' pages have it.

use super::club_support::{LOBBY, ORGANISER, club_of};
use crate::{
    controller::{
        Device, Event, KeyPlace,
        screen::Section,
        tests::{network::Weather, party::Party, tab::Tab},
    },
    game::Game,
    rules::{Mark, Rules},
    teacher::puzzles::Puzzles,
};

const ANN: usize = 1;
const BO: usize = 2;

/// In every game on screen, the starter wins at tic-tac-toe.
fn play_out(party: &mut Party) {
    for name in ["a1", "b1", "a2", "b2", "a3"] {
        let is_to_move =
            |tab: &&mut Tab| tab.screen.board.is_playable && tab.screen.players.len() == 2;
        party
            .tabs
            .iter_mut()
            .filter(is_to_move)
            .for_each(|tab| drop(tab.press(name, Device::Other)));
        party.wait(500);
    }
    party.wait(500);
}

fn players(tab: &Tab) -> String {
    Vec::from_iter(tab.screen.players.iter().map(|it| format!("{}: {}", it.name, it.presence)))
        .join(", ")
}

/// The moves that solve the puzzle on the board, as its pack has them.
fn solutions(tab: &Tab) -> String {
    let pack = Puzzles::read(Puzzles::shipped(Rules::TIC_TAC_TOE).unwrap()).unwrap();
    pack.0.into_iter().find(|it| it.moves == tab.moves()).unwrap().solutions
}

fn solve(tab: &mut Tab) {
    while !tab.offers("next") {
        let position = tab.screen.board.game.position().clone();
        let report =
            crate::engine::Engine::new().answer(&position, crate::engine::Question::Advice);
        tab.play(&report.choice.unwrap().to_string());
    }
}

#[test]
fn with_no_server_there_is_no_sign_of_clubs() {
    let mut party = Party::default();
    assert!(!party.open("").offers("open-club") && party.network.overheard.is_empty());
    let tab = crate::controller::tests::tab::opened("club-code=1234567890");
    assert_eq!(tab.note(), "Clubs need a server, and this page was opened from a file.");
}

#[test]
fn a_code_is_read_as_people_type_it_and_joining_says_what_is_seen() {
    let mut party = club_of(&[]);
    let digits = party.tabs[ORGANISER].read("digits");
    party.open("club=all");
    for (typed, note) in
        [("123", "A club’s code has ten digits."), ("111 111 1111", "No club has that code.")]
    {
        party.tabs[ANN].fill("club-code", typed);
        assert!(party.tap(ANN, "use-code").tabs[ANN].note().starts_with(note));
        assert_eq!(party.tabs[ANN].read("club-code"), typed);
    }
    let wide: String = digits
        .chars()
        .map(|it| it.to_digit(10).map_or('ー', |it| char::from_u32('０' as u32 + it).unwrap()))
        .collect();
    party.tabs[ANN].fill("club-code", &wide);
    assert!(party.tap(ANN, "use-code").tabs[ANN].page().contains("Nothing else of yours is sent."));
    assert!(party.tabs[ORGANISER].page().contains("1 of 1 here"));
    party.reload(ANN).click(ANN, "join").wait(500);
    assert!(party.tabs[ORGANISER].page().contains("2 of 2 here"));
    assert!(
        party.tabs[ANN].page().contains("Player | You")
            && party.tabs[ANN].widget("club-link").is_none()
    );
    party.tabs[ANN].send(Event::Link(party.invitation.clone()));
    assert!(party.wait(1000).tabs[ANN].widget("offer-game").is_some());
}

#[test]
fn an_offer_opens_a_rated_game_for_both_that_others_can_watch() {
    let mut party = club_of(&["Ann", "Bo"]);
    party.tap(ANN, "offer-game").click(ANN, "open-learn").tap(BO, "take-offer").wait(500);
    assert_eq!(
        party.all(players)[1..],
        ["Ann: Connected, Bo: Connected", "Bo: Connected, Ann: Connected"]
    );
    assert!(
        !party.tabs[ANN].offers("move-seat")
            && party.tabs[ORGANISER].widget("take-offer").is_none()
    );
    let starter = if party.tabs[ANN].screen.board.is_playable { ANN } else { BO };
    play_out(party.tap(ORGANISER, "watch-game"));
    assert_eq!(party.all(Tab::moves), ["a1b1a2b2a3"; 3]);
    assert_eq!(party.tabs[starter].note(), "Your rating is now 1662? (+162).");

    party.click(starter, "rematch");
    assert!(party.tabs[3 - starter].note().contains("challenges you: Tic-tac-toe."));
    party.click(3 - starter, "accept").wait(500);
    assert!(party.tabs[3 - starter].screen.board.is_playable);
    assert!(players(&party.tabs[starter]).contains(": 1662?"));
    assert_eq!(party.rows(ANN).len(), 2);
    // Somebody who has gone elsewhere isn't pulled back by a reload.
    assert_eq!(
        party.click(BO, "open-club").reload(BO).wait(1000).tabs[BO].read("primary"),
        "Go to the game"
    );
    assert!(party.click(ORGANISER, "to-club").tabs[ORGANISER].page().contains("Being played"));
}

#[test]
fn a_tournament_runs_by_itself_to_its_standings() {
    let mut party = club_of(&["Ann", "Bo", "Cy"]);
    party.tap(ORGANISER, "new-tournament").tabs[ORGANISER]
        .fill("system", "round-robin")
        .tap("add-tournament")
        .tap("add-tournament");
    party.wait(1000).tap(ORGANISER, "start-round");
    assert!(party.tabs[ORGANISER].note().starts_with("More players must enter"));
    party.tap(ORGANISER, "enter-present, start-round, projector-view");
    assert!(party.all(Tab::note).concat().contains("Move within 90 seconds, or you forfeit"));
    for round in 1..=3 {
        assert_eq!(party.tabs[ORGANISER].read("tournament-stage"), format!("Round {round}"));
        play_out(&mut party);
        assert!(party.all(Tab::note).concat().contains("Your next game will open by itself."));
        play_out(party.wait(6000));
        party.network.weather = Weather::Down;
        party.wait(1000).network.weather = Weather::Fine;
        party.wait(16_000);
    }
    let organiser = &party.tabs[ORGANISER];
    assert_eq!(organiser.read("tournament-stage"), "Won by Ann, Bo, Cy");
    party.tap(ORGANISER, "club-up, correct, Draw, club-up");
    assert_eq!(party.tabs[ORGANISER].read("points"), "2.5");
    party.click(ANN, "to-club");
    assert!(
        party.tabs[ANN].widget("correct").is_none() && party.tabs[ANN].read("own").contains("Ann")
    );
    assert_eq!(party.tap(ANN, "club-up").tabs[ANN].page().matches("Tournament 1").count(), 1);
}

#[test]
fn nobody_has_won_while_a_game_goes_on_and_a_ruling_is_told() {
    let mut party = club_of(&["Ann", "Bo", "Cy", "Di"]);
    party.tap(ORGANISER, "new-tournament, add-tournament, enter-present, start-round, correct, outcome, club-yes, club-up");
    assert!(party.all(Tab::note).concat().contains("This game was called off."));
    party.tap(ORGANISER, "end-tournament").tabs[ORGANISER].key("Escape", KeyPlace::Elsewhere);
    party.tap(ORGANISER, "end-tournament, club-yes");
    assert_eq!(party.tabs[ORGANISER].read("tournament-stage"), "The last games are being played");
    play_out(&mut party);
    assert!(party.tabs[ORGANISER].read("tournament-stage").starts_with("Won by"));
}

#[test]
fn somebody_who_misses_a_game_is_told_and_comes_back_in() {
    let mut party = club_of(&["Ann", "Bo", "Cy", "Di"]);
    party.tap(ANN, "offer-game").tap(BO, "take-offer").wait(500);
    party.tap(ORGANISER, "new-tournament, add-tournament, enter-present, start-round");
    assert!(party.tabs[BO].note().contains("Your tournament game has started."));
    assert!(party.wait(100_000).tabs[BO].note().contains("You missed a game of Tournament 1"));
    assert!(!party.click(BO, "accept").wait(500).tabs[BO].note().contains("missed"));
}

#[test]
fn a_game_stops_with_its_club() {
    let mut party = club_of(&["Ann", "Bo"]);
    party.tap(ANN, "offer-game").tap(BO, "take-offer").wait(500);
    party.tap(ORGANISER, "club-settings, delete-club, club-yes");
    for tab in &party.tabs[ANN..] {
        assert!(tab.note().starts_with("This browser no longer has your place"), "{}", tab.note());
        assert!(!tab.screen.board.is_playable);
    }
}

#[test]
fn the_lobbys_own_address_leads_in() {
    let mut party = club_of(&[]);
    party.tap(ORGANISER, "club-settings").tabs[ORGANISER].fill("club-name", LOBBY).tap("rename");
    assert!(
        party.tap(ORGANISER, "club-up, club-settings").tabs[ORGANISER]
            .page()
            .contains("open lobby")
    );
    party.open(&party.tabs[ORGANISER].screen.address.clone());
    assert_eq!(party.wait(1000).tabs[ANN].note(), "");
    assert!(party.click(ANN, "join").wait(500).tabs[ANN].widget("offer-game").is_some());
}

#[test]
fn a_removed_member_sees_no_more_and_a_lost_one_comes_back() {
    let mut party = club_of(&["Ann", "Bo"]);
    party.tap(ORGANISER, "Ann, remove-member, club-no, remove-member, club-yes");
    assert!(
        party.tabs[ANN].note().starts_with("That club isn’t open to you.")
            && !party.tabs[ANN].page().contains("Bo")
    );
    party.tabs[ANN].send(Event::Link(party.invitation.clone()));
    assert_eq!(party.wait(1000).tabs[ANN].note(), "An organiser has removed you from this club.");

    let link = party.tap(ORGANISER, "Bo, give-back").tabs[ORGANISER].club_link("return-link");
    assert!(party.open(&link).page().contains("the place of Bo"));
    party.click(3, "join").wait(500);
    assert!(
        party.tabs[3].page().contains("Bo | You") && party.tabs[BO].widget("create-club").is_some()
    );

    let link = party.tap(ORGANISER, "club-up, club-settings, make-projector").tabs[ORGANISER]
        .club_link("projector-link");
    party.open(&link);
    assert!(
        party.wait(500).tabs[4].page().contains("2 of 2 here")
            && party.tabs[4].widget("offer-game").is_none()
    );
    assert!(!party.tap(ORGANISER, "stop-projector").tabs[4].page().contains("Bo"));
    party.tap(ORGANISER, "delete-club, club-yes");
    assert_eq!(
        (party.tabs[ORGANISER].note(), party.tabs[3].widget("create-club").is_some()),
        (String::new(), true)
    );
}

#[test]
fn puzzles_are_reported_after_an_outage_and_other_practice_never() {
    let mut party = club_of(&["Ann"]);
    party.tap(ORGANISER, "new-homework").tabs[ORGANISER]
        .settle()
        .fill("homework-kind", "puzzles")
        .fill("homework-count", "3");
    party.tap(ORGANISER, "add-homework").tap(ANN, "homework, do-homework");
    party.network.weather = Weather::Down;
    let ann = party.wait(500).tabs[ANN].settle();
    let (game, right) = (ann.screen.board.game.clone(), solutions(ann));
    let wrong =
        game.position().legal_moves().find(|cell| !right.contains(&cell.to_string())).unwrap();
    solve(ann.play(&wrong.to_string()).click("again"));
    assert!(ann.note().contains("Homework: 1 of 3 done."));
    solve(ann.click("next").settle().click("hint").settle());
    party.reload(ANN).network.weather = Weather::Fine;
    party.wait(5000).click(ANN, "open-club").tap(ANN, "homework, do-homework");
    solve(party.tabs[ANN].settle());
    assert_eq!(party.wait(500).tabs[ANN].control("next").label, "Back to the club");
    let page = party.wait(500).tabs[ORGANISER].page();
    assert!(
        page.contains("Ann | 3/3 | 2")
            && page.contains("No. 1: played the ")
            && page.contains("Ann | No. 2: took a hint"),
        "{page}"
    );
    let organiser = party.tap(ORGANISER, "miss").tabs[ORGANISER].settle();
    assert_eq!(
        (organiser.screen.section, organiser.moves()),
        (Section::Analyse, format!("{}{wrong}", game.moves_text()))
    );
    assert!(organiser.saved().is_empty());

    party.network.overheard.clear();
    party.tabs[ANN].follow("game=four&moves=445566&puzzle=win").play("3");
    assert_eq!(party.tabs[ANN].screen.status, "Solved!");
    party.wait(2000);
    assert!(party.network.overheard.len() < 10);
}

#[test]
fn a_lesson_and_a_study_are_homework_too() {
    let mut party = club_of(&["Ann"]);
    party.tap(ORGANISER, "new-homework").tabs[ORGANISER].settle();
    party.tap(ORGANISER, "add-homework").tap(ANN, "homework, do-homework");
    solve(party.tabs[ANN].settle());
    assert!(party.wait(1000).tabs[ORGANISER].page().contains("Ann | 1/"));

    party.tabs[ORGANISER]
        .click("open-play")
        .paste("(;GN[Flower];B[hh](;W[hg];B[ig]C[Here])(;W[ig];B[ii]))");
    party.click(ORGANISER, "open-club").tap(ORGANISER, "new-homework").tabs[ORGANISER]
        .fill("homework-kind", "study");
    party.tap(ORGANISER, "add-homework").click(ANN, "open-club").tap(ANN, "Flower, do-homework");
    let ann = party.tabs[ANN].settle().play("h8 a1");
    for _ in 0..2 {
        let is_direct = ann.screen.board.game.position()
            == Game::from_moves(Rules::FIVE, Mark::O, "h8h9").unwrap().position();
        ann.play(if is_direct { "i9" } else { "i7" });
        if !ann.note().contains("This homework is done.") {
            ann.click("next").settle().play("h8");
        }
    }
    let page = party.wait(2000).tabs[ORGANISER].page();
    assert!(page.contains("Ann | 3/3 | 1") && page.contains("played a1"), "{page}");
}
