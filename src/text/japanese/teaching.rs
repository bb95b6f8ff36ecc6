//! What the teacher says.

use super::words::{brief, place, spoken};
use crate::{
    Cell, Mark, Outcome, Position, Rules, Verdict,
    teacher::{Clue, Conclusion, Cost, Explanation, Idea, Kind, Mistake, Reason, Sign},
    text::naming::{Naming, Place},
};

pub fn clue(rules: Rules, clue: Clue) -> String {
    match clue {
        Clue::Idea(Kind::WinNow) => "ヒント：いますぐそろえられます。".into(),
        Clue::Idea(Kind::BlockNow) => "ヒント：相手がリーチです。止める場所を探しましょう。".into(),
        Clue::Idea(kind) => format!("ヒント：勝てます。{}を探しましょう。", name(rules, kind)),
        Clue::Towards(kind, count) => format!("ヒント：勝てます。最善なら{count}手先で{}になります。", name(rules, kind)),
        Clue::Win => "ヒント：必勝の手があります。攻めが続く手を探しましょう。".into(),
        Clue::Poison => "ヒント：置くと真上で相手がそろうマスに気をつけましょう。".into(),
        Clue::HoldDraw if rules.gravity() => "ヒント：最善でも引き分けです。ダブルリーチを防ぎ、安全に置ける数を数えましょう。".into(),
        Clue::HoldDraw => "ヒント：最善でも引き分けです。相手のダブルリーチを防ぎましょう。".into(),
        Clue::Lost => "ヒント：正しく打たれると、すでに負けの局面です。最も長く粘れる手を探しましょう。".into(),
        Clue::Unproven => "ヒント：必勝の手は見つかりません。自分の並びを伸ばし、相手の並びを止める手を探しましょう。".into(),
    }
}

fn name(rules: Rules, kind: Kind) -> &'static str {
    match kind {
        Kind::WinNow => "そろう形",
        Kind::BlockNow => "止める手",
        Kind::DoubleThreat | Kind::Fork => "ダブルリーチ",
        Kind::StackedThreats => "上下に重なる二つのリーチ",
        Kind::OddThreat => "奇数段のリーチ",
        Kind::PoisonedCell => "相手に安全な手がない形",
        Kind::ForcingLine => "リーチを続ける手順",
        Kind::FourThree => "四三",
        Kind::DoubleThree => "三三",
        Kind::Fours => "四追い",
        Kind::ThreesAndFours if rules.line() == 5 => "三と四の追い詰め",
        Kind::ThreesAndFours => "攻めの続く手順",
        Kind::FollowUp => "一段おきのマスを取り続ければよい形",
        Kind::Pairs => "一段おきのマスと対の片方を取り続ければよい形",
        Kind::ForbiddenBlock => "止める場所が禁手になる四",
        Kind::NoLineLeft => "相手にそろう並びがない形",
    }
}

pub fn at_work(rules: Rules, side: Mark, kind: Kind, wins: bool) -> String {
    format!(
        "{}{}。ねらいは{}です。",
        side.symbol(),
        if wins { "の勝ちの局面です" } else { "に負けはありません" },
        name(rules, kind)
    )
}

pub fn hint(at: Place, reason: Reason) -> String {
    format!("ヒント：{}。{}。", place(at), why(reason))
}

fn why(reason: Reason) -> String {
    match reason {
        Reason::WinsNow => "この一手で勝ちです".into(),
        Reason::Blocks => "相手の勝ちを防ぐ手です".into(),
        Reason::TwoThreats => "二か所を同時にねらえます".into(),
        Reason::WinsIn(count) => format!("あと{count}手で勝てます"),
        Reason::WinsWithin(count) => format!("{count}手以内に勝てます"),
        Reason::HoldsDraw => "引き分けを保てます".into(),
        Reason::HoldsOut(1) => "どこに置いても次の手で負けです".into(),
        Reason::HoldsOut(count) => {
            format!("最も長く粘れますが、正しく打たれると{count}手で負けです")
        }
        Reason::Lost => "粘る手ですが、正しく打たれるとどの手でも負けです".into(),
        Reason::Estimate => "いちばん良さそうです（推定）".into(),
    }
}

