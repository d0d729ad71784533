//! What a book is to hold: its files are read and proved, but its new puzzles are not yet made.

use std::collections::{HashMap, HashSet};
use std::iter::repeat_n;
use std::sync::Arc;

use jiff::civil::Date;

use super::daily::{self, Calendar};
use super::file_cache::FileCache;
use super::kept::{Kept, changes, seating};
use super::reprint::prove;
use super::seen::{Fingerprint, Seen, Traces};
use super::wanted::{Lot, Wanted, runs};
use crate::design::{Job, Known, Printed, Run, SectionDesign, SectionOutline, weekday};
use crate::error::{Error, ErrorKind, Fault};
use crate::files::FilePuzzle;
use crate::generate::Seed;
use crate::genres::Kind;
use crate::limits;
use crate::puzzle::{Edition, Graded, Operator};
use crate::spec::{self, FileChoice, Spec};
use crate::workers::Workers;

#[derive(Default)]
pub struct Manuscript {
    pub sections: Vec<SectionOutline>,
    /// The spec's section for each of the book's. A reprinted file may hold several.
    pub origins: Vec<usize>,
    pub wanted: Wanted,
    pub kept: Option<Kept>,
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
        kept: Option<Kept>,
        earlier: Option<&Manuscript>,
        workers: &Workers,
    ) -> Result<Manuscript, Error> {
        let proved = earlier.into_iter().flat_map(|earlier| earlier.wanted.proved());
        let new = spec.sections.iter().flat_map(|section| &section.orders);
        let mut gatherer = Gatherer {
            spec,
            workers,
            files: FileCache::new(spec),
            kept_places: kept.as_ref().map(Kept::index).unwrap_or_default(),
            book: Manuscript { kept, ..Manuscript::default() },
            excluded: Seen::default(),
            proved: proved.map(|it| (Fingerprint::of_puzzle(&it.puzzle), &**it)).collect(),
            taken: HashMap::new(),
            room: limits::PUZZLES_IN_BOOK - new.map(|order| order.count).sum::<usize>(),
            faults: Vec::new(),
        };
        gatherer.exclude()?;
        gatherer.add_all()?;
        let Gatherer { mut book, excluded, files, .. } = gatherer;
        book.wanted.volume = spec.volume();
        book.wanted.is_varied = matches!(spec.design.job, Job::Class(_));
        book.seat_kept(spec);
        spec.check_edition(book.wanted.unmade())?;
        spec.check_requests(book.wanted.unmade())?;
        let is_excluded = |kept: &Arc<Graded>| excluded.has(Fingerprint::of_puzzle(&kept.puzzle));
        let seats = 0..book.seats.len();
        book.excluded = seats.filter(|&at| book.wanted.kept[at].iter().any(is_excluded)).collect();
        let of_kept = book.kept.as_ref().map_or(&[][..], |kept| &kept.warnings);
        book.warnings =
            [spec.warnings(), &files.warnings, of_kept, &book.doubts_about_words(spec)].concat();
        Ok(book)
    }

    /// Gives the kept puzzles that are not from files the seats of new ones.
    fn seat_kept(&mut self, Spec { design, .. }: &Spec) {
        self.wanted.kept = vec![None; self.seats.len()];
        let Some(kept) = &self.kept else { return };
        seating::seat(kept, design, &self.sections, &mut self.seats);
        kept.note_in(&mut self.wanted.seen);
        let graded = |seat: &Option<usize>| Some(kept.puzzles[(*seat)?].graded.clone());
        self.wanted.kept = self.seats.iter().map(graded).collect();
        let (mut seats, mut puzzles) = (self.seats.iter().copied(), self.wanted.kept.iter());
        for section in &mut self.sections {
            for run in &mut section.runs {
                section.kept_places.extend(seats.by_ref().take(run.count));
                // The signs and words that a section asks for now need not be those that it was kept with.
                for graded in puzzles.by_ref().take(run.count).flatten() {
                    run.sign = Operator::shared([run.sign, graded.puzzle.only_sign()]);
                    section.printed.add(graded);
                }
            }
        }
        if !seating::was_dealt(kept, design, &self.sections) {
            self.sections.iter_mut().for_each(|section| section.kept_places.clear());
        }
    }

    /// Refuses kept puzzles that an earlier volume has.
    pub fn check_excluded(&self) -> Result<(), Fault> {
        let places = self.excluded.iter().filter_map(|&seat| self.seats[seat]);
        let Some(named) = self.kept.as_ref().and_then(|kept| changes::named(kept, places)) else {
            return Ok(());
        };
        let hint = "replace those, or take that file out; a new volume starts without `keep`";
        Err(Fault::new(format!("a file under `exclude` has the kept {named}"), hint))
    }

    /// Those of the first so many kept puzzles that have no seat, in words.
    pub fn left_out(&self, most: usize) -> Option<String> {
        let (kept, seated) =
            (self.kept.as_ref()?, HashSet::<_>::from_iter(self.seats.iter().flatten()));
        changes::named(kept, (0..kept.puzzles.len().min(most)).filter(|it| !seated.contains(it)))
    }

    /// Its puzzles in the order of its sections, and what is suspect about them.
    pub fn make(
        &self,
        spec: &Spec,
        seed: &Seed,
        workers: &Workers,
    ) -> Result<(Vec<Arc<Graded>>, Vec<Fault>), Error> {
        let ((puzzles, repeats), series) = (self.wanted.make(seed, workers)?, Edition::SERIES);
        if repeats.are_avoided && self.kept.is_none() && spec.predates_series() {
            let cause = format!(
                "since edition {series}, days that would repeat a puzzle have others, and this book has such days"
            );
            return Err(spec.outdated(&cause).into());
        }
        Ok((puzzles, repeats.warnings.into_iter().map(|it| spec.blame("calendar", it)).collect()))
    }
}

