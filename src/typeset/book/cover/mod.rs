//! The wraparound cover: back, spine and front on one sheet, with bleed all round.

mod back;
mod ground;

use back::back_cover;
use ground::{Palette, mix, mosaic};

use super::chapters::Outline;
use super::front::{display, largest, title_size};
use crate::canvas::{
    Align, Block, INCH, Page, Paint, Path, Point, Rect, Size, Style, Text, Type, point, size,
};
use crate::design::{self, CoverRules, Entry, Flaw};
use crate::puzzle::Square;
use crate::rules::{Figure, Shape, View};
use crate::typeset::context::Context;

const BLUE: [u8; 3] = [22, 72, 122];

pub struct CoverSheet {
    pub size: Size,
    pub bleed: f32,
    /// All but the puzzle.
    pub art: Page,
    palette: Palette,
    puzzle: usize,
    tinted_cages: bool,
    /// The puzzle's corner and square.
    figure: (Point, f32),
}

/// The cover's grid is art, so large print's sizes do not bind it; a print shop's lines do.
fn art_style(context: &Context) -> Style {
    Style {
        large_print: false,
        least_type: 7.0,
        least_given: 7.0,
        least_line: context.shop().cover.least_line,
        ..context.style
    }
}

/// Where the printer puts the barcode, on a back cover.
fn barcode_area(rules: CoverRules, back: Rect) -> Rect {
    let (right, bottom) =
        (back.right - rules.barcode_margins.width, back.bottom - rules.barcode_margins.height);
    Rect { left: right - rules.barcode.width, top: bottom - rules.barcode.height, right, bottom }
}

impl CoverSheet {
    pub fn new(
        context: &Context,
        design: &design::Cover,
        outline: &Outline,
        pages: usize,
    ) -> Result<CoverSheet, Flaw> {
        let count = outline.kinds.len();
        let puzzle = match design.puzzle {
            None => outline.kinds.iter().position(|kind| kind.shape().side == 9).unwrap_or(0),
            Some(number) if (1..=count).contains(&number) => number - 1,
            Some(number) => {
                let hint = format!("choose a number from 1 to {count}");
                return Err(Flaw::new(
                    "cover.puzzle",
                    format!("this book has no puzzle {number}"),
                    hint,
                ));
            }
        };
        let trim = context.design.page.page_size();
        let thickness = context.design.spine(pages).unwrap_or(0.0);
        let rules @ CoverRules { bleed, margin, .. } = context.shop().cover;
        let back = Rect::new(point(bleed, bleed), trim);
        let spine = Rect::new(point(back.right, bleed), size(thickness, trim.height));
        let front = Rect::new(point(spine.right, bleed), trim);
        let sheet = back.union(front).grown(bleed);
        let palette = Palette::new(design.colour.unwrap_or(BLUE));

        let mut art = Page::default();
        art.fill(Path::rect(sheet), Paint::Rgb(palette.ground));
        mosaic(&mut art, palette, front, sheet, barcode_area(rules, back));
        let shape = outline.kinds[puzzle].shape();
        let (face, corner, square) =
            front_cover(context, palette, outline, shape, front.grown(-margin).size())?;
        art.place(face, front.grown(-margin).corner());
        let text_area =
            Rect { bottom: barcode_area(rules, back).top - 0.2 * INCH, ..back.grown(-margin) };
        art.place(
            back_cover(context, palette, design, outline, text_area.size())?,
            text_area.corner(),
        );
        if pages >= rules.fewest_pages_for_spine_text {
            spine_text(&mut art, context, palette, spine);
        }
        let figure = (front.grown(-margin).corner() + corner, square);
        Ok(CoverSheet {
            size: sheet.size(),
            bleed,
            art,
            palette,
            puzzle,
            tinted_cages: outline.has_tinted_cages(puzzle),
            figure,
        })
    }

    pub fn draw(&self, context: &Context, entries: &[Entry]) -> Page {
        let puzzle = &entries[self.puzzle].graded.puzzle;
        // Picking out the givens would hide a variant's own tints.
        let is_plain =
            puzzle.board.houses().len() == 3 * puzzle.board.width() && !Shape::of(puzzle).has_clues;
        let givens: Vec<Square> =
            puzzle.givens.filled().map(|(square, _)| square).filter(|_| is_plain).collect();

        let figure = Figure {
            shaded: (&givens, self.palette.highlight),
            ..Figure::new(puzzle, View::Puzzle)
        };
        let mut page = self.art.clone();
        let (corner, square) = self.figure;
        page.place(
            figure.tinted(self.tinted_cages).draw(&context.fonts, &art_style(context), square),
            corner,
        );
        page
    }
}

/// "200 puzzles · Easy to Expert".
fn promise(context: &Context, outline: &Outline) -> String {
    let words = &context.words;
    let puzzles = match outline.kinds.len() {
        1 => words.get("cover.one").into(),
        count => words.fill("cover.count", &[("count", &count)]),
    };
    let levels = || outline.levels.iter().flatten().copied();
    let (easiest, hardest) = (words.level(levels().min()), words.level(levels().max()));
    match (levels().min(), levels().max()) {
        (None, _) => puzzles,
        (a, b) if a == b => {
            words.fill("cover.level", &[("puzzles", &puzzles), ("level", &easiest)])
        }
        _ => words.fill(
            "cover.levels",
            &[("puzzles", &puzzles), ("easiest", &easiest), ("hardest", &hardest)],
        ),
    }
}

