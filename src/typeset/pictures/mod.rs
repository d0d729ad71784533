//! Single puzzles and answers, for placing in other publications.

pub mod screen;

use super::card::code::Code;
use super::card::credit::{self, Credits};
use super::card::{Card, Side, list, tile};
use super::context::lists::ListRoom;
use super::context::{Context, repertoire};
use crate::canvas::{
    Block, Colours, Document, Item, MM, Mark, Output, Page, Paint, Type, greatest, point, size,
};
use crate::date::Date;
use crate::design::{Design, Field, KeyFault, Pattern, least_millimetres, millimetres};
use crate::error::Fault;
use crate::genres::{Kind, Variant};
use crate::puzzle::{Credit, Graded, Level, Symbols};
use crate::sorting::set_of;
use crate::word_lists::WordList;

/// How the pictures of one side are framed.
#[derive(Clone, Debug, Default)]
pub struct Framing {
    /// Printed above the grid.
    pub caption: Option<Pattern>,
    /// The figure's, from edge to edge.
    pub width: Option<f32>,
}

#[derive(Clone, Debug, Default)]
pub struct PictureDesign {
    /// By side.
    pub frames: [Framing; 2],
    pub tinted_cages: bool,
    pub symbols: Symbols,
    /// Whether it is to lie on a page of any colour.
    pub is_clear: bool,
}

/// A puzzle's number and date, for its caption and the names of its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub(crate) number: usize,
    pub(crate) date: Option<Date>,
}

impl Label {
    /// That of the puzzle with this number, on this day if it has one.
    pub fn new(number: usize, date: Option<Date>) -> Label {
        Label { number, date }
    }

    /// What `{number}` stands for.
    pub fn number(self) -> usize {
        self.number
    }

    /// What `{date}` stands for.
    pub fn date(self) -> Option<Date> {
        self.date
    }

    /// Refuses a pattern that it cannot fill in.
    pub(crate) fn check(self, pattern: &Pattern) -> Result<(), Fault> {
        let cause = "{date} is asked for, but this puzzle has no date";
        let hint =
            "take the puzzles that `puzzlebook daily` saves, or give the first day with --date";
        let is_lacking = self.date.is_none() && pattern.has(Field::Date);
        if is_lacking { Err(Fault::new(cause, hint)) } else { Ok(()) }
    }
}

/// Draws single puzzles and answers, each on a page of its own size.
pub struct PictureSetter {
    context: Context,
    design: PictureDesign,
}

impl PictureSetter {
    pub fn new(design: &Design, pictures: PictureDesign) -> Result<Self, Vec<KeyFault>> {
        let captions = pictures.frames.iter().filter_map(|frame| frame.caption.as_ref());
        let signs = (1..=pictures.symbols.count())
            .map(|digit| pictures.symbols.sign(digit as u8).replace(Mark::is, ""));
        let own: Vec<String> = captions
            .map(Pattern::text)
            .chain(signs.filter(|_| pictures.symbols.have_legend()))
            .collect();
        // As the title, the captions' own words are checked against the font.
        let design = Design { title: Some(own.join(" ")), ..design.clone() };
        let context = Context::new(&design, &[], "book.untitled")?;
        let setter = PictureSetter { context, design: pictures };
        let samples = |side| setter.samples(side, Variant::singles());
        setter.context.unprintable.check(|| [Side::Puzzle, Side::Answer].map(samples).concat())?;
        Ok(setter)
    }

    fn frame(&self, side: Side) -> &Framing {
        &self.design.frames[side as usize]
    }

    fn in_symbols(&self, graded: &Graded) -> Graded {
        let mut graded = graded.clone();
        graded.puzzle.symbols = self.design.symbols;
        graded
    }

    /// The room for a puzzle's QR code, which is at least that of any of its kind, and why it has none.
    fn code(&self, graded: &Graded) -> (Option<Code>, Vec<KeyFault>) {
        let link = self.context.design.page.play.as_ref().and_then(|play| play.link(graded).ok());
        let kind = Kind::of(&graded.puzzle);
        let (code, flaws) =
            Code::among(&self.context, [(kind, None), (kind, link.map(|it| it.len()))].into_iter());
        (code.map(Code::inset), flaws)
    }

