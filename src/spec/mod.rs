//! From TOML to a validated spec.

mod cover;
mod daily;
mod edit;
mod font;
mod job;
mod keys;
mod look;
mod markdown;
mod picture;
mod pupils;
mod roster;
mod section;
mod sequel;
mod shop;
mod source;
mod symbols;
mod syntax;
mod table;
mod text;
mod theme;
mod used;
mod value;
mod volume;
mod wording;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use daily::Week;
pub use edit::Change;
pub use keys::{Absent, Choice, Form, Key};
pub use roster::ClassList;
pub use section::{Content, FileChoice, Order, Section, too_many};
pub use used::Needed;

use crate::design::{Design, Job, KeyFault, Language, language, measure};
use crate::error::{Error, Fault};
use crate::generate::{Request, Seed};
use crate::limits;
use crate::puzzle::Edition;
use crate::storage::{DiskStorage, Loader, Storage, read_stream};
use source::Source;
use table::{Reader, Table};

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
    /// What sets its puzzles apart from the first volume's, if it is a later one.
    pub(crate) volume: Option<String>,
    pub(crate) sections: Vec<Section>,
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
    inputs: Vec<PathBuf>,
    class_list: Option<ClassList>,
    warnings: Vec<Fault>,
}

/// Whether a spec with some keys at its top is for daily sheets.
fn is_daily(has: impl Fn(&str) -> bool) -> bool {
    has("daily") && !has("calendar")
}

