//! A book whose pages are planned and whose files are read, but whose new puzzles are not yet made.

use std::collections::HashMap;

use super::reprint::prove;
use super::seen::{Fingerprint, Marks, Seen};
use super::supply::fill;
use crate::design::{Entry, Run, SectionOutline};
use crate::error::{Error, Fault};
use crate::files::{self, Listed};
use crate::generate::Seed;
use crate::puzzle::{Graded, Operator, Variant};
use crate::spec::{self, Content, FileChoice, Order, Spec};
use crate::workers::Workers;
use crate::{limits, solve, typeset};

pub struct Draft {
    pub layout: typeset::Plan,
    pub sections: Vec<SectionOutline>,
    /// The spec's section for each of the book's. A reprinted file may hold several.
    pub origins: Vec<usize>,
    pub stock: Stock,
    /// The spec's, and then those about its puzzle files.
    pub warnings: Vec<Fault>,
}

/// Where a book's puzzles will come from.
#[derive(Default)]
pub struct Stock {
    /// In the book's order.
    parts: Vec<Part>,
    seen: Seen,
}

enum Part {
    New(Order),
    Proved(Vec<Graded>),
}

impl Draft {
    pub fn new(spec: &Spec, workers: &Workers) -> Result<Draft, Error> {
        spec.check_book()?;
        let mut drafter = Drafter::new(spec, workers);
        for path in &spec.exclude {
            match files::open(path, Variant::Classic) {
                Ok(listed) => {
                    listed.iter().for_each(|listed| drafter.excluded.exclude(&listed.puzzle))
                }
                Err(error) => drafter.faults.extend(error.into_faults()),
            }
            if drafter.excluded.len() > limits::EXCLUDED_PUZZLES {
                let most = limits::EXCLUDED_PUZZLES;
                let cause = format!("these files hold more than the limit of {most} puzzles");
                let fault = Fault::new(cause, "a new seed keeps volumes apart just as well");
                return Err(spec.blame("exclude", fault).into());
            }
        }
        drafter.stock.seen = drafter.excluded.clone();
        for origin in 0..spec.sections.len() {
            if let Err(error) = drafter.add(origin) {
                drafter.faults.extend(error.into_faults());
            }
            if drafter.faults.len() > limits::FAULTS {
                break;
            }
        }
        let Drafter { sections, origins, stock, faults, warnings, .. } = drafter;
        Error::unless_empty(faults)?;
        let layout = typeset::Plan::new(&spec.design, &sections);
        let layout = layout.map_err(|faults| spec.layout_error(faults, &origins))?;
        Ok(Draft { layout, sections, origins, stock, warnings })
    }
}

impl Stock {
    /// Whether a seed makes any difference to it.
    pub fn has_new_puzzles(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::New(_)))
    }

    /// Makes the new puzzles, and returns all the book's in its order.
    pub fn into_entries(
        mut self,
        seed: &Seed,
        hints: bool,
        workers: &Workers,
    ) -> Result<Vec<Entry>, Error> {
        let orders = self.parts.iter().filter_map(|part| match part {
            Part::New(order) => Some(order.clone()),
            Part::Proved(_) => None,
        });
        let orders: Vec<Order> = orders.collect();
        let mut made = fill(&orders, seed, &mut self.seen, Some(workers))?.into_iter();
        let puzzles = self.parts.into_iter().flat_map(|part| match part {
            Part::New(_) => made.next().unwrap_or_default(),
            Part::Proved(puzzles) => puzzles,
        });
        let mut entries: Vec<Entry> = puzzles.map(|graded| Entry { graded, hint: None }).collect();
        if hints {
            let hints = workers.map(&entries, |entry| solve::hint(&entry.graded.puzzle));
            entries.iter_mut().zip(hints).for_each(|(entry, hint)| entry.hint = hint);
        }
        Ok(entries)
    }
}

struct Drafter<'a> {
    spec: &'a Spec,
    workers: &'a Workers,
    sections: Vec<SectionOutline>,
    origins: Vec<usize>,
    stock: Stock,
    excluded: Seen,
    /// The spec's section and the file's line of each puzzle that is taken from a file.
    taken: HashMap<Fingerprint, (usize, usize)>,
    /// How many more puzzles may come from files.
    room: usize,
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
}

