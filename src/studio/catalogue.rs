//! What there is to choose from: the keys, the presets, and pictures of both.

use puzzlebook::{
    Key, Language, MemoryStorage, PictureStyle, Pictures, Plan, Preset, Request, Seed, Spec,
    Variant, Workers, generate,
};
use serde_json::{Value, json};

use super::{Refusal, Response, values};

pub fn describe() -> Value {
    let presets = Preset::ALL.iter();
    let card = |it: &Preset| {
        let is_daily = values::read(it.text).is_some_and(|top| values::is_daily(&top));
        json!({ "name": it.name, "title": it.title, "purpose": it.purpose(), "isDaily": is_daily })
    };
    json!({
        "keys": Key::all(),
        "onlyForBooks": Vec::from_iter(Key::only_for_books()),
        "onlyForSheets": Vec::from_iter(Key::only_for_sheets()),
        "pictured": ["variant", "theme"],
        "pasted": ["pupils"],
        "leading": ["pupils", "calendar"],
        "wording": values::read(Language::default().wording()),
        "presets": Vec::from_iter(presets.map(card)),
    })
}

fn named(name: &str) -> Result<&'static Preset, Refusal> {
    let preset = Preset::ALL.iter().find(|preset| preset.name == name);
    preset.ok_or_else(|| Refusal::plain("there is no such preset", "choose one from the gallery"))
}

pub fn preset(name: &str, year: u16, seed: u32) -> Result<Response, Refusal> {
    let preset = named(name)?;
    let files = preset.files.iter().map(|&(name, text)| (name.into(), text.into()));
    let text = preset.text_for(year, &Seed::new(seed))?;
    Ok(Response::project(&format!("{name}.toml"), &text, files.collect()))
}

pub fn picture(of: &str, name: &str, workers: &Workers) -> Result<Value, Refusal> {
    match of {
        "preset" => named(name).and_then(|preset| sample(preset.text, preset.files, workers)),
        "theme" => {
            let section =
                r#"{ variant = "classic", size = 6, level = "easy", count = 1, per_page = 1 }"#;
            let theme = toml_edit::Value::from(name);
            let page = "page = { paper = \"110x146mm\" }";
            sample(&format!("theme = {theme}\n{page}\nsection = [{section}]"), &[], workers)
        }
        "variant" => variant(name.parse()?),
        _ => Err(Refusal::plain("there is no such picture", "reload the studio")),
    }
}

fn sample(text: &str, files: &[(&str, &str)], workers: &Workers) -> Result<Value, Refusal> {
    let storage = MemoryStorage::default().with_file("spec", text);
    let storage = files.iter().fold(storage, |all, (name, text)| all.with_file(name, text));
    specimen(&Spec::open_in(storage, "spec")?, workers)
}

pub fn specimen(spec: &Spec, workers: &Workers) -> Result<Value, Refusal> {
    let plan = match spec.is_daily() {
        true => Plan::daily(spec, spec.first_issue().map_or_else(|| "2027-03-01".parse(), Ok)?, 7)?,
        false => Plan::new(spec, workers)?,
    };
    let specimen = plan.specimen(workers)?;
    let [page, cover] = [specimen.page(), specimen.cover()].map(|it| it.map(|it| it.to_svg()));
    let (figures, most_pages) = (plan.figures(), *plan.pages().end());
    Ok(json!({ "page": page, "cover": cover, "figures": figures, "mostPages": most_pages }))
}

fn variant(rules: Variant) -> Result<Value, Refusal> {
    let request = Request::new(rules, rules.default_size(), puzzlebook::Level::Easy)
        .map_err(puzzlebook::Error::from)?;
    let puzzle = generate(&request, &Seed::new("sample"), 0)?;
    Ok(json!({ "page": Pictures::new(&PictureStyle::default())?.puzzle(&puzzle).to_svg() }))
}
