//! A hint in brief: the square that comes next, where to look, and every technique on the way.

use super::words::{Phraser, Said};
use crate::design::Joint;
use crate::genres::digits::figure::Window;
use crate::genres::digits::grid::{Hint, Nudge};
use crate::puzzle::Square;
use crate::typeset::naming::square_at;

/// The most squares that are listed, and the most in an area that stands for more.
const MOST_LISTED: usize = 6;
const MOST_IN_AREA: usize = 18;

impl Phraser<'_> {
    pub(super) fn brief_start(&self, nudge: &Nudge, with_look: bool) -> Said {
        self.brief("start", 0, nudge, self.look(nudge).filter(|_| with_look))
    }

    pub(super) fn brief_stuck(&self, hint: &Hint, nudge: &Nudge) -> Said {
        let filled = hint.filled_by(nudge);
        self.brief(if filled == 0 { "start" } else { "stuck" }, filled, nudge, self.look(nudge))
    }

    fn brief(&self, key: &str, filled: usize, nudge: &Nudge, look: Option<String>) -> Said {
        let text = self.brief_text(key, filled, nudge.square, &nudge.techniques, look);
        Said { text, techniques: nudge.techniques.clone() }
    }

    fn brief_text(
        &self,
        key: &str,
        filled: usize,
        square: Square,
        techniques: &[&str],
        look: Option<String>,
    ) -> String {
        let names = techniques.iter().map(|technique| self.name(technique));
        self.words.fill(
            &format!("hints.{key}{}", if look.is_none() { "-here" } else { "" }),
            &[
                ("square", &self.square(square)),
                ("technique", &self.words.list(names, Joint::Comma)),
                ("filled", &self.count(filled)),
                ("look", &look.unwrap_or_default()),
            ],
        )
    }

    /// Where the hardest move is, unless that is the square itself: a few squares, a line or an area.
    fn look(&self, nudge: &Nudge) -> Option<String> {
        let (words, span) = (self.words, Window::round(self.board, nudge.look.iter()));
        let empty: Vec<Square> =
            nudge.look.iter().filter(|&square| nudge.ink[square] == 0).collect();
        // A samurai's row runs through two or three grids, so its number is not enough.
        let is_line = self.board.frames().len() == 1
            && (empty.len() > MOST_LISTED || nudge.look.len() == usize::from(self.board.size()));
        if is_line && span.rows() == 1 {
            Some(words.fill("hints.row", &[("row", &(span.top + 1))]))
        } else if is_line && span.columns() == 1 {
            Some(words.fill("hints.column", &[("column", &(span.left + 1))]))
        } else if empty.len() > MOST_LISTED && span.rows() * span.columns() <= MOST_IN_AREA {
            let first = square_at(words, (span.top, span.left));
            let last = square_at(words, (span.bottom - 1, span.right - 1));
            Some(words.fill("hints.area", &[("first", &first), ("last", &last)]))
        } else {
            empty.iter().any(|&square| square != nudge.square).then(|| self.listed(&empty))
        }
    }

    fn listed(&self, squares: &[Square]) -> String {
        self.squares(&squares[..squares.len().min(MOST_LISTED)], Joint::Comma)
    }

    pub(super) fn shortest(&self, technique: &str) -> String {
        self.brief_text("start", 0, Square(0), &[technique], None)
    }

    /// The longest that names one technique for each nudge.
    pub(super) fn longest(&self, technique: &str, can_stick: bool) -> String {
        let squares: Vec<Square> = self.board.squares().collect();
        let last = &squares[squares.len().saturating_sub(MOST_LISTED)..];
        let sentence = |key| {
            self.brief_text(key, squares.len(), last[0], &[technique], Some(self.listed(last)))
        };
        match can_stick {
            true => format!("{} {}", sentence("start"), sentence("stuck")),
            false => sentence("start"),
        }
    }
}
