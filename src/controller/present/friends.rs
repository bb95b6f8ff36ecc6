//! What the page shows of a game with a friend on another device.

use crate::{
    Ending, Mark,
    controller::{
        current::Role,
        dialog::Dialog,
        event::Button,
        friends::{Trouble, Visit},
        screen::{Invite, Player, Tone},
        state::State,
    },
    library::Setting,
    live::{Offer, Reach, Refusal},
    record::{Friend, Rewrite},
    text::{Label, Phrase, Together, Word},
};

const SHORT_OF_TIME_MS: u64 = 15_000;

/// `None` for a button that a friend makes no difference to.
pub fn is_shown(state: &State, button: Button) -> Option<bool> {
    let (activity, current, visit) = (&state.desk.activity, state.desk.current(), state.visit());
    let is_inviting = matches!(state.dialog, Some(Dialog::Invite { .. }));
    let has_link = is_inviting && visit.is_some_and(|visit| visit.invitation.is_some());
    let (is_waiting, offer) = (visit.is_some_and(Visit::is_waiting), visit.and_then(Visit::offer));
    let is_player = current.role() == Some(Role::Player) && activity.is_playing();
    let is_on = is_player && current.is_refereed() && !is_waiting;
    let is_shown = match button {
        Button::CopyInvite => has_link,
        Button::ShareInvite => has_link && state.surroundings.can_share,
        Button::ByMessage => is_inviting && (!current.is_refereed() || is_waiting && is_player),
        Button::Invite => activity.is_playing(),
        Button::CancelInvite => is_player && is_waiting,
        Button::OfferDraw | Button::Resign => is_on,
        Button::Accept => offer.is_some_and(|(_, is_own)| !is_own),
        Button::Decline => offer.is_some(),
        Button::PlayOn if is_on => visit.is_some_and(|it| matches!(it.resigning, Some((_, false)))),
        Button::SendMove => activity.is_playing() && has_move_to_send(state),
        Button::TheirVersion => {
            let is_of_this_game =
                current.disputed.as_ref().is_some_and(|it| it.1 != Rewrite::Start);
            activity.is_playing() && is_of_this_game && !current.version.is_over()
        }
        Button::Threats if activity.is_refereed() => false,
        Button::Rematch if visit.is_some() || current.seats().friend() == Some(Friend::Live) => {
            is_player && !current.is_refereed() && !state.is_landing && offer.is_none()
        }
        _ => return None,
    };
    Some(is_shown && state.page.is_none())
}

pub fn is_enabled(state: &State, button: Button) -> Option<bool> {
    let visit = state.visit()?;
    Some(match button {
        Button::Analysis => !state.desk.current().is_refereed(),
        Button::Undo if state.desk.activity.is_playing() => visit.may_offer(Offer::TakeBack),
        Button::OfferDraw => visit.may_offer(Offer::Draw),
        Button::Rematch => visit.may_offer(Offer::Rematch),
        Button::Accept | Button::Decline | Button::CancelInvite | Button::TakeO | Button::TakeX => {
            visit.is_connected
        }
        Button::ByMessage => visit.is_connected || !visit.is_waiting(),
        _ => return None,
    })
}

/// For a button that has other words than usual.
pub fn label(state: &State, button: Button) -> Option<Word> {
    let (visit, activity) = (state.visit(), &state.desk.activity);
    Some(match button {
        Button::SendMove if activity.shown().moves().is_empty() => Word::SendGame,

        Button::Resign if visit.is_some_and(|visit| visit.resigning.is_some()) => Word::ResignNow,

        Button::Decline if visit.and_then(Visit::offer).is_some_and(|it| it.1) => Word::Withdraw,

        Button::Undo if activity.is_refereed() => Word::TakeBack,
        _ => return None,
    })
}

/// The friend needs the last move also if it has ended the game.
fn has_move_to_send(state: &State) -> bool {
    let current = state.desk.current();
    current.seats().friend() == Some(Friend::ByMessage)
        && current.actor() != current.seats().me()
        && !current.is_guest
}

