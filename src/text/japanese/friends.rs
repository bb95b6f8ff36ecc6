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
        Word::Invite => "招待",
        Word::InviteTitle => "友だちと対局",
        Word::LinkLabel => "対局のリンク",
        Word::Code => "リンクの QR コード",
        Word::InviteHelp => {
            "このリンクを送るか、QR コードを読み取ってもらいます。最初に開いた人が相手になり、あとの人は観戦します。"
        }
        Word::WatchHelp => "このリンクを開いた人は観戦できます。",
        Word::NoServer => {
            "ライブ対局にはサーバーが必要ですが、このページでは応答がありません。一手ごとに対局を送るメッセージ対局ならできます。"
        }
        Word::OnlyThisDevice => {
            "このコンピューターでしか開けません。ほかの端末と対局するには「marubatsu serve --lan」で起動してください。"
        }
        Word::OnlyThisNetwork => "同じネットワークの端末でしか開けません。",
        Word::YouPlay => "自分の側",
        Word::Clock => "持ち時間",
        Word::CancelInvite => "招待を取り消す",
        Word::PlayByMessage => "メッセージで対局",
        Word::FriendLive => "友だち（ライブ）",
        Word::FriendByMessage => "友だち（メッセージ）",
        Word::Friend => "友だち",
        Word::Player => "対局者",
        Word::Players => "対局者",
        Word::YourName => "あなたの名前",
        Word::Connected => "接続中",
        Word::NotConnected => "未接続",
        Word::NotHereYet => "参加待ち",
        Word::Connecting => "接続しています…",
        Word::YourTurn => "あなたの番",
        Word::FriendsTurn => "相手の番",
        Word::WaitingForFriend => "友だちがリンクを開くのを待っています。",
        Word::Watching => "観戦中です。",
        Word::ClocksWait => "時計は双方が一手ずつ打つと動き出します。",
        Word::NotSentYet => "まだ送れていません。つながるまで、この対局を開いたままにしてください…",
        Word::ClockMayRun => {
            "接続が切れました。時計は進んでいるかもしれません。つなぎ直しています…"
        }
        Word::Reconnecting => "接続が切れました。つなぎ直しています…",
        Word::StillTrying => "この対局のサーバーが応答しません。つなぎ直しています…",
        Word::FileHasNoServer => {
            "ライブ対局はリンクから開いてください。ローカルのファイルでは開けません。"
        }
        Word::LiveIsOff => "このサーバーでは今、ライブ対局ができません。",
        Word::ServerBusy => "サーバーが混み合っています。",
        Word::TooManyGames => {
            "このネットワークからの対局が多すぎます。どれかを終えるか、日を改めてください。"
        }
        Word::NoSuchRoom => {
            "このサーバーにその対局はありません。保存期間が過ぎたか、リンクが途切れている可能性があります。"
        }
        Word::LeftRunning => "ライブ対局は続いていて、時計も止まりません。「もどす」で戻れます。",
        Word::Cancelled => "その招待は取り消されました。",
        Word::TooLate => "今の局面では受け付けられませんでした。",
        Word::NotUnderstood => "サーバーとの通信がかみ合いません。ページを開き直してください。",
        Word::TakeBack => "待った",
        Word::OfferDraw => "引き分けを提案",
        Word::Resign => "投了",
        Word::ResignNow => "すぐ投了",
        Word::Resigning => "まもなく投了します…",
        Word::Accept => "受ける",
        Word::Decline => "断る",
        Word::Withdraw => "取り下げる",
        Word::Offered(Offer::Draw) => "相手が引き分けを提案しています。",
        Word::Offered(Offer::TakeBack) => "相手が待ったを求めています。",
        Word::Offered(Offer::Rematch) => "相手が先後を入れ替えての再戦を求めています。",
        Word::Offering(Offer::Draw) => "引き分けを提案しました。",
        Word::Offering(Offer::TakeBack) => "待ったを申し込みました。",
        Word::Offering(Offer::Rematch) => "再戦を申し込みました。",
        Word::Declined(Offer::Draw) => "引き分けは断られました。",
        Word::Declined(Offer::TakeBack) => "待ったは断られました。",
        Word::Declined(Offer::Rematch) => "再戦は断られました。",
        Word::SendMove => "手を送る",
        Word::SendGame => "対局を送る",
        Word::MoveAndSend => "一手打って、そのリンクを相手に送ります。",
        Word::SendTheEnd => "この手も送って、結果を相手に知らせましょう。",
        Word::NowSend => "返事も同じ方法で届きます。",
        Word::LinkCopied => "リンクをコピーしました。メッセージに貼り付けて送ってください。",
        Word::CopiedToPaste => {
            "コピーしました。相手が開けないときは、相手のまるばつに貼り付けてもらってください。"
        }
        Word::NotHandedOut => "送れませんでした。リンクはメニューからコピーできます。",
        Word::TheirVersion => "リンクの手順にする",
    }
}

pub fn say(phrase: Together) -> String {
    match phrase {
        Together::Side(side, is_to_move) => {
            format!("{}{}", side.symbol(), if is_to_move { "（手番）" } else { "" })
        }
        Together::Pace(None) => "なし".into(),
        Together::Pace(Some(Pace { seconds, increment: 0 })) => format!("{}分", seconds / 60),
        Together::Pace(Some(Pace { seconds, increment })) => {
            format!("{}分＋{increment}秒", seconds / 60)
        }
        Together::Wins(count) => format!("{count}勝"),
        Together::Ended(ending) => {
            let result = ending
                .winner()
                .map_or("引き分け".into(), |it| format!("{}の勝ち", it.symbol()));
            say(Together::Because(&result, ending))
        }
        Together::Because(result, ending) => {
            let cause = match ending {
                Ending::Resignation { .. } => "（投了）",
                Ending::Time { .. } => "（時間切れ）",
                Ending::Agreement => "（合意）",
                Ending::Line { .. } | Ending::FullBoard => "",
            };
            format!("{result}{cause}")
        }
        Together::Played(side, at) => format!("{}は{}に置きました。", side.symbol(), place(at)),
        Together::Rewritten(naming, rewrite) => {
            let at = |cell| place(naming.of_move(cell));
            let fault = match rewrite {
                Rewrite::Start => "盤か開始局面が変わっています".into(),
                Rewrite::Changed { number, was, now } => {
                    format!("{number}手目が{}から{}に変わっています", at(was), at(now))
                }
                Rewrite::Added { number, cell } => {
                    format!("あなたの{number}手目（{}）がすでに打たれています", at(cell))
                }
            };
            format!("そのリンクでは{fault}。盤には手元の記録を表示しています。")
        }
    }
}
