//! A plan's figures, as tables for people to read.

use std::fmt::{self, Formatter};

use crate::canvas::MM;
use crate::design::{Job, WEEKDAYS};
use crate::spec::{Order, Spec, Week};
use crate::typeset::BookSummary;

pub fn write_book(f: &mut Formatter<'_>, book: &BookSummary, spec: &Spec) -> fmt::Result {
    let class = spec.class_list().map(|it| ("Class", it.to_string()));
    for (name, figure) in class.into_iter().chain(book.figures()) {
        writeln!(f, "{name:14}{figure}")?;
    }
    // Every pupil has the kinds of the first.
    let mut rows = Vec::new();
    for (at, section) in book.sections.iter().enumerate() {
        let kinds =
            section.kinds.iter().filter(|_| at == 0 || !matches!(spec.design.job, Job::Class(_)));
        rows.push((section.all.title.clone(), &section.all));
        rows.extend(kinds.map(|kind| (format!("  {}", kind.title), kind)));
    }
    let width = rows.iter().map(|row| row.0.chars().count()).fold("Section".len(), usize::max);
    let headings = "Puzzles  From page  Pages  Per page        Square  Answers per page";
    writeln!(f, "\n{:width$}  {headings}", "Section")?;
    for (title, tally) in rows {
        let answers = tally.answers_per_page.map_or("-".into(), |count| count.to_string());
        let mut squares = tally.squares.map(|square| format!("{:.1}", square / MM)).to_vec();
        squares.dedup();
        write!(f, "{title:width$}  {:7}  {:9}", tally.puzzles, tally.first_page)?;
        write!(f, "  {:5}  {:8}", tally.pages, tally.per_page)?;
        writeln!(f, "  {:>9} mm  {answers:>16}", squares.join("–"))?;
    }
    match spec.design.page.shop.terms {
        "" => Ok(()),
        terms => writeln!(f, "\n{terms}"),
    }
}

pub fn write_week(f: &mut Formatter<'_>, week: &Week, squares: [f32; 7]) -> fmt::Result {
    writeln!(f, "Day         Square  Puzzles")?;
    for (day, (orders, square)) in WEEKDAYS.iter().zip(week.days.iter().zip(squares)) {
        let orders = orders.iter().map(|Order { request, count }| format!("{count} {request}"));
        writeln!(f, "{day:9}  {:4.1} mm  {}", square / MM, orders.collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}
