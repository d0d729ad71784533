//! Reading a theme: a built-in one or a file, and then what `[style]` changes in it.

use std::path::Path;

use super::table::Table;
use super::value::Value;
use super::{font, keys};
use crate::design::theme::{Form, Role, SETTINGS, Setting, Theme};
use crate::error::Fault;
use crate::files::text::decode;
use crate::limits;

pub fn read(top: &Table) -> Theme {
    let mut theme = top.get("theme", |value| named(top, value)).flatten().unwrap_or_default();
    if let Some(family) = font::read(top, "font", "font") {
        Role::Heading.give(&mut theme.typefaces, family.clone());
        Role::Text.give(&mut theme.typefaces, family);
    }
    change(&mut theme, &top.table("style", &keys::STYLE), true);
    theme
}

fn built_in(value: Value) -> Result<Theme, Fault> {
    value.choice(&Theme::names()).map(Theme::built_in)
}

/// Whether a value names a file, and not something built in.
fn is_file(value: Value) -> bool {
    value.short_text().is_ok_and(|typed| typed.contains(['.', '/', '\\']))
}

/// `None` if the faults of its file have been noted.
fn named(top: &Table, value: Value) -> Result<Option<Theme>, Fault> {
    if !is_file(value) {
        return built_in(value).map(Some);
    }
    let (path, bytes) = value.load(limits::SPEC_BYTES)?;
    if decode(&bytes).is_ok_and(|text| text.trim().is_empty()) {
        return Err(Fault::new("this theme's file is empty", "`puzzlebook init theme` writes one"));
    }
    let read = |file: &Table| {
        file.check_keys(&keys::THEME_FILE);
        let mut theme = file.get("base", built_in).unwrap_or_default();
        change(&mut theme, file, false);
        theme
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    Ok(top.include(&path.display().to_string(), &bytes, folder, read).map(|(theme, _)| theme))
}

fn change(theme: &mut Theme, style: &Table, is_in_spec: bool) {
    for (group, keys) in SETTINGS.chunk_by(|a, b| a.table == b.table).zip(keys::theme_tables()) {
        let table = style.table(group[0].table, keys);
        for setting @ Setting { key, .. } in group {
            let has_files =
                || table.has_table(key) || table.get(key, |it| Ok(is_file(it))) == Some(true);
            match setting.form {
                Form::Typeface(role) if has_files() => {
                    let own = format!("style.{}.{key}", setting.table);
                    let family = font::read(&table, key, if is_in_spec { &own } else { "theme" });
                    family.into_iter().for_each(|family| role.give(&mut theme.typefaces, family));
                }
                Form::Switch(_) => {
                    table.get(key, |value| setting.apply(theme, &value.switch()?.to_string()));
                }
                _ => drop(table.get(key, |value| setting.apply(theme, &value.short_text()?))),
            }
        }
    }
}
