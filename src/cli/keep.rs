//! `puzzlebook keep`, `replace` and `next`.

use std::fs;
use std::path::{Path, PathBuf};

use puzzlebook::{KeptBook, PuzzleFile, Spec, Variant, Workers};

use super::book_files::last_build;
use super::save::{Batch, check_free, folder_of, is_folder, saved_like, way_between};
use super::{Failure, argument, counted, shown, spec_file, warn, work};

#[derive(clap::Args)]
pub struct KeepArguments {
    /// The TOML file that describes the book
    spec: PathBuf,
    /// The puzzle file of the build to keep [default: output/<the spec's name>.jsonl, or else the seed's]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    work: work::WorkOptions,
}

#[derive(clap::Args)]
pub struct ReplaceArguments {
    /// The TOML file that describes the book
    spec: PathBuf,
    /// The numbers of the puzzles. Those of a class count on from sheet to sheet
    #[arg(required = true, value_name = "N", value_delimiter = ',')]
    numbers: Vec<usize>,
    /// The pupil, or the number of the sheet, whose own numbers those are
    #[arg(long, value_name = "NAME")]
    pupil: Option<String>,
    #[command(flatten)]
    work: work::WorkOptions,
}

#[derive(clap::Args)]
pub struct NextArguments {
    /// The TOML file that describes this volume
    spec: PathBuf,
    /// The spec to write, or its folder [default: book-2.toml after book.toml, and so on]
    #[arg(short, long, value_name = "FILE.toml")]
    output: Option<PathBuf>,
    #[command(flatten)]
    work: work::WorkOptions,
}

/// A book's puzzles on their way to its kept file.
struct Keeping<'a> {
    path: &'a Path,
    spec: Spec,
    book: KeptBook,
    /// Where they came from, in words.
    source: String,
}

impl<'a> Keeping<'a> {
    fn new(path: &'a Path, from: Option<&Path>, workers: &Workers) -> Result<Keeping<'a>, Failure> {
        if spec_file::is_archive(path) {
            let cause =
                format!("`{}` is an archive, and this would change its files", path.display());
            let hint = "unpack it and name the spec, or open it in the studio";
            return Err(Failure::input(cause, hint));
        }
        let (spec, built) = (Spec::open(path)?, last_build(path));
        let book = match (from, &built) {
            (Some(file), _) => KeptBook::from_file(&spec, file, workers)?,
            (None, Some(file)) => KeptBook::after_build(&spec, file, workers)?,
            (None, None) => KeptBook::new(&spec, workers)?,
        };
        warn(book.warnings());
        let file =
            from.or(built.as_deref()).filter(|_| from.is_some() || spec.kept_file().is_none());
        let source = match (file, book.new_count()) {
            (None, 0) => String::new(),
            (None, new) => format!(", {new} of them new from the seed"),
            (Some(file), 0) => format!(" from {}", shown(file)),
            (Some(file), new) => {
                format!(" from {}, with {new} new ones that it lacks", shown(file))
            }
        };
        Ok(Keeping { path, spec, book, source })
    }

    fn file(&self) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push("-puzzles.jsonl");
        self.spec.kept_file().map_or(self.path.with_file_name(name), PathBuf::from)
    }

    /// The name that the spec has for it.
    fn file_name(&self) -> String {
        let file = self.file();
        let folder = self.path.parent().unwrap_or(&file);
        file.strip_prefix(folder).unwrap_or(&file).display().to_string()
    }

    /// Saves the puzzles, and a spec with them in the manner that this one was saved in.
    fn save(&self, spec: &Path, text: &str) -> Result<(), Failure> {
        let file = self.file();
        if self.spec.kept_file().is_none() && self.spec.inputs().contains(&file) {
            let cause =
                format!("the puzzles would be kept in `{}`, which the spec reads", file.display());
            return Err(Failure::input(cause, "rename that file, or the spec"));
        }
        let before = fs::read(self.path).unwrap_or_default();
        let mut batch = Batch::new([]);
        batch.add(&file, self.book.to_records().as_bytes())?;
        if spec != self.path || Spec::decode("spec", &before)? != text {
            batch.add(spec, saved_like(&before, text).as_bytes())?;
        }
        let loses_nothing = |_: &Path| {
            let earlier = PuzzleFile::open(&file, Variant::default());
            earlier.is_ok_and(|earlier| self.book.holds_all(&earlier))
        };
        batch.commit(|| |path: &Path| path == self.path || loses_nothing(path)).map(drop)
    }

