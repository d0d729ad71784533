//! The title page, the copyright page, the introduction, and pages for notes.

use crate::canvas::{
    Align, Block, Columns, MM, Page, Paint, Path, Rect, Size, Stroke, Type, point, size, tidy,
};
use crate::design::Flaw;
use crate::typeset::context::Context;
use crate::typeset::passage;

/// A text is too long for the page that it must fit on.
pub fn overflow(key: &str, what: &str) -> Flaw {
    Flaw::new(key, format!("{what} does not fit on one page"), "shorten it, or use larger paper")
}

/// Centred text in the largest type, up to a size, that keeps it to a few lines.
pub fn display(context: &Context, text: &str, style: Type, width: f32, lines: usize) -> Block {
    let least = context.style.least_type;
    let style = context.fonts.shrink(
        text,
        Type { size: style.size.max(least), ..style },
        least,
        width,
        lines,
    );
    context.fonts.paragraph(text, style, width, Align::Centre)
}

/// The size, at most `em`, at which the book's title takes no more than four lines.
pub fn title_size(context: &Context, em: f32, width: f32) -> f32 {
    let least = context.style.least_type;
    let lines = if context.title.chars().count() > 40 { 4 } else { 3 };
    context.fonts.shrink(&context.title, Type::bold(em.max(least)), least, width, lines).size
}

/// The first of some ever smaller settings that fits.
pub fn largest<T>(set: impl Fn(f32) -> Option<T>) -> Option<T> {
    [1.0, 0.85, 0.7, 0.55, 0.4, 0.25].into_iter().find_map(set)
}

pub fn title_page(context: &Context, body: Size) -> Result<Page, Flaw> {
    let (design, width) = (&context.design, body.width);
    let page = largest(|scale| {
        let em = scale * (width / 9.0).min(body.height / 11.0);
        let title = title_size(context, em, width);
        let line = |text: &Option<String>, style| {
            text.as_ref()
                .map_or_else(Block::default, |text| display(context, text, style, width, 3))
        };
        let stack = Block::stack([
            display(context, &context.title, Type::bold(title), width, 4),
            line(&design.subtitle, Type::regular((0.44 * em).min(0.65 * title))).after(0.4 * em),
            own_ornament(context, em, width)
                .unwrap_or_else(|| ornament(context, 0.75 * em, width))
                .after(1.4 * em),
            line(&design.author, Type::bold((0.42 * em).min(0.65 * title))).after(1.4 * em),
        ]);
        stack.on_page(body.height, 0.36)
    });
    page.ok_or_else(|| overflow("title", "the title with its subtitle and author"))
}

/// The user's picture for the title page, centred in a width, beside a title of some size.
pub fn own_ornament(context: &Context, em: f32, width: f32) -> Option<Block> {
    let image = context.design.front.ornament.as_ref()?;
    let most = image.size_in(size(0.6 * width, 4.0 * em)).height;
    // A small picture is better a little smaller than blurred.
    let mut block = Block::empty(image.size_at(300.0).height.clamp(0.4 * most, most));
    block.art.image(image.within(Rect::new(point(0.0, 0.0), size(width, block.height))));
    Some(block)
}

/// A box of nine squares, some of them shaded, centred in a width.
pub fn ornament(context: &Context, square: f32, width: f32) -> Block {
    const TINTS: [u8; 9] = [100, 0, 20, 0, 55, 0, 20, 0, 100];
    let weights = context.style.weights(square);
    let corner = point((width - 3.0 * square) / 2.0, weights.thick / 2.0);
    let mut block = Block::empty(3.0 * square + weights.thick);
    let rect = |i: usize| {
        Rect::new(corner + point((i % 3) as f32, (i / 3) as f32) * square, size(square, square))
    };
    for (i, tint) in TINTS.into_iter().enumerate().filter(|&(_, tint)| tint > 0) {
        block.art.fill(Path::rect(rect(i)), Paint::Grey(tint));
    }
    let bands = [rect(1).union(rect(7)), rect(3).union(rect(5))];
    block.art.stroke(bands.into_iter().map(Path::rect).collect(), Stroke::black(weights.thin));
    block.art.stroke(Path::rect(rect(0).union(rect(8))), Stroke::black(weights.thick));
    block
}

pub fn copyright_page(context: &Context, body: Size) -> Result<Page, Flaw> {
    let (design, words) = (&context.design, &context.words);
    // Unlike the introduction's, these lines are kept as they were typed.
    let mut lines: Vec<String> = match &design.front.copyright {
        Some(text) => text.trim().lines().map(tidy).collect(),
        None => {
            let owner = design
                .author
                .iter()
                .map(|author| words.fill("copyright.owner", &[("author", author)]));
            owner
                .chain(
                    [words.get("copyright.rights"), "", words.get("copyright.promise")]
                        .map(String::from),
                )
                .collect()
        }
    };
    if let Some(isbn) = &design.front.isbn {
        lines.extend([String::new(), words.fill("copyright.isbn", &[("isbn", isbn)])]);
    }
    let page = [context.style.small, context.style.least_type].into_iter().find_map(|em| {
        let width = body.width.min(42.0 * em);
        let set = |text: &str, style| match text {
            "" => Block::empty(0.7 * em),
            _ => context.fonts.paragraph(text, style, width, Align::Left),
        };
        let title = set(&context.title, Type::bold(em));
        let lines = lines.iter().map(|line| set(line, Type::regular(em)));
        Block::stack([title].into_iter().chain(lines)).on_page(body.height, 1.0)
    });
    page.ok_or_else(|| overflow("front.copyright", "the copyright text"))
}

pub fn introduction(context: &Context, body: Size) -> Result<Option<Vec<Page>>, Flaw> {
    let paragraphs = passage::paragraphs(
        context,
        context.design.front.introduction.as_deref().unwrap_or_default(),
    );
    if paragraphs.is_empty() {
        return Ok(None);
    }
    let style = Type::regular(context.style.body);
    let lines = passage::set(context, &paragraphs, style, body.width);
    let heading = context.heading(context.words.get("book.introduction"), body.width);
    let poured = Columns::single(body).pour(heading, lines);
    Ok(Some(poured.ok_or_else(|| overflow("front.introduction", "its heading"))?.pages))
}

/// A ruled page, to fill a booklet's last sheet.
pub fn notes(context: &Context, body: Size) -> Page {
    const RULING: f32 = 9.0 * MM;
    let heading = context.heading(context.words.get("book.notes"), body.width);
    let heights = (1..).map(|line| heading.height + (line as f32 - 0.4) * RULING);
    let rule = |y| Path::line([point(0.0, y), point(body.width, y)]);
    let lines = heights.take_while(|&y| y < body.height).map(rule).collect();
    let mut page = heading.art;
    page.stroke(lines, Stroke { paint: Paint::Grey(45), ..Stroke::black(context.style.rule()) });
    page
}