pub fn explanation(naming: Naming, position: &Position, explanation: &Explanation) -> String {
    let Explanation { score, line, idea, .. } = explanation;
    let Some(first) = line.first().map(|&cell| place(naming.of_move(cell))) else {
        let winner = position.outcome().and_then(Outcome::winner);
        return winner.map_or("引き分けで終局しています。".into(), |it| {
            format!("{}の勝ちで終局しています。", it.symbol())
        });
    };
    let [me, other] = [position.turn(), position.turn().other()].map(Mark::symbol);
    let count = score.moves_to_win(position).unwrap_or_default();
    let when = format!("{count}手{}", if score.exact().is_some() { "で" } else { "以内に" });
    let verdict = match score.verdict() {
        Some(Verdict::Win) if count == 1 => return format!("{me}は{first}に置けば勝ちです。"),
        Some(Verdict::Win) => format!("{me}は{first}に置けば{when}勝ちます。"),
        Some(Verdict::Loss) => format!("{me}の負けの局面で、{other}が{when}勝ちます。"),
        Some(Verdict::Draw) => format!("最善なら引き分けで、{first}で保てます。"),
        None => format!("結果は確定していませんが、{first}が良さそうです（推定）。"),
    };
    let Some(idea) = idea else { return verdict };
    let lead_in = match &line[..idea.at] {
        [] => String::new(),
        [_] if score.verdict() != Some(Verdict::Loss) => "すると".into(),
        [_] => format!("{first}に置いても、"),
        before if idea.kind == Kind::NoLineLeft => format!("あと{}手進むと、", before.len()),
        before if naming.is_drawn => format!("番号の順に{}手進むと、", before.len()),
        before => {
            let names: Vec<String> =
                before.iter().map(|&cell| brief(naming.of_move(cell))).collect();
            format!("{} と進むと、", names.join(" "))
        }
    };
    format!("{verdict}{lead_in}{}。", how(naming, idea, score.verdict() != Some(Verdict::Draw)))
}

fn how(naming: Naming, idea: &Idea, wins: bool) -> String {
    let [own, other] = [idea.side, idea.side.other()].map(Mark::symbol);
    let at = |index: usize| place(naming.of_move(idea.cells[index]));
    let cell = |index: usize| place(naming.of_cell(idea.cells[index]));
    let result = if wins {
        format!("{other}より先にそろえます")
    } else {
        format!("{other}の並びをすべて止めます")
    };
    let claimed = if naming.is_drawn { "印のマス" } else { "一段おきの自分のマス" };
    match idea.kind {
        Kind::WinNow => format!("{own}が{}でそろえます", at(0)),
        Kind::BlockNow => {
            format!("{own}が{}でリーチなので、{other}はそこを止めるしかありません", at(0))
        }
        Kind::DoubleThreat | Kind::Fork => {
            format!("{own}は{}と{}のダブルリーチで、{other}は片方しか止められません", at(0), at(1))
        }
        Kind::StackedThreats => {
            format!("{own}のリーチが{}とその真上に重なり、下を止められても上でそろいます", cell(0))
        }
        Kind::OddThreat => format!(
            "{own}は{}に奇数段のリーチがあり、応じ続ければ{other}の安全な手が尽きます",
            cell(0)
        ),
        Kind::PoisonedCell => format!("{other}がどこに置いても、その真上で{own}がそろいます"),
        Kind::ForcingLine => format!(
            "{own}は{}から{}回続けてリーチをかけ、最後は止められません",
            at(0),
            idea.cells.len()
        ),
        Kind::FourThree => {
            format!("{own}は{}で四三です。四を止めると、三が止まらない四になります", at(0))
        }
        Kind::DoubleThree => format!("{own}は{}で三三です。{other}は両方を止められません", at(0)),
        Kind::Fours | Kind::ThreesAndFours => {
            format!(
                "{own}には{}からの{}があり、最後は止められません",
                at(0),
                name(naming.rules, idea.kind)
            )
        }
        Kind::FollowUp => {
            format!("{own}は{claimed}を置けるときにすぐ取り、その真下には置かないことで、{result}")
        }
        Kind::Pairs => format!(
            "{own}は{claimed}をすぐ取りつつ、{}と{}のような対の片方を必ず取り、{result}",
            at(0),
            at(1)
        ),
        Kind::ForbiddenBlock => {
            format!("{own}は{}で勝てますが、そこは{other}の禁手なので止められません", at(0))
        }
        Kind::NoLineLeft => format!("{other}にそろえられる並びは残りません"),
    }
}

