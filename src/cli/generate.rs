//! `puzzlebook generate`.

use puzzlebook::{
    Edition, GivenCount, GridSize, Language, Level, Operator, Request, Seed, Symmetry, Variant,
    generate_distinct,
};

use super::terminal::{one_line, printed, stream};
use super::{Failure, parse, say, warn, work};

#[derive(clap::Args)]
pub struct GenerateArguments {
    /// A name from `puzzlebook variants`, or several joined by +
    #[arg(value_parser = parse::<Variant>)]
    variant: Variant,
    /// beginner, easy, medium, hard, expert or master [default: easy, or the technique's]
    #[arg(short, long, value_parser = parse::<Level>)]
    level: Option<Level>,
    /// Fail if the seed no longer gives the puzzles that it gave in this edition
    #[arg(long, value_name = "N", value_parser = parse::<Edition>)]
    edition: Option<Edition>,
    /// The number of digits or columns, or columns by rows such as 8x10 [default: see `variants`]
    #[arg(long, value_name = "N", value_parser = parse::<GridSize>)]
    size: Option<GridSize>,
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: std::num::NonZeroUsize,
    /// A number or text that decides the puzzles [default: a new one, which is reported]
    #[arg(long, allow_negative_numbers = true, value_parser = parse::<Seed>)]
    seed: Option<Seed>,
    /// The pattern of the cages, regions, lines or givens: half-turn, quarter-turn, mirror, diagonal or none
    #[arg(long, value_parser = parse::<Symmetry>)]
    symmetry: Option<Symmetry>,
    /// The signs that a calcudoku may use, such as "+-" or "add,multiply"
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true, value_parser = operators)]
    operators: Option<Operators>,
    /// How many givens each has, such as 30 or 40-45
    #[arg(long, value_name = "N", value_parser = parse::<GivenCount>)]
    givens: Option<GivenCount>,
    /// The most squares in a cage
    #[arg(long, value_name = "N")]
    largest_cage: Option<usize>,
    /// The stars in each row, column and region of a star battle
    #[arg(long, value_name = "N")]
    stars: Option<u8>,
    /// What a nonogram shows: a PNG or JPEG file, a built-in picture or a set; give it again for more
    #[arg(long, value_name = "NAME")]
    picture: Vec<String>,
    /// What a word search hides: a text or CSV file, words with commas, or a theme from `puzzlebook words`
    #[arg(long, value_name = "WORDS")]
    words: Option<String>,
    /// The language of a word search's themes and letters: en, de, es or fr [default: en]
    #[arg(long, value_name = "CODE", value_parser = parse::<Language>)]
    language: Option<Language>,
    /// How many words of a built-in theme each has
    #[arg(long, value_name = "N")]
    word_count: Option<usize>,
    /// A sentence for a word search's leftover letters to spell
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// The outline of a maze or word search: a picture or a set, as for --picture; give it again for more
    #[arg(long, value_name = "NAME")]
    shape: Vec<String>,
    /// A technique that each cannot be finished without, such as x-wing
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
    /// How to write each puzzle
    #[arg(long, value_enum, ignore_case = true, default_value_t = LineFormat::Jsonl)]
    format: LineFormat,
    #[command(flatten)]
    work: work::WorkOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum LineFormat {
    /// A JSON record on each line
    Jsonl,
    /// The givens on one line, for variants that have no other clues
    Line,
}

#[derive(Clone)]
struct Operators(Vec<Operator>);

fn operators(typed: &str) -> Result<Operators, String> {
    Operator::parse_list(typed).map(Operators).map_err(|error| one_line(&error))
}

fn request(arguments: &GenerateArguments) -> Result<Request, Failure> {
    let GenerateArguments { variant, size, edition, .. } = *arguments;
    let level = match (arguments.level, &arguments.technique) {
        (Some(level), _) => level,
        (None, Some(name)) => Request::level_of_technique(variant, name)?,
        (None, None) => Level::Easy,
    };
    let usual = variant.usual_size(level, !arguments.shape.is_empty());
    let request = Request::of_size(variant, size.unwrap_or(usual.into()), level)?;
    edition.map_or(Ok(()), |edition| request.check_edition(edition))?;
    let request = arguments.symmetry.into_iter().try_fold(request, Request::with_symmetry)?;
    let request =
        arguments.operators.iter().try_fold(request, |it, own| it.with_operators(&own.0))?;
    let request = arguments.givens.iter().cloned().try_fold(request, Request::with_givens)?;
    let request =
        arguments.largest_cage.into_iter().try_fold(request, Request::with_largest_cage)?;
    let request =
        arguments.technique.iter().try_fold(request, |it, name| it.with_technique(name))?;
    let mut request = arguments.stars.into_iter().try_fold(request, Request::with_stars)?;
    if !arguments.picture.is_empty() {
        request = request.with_pictures(&arguments.picture)?;
    }
    let language = arguments.language.unwrap_or_default();
    if arguments.words.is_some() || variant.has_words() {
        let doubt;
        (request, doubt) = request.with_words(arguments.words.as_deref(), language)?;
        warn(doubt.as_slice());
    }
    request = arguments.word_count.into_iter().try_fold(request, Request::with_word_count)?;
    request =
        arguments.message.iter().try_fold(request, |it, own| it.with_message(own, language))?;
    if !arguments.shape.is_empty() {
        request = request.with_shapes(&arguments.shape)?;
    }
    request.check()?;
    Ok(request)
}

pub fn run(arguments: GenerateArguments) -> Result<(), Failure> {
    let request = request(&arguments)?;
    let GenerateArguments { variant, count, format, .. } = arguments;
    if format == LineFormat::Line && !variant.is_bare() {
        let cause =
            format!("a line holds only the digits of a sudoku, and {variant} is more than that");
        return Err(Failure::input(cause, "use --format jsonl"));
    }
    let workers = arguments.work.printing_workers()?;
    let seed = arguments.seed.unwrap_or_else(|| {
        let seed = Seed::random();
        say(format_args!("Seed: {seed}"));
        seed
    });
    let flow = generate_distinct(&request, &seed, count.get(), &workers, |puzzle| {
        let line = match format {
            LineFormat::Jsonl => puzzle.to_record(),
            LineFormat::Line => puzzle.to_puzzle().to_line().expect("its rules are bare"),
        };
        stream(line).map_break(|error| printed(Err(error)))
    })?;
    flow.break_value().unwrap_or(Ok(()))
}
