//! What a person asks of a live game.

use super::room::replace_visit;
use crate::{
    controller::{dialog::Dialog, event::Button, friends::Visit, state::State},
    library::Setting,
    live::{Action, MOST_NAME_CHARACTERS, Offer, Pace, Terms},
    record::{Friend, Seat},
};

/// In a game that is under way, this only shows its link again.
pub fn invite(state: &mut State) {
    state.dialog = Some(Dialog::Invite { share_result: None });
    let current = state.desk.current();
    if current.is_refereed() {
        return;
    }
    let record = if current.ending().is_some() {
        current.version.restarted()
    } else {
        current.version.unseated(current.game.clone())
    };
    let usual = state.desk.library.settings.text(Setting::Pace);
    let pace = Pace::USUAL.into_iter().find(|pace| pace.to_string() == usual);
    let (record, terms) = (record.to_string(), Terms { side: current.seats().me(), pace });
    let mut visit = Visit::new(None, state.now);
    visit.plan = Some((state.desk.draw_lots(), record, terms));
    replace_visit(state, Some(visit));
}

pub fn click(state: &mut State, button: Button) {
    // Most of these put another button in their place.
    state.gestures.shift(state.now);
    let (Some(visit), now) = (&mut state.friends.visit, state.now) else { return };
    match (button, visit.offer()) {
        (Button::Undo, _) => visit.act(Action::Offer(Offer::TakeBack), now),
        (Button::OfferDraw, _) => visit.act(Action::Offer(Offer::Draw), now),
        (Button::Rematch, _) => visit.act(Action::Offer(Offer::Rematch), now),
        (Button::Accept, Some((offer, _))) => visit.act(Action::Accept(offer), now),
        (Button::Decline, Some((offer, _))) => visit.act(Action::Decline(offer), now),
        (Button::Resign, _) if visit.resigning.is_some() => visit.resign_if_due(true, now),
        (Button::Resign, _) => visit.resigning = Some((now, false)),
        (Button::PlayOn, _) => visit.resigning = None,
        (Button::CancelInvite, _) if visit.is_waiting() => visit.act(Action::Cancel, now),
        _ => {}
    }
}

/// An invitation is cancelled first, which only its server can do: the friend may just have come.
pub fn play_by_message(state: &mut State) {
    state.dialog = None;
    match state.friends.visit.as_mut().filter(|visit| visit.is_waiting()) {
        Some(visit) => {
            visit.goes_on_by_message = true;
            visit.act(Action::Cancel, state.now);
        }
        None => state.desk.change_opponent(Seat::Away(Friend::ByMessage)),
    }
}

pub fn arrange(state: &mut State, terms: Terms) {
    let pace = terms.pace.map(|pace| pace.to_string()).unwrap_or_default();
    state.desk.library.settings.set(Setting::Pace, &pace);
    if let Some(visit) = state.friends.visit.as_mut().filter(|visit| visit.is_connected) {
        visit.unconfirmed_terms = Some(terms);
        visit.act(Action::Arrange(terms), state.now);
    }
}

pub fn rename(state: &mut State, name: &str) {
    let name: String = name.trim().chars().take(MOST_NAME_CHARACTERS).collect();
    state.desk.library.settings.set(Setting::Name, &name);
    state
        .friends
        .visit
        .iter_mut()
        .for_each(|visit| visit.act(Action::Rename(name.clone()), state.now));
}
