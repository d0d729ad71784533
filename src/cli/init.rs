//! `puzzlebook init`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use puzzlebook::{Date, Language, Preset, Seed, THEMES};

use super::save::{Batch, check_free, is_folder};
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
pub struct InitArguments {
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

pub fn run(
    InitArguments { preset, output, language, theme }: InitArguments,
) -> Result<(), Failure> {
    let spec = Preset::ALL.iter().find(|spec| spec.name == preset);
    let companions = spec.map_or(&[][..], |spec| spec.files);
    let theme =
        THEMES.iter().find(|it| theme.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(it.0)));
    let options = [
        ("language", "wording", language.map(Language::code)),
        ("theme", "theme", theme.map(|it| it.0)),
    ];
    for (option, own, value) in options {
        if let Some(value) = value.filter(|_| preset != own) {
            let hint =
                format!("leave it out, and put `{option} = \"{value}\"` at the top of the spec");
            return Err(Failure::input(format!("--{option} is only for `init {own}`"), hint));
        }
    }
    let text = match spec {
        Some(spec) => spec.text_for(Date::today().year(), &Seed::random())?,
        None if preset == "theme" => theme.unwrap_or(&THEMES[0]).1.into(),
        None => language.unwrap_or_default().wording().into(),
    };
    let name = Path::new(&preset).with_extension("toml");
    let spec = match output {
        Some(folder) if is_folder(&folder) => folder.join(&name),
        Some(file) if file.extension().is_none() => file.with_extension("toml"),
        file => file.unwrap_or(name.clone()),
    };
    // Its comments say how to run it.
    let own = argument(Path::new(spec.file_name().unwrap_or_default()));
    let text = text.replace(&format!(" {}", name.display()), &format!(" {own}"));
    let companions = companions.iter().map(|&(name, text)| (spec.with_file_name(name), text));
    let files: Vec<_> = std::iter::once((spec.clone(), &text[..])).chain(companions).collect();
    let mut batch = Batch::new([]);
    for (path, text) in &files {
        check_free(path, "init")?;
        batch.add(path, text.as_bytes())?;
    }
    batch.commit_new()?;
    let names: Vec<String> = files.iter().map(|(path, _)| shown(path)).collect();
    let (wrote, next_step) = (names.join(" and "), next_step(&preset, &spec));
    say(format_args!("Wrote {wrote}. Edit as you like, then {next_step}"));
    Ok(())
}
