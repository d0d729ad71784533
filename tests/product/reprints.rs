//! Sections from a file.

use crate::support::{
    Desk, FORMAT_1, LINE, SOLUTION, build_with, objects, refused, section, unplaced,
};

const FROM_FILE: &str = "[[section]]\nfile = \"mine.txt\"\n";

#[test]
fn a_reprint_on_other_paper_has_the_same_puzzles_and_sections_in_the_same_order() {
    let desk = Desk::new();
    let sections = [
        section("killer", "hard, easy", 2),
        section("classic", "all", 2) + "title = \"Warm-up\"\n",
        section("thermo", "easy", 1),
    ];
    desk.write("first.toml", format!("seed = 1\n{}", sections.concat()))
        .run("build first.toml")
        .succeeds();
    assert!(desk.text("output/first.jsonl").contains("Warm-up"));
    desk.write("specs/again.toml", "[[section]]\nfile = \"../output/first.jsonl\"\n");
    desk.run("build specs/again.toml").succeeds();
    assert!(desk.bytes("output/again.pdf") == desk.bytes("output/first.pdf"));
    desk.run("build specs/again.toml --paper 6x9in").succeeds();
    assert!(desk.bytes("output/again.pdf") != desk.bytes("output/first.pdf"));
    assert_eq!(desk.text("output/again.jsonl"), desk.text("output/first.jsonl"));
}

