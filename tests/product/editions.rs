//! Editions, beginners and the setters' controls, as keys and flags.

use serde_json::json;

use crate::support::{Desk, build, objects, pages, repository, section, unplaced};

#[test]
fn a_key_and_its_flag_give_the_same_puzzle() {
    for (keys, flags) in [
        ("variant = 'killer'\nlevel = 'medium'", "killer --level medium"),
        ("variant = 'classic'\nlevel = 'Beginner'", "classic --level beginner"),
        ("variant = 'classic'\nlevel = 'easy'\ngivens = 40", "classic --givens 40"),
        (
            "variant = 'classic'\nlevel = 'medium'\ngivens = '40–45'",
            "classic --level medium --givens 40-45",
        ),
        ("variant = 'classic'\ntechnique = 'X Wing'", "classic --technique x-wing"),
        ("variant = 'calcudoku'\nlevel = 'easy'\nlargest-cage = '2'", "calcudoku --largest-cage 2"),
        ("variant = 'jigsaw'\nlevel = 'easy'\nsymmetry = 'mirror'", "jigsaw --symmetry mirror"),
    ] {
        let book = build(format!("seed = 4\nedition = 2\n[[section]]\ncount = 1\n{keys}"));
        let made = objects(
            &Desk::new().run(&format!("generate {flags} --seed 4 --edition 2")).succeeds().out,
        );
        assert_eq!(
            (unplaced(&book.to_records()), &made[0]["edition"]),
            (made.clone(), &json!(2)),
            "{flags}"
        );
    }
}

#[test]
fn every_way_of_asking_gives_the_one_recipe_and_an_edition_only_checks_it() {
    let desk = Desk::new();
    let made = |flags: &str| desk.run(&format!("generate killer --seed 1{flags}")).succeeds().out;
    assert_eq!([made(" --edition 2"), made(" --edition 3")], [made(""), made("")]);
    assert_eq!(objects(&made(""))[0]["edition"], 2);
    let book = build(format!("seed = 1\n{}", section("killer", "easy", 1)));
    assert_eq!(unplaced(&book.to_records()), objects(&made("")));
    let daily = |flags: &str| {
        desk.run(&format!("daily --date 2027-03-01 -o d.pdf{flags}")).succeeds();
        desk.text("d.jsonl")
    };
    assert_eq!(daily(""), daily(" --edition 2"));
    for command in ["generate killer", "daily"] {
        desk.run(&format!("{command} --edition 1")).fails(2, &["than in edition 1", "edition 3"]);
        desk.run(&format!("{command} --edition 4")).fails(2, &["this release is edition 3"]);
    }
}

#[test]
fn a_spec_of_the_first_edition_is_refused_with_a_remedy_that_works() {
    let text = |edition: &str| format!("edition = {edition}\n{}", section("classic", "easy", 1));
    let error = pages(&text("1"), &[]).unwrap_err();
    let fault = &error.faults()[0];
    assert!(fault.line() == Some(1) && fault.hint().unwrap().contains("puzzlebook keep"));
    assert!(fault.remedies()[0].changes().eq([("edition", Some("3"))]));
    pages(&text("3"), &[]).unwrap();
}

#[test]
fn a_calendar_of_the_second_edition_loses_no_day_in_silence() {
    let text = |edition: u8, days: &str| {
        format!(
            "edition = {edition}\nseed = 1\n[calendar]\nfirst = 2027-03-01\ndays = 7\n\
             [[daily]]\ndays = '{days}'\nvariant = 'classic'\nlevel = 'easy'"
        )
    };
    let error = pages(&text(2, "weekend"), &[]).unwrap_err();
    let fault = &error.faults()[0];
    assert!(fault.line() == Some(1) && fault.hint().unwrap().contains("entries for Monday"));
    assert_eq!(objects(&build(text(2, "all")).to_records()).len(), 7);
    assert_eq!(objects(&build(text(3, "weekend")).to_records()).len(), 2);
}

#[test]
fn a_record_is_graded_alike_whatever_edition_it_names() {
    let desk = Desk::new();
    let made = desk.run("generate calcudoku --level expert --count 12 --seed 1").succeeds().out;
    let bare = made.replace(r#""edition":2,"#, "");
    assert_ne!(bare, made);
    let graded = objects(&desk.write("a.jsonl", bare).run("grade a.jsonl --json").succeeds().out);
    assert_eq!(Vec::from_iter(graded.iter().map(|it| &it["level"])), [&json!("expert"); 12]);
}

#[test]
fn a_reprint_keeps_the_edition_the_beginner_and_the_pattern_turned_off() {
    let spec = format!(
        "seed = 1\nedition = 2\n{}{}symmetry = 'none'\n{}",
        section("classic", "beginner", 1),
        section("killer", "easy", 1),
        section("calcudoku", "hard", 3)
    );
    let (desk, first) = (Desk::new(), build(spec).to_records());
    let records = objects(&first);
    assert_eq!(
        (&records[0]["level"], &records[0]["beginner"], &records[1]["symmetry"]),
        (&json!("easy"), &json!(true), &json!("none"))
    );
    desk.write("a.jsonl", &first)
        .write("b.toml", "[[section]]\nfile = 'a.jsonl'")
        .run("build b.toml -o b.pdf")
        .succeeds();
    assert_eq!(desk.text("b.jsonl"), first);
}

#[test]
fn a_hard_puzzle_is_not_for_beginners_because_its_record_says_so() {
    let mut record = objects(&build(section("classic", "hard", 1)).to_records()).remove(0);
    record["beginner"] = json!(true);
    let desk = Desk::new();
    desk.write("a.jsonl", record.to_string())
        .write("b.toml", "[[section]]\nfile = 'a.jsonl'")
        .run("build b.toml -o b.pdf")
        .succeeds();
    assert_eq!(objects(&desk.text("b.jsonl"))[0].get("beginner"), None);
}

#[test]
fn all_levels_leave_out_the_beginner() {
    let names = |level| {
        build(format!("{}size = 4", section("classic", level, 1)))
            .puzzles()
            .iter()
            .map(|puzzle| puzzle.level().unwrap().name())
            .collect::<Vec<_>>()
    };
    assert_eq!((names("all"), names("beginner, all")), (vec!["easy"], vec!["beginner", "easy"]));
}

#[test]
fn a_request_that_cannot_be_met_is_refused_at_its_key_before_any_puzzle_is_made() {
    let desk = Desk::new();
    desk.write(
        "b.toml",
        format!("edition = 2\n{}size = 6\nsymmetry = 'diagonal'", section("jigsaw", "easy", 1)),
    );
    desk.run("check b.toml").fails(2, &["symmetry = 'diagonal'", "choose the symmetry half-turn"]);
    desk.write("b.toml", format!("{}technique = 'x-wing'", section("classic", "all", 1)));
    desk.run("check b.toml").fails(2, &["technique = 'x-wing'", "choose hard"]);
}

#[test]
fn every_preset_names_this_edition() {
    for path in repository("configs").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(path.extension().unwrap() != "toml" || text.contains("\nedition = 3"), "{path:?}");
    }
}
