//! Sheets for a class: groups, rules that stand alone, pictures to cut out, and one lesson.

use std::collections::BTreeMap;

use puzzlebook::{Book, Language, MemoryStorage, Needed, Spec, Variant};

use crate::pdf_text::pages;
use crate::support::{Desk, build, build_with, objects, section};

const GROUPS: &str = "
[[section]]\nvariant = 'classic'\nsize = 4\nlevel = 'beginner'\ncount = 2\ngroup = 'otters'
[[section]]\nvariant = 'classic'\nsize = 6\nlevel = 'hard'\ncount = 1\ngroup = ['Foxes', 'Owls']
[[section]]\nvariant = 'calcudoku'\nsize = 4\nlevel = 'easy'\ncount = 1";
const LIST: &str =
    "Name,Born,Table\nAda,2018,Otters\nBen,2019,Foxes\nCy,2018,Owls\nDee,2018,Otters\n";

fn class() -> Book {
    build_with(
        &format!("seed = 1\npupils = {{ file = 'a.csv', group = 'Table' }}{GROUPS}"),
        &[("a.csv", LIST.as_bytes())],
    )
    .unwrap()
}

fn refusal(spec: &str) -> String {
    build_with(spec, &[]).unwrap_err().to_string()
}

#[test]
fn each_group_has_its_sections_and_only_the_key_tells_them_apart() {
    let book = class();
    let mut sizes: BTreeMap<String, Vec<u64>> = BTreeMap::new();
    for record in objects(&book.to_records()) {
        sizes
            .entry(record["pupil"].as_str().unwrap().into())
            .or_default()
            .push(record["size"].as_u64().unwrap());
    }
    assert_eq!(
        Vec::from_iter(sizes.into_values()),
        [vec![4, 4, 4], vec![6, 4], vec![6, 4], vec![4, 4, 4]]
    );
    let sheets = pages(book.pdf());
    assert!(
        sheets.len() == 4
            && sheets.iter().all(|it| it.concat().contains("Fill every empty square"))
    );
    let sheets = sheets.concat().concat().to_lowercase();
    assert!(
        ["beginner", "easy", "hard", "otters", "foxes"].iter().all(|word| !sheets.contains(word))
    );
    assert!(pages(book.answers_pdf().unwrap()).concat().concat().contains("Cy · Owls"));
}

#[test]
fn groups_come_alike_from_a_column_or_the_spec() {
    let each = [("Ada", "Otters"), ("Ben", "Foxes"), ("Cy", "Owls"), ("Dee", "Otters")];
    let listed =
        each.map(|(name, group)| format!("{{ name = '{name}', group = '{group}' }}")).join(", ");
    assert_eq!(build(format!("seed = 1\npupils = [{listed}]{GROUPS}")), class());
    let (spec, list) =
        (format!("seed = 1\npupils = 'a.csv'{GROUPS}"), LIST.replace("Table", "Group"));
    assert_eq!(build_with(&spec, &[("a.csv", list.as_bytes())]).unwrap(), class());

    // A saved project has the groups, and no more of the list.
    let files = MemoryStorage::default().with_file("a.toml", &spec).with_file("a.csv", &list);
    let Some(Needed::Names(saved)) = Spec::used_files(files, "a.toml").into_values().next() else {
        panic!()
    };
    assert!(
        !saved.contains("2018")
            && build_with(&spec, &[("a.csv", saved.as_bytes())]).unwrap() == class()
    );
}

#[test]
fn a_slip_in_a_group_is_never_passed_over() {
    let pupils = |group: &str| {
        format!(
            "pupils = [{{ name = 'Ada', group = 'Otters' }}, {{ name = 'Ben', group = '{group}' }}]\n"
        )
    };
    let of =
        |group: &str| format!("{}size = 4\ngroup = '{group}'\n", section("classic", "easy", 1));
    assert!(refusal(&(pupils("Otters") + &of("Oters"))).contains("did you mean `Otters`?"));
    assert!(
        refusal(&(pupils("Oters") + &of("Otters")))
            .contains("no section is for `Ben` (in `Oters`)")
    );
    assert!(refusal(&of("Otters")).contains("no pupil is in the group"));
    assert!(refusal(&format!("pupils = 4\n{}", of("Otters"))).contains("column headed Group"));
    let book = build(pupils("Oters") + &of("Otters") + &section("classic", "easy", 1));
    assert!(book.warnings()[0].cause().contains("`Ben`"));
}

