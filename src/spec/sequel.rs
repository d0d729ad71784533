//! Specs that follow from a spec: itself as a kept book, and that of its next volume.

use std::path::Path;

use jiff::civil::Date;

use super::{Change, Spec, edit, volume};
use crate::error::Fault;
use crate::generate::Seed;
use crate::puzzle::Edition;
use crate::sorting::{Sortable, grouped};

impl Spec {
    /// Its text with `keep`. An edition that would be refused is raised, as the file now vouches
    /// for all that it did.
    pub(crate) fn kept_text(&self, file: &str, is_outdated: bool) -> Result<String, Fault> {
        let keep = self.keep.is_none().then(|| Change::to("keep", file));
        let edition = is_outdated.then(current_edition);
        edit::apply(&self.source.text, &Vec::from_iter(keep.into_iter().chain(edition)))
    }

    /// The text of the next volume, for a folder from which `way_back` leads to this spec's.
    /// This volume's puzzles are in `file`, and its calendar ends on `last_day`.
    pub(crate) fn next_text(
        &self,
        file: &str,
        way_back: &Path,
        seed: &Seed,
        last_day: Option<Date>,
    ) -> Result<String, Fault> {
        let volume = volume::next(self.design.volume.as_deref().unwrap_or("1"));
        let excluded = self.source.files_at("exclude").chain([file]);
        let excluded = Vec::from_iter(excluded.map(|name| moved(name, way_back)));
        let mut changes = vec![
            Change::set("volume", &volume.map_err(|fault| self.blame("volume", fault))?),
            current_edition(),
            Change::remove("keep"),
            // Each book has its own.
            Change::remove("front.isbn"),
            Change::to("exclude", excluded),
        ];
        changes.extend(self.seed.is_none().then(|| Change::set("seed", &seed.to_string())));
        let first = last_day.and_then(|day| day.tomorrow().ok());
        let first = first.filter(|_| self.source.has("calendar.first"));
        changes.extend(first.map(|day| Change::set("calendar.first", &day.to_string())));
        for (at, section) in self.sections.iter().enumerate() {
            let Some(choice) = &section.file else { continue };
            let Some(count) = choice.count else {
                let cause = "this section takes all that is left in its file, so the next volume would have none";
                let fault =
                    Fault::new(cause, "give it a `count`, and the next volume goes on from there");
                return Err(self.blame(&format!("section.{at}.file"), fault));
            };
            changes.push(Change::to(&format!("section.{at}.first"), choice.first + count));
        }
        edit::apply(&self.moved_text(way_back), &changes)
    }

    /// Its text, with each file named as from another folder.
    fn moved_text(&self, way_back: &Path) -> String {
        let mut text = self.source.text.clone();
        let moving = self.source.files.iter().filter(|(_, name)| moved(name, way_back) != *name);
        let values = grouped(moving.map(|(span, name)| ((span.start, span.end), name.as_str())));
        for ((start, end), mut names) in values.into_iter().rev() {
            let mut value = text[start..end].to_string();
            let whole = value.parse::<toml_edit::Value>().ok();
            match whole.as_ref().and_then(|it| it.as_str()).filter(|name| names.contains(name)) {
                Some(name) => value = toml_edit::Value::from(moved(name, way_back)).to_string(),
                // They are the pictures in some Markdown.
                None => {
                    names.order();
                    names.dedup();
                    for (name, lead) in
                        names.iter().flat_map(|name| ["](", "](<", "]: "].map(|it| (name, it)))
                    {
                        let new = format!("{lead}{}", moved(name, way_back));
                        value = value.replace(&format!("{lead}{name}"), &new);
                    }
                }
            }
            text.replace_range(start..end, &value);
        }
        text
    }
}

fn current_edition() -> Change {
    Change::to("edition", Edition::CURRENT.number())
}

fn moved(name: &str, way_back: &Path) -> String {
    match way_back.as_os_str().is_empty() {
        true => name.into(),
        false => way_back.join(name).to_string_lossy().replace('\\', "/"),
    }
}
