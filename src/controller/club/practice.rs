//! Doing homework. What is practised waits in this browser until the club is known, and only what belongs to some
//! homework is ever sent.

use super::{
    client::{ClubClient, Mirror},
    message::Message,
};
use crate::{
    controller::{
        Context, Controls, Event, Screen, Tone,
        exercises::puzzle_hash,
        learn::{self, Exercise, PuzzleSource},
        repertoire,
        screen::ClubPlace,
    },
    game::Game,
    library::RoomNote,
    live::{
        club::{ClubRequest, Command, Homework, Id, Miss, Study, Task, Work},
        decode, encode,
    },
    record::{GameId, Record},
    rules::Mark,
    text::t,
};

/// The oldest give way, should the club be out of reach for long.
const MOST_WAITING: usize = 1000;

type Report = (u64, Option<Miss>);

#[derive(Default)]
pub struct Practice {
    /// For the club with this id, as they are saved.
    waiting: Option<(String, Vec<Report>)>,
    /// The exercise that was done last, for as long as some exercise is on the board.
    last_done: Option<u64>,
}

impl Practice {
    pub fn note(&mut self, club: &str, report: Report, cx: &mut Context) {
        self.last_done = report.1.is_none().then_some(report.0);
        self.edit(club, cx, |waiting| {
            waiting.push(report);
            waiting.drain(..waiting.len().saturating_sub(MOST_WAITING));
        });
    }

    pub fn confirm(&mut self, club: &str, report: Report, cx: &mut Context) {
        self.edit(club, cx, |waiting| waiting.retain(|it| *it != report));
    }

    pub fn follow(&mut self, client: &mut ClubClient, cx: &mut Context) {
        self.last_done.take_if(|_| !cx.session.is_exercise());
        let Some(mirror) = client.mirror.as_ref().filter(|_| client.is_current) else { return };
        let is_sending =
            client.requests.iter().any(|it| matches!(it, ClubRequest::Do(_, Command::Report(..))));
        if is_sending
            || self.waiting.as_ref().is_some_and(|it| it.0 == mirror.id && it.1.is_empty())
        {
            return;
        }
        let is_wanted = |&(exercise, _): &Report| {
            mirror.rows.all::<Homework>().any(|homework| {
                let index = homework.assignment.exercises.iter().position(|&it| it == exercise);
                index.is_some_and(|index| !is_confirmed(mirror, homework, index))
            })
        };
        self.edit(&mirror.id, cx, |waiting| waiting.retain(is_wanted));
        if let Some((exercise, miss)) = self.waiting.as_ref().and_then(|it| it.1.first()).cloned() {
            client.order(Command::Report(exercise, miss));
        }
    }

    /// The indices of the exercises that are still to do.
    pub fn left(&self, mirror: &Mirror, homework: &Homework) -> Vec<usize> {
        let is_waiting = |exercise| self.waiting.iter().any(|it| it.1.contains(&(exercise, None)));
        let exercises = homework.assignment.exercises.iter().enumerate();
        let left = exercises
            .filter(|&(index, &it)| !is_confirmed(mirror, homework, index) && !is_waiting(it));
        left.map(|(index, _)| index).collect()
    }

    pub fn start(&self, mirror: &Mirror, id: Id, cx: &mut Context) -> Option<()> {
        let homework = mirror.rows.get::<Homework>(id)?;
        cx.settings().set_homework_club(&mirror.id);
        let index = self.left(mirror, homework).first().copied().unwrap_or_default();
        if let Task::Study(side) = homework.assignment.task {
            let study: Record = mirror.rows.get_in::<Study>(id, 0_u64)?.record.parse().ok()?;
            cx.return_to_game(None);
            cx.session.open_file(study.with_id(GameId::derived(&format!("{} {id}", mirror.id))));
            cx.send(repertoire::Message::Drill(side, Vec::new()));
        } else {
            cx.send(exercise(homework, index)?);
        }
        Some(())
    }

