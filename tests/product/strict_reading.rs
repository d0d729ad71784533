//! Anything beside a grid that could be a clue stops the read, and nothing vanishes from a list.

use puzzlebook::{PuzzleFile, Variant};
use serde_json::{Value, json};

use crate::file_forms::{OTHER, SMALL, drawn, holds, lines_of, numbers, puzzles, read, refuses};
use crate::puzzle_files::rows;
use crate::support::{LINE, SOLUTION, WORKERS};

const FOUR: &str = ". 4 . 3\n1 . 2 .\n. 1 . 2\n3 . 4 .";
const JIGSAW: &str = include_str!("../inputs/jigsaw-grid-and-regions.txt");

#[test]
fn clues_before_after_or_beside_a_grid_stop_the_read() {
    for (clues, cause) in [
        ("A2;A1", "name squares"),
        ("r1c1 r1c2", "name squares"),
        ("Total 12: A1-A2-B1", "name squares"),
        ("11<12", "signs"),
        ("(1,1) (1,2) less", "list of clues"),
        ("North: 2 - - 1", "list of clues"),
        ("Seen 2,1,3,2", "list of clues"),
        ("^   ^", "signs"),
        ("●  ○", "signs"),
        ("k1b_3c2aa4_1d5e", "another program's code"),
        ("Futoshiki", "`futoshiki`"),
        ("The diagonals count too", "`diagonal`"),
    ] {
        refuses(&format!("{clues}\n{FOUR}"), 1, cause);
        refuses(&format!("{FOUR}\n\n{clues}"), 6, cause);
        refuses(&format!("{FOUR}\n{clues}\n\n{FOUR}"), 5, cause);
        refuses(&format!("{SMALL} {clues}"), 1, cause);
        refuses(&format!("puzzle,more\n{SMALL},\"{clues}\""), 2, cause);
        refuses(&json!({"puzzle": SMALL, "more": clues}).to_string(), 1, cause);
        refuses(
            &json!({"data": [{"grid": SMALL}], "meta": {"more": [clues]}}).to_string(),
            1,
            cause,
        );
        let clues = clues.replace('<', "&lt;");
        refuses(&format!("<a><b c='{SMALL}' more='{clues}'/></a>"), 1, cause);
        refuses(&format!("<a><b>{SMALL}</b><more>{clues}</more></a>"), 1, cause);
    }
    for (text, line, cause) in [
        (format!("{LINE} X"), 1, "`sudoku x`"),
        (format!("{FOUR}\n> >"), 5, "signs"),
        (FOUR.replacen('\n', "\n>\n", 1), 2, "signs"),
        (format!("{FOUR}\nA=12"), 5, "seems to be clues"),
        (format!("left 2012\n{FOUR}"), 1, "`left` could hold clues"),
        (". . . .\n".repeat(4), 1, "no digits"),
        (format!("puzzle,t1,t2,t3,t4\n{SMALL},2,1,3,2"), 2, "`t4`"),
        (json!({"puzzle": SMALL, "odd": [3]}).to_string(), 1, "`odd`"),
        (format!("Top: 2012\n{FOUR}"), 1, "`Top` could hold clues"),
        (format!("Oben 2012\nUnten 2030\nLinks 3022\nRechts 2331\n{FOUR}"), 1, "seem to be clues"),
        (format!("{FOUR}\n1 12"), 5, "seems to be clues"),
        (format!("{FOUR}\nNo two of a kind may touch."), 5, "could be a rule"),
        (FOUR.replacen('\n', "\n^     ^\n", 1), 2, "signs"),
        (FOUR.replacen('\n', "\nv     v\n", 1), 2, "not a row"),
        (FOUR.replace(". 1 . 2", ".<1 . 2"), 3, "signs"),
        (FOUR.replace(". 1 . 2", ".|1 . 2"), 3, "bars of this row"),
        (
            ". 2 1 3 2 .\n2 . . . . 2\n3 . . . . 1\n1 . . . . 3\n2 . . . . 2\n. 2 3 1 2 .".into(),
            1,
            "round it",
        ),
        (format!("puzzle,Variant\n{LINE},classic\n{OTHER},miracle"), 3, "`Variant`"),
        (format!("{OTHER} {SOLUTION}"), 1, "not its solution"),
        (json!({"puzzle": SMALL, "lt": [[0, 1]]}).to_string(), 1, "`lt`"),
        (json!({"puzzle": SMALL, "isToroidal": true}).to_string(), 1, "`isToroidal`"),
        (json!({"type": "killer", "list": [{"grid": SMALL}]}).to_string(), 1, "`killer`"),
        (format!("<a><b c='{SMALL}'/><lt x='0' y='1'/></a>"), 1, "`<lt>`"),
        (format!("https://example.com/SudokuX.aspx?bd={LINE}"), 1, "`sudokux`"),
        (LINE.replace('9', "0"), 1, "0 may be a digit"),
    ] {
        refuses(&text, line, cause);
    }
}

