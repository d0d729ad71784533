//! From TOML to a validated spec.

mod cells;
mod daily;
mod edit;
mod edition;
mod job;
mod look;
mod markdown;
mod open;
mod order;
mod pupils;
mod roster;
mod schema;
mod section;
mod sequel;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod top;
mod unknown;
mod volume;
mod word_file;
mod wording;
mod words;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub use daily::Week;
pub use edit::Change;
pub use open::Needed;
pub use order::Order;
pub use roster::ClassList;
pub use section::{FileChoice, too_many};
pub use word_file::{WordFile, is_file as is_word_file};
pub use words::Spelling;

use crate::date::Date;
use crate::design::{Design, Job, KeyFault, measure};
use crate::error::{Error, Fault};
use crate::generate::{Request, Seed};
use crate::keys::Source;
use crate::puzzle::Edition;
use crate::storage::Loader;
use crate::words::Language;
use section::SpecSection;

/// What a book, or a series of daily sheets, is to hold and how it is to look.
///
/// Reading a spec checks its keys and values and loads the files that it names, apart from
/// puzzle files. A `Plan` reads those, and checks that it fits on its pages. The default
/// spec has no keys, which is enough for daily sheets.
///
/// ```
/// use puzzlebook::Spec;
///
/// let error = Spec::parse("titel = \"Winter Puzzles\"").unwrap_err();
/// assert_eq!(error.faults()[0].line(), Some(1));
/// assert_eq!(error.faults()[0].hint(), Some("did you mean `title`?"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub(crate) design: Design,
    pub(crate) seed: Option<Seed>,
    /// That whose puzzles it expects.
    pub(crate) edition: Option<Edition>,

    pub(crate) sections: Vec<SpecSection>,
    /// Puzzle files whose puzzles must not recur.
    pub(crate) exclude: Vec<PathBuf>,
    /// The file of its kept puzzles.
    pub(crate) keep: Option<PathBuf>,
    pub(crate) week: Week,
    /// Where its puzzle files are read from.
    pub(crate) loader: Loader,
    source: Source,
    /// The file of wording that it names.
    wording_source: Option<Source>,
    /// The file that lists its pupils, and what was found in that.
    class_file: Option<PathBuf>,
    class_list: Option<ClassList>,
}

/// Whether a spec with some keys at its top is for daily sheets.
fn is_daily(has: impl Fn(&str) -> bool) -> bool {
    has("daily") && !has("calendar")
}

impl Spec {
    /// Replaces the edition whose puzzles it expects. Planning refuses it if they have changed since.
    #[must_use]
    pub fn with_edition(mut self, edition: Edition) -> Spec {
        self.source.forget("edition");
        Spec { edition: Some(edition), ..self }
    }

