//! Writing on a study: comments, letters and shapes, names, and the order of its lines.

use super::{
    history::{Edit, History},
    message::{Brush, Message},
};
use crate::{
    controller::{Context, Controls, Screen, markup::spoken, screen::Field},
    game::{Markup, Symbol, Tree},
    record::{Record, formats::markup},
    rules::{Cell, Mark, Move},
    text::t,
};

/// Each saved text leaves a trace in the record, so not every keystroke is saved.
const PAUSE_MS: u32 = 1500;
const BRUSHES: [(&str, Brush); 6] = [
    ("brush-move", Brush::Move),
    ("brush-letter", Brush::Letter),
    ("brush-triangle", Brush::Symbol(Symbol::Triangle)),
    ("brush-square", Brush::Symbol(Symbol::Square)),
    ("brush-circle", Brush::Symbol(Symbol::Circle)),
    ("brush-cross", Brush::Symbol(Symbol::Cross)),
];

/// What is being typed.
struct Draft {
    field: &'static str,
    text: String,
    /// Where it goes, which may have left the screen by the time that it is saved.
    record: Record,
    path: Vec<Move>,
    name: &'static str,
    /// The place that was on the board.
    place: Vec<Move>,
    is_saved: bool,
    /// It has been saved before, and the history takes all of it back at once.
    has_undo: bool,
}

#[derive(Default)]
pub struct Editor {
    /// `None` while it is closed.
    pub brush: Option<Brush>,
    pub history: History,
    draft: Option<Draft>,
    keystrokes: u32,
}

