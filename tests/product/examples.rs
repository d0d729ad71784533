//! The specs that users are shown: those in `configs/` and in the manual.

use std::fs;
use std::path::PathBuf;

use puzzlebook::{Book, Error, Preset, Spec};

use crate::support::{Desk, FORMAT_1, LINE, WORKERS, picture, repository, section};

pub fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let paths = repository(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|e| e == ending)).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

/// The book of a spec file, or a week of its daily sheets.
pub fn make(path: &PathBuf) -> Result<Book, Error> {
    let spec = Spec::open(path)?;
    let text = fs::read_to_string(path).unwrap();
    let has = |wanted: &str| text.lines().any(|line| line == wanted);
    if (has("[[daily]]") || has("daily = []")) && !has("[calendar]") {
        Book::daily(&spec, "2027-03-01".parse()?, 7, &WORKERS)
    } else {
        Book::build(&spec, &WORKERS)
    }
}

#[test]
fn init_offers_each_example_and_the_command_that_it_suggests_works() {
    for path in files("configs", "toml") {
        let (desk, name) = (Desk::new(), path.file_stem().unwrap().to_str().unwrap());
        let told = desk.run(&format!("init {name}")).succeeds().err;
        let year: u16 = puzzlebook::Date::today().to_string()[..4].parse().unwrap();
        let shipped = (fs::read_to_string(&path).unwrap())
            .replace("\nyear = 2027", &format!("\nyear = {year}"))
            .replace("\nfirst = 2027", &format!("\nfirst = {}", year + 1));
        desk.run(&format!("init {name} -o again/")).succeeds();
        let written = ["", "again/"].map(|folder| desk.text(&format!("{folder}{name}.toml")));
        let unseeded =
            |text: &str| String::from_iter(text.lines().filter(|it| !it.starts_with("seed =")));
        assert_eq!(unseeded(&written[0]), unseeded(&shipped));
        assert_eq!(written[0] != written[1], shipped.contains("\nseed ="), "{name}");
        desk.run(told.rsplit("puzzlebook ").next().unwrap().trim()).succeeds();
        assert!(desk.path("output").read_dir().unwrap().count() >= 2, "{name}");
    }
}

#[test]
fn each_purpose_is_a_whole_sentence() {
    for preset in Preset::ALL {
        assert!(preset.text.starts_with(&format!("# {}.\n", preset.purpose())), "{}", preset.name);
    }
}

#[test]
fn the_wording_that_init_writes_changes_nothing_until_it_is_edited() {
    let desk = Desk::new();
    desk.run("init wording").succeeds();
    let spec = format!(
        "seed = 1\nhints = true\nfront.how_to_play = true\n{}",
        section("killer", "hard", 1)
    );
    let plain = make(&desk.write("a.toml", &spec).path("a.toml"));
    let worded = make(
        &desk.write("a.toml", format!("wording.file = \"wording.toml\"\n{spec}")).path("a.toml"),
    );
    assert_eq!(plain.unwrap(), worded.unwrap());
}

#[test]
fn every_spec_in_the_manual_builds() {
    let mut shown = 0;
    for page in files("docs", "md").into_iter().chain([repository("README.md")]) {
        for block in fs::read_to_string(&page).unwrap().split("```toml").skip(1) {
            let mut spec = block.split("```").next().unwrap().to_string();
            // A block that shows only a few keys stands for a book that has them.
            if !spec.contains("[[section]]") && !spec.contains("[[daily]]") {
                spec += &section("classic", "easy", 60);
            }
            let desk = Desk::new();
            for name in spec.split('"').skip(1).step_by(2) {
                match name.rsplit_once('.').map(|(_, ending)| ending) {
                    Some("ttf") => {
                        desk.write(name, fs::read(repository("fonts/NotoSans-Bold.ttf")).unwrap())
                    }
                    Some("png" | "jpg") => desk.write(name, picture(name, 60, 90)),
                    Some("jsonl") => desk.write(name, FORMAT_1),
                    Some("txt") => desk.write(name, LINE),
                    Some("toml") => desk.write(name, puzzlebook::DEFAULT_WORDING),
                    _ => &desk,
                };
            }
            if let Err(error) = make(&desk.write("shown.toml", &spec).path("shown.toml")) {
                panic!("in {}:\n{error}", page.display());
            }
            shown += 1;
        }
    }
    assert!(shown >= 5, "{shown}");
}
