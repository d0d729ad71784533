//! Reading the sections of a book.

use std::path::PathBuf;

use super::order::{Order, Wish};
use super::words::{self, Spelling};
use super::{pupils, symbols};
use crate::design::{Design, Job, SectionDesign};
use crate::error::Fault;
use crate::genres::Variant;
use crate::keys::forms::*;
use crate::keys::{Form, Table, Takes, keys};
use crate::{files, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpecSection {
    pub design: SectionDesign,
    /// One for each level, unless its puzzles come from a file.
    pub orders: Vec<Order>,
    pub file: Option<FileChoice>,
}

/// Which puzzles to take from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileChoice {
    pub path: PathBuf,
    /// The variant of grids that do not name theirs, if the spec gives it.
    pub bare: Option<Variant>,
    /// The place in the file of the first one, from 1.
    pub first: usize,
    /// `None` for all the rest.
    pub count: Option<usize>,
}

keys! {
    #[derive(Clone)]
    struct SectionKeys {
        count: Option<usize> = "How many" "For each level."
            whole(1..=limits::PUZZLES_IN_BOOK).needed("12");
        file: Option<PathBuf> = "Puzzles from a file" "Instead of new ones."
            Takes::value(PUZZLE_FILE, |value| value.file());
        first: usize = "Start at puzzle" "Its place in the file."
            whole(1..=limits::PUZZLES_IN_FILE).default("1").depends("The first");
    }
}

pub fn form() -> Form {
    let mut count = SectionKeys::keys().described();
    let file = count.split_off(1);
    Form::Tables { keys: [Wish::around(count), SectionDesign::keys().described(), file].concat() }
}

/// Each pupil of a class has a section's count.
pub fn read_all(top: &Table, book: &mut Design) -> Vec<SpecSection> {
    let is_class = matches!(book.job, Job::Class(_));
    let (mut total, most) = (0, limits::PUZZLES_IN_BOOK);
    let sections = top.tables("section").into_iter().filter_map(|table| {
        let mut section = read(&table, book)?;
        if is_class && section.file.is_some() {
            let cause = "each pupil has new puzzles, and this section takes its own from a file";
            let hint = "take `pupils` out: a class's file has its names";
            table.refuse("file", Fault::new(cause, hint));
        }
        pupils::check_groups(&table, &section.design, book);
        let class = if is_class { book.pupils_of(&section.design).len() } else { 1 };
        section.orders.iter_mut().for_each(|order| order.count *= class);
        let was_within = total <= most;
        total += section.orders.iter().map(|order| order.count.min(most + 1)).sum::<usize>();
        if was_within && total > most {
            table.refuse("count", too_many());
        }
        Some(section)
    });
    let sections = Vec::from_iter(sections);
    pupils::check_sheets(top, &sections, book);
    sections
}

pub fn too_many() -> Fault {
    let cause =
        format!("this takes the book past the limit of {} puzzles", limits::PUZZLES_IN_BOOK);
    Fault::new(cause, "split it into volumes")
}

fn read(table: &Table, book: &mut Design) -> Option<SpecSection> {
    let symbols = symbols::read(table, book).unwrap_or_default();
    let design = SectionDesign { symbols, ..SectionDesign::keys().read(table) };
    let SectionKeys { count, file, first } = SectionKeys::keys().read(table);
    if table.has("file") {
        let file = Some(FileChoice { bare: bare_variant(table), path: file?, first, count });
        return Some(SpecSection { design, orders: Vec::new(), file });
    }
    table.rule_out("first", "`first` picks puzzles from a file", "add `file`, or take it out");
    let orders = Wish::orders(table, count, &Spelling::of(book))?;
    let orders = words::deal(table, orders, design.title.as_deref());
    let rules = orders.first()?.request.variant();
    symbols::check(table, symbols, &orders);
    if design.tinted_cages && !rules.genre().can_tint_cages() {
        let (cause, hint) = match rules.is_combination() && rules.genre().has_cages() {
            true => (format!("tinted cages would hide the grey of a {rules}"), "take this out"),
            false => (format!("{rules} has no cages to tint"), "tinted cages go with killer"),
        };
        table.rule_out("tinted_cages", cause, hint);
    }
    Some(SpecSection { design, orders, file: None })
}

/// Of all that new puzzles can be asked for, a section from a file takes only this.
fn bare_variant(table: &Table) -> Option<Variant> {
    for key in Wish::around(Vec::new()).iter().map(|key| key.name).filter(|&it| it != "variant") {
        let cause =
            format!("`{key}` is for new puzzles, but this section takes its own from a file");
        table.rule_out(key, cause, "take out one of the two");
    }
    table.get("variant", |value| {
        let variant = Variant::read(&value.short_text()?)?;
        files::check_typeable(variant).map(|()| variant).map_err(|fault| {
            Fault::new(fault.cause(), "take `variant` out: records name their own").or_without()
        })
    })
}
