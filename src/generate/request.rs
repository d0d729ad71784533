//! What kind of puzzle to make.

use std::fmt;

use super::{GivenCount, GridSize};
use crate::error::{Error, Fault};
use crate::genres::{Kind, Variant};
use crate::limits;
use crate::names::{self, either};
use crate::puzzle::{Edition, Genre, Level, Making, Operator, Options, Symmetry};
use crate::word_lists::WordList;

/// A kind of puzzle that can be made: its rules, size, level and options.
///
/// ```
/// use puzzlebook::{Level, Request, Seed, generate};
///
/// let request = Request::new("calcudoku".parse()?, 6, Level::Beginner)?.with_largest_cage(2)?;
/// let puzzle = generate(&request, &Seed::new(1), 0)?;
/// assert_eq!(puzzle.level(), Some(Level::Beginner));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    pub(super) variant: Variant,
    pub(crate) options: Options,
}

/// Why a kind of puzzle is not on offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {hint}")]
pub struct NotOffered {
    pub(crate) cause: String,
    /// What is on offer instead.
    pub(crate) hint: String,
    /// The spec's key for what was refused.
    pub(crate) option: &'static str,
}

pub(super) fn refuse<T>(
    option: &'static str,
    cause: String,
    hint: impl Into<String>,
) -> Result<T, NotOffered> {
    Err(NotOffered { cause, hint: hint.into(), option })
}

/// The rules that something goes with.
pub(super) fn those(with: impl Fn(&dyn Genre) -> bool) -> String {
    either(Variant::singles().filter(|rules| with(rules.genre())))
}

/// "5 to 30" for a long run of numbers, and otherwise each of them.
fn spans(numbers: impl Iterator<Item = u8>) -> String {
    match Vec::from_iter(numbers)[..] {
        ref all @ [first, .., last] if all.len() > 7 && usize::from(last - first) < all.len() => {
            format!("{first} to {last}")
        }
        ref all => either(all),
    }
}

impl Request {
    /// A request with the variant's usual options. [`Variant::levels`] tells what is on offer.
    pub fn new(rules: Variant, size: u8, level: Level) -> Result<Request, NotOffered> {
        Request::of_size(rules, size.into(), level)
    }

    /// The same for a grid that may be oblong, as only some variants' can.
    pub fn of_size(rules: Variant, size: GridSize, level: Level) -> Result<Request, NotOffered> {
        let (levels, genre) = (Request::levels(rules, size)?, rules.genre());
        if !levels.contains(&level) {
            let cause = format!("there is no {level} {rules} of size {size}");
            let mut hint = format!("at that size it can be {}", either(levels));
            let sizes =
                Vec::from_iter(rules.sizes().filter(|&it| rules.levels(it).contains(&level)));
            if !sizes.is_empty() {
                hint += &format!("; {level} comes in size {}", spans(sizes.into_iter()));
            }
            return refuse("level", cause, hint);
        }
        let options = Options::usual(genre, size.columns, size.rows, level);
        let (lists, request) = (options.lists.clone(), Request { variant: rules, options });
        if genre.has_words() { request.with_lists(lists) } else { Ok(request) }
    }

    /// Those on offer at a size, if that is.
    pub(crate) fn levels(rules: Variant, size: GridSize) -> Result<&'static [Level], NotOffered> {
        let (GridSize { columns, rows }, sizes) = (size, spans(rules.sizes()));

