//! How many givens a setter asks for.

use std::fmt;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Fault, quote};
use crate::names::from_str;

/// A number of givens, or a range. It is read and displayed as `30` or `40-45`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GivenCount(pub(super) RangeInclusive<usize>);

impl GivenCount {
    /// From one number to another, in either order.
    pub fn between(one: usize, other: usize) -> GivenCount {
        GivenCount(one.min(other)..=one.max(other))
    }

    pub(crate) fn read(typed: &str) -> Result<GivenCount, Fault> {
        let plain =
            typed.nfkc().collect::<String>().to_lowercase().replace("to", "-").replace("..", "-");
        let ends: Result<Vec<usize>, _> =
            plain.split(['-', '–', '—', '−']).map(|end| end.trim().parse()).collect();
        match ends.as_deref() {
            Ok(&[count]) => Ok(GivenCount::between(count, count)),
            Ok(&[one, other]) => Ok(GivenCount::between(one, other)),
            _ => Err(Fault::new(
                format!("{} is not a number of givens", quote(typed)),
                "write a number such as 30, or a range such as \"40-45\"",
            )),
        }
    }
}

from_str! {
    /// Also reads `40 to 45`, and any dash.
    GivenCount => GivenCount::read,
}

impl fmt::Display for GivenCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = (self.0.start(), self.0.end());
        if least == most { write!(f, "{least}") } else { write!(f, "{least}-{most}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_read_as_people_type_it() {
        for typed in ["40-45", " 40 – 45 ", "40 to 45", "40..45", "45-40", "４０－４５"] {
            assert_eq!(GivenCount::read(typed), Ok(GivenCount(40..=45)), "{typed}");
        }
        assert_eq!(GivenCount::read("30"), Ok(GivenCount(30..=30)));
        for typed in ["", "-3", "40-", "many", "1-2-3", "30.5"] {
            assert!(GivenCount::read(typed).is_err(), "{typed}");
        }
    }
}
