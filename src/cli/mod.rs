//! The command line: arguments, progress, messages and files. It uses only the public library.

mod book_files;
mod build;
mod daily;
mod earlier;
mod export;
mod failure;
mod generate;
mod grade;
mod images;
mod init;
mod input;
mod keep;
mod save;
mod spec_file;
mod studio;
mod terminal;
mod variants;
mod words;
mod work;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use failure::Failure;
use terminal::{argument, counted, json, parse, printable, say, shown, warn};

#[derive(Parser)]
#[command(name = "puzzlebook", version, about, max_term_width = 100)]
#[command(
    after_help = "To begin: puzzlebook studio. Or: puzzlebook init, then puzzlebook build book.toml"
)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a book in the browser, beside its live pages
    Studio(studio::StudioArguments),
    /// Write a commented spec to start from
    Init(init::InitArguments),
    /// Check a spec and print its page plan, without making puzzles
    Check(build::CheckArguments),
    /// Make a book: its PDF, and its puzzles beside it
    Build(build::BuildArguments),
    /// Fix a book's puzzles, so that no edit or later release changes them
    Keep(keep::KeepArguments),
    /// Swap some puzzles of a book for new ones, and keep all the others
    Replace(keep::ReplaceArguments),
    /// Write the spec of a book's next volume
    Next(keep::NextArguments),
    /// Make dated sheets, each with the answers of the day before
    Daily(daily::DailyArguments),
    /// Write new puzzles to standard output
    Generate(generate::GenerateArguments),
    /// Solve and grade puzzles from anywhere
    Grade(grade::Arguments),
    /// Draw an image of each puzzle in a file, and of each answer
    Export(export::ExportArguments),
    /// List the variants, sizes and levels that can be made
    Variants(variants::VariantsArguments),
    /// List the built-in themes of word searches, or print their words
    Words(words::WordsArguments),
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
        Command::Keep(arguments) => keep::keep(arguments),
        Command::Replace(arguments) => keep::replace(arguments),
        Command::Next(arguments) => keep::next(arguments),
        Command::Daily(arguments) => daily::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Generate(arguments) => generate::run(arguments),
        Command::Grade(arguments) => grade::run(arguments),
        Command::Variants(arguments) => variants::run(arguments),
        Command::Words(arguments) => words::run(arguments),
        Command::Schema => terminal::print(puzzlebook::Key::schema()),
        Command::Completions { shell } => completions(shell),
    };
    let Err(Failure { status, message }) = outcome else { return ExitCode::SUCCESS };
    message.into_iter().for_each(say);
    ExitCode::from(status)
}

fn arguments() -> CommandLine {
    CommandLine::try_parse().unwrap_or_else(|error| {
        // The complaint quotes the arguments, so it is made again from a form that is safe to show.
        let shown = std::env::args_os().map(|word| match word.to_string_lossy() {
            text if printable(&text) != text => printable(&text).into(),
            _ => word.clone(),
        });
        let Err(again) = CommandLine::try_parse_from(shown) else {
            // The control characters were themselves the fault.
            say(error.render().to_string().trim_end());
            std::process::exit(error.exit_code());
        };
        again.exit()
    })
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "puzzlebook", &mut script);
    terminal::print(script)
}
