//! A puzzle with its caption above it, and its rule and page references below.

use super::caption::{Caption, Words};
use super::context::Context;
use super::credit::Credits;
use super::play::{CLEAR, Code};
use super::tiling::{Tile, Trim};
use crate::canvas::{
    Align, Block, Face, Link, MM, Page, Paint, Path, Rect, Size, Stroke, Target, Type, point, size,
};
use crate::design::theme::Naming;
use crate::genres::{Kind, Variant};
use crate::puzzle::{Figure, Graded, Level, View};

/// The text round puzzles of one kind, at its widest.
#[derive(Clone, Debug)]
pub struct Card {
    pub kind: Kind,
    pub name: String,
    pub date: Option<String>,
    pub levels: Vec<Option<Level>>,
    /// The highest number that such a puzzle may have.
    pub last_number: usize,
    /// Whether they are calcudoku whose only sign is +.
    pub adds_only: bool,
    /// Where the page does not carry it for all its puzzles.
    pub reminder: Option<String>,
    pub references: Vec<Reference>,
    /// Whether height is so short that a smaller caption is better than one of two lines.
    pub is_compact: bool,
    pub credits: Credits,
    pub code: Option<Code>,
    /// Whether that code is to be fitted beside the grid, and not under it.
    pub is_code_aside: bool,
}

/// Text that names another page.
#[derive(Clone, Debug)]
pub struct Reference {
    pub text: String,
    /// That page, if it is in the same document.
    pub page: Option<usize>,
}

/// A variant's name, with its size if that is not the usual one or `always`.
pub fn kind_name(context: &Context, kind: Kind, always: bool) -> String {
    let name = context.words.name(kind);
    match always || kind.size != kind.rules.default_size() {
        // The wording has one side only.
        _ if kind.rows.is_some() => name,
        true => context.words.fill("book.sized", &[("name", &name), ("size", &kind.size)]),
        false => name,
    }
}

/// A name without the word that most of them share: "Killer" for "Killer Sudoku".
pub fn short_name(context: &Context, kind: Kind, name: &str) -> String {
    let shared = context.words.name(Kind { rules: Variant::default(), ..kind });
    // German joins it on, as in "Killer-Sudoku".
    let parted = name.replace(&format!("-{shared}"), "");
    let words: Vec<&str> = parted.split(' ').filter(|&word| word != shared).collect();
    if kind.rules == Variant::default() || words.is_empty() { name.into() } else { words.join(" ") }
}

/// The rule in a line. Everyone knows a plain sudoku's, unless it runs to letters or the
/// spec says otherwise.
pub fn reminder(context: &Context, kind: Kind, adds_only: bool) -> Option<String> {
    let is_needed = kind.rules != Variant::default()
        || kind.size > 9
        || kind.symbols.have_legend()
        || context.design.page.rule;
    is_needed.then(|| context.words.rule(kind, adds_only, "reminder"))
}

impl Card {
    pub fn fit(&self, context: &Context, room: Size) -> Option<Tile<Caption>> {
        let (shape, aside) = (self.kind.shape(), self.aside());
        let room = size(room.width - aside, room.height);
        let trim = |width| (width > 0.0).then(|| self.trim(context, width)).flatten();
        let tile = Tile::fit(&context.style, shape, room, trim)?;
        let column = self.code.filter(|_| self.is_code_aside).map(|it| it.column(context, None));
        let has_room = column.is_none_or(|it| it.height <= tile.figure.height + tile.trim.below);
        has_room.then_some(Tile { width: tile.width + aside, aside, ..tile })
    }

    /// The same, with its code wherever that leaves the larger grid.
    pub fn fit_best(&self, context: &Context, room: Size) -> Option<Tile<Caption>> {
        let aside = self.code.and_then(|_| self.with_code_aside(true).fit(context, room));
        let tiles = self.fit(context, room).into_iter().chain(aside);
        tiles.reduce(|below, aside| if aside.square > below.square { aside } else { below })
    }

    pub fn with_code_aside(&self, is_code_aside: bool) -> Card {
        Card { is_code_aside, ..self.clone() }
    }

    /// The width that its code takes beside the grid.
    pub fn aside(&self) -> f32 {
        self.code.filter(|_| self.is_code_aside).map_or(0.0, |code| code.side + 1.25 * CLEAR)
    }

