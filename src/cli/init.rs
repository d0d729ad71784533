//! `puzzlebook init`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::save::Batch;
use super::{Failure, say};

struct Preset {
    name: &'static str,
    spec: &'static str,
    /// A file that the spec reads: its name and its text.
    companion: Option<(&'static str, &'static str)>,
}

macro_rules! config {
    ($($name:literal),+) => {
        include_str!(concat!("../../configs/", $($name),+))
    };
}

macro_rules! preset {
    ($name:literal) => {
        Preset { name: $name, spec: config!($name, ".toml"), companion: None }
    };
    ($name:literal with $file:literal) => {
        Preset { companion: Some(($file, config!($file))), ..preset!($name) }
    };
}

static PRESETS: &[Preset] = &[
    preset!("book"),
    preset!("sampler"),
    preset!("kdp"),
    preset!("large-print"),
    preset!("class-pack"),
    preset!("booklet"),
    preset!("daily"),
];

impl Preset {
    /// Each spec's first line is a comment that says what it is for.
    fn purpose(&self) -> &'static str {
        self.spec.lines().next().unwrap_or_default().trim_start_matches("# ").trim_end_matches('.')
    }
}

fn presets() -> impl TypedValueParser<Value = &'static Preset> {
    let names = PRESETS.iter().map(|preset| PossibleValue::new(preset.name).help(preset.purpose()));
    PossibleValuesParser::new(names).try_map(|name| {
        PRESETS
            .iter()
            .find(|preset| preset.name.eq_ignore_ascii_case(&name))
            .ok_or("unknown preset")
    })
}

#[derive(clap::Args)]
pub struct Arguments {
    /// What to start from
    #[arg(default_value = "book", ignore_case = true, value_parser = presets())]
    preset: &'static Preset,
    /// The spec to write [default: <preset>.toml]
    #[arg(short, long, value_name = "FILE.toml")]
    output: Option<PathBuf>,
}

pub fn run(Arguments { preset, output }: Arguments) -> Result<(), Failure> {
    let spec = output.unwrap_or_else(|| Path::new(preset.name).with_extension("toml"));
    let companion = preset.companion.map(|(name, text)| (spec.with_file_name(name), text));
    let files: Vec<_> = std::iter::once((spec.clone(), preset.spec)).chain(companion).collect();
    let mut batch = Batch::new([]);
    for (path, text) in &files {
        if path.symlink_metadata().is_ok() {
            let cause = format!("`{}` exists already, and init never overwrites", path.display());
            return Err(Failure::input(cause, "choose another name or folder with -o"));
        }
        batch.add(path, text.as_bytes())?;
    }
    batch.commit_new()?;
    let names: Vec<String> = files.iter().map(|(path, _)| path.display().to_string()).collect();
    let command = if preset.name == "daily" { "daily" } else { "build" };
    let quote = if names[0].contains(' ') { "\"" } else { "" };
    say(format_args!("Wrote {}. Edit as you like, then run:", names.join(" and ")));
    say(format_args!("  puzzlebook {command} {quote}{}{quote}", names[0]));
    Ok(())
}
