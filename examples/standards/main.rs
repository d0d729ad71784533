//! Measures puzzles against the setting standards of `docs/levels.md`, from their records alone.
//!
//!     cargo run --release --example standards -- [VARIANT[:SIZE]...]  [--count N]
//!
//! With no variant it measures every kind on offer.

mod measures;

use std::error::Error;
use std::time::Instant;

use clap::Parser;
use measures::Sample;
use puzzlebook::{GridSize, Level, Request, Seed, Variant, generate};

#[derive(Parser)]
struct Arguments {
    /// Such as killer, calcudoku:6, kakuro:12x15 or thermo+arrow
    kinds: Vec<String>,

    /// The puzzles of each level
    #[arg(long, default_value_t = 100)]
    count: u64,
    #[arg(long, default_value = "standards")]
    seed: Seed,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { mut kinds, count, seed } = Arguments::parse();
    if kinds.is_empty() {
        kinds.extend(Variant::all().map(|variant| variant.name()));
    }

    for kind in &kinds {
        let (name, size) =
            kind.split_once(':').map_or((&kind[..], None), |(name, size)| (name, Some(size)));
        let rules: Variant = name.parse()?;
        let squares = rules.sizes().map(GridSize::from).collect();
        let sizes = size.map(str::parse).transpose()?.map_or(squares, |size| vec![size]);
        for size in sizes {
            survey(rules, size, count, &seed)?;
        }
    }
    Ok(())
}

/// Prints a line for each level.
fn survey(rules: Variant, size: GridSize, count: u64, seed: &Seed) -> Result<(), Box<dyn Error>> {
    let mut median_below = None;
    for &level in rules.grid_levels(size) {
        let request = Request::of_size(rules, size, level)?;

        let start = Instant::now();
        let made = (0..count)
            .map(|index| generate(&request, seed, index))
            .collect::<Result<Vec<_>, _>>()?;
        let milliseconds = 1000.0 * start.elapsed().as_secs_f64() / count as f64;
        let samples = made.into_iter().map(Sample::new).collect::<Result<Vec<_>, _>>()?;
        let median = measures::median(samples.iter().map(|sample| sample.puzzle.score() as usize));
        print!("{rules} {size} {level}: {milliseconds:.1} ms; median score {median}");
        for measure in measures::all(&samples, &request, median_below) {
            print!("; {measure}");
        }
        println!();
        median_below = Some(median).filter(|_| level != Level::Beginner);
    }
    Ok(())
}
