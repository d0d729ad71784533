//! The first stage of building: what a spec would print, worked out without making a puzzle.

use std::fmt::{self, Formatter};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::pages::Content;
use super::puzzle_set::{BookPuzzles, MadeFor};
use super::{Book, Figures, Pages, PuzzleSet, Specimen, book_plan, report};
use crate::book::daily::{self, Calendar};
use crate::book::kept::Kept;
use crate::book::lessons;
use crate::book::manuscript::Manuscript;
use crate::date::Date;
use crate::design::Printed;

use crate::error::{Error, Fault};
use crate::generate::Seed;
use crate::spec::Spec;
use crate::typeset::{BookLayout, DailyLayout, Outlook};
use crate::workers::Workers;

/// The proof that a spec can be printed, with its page plan, which it displays for people to read.
///
/// ```
/// use puzzlebook::{Plan, Spec, Workers};
///
/// let spec = Spec::parse(r#"section = [{ variant = "killer", level = "hard", count = 500 }]"#)?;
/// let plan = Plan::new(&spec, &Workers::new(1)?)?;
/// assert!(*plan.pages().start() >= 250);
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone)]
pub struct Plan {
    spec: Arc<Spec>,
    warnings: Vec<Fault>,
    planned: Planned,
}

#[derive(Clone)]
enum Planned {
    Book(Arc<Manuscript>, Arc<BookLayout>),
    /// A week that is only checked has no calendar.
    Daily(Option<Arc<Calendar>>, Arc<DailyLayout>),
}

impl Plan {
    /// Plans a book or, if the spec has `[[daily]]` entries, a week of sheets. It reads the spec's
    /// puzzle files and proves their puzzles.
    pub fn new(spec: &Spec, workers: &Workers) -> Result<Plan, Error> {
        Plan::after(None, spec, workers)
    }

    /// The same as [`Plan::new`] gives, but sooner for a spec that is like this one's: the puzzles
    /// that both take from files are not proved again.
    pub fn revised(&self, spec: &Spec, workers: &Workers) -> Result<Plan, Error> {
        Plan::after(self.book(), spec, workers)
    }

    fn after(earlier: Option<&Manuscript>, spec: &Spec, workers: &Workers) -> Result<Plan, Error> {
        if spec.is_daily() {
            return Plan::of_week(spec, None);
        }
        spec.check_book()?;
        let kept = Kept::of(spec, earlier.and_then(|it| it.kept.as_ref()), workers)?;
        let book = Manuscript::new(spec, kept, earlier, workers)?;
        let layout = book_plan::lay_out(spec, &book)?;
        book.check_excluded().map_err(|fault| spec.blame("keep", fault))?;
        let warnings = book_plan::warnings(spec, &book, &layout);
        let planned = Planned::Book(book.into(), layout.into());
        Ok(Plan { spec: spec.clone().into(), warnings, planned })
    }

    /// Plans the sheets of so many days, as [`Book::daily`](super::Book::daily) makes them.
    pub fn daily(spec: &Spec, first: Date, days: usize) -> Result<Plan, Error> {
        Plan::of_week(spec, Some(Calendar::new(spec, first.0, days)?.into()))
    }

    fn of_week(spec: &Spec, calendar: Option<Arc<Calendar>>) -> Result<Plan, Error> {
        spec.check_daily()?;
        spec.check_edition(spec.week.days.iter().flatten())?;
        spec.check_requests(spec.week.days.iter().flatten())?;
        let printed = Printed::of_orders(spec.week.days.iter().flatten());
        let first = spec.design.issues.map_or(1, |issues| issues.number);
        let last = calendar.as_deref().map_or(first, Calendar::last_number);
        let layout = DailyLayout::or_remedies(
            &spec.design,
            &Outlook { week: daily::runs(&spec.week), printed, last },
        );
        let layout = layout.map_err(|flaws| spec.layout_error(flaws, &[]))?;
        let warnings = [spec.warnings(), &spec.layout_faults(layout.warnings(), &[])].concat();
        let planned = Planned::Daily(calendar, layout.into());
        Ok(Plan { spec: spec.clone().into(), warnings, planned })
    }

