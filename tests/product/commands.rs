//! The commands' output, files and exit statuses.

use puzzlebook::{Plan, Spec};
use serde_json::{Value, json};

use crate::support::{Desk, FORMAT_1, LINE, WORKERS, build, objects, section};

#[test]
fn build_writes_its_files_beside_each_other_and_sums_up_on_standard_error() {
    let desk = Desk::new();
    let spec = "title = \"T\"\nseed = 5\ncover = true\n[answers]\nplace = \"separate\"\n";
    desk.write("specs/v1.2.toml", format!("{spec}{}", section("classic", "easy", 3)));
    let run = desk.run("build specs/v1.2.toml").succeeds();
    assert_eq!(run.out, "");
    assert!(run.err.starts_with("3 puzzles on ") && run.err.contains("seed 5"), "{}", run.err);
    for name in ["v1.2.pdf", "v1.2-answers.pdf", "v1.2-cover.pdf"] {
        assert!(desk.bytes(&format!("output/{name}")).starts_with(b"%PDF-"));
        assert!(run.err.contains(name));
    }
    assert_eq!(objects(&desk.text("output/v1.2.jsonl")).len(), 3);
    assert_eq!(desk.run("build specs/v1.2.toml --quiet").succeeds().err, "");
}

#[test]
fn an_output_is_a_pdf_or_a_folder() {
    let desk = Desk::new();
    desk.write("a.toml", section("classic", "easy", 1));
    desk.run("build a.toml -o new/folder/").succeeds();
    assert!(desk.path("new/folder/a.pdf").is_file());
    desk.run("build a.toml -o a.jsonl").fails(2, &["does not end in .pdf"]);
}

#[test]
fn check_prints_the_plan_that_build_follows_and_writes_nothing() {
    let spec = format!(
        "title = \"T\"\nseed = 1\n[page]\npaper = \"6x9in\"\nprinter = \"kdp\"\n{}",
        section("classic", "easy", 50)
    );
    let desk = Desk::new();
    let before = desk.write("a.toml", &spec).contents();
    let plan = desk.run("check a.toml").succeeds().out;
    assert_eq!(desk.contents(), before);
    let pages = build(&spec).pages();
    assert_eq!(Plan::new(&Spec::parse(&spec).unwrap(), &WORKERS).unwrap().pages(), pages..=pages);
    for figure in [&format!("Pages         {pages}\n"), "Gutter", "Spine", "Square", "6 × 9 in"] {
        assert!(plan.contains(figure), "no {figure} in:\n{plan}");
    }
}

#[test]
fn variants_lists_a_row_for_each_variant_and_size() {
    let rows: Vec<Value> =
        serde_json::from_str(&Desk::new().run("variants --json").succeeds().out).unwrap();
    assert!(rows.contains(
        &json!({"variant": "odd-even-full", "size": 9, "levels": ["easy"], "beginner": true})
    ));
    assert_eq!(rows.iter().filter(|row| row["variant"] == "classic").count(), 6);
    assert_eq!(Desk::new().run("variants").succeeds().out.lines().count(), rows.len() + 1);
}

#[test]
fn generate_refuses_what_is_not_on_offer_and_says_what_is() {
    let desk = Desk::new();
    desk.run("generate classic --size 4 --level hard")
        .fails(2, &["no hard classic of size 4", "easy"]);
    desk.run("generate classic --size 6x9").fails(2, &["no classic of size 6x9", "always square"]);
    desk.run("generate classic --size 6x").fails(2, &["`6x` is not a size"]);
    let made = |size| desk.run(&format!("generate classic --seed 1 --size {size}")).succeeds().out;
    assert_eq!(made("6X6"), made("6"));
    desk.run("generate samurai --size 7").fails(2, &["comes in size 9"]);
    desk.run("generate kiler").fails(2, &["did you mean `killer`?"]);
    desk.run("generate classic --operators +").fails(2, &["calcudoku"]);
    assert_eq!(desk.run("generate killer --format line").fails(2, &["--format jsonl"]).out, "");
}

#[test]
fn lines_from_generate_are_graded_as_their_records_are() {
    let desk = Desk::new();
    for (variant, size) in
        [("classic", 4), ("classic", 9), ("classic", 16), ("windoku", 9), ("samurai", 9)]
    {
        let generate = |format| {
            desk.run(&format!("generate {variant} --size {size} -n 2 --seed 1 --format {format}"))
                .succeeds()
                .out
        };
        let from_lines =
            desk.feed(&["grade", "-", "--json", "--variant", variant], generate("line"));
        let from_records = desk.feed(&["grade", "-", "--json"], generate("jsonl"));
        assert_eq!(from_lines.succeeds().out, from_records.succeeds().out);
    }
}

