//! The list of moves, with each side line after the move that it replaces.

use super::{message::Message, study::Study};
use crate::{
    controller::{Activity, Context, Event, Mode, screen::ListedMove},
    game::Tree,
    rules::Move,
    text::t,
};

/// Of a larger tree, the list has only the line on the board, and the first move of each that leaves it.
const MOST_LISTED: usize = 600;

/// Whether a press on this move goes there. During play, only a finished game's list does that.
pub fn is_open(path: &[Move], cx: &Context) -> bool {
    let (record, mode) = (&cx.current().record, cx.session.mode());
    (mode == Mode::Analysis || mode == Mode::Play && record.is_over())
        && record.tree().find(path).is_some()
}

pub fn moves(study: Option<&Study>, cx: &Context) -> Vec<ListedMove> {
    let (shown, empty) = (&cx.board.game, Tree::of(&[]));
    let tree = if study.is_some() { cx.current().record.tree() } else { &empty };
    let window = tree.has_more_than(MOST_LISTED).then(|| [shown.moves(), shown.undone()].concat());
    let mut list = MoveList { cx, study, tree, window, listed: Vec::new() };
    if cx.board.activity != Activity::SetUp {
        list.add_line(shown.moves()[..shown.start()].into(), false);
    }
    list.listed
}

struct MoveList<'a> {
    cx: &'a Context,
    study: Option<&'a Study>,
    tree: &'a Tree,
    window: Option<Vec<Move>>,
    listed: Vec<ListedMove>,
}

impl MoveList<'_> {
    /// Lists all that follows `path`.
    fn add_line(&mut self, mut path: Vec<Move>, is_aside: bool) {
        while let Some((&main, others)) = self.next_moves(&path).split_first() {
            self.add_move([&path[..], &[main]].concat(), is_aside, false);
            for &other in others {
                let side_line = [&path[..], &[other]].concat();
                self.add_move(side_line.clone(), true, true);
                self.add_line(side_line, true);
                self.listed.last_mut().into_iter().for_each(|last| last.closes += 1);
            }
            path.push(main);
        }
    }

    fn next_moves(&self, path: &[Move]) -> Vec<Move> {
        let is_listed = self.window.as_ref().is_none_or(|line| line.starts_with(path));
        let mut moves = if is_listed { self.tree.next_moves(path) } else { Vec::new() };
        // The moves of a demonstration or a quiz are listed while they are on the board.
        let on_board = self.cx.board.game.moves().strip_prefix(path).and_then(<[Move]>::first);
        moves.extend(on_board.filter(|next| !moves.contains(next)));
        moves
    }

    fn add_move(&mut self, path: Vec<Move>, is_aside: bool, opens: bool) {
        let (cx, text, shown) = (self.cx, self.cx.text, &self.cx.board.game);
        let (number, mark, cell) =
            (shown.turns_in(path.len()), shown.mover(path.len() - 1), path[path.len() - 1].cell());
        let is_played = self.study.is_none_or(|study| study.game().moves().starts_with(&path));
        let mistake =
            self.study.filter(|_| is_played).and_then(|study| study.review.mistake(path.len()));
        // A quiz must not give its answers away.
        let told = mistake.filter(|_| cx.board.activity != Activity::Quiz);
        let name = cell.map_or_else(|| t!(text, "pass"), |cell| text.brief(cx.place(cell)));
        let query = mistake.map_or("", |it| if it.cost.is_proven() { "?" } else { "?!" });
        let sentence = match (told, cell) {
            (Some(mistake), _) => text.mistake(cx.naming(), mistake),
            (_, Some(cell)) => {
                t!(text, "listed-move", number, side = text.spoken(mark), place = cx.place(cell))
            }
            (_, None) => t!(text, "listed-pass", number, side = text.spoken(mark)),
        };
        self.listed.push(ListedMove {
            number,
            played: format!("{} {name}{query}", mark.symbol()),
            better: told.map(|mistake| text.brief(cx.place(mistake.better))),
            sentence: if is_played {
                sentence
            } else {
                format!("{sentence} ({})", t!(text, "side-line"))
            },
            is_mistake: mistake.is_some(),
            is_current: shown.moves() == path,
            is_enabled: is_open(&path, cx),
            is_played,
            is_aside,
            opens,
            closes: 0,
            event: Event::choose(Message::GoTo(path)),
        });
    }
}
