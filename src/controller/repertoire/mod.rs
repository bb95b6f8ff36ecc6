//! Training the repertoire by playing it, and the ways to it from a game or an explanation.

mod commentary;
mod drill;
mod message;

pub use message::Message;

use crate::{
    controller::{
        Activity, BoardState, Change, Context, Controls, Event, Feature, Mode, Pack, Page, Screen,
        Task, Tone, analysis,
    },
    engine::{Question, Report},
    game::Game,
    library::progress::{Done, ProgressEvent, Schedule},
    rules::{Mark, Rules},
    teacher::{
        Query,
        repertoire::{Guidance, Repertoire, Source},
    },
    text::t,
};
use drill::Drill;

#[derive(Default)]
pub struct Trainer {
    /// Once the pack has come.
    standing: Option<Standing>,
    /// It waits for the pack, or for saved progress to be read.
    wanted: Option<Message>,
    drill: Option<Drill>,
}

/// The cards, and what the person knows of them.
struct Standing {
    repertoire: Repertoire,
    schedule: Schedule,
    coverage: f64,
    /// How many events of progress those were worked out from.
    events: Option<usize>,
}

impl Standing {
    fn count(&self, holds: &dyn Fn(usize) -> bool) -> usize {
        (0..self.repertoire.cards().len()).filter(|&card| holds(card)).count()
    }

    fn catch_up(&mut self, cx: &Context) {
        let progress = &cx.session.library.progress;
        if self.events.replace(progress.count()) != Some(progress.count()) {
            self.schedule = Schedule::new(progress, &self.repertoire);
            self.coverage = self.repertoire.coverage(&|card| self.schedule.is_known(card));
        }
    }

    /// Notes that `card` has come up in `drill`, unless it has before or the drill doesn't count.
    fn note(&self, drill: &mut Drill, card: usize, is_recalled: bool, cx: &mut Context) {
        if drill.is_shown(card) || drill.recalled.contains(&card) {
            return;
        }
        if is_recalled { &mut drill.recalled } else { &mut drill.shown }.push(card);
        // The first cards come up in every game, which says nothing new of them until they are due.
        let (schedule, now) = (&self.schedule, cx.session.now);
        if !is_recalled || !schedule.is_known(card) || schedule.is_due(card, now) {
            let done = Done::Card { card: self.repertoire.cards()[card].name(), is_recalled };
            // Events of the same second have no order.
            let time = now.max(schedule.last_seen(card) + 1);
            cx.session.library.progress.add(ProgressEvent { time, done });
            cx.session.has_saved = true;
        }
    }
}