    fn keep(&self) -> Result<String, Failure> {
        self.save(self.path, &self.book.spec_text(&self.file_name())?)?;
        let puzzles = counted(self.book.puzzles().len(), "puzzle");
        Ok(format!("Kept {puzzles}{}, in {}", self.source, shown(&self.file())))
    }
}

pub fn keep(KeepArguments { spec, from, work }: KeepArguments) -> Result<(), Failure> {
    let keeping = Keeping::new(&spec, from.as_deref(), &work.workers()?)?;
    work.summarise(keeping.keep()?);
    Ok(())
}

pub fn replace(
    ReplaceArguments { spec, numbers, pupil, work }: ReplaceArguments,
) -> Result<(), Failure> {
    let workers = work.workers()?;
    let mut keeping = Keeping::new(&spec, None, &workers)?;
    let counted_on = |&number: &usize| match &pupil {
        Some(pupil) => keeping.book.number_of(pupil, number),
        None => Ok(number),
    };
    let places = numbers.iter().map(counted_on).collect::<Result<Vec<_>, _>>()?;
    let before = Vec::from_iter(keeping.book.puzzles());
    keeping.book.replace(&places, &workers)?;
    drop(workers);
    let mut summary = keeping.keep()?;
    let after = Vec::from_iter(keeping.book.puzzles());
    for (number, at) in std::collections::BTreeMap::from_iter(numbers.iter().zip(places)) {
        let (old, new) = (before[at - 1].score(), after[at - 1].score());
        summary += &format!("\n  Puzzle {number} is new, with the score {new} in place of {old}");
    }
    work.summarise(summary + "\nTo print it, run:\n  puzzlebook build " + &argument(&spec));
    Ok(())
}

pub fn next(NextArguments { spec, output, work }: NextArguments) -> Result<(), Failure> {
    let path = match output {
        Some(folder) if is_folder(&folder) => folder.join(next_name(&spec)),
        file => file.unwrap_or_else(|| spec.with_file_name(next_name(&spec))),
    };
    check_free(&path, "next")?;
    let keeping = Keeping::new(&spec, None, &work.workers()?)?;
    let way_back = match folder_of(&path) == folder_of(&spec) {
        true => PathBuf::new(),
        false => way_between(&path, &spec),
    };
    keeping.save(&path, &keeping.book.next_spec_text(&keeping.file_name(), &way_back)?)?;
    let (puzzles, file) = (counted(keeping.book.puzzles().len(), "puzzle"), shown(&keeping.file()));
    let (next, source) = (shown(&path), &keeping.source);
    let mut summary =
        format!("Wrote {next}. It excludes this volume's {puzzles}{source}, in {file}.");
    if keeping.spec.kept_file().is_none() {
        summary +=
            &format!("\nTo fix this volume's puzzles, run:\n  puzzlebook keep {}", argument(&spec));
    }
    summary += "\nEdit the next as you like, then run:\n  puzzlebook build ";
    work.summarise(summary + &argument(&path));
    Ok(())
}

/// `book-2.toml` after `book.toml`, and `vol-10.toml` after `vol-9.toml`.
fn next_name(spec: &Path) -> String {
    let stem = spec.file_stem().unwrap_or_default().to_string_lossy();
    let (lead, figures) = stem.split_at(stem.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    match figures.parse::<u32>() {
        Ok(number) => format!("{lead}{:01$}.toml", u64::from(number) + 1, figures.len()),
        Err(_) => format!("{stem}-2.toml"),
    }
}
