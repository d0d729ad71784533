//! `puzzlebook words`.

use puzzlebook::Language;

use super::terminal::print;
use super::{Failure, parse};

#[derive(clap::Args)]
pub struct WordsArguments {
    /// A theme or a set, whose words are printed as a file to start your own from [default: all titles]
    name: Option<String>,
    /// en, de, es or fr
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = parse::<Language>)]
    language: Language,
}

pub fn run(WordsArguments { name, language }: WordsArguments) -> Result<(), Failure> {
    let themes = language.themes(name.as_deref())?;
    let paragraphs = match name {
        Some(_) => Vec::from_iter(
            themes.iter().map(|it| format!("{}:\n{}\n", it.title, it.words.join(", "))),
        ),
        None => Vec::from_iter(themes.chunk_by(|a, b| a.set == b.set).map(|set| {
            let titles = Vec::from_iter(set.iter().map(|theme| &theme.title[..]));
            format!("{}: {}\n", set[0].set, titles.join(", "))
        })),
    };
    print(paragraphs.join("\n"))
}
