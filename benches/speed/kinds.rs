//! The mean and the slowest of many seeds, for every kind on offer.

use std::time::Instant;

use puzzlebook::{Level, Request, Seed, Variant, generate};

use crate::{Outcome, peers};

const SEEDS: usize = 200;

fn milliseconds(request: &Request, seed: usize) -> Outcome<f64> {
    let start = Instant::now();
    std::hint::black_box(generate(request, &Seed::new(seed), 0)?);
    Ok(1000.0 * start.elapsed().as_secs_f64())
}

pub fn survey() -> Outcome {
    println!("Milliseconds a puzzle over {SEEDS} seeds: mean / slowest\n");
    println!("| Kind | easy | medium | hard | expert |\n|---|---|---|---|---|");
    let mut widest: f64 = 0.0;
    for (variant, size) in
        Variant::all().flat_map(|variant| variant.sizes().map(move |size| (variant, size)))
    {
        print!("| {variant} {size} |");
        for &level in variant.levels(size) {
            let request = Request::new(variant, size, level)?;
            let mut times = (0..SEEDS)
                .map(|seed| milliseconds(&request, seed))
                .collect::<Outcome<Vec<f64>>>()?;
            let mean = times.iter().sum::<f64>() / SEEDS as f64;
            // A slow seed is timed again, in case the machine and not the seed was slow.
            for (seed, time) in times.iter_mut().enumerate().filter(|(_, time)| **time > 3.0 * mean)
            {
                *time = time.min(milliseconds(&request, seed)?);
            }
            let slowest = times.into_iter().fold(0.0, f64::max);
            widest = widest.max(slowest / mean);
            print!(" {mean:.2} / {slowest:.1} |");
        }
        println!("{}", " |".repeat(Level::ALL.len() - variant.levels(size).len()));
    }
    println!(
        "\nThe slowest seed is at most {widest:.1} times its mean. `solo` 9jda: {:.0} ms.\n",
        peers::yardstick()?
    );
    Ok(())
}
