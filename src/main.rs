//! The `puzzlebook` command.

mod cli;
mod studio;

fn main() -> std::process::ExitCode {
    cli::main()
}