    pub fn words<'a>(
        &'a self,
        context: &Context,
        number: &'a str,
        level: Option<Level>,
    ) -> Words<'a> {
        let is_named = context.design.theme.caption.name != Naming::Never;
        Words {
            number,
            name: if is_named { &self.name } else { "" },
            date: self.date.as_deref(),
            may_centre: !self.is_compact,
            level,
        }
    }

    /// All the words that it prints.
    pub fn texts(&self, context: &Context) -> Vec<String> {
        let levels = self.levels.iter().map(|&level| context.words.level(level).into());
        let references = self.references.iter().map(|reference| reference.text.clone());
        let time = context.design.page.time_box.then(|| context.words.get("caption.time").into());
        levels
            .chain([self.name.clone()])
            .chain(time)
            .chain(self.code.map(|_| context.words.get("caption.play").into()))
            .chain(self.credits.texts())
            .chain(self.date.clone())
            .chain(self.reminder.clone())
            .chain(references)
            .collect()
    }

    /// How the text is set at a width, if it can be.
    pub fn trim(&self, context: &Context, width: f32) -> Option<Trim<Caption>> {
        let style = &context.style;
        let span = |reference: &Reference| context.fonts.width(&reference.text, note_type(context));
        if self.references.iter().any(|reference| span(reference) > width) {
            return None;
        }
        let code = self.code.filter(|_| !self.is_code_aside);
        if code.is_some_and(|code| code.side > width) {
            return None;
        }
        let below = self.coded_foot(context, code, None, &self.references, width).height;
        let credit = self.credits.height(context, width);
        let form = |share: f32, stacked| Caption {
            size: (share * style.caption).max(style.least_type),
            stacked,
        };
        let forms = [
            form(1.0, false),
            form(0.9, false),
            form(0.8, false),
            form(if self.is_compact { 0.7 } else { 0.8 }, false),
            form(0.85, true),
            form(0.0, true),
        ];
        forms.into_iter().find_map(|form| {
            let number = context.fonts.widest_number(self.last_number, Face::BoldText);
            let words = |level| self.words(context, &number, level);
            let mut heads = self.levels.iter().map(|&level| form.set(context, words(level), width));
            let above = heads
                .try_fold(0.0, |most: f32, (head, fits)| fits.then_some(most.max(head.height)))?;
            Some(Trim { above: credit + above, below, form })
        })
    }

    /// Draws a puzzle with the top left corner of its tile at the origin.
    pub fn draw(
        &self,
        context: &Context,
        tile: &Tile<Caption>,
        (number, graded): (usize, &Graded),
        tinted_cages: bool,
        references: &[Reference],
    ) -> Page {
        let mut page = Page::default();
        let number = number.to_string();
        let words = self.words(context, &number, graded.level());
        let (width, above) = (tile.width - tile.aside, tile.trim.above);
        let (caption, _) = tile.trim.form.set(context, words, width);
        let head =
            Block::stack([self.credits.draw(context, &graded.puzzle.credit, width), caption]);
        page.place(head.art, point(0.0, above - head.height));
        let figure = Figure::new(&graded.puzzle, View::Puzzle).tinted(tinted_cages);
        let corner = point((width - tile.figure.width) / 2.0, above);
        page.place(figure.draw(&context.fonts, &context.style, tile.square), corner);
        let below = self.code.filter(|_| tile.aside == 0.0);
        let foot = self.coded_foot(context, below, Some(graded), references, width);
        page.place(foot.art, point(0.0, above + tile.figure.height));
        if let Some(code) = self.code.filter(|_| below.is_none()) {
            page.place(
                code.column(context, Some(graded)).art,
                point(tile.width - code.side, above),
            );
        }
        page
    }

    /// The foot, beside its code if that leaves it a column to be read in, and otherwise over it.
    fn coded_foot(
        &self,
        context: &Context,
        code: Option<Code>,
        graded: Option<&Graded>,
        references: &[Reference],
        width: f32,
    ) -> Block {
        let Some(code) = code else { return self.foot(context, references, width, Align::Right) };
        let (style, left) = (note_type(context), code.left_of(width));
        let rule = context.fonts.longest_word(self.reminder.as_deref().unwrap_or_default(), style);
        let spans = self.references.iter().map(|it| context.fonts.width(&it.text, style));
        if spans.chain([rule, 9.0 * style.size]).all(|span| span <= left) {
            let foot = Block::stack([
                Block::empty(0.3 * CLEAR),
                self.foot(context, references, left, Align::Left),
            ]);
            return code.row(context, graded, foot, width);
        }
        let row = code.row(context, graded, Block::default(), width);
        Block::stack([self.foot(context, references, width, Align::Right), row])
    }

    /// The rule, the references and the time box, with the space above them. References that
    /// have the foot to themselves are aligned as `alone` says.
    fn foot(&self, context: &Context, references: &[Reference], width: f32, alone: Align) -> Block {
        let (fonts, style) = (&context.fonts, note_type(context));
        let span = |reference: &Reference| fonts.width(&reference.text, style);
        let rule = self.reminder.as_deref().unwrap_or_default();
        let mut foot = fonts.paragraph(rule, style, width, Align::Left);
        let time = context.design.page.time_box.then(|| time_box(context, width));
        let beside = time.as_ref().map_or(0.0, |(_, length)| length + style.size);
        let stacked =
            |align| Block::stack(references.iter().map(|it| it.line(context, width, align)));
        let lines = match references {
            [first, last] if time.is_none() && span(first) + style.size + span(last) <= width => {
                let mut both = first.line(context, width, Align::Left);
                both.art.place(last.line(context, width, Align::Right).art, point(0.0, 0.0));
                both
            }
            // Under a rule they keep to its edge, or the two would be staggered.
            _ if time.is_some() => stacked(Align::Right),
            _ => stacked(if rule.is_empty() { alone } else { Align::Left }),
        };
        let rule_end = fonts.wrap(rule, style, width).last().map(|line| fonts.width(line, style));
        foot = match (time, references, rule_end) {
            (Some((mut time, _)), ..) if references.iter().all(|it| beside + span(it) <= width) => {
                let top = (time.height - lines.height).max(0.0) / 2.0;
                time.art.place(lines.art, point(0.0, top));
                time.height = time.height.max(lines.height);
                Block::stack([foot, Block::empty(0.2 * style.size), time])
            }
            (Some((time, _)), ..) => Block::stack([foot, lines, time.after(0.3 * style.size)]),
            (None, [only], Some(end)) if end + 2.0 * style.size + span(only) <= width => {
                // It keeps the room of a line of its own, as other widths need that.
                foot.art.place(stacked(Align::Right).art, point(0.0, foot.height - lines.height));
                Block::stack([foot, Block::empty(lines.height)])
            }
            (None, ..) => Block::stack([foot, lines]),
        };
        if foot.height > 0.0 { Block::stack([Block::empty(0.3 * style.size), foot]) } else { foot }
    }
}

