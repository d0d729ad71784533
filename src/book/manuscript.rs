//! What a book is to hold: its files are read and proved, but its new puzzles are not yet made.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::civil::Date;

use super::daily::Calendar;
use super::file_cache::FileCache;
use super::kept::{Kept, seating};
use super::reprint::prove;
use super::seen::{Fingerprint, Seen, Traces};
use super::wanted::{Lot, Wanted, runs};
use crate::design::{Job, Known, Run, SectionDesign, SectionOutline};
use crate::error::{Error, ErrorKind, Fault};
use crate::files::Listed;
use crate::genres::Kind;
use crate::limits;
use crate::puzzle::Graded;
use crate::spec::{self, Content, FileChoice, Spec};
use crate::workers::Workers;

pub struct Manuscript {
    pub sections: Vec<SectionOutline>,
    /// The spec's section for each of the book's. A reprinted file may hold several.
    pub origins: Vec<usize>,
    pub wanted: Wanted,
    /// For each puzzle of the sections, the place of the kept one that it is.
    pub seats: Vec<Option<usize>>,
    /// The seats whose kept puzzles are in a file under `exclude`.
    pub excluded: Vec<usize>,
    /// The spec's, and then those about its puzzle files.
    pub warnings: Vec<Fault>,
}

impl Manuscript {
    /// The puzzles that an `earlier` book took from files are not proved again.
    pub fn new(
        spec: &Spec,
        kept: Option<&Kept>,
        earlier: Option<&Wanted>,
        workers: &Workers,
    ) -> Result<Manuscript, Error> {
        let mut gatherer = Gatherer::new(spec, kept, workers);
        let proved = earlier.into_iter().flat_map(Wanted::proved);
        gatherer.proved.extend(proved.map(|it| (Fingerprint::of_puzzle(&it.puzzle), &**it)));
        let mut done = HashSet::new();
        for path in &spec.exclude {
            workers.proceed()?;
            match gatherer.files.open(path, None) {
                _ if !done.insert(path) => {}
                Ok(listed) => {
                    listed.iter().for_each(|listed| gatherer.excluded.exclude_listed(listed))
                }
                Err(error) => gatherer.faults.extend(error.into_faults()),
            }
            if gatherer.excluded.len() > limits::EXCLUDED_PUZZLES {
                let most = limits::EXCLUDED_PUZZLES;
                let cause = format!("these files hold more than the limit of {most} puzzles");
                let fault = Fault::new(cause, "`volume` keeps large grids apart without them");
                return Err(spec.blame("exclude", fault).into());
            }
        }
        gatherer.wanted.seen = gatherer.excluded.clone();
        gatherer.wanted.volume = spec.volume.clone();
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
        Error::unless_empty(std::mem::take(&mut gatherer.faults))?;
        gatherer.seat_kept();
        let Gatherer { sections, origins, wanted, seats, excluded, files, .. } = gatherer;
        spec.check_edition(wanted.unmade())?;
        spec.check_requests(wanted.unmade())?;
        let is_excluded = |kept: &Arc<Graded>| excluded.has(Fingerprint::of_puzzle(&kept.puzzle));
        let excluded = (0..seats.len())
            .filter(|&at| wanted.kept[at].as_ref().is_some_and(is_excluded))
            .collect();
        let of_kept = kept.map_or(&[][..], |kept| &kept.warnings);
        let warnings = [spec.warnings(), &files.warnings, of_kept].concat();
        Ok(Manuscript { sections, origins, wanted, seats, excluded, warnings })
    }
}

struct Gatherer<'a> {
    spec: &'a Spec,
    workers: &'a Workers,
    files: FileCache<'a>,
    sections: Vec<SectionOutline>,
    origins: Vec<usize>,
    wanted: Wanted,
    kept: Option<(&'a Kept, HashMap<Fingerprint, usize>)>,
    seats: Vec<Option<usize>>,
    excluded: Seen,
    proved: HashMap<Fingerprint, &'a Graded>,
    /// The spec's section and the file's line of each puzzle that is taken from a file.
    taken: HashMap<Fingerprint, (usize, usize)>,
    /// How many more puzzles may come from files.
    room: usize,
    faults: Vec<Fault>,
}

impl<'a> Gatherer<'a> {
    fn new(spec: &'a Spec, kept: Option<&'a Kept>, workers: &'a Workers) -> Gatherer<'a> {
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
            kept: kept.map(|kept| (kept, kept.index())),
            seats: Vec::new(),
            excluded: Seen::default(),
            proved: HashMap::new(),
            taken: HashMap::new(),
            room: limits::PUZZLES_IN_BOOK - new.map(|order| order.count).sum::<usize>(),
            faults: Vec::new(),
        }
    }

