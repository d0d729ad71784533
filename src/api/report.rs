//! A plan's figures, as tables for people to read.

use std::fmt::{self, Formatter};

use crate::canvas::MM;
use crate::design::WEEKDAYS;
use crate::spec::{Order, Spec, Week};
use crate::typeset::BookSummary;

pub fn write_book(f: &mut Formatter<'_>, book: &BookSummary, spec: &Spec) -> fmt::Result {
    let class = spec.class_list().map(|it| ("Class", it.to_string()));
    for (name, figure) in class.into_iter().chain(book.figures()) {
        writeln!(f, "{name:14}{figure}")?;
    }
    let titles = book.sections.iter().map(|section| section.title.chars().count());
    let width = titles.fold("Section".len(), usize::max);
    let headings = "Puzzles  From page  Pages  Per page   Square  Answers per page";
    writeln!(f, "\n{:width$}  {headings}", "Section")?;
    for section in &book.sections {
        let answers = section.answers_per_page.map_or("-".into(), |count| count.to_string());
        write!(f, "{:width$}  {:7}  {:9}", section.title, section.puzzles, section.first_page)?;
        write!(f, "  {:5}  {:8}", section.pages, section.per_page)?;
        writeln!(f, "  {:4.1} mm  {answers:>16}", section.square / MM)?;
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
