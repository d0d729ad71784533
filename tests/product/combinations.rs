//! Rules that combine, everywhere that a variant goes.

use puzzlebook::{Puzzle, PuzzleFile, Variant, Verdict};
use serde_json::json;

use crate::support::{Desk, build, objects, record, section, unplaced};

#[test]
fn a_combination_is_the_same_in_any_order_and_in_any_edition() {
    let desk = Desk::new();
    let made =
        |variant: &str| desk.run(&format!("generate {variant} --seed 1 --count 2")).succeeds().out;
    let first = made("killer+diagonal");
    assert_eq!(
        [made("X+Killer"), made("diagonal+killer --edition 2")],
        [first.clone(), first.clone()]
    );
    let record = &objects(&first)[0];
    assert_eq!((&record["variant"], &record["edition"]), (&json!("killer+diagonal"), &json!(2)));
}

#[test]
fn a_combination_is_graded_explained_exported_and_reprinted_from_its_record() {
    for variant in
        ["killer+thermo", "jigsaw+kropki", "greater-than+kropki", "diagonal+windoku+arrow"]
    {
        let desk = Desk::new();
        let made = desk.run(&format!("generate {variant} --seed 1")).succeeds().out;
        desk.write("one.jsonl", &made).write("again.toml", "hints = true\nfront = { how_to_play = true, openers = true }\n[[section]]\nfile = 'one.jsonl'");
        let graded =
            objects(&desk.run("grade one.jsonl --json --explain").succeeds().out).remove(0);
        for key in ["variant", "level", "score", "solution", "techniques"] {
            assert_eq!(graded[key], objects(&made)[0][key], "{variant}");
        }
        assert!(graded["steps"].as_array().unwrap().len() > 40);
        desk.run("export one.jsonl --format svg -o images").succeeds();
        desk.run("build again.toml -o again.pdf").succeeds();
        assert_eq!(unplaced(&desk.text("again.jsonl")), objects(&made));
    }
}

#[test]
fn bare_grids_take_a_combination_of_the_rules_that_have_no_clues() {
    let desk = Desk::new();
    let line = desk.run("generate windoku+x --level medium --seed 2 --format line").succeeds().out;
    desk.write("a.txt", &line);
    assert!(
        desk.run("grade a.txt --variant x+windoku")
            .succeeds()
            .out
            .contains("diagonal+windoku 9×9, one solution, medium")
    );
    assert!(desk.run("grade a.txt --variant x").out.contains("more than one solution"));
    desk.run("grade a.txt --variant x+thermo").fails(2, &["needs a JSON record"]);
    let rules: Variant = "anti-knight+windoku".parse().unwrap();
    let file = PuzzleFile::read("a", line.as_bytes(), rules).unwrap();
    assert_eq!(file.puzzles()[0].1.variant(), rules);
}

#[test]
fn a_record_must_name_every_rule_whose_clues_it_has_and_have_those_of_each() {
    let mut killer = record("killer");
    killer["thermos"] = json!([["r1c1", "r1c2"]]);
    let refusal = killer.to_string().parse::<Puzzle>().unwrap_err().to_string();
    assert!(refusal.contains("change the variant to killer+thermo"), "{refusal}");
    killer["variant"] = json!("thermo+killer+arrow");
    assert!(
        killer
            .to_string()
            .parse::<Puzzle>()
            .unwrap_err()
            .to_string()
            .contains("`arrows` is missing")
    );
    // A thermometer and its reverse: both are obeyed, so just one of them leaves a solution.
    killer["variant"] = json!("thermo+killer");
    let is_sound = [["r1c1", "r1c2"], ["r1c2", "r1c1"]].map(|path| {
        killer["thermos"] = json!([path]);
        matches!(killer.to_string().parse::<Puzzle>().unwrap().grade(), Verdict::Unique(_))
    });
    assert_ne!(is_sound[0], is_sound[1]);
}

#[test]
fn books_and_daily_sheets_take_combinations() {
    let book = build(format!("seed = 1\n{}tinted_cages = true", section("Killer X", "easy", 2)));
    assert!(
        book.puzzles().iter().all(|puzzle| puzzle.to_puzzle().variant() == Variant::KillerDiagonal)
    );
    let desk = Desk::new();
    desk.write("d.toml", "[[daily]]\nvariant = 'jigsaw+x'\nlevel = 'easy'")
        .run("daily d.toml -o d.pdf")
        .succeeds();
    assert_eq!(objects(&desk.text("d.jsonl"))[0]["variant"], "jigsaw+diagonal");
    desk.write("b.toml", format!("{}tinted_cages = true", section("killer+thermo", "easy", 1)));
    desk.run("check b.toml").fails(2, &["would hide the grey"]);
    desk.write("b.toml", section("jigsaw+samurai", "easy", 1))
        .run("check b.toml")
        .fails(2, &["b.toml:2", "each is a board"]);
}
