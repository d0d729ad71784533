//! Where the buttons of a book for a screen lead.

use super::Volume;
use super::leaves::Leaf;
use crate::canvas::Page;
use crate::design::AnswerPlace;
use crate::typeset::page::buttons;

impl Volume {
    /// Those of a page. Each keeps its place from page to page, so that a finger finds it, and the way back to a
    /// puzzle is where the way from it was. Answers that are a document of their own have none.
    pub(super) fn buttons(&self, leaf: &Leaf, index: usize, is_interior: bool) -> Page {
        let (context, pages) = (&self.context, &self.pages);
        if !context.design.page.is_tablet() || !is_interior || matches!(leaf, Leaf::Display(_)) {
            return Page::default();
        }
        let hint = pages.hints.partition_point(|&first| first <= index).checked_sub(1);
        let (puzzle, own) = match (leaf, &self.key) {
            (Leaf::Puzzles(puzzles), _) => (Some(puzzles.start), ""),
            (&Leaf::Answers(page), Some(key)) => (Some(key.puzzles_on(page).start), "answer"),
            _ => (hint.filter(|_| index < pages.after_hints), "hint"),
        };
        let to = |pages: &[usize], puzzle: Option<usize>| pages.get(puzzle?).copied();
        let start = pages.index.iter().copied().min();
        let is_elsewhere = pages.index.iter().all(|&it| it < index);
        let has_answers = context.design.answers.place == AnswerPlace::Appendix;
        let buttons = [
            Some(("previous", to(&pages.puzzles, puzzle.and_then(|it| it.checked_sub(1))))),
            start
                .map(|start| ("index", to(&pages.index, puzzle).or(is_elsewhere.then_some(start)))),
            context.design.hints.then(|| ("hint", to(&pages.hints, puzzle))),
            has_answers.then(|| ("answer", to(&pages.answers, puzzle))),
            Some(match puzzle {
                Some(puzzle) => ("next", to(&pages.puzzles, Some(puzzle + 1))),
                None => ("start", to(&pages.puzzles, Some(0))),
            }),
        ];
        let buttons = buttons.into_iter().flatten().map(|(key, page)| match key == own {
            true => Some(("puzzle", to(&pages.puzzles, puzzle)?)),
            false => Some((key, page?)),
        });
        buttons::row(context, &context.master, &Vec::from_iter(buttons))
    }
}
