//! The files that a book is saved as.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use puzzlebook::{Book, Spec};

use super::save::{Batch, is_folder};
use super::{Failure, counted, earlier, say, shown};

pub struct BookFiles {
    pdf: PathBuf,
    /// Whether the user gave the PDF's name, and so meant to replace whatever has it.
    is_named: bool,
    batch: Batch,
}

impl BookFiles {
    /// Settles the names, and refuses bad ones before the work starts. The PDF is called `stem`
    /// if `output` is absent or a folder.
    pub fn new(spec: &Spec, output: Option<PathBuf>, stem: &OsStr) -> Result<BookFiles, Failure> {
        let output = output.unwrap_or_else(|| "output/".into());
        let is_pdf = output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
        let pdf = if is_pdf {
            output
        } else if is_folder(&output) {
            output.join(stem).with_added_extension("pdf")
        } else {
            let cause = format!("the output `{}` does not end in .pdf", output.display());
            return Err(Failure::input(cause, "name a PDF, or a folder with / at its end"));
        };
        let files = BookFiles {
            pdf,
            is_named: is_pdf,
            batch: Batch::new(spec.inputs().iter().map(PathBuf::as_path)),
        };
        files.batch.foresee(&files.pdf)?;
        files.batch.foresee(&files.records())?;
        Ok(files)
    }

    fn records(&self) -> PathBuf {
        self.pdf.with_extension("jsonl")
    }

    /// Writes them all, and returns a summary.
    pub fn save(mut self, book: &Book) -> Result<String, Failure> {
        let records = book.to_records();
        let files = [
            ("Pages", self.pdf.clone(), Some(book.pdf())),
            ("Answers", beside(&self.pdf, "-answers.pdf"), book.answers_pdf()),
            ("Cover", beside(&self.pdf, "-cover.pdf"), book.cover_pdf()),
            ("Puzzles", self.records(), Some(records.as_bytes())),
        ];
        let (puzzles, pages) =
            (counted(book.puzzles().len(), "puzzle"), counted(book.pages(), "page"));
        let mut summary = format!("{puzzles} on {pages}");
        summary.extend(book.seed().map(|seed| format!(", seed {seed}")));
        summary
            .extend(book.spine_mm().map(|mm| format!(", spine {mm:.1} mm ({:.3} in)", mm / 25.4)));
        let mut stale = Vec::new();
        for (what, path, bytes) in files {
            if let Some(bytes) = bytes {
                self.batch.add(&path, bytes)?;
                summary += &format!("\n  {what:9}{}", shown(&path));
            } else if earlier::book(&path).is_some() {
                stale.push(path);
            }
        }
        let records = self.records();
        let BookFiles { pdf, is_named, batch } = self;
        batch.commit(|| {
            let built = earlier::book(&pdf);
            move |path: &Path| match built {
                _ if path == pdf => is_named || built.is_some(),
                Some(built) if path == records => earlier::is_records(path, built),
                Some(built) => earlier::is_part(path, built),
                None => false,
            }
        })?;
        for path in stale {
            let name = shown(&path);
            say(format_args!(
                "warning: {name} is from an earlier build, and may not match this book"
            ));
        }
        Ok(summary)
    }
}

fn beside(pdf: &Path, ending: &str) -> PathBuf {
    let mut name = pdf.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    pdf.with_file_name(name)
}
