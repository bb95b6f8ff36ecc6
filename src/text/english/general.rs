//! The page and the terminal. The words for an error are its `Display`.

use super::{
    five, friends, teaching,
    words::{brief, moves, place, spoken},
};
use crate::{
    IllegalMove, Rules, Verdict,
    library::{BadLine, Imported, Tally},
    teacher::Mistake,
    text::{
        messages::{Console, Label, Phrase, Status, player},
        naming::Place,
    },
};

pub fn label(label: Label) -> &'static str {
    match label {
        Label::Friends(word) => friends::word(word),
        Label::Title => "Marubatsu",
        Label::LanguageName => "English",
        Label::Sections => "Sections",
        Label::PlayTab => "Play",
        Label::LearnTab => "Learn",
        Label::RulesHeading => "Rules",
        Label::Menu => "Menu",
        Label::Close => "Close",
        Label::Board => "Board",
        Label::Game => "Game",
        Label::MakeBoard => "Own board",
        Label::Opponent => "Opponent",
        Label::TwoPeople => "Two people",
        Label::Computer => "Computer",
        Label::Easy => "Easy",
        Label::Medium => "Medium",
        Label::Hard => "Hard",
        Label::Perfect => "Perfect",
        Label::Strongest => "Strongest",
        Label::Starts => "Starts",
        Label::IStart => "Me",
        Label::ComputerStarts => "Computer",
        Label::OStarts => "○ first",
        Label::XStarts => "× first",
        Label::ByLot => "Random",
        Label::EnterChooses => "Press Enter to choose it, or Escape to leave things as they are.",
        Label::OwnBoard => "Your own board",
        Label::Columns => "Columns",
        Label::Rows => "Rows",
        Label::Line => "In a row to win",
        Label::Gravity => "Gravity: pieces fall (up to 9 by 15)",
        Label::Exact => "Exact: a longer line doesn’t win",
        Label::TwoMore => "Place two more",
        Label::Play => "Start",
        Label::NewGame => "New game",
        Label::Undo => "Undo",
        Label::Redo => "Redo",
        Label::Hint => "Hint",
        Label::Where => "Where?",
        Label::Why => "Why?",
        Label::Threats => "Threats",
        Label::NoThreats => "Neither side has a threat yet: a cell that would complete a line.",
        Label::Odd => "odd",
        Label::Even => "even",
        Label::Rematch => "Rematch",
        Label::SetAside => "New game. Undo brings the last one back.",
        Label::BroughtBack => "Your last game is back.",
        Label::ShowingNewer => "There is a newer version of this game, so that is shown.",
        Label::ResultStays => "The result is kept. Another move from here starts a new game.",
        Label::WasDeleted => "This game was deleted, so it is not in My games.",
        Label::FindingHint => "Looking for the best move…",
        Label::ProvenReply => "The computer’s last move was proven perfect.",
        Label::NoEngine => {
            "The computer’s program didn’t load, so it can’t play or advise. Try again, or reload the page."
        }
        Label::NoBook => "The opening book didn’t load, so early moves may only be estimated.",
        Label::NoWeights => {
            "What the computer has learned didn’t load, so it plays and advises less well."
        }
        Label::TryAgain => "Try again",
        Label::Analysis => "Analyse",
        Label::Explaining => "Working out why…",
        Label::NoRoomForLines => "This game has no room for more side lines. Delete one first.",
        Label::ShowMe => "Show me",
        Label::Defend => "Try to stop it",

        Label::TryAnother => "Go back to try another defence.",
        Label::Promote => "Make main line",
        Label::DeleteLine => "Delete from here",
        Label::BestLines => "Best lines",
        Label::StopReview => "Stop",
        Label::ResumeReview => "Go on",
        Label::ReviewStopped => "The review is stopped.",
        Label::Learn => "Learn from your mistakes",
        Label::NextMistake => "Next mistake",
        Label::Checking => "Checking that move…",
        Label::GoodMove => "Yes, that is better.",
        Label::NotRefuted => "No refutation of that one was found, though it isn’t proven to hold.",
        Label::NotSettled => {
            "That move can’t be settled. Another is proven: go back and look for it."
        }
        Label::SideLine => "not played",
        Label::GraphO => "○ wins",
        Label::MoveAxis => "Move",
        Label::GraphX => "× wins",
        Label::SetUp => "Set up",
        Label::PlaceO => "Place ○",
        Label::PlaceX => "Place ×",
        Label::Erase => "Erase",
        Label::Clear => "Clear",
        Label::Cancel => "Cancel",
        Label::UsePosition => "Use this position",
        Label::SetUpHelp => "Choose a piece, and press the board.",
        Label::Win => "Win",
        Label::Draw => "Draw",
        Label::Loss => "Loss",
        Label::WinInitial => "W",
        Label::DrawInitial => "D",
        Label::LossInitial => "L",
        Label::NotKnownYet => "not known yet",
        Label::Review => "Review",
        Label::Earlier => "Back",
        Label::Later => "Forward",
        Label::Retry => "Play from here",
        Label::Done => "Done",
        Label::Moves => "Moves",
        Label::Graph => {
            "Who was winning, move by move: ○ above the line, × below. Dotted parts are estimates"
        }
        Label::Ladder => "Ladder",
        Label::LadderHelp => "Nothing is locked. A rung that you have played shows won–drawn–lost.",
        Label::Coach => "Coach",
        Label::ThinkAgain => "Think again?",
        Label::PlayOn => "Play on",
        Label::ChooseAgain => "Choose again",
        Label::Lessons => "Lessons and puzzles",
        Label::Steps => "Steps",
        Label::Strayed => "That leaves the lesson’s way. Play on, or go back to it.",
        Label::BackToLesson => "Go back",
        Label::HintCosts => "A hint counts as a miss.",
        Label::SharePuzzle => "Share this puzzle",
        Label::Puzzles => "Puzzles",
        Label::SolvePuzzles => "Solve puzzles",
        Label::DailyPuzzle => "Daily puzzle",
        Label::MyMistakes => "My mistakes",
        Label::FromYourGames => "You went wrong here in a game of your own",
        Label::AboutRatings => {
            "A puzzle’s rating says how often the ladder’s rungs solve it, not how often people do."
        }
        Label::SearchingGames => "Looking through your games for mistakes…",
        Label::NoMistakes => {
            "No mistake of yours is waiting. They come from finished games on this board in which a win or a draw slipped away."
        }
        Label::NoSuchExercise => "There is no such lesson or puzzle here. Choose one below.",
        Label::NoPack => "The puzzles and lessons didn’t load.",
        Label::KeepGoing => "Good. Keep going.",
        Label::WellDone => "Well done.",
        Label::Solved => "Solved!",
        Label::SolvedInTheEnd => "Solved in the end",
        Label::NotThatOne => "Not that one",
        Label::NotRefutedTitle => "Not refuted",
        Label::Unsettled => "Not proven either way",
        Label::NoPuzzle => "No puzzle here",
        Label::Unsound => "What this puzzle asks for isn’t proven to be possible.",
        Label::WillReturn => "It will come back for another go.",
        Label::AnotherGo => "Try again",
        Label::Skip => "Skip",
        Label::Continue => "Continue",
        Label::NextPuzzle => "Next puzzle",
        Label::NextLesson => "Next lesson",
        Label::Finished => "Finished",
        Label::ShareGame => "Share this game",
        Label::Share => "Share…",
        Label::CopyLink => "Copy link",
        Label::CopyRecord => "Copy record",
        Label::Embed => "Put this board on your own page",
        Label::EmbedFromFile => "Put this board on your own page, beside a copy of the www folder",
        Label::CopySnippet => "Copy HTML",
        Label::Copied => "Copied.",
        Label::CopyByHand => "The text is selected: copy it from there.",
        Label::ShareFailed => "Sharing didn’t work. Copy it instead.",
        Label::FileHasNoAddress => {
            "A friend can’t open a link to a file on this device. They can paste this record into “Open a game”."
        }
        Label::OnlyThisDevice => {
            "This address works only on this device, so a friend can’t open it. They can paste it into “Open a game” in their own Marubatsu."
        }
        Label::OnlyThisNetwork => {
            "This address works only on your network. A friend elsewhere can paste it into “Open a game” in their own Marubatsu."
        }
        Label::OpenGame => "Open a game",
        Label::OpenHelp => {
            "Paste a link, SGF, or moves such as 4453 or h8 i9. You can also drop a file on the page."
        }
        Label::Open => "Open",
        Label::OpenFile => "Choose a file…",
        Label::SaveAs => "Save this game as",
        Label::Sgf => "SGF",
        Label::Psq => ".psq",
        Label::Picture => "Picture",
        Label::WhichGame => "Which game?",
        Label::WhichReading => "That can be read in more than one way",
        Label::Colours => "Colours",
        Label::SystemColours => "As the system",
        Label::LightColours => "Light",
        Label::DarkColours => "Dark",
        Label::Pieces => "Pieces",
        Label::Marks => "○ and ×",
        Label::DiscsAndStones => "Discs and stones",
        Label::Sound => "Sound",
        Label::Shortcuts => "Keys work anywhere on the page",
        Label::Keys => {
            "Arrows move, and Enter or Space plays. Digits pick a column. U undoes, R redoes, H hints, T shows threats and A opens the analysis."
        }
        Label::NoOfflinePlay => {
            "This site has changed the game’s files, so they can’t be kept for offline play."
        }
        Label::MyGames => "My games",
        Label::Results => "Against the computer",
        Label::Level => "Level",
        Label::Won => "Won",
        Label::Drawn => "Drawn",
        Label::Lost => "Lost",
        Label::Unfinished => "Unfinished",
        Label::WonWithHints => "Won with hints",
        Label::AllGames => "All games",
        Label::Result => "Result",
        Label::AnyResult => "Any result",
        Label::NoSuchGames => "No game fits these filters.",
        Label::NoGames => "Games that you play will appear here.",
        Label::Loading => "Loading…",
        Label::Resume => "Resume",
        Label::Delete => "Delete",
        Label::Restore => "Restore",
        Label::More => "Show more",
        Label::Export => "Export",
        Label::ShareExport => "Share file…",
        Label::ShareExportFailed => "The file could not be shared.",
        Label::Import => "Import",
        Label::Importing => "Importing…",
        Label::Unreadable => "That file could not be read.",
        Label::NotText => {
            "That file is not a list of games. Choose a text file made by Export, saved as UTF-8."
        }
        Label::NewerData => "Games saved by a newer version aren’t shown, and are left untouched.",
        Label::NotSaving => "Games aren’t being saved: storage is blocked or full.",
    }
}

