//! What a book is to hold: its files are read and proved, but its new puzzles are not yet made.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::civil::Date;

use super::daily::Calendar;
use super::file_cache::FileCache;
use super::reprint::prove;
use super::seen::{Fingerprint, Seen, Traces};
use super::wanted::{Lot, Wanted, runs};
use crate::design::{Job, Known, Run, SectionDesign, SectionOutline};
use crate::error::{Error, ErrorKind, Fault};
use crate::files::Listed;
use crate::limits;
use crate::rules::Graded;
use crate::spec::{self, Content, FileChoice, Spec};
use crate::workers::Workers;

pub struct Manuscript {
    pub sections: Vec<SectionOutline>,
    /// The spec's section for each of the book's. A reprinted file may hold several.
    pub origins: Vec<usize>,
    pub wanted: Wanted,
    /// The spec's, and then those about its puzzle files.
    pub warnings: Vec<Fault>,
}

impl Manuscript {
    /// The puzzles that an `earlier` book took from files are not proved again.
    pub fn new(
        spec: &Spec,
        earlier: Option<&Wanted>,
        workers: &Workers,
    ) -> Result<Manuscript, Error> {
        spec.check_book()?;
        spec.check_requests()?;
        let mut gatherer = Gatherer::new(spec, workers);
        let proved = earlier.into_iter().flat_map(Wanted::proved);
        gatherer.proved.extend(proved.map(|it| (Fingerprint::of_puzzle(&it.puzzle), &**it)));
        let mut done = HashSet::new();
        for path in &spec.exclude {
            workers.proceed()?;
            match gatherer.files.open(path, None) {
                _ if !done.insert(path) => {}
                Ok(listed) => {
                    listed.iter().for_each(|listed| gatherer.excluded.exclude(&listed.puzzle))
                }
                Err(error) => gatherer.faults.extend(error.into_faults()),
            }
            if gatherer.excluded.len() > limits::EXCLUDED_PUZZLES {
                let most = limits::EXCLUDED_PUZZLES;
                let cause = format!("these files hold more than the limit of {most} puzzles");
                let fault = Fault::new(cause, "a new seed keeps volumes apart just as well");
                return Err(spec.blame("exclude", fault).into());
            }
        }
        gatherer.wanted.seen = gatherer.excluded.clone();
        gatherer.wanted.is_varied = matches!(spec.design.job, Job::Class(_));
        if let (true, &Job::Calendar { first: Some(first), days }) =
            (spec.is_archive(), &spec.design.job)
        {
            gatherer.add_days(first, days.unwrap_or(1))?;
        }
        for origin in 0..spec.sections.len() {
            match gatherer.add(origin) {
                Ok(()) => {}
                Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
                Err(error) => gatherer.faults.extend(error.into_faults()),
            }
            if gatherer.faults.len() > limits::FAULTS {
                break;
            }
        }
        let Gatherer { sections, origins, wanted, faults, mut warnings, files, .. } = gatherer;
        Error::unless_empty(faults)?;
        spec.check_edition(wanted.lots.iter().flat_map(Lot::orders))?;
        warnings.extend(files.warnings);
        Ok(Manuscript { sections, origins, wanted, warnings })
    }
}

struct Gatherer<'a> {
    spec: &'a Spec,
    workers: &'a Workers,
    files: FileCache<'a>,
    sections: Vec<SectionOutline>,
    origins: Vec<usize>,
    wanted: Wanted,
    excluded: Seen,
    proved: HashMap<Fingerprint, &'a Graded>,
    /// The spec's section and the file's line of each puzzle that is taken from a file.
    taken: HashMap<Fingerprint, (usize, usize)>,
    /// How many more puzzles may come from files.
    room: usize,
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
}

