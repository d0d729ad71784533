//! `puzzlebook grade`.

use std::ops::ControlFlow;

use puzzlebook::{GradedPuzzle, Level, Puzzle, Verdict};
use serde::{Serialize, Serializer};

use super::failure::{Failure, printed};
use super::input::Input;
use super::{counted, json, work};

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
    /// Why the puzzle is unsound.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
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
            work::stream(text)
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
            variant: puzzle.rules().to_string(),
            size: puzzle.size(),
            reason: graded.is_none().then(|| verdict.to_string()),
            steps: (explain && graded.is_some()).then(|| puzzle.explain()),
        }
    }

    fn text(&self) -> String {
        let Report { line, variant, size, .. } = self;
        let mut text = format!("line {line}: {variant} {size}×{size}, ");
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
