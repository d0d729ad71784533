//! `puzzlebook generate`.

use std::ops::ControlFlow;

use puzzlebook::{Level, Operator, Request, Seed, Symmetry, Variant, generate_distinct};

use super::failure::{Failure, printed};
use super::{one_line, parse, say, work};

#[derive(clap::Args)]
pub struct Arguments {
    /// A name from `puzzlebook variants`
    #[arg(value_parser = parse::<Variant>)]
    variant: Variant,
    /// easy, medium, hard or expert
    #[arg(short, long, default_value = "easy", value_parser = parse::<Level>)]
    level: Level,
    /// The number of digits [default: 9; for calcudoku, 6]
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: std::num::NonZeroUsize,
    /// A number or text that decides the puzzles [default: a new one, which is reported]
    #[arg(long, allow_negative_numbers = true, value_parser = parse::<Seed>)]
    seed: Option<Seed>,
    /// The pattern of the givens: half-turn, quarter-turn, mirror, diagonal or none
    #[arg(long, value_parser = parse::<Symmetry>)]
    symmetry: Option<Symmetry>,
    /// The signs that a calcudoku may use, such as "+-" or "add,multiply"
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true, value_parser = signs)]
    operators: Option<Signs>,
    /// How to write each puzzle
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Jsonl)]
    format: Format,
    #[command(flatten)]
    work: work::Options,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A JSON record on each line
    Jsonl,
    /// The givens on one line, for variants that have no other clues
    Line,
}

#[derive(Clone)]
struct Signs(Vec<Operator>);

fn signs(typed: &str) -> Result<Signs, String> {
    Operator::parse_list(typed).map(Signs).map_err(|error| one_line(&error))
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { variant, level, size, count, format, .. } = arguments;
    let mut request = Request::new(variant, size.unwrap_or(variant.default_size()), level)?;
    if let Some(symmetry) = arguments.symmetry {
        request = request.with_symmetry(symmetry)?;
    }
    if let Some(Signs(operators)) = &arguments.operators {
        request = request.with_operators(operators)?;
    }
    let seed = arguments.seed.unwrap_or_else(|| {
        let seed = Seed::random();
        say(format_args!("Seed: {seed}"));
        seed
    });
    let workers = arguments.work.printing_workers()?;
    let flow = generate_distinct(&request, &seed, count.get(), &workers, |puzzle| {
        let line = match format {
            Format::Jsonl => Some(puzzle.to_record()),
            Format::Line => puzzle.to_puzzle().to_line(),
        };
        match line {
            Some(line) => work::stream(line).map_break(|error| printed(Err(error))),
            None => ControlFlow::Break(Err(Failure::input(
                format!("a line holds only givens, and a {variant} has other clues"),
                "use --format jsonl",
            ))),
        }
    })?;
    flow.break_value().unwrap_or(Ok(()))
}
