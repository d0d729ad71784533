//! What kind of puzzle to make.

use std::fmt;

use crate::puzzle::{ClueKind, Level, Operator, Variant};

/// The pattern that the givens make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same upside down.
    HalfTurn,
    /// The same after every quarter turn.
    QuarterTurn,
    /// The same left and right.
    Mirror,
    /// The same on both sides of the diagonal from the top left.
    Diagonal,
    /// No pattern.
    None,
}

impl Symmetry {
    pub(crate) const ALL: [Symmetry; 5] = [
        Symmetry::HalfTurn,
        Symmetry::QuarterTurn,
        Symmetry::Mirror,
        Symmetry::Diagonal,
        Symmetry::None,
    ];

    /// The name in specs.
    pub fn name(self) -> &'static str {
        match self {
            Symmetry::HalfTurn => "half-turn",
            Symmetry::QuarterTurn => "quarter-turn",
            Symmetry::Mirror => "mirror",
            Symmetry::Diagonal => "diagonal",
            Symmetry::None => "none",
        }
    }
}

/// A kind of puzzle that can be made: a variant, size, level and options.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    variant: Variant,
    size: u8,
    level: Level,
    symmetry: Symmetry,
    operators: Vec<Operator>,
}

/// Why a kind of puzzle is not on offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {hint}")]
pub struct NotOffered {
    pub(crate) cause: String,
    /// What is on offer instead.
    pub(crate) hint: String,
}

impl Request {
    /// A request with the variant's usual options. [`Variant::levels`] tells what is on offer.
    pub fn new(variant: Variant, size: u8, level: Level) -> Result<Request, NotOffered> {
        let levels = variant.levels(size);
        if levels.is_empty() {
            return Err(NotOffered {
                cause: format!("there is no {variant} of size {size}"),
                hint: format!("{variant} comes in size {}", either(variant.sizes())),
            });
        }
        if !levels.contains(&level) {
            return Err(NotOffered {
                cause: format!("there is no {level} {variant} of size {size}"),
                hint: format!("at that size it can be {}", either(levels.iter())),
            });
        }
        let symmetry =
            if variant.clue_kind() == ClueKind::None { Symmetry::HalfTurn } else { Symmetry::None };
        let operators = if variant.clue_kind() == ClueKind::SignCages {
            Operator::SIGNS.to_vec()
        } else {
            Vec::new()
        };
        Ok(Request { variant, size, level, symmetry, operators })
    }

    /// Chooses the pattern of the givens, in a variant whose only clues are givens.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Result<Request, NotOffered> {
        let has_pattern = |variant: &Variant| variant.clue_kind() == ClueKind::None;
        if symmetry != Symmetry::None && !has_pattern(&self.variant) {
            return Err(NotOffered {
                cause: format!("{} has no pattern of givens to choose", self.variant),
                hint: format!("symmetry goes with {}", either(Variant::all().filter(has_pattern))),
            });
        }
        Ok(Request { symmetry, ..self })
    }

    /// Limits the signs that a calcudoku's cages use.
    pub fn with_operators(self, allowed: &[Operator]) -> Result<Request, NotOffered> {
        if self.variant.clue_kind() != ClueKind::SignCages {
            return Err(NotOffered {
                cause: format!("{} has no signs to choose", self.variant),
                hint: "operators go with calcudoku".into(),
            });
        }
        let operators: Vec<Operator> =
            Operator::SIGNS.into_iter().filter(|sign| allowed.contains(sign)).collect();
        if operators.is_empty() {
            return Err(NotOffered {
                cause: "a calcudoku needs at least one sign".into(),
                hint: "choose among +, -, * and /".into(),
            });
        }
        let request = Request { operators, ..self };
        let too_few_ways = request.operators == [Operator::Divide]
            || (request.has_only_pairs() && request.size == 3);
        if too_few_ways && request.level > Level::Easy {
            return Err(NotOffered {
                cause: format!("there is no {request} with only these signs"),
                hint: "choose easy, or add + or *".into(),
            });
        }
        Ok(request)
    }

    /// The variant.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The number of digits.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The level.
    pub fn level(&self) -> Level {
        self.level
    }

    pub(crate) fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// Whether it is a calcudoku whose signs allow no cage of more than two squares.
    pub(crate) fn has_only_pairs(&self) -> bool {
        matches!(
            self.operators[..],
            [Operator::Subtract] | [Operator::Divide] | [Operator::Subtract, Operator::Divide]
        )
    }

    /// A calcudoku's signs; none for other variants.
    pub(crate) fn operators(&self) -> &[Operator] {
        &self.operators
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {2}×{2}", self.level, self.variant, self.size)
    }
}

/// `a, b or c`.
fn either(items: impl Iterator<Item = impl fmt::Display>) -> String {
    let mut words: Vec<String> = items.map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}
