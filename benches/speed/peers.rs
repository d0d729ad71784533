//! One thread of ours against Simon Tatham's generators.

use std::process::Command;

use puzzlebook::{Level, Request, Seed, Variant, generate};

use crate::{Outcome, clock};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

const SOLO: &[&str] = &["db", "di", "da", "de"];
const KEEN: &[&str] = &["de", "dn", "dh", "dx"];

const UNEQUAL: &[&str] = &["de", "dk", "dx"];
const TOWERS: &[&str] = &["de", "dh", "dx"];

/// Our kind, their program and kind, and their names for our levels from easy up.
type Row = (Variant, u8, &'static str, &'static str, &'static [&'static str]);

/// Their expert killer takes seconds, and their hardest futoshiki needs guesses, so those have no peer.
const ROWS: [Row; 10] = [
    (Variant::Classic, 9, "solo", "3x3", SOLO),
    (Variant::Diagonal, 9, "solo", "3x3x", SOLO),
    (Variant::Jigsaw, 9, "solo", "9j", SOLO),
    (Variant::Killer, 9, "solo", "3x3k", SOLO.split_at(3).0),
    (Variant::Calcudoku, 6, "keen", "6", KEEN),
    (Variant::Calcudoku, 9, "keen", "9", KEEN),
    (Variant::Futoshiki, 5, "unequal", "5", UNEQUAL),
    (Variant::Futoshiki, 7, "unequal", "7", UNEQUAL),
    (Variant::KillerDiagonal, 9, "solo", "3x3xk", SOLO.split_at(3).0),
    (Variant::KillerJigsaw, 9, "solo", "9jk", SOLO.split_at(3).0),
];

const SKYSCRAPERS: [Row; 2] = [
    (Variant::Skyscrapers, 5, "towers", "5", TOWERS),
    (Variant::Skyscrapers, 6, "towers", "6", TOWERS),
];

/// The same for the logic puzzles, whose levels are paired in their order. His `pattern` shades at
/// random, and so is no peer for a picture.
const LOGIC: [Row; 6] = [
    (Variant::Binary, 10, "unruly", "10x10u", &["dt", "de", "dn"]),
    (Variant::Tents, 10, "tents", "10x10", &["de", "dt"]),
    (Variant::Hitori, 8, "singles", "8x8", &["de", "dk"]),
    (Variant::Bridges, 10, "bridges", "10x10i30e10m2", &["d0", "d1", "d2"]),
    (Variant::Slitherlink, 7, "loopy", "7x7t0", &["de", "dn", "dt", "dh"]),
    (Variant::TrainTracks, 8, "tracks", "8x8", &["de", "dt", "dh"]),
];

/// The two sides take turns, so that a change in the machine's pace falls on both.
const TURNS: usize = 3;
const SECONDS_A_TURN: f64 = 0.3;

/// The CPU seconds that a peer takes for some puzzles.
pub fn theirs(program: &str, kind: &str, count: usize, seed: usize) -> Outcome<f64> {
    let path = format!("{}:/usr/games", std::env::var("PATH")?);
    let mut command = Command::new(format!("sgt-{program}"));
    command.env("PATH", path).args(["--generate", &count.to_string(), &format!("{kind}#{seed}")]);
    Ok(clock::run(&mut command)?.cpu)
}

/// Their milliseconds for a hard jigsaw, which is the yardstick for kinds without a peer.
pub fn yardstick() -> Outcome<f64> {
    Ok(1000.0 * theirs("solo", "9jda", 50, 1)? / 50.0)
}

fn ours(request: &Request, count: usize, seed: usize) -> Outcome<f64> {
    let (before, seed) = (clock::cpu()?, Seed::new(seed));
    for index in 0..count as u64 {
        std::hint::black_box(generate(request, &seed, index)?);
    }
    Ok(clock::cpu()? - before)
}

/// One side's running totals.
#[derive(Default)]
struct Side {
    seconds: f64,
    puzzles: usize,
}

impl Side {
    /// Makes batches of growing size for one turn, so that starting a program counts for little.
    fn take_turn(&mut self, make: impl Fn(usize, usize) -> Outcome<f64>) -> Outcome {
        let until = self.seconds + SECONDS_A_TURN;
        while self.seconds < until {
            let count = if self.seconds < 0.05 {
                10 + 4 * self.puzzles
            } else {
                1 + (SECONDS_A_TURN * self.puzzles as f64 / self.seconds) as usize
            };
            self.seconds += make(count, self.puzzles)?;
            self.puzzles += count;
        }
        Ok(())
    }

    fn milliseconds(&self) -> f64 {
        1000.0 * self.seconds / self.puzzles as f64
    }
}

pub fn compare() -> Outcome {
    table(&ROWS)?;
    table(&SKYSCRAPERS)?;
    table(&LOGIC)
}

fn table(rows: &[Row]) -> Outcome {
    println!("CPU ms a puzzle: ours / theirs (their time over ours)\n");

    println!("| Kind | easy | medium | hard | expert |\n|---|---|---|---|---|");
    let mut ratios = Vec::new();
    for &(variant, size, program, kind, levels) in rows {
        print!("| {variant} {size} |");
        for (level, suffix) in LEVELS.into_iter().zip(levels) {
            let request = Request::new(variant, size, level)?;
            let kind = format!("{kind}{suffix}");
            let (mut us, mut them) = (Side::default(), Side::default());
            for _ in 0..TURNS {
                us.take_turn(|count, seed| ours(&request, count, seed))?;
                them.take_turn(|count, seed| theirs(program, &kind, count, seed))?;
            }
            let ratio = them.milliseconds() / us.milliseconds();
            print!(" {:.2} / {:.2} ({ratio:.1}×) |", us.milliseconds(), them.milliseconds());
            ratios.push(ratio);
        }
        println!("{}", " |".repeat(LEVELS.len() - levels.len()));
    }
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let least = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    println!("\nGeometric mean of {} cells: {mean:.1}×. Least: {least:.1}×.\n", ratios.len());
    Ok(())
}

/// The CPU seconds that `solo` takes for this many classics of each level.
pub fn classics(each: usize, seed: usize) -> Outcome<f64> {
    SOLO.iter().map(|level| theirs("solo", &format!("3x3{level}"), each, seed)).sum()
}
