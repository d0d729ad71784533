//! A logic genre, as the seam knows it.

use std::sync::Arc;

use super::place::squares;
use super::problem::LogicPuzzle;
use super::solve::solutions_again;
use super::{Logic, Marks, Rectangle, Rungs, climb, lacking_steps};
use crate::error::Fault;
use crate::puzzle::{
    Edition, Example, Genre, Level, Made, Marking, Miss, Need, Node, Options, Problem, Puzzle,
    Symbols, Symmetry, Topic, Vocabulary,
};
use crate::random::Random;

/// The shortest side that is read.
const SHORTEST: usize = 2;
/// The tries for a puzzle to show, at each size. Far fewer are needed.
const TRIES: usize = 2000;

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
        let size = record.get("size").map(|size| size.number(1..=u16::MAX.into())).transpose()?;
        let columns = size.map_or(columns, |size| size as usize);
        let Logic { name, longest, .. } = *self;
        if [rows, columns].iter().all(|side| (SHORTEST..=longest).contains(side)) {
            return Ok(Rectangle { rows, columns });
        }
        let cause = format!("a {name} puzzle cannot have {rows} rows of {columns} squares");
        Err(Fault::new(
            cause,
            format!("each side must be from {SHORTEST} to the limit of {longest}"),
        ))
    }

    /// Puzzles that are in no book, and the same each time.
    fn shown(&self, size: u8, level: Level) -> impl Iterator<Item = Made> {
        let (options, mut random) =
            (Options::usual(self, size, None, level), Random::from_text("shown"));
        let tries = if self.levels(size).contains(&level) { TRIES } else { 0 };
        (0..tries).filter_map(move |_| self.make(&options, &mut random, &mut |_| false).ok())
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

    /// A grid much longer than it is wide is a strip, and one with fewer rows may lack a level.
    fn takes_rows(&self, size: u8, rows: u8) -> bool {
        let is_near = 2 * u16::from(size.max(rows)) <= 3 * u16::from(size.min(rows));
        self.extras.is_oblong && is_near && self.levels(rows).last() >= self.levels(size).last()
    }

    fn techniques(&self) -> Vec<(&'static str, Level)> {
        self.ladder.iter().map(|technique| (technique.name, technique.level.ceiling())).collect()
    }

    fn blank(&self, size: u8, rows: Option<u8>, form: u8) -> Arc<dyn Problem> {
        Arc::new(LogicPuzzle::new((self.blank)(Rectangle::new(size, rows), form)))
    }

    fn digits(&self, _: u8) -> u8 {
        2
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

    fn examples(&self, _: bool) -> Vec<Example> {
        let record = serde_json::from_str(self.example.0).expect("its example is JSON");
        let problem = Genre::read(self, Node::root(&record)).expect("its example is a puzzle");
        let (solution, _) = problem.grade().expect("its example has one solution");
        let (puzzle, shaded) = (Puzzle::new(problem), squares(self.example.1.iter().copied()));
        vec![Example { puzzle, solution, shaded, reached: Vec::new() }]
    }

    fn specimen(&self, size: u8) -> Option<Example> {
        let (problem, solution, _) = self.shown(size, Level::Easy).next()?;
        let (puzzle, [shaded, reached]) = (Puzzle::new(problem), Default::default());
        Some(Example { puzzle, solution, shaded, reached })
    }

    /// Each technique is shown on the smallest grid that soon has a use for it.
    fn syllabus(&self, need: Need) -> Vec<Topic> {
        let topic = |(technique, level)| {
            let mut all = (1..=self.usual_size).flat_map(|size| self.shown(size, level).take(20));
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

    fn wording(&self, form: u8, _: bool) -> &'static str {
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
