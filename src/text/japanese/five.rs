//! The rules and tools of five in a row.

use crate::{
    Foul, Rules,
    text::five::{Actor, Five},
};

pub fn say(phrase: Five) -> String {
    match phrase {
        Five::Variant(rules, has_swap2) => {
            format!("{}{}", rule_name(rules), if has_swap2 { "・swap2" } else { "" })
        }

        Five::Forbidden(foul) => format!("禁手（{}）", foul_name(foul)),
        Five::ForbiddenBlock(side, cell) => {
            format!("止めるには{cell}しかありませんが、{}の禁手です。", side.symbol())
        }
        Five::NoMoveLeft(side) => {
            format!("空いている場所がすべて{}の禁手なので、引き分けです。", side.symbol())
        }
        Five::FinalFoul(cell, foul) => format!(
            "この対局は{cell}の禁手（{}）で終わっています。その直前までを表示します。",
            foul_name(foul)
        ),

        Five::Placing(Actor::You, mark) => format!("{}を置いてください", mark.symbol()),
        Five::Placing(actor, mark) => format!("{}が{}を置きます", name(actor), mark.symbol()),
        Five::Choosing(Actor::You) => "どちらを持ちますか？".into(),
        Five::Choosing(actor) => format!("{}が選びます", name(actor)),
        Five::FirstThree => "互角になるように3つ置きます。どちらを持つかは相手が選びます。".into(),
        Five::TwoMore => "互角になるようにあと2つ置きます。どちらを持つかは相手が選びます。".into(),
        Five::MovesNext(side, may_place) => format!(
            "次は{}の番です。{}",
            side.symbol(),
            if may_place {
                "あと2つ置いて、相手に選ばせることもできます。"
            } else {
                ""
            }
        ),
        Five::Take(side) => format!("{}を持つ", side.symbol()),
        Five::Chosen(actor, side) => format!("{}は{}に決まりました。", name(actor), side.symbol()),

        Five::Chances { side, depth, is_searching } => {
            format!("{}の勝率・深さ{depth}{}", side.symbol(), if is_searching { "…" } else { "" })
        }
    }
}

pub fn rule_name(rules: Rules) -> &'static str {
    if rules.is_renju() {
        "連珠"
    } else if rules.is_exact() {
        "ちょうど五目"
    } else {
        "自由"
    }
}

pub fn foul_name(foul: Foul) -> &'static str {
    match foul {
        Foul::Overline => "長連",
        Foul::TwoFours => "四四",
        Foul::TwoThrees => "三三",
    }
}

fn name(actor: Actor) -> &'static str {
    match actor {
        Actor::You => "あなた",
        Actor::Computer => "コンピューター",
        Actor::Friend => "友だち",
        Actor::FirstPlayer => "1人目",
        Actor::SecondPlayer => "2人目",
    }
}
