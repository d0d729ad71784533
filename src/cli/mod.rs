//! The command line: arguments, progress, messages and files. It uses only the public library.

mod failure;
mod generate;
mod grade;
mod input;
mod variants;
mod work;

use std::process::ExitCode;
use std::str::FromStr;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Print-ready books of graded sudoku variants and calcudoku
#[derive(Parser)]
#[command(name = "puzzlebook", version, max_term_width = 100)]
#[command(after_help = "To begin: puzzlebook init, then puzzlebook build book.toml")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write new puzzles to standard output
    Generate(generate::Arguments),
    /// Solve and grade puzzles from anywhere
    Grade(grade::Arguments),
    /// List the variants, sizes and levels that can be made
    Variants(variants::Arguments),
}

pub fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Generate(arguments) => generate::run(arguments),
        Command::Grade(arguments) => grade::run(arguments),
        Command::Variants(arguments) => variants::run(arguments),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Reads an argument as a spec would, with a message that fits into clap's.
fn parse<T: FromStr<Err = puzzlebook::Error>>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|error| one_line(&error))
}

fn one_line(error: &puzzlebook::Error) -> String {
    error.faults()[0].to_string()
}

/// Tells the user something. Unlike `eprintln!`, it does not panic if nobody is listening.
fn say(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// `1 puzzle`, `2 puzzles`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("reports hold only text, whole numbers and lists")
}
