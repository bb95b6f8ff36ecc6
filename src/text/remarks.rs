//! What a reader or a writer of files has to say.

use super::message::{Text, t};
use crate::record::formats::{NotInPsq, Remark};

impl Text {
    pub fn remark(self, remark: &Remark) -> String {
        match remark {
            Remark::AssumedGame(number, rules) => {
                t!(self, "assumed-game", number, game = self.game_name(*rules))
            }
            Remark::AssumedRules(rules) => t!(self, "assumed-rules", game = self.game_name(*rules)),
            Remark::AssumedBoard(rules) => t!(self, "assumed-board", game = self.game_name(*rules)),
            Remark::UnknownWinner => t!(self, "unknown-winner"),
            Remark::OtherRules(name) => t!(self, "other-rules", name, has_name = !name.is_empty()),
            Remark::ReplacedRules(name, rules) => {
                t!(self, "replaced-rules", name, game = self.game_name(*rules))
            }
            Remark::FinalFoul(cell, foul) => t!(self, "final-foul", cell, foul),
            Remark::IllegalMove(error) => {
                t!(self, "goes-on-illegally", cause = self.record_error(error))
            }
            Remark::IllegalSideMoves(count) => t!(self, "illegal-side-moves", count),
            Remark::LinesLeftOut(count) => t!(self, "lines-left-out", count),
            Remark::CountedFromOne => t!(self, "counted-from-one"),
            Remark::MixedColumns(line) => t!(self, "mixed-columns", line),
            Remark::AssumedTurn(side) => t!(self, "assumed-turn", side),
            Remark::WrongEncoding => t!(self, "wrong-encoding"),
        }
    }

    pub fn not_in_psq(self, part: NotInPsq) -> String {
        match part {
            NotInPsq::SideLines => t!(self, "not-in-psq-side-lines"),
            NotInPsq::Comments => t!(self, "not-in-psq-comments"),
            NotInPsq::Info => t!(self, "not-in-psq-info"),
            NotInPsq::Result => t!(self, "not-in-psq-result"),
            NotInPsq::SetUp => t!(self, "not-in-psq-set-up"),
        }
    }
}