impl Reference {
    /// On a line of its own, which leads to its page.
    pub fn line(&self, context: &Context, width: f32, align: Align) -> Block {
        let style = note_type(context);
        let span = context.fonts.width(&self.text, style);
        let mut line = context.fonts.line(&self.text, style, width, align);
        let area = Rect::new(point(align.share(width - span), 0.0), size(span, line.height));
        line.art.links.extend(self.page.map(|page| Link { area, to: Target::Page(page) }));
        line
    }
}

pub fn note_type(context: &Context) -> Type {
    Type::regular((context.style.small - 0.5).max(context.style.least_type))
}

/// A box to note one's time in, and its width, which is at most `room`.
pub fn time_box(context: &Context, room: f32) -> (Block, f32) {
    let (word, line) = (context.words.get("caption.time"), context.style.rule());
    let style =
        context.fonts.shrink(word, note_type(context), context.style.least_type, room / 2.0, 1);
    let (em, span) = (style.size, context.fonts.width(word, style));
    // Handwriting needs the same room whatever the type.
    let extent = size((span + em + (17.0 * MM).max(4.5 * em)).min(room), (6.0 * MM).max(1.7 * em));
    let mut block = Block::empty(extent.height);
    let radius = if context.style.grid.round_corners { 0.5 * em } else { 0.1 * em };
    let frame = Path::rounded_rect(Rect::new(point(0.0, 0.0), extent).grown(-line / 2.0), radius);
    block.art.stroke(frame, Stroke { paint: Paint::Grey(60), ..Stroke::black(line) });
    let baseline = (extent.height + em * context.fonts.figure_height(style.face)) / 2.0;
    block.art.text(context.fonts.set(word, style, point(0.5 * em, baseline), Align::Left));
    (block, extent.width)
}