    fn add(&mut self, origin: usize) -> Result<(), Error> {
        match &self.spec.sections[origin].content {
            Content::New(orders) => {
                self.outline(origin, orders.iter().map(Run::from).collect(), None, Vec::new(), &[]);
                self.wanted.lots.extend(orders.iter().cloned().map(Lot::New));
                self.seats
                    .extend(orders.iter().flat_map(|order| std::iter::repeat_n(None, order.count)));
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
        self.seats.resize(dates.len(), None);
        let (design, known, kept_places) = (SectionDesign::default(), Vec::new(), Vec::new());
        self.sections.push(SectionOutline { design, runs, dates, known, kept_places });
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
        let (known, kept_places) = (known.collect(), Vec::new());
        self.sections.push(SectionOutline { design, runs, dates, known, kept_places });
        self.origins.push(origin);
    }

    fn add_file(&mut self, origin: usize, choice: &'a FileChoice) -> Result<(), Error> {
        let name = choice.path.display().to_string();
        let listed = self.files.open(&choice.path, Some(choice.bare))?;
        let listed = self.chosen(origin, choice, &listed)?;
        self.room -= listed.len();
        self.refuse_other_variant(origin, choice, listed)?;
        for Listed { puzzle, .. } in listed {
            let checked =
                Kind { symbols: self.spec.sections[origin].design.symbols, ..Kind::of(puzzle) }
                    .check_symbols();
            checked
                .map_err(|fault| self.spec.blame(&format!("section.{origin}.symbols"), fault))?;
        }
        let proved = self.prove(&name, listed)?;
        for (listed, graded) in listed.iter().zip(&proved) {
            let admitted = if *graded.puzzle.givens() == graded.solution.grid {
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
        let printed = Vec::from_iter(proved.iter().map(|graded| self.as_kept(graded)));
        let mut rest = printed.as_slice();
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

    /// Seats a puzzle from a file. If it is kept, it has its kept level, or has been replaced.
    fn as_kept(&mut self, graded: &Graded) -> Graded {
        let kept = self.kept.as_ref().and_then(|(kept, index)| {
            let place = *index.get(&Fingerprint::of_puzzle(&graded.puzzle))?;
            Some((place, &*kept.puzzles[place].graded))
        });
        self.seats.push(kept.map(|(place, _)| place));
        kept.map_or(graded, |(_, kept)| kept).clone()
    }

    /// Gives the other kept puzzles the seats of new ones.
    fn seat_kept(&mut self) {
        self.wanted.kept = vec![None; self.seats.len()];
        let (Some((kept, _)), design) = (&self.kept, &self.spec.design) else { return };
        let sections = &self.sections;
        seating::seat(kept, design, sections, |at| sections[at].known.is_empty(), &mut self.seats);
        kept.note_in(&mut self.wanted.seen);
        let graded = |seat: &Option<usize>| Some(kept.puzzles[(*seat)?].graded.clone());
        self.wanted.kept = self.seats.iter().map(graded).collect();

        let (mut seats, mut puzzles) = (self.seats.iter().copied(), self.wanted.kept.iter());
        for section in &mut self.sections {
            for run in &mut section.runs {
                section.kept_places.extend(seats.by_ref().take(run.count));
                // The signs that a section asks for now need not be those that it was kept with.
                let signed =
                    puzzles.by_ref().take(run.count).flatten().filter(|it| !it.puzzle.adds_only());
                run.adds_only &= signed.count() == 0;
            }
        }
        if !seating::was_dealt(kept, design, &self.sections) {
            self.sections.iter_mut().for_each(|section| section.kept_places.clear());
        }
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

    fn refuse_other_variant(
        &self,
        origin: usize,
        choice: &FileChoice,
        listed: &[Listed],
    ) -> Result<(), Fault> {
        let is_other = |listed: &&Listed| !listed.is_bare && listed.puzzle.variant() != choice.bare;
        let Some(other) = listed.iter().find(is_other).filter(|_| choice.names_variant) else {
            return Ok(());
        };
        let cause = format!(
            "`variant` is {}, but the record on line {} of this file is {}",
            choice.bare,
            other.line,
            other.puzzle.variant()
        );
        let hint = "take `variant` out: it is only for bare grids, and records name their own";
        let key = format!("section.{origin}.variant");
        Err(self.spec.blame(&key, Fault::new(cause, hint).or_without()))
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
