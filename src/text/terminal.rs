//! What `marubatsu play` prints. With gravity, the Japanese is the console original's, exactly.

use super::{Lang, Teacher, player};
use crate::{Cell, IllegalMove, Mark, Outcome, Rules, controller::Tally};

#[derive(Clone, Copy)]
pub struct Console {
    pub lang: Lang,
    pub rules: Rules,
}

impl Console {
    /// The original numbers its columns from 0.
    const FIRST_COLUMN: u8 = 0;

    pub fn teacher(self) -> Teacher {
        Teacher { lang: self.lang, rules: self.rules, first_column: Self::FIRST_COLUMN }
    }

    pub fn start(self) -> String {
        let (english, japanese) = [("Three", "三"), ("Four", "四"), ("Five", "五"), ("Six", "六")]
            [usize::from(self.rules.line() - Rules::LINES.start())];
        if self.rules == Rules::TIC_TAC_TOE {
            say!(self.lang, "Tic-tac-toe", "三目並べ開始")
        } else if self.rules.gravity() {
            say!(self.lang, "{english} in a row, with gravity", "重力付き{japanese}目並べ開始")
        } else {
            say!(self.lang, "{english} in a row", "{japanese}目並べ開始")
        }
    }

    pub fn commands(self) -> String {
        say!(
            self.lang,
            "(You can also type hint, undo, redo or quit.)",
            "（hint でヒント、undo で待った、redo でやり直し、quit で終了）"
        )
    }

    pub fn turn(self, mark: Mark) -> String {
        let player = player(mark);
        say!(self.lang, "{player} to play.", "{player}の番です。")
    }

    pub fn prompt(self) -> String {
        let last = Cell::new(self.rules.width() - 1, self.rules.height() - 1);
        let column = last.column;
        if self.rules.gravity() {
            say!(self.lang, "Enter a column (0-{column}).", "番号(0～{column})を入力してください。")
        } else {
            say!(self.lang, "Enter a cell (a1-{last}).", "マス(a1～{last})を入力してください。")
        }
    }

    pub fn invalid(self) -> String {
        say!(self.lang, "That is not a move on this board.", "入力が不正です。")
    }

    pub fn refused(self, cause: IllegalMove) -> String {
        match cause {
            IllegalMove::ColumnFull(column) => {
                say!(self.lang, "[{column:2}] is full.", "[{column:2}]にはこれ以上入れられません。")
            }
            IllegalMove::Taken(cell) => {
                say!(self.lang, "{cell} is taken.", "{cell}にはすでに置かれています。")
            }
            _ => self.invalid(),
        }
    }

    pub fn nothing_to_undo(self) -> String {
        say!(self.lang, "There is no move to undo.", "戻せる手がありません。")
    }

    pub fn nothing_to_redo(self) -> String {
        say!(self.lang, "There is no move to redo.", "やり直せる手がありません。")
    }

    pub fn thinking(self) -> String {
        say!(self.lang, "The computer is thinking…", "コンピューターが考えています…")
    }

    pub fn played(self, mark: Mark, cell: Cell) -> String {
        let (player, place) = (player(mark), self.lang.place(self.rules, cell, Self::FIRST_COLUMN));
        say!(self.lang, "{player} plays {place}.", "{player}は{place}に置きました。")
    }

    pub fn result(self, outcome: &Outcome) -> String {
        match outcome.winner().map(player) {
            Some(player) => say!(self.lang, "{player} wins!!", "{player}の勝ち!!"),
            None => say!(self.lang, "Draw", "引き分け"),
        }
    }

    /// `tally` is from ○'s side.
    pub fn score(self, Tally { won, drawn, lost }: Tally) -> String {
        say!(
            self.lang,
            "Score: ○ {won}, × {lost}, drawn {drawn}",
            "成績：○ {won}勝、× {lost}勝、引き分け {drawn}"
        )
    }

    pub fn again(self) -> String {
        say!(self.lang, "Rematch? (y/n)", "もう一局しますか？(y/n)")
    }

    pub fn review(self) -> String {
        say!(self.lang, "Review", "ふり返り")
    }

    pub fn end(self) -> String {
        say!(self.lang, "Goodbye", "終了")
    }
}
