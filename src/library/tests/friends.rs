use super::support::{empty, filled, import, open};
use crate::{Ending, Mark, library::Setting};

const STORAGE: &str = include_str!("../../../tests/fixtures/storage-2-friends.tsv");
const EXPORT: &str = include_str!("../../../tests/fixtures/export-2-friends.txt");

#[test]
fn stored_and_exported_games_with_friends_open_whole_and_are_the_same() {
    let (stored, mut imported) = (open(&filled(STORAGE)), open(&empty()));
    import(&mut imported, EXPORT);
    for library in [stored, imported] {
        assert_eq!(library.export(), EXPORT);
        let named = library.games().map(|entry| entry.record()).find(|it| it.revision() == 1);
        let named = named.unwrap();
        assert_eq!(named.notes.friend_name, "花子 & co");
        assert_eq!(named.ending(), Some(Ending::Resignation { winner: Mark::X }));
    }
}

#[test]
fn the_stored_secret_goes_on_holding_its_seats() {
    let mut library = open(&filled(STORAGE));
    assert_eq!(library.settings.secret([9; 16]), std::array::from_fn(|index| index as u8));
    assert_eq!([Setting::Name, Setting::Pace].map(|it| library.settings.text(it)), ["Taro", "5+3"]);
}
