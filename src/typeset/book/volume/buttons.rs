//! Where the buttons of a book for a screen lead.

use super::Volume;
use super::leaves::Leaf;
use crate::canvas::Page;
use crate::design::AnswerPlace;

const KEYS: [&str; 6] = ["previous", "puzzle", "index", "hint", "answer", "next"];

impl Volume {
    fn button(&self, key: &str) -> &str {
        self.context.words.get(&format!("button.{key}"))
    }

    pub(super) fn button_texts(&self) -> Vec<String> {
        let keys = KEYS.into_iter().filter(|_| self.context.design.page.is_tablet());
        keys.map(|key| self.button(key).into()).collect()
    }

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
        let has_answers = context.design.answers.place == AnswerPlace::Appendix;
        let buttons = [
            Some(("previous", to(&pages.puzzles, puzzle.and_then(|it| it.checked_sub(1))))),
            (!pages.index.is_empty()).then(|| ("index", to(&pages.index, puzzle.or(Some(0))))),
            context.design.hints.then(|| ("hint", to(&pages.hints, puzzle))),
            has_answers.then(|| ("answer", to(&pages.answers, puzzle))),
            Some(("next", to(&pages.puzzles, Some(puzzle.map_or(0, |it| it + 1))))),
        ];
        let buttons = buttons.into_iter().flatten().map(|(key, page)| match key {
            _ if key == own && puzzle.is_some() => ("puzzle", to(&pages.puzzles, puzzle)),
            "next" if puzzle.is_none() => ("puzzle", page),
            _ => (key, page),
        });
        let buttons =
            buttons.map(|(key, page)| Some((self.button(key), page.filter(|&it| it != index)?)));
        context.master.buttons(context, &Vec::from_iter(buttons))
    }
}
