//! The lists and switches of the set-up, the menu and the dialog that makes a board.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::{
    Engine, Level, Mark, Rules, Rung, Strength,
    controller::{
        desk::NAMED_GAMES,
        dialog::Dialog,
        event::{Choice, Switch},
        game_list::Standing,
        screen::{Check, Item, List, ListName},
        state::State,
    },
    engine::rungs,
    library::{Colours, Setting},
    live::{Pace, Terms},
    record::{Friend, Seat, Starter},
    text::{Five, Label, Learning, Phrase, Together, Word},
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

    let seat =
        |seat, value: &str| item(Choice::Opponent(seat), value, opponent_name(state, seat, rules));
    let computer = |strength: Strength, group| Item {
        group: Some(group),
        ..seat(Seat::Computer(strength), &strength.to_string())
    };
    let levels = [Level::Easy, Level::Medium, Level::Hard]
        .map(|level| computer(level.into(), Label::Computer));
    // A link may name a rung that this board's ladder leaves out.
    let is_listed =
        |&rung: &Rung| rungs(rules).any(|it| it == rung) || opponent == Seat::Computer(rung.into());
    let ladder = Rung::all().filter(is_listed).map(|rung| computer(rung.into(), Label::Ladder));
    let friends = [(Friend::Live, "live"), (Friend::ByMessage, "message")];
    let friends = friends.map(|(friend, value)| seat(Seat::Away(friend), value));
    let opponents =
        [seat(Seat::Here, "people")].into_iter().chain(friends).chain(levels).chain(ladder);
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
        list(ListName::Opponent, opponents.collect(), Choice::Opponent(opponent)),
        list(ListName::Starter, starters.into(), Choice::Starter(current.starter())),
    ];
    if rules.is_five_in_a_row() {
        let variant = |(rules, has_swap2): (Rules, bool)| {
            let value = format!("{rules}{}", if has_swap2 { "+swap2" } else { "" });
            item(
                Choice::Variant(rules, has_swap2),
                &value,
                state.say(Phrase::Five(Five::Variant(rules, has_swap2))),
            )
        };
        let all = [Rules::FIVE, Rules::FIVE_EXACT, Rules::RENJU].map(|it| rules.ruled_like(it));
        let variants = [false, true]
            .into_iter()
            .flat_map(|has_swap2| all.map(|it| (it, has_swap2)))
            .map(variant);
        lists.push(list(
            ListName::Variant,
            variants.collect(),
            Choice::Variant(rules, current.match_up().has_swap2),
        ));
    }
    let settings = &state.desk.library.settings;
    let labelled = |choice, value, label| item(choice, value, state.label(label));
    if let Some(Dialog::Menu { .. }) = state.dialog {
        let names = [Label::SystemColours, Label::LightColours, Label::DarkColours];
        let colours = Colours::VARIANTS
            .iter()
            .zip(names)
            .map(|(&it, name)| labelled(Choice::Colours(it), it.into(), name));
        let pieces = vec![
            labelled(Choice::Pieces(false), "marks", Label::Marks),
            labelled(Choice::Pieces(true), "pieces", Label::DiscsAndStones),
        ];
        lists.extend([
            list(ListName::Colours, colours.collect(), Choice::Colours(settings.colours())),
            list(ListName::Pieces, pieces, Choice::Pieces(settings.is_on(Setting::Pieces))),
        ]);
    }
    if let Some(terms) = state.visit().and_then(|visit| visit.terms()) {
        let side = |side: Mark| {
            let text = state.say(Phrase::Friends(Together::Side(side, side == current.actor())));
            item(Choice::Terms(Terms { side, ..terms }), &side.to_string(), text)
        };
        let pace = |pace: Option<Pace>| {
            let value = pace.map_or("none".into(), |pace| pace.to_string());
            let text = state.say(Phrase::Friends(Together::Pace(pace)));
            item(Choice::Terms(Terms { pace, ..terms }), &value, text)
        };
        let paces = [None].into_iter().chain(Pace::USUAL.map(Some)).map(pace);
        lists.extend([
            list(ListName::Side, vec![side(Mark::O), side(Mark::X)], Choice::Terms(terms)),
            list(ListName::Pace, paces.collect(), Choice::Terms(terms)),
        ]);
    }
    if let Some(games) = state.game_list() {
        let mut boards = Vec::from(NAMED_GAMES);
        for rules in state.desk.library.games().map(|entry| entry.match_up.rules).chain(games.rules)
        {
            if let (false, Err(place)) =
                (NAMED_GAMES.contains(&rules), boards[NAMED_GAMES.len()..].binary_search(&rules))
            {
                boards.insert(NAMED_GAMES.len() + place, rules);
            }
        }
        let board = |rules: Rules| {
            item(
                Choice::ListedBoard(Some(rules)),
                &rules.to_string(),
                state.say(Phrase::GameName(rules)),
            )
        };
        let boards = [labelled(Choice::ListedBoard(None), "all", Label::AllGames)]
            .into_iter()
            .chain(boards.into_iter().map(board));
        let names = [
            Label::AnyResult,
            Label::Friends(Word::YourTurn),
            Label::Unfinished,
            Label::Won,
            Label::Lost,
            Label::Drawn,
        ];
        let endings = Standing::VARIANTS
            .iter()
            .zip(names)
            .map(|(&it, name)| labelled(Choice::ListedEnding(it), it.into(), name));
        lists.extend([
            list(ListName::ListedBoard, boards.collect(), Choice::ListedBoard(games.rules)),
            list(ListName::ListedEnding, endings.collect(), Choice::ListedEnding(games.ending)),
        ]);
    }
    if let Some(Dialog::Custom(draft)) = state.dialog {
        let (width, height, line, falls) =
            (draft.width(), draft.height(), draft.line(), draft.gravity());
        let board = |width, height, line| {
            Some(Rules::new(width, height, line, falls).ok()?.ruled_like(draft))
        };
        // A number that the rules would refuse can't be picked.
        let numbers = |name, range: RangeInclusive<u8>, board: &dyn Fn(u8) -> Option<Rules>| {
            let number = |number: u8| Item {
                is_enabled: board(number).is_some(),
                ..item(Choice::Draft(board(number)), &number.to_string(), number.to_string())
            };
            list(name, range.map(number).collect(), Choice::Draft(Some(draft)))
        };
        lists.extend([
            numbers(ListName::CustomWidth, Rules::SIDES, &|width| board(width, height, line)),
            numbers(ListName::CustomHeight, Rules::SIDES, &|height| board(width, height, line)),
            numbers(ListName::CustomLine, Rules::LINES, &|line| board(width, height, line)),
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
        Some(Dialog::Custom(draft)) => vec![
            Check {
                switch: Switch::CustomGravity,
                is_on: draft.gravity(),
                is_enabled: Rules::new(draft.width(), draft.height(), draft.line(), true).is_ok(),
            },
            Check { switch: Switch::CustomExact, is_on: draft.is_exact(), is_enabled: true },
        ],
        Some(Dialog::Choose(_) | Dialog::Invite { .. }) | None => Vec::new(),
    }
}

pub fn opponent_name(state: &State, opponent: Seat, rules: Rules) -> String {
    state.label(match opponent {
        Seat::Here => Label::TwoPeople,
        Seat::Away(Friend::Live) => Label::Friends(Word::FriendLive),
        Seat::Away(Friend::ByMessage) => Label::Friends(Word::FriendByMessage),
        Seat::Computer(Strength::Rung(rung)) => return state.tell(Learning::Rung(rung)),
        Seat::Computer(Strength::Level(level)) => match level {
            Level::Easy => Label::Easy,
            Level::Medium => Label::Medium,
            Level::Hard => Label::Hard,
            Level::Max if Engine::solves(rules) => Label::Perfect,
            Level::Max => Label::Strongest,
        },
    })
}

fn starter_name(starter: Starter, opponent: Seat) -> Label {
    match (starter, opponent) {
        (Starter::Me, Seat::Computer(_) | Seat::Away(_)) => Label::IStart,
        (Starter::Other, Seat::Away(_)) => Label::Friends(Word::Friend),
        (Starter::Other, Seat::Computer(_)) => Label::ComputerStarts,
        (Starter::Me, Seat::Here) => Label::OStarts,
        (Starter::Other, Seat::Here) => Label::XStarts,
        (Starter::Random, _) => Label::ByLot,
    }
}
