//! What other programs call the rules. The numbers are Gomocup's.

use super::{document::Wanted, remark::Remark, replay::rules_of_size};
use crate::{
    record::{error::RecordError, typed::excerpt},
    rules::Rules,
};

/// The rules for a file's size and name of rules, either of which may be empty.
pub fn read_rules(
    size: &str,
    name: &str,
    wanted: Wanted,
) -> Result<(Rules, Option<Remark>), RecordError> {
    let fits = |rules| size.is_empty() || rules_of_size(size, Wanted::Exactly(rules)) == Ok(rules);
    let board = match (name.parse(), wanted) {
        (Ok(rules), _) if fits(rules) => return Ok((rules, None)),
        (_, Wanted::Exactly(rules)) if size.is_empty() => rules,
        _ if size.is_empty() => wanted.ruling(Rules::FIVE),
        _ => rules_of_size(size, wanted)?,
    };
    let is_chosen = matches!(wanted, Wanted::Exactly(rules) if rules.is_known() && (rules == board || rules.is_five_in_a_row()));
    Ok(match under_named_rules(board, name) {
        Some(rules) => (rules, None),
        None if is_chosen => (board, Some(Remark::ReplacedRules(excerpt(name), board))),
        None => (board.unknown(), Some(Remark::OtherRules(excerpt(name)))),
    })
}

/// An editor of Go writes these into whatever it saves.
pub fn is_of_go(name: &str) -> bool {
    ["japanese", "chinese", "korean", "aga", "nz", "goe", "ing"]
        .contains(&&*name.trim_ascii().to_ascii_lowercase())
}

/// Programs use `Gomoku` for every rule.
pub fn names_no_rules(name: &str) -> bool {
    matches!(&*name.trim_ascii().to_ascii_lowercase(), "" | "gomoku") || is_of_go(name)
}

/// A game that other programs have no name for gets ours.
pub fn rules_name(rules: Rules) -> String {
    match rules {
        _ if !rules.is_known() => "Other".into(),
        _ if !rules.is_five_in_a_row() => rules.to_string(),
        _ if rules.is_renju() => "Renju".into(),
        _ if rules.is_exact() => "Standard".into(),
        _ => "Freestyle".into(),
    }
}

/// `board` under the rules that another program has named, if we play those.
fn under_named_rules(board: Rules, name: &str) -> Option<Rules> {
    let name = name.trim_ascii().to_ascii_lowercase();
    let words =
        Vec::from_iter(name.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()));
    // Another game's name may be followed by any word.
    let telling =
        words.iter().find(|it| !matches!(**it, "gomoku" | "five" | "classic" | "international"));
    let is = |names: &[&str]| telling.is_some_and(|word| names.contains(word));
    match &*name {
        _ if names_no_rules(&name) => Some(board),
        _ if words.contains(&"caro") => None,
        // Most of these are renju with an opening rule, which a record of its moves needn't know.
        _ if name == "4"
            || words.contains(&"renju")
            || is(&["連珠", "连珠", "rif", "yamaguchi", "soosyrv", "soosõrv", "taraguchi"]) =>
        {
            board.renju().ok()
        }
        _ if name == "0" || is(&["free", "freestyle", "fastgame"]) => Some(board.freestyle()),
        _ if name == "1" || is(&["standard", "exact", "exactly", "swap"]) => Some(board.exact()),
        _ => None,
    }
}
