//! Fixing a book's puzzles, replacing some, and going on to the next volume.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::book_plan::lay_out;
use super::pages::place;
use super::{GradedPuzzle, PuzzleFile};
use crate::book::kept::{Kept, replace};
use crate::book::manuscript::Manuscript;
use crate::book::seen::{Fingerprint, Traces};
use crate::book::wanted::Lot;
use crate::design::{Job, RunningOrder};
use crate::error::{Error, Fault, quote};
use crate::files::code;
use crate::files::record::{self, Place};
use crate::generate::{GridSize, NotOffered, Request, Seed};
use crate::limits;
use crate::names::{choose, fold};
use crate::puzzle::{Graded, Level};
use crate::sorting::{ascending, grouped};
use crate::spec::Spec;
use crate::workers::Workers;

/// All the puzzles of a book, to be saved as the file that its spec names under `keep`.
///
/// That spec then prints them in their order and with their levels, whatever its seed or a later
/// release would give.
///
/// ```
/// use puzzlebook::{Book, KeptBook, MemoryStorage, Seed, Spec, Workers};
///
/// let spec = Spec::parse(r#"section = [{ variant = "classic", level = "easy", count = 4 }]"#)?;
/// let workers = Workers::per_core()?;
/// let mut kept = KeptBook::new(&spec, &workers)?;
/// kept.replace(&[3], &workers)?;
///
/// let files = MemoryStorage::default()
///     .with_file("book.toml", kept.spec_text("book-puzzles.jsonl")?)
///     .with_file("book-puzzles.jsonl", kept.to_records());
/// let spec = Spec::open_in(files, "book.toml")?.with_seed(Seed::new("any other"));
/// assert!(Book::build(&spec, &workers)?.puzzles().iter().cloned().eq(kept.puzzles()));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
pub struct KeptBook {
    spec: Spec,
    seed: Seed,
    plan: Manuscript,
    /// In the order that they are printed, each with its seat in the plan.
    puzzles: Vec<(usize, Arc<Graded>, Place)>,
    warnings: Vec<Fault>,
}

impl KeptBook {
    /// The puzzles that a build would print now: those that are kept already, and for the rest the
    /// seed's. For a book without a seed it draws one.
    pub fn new(spec: &Spec, workers: &Workers) -> Result<KeptBook, Error> {
        spec.check_book()?;
        KeptBook::settle(spec, Kept::of(spec, None, workers)?, usize::MAX, workers)
    }

    /// The puzzles of a file, such as a build of any release wrote, in place of any that are kept
    /// already. It fails if the spec has no place for one. The seed fills the places that are left.
    pub fn from_file(
        spec: &Spec,
        path: impl AsRef<Path>,
        workers: &Workers,
    ) -> Result<KeptBook, Error> {
        spec.check_book()?;
        let mut kept = Kept::from_file(spec, path.as_ref(), workers)?;
        // Its edition and its recipes are of no account, as long as the file fills the book.
        let mut unchecked = spec.clone();
        unchecked.edition = None;
        if let Ok(fresh) = Manuscript::new(&unchecked, None, None, workers) {
            tell_sections(&mut kept, &fresh, spec);
        }
        let plan = Manuscript::new(&unchecked, Some(kept.clone()), None, workers)?;
        if let Some(named) = plan.left_out(usize::MAX) {
            let cause = format!("the spec has no place for {named} of this file");
            let hint = "put its sections back as they were for that build, or build it again and then keep it";
            return Err(Fault::new(cause, hint).in_file(&kept.name).into());
        }
        KeptBook::settle(spec, Some(kept), usize::MAX, workers)
    }

    /// The puzzles of the spec's last build, which wrote this file. For a book that is not kept
    /// yet, that is [`from_file`](KeptBook::from_file). One that is keeps its own, and takes from the
    /// file only what it has gained since.
    pub fn after_build(
        spec: &Spec,
        path: impl AsRef<Path>,
        workers: &Workers,
    ) -> Result<KeptBook, Error> {
        spec.check_book()?;
        let Some(mut kept) = Kept::of(spec, None, workers)? else {
            return KeptBook::from_file(spec, path, workers);
        };
        let own = kept.puzzles.len();
        kept.add_new(Kept::from_file(spec, path.as_ref(), workers)?);
        KeptBook::settle(spec, Some(kept), own, workers)
    }

