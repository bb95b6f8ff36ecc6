//! The ladder, puzzles, lessons and the coach.

use super::words::place;
use crate::{
    Rules, Rung,
    library::Tally,
    teacher::{Cost, Goal, Kind},
    text::learning::{Learning, signed},
};

pub fn tell(learning: Learning) -> String {
    match learning {
        Learning::Rules(rules) if rules.is_renju() => {
            "先に5つ並べたほうが勝ちです。先手はちょうど5つに限り、三三・四四・長連は禁手です。"
                .into()
        }
        Learning::Rules(rules) => {
            let turn = if rules.gravity() {
                "列を選んで落とします"
            } else {
                "空いている場所に置きます"
            };
            let more = if rules.is_exact() {
                "ちょうど"
            } else if rules == Rules::TIC_TAC_TOE {
                ""
            } else {
                "以上"
            };
            format!(
                "交互に{turn}。縦・横・斜めのどれかに先に{}つ{more}並べたほうが勝ちです。",
                rules.line()
            )
        }
        Learning::Rung(rung) => format!("レベル{}", rung.number()),
        Learning::PlayAgainst(name) => format!("{name}と対局"),
        Learning::Levels(rungs) => {
            let [easy, medium, hard] = rungs.map(Rung::number);
            format!(
                "「やさしい」はレベル{easy}、「ふつう」は{medium}、「つよい」は{hard}くらいです。"
            )
        }
        Learning::NextOpponent(name) => format!("次のおすすめは{name}です。"),
        Learning::Results { name, tally: Tally { won, drawn, lost }, is_next } => {
            format!(
                "{name}：{won}勝{drawn}分{lost}敗{}",
                if is_next { "。次のおすすめ" } else { "" }
            )
        }
        Learning::Objection(at, cost) => {
            let cost = match cost {
                Cost::WinToDraw => "勝ちを逃します",
                Cost::WinToLoss => "勝ちが負けに変わります",
                Cost::DrawToLoss => "引き分けを逃します",
                Cost::LosesFaster { .. } => "すぐに負けます。もっと粘れる手があります",
                Cost::AllowsWin => "相手に必勝手順があります。受かるかもしれない手がほかにあります",
                Cost::Estimated => "形勢が悪くなりそうです",
            };
            format!("待った！ {}だと{cost}。", place(at))
        }
        Learning::Standing { rating, solved } => format!("レート {rating}・{solved}問正解"),
        Learning::Daily { rules, is_done, streak } => {
            let today = match rules {
                _ if is_done => "今日の分は終わりました",
                Rules::FOUR => "四目並べから出題",
                Rules::FIVE => "五目並べから出題",
                _ => "三目並べから出題",
            };
            if streak > 1 { format!("{today}・{streak}日連続") } else { today.into() }
        }
        Learning::OpenMistakes(0) => "自分の対局から出題".into(),
        Learning::OpenMistakes(count) => format!("残り{count}問"),
        Learning::Theme(theme) => name(theme).into(),
        Learning::StepsDone { done, steps } if done == steps => "修了".into(),
        Learning::StepsDone { done: 0, steps } => format!("全{steps}ステップ"),
        Learning::StepsDone { done, steps } => format!("{done}/{steps} ステップ"),
        Learning::Task(side, Goal::Win) => format!("{}の番です。勝つには？", side.symbol()),
        Learning::Task(side, Goal::Save) => format!("{}の番です。しのぐには？", side.symbol()),
        Learning::Brief(Goal::Win, false) => "勝ち筋を見つけて、最後まで打ちましょう。".into(),
        Learning::Brief(Goal::Win, true) => "勝ちを保つ一手を探しましょう。".into(),
        Learning::Brief(Goal::Save, _) => "負けない一手を探しましょう。".into(),
        Learning::StepOf(side, number, steps) => {
            format!("ステップ {number}/{steps}・あなたは{}", side.symbol())
        }
        Learning::Rating { rating, change } => format!("レート {rating}{}", signed(change)),
        Learning::Slower(at, true) => {
            format!("それでも勝てますが、{}のほうが早く勝てました。", place(at))
        }
        Learning::Slower(at, false) => {
            format!("それでも勝てます。見つかった中で最短の勝ちは{}からでした。", place(at))
        }
        Learning::Fails { place: at, loses: true } => format!("{}では負けます。", place(at)),
        Learning::Fails { place: at, .. } => {
            format!("{}では、正しく受けられると引き分けです。", place(at))
        }
        Learning::Unsettled(at) => {
            format!(
                "{}のあとに必勝手順は見つかりません（誤りという証明もありません）。確実に勝てる手がほかにあります。",
                place(at)
            )
        }
        Learning::InTheGame(at) => format!("実戦では{}に置きました。", place(at)),
        Learning::LineGoesOn(at) => format!("ヒント：この手順の次の手は{}です。", place(at)),
        Learning::About { goal, theme, rating } => {
            format!(
                "{}：{theme}。問題のレートは {rating} です。",
                if goal == Goal::Win { "テーマ" } else { "相手のねらい" }
            )
        }
    }
}

fn name(theme: Kind) -> &'static str {
    match theme {
        Kind::WinNow => "そろえる手",
        Kind::BlockNow => "止める手",
        Kind::DoubleThreat | Kind::Fork => "ダブルリーチ",
        Kind::StackedThreats => "重なるリーチ",
        Kind::OddThreat => "奇数段のリーチ",
        Kind::PoisonedCell => "置けないマス",
        Kind::ForcingLine => "連続リーチ",
        Kind::FourThree => "四三",
        Kind::DoubleThree => "三三",
        Kind::Fours => "四追い",
        Kind::ThreesAndFours => "追い詰め",
        Kind::FollowUp => "一段おき",
        Kind::Pairs => "対のマス",
        Kind::ForbiddenBlock => "禁手",
        Kind::NoLineLeft => "並びなし",
    }
}
