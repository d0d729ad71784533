//! Measures the score and the target times against people's solving times, as shipped and cross-validated.
//!
//!     TIMES=times.csv cargo test --lib score_fit -- --ignored --nocapture
//!
//! The file has a header and the columns `puzzle` (81 characters) and `mean_seconds`.

use std::error::Error;

use super::*;
use crate::genres::digits::solve::grade::score::{Effort, Factors};
use crate::genres::digits::solve::grade::{Ascent, pace};

/// The rank correlation that the manual states.
const STATED: f64 = 0.727;

/// The same for the median error of a target time, as a share of the true one.
const STATED_ERROR: f64 = 0.15;

const FOLDS: usize = 10;

/// Where each fold's fit starts: round numbers that owe nothing to the times.
const UNFITTED: Factors = Factors { visibility: [10, 10, 4, 2], scan: 50, step: 5 };

#[derive(serde::Deserialize)]
struct Row {
    puzzle: String,
    mean_seconds: f64,
}

struct Sample {
    effort: Effort,
    seconds: f64,
}

#[test]
#[ignore = "it needs a file of solving times"]
fn the_score_follows_solving_times() -> Result<(), Box<dyn Error>> {
    let path = std::env::var_os("TIMES").ok_or("set TIMES to a CSV file of puzzles and times")?;
    let rows = csv::Reader::from_path(path)?.into_deserialize();
    let samples = rows.map(|row| sample(&row?)).collect::<Result<Vec<Sample>, _>>()?;
    let all: Vec<&Sample> = samples.iter().collect();
    println!("{} puzzles", all.len());
    println!("shipped weights:       {:.3}", agreement(&all, &Factors::FITTED));

    let mut held_out = Vec::new();
    for fold in 0..FOLDS {
        let part = |held: bool| {
            let is_in = move |i: usize| (i % FOLDS == fold) == held;
            all.iter().enumerate().filter(move |it| is_in(it.0)).map(|(_, &sample)| sample)
        };
        let training: Vec<&Sample> = part(false).collect();
        let weights = fit(&training);
        // Each fold's weights have their own scale, so a score counts by its place among the training scores.
        let scores: Vec<u32> =
            training.iter().map(|sample| sample.effort.score(&weights)).collect();
        let place = |score: u32| {
            scores.iter().filter(|&&other| other < score).count() as f64 / scores.len() as f64
        };
        held_out.extend(
            part(true).map(|sample| (place(sample.effort.score(&weights)), sample.seconds)),
        );
    }
    println!("{FOLDS}-fold cross-validated: {:.3}", spearman(&held_out));
    println!("fitted to all: {:?}", fit(&all));
    assert!(agreement(&all, &Factors::FITTED) > STATED - 0.05);

    let timed =
        Vec::from_iter(all.iter().map(|it| (it.effort.score(&Factors::FITTED), it.seconds)));
    let shipped = errors(timed.iter().map(|it| (f64::from(pace::seconds(it.0)), it.1)));
    println!(
        "target times, shipped: {shipped:.3?}\ntarget times, cross-validated: {:.3?}",
        held_out_errors(&timed)
    );
    assert!(shipped[0] < STATED_ERROR + 0.02);
    Ok(())
}

/// The median error and that of nine in ten, as shares of the true times.
fn errors(pairs: impl Iterator<Item = (f64, f64)>) -> [f64; 2] {
    let mut all = Vec::from_iter(pairs.map(|(guess, time)| (guess - time).abs() / time));
    all.sort_by(f64::total_cmp);
    [5, 9].map(|tenths| all[all.len() * tenths / 10])
}

/// Those of a power law that is fitted, by least squares of the logarithms, to the other folds.
fn held_out_errors(timed: &[(u32, f64)]) -> [f64; 2] {
    let logs = Vec::from_iter(timed.iter().map(|it| (f64::from(it.0).ln(), it.1.ln())));
    let guess = |(at, &(score, time)): (usize, &(f64, f64))| {
        let others = || (0..logs.len()).filter(|it| it % FOLDS != at % FOLDS).map(|it| logs[it]);
        let mean = |part: &dyn Fn((f64, f64)) -> f64| {
            others().map(part).sum::<f64>() / others().count() as f64
        };
        let (x, y) = (mean(&|it| it.0), mean(&|it| it.1));
        let slope = mean(&|it| (it.0 - x) * (it.1 - y)) / mean(&|it| (it.0 - x).powi(2));
        ((y + slope * (score - x)).exp(), time.exp())
    };
    errors(logs.iter().enumerate().map(guess))
}

fn sample(row: &Row) -> Result<Sample, Box<dyn Error>> {
    let givens =
        Grid(row.puzzle.chars().map(|square| square.to_digit(10).unwrap_or(0) as u8).collect());
    let blank = Puzzle::blank(Rules::default(), 9);
    if givens.0.len() != blank.board.square_count() {
        return Err(format!("{} is not 81 characters", row.puzzle).into());
    }
    let puzzle = Puzzle { givens, ..blank };
    let Ok((solution, _)) = puzzle.grade() else {
        return Err(format!("{} does not have one solution", row.puzzle).into());
    };
    let mut solver = puzzle.solver();
    let start = solver.constraints.start(&puzzle.givens);
    let effort = Ascent::take(&mut solver, start, &solution.grid).effort;
    Ok(Sample { effort, seconds: row.mean_seconds })
}

/// Improves one weight at a time. A box single's stays put, and so does `scan`: they set the scale.
fn fit(samples: &[&Sample]) -> Factors {
    let free: [fn(&mut Factors) -> &mut u64; 4] = [
        |weights| &mut weights.visibility[0],
        |weights| &mut weights.visibility[2],
        |weights| &mut weights.visibility[3],
        |weights| &mut weights.step,
    ];
    let (mut best, mut best_closeness) = (UNFITTED, closeness(samples, &UNFITTED));
    for weight in free.iter().cycle().take(4 * free.len()) {
        let value = *weight(&mut best);
        for value in [value - value.div_ceil(3), value + 1 + value / 3] {
            let mut trial = best;
            *weight(&mut trial) = value;
            let closeness = closeness(samples, &trial);
            if closeness > best_closeness {
                (best, best_closeness) = (trial, closeness);
            }
        }
    }
    best
}

/// The correlation of the logarithms, which is smoother to climb than that of the ranks.
fn closeness(samples: &[&Sample], weights: &Factors) -> f64 {
    let logs =
        |sample: &&Sample| (f64::from(sample.effort.score(weights)).ln(), sample.seconds.ln());
    let (scores, seconds): (Vec<f64>, Vec<f64>) = samples.iter().map(logs).unzip();
    pearson(&scores, &seconds)
}

fn agreement(samples: &[&Sample], weights: &Factors) -> f64 {
    let pairs =
        samples.iter().map(|sample| (f64::from(sample.effort.score(weights)), sample.seconds));
    spearman(&pairs.collect::<Vec<_>>())
}

fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let (left, right): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
    pearson(&ranks(&left), &ranks(&right))
}

fn pearson(left: &[f64], right: &[f64]) -> f64 {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let covariance = |a: &[f64], b: &[f64]| {
        let (of_a, of_b) = (mean(a), mean(b));
        a.iter().zip(b).map(|(a, b)| (a - of_a) * (b - of_b)).sum::<f64>()
    };
    covariance(left, right) / (covariance(left, left) * covariance(right, right)).sqrt()
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |&value: &f64| {
        (sorted.partition_point(|&other| other < value)
            + sorted.partition_point(|&other| other <= value)) as f64
    };
    values.iter().map(|value| rank(value) / 2.0).collect()
}
