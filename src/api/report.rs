//! A plan's figures, as tables for people to read.

use std::fmt::{self, Formatter};

use crate::canvas::MM;
use crate::design::WEEKDAYS;
use crate::spec::{Order, Spec, Week};
use crate::typeset::Summary;

pub fn write_book(f: &mut Formatter<'_>, book: &Summary, spec: &Spec) -> fmt::Result {
    for (name, figure) in
        spec.class_list().map(|it| ("Class", it.to_string())).into_iter().chain(book.figures())
    {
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
