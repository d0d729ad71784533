//! What kind of puzzle to make.

use std::fmt;

use super::{GivenCount, trial};
use crate::error::{Error, Fault};
use crate::genres::Variant;
use crate::limits;
use crate::names::{self, either};
use crate::puzzle::{Edition, Level, Making, Operator, Options, Symmetry};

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
}

fn refuse<T>(cause: String, hint: impl Into<String>) -> Result<T, NotOffered> {
    Err(NotOffered { cause, hint: hint.into() })
}

/// The rules that something goes with.
fn those(with: impl Fn(&Variant) -> bool) -> String {
    either(Variant::singles().filter(with))
}

impl Request {
    /// A request with the variant's usual options. [`Variant::levels`] tells what is on offer.
    pub fn new(rules: Variant, size: u8, level: Level) -> Result<Request, NotOffered> {
        if rules.levels(size).is_empty() {
            return refuse(
                format!("there is no {rules} of size {size}"),
                format!("{rules} comes in size {}", either(rules.sizes())),
            );
        }
        if !rules.levels(size).contains(&level) {
            return refuse(
                format!("there is no {level} {rules} of size {size}"),
                format!("at that size it can be {}", either(rules.levels(size).iter().copied())),
            );
        }
        let options = Options {
            size,
            level,
            symmetry: rules.genre().symmetry().unwrap_or(Symmetry::None),
            operators: if rules.genre().has_operators() {
                Operator::CHOICES.to_vec()
            } else {
                Vec::new()
            },
            givens: None,
            largest_cage: None,
            technique: None,
        };
        Ok(Request { variant: rules, options })
    }

    /// Chooses the pattern of the cages, regions or lines, or else of the givens.
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> Result<Request, NotOffered> {
        let has_pattern = |rules: &Variant| rules.genre().symmetry().is_some();
        if symmetry != Symmetry::None && !has_pattern(&self.variant) {
            return refuse(
                format!("{} has no pattern of givens to choose", self.variant),
                format!("symmetry goes with {}", those(has_pattern)),
            );
        }
        let (rules, size) = (self.variant, self.size());
        let suits = |symmetry: &Symmetry| rules.genre().takes_symmetry(size, *symmetry);
        if !suits(&symmetry) {
            let suited = Symmetry::ALL.into_iter().filter(suits);
            return refuse(
                format!("the board of a {rules} lacks the symmetry {}", symmetry.name()),
                format!("choose {}", either(suited.map(Symmetry::name))),
            );
        }
        self.options.symmetry = symmetry;
        Ok(self)
    }

    /// Limits the operators that a calcudoku's cages use.
    pub fn with_operators(mut self, allowed: &[Operator]) -> Result<Request, NotOffered> {
        let options = &mut self.options;
        if !self.variant.genre().has_operators() {
            return refuse(
                format!("{} has no signs to choose", self.variant),
                format!("operators go with {}", those(|rules| rules.genre().has_operators())),
            );
        }
        options.operators =
            Operator::CHOICES.into_iter().filter(|operator| allowed.contains(operator)).collect();
        if options.operators.is_empty() {
            return refuse(
                format!("a {} needs at least one sign", self.variant),
                "choose among +, -, * and /",
            );
        }
        let too_few_ways = options.operators == [Operator::Divide]
            || (options.has_only_pairs() && options.size == 3);
        if too_few_ways && options.ceiling() > Level::Easy {
            return refuse(
                format!("there is no {self} with only these signs"),
                "choose easy, or add + or *",
            );
        }
        Ok(self)
    }

    /// Asks for so many givens.
    pub fn with_givens(mut self, count: GivenCount) -> Result<Request, NotOffered> {
        let rules = self.variant;
        let squares = rules.genre().squares(self.size());
        if !rules.genre().has_givens(self.level()) {
            return match count.0.contains(&0) {
                true => Ok(self),
                false => refuse(
                    format!("a {rules} has no givens, unless it is for beginners"),
                    "take the givens out, or choose the level beginner",
                ),
            };
        }
        if *count.0.start() >= squares {
            return refuse(
                format!("{count} givens leave nothing to solve in {squares} squares"),
                format!("ask for about {}", squares / 2),
            );
        }
        self.options.givens = Some(*count.0.start()..=(*count.0.end()).min(squares - 1));
        Ok(self)
    }

