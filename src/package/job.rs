//! A call that searches. It goes a slice at a time, so that its caller can pause or drop it.

use serde_json::{Map, Value, json};

use super::{
    error::Error,
    games::{Line, READ_OPTIONS},
    options::Options,
};
use crate::{
    engine::{Engine, Question, Score, Search},
    game::{Difficulty, Game},
    summary::{Narrator, verdict_name},
    teacher::{Progress, Query, Review},
    text::Text,
};

/// Under a millisecond of the slowest kind of search.
const SLICE_NODES: u64 = 200;

#[derive(Clone, Copy)]
pub enum Call {
    Solve,
    ChooseMove,
    Explain,
    Review,
}

enum Task {
    Solving(Search),
    Choosing(Search),
    Explaining(Progress),
    /// With the question that is being answered, and its count of moves played.
    Reviewing(Box<Review>, Option<(usize, Query, Progress)>),
}

pub struct Job {
    pub game: Game,
    task: Task,
    narrator: Narrator,
    nodes_left: u64,
    milliseconds: u64,
}

impl Job {
    /// Nothing is searched yet. `lot` stands in for a seed that isn't given.
    pub fn new(
        engine: &Engine,
        call: Call,
        text: &str,
        given: Map<String, Value>,
        lot: u64,
    ) -> Result<Self, Error> {
        let own: &[&str] = match call {
            Call::Solve => &["weak", "all"],
            Call::ChooseMove => &["level", "seed"],
            Call::Explain | Call::Review => &["lang"],
        };
        let options =
            Options::new(given, &[own, &READ_OPTIONS, &["nodes", "timeLimit", "signal"]].concat())?;
        let record = Line::read(text, &options)?.record();
        let game = &record.game;
        let search = |question| engine.search(game.position(), question);
        let task = match call {
            Call::Solve => {
                Task::Solving(search(match (options.flag("all")?, options.flag("weak")?) {
                    (false, false) => Question::Score,
                    (false, true) => Question::Verdict,
                    (true, false) => Question::MoveScores,
                    (true, true) => Question::MoveVerdicts,
                }))
            }
            Call::ChooseMove => Task::Choosing(search(Question::Move {
                level: options.parsed("level")?.unwrap_or(Difficulty::MAX),
                seed: options.count("seed")?.unwrap_or(lot),
            })),
            Call::Explain => Task::Explaining(Query::Explanation.start(engine, game.position())),
            Call::Review => Task::Reviewing(Review::of_record(&record).into(), None),
        };
        Ok(Self {
            game: record.game,
            task,
            narrator: Narrator(Text(options.lang()?)),
            nodes_left: options.count("nodes")?.unwrap_or(u64::MAX),
            milliseconds: options.count("timeLimit")?.unwrap_or(u64::MAX),
        })
    }

    /// Searches one slice. It has a result once it is finished, or has reached a limit.
    pub fn advance(&mut self, engine: &Engine, elapsed_ms: u64) -> Option<Result<Value, Error>> {
        let nodes = SLICE_NODES.min(self.nodes_left);
        self.nodes_left -= nodes;
        let is_finished = self.task.advance(engine, nodes);
        let is_at_limit = self.nodes_left == 0 || elapsed_ms >= self.milliseconds;
        (is_finished || is_at_limit).then(|| self.result(is_finished))
    }

    fn result(&self, is_finished: bool) -> Result<Value, Error> {
        let name = |cell| self.game.rules().move_name(cell);
        match &self.task {
            Task::Solving(search) => {
                let report = search.report();
                let mut moves = Map::new();
                moves.extend(report.moves.iter().map(|&(cell, it)| (name(cell), describe(it))));
                let mut solution = describe(report.score);
                solution["moves"] = moves.into();
                solution["finished"] = is_finished.into();
                solution["nodes"] = search.nodes().into();
                Ok(solution)
            }
            Task::Choosing(search) => {
                Ok(json!(search.chosen_move().map(|it| self.game.rules().move_name(it))))
            }
            Task::Explaining(progress) => {
                let explanation = progress.finding().explanation.ok_or(Error::LimitReached)?;
                Ok(self.narrator.explanation(&self.game, &explanation))
            }
            Task::Reviewing(review, _) if is_finished => Ok(self.narrator.review(review)),
            Task::Reviewing(..) => Err(Error::LimitReached),
        }
    }
}

impl Task {
    /// Returns whether it is finished.
    fn advance(&mut self, engine: &Engine, nodes: u64) -> bool {
        match self {
            Self::Solving(search) | Self::Choosing(search) => search.advance(nodes),
            Self::Explaining(progress) => progress.advance(nodes),
            Self::Reviewing(review, asked) => {
                let start = |(played, query): (usize, Query)| {
                    (played, query, query.start(engine, review.game().at(played).position()))
                };
                if asked.is_none() {
                    *asked = review.queries().next().map(start);
                }
                let Some((played, query, progress)) = asked else { return true };
                if progress.advance(nodes) {
                    review.record(*played, *query, &progress.finding().report);
                    *asked = None;
                }
                false
            }
        }
    }
}

fn describe(score: Score) -> Value {
    json!({
        "verdict": verdict_name(score.verdict()),
        "score": score.exact(),
        "range": [score.range().start(), score.range().end()],
    })
}
