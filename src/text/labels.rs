//! The page's fixed words. An element names its text with `data-text`, or its label with `data-label`.

use super::Lang;

pub fn label(lang: Lang, key: &str) -> Option<&'static str> {
    let (english, japanese) = match key {
        "title" => ("Marubatsu", "まるばつ"),
        "other-language" => ("日本語", "English"),
        "menu" => ("Menu", "メニュー"),
        "close" => ("Close", "閉じる"),
        "game" => ("Game", "ゲーム"),
        "custom" => ("Your own board…", "盤をつくる…"),
        "opponent" => ("Opponent", "相手"),
        "two-people" => ("Two people", "ふたりで"),
        "computer" => ("Computer", "コンピューター"),
        "starts" => ("Starts", "先手"),
        "board" => ("Board", "盤"),
        "new-game" => ("New game", "新しく"),
        "undo" => ("Undo", "もどす"),
        "redo" => ("Redo", "すすめる"),
        "earlier" => ("Back", "前へ"),
        "later" => ("Forward", "次へ"),
        "hint" => ("Hint", "ヒント"),
        "analysis" => ("Analysis", "解析"),
        "review" => ("Review", "ふり返る"),
        "rematch" => ("Rematch", "もう一局"),
        "try-moves" => ("Try moves", "試し打ち"),
        "back-to-game" => ("Back to the game", "対局にもどる"),
        "retry" => ("Try again from here", "ここからやり直す"),
        "done" => ("Done", "おわる"),
        "moves" => ("Moves", "棋譜"),
        "graph" => (
            "Who was winning, move by move: ○ above the line, × below",
            "形勢のグラフ。線より上は○、下は×が優勢",
        ),
        "share-game" => ("Share this game", "この対局を共有"),
        "share" => ("Share…", "共有…"),
        "copy-link" => ("Copy link", "リンクをコピー"),
        "copy-record" => ("Copy record", "棋譜をコピー"),
        "copied" => ("Copied.", "コピーしました。"),
        "copy-by-hand" => {
            ("The text is selected: copy it from there.", "選択した文字をコピーしてください。")
        }
        "record-help" => (
            "A local file has no address that others can open. They can paste this record into “Open a game”.",
            "ローカルファイルのアドレスは他の人には開けません。この棋譜を「対局を開く」に貼り付けてもらってください。",
        ),
        "open-game" => ("Open a game", "対局を開く"),
        "open-help" => (
            "Paste a link, a record, or moves such as 4453 or b2a3.",
            "リンク、棋譜、または 4453 や b2a3 のような手順を貼り付けます。",
        ),
        "open" => ("Open", "開く"),
        "my-games" => ("My games", "対局の記録"),
        "sound" => ("Sound", "効果音"),
        "shortcuts" => ("Keys work anywhere on the page", "盤の外でもキー操作を使う"),
        "keys" => (
            "Arrows move, and Enter or Space plays. Digits pick a column. U undoes, R redoes and H hints.",
            "矢印キーで選び、Enter かスペースで置きます。数字で列、U でもどす、R ですすめる、H でヒント。",
        ),
        "results" => ("Against the computer", "コンピューターとの成績"),
        "won" => ("Won", "勝ち"),
        "drawn" => ("Drawn", "引き分け"),
        "lost" => ("Lost", "負け"),
        "level" => ("Level", "強さ"),
        "no-games" => ("Games that you play will appear here.", "対局するとここに残ります。"),
        "resume" => ("Resume", "つづける"),
        "delete" => ("Delete", "削除"),
        "deleted" => ("The game was deleted.", "対局を削除しました。"),
        "restore" => ("Bring it back", "元にもどす"),
        "more" => ("Show more", "もっと見る"),
        "export" => ("Export", "書き出す"),
        "import" => ("Import", "読み込む"),
        "importing" => ("Importing…", "読み込んでいます…"),
        "too-big" => (
            "That file is over 5 MB, so it was not read.",
            "5 MB を超えるファイルは読み込めません。",
        ),
        "unreadable" => ("That file could not be read.", "ファイルを読み込めませんでした。"),
        "newer-data" => (
            "Games saved by a newer version aren’t shown, and are left untouched.",
            "新しいバージョンで保存された対局は表示せず、そのまま残してあります。",
        ),
        "not-saving" => (
            "Games aren’t being saved: storage is blocked or full.",
            "保存領域が使えないか一杯のため、対局は保存されていません。",
        ),
        "no-book" => (
            "The opening book didn’t load, so the first eight moves are only estimated.",
            "定石データを読み込めなかったため、最初の8手は推定になります。",
        ),
        "own-board" => ("Your own board", "盤をつくる"),
        "columns" => ("Columns", "横"),
        "rows" => ("Rows", "縦"),
        "line" => ("In a row to win", "並べる数"),
        "gravity" => ("Gravity: pieces fall (up to 9 columns)", "重力あり（横9マスまで）"),
        "play" => ("Play", "はじめる"),
        "finding-hint" => ("Looking for the best move…", "最善手を探しています…"),
        "trying" => {
            ("Play both sides. Your game is kept.", "両方の手を試せます。対局はそのままです。")
        }
        "exact-legend" => (
            "Each move’s result, and in how many moves.",
            "それぞれの手の結果と、決着までの手数です。",
        ),
        "estimate-legend" => (
            "Numbers are estimates, −9 to +9. W and L are proven.",
            "数字は −9～+9 の推定です。「勝」「負」は確定です。",
        ),
        _ => return None,
    };
    Some(lang.pick(english, japanese))
}