#[test]
fn export_draws_each_puzzle_and_each_answer() {
    let desk = Desk::new();
    desk.write("all.jsonl", FORMAT_1)
        .run("export all.jsonl --format svg -o svg --title Prize")
        .succeeds();
    let count = FORMAT_1.lines().count();
    assert_eq!(desk.path("svg").read_dir().unwrap().count(), 2 * count);
    assert!(desk.text("svg/puzzle-001.svg").contains("Prize"));
    assert_ne!(
        desk.text(&format!("svg/puzzle-{count:03}.svg")),
        desk.text(&format!("svg/answer-{count:03}.svg"))
    );

    desk.feed(&["export", "-", "--format", "png", "--dpi", "50", "-o", "png"], LINE).succeeds();
    assert!(desk.bytes("png/answer-001.png").starts_with(b"\x89PNG"));
}

#[test]
fn export_names_an_unsound_puzzle_and_draws_nothing() {
    let desk = Desk::new();
    desk.write("a.txt", format!("{LINE}\n{}\n", ".".repeat(81)));
    desk.run("export a.txt --format svg -o images")
        .fails(2, &["a.txt:2", "more than one solution"]);
    assert!(!desk.path("images").exists());
}

#[test]
fn init_never_overwrites() {
    let desk = Desk::new();
    desk.write("book.toml", "mine").run("init").fails(2, &["never overwrites"]);
    let before = desk.write("my-puzzles.txt", "mine").contents();
    desk.run("init reprint").fails(2, &["my-puzzles.txt"]);
    assert_eq!(desk.contents(), before);
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(Desk::new().run(&format!("completions {shell}")).succeeds().out.contains("daily"));
    }
}

#[test]
fn a_missing_spec_is_named_with_the_file_that_notepad_made_instead() {
    let desk = Desk::new();
    desk.write("a.toml.txt", "").run("build a.toml").fails(2, &["did you mean `a.toml.txt`?"]);
}

#[test]
fn a_spec_with_another_name_has_that_in_its_comments() {
    let desk = Desk::new();
    desk.run("init kdp -o winter").succeeds();
    let text = desk.text("winter.toml");
    assert!(text.contains("puzzlebook build winter.toml") && !text.contains("kdp.toml"), "{text}");
}

#[test]
fn init_writes_into_a_folder() {
    let desk = Desk::new();
    desk.run("init kdp -o books/").succeeds();
    desk.run("init daily -o books").succeeds();
    assert!(desk.path("books/kdp.toml").is_file() && desk.path("books/daily.toml").is_file());
}

#[test]
fn files_left_from_an_earlier_run_are_kept_and_pointed_out() {
    let desk = Desk::new();
    let spec = |count| section("classic", "easy", count);
    desk.write("a.toml", spec(2) + "[answers]\nplace = \"separate\"");
    for command in ["build a.toml", "export output/a.jsonl --format svg -o images"] {
        assert!(!desk.run(command).succeeds().err.contains("warning"));
    }
    let built = desk.write("a.toml", spec(1)).run("build a.toml").succeeds();
    assert!(built.err.contains("a-answers.pdf is from an earlier build"), "{}", built.err);
    let exported = desk.run("export output/a.jsonl --format svg -o images").succeeds();
    assert!(exported.err.contains("puzzle-002.svg and any after it"), "{}", exported.err);
    assert!(desk.path("output/a-answers.pdf").is_file());
}

#[test]
fn build_tells_the_spine_for_the_pages_that_the_book_came_to() {
    let desk = Desk::new();
    let top =
        "title = \"T\"\nseed = 1\nhints = true\n[page]\npaper = \"6x9in\"\nprinter = \"kdp\"\n";
    let spec = top.to_string() + &section("classic", "hard", 40);
    let inches = crate::support::build(&spec).pages() as f64 * 0.002252;
    let summary = desk.write("a.toml", spec).run("build a.toml").succeeds().err;
    assert!(summary.contains(&format!("({inches:.3} in)")), "{summary}");
}

#[test]
fn a_week_of_sheets_and_its_first_day_have_different_names() {
    let desk = Desk::new();
    desk.run("daily --date 2027-03-01 --days 7").succeeds();
    desk.run("daily --date 2027-03-01").succeeds();
    assert!(
        desk.bytes("output/daily-2027-03-01-7-days.pdf")
            != desk.bytes("output/daily-2027-03-01.pdf")
    );
}

#[test]
fn generate_refuses_its_options_before_it_reports_a_seed() {
    for arguments in ["killer --format line", "classic --jobs 0"] {
        let told = Desk::new().run(&format!("generate {arguments}")).fails(2, &[]).err;
        assert!(told.starts_with("error: "), "{told}");
    }
}

#[test]
fn the_line_of_any_joined_grids_reads_back_without_their_name() {
    for name in ["samurai", "twin", "butterfly", "sohei", "windmill"] {
        let command = format!("generate {name} --format line --seed 1");
        let puzzle: puzzlebook::Puzzle = Desk::new().run(&command).succeeds().out.parse().unwrap();
        assert_eq!(puzzle.variant().name(), name);
    }
}