    /// Why the first of some puzzles that gets no QR code does not.
    pub fn uncoded<'a>(&self, mut puzzles: impl Iterator<Item = &'a Graded>) -> Option<Fault> {
        let flaw = puzzles.find_map(|graded| self.code(graded).1.into_iter().next())?;
        Some(Fault::new(flaw.cause, flaw.hint))
    }

    /// Refuses a picture whose caption cannot be filled in, or whose type would be too small to read.
    pub fn check(&self, graded: &Graded, side: Side, label: Label) -> Result<(), Fault> {
        let graded = &self.in_symbols(graded);
        Kind::of(&graded.puzzle).check_symbols()?;
        let (Framing { caption, width }, style) = (self.frame(side), &self.context.style);
        caption.iter().try_for_each(|caption| label.check(caption))?;
        let (puzzle, is_answer) = (&graded.puzzle, side == Side::Answer);
        let texts = puzzle.list().into_iter().flat_map(WordList::texts);
        let texts = String::from_iter(
            texts.chain(puzzle.picture().filter(|_| is_answer).map(String::from)),
        );
        let lacking = Vec::from_iter(self.context.fonts.lacking(&set_of(texts.chars())));
        if !lacking.is_empty() {
            let hint = "choose a font that has it with `font.regular` and `font.bold`, in a spec";
            return Err(Fault::new(format!("the font lacks {}", repertoire::name(&lacking)), hint));
        }
        let least = self.least_width(graded, side);
        let Some(width) = width.filter(|&width| width < least - 0.01) else { return Ok(()) };
        let (Kind { rules, size, .. }, width) = (Kind::of(&graded.puzzle), millimetres(width));
        let what = if is_answer { "the answer to a" } else { "a" };
        let flaw = match side.of(graded).shape().has_type {
            _ if self.code(graded).0.is_some_and(|it| !is_answer && it.reach() == least) => {
                "no room for its QR code".into()
            }
            true => format!("type under {} pt", style.least_type),
            false => "passages too narrow for a pencil".into(),
        };
        let cause = format!("at {width} wide, {what} {size}×{size} {rules} would have {flaw}");
        Err(Fault::new(cause, format!("make it at least {} wide", least_millimetres(least))))
    }

    /// The same for both sides of many, with the fault of the picture that needs the most width.
    pub fn check_all(&self, puzzles: Vec<(&Graded, Label)>) -> Result<(), Fault> {
        let credits = puzzles.iter().map(|(graded, _)| &graded.puzzle.credit);
        self.lacking(credits.collect(), true).map_or(Ok(()), Err)?;
        let faults = puzzles.into_iter().flat_map(|(graded, label)| {
            [Side::Puzzle, Side::Answer].into_iter().filter_map(move |side| {
                let fault = self.check(graded, side, label).err()?;
                Some((self.least_width(&self.in_symbols(graded), side), fault))
            })
        });
        faults.min_by(|a, b| b.0.total_cmp(&a.0)).map_or(Ok(()), |(_, fault)| Err(fault))
    }

    fn least_width(&self, graded: &Graded, side: Side) -> f32 {
        let (shape, style) = (side.of(graded).shape(), &self.context.style);
        let list = self.list(graded).filter(|_| side == Side::Puzzle);
        let code = self.code(graded).0.filter(|_| side == Side::Puzzle);
        let words = list.map_or(0.0, |room| list::least_width(&self.context, &room));
        shape
            .size(style, shape.legible_square(style))
            .width
            .max(words)
            .max(code.map_or(0.0, Code::reach))
    }

    fn list(&self, graded: &Graded) -> Option<ListRoom> {
        Some(ListRoom::new(&self.context.fonts, [&graded.puzzle.list()?.listing()]))
    }

    /// What it would leave out of puzzles' own titles and authors: letters, or else other signs.
    pub fn lacking(&self, mut printed: Vec<&Credit>, of_letters: bool) -> Option<Fault> {
        printed.retain(|_| self.frame(Side::Puzzle).caption.is_none());
        credit::lacking(&self.context, printed, of_letters).map(|it| Fault::new(it.cause, it.hint))
    }

    pub fn draw(&self, graded: &Graded, side: Side, label: Label) -> Document<'_> {
        let (context, PictureDesign { tinted_cages, is_clear, .. }) = (&self.context, &self.design);
        let graded = &self.in_symbols(graded);
        let (style, puzzle, shape) = (&context.style, &graded.puzzle, side.of(graded).shape());
        let (square, border) = match self.frame(side).width {
            // The weight of a figure's rim depends on its square.
            Some(width) => {
                let scaled = |square: f32, _| square * width / shape.size(style, square).width;
                ((0..8).fold(width / shape.side as f32, scaled), 0.0)
            }
            None => {
                let usual = if shape.has_type {
                    10.0 * MM
                } else {
                    (150.0 * MM / shape.side as f32).min(10.0 * MM)
                };
                (usual.max(puzzle.shape(&puzzle.symbols).least_square(style)), MM)
            }
        };
        let width = self
            .frame(side)
            .width
            .unwrap_or(shape.size(style, square).width.max(self.least_width(graded, side)));
        let kind = Kind::of(puzzle);
        let text = self.caption(side, label, kind, graded.level());
        let title = text.as_ref().map(|text| self.band(text, side, width)).unwrap_or_default();
        let credit = (side == Side::Puzzle && text.is_none()).then_some(&puzzle.credit);
        let credits = Credits::new(context, Vec::from_iter(credit));
        let list = self.list(graded);
        let name = list
            .iter()
            .map(|it| if it.title.1 { context.name(kind) } else { it.title.0.clone() })
            .collect();
        let (levels, tinted_cages) = (vec![graded.level()], *tinted_cages);
        let card = Card {
            shape,
            title,
            credits,
            list,
            name,
            levels,
            tinted_cages,
            code: self.code(graded).0.filter(|_| side == Side::Puzzle),
            ..Card::bare(kind, side)
        };
        let mut tile =
            card.at(context, square, width, card.trim(context, width).unwrap_or_default());
        tile.corner = point(border, border);
        let size = size(width + 2.0 * border, tile.size().height + 2.0 * border);
        let mut page = tile::draw(context, &[tile], [graded]);
        if *is_clear {
            blacken_hairlines(&mut page, style.weights(square).thin);
        }
        let title = text.unwrap_or_else(|| context.words.name(kind));
        let colours = if *is_clear { Colours::Grey } else { Colours::Any };
        let output = Output { colours, is_clear: *is_clear, ..Output::default() };
        Document { size, output, ..context.document((title, Vec::new()), 1, move |_| page.clone()) }
    }

    fn caption(
        &self,
        side: Side,
        label: Label,
        kind: Kind,
        level: Option<Level>,
    ) -> Option<String> {
        let words = &self.context.words;
        let filled = self.frame(side).caption.as_ref()?.fill(|field| match field {
            Field::Number => label.number.to_string(),
            Field::Date => label.date.map(|date| words.date(date.0)).unwrap_or_default(),
            Field::Variant => words.name(kind),
            Field::Level => words.level(level).into(),
            Field::Size => format!("{}×{}", kind.size, kind.rows.unwrap_or(kind.size)),
            Field::Side if side == Side::Answer => words.get("picture.answer").into(),
            Field::Side => words.get("picture.puzzle").into(),
        });
        Some(words.punctuation.text(&filled))
    }

    /// A side's caption with the widest that each field can be, for each of some variants.
    fn samples(&self, side: Side, variants: impl Iterator<Item = Variant>) -> Vec<String> {
        let Context { fonts, words, .. } = &self.context;
        let width = |text: &str| (100.0 * fonts.width(text, Type::bold(10.0))) as u32;
        // The days from the 22nd to the 28th have every weekday in every month.
        let days = |month| (22..=28).map(move |day| jiff::civil::date(2028, month, day));
        let date = (1..=12).flat_map(days).max_by_key(|&date| width(&words.date(date))).map(Date);
        let levels = Level::ALL.iter().copied().map(Some).chain([None]);
        let level = levels.max_by_key(|&level| width(words.level(level))).flatten();
        let caption = |kind| self.caption(side, Label::new(88_888, date), kind, level);
        variants.filter_map(|rules| caption(Kind::new(rules, 16))).collect()
    }

    /// A caption in a band whose height depends on its pattern and not on its puzzle, so that the grid
    /// is in the same place every day. Its type shrinks before it takes a further line.
    fn band(&self, text: &str, side: Side, width: f32) -> Block {
        let Context { fonts, style, .. } = &self.context;
        let set = |text: &str, size| self.context.paragraph(text, Type::bold(size), width);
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

/// A press prints grey as dots, which break a thin line up.
pub fn blacken_hairlines(art: &mut Page, thin: f32) {
    for item in &mut art.items {
        if let Item::Stroke(_, stroke) = item
            && stroke.width <= thin
            && stroke.paint != Paint::WHITE
        {
            stroke.paint = Paint::BLACK;
        }
    }
}
