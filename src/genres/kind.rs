//! What a page must know of a puzzle before it exists.

use super::Variant;
use crate::error::{Fault, quote};
use crate::puzzle::{Example, Operator, Puzzle, Shape, Symbols};

/// Puzzles that take the same room and follow the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub rules: Variant,
    pub size: u8,
    /// Those of an oblong puzzle.
    pub rows: Option<u8>,
    /// That of a puzzle from elsewhere: see [`Problem::form`](crate::puzzle::Problem::form).
    pub form: u8,
    pub symbols: Symbols,
}

impl Kind {
    /// In digits.
    pub fn new(rules: Variant, size: u8) -> Kind {
        Kind { rules, size, rows: None, form: 0, symbols: Symbols::Digits }
    }

    pub fn of(puzzle: &Puzzle) -> Kind {
        let (size, rows) = puzzle.size();
        Kind { rules: puzzle.variant(), size, rows, form: puzzle.form(), symbols: puzzle.symbols }
    }

    /// The most digits that its puzzles have.
    pub fn digits(self) -> u8 {
        self.rules.genre().digits(self.size)
    }

    pub fn squares(self) -> usize {
        let oblong = self.rows.map(|rows| usize::from(rows) * usize::from(self.size));
        oblong.unwrap_or_else(|| self.rules.genre().squares(self.size))
    }

    pub fn shape(self) -> Shape {
        self.blank().shape(&self.symbols)
    }

    /// See [`Genre::pace`](crate::puzzle::Genre::pace). Other symbols than digits are slower to scan.
    pub fn pace(self) -> Option<fn(u32) -> u32> {
        self.rules.genre().pace(self.size).filter(|_| self.symbols == Symbols::Digits)
    }

    /// One of its puzzles with no givens or clues.
    pub fn blank(self) -> std::sync::Arc<dyn crate::puzzle::Problem> {
        self.rules.genre().blank(self.size, self.rows, self.form)
    }

    /// That of each of its rules, in its symbols.
    pub fn examples(self, sign: Option<Operator>) -> Vec<Example> {
        let examples = self.rules.genre().examples(sign).into_iter();
        examples.map(|example| example.in_symbols(self.symbols)).collect()
    }

    /// A solved puzzle of this kind, or of its first rule, that is kept for show.
    pub fn specimen(self, sign: Option<Operator>) -> Option<Example> {
        let genre =
            Some(self.rules.genre()).filter(|it| !(sign.is_some() && it.has_operators()))?;
        Some(genre.specimen(self.size)?.in_symbols(self.symbols))
    }

    /// Refuses symbols that cannot stand for its digits.
    pub fn check_symbols(self) -> Result<(), Fault> {
        let Kind { rules, size, symbols, .. } = self;
        if rules.genre().marking().is_some() && symbols != Symbols::Digits {
            let cause = format!("the solver writes no digits in {rules}, so it takes no symbols");
            return Err(Fault::new(cause, "take `symbols` out"));
        } else if let Some(need) =
            rules.genre().need_of_numbers().filter(|_| !symbols.are_numbers())
        {
            let others =
                Variant::singles().filter(|other| other.genre().need_of_numbers().is_none());
            let hint = format!("take `symbols` out, or choose {}", crate::names::either(others));
            return Err(Fault::new(format!("{rules} needs numbers, since {need}"), hint));
        }
        let grid = format!("a {size}×{size} grid");
        let size = self.digits();
        let (cause, hint) = match (symbols, symbols.count()) {
            (Symbols::Numbers, _) if size <= 9 => (
                format!("`numbers` prints 10 to 16, which {grid} does not have"),
                "take `symbols` out".into(),
            ),
            (Symbols::Circles, _) if size != 2 => (
                format!("`circles` are two symbols, and {grid} of {rules} needs {size}"),
                "use `shapes`".into(),
            ),
            (Symbols::Hex, _) if size != 16 => (
                format!("`hex` prints 0 to F, which are too many for {grid}"),
                "use `size = 16`".into(),
            ),
            (Symbols::Pictures { is_set: true, .. }, count) if count < usize::from(size) => (
                format!("{grid} needs {size} symbols, and this set has {count} pictures"),
                "use `shapes`".into(),
            ),
            (Symbols::Word(signs) | Symbols::Pictures { signs, is_set: false }, count)
                if count != usize::from(size) =>
            {
                let (typed, is_word) =
                    (signs.replace(' ', ""), matches!(symbols, Symbols::Word(_)));
                let mut hint = match is_word {
                    true => Symbols::advice(&typed, &format!("a word of {size} different letters")),
                    false => format!("list {size} pictures"),
                };
                if rules
                    .sizes()
                    .any(|it| usize::from(it) == count && rules.genre().digits(it) == it)
                {
                    hint += &format!("; for these, use `size = {count}`");
                }
                let own = if is_word { quote(&typed) } else { "this list".into() };
                (format!("{grid} needs {size} symbols, and {own} has {count}"), hint)
            }
            _ => return Ok(()),
        };
        Err(Fault::new(cause, hint as String))
    }
}