struct Gatherer<'a> {
    spec: &'a Spec,
    workers: &'a Workers,
    files: FileCache<'a>,
    book: Manuscript,
    kept_places: HashMap<Fingerprint, usize>,
    excluded: Seen,
    proved: HashMap<Fingerprint, &'a Graded>,
    /// The spec's section and the file's line of each puzzle that is taken from a file.
    taken: HashMap<Fingerprint, (usize, usize)>,
    /// How many more puzzles may come from files.
    room: usize,
    faults: Vec<Fault>,
}

fn outline(design: SectionDesign, mut runs: Vec<Run>, printed: Printed) -> SectionOutline {
    runs.iter_mut().for_each(|run| run.symbols = design.symbols);
    SectionOutline { design, runs, printed, ..SectionOutline::default() }
}

impl<'a> Gatherer<'a> {
    fn exclude(&mut self) -> Result<(), Error> {
        let (mut done, most) = (HashSet::new(), limits::EXCLUDED_PUZZLES);
        for path in &self.spec.exclude {
            self.workers.proceed()?;
            match self.files.open(path, None) {
                _ if !done.insert(path) => {}
                Ok(listed) => listed.iter().for_each(|it| self.excluded.exclude_listed(it)),
                Err(error) => self.faults.extend(error.into_faults()),
            }
            if self.excluded.len() > most {
                let cause = format!("these files hold more than the limit of {most} puzzles");
                let fault = Fault::new(cause, "`volume` keeps large grids apart without them");
                return Err(self.spec.blame("exclude", fault).into());
            }
        }
        self.book.wanted.seen = self.excluded.clone();
        Ok(())
    }

    fn add_all(&mut self) -> Result<(), Error> {
        let spec = self.spec;
        if let Job::Calendar { first: Some(first), days } = spec.design.job
            && spec.is_archive()
        {
            self.add_days(first, days.unwrap_or(1))
                .map_err(|it| spec.blame("calendar.days", it))?;
        }
        for (origin, section) in spec.sections.iter().enumerate() {
            match section.file.as_ref().map(|choice| self.add_file(origin, choice)) {
                Some(Ok(())) => {}
                Some(Err(error)) if error.kind() == ErrorKind::Cancelled => return Err(error),
                Some(Err(error)) => self.faults.extend(error.into_faults()),
                None => {
                    let (book, orders) = (&mut self.book, section.orders.iter());
                    let runs = orders.clone().map(Run::from).collect();
                    let printed = Printed::of_orders(orders.clone());
                    book.sections.push(outline(section.design.clone(), runs, printed));
                    book.origins.push(origin);
                    book.wanted.lots.extend(orders.clone().cloned().map(Lot::New));
                    book.seats.extend(orders.flat_map(|order| repeat_n(None, order.count)));
                }
            }
            if self.faults.len() > limits::FAULTS {
                break;
            }
        }
        Error::unless_empty(std::mem::take(&mut self.faults))
    }

    /// The puzzles of the spec's daily sheets.
    fn add_days(&mut self, first: Date, days: usize) -> Result<(), Fault> {
        let calendar = Calendar::new(self.spec, first, days)?;
        let dates =
            Vec::from_iter(calendar.orders().flat_map(|(date, it)| repeat_n(date, it.count)));
        if dates.len() > self.room {
            return Err(spec::too_many());
        }
        self.book.seats.resize(dates.len(), None);
        let week = daily::runs(&self.spec.week);
        let runs = calendar.dates().iter().flat_map(|&date| week[weekday(date)].clone()).collect();
        let printed = Printed::of_orders(self.spec.week.days.iter().flatten());
        self.book.sections.push(SectionOutline {
            dates,
            runs,
            printed,
            ..SectionOutline::default()
        });
        self.book.wanted.lots.push(Lot::Days(calendar));
        Ok(())
    }

