//! Japanese. Turns and results are the console original's with gravity, and the canvas demo's
//! without.

use super::{
    five, friends, teaching,
    words::{brief, place, spoken},
};
use crate::{
    IllegalMove, InvalidRules, Mark, RecordError, Rules, Verdict,
    game::Impossible,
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
        Label::Title => "まるばつ",
        Label::LanguageName => "日本語",
        Label::Sections => "メインメニュー",
        Label::PlayTab => "対局",
        Label::LearnTab => "学ぶ",
        Label::RulesHeading => "ルール",
        Label::Menu => "メニュー",
        Label::Close => "閉じる",
        Label::Board => "盤",
        Label::Game => "ゲーム",
        Label::MakeBoard => "自作の盤",
        Label::Opponent => "相手",
        Label::TwoPeople => "ふたりで",
        Label::Computer => "コンピューター",
        Label::Easy => "やさしい",
        Label::Medium => "ふつう",
        Label::Hard => "つよい",
        Label::Perfect => "完璧",
        Label::Strongest => "最強",
        Label::Starts => "先手",
        Label::IStart => "自分",
        Label::ComputerStarts => "相手",
        Label::OStarts => "○から",
        Label::XStarts => "×から",
        Label::ByLot => "くじ",
        Label::EnterChooses => "Enter で決定します。Esc でやめます。",
        Label::OwnBoard => "盤をつくる",
        Label::Columns => "横",
        Label::Rows => "縦",
        Label::Line => "並べる数",
        Label::Gravity => "重力あり（横9・縦15まで）",
        Label::Exact => "ちょうどの数だけが勝ち（長連は無効）",
        Label::TwoMore => "あと2つ置く",
        Label::Play => "はじめる",
        Label::NewGame => "新しく",
        Label::Undo => "もどす",
        Label::Redo => "すすめる",
        Label::Hint => "ヒント",
        Label::Where => "どこ？",
        Label::Why => "なぜ？",
        Label::Threats => "リーチ",
        Label::NoThreats => "どちらにもリーチ（置けばそろうマス）はまだありません。",
        Label::Odd => "奇数",
        Label::Even => "偶数",
        Label::Rematch => "もう一局",
        Label::SetAside => "新しい対局です。「もどす」で前の対局にもどれます。",
        Label::BroughtBack => "前の対局にもどりました。",
        Label::ShowingNewer => "この対局には新しい記録があるため、そちらを表示しています。",
        Label::ResultStays => "結果は記録に残ります。ここから別の手を打つと新しい対局になります。",
        Label::WasDeleted => "この対局は記録から削除されています。",
        Label::FindingHint => "最善手を探しています…",
        Label::ProvenReply => "コンピューターの直前の手は、最善と証明済みです。",
        Label::NoEngine => {
            "思考プログラムを読み込めず、着手も助言もできません。再試行するか、ページを開き直してください。"
        }
        Label::NoBook => "定石データを読み込めなかったため、序盤は推定になることがあります。",
        Label::NoWeights => {
            "学習データを読み込めなかったため、コンピューターの手と助言は弱くなります。"
        }
        Label::TryAgain => "再試行",
        Label::Analysis => "解析",
        Label::Explaining => "理由を調べています…",
        Label::NoRoomForLines => "これ以上変化を保存できません。先にどれかを削除してください。",
        Label::ShowMe => "動かして見る",
        Label::Defend => "自分で受ける",

        Label::TryAnother => "前にもどると、別の受けを試せます。",
        Label::Promote => "本線にする",
        Label::DeleteLine => "ここから削除",
        Label::BestLines => "読み筋",
        Label::StopReview => "中止",
        Label::ResumeReview => "再開",
        Label::ReviewStopped => "ふり返りを中止しました。",
        Label::Learn => "悪手を解き直す",
        Label::NextMistake => "次の悪手",
        Label::Checking => "その手を調べています…",
        Label::GoodMove => "正解です。",
        Label::NotRefuted => "その手は破れませんでした（受かるという証明はありません）。",
        Label::NotSettled => {
            "その手の結果は確定できません。確実な手がほかにあります。もどって探してみましょう。"
        }
        Label::SideLine => "変化",
        Label::GraphO => "○勝ち",
        Label::MoveAxis => "手数",
        Label::GraphX => "×勝ち",
        Label::SetUp => "局面編集",
        Label::PlaceO => "○を置く",
        Label::PlaceX => "×を置く",
        Label::Erase => "消す",
        Label::Clear => "全部消す",
        Label::Cancel => "やめる",
        Label::UsePosition => "この局面にする",
        Label::SetUpHelp => "置くものを選んで、盤を押してください。",
        Label::Win => "勝ち",
        Label::Draw => "引分",
        Label::Loss => "負け",
        Label::WinInitial => "勝",
        Label::DrawInitial => "分",
        Label::LossInitial => "負",
        Label::NotKnownYet => "解析中",
        Label::Review => "ふり返る",
        Label::Earlier => "前へ",
        Label::Later => "次へ",
        Label::Retry => "ここから対局",
        Label::Done => "おわる",
        Label::Moves => "棋譜",
        Label::Graph => "形勢のグラフ。線より上は○、下は×が優勢。点線は推定",
        Label::Ladder => "レベル戦",
        Label::LadderHelp => "どのレベルからでも選べます。数字は勝ち–引き分け–負けです。",
        Label::Coach => "コーチ",
        Label::ThinkAgain => "考え直しますか？",
        Label::PlayOn => "そのまま進む",
        Label::ChooseAgain => "選び直す",
        Label::Lessons => "レッスンと問題",
        Label::Steps => "ステップ",
        Label::Strayed => "レッスンの手順からは外れました。続けても、もどってもかまいません。",
        Label::BackToLesson => "手順にもどる",
        Label::HintCosts => "ヒントを見ると不正解になります。",
        Label::SharePuzzle => "この問題を共有",
        Label::Puzzles => "問題",
        Label::SolvePuzzles => "問題を解く",
        Label::DailyPuzzle => "今日の一問",
        Label::MyMistakes => "自分の悪手",
        Label::FromYourGames => "自分の対局で間違えた局面です",
        Label::AboutRatings => {
            "問題のレートは、各レベルのコンピューターの正答率から決めたもので、人の成績ではありません。"
        }
        Label::SearchingGames => "対局から悪手を探しています…",
        Label::NoMistakes => {
            "解き直す悪手はありません。この盤で打ち終えた対局の、勝ちや引き分けを逃した場面から出題します。"
        }
        Label::NoSuchExercise => "そのレッスンや問題はありません。下から選んでください。",
        Label::NoPack => "問題とレッスンを読み込めませんでした。",
        Label::KeepGoing => "その調子です。続けましょう。",
        Label::WellDone => "よくできました。",
        Label::Solved => "正解！",
        Label::SolvedInTheEnd => "解けました",
        Label::NotThatOne => "残念",
        Label::NotRefutedTitle => "破れませんでした",
        Label::Unsettled => "その手は判定できません",
        Label::NoPuzzle => "この問題は出題できません",
        Label::Unsound => "この問題の目標は、達成できると証明できません。",
        Label::WillReturn => "あとでもう一度出題します。",
        Label::AnotherGo => "やり直す",
        Label::Skip => "とばす",
        Label::Continue => "次へ進む",
        Label::NextPuzzle => "次の問題",
        Label::NextLesson => "次のレッスン",
        Label::Finished => "修了",
        Label::ShareGame => "この対局を共有",
        Label::Share => "共有…",
        Label::CopyLink => "リンクをコピー",
        Label::CopyRecord => "棋譜をコピー",
        Label::Embed => "この盤を自分のページに置く",
        Label::EmbedFromFile => "この盤を自分のページに置く（www フォルダーも隣にコピー）",
        Label::CopySnippet => "HTML をコピー",
        Label::Copied => "コピーしました。",
        Label::CopyByHand => "選択した文字をコピーしてください。",
        Label::ShareFailed => "共有できませんでした。コピーしてお使いください。",
        Label::FileHasNoAddress => {
            "この端末のファイルへのリンクは、他の人には開けません。この棋譜を「対局を開く」に貼り付けてもらってください。"
        }
        Label::OnlyThisDevice => {
            "このアドレスはこの端末専用のため、他の人には開けません。相手のまるばつの「対局を開く」に貼り付けてもらってください。"
        }
        Label::OnlyThisNetwork => {
            "このアドレスは同じネットワークの中でしか開けません。外にいる人には、まるばつの「対局を開く」に貼り付けてもらってください。"
        }
        Label::OpenGame => "対局を開く",
        Label::OpenHelp => {
            "リンク、SGF、または 4453 や h8 i9 のような手順を貼り付けます。ファイルをページにドロップしても開けます。"
        }
        Label::Open => "開く",
        Label::OpenFile => "ファイルを選ぶ…",
        Label::SaveAs => "この対局を保存",
        Label::Sgf => "SGF",
        Label::Psq => ".psq",
        Label::Picture => "画像",
        Label::WhichGame => "どの対局を開きますか",
        Label::WhichReading => "読み方が複数あります",
        Label::Colours => "配色",
        Label::SystemColours => "端末に合わせる",
        Label::LightColours => "ライト",
        Label::DarkColours => "ダーク",
        Label::Pieces => "駒",
        Label::Marks => "○と×",
        Label::DiscsAndStones => "コインと碁石",
        Label::Sound => "効果音",
        Label::Shortcuts => "盤の外でもキー操作を使う",
        Label::Keys => {
            "矢印キーで選び、Enter かスペースで置きます。数字で列、U でもどす、R ですすめる、H でヒント、T でリーチ、A で解析。"
        }
        Label::NoOfflinePlay => {
            "サイト側でファイルが書き換えられているため、オフライン用に保存できません。"
        }
        Label::MyGames => "記録",
        Label::Results => "コンピューターとの成績",
        Label::Level => "強さ",
        Label::Won => "勝ち",
        Label::Drawn => "引き分け",
        Label::Lost => "負け",
        Label::Unfinished => "対局中",
        Label::WonWithHints => "勝ち（ヒントあり）",
        Label::AllGames => "すべて",
        Label::Result => "結果",
        Label::AnyResult => "すべて",
        Label::NoSuchGames => "条件に合う対局はありません。",
        Label::NoGames => "対局するとここに残ります。",
        Label::Loading => "読み込んでいます…",
        Label::Resume => "つづける",
        Label::Delete => "削除",
        Label::Restore => "元にもどす",
        Label::More => "もっと見る",
        Label::Export => "書き出す",
        Label::ShareExport => "ファイルを共有…",
        Label::ShareExportFailed => "ファイルを共有できませんでした。",
        Label::Import => "読み込む",
        Label::Importing => "読み込んでいます…",
        Label::Unreadable => "ファイルを読み込めませんでした。",
        Label::NotText => {
            "対局の記録ではないファイルです。「書き出す」で作った UTF-8 のテキストファイルを選んでください。"
        }
        Label::NewerData => "新しいバージョンで保存された対局は表示せず、そのまま残してあります。",
        Label::NotSaving => "保存領域が使えないか一杯のため、対局は保存されていません。",
    }
}

