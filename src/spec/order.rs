//! The new puzzles that a `[[section]]` or a `[[daily]]` asks for.

use super::words::{self, Spelling};
use crate::design::{Design, Wording};
use crate::error::Fault;
use crate::generate::{GivenCount, GridSize, NotOffered, Request};
use crate::genres::{Kind, Variant};
use crate::keys::forms::*;
use crate::keys::{Choice, Form, Key, Table, Takes, keys};
use crate::motifs::Motif;
use crate::puzzle::{Level, Operator, Symmetry};
use crate::sorting::ascending;
use crate::word_lists::Word;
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
        stars: Option<usize> = "Stars" "In each row, column and region."
            whole(1..=2).depends("The size's");
        pictures as picture: Vec<Motif> = "Pictures" "What the answers show: built-in ones, or your own."
            pictures().depends("Any of the built-in ones");
        words: () = "Words" "A built-in theme, or your own lists, each under its title."
            words::forms().common().depends("Any of the built-in themes");
        word_count: Option<usize> = "Words in each puzzle" "From a built-in theme."
            whole(1..=limits::WORDS).depends("As many as suit the grid");
        message: Option<String> = "Hidden message" "The letters that are left over spell it." text();
        shapes as shape: Vec<Motif> = "Shapes" "The outline of the grid: built-in pictures, or your own."
            pictures().depends("A rectangle");
        technique: Option<String> = "Technique to practise" "No puzzle can be finished without it."
            technique();
    }
}

/// Each choice has its name and its rule as a book prints them.
fn variant() -> Takes<Option<Variant>> {
    let words = Wording::new(&Design::default(), |_| true, &mut Vec::new());
    let choices = Variant::all().map(|variant| {
        let kind = Kind::new(variant, variant.default_size());
        let help = words.rule(kind, None, "reminder");
        Choice { help, ..labelled(variant.name(), words.name(kind)) }
    });
    parsed(such_as(choices, "diagonal+kropki"), Variant::read)
}

fn levels() -> Takes<Option<Vec<Option<Level>>>> {
    let all = Choice { label: "Easy to expert".into(), ..group("all", Level::LADDER) };
    several([distinct(Level::ALL), vec![all]].concat(), |typed| {
        let level = |name| (names::fold(name) != "all").then(|| Level::read(name)).transpose();
        typed.split(',').map(level).collect()
    })
}

fn size() -> Takes<Option<GridSize>> {
    let sizes = ascending(Variant::all().flat_map(Variant::sizes));
    let choices = sizes.into_iter().map(|size| labelled(size, format!("{size} × {size}")));
    Takes::value(such_as(choices, "8x10"), |value| {
        let size = value.short_text().and_then(|typed| GridSize::read(&typed));
        size.map_err(|_| value.mistyped(GridSize::FORMS))
    })
}

