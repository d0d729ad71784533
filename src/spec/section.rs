//! Reading the sections of a book.

use std::path::PathBuf;

use super::keys::{self, Keys};
use super::look;
use super::table::Table;
use crate::design::SectionDesign;
use crate::error::Fault;
use crate::generate::Request;
use crate::puzzle::{ClueKind, Level, Variant};
use crate::{files, limits, names};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub design: SectionDesign,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// An order for each level.
    New(Vec<Order>),
    File(FileChoice),
}

/// So many puzzles of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub request: Request,
    pub count: usize,
}

/// Which puzzles to take from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileChoice {
    pub path: PathBuf,
    /// The variant of grids that do not name theirs.
    pub bare: Variant,
    /// Whether the spec gave `bare`.
    pub names_variant: bool,
    /// The place in the file of the first one, from 1.
    pub first: usize,
    /// `None` for all the rest.
    pub count: Option<usize>,
}

pub fn read_all(top: &Table) -> Vec<Section> {
    let mut total = 0;
    let sections = top.tables("section", &keys::SECTION).into_iter().filter_map(|table| {
        let section = read(&table)?;
        if let Content::New(orders) = &section.content {
            let was_within = total <= limits::PUZZLES_IN_BOOK;
            total += orders.iter().map(|order| order.count).sum::<usize>();
            if was_within && total > limits::PUZZLES_IN_BOOK {
                table.refuse("count", too_many());
            }
        }
        Some(section)
    });
    sections.collect()
}

pub fn too_many() -> Fault {
    let cause =
        format!("this takes the book past the limit of {} puzzles", limits::PUZZLES_IN_BOOK);
    Fault::new(cause, "split it into volumes")
}

fn read(table: &Table) -> Option<Section> {
    let design = SectionDesign {
        title: look::short_text(table, "title"),
        per_page: look::per_page(table),
        tinted_cages: look::switch(table, "tinted_cages", false),
    };
    if table.has("file") {
        return Some(Section { design, content: Content::File(file_choice(table)?) });
    }
    if table.has("first") {
        table.refuse(
            "first",
            Fault::new("`first` picks puzzles from a file", "add `file`, or take it out"),
        );
    }
    table.require("count", &keys::SECTION, "12");
    let orders = orders(table, &keys::SECTION, limits::PUZZLES_IN_BOOK)?;
    let variant = orders.first()?.request.variant();
    if design.tinted_cages && variant.clue_kind() != ClueKind::SumCages {
        let fault =
            Fault::new(format!("{variant} has no cages to tint"), "tinted cages go with killer");
        table.refuse("tinted_cages", fault);
    }
    Some(Section { design, content: Content::New(orders) })
}

fn file_choice(table: &Table) -> Option<FileChoice> {
    for key in ["level", "size", "symmetry", "operators"].into_iter().filter(|key| table.has(key)) {
        let cause =
            format!("`{key}` is for new puzzles, but this section takes its own from a file");
        table.refuse(key, Fault::new(cause, "take out one of the two"));
    }
    let bare = table.get("variant", |value| {
        let variant = names::variant(&value.short_text()?)?;
        files::check_plain(variant).map(|()| variant).map_err(|fault| {
            Fault::new(fault.cause(), "take `variant` out: records name their own")
        })
    });
    let first = table.get("first", |value| value.number(1..=limits::PUZZLES_IN_FILE));
    let count = table.get("count", |value| value.number(1..=limits::PUZZLES_IN_BOOK));
    let path = table.get("file", |value| value.file())?;
    Some(FileChoice {
        path,
        bare: bare.unwrap_or(Variant::Classic),
        names_variant: bare.is_some(),
        first: first.unwrap_or(1),
        count,
    })
}

/// The new puzzles that a `[[section]]` or a `[[daily]]` asks for: an order for each level.
pub fn orders(table: &Table, keys: &Keys, most: usize) -> Option<Vec<Order>> {
    table.require("variant", keys, "\"classic\"");
    table.require("level", keys, "\"easy\"");
    let variant = table.get("variant", |value| names::variant(&value.short_text()?));
    let size = table.get("size", |value| value.size());
    let count = table.get("count", |value| value.number(1..=most)).unwrap_or(1);
    let symmetry = table.get("symmetry", |value| names::symmetry(&value.short_text()?));
    let operators = table.some("operators", |value| names::operators(&value.short_text()?));
    let levels = table.some("level", |value| levels(&value.short_text()?));

    let variant = variant?;
    let size = size.unwrap_or(variant.default_size());
    let blame = |key, refusal| table.refuse(key, Fault::from(refusal));
    if variant.levels(size).is_empty() {
        blame("size", Request::new(variant, size, Level::Easy).err()?);
        return None;
    }
    let levels = levels?.into_iter().flat_map(|level| match level {
        Some(level) => vec![level],
        None => variant.levels(size).to_vec(),
    });
    let mut orders: Vec<Order> = Vec::new();
    for level in levels {
        if orders.iter().any(|order| order.request.level() == level) {
            let hint = "list it once; `count` says how many there are of each level";
            table.refuse("level", Fault::new(format!("{level} is listed twice"), hint));
            return None;
        }
        let mut request =
            Request::new(variant, size, level).map_err(|no| blame("level", no)).ok()?;
        if let Some(symmetry) = symmetry {
            request = request.with_symmetry(symmetry).map_err(|no| blame("symmetry", no)).ok()?;
        }
        if let Some(operators) = &operators {
            request =
                request.with_operators(operators).map_err(|no| blame("operators", no)).ok()?;
        }
        orders.push(Order { request, count });
    }
    Some(orders)
}

/// Levels parted by commas. `None` stands for all that are on offer.
fn levels(typed: &str) -> Result<Vec<Option<Level>>, Fault> {
    let level =
        |name| if names::fold(name) == "all" { Ok(None) } else { names::level(name).map(Some) };
    typed.split(',').map(level).collect()
}
