//! `puzzlebook export`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use puzzlebook::{
    Date, Error, Label, Language, NamePattern, Picture, PictureStyle, Pictures, PuzzleFile, Side,
    Spec, Workers,
};

use super::input::Input;
use super::save::Batch;
use super::terminal::{printed, stream};
use super::{Failure, counted, earlier, parse, say, shown, spec_file, warn, work};

const IMAGES: [(&str, &str); 3] = [("format", "svg"), ("format", "png"), ("format", "pdf")];
const DOTS_PER_INCH: u32 = 300;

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
    /// The first puzzle's {number} [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,
    /// The first puzzle's {date}, with a day for each after it [default: those in the file]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse::<Date>)]
    date: Option<Date>,
    /// Draw killer cages as tinted patches
    #[arg(long)]
    tinted_cages: bool,
    /// classic, newspaper, elegant, modern or playful [default: the spec's, or classic]
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// The language of titles: en, de, es or fr [default: the spec's, or en]
    #[arg(long, value_name = "CODE", value_parser = parse::<Language>)]
    language: Option<Language>,
    /// A spec whose theme, font, language, wording and large print to use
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
            ("--theme", self.theme.is_some()),
            ("--language", self.language.is_some()),
            ("--spec", self.spec.is_some()),
        ];
        options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    fn style(&self, spec: Spec) -> Result<PictureStyle, Failure> {
        let spec = self.language.into_iter().fold(spec, Spec::with_language);
        let style = PictureStyle::default().with_spec(spec);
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
            Ok(Label::new(self.first_number() + at, date.or(own)))
        };
        file.dates().iter().enumerate().map(label).collect()
    }
}

pub fn run(arguments: ExportArguments) -> Result<(), Failure> {
    let dpi = arguments.dpi.unwrap_or(DOTS_PER_INCH);
    match arguments.format {
        Format::Svg => save_images(&arguments, "svg", |it, _| Ok(it.to_svg().into_bytes())),
        Format::Png => save_images(&arguments, "png", |it, _| it.to_png(dpi)),
        Format::Pdf => save_images(&arguments, "pdf", |it, workers| it.to_pdf(workers)),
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

fn save_images(
    arguments: &ExportArguments,
    ending: &str,
    bytes: impl Fn(Picture, &Workers) -> Result<Vec<u8>, Error> + Sync,
) -> Result<(), Failure> {
    let folder = arguments.output.as_deref();
    let folder =
        folder.ok_or_else(|| Failure::input("images need a folder", "give one with -o"))?;
    let spec = spec_file::open_any(arguments.spec.as_deref())?;
    warn(spec.warnings());
    let mut batch =
        Batch::new(spec.inputs().iter().map(PathBuf::as_path).chain(arguments.input.path()));
    let pictures = Pictures::new(&arguments.style(spec)?)?;
    warn(pictures.warnings());
    let workers = arguments.work.workers()?;
    let file = arguments.input.read()?;
    let labels = arguments.labels(&file)?;
    batch.foresee(&folder.join(format!("puzzle-001.{ending}")))?;
    let puzzles = file.prove(&workers)?;
    warn(pictures.warning_for(&puzzles).as_slice());
    let labelled: Vec<_> = puzzles.iter().zip(labels).collect();
    let names = arguments.name.clone().unwrap_or_default().names(&labelled, ending)?;
    pictures.check(&labelled)?;
    let mut images = Vec::new();
    for (&(puzzle, label), names) in labelled.iter().zip(&names) {
        for (side, name) in [Side::Puzzle, Side::Answer].into_iter().zip(names) {
            images.push((puzzle, side, label, folder.join(name)));
        }
    }
    // Each PDF's one page is no news for the progress bar.
    let quiet = Workers::new(1)?;
    let flow = workers.for_each(
        &images,
        |&(puzzle, side, label, _)| bytes(pictures.draw(puzzle, side, label)?, &quiet),
        |(.., path), image| {
            let saved = image.map_err(Failure::from).and_then(|bytes| batch.add(path, &bytes));
            saved.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        },
    );
    drop(workers);
    flow.break_value().map_or_else(|| batch.commit(|| earlier::is_own), Err)?;
    let next = arguments.first_number() + puzzles.len();
    let figures = (next - 1).to_string().len().max(3);
    let beyond = folder.join(format!("puzzle-{next:0figures$}.{ending}"));
    if arguments.name.is_none() && beyond.exists() {
        say(format!("warning: {} and any after it are from an earlier export", shown(&beyond)));
    }
    let (puzzles, images) = (counted(puzzles.len(), "puzzle"), images.len());
    arguments.work.summarise(format_args!("{puzzles} as {images} images in {}", shown(folder)));
    Ok(())
}
