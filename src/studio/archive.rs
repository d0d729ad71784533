//! A project as one file: its spec alone or, with its files, a ZIP archive.

use std::io::{Cursor, Read, Write};

use puzzlebook::{Error, Spec};
use serde_json::{Value, json};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::packing::Packing;
use super::project::{FILE_BYTES, FILES, Files, PROJECT_BYTES};
use super::{Project, REQUEST_BYTES, Refusal, Response, values};

/// The response has a warning for each file that is `left` out.
pub fn save(project: &Project, files: &Files) -> Result<Response, Refusal> {
    // A text that the studio could not open again is refused now, while it can be mended.
    Spec::decode(&project.name, project.text.as_bytes())?;
    let Packing { files, left } = Packing::of(project, files);
    if files.is_empty() {
        let about = json!({ "name": format!("{}.toml", project.stem()), "left": left });
        return Ok(Response(about, project.text.clone().into()));
    }
    let files = files.iter().map(|(name, bytes)| (name, &bytes[..]));
    let bytes = zip([(&project.name, project.text.as_bytes())].into_iter().chain(files))?;
    if bytes.len() >= REQUEST_BYTES - 1000 {
        let cause = format!("this book's files are over the limit of {} MB", REQUEST_BYTES >> 20);
        return Err(Refusal::plain(cause, "use fewer, or make them smaller"));
    }
    Ok(Response(json!({ "name": format!("{}.zip", project.stem()), "left": left }), bytes))
}

pub fn zip<'a>(files: impl Iterator<Item = (&'a String, &'a [u8])>) -> Result<Vec<u8>, Refusal> {
    let pack = || -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        // Pictures, which are most of the bytes, are compressed already.
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        for (name, bytes) in files {
            archive.start_file(name, options)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    pack().map_err(|it| Refusal::plain(format!("cannot save: {it}"), "rename the file"))
}

/// With the line ends that a file has.
pub fn with_line_ends_of(file: &[u8], text: &str) -> String {
    text.replace("\r\n", "\n").replace('\n', if file.contains(&b'\r') { "\r\n" } else { "\n" })
}

/// A spec's text, for editing and saving again.
pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, Error> {
    Ok(with_line_ends_of(bytes, &Spec::decode(name, bytes)?))
}

pub fn is_archive(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

pub fn open(name: &str, bytes: &[u8]) -> Result<Response, Refusal> {
    if !is_archive(name) {
        let text = text_of(name, bytes)?;
        let mut response = Response::project(name, &text, Vec::new());
        // What is not even TOML is most likely a spec to mend.
        response.0["isSpec"] = values::read(&text).is_none_or(|top| has_puzzles(&top)).into();
        return Ok(response);
    }
    let Unpacked { name: own, spec, files } = Unpacked::of(bytes).map_err(|why| {
        Refusal::plain(format!("cannot open `{name}`: {why}"), "unpack it, and drop its files here")
    })?;
    Ok(Response::project(&own, &text_of(&own, &spec)?, files))
}

/// A spec, and its files by the names that it has for them.
pub struct Unpacked {
    pub name: String,
    pub spec: Vec<u8>,
    pub files: Vec<(String, Vec<u8>)>,
}

impl Unpacked {
    /// Of an archive. It fails with the reason in words.
    pub fn of(bytes: &[u8]) -> Result<Unpacked, String> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| error.to_string())?;
        // The studio gives its files no date, and saves the spec first, whatever state that is in.
        let is_own = archive.by_index(0).is_ok_and(|first| {
            first.is_file()
                && first.last_modified() == Some(DateTime::DEFAULT)
                && first.compression() == CompressionMethod::Stored
                && first.name().is_ok_and(|name| !name.contains('/'))
        });
        let mut files = unpack(archive)?;
        let is_spec = |(name, bytes): &(String, Vec<u8>)| {
            let values = || values::read(&Spec::decode(name, bytes).ok()?);
            name.to_lowercase().ends_with(".toml") && values().is_some_and(|top| has_puzzles(&top))
        };
        let specs = Vec::from_iter((0..files.len()).filter(|&at| is_spec(&files[at])));
        let place = match specs[..] {
            _ if is_own && files[0].0.to_lowercase().contains(".toml") => 0,
            [only] => only,
            [] if is_own || files.first().is_some_and(|(name, _)| name.ends_with(".toml")) => 0,
            _ => return Err(format!("it has {} specs, not one", specs.len())),
        };
        let (path, spec) = files.remove(place);
        let (folder, own) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let from_spec = |name: String| match name.strip_prefix(folder) {
            Some(below) => below.into(),
            None => "../".repeat(folder.matches('/').count()) + &name,
        };
        let files = files.into_iter().map(|(name, bytes)| (from_spec(name), bytes)).collect();
        Ok(Unpacked { name: own.into(), spec, files })
    }
}

/// A theme or a wording file is TOML too, but has none.
fn has_puzzles(top: &Value) -> bool {
    top["section"].is_array() || top["daily"].is_array() || top["calendar"]["first"].is_string()
}

fn unpack(mut archive: ZipArchive<Cursor<&[u8]>>) -> Result<Vec<(String, Vec<u8>)>, String> {
    // The spec is one more.
    if archive.len() > FILES + 1 {
        return Err(format!("it has more than the limit of {FILES} files"));
    }
    let (mut files, mut room) = (Vec::new(), PROJECT_BYTES);
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|error| error.to_string())?;
        let name = file.name().map_err(|error| error.to_string())?.replace('\\', "/");
        if file.is_dir() || name.starts_with("__MACOSX/") {
            continue;
        }
        let (most, mut bytes) = (room.min(FILE_BYTES), Vec::new());
        file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
        if bytes.len() > most {
            let (one, all) = (FILE_BYTES >> 20, PROJECT_BYTES >> 20);
            return Err(format!("it is over the limit of {one} MB for a file or {all} MB in all"));
        }
        room -= bytes.len();
        files.push((name, bytes));
    }
    Ok(files)
}
