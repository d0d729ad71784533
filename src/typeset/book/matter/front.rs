//! The title page, the copyright page and the introduction.

use super::display::{Display, Emblem};
use super::emblems;
use crate::canvas::{Block, Columns, Page, Size, Type, tidy};
use crate::design::KeyFault;
use crate::typeset::book::context::BookContext;
use crate::typeset::context::passage;

pub fn title_page(context: &BookContext) -> Result<Page, KeyFault> {
    let design = &context.design;
    let emblem = |room: Size| match &design.front.ornament {
        Some(image) => Some(Emblem::picture(image, room)),
        None => emblems::specimen(context, false, room),
    };
    let display = Display {
        kicker: context.series().unwrap_or_default(),
        title: &context.title,
        subtitle: design.subtitle.as_deref().unwrap_or_default(),
        emblem: Some(&emblem),
        keeps_emblem: design.front.ornament.is_some(),
        foot: design.author.as_deref().unwrap_or_default(),
        logo: design.logo.as_ref(),
        ..Display::default()
    };
    display.set(context, "title", "the title with its subtitle and author")
}

pub fn copyright_page(context: &BookContext) -> Result<Page, KeyFault> {
    let (design, words, body) = (&context.design, &context.words, context.master.body);
    // Unlike the introduction's, these lines are kept as they were typed.
    let mut lines: Vec<String> = match &design.front.copyright {
        Some(text) => text.trim().lines().map(tidy).collect(),
        None => {
            let year = design.front.year.map(|year| year.to_string());
            let owner = year.into_iter().chain(design.author.clone()).reduce(|a, b| a + " " + &b);
            let owner = owner.map(|owner| words.fill("copyright.owner", &[("author", &owner)]));
            let rights = [words.get("copyright.rights"), "", words.get("copyright.promise")];
            owner.into_iter().chain(rights.map(String::from)).collect()
        }
    };
    lines.splice(0..0, context.series());
    if let Some(isbn) = &design.front.isbn {
        lines.extend([String::new(), words.fill("copyright.isbn", &[("isbn", isbn)])]);
    }
    let page = [context.style.small, context.style.least_type].into_iter().find_map(|em| {
        let width = body.width.min(42.0 * em);
        let set = |text: &str, style| match text {
            "" => Block::empty(0.7 * em),
            _ => context.paragraph(text, style, width),
        };
        let title = set(&context.title, Type::bold(em));
        let lines = lines.iter().map(|line| set(line, Type::regular(em)));
        Block::stack([title].into_iter().chain(lines)).on_page(body.height, 1.0)
    });
    page.ok_or_else(|| KeyFault::overflow("front.copyright", "the copyright text"))
}

pub fn introduction(context: &BookContext) -> Result<Option<Vec<Page>>, KeyFault> {
    let text = context.design.front.introduction.as_deref().unwrap_or_default();
    let paragraphs = passage::paragraphs(context, text);
    if paragraphs.is_empty() {
        return Ok(None);
    }
    let (style, body) = (Type::regular(context.style.body), context.master.body);
    let heading = context.heading(context.words.get("book.introduction"), body.width);
    let lines = passage::set(context, &paragraphs, style, body.width);
    let poured = Columns::single(body).pour(heading, lines);
    Ok(Some(poured.ok_or_else(|| KeyFault::overflow("front.introduction", "its heading"))?.pages))
}
