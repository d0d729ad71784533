//! `puzzlebook export`.

use std::path::PathBuf;

use puzzlebook::{
    Date, Label, Language, NamePattern, PictureStyle, Pictures, PuzzleFile, Side, Spec,
};

use super::images::ImageFormat;
use super::input::Input;
use super::save::Batch;
use super::terminal::{printed, stream};
use super::{Failure, counted, parse, say, shown, spec_file, warn, work};

const IMAGES: [(&str, &str); 3] = [("format", "svg"), ("format", "png"), ("format", "pdf")];

#[derive(clap::Args)]
pub struct ExportArguments {
    #[command(flatten)]
    input: Input,
    /// The kind of image, or `link` to print a SudokuPad link for each puzzle
    #[arg(long, value_enum, ignore_case = true)]
    format: Format,
    /// The folder for puzzle-001, answer-001 and so on
    #[arg(short, long, value_name = "DIR", required_if_eq_any = IMAGES)]
    output: Option<PathBuf>,
    /// The files' names, with {number}, {date}, {variant}, {level}, {size} or {side} filled in
    #[arg(long, value_name = "PATTERN", value_parser = parse::<NamePattern>)]
    name: Option<NamePattern>,
    /// The exact width, such as 80mm or 3.25in, with no border [default: squares of 10 mm]
    #[arg(long, value_name = "LENGTH")]
    width: Option<String>,
    /// Another width for the answers
    #[arg(long, value_name = "LENGTH")]
    answer_width: Option<String>,
    /// Of an SVG or a PNG [default: none with --width, and otherwise white]
    #[arg(long, value_enum, ignore_case = true)]
    background: Option<Background>,
    /// A PNG's dots per inch [default: 300]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,
    /// Text to print above each grid, filled in as --name is [default: its own title and author]
    #[arg(long, visible_alias = "caption")]
    title: Option<String>,
    /// Other text for the answers
    #[arg(long, value_name = "TITLE", alias = "answer-caption")]
    answer_title: Option<String>,
    /// The first puzzle's {number} [default: that of numbered issues, or 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,
    /// The first puzzle's {date}, with a day for each after it [default: those in the file]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse::<Date>)]
    date: Option<Date>,
    /// Draw killer cages as tinted patches
    #[arg(long)]
    tinted_cages: bool,
    /// In place of digits: a word, letters, shapes, or a set of pictures such as animals
    #[arg(long, value_name = "NAME")]
    symbols: Option<String>,
    /// classic, newspaper, elegant, modern or playful [default: the spec's, or classic]
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// The language of titles: en, de, es or fr [default: the spec's, or en]
    #[arg(long, value_name = "CODE", value_parser = parse::<Language>)]
    language: Option<Language>,
    /// A spec whose theme, font, language, wording, large print and QR codes to use
    #[arg(long)]
    spec: Option<PathBuf>,
    #[command(flatten)]
    work: work::WorkOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Svg,
    Png,
    Pdf,
    #[value(alias = "links")]
    Link,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Background {
    White,
    #[value(alias = "transparent")]
    None,
}

impl ExportArguments {
    fn first_number(&self) -> usize {
        self.first_number.unwrap_or(1) as usize
    }

    /// The first option that is given and is only for images.
    fn image_option(&self) -> Option<&'static str> {
        let options = [
            ("--output", self.output.is_some()),
            ("--name", self.name.is_some()),
            ("--width", self.width.is_some()),
            ("--answer-width", self.answer_width.is_some()),
            ("--background", self.background.is_some()),
            ("--dpi", self.dpi.is_some()),
            ("--title", self.title.is_some()),
            ("--answer-title", self.answer_title.is_some()),
            ("--first-number", self.first_number.is_some()),
            ("--date", self.date.is_some()),
            ("--tinted-cages", self.tinted_cages),
            ("--symbols", self.symbols.is_some()),
            ("--theme", self.theme.is_some()),
            ("--language", self.language.is_some()),
            ("--spec", self.spec.is_some()),
        ];
        options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    fn style(&self, spec: Spec) -> Result<PictureStyle, Failure> {
        let spec = self.language.into_iter().fold(spec, Spec::with_language);
        let style = PictureStyle::default().with_spec(spec);
        let style =
            self.symbols.as_deref().into_iter().try_fold(style, PictureStyle::with_symbols)?;
        let mut style =
            self.theme.as_deref().into_iter().try_fold(style, PictureStyle::with_theme)?;
        let (title, width) = (self.title.as_ref(), self.width.as_ref());
        let answer = (self.answer_title.as_ref().or(title), self.answer_width.as_ref().or(width));
        for (side, (title, width)) in [(Side::Puzzle, (title, width)), (Side::Answer, answer)] {
            style = title.into_iter().fold(style, |style, title| style.with_caption(side, title));
            style =
                width.into_iter().try_fold(style, |style, width| style.with_width(side, width))?;
        }
        let is_clear = match (self.format, self.background) {
            (Format::Pdf, Some(Background::White)) => {
                return Err(Failure::input("a PDF has no background", "leave --background out"));
            }
            (_, Some(background)) => background == Background::None,
            (format, None) => format == Format::Pdf || self.width.is_some(),
        };
        let style = if is_clear { style.without_background() } else { style };
        Ok(if self.tinted_cages { style.with_tinted_cages() } else { style })
    }

