//! Playing a friend on another device.

use super::words::place;
use crate::{
    Ending,
    live::{Offer, Pace},
    record::Rewrite,
    text::friends::{Together, Word},
};

pub fn word(word: Word) -> &'static str {
    match word {
        Word::Invite => "Invite",
        Word::InviteTitle => "Play a friend",
        Word::LinkLabel => "The game’s link",
        Word::Code => "QR code of the link",
        Word::InviteHelp => {
            "Send this link, or let your friend scan it. The first to open it plays you, and others watch."
        }
        Word::WatchHelp => "Anybody who opens this link can watch.",
        Word::NoServer => {
            "Live play needs a Marubatsu server, and none answers for this page. You can play by message instead: send the game after each move."
        }
        Word::OnlyThisDevice => {
            "Only this computer can open it. For other devices, start the server with “marubatsu serve --lan”."
        }
        Word::OnlyThisNetwork => "Only devices on the same network can open it.",
        Word::YouPlay => "You play",
        Word::Clock => "Clock",
        Word::CancelInvite => "Cancel invitation",
        Word::PlayByMessage => "Play by message",
        Word::FriendLive => "Friend, live",
        Word::FriendByMessage => "Friend, by message",
        Word::Friend => "Friend",
        Word::Player => "Player",
        Word::Players => "Players",
        Word::YourName => "Your name",
        Word::Connected => "Connected",
        Word::NotConnected => "Not connected",
        Word::NotHereYet => "Not here yet",
        Word::Connecting => "Connecting…",
        Word::YourTurn => "Your turn",
        Word::FriendsTurn => "Your friend’s turn",
        Word::WaitingForFriend => "Waiting for a friend to open your link.",
        Word::Watching => "You are watching.",
        Word::ClocksWait => "The clocks start once you have both moved.",
        Word::NotSentYet => "Not sent yet. Keep this game open while it connects again…",
        Word::ClockMayRun => {
            "The connection is lost, and the clock may still be running. Trying again…"
        }
        Word::Reconnecting => "The connection is lost. Trying again…",
        Word::StillTrying => "No server answers for this live game. Trying again…",
        Word::FileHasNoServer => "A live game opens only from its link, and not in a local file.",
        Word::LiveIsOff => "Live play is off at this server for now.",
        Word::ServerBusy => "The server is too busy just now.",
        Word::TooManyGames => {
            "Your network has opened too many live games. Finish one, or try again another day."
        }
        Word::NoSuchRoom => {
            "This server has no such live game. It may have expired, or the link may be cut short."
        }
        Word::LeftRunning => "Your live game goes on, and so does any clock. Undo goes back to it.",
        Word::Cancelled => "That invitation was cancelled.",
        Word::TooLate => "That didn’t go through at this point of the game.",
        Word::NotUnderstood => "The server didn’t understand this page. Try reloading it.",
        Word::TakeBack => "Take back",
        Word::OfferDraw => "Offer a draw",
        Word::Resign => "Resign",
        Word::ResignNow => "Resign now",
        Word::Resigning => "Resigning in a moment…",
        Word::Accept => "Accept",
        Word::Decline => "Decline",
        Word::Withdraw => "Withdraw",
        Word::Offered(Offer::Draw) => "Your friend offers a draw.",
        Word::Offered(Offer::TakeBack) => "Your friend asks to take back their last move.",
        Word::Offered(Offer::Rematch) => "Your friend offers a rematch, with sides swapped.",
        Word::Offering(Offer::Draw) => "You have offered a draw.",
        Word::Offering(Offer::TakeBack) => "You have asked to take back your move.",
        Word::Offering(Offer::Rematch) => "You have offered a rematch.",
        Word::Declined(Offer::Draw) => "Your friend declined the draw.",
        Word::Declined(Offer::TakeBack) => "Your friend declined the take-back.",
        Word::Declined(Offer::Rematch) => "Your friend declined the rematch.",
        Word::SendMove => "Send your move",
        Word::SendGame => "Send the game",
        Word::MoveAndSend => "Make a move, and then send its link to your friend.",
        Word::SendTheEnd => "Send this move too, so that your friend sees how it ended.",
        Word::NowSend => "Your friend answers in the same way.",
        Word::LinkCopied => "Link copied. Paste it in a message to your friend.",
        Word::CopiedToPaste => {
            "Copied. A friend who can’t open it can paste it into their own Marubatsu."
        }
        Word::NotHandedOut => "That didn’t work. You can copy the link from the menu.",
        Word::TheirVersion => "Use the link’s moves",
    }
}

pub fn say(phrase: Together) -> String {
    match phrase {
        Together::Side(side, is_to_move) => {
            format!("{}{}", side.symbol(), if is_to_move { ", to move" } else { "" })
        }
        Together::Pace(None) => "None".into(),
        Together::Pace(Some(Pace { seconds, increment: 0 })) => format!("{} min", seconds / 60),
        Together::Pace(Some(Pace { seconds, increment })) => {
            format!("{} min + {increment} s", seconds / 60)
        }
        Together::Wins(count) => format!("{count} won"),
        Together::Ended(ending) => {
            let result =
                ending.winner().map_or("Draw".into(), |it| format!("{} wins", it.symbol()));
            say(Together::Because(&result, ending))
        }
        Together::Because(result, ending) => {
            let cause = match ending {
                Ending::Resignation { .. } => " by resignation",
                Ending::Time { .. } => " on time",
                Ending::Agreement => " by agreement",
                Ending::Line { .. } | Ending::FullBoard => "",
            };
            format!("{result}{cause}")
        }
        Together::Played(side, at) => format!("{} played {}.", side.symbol(), place(at)),
        Together::Rewritten(naming, rewrite) => {
            let at = |cell| place(naming.of_move(cell));
            let fault = match rewrite {
                Rewrite::Start => "changes this game’s board or start".into(),
                Rewrite::Changed { number, was, now } => {
                    format!("changes move {number} from {} to {}", at(was), at(now))
                }
                Rewrite::Added { number, cell } => {
                    format!("plays move {number} for you, in {}", at(cell))
                }
            };
            format!("That link {fault}. The board shows the game as you had it.")
        }
    }
}
