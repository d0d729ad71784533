//! The patterns that a puzzle can have.

/// The pattern that the givens, cages, regions or lines make.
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
