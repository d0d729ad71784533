//! Names as people type them: in any case, with any spacing, and sometimes misspelt.

use std::fmt::Display;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Fault, quote};
use crate::generate::{Seed, Symmetry};
use crate::limits;
use crate::puzzle::{Level, Operator, Variant};

/// What is left of a name without its case, spaces, punctuation and full-width letters.
pub fn fold(name: &str) -> String {
    name.nfkc().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// `a, b and c`, where the joint is `and`.
pub fn list(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {joint} {last}", words.join(", ")) }
}

/// `a, b or c`.
pub fn either(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

/// The name that someone most likely meant, if any is near what they typed.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(40).collect();
    let near = names.into_iter().filter_map(|name| {
        let folded = fold(name);
        let slips = strsim::osa_distance(&typed, &folded);
        let is_part = typed.len().min(folded.len()) >= 3
            && (folded.contains(&typed) || typed.contains(&folded));
        (slips <= typed.chars().count().max(folded.len()) / 3 || is_part).then_some((slips, name))
    });
    near.min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

/// The choice with this name. Where a choice has several names, messages offer its first.
pub fn choose<T: Copy + PartialEq>(
    what: &str,
    typed: &str,
    choices: &[(&str, T)],
) -> Result<T, Fault> {
    let folded = fold(typed);
    if let Some(&(_, choice)) = choices.iter().find(|(name, _)| fold(name) == folded) {
        return Ok(choice);
    }
    let hint = match nearest(typed, choices.iter().map(|&(name, _)| name)) {
        Some(name) => format!("did you mean `{name}`?"),
        None => {
            let firsts = choices.chunk_by(|a, b| a.1 == b.1).map(|names| names[0].0);
            format!("choose {}", either(firsts))
        }
    };
    Err(Fault::new(format!("unknown {what} {}", quote(typed)), hint))
}

pub fn variant(typed: &str) -> Result<Variant, Fault> {
    let names = |variant: Variant| {
        let aliases = variant.aliases().iter().copied();
        std::iter::once(variant.name()).chain(aliases).map(move |name| (name, variant))
    };
    let choices: Vec<_> = Variant::all().flat_map(names).collect();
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
    choose("variant", bare.filter(is_near).unwrap_or(typed), &choices)
}

pub fn level(typed: &str) -> Result<Level, Fault> {
    choose("level", typed, &Level::ALL.map(|level| (level.name(), level)))
}

pub fn symmetry(typed: &str) -> Result<Symmetry, Fault> {
    choose("symmetry", typed, &Symmetry::ALL.map(|symmetry| (symmetry.name(), symmetry)))
}

/// An operator by its sign or its name.
pub fn operator(typed: &str) -> Result<Operator, Fault> {
    use Operator::{Add, Divide, Equal, Multiply, Subtract};
    match typed.trim() {
        "+" => Ok(Add),
        "-" | "−" | "–" => Ok(Subtract),
        "*" | "×" | "x" | "X" => Ok(Multiply),
        "/" | "÷" | ":" => Ok(Divide),
        "=" => Ok(Equal),
        _ => {
            let choices = [
                ("add", Add),
                ("addition", Add),
                ("plus", Add),
                ("subtract", Subtract),
                ("subtraction", Subtract),
                ("minus", Subtract),
                ("multiply", Multiply),
                ("multiplication", Multiply),
                ("times", Multiply),
                ("divide", Divide),
                ("division", Divide),
            ];
            choose("operator", typed, &choices)
        }
    }
}

/// Operators written together, such as `+-` or `add, subtract`.
pub fn operators(typed: &str) -> Result<Vec<Operator>, Fault> {
    let mut operators = Vec::new();
    for word in typed.split([',', ' ']) {
        if word.chars().filter(|letter| letter.is_alphabetic()).count() > 1 {
            operators.push(operator(word)?);
        } else {
            for sign in word.chars() {
                operators.push(operator(&sign.to_string())?);
            }
        }
    }
    Ok(operators)
}

/// A few words from outside a spec, tidied as a spec's are.
pub fn phrase(what: &str, typed: &str) -> Result<String, Fault> {
    let text: String = typed.trim().nfc().collect();
    let length = text.chars().count();
    if !(1..=limits::SHORT_TEXT).contains(&length) || text.contains(char::is_control) {
        let hint = format!("a {what} is one line of 1 to {} characters", limits::SHORT_TEXT);
        return Err(Fault::new(format!("{} cannot be a {what}", quote(typed)), hint));
    }
    Ok(text)
}

pub fn seed(typed: &str) -> Result<Seed, Fault> {
    phrase("seed", typed).map(Seed::new)
}

macro_rules! from_str {
    ($($(#[$doc:meta])* $type:ty => $read:ident,)*) => {$(
        $(#[$doc])*
        impl FromStr for $type {
            type Err = Error;

            fn from_str(typed: &str) -> Result<$type, Error> {
                Ok($read(typed)?)
            }
        }
    )*};
}

from_str! {
    /// Reads a name or alias in any case and spacing, such as `Odd Even` or `hyper`.
    Variant => variant,
    /// Reads a name in any case.
    Level => level,
    /// Reads a name in any case and spacing, such as `Half Turn`.
    Symmetry => symmetry,
    /// Reads a sign such as `*` or `×`, or a name such as `multiply`.
    Operator => operator,
    /// Reads a seed as a spec does: without spaces around it, and with its accents composed.
    Seed => seed,
}

impl Operator {
    /// Reads operators written together, such as `+-` or `add, subtract`.
    pub fn parse_list(typed: &str) -> Result<Vec<Operator>, Error> {
        Ok(operators(typed)?)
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
        ] {
            assert_eq!(variant(typed), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn a_slip_gets_a_suggestion_and_a_wild_guess_gets_the_list() {
        assert_eq!(variant("kiler").unwrap_err().hint(), Some("did you mean `killer`?"));
        assert_eq!(variant("Kiler Sudoku").unwrap_err().hint(), Some("did you mean `killer`?"));
        assert_eq!(level("esay").unwrap_err().hint(), Some("did you mean `easy`?"));
        assert_eq!(
            level("fiendish").unwrap_err().hint(),
            Some("choose easy, medium, hard or expert")
        );
    }

    #[test]
    fn operators_are_read_as_signs_or_words() {
        for typed in ["+*", "+ ×", "+x", "add, Multiply", "plus *"] {
            assert_eq!(operators(typed), Ok(vec![Operator::Add, Operator::Multiply]), "{typed}");
        }
        assert!(operators("+%").is_err());
    }

    #[test]
    fn a_seed_is_the_same_however_its_accents_are_stored() {
        assert_eq!(seed(" cafe\u{301} "), Ok(Seed::new("caf\u{e9}")));
        assert_eq!(seed("7"), Ok(Seed::new(7)));
    }
}