    fn labels(&self, file: &PuzzleFile) -> Result<Vec<Label>, Failure> {
        let label = |(at, &own): (usize, &Option<Date>)| {
            let date = self.date.map(|first| first.after(at)).transpose()?;
            let number = file.numbers().filter(|_| self.first_number.is_none()).map(|all| all[at]);
            Ok(Label::new(number.unwrap_or(self.first_number() + at), date.or(own)))
        };
        file.dates().iter().enumerate().map(label).collect()
    }
}

pub fn run(arguments: ExportArguments) -> Result<(), Failure> {
    match arguments.format {
        Format::Svg => save_images(&arguments, ImageFormat::Svg),
        Format::Png => save_images(&arguments, ImageFormat::Png),
        Format::Pdf => save_images(&arguments, ImageFormat::Pdf),
        Format::Link => print_links(&arguments),
    }
}

fn print_links(arguments: &ExportArguments) -> Result<(), Failure> {
    if let Some(option) = arguments.image_option() {
        let hint = "leave it out: links are printed, and `> links.txt` saves them";
        return Err(Failure::input(format!("{option} is for images, not links"), hint));
    }
    let workers = arguments.work.workers()?;
    let links = arguments.input.read()?.links(&workers)?;
    drop(workers);
    printed(links.into_iter().try_for_each(stream).break_value().map_or(Ok(()), Err))
}

fn save_images(arguments: &ExportArguments, format: ImageFormat) -> Result<(), Failure> {
    let ending = format.ending();
    let folder = arguments.output.as_deref();
    let folder =
        folder.ok_or_else(|| Failure::input("images need a folder", "give one with -o"))?;
    let spec = spec_file::open_any(arguments.spec.as_deref())?;
    warn(spec.warnings());
    let batch =
        Batch::new(spec.inputs().iter().map(PathBuf::as_path).chain(arguments.input.path()));
    let pictures = Pictures::new(&arguments.style(spec)?)?;
    warn(pictures.warnings());
    let workers = arguments.work.workers()?;
    let file = arguments.input.read()?;
    let labels = arguments.labels(&file)?;
    batch.foresee(&folder.join(format!("puzzle-001.{ending}")))?;
    let puzzles = file.prove(&workers)?;
    warn(pictures.warning_for(&puzzles).as_slice());
    warn(pictures.uncoded(&puzzles).as_slice());
    let labelled: Vec<_> = puzzles.iter().zip(labels).collect();
    let names = arguments.name.clone().unwrap_or_default().names(&labelled, ending)?;
    pictures.check(&labelled)?;
    let mut images = Vec::new();
    for (&(puzzle, label), names) in labelled.iter().zip(&names) {
        for (side, name) in [Side::Puzzle, Side::Answer].into_iter().zip(names) {
            images.push(((puzzle, side, label), folder.join(name)));
        }
    }
    format.save(
        arguments.dpi,
        &images,
        |&(puzzle, side, label)| pictures.draw(puzzle, side, label),
        (batch, workers),
    )?;
    let next = labelled.last().map_or(1, |(_, label)| label.number() + 1);
    let figures = (next - 1).to_string().len().max(3);
    let beyond = folder.join(format!("puzzle-{next:0figures$}.{ending}"));
    if arguments.name.is_none() && beyond.exists() {
        say(format!("warning: {} and any after it are from an earlier export", shown(&beyond)));
    }
    let (puzzles, images) = (counted(puzzles.len(), "puzzle"), images.len());
    arguments.work.summarise(format_args!("{puzzles} as {images} images in {}", shown(folder)));
    Ok(())
}
