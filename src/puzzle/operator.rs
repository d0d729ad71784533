//! The signs of arithmetic.

/// How a cage's digits make its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Operator {
    /// The sum of any number of squares.
    Add,
    /// The difference of two squares, in either order.
    Subtract,
    /// The product of any number of squares.
    Multiply,
    /// The exact quotient of two squares, in either order.
    Divide,
    /// A single square that shows its digit.
    Equal,
    /// Any of the first four, for the solver to find. Nothing public gives it or takes it.
    #[doc(hidden)]
    Hidden,
}

impl Operator {
    /// The one that all of some are, if a rule can be worded for it alone.
    pub(crate) fn only(all: impl IntoIterator<Item = Operator>) -> Option<Operator> {
        let only = Operator::shared(all.into_iter().filter(|&it| it != Operator::Equal).map(Some));
        only.filter(|it| matches!(it, Operator::Add | Operator::Multiply))
    }

    /// The only one of each of some puzzles, if that is the same for all.
    pub(crate) fn shared(each: impl IntoIterator<Item = Option<Operator>>) -> Option<Operator> {
        each.into_iter().reduce(|a, b| a.filter(|_| a == b)).flatten()
    }

    /// The four that a calcudoku chooses among.
    pub(crate) const CHOICES: [Operator; 4] =
        [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide];

    /// The sign as printed after a target.
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Operator::Add => "+",
            Operator::Subtract => "−",
            Operator::Multiply => "×",
            Operator::Divide => "÷",
            Operator::Equal | Operator::Hidden => "",
        }
    }

    pub(crate) fn makes(self, digits: &[u8], target: u64) -> bool {
        match self {
            Operator::Hidden => Operator::CHOICES.iter().any(|each| each.makes(digits, target)),
            _ => self.apply(digits) == Some(target),
        }
    }

    /// What these digits make, if the operator applies to them.
    pub(crate) fn apply(self, digits: &[u8]) -> Option<u64> {
        let values = digits.iter().map(|&digit| u64::from(digit));
        match (self, digits) {
            (Operator::Add, _) | (Operator::Equal, [_]) => Some(values.sum()),
            (Operator::Multiply, _) => Some(values.product()),
            (Operator::Subtract, &[a, b]) => Some(a.abs_diff(b).into()),
            (Operator::Divide, &[a, b]) if a.max(b).is_multiple_of(a.min(b)) => {
                Some((a.max(b) / a.min(b)).into())
            }
            _ => None,
        }
    }
}
