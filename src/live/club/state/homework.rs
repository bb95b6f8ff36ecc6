//! Setting homework, and noting what members report of it.

use super::draft::{Draft, clean_title, require};
use crate::{
    live::{
        club::rows::{
            Assignment, Homework, Id, MOST_EXERCISES, MOST_STUDY_BYTES, MOST_TOURNAMENTS, Miss,
            Study, Task, Work,
        },
        messages::encode,
        refusal::Refusal,
    },
    record::Record,
};

/// Without its study.
const MOST_ASSIGNMENT_BYTES: usize = 16_000;
const MOST_MISS_BYTES: usize = 1500;
/// The first ones are kept, of one exercise and of all.
const MOST_MISSES: (usize, usize) = (3, 40);
/// Of all homework together, since a server holds a whole club in memory.
const MOST_EXERCISES_IN_ALL: usize = 2000;
const MOST_MISS_BYTES_IN_ALL: usize = 5_000_000;

impl Draft {
    pub(super) fn add_homework(
        &mut self,
        id: Id,
        assignment: &Assignment,
        study: &str,
    ) -> Result<(), Refusal> {
        if self.club.get::<Homework>(id).is_some() {
            return Ok(());
        }
        let is_small = (1..=MOST_EXERCISES).contains(&assignment.exercises.len())
            && encode(assignment).len() <= MOST_ASSIGNMENT_BYTES
            && study.len() <= MOST_STUDY_BYTES;
        require(is_small, Refusal::TooLarge)?;
        let sizes =
            Vec::from_iter(self.club.all::<Homework>().map(|it| it.assignment.exercises.len()));
        let has_room = sizes.len() < MOST_TOURNAMENTS
            && sizes.iter().sum::<usize>() + assignment.exercises.len() <= MOST_EXERCISES_IN_ALL;
        require(has_room, Refusal::NoRoomInClub)?;
        if let Task::Study(_) = assignment.task {
            require(study.parse::<Record>().is_ok(), Refusal::BadGame)?;
            self.club.put(Study { homework: id, record: study.into() });
        }
        let (title, number) = (clean_title(&assignment.title)?, self.next_number());
        self.club.put(Homework {
            id,
            number,
            assignment: Assignment { title, ..assignment.clone() },
        });
        Ok(())
    }

    pub(super) fn delete_homework(&mut self, id: Id) {
        self.club.remove_if(|it: &Homework| it.id == id);
        self.club.remove_if(|it: &Study| it.homework == id);
        self.club.remove_if(|it: &Work| it.homework == id);
    }

    pub(super) fn report(
        &mut self,
        member: Id,
        exercise: u64,
        miss: Option<&Miss>,
    ) -> Result<(), Refusal> {
        let miss = miss.map(|it| only_moves(it).ok_or(Refusal::BadGame)).transpose()?;
        let place = |it: &Homework| {
            Some((it.id, it.assignment.exercises.iter().position(|&it| it == exercise)? as u16))
        };
        for (homework, index) in Vec::from_iter(self.club.all().filter_map(place)) {
            let new = Work { homework, member, done: Vec::new(), misses: Vec::new() };
            let mut work = self.club.get_in(homework, member).cloned().unwrap_or(new);
            match &miss {
                // What is tried afterwards is the member's own business.
                _ if work.done.contains(&index) => {}
                None => work.done.push(index),
                Some(miss) => {
                    let earlier = Vec::from_iter(work.misses.iter().filter(|it| it.0 == index));
                    let has_room = earlier.len() < MOST_MISSES.0
                        && work.misses.len() < MOST_MISSES.1
                        && self.miss_bytes() < MOST_MISS_BYTES_IN_ALL;
                    if has_room && earlier.iter().all(|it| it.1 != *miss) {
                        work.misses.push((index, miss.clone()));
                    }
                }
            }
            self.club.put(work);
        }
        Ok(())
    }

    fn miss_bytes(&self) -> usize {
        self.club.all::<Work>().flat_map(|it| &it.misses).map(|it| it.1.record.len()).sum()
    }
}

/// So that it can carry no words to the organiser.
fn only_moves(miss: &Miss) -> Option<Miss> {
    let record: Record =
        Some(&miss.record).filter(|it| it.len() <= MOST_MISS_BYTES)?.parse().ok()?;
    Some(Miss::new(&record.game, miss.is_hint))
}
