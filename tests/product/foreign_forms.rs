//! Other programs' links, game IDs and cages as text, wherever people put them.

use puzzlebook::{PuzzleFile, Variant};
use serde_json::{Value, json};

use crate::file_forms::{puzzles, read};
use crate::support::{Desk, LINE, WORKERS};

const F_PUZZLES: &str = include_str!("../inputs/f-puzzles-link.txt").trim_ascii();
const SUDOKUPAD: &str = include_str!("../inputs/sudokupad-link.txt").trim_ascii();
const SUDOKUWIKI: &str = include_str!("../inputs/killer-sudokuwiki.txt").trim_ascii();
const SUMOCUE: &str = include_str!("../inputs/killer-sumocue.txt").trim_ascii();
const TYPED: &str = include_str!("../inputs/calcudoku-typed.txt");
const KEEN: &str = "4:_a_7a5ba,a5a6d2m3s1m32s2";

#[track_caller]
fn refuses(text: &str, cause: &str) {
    let Err(error) = read(&format!("{text}\n\n{LINE}")) else { panic!("this was read:\n{text}") };
    assert!(error.faults()[0].cause().contains(cause), "{error}\n{text}");
}

#[test]
fn a_puzzle_in_one_word_is_read_wherever_it_stands() {
    let play = format!("https://example.com/a/play.html#{}", puzzles(KEEN)[0].to_code());
    for word in [F_PUZZLES, SUDOKUPAD, SUDOKUWIKI, SUMOCUE, KEEN, &play] {
        let own = puzzles(word);
        for text in [
            format!("Try this one: {word}."),
            format!("> <{word}>"),
            format!("[{word}]({word})"),
            format!("name,link,level\r\nMonday,\"{word}\",hard\r\n"),
            format!("7;{word};;"),
            format!("7,{word},,"),
            format!("<p><a href=\"{word}\">Monday</a></p>"),
            format!("{:#}", json!([word])),
            json!({"id": 7, "url": word}).to_string(),
        ] {
            assert_eq!(puzzles(&text), own, "{text}");
        }
        assert_eq!(puzzles(&format!("id,puzzle\n1,{LINE}\n2,\"{word}\""))[1], own[0]);
        assert_eq!(
            puzzles(&format!("{word}\n{LINE}\n{word} {KEEN}x").replace("s2x", "s1")).len(),
            4
        );
        for text in [format!("{LINE},{word}"), format!("puzzle,from\n{LINE},\"{word}\"")] {
            refuses(&text, "stands beside this grid");
        }
        let cut = word.len() * 3 / 4;
        assert!(read(&format!("{}\n{}", &word[..cut], &word[cut..])).is_err(), "{word}");
    }
}

#[test]
fn every_form_of_an_f_puzzles_link_gives_the_puzzle_of_its_json() {
    let payload = F_PUZZLES.split_once("load=").unwrap().1;
    let text = String::from_utf16(&lz_str::decompress_from_base64(payload).unwrap()).unwrap();
    let (object, own): (Value, _) = (serde_json::from_str(&text).unwrap(), puzzles(&text));
    assert_eq!(
        (own[0].title(), own[0].variant().to_string().as_str()),
        (Some("Odd Arrows"), "odd-even+arrow")
    );
    for text in [
        format!("{object:#}"),
        json!([object]).to_string(),
        text.replace(":9,", ":9.0,"),
        F_PUZZLES.into(),
        SUDOKUPAD.into(),
        payload.into(),
        format!("fpuzzles{}", payload.trim_end_matches('=')),
        format!("f-puzzles.com/?load={}&x=1", payload.replace('+', "%20")),
        format!("https://SudokuPad.app/fpuz{payload}?setting-nogrid=1"),
        format!("https://sudokupad.app/?puzzleid=fpuzzles{payload}"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}"),
    ] {
        assert_eq!(puzzles(&text), own, "{text}");
    }
}

