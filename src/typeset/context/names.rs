//! What a book calls each kind of puzzle, and its rule in a line.

use super::Context;
use crate::design::KeyFault;
use crate::genres::{Kind, Variant};
use crate::names::either;
use crate::puzzle::{Level, Operator};
use crate::sorting::ascending;

impl Context {
    /// A variant's name, with its size if that is not the usual one or the book has several.
    pub fn name(&self, kind: Kind) -> String {
        let name = self.words.name(kind);
        // Its size changes none of its rules, and a maze's goes with its level.
        if !kind.rules.genre().is_deduced() {
            return name;
        }
        let sizes = self.kinds.iter().filter(|it| it.rules == kind.rules).map(|it| it.size);
        if let Some(rows) = kind.rows.filter(|&rows| kind.rules.genre().takes_rows(kind.size, rows))
        {
            return self
                .words
                .fill("book.oblong", &[("name", &name), ("size", &kind.size), ("rows", &rows)]);
        }
        // Oblong puzzles from elsewhere come in too many sizes to name.
        if kind.rows.is_some() || sizes.chain([kind.rules.default_size()]).all(|it| it == kind.size)
        {
            return name;
        }
        self.words.fill("book.sized", &[("name", &name), ("size", &kind.size)])
    }

    /// A name without the word that most of them share: "Killer" for "Killer Sudoku".
    pub fn short_name(&self, kind: Kind, name: &str) -> String {
        let shared = self.words.name(Kind { rules: Variant::default(), ..kind });
        // German joins it on, as in "Killer-Sudoku".
        let parted = name.replace(&format!("-{shared}"), "");
        let words: Vec<&str> = parted.split(' ').filter(|&word| word != shared).collect();
        let stays = kind.rules == Variant::default() || words.is_empty();
        if stays { name.into() } else { words.join(" ") }
    }

    /// The warning for those of some kinds that go without the target times that are asked for.
    pub fn untimed(&self, kinds: impl IntoIterator<Item = Kind>) -> Option<KeyFault> {
        let untimed =
            kinds.into_iter().filter(|it| self.design.page.target_times && it.pace().is_none());
        let names = ascending(untimed.map(|kind| self.name(kind)));
        let cause = format!("there is no target time for {}", either(&names));
        let hint =
            "only classic 9×9 in digits has been timed with people; the others are printed without";
        (!names.is_empty()).then(|| KeyFault::new("page.target_times", cause, hint))
    }

    /// "Killer Sudoku · Hard".
    pub fn levelled(&self, name: &str, level: Level) -> String {
        self.words
            .fill("book.levelled", &[("name", &name), ("level", &self.words.level(Some(level)))])
    }

    /// It is empty for a word search or a plain sudoku, whose rules everyone knows, unless that runs to
    /// letters, it is on a worksheet or in a panel, or the spec says otherwise.
    pub fn reminder(&self, kind: Kind, sign: Option<Operator>) -> String {
        let (design, words) = (&self.design, &self.words);
        let stands_alone = design.is_handed_out() || design.panel.is_some();
        let is_plain = kind.rules == Variant::default() && kind.size <= 9 || kind.rules.has_words();
        let is_wanted = design.page.rule.unwrap_or(stands_alone || design.page.is_magazine());
        if is_plain && !kind.symbols.have_legend() && !is_wanted {
            return String::new();
        }
        match stands_alone {
            true => {
                words.whole_rule(design, kind, sign, design.is_handed_out() && self.has_beginners)
            }
            false => words.rule(kind, sign, "reminder"),
        }
    }
}
