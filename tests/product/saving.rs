//! A book's files change together, and never at the cost of a file that the user did not name.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use crate::support::{Desk, LINE, PROGRAM, objects, repository, section, without};

fn desk() -> Desk {
    let desk = Desk::new();
    let spec = "title = \"T\"\ncover = true\nanswers.place = \"separate\"\n";
    desk.write("a.toml", format!("{spec}{}", section("classic", "easy", 2)));
    desk
}

fn names(desk: &Desk) -> Vec<String> {
    desk.contents().keys().map(|path| path.display().to_string()).collect()
}

fn shift_time(desk: &Desk, name: &str, shift: impl Fn(SystemTime) -> SystemTime) {
    let file = File::options().append(true).open(desk.path(name)).unwrap();
    file.set_modified(shift(file.metadata().unwrap().modified().unwrap())).unwrap();
}

#[test]
fn files_that_are_in_the_way_are_kept_under_free_names() {
    let desk = desk();
    desk.write("mine.jsonl", LINE).write("mine-cover.pdf", "%PDF-1.4").write("mine.pdf", "named");
    desk.write("mine-kept-1.jsonl", "taken");
    let told = desk.run("build a.toml --seed 1 -o mine.pdf --quiet").succeeds().err;
    assert!(told.contains("mine-kept-2.jsonl") && told.contains("mine-cover-kept-1.pdf"), "{told}");
    assert_eq!(desk.text("mine-kept-1.jsonl"), "taken");
    assert_eq!(desk.text("mine-kept-2.jsonl"), LINE);
    assert_eq!(desk.text("mine-cover-kept-1.pdf"), "%PDF-1.4");
    assert_eq!(names(&desk).len(), 8);

    desk.write("output/a.pdf", "not named").run("build a.toml").succeeds();
    assert_eq!(desk.text("output/a-kept-1.pdf"), "not named");
}

#[test]
fn a_book_replaces_its_own_files_even_if_they_were_written_one_by_one() {
    let desk = desk();
    desk.run("build a.toml --seed 1").succeeds();
    desk.run("daily --days 2 --date 2027-03-01 --seed 1").succeeds();
    let before = (names(&desk), desk.bytes("output/a.jsonl"));
    for (name, place) in ["output/a.pdf", "output/a-cover.pdf", "output/a.jsonl"].iter().zip(1..) {
        shift_time(&desk, name, |time| time + Duration::from_micros(123_456) * place);
    }
    assert_eq!(desk.run("build a.toml --seed 2 --quiet").succeeds().err, "");
    desk.run("daily --days 2 --date 2027-03-01 --seed 2").succeeds();
    assert!(names(&desk) == before.0 && desk.bytes("output/a.jsonl") != before.1);
}

#[test]
fn a_file_that_was_edited_or_is_another_books_is_kept() {
    let desk = desk();
    desk.run("build a.toml --seed 1 -o a.pdf").succeeds();
    let retouched = [desk.bytes("a-cover.pdf"), b"% retouched\n".into()].concat();
    desk.write("a-cover.pdf", &retouched);
    desk.run("build a.toml --seed 2 -o a-answers.pdf").succeeds();
    let other = (desk.bytes("a-answers.pdf"), desk.bytes("a-answers.jsonl"));
    desk.write("a.jsonl", &other.1);
    desk.run("build a.toml --seed 3 -o a.pdf").succeeds();
    assert!(desk.bytes("a-cover-kept-1.pdf") == retouched);
    assert!((desk.bytes("a-answers-kept-1.pdf"), desk.bytes("a-kept-1.jsonl")) == other);
}

#[test]
fn an_export_replaces_its_own_images_and_keeps_any_others() {
    for format in ["svg", "png"] {
        let desk = Desk::new();
        desk.write("a.txt", LINE).write(&format!("puzzle-001.{format}"), "a photograph");
        for title in ["One", "Two", "Three"] {
            desk.run(&format!("export a.txt --format {format} -o . --title {title}")).succeeds();
        }
        assert_eq!(desk.text(&format!("puzzle-001-kept-1.{format}")), "a photograph");
        assert_eq!(names(&desk).len(), 4);
    }
}