    /// Replaces its language. Its own `[wording]` still has the last word.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Spec {
        self.design.language = language;
        self
    }

    /// Replaces its seed.
    #[must_use]
    pub fn with_seed(self, seed: Seed) -> Spec {
        Spec { seed: Some(seed), ..self }
    }

    /// Replaces its paper with one named as in a spec, such as `letter` or `6x9in`.
    pub fn with_paper(mut self, paper: &str) -> Result<Spec, Error> {
        if self.design.panel.is_some() {
            let cause = "this spec has a [panel], which has its own size";
            return Err(Fault::new(cause, "change its `width` instead of the paper").into());
        }
        self.design.page.paper = measure::paper(paper)?;
        self.source.forget("page.paper");
        look::lead_finger(&mut self.design, |key| self.source.has(&format!("front.{key}")));
        Ok(self)
    }

    /// Its seed. A book without one draws its own.
    pub fn seed(&self) -> Option<&Seed> {
        self.seed.as_ref()
    }

    /// The file of its kept puzzles, if it is a [kept book](crate::KeptBook).
    pub fn kept_file(&self) -> Option<&Path> {
        self.keep.as_deref()
    }

    /// The text of a spec after some changes, with all else as it was, comments too.
    ///
    /// ```
    /// use puzzlebook::{Change, Spec};
    ///
    /// let text = Spec::edit("seed = 1  # any number\n", &[Change::set("seed", "2026")])?;
    /// assert_eq!(text, "seed = 2026  # any number\n");
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn edit(text: &str, changes: &[Change]) -> Result<String, Error> {
        Ok(edit::apply(text, changes)?)
    }

    /// Every file that building it reads, itself included. Output must not replace any of them.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.source.inputs
    }

    /// What was found in its file of pupils, if it has one.
    pub fn class_list(&self) -> Option<&ClassList> {
        self.class_list.as_ref()
    }

    /// What is suspect in it, though not wrong enough to refuse it.
    pub fn warnings(&self) -> &[Fault] {
        &self.source.warnings
    }

    /// What its print shop refuses in a book of any length. A `Plan` finds these too, but more slowly.
    pub fn shop_faults(&self) -> Vec<Fault> {
        self.layout_faults(self.design.page.shop_flaws(), &[])
    }

    /// Whether it describes daily sheets, and not a book.
    pub fn is_daily(&self) -> bool {
        is_daily(|key| self.source.has(key))
    }

    /// The date of its first issue, if it has `[issues]`.
    pub fn first_issue(&self) -> Option<Date> {
        self.design.issues?.first.map(Date)
    }

    /// What sets its puzzles apart from the first volume's, if it is a later one.
    pub(crate) fn volume(&self) -> Option<String> {
        self.design.volume.as_deref().and_then(volume::in_seed)
    }

    /// Daily puzzles are never left to chance.
    pub(crate) fn daily_seed(&self) -> Seed {
        self.seed.clone().unwrap_or_else(|| Seed::new(daily::DAILY_SEED))
    }

    /// Whether it is a book of the very puzzles that its daily sheets would have.
    pub(crate) fn is_archive(&self) -> bool {
        matches!(self.design.job, Job::Calendar { .. }) && self.sections.is_empty()
    }

    /// Refuses a spec that does not describe a book.
    pub(crate) fn check_book(&self) -> Result<(), Error> {
        let fault = if self.is_daily() {
            Fault::new("this spec describes daily sheets, not a book", "use `puzzlebook daily`")
        } else if self.sections.is_empty() && !self.is_archive() {
            let hint = "add one:\n[[section]]\nvariant = \"classic\"\nlevel = \"easy\"\ncount = 12\n\
                        or, if it is for daily sheets, run `puzzlebook daily` on it";
            Fault::new("this spec has no [[section]], so its book has no puzzles", hint)
        } else {
            return Ok(());
        };
        Err(self.blame("daily", fault).into())
    }

    /// Refuses the first of these that turns out to be too rare, since each takes seconds to try.
    pub(crate) fn check_requests<'a>(
        &self,
        new: impl IntoIterator<Item = &'a Order>,
    ) -> Result<(), Error> {
        let new: HashSet<_> = new.into_iter().map(|order| &order.request).collect();
        let sections =
            self.sections.iter().zip(0..).map(|(it, at)| (format!("section.{at}"), &it.orders));
        for (table, orders) in sections.chain(self.week.entries()) {
            let mut requests =
                orders.iter().map(|order| &order.request).filter(|it| new.contains(it));
            if let Err(refusal) = requests.try_for_each(Request::check) {
                let options = ["technique", "givens", "largest_cage", "symmetry", "operators"];
                let own = Some(refusal.option).filter(|&key| key != "variant");
                let mut options =
                    own.into_iter().chain(options).map(|key| format!("{table}.{key}"));
                return Err(Error::from(match options.find(|key| self.source.has(key)) {
                    Some(key) => self.blame(&key, Fault::from(refusal).or_without()),
                    None => self.blame(&format!("{table}.variant"), refusal.into()),
                }));
            }
        }
        Ok(())
    }

    /// Refuses keys that would do nothing on a daily sheet.
    pub(crate) fn check_daily(&self) -> Result<(), Error> {
        let present = daily::book_keys().filter(|(key, _)| self.source.has(key));
        let faults = present.map(|(key, fault)| self.blame(key, fault));
        Error::unless_empty(faults.collect())
    }

    /// Points a fault at a dotted key such as `section.0.count`, or else at the table around it.
    pub(crate) fn blame(&self, key: &str, fault: Fault) -> Fault {
        let file = self.wording_source.as_ref().filter(|_| !self.source.has(key));
        if let (Some(file), Some(bare)) = (file, key.strip_prefix("wording.")) {
            return file.blame(if file.has(key) { key } else { bare }, fault);
        }
        self.source.blame(key, fault)
    }

    /// The typesetter's faults, each at its line. `origins` has the spec's section for each of
    /// the book's.
    pub(crate) fn layout_faults(&self, flaws: Vec<KeyFault>, origins: &[usize]) -> Vec<Fault> {
        let fault = |KeyFault { key, section, cause, hint, remedies, .. }| {
            let fault = remedies.into_iter().fold(Fault::new(cause, hint), Fault::or);
            let key = match section.and_then(|section| origins.get(section)) {
                Some(section) => format!("section.{section}.{key}"),
                None => self.week.blamed(key),
            };
            self.blame(&key, fault)
        };
        flaws.into_iter().map(fault).collect()
    }

    pub(crate) fn layout_error(&self, flaws: Vec<KeyFault>, origins: &[usize]) -> Error {
        Error::input(self.layout_faults(flaws, origins))
    }
}