#[test]
fn a_link_that_does_not_hold_its_rules_is_explained() {
    for link in [
        "https://f-puzzles.com/?id=yxk3abcd",
        "https://sudokupad.app/abc123",
        "https://sudokupad.app/ctc123",
        "https://app.crackingthecryptic.com/sudoku/Q7r2LpTbnM",
        "https://tinyurl.com/yxk3abcd",
    ] {
        refuses(link, "nothing is ever fetched");
    }
    refuses(&SUDOKUPAD.replace("fpuzzles", "scl"), "a picture, not rules");
    refuses(&SUDOKUPAD.replace("fpuzzles", "ctc"), "a picture, not rules");
    refuses("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRd", "Penpa+");
    refuses(&F_PUZZLES[..300], "cut short");
    let link = |text: &str| format!("f-puzzles.com/?load={}", lz_str::compress_to_base64(text));
    refuses(&link("[1, 2]"), "damaged");
    refuses(&link(&" ".repeat(200_000)), "expands to more than the limit of 131072");
    refuses(&format!("{F_PUZZLES}{}", "A".repeat(40_000)), "more than the limit of 32768");
}

#[test]
fn game_ids_give_their_variants_and_have_one_solution() {
    for (id, variant, size) in [
        ("2x2:a1d2b3d3a", "classic", 4),
        ("2x3:b3_1a5d4c2b6_6b5c2d5a1_6b", "classic", 6),
        // Its boxes stand upright, unlike ours.
        ("3x2:2a3_1c3b1_4l4_1b5c6_4a1", "jigsaw", 6),
        ("3x3x:b2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c2a5c5d9b", "diagonal", 9),
        ("6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab", "jigsaw", 6),
        (
            "6jk:zj,adaa__b_a_a_cadbdd____baab,aaa_a____________a__aaaaaaa___a___aaaaaaa,\
             14a7a7a6a11a4b7_7_6a9_4c11b6a9a11_7e",
            "killer+jigsaw",
            6,
        ),
        (KEEN, "calcudoku", 4),
        ("https://example.org/puzzles/js/keen.html#4:_a_7a5ba%2Ca5a6d2m3s1m32s2", "calcudoku", 4),
    ] {
        let puzzle = read(id).unwrap().prove(&WORKERS).unwrap()[0].to_puzzle();
        assert_eq!((puzzle.variant().to_string().as_str(), puzzle.size()), (variant, size));
    }
    refuses("3x3db#529619113385357", "random seed");
    refuses("2x3:b3_1a5d4c2b6_6b5c2d5a1_6c", "too few or too many squares");
    refuses("2x3:b3_1a5d4c2b6_6b5c2d5a1_7b", "r6c4 holds 7");
    refuses("2x3q:b3_1a5d4c2b6_6b5c2d5a1_6b", "unknown option `q`");
    refuses("2x3k:b3_1a5d4c2b6_6b5c2d5a1_6b", "cut short");
    refuses("99999x9999:b3_1a5d4c2b6", "past the limit");
    refuses(&KEEN.replace("_7", "_99999999999"), "too few or too many walls");
    refuses(&format!("{KEEN}a3"), "more targets than cages");
    refuses("3a:0R,0L,0,0,0,0,0,0,0,", "Adjacent");
    refuses("3:0U,0L,0,0,0,0,0,0,0,", "`0U` at r1c1");
    refuses("https://example.org/js/range.html#3x3:a1b2c3d4e5f", "`range`");
    assert_eq!(puzzles(&format!("10:30am 6x6:easy1\n{LINE}")).len(), 1);
}

#[test]
fn a_game_id_may_have_its_variant_named_though_a_bare_grid_of_that_is_refused() {
    let desk = Desk::new();
    desk.write("bare.txt", LINE).write("bare.ipuz", include_str!("../inputs/sudoku.ipuz"));
    for (id, variant) in [
        ("4:3/2/1/2/1/2/3/2/2/2/4/1/2/3/1/3", "skyscrapers"),
        ("4:0,0,0,0,0R,0,0R,0,0,0,0U,0,0U,0U,0R,0,", "futoshiki"),
    ] {
        let grade = |file: &str| desk.run(&format!("grade {file} --variant {variant}"));
        desk.write("id.txt", id);
        assert!(grade("id.txt").succeeds().out.contains(&format!("{variant} 4×4, one solution")));
        for file in ["bare.txt", "bare.ipuz"] {
            grade(file).fails(2, &["more than a grid of digits"]);
        }
    }
}

