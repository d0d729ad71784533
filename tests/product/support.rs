//! What the tests share.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use assert_cmd::Command;
use puzzlebook::{Book, Error, MemoryStorage, Pages, Plan, Spec, Workers};
use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_puzzlebook");

/// A classic with one solution.
pub const LINE: &str =
    ".8.19..4...1..8..2647..5.1....6..4.1.198.372.7.6..4....7.5..9633..4..2...6..79.5.";
pub const SOLUTION: &str =
    "283196547951748632647235819538627491419853726726914385174582963395461278862379154";

/// A record of each of the first release's variants, as it wrote them. Later ones do not join it.
pub const FORMAT_1: &str = include_str!("../fixtures/format-1.jsonl");

pub static WORKERS: LazyLock<Workers> = LazyLock::new(|| Workers::new(2).unwrap());

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn section(variant: &str, level: &str, count: usize) -> String {
    format!("[[section]]\nvariant = \"{variant}\"\nlevel = \"{level}\"\ncount = {count}\n")
}

pub fn build(spec: impl AsRef<[u8]>) -> Book {
    Book::build(&Spec::parse(spec).unwrap(), &WORKERS).unwrap()
}

/// The text of each page of a PDF, with a line feed between its lines.
pub fn texts(pdf: &[u8]) -> Vec<String> {
    crate::pdf_text::pages(pdf).into_iter().map(|lines| lines.join("\n")).collect()
}

/// A book from a spec and the files that it names.
pub fn build_with(spec: &str, files: &[(&str, &[u8])]) -> Result<Book, Error> {
    pages(spec, files)?.to_book(&WORKERS)
}

/// Asserts that a spec is refused, in words that hold a phrase.
pub fn refused(spec: &str, files: &[(&str, &[u8])], phrase: &str) {
    let error = pages(spec, files).expect_err(spec).to_string();
    assert!(error.contains(phrase), "{error}");
}

pub fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn without(mut record: Value, keys: &[&str]) -> Value {
    record.as_object_mut().unwrap().retain(|key, _| !keys.contains(&key.as_str()));
    record
}

/// The records without their places in a book.
pub fn unplaced(lines: &str) -> Vec<Value> {
    objects(lines).into_iter().map(|record| without(record, &["number", "section"])).collect()
}

/// The fixture's first record of a variant.
pub fn record(variant: &str) -> Value {
    objects(FORMAT_1).into_iter().find(|record| record["variant"] == variant).unwrap()
}

pub fn utf16(text: &str) -> Vec<u8> {
    "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// A picture in the format that a name ends in: red at the top left, and elsewhere blue.
pub fn picture(name: &str, width: u32, height: u32) -> Vec<u8> {
    let colour = |x, y| if 2 * x < width && 2 * y < height { [200, 0, 0] } else { [0, 0, 200] };
    let pixels = image::RgbImage::from_fn(width, height, |x, y| colour(x, y).into());
    let mut bytes = std::io::Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, image::ImageFormat::from_path(name).unwrap()).unwrap();
    bytes.into_inner()
}

/// The pages of a spec that is in memory with some files.
pub fn pages(spec: &str, files: &[(&str, &[u8])]) -> Result<Pages, Error> {
    let storage = MemoryStorage::default().with_file("spec.toml", spec);
    let storage =
        files.iter().fold(storage, |storage, (name, bytes)| storage.with_file(name, bytes));
    let plan = Plan::new(&Spec::open_in(storage, "spec.toml")?, &WORKERS)?;
    plan.set(&plan.make_puzzles(&WORKERS)?, &WORKERS)
}

/// A section that takes so many pages, and next to no time.
pub fn filler(pages: usize) -> String {
    format!("{}size = 6\nper_page = 1\n", section("classic", "easy", pages))
}

/// The pictures in a PDF.
pub fn embedded(pdf: &[u8]) -> Vec<lopdf::Stream> {
    let objects = lopdf::Document::load_mem(pdf).unwrap().objects.into_values();
    let streams = objects.filter_map(|object| object.as_stream().ok().cloned());
    streams.filter(|stream| stream.dict.has(b"ColorSpace")).collect()
}

/// A scratch folder in which to run the command.
pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Desk {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// Every file with its bytes, and every folder.
    pub fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let (mut found, mut folders) = (BTreeMap::new(), vec![self.path("")]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                folders.extend(path.is_dir().then(|| path.clone()));
                found
                    .insert(path.strip_prefix(self.path("")).unwrap().into(), fs::read(&path).ok());
            }
        }
        found
    }

    /// The arguments are parted by spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.feed(&arguments.split(' ').collect::<Vec<_>>(), "")
    }

    pub fn feed(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = Command::new(PROGRAM);
        let output =
            command.current_dir(&self.0).args(arguments).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Run {
        assert_eq!(self.status, 0, "{}", self.err);
        self
    }

    /// Asserts the exit status, and that the message has each of these phrases.
    #[track_caller]
    pub fn fails(self, status: i32, phrases: &[&str]) -> Run {
        assert_eq!(self.status, status, "{}", self.err);
        for phrase in phrases {
            assert!(self.err.contains(phrase), "no {phrase:?} in:\n{}", self.err);
        }
        self
    }
}