pub fn signs(naming: Naming, signs: &[Sign]) -> String {
    let at = |cell| place(naming.of_cell(cell));
    let say = |sign: &Sign| match *sign {
        Sign::Piece(cell, mark) => format!("{}に{}。", at(cell), spoken(mark)),
        Sign::Ghost(cell, mark, number) => {
            format!("番号{number}：{}に{}。", at(cell), spoken(mark))
        }
        Sign::Mistake(cell, mark) => format!("悪手：{}に{}。", at(cell), spoken(mark)),
        Sign::Threat(cell, mark) => format!("{}は{}のリーチ。", at(cell), spoken(mark)),
        Sign::Claim(cell, mark) => format!("{}は{}が取ります。", at(cell), spoken(mark)),
        Sign::Pair([one, other], mark) => {
            format!("{}か{}は{}が取ります。", at(one), at(other), spoken(mark))
        }
        Sign::Forbidden(cell, mark) => format!("{}は{}の禁手です。", at(cell), spoken(mark)),
        Sign::Poison(cell, mark) => format!("{}は{}が置くと負けます。", at(cell), spoken(mark)),
        Sign::Line(line, mark) => {
            format!("{}から{}は{}の並び。", at(line.from), at(line.to), spoken(mark))
        }
        Sign::Stopped(line, mark) => {
            format!("{}から{}の{}の並びは止まります。", at(line.from), at(line.to), spoken(mark))
        }
    };
    signs.iter().map(say).collect()
}

pub fn threats(naming: Naming, side: Mark, cells: &[Cell]) -> String {
    let say = |&cell: &Cell| match naming.of_cell(cell) {
        at @ Place::Spot(_, row) => {
            format!("{}（{}）", place(at), if row % 2 == 1 { "奇数" } else { "偶数" })
        }
        at => place(at),
    };
    format!("{}のリーチ：{}。", side.symbol(), cells.iter().map(say).collect::<Vec<_>>().join("、"))
}

pub fn mistake(
    Mistake { number, mark, cost, .. }: Mistake,
    played: Place,
    better: Place,
) -> String {
    let better = place(better);
    let cost = match cost {
        Cost::WinToDraw => format!("勝ちを逃しました。{better}なら勝ちでした"),
        Cost::WinToLoss => format!("勝ちが負けになりました。{better}なら勝ちでした"),
        Cost::DrawToLoss => format!("引き分けを逃しました。{better}なら引き分けでした"),
        Cost::LosesFaster { played, better: count } => {
            format!(
                "負けを早めました（あと{played}手）。すでに負けの局面ですが、{better}なら{count}手粘れました"
            )
        }
        Cost::AllowsWin => {
            format!("相手に必勝の手順を与えました。{better}なら破る手順は見つかりません（未証明）")
        }
        Cost::Estimated => format!("形勢を損ねたようです。{better}がずっと良さそうです（推定）"),
    };
    format!("{number}手目：{}は{}で{cost}。", mark.symbol(), place(played))
}

pub fn conclusion(conclusion: Conclusion) -> String {
    match conclusion {
        Conclusion::DecidedBy(Mistake { number, mark, .. }) => {
            format!("勝負を分けたのは{}の{number}手目です。", mark.symbol())
        }
        Conclusion::NoMoves => "ふり返る手がありません。".into(),
        Conclusion::LostAfter(Mistake { number, mark, .. }) => {
            format!(
                "{}は{number}手目の後は負けです。それより前の形勢は確定できませんでした。",
                mark.symbol()
            )
        }
        Conclusion::StillLooking => "終わりからさかのぼって調べています…".into(),
        Conclusion::Unclear => "どちらが勝っていたかは確定できませんでした。".into(),
        Conclusion::WonFromTheStart(winner) => {
            format!("{}は最初から必勝で、一度も逃しませんでした。", winner.symbol())
        }
        Conclusion::Faultless => "どちらにも悪手はありませんでした。".into(),
    }
}