/// Each item is a file, a built-in picture or a set of those.
fn pictures() -> Takes<Vec<Motif>> {
    let each = Motif::built_in().iter().map(Motif::name);
    let sets = Motif::sets().map(|set| labelled(set, format!("Any of the {set}")));
    let built_in = menu(sets.chain(distinct(ascending(each))));
    let takes = Takes::new(built_in, |table, key, motifs: &mut Vec<Motif>| {
        let listed = table.list(key, limits::PICTURES, |value| match value.is_file() {
            true => Ok(vec![Motif::of(&value.picture()?)?]),
            false => Motif::named(&value.short_text()?),
        });
        if table.get(key, |value| Ok(value.items())) == Some(Some(0)) {
            table.refuse(
                key,
                Fault::new(format!("`{key}` is empty"), "name at least one").or_without(),
            );
        }
        *motifs = Motif::distinct(listed);
    });
    takes.or(Form::List { of: PICTURE.into() })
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

    /// A table's order for each level. Without a count, it has a puzzle for each picture that it names.
    pub fn orders(table: &Table, count: Option<usize>, spelling: &Spelling) -> Option<Vec<Order>> {
        table.require("variant");
        let wish = Wish::keys().read(table);
        let are_dealt =
            count.is_none() && table.has("picture") && wish.pictures.iter().all(|it| it.is_named);
        if !table.has("technique") && !are_dealt {
            table.require("level");
        }
        let has_words = wish.variant.is_some_and(Variant::has_words) || table.has("words");
        let lists = has_words.then(|| words::read(table, spelling));
        let are_listed = lists.iter().any(|it| it.as_ref().is_none_or(|all| all[0].set.is_none()));
        if count.is_none() && !are_dealt && !are_listed {
            table.require("count");
        }
        let blame = |refusal: NotOffered| match refusal.option {
            "level" => table.refuse("level", Fault::from(refusal).or_with("all")),
            key => table.refuse(key, Fault::from(refusal).or_without()),
        };
        let rules = wish.variant?;
        let size = |level| wish.size.unwrap_or(rules.usual_size(level, table.has("shape")).into());
        Request::levels(rules, size(Level::Easy)).map_err(blame).ok()?;
        let lists = lists.map_or(Some(None), |lists| lists.map(Some))?;
        let message = wish
            .message
            .as_ref()
            .map(|it| table.get("message", |_| Word::message(it, &spelling.kept)));
        let message = message.map_or(Some(None), |message| message.map(Some))?;
        let worded = |request: Request| {
            let request = lists.iter().cloned().try_fold(request, Request::with_lists)?;
            let request =
                wish.word_count.into_iter().try_fold(request, Request::with_word_count)?;
            message.iter().try_fold(request, Request::with_sentence)
        };
        let levels = match &wish.technique {
            Some(name) if !table.has("level") => {
                vec![Some(Request::level_of_technique(rules, name).map_err(blame).ok()?)]
            }
            None if are_dealt && !table.has("level") => vec![None],
            _ => wish.levels.clone()?,
        };
        let has_stars = |level: Level| {
            wish.stars.is_some_and(|it| {
                rules.genre().stars(size(level).columns(), level).contains(&(it as u8))
            })
        };
        // Stars that no level has are refused later, with the reason.
        let suits = |&it: &Level| {
            // Rows that are not on offer are refused later too.
            let levels = Some(rules.grid_levels(size(it))).filter(|levels| !levels.is_empty());
            levels.unwrap_or(rules.levels(size(it).columns())).contains(&it)
                && (has_stars(it) || !has_stars(Level::Easy))
        };
        let all = || Level::LADDER.into_iter().filter(suits).collect();
        let mut orders: Vec<Order> = Vec::new();
        for level in levels.into_iter().flat_map(|level| level.map_or_else(all, |it| vec![it])) {
            if orders.iter().any(|order| order.request.level() == level) {
                let hint = "list it once; `count` says how many there are of each level";
                table.refuse("level", Fault::new(format!("{level} is listed twice"), hint));
                return None;
            }
            let request = Request::of_size(rules, size(level), level)
                .and_then(worded)
                .and_then(|it| wish.options(it));
            orders.push(Order { request: request.map_err(blame).ok()?, count: count.unwrap_or(1) });
        }
        if wish.pictures.is_empty() {
            return (!table.has("picture")).then_some(orders);
        }
        wish.pictured(orders, count).map_err(blame).ok()
    }

    /// Each picture that is named must suit one of the orders. Without a count, it goes only to
    /// the hardest of those, and an order that gets none is dropped.
    fn pictured(&self, orders: Vec<Order>, count: Option<usize>) -> Result<Vec<Order>, NotOffered> {
        let levels = Vec::from_iter(orders.iter().map(|order| order.request.level()));
        let own_level = |motif: &Motif| {
            motif.is_named.then(|| orders[0].request.level_of(motif, &levels)).transpose()
        };
        let own = self.pictures.iter().map(own_level).collect::<Result<Vec<_>, _>>()?;
        let each = orders.into_iter().filter_map(|Order { request, .. }| {
            let suited = self
                .pictures
                .iter()
                .zip(&own)
                .filter(|it| count.is_some() || *it.1 == Some(request.level()));
            let motifs =
                Some(Vec::from_iter(suited.map(|it| it.0.clone()))).filter(|it| !it.is_empty())?;
            Some(
                request
                    .with_motifs(&motifs)
                    .map(|request| Order { request, count: count.unwrap_or(motifs.len()) }),
            )
        });
        each.collect()
    }

    fn options(&self, request: Request) -> Result<Request, NotOffered> {
        let request = self.symmetry.into_iter().try_fold(request, Request::with_symmetry)?;
        let request = self.operators.iter().try_fold(request, |it, own| it.with_operators(own))?;
        let request = self.givens.iter().cloned().try_fold(request, Request::with_givens)?;
        let request =
            self.largest_cage.into_iter().try_fold(request, Request::with_largest_cage)?;
        let request =
            self.stars.into_iter().try_fold(request, |it, own| it.with_stars(own as u8))?;
        let request = if self.shapes.is_empty() {
            request
        } else {
            request.with_silhouettes(&self.shapes)?
        };
        self.technique.iter().try_fold(request, |it, name| it.with_technique(name))
    }
}
