//! Bytes into text.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::support::{ANY, only, read_for};
use crate::{
    game::Tree,
    record::{
        RecordError,
        formats::{Found, encoding::decode, read_games},
    },
    rules::Mark,
};

#[test]
fn each_game_of_a_file_has_its_own_encoding_unless_the_person_names_one() {
    let game = |name: &str| format!("(;CA[{name}]PB[三表];B[hh])\n");
    let bytes = [SHIFT_JIS.encode(&game("SJIS")).0, GBK.encode(&game("gb2312")).0].concat();
    assert_eq!(decode(&bytes, None), Ok(game("SJIS") + &game("gb2312")));
    let misnamed = GBK.encode(&game("UTF-8")).0.into_owned();
    assert!(decode(&misnamed, None).unwrap().contains(char::REPLACEMENT_CHARACTER));
    assert_eq!(only(&decode(&misnamed, Some("gbk")).unwrap()).record.player_name(Mark::O), "三表");
    assert_eq!(decode(b"", Some("klingon")), Err(RecordError::UnknownEncoding("klingon".into())));
}

#[test]
fn no_text_in_the_wrong_encoding_changes_the_moves() {
    let mut random = Pcg32::seed_from_u64(3);
    let encodings = [UTF_8, SHIFT_JIS, GBK, BIG5, EUC_KR, WINDOWS_1251];
    for _ in 0..3000 {
        let [written, read] = [(); 2].map(|()| encodings[random.random_range(0..encodings.len())]);
        let [name, comment] = [(); 2].map(|()| {
            let length = random.random_range(1..4);
            let mut any = || {
                let letters = ['\u{4e00}'..'\u{7fff}', '\u{30a1}'..'\u{30ff}', 'а'..'я'];
                let letters = letters[random.random_range(0..letters.len())].clone();
                random.random_range(letters)
            };
            let is_written = |text: &String| !written.encode(text).2;
            std::iter::repeat_with(|| any().to_string())
                .filter(is_written)
                .take(length)
                .collect::<String>()
        });
        let game = format!(
            "(;PB[{name}]PW[{comment}]SZ[19];B[hh]C[{comment}](;W[hg]C[{name}])(;N[{name}];W[aa]LB[aa:{name}][bb:{comment}];B[ii]C[{name}]))\n"
        );
        let text = decode(&written.encode(&game.repeat(2)).0, Some(read.name())).unwrap();
        let count_moves = |found: Found| {
            found
                .readings
                .map(|it| (it[0].record.game.moves_text(), it[0].record.tree().move_count()))
        };
        let games =
            Vec::from_iter(read_games(&text, ANY, None).unwrap().into_iter().map(count_moves));
        assert_eq!(
            games,
            vec![Ok(("h12h13".into(), 4)); 2],
            "{game} in {written:?} as {read:?}: {text}"
        );
    }
}

#[test]
fn a_text_that_looks_like_moves_stays_text() {
    for comment in ["見て;W[ig", "黒 B[ig", "見];W[ig", "黒[三段]W[二段]", "ゾ[注]"] {
        let mut record = only("h8").record;
        record.edit_tree(|tree| tree[Tree::ROOT].properties.set("C", vec![comment.into()]));
        let sgf = record.to_sgf();
        assert_eq!(only(&decode(sgf.as_bytes(), None).unwrap()).record.to_sgf(), sgf);
    }
    assert_eq!(read_for("(;B[hh]C[見て;W[ig])", ANY), "five h8");
    let bytes = SHIFT_JIS.encode("(;CA[SJIS]C[ゾ[注\\]ゾ];B[hh])").0.into_owned();
    assert!(only(&decode(&bytes, None).unwrap()).record.to_sgf().contains("C[ゾ\\[注\\]ゾ]"));
}
