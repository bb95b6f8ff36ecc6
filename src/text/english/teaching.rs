//! What the teacher says.

use super::words::{brief, moves, place, spoken};
use crate::{
    Cell, Mark, Outcome, Position, Rules, Verdict,
    teacher::{Clue, Conclusion, Cost, Explanation, Idea, Kind, Mistake, Reason, Sign},
    text::naming::{Naming, Place},
};

pub fn clue(rules: Rules, clue: Clue) -> String {
    match clue {
        Clue::Idea(Kind::WinNow) => "Hint: you can complete a line now.".into(),
        Clue::Idea(Kind::BlockNow) => "Hint: your opponent threatens to win. Find the block.".into(),
        Clue::Idea(kind) => format!("Hint: you can win. Look for {}.", name(rules, kind)),
        Clue::Towards(kind, count) => format!("Hint: you can win. After {count} moves by both sides together, best play leads to {}.", name(rules, kind)),
        Clue::Win => "Hint: you can force a win. Look for a move that keeps up the threats.".into(),
        Clue::Poison => "Hint: beware of a poisoned cell, where your opponent wins on top.".into(),
        Clue::HoldDraw if rules.gravity() => "Hint: a draw is the best to be had. Keep your opponent from a double threat, and count the safe moves.".into(),
        Clue::HoldDraw => "Hint: a draw is the best to be had. Keep your opponent from making two threats at once.".into(),
        Clue::Lost => "Hint: against best play this game is already lost. Look for the move that holds out longest.".into(),
        Clue::Unproven => "Hint: no forced win was found. Look for a move that builds your lines and crosses your opponent’s.".into(),
    }
}

fn name(rules: Rules, kind: Kind) -> &'static str {
    match kind {
        Kind::WinNow => "a line",
        Kind::BlockNow => "a block",
        Kind::DoubleThreat => "a double threat",
        Kind::Fork => "a fork, which is two threats at once",
        Kind::StackedThreats => "two threats, one on top of the other",
        Kind::OddThreat => "a threat in an odd row",
        Kind::PoisonedCell => "a position where the other side has no safe move",
        Kind::ForcingLine => "a forcing line, with a threat at every move",
        Kind::FourThree => "a four and an open three at once",
        Kind::DoubleThree => "two open threes at once",
        Kind::Fours => "a chain of fours",
        Kind::ThreesAndFours if rules.line() == 5 => "a chain of threes and fours",
        Kind::ThreesAndFours => "a chain of threats",
        Kind::FollowUp => "follow-up, where claiming every second cell is enough",
        Kind::Pairs => "follow-up, with pairs of cells of which you always get one",
        Kind::ForbiddenBlock => "a four whose only block is forbidden",
        Kind::NoLineLeft => "a position where the other side has no line left",
    }
}

pub fn at_work(rules: Rules, side: Mark, kind: Kind, wins: bool) -> String {
    format!(
        "{} {}. The idea is {}.",
        side.symbol(),
        if wins { "is winning" } else { "can’t lose" },
        name(rules, kind)
    )
}

pub fn hint(at: Place, reason: Reason) -> String {
    format!("Hint: {} {}.", place(at), why(reason))
}

fn why(reason: Reason) -> String {
    match reason {
        Reason::WinsNow => "wins now".into(),
        Reason::Blocks => "blocks a line".into(),
        Reason::TwoThreats => "makes two threats at once".into(),
        Reason::WinsIn(count) => format!("wins in {count} moves"),
        Reason::WinsWithin(count) => format!("forces a win within {count} moves"),
        Reason::HoldsDraw => "holds the draw".into(),
        Reason::HoldsOut(1) => "is as good as any: every move loses at once".into(),
        Reason::HoldsOut(count) => {
            format!("holds out longest, but best play beats you in {}", moves(count as usize))
        }
        Reason::Lost => "fights on, but best play beats every move".into(),
        Reason::Estimate => "looks strongest (an estimate)".into(),
    }
}

