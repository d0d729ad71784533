//! Reading the sections of a book.

use std::path::PathBuf;

use super::keys::{self, Keys};
use super::look;
use super::table::Table;
use crate::design::{Design, SectionDesign};
use crate::error::Fault;
use crate::generate::{GivenCount, NotOffered, Request};
use crate::genres::{Kind, Variant};
use crate::puzzle::{Level, Operator, Symmetry};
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

/// Each pupil of a `class` has a section's count.
pub fn read_all(top: &Table, class: Option<usize>, book: &mut Design) -> Vec<Section> {
    let mut total = 0;
    let sections = top.tables("section", &keys::SECTION).into_iter().filter_map(|table| {
        let mut section = read(&table, book)?;
        if class.is_some() && matches!(section.content, Content::File(_)) {
            let cause = "each pupil has new puzzles, and this section takes its own from a file";
            table.refuse(
                "file",
                Fault::new(cause, "take `pupils` out: a class's file has its names"),
            );
        }
        if let Content::New(orders) = &mut section.content {
            orders.iter_mut().for_each(|order| order.count *= class.unwrap_or(1));
            let was_within = total <= limits::PUZZLES_IN_BOOK;
            total += orders
                .iter()
                .map(|order| order.count.min(limits::PUZZLES_IN_BOOK + 1))
                .sum::<usize>();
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

fn read(table: &Table, book: &mut Design) -> Option<Section> {
    let symbols = super::symbols::read(table, book).unwrap_or_default();
    let design = SectionDesign {
        title: table.short_text("title"),
        per_page: look::per_page(table),
        tinted_cages: table.switch("tinted_cages", false),
        symbols,
    };
    if table.has("file") {
        return Some(Section { design, content: Content::File(file_choice(table)?) });
    }
    if table.has("first") {
        table.refuse(
            "first",
            Fault::new("`first` picks puzzles from a file", "add `file`, or take it out")
                .or_without(),
        );
    }
    table.require("count", &keys::SECTION, "12");
    let orders = orders(table, &keys::SECTION, limits::PUZZLES_IN_BOOK)?;
    let rules = orders.first()?.request.variant();
    if let Err(fault) =
        (Kind { symbols, ..Kind::new(rules, orders[0].request.size()) }).check_symbols()
    {
        table.refuse("symbols", fault.or_without());
    }
    if design.tinted_cages && !rules.genre().can_tint_cages() {
        let fault = match rules.is_combination() && rules.genre().has_cages() {
            true => Fault::new(
                format!("tinted cages would hide the grey of a {rules}"),
                "take this out",
            ),
            false => {
                Fault::new(format!("{rules} has no cages to tint"), "tinted cages go with killer")
            }
        };
        table.refuse("tinted_cages", fault.or_without());
    }
    Some(Section { design, content: Content::New(orders) })
}

fn file_choice(table: &Table) -> Option<FileChoice> {
    for key in ["level", "size", "symmetry", "operators", "givens", "largest_cage", "technique"]
        .into_iter()
        .filter(|key| table.has(key))
    {
        let cause =
            format!("`{key}` is for new puzzles, but this section takes its own from a file");
        table.refuse(key, Fault::new(cause, "take out one of the two").or_without());
    }
    let bare = table.get("variant", |value| {
        let variant = Variant::read(&value.short_text()?)?;
        files::check_typeable(variant).map(|()| variant).map_err(|fault| {
            Fault::new(fault.cause(), "take `variant` out: records name their own").or_without()
        })
    });
    let first = table.get("first", |value| value.number(1..=limits::PUZZLES_IN_FILE));
    let count = table.get("count", |value| value.number(1..=limits::PUZZLES_IN_BOOK));
    let path = table.get("file", |value| value.file())?;
    Some(FileChoice {
        path,
        bare: bare.unwrap_or_default(),
        names_variant: bare.is_some(),
        first: first.unwrap_or(1),
        count,
    })
}

/// The new puzzles that a `[[section]]` or a `[[daily]]` asks for: an order for each level.
pub fn orders(table: &Table, keys: &Keys, most: usize) -> Option<Vec<Order>> {
    table.require("variant", keys, "\"classic\"");
    if !table.has("technique") {
        table.require("level", keys, "\"easy\"");
    }
    let rules = table.get("variant", |value| Variant::read(&value.short_text()?));
    let size = table.get("size", |value| value.size());
    let count = table.get("count", |value| value.number(1..=most)).unwrap_or(1);
    let options = Options::read(table);
    let levels = table.some("level", |value| levels(&value.short_text()?));

    let rules = rules?;
    let size = size.unwrap_or(rules.default_size());
    let blame = |key, refusal: NotOffered| match key {
        "level" => table.refuse(key, Fault::from(refusal).or_with("all")),
        _ => table.refuse(key, Fault::from(refusal).or_without()),
    };
    if rules.levels(size).is_empty() {
        blame("size", Request::new(rules, size, Level::Easy).err()?);
        return None;
    }
    let levels = match &options.technique {
        Some(name) if !table.has("level") => {
            vec![Some(
                Request::level_of_technique(rules, name)
                    .map_err(|no| blame("technique", no))
                    .ok()?,
            )]
        }
        _ => levels?,
    };
    let levels = levels.into_iter().flat_map(|level| match level {
        Some(level) => vec![level],
        None => Level::LADDER.into_iter().filter(|it| rules.levels(size).contains(it)).collect(),
    });
    let mut orders: Vec<Order> = Vec::new();
    for level in levels {
        if orders.iter().any(|order| order.request.level() == level) {
            let hint = "list it once; `count` says how many there are of each level";
            table.refuse("level", Fault::new(format!("{level} is listed twice"), hint));
            return None;
        }
        let request = Request::new(rules, size, level)
            .map_err(|no| ("level", no))
            .and_then(|request| options.apply(request));
        orders.push(Order { request: request.map_err(|(key, no)| blame(key, no)).ok()?, count });
    }
    Some(orders)
}

/// What a table asks of its puzzles besides their variant, size and level.
struct Options {
    symmetry: Option<Symmetry>,
    operators: Option<Vec<Operator>>,
    givens: Option<GivenCount>,
    largest_cage: Option<usize>,
    technique: Option<String>,
}

impl Options {
    fn read(table: &Table) -> Options {
        Options {
            symmetry: table.get("symmetry", |value| Symmetry::read(&value.short_text()?)),
            operators: table.some("operators", |value| Operator::read_list(&value.short_text()?)),
            givens: table.get("givens", |value| GivenCount::read(&value.short_text()?)),
            largest_cage: table.get("largest_cage", |value| value.number(2..=limits::CAGE_SQUARES)),
            technique: table.get("technique", |value| value.short_text()),
        }
    }

    /// A refusal comes with the key to blame.
    fn apply(&self, mut request: Request) -> Result<Request, (&'static str, NotOffered)> {
        if let Some(symmetry) = self.symmetry {
            request = request.with_symmetry(symmetry).map_err(|no| ("symmetry", no))?;
        }
        if let Some(operators) = &self.operators {
            request = request.with_operators(operators).map_err(|no| ("operators", no))?;
        }
        if let Some(givens) = &self.givens {
            request = request.with_givens(givens.clone()).map_err(|no| ("givens", no))?;
        }
        if let Some(squares) = self.largest_cage {
            request = request.with_largest_cage(squares).map_err(|no| ("largest_cage", no))?;
        }
        if let Some(name) = &self.technique {
            request = request.with_technique(name).map_err(|no| ("technique", no))?;
        }
        Ok(request)
    }
}

/// Levels parted by commas. `None` stands for all that are on offer, but for the beginner.
fn levels(typed: &str) -> Result<Vec<Option<Level>>, Fault> {
    let level =
        |name| if names::fold(name) == "all" { Ok(None) } else { Level::read(name).map(Some) };
    typed.split(',').map(level).collect()
}