pub fn say(phrase: Phrase) -> String {
    match phrase {
        Phrase::Five(phrase) => five::say(phrase),
        Phrase::Friends(phrase) => friends::say(phrase),
        Phrase::GameName(Rules::TIC_TAC_TOE) => "Tic-tac-toe".into(),
        Phrase::GameName(Rules::FOUR) => "Four in a row".into(),
        Phrase::GameName(Rules::FIVE) => "Five in a row".into(),
        Phrase::GameName(rules @ (Rules::FIVE_EXACT | Rules::RENJU)) => {
            five::rule_name(rules).into()
        }
        Phrase::GameName(rules) => {
            let gravity = if rules.gravity() { ", gravity" } else { "" };
            let (width, height, line) = (rules.width(), rules.height(), rules.line());
            let exactly = if rules.is_exact() { "exactly " } else { "" };
            if rules.is_renju() {
                format!("{width}×{height}, renju")
            } else {
                format!("{width}×{height}, {exactly}{line} in a row{gravity}")
            }
        }
        Phrase::Status(_, Status::ToPlay(mark)) => format!("{} to play", mark.symbol()),
        Phrase::Status(_, Status::YourTurn(mark)) => format!("{} Your turn", mark.symbol()),
        Phrase::Status(_, Status::Thinking(mark)) => format!("{} is thinking…", mark.symbol()),
        Phrase::Status(_, Status::Won { winner, you }) => {
            let praise = if you == Some(winner) { ". Well played!" } else { "" };
            format!("{} wins{praise}", winner.symbol())
        }
        Phrase::Status(_, Status::Drawn) => "Draw".into(),
        Phrase::Score { tally: Tally { won, drawn, lost }, against_computer } => {
            let (me, other) = if against_computer { ("You", "Computer") } else { ("○", "×") };
            format!("{me} {won} – {lost} {other}") + &unless_zero(drawn, " · ", " drawn")
        }
        Phrase::MoveCount(count) => moves(count),
        Phrase::WonBy(mark) => format!("{} won", mark.symbol()),
        Phrase::TapAgain(at) => format!("Tap {} again to play there.", place(at)),
        Phrase::Refused(cause) => {
            let mut sentence = format!("{cause}.");
            // A cell's name keeps its small letter.
            if !matches!(
                cause,
                IllegalMove::Taken(_) | IllegalMove::Floating(_) | IllegalMove::Forbidden(..)
            ) {
                sentence[..1].make_ascii_uppercase();
            }
            sentence
        }
        Phrase::CannotOpen(error) => format!("Can’t open that game: {error}."),

        Phrase::Played(mark, at @ Place::Column(_), cell) => {
            format!("{} played {}, row {}.", spoken(mark), place(at), cell.row + 1)
        }
        Phrase::Played(mark, at, _) => format!("{} played {}.", spoken(mark), place(at)),
        Phrase::NowAtMove(played) => format!("The board is at move {played}."),
        Phrase::CellHolds(at, mark) => format!("{}, {}", place(at), mark.map_or("empty", spoken)),
        Phrase::ColumnHolds { place: at, pieces, is_full } => {
            let pieces: Vec<_> = pieces.iter().copied().map(spoken).collect();
            let full = if is_full { ", full" } else { "" };
            format!("{}{full}, from the bottom: {}", place(at), pieces.join(", "))
        }
        Phrase::ListedMove(number, mark, at) => {
            format!("Move {number}: {} in {}", spoken(mark), place(at))
        }
        Phrase::Estimate(number) => format!("estimate {number}"),
        Phrase::VerdictIn(verdict, count) => format!("{} in {}", label(verdict), moves(count)),

        Phrase::InMoves(count) => format!("in {count}"),
        Phrase::Clue(rules, clue) => teaching::clue(rules, clue),
        Phrase::Hint(at, reason) => teaching::hint(at, reason),
        Phrase::Explanation(naming, position, found) => {
            teaching::explanation(naming, position, found)
        }
        Phrase::Signs(naming, signs) => teaching::signs(naming, signs),
        Phrase::Threats(naming, side, cells) => teaching::threats(naming, side, cells),
        Phrase::Mistake { mistake, played, better } => teaching::mistake(mistake, played, better),
        Phrase::Conclusion(found) => teaching::conclusion(found),
        Phrase::Deciding { sentence, is_proven: true } => {
            format!("The deciding mistake. {sentence}")
        }
        Phrase::Deciding { sentence, .. } => format!("This may have decided the game. {sentence}"),
        Phrase::ScoresFor { side, number, has_estimates } => {
            let legend = if has_estimates { " Numbers from −9 to +9 are estimates." } else { "" };
            format!("Scores are for move {number}, by {}.{legend}", side.symbol())
        }
        Phrase::Defend(side) => {
            format!(
                "Play any move for {}, and {} will answer.",
                side.other().symbol(),
                side.symbol()
            )
        }
        Phrase::FindBetter { mistake: Mistake { mark, .. }, played, place: index, count } => {
            format!(
                "Mistake {index} of {count}: {} played {}. Find a better move.",
                mark.symbol(),
                place(played)
            )
        }
        Phrase::WonAsPlayed(side, at) => format!(
            "{} has a forced win with {}, as in the game. Step forward to follow it.",
            side.symbol(),
            place(at)
        ),
        Phrase::ProvenByReview(_, Verdict::Draw) => {
            "The review has proven that it is a draw with best play.".into()
        }
        Phrase::ProvenByReview(side, Verdict::Win) => {
            format!("The review has proven that {} has a forced win.", side.symbol())
        }
        Phrase::ProvenByReview(side, Verdict::Loss) => {
            format!("{} has a lost game: every defence has been refuted.", side.symbol())
        }
        Phrase::AtWork { rules, side, kind, wins } => teaching::at_work(rules, side, kind, wins),
        Phrase::AsPlayed(sentence) => format!("As played: {sentence}"),
        Phrase::Brief(at) => brief(at),
        Phrase::NoMistake(at) => format!("No fault was found with {}. After it:", place(at)),
        Phrase::NoBetter(at) => {
            format!("No, {} isn’t good enough. Go back and try another.", place(at))
        }
        Phrase::Progress { done, total } => {
            format!("Looking back through the game: {done} of {total}")
        }
        Phrase::ToMove(mark) => format!("{} to move", mark.symbol()),
        Phrase::Impossible(cause) => format!("No game can go on from here: {cause}."),
        Phrase::LinesLeftOut(count) => format!("Side lines left out, for lack of room: {count}."),
        Phrase::AtMove { played: 0, turn } => format!("{} to play", turn.symbol()),
        Phrase::AtMove { played, turn } => {
            format!("After move {played}, {} to play", turn.symbol())
        }
        Phrase::SettingUp => "Set up a position".into(),
        Phrase::OtherRules(name, rules) => format!(
            "The file’s rules, “{name}”, aren’t played here. It is read as: {}.",
            say(Phrase::GameName(rules))
        ),
        Phrase::Unlisted(count) => {
            format!("Not listed: {count} more. Split the file to reach them.")
        }

        Phrase::Imported(counts) => imported(counts),
        Phrase::BadLine(number, BadLine::Time(time)) => {
            format!("Line {number}: “{time}” is not a time like 2026-01-31T09:30:00Z.")
        }
        Phrase::BadLine(number, BadLine::Record(error)) => format!("Line {number}: {error}."),
        Phrase::BadLine(number, BadLine::Progress) => {
            format!("Line {number}: this progress is damaged, or from a newer version.")
        }
        Phrase::TooBig { megabytes } => {
            format!("That file is over {megabytes} MB, so it was not read.")
        }
        Phrase::Damaged(count) => {
            format!("Damaged entries set aside: {count}. An export includes them.")
        }
        Phrase::UnsavedGames(count) => {
            format!(
                "Games not saved yet: {count}. Export them, or free some space, before you close this page."
            )
        }
        Phrase::RecentlyDeleted(count) => format!("Recently deleted ({count})"),
        Phrase::DeletedAreKept { days } => {
            format!("They are kept for {days} days, or until the space is needed.")
        }
    }
}