impl<'a> Gatherer<'a> {
    fn new(spec: &'a Spec, workers: &'a Workers) -> Gatherer<'a> {
        let new = spec.sections.iter().flat_map(|section| match &section.content {
            Content::New(orders) => orders.as_slice(),
            Content::File(_) => &[],
        });
        Gatherer {
            spec,
            workers,
            files: FileCache::new(spec),
            sections: Vec::new(),
            origins: Vec::new(),
            wanted: Wanted::default(),
            excluded: Seen::default(),
            proved: HashMap::new(),
            taken: HashMap::new(),
            room: limits::PUZZLES_IN_BOOK - new.map(|order| order.count).sum::<usize>(),
            faults: Vec::new(),
            warnings: spec.warnings().into(),
        }
    }

    fn add(&mut self, origin: usize) -> Result<(), Error> {
        match &self.spec.sections[origin].content {
            Content::New(orders) => {
                self.outline(origin, orders.iter().map(Run::from).collect(), None, Vec::new(), &[]);
                self.wanted.lots.extend(orders.iter().cloned().map(Lot::New));
                Ok(())
            }
            Content::File(choice) => self.add_file(origin, choice),
        }
    }

    /// The puzzles of the spec's daily sheets.
    fn add_days(&mut self, first: Date, days: usize) -> Result<(), Fault> {
        let blame = |fault| self.spec.blame("calendar.days", fault);
        let calendar = Calendar::new(&self.spec.week, first, days).map_err(blame)?;
        let each =
            calendar.orders().flat_map(|(date, order)| std::iter::repeat_n(date, order.count));
        let (dates, runs): (Vec<Date>, _) =
            (each.collect(), calendar.orders().map(|(_, order)| order.into()).collect());
        if dates.len() > self.room {
            return Err(blame(spec::too_many()));
        }
        let (design, known) = (SectionDesign::default(), Vec::new());
        self.sections.push(SectionOutline { design, runs, dates, known });
        self.wanted.lots.push(Lot::Days(calendar));
        Ok(())
    }

    fn outline(
        &mut self,
        origin: usize,
        mut runs: Vec<Run>,
        earlier_title: Option<String>,
        dates: Vec<Date>,
        proved: &[Graded],
    ) {
        let mut design = self.spec.sections[origin].design.clone();
        design.title = design.title.or(earlier_title);
        runs.iter_mut().for_each(|run| run.symbols = design.symbols);
        let play = self.spec.design.page.play.as_ref();
        let known = proved.iter().map(|graded| Known {
            credit: graded.puzzle.credit.clone(),
            link_bytes: play.and_then(|play| Some(play.link(graded).ok()?.len())),
        });
        self.sections.push(SectionOutline { design, runs, dates, known: known.collect() });
        self.origins.push(origin);
    }

    fn add_file(&mut self, origin: usize, choice: &'a FileChoice) -> Result<(), Error> {
        let name = choice.path.display().to_string();
        let listed = self.files.open(&choice.path, Some(choice.bare))?;
        let listed = self.chosen(origin, choice, &listed)?;
        self.room -= listed.len();
        self.warn_of_other_variant(origin, choice, listed);
        for Listed { puzzle, .. } in listed {
            let checked =
                self.spec.sections[origin].design.symbols.check(puzzle.rules, puzzle.size());
            checked
                .map_err(|fault| self.spec.blame(&format!("section.{origin}.symbols"), fault))?;
        }
        let proved = self.prove(&name, listed)?;
        for (listed, graded) in listed.iter().zip(&proved) {
            let admitted = if graded.puzzle.givens == graded.solution.digits {
                Err(Fault::new(
                    "this grid is already filled in",
                    "take it out: it is an answer, not a puzzle",
                ))
            } else {
                self.admit(origin, listed.line, Traces::of(graded))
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
            let dates: Option<Vec<Date>> =
                section.iter().map(|listed| listed.date.map(|date| date.0)).collect();
            self.outline(
                origin,
                runs(puzzles),
                section[0].section.title.clone(),
                dates.unwrap_or_default(),
                puzzles,
            );
        }
        self.wanted.lots.push(Lot::Proved(proved.into_iter().map(Arc::new).collect()));
        Ok(())
    }

    fn prove(&self, name: &str, listed: &[Listed]) -> Result<Vec<Graded>, Error> {
        let known = |Listed { puzzle, .. }: &Listed| {
            self.proved.get(&Fingerprint::of_puzzle(puzzle)).filter(|it| it.puzzle == *puzzle)
        };
        let new = listed.iter().filter(|listed| known(listed).is_none());
        let new: Vec<_> = new.map(|listed| (listed.line, &listed.puzzle)).collect();
        let mut new = prove(name, &new, self.workers)?.into_iter();
        let graded = |listed| known(listed).map(|&it| it.clone()).or_else(|| new.next());
        Ok(listed.iter().filter_map(graded).collect())
    }

    fn warn_of_other_variant(&mut self, origin: usize, choice: &FileChoice, listed: &[Listed]) {
        let is_other = |listed: &&Listed| !listed.is_bare && listed.puzzle.rules != choice.bare;
        let Some(other) = listed.iter().find(is_other).filter(|_| choice.names_variant) else {
            return;
        };
        let cause = format!(
            "`variant` is {}, but the record on line {} of this file is {}, and is printed as that",
            choice.bare, other.line, other.puzzle.rules
        );
        let hint = "`variant` is only for bare grids: records name their own";
        let key = format!("section.{origin}.variant");
        self.warnings.push(self.spec.blame(&key, Fault::new(cause, hint)));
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
    fn admit(&mut self, origin: usize, line: usize, traces: Traces) -> Result<(), Fault> {
        self.wanted.seen.note(traces);
        let cause = match self.taken.insert(traces.puzzle, (origin, line)) {
            Some((section, earlier)) if section == origin => {
                format!("this puzzle repeats line {earlier}")
            }
            Some((section, _)) => format!("this puzzle is already in section {}", section + 1),
            None if self.excluded.has(traces.puzzle) => {
                "this puzzle is in a file under `exclude`".into()
            }
            None => return Ok(()),
        };
        Err(Fault::new(cause, "take it out: no puzzle is printed twice"))
    }
}
