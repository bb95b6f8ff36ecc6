//! What the page says about bad input. The English of an error is its `Display`.

use super::Lang;
use crate::{
    IllegalMove, InvalidRules, RecordError,
    library::{BadLine, Import},
};

impl Lang {
    /// Why a press played nothing, as a sentence.
    pub fn refused(self, cause: IllegalMove) -> String {
        let mut text = self.illegal_move(cause);
        if let (IllegalMove::ColumnFull(_) | IllegalMove::GameOver, Some(initial)) =
            (cause, text.get_mut(..1))
        {
            initial.make_ascii_uppercase();
        }
        say!(self, "{text}.", "{text}。")
    }

    pub fn cannot_open(self, error: &RecordError) -> String {
        let cause = self.record_error(error);
        say!(self, "Can’t open that game: {cause}.", "対局を開けません：{cause}。")
    }

    pub fn imported(self, import: &Import) -> String {
        let Import { added, already_there, unsaved, bad_count, .. } = import;
        let mut text = say!(
            self,
            "Games added: {added}. Already here: {already_there}.",
            "追加 {added}局、登録済み {already_there}局。"
        );
        if *unsaved > 0 {
            text += &say!(
                self,
                " Not saved, for lack of storage: {unsaved}.",
                "うち{unsaved}局は保存できませんでした。"
            );
        }
        if *bad_count > 0 {
            text +=
                &say!(self, " Lines not read: {bad_count}.", "読めない行が{bad_count}行あります。");
        }
        text
    }

    pub fn bad_line(self, number: usize, cause: &BadLine) -> String {
        let cause = match cause {
            BadLine::Time(time) => say!(
                self,
                "“{time}” is not a time like 2026-01-31T09:30:00Z",
                "「{time}」は 2026-01-31T09:30:00Z の形の日時ではありません"
            ),
            BadLine::Record(error) => self.record_error(error),
        };
        say!(self, "Line {number}: {cause}.", "{number}行目：{cause}。")
    }

    pub fn damaged(self, count: usize) -> String {
        say!(
            self,
            "Damaged entries set aside: {count}. An export includes them.",
            "壊れた記録{count}件を別に保管しました。書き出しには含まれます。"
        )
    }

    fn illegal_move(self, cause: IllegalMove) -> String {
        let japanese = match cause {
            IllegalMove::ColumnFull(column) => {
                format!("[{:2}]にはこれ以上入れられません", column + 1)
            }
            IllegalMove::Taken(cell) => format!("{cell}にはすでに置かれています"),
            IllegalMove::Floating(cell) => format!("{cell}の下が空いています"),
            IllegalMove::OffBoard => "盤の外です".into(),
            IllegalMove::GameOver => "対局は終わっています".into(),
        };
        self.pick(cause.to_string(), japanese)
    }

    fn record_error(self, error: &RecordError) -> String {
        let japanese = match error {
            RecordError::TooLong => "4 KB を超えています".into(),
            RecordError::NoGame => "ゲームの種類が書かれていません".into(),
            RecordError::UnknownGame(name) => {
                format!("「{name}」というゲームはありません（tictactoe、four、five、6x5k4g など）")
            }
            RecordError::Rules(InvalidRules::Side) => "盤の一辺は3～15マスです".into(),
            RecordError::Rules(InvalidRules::TooWideForGravity) => {
                "重力ありの盤は横9マスまでです".into()
            }
            RecordError::Rules(InvalidRules::LineLength) => "並べる数は3～6です".into(),
            RecordError::Rules(InvalidRules::LineDoesNotFit(line)) => {
                format!("その盤には{line}個並べられません")
            }
            RecordError::UnknownSide(name) => {
                format!("「{name}」ではなく o か x を指定してください")
            }
            RecordError::UnknownLevel(name) => {
                format!("「{name}」という強さはありません（easy、medium、hard、max）")
            }
            RecordError::RepeatedKey(key) => format!("「{key}」が二度書かれています"),
            RecordError::NotAMove { number, text } => {
                format!("{number}手目の「{text}」はこの盤の手ではありません")
            }
            RecordError::Illegal { number, text, cause } => {
                format!("{number}手目（{text}）：{}", self.illegal_move(*cause))
            }
        };
        self.pick(error.to_string(), japanese)
    }
}