impl<'a> Drafter<'a> {
    fn new(spec: &'a Spec, workers: &'a Workers) -> Drafter<'a> {
        let new = spec.sections.iter().flat_map(|section| match &section.content {
            Content::New(orders) => orders.as_slice(),
            Content::File(_) => &[],
        });
        Drafter {
            spec,
            workers,
            sections: Vec::new(),
            origins: Vec::new(),
            stock: Stock::default(),
            excluded: Seen::default(),
            taken: HashMap::new(),
            room: limits::PUZZLES_IN_BOOK - new.map(|order| order.count).sum::<usize>(),
            faults: Vec::new(),
            warnings: spec.warnings().into(),
        }
    }

    fn add(&mut self, origin: usize) -> Result<(), Error> {
        match &self.spec.sections[origin].content {
            Content::New(orders) => {
                self.outline(origin, orders.iter().map(Run::from).collect(), None);
                self.stock.parts.extend(orders.iter().cloned().map(Part::New));
                Ok(())
            }
            Content::File(choice) => self.add_file(origin, choice),
        }
    }

    fn outline(&mut self, origin: usize, runs: Vec<Run>, earlier_title: Option<String>) {
        let mut design = self.spec.sections[origin].design.clone();
        design.title = design.title.or(earlier_title);
        self.sections.push(SectionOutline { design, runs });
        self.origins.push(origin);
    }

    fn add_file(&mut self, origin: usize, choice: &FileChoice) -> Result<(), Error> {
        let name = choice.path.display().to_string();
        let listed = files::open(&choice.path, choice.bare)?;
        let listed = self.chosen(origin, choice, &listed)?;
        self.room -= listed.len();
        let puzzles: Vec<_> = listed.iter().map(|listed| (listed.line, &listed.puzzle)).collect();
        let proved = prove(&name, &puzzles, self.workers)?;
        for (listed, graded) in listed.iter().zip(&proved) {
            let admitted = if graded.puzzle.givens == graded.solution.digits {
                Err(Fault::new(
                    "this grid is already filled in",
                    "take it out: it is an answer, not a puzzle",
                ))
            } else {
                self.admit(origin, listed.line, Marks::of(graded))
            };
            self.faults
                .extend(admitted.err().map(|fault| fault.in_file(&name).on_line(listed.line)));
        }
        // An earlier book keeps its sections, unless the spec gathers them under a title.
        let is_one = self.spec.sections[origin].design.title.is_some();
        let mut rest = proved.as_slice();
        for section in listed.chunk_by(|a, b| is_one || a.section == b.section) {
            let puzzles;
            (puzzles, rest) = rest.split_at(section.len());
            self.outline(origin, runs(puzzles), section[0].section.title.clone());
        }
        self.stock.parts.push(Part::Proved(proved));
        Ok(())
    }

    fn chosen<'l>(
        &self,
        origin: usize,
        choice: &FileChoice,
        all: &'l [Listed],
    ) -> Result<&'l [Listed], Fault> {
        let blame = |key, fault| self.spec.blame(&format!("section.{origin}.{key}"), fault);
        let last =
            choice.count.map_or(all.len().max(choice.first), |count| choice.first + count - 1);
        let Some(chosen) = all.get(choice.first - 1..last) else {
            let cause = format!("this asks for puzzle {last}, but the file ends at {}", all.len());
            let key = if choice.first > all.len() { "first" } else { "count" };
            return Err(blame(key, Fault::new(cause, format!("lower `{key}`, or take it out"))));
        };
        if chosen.len() > self.room { Err(blame("file", spec::too_many())) } else { Ok(chosen) }
    }

    /// Refuses a puzzle from a file that the book, or an earlier volume, already has.
    fn admit(&mut self, origin: usize, line: usize, marks: Marks) -> Result<(), Fault> {
        self.stock.seen.note(marks);
        let cause = match self.taken.insert(marks.puzzle, (origin, line)) {
            Some((section, earlier)) if section == origin => {
                format!("this puzzle repeats line {earlier}")
            }
            Some((section, _)) => format!("this puzzle is already in section {}", section + 1),
            None if self.excluded.has(marks.puzzle) => {
                "this puzzle is in a file under `exclude`".into()
            }
            None => return Ok(()),
        };
        Err(Fault::new(cause, "take it out: no puzzle is printed twice"))
    }
}

fn runs(puzzles: &[Graded]) -> Vec<Run> {
    let kind =
        |graded: &Graded| (graded.puzzle.variant, graded.puzzle.board.size(), graded.rating.level);
    let runs = puzzles.chunk_by(|a, b| kind(a) == kind(b)).map(|run| {
        let (variant, size, level) = kind(&run[0]);
        let mut cages = run.iter().flat_map(|graded| &graded.puzzle.clues.cages);
        let adds_only = variant == Variant::Calcudoku
            && cages.all(|cage| matches!(cage.operator, Operator::Add | Operator::Equal));
        Run { variant, size, level, count: run.len(), adds_only }
    });
    runs.collect()
}
