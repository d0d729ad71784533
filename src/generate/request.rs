//! What kind of puzzle to make.

use std::fmt;

use super::{GivenCount, trial};
use crate::error::{Error, Fault};
use crate::names::{self, either};
use crate::puzzle::{Cage, Level, Operator, Symmetry};
use crate::rules::{Brief, Edition, Variant};
use crate::solve::Technique;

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
    brief: Brief,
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
        let brief = Brief {
            rules,
            size,
            level,
            symmetry: rules.symmetry().unwrap_or(Symmetry::None),
            operators: if rules.has_operators() { Operator::CHOICES.to_vec() } else { Vec::new() },
            givens: None,
            largest_cage: None,
            technique: None,
        };
        Ok(Request { brief })
    }

    /// Chooses the pattern of the cages, regions or lines, or else of the givens.
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> Result<Request, NotOffered> {
        let has_pattern = |rules: &Variant| rules.symmetry().is_some();
        if symmetry != Symmetry::None && !has_pattern(&self.brief.rules) {
            return refuse(
                format!("{} has no pattern of givens to choose", self.brief.rules),
                format!("symmetry goes with {}", those(has_pattern)),
            );
        }
        let Brief { rules, size, .. } = self.brief;
        if !symmetry.suits(&rules.board(size)) {
            let suited = Symmetry::ALL.into_iter().filter(|other| other.suits(&rules.board(size)));
            return refuse(
                format!("the board of a {rules} lacks the symmetry {}", symmetry.name()),
                format!("choose {}", either(suited.map(Symmetry::name))),
            );
        }
        self.brief.symmetry = symmetry;
        Ok(self)
    }

    /// Limits the operators that a calcudoku's cages use.
    pub fn with_operators(mut self, allowed: &[Operator]) -> Result<Request, NotOffered> {
        let brief = &mut self.brief;
        if !brief.rules.has_operators() {
            return refuse(
                format!("{} has no signs to choose", brief.rules),
                format!("operators go with {}", those(|rules| rules.has_operators())),
            );
        }
        brief.operators =
            Operator::CHOICES.into_iter().filter(|operator| allowed.contains(operator)).collect();
        if brief.operators.is_empty() {
            return refuse(
                format!("a {} needs at least one sign", brief.rules),
                "choose among +, -, * and /",
            );
        }
        let too_few_ways =
            brief.operators == [Operator::Divide] || (brief.has_only_pairs() && brief.size == 3);
        if too_few_ways && brief.ceiling() > Level::Easy {
            return refuse(
                format!("there is no {self} with only these signs"),
                "choose easy, or add + or *",
            );
        }
        Ok(self)
    }

    /// Asks for so many givens.
    pub fn with_givens(mut self, count: GivenCount) -> Result<Request, NotOffered> {
        let Brief { rules, size, .. } = self.brief;
        let squares = rules.board(size).square_count();
        if rules.has_cages_or_runs() && rules.kinds_of_clue() == 1 && !self.brief.is_for_beginners()
        {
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
        self.brief.givens = Some(*count.0.start()..=(*count.0.end()).min(squares - 1));
        Ok(self)
    }

    /// Allows no cage more squares than this.
    pub fn with_largest_cage(mut self, squares: usize) -> Result<Request, NotOffered> {
        if !self.brief.rules.has_cages() {
            return refuse(
                format!("{} has no cages", self.brief.rules),
                format!("a largest cage goes with {}", those(|rules| rules.has_cages())),
            );
        }
        if !(2..=Cage::MAX_SQUARES).contains(&squares) {
            return refuse(
                format!("the largest cage cannot have the size {squares}"),
                format!("choose from 2 to {}", Cage::MAX_SQUARES),
            );
        }
        self.brief.largest_cage = Some(squares);
        Ok(self)
    }

    /// Asks for puzzles that cannot be finished without a technique, which must be of their level.
    pub fn with_technique(mut self, name: &str) -> Result<Request, NotOffered> {
        let Brief { rules, level, .. } = self.brief;
        let (technique, own) = rung(rules, name)?;
        if own != level.ceiling() {
            return refuse(
                format!(
                    "in a {rules}, {} is a technique of the level {own}, not {level}",
                    technique.name()
                ),
                format!("choose {own}, or leave the level out"),
            );
        }
        self.brief.technique = Some(technique);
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
        self.brief.rules
    }

    /// The number of digits or, for a kakuro or suguru, of columns.
    pub fn size(&self) -> u8 {
        self.brief.size
    }

    /// The level.
    pub fn level(&self) -> Level {
        self.brief.level
    }

    pub(crate) fn brief(&self) -> &Brief {
        &self.brief
    }

    /// What names its random stream. It depends on no table's order, and on no message's wording.
    pub(crate) fn key(&self) -> String {
        let Brief { rules, size, level, symmetry, operators, givens, largest_cage, technique } =
            &self.brief;
        let signs: String = operators.iter().map(|operator| operator.sign()).collect();
        let key = format!("{rules} {size} {level} {} {signs}", symmetry.name());
        let givens = givens
            .as_ref()
            .map_or(String::new(), |count| format!("{}-{}", count.start(), count.end()));
        let (largest, technique) =
            (largest_cage.unwrap_or(0), technique.map_or("", Technique::name));
        format!("{} {givens} {largest} {technique} {key}", rules.edition())
    }

    /// Its place among a book's kinds, of which the earlier gets a grid that two would share. Seeds
    /// depend on this spelling, so it stays as it is when messages are reworded.
    pub(crate) fn order_key(&self) -> String {
        let Brief { rules, size, level, givens, largest_cage, technique, .. } = &self.brief;
        let givens = givens.as_ref().map(|count| match (count.start(), count.end()) {
            (least, most) if least == most => format!("{least} givens"),
            (least, most) => format!("{least}-{most} givens"),
        });
        let largest = largest_cage.map(|squares| format!("cages of up to {squares}"));
        let controls = [givens, largest, technique.map(|technique| technique.name().into())];
        let controls = match &Vec::from_iter(controls.into_iter().flatten())[..] {
            [] => String::new(),
            [only] => format!(" with {only}"),
            [others @ .., last] => format!(" with {} and {last}", others.join(", ")),
        };
        format!("{level} {rules} {size}×{size}{controls}")
    }
}

fn rung(rules: Variant, name: &str) -> Result<(Technique, Level), NotOffered> {
    let ladder = rules.ladder();
    let rungs = ladder.techniques().filter(|&(technique, _)| technique != Technique::LastSquare);
    let choices: Vec<_> = rungs.map(|rung| (rung.0.name(), rung)).collect();
    let elsewhere =
        Technique::ALL.iter().find(|technique| names::fold(technique.name()) == names::fold(name));
    names::choose("technique", &name.to_lowercase().replace("coloring", "colouring"), &choices)
        .or_else(|fault| match elsewhere {
            Some(technique) => refuse(
                format!("no {rules} needs {}", technique.name()),
                format!("choose {}", either(choices.iter().map(|choice| choice.0))),
            ),
            None => refuse(fault.cause().into(), fault.hint().unwrap_or_default()),
        })
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Brief { rules, size, level, givens, largest_cage, technique, .. } = &self.brief;
        write!(f, "{level} {rules} {size}×{size}")?;
        let controls = [
            givens.clone().map(|count| format!("{} givens", GivenCount(count))),
            largest_cage.map(|squares| format!("cages of up to {squares}")),
            technique.map(|technique| technique.name().into()),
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
