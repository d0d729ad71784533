//! Single puzzles and answers, for placing in other publications.

use jiff::civil::Date;

use super::context::Context;
use super::credit;
use crate::canvas::{
    Align, Block, Colours, Document, Item, MM, Output, Page, Paint, Type, greatest, point, size,
};
use crate::design::{Design, Field, KeyFault, Pattern, least_millimetres, millimetres};
use crate::error::Fault;
use crate::genres::{Kind, Variant};
use crate::puzzle::{Credit, Figure, Graded, Level, Shape, View};

/// Between a caption and its grid, and round a picture that has no width of its own.
const GAP: f32 = 1.0 * MM;

/// Which picture of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// As it is set, with its givens and clues.
    Puzzle,
    /// As it is solved.
    Answer,
}

/// How the pictures of one side are framed.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// Printed above the grid.
    pub caption: Option<Pattern>,
    /// The figure's, from edge to edge.
    pub width: Option<f32>,
}

#[derive(Clone, Debug, Default)]
pub struct PictureDesign {
    /// By side.
    pub frames: [Frame; 2],
    pub tinted_cages: bool,
    /// Whether it is to lie on a page of any colour.
    pub is_clear: bool,
}

/// What a caption can say of a puzzle.
#[derive(Clone, Copy)]
struct Facts {
    number: usize,
    date: Option<Date>,
    kind: Kind,
    level: Option<Level>,
    side: Side,
}

/// Draws single puzzles and answers, each on a page of its own size.
pub struct Pictures {
    context: Context,
    design: PictureDesign,
}

impl Pictures {
    pub fn new(design: &Design, pictures: PictureDesign) -> Result<Pictures, Vec<KeyFault>> {
        let captions = pictures.frames.iter().filter_map(|frame| frame.caption.as_ref());
        let own: Vec<String> = captions.map(Pattern::text).collect();
        // As the title, the captions' own words are checked against the font.
        let design = Design { title: Some(own.join(" ")), ..design.clone() };
        let pictures =
            Pictures { context: Context::new(&design, &[], "book.untitled")?, design: pictures };
        pictures.context.unprintable.check(|| {
            let sides = [Side::Puzzle, Side::Answer].into_iter();
            sides.flat_map(|side| pictures.samples(side, Variant::singles())).collect()
        })?;
        Ok(pictures)
    }

    fn frame(&self, side: Side) -> &Frame {
        &self.design.frames[side as usize]
    }

    /// Refuses a picture whose caption cannot be filled in, or whose type would be too small to read.
    pub fn check(&self, graded: &Graded, side: Side, date: Option<Date>) -> Result<(), Fault> {
        let (Frame { caption, width }, style) = (self.frame(side), &self.context.style);
        if date.is_none() && caption.as_ref().is_some_and(|caption| caption.has(Field::Date)) {
            return Err(no_date());
        }
        let least = self.least_width(graded, side);
        match *width {
            Some(width) if width < least - 0.01 => {
                let Kind { rules, size, .. } = Kind::of(&graded.puzzle);
                let what = if side == Side::Answer { "the answer to a" } else { "a" };
                let cause = format!(
                    "at {} wide, {what} {size}×{size} {rules} would have type under {} pt",
                    millimetres(width),
                    style.least_type
                );
                Err(Fault::new(
                    cause,
                    format!("make it at least {} wide", least_millimetres(least)),
                ))
            }
            _ => Ok(()),
        }
    }

    /// The same for both sides of many, with the fault of the picture that needs the most width.
    pub fn check_all<'a>(
        &self,
        puzzles: impl Iterator<Item = (&'a Graded, Option<Date>)> + Clone,
    ) -> Result<(), Fault> {
        let credits = puzzles.clone().map(|(graded, _)| &graded.puzzle.credit);
        if let Some(flaw) =
            credit::misspelt(&self.context, credits.filter(|_| self.prints_credits()))
        {
            return Err(Fault::new(flaw.cause, flaw.hint));
        }
        let faults = puzzles.flat_map(|(graded, date)| {
            [Side::Puzzle, Side::Answer].into_iter().filter_map(move |side| {
                let fault = self.check(graded, side, date).err()?;
                Some((self.least_width(graded, side), fault))
            })
        });
        faults.min_by(|a, b| b.0.total_cmp(&a.0)).map_or(Ok(()), |(_, fault)| Err(fault))
    }

    fn least_width(&self, graded: &Graded, side: Side) -> f32 {
        let (shape, style) = (self.figure(graded, side).shape(), &self.context.style);
        shape.size(style, shape.legible_square(style)).width
    }

