//! Who may give which command.

use super::draft::{Draft, clean_title, require};
use crate::live::{
    club::{
        messages::Command,
        rows::{Id, Settings},
        tables::Club,
    },
    refusal::Refusal,
    seats::Identity,
};

impl Draft {
    /// After a refusal, the draft must be thrown away.
    pub fn carry_out(&mut self, who: &Identity, command: &Command) -> Result<(), Refusal> {
        let viewer = self.club.viewer(who).ok_or(Refusal::NoSuchClub)?;
        let me = viewer.member().ok_or(Refusal::NotAllowed)?;
        require(viewer.is_organiser() || is_own_business(command, me), Refusal::NotAllowed)?;
        match *command {
            Command::Rename(member, ref name) => self.rename(member, name, viewer)?,
            Command::Remove(member) => self.remove(member, me)?,
            Command::Offer { ref terms, to, starts } => self.offer(me, terms, to, starts)?,
            Command::DropOffer(number) => self.drop_offer(me, number),
            Command::TakeOffer(number) => self.take_offer(me, number)?,
            Command::Enter { tournament, member } => self.enter(tournament, member)?,
            Command::Withdraw { tournament, member } => self.withdraw(tournament, member),
            Command::Report(exercise, ref miss) => self.report(me, exercise, miss.as_ref())?,
            Command::RenameClub(ref name) => {
                let name = clean_title(name)?;
                self.club.edit(0, 0_u64, |it: &mut Settings| it.name = name);
            }
            Command::DeleteClub => self.club = Club::default(),
            Command::SetOrganiser(member, is_organiser) => {
                self.set_organiser(member, is_organiser)?
            }
            Command::NewCode(purpose) => self.new_code(purpose)?,
            Command::DropCode(purpose) => self.drop_code(purpose),
            Command::AddTournament(id, ref plan) => self.add_tournament(id, plan)?,
            Command::EnterPresent(id) => self.enter_present(id)?,
            Command::StartRound(id, round) => self.start_round(id, round)?,
            Command::SetBreak(id, seconds) => self.set_break(id, seconds),
            Command::SetOutcome(fixture, outcome) => self.correct(fixture, outcome)?,
            Command::EndTournament(id) => self.end_tournament(id),
            Command::DeleteTournament(id) => self.delete_tournament(id),
            Command::AddHomework(id, ref assignment, ref study) => {
                self.add_homework(id, assignment, study)?
            }
            Command::DeleteHomework(id) => self.delete_homework(id),
        }
        Ok(())
    }
}

fn is_own_business(command: &Command, me: Id) -> bool {
    match *command {
        Command::Rename(member, _)
        | Command::Remove(member)
        | Command::Enter { member, .. }
        | Command::Withdraw { member, .. } => member == me,
        Command::Offer { .. }
        | Command::DropOffer(_)
        | Command::TakeOffer(_)
        | Command::Report(..) => true,
        _ => false,
    }
}
