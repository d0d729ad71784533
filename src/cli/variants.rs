//! `puzzlebook variants`.

use puzzlebook::Variant;
use serde::Serialize;

use super::failure::{Failure, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a JSON array, with a row for each variant and size
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    variant: &'static str,
    size: u8,
    levels: Vec<&'static str>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let rows = Variant::all().flat_map(|variant| {
        variant.sizes().map(move |size| {
            let levels = variant.levels(size).iter().map(|level| level.name()).collect();
            Row { variant: variant.name(), size, levels }
        })
    });
    if arguments.json {
        let rows: Vec<String> = rows.map(|row| format!("  {}", super::json(&row))).collect();
        return print(format!("[\n{}\n]\n", rows.join(",\n")));
    }
    let lines =
        rows.map(|row| format!("{:15}{:>4}  {}\n", row.variant, row.size, row.levels.join(", ")));
    print(format!("{:15}Size  Levels\n{}", "Variant", lines.collect::<String>()))
}
