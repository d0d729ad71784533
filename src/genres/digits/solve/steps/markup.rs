//! What the figure of a step picks out. It gets the step's strikes besides.

use crate::genres::digits::solve::kit::*;

#[derive(Clone, Default)]
pub struct Markup {
    /// The evidence, and the part of it that matters most.
    pub shaded: Squares,
    pub stressed: Squares,
    /// The squares with all their candidates pencilled in.
    pub pencilled: Squares,
    /// The one digit that is pencilled in instead, everywhere.
    pub only: Option<u8>,
    /// The candidates that an argument rests on, and a second kind where it needs two.
    pub ringed: Vec<Candidate>,
    pub framed: Vec<Candidate>,
    pub links: Vec<Link>,
    /// What else a window must show.
    pub needed: Squares,
    /// For a single that the written digits give, its digit and the squares where that is crossed out.
    pub plain: Option<(Square, u8, Squares)>,
    /// Where a sample of a step's effects will do.
    pub sample: Option<Squares>,
}

impl Markup {
    pub fn shading(squares: impl Into<Squares>) -> Markup {
        Markup { shaded: squares.into(), ..Markup::default() }
    }

    /// Shaded, with their candidates.
    pub fn showing(squares: impl Into<Squares>) -> Markup {
        let squares = squares.into();
        Markup::shading(squares).pencil(squares)
    }

    pub fn pencil(self, squares: impl Into<Squares>) -> Markup {
        Markup { pencilled: self.pencilled | squares.into(), ..self }
    }

    /// Darker, with their candidates.
    pub fn stress(self, squares: impl Into<Squares>) -> Markup {
        let squares = squares.into();
        Markup { stressed: self.stressed | squares, ..self }.pencil(squares)
    }

    pub fn ring(mut self, squares: impl Into<Squares>, digit: u8) -> Markup {
        self.ringed.extend(squares.into().iter().map(|square| (square, digit)));
        self
    }

    /// Rings a digit, and pencils in no other.
    pub fn follow(self, squares: impl Into<Squares>, digit: u8) -> Markup {
        Markup { only: Some(digit), ..self.ring(squares, digit) }
    }

    pub fn frame(mut self, squares: impl Into<Squares>, digit: u8) -> Markup {
        self.framed.extend(squares.into().iter().map(|square| (square, digit)));
        self
    }

    pub fn link(mut self, from: Candidate, to: Candidate, tie: Tie) -> Markup {
        self.links.push(Link { ends: [from, to], tie });
        self
    }

    pub fn need(self, squares: impl IntoIterator<Item = Square>) -> Markup {
        Markup { needed: self.needed | squares.into_iter().collect(), ..self }
    }
}

impl Moment<'_> {
    pub fn showing_clue(&self, id: usize) -> Markup {
        let tally = &self.tallies[id];
        // The clue of a diagonal stands outside the square beside its first.
        let beside =
            self.board().beside(tally.squares[0]).filter(|_| tally.kind == ClueKind::Slant);
        Markup::showing(&tally.squares[..]).need(beside)
    }
}
