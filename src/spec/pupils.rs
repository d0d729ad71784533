//! A class, as teachers keep it: a count, a list, a text file or a spreadsheet's column.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::Spec;
use super::roster::{ClassList, Grouping, name};
use super::section::SpecSection;
use crate::design::{Design, Job, SectionDesign};
use crate::error::{Fault, quote};
use crate::files::text::decode;
use crate::keys::forms::*;
use crate::keys::{Form, Key, Table, Takes, Value, keys};
use crate::limits;
use crate::names::{either, fold, list, nearest};
use crate::sorting::set_of;

keys! {
    /// The headings by which a file is read.
    #[derive(Clone)]
    struct Columns {
        file: () = "Class list" "" by_hand(NAMES_FILE).needed("class.csv");
        column: Option<String> = "Column" "The heading of the column that has the names." text().common();
        group: Option<String> = "Column of groups" "Where sections are for groups."
            text().common().depends("The one headed Group");
    }
}

keys! {
    #[derive(Clone)]
    struct Pupil {
        name: String = "Name" "" parsed(Form::Text, name).needed("Ada");
        group: Option<String> = "Group" "" text().common();
    }
}

static PUPIL: LazyLock<Vec<Key>> = LazyLock::new(|| Pupil::keys().described());

pub fn forms() -> Takes<Spec> {
    let (count, list) = (whole_form(&(1..=limits::PUPILS)), Form::List { of: Form::Text.into() });
    by_hand(count)
        .or(list)
        .or(NAMES_FILE)
        .or(Columns::keys().form())
        .or(Form::Tables { keys: PUPIL.clone() })
}

/// The pupils' names, which are empty if the spec only counts them. Their file and their groups are noted in `spec`.
pub fn read(top: &Table, spec: &mut Spec) -> Option<Vec<String>> {
    let is_grouped = top.any_has("section", "group");
    let mut file = |table: &Table, value: Value, Columns { column, group, .. }: &Columns| {
        let path = spec.class_file.insert(value.file()?);
        let bytes = value.read(path, limits::SPEC_BYTES)?;
        let usual = if is_grouped { Grouping::Usual } else { Grouping::None };
        let grouping = group.as_deref().map_or(usual, Grouping::Under);
        let list = decode(&bytes)
            .and_then(|text| ClassList::read(path, &text, column.as_deref(), grouping));
        let list = list.map_err(|fault| fault.told_of(path))?;
        list.warning().into_iter().for_each(|warning| table.warn(value, warning));
        let list = spec.class_list.insert(list);
        Ok((list.names.clone(), list.groups.clone()))
    };
    let (mut names, mut groups): (Vec<String>, Vec<String>) =
        match top.get("pupils", |value| Ok(value.items()))? {
            _ if top.has_table("pupils") => {
                let table = top.table("pupils");
                table.require("file");
                let columns = Columns::keys().read(&table);
                if !is_grouped {
                    table.rule_out(
                        "group",
                        "no section is for a group",
                        "give one a `group`, or take this out",
                    );
                }
                table.get("file", |value| file(&table, value, &columns))?
            }
            Some(0) => {
                let hint = "list their names, or give their number";
                top.refuse("pupils", Fault::new("`pupils` is empty", hint));
                return None;
            }
            Some(_) if top.any_has("pupils", "name") || top.any_has("pupils", "group") => {
                let tables =
                    top.tables_of("pupils", &PUPIL).into_iter().inspect(|it| it.require("name"));
                tables
                    .map(|it| Pupil::keys().read(&it))
                    .map(|it| (it.name, it.group.unwrap_or_default()))
                    .unzip()
            }
            Some(_) => {
                (top.list("pupils", limits::PUPILS, |value| name(&value.short_text()?)), Vec::new())
            }
            None => top.get("pupils", |value| match value.short_text()?.parse::<f64>() {
                Ok(_) => Ok((vec![String::new(); value.number(1..=limits::PUPILS)?], Vec::new())),
                Err(_) => file(top, value, &Columns::default())
                    .map_err(|fault| unlisted(value).unwrap_or(fault)),
            })?,
        };
    number_namesakes(&mut names);
    groups.resize(if is_grouped { names.len() } else { 0 }, String::new());
    spec.design.groups = groups;
    (!names.is_empty()).then_some(names)
}

/// Names in one pair of quotes could also be one name, surname first, so they are not guessed at.
fn unlisted(value: Value) -> Option<Fault> {
    let typed =
        value.short_text().ok().filter(|it| it.contains([',', ';']) && !it.contains('.'))?;
    let hint = "give each name its own quotes: pupils = [\"Ada\", \"Ben\"]";
    Some(Fault::new(format!("{} is neither a list nor a file", quote(&typed)), hint))
}

/// Refuses a section for a group that has no pupils.
pub fn check_groups(table: &Table, section: &SectionDesign, book: &Design) {
    let known = set_of(book.groups.iter().map(String::as_str).filter(|it| !it.is_empty()));
    let folded = set_of(known.iter().map(|it| fold(it)));
    let Some(group) = section.groups.iter().find(|group| !folded.contains(&fold(group))) else {
        return;
    };
    let hint = match nearest(group, known.iter().copied()) {
        Some(meant) => format!("did you mean {}?", quote(meant)),
        None if !known.is_empty() => format!("the pupils' groups are {}", either(known.iter().take(12))),
        // The pupils' own fault has been told.
        None if matches!(book.job, Job::Class(_)) && book.groups.is_empty() => return,
        None => "give `pupils` a file with a column headed Group, or write\npupils = [{ name = \"Ada\", group = \"Otters\" }]".into(),
    };
    table.refuse("group", Fault::new(format!("no pupil is in the group {}", quote(group)), hint));
}

/// Refuses pupils whose groups leave them no puzzles, and warns of those whose group no section names.
pub fn check_sheets(top: &Table, sections: &[SpecSection], book: &Design) {
    let (Job::Class(names), true) = (&book.job, top.is_sound()) else { return };
    let named = set_of(sections.iter().flat_map(|it| &it.design.groups).map(|it| fold(it)));
    let left = book.groups.iter().zip(names).filter(|(group, _)| !named.contains(&fold(group)));
    let told = |(group, name): (&String, &String)| match group.is_empty() {
        true => format!("{} (in no group)", quote(name)),
        false => format!("{} (in {})", quote(name), quote(group)),
    };
    let (count, first) = (left.clone().count(), left.take(3).map(told));
    let who = list(first.chain((count > 3).then(|| format!("{} more", count - 3))), "and");
    let hint = "check the spelling of the groups, or add a section for theirs";
    if count > 0 && sections.iter().all(|it| !it.design.groups.is_empty()) {
        top.refuse("pupils", Fault::new(format!("no section is for {who}"), hint));
    } else if count > 0 {
        let warning =
            Fault::new(format!("only the sections for the whole class go to {who}"), hint);
        top.get("pupils", |value| {
            top.warn(value, warning);
            Ok(())
        });
    }
}

/// Namesakes must find their own answers, so each gets a number that no other name has.
fn number_namesakes(names: &mut [String]) {
    let typed: HashSet<String> = names.iter().cloned().collect();
    let mut numbers = HashMap::new();
    for name in names.iter_mut().filter(|name| !name.is_empty()) {
        let number = numbers.entry(name.clone()).or_insert(0);
        *number += 1;
        if *number > 1 {
            while typed.contains(&format!("{name} ({number})")) {
                *number += 1;
            }
            *name = format!("{name} ({number})");
        }
    }
}