#[test]
fn a_file_may_mix_every_variant_and_size() {
    let desk = Desk::new();
    desk.write("mine.txt", FORMAT_1).write("a.toml", format!("hints = true\n{FROM_FILE}"));
    desk.run("build a.toml").succeeds();
    let givens = |text: &str| {
        objects(text).iter().map(|record| record["givens"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(givens(&desk.text("output/a.jsonl")), givens(FORMAT_1));
}

#[test]
fn an_author_whose_name_the_font_cannot_spell_is_refused_but_an_emoji_is_left_out() {
    let desk = Desk::new();
    let by = |author: &str| {
        let mut record = crate::support::record("classic");
        record["author"] = author.into();
        desk.write("mine.txt", record.to_string()).write("a.toml", FROM_FILE);
        ["check a.toml", "export mine.txt --format svg -o ."].map(|command| desk.run(command))
    };
    by("数独 Ann").into_iter().for_each(|run| drop(run.fails(2, &["would be printed without"])));
    assert!(by("Ann 🎉").map(|run| run.succeeds().err).iter().all(|it| it.contains("warning")));
}

#[test]
fn first_and_count_pick_from_a_file() {
    let desk = Desk::new();
    let all = desk.run("generate diagonal -n 5 --seed 1").succeeds().out;
    desk.write(
        "mine.txt",
        desk.run("generate diagonal -n 5 --seed 1 --format line").succeeds().out,
    );
    desk.write("a.toml", format!("{FROM_FILE}variant = \"x\"\nfirst = 2\ncount = 3"))
        .run("build a.toml")
        .succeeds();
    // A line does not tell which edition made it.
    let bare = objects(&all.replace(r#""edition":2,"#, ""));
    assert_eq!(unplaced(&desk.text("output/a.jsonl")), bare[1..4]);
    desk.write("a.toml", format!("{FROM_FILE}count = 6"))
        .run("build a.toml")
        .fails(2, &["a.toml:3", "ends at 5"]);
}

#[test]
fn unsound_puzzles_stop_the_build_and_are_named_by_their_lines() {
    let desk = Desk::new();
    desk.write("mine.txt", format!("{LINE}\n{}\n# a note\n8{}\n", ".".repeat(81), &LINE[1..]));
    let run = desk.write("a.toml", FROM_FILE).run("build a.toml");
    run.fails(2, &["mine.txt:2", "more than one solution", "mine.txt:4", "no solution"]);
    assert!(!desk.path("output").exists());
}

#[test]
fn a_puzzle_from_a_file_is_not_printed_twice() {
    let desk = Desk::new();
    desk.write("mine.txt", format!("{LINE}\n{}\n", LINE.replace('.', "0")));
    desk.write("a.toml", FROM_FILE).run("build a.toml").fails(2, &["mine.txt:2", "repeats line 1"]);
    desk.write("mine.txt", LINE).write("a.toml", format!("exclude = \"mine.txt\"\n{FROM_FILE}"));
    desk.run("build a.toml").fails(2, &["mine.txt:1", "`exclude`"]);
}

#[test]
fn a_new_puzzle_never_shares_its_solution_with_one_from_a_file() {
    let desk = Desk::new();
    let first_two = objects(&desk.run("generate classic -n 2 --seed 1").succeeds().out);
    let mut easier = first_two[0].clone();
    easier["givens"][0] = easier["solution"][0].clone();
    desk.write("mine.txt", easier.to_string());
    desk.write("a.toml", format!("seed = 1\n{}{FROM_FILE}", section("classic", "easy", 1)));
    desk.run("build a.toml").succeeds();
    assert_eq!(unplaced(&desk.text("output/a.jsonl"))[0], first_two[1]);
}

#[test]
fn a_path_may_have_spaces_backslashes_and_accents_stored_either_way() {
    let (composed, decomposed) = ("\u{e9}t\u{e9} 1.txt", "e\u{301}te\u{301} 1.txt");
    for (on_disk, in_spec) in [(composed, decomposed), (decomposed, composed)] {
        let desk = Desk::new();
        desk.write(&format!("my books/old/{on_disk}"), LINE);
        desk.write("my books/\u{e9}.toml", format!("[[section]]\nfile = 'old\\{in_spec}'"));
        desk.feed(&["build", "my books/\u{e9}.toml"], "").succeeds();
        assert!(desk.path("output/\u{e9}.pdf").is_file());
    }
}

#[test]
fn an_excluded_bare_grid_does_not_recur_whatever_its_variant() {
    let desk = Desk::new();
    let three = objects(&desk.run("generate diagonal -n 3 --seed 1").succeeds().out);
    desk.write("old.txt", desk.run("generate diagonal -n 2 --seed 1 --format line").succeeds().out);
    let spec = format!("seed = 1\nexclude = \"old.txt\"\n{}", section("diagonal", "easy", 1));
    desk.write("a.toml", spec).run("build a.toml").succeeds();
    assert_eq!(unplaced(&desk.text("output/a.jsonl")), three[2..]);
}

#[test]
fn a_grid_that_is_already_filled_in_is_not_printed_as_a_puzzle() {
    let desk = Desk::new();
    desk.write("mine.txt", format!("{LINE}\n{SOLUTION}\n")).write("a.toml", FROM_FILE);
    desk.run("build a.toml").fails(2, &["mine.txt:2", "already filled in"]);
}

#[test]
fn the_smallest_board_has_hints() {
    let record = br#"{"variant":"suguru","givens":["12","3."],"regions":["AA","AA"]}"#;
    for hints in ["true", "'pictures'"] {
        let spec = format!("hints = {hints}\nsection = [{{ file = 'a.jsonl' }}]");
        let book = build_with(&spec, &[("a.jsonl", record)]).unwrap();
        assert_eq!(book.puzzles()[0].solution(), ["12", "34"]);
    }
}

#[test]
fn typed_sums_are_excluded_as_a_killer_and_as_a_calcudoku() {
    let signed = "AABB\nCDDB\nCCEE\nFFGG\nA 3+\nB 9+\nC 8+\nD 4+\nE 6+\nF 6+\nG 4+\n";
    let unsigned = signed.replace('+', "");
    let pair = "ABC\nDDE\nFGH\nA 1+\nB 2+\nC 3+\nD 5+\nE 1+\nF 3+\nG 1+\nH 2+\n";
    for (old, new, variant) in
        [(signed, signed, "killer"), (&unsigned, signed, "killer"), (pair, pair, "calcudoku")]
    {
        let section = format!("section = [{{ file = 'new.txt', variant = '{variant}' }}]");
        let files = [("old.txt", old.as_bytes()), ("new.txt", new.as_bytes())];
        let spec = format!("exclude = ['old.txt']\n{section}");
        refused(&spec, &files, "is in a file under `exclude`");
    }
}