#[test]
fn notes_that_can_be_no_clue_are_passed_over() {
    for text in [
        format!(
            "Hello all, I am stuck on this one.\nFrom www.example.com\n\n{}\nThanks!",
            drawn(LINE)
        ),
        format!("> Look:\n>\n> {LINE}\n>\n> >\n"),
        format!("Puzzle 12 - 38 clues ★★★\n{LINE}\nPage 1"),
        format!("{LINE};11.90;1.20;2026/03/01 12:30:45;Skyscraper;24 # r1c1<5"),
        format!("https://example.com/solve?bd={LINE}&lang=en"),
        format!("puzzle,source,symmetry,clues\n{LINE},https://example.com/1/2/3/4,diagonal,38"),
        json!({"success": true, "rows": 9, "variant": "classic", "board": LINE, "tags": ["easy"]})
            .to_string(),
        format!("<a><sourceURL>http://example.com/a</sourceURL><b c='{LINE}'/></a>"),
    ] {
        holds(&text, &[LINE]);
    }
    let titled = format!("Diagonal sudoku\n{LINE}");
    assert!(PuzzleFile::read("a", titled.as_bytes(), "diagonal".parse().unwrap()).is_ok());
}

#[test]
fn a_link_or_a_line_in_an_unknown_form_never_vanishes_from_a_list() {
    for (unknown, cause) in [
        ("https://example.com/p/123", "link to `example.com`"),
        ("example.com/?id=x", "link to `example.com`"),
        ("https://puzz.link/p?sudoku/9/9/g8h19", "link to `puzz.link`"),
        ("OtherV2=7J0=9J1=0J1=1J2=3J2=2J2=0J2=4J2=6J2=2J0=4J1", "another program's code"),
        ("eyJncmlkIjoiLi4uIiwicnVsZXMiOltdfQeyJncmlk", "another program's code"),
    ] {
        refuses(&format!("Monday\n{LINE}\nTuesday\n{unknown}\nFriday\n{OTHER}"), 4, cause);
        refuses(&format!("Monday: {unknown}\nTuesday: {LINE}"), 1, cause);
        refuses(&format!("id,puzzle\n1,{LINE}\n2,{unknown}"), 3, cause);
        refuses(&json!([LINE, unknown, OTHER]).to_string(), 1, cause);
        refuses(&format!("{:#}", json!({"puzzles": [LINE, unknown]})), 4, cause);
        assert!(read(&json!({"all": [{"grid": LINE}, {"url": unknown}]}).to_string()).is_err());
        assert!(read(&format!("<a><b c='{LINE}'/><b url='{unknown}'/></a>")).is_err());
    }
}

#[test]
fn a_puzzles_number_or_a_spreadsheets_error_starts_no_comment() {
    holds(&format!("#1 {LINE}\n#2 is too easy\n# 3 {SMALL}\n#4: {OTHER}"), &[LINE, OTHER]);
    holds(&format!("no,puzzle\n#1,{LINE}\n#REF!,{OTHER}\n#,{SMALL}"), &[LINE, OTHER]);
    let sheet = include_str!("../inputs/sheet-with-title.csv");
    refuses(&sheet.replace("6,4,7", "#NV,4,7"), 5, "`#NV` is among the cells");
    refuses(&sheet.replace(",8,,1", ",#DIV/0!,,1"), 3, "`#DIV/0!` is among the cells");
    refuses(&sheet.replace(",7,,5", ",#x,,5"), 9, "`#x` is among the cells");
}

#[test]
fn a_file_in_an_unknown_form_is_named_for_what_it_seems_to_be() {
    let cells = vec![json!({"value": 1, "fixed": false}); 81];
    for (text, cause) in [
        (json!({"name": "a", "version": "1.0"}).to_string(), "another program's JSON"),
        (json!({"cells": cells}).to_string(), "another program's JSON"),
        ("<game><state>a</state></game>".into(), "XML with the root `<game>`"),
        ("pzprv3\nnurikabe\n5\n5".into(), "pzprv3 file of `nurikabe`"),
        ("\\begin{lpsudoku}\n\\setrow{9}{1}\n\\end{lpsudoku}".into(), "environment `lpsudoku`"),
        (Vec::from_iter((1..82).map(|it| it.to_string())).join(" "), "seem to be clues"),
    ] {
        refuses(&text, 1, cause);
    }
}

