//! The user's own pages: a dedication, and text from Markdown.

mod pictures;
mod setting;
mod table;
mod verbatim;

use std::sync::Arc;

use crate::canvas::{Block, Columns, Page, Size, size, tidy};
use crate::design::KeyFault;
use crate::design::prose::{Marker, Matter, Part, Prose, TextPage};
use crate::typeset::book::context::BookContext;
use setting::{ProseSetter, Weight, take_marks};

pub fn dedication(context: &BookContext, text: &str) -> Result<Page, KeyFault> {
    let body = context.master.body;
    let page = [1.0, 0.85, 0.7, 0.55, 0.4, 0.25].into_iter().find_map(|scale: f32| {
        let style =
            context.aside((1.25 * scale * context.style.body).max(context.style.least_type));
        let line = |line: &str| match tidy(line).as_str() {
            "" => Block::empty(0.7 * style.size),
            line => context.centred(line, style, 0.8 * body.width),
        };
        Block::stack(text.lines().map(line)).indented(0.1 * body.width).on_page(body.height, 0.3)
    });
    page.ok_or_else(|| KeyFault::overflow("front.dedication", "the dedication"))
}

/// The pages of the spec's text with some key.
pub fn pages(context: &BookContext, key: &str, text: &TextPage) -> Result<Vec<Page>, KeyFault> {
    let (Prose { parts, notes }, body) = (&text.prose, context.master.body);
    let setting = ProseSetter { context, em: context.style.body };
    let runs = parts.split(|part| part.matter == Matter::PageBreak).filter(|run| !run.is_empty());
    let mut runs = Vec::from_iter(runs.map(|run| setting.blocks(run, body)));
    add_notes(ProseSetter { context, em: context.style.small }, notes, body, &mut runs);

    let mut heading = text.title.as_ref().map(|title| context.heading(&tidy(title), body.width));
    let pour = |blocks| {
        Some(Columns::single(body).pour(heading.take().unwrap_or_default(), blocks)?.pages)
    };
    let pages: Option<Vec<_>> = runs.into_iter().map(pour).collect();
    Ok(pages.ok_or_else(|| KeyFault::overflow(key, "a part of this text"))?.concat())
}

/// Each goes to the foot of the page that has its first mark or, if any would crowd that page,
/// they all follow the text.
fn add_notes(setting: ProseSetter, notes: &[Vec<Part>], body: Size, runs: &mut [Vec<Block>]) {
    let set = |(number, parts): (u64, &Vec<Part>)| {
        let mut parts = parts.clone();
        parts.iter_mut().for_each(|part| (part.depth, part.is_close) = (part.depth + 1, true));
        parts.iter_mut().take(1).for_each(|first| first.marker = Some(Marker::Number(number)));
        setting.blocks(&parts, size(body.width, 0.5 * body.height))
    };
    let notes = Vec::from_iter((1..).zip(notes).map(set));
    let mut rule = setting.rule(0.25 * body.width, Weight::Fine).after(1.5 * setting.em);
    rule.height += 0.3 * setting.em;
    let mut waiting = Vec::from_iter(notes.iter().map(Some));
    for block in runs.iter_mut().flatten() {
        let own = take_marks(block).into_iter().filter_map(|note| waiting[note].take());
        let own = Block::stack(own.flatten().cloned()).after(0.3 * setting.em);
        block.foot = (own.height > 0.0).then(|| Arc::new([rule.clone(), own]));
    }
    let crowds = |block: &Block| block.foot.is_some() && block.full_height() > 0.5 * body.height;
    if runs.iter().flatten().any(crowds) || waiting.iter().any(Option::is_some) {
        runs.iter_mut().flatten().for_each(|block| block.foot = None);
        let endnotes = [rule.kept()].into_iter().chain(notes.into_iter().flatten());
        if let Some(last) = runs.last_mut() {
            last.extend(endnotes);
        }
    }
}