pub fn explanation(naming: Naming, position: &Position, explanation: &Explanation) -> String {
    let Explanation { score, line, idea, .. } = explanation;
    let Some(first) = line.first().map(|&cell| place(naming.of_move(cell))) else {
        let winner = position.outcome().and_then(Outcome::winner);
        return winner
            .map_or("The game is drawn.".into(), |it| format!("{} has won.", it.symbol()));
    };
    let [me, other] = [position.turn(), position.turn().other()].map(Mark::symbol);
    let count = score.moves_to_win(position).unwrap_or_default() as usize;
    let when =
        format!("{} {}", if score.exact().is_some() { "in" } else { "within" }, moves(count));
    let verdict = match score.verdict() {
        Some(Verdict::Win) if count == 1 => return format!("{me} wins now with {first}."),
        Some(Verdict::Win) => format!("{me} wins {when}, starting with {first}."),
        Some(Verdict::Loss) => format!("{me} has a lost game: {other} wins {when}."),
        Some(Verdict::Draw) => format!("With best play it is a draw, and {first} holds it."),
        None => format!("No result is proven, but {first} looks strongest (an estimate)."),
    };
    let Some(idea) = idea else { return verdict };
    let lead_in = match &line[..idea.at] {
        [] => String::new(),
        [_] if score.verdict() != Some(Verdict::Loss) => "Then ".into(),
        &[only] => format!("Even after {}, ", place(naming.of_move(only))),
        before if idea.kind == Kind::NoLineLeft => format!("After {} more moves, ", before.len()),
        before if naming.is_drawn => format!("After both sides’ {} numbered moves, ", before.len()),
        before => {
            let names: Vec<String> =
                before.iter().map(|&cell| brief(naming.of_move(cell))).collect();
            format!("After the moves {}, ", names.join(" "))
        }
    };
    format!("{verdict} {lead_in}{}.", how(naming, idea, score.verdict() != Some(Verdict::Draw)))
}

/// It starts with a side's symbol, so it can begin a sentence or go on with one.
fn how(naming: Naming, idea: &Idea, wins: bool) -> String {
    let [own, other] = [idea.side, idea.side.other()].map(Mark::symbol);
    let at = |index: usize| place(naming.of_move(idea.cells[index]));
    let cell = |index: usize| place(naming.of_cell(idea.cells[index]));
    let result = if wins {
        format!("completes a line before {other} can")
    } else {
        format!("stops every line of {other}")
    };
    let claimed = if naming.is_drawn {
        "each marked cell"
    } else {
        "each cell that it claims (every second one)"
    };
    match idea.kind {
        Kind::WinNow => format!("{own} completes a line in {}", at(0)),
        Kind::BlockNow => {
            format!("{own} threatens to win in {}, so {other} must block there", at(0))
        }
        Kind::DoubleThreat | Kind::Fork => {
            let name = if idea.kind == Kind::Fork { "fork" } else { "double threat" };
            format!("{own} has a {name}, in {} and {}: {other} can block only one", at(0), at(1))
        }
        Kind::StackedThreats => format!(
            "{own} has stacked threats in {} and just above: once the column is filled that far, blocking one gives {own} the other",
            cell(0)
        ),
        Kind::OddThreat => format!(
            "{own} has an odd threat in {}: by following up, it makes {other} run out of safe moves",
            cell(0)
        ),
        Kind::PoisonedCell => {
            format!("{other} has only poisoned cells left: {own} wins on top of any move")
        }
        Kind::ForcingLine => format!(
            "{own} has a forcing line from {}: {} threats in a row, of which {other} can’t stop the last",
            at(0),
            idea.cells.len()
        ),
        Kind::FourThree => format!(
            "{own} makes a four-three in {}: the four must be blocked, and the three then becomes an open four",
            at(0)
        ),
        Kind::DoubleThree => {
            format!("{own} makes a double three in {}: {other} can’t stop both open threes", at(0))
        }
        Kind::Fours | Kind::ThreesAndFours => format!(
            "{own} has {} from {}: each must be answered, and the last can’t be",
            name(naming.rules, idea.kind),
            at(0)
        ),
        Kind::FollowUp => format!(
            "{own} follows up: it takes {claimed} as soon as it can and never plays under one, so it {result}"
        ),
        Kind::Pairs => format!(
            "{own} takes {claimed} as soon as it can, and answers one cell of a pair (such as {} and {}) with the other, so it {result}",
            cell(0),
            cell(1)
        ),
        Kind::ForbiddenBlock => {
            format!("{own} threatens to win in {}, which is forbidden to {other}", at(0))
        }
        Kind::NoLineLeft => format!("{other} has no line left to make"),
    }
}