impl Feature for Trainer {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match (event, self.drill.as_mut().zip(self.standing.as_ref())) {
            (Event::Repertoire(message), _) => {
                (cx.page, self.wanted) = (None, Some(message.clone()));
                cx.session.enter(Mode::Exercise);
                cx.gestures.shift();
            }
            (Event::PackRead(Pack::Repertoire, text), _) => {
                let (schedule, coverage, events) = Default::default();
                let repertoire = Repertoire::read(text).ok();
                self.standing = repertoire.map(|repertoire| Standing {
                    repertoire,
                    schedule,
                    coverage,
                    events,
                });
                cx.send(Event::Loaded(Pack::Repertoire, self.standing.is_some()));
            }
            (Event::AnalyseExercise, Some((drill, standing))) if self.wanted.is_none() => {
                if let Some(card) = standing.repertoire.next_card(&drill.game) {
                    standing.note(drill, card, false, cx);
                }
                cx.session.stand_in(drill.game.without_start());
                cx.send(analysis::Message::Open(Some(drill.game.moves().into())));
            }
            (Event::Learn(_), _) => (self.drill, self.wanted) = (None, None),
            (Event::BoardChanged(game, change), Some((drill, standing)))
                if cx.session.mode() == Mode::Exercise =>
            {
                take_move(drill, standing, game, *change, cx)
            }
            _ => {}
        }
    }

    fn amend_board(&self, board: &mut BoardState, cx: &Context) {
        match self.drill.as_ref().zip(self.standing.as_ref()) {
            _ if self.wanted.is_some() && cx.session.mode() == Mode::Exercise => {
                let address = board.address.take().or(Some("learn=four&repertoire=train".into()));
                *board = BoardState {
                    address,
                    ..BoardState::new(Activity::Exercise, Game::new(Rules::FOUR, Mark::O), None)
                }
            }
            Some((drill, standing)) if cx.session.is_exercise() => {
                let own =
                    drill.board(standing.repertoire.next_move(&drill.game), !cx.is_board_covered());
                if cx.session.mode() == Mode::Exercise {
                    *board = own;
                } else {
                    (board.address, board.extra_keys) = (own.address, "&view=analysis".into());
                }
            }
            _ => {}
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        self.drill.take_if(|_| !cx.session.is_exercise());
        self.wanted.take_if(|_| cx.session.mode() != Mode::Exercise);
        let is_in_use = self.wanted.is_some() || cx.page == Some(Page::Learn(Rules::FOUR));
        cx.downloads.in_use.extend(is_in_use.then_some(Pack::Repertoire));
        if is_in_use || has_started_game(cx) || is_theory(cx) {
            cx.downloads.need(Pack::Repertoire, &mut cx.effects);
        }
        let Some(standing) = &mut self.standing else { return };
        standing.catch_up(cx);
        if let Some(wanted) = self.wanted.take_if(|_| cx.session.has_loaded()) {
            self.drill = begin(wanted, standing, self.drill.as_ref(), cx);
        }
        if let Some(drill) = &mut self.drill
            && let Some(card) = standing.repertoire.next_card(&drill.game)
            && (standing.schedule.is_new(card)
                || cx.board.hint.is_some() && cx.board.game == drill.game)
        {
            standing.note(drill, card, false, cx);
            standing.catch_up(cx);
        }
    }

    fn tasks(&self, cx: &Context) -> Vec<Task> {
        let Some((drill, _)) = self.on_board(cx) else { return Vec::new() };
        let (Some((cell, None)), mut game) = (drill.miss, drill.game.clone()) else {
            return Vec::new();
        };
        Vec::from_iter(
            game.play(cell).ok().map(|_| Task::new(game, Query::Engine(Question::Verdict))),
        )
    }

    fn take_report(&mut self, _: &Task, report: &Report) {
        if let Some((_, verdict)) = self.drill.as_mut().and_then(|drill| drill.miss.as_mut()) {
            *verdict = report.score.flipped().verdict();
        }
    }

    fn shows_on_pages(&self) -> bool {
        true
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        let text = cx.text;
        if let Some((drill, _)) = self.on_board(cx) {
            let is_over = drill.game.position().is_over();
            controls.add("skip", t!(text, "skip"), Message::Train).enable_if(!is_over);
            if let Some(card) = drill.looked_up {
                controls.add("next", t!(text, "practise-line"), Message::Practise(card));
            } else if is_over {
                controls.add("next", t!(text, "next-line"), Message::Train);
            }
        } else if let Some(game) = self.card_to_offer(cx) {
            controls.add("open-card", t!(text, "open-card"), Message::Look(game.into()));
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        if let Some(groups) = screen.learn.as_mut().filter(|_| cx.learning_rules() == Rules::FOUR) {
            commentary::page(self.standing.as_ref(), groups, cx);
        } else if let Some((drill, standing)) = self.on_board(cx) {
            commentary::drill(drill, standing, screen, cx);
        } else if self.wanted.is_some() {
            (screen.status, screen.score) = (t!(cx.text, "repertoire"), String::new());
        } else if let Some(departure) = self.departure(cx) {
            screen.say(commentary::departure(departure, cx), Tone::Plain);
        }
    }
}

impl Trainer {
    fn on_board(&self, cx: &Context) -> Option<(&Drill, &Standing)> {
        let is_there =
            cx.session.mode() == Mode::Exercise && cx.page.is_none() && self.wanted.is_none();
        self.drill.as_ref().zip(self.standing.as_ref()).filter(|_| is_there)
    }

    /// At the end of a game that the person started, and at that move on the analysis board.
    fn departure(&self, cx: &Context) -> Option<(usize, Guidance)> {
        let (game, standing) =
            (&cx.board.game, self.standing.as_ref().filter(|_| has_started_game(cx))?);
        let is_there = |&(played, _): &(usize, _)| {
            cx.has_result() || played + 1 == game.moves().len() && cx.board.step == 0
        };
        standing.repertoire.departure(game).filter(is_there)
    }

    /// The game up to the card that it left or, for opening theory, the one that it has reached.
    fn card_to_offer(&self, cx: &Context) -> Option<Game> {
        let (game, repertoire) = (&cx.board.game, &self.standing.as_ref()?.repertoire);
        let here = || Some((game.moves().len(), repertoire.next_move(game)?));
        let theory = || {
            here().or_else(|| repertoire.departure(game).filter(|_| game.moves().len() % 2 == 0))
        };
        let (played, guidance) = self.departure(cx).or_else(|| is_theory(cx).then(theory)?)?;
        guidance
            .source
            .card()
            .and(Game::from_moves(Rules::FOUR, Mark::O, &game.at(played).moves_text()).ok())
    }
}

/// Whether the board has a finished game of four in a row in which the person had the first move.
fn has_started_game(cx: &Context) -> bool {
    let is_reviewed = cx.board.activity == Activity::Browsing && !cx.session.is_exercise();
    cx.page.is_none()
        && cx.has_started_four()
        && (cx.has_result() || is_reviewed && cx.current().ending().is_some())
}

fn is_theory(cx: &Context) -> bool {
    let is_first_step = cx.page.is_none() && cx.is_explaining() && cx.board.step == 0;
    is_first_step && cx.explanation().is_some_and(|it| it.is_theory())
}

/// `last` is the drill that it takes the place of.
fn begin(
    message: Message,
    standing: &Standing,
    last: Option<&Drill>,
    cx: &mut Context,
) -> Option<Drill> {
    let mut wanted = standing.schedule.by_urgency(cx.session.now);
    match message {
        Message::Practise(card) => wanted.insert(0, card),
        // A line that is skipped gives way to the next.
        Message::Train => {
            let skipped = last.filter(|it| !it.game.position().is_over()).and_then(Drill::target);
            let place = wanted.iter().position(|&card| Some(card) == skipped);
            wanted.rotate_left(place.map_or(0, |place| place + 1));
        }
        Message::Look(game) => {
            let Some(card) = standing.repertoire.next_card(&game) else {
                cx.return_to_game(Some(Page::Learn(Rules::FOUR)));
                cx.tell(t!(cx.text, "no-such-card"), Tone::Problem);
                return None;
            };
            let mut drill = Drill::new(wanted, cx.session.draw_lots());
            (drill.game, drill.looked_up) =
                (game.clone().starting_after(game.moves().len()), Some(card));
            return Some(drill);
        }
    }
    Some(Drill::new(wanted, cx.session.draw_lots()))
}

fn take_move(
    drill: &mut Drill,
    standing: &Standing,
    game: &Game,
    change: Change,
    cx: &mut Context,
) {
    let Standing { repertoire, schedule, .. } = standing;
    let (Change::ByPerson, Some(cell), Some(guidance)) =
        (change, game.placed().next_back(), repertoire.next_move(&drill.game))
    else {
        return drill.take_reply();
    };
    let is_kept = drill.play(cell, guidance, repertoire, schedule);
    match guidance.source {
        Source::Move(card) => standing.note(drill, card, is_kept, cx),
        Source::Plan(card, _) if !is_kept => standing.note(drill, card, false, cx),
        // A plan is known when it has been played to the end.
        _ => {
            if let Some(card) = drill.plan(repertoire).filter(|_| drill.game.position().is_over()) {
                standing.note(drill, card, true, cx);
            }
        }
    }
}
