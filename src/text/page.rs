//! The page's messages that depend on the game.

use super::{Lang, Teacher, player};
use crate::{
    Cell, Engine, Level, Mark, Outcome, Position, Rules, Score, Verdict,
    controller::{MatchUp, Starter, Tally},
    library::Entry,
};

/// The page numbers columns as links do.
const FIRST_COLUMN: u8 = 1;

/// A move's score, in three lengths.
pub struct Rating {
    /// Two short lines for a cell.
    pub heading: String,
    pub detail: String,
    /// For a tiny cell.
    pub brief: String,
    pub spoken: String,
}

impl Lang {
    pub fn label(self, key: &str) -> &'static str {
        super::labels::label(self, key).expect("every key in the markup has a label")
    }

    pub fn teacher(self, rules: Rules) -> Teacher {
        Teacher { lang: self, rules, first_column: FIRST_COLUMN }
    }

    pub fn game_name(self, rules: Rules) -> String {
        let (width, height, line) = (rules.width(), rules.height(), rules.line());
        match rules {
            Rules::TIC_TAC_TOE => say!(self, "Tic-tac-toe", "三目並べ"),
            Rules::FOUR => say!(self, "Four in a row", "四目並べ"),
            Rules::FIVE => say!(self, "Five in a row", "五目並べ"),
            _ if rules.gravity() => say!(
                self,
                "{width}×{height}, {line} in a row, gravity",
                "{width}×{height} {line}目 重力あり"
            ),
            _ => say!(self, "{width}×{height}, {line} in a row", "{width}×{height} {line}目"),
        }
    }

    pub fn level_name(self, level: Level, rules: Rules) -> &'static str {
        match level {
            Level::Easy => self.pick("Easy", "やさしい"),
            Level::Medium => self.pick("Medium", "ふつう"),
            Level::Hard => self.pick("Hard", "つよい"),
            Level::Max if Engine::solves(rules) => self.pick("Perfect", "完璧"),
            Level::Max => self.pick("Strongest", "最強"),
        }
    }

    pub fn starter_name(self, starter: Starter, against_computer: bool) -> &'static str {
        match (starter, against_computer) {
            (Starter::Me, true) => self.pick("Me", "自分"),
            (Starter::Other, true) => self.pick("Computer", "相手"),
            (Starter::Me, false) => self.pick("○ first", "○から"),
            (Starter::Other, false) => self.pick("× first", "×から"),
            (Starter::Random, _) => self.pick("Random", "くじ"),
        }
    }

    /// The turn or the result. The Japanese is the console original's with gravity, and the
    /// canvas demo's without.
    pub fn status(self, position: &Position, computer: Option<Mark>) -> String {
        let gravity = position.rules().gravity();
        let name = |mark: Mark| match self {
            Self::En => mark.symbol().to_string(),
            Self::Ja if gravity => player(mark),
            Self::Ja => if mark == Mark::O { "⭕" } else { "❌" }.into(),
        };
        let (turn, stop) = (name(position.turn()), if gravity { "!!" } else { "。" });
        match position.outcome().map(Outcome::winner) {
            None if computer == Some(position.turn()) => {
                say!(self, "{turn} is thinking…", "{turn}の番です。考え中…")
            }
            None if computer.is_some() => say!(self, "{turn} Your turn", "{turn}の番です。"),
            None => say!(self, "{turn} to play", "{turn}の番です。"),
            Some(Some(winner)) => {
                let praise = if computer == Some(winner.other()) { ". Well played!" } else { "" };
                let winner = name(winner);
                say!(self, "{winner} wins{praise}", "{winner}の勝ち{stop}")
            }
            Some(None) if gravity => say!(self, "Draw", "引き分け"),
            Some(None) => say!(self, "Draw", "引き分け。"),
        }
    }

    /// The status in a review, before the last move.
    pub fn move_of(self, played: usize, total: usize) -> String {
        say!(self, "Move {played} of {total}", "{played}手目（全{total}手）")
    }

    pub fn deciding(self, mistake: &str) -> String {
        say!(self, "The deciding mistake. {mistake}", "ここが勝負の分かれ目です。{mistake}")
    }

    pub fn score(self, match_up: MatchUp, Tally { won, drawn, lost }: Tally) -> String {
        let score = if match_up.computer.is_some() {
            say!(self, "You {won} – {lost} Computer", "あなた {won} – {lost} 相手")
        } else {
            format!("○ {won} – {lost} ×")
        };
        if drawn == 0 {
            score
        } else {
            say!(self, "{score} · {drawn} drawn", "{score}・引き分け {drawn}")
        }
    }

    pub fn played(self, rules: Rules, mark: Mark, cell: Cell) -> String {
        let (mark, row, place) =
            (self.mark_name(Some(mark)), cell.row + 1, self.place(rules, cell, FIRST_COLUMN));
        if rules.gravity() {
            say!(
                self,
                "{mark} played {place}, row {row}.",
                "{mark}が{place}の{row}段目に置きました。"
            )
        } else {
            say!(self, "{mark} played {place}.", "{mark}が{place}に置きました。")
        }
    }

    pub fn now_at_move(self, played: usize) -> String {
        say!(self, "The board is at move {played}.", "{played}手目の盤面です。")
    }

    pub fn tap_again(self, rules: Rules, cell: Cell) -> String {
        let place = self.place(rules, cell, FIRST_COLUMN);
        say!(self, "Tap {place} again to play there.", "もう一度タップすると{place}に置きます。")
    }

    /// What a screen reader says for a cell or, with gravity, for its whole column.
    pub fn contents(self, position: &Position, cell: Cell) -> String {
        let rules = position.rules();
        let (place, comma) = (self.place(rules, cell, FIRST_COLUMN), self.pick(", ", "、"));
        let column =
            rules.ray(Cell::new(cell.column, 0), (0, 1)).map_while(|cell| position.mark_at(cell));
        let pieces: Vec<&str> = column.map(|mark| self.mark_name(Some(mark))).collect();
        if !rules.gravity() || pieces.is_empty() {
            return format!("{place}{comma}{}", self.mark_name(position.mark_at(cell)));
        }
        let full = if pieces.len() == rules.height().into() {
            self.pick(", full", "、満杯")
        } else {
            ""
        };
        let pieces = pieces.join(comma);
        say!(self, "{place}{full}, from the bottom: {pieces}", "{place}{full}、下から{pieces}")
    }

    /// Screen readers say “white circle” and “times” for the symbols.
    fn mark_name(self, mark: Option<Mark>) -> &'static str {
        match mark {
            Some(Mark::O) => self.pick("O", "まる"),
            Some(Mark::X) => self.pick("X", "ばつ"),
            None => self.pick("empty", "空き"),
        }
    }

    pub fn rating(self, position: &Position, score: Score) -> Rating {
        let rating = |heading: &str, detail, brief, spoken| Rating {
            heading: heading.into(),
            detail,
            brief,
            spoken,
        };
        let (heading, letter) = match (score.verdict(), score.estimate()) {
            (Some(Verdict::Win), _) => self.pick(("Win", "W"), ("勝ち", "勝")),
            (Some(Verdict::Loss), _) => self.pick(("Loss", "L"), ("負け", "負")),
            (Some(Verdict::Draw), _) => self.pick(("Draw", "D"), ("引分", "分")),
            (None, Some(estimate)) => {
                let number = match (estimate / 10).clamp(-9, 9) {
                    // A bare zero would look like a ○.
                    0 => "±0".into(),
                    tenths => format!("{}{}", if tenths > 0 { "+" } else { "−" }, tenths.abs()),
                };
                let spoken = say!(self, "estimate {number}", "推定 {number}");
                return rating(&format!("≈{number}"), String::new(), number, spoken);
            }
            (None, None) => {
                return rating(
                    "…",
                    String::new(),
                    "…".into(),
                    say!(self, "not known yet", "解析中"),
                );
            }
        };
        match score.moves_to_win(position).filter(|_| score.exact().is_some()) {
            Some(count) => {
                let moves = self.moves(count);
                let spoken = say!(self, "{heading} in {moves}", "{heading} {moves}");
                rating(
                    heading,
                    say!(self, "in {count}", "{count}手"),
                    format!("{letter}{count}"),
                    spoken,
                )
            }
            None => rating(heading, String::new(), letter.into(), heading.into()),
        }
    }

    pub fn listed_move(self, rules: Rules, number: usize, mark: Mark, cell: Cell) -> String {
        let (mark, place) = (self.mark_name(Some(mark)), self.place(rules, cell, FIRST_COLUMN));
        say!(self, "Move {number}: {mark} in {place}", "{number}手目：{mark}、{place}")
    }

    /// The two lines that stand for a saved game.
    pub fn saved_game(self, entry: &Entry) -> (String, String) {
        let MatchUp { rules, computer, level } = entry.match_up;
        let opponent = if computer.is_some() {
            self.level_name(level, rules)
        } else {
            self.label("two-people")
        };
        let result = match entry.outcome.as_ref().map(Outcome::winner) {
            None => say!(self, "Unfinished", "対局中"),
            Some(None) => self.label("drawn").into(),
            Some(winner) if computer.is_some() => {
                self.label(if winner == computer { "lost" } else { "won" }).into()
            }
            Some(Some(winner)) => {
                let winner = winner.symbol();
                say!(self, "{winner} won", "{winner}の勝ち")
            }
        };
        (
            format!("{} · {opponent}", self.game_name(rules)),
            format!("{result} · {}", self.moves(entry.moves as i32)),
        )
    }
}