pub fn console(line: Console) -> String {
    match line {
        Console::Start(Rules::TIC_TAC_TOE) => "Tic-tac-toe".into(),
        Console::Start(rules) if rules != rules.freestyle() => say(Phrase::GameName(rules)),
        Console::Start(rules) => {
            let line =
                ["Three", "Four", "Five", "Six"][usize::from(rules.line() - Rules::LINES.start())];
            format!("{line} in a row{}", if rules.gravity() { ", with gravity" } else { "" })
        }
        Console::Commands => "(You can also type hint, undo, redo or quit.)".into(),
        Console::Turn(mark) => format!("{} to play.", player(mark)),
        Console::AskColumn { last } => format!("Enter a column (0-{last})."),
        Console::AskCell { last } => format!("Enter a cell (a1-{last})."),
        Console::AskSide { may_place } => format!(
            "Enter o or x to take that side{}.",
            if may_place { ", or a cell to place two more" } else { "" }
        ),
        Console::Invalid => "That is not a move on this board.".into(),
        Console::ColumnFull(column) => format!("[{column:2}] is full."),
        Console::Taken(cell) => format!("{cell} is taken."),
        Console::NothingToUndo => "There is no move to undo.".into(),
        Console::NothingToRedo => "There is no move to redo.".into(),
        Console::NoHintYet => "There are no hints until the sides are chosen.".into(),
        Console::Thinking => "The computer is thinking…".into(),
        Console::Played(mark, at) => format!("{} plays {}.", player(mark), place(at)),
        Console::Won(mark) => format!("{} wins!!", player(mark)),
        Console::Drawn => "Draw".into(),
        Console::Score { o, x, drawn } => format!("Score: ○ {o}, × {x}, drawn {drawn}"),
        Console::Again => "Rematch? (y/n)".into(),
        Console::Review => "Review".into(),
        Console::End => "Goodbye".into(),
    }
}

fn unless_zero(count: usize, before: &str, after: &str) -> String {
    if count == 0 { String::new() } else { format!("{before}{count}{after}") }
}

fn imported(counts: &Imported) -> String {
    format!("Games added: {}. Already here: {}.", counts.added, counts.already_there)
        + &unless_zero(counts.progress.0, " New steps of progress: ", ".")
        + &unless_zero(counts.updated, " Brought up to date: ", ".")
        + &unless_zero(counts.unsaved, " Not saved, for lack of storage: ", ".")
        + &unless_zero(counts.left_out, " Left out, because My games can hold no more: ", ".")
        + &unless_zero(counts.bad_count, " Lines not read: ", ".")
}