        let hint = match (rules.levels(columns), rows) {
            (_, Some(_)) if rules.grid_sizes().all(|it| it.rows.is_none()) => {
                format!("{rules} is always square, and comes in size {sizes}")
            }
            ([], _) => format!("{rules} comes in size {sizes}"),
            (_, Some(rows)) if !rules.genre().takes_rows(columns, rows) => {
                let heights = rules.grid_sizes().filter(|it| it.columns == columns);
                let heights = heights.map(|it| it.rows.unwrap_or(columns));
                format!("with {columns} columns it can have {} rows", spans(heights))
            }
            _ => return Ok(rules.grid_levels(size)),
        };
        refuse("size", format!("there is no {rules} of size {size}"), hint)
    }

    /// Chooses the pattern of the cages, regions or lines, or else of the givens.
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> Result<Request, NotOffered> {
        let (rules, size) = (self.variant, self.size());
        if symmetry != Symmetry::None && rules.genre().symmetry().is_none() {
            let hint = format!("symmetry goes with {}", those(|it| it.symmetry().is_some()));
            return refuse("symmetry", format!("{rules} has no pattern of givens to choose"), hint);
        }
        let suits = |symmetry: &Symmetry| rules.genre().takes_symmetry(size, *symmetry);
        if !suits(&symmetry) {
            let suited = Symmetry::ALL.into_iter().filter(suits).map(Symmetry::name);
            let is_usual = rules.genre().takes_symmetry(rules.default_size(), symmetry);
            let sized = if is_usual { format!(" of size {size}") } else { String::new() };
            let cause =
                format!("a {rules} puzzle{sized} cannot have the symmetry {}", symmetry.name());
            return refuse("symmetry", cause, format!("choose {}", either(suited)));
        }
        self.options.symmetry = symmetry;
        Ok(self)
    }

    /// Limits the operators that a calcudoku's cages use.
    pub fn with_operators(mut self, allowed: &[Operator]) -> Result<Request, NotOffered> {
        let (rules, options) = (self.variant, &mut self.options);
        options.operators =
            Operator::CHOICES.into_iter().filter(|it| allowed.contains(it)).collect();
        let too_few_ways = options.operators == [Operator::Divide]
            || (options.has_only_pairs() && options.size == 3);
        let (cause, hint) = if !rules.genre().has_operators() {
            let hint = format!("operators go with {}", those(|it| it.has_operators()));
            (format!("{rules} has no signs to choose"), hint)
        } else if options.operators.is_empty() {
            (format!("a {rules} needs at least one sign"), "choose among +, -, * and /".into())
        } else if too_few_ways && options.ceiling() > Level::Easy {
            let cause = format!("there is no {self} with only these signs");
            (cause, "choose easy, or add + or *".into())
        } else {
            return Ok(self);
        };
        refuse("operators", cause, hint)
    }

    /// Asks for so many givens.
    pub fn with_givens(mut self, count: GivenCount) -> Result<Request, NotOffered> {
        let (rules, squares) = (self.variant, self.kind().squares());
        if !rules.genre().has_givens(self.level()) {
            let (cause, hint) = match rules.genre().has_givens(Level::Beginner) {
                true => (
                    "no givens, unless it is for beginners",
                    "take the givens out, or choose the level beginner",
                ),
                false => ("no choice of how many clues are given", "take the givens out"),
            };
            let cause = format!("a {rules} puzzle has {cause}");
            return if count.0.contains(&0) { Ok(self) } else { refuse("givens", cause, hint) };
        } else if *count.0.start() >= squares {
            let cause = format!("{count} givens leave nothing to solve in {squares} squares");
            return refuse("givens", cause, format!("ask for about {}", squares / 2));
        }
        self.options.givens = Some(*count.0.start()..=(*count.0.end()).min(squares - 1));
        Ok(self)
    }

    /// Allows no cage more squares than this.
    pub fn with_largest_cage(mut self, squares: usize) -> Result<Request, NotOffered> {
        let (rules, most) = (self.variant, limits::CAGE_SQUARES);
        if !rules.genre().has_cages() {
            let hint = format!("a largest cage goes with {}", those(|it| it.has_cages()));
            return refuse("largest_cage", format!("{rules} has no cages"), hint);
        } else if !(2..=most).contains(&squares) {
            let cause = format!("the largest cage cannot have the size {squares}");
            return refuse("largest_cage", cause, format!("choose from 2 to {most}"));
        }
        self.options.largest_cage = Some(squares);
        Ok(self)
    }

    /// Asks for so many stars in each row, column and region.
    pub fn with_stars(mut self, stars: u8) -> Result<Request, NotOffered> {
        let rules = self.variant;
        match rules.genre().stars(self.size(), self.level()) {
            [] => {
                let starred = those(|it| !it.stars(it.default_size(), Level::Easy).is_empty());
                refuse("stars", format!("{rules} has no stars"), format!("stars go with {starred}"))
            }
            offered if offered.contains(&stars) => {
                self.options.stars = Some(stars).filter(|&it| it != offered[0]);
                Ok(self)
            }
            offered => refuse(
                "stars",
                format!("there is no {self} with `stars` at {stars}"),
                format!("at that size and level they have {}", either(offered)),
            ),
        }
    }

    /// Asks for puzzles that cannot be finished without a technique, which must be of their level.
    pub fn with_technique(mut self, name: &str) -> Result<Request, NotOffered> {
        let (rules, level) = (self.variant, self.level());
        let (technique, own) = rung(rules, name)?;
        if own != level.ceiling() {
            let cause =
                format!("in {rules}, {technique} is a technique of the level {own}, not {level}");
            return refuse("technique", cause, format!("choose {own}, or leave the level out"));
        }
        self.options.technique = Some(technique);
        Ok(self)
    }

    /// The level at which puzzles with these rules practise a technique.
    pub fn level_of_technique(rules: Variant, name: &str) -> Result<Level, NotOffered> {
        rung(rules, name).map(|(_, level)| level)
    }

    /// Refuses it if a seed no longer gives the puzzles that it gave in an edition.
    pub fn check_edition(&self, edition: Edition) -> Result<(), NotOffered> {
        let (variant, current) = (self.variant(), Edition::CURRENT);
        if edition >= variant.edition() {
            return Ok(());
        }
        let cause = format!(
            "{variant} has a better recipe than in edition {edition}, so a seed now gives other puzzles"
        );
        refuse("edition", cause, format!("ask for edition {current} to get those"))
    }

    /// The variant.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// A sudoku's digits, or else the columns.
    pub fn size(&self) -> u8 {
        self.options.size
    }

    /// The rows, if its grid is oblong.
    pub fn rows(&self) -> Option<u8> {
        self.options.rows
    }

    pub(super) fn grid_size(&self) -> GridSize {
        GridSize { columns: self.size(), rows: self.rows() }
    }

    pub(crate) fn kind(&self) -> Kind {
        Kind { rows: self.rows(), ..Kind::new(self.variant, self.size()) }
    }

    /// The level.
    pub fn level(&self) -> Level {
        self.options.level
    }

    /// What its puzzles' records say of how they were made.
    pub(super) fn making(&self) -> Making {
        let has_pattern = !self.variant.is_bare() && self.usual_symmetry() != Symmetry::None;
        Making {
            edition: Some(self.variant.edition()),
            is_for_beginners: self.options.is_for_beginners(),
            is_unpatterned: has_pattern && self.options.symmetry == Symmetry::None,
        }
    }

    pub(super) fn usual_symmetry(&self) -> Symmetry {
        self.variant.genre().symmetry().unwrap_or(Symmetry::None)
    }

    /// What names its random stream. It depends on no table's order, and on no message's wording.
    pub(crate) fn key(&self) -> String {
        let Options { level, symmetry, operators, givens, largest_cage, technique, .. } =
            &self.options;
        let (rules, size) = (self.variant, self.grid_size());
        let signs: String = operators.iter().map(|operator| operator.sign()).collect();
        let key = format!("{rules} {size} {level} {} {signs}", symmetry.name());
        let givens =
            String::from_iter(givens.iter().map(|it| format!("{}-{}", it.start(), it.end())));
        let (largest, technique) = (largest_cage.unwrap_or(0), technique.unwrap_or(""));
        let stars = self.options.stars.map(|stars| format!(" {stars}"));
        let pictures = self.options.pictures.iter().map(|it| format!(" {}", it.name()));
        let count = self.options.word_count.map(|count| format!(" {count}"));
        let lists = self.options.lists.iter().map(WordList::key);
        let others = String::from_iter(stars.into_iter().chain(pictures).chain(count).chain(lists));
        format!("{} {givens} {largest} {technique} {key}{others}", rules.edition())
    }
}

