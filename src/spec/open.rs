//! Reading a spec, and finding the files that a copy of it needs beside it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::top::TOP;
use super::unknown::unknown;

use super::{Spec, daily, is_daily, job, look, pupils, section, wording};
use crate::design::{AnswerPlace, Job, RunningOrder};
use crate::error::{Error, Fault};
use crate::keys::{self, Key, Table};
use crate::limits;
use crate::puzzle::Symbols;
use crate::sorting::map_of;
use crate::storage::{DiskStorage, Loader, Storage, read_stream};

/// How much a book needs of a file that its spec names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Needed {
    /// All of it.
    Whole,
    /// It is a class list with more than the names. This text gives the same sheets.
    Names(String),
    /// It is a class list whose names cannot be found.
    Unclear,
}

impl Spec {
    /// Reads a spec file. Paths in it are relative to its folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Spec, Error> {
        Spec::open_in(DiskStorage, path)
    }

    /// Reads a spec file from a storage, which is then the source of every file that it names.
    pub fn open_in(storage: impl Storage + 'static, path: impl AsRef<Path>) -> Result<Spec, Error> {
        let (loader, path) = (Loader(Arc::new(storage)), path.as_ref());
        let mut spec = read(path, &loader.read(path, limits::SPEC_BYTES)?, loader).vetted()?;
        spec.source.inputs.push(path.into());
        Ok(spec)
    }

    /// Reads the text of a spec. Paths in it are relative to the current folder.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Spec, Error> {
        let bytes = read_stream("spec", text.as_ref(), limits::SPEC_BYTES)?;
        read("spec".as_ref(), &bytes, Loader::default()).vetted()
    }

    /// The text of a spec's file as the reader sees it, however the file was saved.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Error> {
        Ok(keys::decode(name, &read_stream(name, bytes, limits::SPEC_BYTES)?)?)
    }

    /// The files that a spec names and a storage has. It goes as far as it can in a faulty spec.
    pub fn used_files(
        storage: impl Storage + 'static,
        path: impl AsRef<Path>,
    ) -> BTreeMap<PathBuf, Needed> {
        let (loader, path) = (Loader(Arc::new(storage)), path.as_ref());
        let bytes = loader.read(path, limits::SPEC_BYTES).unwrap_or_default();
        let Spec { source, class_file, class_list, .. } = read(path, &bytes, loader);
        let mut used = map_of(source.inputs.iter().map(|it| (it.clone(), Needed::Whole)));
        // A class list may be printed too, as a page of text.
        let is_named_once =
            |path: &PathBuf| source.inputs.iter().filter(|it| *it == path).count() == 1;
        if let Some(path) = class_file.filter(is_named_once) {
            let needed = class_list.map(|it| it.extract.map_or(Needed::Whole, Needed::Names));
            used.insert(path, needed.unwrap_or(Needed::Unclear));
        }
        used.remove(path);
        used
    }

    /// Refuses it if it has faults, and otherwise settles its seed and its language tag.
    fn vetted(mut self) -> Result<Spec, Error> {
        Error::unless_empty(std::mem::take(&mut self.source.faults))?;
        if self.is_archive() {
            self.seed = Some(self.daily_seed());
        }
        if let Some(typed) = self.design.wording.get_mut("book.language") {
            let tag = crate::words::tag(typed);
            // A PDF's empty tag says that its language is unknown.
            *typed = tag.clone().unwrap_or_default();
            let warning = tag.err().map(|warning| self.blame("wording.book.language", warning));
            self.source.warnings.extend(warning);
        }
        Ok(self)
    }
}

fn read(path: &Path, bytes: &[u8], loader: Loader) -> Spec {
    let from_top = |top: Table| from_table(&top.with_keys(Key::all()));
    let (spec, source) = Table::parse(&loader, path, bytes, unknown, from_top);
    Spec { source, loader, ..spec.unwrap_or_default() }
}

/// The keys that stand alone are read by their rows, and then those that depend on others.
fn from_table(top: &Table) -> Spec {
    let mut spec = TOP.read(top);
    spec.design.job = match (top.has("pupils"), top.has("calendar")) {
        // A class of one stands in for a faulty list, so that other keys are read as a class's.
        (true, _) => Job::Class(pupils::read(top, &mut spec).unwrap_or(vec![String::new()])),
        (_, true) => job::calendar(top, &mut spec.design),
        _ => Job::Book,
    };
    let design = &mut spec.design;
    design.page = look::page(&top.table("page"));
    let shop = design.page.shop;
    if let Job::Class(_) = design.job {
        if shop.binds {
            let cause = format!("{} binds books, and pupils' sheets are loose", shop.name);
            top.refuse_if_present("page.printer", Fault::new(cause, "set `printer = \"home\"`"));
        }
        if !top.table("answers").has("place") {
            design.answers.place = AnswerPlace::Separate;
        }
    }
    let is_calendar = matches!(design.job, Job::Calendar { .. });
    let front = top.table("front");
    design.front = look::front(&front, shop.binds || is_calendar);
    look::lead_finger(design, |key| front.has_sound(key));
    if !design.front.openers {
        let cause = "`week_starts` is for the page that opens each month, and this book has none";
        let fault = Fault::new(cause, "take it out, or set `openers = true` under [front]");
        top.refuse_if_present("calendar.week_starts", fault);
    }
    design.cover = look::cover(top, &design.page, &design.front);
    if !top.has("subtitle") {
        // A calendar of one whole year says which, unless its title does.
        let year = job::whole_year(&design.job).map(|year| year.to_string());
        design.subtitle =
            year.filter(|year| design.title.as_ref().is_some_and(|it| !it.contains(year)));
    }
    (design.wording, spec.wording_source) = wording::read(top);
    spec.week = daily::week(top, design);
    daily::check_periodical(top, design, &spec.week);
    spec.sections = section::read_all(top, design);
    // A magazine mixes its kinds, unless it is told not to.
    let has_mix = design.page.is_magazine() && design.job == Job::Book && spec.sections.len() > 1;
    if has_mix && !top.has("order") {
        design.order = RunningOrder::Rising;
    }
    job::refuse_clashes(top, &design.job);
    if is_daily(|key| top.has(key)) {
        daily::book_keys().for_each(|(key, fault)| top.refuse_if_present(key, fault));
    } else if top.has("section") || top.has("calendar") {
        for key in daily::SHEET_KEYS {
            let cause = format!("[{key}] is for daily sheets, not books");
            top.refuse_if_present(key, Fault::new(cause, "take it out"));
        }
    }
    let is_symbolic = |it: &Symbols| it.have_legend();
    let symbols =
        spec.sections.iter().map(|it| &it.design.symbols).chain(spec.week.symbols.iter().flatten());
    look::check_cut_outs(top, &design.page, symbols.clone().any(is_symbolic));
    spec
}
