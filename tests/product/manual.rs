//! The manual's links lead somewhere, and its lists are those of the library.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use puzzlebook::{Absent, Form, Key, Preset, Variant};

use crate::examples::files;
use crate::support::repository;

/// The headings in `spec.md` that have tables of keys, and what those keys' names start with.
const TABLES: [(&str, &str); 8] = [
    ("At the top", ""),
    ("`[[section]]`", "section."),
    ("`[page]`", "page."),
    ("`[answers]`", "answers."),
    ("`[front]`", "front."),
    ("`[[text]]`", "text."),
    ("`[calendar]`", "calendar."),
    ("`[cover]`", "cover."),
];

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(repository("").join(path)).unwrap().replace("\r\n", "\n")
}

/// What a text has in backticks, without quotes.
fn words(text: &str) -> BTreeSet<String> {
    text.split('`').skip(1).step_by(2).map(|word| word.trim_matches('"').into()).collect()
}

/// The cells of each row of every table whose head starts so.
fn rows(text: &str, head: &str) -> Vec<Vec<String>> {
    let tables = text.split("\n\n").filter(|block| block.starts_with(head));
    let cells = |row: &str| row.split('|').skip(1).map(|cell| cell.trim().into()).collect();
    let rows: Vec<_> = tables.flat_map(|table| table.lines().skip(2)).map(cells).collect();
    assert!(!rows.is_empty(), "there is no table {head}");
    rows
}

/// The names that start the rows of a table.
fn first_column(page: &str, head: &str) -> BTreeSet<String> {
    let rows = rows(&read(page), head);
    rows.iter().filter(|row| row[0].starts_with('`')).flat_map(|row| words(&row[0])).collect()
}

/// The rows of keys under a heading of `spec.md`.
fn key_rows(heading: &str) -> Vec<Vec<String>> {
    let manual = read("docs/spec.md");
    let part = manual.split("\n## ").find(|part| part.starts_with(heading)).unwrap();
    rows(part, "| Key | Value | Default |")
}

/// As GitHub makes them from a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let (mut anchors, mut open) = (Vec::new(), None);
    for event in Parser::new(page) {
        match (event, &mut open) {
            (Event::Start(Tag::Heading { .. }), _) => open = Some(String::new()),
            (Event::Text(text) | Event::Code(text), Some(anchor)) => {
                let kept = text.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
                *anchor += &kept.to_lowercase().replace(' ', "-");
            }
            (Event::End(TagEnd::Heading(_)), _) => anchors.extend(open.take()),
            _ => {}
        }
    }
    anchors
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let (mut followed, mut broken) = (0, Vec::new());
    for page in files("docs", "md").into_iter().chain(["README.md", "CHANGELOG.md"].map(repository))
    {
        for event in Parser::new_ext(&read(&page), Options::ENABLE_TABLES) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            if dest_url.contains("://") {
                continue;
            }
            let (name, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            if !file.exists()
                || !(anchor.is_empty() || anchors(&read(&file)).contains(&anchor.into()))
            {
                broken.push(format!("{dest_url} in {}", page.display()));
            }
            followed += 1;
        }
    }
    assert!(broken.is_empty() && followed > 50, "{broken:#?} of {followed}");
}

#[test]
fn the_readme_lists_every_preset_but_the_one_that_it_starts_from() {
    let others = Preset::ALL[1..].iter().map(|preset| preset.name.into());
    let jobs = rows(&read("README.md"), "| To make |");
    let listed = BTreeSet::from_iter(jobs.iter().flat_map(|row| words(&row[1])));
    assert_eq!(listed, BTreeSet::<String>::from_iter(others));
}

#[test]
fn the_featured_combinations_are_listed() {
    let featured = Variant::all().filter(|&variant| variant.parts().count() > 1);
    let names = featured.map(|variant| variant.name());
    assert_eq!(first_column("docs/variants.md", "| Combination |"), names.collect());
}

#[test]
fn each_table_of_the_spec_has_its_keys_and_no_others_with_their_defaults() {
    let manual = read("docs/spec.md");
    for (heading, prefix) in TABLES {
        let mut listed = BTreeSet::new();
        for row in key_rows(heading) {
            for name in words(&row[0]) {
                let key = Key::at(&format!("{prefix}{name}"));
                let key = key.unwrap_or_else(|| panic!("there is no key {prefix}{name}"));
                let is_right = match key.absent {
                    Absent::Value(value) => words(&row[2]) == [value.into()].into(),
                    Absent::Needed(_) => row[2].starts_with("Required"),
                    _ => true,
                };
                // A section from a file has a second row for some keys, with other defaults.
                assert!(!listed.insert(key.name) || is_right, "{prefix}{name}: {:?}", key.absent);
            }
        }
        let keys = prefix.strip_suffix('.').map_or(Key::all(), |it| Key::at(it).unwrap().keys());
        for key in keys.iter().filter(|key| !listed.contains(key.name)) {
            let is_told_as_a_table =
                prefix.is_empty() && manual.contains(&format!("[{}]", key.name));
            assert!(is_told_as_a_table, "{prefix}{} has no row", key.name);
        }
    }
}

#[test]
fn the_choices_of_a_key_are_listed_in_the_spec_and_on_their_own_page() {
    // Each with the choices that the lists leave out.
    for (dotted, page, head, unlisted) in [
        ("order", "printing", "| `order` |", &[][..]),
        ("section.symbols", "classes", "| `symbols` |", &["digits", "hexadecimal"]),
        ("cover.layout", "covers", "| `layout` |", &[]),
        ("language", "languages", "| Code |", &[]),
        ("theme", "themes", "| Theme |", &[]),
        ("page.printer", "shops", "| `printer` |", &["home"]),
    ] {
        let key = Key::at(dotted).unwrap();
        let Form::Choice { choices, .. } = &key.forms[0] else { panic!("{dotted}") };
        let is_wanted = |word: &String| !unlisted.contains(&word.as_str());
        let wanted: BTreeSet<String> =
            choices.iter().map(|it| it.value.clone()).filter(is_wanted).collect();
        assert_eq!(first_column(&format!("docs/{page}.md"), head), wanted, "{page}.md");

        let (heading, _) = TABLES.iter().rfind(|table| dotted.starts_with(table.1)).unwrap();
        let row = key_rows(heading).into_iter().find(|row| words(&row[0]).contains(key.name));
        let listed = words(row.unwrap()[1].split(". ").next().unwrap());
        assert_eq!(BTreeSet::from_iter(listed.into_iter().filter(is_wanted)), wanted, "spec.md");
    }
}
