//! The studio's engine: a function from request to response, on the public library alone.
//!
//! The command serves it over HTTP, and `web/wasm` compiles the same files for a browser's worker.
//! It touches no disk and reads no clock. A message is a line of JSON, and then any bytes.

pub mod archive;
mod catalogue;
mod faults;
mod keeping;
mod offers;
mod packing;
mod play;
mod project;
mod response;
mod stages;
#[cfg(test)]
mod tests;
mod values;
mod words;

use puzzlebook::{Change, Spec, Workers};
use serde::Deserialize;
use serde_json::json;

pub use faults::Refusal;
#[cfg(not(target_family = "wasm"))]
pub use project::FILE_BYTES;
pub use project::REQUEST_BYTES;
use project::{Project, Shelf};
pub use response::Response;
use stages::{Download, PageRef, Staged};

/// The JSON of a request. It is ample for a spec of the largest size.
const LINE_BYTES: usize = 8 << 20;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Op {
    /// The keys and the presets.
    Describe,
    /// A preset's spec and files, for a book of some year and seed.
    Preset { name: String, year: u16, seed: u32 },
    /// A picture of a `preset`, or of one choice of a key.
    Picture { of: String, name: String },
    /// A picture of a project, like a preset's.
    Specimen { project: Project },
    /// What a shelf says of a spec.
    About { text: String },
    /// Keeps the bytes of a file, for projects to refer to.
    Store { id: String },
    /// The project in the bytes of a spec or an archive.
    Open { name: String },
    /// A project as one file.
    Save { project: Project },
    /// A spec's text after some changes.
    Edit { text: String, changes: Vec<Change> },
    /// A spec's values, and its faults or its figures. It makes no puzzle.
    Plan { project: Project },
    /// The figures and headings with the puzzles in place, and some pages as SVG.
    Pages { project: Project, leaves: Vec<PageRef> },
    /// One of the files that a build writes.
    Download { project: Project, part: Download },
    /// A spec with `keep`, and the file of its puzzles.
    Keep(keeping::KeepRequest),
    /// What the play page asks.
    Play(play::Ask),
}

/// What it remembers only saves work: each request says all that decides its response.
#[derive(Default)]
pub struct Studio {
    shelf: Shelf,
    /// The last project that could be planned.
    last: Option<Staged>,
    offers: offers::Offers,
    game: play::LastGame,
}

impl Studio {
    /// The workers report the progress of a long request, and can give it up.
    pub fn respond(&mut self, request: &[u8], workers: &Workers) -> Vec<u8> {
        self.answer(request, workers).unwrap_or_else(|no| no.into_json().into()).into_bytes()
    }

    fn answer(&mut self, request: &[u8], workers: &Workers) -> Result<Response, Refusal> {
        let end = request.iter().position(|&byte| byte == b'\n').unwrap_or(request.len());
        if end > LINE_BYTES || request.len() > REQUEST_BYTES {
            return Err(Refusal::plain("this is too large for the studio", "use the command"));
        }
        let bytes = request.get(end + 1..).unwrap_or_default();
        let request = serde_json::from_slice(&request[..end]).map_err(|error| {
            Refusal::plain(format!("the studio cannot read this request: {error}"), "reload it")
        })?;
        let shelf = &mut self.shelf;
        Ok(match request {
            Op::Describe => catalogue::describe().into(),
            Op::Preset { name, year, seed } => catalogue::preset(&name, year, seed)?,
            Op::Picture { of, name } => catalogue::picture(&of, &name, workers)?.into(),
            Op::Specimen { project } => {
                let (spec, _) = project.spec(shelf.files(&project)?)?;
                catalogue::specimen(&spec, workers)?.into()
            }
            Op::About { text } => {
                let top = values::read(&text).unwrap_or_default();
                json!({ "title": values::title(&top), "isDaily": values::is_daily(&top) }).into()
            }
            Op::Store { id } => shelf.store(id, bytes).map(|()| json!({}))?.into(),
            Op::Open { name } => archive::open(&name, bytes)?,
            Op::Save { project } => archive::save(&project, &shelf.files(&project)?)?,
            Op::Edit { text, changes } => json!({ "text": Spec::edit(&text, &changes)? }).into(),
            Op::Plan { project } => self.plan(&project, workers)?.into(),
            Op::Pages { project, leaves } => {
                self.stages(&project, workers)?.pages(&leaves, workers)?.into()
            }
            Op::Download { project, part } => {
                self.stages(&project, workers)?.download(part, workers)?
            }
            Op::Keep(ask) => keeping::keep(&ask, shelf, workers)?,
            Op::Play(ask) => self.game.answer(ask)?.into(),
        })
    }
}