pub fn say(phrase: Phrase) -> String {
    match phrase {
        Phrase::Five(phrase) => five::say(phrase),
        Phrase::Friends(phrase) => friends::say(phrase),
        Phrase::GameName(Rules::TIC_TAC_TOE) => "三目並べ".into(),
        Phrase::GameName(Rules::FOUR) => "四目並べ".into(),
        Phrase::GameName(Rules::FIVE) => "五目並べ".into(),
        Phrase::GameName(rules @ (Rules::FIVE_EXACT | Rules::RENJU)) => {
            five::rule_name(rules).into()
        }
        Phrase::GameName(rules) => {
            let gravity = if rules.gravity() { " 重力あり" } else { "" };
            let (width, height, line) = (rules.width(), rules.height(), rules.line());
            let exactly = if rules.is_exact() { "ちょうど" } else { "" };
            if rules.is_renju() {
                format!("{width}×{height} 連珠")
            } else {
                format!("{width}×{height} {exactly}{line}目{gravity}")
            }
        }
        Phrase::Status(rules, now) => status(now, rules.gravity()),
        Phrase::Score { tally: Tally { won, drawn, lost }, against_computer } => {
            let (me, other) =
                if against_computer { ("あなた", "相手") } else { ("○", "×") };
            format!("{me} {won} – {lost} {other}") + &unless_zero(drawn, "・引き分け ", "")
        }
        Phrase::MoveCount(count) | Phrase::InMoves(count) => format!("{count}手"),
        Phrase::WonBy(mark) => format!("{}の勝ち", mark.symbol()),
        Phrase::TapAgain(at) => format!("もう一度タップすると{}に置きます。", place(at)),
        Phrase::Refused(cause) => format!("{}。", illegal_move(cause)),
        Phrase::CannotOpen(error) => format!("対局を開けません：{}。", record_error(error)),

        Phrase::Played(mark, at @ Place::Column(_), cell) => {
            format!("{}が{}の{}段目に置きました。", spoken(mark), place(at), cell.row + 1)
        }
        Phrase::Played(mark, at, _) => format!("{}が{}に置きました。", spoken(mark), place(at)),
        Phrase::NowAtMove(played) => format!("{played}手目の盤面です。"),
        Phrase::CellHolds(at, mark) => format!("{}、{}", place(at), mark.map_or("空き", spoken)),
        Phrase::ColumnHolds { place: at, pieces, is_full } => {
            let pieces: Vec<_> = pieces.iter().copied().map(spoken).collect();
            let full = if is_full { "、満杯" } else { "" };
            format!("{}{full}、下から{}", place(at), pieces.join("、"))
        }
        Phrase::ListedMove(number, mark, at) => {
            format!("{number}手目：{}、{}", spoken(mark), place(at))
        }
        Phrase::Estimate(number) => format!("推定 {number}"),
        Phrase::VerdictIn(verdict, count) => format!("{} {count}手", label(verdict)),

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
            format!("ここが勝負の分かれ目です。{sentence}")
        }
        Phrase::Deciding { sentence, .. } => {
            format!("ここが分かれ目だったかもしれません。{sentence}")
        }
        Phrase::ScoresFor { side, number, has_estimates } => {
            let legend = if has_estimates { "−9～+9 の数字は推定です。" } else { "" };
            format!("評価は{number}手目（{}）の候補のものです。{legend}", side.symbol())
        }
        Phrase::Defend(side) => {
            format!(
                "{}の手を自由に打ってください。{}が応じます。",
                side.other().symbol(),
                side.symbol()
            )
        }
        Phrase::FindBetter { mistake: Mistake { mark, .. }, played, place: index, count } => {
            format!(
                "悪手 {index}/{count}：{}は{}に置きました。もっと良い手を探しましょう。",
                mark.symbol(),
                place(played)
            )
        }
        Phrase::WonAsPlayed(side, at) => format!(
            "{}は実戦どおり{}で必勝です。先へ進むと手順をたどれます。",
            side.symbol(),
            place(at)
        ),
        Phrase::ProvenByReview(_, Verdict::Draw) => {
            "最善なら引き分けであることが、ふり返りで確定しました。".into()
        }
        Phrase::ProvenByReview(side, Verdict::Win) => {
            format!("{}の必勝であることが、ふり返りで確定しました。", side.symbol())
        }
        Phrase::ProvenByReview(side, Verdict::Loss) => {
            format!("{}の負けの局面です。どの受けも破られます。", side.symbol())
        }
        Phrase::AtWork { rules, side, kind, wins } => teaching::at_work(rules, side, kind, wins),
        Phrase::AsPlayed(sentence) => format!("実戦では、{sentence}"),
        Phrase::Brief(at) => brief(at),
        Phrase::NoMistake(at) => {
            format!("{}に問題は見つかりません。その後は次のとおりです。", place(at))
        }
        Phrase::NoBetter(at) => {
            format!("{}では足りません。もどって別の手を試しましょう。", place(at))
        }
        Phrase::Progress { done, total } => {
            format!("終わりからさかのぼって調べています（{done}/{total}）")
        }
        Phrase::ToMove(mark) => format!("{}の手番", mark.symbol()),
        Phrase::Impossible(cause) => {
            format!("この局面からは始められません：{}。", impossible(cause))
        }
        Phrase::LinesLeftOut(count) => format!("入りきらない変化を{count}件省きました。"),
        Phrase::AtMove { played: 0, turn } => format!("{}の番", turn.symbol()),
        Phrase::AtMove { played, turn } => format!("{played}手目まで・{}の番", turn.symbol()),
        Phrase::SettingUp => "局面の編集".into(),
        Phrase::OtherRules(name, rules) => format!(
            "このファイルのルール「{name}」には対応していません。「{}」として開きました。",
            say(Phrase::GameName(rules))
        ),
        Phrase::Unlisted(count) => {
            format!("ほか{count}件は表示していません。ファイルを分けて開いてください。")
        }

        Phrase::Imported(counts) => imported(counts),
        Phrase::BadLine(number, BadLine::Time(time)) => {
            format!("{number}行目：「{time}」は 2026-01-31T09:30:00Z の形の日時ではありません。")
        }
        Phrase::BadLine(number, BadLine::Record(error)) => {
            format!("{number}行目：{}。", record_error(error))
        }
        Phrase::BadLine(number, BadLine::Progress) => {
            format!("{number}行目：学習の記録が壊れているか、新しいバージョンのものです。")
        }
        Phrase::TooBig { megabytes } => {
            format!("{megabytes} MB を超えるファイルは読み込めません。")
        }
        Phrase::Damaged(count) => {
            format!("壊れた記録{count}件を別に保管しました。書き出しには含まれます。")
        }
        Phrase::UnsavedGames(count) => {
            format!(
                "未保存の対局が{count}局あります。ページを閉じる前に書き出すか、空きをつくってください。"
            )
        }
        Phrase::RecentlyDeleted(count) => format!("最近削除した対局（{count}）"),
        Phrase::DeletedAreKept { days } => {
            format!("{days}日間、または空きが足りなくなるまで残ります。")
        }
    }
}

