//! `puzzlebook daily`.

use std::ffi::OsString;
use std::path::PathBuf;

use puzzlebook::{Book, Date, Edition, Language, Plan, Seed, Spec};

use super::book_files::BookFiles;
use super::build::overridden;
use super::images::ImageFormat;
use super::save::Batch;
use super::{Failure, counted, parse, shown, spec_file, warn, work};

#[derive(clap::Args)]
pub struct DailyArguments {
    /// A TOML file with the title, the seed and each weekday's puzzles
    spec: Option<PathBuf>,
    /// The first sheet's date, or tomorrow or yesterday [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse::<Date>)]
    date: Option<Date>,
    /// How many days to make the sheets of
    #[arg(long, value_name = "N", default_value_t = 1)]
    days: usize,
    /// a4, a5, letter, legal, or a size such as 6x9in [default: the spec's, or a4]
    #[arg(long)]
    paper: Option<String>,
    /// Replaces the spec's seed
    #[arg(long, allow_negative_numbers = true, value_parser = parse::<Seed>)]
    seed: Option<Seed>,
    /// Fail if a day no longer has the puzzles that it had in this edition [default: the spec's]
    #[arg(long, value_name = "N", value_parser = parse::<Edition>)]
    edition: Option<Edition>,
    /// en, de, es or fr [default: the spec's, or en]
    #[arg(long, value_name = "CODE", value_parser = parse::<Language>)]
    language: Option<Language>,
    /// Save each page as a file of its own, named by its date, in the folder that -o names
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<ImageFormat>,
    /// A PNG's dots per inch [default: 300]
    #[arg(long, value_name = "N", requires = "format")]
    dpi: Option<u32>,
    /// The PDF to write [default: output/daily-<date>.pdf, or the spec's name for daily]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    #[command(flatten)]
    work: work::WorkOptions,
}

pub fn run(arguments: DailyArguments) -> Result<(), Failure> {
    let spec = spec_file::open_any(arguments.spec.as_deref())?;
    let spec = overridden(spec, arguments.seed, arguments.paper.as_deref())?;
    let spec = arguments.edition.into_iter().fold(spec, Spec::with_edition);
    let spec = arguments.language.into_iter().fold(spec, Spec::with_language);
    let date = arguments.date.unwrap_or_else(Date::today);
    let stem = arguments.spec.as_ref().and_then(|path| path.file_stem());
    let mut stem = stem.map_or_else(|| OsString::from("daily"), OsString::from);
    if let Some(format) = arguments.format {
        let folder = arguments.output.unwrap_or("output".into());
        let path = |name: &str| {
            let mut file = stem.clone();
            file.push(format!("-{name}.{}", format.ending()));
            folder.join(file)
        };
        let (batch, workers) =
            (Batch::new(spec.inputs().iter().map(PathBuf::as_path)), arguments.work.workers()?);
        let plan = Plan::daily(&spec, date, arguments.days)?;
        batch.foresee(&path(&date.to_string()))?;
        let pages = plan.set(&plan.make_puzzles(&workers)?, &workers)?;
        let images =
            Vec::from_iter(pages.dated().into_iter().map(|(name, page)| (page, path(&name))));
        format.save(arguments.dpi, &images, Ok, (batch, workers))?;
        warn(pages.warnings());
        arguments.work.summarise(format_args!(
            "{} in {}",
            counted(images.len(), "image"),
            shown(&folder)
        ));
        return Ok(());
    }
    stem.push(format!("-{date}"));
    if arguments.days > 1 {
        stem.push(format!("-{}-days", arguments.days));
    }
    let files = BookFiles::new((&spec, arguments.spec.as_deref()), arguments.output, &stem)?;
    let sheets = Book::daily(&spec, date, arguments.days, &arguments.work.workers()?)?;
    warn(sheets.warnings());
    arguments.work.summarise(files.save(&sheets)?);
    Ok(())
}
