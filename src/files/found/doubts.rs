//! What a file says or shows of a puzzle besides its clues, and whether the puzzle does without that.

use super::{FilePuzzle, Found};
use crate::error::Fault;
use crate::files::rule_words::Mention;

/// What a puzzle may need, and so is dropped only from one that is proved not to.
pub const PENCIL_MARKS: &str = "pencil marks and struck candidates are dropped";
pub const COLOURS: &str = "the colours of squares are dropped";
pub const RULES_IN_WORDS: &str = "rules in words are not read";

impl Found {
    /// Notes the rules that a text tells of. The next bare grid must have them, or else the last.
    pub fn mention(&mut self, line: usize, text: &str) {
        for mention in Mention::beside_grid(text) {
            if self.pending().all(|known| known != mention) {
                self.mentions.push((self.puzzles.len(), line, mention));
            }
        }
    }

    /// The rules that have been told of since the latest puzzle.
    pub fn pending(&self) -> impl Iterator<Item = Mention> {
        let own = self.mentions.iter().rev().take_while(|(at, ..)| *at == self.puzzles.len());
        own.map(|&(.., mention)| mention)
    }

    /// Tells that something was dropped from the latest puzzle, or refuses a puzzle that needs it.
    pub fn doubt(&mut self, line: usize, cause: &str) {
        self.doubt_all(line, &[cause], &[]);
    }

    pub(super) fn doubt_all(&mut self, line: usize, causes: &[&str], stated: &[u64]) {
        let is_moot = causes.is_empty() || self.takes_any_variant || !self.faults.is_empty();
        let Some(FilePuzzle { puzzle, .. }) = self.puzzles.last().filter(|_| !is_moot) else {
            return;
        };
        let flaw = match puzzle.prove() {
            Ok(graded) => {
                let digits = graded.solution.grid.0.into_iter().map(u64::from);
                (!stated.is_empty() && digits.ne(stated.iter().copied()))
                    .then(|| "another solution than it states".into())
            }
            Err(unsound) => Some(unsound.of(&**puzzle)),
        };
        if let Some(flaw) = flaw {
            let cause = format!("{}, and then this puzzle has {flaw}", causes.join(", "));
            return self.refuse(line, Fault::new(cause, "it is of a kind that cannot be read"));
        }
        for &cause in causes {
            self.warn(line, Fault::new(cause, "the puzzle has its one solution even so"));
        }
    }

    pub(super) fn unmet_mentions(&self) -> impl Iterator<Item = Fault> {
        self.mentions.iter().filter_map(|&(index, line, mention)| {
            let listed = self.puzzles.get(index).or(self.puzzles.last())?;
            let hint = "name the rule with `--variant`, or `variant` in a spec; clues need a JSON \
                        record; a mere remark can be taken out, or put after `#`";
            let rules = listed.puzzle.variant();
            (listed.is_bare && !mention.fits(rules))
                .then(|| mention.fault("this line", rules, hint).on_line(line))
        })
    }
}
