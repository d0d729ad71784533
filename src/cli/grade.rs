//! `puzzlebook grade`.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use puzzlebook::{GradedPuzzle, Language, Level, Puzzle, Verdict, Walkthrough};
use serde::{Serialize, Serializer};

use super::input::Input;
use super::save::Batch;
use super::terminal::{printed, stream};
use super::{Failure, counted, earlier, json, shown, spec_file, warn, work};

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
    /// The language of the steps and the verdict: en, de, es or fr [default: en, or the spec's]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Write the steps as a PDF with figures, for up to 100 puzzles
    #[arg(short, long, value_name = "FILE.pdf", requires = "explain", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// A spec whose paper, font, wording and large print that PDF takes
    #[arg(long, requires = "output")]
    spec: Option<PathBuf>,
    #[command(flatten)]
    work: work::WorkOptions,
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
    let (language, mut unsound) = (arguments.language.unwrap_or_default(), 0);
    let flow = workers.for_each(
        file.puzzles(),
        |(line, puzzle)| {
            let report = Report::new(*line, puzzle, arguments.explain, language);
            let text = if arguments.json { json(&report) } else { report.text(puzzle, language) };
            (report.reason.is_some(), text)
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
        arguments.work.summarise(say(language, "sound", &[("all", &all), ("sound", &sound)]));
    }
    if unsound == 0 { Ok(()) } else { Err(Failure::already_told()) }
}

fn illustrate(arguments: &Arguments, path: &Path) -> Result<(), Failure> {
    if path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("pdf")) {
        let cause = format!("`{}` is not the name of a PDF", shown(path));
        return Err(Failure::input(cause, "give one that ends in .pdf, as in -o steps.pdf"));
    }
    let mut spec = spec_file::open_any(arguments.spec.as_deref())?;
    if let Some(language) = arguments.language {
        spec = spec.with_language(language);
    }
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
    fn new(line: usize, puzzle: &Puzzle, explain: bool, language: Language) -> Report {
        let verdict = puzzle.grade_in(language);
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
                .filter(|rows| rows[0].chars().count() == usize::from(puzzle.size()))
                .map_or(puzzle.size().into(), |rows| rows.len()),
            author: puzzle.author().map(String::from),
            reason: graded.is_none().then(|| verdict.in_words(language)),
            steps: (explain && graded.is_some()).then(|| puzzle.explain_in(language)),
        }
    }

    fn text(&self, puzzle: &Puzzle, language: Language) -> String {
        let Report { line, size, rows, .. } = self;
        // English keeps the names that records and specs have.
        let is_english = language == Language::default();
        let name = |key: String, own: &str| {
            language.say(&key, &[]).filter(|_| !is_english).unwrap_or(own.into())
        };
        let variant = if is_english { self.variant.clone() } else { puzzle.name_in(language) };
        let title = self.title.iter().map(|title| say(language, "title", &[("title", title)]));
        let author =
            self.author.iter().map(|author| say(language, "author", &[("author", author)]));
        let what = [format!("{variant} {size}×{rows}")].into_iter().chain(title).chain(author);
        let what = Vec::from_iter(what).join(" ");
        let opening = |verdict: &str| {
            say(language, "line", &[("line", line), ("puzzle", &what), ("verdict", &verdict)])
        };
        let (Some(score), Some(solution)) = (self.score, &self.solution) else {
            return opening(self.reason.as_deref().unwrap_or_default());
        };
        let level =
            self.level.map_or(say(language, "beyond", &[]), |it| name(format!("level.{it}"), it));
        let mut text = opening(&say(language, "rated", &[("level", &level), ("score", &score)]));
        let used = |(it, uses): &(&str, u32)| {
            format!("{} {uses}", name(format!("technique.{it}.name"), it))
        };
        if !self.techniques.is_empty() {
            text += &format!(" ({})", Vec::from_iter(self.techniques.iter().map(used)).join(", "));
        }
        if let Some(steps) = &self.steps {
            text += "\n\n";
            text.extend((1..).zip(steps).map(|(number, step)| format!("{number:4}. {step}\n")));
            if self.level.is_none() {
                let searched = language.say("lessons.steps.searched", &[]).unwrap_or_default();
                text += &format!("      {searched}\n");
            }
            let rows = solution.iter().map(|row| row.replace('#', " "));
            text.extend(rows.map(|row| format!("\n      {}", row.trim_end())));
            text += "\n";
        }
        text
    }
}

fn say(language: Language, key: &str, values: &[(&str, &dyn Display)]) -> String {
    language.say(&format!("grade.{key}"), values).unwrap_or_default()
}

fn as_object<S: Serializer>(counts: &[(&str, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().copied())
}
