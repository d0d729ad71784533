//! Levels, symmetries and operators as people type them.

use super::{Level, Operator, Symmetry};
use crate::error::{Error, Fault};
use crate::names::{choose, fold, from_str};

impl Level {
    pub(crate) fn read(typed: &str) -> Result<Level, Fault> {
        let choices: Vec<_> = Level::ALL.iter().map(|&each| (each.name(), each)).collect();
        choose("level", if fold(typed) == "beginners" { "beginner" } else { typed }, &choices)
    }
}

impl Symmetry {
    pub(crate) fn read(typed: &str) -> Result<Symmetry, Fault> {
        choose("symmetry", typed, &Symmetry::ALL.map(|symmetry| (symmetry.name(), symmetry)))
    }
}

impl Operator {
    /// An operator by its sign or its name.
    pub(crate) fn read(typed: &str) -> Result<Operator, Fault> {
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
    pub(crate) fn read_list(typed: &str) -> Result<Vec<Operator>, Fault> {
        let mut operators = Vec::new();
        for word in typed.split([',', ' ']) {
            if word.chars().filter(|letter| letter.is_alphabetic()).count() > 1 {
                operators.push(Operator::read(word)?);
            } else {
                for sign in word.chars() {
                    operators.push(Operator::read(&sign.to_string())?);
                }
            }
        }
        Ok(operators)
    }

    /// Reads operators written together, such as `+-` or `add, subtract`.
    pub fn parse_list(typed: &str) -> Result<Vec<Operator>, Error> {
        Ok(Operator::read_list(typed)?)
    }
}

from_str! {
    /// Reads a name in any case.
    Level => Level::read,

    /// Reads a name in any case and spacing, such as `Half Turn`.
    Symmetry => Symmetry::read,
    /// Reads a sign such as `*` or `×`, or a name such as `multiply`.
    Operator => Operator::read,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_gets_a_suggestion_and_a_wild_guess_gets_the_list() {
        assert_eq!(Level::read("esay").unwrap_err().hint(), Some("did you mean `easy`?"));
        for range in ["easy-hard", "Easy to hard"] {
            assert!(Level::read(range).unwrap_err().hint().unwrap().contains("list each"));
        }
        assert_eq!(
            Level::read("fiendish").unwrap_err().hint(),
            Some("choose beginner, easy, medium, hard, expert or master")
        );
    }

    #[test]
    fn operators_are_read_as_signs_or_words() {
        for typed in ["+*", "+ ×", "+x", "add, Multiply", "plus *"] {
            assert_eq!(
                Operator::read_list(typed),
                Ok(vec![Operator::Add, Operator::Multiply]),
                "{typed}"
            );
        }
        assert!(Operator::read_list("+%").is_err());
    }
}