pub fn signs(naming: Naming, signs: &[Sign]) -> String {
    let at = |cell| place(naming.of_cell(cell));
    let say = |sign: &Sign| match *sign {
        Sign::Piece(cell, mark) => format!("{} in {}.", spoken(mark), at(cell)),
        Sign::Ghost(cell, mark, number) => {
            format!("Numbered move {number}: {} in {}.", spoken(mark), at(cell))
        }
        Sign::Mistake(cell, mark) => format!("Mistake: {} in {}.", spoken(mark), at(cell)),
        Sign::Threat(cell, mark) => format!("{} threatens {}.", spoken(mark), at(cell)),
        Sign::Claim(cell, mark) => format!("{} gets {}.", spoken(mark), at(cell)),
        Sign::Pair([one, other], mark) => {
            format!("{} gets {} or {}.", spoken(mark), at(one), at(other))
        }
        Sign::Forbidden(cell, mark) => format!("Forbidden to {}: {}.", spoken(mark), at(cell)),
        Sign::Poison(cell, mark) => format!("Poisoned for {}: {}.", spoken(mark), at(cell)),
        Sign::Line(line, mark) => {
            format!("Line for {} from {} to {}.", spoken(mark), at(line.from), at(line.to))
        }
        Sign::Stopped(line, mark) => {
            format!("{} can’t make {} to {}.", spoken(mark), at(line.from), at(line.to))
        }
    };
    signs.iter().map(say).collect::<Vec<_>>().join(" ")
}

pub fn threats(naming: Naming, side: Mark, cells: &[Cell]) -> String {
    let say = |&cell: &Cell| match naming.of_cell(cell) {
        at @ Place::Spot(_, row) => {
            format!("{} ({})", place(at), if row % 2 == 1 { "odd" } else { "even" })
        }
        at => place(at),
    };
    format!("{} threatens {}.", side.symbol(), cells.iter().map(say).collect::<Vec<_>>().join("; "))
}

pub fn mistake(
    Mistake { number, mark, cost, .. }: Mistake,
    played: Place,
    better: Place,
) -> String {
    let better = place(better);
    let cost = match cost {
        Cost::WinToDraw => format!("threw away a win; {better} wins"),
        Cost::WinToLoss => format!("turned a win into a loss; {better} wins"),
        Cost::DrawToLoss => format!("threw away a draw; {better} holds it"),
        Cost::LosesFaster { played: 1, better: count } => {
            format!(
                "loses at once; the game was lost anyway, but {better} holds out for {count} moves"
            )
        }
        Cost::LosesFaster { played, better: count } => {
            format!(
                "loses in {played} moves; the game was lost anyway, but {better} holds out for {count} moves"
            )
        }
        Cost::AllowsWin => {
            format!(
                "allowed a forced win; {better} is a defence that couldn’t be refuted (unproven)"
            )
        }
        Cost::Estimated => format!("looks much worse than {better} (an estimate)"),
    };
    format!("Move {number}: {} in {} {cost}.", mark.symbol(), place(played))
}

pub fn conclusion(conclusion: Conclusion) -> String {
    match conclusion {
        Conclusion::DecidedBy(Mistake { number, mark, .. }) => {
            format!("The deciding mistake was move {number}, by {}.", mark.symbol())
        }
        Conclusion::NoMoves => "There are no moves to review.".into(),
        Conclusion::LostAfter(Mistake { number, mark, .. }) => format!(
            "{} had a lost game after move {number}. Who was winning before that couldn’t be worked out.",
            mark.symbol()
        ),
        Conclusion::StillLooking => "Looking back through the game…".into(),
        Conclusion::Unclear => "Who was winning couldn’t be worked out.".into(),
        Conclusion::WonFromTheStart(winner) => {
            format!("{} had a won game from the start and never let it go.", winner.symbol())
        }
        Conclusion::Faultless => "Neither side made a mistake.".into(),
    }
}