    /// The warning for puzzles whose own titles and authors it would print, but not in full.
    pub fn unprintable<'a>(&self, credits: impl Iterator<Item = &'a Credit>) -> Option<KeyFault> {
        credit::unprintable(&self.context, credits.filter(|_| self.prints_credits()))
    }

    fn prints_credits(&self) -> bool {
        self.frame(Side::Puzzle).caption.is_none()
    }

    fn figure<'a>(&self, graded: &'a Graded, side: Side) -> Figure<'a> {
        let view = if side == Side::Answer { View::Answer(&graded.solution) } else { View::Puzzle };
        Figure::new(&graded.puzzle, view).tinted(self.design.tinted_cages)
    }

    pub fn draw(
        &self,
        graded: &Graded,
        side: Side,
        number: usize,
        date: Option<Date>,
    ) -> Document<'_> {
        let Context { fonts, style, words, .. } = &self.context;
        let (figure, frame) = (self.figure(graded, side), self.frame(side));
        let (square, border) = match frame.width {
            Some(width) => (self.square_at(figure.shape(), width), 0.0),
            None => (
                (10.0 * MM).max(figure.puzzle.shape(&figure.puzzle.symbols).least_square(style)),
                GAP,
            ),
        };
        let extent = figure.shape().size(style, square);
        let width = frame.width.unwrap_or(extent.width);
        let kind = Kind::of(figure.puzzle);
        let text = self.caption(Facts { number, date, kind, level: graded.level(), side });
        let credit = credit::words(&self.context, &figure.puzzle.credit);
        let credit = credit.filter(|_| side == Side::Puzzle && frame.caption.is_none());
        let credit = credit.map(|text| credit::set(&self.context, &text, width));
        let caption = text.iter().map(|text| self.band(text, side, width)).chain(credit);
        let mut art = figure.draw(fonts, style, square);
        if self.design.is_clear {
            blacken_hairlines(&mut art, style.weights(square).thin);
        }
        let block =
            Block::stack(caption.chain([Block { art, ..Block::empty(extent.height) }.after(GAP)]));
        let mut page = Page::default();
        page.place(block.art, point(border, border));

        let mut properties = self.context.properties();
        if let Some(properties) = &mut properties {
            properties.title = text.unwrap_or_else(|| words.name(kind));
        }
        let colours = if self.design.is_clear { Colours::Grey } else { Colours::Any };
        Document {
            fonts,
            size: size(width + 2.0 * border, block.height + 2.0 * border),
            bleed: 0.0,
            output: Output { colours, is_clear: self.design.is_clear, ..Output::default() },
            page_count: 1,
            properties,
            draw: Box::new(move |_| page.clone()),
        }
    }

    /// The square at which a figure is just so wide. The weight of its rim depends on the square.
    fn square_at(&self, shape: Shape, width: f32) -> f32 {
        let scaled =
            |square: f32, _| square * width / shape.size(&self.context.style, square).width;
        (0..8).fold(width / shape.side as f32, scaled)
    }

    fn caption(&self, facts: Facts) -> Option<String> {
        let words = &self.context.words;
        let filled = self.frame(facts.side).caption.as_ref()?.fill(|field| match field {
            Field::Number => facts.number.to_string(),
            Field::Date => facts.date.map(|date| words.date(date)).unwrap_or_default(),
            Field::Variant => words.name(facts.kind),
            Field::Level => words.level(facts.level).into(),
            Field::Size => {
                format!("{}×{}", facts.kind.size, facts.kind.rows.unwrap_or(facts.kind.size))
            }
            Field::Side if facts.side == Side::Answer => words.get("picture.answer").into(),
            Field::Side => words.get("picture.puzzle").into(),
        });
        Some(words.punctuation.text(&filled))
    }

    /// A side's caption with the widest that each field can be, for each of some variants.
    fn samples(&self, side: Side, variants: impl Iterator<Item = Variant>) -> Vec<String> {
        let Context { fonts, words, .. } = &self.context;
        let width = |text: &str| (100.0 * fonts.width(text, Type::bold(10.0))) as u32;
        // The days from the 22nd to the 28th have every weekday in every month.
        let days = (1..=12).flat_map(|month| (22..=28).map(move |day| Date::new(2028, month, day)));
        let date = days.flatten().max_by_key(|&date| width(&words.date(date)));
        let levels = Level::ALL.iter().copied().map(Some).chain([None]);
        let level = levels.max_by_key(|&level| width(words.level(level))).flatten();
        let facts = |rules| Facts { number: 88_888, date, kind: Kind::new(rules, 16), level, side };
        variants.filter_map(|rules| self.caption(facts(rules))).collect()
    }

    /// A caption in a band whose height depends on its pattern and not on its puzzle, so that the grid
    /// is in the same place every day. Its type shrinks before it takes a further line.
    fn band(&self, text: &str, side: Side, width: f32) -> Block {
        let Context { fonts, style, .. } = &self.context;
        let set = |text: &str, size| fonts.paragraph(text, Type::bold(size), width, Align::Left);
        if self.frame(side).caption.as_ref().is_some_and(|caption| caption.text() == text) {
            return set(text, style.caption);
        }
        let mut samples = self.samples(side, Variant::all());
        samples.dedup();
        let least = (0.7 * style.caption).max(style.least_type);
        let height = greatest(samples.iter().map(|sample| set(sample, least).height))
            .max(fonts.leading(Type::bold(style.caption)));
        // Only a long variant's name makes one day's type smaller than another's.
        let fits = |size: &f32| {
            [&samples[0], text].iter().all(|text| set(text, *size).height <= height + 0.01)
        };
        let sizes =
            (0..).map(|step| style.caption - 0.25 * step as f32).take_while(|&size| size > least);
        let block = set(text, sizes.chain([least]).find(fits).unwrap_or(style.least_type));
        let mut band = Block::empty(height.max(block.height));
        band.art.place(block.art, point(0.0, band.height - block.height));
        band
    }
}

pub fn no_date() -> Fault {
    Fault::new(
        "{date} is asked for, but this puzzle has no date",
        "take the puzzles that `puzzlebook daily` saves, or give the first day with --date",
    )
}

/// A press prints grey as dots, which break a thin line up.
fn blacken_hairlines(art: &mut Page, thin: f32) {
    for item in &mut art.items {
        if let Item::Stroke(_, stroke) = item
            && stroke.width <= thin
            && stroke.paint != Paint::WHITE
        {
            stroke.paint = Paint::BLACK;
        }
    }
}
