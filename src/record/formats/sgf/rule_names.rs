//! What SGF's `RU` calls the rules. The numbers are Gomocup's.

use crate::{
    record::{
        error::RecordError,
        formats::{document::Wanted, replay::rules_of_size},
    },
    rules::Rules,
};

/// The rules for a file's `SZ` and `RU`, and whether they are the ones that it names.
pub fn read_rules(size: &str, name: &str, wanted: Wanted) -> Result<(Rules, bool), RecordError> {
    let fits = |rules| size.is_empty() || rules_of_size(size, Wanted::Exactly(rules)) == Ok(rules);
    let board = match (name.parse(), wanted) {
        (Ok(rules), _) if fits(rules) => return Ok((rules, true)),
        (_, Wanted::Exactly(rules)) if size.is_empty() => rules,
        _ if size.is_empty() => wanted.ruling(Rules::FIVE),
        _ => rules_of_size(size, wanted)?,
    };
    Ok(under_named_rules(board, name).map_or((board, false), |rules| (rules, true)))
}

/// A game that other programs have no name for gets ours.
pub fn rules_name(rules: Rules) -> String {
    match rules {
        _ if !rules.is_five_in_a_row() => rules.to_string(),
        _ if rules.is_renju() => "Renju".into(),
        _ if rules.is_exact() => "Standard".into(),
        _ => "Freestyle".into(),
    }
}

/// `board` under the rules that another program has named, if we play those.
fn under_named_rules(board: Rules, name: &str) -> Option<Rules> {
    let name = name.trim_ascii().to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    match &*name {
        // Programs use this name for every rule.
        "" | "gomoku" => Some(board),
        // All but the first are renju with an opening rule, which a record of its moves needn't know.
        _ if name == "4" || has(&["renju", "rif", "yamaguchi", "soosyrv", "taraguchi"]) => {
            board.renju().ok()
        }
        _ if name == "0" || name.starts_with("free") => Some(board.freestyle()),
        _ if name == "1" || has(&["standard", "exact"]) => Some(board.exact()),
        _ => None,
    }
}
