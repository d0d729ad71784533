//! What the registry expands to: a constant, a case of `Clues` and a row for each rule.

use crate::genres::digits::rules::prelude::*;

/// The parts of a rule that need no clues to start from.
pub struct RuleRow {
    pub profile: Profile,
    /// Its `lessons.jsonl`: a record on each line, with the techniques that the puzzle `teaches`.
    /// Behind a function, the static studio fetches it only when that is called.
    pub lessons: fn() -> &'static str,
    pub blank: fn() -> Clues,
    pub read: fn(Node, &Board) -> Result<Clues, Fault>,
    pub lay: fn(&mut Attempt) -> Option<Clues>,
    pub example: fn(&[Operator]) -> Example,
}

impl RuleRow {
    pub const fn of<R: Rule + Into<Clues>>(lessons: fn() -> &'static str) -> RuleRow {
        RuleRow {
            profile: R::PROFILE,
            lessons,
            blank: || R::default().into(),
            read: |record, board| R::read(record, board).map(R::into),
            lay: |attempt| R::lay(attempt).map(R::into),
            example: R::example,
        }
    }
}

/// Gives `Clues` methods of [`Rule`], each of which goes to the rule that it holds.
macro_rules! forward {
    ($(fn $method:ident($($name:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        $(pub fn $method(&self, $($name: $type),*) $(-> $result)? {
            with_rule!(self, clues => clues.$method($($name),*).into())
        })*
    };
}

macro_rules! registry {
    (
        rules { $($(#[$doc:meta])* $rule:ident in $folder:ident,)* }
        featured { $($mix:ident = $one:ident $(+ $more:ident)+, $scores:expr,)* }
    ) => {
        use super::Rules;
        use super::prelude::*;
        use super::variant::dispatch::{RuleRow, forward};

        /// Each rule's place in the table.
        enum RuleIndex {
            $($rule,)*
        }

        #[allow(non_upper_case_globals)]
        impl Rules {
            $(pub const $rule: Rules = Rules(1 << RuleIndex::$rule as u64);)*
            $(pub const $mix: Rules = Rules(Rules::$one.0 $(| Rules::$more.0)+);)*
        }

        crate::genres::constants! {
            $($(#[$doc])* $rule = Rules::$rule,)*
            $(
                #[doc = concat!("[`Self::", stringify!($one), "`]" $(, " with [`Self::", stringify!($more), "`]")+, ".")]
                $mix = Rules::$mix,
            )*
        }

        pub static ROWS: &[(Rules, RuleRow)] = &[$({
            let lessons = || include_str!(concat!(stringify!($folder), "/lessons.jsonl"));
            (Rules::$rule, RuleRow::of::<super::$folder::$rule>(lessons))
        },)*];

        /// The combinations that are offered by name, with their least scores.
        pub static FEATURED: &[(Rules, [u32; 3])] = &[$((Rules::$mix, $scores),)*];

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

        macro_rules! with_rule {
            ($any:expr, $clues:ident => $body:expr) => {
                match $any { $(Clues::$rule($clues) => $body,)* }
            };
        }

        impl Clues {
            pub fn rule(&self) -> Rules {
                match self { $(Clues::$rule(_) => Rules::$rule,)* }
            }

            /// Hashes the canonical form under its record keys, which two rules may share.
            pub fn hash_canonical(&self, state: &mut impl std::hash::Hasher) {
                with_rule!(self, clues => (self.profile().keys, clues.canonical()).hash(state))
            }

            forward! {
                fn shape(blueprint: &mut Blueprint);
                fn write(board: &Board, solution: &Solution, record: &mut Fields);
                fn holds(board: &Board, solution: &Solution) -> bool;
                fn contradiction(board: &Board) -> Option<Phrase>;
                fn constrain(constraints: &mut Constraints);
                fn recipe(attempt: &mut Attempt) -> Recipe;
                fn suits(goal: &Goal, board: &Board) -> bool;
                fn pieces() -> Vec<Vec<Square>>;
                fn keeping(is_kept: &dyn Fn(usize) -> bool) -> Clues;
                fn margins(side: usize) -> Margins;
                fn draw(pen: &Pen, layers: &mut Layers);
            }

            fn row(&self) -> &'static RuleRow {
                &ROWS[self.rule().0.trailing_zeros() as usize].1
            }

            pub fn profile(&self) -> &'static Profile {
                &self.row().profile
            }

            /// Whether it has no clues at all.
            pub fn is_blank(&self) -> bool {
                *self == (self.row().blank)()
            }
        }
    };
}

pub(crate) use {forward, registry};
