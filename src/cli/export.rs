//! `puzzlebook export`.

use std::ops::ControlFlow;
use std::path::PathBuf;

use puzzlebook::{Error, Picture, PictureStyle, Pictures, Spec};

use super::input::Input;
use super::save::Batch;
use super::{Failure, counted, earlier, say, shown, warn, work};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The kind of image
    #[arg(long, value_enum, ignore_case = true)]
    format: Format,
    /// The folder for puzzle-001, answer-001 and so on
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// A PNG's dots per inch
    #[arg(long, value_name = "N", default_value_t = 300)]
    dpi: u32,
    /// Text to print above each grid
    #[arg(long)]
    title: Option<String>,
    /// Draw killer cages as tinted patches
    #[arg(long)]
    tinted_cages: bool,
    /// A spec whose font, wording and large print to use
    #[arg(long)]
    spec: Option<PathBuf>,
    #[command(flatten)]
    work: work::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Svg,
    Png,
}

impl Format {
    fn ending(self) -> &'static str {
        match self {
            Format::Svg => "svg",
            Format::Png => "png",
        }
    }
}

impl Arguments {
    fn style(&self, spec: Spec) -> PictureStyle {
        let style = PictureStyle::default().with_spec(spec);
        let style = self.title.as_deref().into_iter().fold(style, PictureStyle::with_title);
        if self.tinted_cages { style.with_tinted_cages() } else { style }
    }

    fn image(&self, picture: Picture) -> Result<Vec<u8>, Error> {
        match self.format {
            Format::Svg => Ok(picture.to_svg().into_bytes()),
            Format::Png => picture.to_png(self.dpi),
        }
    }
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let spec = arguments.spec.as_ref().map(Spec::open).transpose()?.unwrap_or_default();
    warn(spec.warnings());
    let mut batch =
        Batch::new(spec.inputs().iter().map(PathBuf::as_path).chain(arguments.input.path()));
    let pictures = Pictures::new(&arguments.style(spec))?;
    let workers = arguments.work.workers()?;
    let file = arguments.input.read()?;
    let width = file.puzzles().len().to_string().len().max(3);
    let ending = arguments.format.ending();
    let path = |side: &str, number: usize| {
        arguments.output.join(format!("{side}-{number:0width$}.{ending}"))
    };
    batch.foresee(&path("puzzle", 1))?;
    let puzzles = file.prove(&workers)?;
    let images: Vec<_> = (puzzles.iter().zip(1..))
        .flat_map(|(puzzle, number)| ["puzzle", "answer"].map(|side| (side, number, puzzle)))
        .collect();
    let flow = workers.for_each(
        &images,
        |&(side, _, puzzle)| {
            arguments.image(if side == "puzzle" {
                pictures.puzzle(puzzle)
            } else {
                pictures.answer(puzzle)
            })
        },
        |&(side, number, _): &(_, usize, _), image| {
            let saved = image
                .map_err(Failure::from)
                .and_then(|bytes| batch.add(&path(side, number), &bytes));
            saved.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        },
    );
    drop(workers);
    flow.break_value().map_or_else(|| batch.commit(|| earlier::is_image), Err)?;
    let beyond = path("puzzle", puzzles.len() + 1);
    if beyond.exists() {
        say(format_args!(
            "warning: {} and any after it are from an earlier export",
            shown(&beyond)
        ));
    }
    let (puzzles, images) = (counted(puzzles.len(), "puzzle"), images.len());
    arguments
        .work
        .summarise(format_args!("{puzzles} as {images} images in {}", shown(&arguments.output)));
    Ok(())
}
