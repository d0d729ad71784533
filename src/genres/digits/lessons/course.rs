//! Which lessons a book has.

use std::collections::BTreeMap;

use super::stored::Stored;
use super::{Scene, Worked, choice};
use crate::genres::Kind;
use crate::genres::digits::rules::{Aside, Rules};
use crate::genres::digits::solve::Technique::{self, *};
use crate::puzzle::{Graded, Level, Problem};

/// Some puzzles of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub kind: Kind,

    pub level: Level,
    /// Whether they have signs to choose among, and only ever add.
    pub adds_only: bool,
}

#[derive(Clone)]
pub struct Lesson {
    pub technique: Technique,
    pub level: Level,
    /// Whether some puzzle of the book may call for it.
    pub is_needed: bool,
    pub scene: Scene,
}

#[derive(Clone)]
pub struct Course {
    /// The easiest first.
    pub lessons: Vec<Lesson>,
    pub asides: Vec<Aside>,
    pub worked: Worked,
}

impl Course {
    /// Where kinds share a technique, it is shown on the first of those for which it is easiest.
    pub fn new(needs: &[Need], worked: &Graded) -> Course {
        let mut shelf: BTreeMap<Rules, Vec<Stored>> = BTreeMap::new();
        let mut lessons: Vec<(usize, Lesson)> = Vec::new();
        let everyones: Vec<_> = Rules::default().ladder().techniques().collect();
        for need in needs {
            for (rung, (technique, level)) in need.syllabus().into_iter().enumerate() {
                let sources = need.sources();
                sources.iter().for_each(|&rule| {
                    shelf.entry(rule).or_insert_with(|| Stored::of(rule));
                });
                let Some(stored) =
                    sources.iter().find_map(|rule| need.best(&shelf[rule], technique))
                else {
                    continue;
                };
                // A forced digit is one thing in a cage and another on an arrow, but a pair is a pair.
                let is_common = everyones.iter().any(|&(common, _)| common == technique);
                let taught = lessons.iter().position(|(_, lesson)| {
                    lesson.technique == technique
                        && (is_common || lesson.scene.diagram.puzzle.rules == stored.puzzle.rules)
                });
                let mut is_needed = level <= need.level;
                if let Some(at) = taught {
                    lessons[at].1.is_needed |= is_needed;
                    if lessons[at].1.level <= level {
                        continue;
                    }
                    is_needed = lessons.remove(at).1.is_needed;
                }
                let scene = choice::clearest(&stored.puzzle, technique).map(|(_, scene)| scene);
                lessons.extend(
                    scene.map(|scene| (rung, Lesson { technique, level, is_needed, scene })),
                );
            }
        }
        lessons.sort_by_key(|(rung, lesson)| (lesson.level, *rung));
        let lessons = lessons.into_iter().map(|(_, lesson)| lesson).collect();
        Course { lessons, asides: asides(needs), worked: Worked::new(worked) }
    }

    /// Draws each figure in the symbols of the book's puzzles that are most like it.
    #[must_use]
    pub fn in_symbols(mut self, kinds: &[Kind]) -> Course {
        let scenes = self.lessons.iter_mut().map(|lesson| &mut lesson.scene);
        let scenes = scenes.chain(self.worked.stages.iter_mut().map(|stage| &mut stage.scene));
        let figures = self.asides.iter_mut().flat_map(|aside| &mut aside.figures);
        let diagrams =
            scenes.map(|scene| &mut scene.diagram).chain(figures.map(|figure| &mut figure.1));
        for diagram in diagrams.chain([&mut self.worked.finished]) {
            let (rules, size) = (diagram.puzzle.rules, diagram.puzzle.size());
            let likest =
                kinds.iter().min_by_key(|kind| (kind.rules != rules.into(), kind.size != size));
            diagram.symbols =
                likest.map(|kind| kind.symbols.lent_to(&rules, size)).unwrap_or_default();
        }
        self
    }
}

/// Each rule's, once, for the largest size and the hardest level that the book has it in.
fn asides(needs: &[Need]) -> Vec<Aside> {
    let mut asides: Vec<Aside> = Vec::new();
    for rule in Rules::singles() {
        let with_it = needs.iter().filter(|need| need.rules().parts().any(|part| rule == part));
        let (size, level) = (
            with_it.clone().map(|need| need.kind.size).max(),
            with_it.map(|need| need.level).max(),
        );
        if let Some(((size, level), aside)) =
            size.zip(level).zip(rule.rows().find_map(|row| row.teaching.aside))
        {
            let aside = aside(size, level);
            if asides.iter().all(|other| other.key != aside.key) {
                asides.push(aside);
            }
        }
    }
    asides
}

impl Need {
    fn rules(&self) -> Rules {
        self.kind.rules.rules().unwrap_or_default()
    }

    /// The techniques to teach with their levels, in the ladder's order.
    pub fn syllabus(&self) -> Vec<(Technique, Level)> {
        let rules = self.rules();

        let is_wanted = |&(technique, level): &(Technique, Level)| {
            (level <= self.level
                || rules.rows().any(|row| row.teaching.always.contains(&technique)))
                && is_possible(technique, rules, self.kind.size, self.adds_only)
        };
        let mut syllabus: Vec<_> = rules.ladder().techniques().filter(is_wanted).collect();
        // A solver looks for a hidden single before a naked one, and reads a free square off first.
        let is_hidden_easy = syllabus.contains(&(HiddenSingle, Level::Easy));
        syllabus.sort_by_key(|&(technique, _)| match technique {
            FreeSquare => 0,
            LastSquare => 1,
            HiddenSingle if is_hidden_easy => 2,
            _ => 3,
        });
        syllabus
    }

    /// The rules whose puzzles may show its techniques: its board first, and a classic last.
    fn sources(&self) -> Vec<Rules> {
        let mut sources: Vec<Rules> = self.rules().parts().collect();
        sources.sort_by_key(|rule| !rule.is_board());
        if !self.rules().is_whole() {
            sources.push(Rules::default());
        }
        sources
    }

    /// Of the puzzles that teach a technique, the largest that is no larger than the book's.
    fn best<'a>(&self, stored: &'a [Stored], technique: Technique) -> Option<&'a Stored> {
        let teachers = stored.iter().filter(|stored| stored.teaches.contains(&technique));
        teachers.min_by_key(|Stored { puzzle, .. }| {
            let size = puzzle.size();
            (
                puzzle.adds_only() != self.adds_only,
                size > self.kind.size,
                size.abs_diff(self.kind.size),
            )
        })
    }
}

/// Whether a puzzle of some kind can call for a technique of its ladder at all.
fn is_possible(technique: Technique, rules: Rules, size: u8, adds_only: bool) -> bool {
    // A subset or a fish of more than half a house leaves a smaller one, which is found first.
    let board = rules.board(size);
    let size = board.size();
    match technique {
        LastSquare => !rules.has_runs(),
        Pointing | Claiming => !rules.is_whole(),
        TurbotFish => !rules.is_whole() || board.frames().is_empty(),
        LineProduct | ProductBounds => !adds_only,
        HiddenPair => size >= 5,
        NakedTriple | Swordfish => size >= 6,
        HiddenTriple => size >= 7,
        NakedQuad | Jellyfish => size >= 8,
        HiddenQuad => size >= 9,
        _ => true,
    }
}
