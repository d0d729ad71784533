//! `puzzlebook build` and `puzzlebook check`.

use std::path::PathBuf;

use puzzlebook::{Book, Plan, Seed, Spec};

use super::book_files::BookFiles;
use super::terminal::print;
use super::{Failure, parse, say, spec_file, warn, work};

#[derive(clap::Args)]
pub struct CheckArguments {
    /// The TOML file that describes the book, or a ZIP that the studio saved
    spec: PathBuf,
    /// Replaces the spec's paper: a4, a5, letter, legal, or a size such as 6x9in
    #[arg(long)]
    paper: Option<String>,
    #[command(flatten)]
    work: work::WorkOptions,
}

#[derive(clap::Args)]
pub struct BuildArguments {
    /// The PDF to write [default: output/<the spec's name>.pdf]
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// Replaces the spec's seed
    #[arg(long, allow_negative_numbers = true, value_parser = parse::<Seed>)]
    seed: Option<Seed>,
    #[command(flatten)]
    common: CheckArguments,
}

/// A spec with what the command line says instead.
pub fn overridden(spec: Spec, seed: Option<Seed>, paper: Option<&str>) -> Result<Spec, Failure> {
    let spec = seed.into_iter().fold(spec, Spec::with_seed);
    Ok(paper.into_iter().try_fold(spec, Spec::with_paper)?)
}

pub fn check(arguments: CheckArguments) -> Result<(), Failure> {
    let spec = overridden(spec_file::open(&arguments.spec)?, None, arguments.paper.as_deref())?;
    let workers = arguments.work.workers()?;
    let plan = Plan::new(&spec, &workers)?;
    plan.check_stock(&workers)?;
    drop(workers);
    warn(plan.warnings());
    print(plan.to_string())
}

pub fn run(BuildArguments { output, seed, common }: BuildArguments) -> Result<(), Failure> {
    let spec = overridden(spec_file::open(&common.spec)?, seed, common.paper.as_deref())?;
    let stem = common.spec.file_stem().unwrap_or_default();
    let files = BookFiles::new((&spec, Some(&common.spec)), output, stem)?;
    let book = Book::build(&spec, &common.work.workers()?)?;
    warn(book.warnings());
    spec.class_list().into_iter().for_each(|class| common.work.summarise(class));
    common.work.summarise(files.save(&book)?);
    // Even a quiet run tells a drawn seed, without which the book could not be made again.
    if let (None, Some(seed)) = (spec.seed(), book.seed()) {
        say(format!("To get these puzzles again, put this at the top of the spec: seed = {seed}"));
    }
    Ok(())
}
