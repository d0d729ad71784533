//! What to change when grids have no room. Each remedy is tried on the whole book first.

use std::collections::BTreeMap;

use super::layout::BookLayout;
use crate::design::{Design, KeyFault, Room, SectionOutline, measure};
use crate::error;
use crate::genres::Course;

/// A remedy that changes more counts than this is too long for a hint.
const MOST_COUNTS: usize = 4;

/// A place in a spec that can hold `per_page`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SpecTable {
    Page,
    Answers,
    Section(usize),
}

/// Changes to a spec.
#[derive(Clone, Default)]
struct Adjustment {
    paper: Option<&'static str>,
    is_upright: bool,
    per_page: BTreeMap<SpecTable, usize>,
}

/// Changes that were tried, and the flaws that they left.
type Failure = (Adjustment, Vec<KeyFault>);

/// A book that was refused.
struct RefusedBook<'a> {
    design: &'a Design,
    sections: &'a [SectionOutline],
    course: Option<&'a Course>,
    origins: &'a [usize],
}

/// Gives each flaw for want of room a hint. `origins` has the spec's section for each of the book's.
pub fn with_remedies(
    mut flaws: Vec<KeyFault>,
    design: &Design,
    sections: &[SectionOutline],
    course: Option<&Course>,
    origins: &[usize],
) -> Vec<KeyFault> {
    if flaws.iter().all(|flaw| flaw.room.is_none()) {
        return flaws;
    }
    let book = RefusedBook { design, sections, course, origins };
    // Upright on the same paper, then other papers, and then both.
    let turned = design.page.landscape.then_some(true);
    let papers = [false]
        .into_iter()
        .chain(turned)
        .flat_map(|it| measure::LARGER_PAPERS.map(|name| (Some(name), it)));
    let sheets = turned.map(|_| (None, true)).into_iter().chain(papers);
    let mut sheets =
        sheets.map(|(paper, is_upright)| Adjustment { paper, is_upright, ..Default::default() });

    let fewer = book.with_fewer((Adjustment::default(), flaws.clone()));
    let mut remedies = Vec::from_iter(fewer.clone().ok());
    let mut failures = Vec::new();
    remedies.extend(sheets.find(|sheet| {
        book.attempt(sheet).map_err(|flaws| failures.push((sheet.clone(), flaws))).is_ok()
    }));
    // Laying out a long book is slow, so both are changed only where no count alone has room.
    if remedies.is_empty() && fewer.as_ref().is_err_and(|flaw| flaw.room.is_some()) {
        remedies.extend(failures.into_iter().find_map(|failure| book.with_fewer(failure).ok()));
    }
    remedies.retain(|remedy| remedy.per_page.len() <= MOST_COUNTS);

    for flaw in flaws.iter_mut().filter(|flaw| flaw.room.is_some()) {
        let ways: Vec<String> = remedies.iter().map(|way| way.words(book.table(flaw))).collect();
        if !ways.is_empty() {
            flaw.hint = format!("{} would fit", ways.join(" or "));
            flaw.remedies = remedies.iter().map(Adjustment::changes).collect();
        } else if let (Some(Room::For(_)), Err(next)) = (flaw.room, &fewer) {
            flaw.hint += &format!(", but even then {}", next.cause);
        }
    }
    flaws
}

impl RefusedBook<'_> {
    /// Where the `per_page` that a flaw blames is.
    fn table(&self, flaw: &KeyFault) -> SpecTable {
        match flaw.section {
            Some(section) => SpecTable::Section(self.origins[section]),
            None if flaw.key.starts_with("answers") => SpecTable::Answers,
            None => SpecTable::Page,
        }
    }

    fn attempt(&self, remedy: &Adjustment) -> Result<(), Vec<KeyFault>> {
        let (mut design, mut sections) = (self.design.clone(), self.sections.to_vec());
        let page = &mut design.page;
        page.landscape &= !remedy.is_upright;
        if let Some(name) = remedy.paper {
            page.paper = measure::paper(name).expect("a spec can name each of these papers");
        }
        let count = |table| remedy.per_page.get(&table).copied();
        page.per_page = count(SpecTable::Page).or(page.per_page);
        design.answers.per_page = count(SpecTable::Answers).or(design.answers.per_page);
        for (section, &origin) in sections.iter_mut().zip(self.origins) {
            section.design.per_page = count(SpecTable::Section(origin)).or(section.design.per_page);
        }
        BookLayout::teaching(&design, &sections, self.course).map(drop)
    }

    /// Lowers the counts that a remedy's flaws blame until the book fits, or has a flaw that no
    /// count can mend. Each round lowers one at least, so this ends.
    fn with_fewer(&self, (mut remedy, mut flaws): Failure) -> Result<Adjustment, KeyFault> {
        loop {
            let before = remedy.per_page.clone();
            for flaw in &flaws {
                let Some(Room::For(fewer)) = flaw.room else { return Err(flaw.clone()) };
                let count = remedy.per_page.entry(self.table(flaw)).or_insert(fewer);
                *count = fewer.min(*count);
            }
            if remedy.per_page == before {
                return Err(flaws.remove(0));
            }
            match self.attempt(&remedy) {
                Ok(()) => return Ok(remedy),
                Err(next) => flaws = next,
            }
        }
    }
}

impl Adjustment {
    fn changes(&self) -> error::Remedy {
        let counts = self.per_page.iter().map(|(table, count)| match table {
            SpecTable::Page => ("page.per_page".into(), count.to_string()),
            SpecTable::Answers => ("answers.per_page".into(), count.to_string()),
            SpecTable::Section(origin) => (format!("section.{origin}.per_page"), count.to_string()),
        });
        let paper = self.paper.map(|name| ("page.paper".to_string(), name.to_string()));
        let upright = self.is_upright.then(|| ("page.landscape".into(), "false".into()));
        let changes = paper.into_iter().chain(upright).chain(counts);
        changes.fold(error::Remedy::default(), |remedy, (key, to)| remedy.with(&key, Some(to)))
    }

    /// For a hint that points at a line in one table.
    fn words(&self, here: SpecTable) -> String {
        let mut settings = Vec::from_iter(self.paper.map(|name| format!("`paper = \"{name}\"`")));
        settings.extend(self.is_upright.then(|| "`landscape = false`".into()));
        settings.extend(self.per_page.iter().map(|(&table, count)| match table {
            _ if table == here => format!("`per_page = {count}`"),
            SpecTable::Page => format!("`per_page = {count}` under [page]"),
            SpecTable::Answers => format!("`per_page = {count}` under [answers]"),
            SpecTable::Section(origin) => format!("`per_page = {count}` in section {}", origin + 1),
        }));
        settings.join(" with ")
    }
}
