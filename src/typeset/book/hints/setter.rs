//! Setting one puzzle's hint in a column.

use crate::typeset::packer::bounds;
use std::collections::BTreeSet;

use super::can_stick;
use super::forms::{self, Paragraph};
use super::pictures::{HintPictures, Picture};
use crate::canvas::{Align, Block, Type, point};
use crate::design::Entry;
use crate::puzzle::{MOST_HINT_WORDS, Phrase};
use crate::typeset::book::outline::Outline;
use crate::typeset::context::Context;
use crate::words::Narrator;

/// The shortest line that words may have beside their picture, in ems.
const LEAST_LINE: f32 = 13.0;

pub struct Setter<'a> {
    pub context: &'a Context,
    pub outline: &'a Outline,
    /// Their room is as wide as a hint.
    pub pictures: HintPictures<'a>,
    pub text: Type,
    /// Of a column.
    pub height: f32,
}

/// The words of a nudge, set to the line that its picture leaves.
pub struct Part {
    pub words: Block,
    pub picture: Option<Picture>,
}

impl Setter<'_> {
    /// The line that is left beside a picture, if it is long enough.
    fn beside(&self, picture: &Picture) -> Option<f32> {
        let line = self.pictures.room.width - picture.size.width - self.text.size;
        (line >= LEAST_LINE * self.text.size).then_some(line)
    }

    fn part(&self, text: &str, picture: Option<Picture>) -> Part {
        let line =
            picture.as_ref().and_then(|it| self.beside(it)).unwrap_or(self.pictures.room.width);
        Part { words: self.context.fonts.paragraph(text, self.text, line, Align::Left), picture }
    }

    /// One block, or the words and under them their picture.
    pub fn arranged(&self, Part { mut words, picture }: Part) -> Vec<Block> {
        let Some(picture) = picture else { return vec![words] };
        let Some(line) = self.beside(&picture) else {
            let below = Block {
                art: picture.art,
                ..Block::empty(picture.size.height + 0.4 * self.text.size)
            };
            return vec![words.kept(), below.after(0.3 * self.text.size)];
        };
        words.art.place(picture.art, point(line + self.text.size, 0.0));
        vec![Block { height: words.height.max(picture.size.height), ..words }]
    }

    fn planned(&self, puzzle: usize) -> Option<Picture> {
        self.pictures.planned(self.outline.kinds[puzzle])
    }

    /// The heights of the shortest and the longest brief hint for a puzzle.
    pub fn bounds(
        &self,
        puzzle: usize,
        shortest: &'static str,
        longest: &'static str,
    ) -> (f32, f32) {
        // Its squares lie where those of any board of the kind do, which is all that naming them needs.
        let (blank, leading) =
            (self.outline.kinds[puzzle].blank(), self.context.fonts.leading(self.text));
        if !blank.genre().is_deduced() {
            let lines = if blank.genre().has_words() { 3.0 } else { 2.0 };
            return (leading, lines * leading);
        }
        let narrator = Narrator::new(&self.context.words, &*blank);
        let height = |said: Vec<Phrase>| {
            self.part(&narrator.sentences(&said), self.planned(puzzle)).words.height.max(leading)
        };
        let can_stick = can_stick(self.outline, puzzle);
        (height(forms::shortest(shortest)), height(forms::longest(&*blank, longest, can_stick)))
    }

    /// Parts whose words are so high.
    pub fn stand_ins(&self, puzzle: usize, heights: &[f32]) -> Vec<Part> {
        let part = |height: &f32| Part {
            words: Block::empty(height.min(self.height)),
            picture: self.planned(puzzle),
        };
        heights.iter().map(part).collect()
    }

    pub fn filling(&self, puzzle: usize, height: f32) -> Vec<Part> {
        match self.planned(puzzle) {
            // Words must leave a picture that is under them room in the column.
            Some(picture) => {
                let most = self.height - picture.size.height - self.text.size;
                let (share, count) =
                    if can_stick(self.outline, puzzle) { (0.6, 2) } else { (1.0, 1) };
                self.stand_ins(puzzle, &vec![(share * height).min(most); count])
            }
            None => self.stand_ins(puzzle, &[height]),
        }
    }

    /// A hint in the fullest form that takes no more room than this besides what is planned for
    /// pictures, or else in the fewest words.
    pub fn fullest(
        &self,
        puzzle: usize,
        entry: &Entry,
        height: f32,
        named: &mut BTreeSet<&str>,
    ) -> Vec<Part> {
        let (Context { design, words, .. }, kind) = (self.context, self.outline.kinds[puzzle]);
        let Some(hint) = &entry.hint else {
            return vec![self.part(words.get("hints.none"), self.planned(puzzle))];
        };
        let narrator = |has_pictures| {
            let puzzle = &entry.graded.puzzle;
            Narrator::new(words, &**puzzle)
                .printing(puzzle.symbols, false)
                .beside_candidates(has_pictures)
        };
        let shown = |it: &Paragraph| self.pictures.fit(kind, it.diagrams, self.pictures.room);
        let suits = |it: &Paragraph| {
            let is_short = |has_pictures| {
                narrator(has_pictures).in_its_symbols(&it.said).split(' ').count()
                    <= MOST_HINT_WORDS
            };
            is_short(false) && is_short(true) && (it.diagrams.is_empty() || shown(it).is_some())
        };
        let mut chosen = Default::default();
        for form in forms::forms(hint, design, suits) {
            let has_marks = |it: &Paragraph| !it.diagrams.is_empty();

            let narrator = narrator(design.hint_pictures || form.iter().any(has_marks));
            let (mut parts, mut taken) = (Vec::new(), 0.0);
            for (paragraph, nudge) in form.iter().zip([&hint.start].into_iter().chain(&hint.stuck))
            {
                let planned = self.planned(puzzle).map(|it| it.size);
                let cut =
                    shown(paragraph).or_else(|| self.pictures.fit(kind, &nudge.picture, planned?));
                let mut picture = cut.map(|cut| self.pictures.draw(cut)).or(self.planned(puzzle));
                let planned = planned.unwrap_or_default();
                if let Some(Picture { size, .. }) = &mut picture {
                    *size = bounds([*size, planned]);
                    taken += size.height - planned.height;
                }
                let part = self.part(&narrator.in_its_symbols(&paragraph.said), picture);
                taken += part.words.height;
                parts.push(part);
            }
            let is_whole = |part: &Part| {
                part.words.height
                    + part.picture.as_ref().map_or(0.0, |it| it.size.height + self.text.size)
                    <= self.height
            };
            let fits = taken <= height.min(self.height) && parts.iter().all(is_whole);
            let unnamed = form.iter().filter_map(|it| it.unnamed);
            chosen = (parts, Vec::from_iter(unnamed.chain(narrator.named.take())));
            if fits {
                break;
            }
        }
        named.extend(chosen.1);
        chosen.0
    }
}
