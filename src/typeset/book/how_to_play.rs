//! The rules of each variant in a book, each with a solved example.

use super::outline::Outline;
use super::primer::{Primer, Teaching};
use crate::canvas::{Align, Block, Bookmark, Page, Paint, Size, Type, point, prose, size};
use crate::design::KeyFault;
use crate::genres::{Kind, Variant};
use crate::puzzle::{Example, Figure, Symbols, View, symbol};
use crate::typeset::context::Context;

/// The pages, the first of which will have the index `first`, and a bookmark for each variant.
pub fn pages(
    context: &Context,
    body: Size,
    outline: &Outline,
    first: usize,
) -> Result<(Vec<Page>, Vec<Bookmark>), KeyFault> {
    let primer = Primer::new(context, body, outline);
    let mut entries: Vec<Teaching> = Vec::new();
    let kinds = outline.kinds_in(&outline.puzzles());
    let adds_only = outline.adds_only(&outline.puzzles());
    // A combination shows the examples of those of its rules that the book has nowhere else.
    let mut shown: Vec<Variant> = kinds.iter().map(|kind| kind.rules).collect();
    for kind in &kinds {
        if entries.iter().all(|entry| entry.rules != kind.rules) {
            let alike: Vec<Kind> =
                kinds.iter().copied().filter(|k| k.rules == kind.rules).collect();
            let kind = *alike.iter().find(|k| k.size == k.rules.default_size()).unwrap_or(kind);
            let is_new = |example: &Example| {
                !kind.rules.is_combination() || !shown.contains(&example.puzzle.variant())
            };
            let examples: Vec<Example> =
                kind.examples(adds_only).into_iter().filter(is_new).collect();
            shown.extend(examples.iter().map(|example| example.puzzle.variant()));
            let words = (context.words.name(kind), rules(context, kind, &alike, adds_only));
            let large = primer.large(&words, &examples, kind.size, adds_only);
            let small = entry(context, body, words, &examples, kind.size, adds_only);
            entries.push(Teaching { rules: kind.rules, small, large });
        }
    }
    let (poured, starts) = primer
        .pour(&entries)
        .ok_or_else(|| KeyFault::overflow("front.how_to_play", "an example"))?;
    let mark = |(variant, block): (Variant, usize)| Bookmark {
        title: context.words.name(Kind::new(variant, variant.default_size())),
        page: first + poured.places[block],
        children: Vec::new(),
    };
    let marks = starts.into_iter().map(mark).collect();
    Ok((poured.pages, marks))
}

/// The rules for the sizes that the book has.
fn rules(context: &Context, kind: Kind, alike: &[Kind], adds_only: bool) -> String {
    let mut sentences = vec![context.words.rule(kind, adds_only, "rules")];
    if alike.iter().any(|other| other.digits() != kind.digits()) {
        sentences.push(context.words.get("how-to-play.sizes").into());
    }
    if alike.iter().any(|other| other.symbols != kind.symbols && other.symbols.have_legend()) {
        sentences.push(context.words.get("how-to-play.symbols").into());
    }
    let sizes =
        alike.iter().filter(|other| other.symbols == Symbols::Digits).map(|other| other.digits());
    if let Some(largest) = sizes.max().filter(|&largest| largest > kind.size.max(9)) {
        sentences.push(context.words.fill("how-to-play.letters", &[("last", &symbol(largest))]));
    }
    sentences.join(" ")
}

/// A name and its rules, with the first example beside them and any others under that.
fn entry(
    context: &Context,
    body: Size,
    (name, rules): (String, String),
    examples: &[Example],
    size: u8,
    adds_only: bool,
) -> Vec<Block> {
    let Some((first, others)) = examples.split_first() else {
        let (em, bold) = (context.style.body, context.subheading());
        let name =
            context.fonts.paragraph(&name, bold, body.width, Align::Left).after(2.0 * em).kept();
        let rules = prose(&context.fonts, &rules, Type::regular(em), body.width, 0.2 * em);
        return std::iter::once(name).chain(rules).collect();
    };
    let blocks = |heading: &dyn Fn(&Example) -> String| {
        let mut blocks = illustrated(context, body, (&name, &rules), first, size, adds_only);
        for example in others {
            blocks.extend(illustrated(
                context,
                body,
                (&heading(example), ""),
                example,
                size,
                adds_only,
            ));
        }
        blocks
    };
    // Examples stay with their rules if a page holds them all, and otherwise each says whose it is.
    let whole = Block::stack(blocks(&|_| String::new()));
    match others.is_empty() || whole.height > body.height {
        true => blocks(&|example| context.words.name(Kind::of(&example.puzzle))),
        false => vec![whole.after(2.0 * context.style.body)],
    }
}

fn illustrated(
    context: &Context,
    body: Size,
    (name, rules): (&str, &str),
    example: &Example,
    rule_size: u8,
    adds_only: bool,
) -> Vec<Block> {
    let (fonts, style, words) = (&context.fonts, &context.style, &context.words);
    let (text, em) = (Type::regular(style.body), style.body);

    let figure = Figure::new(&example.puzzle, View::Example(&example.solution))
        .shaded(&example.shaded, Paint::Grey(14));
    let shape = figure.shape();
    let drawn = |side: f32| {
        let square = shape.square_in(style, size(side, f32::MAX)).max(shape.legible_square(style));
        let extent = shape.size(style, square);
        (Block { art: figure.draw(fonts, style, square), ..Block::empty(extent.height) }, extent)
    };

    let note = words.rule(Kind::of(&example.puzzle), adds_only, "example");
    let notes = [words.size_note(example, rule_size).unwrap_or_default(), note];
    let name = |width| fonts.paragraph(name, context.subheading(), width, Align::Left);
    let note = |width, align| {
        Block::stack(
            notes
                .iter()
                .map(|note| fonts.paragraph(note, Type::regular(style.small), width, align)),
        )
    };

    let (figure, extent) = drawn(10.5 * em);
    let beside = body.width - extent.width - 1.6 * em;
    if beside >= 16.0 * em {
        let rules = fonts.paragraph(rules, text, beside, Align::Left).after(0.2 * em);
        let mut block =
            Block::stack([name(beside), rules, note(beside, Align::Left).after(0.5 * em)]);
        block.art.place(figure.art, point(body.width - extent.width, 0.35 * em));
        block.height = block.height.max(extent.height + 0.35 * em);
        if block.height <= body.height {
            return vec![block.after(2.0 * em)];
        }
    }
    let stacked = |side: f32| {
        let (figure, extent) = drawn(side);
        let mut blocks = vec![name(body.width).after(2.0 * em).kept()];
        blocks.extend(prose(fonts, rules, text, body.width, 0.2 * em));
        // Even where the rule must break, its last lines go over with the figure.
        blocks.last_mut().into_iter().for_each(|line| line.keep = true);
        blocks.push(figure.indented((body.width - extent.width) / 2.0).after(0.8 * em).kept());
        blocks.push(note(body.width, Align::Centre).after(0.4 * em));
        blocks
    };
    let mut whole = [10.5, 9.0, 7.5].into_iter().map(|ems| Block::stack(stacked(ems * em)));
    match whole.find(|block| block.height <= body.height) {
        Some(block) => vec![block.after(2.0 * em)],
        None => stacked(10.5 * em),
    }
}
