//! Where the words go that change only with the language.

use crate::{
    controller::Button,
    text::{Label, Lang, Word},
    web::{dom, id::Id},
};

const TEXTS: &[(Id, Label)] = &[
    (Id::Name, Label::Title),
    (Id::LearnTitle, Label::LearnTab),
    (Id::ListedBoardLabel, Label::Game),
    (Id::ListedEndingLabel, Label::Result),
    (Id::ColoursLabel, Label::Colours),
    (Id::PiecesLabel, Label::Pieces),
    (Id::OpponentLabel, Label::Opponent),
    (Id::StarterLabel, Label::Starts),
    (Id::VariantLabel, Label::RulesHeading),
    (Id::ExactLabel, Label::Exact),
    (Id::MenuTitle, Label::Menu),
    (Id::ShareLabel, Label::ShareGame),
    (Id::OpenLabel, Label::OpenGame),
    (Id::OpenHelp, Label::OpenHelp),
    (Id::OpenPasted, Label::Open),
    (Id::SaveLabel, Label::SaveAs),
    (Id::GraphTop, Label::GraphO),
    (Id::GraphMiddle, Label::Draw),
    (Id::GraphBottom, Label::GraphX),
    (Id::GraphUnit, Label::MoveAxis),
    (Id::SoundLabel, Label::Sound),
    (Id::ShortcutsLabel, Label::Shortcuts),
    (Id::Keys, Label::Keys),
    (Id::GamesTitle, Label::MyGames),
    (Id::ResultsCaption, Label::Results),
    (Id::LevelHeading, Label::Level),
    (Id::WonHeading, Label::Won),
    (Id::DrawnHeading, Label::Drawn),
    (Id::LostHeading, Label::Lost),
    (Id::CustomTitle, Label::OwnBoard),
    (Id::WidthLabel, Label::Columns),
    (Id::HeightLabel, Label::Rows),
    (Id::LineLabel, Label::Line),
    (Id::GravityLabel, Label::Gravity),
    (Id::InviteTitle, Label::Friends(Word::InviteTitle)),
    (Id::SideLabel, Label::Friends(Word::YouPlay)),
    (Id::PaceLabel, Label::Friends(Word::Clock)),
];

/// Names for screen readers.
const NAMES: &[(Id, Label)] = &[
    (Id::Cells, Label::Board),
    (Id::ReviewPanel, Label::Review),
    (Id::Graph, Label::Graph),
    (Id::MoveList, Label::Moves),
    (Id::CloseMenu, Label::Close),
    (Id::Sections, Label::Sections),
    (Id::Boards, Label::Game),
    (Id::CloseChoose, Label::Close),
    (Id::CloseCustom, Label::Close),
    (Id::CloseInvite, Label::Close),
    (Id::InviteLink, Label::Friends(Word::LinkLabel)),
    (Id::Code, Label::Friends(Word::Code)),
    (Id::Players, Label::Friends(Word::Players)),
    (Id::OwnName, Label::Friends(Word::YourName)),
];

pub fn translate(lang: Lang) {
    dom::set_attribute(
        &dom::element(Id::OwnName),
        "placeholder",
        Some(lang.label(Label::Friends(Word::YourName))),
    );
    dom::set_attribute(&dom::element(Button::Language), "lang", Some(lang.next().tag()));
    for &(id, label) in TEXTS {
        dom::set_marked_text(&dom::element(id), lang.label(label));
    }
    for &(id, label) in NAMES {
        dom::set_attribute(&dom::element(id), "aria-label", Some(lang.label(label)));
    }
}
