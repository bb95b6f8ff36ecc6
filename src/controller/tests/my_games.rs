use super::tab::{Tab, opened};
use crate::{
    controller::{Effect, Event, Focus, screen::Section},
    library::Tally,
};

fn won_games(count: usize) -> String {
    let time = |number| {
        humantime::format_rfc3339(
            std::time::UNIX_EPOCH + std::time::Duration::from_secs(number as u64),
        )
    };
    (0..count)
        .map(|number| format!("{} game=four&moves=1212121&computer=x&level=hard\n", time(number)))
        .collect()
}

fn times(tab: &Tab) -> Vec<u64> {
    tab.games().rows.iter().map(|row| row.played_at).collect()
}

#[test]
fn every_deletion_can_be_restored_and_the_list_keeps_its_place() {
    let mut tab = opened("");
    tab.import(&won_games(70));
    let listed = times(tab.click("open-games").click("more-games"));
    let rows = tab.games().rows.clone();
    for index in [40, 40, 41, 0] {
        tab.send(rows[index].delete.clone().unwrap().event);
    }
    assert_eq!((times(&tab), tab.saved().len(), listed.len()), (listed.clone(), 67, 60));
    let deleted = tab.games().rows[40].clone();
    assert_eq!((deleted.action.label, deleted.delete), ("Restore".into(), None));
    assert_eq!(
        tab.games().results,
        [("Four in a row · Hard".into(), Tally { won: 67, drawn: 0, lost: 0 })]
    );
    assert!(tab.send(deleted.action.event).contains(&Effect::Focus(Focus::Row(40))));

    let mut later = tab.reloaded();
    assert_eq!(later.click("open-games").games().bin_heading, "Recently deleted (2)");
    for row in later.games().bin_rows.clone() {
        later.send(row.action.event);
    }
    assert_eq!((times(later.click("more-games")), later.saved().len()), (listed, 70));
}

#[test]
fn a_game_deleted_in_one_tab_stays_deleted_whatever_the_other_does_but_play_on() {
    let mut first = opened("game=four&moves=44");
    let (mut second, delete) = (first.reloaded(), first.delete_first());
    first.send(delete);
    assert_eq!((&first.moves()[..], first.offers("undo")), ("", false));
    assert!(second.hear_other_tabs().note().starts_with("This game was deleted"));
    second = second.click("new-game").click("undo").reloaded();
    assert_eq!((&Tab::open(&first.store, "").moves()[..], first.saved().len()), ("", 0));
    assert_eq!(second.play("5").saved(), ["445"]);
    assert_eq!(second.click("open-games").games().bin_rows, []);
}

#[test]
fn an_unfinished_game_resumes_and_a_finished_one_is_reviewed() {
    let mut tab = opened("game=four&moves=121212");
    let links = [tab.play("1").link(), tab.follow("game=five&moves=h8").link()];
    for (link, label) in links.into_iter().zip(["Review", "Resume"]) {
        let rows = tab.click("open-games").games().rows.clone();
        tab.send(rows.into_iter().find(|row| row.action.label == label).unwrap().action.event);
        let is_reviewed = label == "Review";
        assert_eq!(
            (tab.link(), tab.screen.section == Section::Analyse, &tab.screen.games),
            (link + if is_reviewed { "&study=7" } else { "" }, is_reviewed, &None)
        );
    }
}

#[test]
fn importing_an_earlier_export_neither_doubles_nor_rewinds() {
    let mut tab = opened("game=four&moves=44");
    let (early, mut other_device) = (tab.export(), opened(&tab.link()));
    assert_eq!(tab.play("5").import(&early), "Games added: 0. Already here: 1.");
    assert_eq!(
        other_device.import_as_own(&tab.export()),
        "Games added: 0. Already here: 0. Brought up to date: 1."
    );
    assert_eq!([tab.saved(), other_device.saved(), vec![other_device.moves()]], [["445"]; 3]);
}

#[test]
fn a_file_that_cannot_be_imported_says_why() {
    let mut tab = opened("");
    tab.click("open-games")
        .open_file("icon.png", include_bytes!("../../../www/icons/icon-512.png"));
    assert_eq!(tab.games().report, "Can’t open that game: it isn’t a kind of file that has games.");
    assert_eq!(tab.click("open-games").send(Event::FileChosen { bytes: 1 << 30 }), [Effect::Draw]);
    assert_eq!(tab.games().report, "That file is over 512 MB, so it was not read.");
    tab.send(Event::FileChosen { bytes: 1 });
    tab.send(Event::FileRead("games.txt".into(), None));
    assert_eq!(tab.games().report, "That file could not be read.");
}

#[test]
fn two_files_chosen_at_once_are_both_imported_even_if_the_list_closes() {
    let mut tab = opened("");
    for count in [300, 500] {
        tab.click("open-games").send(Event::FileChosen { bytes: 1 });
        tab.send(Event::FileRead("games.txt".into(), Some(won_games(count).as_bytes().into())));
    }
    assert_eq!(tab.games().report, "Importing…");
    tab.click("open-play");
    assert_eq!(
        tab.settle().click("open-games").games().report,
        "Games added: 200. Already here: 300."
    );
}

#[test]
fn restoring_a_game_takes_in_the_result_that_is_on_screen() {
    let mut tab = opened("game=four&moves=121212");
    let (finished, delete) = (opened(&tab.link()).play("1").link(), tab.delete_first());
    tab.send(delete);
    let restore = tab.games().rows[0].action.event.clone();
    tab.follow(&finished).send(restore);
    assert_eq!((tab.saved(), &tab.screen.score[..]), (vec!["1212121".into()], "○ 1 – 0 ×"));
}