    /// Allows no cage more squares than this.
    pub fn with_largest_cage(mut self, squares: usize) -> Result<Request, NotOffered> {
        if !self.variant.genre().has_cages() {
            return refuse(
                format!("{} has no cages", self.variant),
                format!("a largest cage goes with {}", those(|rules| rules.genre().has_cages())),
            );
        }
        if !(2..=limits::CAGE_SQUARES).contains(&squares) {
            return refuse(
                format!("the largest cage cannot have the size {squares}"),
                format!("choose from 2 to {}", limits::CAGE_SQUARES),
            );
        }
        self.options.largest_cage = Some(squares);
        Ok(self)
    }

    /// Asks for puzzles that cannot be finished without a technique, which must be of their level.
    pub fn with_technique(mut self, name: &str) -> Result<Request, NotOffered> {
        let (rules, level) = (self.variant, self.level());
        let (technique, own) = rung(rules, name)?;
        if own != level.ceiling() {
            return refuse(
                format!("in a {rules}, {technique} is a technique of the level {own}, not {level}"),
                format!("choose {own}, or leave the level out"),
            );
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
        refuse(
            format!(
                "{variant} has a better recipe than in edition {edition}, so a seed now gives other puzzles"
            ),
            format!("ask for edition {current} to get those"),
        )
    }

    /// Refuses a combination or options with which puzzles are too rare, and says what would work.
    ///
    /// That takes a few seconds at most, and is the same for every seed. Making a puzzle does it too.
    pub fn check(&self) -> Result<(), NotOffered> {
        trial::check(self)
    }

    /// The variant.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// A sudoku's digits, or else the columns.
    pub fn size(&self) -> u8 {
        self.options.size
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
        let Options { size, level, symmetry, operators, givens, largest_cage, technique } =
            &self.options;
        let rules = self.variant;
        let signs: String = operators.iter().map(|operator| operator.sign()).collect();
        let key = format!("{rules} {size} {level} {} {signs}", symmetry.name());
        let givens = givens
            .as_ref()
            .map_or(String::new(), |count| format!("{}-{}", count.start(), count.end()));
        let (largest, technique) = (largest_cage.unwrap_or(0), technique.unwrap_or(""));
        format!("{} {givens} {largest} {technique} {key}", rules.edition())
    }
}

fn rung(rules: Variant, name: &str) -> Result<(&'static str, Level), NotOffered> {
    let choices = Vec::from_iter(rules.genre().techniques().into_iter().map(|rung| (rung.0, rung)));
    let mut all = Variant::singles().flat_map(|other| other.genre().techniques());
    let elsewhere = all.find(|rung| names::fold(rung.0) == names::fold(name));
    names::choose("technique", &name.to_lowercase().replace("coloring", "colouring"), &choices)
        .or_else(|fault| match elsewhere {
            Some((technique, _)) => refuse(
                format!("no {rules} needs {technique}"),
                format!("choose {}", either(choices.iter().map(|choice| choice.0))),
            ),
            None => refuse(fault.cause().into(), fault.hint().unwrap_or_default()),
        })
}

impl fmt::Display for Request {
    // A book's kinds go in this spelling's order, and the earlier gets a grid that two would share.
    // So seeds depend on it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Options { size, level, givens, largest_cage, technique, .. } = &self.options;
        write!(f, "{level} {} {size}×{size}", self.variant)?;
        let controls = [
            givens.clone().map(|count| format!("{} givens", GivenCount(count))),
            largest_cage.map(|squares| format!("cages of up to {squares}")),
            technique.map(String::from),
        ];
        match names::list(controls.into_iter().flatten(), "and") {
            controls if controls.is_empty() => Ok(()),
            controls => write!(f, " with {controls}"),
        }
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
