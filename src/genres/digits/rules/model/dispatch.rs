//! What the registry expands to: a constant, a case of `Clues` and a row for each rule.

use super::profile::{Ink, Profile};
use super::recipe::Attempt;
use super::rule::Rule;
use crate::error::Fault;
use crate::genres::digits::grid::Board;
use crate::genres::digits::rules::kit::teaching::Teaching;
use crate::genres::digits::rules::{Clues, Example, Rules};
use crate::puzzle::{Node, Operator};

/// The parts of a rule that need no clues to start from.
pub struct Row {
    pub profile: Profile,
    pub teaching: Teaching,
    pub blank: fn() -> Clues,
    pub read: fn(Node, &Board) -> Result<Clues, Fault>,
    pub lay: fn(&mut Attempt) -> Option<Clues>,
    pub example: fn(&[Operator]) -> Example,
}

impl Row {
    pub const fn of<R: Rule + Into<Clues>>() -> Row {
        Row {
            profile: R::PROFILE,
            teaching: R::TEACHING,
            blank: || R::default().into(),
            read: |record, board| R::read(record, board).map(R::into),
            lay: |attempt| R::lay(attempt).map(R::into),
            example: R::example,
        }
    }
}

/// A combination that is offered by name.
pub struct Featured {
    pub variant: Rules,

    pub least_scores: [u32; 3],
}

macro_rules! registry {
    (
        rules { $($(#[$doc:meta])* $rule:ident in $folder:ident,)* }
        featured { $($mix:ident = $one:ident $(+ $more:ident)+, $scores:expr,)* }
    ) => {
        use super::kit::prelude::*;
        use super::model::dispatch::{Featured, Row};
        use super::model::set::Rules;

        /// Each rule's place in the table.
        enum Place {
            $($rule,)*
        }

        #[allow(non_upper_case_globals)]
        impl Rules {
            $(pub const $rule: Rules = Rules(1 << Place::$rule as u64);)*
            $(pub const $mix: Rules = Rules(Rules::$one.0 $(| Rules::$more.0)+);)*
        }

        crate::genres::constants! {
            $($(#[$doc])* $rule = Digits(Rules::$rule),)*
            $(
                #[doc = concat!("[`Variant::", stringify!($one), "`]" $(, " with [`Variant::", stringify!($more), "`]")+, ".")]
                $mix = Digits(Rules::$mix),
            )*
        }

        pub static ROWS: &[(Rules, Row)] = &[$((Rules::$rule, Row::of::<super::$folder::$rule>()),)*];

        pub static FEATURED: &[Featured] = &[$(Featured {
            variant: Rules::$mix,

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
            pub fn rule(&self) -> Rules {
                match self { $(Clues::$rule(_) => Rules::$rule,)* }
            }

            /// Hashes the canonical form under its record keys, which two rules may share.
            pub fn hash_canonical(&self, state: &mut impl std::hash::Hasher) {
                let keys = self.profile().keys;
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

            pub fn recipe(&self, attempt: &mut Attempt) -> Recipe {
                match self { $(Clues::$rule(clues) => clues.recipe(attempt),)* }
            }

            pub fn suits(&self, goal: &Goal, board: &Board) -> bool {
                match self { $(Clues::$rule(clues) => clues.suits(goal, board),)* }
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
        &crate::genres::digits::rules::registry::ROWS[self.rule().0.trailing_zeros() as usize].1
    }

    pub fn profile(&self) -> &'static Profile {
        &self.row().profile
    }

    /// Whether the squares of its pieces are no place for another rule's drawing.
    pub fn is_drawn_in_squares(&self) -> bool {
        !matches!(self.profile().ink, Ink::Outside | Ink::Borders)
    }

    /// Whether it has no clues at all.
    pub fn is_blank(&self) -> bool {
        *self == (self.row().blank)()
    }
}
