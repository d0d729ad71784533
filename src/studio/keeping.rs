//! Keeping a project's puzzles, and replacing some.

use puzzlebook::{Error, KeptBook, Workers};
use serde::Deserialize;
use serde_json::json;

use super::{Project, Refusal, Response, Shelf, faults};

#[derive(Deserialize)]
pub struct Ask {
    project: Project,
    /// One of its files, which has the puzzles of a book as it was printed.
    from: Option<String>,
    /// The numbers of the puzzles to replace.
    #[serde(default)]
    replace: Vec<usize>,
    /// Whose sheet those are on.
    pupil: Option<String>,
}

pub fn keep(ask: &Ask, shelf: &mut Shelf, workers: &Workers) -> Result<Response, Refusal> {
    let Ask { project, from, replace, pupil } = ask;
    let files = shelf.files(project)?;
    let kept = || {
        let (spec, _) = project.spec(files)?;
        let mut book = match from {
            Some(file) => KeptBook::from_file(&spec, file, workers)?,
            None => KeptBook::new(&spec, workers)?,
        };
        let counted_on =
            |&number: &usize| pupil.as_ref().map_or(Ok(number), |it| book.number_of(it, number));
        let numbers = replace.iter().map(counted_on).collect::<Result<Vec<_>, _>>()?;
        book.replace(&numbers, workers)?;
        let name = match spec.kept_file() {
            Some(file) => file.display().to_string(),
            None => project.free_name(&format!("{}-puzzles", project.stem()), "jsonl"),
        };
        let warnings = faults::shown(book.warnings(), &project.name);
        let head = json!({ "text": book.spec_text(&name)?, "name": name, "warnings": warnings });
        Ok(Response(head, book.to_records().into()))
    };
    kept().map_err(|error: Error| Refusal::of(&error, &project.name))
}
