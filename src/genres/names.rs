//! Variants as people type them, and as records name them.

use std::fmt;
use std::sync::LazyLock;

use super::Variant;
use crate::error::{Fault, quote};
use crate::names::{choose, fold, from_str, nearest};

impl Variant {
    /// Reads one rule's name, or several joined by `+` in any order.
    pub(crate) fn read(typed: &str) -> Result<Variant, Fault> {
        // One rule's name may have such a sign in it, as "odd & even" has.
        if let Ok(rule) = one(typed) {
            return Ok(rule);
        }
        let mut parts = typed.split(['+', '＋', '&', ',']).filter(|part| !fold(part).is_empty());
        let first = words(parts.next().unwrap_or(typed))?;
        parts.try_fold(first, |rules, part| rules.with(words(part)?))
    }
}

/// One rule, or several named as books name them: "Killer Sudoku X".
fn words(typed: &str) -> Result<Variant, Fault> {
    one(typed).or_else(|fault| {
        let cuts = typed.match_indices([' ', '-', '_']).take(8);
        let mut halves =
            cuts.filter_map(|(at, _)| Some((one(&typed[..at]).ok()?, one(&typed[at..]).ok()?)));
        halves.next().map_or(Err(fault), |(first, second)| first.with(second))
    })
}

fn one(typed: &str) -> Result<Variant, Fault> {
    static NAMES: LazyLock<Vec<(String, Variant)>> = LazyLock::new(|| {
        let names = |rules: Variant| {
            let aliases = rules.genre().aliases().iter().map(|&alias| alias.into());
            std::iter::once(rules.name()).chain(aliases).map(move |name| (name, rules))
        };
        Variant::singles().flat_map(names).collect()
    });
    let choices = Vec::from_iter(NAMES.iter().map(|(name, rules)| (name.as_str(), *rules)));
    let folded = fold(typed);
    // These are claimed as trade marks, so they are no names of ours, but people will type them.
    if ["kenken", "kendoku"].contains(&folded.as_str()) {
        return Err(Fault::new(
            format!("unknown variant {}", quote(typed)),
            "did you mean `calcudoku`?",
        ));
    }
    // "Killer Sudoku" and "Sudoku X" are how books name them.
    let bare = folded.strip_suffix("sudoku").or(folded.strip_prefix("sudoku"));
    let is_near = |bare: &&str| nearest(bare, choices.iter().map(|choice| choice.0)).is_some();
    choose("variant", bare.filter(is_near).unwrap_or(typed.trim()), &choices)
}

from_str! {
    /// Reads names or aliases in any case, spacing and order, such as `x + Killer`.
    Variant => Variant::read,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name())
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variant({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variants_are_known_in_any_case_and_spacing_and_by_their_other_names() {
        for (typed, meant) in [
            ("Odd Even", Variant::OddEven),
            ("odd_even", Variant::OddEven),
            ("even-odd", Variant::OddEven),
            ("odd & even", Variant::OddEven),
            (" SUDOKU ", Variant::Classic),
            ("mathdoku", Variant::Calcudoku),
            ("irregular", Variant::Jigsaw),
            ("X", Variant::Diagonal),
            ("ｋｉｌｌｅｒ", Variant::Killer),
            ("Sudoku X", Variant::Diagonal),
            ("hyper", Variant::Windoku),
            ("thermometer", Variant::Thermo),
            ("comparison", Variant::GreaterThan),
            ("Killer Sudoku", Variant::Killer),
            ("killer+", Variant::Killer),
            ("classic+killer", Variant::Killer),
            ("x + Killer", Variant::KillerDiagonal),
            ("Killer Sudoku X", Variant::KillerDiagonal),
            ("jigsaw killer", Variant::KillerJigsaw),
            ("Thermo＋Anti Knight", Variant::AntiKnightThermo),
        ] {
            assert_eq!(Variant::read(typed), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn a_slip_gets_a_suggestion() {
        for typed in ["kiler", "Kiler Sudoku", "x + kiler"] {
            assert_eq!(Variant::read(typed).unwrap_err().hint(), Some("did you mean `killer`?"));
        }
    }

    #[test]
    fn every_variant_reads_back_from_its_name() {
        for named in Variant::all() {
            assert_eq!(Variant::read(&named.name()), Ok(named));
        }
    }

    #[test]
    fn a_mix_that_makes_no_sense_is_refused_with_the_reason() {
        for (typed, reason) in [
            ("samurai+jigsaw", "each is a board"),
            ("killer+calcudoku", "no boxes"),
            ("odd-even+odd-even-full", "the same clue"),
            ("battleship+samurai", "one grid"),
        ] {
            assert!(Variant::read(typed).unwrap_err().cause().contains(reason), "{typed}");
        }
    }
}
