//! A logic genre, as the seam knows it.

use std::sync::Arc;

use super::problem::LogicPuzzle;
use super::solve::solutions_again;
use super::{Logic, Marks, Rectangle, Rungs, climb, lacking_steps};
use crate::error::Fault;
use crate::genres::board::{example, shown, specimen};
use crate::puzzle::{
    Edition, Example, Genre, Level, Made, Marking, Miss, Need, Node, Options, Problem, Puzzle,
    Symbols, Symmetry, Topic, Vocabulary,
};
use crate::random::Random;

impl Logic {
    /// By its givens, or else by its regions or its lines' clues.
    fn rectangle(&self, record: Node) -> Result<Rectangle, Fault> {
        let count = |key| Ok::<_, Fault>(record.need(key)?.list(|_| Ok(()))?.len());
        let (rows, columns) = match record.get("givens").or(record.get("regions")) {
            None if self.extras.has_pictures => (count("rows")?, count("columns")?),
            rows => {
                let rows = rows.map_or_else(|| record.need("givens"), Ok)?;
                (rows.rows()?.len(), rows.columns()?)
            }
        };
        Rectangle::of_record(record, (rows, columns), (self.name, self.longest))
    }
}

impl Genre for Logic {
    fn name(&self) -> String {
        self.name.into()
    }

    fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    fn edition(&self) -> Edition {
        Edition(3)
    }

    fn default_size(&self) -> u8 {
        self.usual_size
    }

    fn levels(&self, size: u8) -> &'static [Level] {
        (self.levels)(size)
    }

    /// One with fewer rows may lack a level.
    fn takes_rows(&self, size: u8, rows: u8) -> bool {
        self.extras.is_oblong
            && self.is_like_a_square(size, rows)
            && self.levels(rows).last() >= self.levels(size).last()
    }

    fn techniques(&self) -> Vec<(&'static str, Level)> {
        self.ladder.iter().map(|technique| (technique.name, technique.level.ceiling())).collect()
    }

    fn blank(&self, size: u8, rows: Option<u8>, form: u8) -> Arc<dyn Problem> {
        Arc::new(LogicPuzzle::new((self.blank)(Rectangle::new(size, rows), form)))
    }

    fn make(
        &self,
        options: &Options,
        random: &mut Random,
        is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
    ) -> Result<Made, Miss> {
        let draft = (self.make)(options, random).ok_or(Miss::Standard)?;
        let puzzle = LogicPuzzle::new(draft.board);
        let board = &*puzzle.board;
        let (marks, uses) = draft.climb.unwrap_or_else(|| {
            let mut marks = Marks::new(board.counts(), &puzzle.givens);
            let uses = climb(board, &mut marks, Rungs::of(self, options.level));
            (marks, uses)
        });
        let is_sound = marks.is_full()
            && lacking_steps(board, &uses, options.level) == 0
            && options.technique.is_none_or(|it| puzzle.needs(it, options.ceiling()));
        if !is_sound {
            return Err(Miss::Standard);
        } else if is_repeat(&puzzle) {
            return Err(Miss::Repeat);
        }
        // The ladder has proved it unique already. This second proof keeps a faulty rung off the page.
        let (rating, solution) = (uses.rating(board, &marks), marks.grid());
        if solutions_again(board, marks).as_deref() != Some(std::slice::from_ref(&solution)) {
            return Err(Miss::Unconfirmed);
        }
        Ok((Arc::new(puzzle), solution.into(), rating))
    }

    fn keys(&self) -> Vec<&'static str> {
        self.keys.into()
    }

    fn read(&self, record: Node) -> Result<Arc<dyn Problem>, Fault> {
        Ok(Arc::new(LogicPuzzle::new((self.read)(record, self.rectangle(record)?)?)))
    }

    fn examples(&self, _: Option<crate::puzzle::Operator>) -> Vec<Example> {
        vec![example(self, self.example.0, self.example.1)]
    }

    fn specimen(&self, size: u8) -> Option<Example> {
        specimen(self, Options::usual(self, size, None, Level::Easy))
    }

    /// Each technique is shown on the smallest grid that soon has a use for it.
    fn syllabus(&self, need: Need) -> Vec<Topic> {
        let topic = |(technique, level)| {
            let some = |size| shown(self, Options::usual(self, size, None, level)).take(20);
            let mut all = (1..=self.usual_size).flat_map(some);
            let (problem, ..) =
                all.find(|it| it.2.techniques.iter().any(|used| used.0 == technique))?;
            Some(Topic { technique, level, is_common: false, puzzle: Puzzle::new(problem) })
        };
        self.techniques().into_iter().filter(|it| it.1 <= need.level).filter_map(topic).collect()
    }

    fn vocabulary(&self, _: u8) -> Vocabulary {
        let notes = Vec::from_iter(self.marking.map(|_| ("hints.marks", true)));
        Vocabulary { techniques: self.techniques(), notes, nouns: Vec::new() }
    }

    fn wording(&self, form: u8, _: Option<crate::puzzle::Operator>) -> &'static str {
        if form == 0 { "" } else { self.extras.other_wording }
    }

    fn marking(&self) -> Option<Marking> {
        self.marking
    }

    /// Its digits count from 0.
    fn signs(&self, symbols: Symbols) -> Symbols {
        if symbols.are_numbers() && self.marking.is_none() { Symbols::Hex } else { symbols }
    }

    fn need_of_numbers(&self) -> Option<&'static str> {
        self.marking.map(|_| "it is solved with marks")
    }

    fn symmetry(&self) -> Option<Symmetry> {
        self.extras.has_symmetry.then_some(Symmetry::HalfTurn)
    }

    /// The others would not suit an oblong.
    fn takes_symmetry(&self, _: u8, symmetry: Symmetry) -> bool {
        matches!(symmetry, Symmetry::HalfTurn | Symmetry::Mirror | Symmetry::None)
    }

    fn has_givens(&self, _: Level) -> bool {
        self.extras.has_givens
    }

    fn stars(&self, size: u8, level: Level) -> &'static [u8] {
        (self.extras.stars)(size, level)
    }

    fn has_pictures(&self) -> bool {
        self.extras.has_pictures
    }
}
