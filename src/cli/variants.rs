//! `puzzlebook variants`.

use puzzlebook::{Level, Variant};
use serde::Serialize;

use super::failure::Failure;
use super::terminal::print;

#[derive(clap::Args)]
pub struct VariantsArguments {
    /// Print a JSON array, with a row for each variant and size
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct VariantSize {
    variant: String,
    size: u8,
    levels: Vec<&'static str>,
    /// Whether it comes for beginners too.
    beginner: bool,
}

pub fn run(arguments: VariantsArguments) -> Result<(), Failure> {
    let rows = Variant::all().flat_map(|variant| {
        variant.sizes().map(move |size| {
            let offered = variant.levels(size);
            let graded = offered.iter().filter(|&&level| level != Level::Beginner);
            let levels = graded.map(|level| level.name()).collect();
            let beginner = offered.contains(&Level::Beginner);
            VariantSize { variant: variant.name(), size, levels, beginner }
        })
    });
    if arguments.json {
        let rows: Vec<String> = rows.map(|row| format!("  {}", super::json(&row))).collect();
        return print(format!("[\n{}\n]\n", rows.join(",\n")));
    }
    let lines = rows.map(|row| {
        let beginner = if row.beginner { "beginner, " } else { "" };
        format!("{:20}{:>4}  {beginner}{}\n", row.variant, row.size, row.levels.join(", "))
    });
    print(format!("{:20}Size  Levels\n{}", "Variant", lines.collect::<String>()))
}
