//! Reading the keys that say how a book looks.

use super::table::Table;
use super::value::Value;
use super::{cover, job, keys, shop};
use crate::design::{
    AnswerPlace, Answers, Design, FrontMatter, Job, Language, Margins, PageSetup, Play, isbn,
    measure,
};
use crate::error::Fault;
use crate::limits;

pub const ANSWER_PLACES: [(&str, AnswerPlace); 3] = [
    ("appendix", AnswerPlace::Appendix),
    ("separate", AnswerPlace::Separate),
    ("none", AnswerPlace::None),
];
pub const YEARS: std::ops::RangeInclusive<usize> = 1900..=2999;

/// The design without its wording.
pub fn read(top: &Table) -> Design {
    let page = page(&top.table("page", &keys::PAGE));
    let job = job::read(top);
    if matches!(job, Job::Class(_)) && page.shop.binds {
        let cause = format!("{} binds books, and pupils' sheets are loose", page.shop.name);
        top.refuse_if_present("page.printer", Fault::new(cause, "set `printer = \"home\"`"));
    }
    let hints = top.get("hints", hints).unwrap_or(Hints::None);
    let front = front(
        &top.table("front", &keys::FRONT),
        page.shop.binds || matches!(job, Job::Calendar { .. }),
    );
    let title = top.short_text("title");
    // A calendar of one whole year says which, unless its title does.
    let year = job::whole_year(&job).map(|year| year.to_string());
    let year = year.filter(|year| title.as_ref().is_some_and(|it| !it.contains(year)));
    Design {
        order: top.get("order", |value| value.choice(&job::ORDERS)).unwrap_or_default(),
        title,
        subtitle: top.short_text("subtitle").or(year.filter(|_| !top.has("subtitle"))),
        author: top.short_text("author"),
        series: top.short_text("series"),
        volume: top.short_text("volume"),
        texts: super::text::read_all(top),
        theme: super::theme::read(top),
        answers: answers(&top.table("answers", &keys::ANSWERS), &job),
        hints: hints != Hints::None,
        hint_pictures: hints == Hints::Pictures,
        brief_hints: hints == Hints::Brief,
        cover: cover::read(top, &page, &front),
        front,
        language: top
            .get("language", |value| Language::read(&value.short_text()?))
            .unwrap_or_default(),
        page,
        job,
        ..Design::default()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Hints {
    None,
    Brief,
    Words,
    Pictures,
}

fn hints(value: Value) -> Result<Hints, Fault> {
    use Hints::{Brief, Pictures, Words};
    let kinds = [("true", Words), ("false", Hints::None), ("brief", Brief), ("pictures", Pictures)];
    let switched = value.switch().map(|is_on| if is_on { Words } else { Hints::None });
    switched.or_else(|_| value.choice(&kinds))
}

pub fn per_page(table: &Table) -> Option<usize> {
    table.get("per_page", |value| value.number(1..=limits::PER_PAGE))
}

fn page(table: &Table) -> PageSetup {
    let paper = table.get("paper", |value| measure::paper(&value.short_text()?));
    let (shop, stock) = shop::read(table);
    PageSetup {
        paper: paper.unwrap_or_default(),
        landscape: table.switch("landscape", false),
        shop,
        per_page: per_page(table),
        large_print: table.get("large_print", large_print).flatten(),
        time_box: table.switch("time_box", false),
        play: table.get("play", play).flatten(),
        start_on_right: table.get("start_on_right", |value| value.switch()),
        name_lines: table.switch("name_lines", false),
        rule: table.switch("rule", false),
        booklet: table.switch("booklet", false),
        margins: margins(table),
        stock,
    }
}

fn play(value: Value) -> Result<Option<Play>, Fault> {
    let switched = value.switch().map(|is_on| is_on.then_some(Play::SudokuPad));
    switched.or_else(|_| Play::studio(&value.short_text()?).map(Some))
}

/// The least size of type, of which `true` is the usual one.
fn large_print(value: Value) -> Result<Option<u8>, Fault> {
    let (least, most) = limits::LARGE_PRINT.into_inner();
    value.switch().map(|is_on| is_on.then_some(least)).or_else(|_| {
        let typed = value.short_text()?.to_lowercase();
        let size = typed.trim_end_matches("pt").trim().parse().ok();
        let size = size.filter(|size| limits::LARGE_PRINT.contains(size));
        let wanted = format!("true, false, or a size of type from {least} to {most}");
        size.map(Some).ok_or_else(|| value.mistyped(&wanted))
    })
}

/// One length for all four, or a table.
fn margins(page: &Table) -> Margins {
    let length = |table: &Table, key| table.get(key, |value| measure::length(&value.short_text()?));
    let [top, bottom, inside, outside] = if page.has_table("margins") {
        let table = page.table("margins", &keys::MARGINS);
        ["top", "bottom", "inside", "outside"].map(|key| length(&table, key))
    } else {
        [length(page, "margins"); 4]
    };
    Margins { top, bottom, inside, outside }
}

fn answers(table: &Table, job: &Job) -> Answers {
    let usual = if let Job::Class(_) = job { AnswerPlace::Separate } else { AnswerPlace::Appendix };
    let place = table.get("place", |value| value.choice(&ANSWER_PLACES)).unwrap_or(usual);
    Answers { place, per_page: per_page(table) }
}

fn front(table: &Table, has_front_matter: bool) -> FrontMatter {
    let (copyright, isbn) = (table.long_text("copyright"), table.short_text("isbn"));
    let year = table.get("year", |value| value.number(YEARS));
    if year.is_some() && copyright.is_some() {
        let cause = "`year` is for the built-in copyright notice, which `copyright` replaces";
        table.refuse(
            "year",
            Fault::new(cause, "write the year in `copyright`, and take this out").or_without(),
        );
    }
    let ornament = table.get("ornament", |value| value.picture());
    let title_page = table.switch("title_page", has_front_matter || ornament.is_some());
    if ornament.is_some() && !title_page {
        let cause = "`ornament` is for the title page, and this book has none";
        table.refuse(
            "ornament",
            Fault::new(cause, "take it out, or set `title_page = true`").or_without(),
        );
    }
    FrontMatter {
        title_page,
        ornament,
        copyright_page: table.switch(
            "copyright_page",
            has_front_matter || copyright.is_some() || isbn.is_some() || year.is_some(),
        ),
        copyright,
        isbn: isbn.as_deref().map(isbn::bare),
        introduction: table.long_text("introduction"),
        contents: table.switch("contents", has_front_matter),
        how_to_play: table.switch("how_to_play", has_front_matter),
        lessons: table.switch("lessons", false),
        openers: table.switch("openers", has_front_matter),
        level_openers: table.switch("level_openers", false),
        year,
        dedication: table.long_text("dedication"),
    }
}
