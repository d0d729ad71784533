//! What other programs and sites save, besides the samples in `tests/inputs`.

use serde_json::{Value, json};

use crate::file_forms::{OTHER, SMALL, holds, lines_of, numbers, read, refuses};
use crate::puzzle_files::rows;
use crate::support::{LINE, SOLUTION, WORKERS};

#[track_caller]
fn variant(text: &str) -> String {
    let file = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    file.prove(&WORKERS).unwrap()[0].to_puzzle().variant().to_string()
}

#[test]
fn a_players_digits_are_never_read_as_givens() {
    for (text, start) in [
        (include_str!("../inputs/hodoku-library-line.txt"), "5...28.6."),
        (include_str!("../inputs/sudokuwiki-packed-link.txt"), "...317.86"),
        (include_str!("../inputs/pzprv3-with-players-digits.txt"), "...53.419"),
        (include_str!("../inputs/tatham-solo.sav"), "...4.73.."),
        (
            include_str!("../inputs/folders-and-saved-games.opensudoku"),
            "..3.56.192..3....5...4..7.2816.9..",
        ),
        (&format!("+2{} easy", &LINE[1..]), &LINE[..9]),
    ] {
        let file = read(text).unwrap();
        assert!(lines_of(&file)[0].starts_with(start), "{:?}", lines_of(&file));
        assert!(file.warnings()[0].cause().contains("game in progress"), "{text}");
    }
}

#[test]
fn json_is_read_in_its_own_order_whatever_lies_round_its_grids() {
    let reply =
        format!(r#"{{"data": {{"z": {{"cells": "{LINE}"}}, "a": {{"cells": "{OTHER}"}}}}}}"#);
    holds(&reply, &[LINE, OTHER]);
    let many = json!({"rows": vec![json!({"row": {"givens": numbers(LINE)}}); 500]});
    let file = read(&format!("{many:#}")).unwrap();
    assert_eq!(lines_of(&file), [LINE; 500]);
    assert!(file.puzzles().is_sorted_by(|a, b| a.0 < b.0));
    let records = json!({"puzzles": [crate::support::record("killer")]});
    assert_eq!(variant(&records.to_string()), "killer");
}

#[test]
fn ipuz_is_read_only_if_it_is_a_plain_sudoku() {
    let sample: Value = serde_json::from_str(include_str!("../inputs/sudoku.ipuz")).unwrap();
    let with = |key: &str, value: Value| {
        let mut changed = sample.clone();
        changed[key] = value;
        changed.to_string()
    };
    let file = read(&format!("ipuz({})", with("title", json!("Monday")))).unwrap();
    assert_eq!(file.puzzles()[0].1.title(), Some("Monday"));
    refuses(&with("zones", json!([{"rect": [1, 1, 3, 3]}])), 1, "ipuz sudoku with `zones`");
    refuses(&with("kind", json!(["http://ipuz.org/crossword#1"])), 1, "crossword");
    refuses(&with("boxes", json!(false)), 1, "without boxes");
    refuses(&with("charset", json!("012345678")), 1, "symbols");
    refuses(&with("intro", json!("Mind the diagonals.")), 1, "`diagonal`");
}

#[test]
fn a_save_of_tathams_names_its_game() {
    let save = |game: &str, params: &str, id: &str| {
        format!("SAVEFILE:1:S\r\nGAME    :4:{game}\r\nCPARAMS :3:{params}\r\nDESC    :9:{id}\r\n")
    };
    let keen = save("Keen", "4dn", "_a_7a5ba,a5a6d2m3s1m32s2");
    assert_eq!(variant(&keen), "calcudoku");
    assert_eq!(read(&format!("{keen}{keen}\n{LINE}")).unwrap().puzzles().len(), 3);
    refuses(&save("Filling", "2x2", "a1d2b3d3a"), 1, "`filling`");
    refuses(keen.split("DESC").next().unwrap(), 1, "cut short");
}

#[test]
fn sumocue_and_packed_links_say_which_puzzle_they_hold() {
    let given = |given: char| format!("={}", given.to_digit(10).unwrap_or(0));
    let squares = String::from_iter(LINE[2..].chars().map(given));
    assert_eq!(variant(&format!("SumoCueV1=10+0{squares}")), "killer");
    holds(&format!("SumoCueV1=0=8{squares}"), &[LINE]);
    refuses(&format!("SumoCueV1=10+5{squares}"), 1, "`5` for a square");
    refuses(&format!("SumoCueV1X=0=8{squares}"), 1, "option `X`");
    let packed = String::from_iter(LINE.replace('.', "0").chars().flat_map(|it| ['0', it]));
    holds(&format!("S9B{packed}"), &[LINE]);
    let link = |kind: &str| format!("https://www.sudokuwiki.org/a.htm?bd={kind}9B{packed}");
    assert_eq!(read(&link("X")).unwrap().puzzles()[0].1.variant().to_string(), "diagonal");
    refuses(&link("J"), 1, "kind `J`");
    refuses(&link("S")[..150], 1, "cut short");
}

#[test]
fn latex_has_its_grids_in_environments() {
    let table = rows(LINE, " & ", " & ").join(" \\\\ \\hline\n").replace('.', "");
    let block =
        "\\begin{sudoku-block}\n||4||3|. % top\n|1||2||.\n||1||2|.\n|3||4||.\n\\end{sudoku-block}";
    let text = format!(
        "\\usepackage[margin=1in]{{geometry}}\n\\section*{{Monday}}\n\\begin{{center}}\\begin{{tabular}}\
         {{|c|}}\n\\hline\n{table}\n\\end{{tabular}}\\end{{center}}\n{block}\n"
    );
    holds(&text, &[LINE, SMALL]);
    refuses(&format!("\\section{{Killer}}\n{block}"), 1, "`killer`");
    refuses(&format!("\\input{{more}}\n{block}"), 1, "`\\input`");
    refuses(&block.replace("|4|", "|\\cellcolor{red}4|"), 1, "not a square");
    refuses(&block.replace("|1||2||.\n", ""), 1, "not a whole grid");
}

#[test]
fn a_table_may_have_a_numbered_column_for_each_square() {
    let cells = |line: &str| rows(line, ";", ";").join(";").replace('.', "");
    let header = |name: &dyn Fn(usize) -> String| Vec::from_iter((0..81).map(name)).join(";");
    let solved = header(&|at| format!("s{at}"));
    for own in [
        header(&|at| at.to_string()),
        header(&|at| format!("Cell {}", at + 1)),
        header(&|at| format!("R{}C{}", at / 9 + 1, at % 9 + 1)),
    ] {
        holds(&format!("{own}\n{}\n{}", cells(LINE), cells(OTHER)), &[LINE, OTHER]);
        holds(&format!("id;{own};{solved}\n7;{};{}", cells(LINE), cells(SOLUTION)), &[LINE]);
        refuses(&format!("{own}\n{}", &cells(LINE)[1..]), 2, "fewer cells");
        refuses(&format!("{own}\n3;{}", cells(SOLUTION)), 2, "more cells");
    }
}
