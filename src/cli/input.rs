//! The puzzle file that `grade` and `export` read.

use std::io;
use std::path::{Path, PathBuf};

use puzzlebook::{PuzzleFile, Variant};

use super::{Failure, parse, warn};

#[derive(clap::Args)]
pub struct Input {
    /// JSON records, lines of 81 squares, grids, .sdm, .sdk, CSV, XML, links, game IDs or cages as
    /// text; - is standard input
    file: PathBuf,
    /// The variant of grids that do not name theirs: any without clues, such as diagonal or twin;
    /// killer for a grid of cage letters; or that of a game ID which could be of several
    #[arg(long, default_value = "classic", value_parser = parse::<Variant>)]
    variant: Variant,
}

impl Input {
    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        (self.file != Path::new("-")).then_some(&self.file)
    }

    pub fn read(&self) -> Result<PuzzleFile, Failure> {
        let file = match self.path() {
            Some(path) => PuzzleFile::open(path, self.variant)?,
            None => PuzzleFile::read("standard input", io::stdin().lock(), self.variant)?,
        };
        warn(file.warnings());
        Ok(file)
    }
}
