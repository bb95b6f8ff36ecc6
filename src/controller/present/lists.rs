//! The lists and switches of the set-up, the menu and the dialog that makes a board.

use std::ops::RangeInclusive;

use crate::{
    Engine, Level, Rules,
    controller::{
        desk::NAMED_GAMES,
        dialog::Dialog,
        event::{Choice, Switch},
        screen::{Check, Item, List, ListName},
        state::State,
    },
    library::Setting,
    record::{Seat, Starter},
    text::{Label, Phrase},
};

pub fn lists(state: &State) -> Vec<List> {
    let current = state.desk.current();
    let (rules, opponent) = (current.game.rules(), current.seats().opponent());
    let item = |choice, value: &str, text| Item {
        choice,
        value: value.into(),
        text,
        group: None,
        is_enabled: true,
    };

    let own_board = [Some(rules), state.desk.library.settings.board()]
        .into_iter()
        .flatten()
        .find(|rules| !NAMED_GAMES.contains(rules));
    let game = |rules: Rules| {
        item(Choice::Game(rules), &rules.to_string(), state.say(Phrase::GameName(rules)))
    };
    let make_board = item(Choice::MakeBoard, "custom", state.label(Label::MakeBoard));
    let games = NAMED_GAMES.into_iter().chain(own_board).map(game).chain([make_board]);

    let seat = |seat, value: &str| {
        item(Choice::Opponent(seat), value, state.label(opponent_name(seat, rules)))
    };
    let level = |level: Level| Item {
        group: Some(Label::Computer),
        ..seat(Seat::Computer(level.into()), &level.to_string())
    };
    let opponents = [seat(Seat::Here, "people")].into_iter().chain(Level::ALL.map(level));

    let starters = Starter::ALL.map(|starter| {
        item(Choice::Starter(starter), starter.into(), state.label(starter_name(starter, opponent)))
    });

    let list = |name, items: Vec<Item>, chosen| {
        let find = |choice| items.iter().position(|item| Some(item.choice) == choice);
        List {
            name,
            chosen: find(state.browsing.choice).or(find(Some(chosen))).unwrap_or_default(),
            items,
        }
    };
    let mut lists = vec![
        list(ListName::Game, games.collect(), Choice::Game(rules)),
        list(ListName::Opponent, opponents.collect(), Choice::Opponent(opponent)),
        list(ListName::Starter, starters.into(), Choice::Starter(current.starter())),
    ];
    if let Some(Dialog::Custom(draft)) = state.dialog {
        let (width, height, line, falls) =
            (draft.width(), draft.height(), draft.line(), draft.gravity());
        // A number that the rules would refuse can't be picked.
        let numbers = |name, range: RangeInclusive<u8>, board: &dyn Fn(u8) -> Option<Rules>| {
            let number = |number: u8| Item {
                is_enabled: board(number).is_some(),
                ..item(Choice::Draft(board(number)), &number.to_string(), number.to_string())
            };
            list(name, range.map(number).collect(), Choice::Draft(Some(draft)))
        };
        lists.extend([
            numbers(ListName::CustomWidth, Rules::SIDES, &|width| {
                Rules::new(width, height, line, falls).ok()
            }),
            numbers(ListName::CustomHeight, Rules::SIDES, &|height| {
                Rules::new(width, height, line, falls).ok()
            }),
            numbers(ListName::CustomLine, Rules::LINES, &|line| {
                Rules::new(width, height, line, falls).ok()
            }),
        ]);
    }
    lists
}

pub fn switches(state: &State) -> Vec<Check> {
    let setting = |switch, setting| Check {
        switch,
        is_on: state.desk.library.settings.is_on(setting),
        is_enabled: true,
    };
    match state.dialog {
        Some(Dialog::Menu { .. }) => {
            vec![
                setting(Switch::Sound, Setting::Sound),
                setting(Switch::Shortcuts, Setting::Shortcuts),
            ]
        }
        Some(Dialog::Custom(draft)) => vec![Check {
            switch: Switch::CustomGravity,
            is_on: draft.gravity(),
            is_enabled: Rules::new(draft.width(), draft.height(), draft.line(), true).is_ok(),
        }],
        Some(Dialog::Games(_) | Dialog::Choose(_)) | None => Vec::new(),
    }
}

pub fn opponent_name(opponent: Seat, rules: Rules) -> Label {
    match opponent {
        Seat::Here => Label::TwoPeople,
        Seat::Computer(crate::Strength::Level(Level::Easy)) => Label::Easy,
        Seat::Computer(crate::Strength::Level(Level::Medium)) => Label::Medium,
        Seat::Computer(crate::Strength::Level(Level::Hard)) => Label::Hard,
        Seat::Computer(crate::Strength::Level(Level::Max)) if Engine::solves(rules) => {
            Label::Perfect
        }
        Seat::Computer(crate::Strength::Level(Level::Max)) => Label::Strongest,
        Seat::Computer(_) => Label::Computer,
    }
}

fn starter_name(starter: Starter, opponent: Seat) -> Label {
    match (starter, opponent) {
        (Starter::Me, Seat::Computer(_)) => Label::IStart,
        (Starter::Other, Seat::Computer(_)) => Label::ComputerStarts,
        (Starter::Me, Seat::Here) => Label::OStarts,
        (Starter::Other, Seat::Here) => Label::XStarts,
        (Starter::Random, _) => Label::ByLot,
    }
}