#[test]
fn a_kept_class_keeps_its_groups_sheets() {
    let desk = Desk::new();
    desk.write("a.csv", LIST).write(
        "a.toml",
        format!("seed = 1\npupils = {{ file = 'a.csv', group = 'Table' }}{GROUPS}"),
    );
    desk.run("keep a.toml").succeeds();
    desk.write("a.toml", desk.text("a.toml").replace("seed = 1", "seed = 2"))
        .run("build a.toml -o a.pdf")
        .succeeds();
    assert_eq!(desk.text("a.jsonl"), class().to_records());
}

#[test]
fn a_worksheet_takes_no_rule_for_granted_in_any_language() {
    let said = |top: &str, section: String| {
        pages(build(format!("seed = 1\npupils = 1\n{top}\n{section}")).pdf()).concat().join(" ")
    };
    for language in Language::all() {
        let top = format!("language = '{}'", language.code());
        for variant in [Variant::Classic, Variant::Killer, Variant::Thermo, Variant::Samurai] {
            let said = said(&top, section(&variant.name(), "easy", 1));
            assert!(
                ["1 to 9", "1 bis 9", "1 al 9", "1 à 9"].iter().any(|it| said.contains(it)),
                "{said}"
            );
        }
    }
    let times =
        |level| section("calcudoku", level, 1) + "size = 4\noperators = '*'\nlargest_cage = 2";
    assert!(said("", times("easy")).contains("Multiply a cage’s digits"));
    assert!(said("", times("beginner")).contains("Multiply the numbers"));
    assert!(!said("page.rule = false", section("classic", "easy", 1)).contains("Every row"));
}

#[test]
fn the_pieces_to_cut_out_are_just_the_missing_ones() {
    let spec = |top: &str| {
        format!(
            "seed = 1\n{top}\nanswers.place = 'none'\n{}size = 6\nsymbols = 'QZJXKW'",
            section("classic", "easy", 1)
        )
    };
    let count = |book: &Book, letter| pages(book.pdf()).concat().concat().matches(letter).count();
    let (plain, cut) = (build(spec("")), build(spec("page.cut_outs = true")));
    let givens = objects(&plain.to_records())[0]["givens"].to_string();
    for (letter, digit) in "QZJXKW".chars().zip('1'..) {
        assert_eq!(
            count(&cut, letter) - count(&plain, letter),
            6 - givens.matches(digit).count(),
            "{letter}"
        );
    }
    assert!(
        refusal(&format!("page.cut_outs = true\n{}", section("classic", "easy", 1)))
            .contains("symbols = \"animals\"")
    );
    assert!(refusal(&spec("page = { cut_outs = true, booklet = true }")).contains("loose sheets"));
}

#[test]
fn a_set_of_pictures_stands_for_digits_unless_its_name_is_a_word_in_capitals() {
    let book = |symbols: &str| {
        build(format!("seed = 1\n{}size = 6\nsymbols = '{symbols}'", section("classic", "easy", 1)))
    };
    let has_letters =
        |book: Book| pages(book.pdf())[0].iter().any(|line| line.replace(' ', "") == "NATURE");
    assert!(has_letters(book("NATURE")) && !has_letters(book("nature")));
    assert_eq!(book("Animals"), book("ANIMALS"));
    assert_ne!(book("animals").pdf(), book("food").pdf());
    assert!(
        refusal(&(section("classic", "easy", 1) + "size = 16\nsymbols = 'people'"))
            .contains("this set has 11")
    );
}

#[test]
fn a_listed_lesson_is_the_only_one_and_the_worked_example_uses_it() {
    let parts = |lessons: &str, own: &str| {
        let text = pages(build(format!("seed = 1\nfront.lessons = {lessons}\n{own}")).pdf())
            .concat()
            .join("\n");
        let (lessons, worked) = text.split_once("A Worked Example").unwrap();
        (lessons.to_string(), worked.to_string())
    };
    let (lessons, worked) = parts("['X Wing']", &section("classic", "easy", 1));
    assert!(
        lessons.contains("X-Wing")
            && !lessons.contains("Hidden single")
            && worked.contains("X-Wing")
    );
    let practice = "[[section]]\nvariant = 'classic'\ntechnique = 'x-wing'\ncount = 1";
    let (lessons, worked) = parts("true", practice);
    assert!(lessons.contains("Hidden single") && worked.contains("X-Wing"));
    assert!(
        refusal(&format!("front.lessons = ['x-wing']\n{}", section("tents", "easy", 1)))
            .contains("none of this book")
    );
}
