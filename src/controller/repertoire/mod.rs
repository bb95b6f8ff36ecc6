//! Training the repertoire or a study by playing it, and the ways to the repertoire from a game or an explanation.

mod cards;
mod commentary;
mod drill;
mod message;

pub use message::Message;

use crate::{
    controller::{
        Activity, BoardState, Change, Context, Controls, Event, Feature, Mode, Pack, Page, Screen,
        Task, Tone, analysis, club, exercises::name_hash, study_cards::StudyCards,
    },
    engine::{Question, Report},
    game::Game,
    live::club::Miss,
    rules::{Mark, Rules},
    teacher::{
        Query,
        repertoire::{Guidance, Repertoire},
    },
    text::t,
};
use cards::{Cards, Standing};
use drill::Drill;

#[derive(Default)]
pub struct Trainer {
    /// Once the pack has come.
    repertoire: Option<Standing>,
    /// While a study is trained in its place.
    study: Option<Standing>,
    /// It waits for the pack, or for saved progress to be read.
    wanted: Option<Message>,
    drill: Option<Drill>,
}

impl Feature for Trainer {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match (event, self.drill.as_mut().zip(self.study.as_ref().or(self.repertoire.as_ref()))) {
            (Event::Repertoire(message), _) => {
                if *message != Message::NextLine && self.study.take().is_some() {
                    self.drill = None;
                }
                (cx.page, self.wanted) = (None, Some(message.clone()));
                cx.session.enter(Mode::Exercise);
                cx.gestures.shift();
            }
            (Event::PackRead(Pack::Repertoire, text), _) => {
                self.repertoire =
                    Repertoire::read(text).ok().map(|it| Standing::new(Cards::Repertoire(it)));
                cx.send(Event::Loaded(Pack::Repertoire, self.repertoire.is_some()));
            }
            (Event::AnalyseExercise, Some((drill, standing))) if self.wanted.is_none() => {
                if let Some(card) = standing.cards.prompt(&drill.game).and_then(|it| it.card) {
                    drill.note(card, false, standing, cx);
                }
                match standing.cards {
                    Cards::Repertoire(_) => cx.session.stand_in(drill.game.without_start()),
                    Cards::Study(_) => cx.session.enter(Mode::Play),
                }
                cx.send(analysis::Message::Open(Some(drill.game.moves().into())));
            }
            (Event::Learn(_), _) => (self.drill, self.wanted, self.study) = (None, None, None),
            (Event::BoardChanged(game, change), Some((drill, standing)))
                if cx.session.mode() == Mode::Exercise =>
            {
                match (change, game.placed().next_back()) {
                    (Change::ByPerson, Some(cell)) => drill.play(cell, standing, cx),
                    _ => drill.take_reply(standing),
                }
            }
            _ => {}
        }
    }

    fn amend_board(&self, board: &mut BoardState, cx: &Context) {
        let is_training = cx.session.mode() == Mode::Exercise;
        match (&self.wanted, self.drill.as_ref().zip(self.standing())) {
            (Some(Message::Drill(side, path)), _) if is_training => {
                let (game, extra_keys) =
                    (cx.current().record.game.along(path), format!("&drill={side}"));
                *board = BoardState {
                    path: Some(path.clone()),
                    extra_keys,
                    ..BoardState::new(Activity::Exercise, game, None)
                }
            }
            (Some(_), _) if is_training && self.study.is_none() => {
                let address = board.address.take().or(Some("learn=four&repertoire=train".into()));
                *board = BoardState {
                    address,
                    ..BoardState::new(Activity::Exercise, Game::new(Rules::FOUR, Mark::O), None)
                }
            }
            (_, Some((drill, standing))) if cx.session.is_exercise() => {
                let own = drill.board(&standing.cards, !cx.is_board_covered());
                if is_training {
                    *board = own;
                } else {
                    (board.address, board.extra_keys) = (own.address, "&view=analysis".into());
                }
            }
            _ => {}
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if !cx.session.is_exercise() {
            (self.drill, self.study) = (None, None);
        }
        self.wanted.take_if(|_| cx.session.mode() != Mode::Exercise);
        if let Some(Message::Drill(side, path)) = &self.wanted {
            if !cx.session.has_loaded() {
                return;
            }
            let cards = StudyCards::new(&cx.current().record, *side, path);
            if cards.is_none() {
                cx.session.enter(Mode::Play);
                cx.send(analysis::Message::Open(Some(path.clone())));
                cx.tell(t!(cx.text, "nothing-to-drill", side), Tone::Problem);
            }
            self.study = cards.map(|it| Standing::new(Cards::Study(it.into())));
            (self.wanted, self.drill) = (self.study.as_ref().map(|_| Message::NextLine), None);
        }
        let is_in_use = self.wanted.is_some() && self.study.is_none()
            || cx.page == Some(Page::Learn(Rules::FOUR));
        cx.downloads.in_use.extend(is_in_use.then_some(Pack::Repertoire));
        if is_in_use || has_started_game(cx) || is_theory(cx) {
            cx.downloads.need(Pack::Repertoire, &mut cx.effects);
        }
        let Some(standing) = self.study.as_mut().or(self.repertoire.as_mut()) else { return };
        standing.catch_up(&cx.session.library.progress);
        if let Some(wanted) = self.wanted.take_if(|_| cx.session.has_loaded()) {
            self.drill = begin(wanted, standing, self.drill.as_ref(), cx);
        }
        if let Some(drill) = &mut self.drill
            && let Some(card) = standing.cards.prompt(&drill.game).and_then(|it| it.card)
            && (standing.schedule.is_new(card)
                || cx.board.hint.is_some() && cx.board.game == drill.game)
        {
            if cx.board.hint.is_some()
                && !drill.is_shown(card)
                && let Cards::Study(study) = &standing.cards
            {
                cx.send(club::Message::Practised(
                    name_hash(&study.name(card)),
                    Some(Miss::new(&drill.game, true)),
                ));
            }
            drill.note(card, false, standing, cx);
            standing.catch_up(&cx.session.library.progress);
        }
    }

    fn tasks(&self, cx: &Context) -> Vec<Task> {
        // On the boards of most studies, a verdict might never come.
        let Some((drill, _)) = self.on_board(cx).filter(|_| self.study.is_none()) else {
            return Vec::new();
        };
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
        if let Some((drill, standing)) = self.on_board(cx) {
            let is_over = drill.is_finished(&standing.cards);
            controls.add("skip", t!(text, "skip"), Message::NextLine).enable_if(!is_over);
            if self.study.is_some() {
                controls.add("study-puzzle", t!(text, "back-to-study"), Event::AnalyseExercise);
            }
            if let Some(card) = drill.looked_up {
                controls.add("next", t!(text, "practise-line"), Message::Practise(card));
            } else if is_over {
                controls.add("next", t!(text, "next-line"), Message::NextLine);
            }
        } else if let Some(game) = self.card_to_offer(cx) {
            controls.add("open-card", t!(text, "open-card"), Message::Look(game.into()));
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        if let Some(groups) = screen.learn.as_mut().filter(|_| cx.learning_rules() == Rules::FOUR) {
            commentary::page(self.repertoire.as_ref(), groups, cx);
        } else if let Some((drill, standing)) = self.on_board(cx) {
            commentary::drill(drill, standing, screen, cx);
        } else if self.wanted.is_some() {
            let is_study = matches!(self.wanted, Some(Message::Drill(..)));
            screen.status =
                if is_study { t!(cx.text, "loading") } else { t!(cx.text, "repertoire") };
            screen.score.clear();
        } else if let Some(departure) = self.departure(cx) {
            screen.say(commentary::departure(departure, cx), Tone::Plain);
        }
    }
}

impl Trainer {
    fn standing(&self) -> Option<&Standing> {
        self.study.as_ref().or(self.repertoire.as_ref())
    }

    fn on_board(&self, cx: &Context) -> Option<(&Drill, &Standing)> {
        let is_there =
            cx.session.mode() == Mode::Exercise && cx.page.is_none() && self.wanted.is_none();
        self.drill.as_ref().zip(self.standing()).filter(|_| is_there)
    }

    /// At the end of a game that the person started, and at that move on the analysis board.
    fn departure(&self, cx: &Context) -> Option<(usize, Guidance)> {
        let (game, repertoire) = (
            &cx.board.game,
            self.repertoire.as_ref().filter(|_| has_started_game(cx))?.repertoire()?,
        );
        let is_there = |&(played, _): &(usize, _)| {
            cx.has_result() || played + 1 == game.moves().len() && cx.board.step == 0
        };
        repertoire.departure(game).filter(is_there)
    }

    /// The game up to the card that it left or, for opening theory, the one that it has reached.
    fn card_to_offer(&self, cx: &Context) -> Option<Game> {
        let (game, repertoire) = (&cx.board.game, self.repertoire.as_ref()?.repertoire()?);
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
    let start = match &standing.cards {
        Cards::Repertoire(_) => Game::new(Rules::FOUR, Mark::O),
        Cards::Study(study) => study.start.clone(),
    };
    match message {
        Message::Practise(card) => wanted.insert(0, card),
        Message::Look(game) => {
            let Some(card) = standing.cards.prompt(&game).and_then(|it| it.card) else {
                cx.return_to_game(Some(Page::Learn(Rules::FOUR)));
                cx.tell(t!(cx.text, "no-such-card"), Tone::Problem);
                return None;
            };
            let start = game.clone().starting_after(game.moves().len());
            let mut drill = Drill::new(start, wanted, standing, cx.session.draw_lots());
            drill.looked_up = Some(card);
            return Some(drill);
        }
        // A line that is skipped gives way to the next.
        Message::Train | Message::NextLine | Message::Drill(..) => {
            let skipped =
                last.filter(|it| !it.is_finished(&standing.cards)).and_then(Drill::target);
            let place = wanted.iter().position(|&card| Some(card) == skipped);
            wanted.rotate_left(place.map_or(0, |place| place + 1));
        }
    }
    Some(Drill::new(start, wanted, standing, cx.session.draw_lots()))
}