    /// Of the `kept` puzzles, only the first so many are the book's `own`.
    fn settle(
        spec: &Spec,
        kept: Option<Kept>,
        own: usize,
        workers: &Workers,
    ) -> Result<KeptBook, Error> {
        let plan = Manuscript::new(spec, kept, None, workers)?;
        let layout = lay_out(spec, &plan)?;
        let seed = spec.seed().cloned().unwrap_or_else(Seed::random);
        let (made, mut warnings) = plan.make(spec, &seed, workers)?;
        let cause = |named| {
            format!("the spec has no place for what was {named}, which the kept book now lacks")
        };
        warnings.extend(plan.left_out(own).map(|named| Fault::new(cause(named), "")));
        let is_doubtful = has_like_sections(&plan, spec);
        let puzzles = layout.placings().into_iter().map(|placing| {
            let (seat, section) = (placing.source, placing.source_section);
            let kept = plan.kept.as_ref().zip(plan.seats[seat]);
            let replaced = kept.map(|(kept, at)| kept.puzzles[at].stated.replaced.clone());
            let (spec_section, replaced) =
                (is_doubtful.then_some(section + 1), replaced.unwrap_or_default());
            (seat, made[seat].clone(), Place { spec_section, replaced, ..place(placing) })
        });
        Ok(KeptBook { spec: spec.clone(), seed, puzzles: puzzles.collect(), plan, warnings })
    }

    /// Its puzzles, in the order in which they are printed.
    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = GradedPuzzle> {
        self.puzzles.iter().map(|(_, graded, _)| GradedPuzzle(graded.clone()))
    }

    /// How many of them the seed made, since neither the kept book nor a file had them.
    pub fn new_count(&self) -> usize {
        self.plan.wanted.unmade().count()
    }

    /// What is suspect, such as kept puzzles that its spec no longer has a place for.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// The number, counted through all the sheets of a class, of a puzzle on one pupil's.
    pub fn number_of(&self, pupil: &str, number: usize) -> Result<usize, Error> {
        if !matches!(self.spec.design.job, Job::Class(_)) {
            let hint = "give the puzzles' numbers alone";
            return Err(Fault::new("this book has no pupils", hint).into());
        }
        let places = || self.puzzles.iter().map(|(.., place)| place);
        let sheets = places().filter_map(|it| Some((it.section_title.as_deref()?, it.section)));
        let mut sheets = Vec::from_iter(sheets);
        sheets.dedup();
        let numbered =
            sheets.iter().find(|sheet| sheet.1.is_some() && sheet.1 == fold(pupil).parse().ok());
        let sheet =
            numbered.map_or_else(|| choose("pupil", pupil, &sheets), |sheet| Ok(sheet.1))?;
        let found = places().position(|it| (it.section, it.number) == (sheet, Some(number)));
        let cause = || format!("the sheet of {} has no puzzle {number}", quote(pupil));
        Ok(found.ok_or_else(|| Fault::new(cause(), "give a number that is printed on it"))? + 1)
    }

    /// Swaps the puzzles with these numbers for new ones of the same kinds and of like score, which
    /// neither the book nor the files under `exclude` ever had. If it fails, nothing has changed.
    ///
    /// The puzzles of a class count on from sheet to sheet; see [`number_of`](KeptBook::number_of).
    pub fn replace(&mut self, numbers: &[usize], workers: &Workers) -> Result<(), Error> {
        let orders = Vec::from_iter(self.plan.wanted.orders());
        let mut kinds: BTreeMap<String, (Request, Vec<usize>)> = BTreeMap::new();
        for number in ascending(numbers.iter().copied()) {
            let Some((seat, graded, place)) = self.puzzles.get(number.wrapping_sub(1)) else {
                let hint = format!("its puzzles are 1 to {}", self.puzzles.len());
                return Err(Fault::new(format!("this book has no puzzle {number}"), hint).into());
            };
            let refuse = |why: &str, hint: &str| {
                Fault::new(format!("puzzle {number} cannot be replaced: {why}"), hint)
            };
            let most = limits::REPLACEMENTS;
            if place.replaced.len() >= most {
                let why = format!("it has been replaced {most} times, which is the limit");
                return Err(refuse(&why, "try another level or variant in its place").into());
            }
            let request = match (orders[*seat], graded.level()) {
                (Some(order), _) => order.request.clone(),
                (None, Some(level)) => {
                    like(graded, level).map_err(|no| refuse(&no.cause, &no.hint))?
                }
                (None, None) => {
                    let hint = "change it in the file that it comes from";
                    return Err(refuse("it is beyond every level", hint).into());
                }
            };
            // A list from a file of puzzles stays, in a new grid.
            let request =
                request.narrowed(None, graded.puzzle.list().filter(|_| orders[*seat].is_none()));
            kinds.entry(request.key()).or_insert((request, Vec::new())).1.push(number - 1);
        }

        let mut seen = self.plan.wanted.seen.clone();
        for (_, graded, place) in &self.puzzles {
            seen.note(Traces::of(graded));
            place.replaced.iter().flat_map(|it| code::read(it)).for_each(|it| seen.exclude(&it));
        }
        let in_class = self.puzzles.iter().filter(|_| self.plan.wanted.is_varied);
        let shunned = HashSet::from_iter(in_class.map(|(_, graded, _)| &graded.solution.grid));
        let (seed, mut swaps) = (self.plan.wanted.own_seed(&self.seed).part("replace"), Vec::new());
        for (request, places) in kinds.into_values() {
            let scores = Vec::from_iter(places.iter().map(|&at| self.puzzles[at].1.rating.score));
            let made = replace::like(&request, &scores, &shunned, (&seed, &mut seen), workers)?;
            swaps.extend(places.into_iter().zip(made));
        }
        for (at, new) in swaps {
            let (seat, graded, place) = &mut self.puzzles[at];
            place.replaced.push(code::write(&std::mem::replace(graded, new.into()).puzzle));
            self.plan.excluded.retain(|excluded| excluded != seat);
        }
        Ok(())
    }