/// The front without its puzzle, and that puzzle's corner and square.
fn front_cover(
    context: &Context,
    palette: Palette,
    outline: &Outline,
    shape: Shape,
    area: Size,
) -> Result<(Page, Point, f32), Flaw> {
    let (design, style, width) = (&context.design, art_style(context), area.width);
    let set = |scale: f32, least_card: f32| {
        let em = scale * (width / 6.4).min(area.height / 9.0);
        let title = title_size(context, em, width);
        let lesser = (0.36 * em).min(0.6 * title);
        let line = |text: &Option<String>, style: Type| match text {
            Some(text) => display(context, text, style.painted(palette.text), width, 2),
            None => Block::default(),
        };
        let head = Block::stack([
            display(context, &context.title, Type::bold(title).painted(palette.text), width, 4),
            line(&design.subtitle, Type::regular(lesser)).after(0.2 * em),
            ribbon(context, palette, &promise(context, outline), 0.25 * em, width).after(0.3 * em),
        ]);
        let author = line(&design.author, Type::bold(lesser));
        let (space, border) = (0.045 * area.height, 0.03 * width);
        let room = area.height - head.height - author.height - 2.0 * space;
        let inside = size(
            if shape.side > 12 { width } else { 0.88 * width } - 2.0 * border,
            room - 2.0 * border,
        );
        let square = shape.square_in(&style, inside);
        let figure = shape.size(&style, square);
        if square < shape.legible_square(&style)
            || figure.height < least_card * width.min(0.6 * area.height)
        {
            return None;
        }
        let spare = (room - figure.height - 2.0 * border) / 3.0;
        let corner =
            point((width - figure.width) / 2.0, head.height + space + border + 2.0 * spare);
        let mut page = Page::default();
        page.place(head.art, point(0.0, spare));
        page.fill(
            Path::rounded_rect(Rect::new(corner, figure).grown(border), border),
            Paint::Rgb([255; 3]),
        );
        page.place(author.art, point(0.0, area.height - author.height));
        Some((page, corner, square))
    };
    largest(|scale| set(scale, 0.66)).or_else(|| largest(|scale| set(scale, 0.0))).ok_or_else(
        || {
            let hint = "shorten the title, or choose a smaller grid with `cover.puzzle`";
            Flaw::new("cover", "the title and the puzzle do not both fit on the front cover", hint)
        },
    )
}

/// A line of text on a rounded band.
fn ribbon(context: &Context, palette: Palette, text: &str, em: f32, width: f32) -> Block {
    let least = context.style.least_type;
    let em = em.max(least);
    let ink =
        if palette.accent == palette.text { [255; 3] } else { mix(palette.ground, [0; 3], 60) };
    let style = context.fonts.shrink(
        text,
        Type::bold(em).painted(Paint::Rgb(ink)),
        least,
        width - 2.0 * em,
        1,
    );
    let lines = context.fonts.paragraph(text, style, width - 2.0 * em, Align::Centre);
    if lines.height == 0.0 {
        return lines;
    }
    let band =
        size((context.fonts.width(text, style) + 2.0 * em).min(width), lines.height + 0.6 * em);
    let mut block = Block::empty(band.height);
    let rect = Rect::new(point((width - band.width) / 2.0, 0.0), band);
    block.art.fill(Path::rounded_rect(rect, band.height.min(2.0 * em) / 2.0), palette.accent);
    block.art.place(lines.art, point(em, 0.33 * em));
    block
}

/// The title and the author, or the title alone, if the spine can hold type that can be read.
fn spine_text(art: &mut Page, context: &Context, palette: Palette, spine: Rect) {
    let fonts = &context.fonts;
    let CoverRules { spine_clearance, margin, .. } = context.shop().cover;
    let (room, length) =
        (spine.size().width - 2.0 * spine_clearance, spine.size().height - 2.0 * margin);
    let both = [
        Some((&context.title, Type::bold(1.0))),
        context.design.author.as_ref().map(|author| (author, Type::regular(1.0))),
    ];
    let both: Vec<(&String, Type)> = both.into_iter().flatten().collect();
    for texts in [&both[..], &both[..1]] {
        let unit = |&(text, style): &(&String, Type)| {
            fonts.outline(&fonts.set(text, style, Point::default(), Align::Left))
        };
        let Some(ink) = texts.iter().map(unit).collect::<Path>().bounds() else { return };
        let total: f32 =
            texts.iter().map(|&(text, style)| fonts.width(text, style) + 2.0).sum::<f32>() - 2.0;
        let em =
            (room / ink.size().height).min(0.5 * spine.size().width).min(length / total).min(24.0);
        if em < 7.0 {
            continue;
        }
        let x = (spine.left + spine.right + em * (ink.top + ink.bottom)) / 2.0;
        let mut y = (spine.top + spine.bottom - em * total) / 2.0;
        for &(text, style) in texts {
            let style = Type { size: em, ..style }.painted(palette.text);
            let line = fonts.set(text, style, Point::default(), Align::Left);
            art.text(Text { turned: true, origin: point(x, y) + line.origin.turned(), ..line });
            y += fonts.width(text, style) + 2.0 * em;
        }
        return;
    }
}
