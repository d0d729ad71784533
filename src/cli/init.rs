//! `puzzlebook init`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use puzzlebook::{DEFAULT_WORDING, Date, Language, THEMES};

use super::save::{Batch, is_folder};
use super::{Failure, parse, say, shown};

struct Preset {
    name: &'static str,
    text: &'static str,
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
        Preset { name: $name, text: config!($name, ".toml"), companion: None }
    };
    ($name:literal with $file:literal) => {
        Preset { companion: Some(($file, config!($file))), ..preset!($name) }
    };
}

static PRESETS: &[Preset] = &[
    preset!("book"),
    preset!("sampler"),
    preset!("kdp"),
    preset!("kdp-hardcover"),
    preset!("lulu"),
    preset!("lulu-coil"),
    preset!("ingram"),
    preset!("ingram-hardcover"),
    preset!("large-print"),
    preset!("teach-yourself"),
    preset!("variety"),
    preset!("calendar"),
    preset!("class" with "class.txt"),
    preset!("class-pack"),
    preset!("booklet"),
    preset!("daily"),
    preset!("reprint" with "my-puzzles.txt"),
    preset!("shapes"),
    preset!("german"),
    preset!("editor"),
    Preset { name: "theme", text: THEMES[0].1, companion: None },
    Preset { name: "wording", text: DEFAULT_WORDING, companion: None },
];

impl Preset {
    /// Each file starts with a comment whose first sentence says what it is for.
    fn purpose(&self) -> &'static str {
        self.text.split('.').next().unwrap_or_default().trim_start_matches("# ")
    }

    /// What to do with the file once it is written.
    fn next_step(&self, file: &str) -> String {
        let argument = if file.contains(' ') { format!("\"{file}\"") } else { file.into() };
        match self.name {
            "wording" => format!("name it in a spec:\n  [wording]\n  file = '{file}'"),
            "theme" => format!("name it at the top of a spec:\n  theme = '{file}'"),
            "daily" => format!("run:\n  puzzlebook daily {argument}"),
            "editor" => format!(
                "make a month as its comments say. To try a day, run:\n  puzzlebook daily {argument}"
            ),
            _ => format!("run:\n  puzzlebook build {argument}"),
        }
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
    /// The spec to write, or its folder [default: <preset>.toml]
    #[arg(short, long, value_name = "FILE.toml")]
    output: Option<PathBuf>,
    /// For `wording`, the language to start from: en, de, es or fr
    #[arg(long, value_name = "CODE", value_parser = parse::<Language>)]
    language: Option<Language>,
    /// For `theme`, the theme to start from
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = THEMES.map(|theme| theme.0))]
    theme: Option<String>,
}

/// A book never reads the clock, so its copyright's year is written into the spec.
fn with_this_year(spec: &str) -> String {
    spec.replace("\nyear = 2027", &format!("\nyear = {}", &Date::today().to_string()[..4]))
}

pub fn run(Arguments { preset, output, language, theme }: Arguments) -> Result<(), Failure> {
    let text = match language {
        None => preset.text,
        Some(language) if preset.name == "wording" => language.wording(),
        Some(language) => {
            let hint =
                format!("leave it out, and put `language = \"{language}\"` at the top of the spec");
            return Err(Failure::input("--language is only for `init wording`", hint));
        }
    };
    let theme =
        THEMES.iter().find(|it| theme.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(it.0)));
    let text = match theme {
        None => with_this_year(text),
        Some((_, file)) if preset.name == "theme" => file.to_string(),
        Some((name, _)) => {
            let hint = format!("leave it out, and put `theme = \"{name}\"` at the top of the spec");
            return Err(Failure::input("--theme is only for `init theme`", hint));
        }
    };
    let name = Path::new(preset.name).with_extension("toml");
    let spec = match output {
        Some(folder) if is_folder(&folder) => folder.join(name),
        file => file.unwrap_or(name),
    };
    let companion = preset.companion.map(|(name, text)| (spec.with_file_name(name), text));
    let files: Vec<_> = std::iter::once((spec.clone(), &text[..])).chain(companion).collect();
    let mut batch = Batch::new([]);
    for (path, text) in &files {
        if path.symlink_metadata().is_ok() {
            let cause = format!("`{}` exists already, and init never overwrites", path.display());
            return Err(Failure::input(cause, "choose another name or folder with -o"));
        }
        batch.add(path, text.as_bytes())?;
    }
    batch.commit_new()?;
    let names: Vec<String> = files.iter().map(|(path, _)| shown(path)).collect();
    let (wrote, next_step) = (names.join(" and "), preset.next_step(&names[0]));
    say(format_args!("Wrote {wrote}. Edit as you like, then {next_step}"));
    Ok(())
}
