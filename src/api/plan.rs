//! What a spec would print, worked out without making a puzzle.

use std::fmt::{self, Formatter};
use std::ops::RangeInclusive;

use crate::book::daily;
use crate::book::draft::Draft;
use crate::canvas::MM;
use crate::design::WEEKDAYS;
use crate::error::{Error, Fault};
use crate::spec::{Order, Spec};
use crate::typeset::Summary;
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
#[derive(Clone, Debug)]
pub struct Plan {
    figures: Figures,
    warnings: Vec<Fault>,
}

#[derive(Clone, Debug)]
enum Figures {
    Book(Summary),
    /// Each weekday's orders, and the side of its smallest square.
    Daily(Vec<(Vec<Order>, f32)>),
}

impl Plan {
    /// Plans a book or, if the spec has `[[daily]]` entries, a week of sheets. It reads the spec's
    /// puzzle files and proves their puzzles.
    pub fn new(spec: &Spec, workers: &Workers) -> Result<Plan, Error> {
        if spec.is_daily() {
            let days = spec.week.days.iter().cloned().zip(daily::plan(spec)?.squares());
            return Ok(Plan {
                figures: Figures::Daily(days.collect()),
                warnings: spec.warnings().into(),
            });
        }
        let Draft { layout, warnings, .. } = Draft::new(spec, workers)?;
        Ok(Plan { figures: Figures::Book(layout.summary()), warnings })
    }

    /// What is suspect in its spec and the spec's files.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// The fewest and most pages, which differ only by the room that hints may take. A daily
    /// sheet is one page.
    pub fn pages(&self) -> RangeInclusive<usize> {
        match &self.figures {
            Figures::Book(book) => book.pages..=book.most_pages(),
            Figures::Daily(_) => 1..=1,
        }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.figures {
            Figures::Book(book) => write_book(f, book),
            Figures::Daily(days) => write_week(f, days),
        }
    }
}

fn write_book(f: &mut Formatter<'_>, book: &Summary) -> fmt::Result {
    for (name, figure) in book.figures() {
        writeln!(f, "{name:14}{figure}")?;
    }
    let titles = book.sections.iter().map(|section| section.title.chars().count());
    let width = titles.fold("Section".len(), usize::max);
    writeln!(
        f,
        "\n{:width$}  Puzzles  From page  Pages  Per page   Square  Answers per page",
        "Section"
    )?;
    for section in &book.sections {
        let answers = section.answers_per_page.map_or("-".into(), |count| count.to_string());
        writeln!(
            f,
            "{:width$}  {:7}  {:9}  {:5}  {:8}  {:4.1} mm  {answers:>16}",
            section.title,
            section.puzzles,
            section.first_page,
            section.pages,
            section.per_page,
            section.square / MM,
        )?;
    }
    Ok(())
}

fn write_week(f: &mut Formatter<'_>, days: &[(Vec<Order>, f32)]) -> fmt::Result {
    writeln!(f, "Day         Square  Puzzles")?;
    for (day, (orders, square)) in WEEKDAYS.iter().zip(days) {
        let orders = orders.iter().map(|Order { request, count }| format!("{count} {request}"));
        writeln!(f, "{day:9}  {:4.1} mm  {}", square / MM, orders.collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}
