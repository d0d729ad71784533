//! Which of a project's files are saved with it. An archive gets passed on, so it holds only what
//! the book uses.

use std::path::Path;

use puzzlebook::{MemoryStorage, Needed, Spec, Storage};
use serde_json::{Value, json};

use super::project::{Files, Project};

/// Of files that name others.
const NAMING: [&str; 2] = ["md", "toml"];
/// Of other files that are no class list.
const NAMED: [&str; 7] = ["png", "jpg", "jpeg", "ttf", "otf", "ttc", "jsonl"];

#[derive(Default)]
pub struct Packing {
    pub files: Files,
    /// A warning for each of the others.
    pub left: Vec<Value>,
}

impl Packing {
    pub fn of(project: &Project, files: &Files) -> Packing {
        let storage = project.storage(files.clone());
        let used = Spec::used_files(storage.clone(), &project.name);
        // A fault may keep the reader from a file that the mended spec will want.
        let is_faulty = Spec::open_in(storage, &project.name).is_err();
        let mentions = if is_faulty { mentions(project, files) } else { String::new() };
        let mut packing = Packing::default();
        for (name, bytes) in files.iter().filter(|(name, _)| *name != project.name) {
            // The spec may reach it by another path, such as `./art.png`.
            let alone = MemoryStorage::default().with_file(name, "");
            let needed = used.iter().find(|(path, _)| alone.find(path).is_ok()).map(|it| it.1);
            let may_be_used = is_mentioned(name, &mentions, &[&NAMING[..], &NAMED].concat());
            match needed.or(may_be_used.then_some(&Needed::Whole)) {
                None if is_faulty => packing.leave(name, "may not be used by the book", MEND),
                None => packing.leave(name, "is not used by the book", ""),
                Some(_) if !is_inside(name) => {
                    let hint = "the spec still names it where it is";
                    packing.leave(name, "is outside the spec's folder", hint)
                }
                Some(Needed::Whole) => packing.files.push((name.clone(), bytes.clone())),
                Some(Needed::Names(text)) => {
                    packing.files.push((name.clone(), text.as_bytes().into()))
                }
                Some(_) => packing.leave(name, "may hold more than pupils' names", MEND),
            }
        }
        packing
    }

    fn leave(&mut self, name: &str, why: &str, hint: &str) {
        let cause = format!("`{name}` {why}, so it is not saved with it");
        self.left.push(json!({ "cause": cause, "hint": hint, "remedies": [], "isWarning": true }));
    }
}

const MEND: &str = "mend the book's faults, and save it again";

/// Whether a name stays inside the folder that an archive is unpacked into.
fn is_inside(name: &str) -> bool {
    !name.contains(':') && name.split(['/', '\\']).all(|step| !matches!(step, "" | ".."))
}

/// The text of a spec, and of the pages and the theme that it mentions.
fn mentions(project: &Project, files: &Files) -> String {
    let naming = files.iter().filter(|(name, _)| is_mentioned(name, &project.text, &NAMING));
    let texts = naming.filter_map(|(name, bytes)| Spec::decode(name, bytes).ok());
    texts.chain([project.text.clone()]).collect()
}

fn is_mentioned(name: &str, text: &str, endings: &[&str]) -> bool {
    let path = Path::new(name);
    path.extension().is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
        && path.file_name().is_some_and(|own| text.contains(&*own.to_string_lossy()))
}
