//! Keeping a project's puzzles, and replacing some.

use puzzlebook::{KeptBook, Workers};
use serde::Deserialize;
use serde_json::json;

use super::{Project, Refusal, Response, Shelf, archive, faults};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KeepRequest {
    project: Project,
    /// One of its files, which has the puzzles of a book as it was printed.
    from: Option<String>,
    /// The numbers of the puzzles to replace.
    #[serde(default)]
    replace: Vec<usize>,
    /// Whose sheet those are on.
    pupil: Option<String>,
    /// Whether the response is to have the `next` volume's spec too.
    #[serde(default)]
    wants_next: bool,
}

pub fn keep(ask: &KeepRequest, shelf: &mut Shelf, workers: &Workers) -> Result<Response, Refusal> {
    let KeepRequest { project, from, replace, pupil, wants_next } = ask;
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
        let like_own = |text: String| archive::with_line_ends_of(project.text.as_bytes(), &text);
        let next = wants_next.then(|| book.next_spec_text(&name, "".as_ref())).transpose()?;
        let (text, next) = (like_own(book.spec_text(&name)?), next.map(like_own));
        let head = json!({ "text": text, "next": next, "name": name, "warnings": warnings });
        Ok(Response(head, book.to_records().into()))
    };
    kept().map_err(|error| project.refusal(error))
}