pub fn console(line: Console) -> String {
    match line {
        Console::Start(rules) if rules != rules.freestyle() => {
            say(Phrase::GameName(rules)) + "開始"
        }
        Console::Start(rules) => {
            let line = ["三", "四", "五", "六"][usize::from(rules.line() - Rules::LINES.start())];
            format!("{}{line}目並べ開始", if rules.gravity() { "重力付き" } else { "" })
        }
        Console::Commands => {
            "（hint でヒント、undo で待った、redo でやり直し、quit で終了）".into()
        }
        Console::Turn(mark) => status(Status::ToPlay(mark), true),
        Console::AskColumn { last } => format!("番号(0～{last})を入力してください。"),
        Console::AskCell { last } => format!("マス(a1～{last})を入力してください。"),
        Console::AskSide { may_place } => format!(
            "持つ側(o か x){}を入力してください。",
            if may_place { "か、あと2つ置くならマス" } else { "" }
        ),
        Console::Invalid => "入力が不正です。".into(),
        Console::ColumnFull(column) => format!("{}。", column_is_full(column)),
        Console::Taken(cell) => say(Phrase::Refused(IllegalMove::Taken(cell))),
        Console::NothingToUndo => "戻せる手がありません。".into(),
        Console::NothingToRedo => "やり直せる手がありません。".into(),
        Console::NoHintYet => "先手と後手が決まるまで、ヒントは出せません。".into(),
        Console::Thinking => "コンピューターが考えています…".into(),
        Console::Played(mark, at) => format!("{}は{}に置きました。", player(mark), place(at)),
        Console::Won(winner) => status(Status::Won { winner, you: None }, true),
        Console::Drawn => status(Status::Drawn, true),
        Console::Score { o, x, drawn } => format!("成績：○ {o}勝、× {x}勝、引き分け {drawn}"),
        Console::Again => "もう一局しますか？(y/n)".into(),
        Console::Review => "ふり返り".into(),
        Console::End => "終了".into(),
    }
}

