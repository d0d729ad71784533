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
mod stages;
#[cfg(test)]
mod tests;
mod values;
mod words;

use puzzlebook::{Change, Spec, Workers};
use serde::Deserialize;
use serde_json::{Value, json};

pub use faults::Refusal;
pub use project::FILE_BYTES;
use project::{Project, Shelf};
use stages::{Download, Leaf, Stages};

/// A file, or a project's archive, with the line before it.
pub const REQUEST_BYTES: usize = 2 * FILE_BYTES;

/// The JSON of a request. It is ample for a spec of the largest size.
const LINE_BYTES: usize = 8 << 20;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Request {
    /// The keys and the presets.
    Describe,
    /// A preset's spec and files, for a book of some year and seed.
    Preset {
        name: String,
        year: u16,
        seed: u32,
    },
    /// A picture of a `preset`, or of one choice of a key.
    Picture {
        of: String,
        name: String,
    },
    /// A picture of a project, like a preset's.
    Specimen {
        project: Project,
    },
    /// What a shelf says of a spec.
    About {
        text: String,
    },
    /// Keeps the bytes of a file, for projects to refer to.
    Store {
        id: String,
    },
    /// The project in the bytes of a spec or an archive.
    Open {
        name: String,
    },
    /// A project as one file.
    Save {
        project: Project,
    },
    /// A spec's text after some changes.
    Edit {
        text: String,
        changes: Vec<Change>,
    },
    /// A spec's values, and its faults or its figures. It makes no puzzle.
    Plan {
        project: Project,
    },
    /// The figures and headings with the puzzles in place, and some pages as SVG.
    Pages {
        project: Project,
        leaves: Vec<Leaf>,
    },
    Download {
        project: Project,
        part: Download,
    },
    /// A spec with `keep`, and the file of its puzzles.
    Keep(keeping::Ask),
    Play(play::Ask),
}

pub struct Response(pub Value, Vec<u8>);

impl From<Value> for Response {
    fn from(value: Value) -> Response {
        Response(value, Vec::new())
    }
}

impl Response {
    /// A project for the browser to take over: the spec, and the files one after another.
    pub fn project(name: &str, text: &str, files: Vec<(String, Vec<u8>)>) -> Response {
        let sizes = Vec::from_iter(files.iter().map(|(name, bytes)| json!([name, bytes.len()])));
        let bytes = files.into_iter().flat_map(|(_, bytes)| bytes).collect();
        Response(json!({ "name": name, "text": text, "files": sizes }), bytes)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        [format!("{}\n", self.0).into_bytes(), self.1].concat()
    }
}

/// What it remembers only saves work: each request says all that decides its response.
#[derive(Default)]
pub struct Studio {
    shelf: Shelf,
    stages: Stages,
    table: play::Table,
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
        let Studio { shelf, stages, table } = self;
        Ok(match request {
            Request::Describe => catalogue::describe().into(),
            Request::Preset { name, year, seed } => catalogue::preset(&name, year, seed)?,
            Request::Picture { of, name } => catalogue::picture(&of, &name, workers)?.into(),
            Request::Specimen { project } => {
                let (spec, _) = project.spec(shelf.files(&project)?)?;
                catalogue::specimen(&spec, workers)?.into()
            }
            Request::About { text } => {
                let top = values::read(&text).unwrap_or_default();
                json!({ "title": values::title(&top), "isDaily": values::is_daily(&top) }).into()
            }
            Request::Store { id } => shelf.store(id, bytes).map(|()| json!({}))?.into(),
            Request::Open { name } => archive::open(&name, bytes)?,
            Request::Save { project } => archive::save(&project, &shelf.files(&project)?)?,
            Request::Edit { text, changes } => {
                json!({ "text": Spec::edit(&text, &changes)? }).into()
            }
            Request::Plan { project } => stages.plan(&project, shelf, workers)?.into(),
            Request::Pages { project, leaves } => {
                stages.pages(&project, &leaves, shelf, workers)?.into()
            }
            Request::Download { project, part } => {
                stages.download(&project, part, shelf, workers)?
            }
            Request::Keep(ask) => keeping::keep(&ask, shelf, workers)?,
            Request::Play(ask) => table.answer(ask)?.into(),
        })
    }
}
