//! The new puzzles that a `[[section]]` or a `[[daily]]` asks for.

use std::collections::BTreeSet;

use crate::design::{Design, Wording};
use crate::error::Fault;
use crate::generate::{GivenCount, GridSize, NotOffered, Request};
use crate::genres::{Kind, Variant};
use crate::keys::forms::*;
use crate::keys::{Choice, Form, Key, Table, Takes, keys};
use crate::puzzle::{Level, Operator, Symmetry};
use crate::{limits, names};

/// So many puzzles of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub request: Request,
    pub count: usize,
}

keys! {
    /// What a table asks of its puzzles, whether or not that is on offer.
    #[derive(Clone)]
    pub struct Wish {
        variant: Option<Variant> = "Kind of puzzle" "" variant().needed("classic");
        /// `None` stands for all that are on offer, but for the beginner.
        levels as level: Option<Vec<Option<Level>>> = "Levels" "" levels().needed("easy");
        size: Option<GridSize> = "Grid size" "" size().common().depends("The usual one");
        symmetry: Option<Symmetry> = "Symmetry" "The pattern of the givens, cages or lines."
            parsed(menu(distinct(Symmetry::ALL.map(Symmetry::name))), Symmetry::read)
                .depends("The usual one");
        operators: Option<Vec<Operator>> = "Signs" "For calcudoku."
            several(distinct(["add", "subtract", "multiply", "divide"]), Operator::read_list)
                .depends("All four");
        givens: Option<GivenCount> = "Digits given" "A number, or a range such as 40-45."
            parsed(Form::Text, GivenCount::read).depends("The level's");
        largest_cage: Option<usize> = "Largest cage" "In squares."
            whole(2..=limits::CAGE_SQUARES).depends("The level's");
        technique: Option<String> = "Technique to practise" "No puzzle can be finished without it."
            technique();
    }
}

/// Each choice has its name and its rule as a book prints them.
fn variant() -> Takes<Option<Variant>> {
    let words = Wording::new(&Design::default(), |_| true, &mut Vec::new());
    let choices = Variant::all().map(|variant| {
        let kind = Kind::new(variant, variant.default_size());
        let help = words.rule(kind, false, "reminder");
        Choice { help, ..labelled(variant.name(), words.name(kind)) }
    });
    parsed(such_as(choices, "diagonal+kropki"), Variant::read)
}

fn levels() -> Takes<Option<Vec<Option<Level>>>> {
    let all = Choice { label: "All but beginner".into(), ..group("all", Level::LADDER) };
    several([distinct(Level::ALL), vec![all]].concat(), |typed| {
        let level = |name| (names::fold(name) != "all").then(|| Level::read(name)).transpose();
        typed.split(',').map(level).collect()
    })
}

fn size() -> Takes<Option<GridSize>> {
    let sizes = BTreeSet::from_iter(Variant::all().flat_map(Variant::grid_sizes));
    let label = |it: GridSize| format!("{} × {}", it.columns(), it.rows().unwrap_or(it.columns()));
    let choices = sizes.into_iter().map(|size| labelled(size, label(size)));
    Takes::value(menu(choices), |value| {
        let size = value.short_text().and_then(|typed| GridSize::read(&typed));
        size.map_err(|_| value.mistyped(GridSize::FORMS))
    })
}

/// It is judged by its table's variant.
fn technique() -> Takes<Option<String>> {
    let rungs = Variant::singles().flat_map(|rules| rules.genre().techniques());
    Takes::value(menu(distinct(rungs.map(|rung| rung.0))), |value| value.short_text())
}

impl Wish {
    /// Its keys, with a table's own after the variant and the level.
    pub fn around(own: Vec<Key>) -> Vec<Key> {
        let keys = Wish::keys().described();
        [&keys[..2], &own, &keys[2..]].concat()
    }

    /// A table's order for each level.
    pub fn orders(table: &Table, count: usize) -> Option<Vec<Order>> {
        table.require("variant");
        if !table.has("technique") {
            table.require("level");
        }
        let wish = Wish::keys().read(table);
        let blame = |refusal: NotOffered| match refusal.option {
            "level" => table.refuse("level", Fault::from(refusal).or_with("all")),
            key => table.refuse(key, Fault::from(refusal).or_without()),
        };
        let rules = wish.variant?;
        let size = wish.size.unwrap_or(rules.default_size().into());
        let offered = Request::levels(rules, size).map_err(blame).ok()?;
        let levels = match &wish.technique {
            Some(name) if !table.has("level") => {
                vec![Some(Request::level_of_technique(rules, name).map_err(blame).ok()?)]
            }
            _ => wish.levels.clone()?,
        };
        let all = || Level::LADDER.into_iter().filter(|it| offered.contains(it)).collect();
        let mut orders: Vec<Order> = Vec::new();
        for level in levels.into_iter().flat_map(|level| level.map_or_else(all, |it| vec![it])) {
            if orders.iter().any(|order| order.request.level() == level) {
                let hint = "list it once; `count` says how many there are of each level";
                table.refuse("level", Fault::new(format!("{level} is listed twice"), hint));
                return None;
            }
            let request = Request::of_size(rules, size, level).and_then(|it| wish.options(it));
            orders.push(Order { request: request.map_err(blame).ok()?, count });
        }
        Some(orders)
    }

    fn options(&self, request: Request) -> Result<Request, NotOffered> {
        let request = self.symmetry.into_iter().try_fold(request, Request::with_symmetry)?;
        let request = self.operators.iter().try_fold(request, |it, own| it.with_operators(own))?;
        let request = self.givens.iter().cloned().try_fold(request, Request::with_givens)?;
        let request =
            self.largest_cage.into_iter().try_fold(request, Request::with_largest_cage)?;
        self.technique.iter().try_fold(request, |it, name| it.with_technique(name))
    }
}
