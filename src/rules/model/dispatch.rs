//! What the registry expands to: a `Variant`, a case of `Clues` and a row for each rule.

use super::facts::{Facts, Ink};
use super::recipe::Site;
use super::rule::Rule;
use crate::error::Fault;
use crate::puzzle::{Board, Operator};
use crate::rules::kit::teaching::Teaching;
use crate::rules::{Clues, Example, Node, Variant};

/// The parts of a rule that need no clues to start from.
pub struct Row {
    pub facts: Facts,
    pub teaching: Teaching,
    pub blank: fn() -> Clues,
    pub read: fn(Node, &Board) -> Result<Clues, Fault>,
    pub lay: fn(&mut Site) -> Option<Clues>,
    pub example: fn(&[Operator]) -> Example,
}

impl Row {
    pub const fn of<R: Rule + Into<Clues>>() -> Row {
        Row {
            facts: R::FACTS,
            teaching: R::TEACHING,
            blank: || R::default().into(),
            read: |record, board| R::read(record, board).map(R::into),
            lay: |site| R::lay(site).map(R::into),
            example: R::example,
        }
    }
}

/// A combination that is offered by name.
pub struct Featured {
    pub variant: Variant,

    pub least_scores: [u32; 3],
}

macro_rules! registry {
    (
        rules { $($(#[$doc:meta])* $rule:ident in $folder:ident,)* }
        featured { $($mix:ident = $one:ident $(+ $more:ident)+, $scores:expr,)* }
    ) => {
        use super::kit::prelude::*;
        use super::model::dispatch::{Featured, Row};
        use super::model::variant::Variant;

        /// Each rule's place in the table.
        enum Place {
            $($rule,)*
        }

        // They read as the cases of an enum, and can be matched like them.
        #[allow(non_upper_case_globals)]
        impl Variant {
            $($(#[$doc])* pub const $rule: Variant = Variant(1 << Place::$rule as u64);)*
            $(
                #[doc = concat!("[`Variant::", stringify!($one), "`]" $(, " with [`Variant::", stringify!($more), "`]")+, ".")]
                pub const $mix: Variant = Variant(Variant::$one.0 $(| Variant::$more.0)+);
            )*
        }

        pub static ROWS: &[(Variant, Row)] = &[$((Variant::$rule, Row::of::<super::$folder::$rule>()),)*];

        pub static FEATURED: &[Featured] = &[$(Featured {
            variant: Variant::$mix,

            least_scores: $scores,
        },)*];

        /// The clues of one rule in a puzzle. Its methods are those of [`Rule`].
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Clues {
            $($rule(super::$folder::$rule),)*
        }

        $(impl From<super::$folder::$rule> for Clues {
            fn from(clues: super::$folder::$rule) -> Clues {
                Clues::$rule(clues)
            }
        })*

        impl Clues {
            pub fn rule(&self) -> Variant {
                match self { $(Clues::$rule(_) => Variant::$rule,)* }
            }

            /// Hashes the canonical form under its record keys, which two rules may share.
            pub fn hash_canonical(&self, state: &mut impl std::hash::Hasher) {
                let keys = self.facts().keys;
                match self {
                    $(Clues::$rule(clues) => std::hash::Hash::hash(&(keys, clues.canonical()), state),)*
                }
            }

            pub fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Clues {
                match self { $(Clues::$rule(clues) => clues.keeping(is_kept).into(),)* }
            }

            pub fn shape(&self, blueprint: &mut Blueprint) {
                match self { $(Clues::$rule(clues) => clues.shape(blueprint),)* }
            }

            pub fn write(&self, board: &Board, solution: &Solution, record: &mut Fields) {
                match self { $(Clues::$rule(clues) => clues.write(board, solution, record),)* }
            }

            pub fn holds(&self, board: &Board, solution: &Solution) -> bool {
                match self { $(Clues::$rule(clues) => clues.holds(board, solution),)* }
            }

            pub fn contradiction(&self, board: &Board, names: &Names) -> Option<String> {
                match self { $(Clues::$rule(clues) => clues.contradiction(board, names),)* }
            }

            pub fn constrain(&self, constraints: &mut Constraints) {
                match self { $(Clues::$rule(clues) => clues.constrain(constraints),)* }
            }

            pub fn recipe(&self, site: &mut Site) -> Recipe {
                match self { $(Clues::$rule(clues) => clues.recipe(site),)* }
            }

            pub fn suits(&self, brief: &Brief, board: &Board) -> bool {
                match self { $(Clues::$rule(clues) => clues.suits(brief, board),)* }
            }

            pub fn pieces(&self) -> Vec<Vec<Square>> {
                match self { $(Clues::$rule(clues) => clues.pieces(),)* }
            }

            pub fn margins(&self, side: usize) -> Margins {
                match self { $(Clues::$rule(clues) => clues.margins(side),)* }
            }

            pub fn draw(&self, pen: &Pen, layers: &mut Layers) {
                match self { $(Clues::$rule(clues) => clues.draw(pen, layers),)* }
            }
        }
    };
}

pub(crate) use registry;

impl Clues {
    fn row(&self) -> &'static Row {
        &crate::rules::registry::ROWS[self.rule().0.trailing_zeros() as usize].1
    }

    pub fn facts(&self) -> &'static Facts {
        &self.row().facts
    }

    /// Whether the squares of its pieces are no place for another rule's drawing.
    pub fn is_drawn_in_squares(&self) -> bool {
        !matches!(self.facts().ink, Ink::Outside | Ink::Borders)
    }

    /// Whether it has no clues at all.
    pub fn is_blank(&self) -> bool {
        *self == (self.row().blank)()
    }
}