fn status(status: Status, gravity: bool) -> String {
    let symbol = |mark: Mark| match mark {
        _ if gravity => mark.symbol(),
        Mark::O => '⭕',
        Mark::X => '❌',
    };
    let name = |mark| if gravity { player(mark) } else { symbol(mark).into() };
    match status {
        Status::ToPlay(mark) | Status::YourTurn(mark) => format!("{}の番です。", name(mark)),
        Status::Thinking(mark) => format!("{}の番です。考え中…", name(mark)),
        Status::Won { winner, you } => {
            let you = you.map(|you| format!("（あなたは{}）", symbol(you))).unwrap_or_default();
            format!("{}の勝ち{}{you}", name(winner), if gravity { "!!" } else { "。" })
        }
        Status::Drawn => if gravity { "引き分け" } else { "引き分け。" }.into(),
    }
}

fn unless_zero(count: usize, before: &str, after: &str) -> String {
    if count == 0 { String::new() } else { format!("{before}{count}{after}") }
}

fn imported(counts: &Imported) -> String {
    format!("追加 {}局、登録済み {}局。", counts.added, counts.already_there)
        + &unless_zero(counts.progress.0, "学習の記録を", "件追加しました。")
        + &unless_zero(counts.updated, "", "局を新しい内容に更新しました。")
        + &unless_zero(counts.unsaved, "保存領域が足りず、", "局は保存できませんでした。")
        + &unless_zero(counts.left_out, "記録の上限を超えるため、", "局は読み込みませんでした。")
        + &unless_zero(counts.bad_count, "読めない行が", "行あります。")
}