/// `None` where it is as in any other game.
pub fn status(state: &State) -> Option<String> {
    let (current, visit) = (state.desk.current(), state.visit());
    let turn = current.game.position().turn();
    let me = current.seats().own_side().filter(|_| current.seats().friend().is_some());
    Some(match current.ending() {
        _ if !state.desk.activity.is_playing() || state.is_landing => return None,
        Some(Ending::Line { .. } | Ending::FullBoard) => return None,
        Some(ending) => together(state, Together::Ended(ending)),
        None if visit.is_some_and(|visit| visit.view().is_none()) => say(state, Word::Connecting),
        None if me == Some(turn) => format!("{} {}", turn.symbol(), say(state, Word::YourTurn)),
        None => me.map(|_| format!("{} {}", turn.symbol(), say(state, Word::FriendsTurn)))?,
    })
}

pub fn title(state: &State) -> String {
    let (activity, title) = (&state.desk.activity, state.label(Label::Title));
    let is_awaited = activity.is_refereed()
        && activity.is_my_move()
        && state.visit().is_some_and(|visit| !visit.is_waiting());
    if is_awaited { format!("{} · {title}", say(state, Word::YourTurn)) } else { title }
}

pub fn players(state: &State) -> Vec<Player> {
    let Some(visit) = state.visit().filter(|_| state.desk.activity.is_playing()) else {
        return Vec::new();
    };
    let (current, view) = (state.desk.current(), visit.view());
    let you = view.and_then(|view| view.you);
    let player = |side: Mark| {
        let (seated, is_own) =
            (view.and_then(|view| view.players[side as usize].as_ref()), you == Some(side));
        let presence = match seated {
            _ if !visit.is_connected => is_own.then_some(Word::NotConnected),
            None => Some(Word::NotHereYet),
            Some(player) => {
                Some(if player.is_connected { Word::Connected } else { Word::NotConnected })
            }
        };
        let has_rematch = view.is_some_and(|view| view.moment.round > 0);
        let wins =
            seated.filter(|_| has_rematch).map(|it| together(state, Together::Wins(it.wins)));
        let words: Vec<String> =
            presence.map(|word| say(state, word)).into_iter().chain(wins).collect();
        let left = visit.milliseconds_left(side, state.now);
        let seconds = left.div_ceil(1000) as u32;
        Player {
            side,
            name: match seated.filter(|player| !player.name.is_empty()) {
                _ if is_own => state.desk.library.settings.text(Setting::Name),
                Some(player) => player.name.clone(),
                None => say(state, if you.is_some() { Word::Friend } else { Word::Player }),
            },
            is_own,
            presence: words.join(" · "),
            is_connected: presence == Some(Word::Connected),
            clock: match view.and_then(|view| view.pace) {
                Some(_) => format!("{}:{:02}", seconds / 60, seconds % 60),
                None => String::new(),
            },
            is_to_move: view.is_some() && current.is_refereed() && current.actor() == side,
            is_short_of_time: visit.running() == Some(side) && left < SHORT_OF_TIME_MS,
        }
    };
    let first = you.unwrap_or(Mark::O);
    vec![player(first), player(first.other())]
}

/// The one thing that matters most now.
pub fn remark(state: &State) -> Option<(String, Tone)> {
    match state.visit() {
        _ if state.page.is_some() => None,
        Some(visit) => remark_in_room(state, visit).map(|(word, tone)| (say(state, word), tone)),
        None => remark_by_message(state),
    }
}