    /// What is suspect in its spec and the spec's files.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// The fewest and most pages, which differ only by the room that hints may take. Sheets
    /// without dates count as the longest one.
    pub fn pages(&self) -> RangeInclusive<usize> {
        match &self.planned {
            Planned::Book(_, layout) => layout.summary().pages..=layout.summary().most_pages(),
            Planned::Daily(calendar, layout) => {
                let pages = layout.page_count(calendar.as_deref().map(Calendar::dates));
                pages..=pages
            }
        }
    }

    /// Whether a seed makes any difference to it.
    pub fn has_new_puzzles(&self) -> bool {
        self.book().is_none_or(|book| book.wanted.has_new_puzzles())
    }

    /// How many of its puzzles are kept ones.
    pub fn kept_count(&self) -> usize {
        self.book().map_or(0, |book| book.seats.iter().flatten().count())
    }

    /// Fails as [`Plan::make_puzzles`] would if a small grid has fewer puzzles than are asked for.
    /// It makes those of no kind that has plenty.
    pub fn check_stock(&self, workers: &Workers) -> Result<(), Error> {
        let seed = self.seed().unwrap_or_else(|| Seed::new("stock"));
        self.book().map_or(Ok(()), |book| book.wanted.check_stock(&seed, workers))
    }

    fn book(&self) -> Option<&Manuscript> {
        if let Planned::Book(book, _) = &self.planned { Some(book) } else { None }
    }

    /// Its counts and sizes.
    pub fn figures(&self) -> Figures {
        match &self.planned {
            Planned::Book(_, layout) => Figures::of_book(&layout.summary()),
            Planned::Daily(calendar, layout) => {
                let orders = calendar.iter().flat_map(|calendar| calendar.orders());
                let puzzles = orders.map(|(_, order)| order.count).sum();
                Figures::of_sheets(layout, *self.pages().start(), puzzles)
            }
        }
    }

    /// How it will look, without the wait for all its puzzles. Daily sheets are made in full.
    pub fn specimen(&self, workers: &Workers) -> Result<Specimen, Error> {
        let Planned::Book(book, layout) = &self.planned else {
            return Ok(Specimen(self.set(&self.make_puzzles(workers)?, workers)?));
        };
        let entries = BookPuzzles::new(book.wanted.samples(workers)?).entries(false, workers)?;
        let volume =
            layout.set(&entries).map_err(|it| self.spec.layout_error(it, &book.origins))?;
        let (content, warnings, origins) = (Content::Book(volume.into()), Vec::new(), Vec::new());
        Ok(Specimen(Pages { seed: None, kept: 0, warnings, content, origins }))
    }

    /// Makes its puzzles, which is the slow stage. For a book without a seed it draws one.
    ///
    /// Daily sheets need dates, so their plan must come from [`Plan::daily`].
    pub fn make_puzzles(&self, workers: &Workers) -> Result<PuzzleSet, Error> {
        let seed = self.seed().unwrap_or_else(Seed::random);
        match &self.planned {
            Planned::Book(book, _) => {
                let (puzzles, warnings) = book.make(&self.spec, &seed, workers)?;
                let made = MadeFor::Book(book.clone(), BookPuzzles::new(puzzles).into());
                Ok(PuzzleSet { seed: self.has_new_puzzles().then_some(seed), made, warnings })
            }
            Planned::Daily(Some(calendar), _) => {
                let made = MadeFor::Daily(calendar.clone(), calendar.make(&seed, workers)?.into());
                Ok(PuzzleSet { seed: Some(seed), made, warnings: Vec::new() })
            }
            Planned::Daily(None, _) => {
                let cause = "this plan is for daily sheets, and has no dates";
                Err(Fault::new(cause, "make it with `Plan::daily`").into())
            }
        }
    }

