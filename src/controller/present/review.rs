//! A review's graph, and what it has come to.

use crate::{
    controller::{
        screen::{Point, ReviewPanel},
        state::State,
        study::Study,
    },
    game::shared_moves,
    teacher::Conclusion,
    text::{Label, Phrase},
};

pub fn panel(state: &State, study: &Study) -> Option<ReviewPanel> {
    let (review, game) = (&study.review, study.game());
    let point = |played| {
        let is_proven = review.score(played)?.verdict().is_some();
        let is_mistake = review.mistake(played).is_some();
        Some(Point { standing: review.standing(played)?, is_proven, is_mistake })
    };
    let (done, total) = review.progress();
    let progress = (done < total).then(|| match study.is_review_stopped {
        true => state.label(Label::ReviewStopped),
        false => state.say(Phrase::Progress { done, total }),
    });
    let conclusion = Some(review.conclusion()).filter(|it| *it != Conclusion::StillLooking);
    let say = |conclusion| {
        let sentence = state.say(Phrase::Conclusion(conclusion));
        if study.lines().is_empty() { sentence } else { state.say(Phrase::AsPlayed(&sentence)) }
    };
    let has_moves = game.moves().len() > game.start();
    (has_moves && study.is_browsing()).then(|| ReviewPanel {
        first: game.start(),
        points: (game.start()..=game.moves().len()).map(point).collect(),
        shown: shared_moves(game.moves(), study.path()),
        conclusion: conclusion.map(say).unwrap_or_default(),
        progress: progress.unwrap_or_default(),
    })
}
