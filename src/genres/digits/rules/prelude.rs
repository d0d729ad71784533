//! What rules are written with.

use crate::sorting::Sortable;

pub use std::fmt::Debug;
pub use std::hash::Hash;
pub use std::marker::PhantomData;
pub use std::ops::RangeInclusive;

pub use super::definition::profile::{DigitUse, Offer};
pub use super::{Attempt, Clues, Example, Goal, Ink, Pieces, Profile, Recipe, Rule, Standards};
pub use crate::canvas::{Face, Paint, Path, Point, Stroke, point};
pub use crate::error::Fault;
pub use crate::genres::digits::figure::{Layers, Pen};
pub use crate::genres::digits::grid::{Blueprint, Board, Cage, ClueKind, Squares};
pub use crate::genres::digits::record;
pub use crate::genres::digits::solve::Constraints;
pub use crate::genres::digits::solve::constraints::{Arithmetic, Relation};
pub use crate::genres::digits::solve::techniques::*;
pub use crate::puzzle::Level::{Easy, Expert, Hard, Medium};
pub(crate) use crate::puzzle::say;
pub use crate::puzzle::{
    Aside, Edition, Fields, Grid, Margins, Node, Operator, Phrase, Solution, Square, Symmetry,
};

/// The items of a list whose places are kept.
pub fn kept<T: Clone>(items: &[T], is_kept: &dyn Fn(usize) -> bool) -> Vec<T> {
    let mut kept = Vec::with_capacity(items.len());
    for (at, item) in items.iter().enumerate() {
        if is_kept(at) {
            kept.push(item.clone());
        }
    }
    kept
}

/// A list in the one order that all its orders share.
pub fn sorted<T: Clone + Ord>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.order();
    items
}

/// Declares a rule as one of a family, and the type for which it says what it has of its own.
macro_rules! member {
    ($rule:ident = $family:ident<$own:ident>) => {
        pub type $rule = $family<$own>;

        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $own;
    };
}

pub(super) use member;
