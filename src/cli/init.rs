//! `puzzlebook init`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use puzzlebook::{DEFAULT_WORDING, Date, Language, Preset, Seed, THEMES};

use super::save::{Batch, is_folder};
use super::{Failure, argument, parse, say, shown};

/// What can be written besides a spec, and what each is for.
const OTHERS: [(&str, &str); 2] =
    [("theme", "A theme to change"), ("wording", "Every word that a book prints")];

/// What to do with the file once it is written.
fn next_step(name: &str, path: &Path) -> String {
    let (file, argument) = (shown(path), argument(path));
    match name {
        "wording" => format!("name it in a spec:\n  [wording]\n  file = '{file}'"),
        "theme" => format!("name it at the top of a spec:\n  theme = '{file}'"),
        "daily" => format!("run:\n  puzzlebook daily {argument}"),
        "editor" => format!(
            "make a month as its comments say. To try a day, run:\n  puzzlebook daily {argument}"
        ),
        _ => format!("run:\n  puzzlebook build {argument}"),
    }
}

fn presets() -> impl TypedValueParser<Value = String> {
    let all = Preset::ALL.iter().map(|preset| (preset.name, preset.purpose())).chain(OTHERS);
    PossibleValuesParser::new(all.map(|(name, purpose)| PossibleValue::new(name).help(purpose)))
        .map(|name| name.to_lowercase())
}

fn themes() -> PossibleValuesParser {
    PossibleValuesParser::new(THEMES.iter().map(|theme| theme.0))
}

#[derive(clap::Args)]
pub struct Arguments {
    /// What to start from
    #[arg(default_value = "book", ignore_case = true, value_parser = presets())]
    preset: String,
    /// The spec to write, or its folder [default: <preset>.toml]
    #[arg(short, long, value_name = "FILE.toml")]
    output: Option<PathBuf>,
    /// For `wording`, the language to start from: en, de, es or fr
    #[arg(long, value_name = "CODE", value_parser = parse::<Language>)]
    language: Option<Language>,
    /// For `theme`, the theme to start from
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = themes())]
    theme: Option<String>,
}

pub fn run(Arguments { preset, output, language, theme }: Arguments) -> Result<(), Failure> {
    let spec = Preset::ALL.iter().find(|spec| spec.name == preset);
    let companions = spec.map_or(&[][..], |spec| spec.files);
    let text = match language {
        None if preset == "theme" => THEMES[0].1.into(),
        None => spec.map_or(Ok(DEFAULT_WORDING.into()), |it| {
            it.text_for(Date::today().year(), &Seed::random())
        })?,
        Some(language) if preset == "wording" => language.wording().into(),
        Some(language) => {
            let hint =
                format!("leave it out, and put `language = \"{language}\"` at the top of the spec");
            return Err(Failure::input("--language is only for `init wording`", hint));
        }
    };
    let theme =
        THEMES.iter().find(|it| theme.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(it.0)));
    let text = match theme {
        None => text,
        Some((_, file)) if preset == "theme" => file.to_string(),
        Some((name, _)) => {
            let hint = format!("leave it out, and put `theme = \"{name}\"` at the top of the spec");
            return Err(Failure::input("--theme is only for `init theme`", hint));
        }
    };
    let name = Path::new(&preset).with_extension("toml");
    let spec = match output {
        Some(folder) if is_folder(&folder) => folder.join(name),
        file => file.unwrap_or(name),
    };
    let companions = companions.iter().map(|&(name, text)| (spec.with_file_name(name), text));
    let files: Vec<_> = std::iter::once((spec.clone(), &text[..])).chain(companions).collect();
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
    let (wrote, next_step) = (names.join(" and "), next_step(&preset, &spec));
    say(format_args!("Wrote {wrote}. Edit as you like, then {next_step}"));
    Ok(())
}