#[test]
fn the_two_forms_of_a_killer_agree_and_are_checked() {
    assert_eq!(puzzles(SUMOCUE), puzzles(SUDOKUWIKI));
    let crossed = puzzles(&SUMOCUE.replace("3x3::", "3x3:d:"));
    assert_eq!(crossed[0].variant(), Variant::KillerDiagonal);
    let uncaged = read(&SUMOCUE.replace("5120", "0")).unwrap().prove(&WORKERS).unwrap();
    assert!(!uncaged[0].to_record().contains("\"r1c1\""));
    refuses(&SUMOCUE.replace("3x3::", "3x3:w:"), "option `w`");
    refuses(&SUMOCUE.replacen("5120:", "", 1), "80 squares");
    refuses(&SUDOKUWIKI.replace(",2000", ",2001"), "r1c1 has 2 totals");
    refuses(&SUDOKUWIKI.replace(",2000", ",0000"), "r1c1 has 0 totals");
    refuses(&SUDOKUWIKI.replace("killersudoku", "killerjigsaw"), "jigsaw");
}

#[test]
fn a_killers_cage_may_join_at_a_corner_but_a_calcudokus_may_not() {
    let text = "ABBC\nDACC\nDEEF\nGGFF\nA 5+\nB 5+\nC 9+\nD 5+\nE 4+\nF 7+\nG 5+";
    let killer = "killer".parse().unwrap();
    assert!(PuzzleFile::read("a", text.as_bytes(), killer).is_ok());
    refuses(text, "in pieces");
    refuses(&format!("Killer\n{TYPED}"), "would be read as calcudoku");
}

#[test]
fn typed_cages_are_read_as_people_type_them() {
    let (own, (grid, totals)) = (puzzles(TYPED), TYPED.split_once("\n\n").unwrap());
    let each = |text: &str, change: &dyn Fn(&str) -> String| {
        text.lines().map(|line| change(line) + "\n").collect::<String>()
    };
    let parted =
        |gap: &str| each(grid, &|row| Vec::from_iter(row.chars().map(String::from)).join(gap));
    let sign_first = each(totals, &|line| {
        let target = line[2..].trim_end_matches(|c: char| !c.is_ascii_digit());
        format!("{} {} {target}", &line[..1], &line[2 + target.len()..])
    });
    for text in [
        format!("Monday\n{}{sign_first}", parted(" ")),
        format!(
            "{},,,,\nCages:\n{}",
            parted(","),
            each(totals, &|it| it.replace(' ', ",") + ",,,")
        ),
        format!("{grid}\n{}", totals.replace(' ', ": ").replace('x', "×").replace('/', "÷")),
        format!("{grid}\n{}", totals.replace(' ', " - ").replace("C - 1", "C = 1").to_lowercase()),
        format!("{}{totals}", parted("\t")).replace('J', "AB"),
        TYPED.replace('\n', "\n\n"),
    ] {
        assert_eq!(puzzles(&text), own, "{text}");
    }
    assert_eq!(puzzles(&format!("{TYPED}{TYPED}\nTitle\n{TYPED}")).len(), 3);
    refuses(&TYPED.replace("D 3/\n", ""), "`D` has no line");
    refuses(&format!("{TYPED}K 4"), "`K` has a total, but is not in the grid");
    refuses(&format!("{TYPED}A 7+"), "`A` has several totals");
    refuses(&TYPED.replace("A 6+", "A 6"), "`A` has no sign");
    refuses(&TYPED.replace("HJJJJ", "HJJJA"), "in pieces");
    assert!(read(&format!("{}\n{LINE}", TYPED.replace("HIIGG", "HIIG"))).is_err());
}

#[test]
fn typed_cages_are_a_killer_if_the_variant_says_so() {
    let desk = Desk::new();
    desk.write("a.txt", "AABB\nCDDB\nCEEF\nGGFF\nA 3\nB 9\nC 5\nD 5\nE 5\nF 6\nG 7");
    desk.run("grade a.txt").fails(2, &["--variant killer"]);
    assert!(desk.run("grade a.txt --variant killer").out.contains("killer 4×4"));
    desk.write("a.txt", LINE)
        .run("grade a.txt --variant killer")
        .fails(2, &["needs a JSON record"]);
}
