//! The speed and memory figures of `docs/performance.md`. Needs Linux, and Debian's `sgt-puzzles`.
//!
//!     cargo bench                            # everything
//!     cargo bench -- peers books             # some of: peers, kinds, books
//!     cargo bench -- kinds kakuro killer+xv  # only these variants

mod books;
mod clock;
mod kinds;
mod peers;

use puzzlebook::Variant;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const PARTS: [&str; 3] = ["peers", "kinds", "books"];

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag and without optimisation.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let (parts, variants): (Vec<&str>, Vec<&str>) = arguments
        .iter()
        .map(String::as_str)
        .filter(|&argument| argument != "--bench")
        .partition(|argument| PARTS.contains(argument));
    let mut variants = variants.into_iter().map(str::parse).collect::<Result<Vec<Variant>, _>>()?;
    if variants.is_empty() {
        variants.extend(Variant::all());
    }
    let wanted = |part| parts.is_empty() || parts.contains(&part);
    if wanted("peers") {
        peers::compare()?;
    }
    if wanted("kinds") {
        kinds::survey(&variants)?;
    }

    if wanted("books") {
        books::measure()?;
    }
    Ok(())
}
