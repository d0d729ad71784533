//! Whole books through the command, PDF and files included.

use std::process::Command;

use puzzlebook::Variant;

use crate::clock::{self, Cost};
use crate::{Outcome, peers};

const PROGRAM: &str = env!("CARGO_BIN_EXE_puzzlebook");

/// The machine's pace drifts from run to run, so what is compared is run in turns and added up.
const TURNS: usize = 10;

/// Builds a book with `count` puzzles of each level of each variant, under some keys.
fn build(variants: &[Variant], count: usize, look: &str, jobs: usize) -> Outcome<Cost> {
    let section = |variant: &Variant| {
        format!("[[section]]\nvariant = \"{variant}\"\nlevel = \"all\"\ncount = {count}\n")
    };
    let folder = tempfile::tempdir()?;
    std::fs::write(
        folder.path().join("book.toml"),
        format!("seed = 1\n{look}\n{}", variants.iter().map(section).collect::<String>()),
    )?;
    clock::run(Command::new(PROGRAM).current_dir(&folder).args([
        "build",
        "book.toml",
        "--quiet",
        "--jobs",
        &jobs.to_string(),
    ]))
}

pub fn measure() -> Outcome {
    // The fifteen rules up to the samurai.
    let all: Vec<Variant> = Variant::all().take_while(|&rule| rule != Variant::Kakuro).collect();
    println!("| Job, on one thread | CPU s | Peak MB |\n|---|---|---|");
    let report = |name: &str, cost: Cost| {
        println!("| {name} | {:.2} | {:.0} |", cost.cpu, cost.megabytes);
    };
    report("Book of 1,000 classics, 250 a level", build(&[Variant::Classic], 250, "", 1)?);
    for (theme, _) in puzzlebook::THEMES {
        let cost = build(&[Variant::Classic], 2500, &format!("theme = '{theme}'"), 1)?;
        report(&format!("Book of 10,000 classics, `{theme}`"), cost);
    }
    report("Book of 1,026 puzzles of fifteen rules, at every level", build(&all, 18, "", 1)?);
    report("Book of 9,975 such", build(&all, 175, "", 1)?);
    let magazine = "page.layout = 'magazine'";
    report("The same as a magazine", build(&all, 175, magazine, 1)?);
    report("Magazine of 10,000 classics", build(&[Variant::Classic], 2500, magazine, 1)?);
    for count in ["1000", "10000"] {
        let arguments = [
            "generate", "classic", "--level", "hard", "--seed", "1", "--quiet", "--jobs", "1",
            "--count", count,
        ];
        report(
            &format!("`generate`, {count} hard classics"),
            clock::run(Command::new(PROGRAM).args(arguments))?,
        );
    }
    against_solo()?;
    on_two_threads("classics", &[Variant::Classic], 250)?;
    on_two_threads("fifteen rules", &all, 18)
}

/// The book of 1,000 classics, in turns with `solo` making a share of as many bare puzzles.
fn against_solo() -> Outcome {
    let (mut ours, mut theirs) = (0.0, 0.0);
    for turn in 0..TURNS {
        ours += build(&[Variant::Classic], 250, "", 1)?.cpu / TURNS as f64;
        theirs += peers::classics(250 / TURNS, turn)?;
    }
    let ratio = theirs / ours;
    println!("\nThe book of 1,000 classics: {ours:.2} s, and `solo` {theirs:.1} s: {ratio:.1}×.");
    Ok(())
}

fn on_two_threads(name: &str, variants: &[Variant], count: usize) -> Outcome {
    let (mut wall, mut cpu) = ([0.0; 2], [0.0; 2]);
    for jobs in [1, 2].repeat(TURNS) {
        let cost = build(variants, count, "", jobs)?;
        wall[jobs - 1] += cost.wall / TURNS as f64;
        cpu[jobs - 1] += cost.cpu / TURNS as f64;
    }
    let ([one, two], busy) = (wall, cpu[1] / wall[1]);
    print!("A book of {name}: {one:.2} s on one thread and {two:.2} s on two: ");
    println!("{:.2}×, with {busy:.2} cores busy.", one / two);
    Ok(())
}
