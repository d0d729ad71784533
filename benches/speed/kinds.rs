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

/// The mean and the slowest.
fn times(request: &Request) -> Outcome<(f64, f64)> {
    let mut times =
        (0..SEEDS).map(|seed| milliseconds(request, seed)).collect::<Outcome<Vec<f64>>>()?;
    let mean = times.iter().sum::<f64>() / SEEDS as f64;
    // A slow seed is timed again, in case the machine and not the seed was slow.
    for (seed, time) in times.iter_mut().enumerate().filter(|(_, time)| **time > 3.0 * mean) {
        *time = time.min(milliseconds(request, seed)?);
    }
    Ok((mean, times.into_iter().fold(0.0, f64::max)))
}

/// A combination is timed at its usual size. A kind that can be oblong has many sizes, of which its least
/// and its greatest are timed too, and so is each that a level has as its own.
fn is_shown(rules: Variant, size: u8) -> bool {
    let is_end = [rules.sizes().min(), rules.sizes().max()].contains(&Some(size));
    let has_few = rules.grid_sizes().all(|it| it.rows().is_none());
    Level::ALL.iter().any(|&level| size == rules.usual_size(level, false))
        || rules.parts().count() == 1 && (is_end || has_few)
}

pub fn survey(variants: &[Variant]) -> Outcome {
    println!("Milliseconds a puzzle over {SEEDS} seeds: mean / slowest\n");
    println!(
        "| Kind | beginner | easy | medium | hard | expert | master |\n|---|---|---|---|---|---|---|"
    );
    let mut widest: f64 = 0.0;
    let kinds = variants.iter().flat_map(|&rules| rules.sizes().map(move |size| (rules, size)));
    for (rules, size) in kinds.filter(|&(rules, size)| is_shown(rules, size)) {
        let mut cells = Vec::new();
        for &level in Level::ALL {
            let times = Request::new(rules, size, level).ok().as_ref().map(times).transpose()?;
            widest = times.map_or(widest, |(mean, slowest)| widest.max(slowest / mean));
            cells.push(
                times.map_or(String::new(), |(mean, slowest)| format!("{mean:.2} / {slowest:.1}")),
            );
        }
        if !cells.concat().is_empty() {
            println!("| {rules} {size} | {} |", cells.join(" | "));
        }
    }
    println!(
        "\nThe slowest seed is at most {widest:.1} times its mean. `solo` 9jda: {:.0} ms.\n",
        peers::yardstick()?
    );
    Ok(())
}
