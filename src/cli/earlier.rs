//! Telling the files that an earlier run wrote from those that only have their names.
//!
//! Where there is doubt the answer is no, since that costs only a spare copy.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sha2::{Digest, Sha256};

/// Larger than any book.
const LARGEST_PDF: u64 = 1 << 30;

/// The time for files that are written together: now, in whole milliseconds.
pub fn stamp() -> SystemTime {
    whole_milliseconds(SystemTime::now())
}

fn whole_milliseconds(time: SystemTime) -> SystemTime {
    let nanoseconds = time.duration_since(UNIX_EPOCH).map_or(0, |since| since.subsec_nanos());
    time - Duration::from_nanos((nanoseconds % 1_000_000).into())
}

/// How far from its PDF's time the times of a book's other files can be. Without a stamp, they
/// were copied one after another, or so written by the first release.
fn leeway(built: SystemTime) -> Duration {
    Duration::from_secs(if built == whole_milliseconds(built) { 0 } else { 2 })
}

/// When a book's PDF was written, if this is one and has not been changed since.
pub fn book(pdf: &Path) -> Option<SystemTime> {
    let found = pdf.metadata().ok().filter(|found| found.len() <= LARGEST_PDF)?;
    let bytes = fs::read(pdf).ok()?;
    // Each has as its ID a digest of all that comes before its table of objects.
    let end = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(400)..]).to_lowercase();
    let table = end.strip_suffix("\n%%eof\n")?.rsplit('\n').next()?.parse().ok()?;
    let digest = Sha256::digest(bytes.get(..table)?);
    let id: String = digest[..16].iter().map(|byte| format!("{byte:02x}")).collect();
    found.modified().ok().filter(|_| end.contains(&id))
}

/// The same for a PDF that is not a book, since it has no puzzles beside it.
pub fn lone_pdf(pdf: &Path) -> Option<SystemTime> {
    if pdf.with_extension("jsonl").exists() { None } else { book(pdf) }
}

/// Whether this is a cover or the answers from that build of a book, or from one before it.
pub fn is_part(pdf: &Path, built: SystemTime) -> bool {
    lone_pdf(pdf).is_some_and(|own| own <= built + leeway(built))
}

/// Whether these are the puzzles that were written with that build of a book.
pub fn is_records(path: &Path, built: SystemTime) -> bool {
    const LONGEST_RECORD: u64 = 1 << 16;
    let Ok(file) = File::open(path) else { return false };
    let time = file.metadata().and_then(|found| found.modified());
    if !time.is_ok_and(|time| time <= built + leeway(built) && built <= time + leeway(built)) {
        return false;
    }
    let (mut file, mut line, mut last) = (BufReader::new(file), String::new(), 0);
    let mut section = None;
    while file.by_ref().take(LONGEST_RECORD).read_line(&mut line).is_ok() {
        if line.is_empty() {
            return last > 0;
        }
        let record: serde_json::Value = serde_json::from_str(&line).unwrap_or_default();
        // Numbers start again on each day's sheet, and on each pupil's, which is a section.
        let is_next = record["number"] == last + 1;
        let is_next_section =
            section.is_some_and(|last: u64| record["section"] == last.saturating_add(1));
        let is_new_sheet = record["number"] == 1 && (record["date"].is_string() || is_next_section);
        if !line.starts_with("{\"format\":") || !(is_next || is_new_sheet) {
            return false;
        }
        last = if is_next { last + 1 } else { 1 };
        section = record["section"].as_u64();
        line.clear();
    }
    false
}

/// Whether this is an image that `export` drew, by the way in which it starts.
pub fn is_image(path: &Path) -> bool {
    let mut start = Vec::new();
    if File::open(path).and_then(|file| file.take(2000).read_to_end(&mut start)).is_err() {
        return false;
    }
    if start.starts_with(b"%PDF") {
        return lone_pdf(path).is_some();
    }
    // Editors add chunks of their own between a PNG's header, its resolution and its dots.
    let chunk = |at: usize| start.get(at..at + 4).unwrap_or_default();
    let is_png = [chunk(12), chunk(37), chunk(58)] == [b"IHDR", b"pHYs", b"IDAT"];
    let text = String::from_utf8_lossy(&start);
    let mut lines = text.lines().skip(1).filter(|line| !line.starts_with("<title>"));
    let mut has_next = |first: &str, lasts: &[&str]| {
        lines.next().is_some_and(|line| {
            line.starts_with(first) && lasts.iter().any(|last| line.ends_with(last))
        })
    };
    is_png
        || (has_next(r#"<svg xmlns="http://www.w3.org/2000/svg" width=""#, &["\">"])
            && has_next("<rect width=", &[r##"fill="#ffffff"/>"##, r#"fill="none"/>"#]))
}