fn column_is_full(number: u8) -> String {
    format!("[{number:2}]にはこれ以上入れられません")
}

fn impossible(cause: Impossible) -> String {
    match cause {
        Impossible::NoRoom(cell) => format!("{cell}は盤の外か、二つ置かれています"),
        Impossible::Floating(cell) => illegal_move(IllegalMove::Floating(cell)),
        Impossible::Uneven { o, x } => format!("交互に置くので、○が{o}個で×が{x}個にはなりません"),
        Impossible::WrongTurn(mark) => format!("{}は一つ多いので、手番にできません", mark.symbol()),
        Impossible::AlreadyWon(mark) => format!("{}がすでにそろっています", mark.symbol()),
        Impossible::Full => "空いているマスがありません".into(),
        Impossible::NoOrder => "どの順に置いても、この配置にはなりません".into(),
        Impossible::OrderNotFound => "この配置になる手順を時間内に見つけられませんでした".into(),
    }
}

fn illegal_move(cause: IllegalMove) -> String {
    match cause {
        IllegalMove::ColumnFull(column) => column_is_full(column + 1),
        IllegalMove::Taken(cell) => format!("{cell}にはすでに置かれています"),
        IllegalMove::Floating(cell) => format!("{cell}の下が空いています"),
        IllegalMove::Forbidden(cell, foul) => {
            let foul = five::foul_name(foul);
            format!("{cell}は{foul}になるので、禁手です")
        }
        IllegalMove::OffBoard => "盤の外です".into(),
        IllegalMove::GameOver => "対局は終わっています".into(),
    }
}