/// Each field's id, and the node and the property that it writes.
fn fields<'a>(record: &Record, path: &'a [Move]) -> [(&'static str, &'a [Move], &'static str); 4] {
    let black = record.black();
    [
        ("comment", path, "C"),
        ("study-name", &[], "GN"),
        ("first-player", &[], record.name_property(black)),
        ("second-player", &[], record.name_property(black.other())),
    ]
}

impl Editor {
    pub fn take_text(&mut self, id: &str, text: &str, place: &[Move], cx: &mut Context) {
        let record = cx.current().record.clone();
        let Some((field, path, name)) =
            fields(&record, place).into_iter().find(|it| it.0 == id && self.brush.is_some())
        else {
            return;
        };
        if self.draft.as_ref().is_some_and(|it| (it.field, &*it.path) != (field, path)) {
            self.finish_typing(cx);
        }
        let has_undo = self.draft.as_ref().is_some_and(|it| it.has_undo);
        let (text, path, place) = (text.into(), path.into(), place.into());
        self.draft =
            Some(Draft { field, text, record, path, name, place, is_saved: false, has_undo });
        self.keystrokes += 1;
        cx.send_after(PAUSE_MS, Message::TypingPaused(self.keystrokes));
    }

    pub fn take_pause(&mut self, keystroke: u32, cx: &mut Context) {
        if keystroke == self.keystrokes {
            self.save_draft(cx);
        }
    }

    pub fn finish_typing(&mut self, cx: &mut Context) {
        self.save_draft(cx);
        self.draft = None;
    }

    pub fn save_draft(&mut self, cx: &mut Context) {
        let Some(draft) = self.draft.as_mut().filter(|it| !it.is_saved) else { return };
        let values =
            Vec::from_iter(Some(draft.text.trim_end().to_owned()).filter(|it| !it.is_empty()));
        let edit = Edit::write(&draft.path, vec![(draft.name, values)]);
        draft.is_saved = true;
        if draft.record.id != cx.current().record.id {
            draft.record.edit_tree(|tree| edit.apply(tree, &[]));
            cx.session.library.save(&draft.record, cx.session.now);
        } else if std::mem::replace(&mut draft.has_undo, true) {
            self.history.amend(edit, &mut cx.session);
        } else {
            self.history.make(edit, &draft.place, &mut cx.session);
        }
    }

    /// A press with what the cell already has rubs that out.
    pub fn mark(&mut self, cell: Cell, path: &[Move], cx: &mut Context) {
        let (tree, rules) = (cx.current().record.tree(), cx.rules());
        let Some(id) = tree.find(path).filter(|_| rules.contains(cell)) else { return };
        let drawn = markup::read(&tree[id].properties, rules);
        let is_new = |label: &Markup| drawn.iter().all(|it| it.1 != *label);
        let wanted = match (self.brush, drawn.iter().find(|it| it.0 == cell).map(|it| &it.1)) {
            (None | Some(Brush::Move), _) => return,
            (Some(Brush::Letter), Some(Markup::Label(_))) => None,
            (Some(Brush::Letter), _) => {
                let letters = ('A'..='Z').chain('a'..='z').map(String::from);
                letters.chain((1..).map(|it: u32| it.to_string())).map(Markup::Label).find(is_new)
            }
            (Some(Brush::Symbol(symbol)), old) => {
                Some(Markup::Symbol(symbol)).filter(|it| old != Some(it))
            }
        };
        let edit =
            Edit::write(path, markup::changes(&tree[id].properties, cell, wanted.as_ref(), rules));
        cx.announcement =
            wanted.map_or_else(|| t!(cx.text, "mark-removed"), |it| spoken(&it, cx.text));
        self.history.make(edit, path, &mut cx.session);
    }

    pub fn controls(&self, path: &[Move], controls: &mut Controls, cx: &Context) {
        let (text, tree) = (cx.text, cx.current().record.tree());
        controls.add("edit", t!(text, "edit"), Message::ToggleEditor).switch(self.brush.is_some());
        let Some(chosen) = self.brush else { return };
        for (id, brush) in BRUSHES {
            let label = match brush {
                Brush::Move => t!(text, "brush-move"),
                Brush::Letter => t!(text, "brush-letter"),
                Brush::Symbol(symbol) => spoken(&Markup::Symbol(symbol), text),
            };
            controls.add(id, label, Message::Brush(brush)).switch(brush == chosen);
        }
        let has_draft = self.draft.as_ref().is_some_and(|it| !it.is_saved);
        controls
            .add("undo-edit", t!(text, "undo-edit"), Message::UndoEdit)
            .enable_if(has_draft || !self.history.undos.is_empty());
        controls
            .add("redo-edit", t!(text, "redo-edit"), Message::RedoEdit)
            .enable_if(!has_draft && !self.history.redos.is_empty());
        let [up, down] = [true, false].map(|is_up| shifted(tree, path, is_up).is_some());
        if up || down {
            controls
                .add("line-up", t!(text, "line-up"), Message::ShiftLine { is_up: true })
                .enable_if(up);
            controls
                .add("line-down", t!(text, "line-down"), Message::ShiftLine { is_up: false })
                .enable_if(down);
        }
    }

    pub fn show(&self, path: &[Move], screen: &mut Screen, cx: &Context) {
        let (record, text) = (&cx.current().record, cx.text);
        let player = |side: Mark| t!(text, "name-of", side);
        let labels = [
            t!(text, "comment"),
            t!(text, "study-name"),
            player(record.black()),
            player(record.black().other()),
        ];
        for ((id, path, name), label) in fields(record, path).into_iter().zip(labels) {
            let written = || {
                record
                    .tree()
                    .find(path)
                    .map(|node| record.tree()[node].properties.values(name).join("\n\n"))
            };
            let typed = self
                .draft
                .as_ref()
                .filter(|it| (it.field, &*it.path) == (id, path))
                .map(|it| it.text.clone());
            screen.fields.push(Field {
                id,
                label,
                value: typed.or_else(written).unwrap_or_default(),
            });
        }
    }
}

/// What moves the line on the board one place at its last fork, if there is room.
pub fn shifted(tree: &Tree, path: &[Move], is_up: bool) -> Option<Edit> {
    let fork = (0..path.len()).rfind(|&count| tree.next_moves(&path[..count]).len() > 1)?;
    let mut order = tree.next_moves(&path[..fork]);
    let index = order.iter().position(|&it| it == path[fork])?;
    let other =
        if is_up { index.checked_sub(1) } else { Some(index + 1).filter(|&it| it < order.len()) };
    order.swap(index, other?);
    Some(Edit::Reorder(vec![(path[..fork].into(), order)]))
}
