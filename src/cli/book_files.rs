//! The files that a book is saved as.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use puzzlebook::{Book, Spec};

use super::earlier::{self, Build, Owner};
use super::save::{Batch, is_folder};
use super::{Failure, argument, counted, say, shown, spec_file};

const FOLDER: &str = "output/";

/// The puzzle file of a spec's last build to the default path, if there is one.
pub fn last_build(spec: &Path) -> Option<PathBuf> {
    let pdf = Path::new(FOLDER).join(spec.file_stem()?).with_added_extension("pdf");
    let owner = Owner::new(&pdf, Some(spec));
    // A release that wrote no notes has left pages that tell of no puzzle file.
    let is_unnoted =
        !owner.note.exists() && !earlier::seal(&pdf).is_some_and(|it| it.has_records());
    Some(pdf.with_extension("jsonl")).filter(|it| it.is_file() && (owner.is_same() || is_unnoted))
}

pub struct BookFiles {
    pdf: PathBuf,
    /// `None` if the user gave the PDF's name, and so meant to replace whatever has it.
    owner: Option<Owner>,
    /// The spec, if it is that of a book.
    book_spec: Option<PathBuf>,
    batch: Batch,
}

impl BookFiles {
    /// Settles the names, and refuses bad ones before the work starts. The PDF is called `stem`
    /// if `output` is absent or a folder.
    pub fn new(
        (spec, path): (&Spec, Option<&Path>),
        output: Option<PathBuf>,
        stem: &OsStr,
    ) -> Result<BookFiles, Failure> {
        let output = output.unwrap_or_else(|| FOLDER.into());
        let is_pdf = output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
        let pdf = if is_pdf {
            output
        } else if is_folder(&output) {
            output.join(stem).with_added_extension("pdf")
        } else {
            let cause = format!("the output `{}` does not end in .pdf", output.display());
            return Err(Failure::input(cause, "name a PDF, or a folder with / at its end"));
        };
        let book_spec = path.filter(|it| !spec.is_daily() && !spec_file::is_archive(it));
        let files = BookFiles {
            owner: (!is_pdf).then(|| Owner::new(&pdf, path)),
            book_spec: book_spec.map(PathBuf::from),
            pdf,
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
        if book.kept_count() > 0 {
            summary += &format!(", {} of the puzzles kept", book.kept_count());
        }
        summary.extend(book.seed().map(|seed| format!(", seed {seed}")));
        summary
            .extend(book.spine_mm().map(|mm| format!(", spine {mm:.1} mm ({:.3} in)", mm / 25.4)));
        let mut stale = Vec::new();
        for (what, path, bytes) in files {
            if let Some(bytes) = bytes {
                self.batch.add(&path, bytes)?;
                summary += &format!("\n  {what:9}{}", shown(&path));
            } else if earlier::is_own(&path) {
                stale.push(path);
            }
        }
        let (new_records, records) = (&records, self.records());
        let BookFiles { pdf, owner, book_spec, mut batch } = self;
        let noted = owner.as_ref().filter(|it| !it.way.is_empty() || it.note.exists());
        noted.map_or(Ok(()), |owner| batch.add(&owner.note, owner.way.as_bytes()))?;
        let mut is_irreplaceable = false;
        let set_aside = batch.commit(|| {
            let earlier = Build::at(&pdf, new_records);
            is_irreplaceable = earlier.is_irreplaceable;
            let is_same = owner.as_ref().is_none_or(Owner::is_same);
            let (Build { has_own_pdfs, has_own_records, .. }, pdf, records, owner) =
                (earlier, &pdf, &records, &owner);
            move |path: &Path| match owner {
                None if path == pdf => true,
                Some(owner) if path == owner.note => true,
                _ if path == pdf => is_same && has_own_pdfs,
                _ if path == records => is_same && has_own_records,
                _ => is_same && has_own_pdfs && earlier::is_own(path),
            }
        })?;
        let earlier = set_aside.iter().find(|(path, _)| is_irreplaceable && *path == records);
        if let Some((_, file)) = earlier {
            let way = match book_spec {
                Some(spec) => {
                    format!("run:\n  puzzlebook keep {} --from {}", argument(&spec), argument(file))
                }
                None => format!("name it in a spec:\n  [[section]]\n  file = '{}'", shown(file)),
            };
            let file = shown(file);
            say(format!(
                "{file} has puzzles that this release may not make again. To print them, {way}"
            ));
        }
        for path in stale {
            let name = shown(&path);
            say(format!("warning: {name} is from an earlier build, and may not match this book"));
        }
        Ok(summary)
    }
}

fn beside(pdf: &Path, ending: &str) -> PathBuf {
    let mut name = pdf.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    pdf.with_file_name(name)
}
