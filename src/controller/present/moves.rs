//! The list of moves, with each side line after the move that it replaces.

use super::teaching;
use crate::{
    Cell,
    controller::{screen::ListedMove, state::State, study::Mode},
    game::SideLines,
    text::{Label, Phrase},
};

pub fn moves(state: &State) -> Vec<ListedMove> {
    let (activity, shown) = (&state.desk.activity, state.desk.activity.shown());
    let (game, mut lines) = match activity.study() {
        Some(study) if matches!(study.mode, Mode::Editing(_)) => return Vec::new(),
        Some(study) => (study.game(), study.lines().clone()),
        None => (&shown, SideLines::default()),
    };
    // The moves of a demonstration or a quiz are listed while they are on the board.
    lines.add(game.moves(), shown.moves());
    let mut list = List {
        state,
        lines: &lines,
        played: game.moves(),
        shown: shown.moves(),
        listed: Vec::new(),
    };
    list.add_line(game.moves()[..game.start()].into(), false);
    list.listed
}

struct List<'a> {
    state: &'a State,
    lines: &'a SideLines,
    played: &'a [Cell],
    shown: &'a [Cell],
    listed: Vec<ListedMove>,
}

impl List<'_> {
    /// Lists all that follows `path`.
    fn add_line(&mut self, mut path: Vec<Cell>, is_aside: bool) {
        while let Some((&main, others)) = self.lines.next_moves(self.played, &path).split_first() {
            self.add_move([&path[..], &[main]].concat(), is_aside, false);
            for &other in others {
                let side_line = [&path[..], &[other]].concat();
                self.add_move(side_line.clone(), true, true);
                self.add_line(side_line, true);
                if let Some(last) = self.listed.last_mut() {
                    last.closes += 1;
                }
            }
            path.push(main);
        }
    }

    fn add_move(&mut self, path: Vec<Cell>, is_aside: bool, opens: bool) {
        let (state, number, cell) = (self.state, path.len(), path[path.len() - 1]);
        let (current, study) = (state.desk.current(), state.desk.activity.study());
        let game = state.desk.activity.attempt().map_or(&current.game, |attempt| &attempt.game);
        let (mark, is_played) = (game.mover(number - 1), self.played.starts_with(&path));
        let mistake = study.filter(|_| is_played).and_then(|study| study.review.mistake(number));
        // A quiz must not give its answers away.
        let told =
            mistake.filter(|_| study.is_some_and(|study| !matches!(study.mode, Mode::Quizzing(_))));
        let brief = |cell| state.say(Phrase::Brief(state.naming().of_move(cell)));
        let query = mistake.map_or("", |it| if it.cost.is_proven() { "?" } else { "?!" });
        let sentence = match told {
            Some(mistake) => teaching::mistake(state, mistake),
            None => state.say(Phrase::ListedMove(number, mark, state.naming().of_move(cell))),
        };
        self.listed.push(ListedMove {
            played: format!("{} {}{query}", mark.symbol(), brief(cell)),
            better: told.map(|mistake| brief(mistake.better)),
            sentence: if is_played {
                sentence
            } else {
                format!("{sentence} ({})", state.label(Label::SideLine))
            },
            is_mistake: mistake.is_some(),
            is_current: self.shown == path,
            is_enabled: study
                .map_or(state.desk.activity.is_playing() && current.version.is_over(), |study| {
                    study.lines().contains(self.played, &path)
                }),
            is_played,
            is_aside,
            opens,
            closes: 0,
            path,
        });
    }
}