fn rung(rules: Variant, name: &str) -> Result<(&'static str, Level), NotOffered> {
    if !rules.genre().is_deduced() {
        return refuse(
            "technique",
            format!("a {rules} is solved by looking, with no techniques"),
            "take the technique out",
        );
    }
    let choices = Vec::from_iter(rules.genre().techniques().into_iter().map(|rung| (rung.0, rung)));
    let mut all = Variant::singles().flat_map(|other| other.genre().techniques());
    let elsewhere = all.find(|rung| names::fold(rung.0) == names::fold(name));
    names::choose("technique", &name.to_lowercase().replace("coloring", "colouring"), &choices)
        .or_else(|fault| match elsewhere {
            Some((technique, _)) => refuse(
                "technique",
                format!("no {rules} needs {technique}"),
                format!("choose {}", either(choices.iter().map(|choice| choice.0))),
            ),
            None => refuse("technique", fault.cause().into(), fault.hint().unwrap_or_default()),
        })
}

impl fmt::Display for Request {
    // A book's kinds go in this spelling's order, and the earlier gets a grid that two would share.
    // So seeds depend on it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Options { size, rows, level, givens, largest_cage, technique, .. } = &self.options;
        write!(f, "{level} {} {size}×{}", self.variant, rows.unwrap_or(*size))?;
        let controls = [
            givens.clone().map(|count| format!("{} givens", GivenCount(count))),
            largest_cage.map(|squares| format!("cages of up to {squares}")),
            technique.map(String::from),
            self.options.stars.map(|stars| format!("{stars} star to a line")),
        ];
        let controls = names::list(controls.into_iter().flatten(), "and");
        if controls.is_empty() { Ok(()) } else { write!(f, " with {controls}") }
    }
}

impl From<NotOffered> for Fault {
    fn from(refusal: NotOffered) -> Fault {
        Fault::new(refusal.cause, refusal.hint)
    }
}

impl From<NotOffered> for Error {
    fn from(refusal: NotOffered) -> Error {
        Fault::from(refusal).into()
    }
}