fn record_error(error: &RecordError) -> String {
    match error {
        RecordError::TooLong => "4 KB を超えています".into(),
        RecordError::NoGame => "ゲームの種類が書かれていません".into(),
        RecordError::UnknownGame(name) => {
            format!("「{name}」というゲームはありません（tictactoe、four、five、6x5k4g など）")
        }
        RecordError::Rules(InvalidRules::Side) => {
            "盤の一辺は3～20マス（重力ありは15マスまで）です".into()
        }
        RecordError::Rules(InvalidRules::NotForRenju) => "連珠は重力なしの五目並べです".into(),
        RecordError::Rules(InvalidRules::TooWideForGravity) => {
            "重力ありの盤は横9マスまでです".into()
        }
        RecordError::Rules(InvalidRules::LineLength) => "並べる数は3～6です".into(),
        RecordError::Rules(InvalidRules::LineDoesNotFit(line)) => {
            format!("その盤には{line}個並べられません")
        }
        RecordError::UnknownSide(name) => format!("「{name}」ではなく o か x を指定してください"),
        RecordError::UnknownRung(name) => format!("レベル{name}はありません。1から12までです"),
        RecordError::UnknownLevel(name) => {
            format!("「{name}」という強さはありません（easy、medium、hard、max）")
        }
        RecordError::RepeatedKey(key) => format!("「{key}」が二度書かれています"),
        RecordError::NotAMove { number, text } => {
            format!("{number}手目の「{text}」はこの盤の手ではありません")
        }
        RecordError::Illegal { number, text, cause } => {
            format!("{number}手目（{text}）：{}", illegal_move(*cause))
        }
        RecordError::CutShort(end) => {
            format!("リンクが「{end}」で途切れています。最後までコピーしてください")
        }
        RecordError::MoveNumber(number) => {
            format!("手の番号「{number}」の順序が合いません。抜けている手がないか確かめてください")
        }
        RecordError::TooLarge => "1 MB を超えています".into(),
        RecordError::TooManyGames => "対局が10,000局を超えています".into(),
        RecordError::TooDeep => "変化の入れ子が1,000段を超えています".into(),
        RecordError::Unclosed => "SGF が途切れています（閉じていない括弧があります）".into(),
        RecordError::Unexpected(text) => format!("この形式では、そこに「{text}」は書けません"),
        RecordError::Go => "五目並べ（GM[4]）ではなく囲碁（GM[1]）の棋譜です".into(),
        RecordError::OtherGame(number) => {
            format!("五目並べ（GM[4]）ではなく別のゲーム（GM[{number}]）の棋譜です")
        }
        RecordError::BoardSize { width, height } => {
            format!("{width}×{height}の盤には対応していません（一辺は3～20マスです）")
        }
        RecordError::OutOfTurn { number } => {
            format!("{number}手目の手番が違います（パスや二手続けての着手はできません）")
        }
        RecordError::LateSetUp => "初手より後で駒を足したり除いたりしています".into(),
        RecordError::SetUp(cause) => format!("開始局面が正しくありません。{}", impossible(*cause)),
    }
}