    fn add_file(&mut self, origin: usize, choice: &'a FileChoice) -> Result<(), Error> {
        let (spec, name) = (self.spec, choice.path.display().to_string());
        let design = &spec.sections[origin].design;
        let blame = |(key, fault)| spec.blame(&format!("section.{origin}.{key}"), fault);
        let listed = self.files.open(&choice.path, Some(choice.bare.unwrap_or_default()))?;
        let listed = self.chosen(choice, design, &listed).map_err(blame)?;
        let each = listed.iter().map(|FilePuzzle { line, puzzle, .. }| {
            let known = self.proved.get(&Fingerprint::of_puzzle(puzzle)).copied();
            (*line, puzzle, known.filter(|it| it.puzzle == *puzzle))
        });
        let proved = prove(&name, each, self.workers)?;
        for (&FilePuzzle { line, .. }, graded) in listed.iter().zip(&proved) {
            let refusal = self.admit(origin, line, graded).err();
            self.faults.extend(refusal.map(|fault| fault.in_file(&name).on_line(line)));
        }
        let mut printed = Vec::from_iter(proved.iter().map(|it| self.as_kept(it))).into_iter();
        // An earlier book keeps its sections, unless the spec gathers them under a title.
        for section in listed.chunk_by(|a, b| design.title.is_some() || a.section == b.section) {
            let puzzles = Vec::from_iter(printed.by_ref().take(section.len()));
            let dates: Option<Vec<Date>> = section.iter().map(|it| Some(it.date?.0)).collect();
            let dates = dates.unwrap_or_default();
            let play = spec.design.page.play.as_ref();
            let known = Vec::from_iter(puzzles.iter().map(|graded| Known {
                credit: graded.puzzle.credit.clone(),
                link_bytes: play.and_then(|play| Some(play.link(graded).ok()?.len())),
            }));
            let title = design.title.clone().or(section[0].section.title.clone());
            let design = SectionDesign { title, ..design.clone() };
            let mut outline = outline(design, runs(&puzzles), Printed::default());
            puzzles.iter().for_each(|graded| outline.printed.add(graded));
            self.book.sections.push(SectionOutline { dates, known, ..outline });
            self.book.origins.push(origin);
        }
        self.book.wanted.lots.push(Lot::Proved(proved.into_iter().map(Arc::new).collect()));
        Ok(())
    }

    /// Seats a puzzle from a file. If it is kept, it has its kept level, or has been replaced.
    fn as_kept(&mut self, graded: &Graded) -> Graded {
        let kept = self.book.kept.as_ref().and_then(|kept| {
            let place = *self.kept_places.get(&Fingerprint::of_puzzle(&graded.puzzle))?;
            Some((place, &*kept.puzzles[place].graded))
        });
        self.book.seats.push(kept.map(|(place, _)| place));
        kept.map_or(graded, |(_, kept)| kept).clone()
    }

    /// Those of a file that a section takes. A fault comes with the section's key to blame.
    fn chosen<'l>(
        &mut self,
        choice: &FileChoice,
        design: &SectionDesign,
        all: &'l [FilePuzzle],
    ) -> Result<&'l [FilePuzzle], (&'static str, Fault)> {
        let &FileChoice { bare, first, count, .. } = choice;
        let last = count.map_or(all.len().max(first), |count| first + count - 1);
        let Some(chosen) = all.get(first - 1..last) else {
            let cause = format!("this asks for puzzle {last}, but the file ends at {}", all.len());
            let key = if first > all.len() { "first" } else { "count" };
            return Err((key, Fault::new(cause, format!("lower `{key}`, or take it out"))));
        };
        self.room = self.room.checked_sub(chosen.len()).ok_or(("file", spec::too_many()))?;
        let mut records =
            chosen.iter().filter(|it| !it.is_bare).map(|it| (it.line, it.puzzle.variant()));
        if let Some(bare) = bare
            && let Some((line, own)) = records.find(|it| it.1 != bare)
        {
            let cause =
                format!("`variant` is {bare}, but the record on line {line} of this file is {own}");
            let hint = "take `variant` out: it is only for bare grids, and records name their own";
            return Err(("variant", Fault::new(cause, hint).or_without()));
        }
        let mut kinds =
            chosen.iter().map(|it| Kind { symbols: design.symbols, ..Kind::of(&it.puzzle) });
        kinds.try_for_each(Kind::check_symbols).map_err(|fault| ("symbols", fault))?;
        Ok(chosen)
    }

    /// Refuses a puzzle from a file that is solved, or that the book or an earlier volume has.
    fn admit(&mut self, origin: usize, line: usize, graded: &Graded) -> Result<(), Fault> {
        if *graded.puzzle.givens() == graded.solution.grid {
            let hint = "take it out: it is an answer, not a puzzle";
            return Err(Fault::new("this grid is already filled in", hint));
        }
        let traces = Traces::of(graded);
        self.book.wanted.seen.note(traces);
        let cause = match self.taken.insert(traces.puzzle, (origin, line)) {
            Some((own, line)) if own == origin => format!("this puzzle repeats line {line}"),
            Some((section, _)) => format!("this puzzle is already in section {}", section + 1),
            None if !self.excluded.has(traces.puzzle) => return Ok(()),
            None => "this puzzle is in a file under `exclude`".into(),
        };
        Err(Fault::new(cause, "take it out: no puzzle is printed twice"))
    }
}
