//! The architecture of `docs/architecture.md`, held against the source.

use std::fs;
use std::path::{Path, PathBuf};

/// A module uses only those on earlier floors.
const FLOORS: &[&[&str]] = &[
    &["limits", "arrays", "bits", "sorting"],
    &["error"],
    &["names", "random", "date", "workers", "storage"],
    &["canvas"],
    &["motifs", "word_lists"],
    &["puzzle"],
    &["words"],
    &["genres"],
    &["generate", "files"],
    &["keys"],
    &["design"],
    &["spec"],
    &["book", "typeset", "export", "game"],
    &["api"],
];

/// What a module may not use though it stands on an earlier floor.
const BARRED: &[(&str, &[&str])] = &[
    ("export", &["puzzle", "genres", "generate", "files", "design", "spec"]),
    ("game", &["canvas", "generate", "files", "spec"]),
    ("typeset", &["generate", "files", "spec"]),
];

/// A file of the library or the command, without its tests and comments.
struct Source {
    /// From `src`.
    path: PathBuf,
    code: String,
}

impl Source {
    fn new(path: &Path, text: &str) -> Source {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        let lines: Vec<&str> =
            code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        Source { path: path.into(), code: lines.join("\n") }
    }

    fn module(&self) -> &str {
        self.path.iter().next().and_then(|part| part.to_str()).unwrap().trim_end_matches(".rs")
    }

    /// The first name of every path from the crate's root, whether by `crate` or by `super`.
    fn uses(&self) -> Vec<&str> {
        let depth = self.path.iter().count() - usize::from(self.path.ends_with("mod.rs"));
        let mut names = Vec::new();
        for root in ["crate::".into(), "super::".repeat(depth)] {
            for rest in self.code.split(&root).skip(1) {
                let Some(group) = rest.strip_prefix('{') else {
                    names.push(first_name(rest));
                    continue;
                };
                names.push(first_name(group));
                let mut nesting = 0;
                for (at, sign) in group.char_indices() {
                    match sign {
                        '{' => nesting += 1,
                        '}' if nesting == 0 => break,
                        '}' => nesting -= 1,
                        ',' if nesting == 0 => names.push(first_name(&group[at + 1..])),
                        _ => {}
                    }
                }
            }
        }
        names.retain(|&name| !name.is_empty() && name != self.module());
        names
    }

    fn against_the_floors(&self) -> Vec<&str> {
        let floor = |module: &str| FLOORS.iter().position(|floor| floor.contains(&module));
        let own = floor(self.module()).unwrap_or_else(|| panic!("{} has no floor", self.module()));
        let is_barred = |used: &str| {
            BARRED.iter().any(|(user, barred)| *user == self.module() && barred.contains(&used))
        };
        self.uses()
            .into_iter()
            .filter(|used| is_barred(used) || floor(used).is_none_or(|floor| floor >= own))
            .collect()
    }
}

fn first_name(path: &str) -> &str {
    path.trim_start()
        .split(|sign: char| !sign.is_alphanumeric() && sign != '_')
        .next()
        .unwrap_or_default()
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.file_stem().is_some_and(|stem| stem == "tests") {
                continue;
            } else if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
                sources.push(Source::new(path.strip_prefix(&root).unwrap(), &text));
            }
        }
    }
    sources
}

/// The command is a crate of its own, so the compiler holds it to the public API.
fn is_in_the_library(source: &Source) -> bool {
    !["cli", "studio", "main", "lib"].contains(&source.module())
}

#[test]
fn a_module_uses_only_those_on_earlier_floors() {
    let sources: Vec<Source> = sources().into_iter().filter(is_in_the_library).collect();
    assert!(sources.iter().map(|source| source.uses().len()).sum::<usize>() > 300);
    for source in &sources {
        assert_eq!(source.against_the_floors(), [""; 0], "in {:?}", source.path);
    }
}

#[test]
fn an_import_against_the_floors_is_seen_however_it_is_written() {
    for (path, code, wrong) in [
        ("puzzle/grid.rs", "use crate::genres::Kind;", "genres"),
        ("book/seen.rs", "use crate::{limits, genres::{Kind, Variant}, typeset};", "typeset"),
        ("error.rs", "fn f() { super::export::pdf() }", "export"),
        ("spec/mod.rs", "use super::typeset::Plan;", "typeset"),
        ("puzzle/shape.rs", "use super::super::genres;", "genres"),
        ("book/reprint.rs", "use crate::Verdict;", "Verdict"),
        ("export/svg.rs", "use crate::design::Design;", "design"),
    ] {
        assert_eq!(Source::new(Path::new(path), code).against_the_floors(), [wrong], "{code}");
    }
}

#[test]
fn nothing_outside_the_rules_names_a_variant_or_a_kind_of_clue() {
    // The default week is a list of what to make, and decides nothing by it.
    let outside = sources()
        .into_iter()
        .filter(|source| source.module() != "genres" && source.path != Path::new("spec/daily.rs"));
    for source in outside {
        for kind in ["Variant::", "Clues::"] {
            let members = source.code.split(kind).skip(1).map(first_name);
            let named: Vec<&str> =
                members.filter(|name| name.starts_with(char::is_uppercase)).collect();
            assert_eq!(named, [""; 0], "in {:?}", source.path);
        }
    }
}

#[test]
fn a_genre_knows_no_other_and_nothing_above_the_registry_knows_any() {
    let registry = ["genres/mod.rs", "genres/variant.rs"].map(Path::new);
    for source in sources().iter().filter(|source| !registry.contains(&&*source.path)) {
        for genre in [
            "digits",
            "binary",
            "star_battle",
            "nonogram",
            "tents",
            "hitori",
            "bridges",
            "slitherlink",
            "train_tracks",
        ] {
            let is_own = source.path.starts_with(Path::new("genres").join(genre));
            // `contents::` is no use of `tents::`.
            let is_word = |at: usize| !source.code[..at].ends_with(char::is_alphabetic);
            // A module of its own may share the name.
            let lead = if source.code.contains(&format!("mod {genre};")) { "genres::" } else { "" };
            let is_used =
                source.code.match_indices(&format!("{lead}{genre}::")).any(|it| is_word(it.0));
            assert!(is_own || !is_used, "{:?}", source.path);
        }
    }
}

#[test]
fn the_manual_has_every_module_in_its_table() {
    let manual = include_str!("../docs/architecture.md");
    let places: Vec<usize> = FLOORS[3..]
        .iter()
        .map(|floor| manual.find(&format!("| `{}`", floor[0])).unwrap())
        .collect();
    assert!(places.is_sorted());
    assert!(FLOORS.concat().iter().all(|module| manual.contains(&format!("`{module}`"))));
}