fn remark_in_room(state: &State, visit: &Visit) -> Option<(Word, Tone)> {
    let (is_on, view) = (state.desk.current().is_refereed(), visit.view());
    let word = match (visit.trouble, visit.offer()) {
        (Some(_), _) if !is_on => return None,
        (Some(Trouble::NoAnswer), _) if state.surroundings.site.is_none() => Word::FileHasNoServer,
        (Some(Trouble::NoAnswer), _) if view.is_none() => Word::StillTrying,
        (Some(_), _) if visit.unconfirmed_move.is_some() || visit.resigning.is_some() => {
            Word::NotSentYet
        }
        (Some(Trouble::NoAnswer), _) if view?.running.is_some() => Word::ClockMayRun,
        (Some(Trouble::NoAnswer | Trouble::Refused(Refusal::Stopping)), _) => Word::Reconnecting,
        (Some(Trouble::Refused(refusal)), _) => refused(refusal),
        _ if visit.resigning.is_some() => return Some((Word::Resigning, Tone::Advice)),
        (_, Some((offer, false))) => return Some((Word::Offered(offer), Tone::Advice)),
        (_, Some((offer, true))) => Word::Offering(offer),
        _ if let Some(offer) = view?.declined => Word::Declined(offer),
        _ if view?.you.is_none() && state.desk.activity.is_playing() => Word::Watching,
        _ if !is_on => return None,
        _ if visit.is_waiting() => Word::WaitingForFriend,
        _ if state.desk.activity.is_opening() => return None,
        _ if view?.pace.is_some() && view?.running.is_none() => Word::ClocksWait,
        _ => return None,
    };
    Some((word, if visit.trouble.is_some() { Tone::Problem } else { Tone::Plain }))
}

fn remark_by_message(state: &State) -> Option<(String, Tone)> {
    let current = state.desk.current();
    if current.seats().friend() != Some(Friend::ByMessage) || !state.desk.activity.is_playing() {
        None
    } else if let Some((_, rewrite)) = current.disputed {
        Some((together(state, Together::Rewritten(state.naming(), rewrite)), Tone::Problem))
    } else if state.desk.notice.is_some() || state.advice.step().is_some() {
        None
    } else if has_move_to_send(state) {
        let word = if current.ending().is_some() { Word::SendTheEnd } else { Word::NowSend };
        Some((say(state, word), Tone::Plain))
    } else if current.version.is_opening() {
        None
    } else {
        let last = current.game.moves()[current.game.start()..].last();
        let played = last.map(|&cell| {
            together(
                state,
                Together::Played(current.seats().me().other(), state.naming().of_move(cell)),
            )
        });
        Some((played.unwrap_or(say(state, Word::MoveAndSend)), Tone::Advice))
    }
}

pub fn refused(refusal: Refusal) -> Word {
    match refusal {
        Refusal::Off | Refusal::Stopping => Word::LiveIsOff,
        Refusal::TooManyConnections | Refusal::TooFast => Word::ServerBusy,
        Refusal::TooManyGames => Word::TooManyGames,
        Refusal::NoSuchGame => Word::NoSuchRoom,
        Refusal::Cancelled => Word::Cancelled,
        Refusal::TooLate => Word::TooLate,
        _ => Word::NotUnderstood,
    }
}

pub fn invite(state: &State, share_result: String) -> Invite {
    let visit = state.friends.visit.as_ref();
    let invitation = visit.and_then(|visit| visit.invitation.as_ref());
    let help = match visit.and_then(|visit| visit.trouble) {
        _ if invitation.is_some() && visit.is_some_and(Visit::is_waiting) => Word::InviteHelp,
        _ if invitation.is_some() => Word::WatchHelp,
        Some(Trouble::NoAnswer) => Word::NoServer,
        Some(Trouble::Refused(refusal)) => refused(refusal),
        None => Word::Connecting,
    };
    let warning = match invitation.map(|it| Reach::of(&it.host)) {
        Some(Reach::ThisDevice) => say(state, Word::OnlyThisDevice),
        Some(Reach::ThisNetwork) => say(state, Word::OnlyThisNetwork),
        _ => String::new(),
    };
    let has_terms = invitation.is_some() && visit.and_then(Visit::terms).is_some();
    Invite { help: say(state, help), warning, share_result, has_terms }
}

pub fn say(state: &State, word: Word) -> String {
    state.label(Label::Friends(word))
}

pub fn together(state: &State, phrase: Together) -> String {
    state.say(Phrase::Friends(phrase))
}
