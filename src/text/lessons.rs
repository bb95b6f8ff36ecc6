//! Hints and reviews, for both fronts.

use super::Lang;
use crate::{
    Cell, Engine, Rules,
    teacher::{Cost, Hint, Mistake, Reason, Review},
};

#[derive(Clone, Copy)]
pub struct Teacher {
    pub lang: Lang,
    pub rules: Rules,
    pub first_column: u8,
}

impl Teacher {
    fn place(self, cell: Cell) -> String {
        self.lang.place(self.rules, cell, self.first_column)
    }

    pub fn hint(self, hint: Hint) -> String {
        let (lang, place) = (self.lang, self.place(hint.cell));
        let why = match hint.reason {
            Reason::WinsNow => say!(lang, "wins now", "この一手で勝ちです"),
            Reason::Blocks => say!(lang, "blocks a line", "相手の勝ちを防ぐ手です"),
            Reason::TwoThreats => {
                say!(lang, "makes two threats at once", "二か所を同時にねらえます")
            }
            Reason::WinsIn(moves) => say!(lang, "wins in {moves} moves", "あと{moves}手で勝てます"),
            Reason::WinsWithin(moves) => {
                say!(lang, "forces a win within {moves} moves", "{moves}手以内に勝てます")
            }
            Reason::HoldsDraw => say!(lang, "holds the draw", "引き分けを保てます"),
            Reason::HoldsOut(moves) => {
                let moves = lang.moves(moves);
                say!(
                    lang,
                    "holds out longest, but best play beats you in {moves}",
                    "最も長く粘れますが、正しく打たれると{moves}で負けです"
                )
            }
            Reason::Lost => say!(
                lang,
                "fights on, but best play beats every move",
                "粘る手ですが、正しく打たれるとどの手でも負けです"
            ),
            Reason::Estimate => {
                say!(lang, "looks strongest (an estimate)", "いちばん良さそうです（推定）")
            }
        };
        say!(lang, "Hint: {place} {why}.", "ヒント：{place}。{why}。")
    }

    pub fn mistake(self, mistake: Mistake) -> String {
        let (lang, number, mark) = (self.lang, mistake.number, mistake.mark.symbol());
        let (played, better) = (self.place(mistake.played), self.place(mistake.better));
        let cost = match mistake.cost {
            Cost::WinToDraw => say!(
                lang,
                "threw away a win; {better} wins",
                "勝ちを逃しました。{better}なら勝ちでした"
            ),
            Cost::WinToLoss => say!(
                lang,
                "turned a win into a loss; {better} wins",
                "勝ちが負けになりました。{better}なら勝ちでした"
            ),
            Cost::DrawToLoss => say!(
                lang,
                "threw away a draw; {better} holds it",
                "引き分けを逃しました。{better}なら引き分けでした"
            ),
            Cost::AllowsWin => say!(
                lang,
                "allowed a forced win; {better} looks much better (an estimate)",
                "相手に必勝の手順を与えました。{better}がずっと良さそうです（推定）"
            ),
            Cost::Estimated => say!(
                lang,
                "looks much worse than {better} (an estimate)",
                "形勢を損ねたようです。{better}がずっと良さそうです（推定）"
            ),
        };
        say!(
            lang,
            "Move {number}: {mark} in {played} {cost}.",
            "{number}手目：{mark}は{played}で{cost}。"
        )
    }

    /// Names the deciding mistake, or says why there is none.
    pub fn conclusion(self, review: &Review) -> String {
        let lang = self.lang;
        let winner = review.game().position().outcome().and_then(crate::Outcome::winner);
        if let Some(Mistake { number, mark, .. }) = review.deciding_mistake() {
            let mark = mark.symbol();
            say!(
                lang,
                "The deciding mistake was move {number}, by {mark}.",
                "勝負を分けたのは{mark}の{number}手目です。"
            )
        } else if review.next_to_assess().is_some() {
            say!(lang, "Looking back through the game…", "終わりからさかのぼって調べています…")
        } else if !Engine::solves(self.rules) {
            say!(
                lang,
                "No single move clearly decided this game.",
                "勝負を分けたとはっきり言える手はありません。"
            )
        } else if let Some(winner) = winner.map(crate::Mark::symbol) {
            say!(
                lang,
                "{winner} had a won game from the start and never let it go.",
                "{winner}は最初から必勝で、一度も逃しませんでした。"
            )
        } else {
            say!(lang, "Neither side made a mistake.", "どちらにも悪手はありませんでした。")
        }
    }
}
