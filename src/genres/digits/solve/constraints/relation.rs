//! A table for a pair of squares: which digits may stand side by side.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use crate::genres::digits::grid::{ClueKind, Digits};

/// What a mark on a border, or the lack of one, asks of two digits in either order.
pub struct Relation {
    pub kind: ClueKind,
    /// Its key in the wording, such as `white-dot` or `no-dot`. No two of a kind share it.
    pub name: &'static str,
    pub allows: fn(u8, u8) -> bool,
    /// Whether every solver knows at a glance the digits that it never touches.
    pub rules_out_at_sight: bool,
    barred: OnceLock<Vec<Digits>>,
}

impl Relation {
    pub const fn new(
        kind: ClueKind,
        name: &'static str,

        allows: fn(u8, u8) -> bool,
        rules_out_at_sight: bool,
    ) -> Relation {
        Relation { kind, name, allows, rules_out_at_sight, barred: OnceLock::new() }
    }

    /// The digits that go with none of these; none if there are none of these.
    #[inline]
    pub fn barred_by(&self, digits: Digits) -> Digits {
        let table = self.barred.get_or_init(|| {
            let barred = |a: u8| (1..=9).filter(|&b| !(self.allows)(a, b)).collect();
            let by_all = |bits| Digits(bits).iter().map(barred).reduce(|a, b| a & b);
            (0..1 << 9).map(|bits| by_all(bits).unwrap_or_default()).collect()
        });
        table[usize::from(digits.0)]
    }
}

impl PartialEq for Relation {
    fn eq(&self, other: &Relation) -> bool {
        (self.kind, self.name) == (other.kind, other.name)
    }
}

impl Eq for Relation {}

impl Hash for Relation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
