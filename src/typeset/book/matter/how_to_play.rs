//! The pages of How to Play: each variant's rules, the levels and first tips.

use std::collections::BTreeSet;

use super::primer::Primer;
use crate::canvas::{Align, Block, Bookmark, Columns, Page, Type, point, prose};
use crate::design::{KeyFault, theme::Pips};
use crate::genres::Kind;
use crate::puzzle::{Level, Symbols};
use crate::sorting::set_of;
use crate::typeset::book::context::BookContext;

/// The pages, the first of which will have the index `first`, and a bookmark for each variant.
pub fn pages(context: &BookContext, first: usize) -> Result<(Vec<Page>, Vec<Bookmark>), KeyFault> {
    let (words, em, body) = (&context.words, context.style.body, context.master.body);
    let primers = Primer::all(context);
    let levels = set_of(context.outline.levels.iter().flatten().copied());
    let (table, tips) = (table(context, &levels), tips(context));
    // The longer opening tells of the dots, where no table does.
    let has_dots = context.design.theme.caption.pips == Pips::Dots;
    let mut opening = words.get("how-to-play.opening-brief").to_string();
    if context.design.rewords("how-to-play.opening") || has_dots && table.is_empty() {
        opening = words.get("how-to-play.opening").into();
        for level in [Level::Beginner, Level::Master].iter().filter(|it| levels.contains(it)) {
            opening = format!("{opening} {}", words.get(&format!("how-to-play.{level}")));
        }
    }
    let set = |is_large: bool| {
        let mut blocks = prose(&context.fonts, &opening, Type::regular(em), body.width, 0.0);
        let mut starts = Vec::new();
        for primer in &primers {
            starts.push((primer.kind.rules, blocks.len()));
            // Large examples among small ones would look like a mistake.
            blocks.extend(if is_large { vec![primer.large()?] } else { primer.small() });
        }
        for part in [&table, &tips].into_iter().filter(|part| !part.is_empty()) {
            let whole = Block::stack(part.iter().cloned()).after(1.7 * em);
            blocks.extend(if whole.height <= body.height { vec![whole] } else { part.clone() });
        }
        let heading = context.heading(words.get("book.how-to-play"), body.width);
        let poured = Columns::single(body).pour(heading, blocks)?;
        let marks = starts.into_iter().map(|(rules, block)| Bookmark {
            title: words.name(Kind::new(rules, rules.default_size())),
            page: first + poured.places[block],
            children: Vec::new(),
        });
        Some((poured.pages, marks.collect()))
    };
    // Examples are large wherever that costs no paper.
    let fewest = [true, false].into_iter().filter_map(set).min_by_key(|(pages, _)| pages.len());
    fewest.ok_or_else(|| KeyFault::overflow("front.how_to_play", "an example"))
}

fn headed(context: &BookContext, key: &str, blocks: impl Iterator<Item = Block>) -> Vec<Block> {
    let heading =
        context.paragraph(context.words.get(key), context.subheading(), context.master.body.width);
    [heading.after(1.7 * context.style.body).kept()].into_iter().chain(blocks).collect()
}

/// The book's levels, each with its pips and what it asks.
fn table(context: &BookContext, levels: &BTreeSet<Level>) -> Vec<Block> {
    let (em, width) = (context.style.body, context.master.body.width);
    let (names, end) = context.level_names(levels.iter().copied().map(Some).collect(), 0.7 * em);
    let rows = names.into_iter().zip(levels).map(|(name, &level)| {
        let (text, style) = (context.level_note(level), Type::regular(em));
        let note = |left: f32| context.paragraph(text, style, width - left).indented(left);
        if end + em > 0.5 * width {
            return Block::stack([name, note(0.0)]).after(0.4 * em);
        }
        let mut row = note(end + em);
        row.art.place(name.art, point(0.0, 0.0));
        Block { height: row.height.max(name.height), ..row }.after(0.3 * em)
    });
    let has_room = !levels.is_empty() && end + em <= width;
    if has_room { headed(context, "how-to-play.levels", rows) } else { Vec::new() }
}

fn tips(context: &BookContext) -> Vec<Block> {
    let (words, em, width) = (&context.words, context.style.body, context.master.body.width);
    // They speak of digits, unless no grid has those.
    let symbols = context.outline.kinds.iter().map(|kind| kind.symbols);
    let symbols = symbols.min_by_key(|&symbols| symbols != Symbols::Digits).unwrap_or_default();
    let keys = [("1", "start"), ("2", "reason"), ("3", "pencil"), ("4", "again")];
    let tips = keys.map(|(number, key)| {
        let text = words.speaking_of(&symbols, words.get(&format!("how-to-play.tip.{key}")).into());
        let mut tip =
            context.paragraph(&text, Type::regular(em), width - 1.4 * em).indented(1.4 * em);
        tip.art.text(context.fonts.set(number, Type::bold(em), point(0.0, em), Align::Left));
        tip.after(0.3 * em)
    });
    headed(context, "how-to-play.tips", tips.into_iter())
}