#[test]
fn an_image_that_was_retouched_or_that_another_program_made_is_kept() {
    let desk = Desk::new();
    let export = |format: &str, title: &str| {
        desk.run(&format!("export a.txt --format {format} -o . --title {title}")).succeeds();
    };
    desk.write("a.txt", LINE);
    export("svg", "One");
    export("png", "One");
    let retouched = desk.text("puzzle-001.svg").replacen("#000000", "#c00000", 1);
    // It has just the chunks that ours have, in their order.
    let mut foreign = Vec::new();
    let mut encoder = png::Encoder::new(&mut foreign, 1, 1);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: 1, yppu: 1, unit: png::Unit::Meter }));
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    let mut flipped = desk.bytes("answer-001.png");
    flipped[100] ^= 1;
    desk.write("puzzle-001.svg", &retouched)
        .write("puzzle-001.png", &foreign)
        .write("answer-001.png", &flipped);
    export("svg", "Two");
    export("png", "Two");
    assert_eq!(desk.text("puzzle-001-kept-1.svg"), retouched);
    assert!(
        [desk.bytes("puzzle-001-kept-1.png"), desk.bytes("answer-001-kept-1.png")]
            == [foreign, flipped]
    );
    assert_eq!(names(&desk).len(), 8);
}

#[test]
fn a_puzzle_file_with_one_word_changed_is_kept_whatever_its_time() {
    let desk = desk();
    desk.run("build a.toml --seed 1").succeeds();
    let time = desk.path("output/a.jsonl").metadata().unwrap().modified().unwrap();
    let edited = desk.text("output/a.jsonl").replacen("easy", "hard", 1);
    shift_time(desk.write("output/a.jsonl", &edited), "output/a.jsonl", |_| time);
    desk.run("build a.toml --seed 2").succeeds();
    assert_eq!(desk.text("output/a-kept-1.jsonl"), edited);
}

#[test]
fn specs_of_one_name_in_two_folders_never_replace_each_others_books() {
    let desk = desk();
    desk.write("v1/a.toml", desk.text("a.toml")).write("v2/a.toml", desk.text("a.toml"));
    let book = |name: &str| {
        [".pdf", ".jsonl", "-answers.pdf"]
            .map(|it| desk.bytes(&format!("output/a{it}").replace('.', name)))
    };
    desk.run("build v1/a.toml --seed 1").succeeds();
    assert_eq!(desk.run("build v1/a.toml --seed 2 --quiet").succeeds().err, "");
    let first = book(".");
    desk.run("build v2/a.toml --seed 3").succeeds();
    let second = book(".");
    desk.run("build a.toml --seed 4").succeeds();
    assert!([book("-kept-1."), book("-kept-2.")] == [first, second]);
    assert_eq!(desk.run("build a.toml --seed 5 --quiet").succeeds().err, "");
    // Nor is one kept from the other's last build.
    assert!(desk.run("keep v1/a.toml").succeeds().err.contains("new from the seed"));
}

#[test]
fn a_book_that_this_release_cannot_make_again_is_kept_and_the_step_that_is_told_prints_it() {
    let old = |name: &str| {
        fs::read(repository("tests/fixtures/second-release/built").join(name)).unwrap()
    };
    let desk = Desk::new();
    desk.write("old.toml", old("old.toml")).write("output/old.pdf", old("old.pdf"));
    let told =
        desk.write("output/old.jsonl", old("old.jsonl")).run("build old.toml").succeeds().err;
    assert!(desk.bytes("output/old-kept-1.pdf") == old("old.pdf"));
    assert!(desk.bytes("output/old-kept-1.jsonl") == old("old.jsonl"));
    desk.run(told.split("  puzzlebook ").nth(1).unwrap().lines().next().unwrap()).succeeds();
    desk.run("build old.toml").succeeds();
    let printed = |name| {
        Vec::from_iter(objects(&desk.text(name)).into_iter().map(|it| without(it, &["techniques"])))
    };
    assert_eq!(printed("output/old.jsonl"), printed("output/old-kept-1.jsonl"));
    // Today's ladder would give some of them other levels.
    let graded = objects(&desk.run("grade output/old.jsonl --json").succeeds().out);
    assert!(
        graded
            .iter()
            .zip(printed("output/old.jsonl"))
            .any(|(now, then)| now["level"] != then["level"])
    );
}