    /// Whether these are the puzzles that it would make: its sections, files, exclusions, dates and
    /// seed are those that they were made for. A book without a seed takes those of any.
    pub fn wants(&self, puzzles: &PuzzleSet) -> bool {
        let is_alike = match (&self.planned, &puzzles.made) {
            (Planned::Book(book, _), MadeFor::Book(made_for, _)) => book.wanted == made_for.wanted,
            (Planned::Daily(calendar, _), MadeFor::Daily(made_for, _)) => {
                calendar.as_ref() == Some(made_for)
            }
            _ => false,
        };
        is_alike && self.seed().zip(puzzles.seed()).is_none_or(|(own, theirs)| own == *theirs)
    }

    /// Puts puzzles on its pages, without drawing any yet. It refuses those that it does not
    /// [want](Plan::wants).
    pub fn set(&self, puzzles: &PuzzleSet, workers: &Workers) -> Result<Pages, Error> {
        let mut warnings = [&self.warnings[..], &puzzles.warnings].concat();
        let content = match (&self.planned, self.wants(puzzles).then_some(&puzzles.made)) {
            (Planned::Book(book, layout), Some(MadeFor::Book(_, puzzles))) => {
                let origins = &book.origins;
                let entries = puzzles.entries(self.spec.design.hints, workers)?;
                let volume = match layout.course() {
                    Some(course) if lessons::gives_away(course, &entries) => {
                        book_plan::with_another_example(&self.spec, book, layout, &entries)?
                            .set(&entries)
                    }
                    _ => layout.set(&entries),
                };
                let volume = volume.map_err(|flaws| self.spec.layout_error(flaws, origins))?;
                warnings.extend(self.spec.layout_faults(volume.warnings.clone(), origins));
                Content::Book(volume.into())
            }
            (Planned::Daily(_, layout), Some(MadeFor::Daily(_, days))) => {
                warnings.extend(self.spec.layout_faults(Vec::from_iter(layout.overrun(days)), &[]));
                Content::Daily(layout.clone(), days.clone())
            }
            _ => {
                let cause =
                    "these puzzles were made for other sections, files, dates or another seed";
                let hint = "make this plan's own with `Plan::make_puzzles`";
                return Err(Fault::new(cause, hint).into());
            }
        };
        let origins = self.book().map(|book| book.origins.clone()).unwrap_or_default();
        let (seed, kept) = (puzzles.seed.clone(), self.kept_count());
        Ok(Pages { seed, kept, warnings, content, origins })
    }

    /// `None` if it is left to chance.
    fn seed(&self) -> Option<Seed> {
        let is_daily = matches!(self.planned, Planned::Daily(..));
        if is_daily { Some(self.spec.daily_seed()) } else { self.spec.seed().cloned() }
    }
}

impl Book {
    /// Plans the pages, makes the puzzles and sets them. A spec that cannot fit fails before any
    /// puzzle is made.
    pub fn build(spec: &Spec, workers: &Workers) -> Result<Book, Error> {
        spec.check_book()?;
        Book::of_plan(&Plan::new(spec, workers)?, workers)
    }

    /// Makes a sheet for each issue among so many days, each with the answers of the issue before.
    ///
    /// A date's puzzles depend only on the seed, the date and the spec's entries for its weekday.
    ///
    /// ```
    /// use puzzlebook::{Book, Spec, Workers};
    ///
    /// let sheets = Book::daily(&Spec::default(), "2027-03-01".parse()?, 2, &Workers::per_core()?)?;
    /// assert_eq!(sheets.pages(), 2);
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn daily(spec: &Spec, first: Date, days: usize, workers: &Workers) -> Result<Book, Error> {
        Book::of_plan(&Plan::daily(spec, first, days)?, workers)
    }

    fn of_plan(plan: &Plan, workers: &Workers) -> Result<Book, Error> {
        plan.set(&plan.make_puzzles(workers)?, workers)?.to_book(workers)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.planned {
            Planned::Book(_, layout) => report::write_book(f, &layout.summary(), &self.spec),
            Planned::Daily(_, layout) => report::write_week(f, &self.spec.week, layout.squares()),
        }
    }
}

debug_briefly!(Plan, |it| pages: it.pages());
