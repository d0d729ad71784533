//! The speed and memory figures of `docs/performance.md`. Needs Linux, and Debian's `sgt-puzzles`.
//!
//!     cargo bench                  # everything, in about twenty minutes
//!     cargo bench -- peers books   # some of: peers, kinds, first-edition, books

mod books;
mod clock;
mod kinds;
mod peers;

use puzzlebook::Edition;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag and without optimisation.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let wanted =
        |part: &str| arguments.len() == 1 || arguments.iter().any(|argument| argument == part);
    if wanted("peers") {
        peers::compare()?;
    }
    if wanted("kinds") {
        kinds::survey(Edition::Second)?;
    }
    if wanted("first-edition") {
        kinds::survey(Edition::First)?;
    }
    if wanted("books") {
        books::measure()?;
    }
    Ok(())
}