#[test]
fn two_builds_to_one_path_leave_the_files_of_one() {
    let desk = desk();
    let start = |seed| {
        let mut command = Command::new(PROGRAM);
        command.args(["build", "a.toml", "--seed", seed, "-o", "a.pdf"]);
        command.current_dir(desk.path("")).stderr(Stdio::null()).spawn().unwrap()
    };
    let books = ["1", "2"].map(|seed| {
        assert!(start(seed).wait().unwrap().success());
        desk.contents()
    });
    for _ in 0..20 {
        for mut build in ["1", "2"].map(start) {
            assert!(build.wait().unwrap().success());
        }
        assert!(books.contains(&desk.contents()));
    }
}

#[test]
fn a_name_that_is_too_long_for_one_file_changes_none() {
    let desk = desk();
    for length in [248, 251] {
        let name = "n".repeat(length);
        let before = desk.write(&format!("{name}.pdf"), "earlier").contents();
        desk.run(&format!("build a.toml -o {name}.pdf")).fails(1, &["shorter"]);
        assert!(desk.contents() == before);
    }
}

#[test]
fn a_place_that_cannot_be_written_is_found_before_any_work() {
    // Work on this spec or this file would end in another complaint.
    let desk = Desk::new();
    desk.write("a.toml", "[[section]]\nfile = \"a.txt\"").write("a.txt", ".".repeat(81));
    let long = "n".repeat(300);
    for arguments in [
        "build a.toml -o a.txt/new/a.pdf",
        "daily --days 0 -o a.txt/",
        "export a.txt --format svg -o a.txt/images",
        &format!("build a.toml -o new/{long}/a.pdf"),
    ] {
        desk.run(arguments).fails(1, &["cannot write"]);
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let (desk, odd) = (desk(), "a\u{1B}[2J\u{9B}\r\nforged");
    let name = |ending: &str| format!("{odd}{ending}");
    desk.write(&name(".toml"), desk.text("a.toml")).write(&name(".jsonl"), "1234");
    desk.write(&name(".txt"), format!("{LINE} 211 311")).write(&name(".bad"), "\u{1B}\u{9B} = ?");
    for arguments in [
        &["build", &name(".toml"), "-o", &name(".pdf")][..],
        &["build", &name(".toml"), "-o", &name(".doc")],
        &["check", &name(".bad")],
        &["grade", &name(".missing")],
        &["grade", &name(".bad")],
        &["export", &name(".txt"), "--format", "svg", "-o", odd],
        &["init", "-o", &name(".new")],
        &["init", "-o", &name(".toml")],
        &["generate", odd],
        &[odd],
    ] {
        let told = desk.feed(arguments, "").err;
        assert!(told.contains("a\\u001b[2J\\u009b\\r\\nforged"), "{told}");
        assert!(!told.contains(|c: char| c.is_control() && c != '\n'), "{told:?}");
    }
}

#[test]
fn the_sheets_of_a_class_replace_their_own_files() {
    let desk = Desk::new();
    desk.write("c.toml", format!("pupils = 3\n{}", section("classic", "easy", 2)));
    desk.run("build c.toml --seed 1").succeeds();
    let before = names(&desk);
    assert_eq!(desk.run("build c.toml --seed 2 --quiet").succeeds().err, "");
    assert_eq!(names(&desk), before);
}