impl Spec {
    /// Reads a spec file. Paths in it are relative to its folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Spec, Error> {
        Spec::open_in(DiskStorage, path)
    }

    /// Reads a spec file from a storage, which is then the source of every file that it names.
    pub fn open_in(storage: impl Storage + 'static, path: impl AsRef<Path>) -> Result<Spec, Error> {
        let (loader, path) = (Loader(Arc::new(storage)), path.as_ref());
        let bytes = loader.read(path, limits::SPEC_BYTES)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut spec = Spec::from_bytes(&path.display().to_string(), &bytes, loader, folder)?;
        spec.inputs.push(path.into());
        Ok(spec)
    }

    /// Reads the text of a spec. Paths in it are relative to the current folder.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Spec, Error> {
        let bytes = read_stream("spec", text.as_ref(), limits::SPEC_BYTES)?;
        Spec::from_bytes("spec", &bytes, Loader::default(), Path::new(""))
    }

    /// The text of a spec's file as the reader sees it, however the file was saved.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Error> {
        Ok(syntax::decode(name, &read_stream(name, bytes, limits::SPEC_BYTES)?)?)
    }

    fn from_bytes(name: &str, bytes: &[u8], loader: Loader, folder: &Path) -> Result<Spec, Error> {
        let (read, inputs) = Reader::read(name, bytes, &loader, folder, Spec::from_table);
        let ((spec, source), class_list) = (read?, inputs.class_list);
        Ok(Spec { source, inputs: inputs.paths, class_list, loader, ..spec }.vetted())
    }

    /// Settles its language tag, and notes what is suspect.
    fn vetted(mut self) -> Spec {
        self.warnings.append(&mut self.source.warnings);
        if self.is_archive() {
            self.seed = Some(self.daily_seed());
        }

        if let Some(typed) = self.design.wording.get_mut("book.language") {
            let tag = language::tag(typed);
            // A PDF's empty tag says that its language is unknown.
            *typed = tag.clone().unwrap_or_default();
            self.warnings
                .extend(tag.err().map(|warning| self.blame("wording.book.language", warning)));
        }
        self
    }

    fn from_table(top: &Table) -> Spec {
        top.check_keys(&keys::TOP);
        let mut design = look::read(top);
        let wording_source;
        (design.wording, wording_source) = wording::read(top);
        let class = if let Job::Class(names) = &design.job { Some(names.len()) } else { None };
        let sections = section::read_all(top, class, &mut design);
        let spec = Spec {
            volume: design.volume.as_deref().and_then(volume::in_seed),
            design,
            edition: top.get("edition", |value| Edition::read(&value.short_text()?)),
            seed: top.get("seed", |value| Seed::read(&value.short_text()?)),
            sections,
            exclude: top.list("exclude", limits::EXCLUDED_FILES, |value| value.file()),
            keep: top.get("keep", |value| value.file()),
            week: daily::read(top),
            wording_source,
            ..Spec::default()
        };
        job::refuse_clashes(top, &spec.design.job);
        if is_daily(|key| top.has(key)) {
            daily::book_keys().for_each(|(key, fault)| top.refuse_if_present(key, fault));
        }
        spec
    }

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
        self.design.page.paper = measure::paper(paper)?;
        self.source.forget("page.paper");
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
        &self.inputs
    }

    /// What was found in its file of pupils, if it has one.
    pub fn class_list(&self) -> Option<&ClassList> {
        self.class_list.as_ref()
    }

    /// What is suspect in it, though not wrong enough to refuse it.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// What its print shop refuses in a book of any length. A `Plan` finds these too, but more slowly.
    pub fn shop_faults(&self) -> Vec<Fault> {
        self.layout_faults(self.design.page.shop_flaws(), &[])
    }

    /// Whether it describes daily sheets, and not a book.
    pub fn is_daily(&self) -> bool {
        is_daily(|key| self.source.has(key))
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

    /// Refuses to make puzzles whose recipe has changed since its edition.
    pub(crate) fn check_edition<'a>(
        &self,
        new: impl IntoIterator<Item = &'a Order>,
    ) -> Result<(), Fault> {
        let Some(edition) = self.edition else { return Ok(()) };
        for Order { request, .. } in new {
            request.check_edition(edition).map_err(|refusal| self.outdated(&refusal.cause))?;
            if edition < Edition::SERIES && self.volume.is_some() && !self.is_archive() {
                let cause = format!(
                    "since edition {}, a later volume has other puzzles than its seed gives the first",
                    Edition::SERIES
                );
                return Err(self.outdated(&cause));
            }
        }
        Ok(())
    }

    /// That it would not get the puzzles of its edition, with the step to take.
    pub(crate) fn outdated(&self, cause: &str) -> Fault {
        let current = Edition::CURRENT;
        if !self.source.has("edition") {
            return Fault::new(cause, format!("ask for edition {current} to get those"));
        }
        let mut hint = format!("set `edition = {current}` to get those");
        if !self.sections.is_empty() || self.is_archive() {
            hint += ";\nto print a book as it was, run `puzzlebook keep` on this spec, with --from and its puzzle file";
        }
        self.blame("edition", Fault::new(cause, hint).or_with(&current.to_string()))
    }

    /// Refuses the first of these that turns out to be too rare, since each takes seconds to try.
    pub(crate) fn check_requests<'a>(
        &self,
        new: impl IntoIterator<Item = &'a Order>,
    ) -> Result<(), Error> {
        let new: HashSet<_> = new.into_iter().map(|order| &order.request).collect();
        let sections =
            self.sections.iter().enumerate().filter_map(|(at, section)| match &section.content {
                Content::New(orders) => Some((format!("section.{at}"), orders)),
                Content::File(_) => None,
            });
        for (table, orders) in sections.chain(self.week.entries()) {
            let mut requests =
                orders.iter().map(|order| &order.request).filter(|it| new.contains(it));
            if let Err(refusal) = requests.try_for_each(Request::check) {
                let keys =
                    ["technique", "givens", "largest_cage", "symmetry", "operators", "variant"];
                let key = keys
                    .map(|key| format!("{table}.{key}"))
                    .into_iter()
                    .find(|key| self.source.has(key));
                let fault = match key.as_ref().is_some_and(|key| !key.ends_with("variant")) {
                    true => Fault::from(refusal).or_without(),
                    false => refusal.into(),
                };
                return Err(self.blame(&key.unwrap_or(table), fault).into());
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
            let (key, fault) = match section.and_then(|section| origins.get(section)) {
                Some(section) => (format!("section.{section}.{key}"), fault),
                None => self.week.reword(key, fault),
            };
            self.blame(&key, fault)
        };
        flaws.into_iter().map(fault).collect()
    }

    pub(crate) fn layout_error(&self, flaws: Vec<KeyFault>, origins: &[usize]) -> Error {
        Error::input(self.layout_faults(flaws, origins))
    }
}
