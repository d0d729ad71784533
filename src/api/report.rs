//! A plan's figures, as tables for people to read.

use std::collections::HashSet;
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
    let (mut rows, mut met) = (Vec::new(), HashSet::new());
    for section in &book.sections {
        // A pupil's kinds are told once for all who have the same.
        let own = Vec::from_iter(section.kinds.iter().map(|kind| &kind.title));
        let is_told = matches!(spec.design.job, Job::Class(_)) && !met.insert(own);
        let kinds = section.kinds.iter().filter(|_| !is_told);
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

pub fn write_week(f: &mut Formatter<'_>, week: &Week, squares: [Option<f32>; 7]) -> fmt::Result {
    writeln!(f, "Day         Square  Puzzles")?;
    for (day, (orders, square)) in WEEKDAYS.iter().zip(week.days.iter().zip(squares)) {
        let Some(square) = square else { continue };
        let orders = orders.iter().map(|Order { request, count }| format!("{count} {request}"));
        writeln!(f, "{day:9}  {:4.1} mm  {}", square / MM, orders.collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}
