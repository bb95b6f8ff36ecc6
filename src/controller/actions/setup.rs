//! The lists and switches.

use super::live;
use crate::{
    Mark, Rules,
    controller::{
        desk::named_game,
        dialog::Dialog,
        effect::Effect,
        event::{Choice, Switch},
        game_list::PAGE,
        section::Page,
        state::State,
    },
    library::Setting,
    record::{Friend, Seat},
};

/// A key may only have stepped onto the item. In a dialog or a page that starts nothing, so it counts.
pub fn pick(state: &mut State, choice: Choice) {
    let meant = if state.is_board_covered() {
        Some(choice)
    } else {
        state.browsing.filter(choice, state.now)
    };
    meant.into_iter().for_each(|choice| choose(state, choice));
}

pub fn choose(state: &mut State, choice: Choice) {
    state.start_action();
    let State { desk, dialog, page, learner, .. } = state;
    let (match_up, starter) = (desk.current().match_up(), desk.current().starter());
    match choice {
        Choice::Game(rules) if Some(rules) == named_game(match_up.rules) => {}
        Choice::Game(Rules::FIVE) => {
            let settings = &desk.library.settings;
            desk.change_game(settings.five(), settings.is_on(Setting::Swap2))
        }
        Choice::Game(rules) if rules != match_up.rules => desk.change_game(rules, false),
        Choice::Variant(rules, has_swap2)
            if (rules, has_swap2) != (match_up.rules, match_up.has_swap2) =>
        {
            if named_game(rules).is_some() {
                desk.library.settings.set(Setting::Five, &rules.to_string());
                desk.library.settings.switch(Setting::Swap2, has_swap2);
            }
            desk.change_game(rules, has_swap2)
        }
        Choice::Opponent(Seat::Away(Friend::Live)) => live::invite(state),
        Choice::Terms(terms) => live::arrange(state, terms),
        Choice::Opponent(seat) if seat != match_up.seats.opponent() => desk.change_opponent(seat),
        Choice::Starter(chosen) if chosen != starter => desk.change_starter(chosen),
        Choice::MakeBoard => {
            let last_own =
                desk.library.settings.board().filter(|_| named_game(match_up.rules).is_some());
            *dialog = Some(Dialog::Custom(last_own.unwrap_or(match_up.rules)));
        }
        Choice::Draft(rules) => {
            if let (Some(Dialog::Custom(draft)), Some(rules)) = (dialog, rules) {
                *draft = rules;
            }
        }
        Choice::Colours(colours) => desk.library.settings.set_colours(colours),
        Choice::Pieces(on) => desk.library.settings.switch(Setting::Pieces, on),
        Choice::Subject(rules) => {
            desk.activity.resume_playing();
            (*page, learner.wish) = (Some(Page::Learn(rules)), None)
        }
        Choice::ListedBoard(rules) => {
            if let Some(Page::Games(list)) = page {
                (list.rules, list.rows) = (rules, PAGE);
            }
        }
        Choice::ListedEnding(ending) => {
            if let Some(Page::Games(list)) = page {
                (list.ending, list.rows) = (ending, PAGE);
            }
        }
        Choice::Game(_) | Choice::Variant(..) | Choice::Opponent(_) | Choice::Starter(_) => {}
    }
}

pub fn switch(state: &mut State, switch: Switch, on: bool) {
    let State { desk, dialog, .. } = state;
    match (switch, dialog) {
        (Switch::Sound, _) => {
            desk.library.settings.switch(Setting::Sound, on);
            // A sample, which also opens the audio device while a gesture allows it.
            state.effects.extend(on.then_some(Effect::Sound { mark: Mark::O, outcome: None }));
        }
        (Switch::Shortcuts, _) => desk.library.settings.switch(Setting::Shortcuts, on),
        (Switch::CustomGravity, Some(Dialog::Custom(draft))) => {
            *draft = Rules::new(draft.width(), draft.height(), draft.line(), on)
                .map_or(*draft, |it| it.ruled_like(*draft));
        }
        (Switch::CustomExact, Some(Dialog::Custom(draft))) => {
            *draft = if on { draft.exact() } else { draft.freestyle() }
        }
        (Switch::CustomGravity | Switch::CustomExact, _) => {}
    }
}
