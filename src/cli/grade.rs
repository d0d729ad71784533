//! `puzzlebook grade`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use puzzlebook::{GradedPuzzle, Level, Puzzle, Verdict, Walkthrough};
use serde::{Serialize, Serializer};

use super::failure::Failure;
use super::input::Input;
use super::save::Batch;
use super::terminal::{printed, stream};
use super::{counted, earlier, json, shown, spec_file, warn, work};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Print each solution step by step
    #[arg(long)]
    explain: bool,
    /// Write the steps as a PDF with figures, for up to 100 puzzles
    #[arg(short, long, value_name = "FILE.pdf", requires = "explain", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// A spec whose paper, font, wording and large print that PDF takes
    #[arg(long, requires = "output")]
    spec: Option<PathBuf>,
    #[command(flatten)]
    work: work::Options,
}

#[derive(Serialize)]
struct Report {
    line: usize,
    solutions: &'static str,
    level: Option<&'static str>,
    score: Option<u32>,
    #[serde(serialize_with = "as_object")]
    techniques: Vec<(&'static str, u32)>,
    solution: Option<Vec<String>>,
    variant: String,
    size: u8,
    /// The size again, unless the grid is oblong.
    #[serde(skip)]
    rows: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    /// Why the puzzle is unsound.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    if let Some(path) = &arguments.output {
        return illustrate(&arguments, path);
    }
    let workers = arguments.work.printing_workers()?;
    let file = arguments.input.read()?;
    let mut unsound = 0;
    let flow = workers.for_each(
        file.puzzles(),
        |(line, puzzle)| {
            let report = Report::new(*line, puzzle, arguments.explain);
            (report.reason.is_some(), if arguments.json { json(&report) } else { report.text() })
        },
        |_, (is_unsound, text)| {
            unsound += usize::from(is_unsound);
            stream(text)
        },
    );
    drop(workers);
    if let ControlFlow::Break(error) = flow {
        printed(Err(error))?;
    } else if file.puzzles().len() > 1 {
        let (all, sound) = (file.puzzles().len(), file.puzzles().len() - unsound);
        arguments.work.summarise(format_args!(
            "{}, {sound} with exactly one solution",
            counted(all, "puzzle")
        ));
    }
    if unsound == 0 { Ok(()) } else { Err(Failure::already_told()) }
}

fn illustrate(arguments: &Arguments, path: &Path) -> Result<(), Failure> {
    if path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("pdf")) {
        let cause = format!("`{}` is not the name of a PDF", shown(path));
        return Err(Failure::input(cause, "give one that ends in .pdf, as in -o steps.pdf"));
    }
    let spec = spec_file::open_any(arguments.spec.as_deref())?;
    warn(spec.warnings());
    let mut batch =
        Batch::new(spec.inputs().iter().map(PathBuf::as_path).chain(arguments.input.path()));
    batch.foresee(path)?;
    let file = arguments.input.read()?;
    Walkthrough::check_puzzle_count(file.puzzles().len())?;
    let workers = arguments.work.workers()?;
    let steps = Walkthrough::new(&file.prove(&workers)?, &spec, &workers)?;
    batch.add(path, &steps.to_pdf(&workers)?)?;
    drop(workers);
    // A book is not to be lost for these steps.
    batch.commit(|| earlier::is_own)?;
    let (puzzles, pages) =
        (counted(file.puzzles().len(), "puzzle"), counted(steps.page_count(), "page"));
    arguments.work.summarise(format_args!("{puzzles} explained on {pages} in {}", shown(path)));
    Ok(())
}

impl Report {
    fn new(line: usize, puzzle: &Puzzle, explain: bool) -> Report {
        let verdict = puzzle.grade();
        let (solutions, graded) = match &verdict {
            Verdict::Unique(graded) => ("one", Some(graded)),
            Verdict::NoSolution { .. } => ("none", None),
            Verdict::ManySolutions { .. } => ("many", None),
            _ => ("unknown", None),
        };
        Report {
            line,
            solutions,
            level: graded.and_then(GradedPuzzle::level).map(Level::name),
            score: graded.map(GradedPuzzle::score),
            techniques: graded.iter().flat_map(|graded| graded.techniques()).collect(),
            solution: graded.map(GradedPuzzle::solution),
            variant: puzzle.variant().to_string(),
            size: puzzle.size(),
            title: puzzle.title().map(String::from),
            rows: Some(puzzle.givens())
                .filter(|rows| rows[0].len() == usize::from(puzzle.size()))
                .map_or(puzzle.size().into(), |rows| rows.len()),
            author: puzzle.author().map(String::from),
            reason: graded.is_none().then(|| verdict.to_string()),
            steps: (explain && graded.is_some()).then(|| puzzle.explain()),
        }
    }

    fn text(&self) -> String {
        let Report { line, variant, size, rows, .. } = self;
        let title = self.title.iter().map(|title| format!(" “{title}”"));
        let author = self.author.iter().map(|author| format!(" by {author}"));
        let credit: String = title.chain(author).collect();
        let mut text = format!("line {line}: {variant} {size}×{rows}{credit}, ");
        let (Some(score), Some(solution)) = (self.score, &self.solution) else {
            return text + self.reason.as_deref().unwrap_or_default();
        };
        text += &format!("one solution, {}, score {score}", self.level.unwrap_or("beyond expert"));
        let uses: Vec<_> =
            self.techniques.iter().map(|(name, uses)| format!("{name} {uses}")).collect();
        if !uses.is_empty() {
            text += &format!(" ({})", uses.join(", "));
        }
        if let Some(steps) = &self.steps {
            text += "\n\n";
            text.extend(
                steps.iter().zip(1..).map(|(step, number)| format!("{number:4}. {step}\n")),
            );
            if self.level.is_none() {
                text += "      The techniques go no further; a search found the rest.\n";
            }
            text.extend(
                solution.iter().map(|row| format!("\n      {}", row.replace('#', " ").trim_end())),
            );
            text += "\n";
        }
        text
    }
}

fn as_object<S: Serializer>(counts: &[(&str, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().copied())
}
