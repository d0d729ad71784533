//! The command line: arguments, progress, messages and files. It uses only the public library.

mod book_files;
mod build;
mod daily;
mod earlier;
mod export;
mod failure;
mod generate;
mod grade;
mod init;
mod input;
mod save;
mod studio;
mod terminal;
mod variants;
mod work;

use std::process::ExitCode;
use std::str::FromStr;

use clap::{CommandFactory, Parser, Subcommand};

use failure::Failure;
use terminal::{printable, say, shown, warn};

/// Print-ready books of graded sudoku variants, kakuro, calcudoku and more
#[derive(Parser)]
#[command(name = "puzzlebook", version, max_term_width = 100)]
#[command(
    after_help = "To begin: puzzlebook studio. Or: puzzlebook init, then puzzlebook build book.toml"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a book in the browser, beside its live pages
    Studio(studio::Arguments),
    /// Write a commented spec to start from
    Init(init::Arguments),
    /// Check a spec and print its page plan, without making puzzles
    Check(build::CheckArguments),
    /// Make a book: its PDF, and its puzzles beside it
    Build(build::Arguments),
    /// Make dated sheets, each with the answers of the day before
    Daily(daily::Arguments),
    /// Write new puzzles to standard output
    Generate(generate::Arguments),
    /// Solve and grade puzzles from anywhere
    Grade(grade::Arguments),
    /// Draw an image of each puzzle in a file, and of each answer
    Export(export::Arguments),
    /// List the variants, sizes and levels that can be made
    Variants(variants::Arguments),
    /// Print the JSON Schema of a spec, for editors
    Schema,
    /// Print a script that completes commands in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

pub fn main() -> ExitCode {
    let outcome = match arguments().command {
        Command::Studio(arguments) => studio::run(arguments),
        Command::Init(arguments) => init::run(arguments),
        Command::Check(arguments) => build::check(arguments),
        Command::Build(arguments) => build::run(arguments),
        Command::Daily(arguments) => daily::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Grade(arguments) => grade::run(arguments),
        Command::Variants(arguments) => variants::run(arguments),
        Command::Schema => terminal::print(puzzlebook::Key::schema()),
        Command::Completions { shell } => completions(shell),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        // The complaint quotes the arguments, so it is made again from a form that is safe to show.
        let shown = std::env::args_os().map(|word| match word.to_string_lossy() {
            text if text.contains(char::is_control) => printable(&text).into(),
            _ => word.clone(),
        });
        let Err(again) = Arguments::try_parse_from(shown) else {
            // The control characters were themselves the fault.
            say(error.render().to_string().trim_end());
            std::process::exit(error.exit_code());
        };
        again.exit()
    })
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "puzzlebook", &mut script);
    terminal::print(script)
}

/// Reads an argument as a spec would, with a message that fits into clap's.
fn parse<T: FromStr<Err = puzzlebook::Error>>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|error| one_line(&error))
}

fn one_line(error: &puzzlebook::Error) -> String {
    error.faults()[0].to_string()
}

/// `1 puzzle`, `2 puzzles`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("reports hold only text, whole numbers and lists")
}