    /// A puzzle of some homework leads to the next one of it, and the last exercise back to the club.
    pub fn controls(&self, mirror: &Mirror, controls: &mut Controls, cx: &Context) {
        let Some((homework, index)) = self.on_board(mirror, cx) else { return };
        let (left, text) = (self.left(mirror, homework), cx.text);
        let others =
            left.iter().filter(|&&it| it > index).chain(left.iter().filter(|&&it| it < index));
        let is_puzzle = matches!(homework.assignment.task, Task::Puzzles(_));
        let (label, event) = match others.copied().next().and_then(|next| exercise(homework, next))
        {
            Some(event) if is_puzzle => (t!(text, "next-puzzle"), event),
            _ if is_puzzle || left.is_empty() => {
                (t!(text, "club-back"), Message::Go(ClubPlace::Homework(homework.id)).into())
            }
            _ => return,
        };
        if let Some(skip) = controls.get_mut("skip").filter(|_| is_puzzle) {
            skip.event = event.clone();
        }
        if let Some(next) = controls.get_mut("next") {
            (next.label, next.event) = (label, event);
        }
    }

    pub fn show(&self, mirror: &Mirror, screen: &mut Screen, cx: &Context) {
        if let Some((homework, _)) = self.on_board(mirror, cx) {
            let (all, left) =
                (homework.assignment.exercises.len(), self.left(mirror, homework).len());
            let words = t!(cx.text, "club-homework-progress", done = all - left, all, left);
            screen.say(words, if left == 0 { Tone::Praise } else { Tone::Aside });
        }
    }

    /// The latest homework that has the exercise on the board, and its index there.
    fn on_board<'a>(&self, mirror: &'a Mirror, cx: &Context) -> Option<(&'a Homework, usize)> {
        let puzzle = cx.board.exercise.as_ref().map(|(game, _)| puzzle_hash(game));
        let is_there = cx.page.is_none() && cx.session.is_exercise();
        let last_done = self.last_done.filter(|_| puzzle.is_none() || cx.board.is_solved);
        let find = |exercise| {
            let place = |it: &'a Homework| {
                Some((it, it.assignment.exercises.iter().position(|&it| it == exercise)?))
            };
            mirror.rows.all().filter_map(place).max_by_key(|it| it.0.number)
        };
        puzzle.into_iter().chain(last_done).filter(|_| is_there).find_map(find)
    }

    /// Another tab may have changed what is saved.
    fn edit(&mut self, club: &str, cx: &mut Context, edit: impl FnOnce(&mut Vec<Report>)) {
        let Some(id) = GameId::read(club) else { return };
        let saved = cx.settings().room_note(RoomNote::Practice, &id);
        let mut waiting = saved.and_then(|it| decode(&hex::decode(it).ok()?)).unwrap_or_default();
        edit(&mut waiting);
        let note = (!waiting.is_empty()).then(|| hex::encode(encode(&waiting)));
        cx.settings().set_room_note(RoomNote::Practice, &id, note.as_deref());
        self.waiting = Some((club.into(), waiting));
    }
}

fn is_confirmed(mirror: &Mirror, homework: &Homework, index: usize) -> bool {
    let work = mirror.viewer.member().and_then(|me| mirror.rows.get_in::<Work>(homework.id, me));
    work.is_some_and(|it| it.done.contains(&(index as u16)))
}

/// What opens a lesson's step or a puzzle.
fn exercise(homework: &Homework, index: usize) -> Option<Event> {
    let rules = homework.assignment.game.parse().ok()?;
    let message = match &homework.assignment.task {
        Task::Lesson(name) => learn::Message::Start(Exercise::Lesson(
            rules,
            name.clone(),
            Some((index, String::new())),
        )),
        Task::Puzzles(puzzles) => {
            let (moves, goal) = puzzles.get(index)?;
            let game = Game::from_moves(rules, Mark::O, moves)
                .ok()
                .filter(|it| !it.position().is_over())?;
            learn::Message::OpenPuzzle(game.into(), goal.parse().ok()?, PuzzleSource::Rated)
        }
        Task::Study(_) => return None,
    };
    Some(message.into())
}
