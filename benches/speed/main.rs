//! The speed and memory figures of `docs/performance.md`. Needs Linux, and Debian's `sgt-puzzles`.
//!
//!     cargo bench                  # everything, in about six minutes
//!     cargo bench -- peers books   # some of: peers, kinds, books

mod books;
mod clock;
mod kinds;
mod peers;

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
        kinds::survey()?;
    }
    if wanted("books") {
        books::measure()?;
    }
    Ok(())
}