#[test]
fn a_map_of_regions_makes_a_jigsaw_of_the_grid_before_it_or_is_refused() {
    let own = puzzles(JIGSAW);
    assert!(matches!(&own[..], [only] if only.variant() == Variant::Jigsaw));
    let (grid, map) = JIGSAW.split_once("\n\n").unwrap();
    let relabelled = |first: u8| {
        let label = |c: char| c.to_digit(10).map_or(c, |it| char::from(first + it as u8 - 1));
        String::from_iter(map.chars().map(label))
    };
    let [line, labels] = [grid, map].map(|text| text.replace('\n', ""));
    for text in [
        format!("Jigsaw\n{grid}\nRegions:\n{}", relabelled(b'A')),
        format!("{grid}\n{}", relabelled(b'0')),
        format!("{line}\n{labels}"),
        format!("{line} {}", relabelled(b'a').replace('\n', "")),
        format!("layout,puzzle\n{labels},{line}"),
        json!({"areas": numbers(&labels), "grid": numbers(&line)}).to_string(),
    ] {
        assert_eq!(puzzles(&text), own, "{text}");
    }
    refuses(&format!("{map}\n{grid}"), 1, "map of regions");
    refuses(&JIGSAW.replace("112222334", "122222334"), 11, "map of regions");
    refuses(&format!("{LINE}\n{}", "010110011".repeat(9)), 2, "map of regions");
}

#[test]
fn a_players_digits_and_a_drawn_solution_are_not_more_puzzles() {
    let started = format!("2{}", &LINE[1..]);
    let entered = format!("2.3{}", ".".repeat(78));
    for digits in [&started, &entered] {
        refuses(&format!("{}\n\n{}", drawn(LINE), drawn(digits)), 11, "a player's digits");
        refuses(&format!("Start: {LINE}\nNow: {digits}"), 2, "a player's digits");
        refuses(&format!("{LINE},{digits}"), 1, "a player's digits");
    }
    refuses(&format!("{FOUR}\n\n2{}", &FOUR[1..]), 6, "a player's digits");
    let file = read(&json!({"puzzle": LINE, "state": started}).to_string()).unwrap();
    assert_eq!((lines_of(&file), file.warnings().len()), (vec![LINE.to_string()], 1));
    let [puzzle, other, solved] = [LINE, OTHER, SOLUTION].map(|it| rows(it, " ", " | ").join("\n"));
    holds(&format!("{puzzle}\nSolution:\n{solved}\n\n{other}"), &[LINE, OTHER]);
    holds(&format!("{puzzle}\n\n{other}\n\nAnswers\n{solved}"), &[LINE, OTHER]);
}

#[test]
fn marks_colours_and_words_are_dropped_only_from_a_puzzle_that_does_without_them() {
    let sparse = format!("{}{}", &LINE[..18], ".".repeat(63));
    refuses(&format!("{sparse} 211 311"), 1, "are dropped, and then this puzzle has more than");
    let theirs = |line: &str, keys: Value| {
        let square = |&digit: &u32| {
            if digit > 0 { json!({"value": digit, "given": true}) } else { json!({}) }
        };
        let mut puzzle = keys;
        puzzle["grid"] =
            numbers(line).iter().map(|row| Value::from_iter(row.iter().map(square))).collect();
        puzzle.to_string()
    };
    let words = json!({"ruleset": "One given in each row lies."});
    refuses(&theirs(&sparse, words.clone()), 1, "rules in words are not read, and then");
    let mut stated = words.clone();
    stated["solution"] = json!(numbers(SOLUTION).concat());
    let file = read(&theirs(LINE, stated.clone())).unwrap();
    assert_eq!(file.prove(&WORKERS).unwrap()[0].solution().concat(), SOLUTION);
    assert_eq!(file.warnings()[0].cause(), "rules in words are not read");
    refuses(&theirs(OTHER, stated), 1, "another solution than it states");
    refuses(&theirs(LINE, json!({"ruleset": "Anti-knight applies."})), 1, "`anti knight`");
    assert_eq!(file.puzzles()[0].1.variant(), Variant::default());
}