    /// Whether it has every puzzle of a file, or one in its place. Saving it over that file then
    /// loses nothing.
    pub fn holds_all(&self, file: &PuzzleFile) -> bool {
        let each = self.puzzles.iter().flat_map(|(_, graded, place)| {
            let replaced = place.replaced.iter().flat_map(|it| code::read(it));
            replaced.chain([graded.puzzle.clone()]).map(|it| Fingerprint::of_puzzle(&it))
        });
        let own: HashSet<Fingerprint> = each.collect();
        file.puzzles().iter().all(|(_, puzzle)| own.contains(&Fingerprint::of_puzzle(&puzzle.0)))
    }

    /// Its file: a record on each line.
    pub fn to_records(&self) -> String {
        self.puzzles.iter().map(|(_, it, place)| record::write(it, place.clone()) + "\n").collect()
    }

    /// A book of large mazes can outgrow what a file of puzzles may hold.
    fn check_length(&self) -> Result<(), Fault> {
        let lengths =
            self.puzzles.iter().map(|(_, it, place)| record::write(it, place.clone()).len() + 1);
        let most = limits::PUZZLE_FILE_BYTES;
        if lengths.sum::<usize>() <= most {
            return Ok(());
        }
        let cause =
            format!("this book's puzzles take more than the limit of {} MB for a file", most >> 20);
        Err(Fault::new(cause, "split it into volumes"))
    }

    /// The text of its spec with `keep`, which names `file` unless it names one already. It fails
    /// if a file under `exclude` has one of its puzzles, or if its own would be too long to read.
    pub fn spec_text(&self, file: &str) -> Result<String, Error> {
        self.plan.check_excluded()?;
        self.check_length()?;
        let is_outdated = self.spec.check_edition(self.plan.wanted.orders().flatten()).is_err();
        Ok(self.spec.kept_text(file, is_outdated)?)
    }

    /// The text of the next volume's spec, which excludes this one and all that this one excludes.
    ///
    /// This volume's puzzles are to be in `file`, named from its spec's folder. `way_back` leads
    /// from the new spec's folder to that one, and is empty if they are the same.
    pub fn next_spec_text(&self, file: &str, way_back: &Path) -> Result<String, Error> {
        self.check_length()?;
        let last_day = self.puzzles.iter().filter_map(|(.., place)| place.date).max();
        Ok(self.spec.next_text(file, way_back, &self.seed, last_day)?)
    }
}

/// The request for a puzzle like one from a file. It is square, unless such oblongs are made.
fn like(graded: &Graded, level: Level) -> Result<Request, NotOffered> {
    let (rules, (size, rows)) = (graded.puzzle.variant(), graded.puzzle.size());
    let rows = rows.filter(|&rows| rules.genre().takes_rows(size, rows));
    Request::of_size(rules, GridSize::new(size, rows.unwrap_or(size)), level)
}

/// Whether two sections have puzzles of one kind and level, in a book whose records do not tell sections.
fn has_like_sections(plan: &Manuscript, spec: &Spec) -> bool {
    let is_plain = spec.design.job == Job::Book && spec.design.order == RunningOrder::Sections;
    let new = plan.wanted.lots.iter().filter(|lot| matches!(lot, Lot::New(_)));
    let kinds = new.flat_map(Lot::orders).map(|it| ((it.request.kind(), it.request.level()), ()));
    !is_plain && grouped(kinds).iter().any(|(_, alike)| alike.len() > 1)
}

/// If a file has the very kinds that a `fresh` plan prints, it is that plan's book, and its puzzles
/// are from the same sections.
fn tell_sections(kept: &mut Kept, fresh: &Manuscript, spec: &Spec) {
    let Ok(layout) = lay_out(spec, fresh) else { return };
    let (placings, orders) = (layout.placings(), Vec::from_iter(fresh.wanted.orders()));
    let is_alike = placings.len() == kept.puzzles.len()
        && placings.iter().zip(&kept.puzzles).all(|(placing, kept)| {
            let own = (kept.graded.puzzle.variant(), kept.graded.level());
            orders[placing.source]
                .is_none_or(|it| (it.request.variant(), Some(it.request.level())) == own)
        });
    if is_alike && has_like_sections(fresh, spec) {
        for (placing, kept) in placings.iter().zip(&mut kept.puzzles) {
            kept.stated.spec_section.get_or_insert(placing.source_section + 1);
        }
    }
}

debug_briefly!(KeptBook, |it| puzzles: it.puzzles.len());
