//! A card at a size and in its place: fitting it to some room, and drawing it.

use std::borrow::Cow;

use super::caption::{Caption, NameForm};
use super::panel::Panel;
use super::sidebar::Sidebar;
use super::{Card, Side, pieces};
use crate::canvas::{Block, Face, Page, Point, Size, point, size};
use crate::puzzle::Graded;
use crate::typeset::context::Context;

/// The room that the text above and below a figure takes, and how its caption is then set.
#[derive(Clone, Copy, Default)]
pub struct Trim {
    pub above: f32,
    pub below: f32,
    pub caption: Caption,
}

#[derive(Clone)]
pub struct Tile {
    pub card: Card,
    pub square: f32,
    pub figure: Size,
    /// Of its text, which is wider than the figure only if it needs to be.
    pub width: f32,
    /// The further width that a QR code or a sidebar takes.
    pub aside: f32,
    pub trim: Trim,
    pub setting: Setting,
    pub corner: Point,
}

/// Where a tile's text is.
#[derive(Clone, Copy)]
pub enum Setting {
    /// Over its grid and under it.
    Stacked,
    Sidebar(Sidebar),
    Panel(Panel),
}

impl Card {
    /// How its text is set at a width, if it can be.
    pub fn trim(&self, context: &Context, width: f32) -> Option<Trim> {
        // Text keeps to the edge of the grid, and not of the numbers beside it.
        let width = width - self.shape.numbers(&context.style).width;
        let below = self.foot(context, None, Some(width).filter(|&it| it > 0.0)?)?.height;
        let (caption, height) = self.fit_caption(context, width, false)?;
        let above = self.title.height + self.credits.set(context, None, width).height + height;
        Some(Trim { above, below, caption })
    }

    /// With squares of some size, and its text set to some width.
    pub fn at(&self, context: &Context, square: f32, width: f32, trim: Trim) -> Tile {
        let (card, figure) = (self.clone(), self.shape.size(&context.style, square));
        let (aside, corner) = (self.aside(), Point::default());
        Tile { card, square, figure, width, aside, trim, setting: Setting::Stacked, corner }
    }

    /// Its largest square in some room, up to the greatest that is of any use.
    pub fn square_in(&self, context: &Context, room: Size) -> f32 {
        self.shape.square_in(&context.style, room).min(self.shape.greatest_square(&context.style))
    }

    /// As large as fits in some room.
    pub fn fit(&self, context: &Context, room: Size) -> Option<Tile> {
        let at = |width: f32| {
            let trim = self.trim(context, width)?;
            let square =
                self.square_in(context, size(width, room.height - trim.above - trim.below));
            (square > 0.0).then(|| self.at(context, square, width, trim))
        };
        // Narrowing the text to its figure may add a line, which shrinks the figure in turn.
        let mut tile = at(room.width - self.aside())?;
        for _ in 0..3 {
            // A list would take further rows, round after round.
            let least = if self.list.is_some() { 0.98 * tile.square } else { 0.0 };
            let least = self.shape.least_square(&context.style).min(tile.square).max(least) - 0.01;
            let narrower =
                (tile.figure.width < tile.width - 0.1).then(|| at(tile.figure.width + 0.05));
            match narrower.flatten().filter(|narrower| narrower.square >= least) {
                Some(narrower) => tile = narrower,
                None => break,
            }
        }
        let column = self.code.filter(|_| self.is_code_aside).map(|it| it.column(context, None));
        column.is_none_or(|it| it.height <= tile.figure.height + tile.trim.below).then_some(tile)
    }

    /// The same, with its code wherever that leaves the larger grid.
    pub fn fit_best(&self, context: &Context, room: Size) -> Option<Tile> {
        let aside = self.code.and_then(|_| self.with_code_aside(true).fit(context, room));
        let tiles = self.fit(context, room).into_iter().chain(aside);
        tiles.reduce(|below, aside| if aside.square > below.square { aside } else { below })
    }
}

impl Tile {
    pub fn size(&self) -> Size {
        if let Setting::Panel(panel) = self.setting {
            return panel.size;
        }
        size(self.width + self.aside, self.trim.above + self.figure.height + self.trim.below)
    }

    /// With what only its puzzle can tell: its target time, or else the title of its words for its name.
    /// A built-in shape is named too, if there is room.
    fn own(&self, context: &Context, Graded { puzzle, rating, .. }: &Graded) -> Cow<'_, Tile> {
        let (Context { words, fonts, .. }, Card { kind, .. }) = (context, &self.card);
        if let Some(pace) = kind.pace().filter(|_| !self.card.target.is_empty()) {
            let count = pace(rating.score);
            let target =
                words.fill(&words.counted("caption.target", count.into()), &[("count", &count)]);
            return Cow::Owned(Tile { card: Card { target, ..self.card.clone() }, ..self.clone() });
        }
        let is_named = kind.rules.has_shapes();
        let named = |name| Tile { card: Card { name, ..self.card.clone() }, ..self.clone() };
        let tile = match (puzzle.list(), puzzle.subject()) {
            (Some(list), _) if is_named => {
                let title = list.title.as_deref().map(|title| words.punctuation.text(title));
                Some(named(title.unwrap_or_else(|| context.name(*kind))))
            }
            (None, Some(shape)) if is_named && !self.card.number.is_empty() => {
                let shape = Some(format!("pictures.{shape}")).filter(|key| words.has(key));
                let shape =
                    shape.map(|key| words.get(&key)).filter(|it| fonts.can_set(it, Face::BoldText));
                let fits = |tile: &Tile| {
                    let (caption, fits) = tile.caption(context, NameForm::None);
                    fits && caption.height <= self.caption(context, NameForm::None).0.height
                };
                shape.map(|shape| named(shape.into())).filter(fits)
            }
            _ => None,
        };
        tile.map_or(Cow::Borrowed(self), Cow::Owned)
    }

    fn caption(&self, context: &Context, name: NameForm) -> (Block, bool) {
        let mut form = self.trim.caption;
        form.name = name;
        self.card.caption(context, form, self.measure(context))
    }

    /// The width of its text, which keeps to the edge of the grid unless it has a panel's.
    fn measure(&self, context: &Context) -> f32 {
        match self.setting {
            Setting::Panel(_) => self.width,
            _ => self.width - self.card.shape.numbers(&context.style).width,
        }
    }

    fn draw(&self, context: &Context, graded: &Graded, name: NameForm) -> Page {
        let (&Tile { ref card, width, aside, trim, .. }, mut page) = (self, Page::default());
        let figure = card.side.of(graded).tinted(card.tinted_cages);
        let figure = figure.draw(&context.fonts, &context.style, self.square);
        let mut figure = card.shape.numbered(figure, &context.fonts, &context.style, self.square);
        // Pieces come last, so that cutting them out takes no text with them.
        let grid = self.figure.height - card.shape.pieces().height * self.square;
        if card.shape.has_pieces {
            let below = if let Setting::Stacked = self.setting { trim.below } else { 0.0 };
            let pieces = pieces::draw(context, graded, card.shape, self.square);
            figure.place(pieces, point(card.shape.indent(&context.style), grid + below));
        }
        let corner = point((width - self.figure.width) / 2.0, trim.above);
        if let Setting::Sidebar(sidebar) = self.setting {
            let (left, shift) = if sidebar.is_on_right {
                (width + aside - sidebar.width, 0.0)
            } else {
                (0.0, aside)
            };
            page.place(sidebar.draw(context, card, graded, self.size().height), point(left, 0.0));
            page.place(figure, corner + point(shift, 0.0));
            return page;
        }
        let (indent, width) = (card.shape.indent(&context.style), self.measure(context));
        let credit = card.credits.set(context, Some(graded), width);
        let head = Block::stack([card.title.clone(), credit, self.caption(context, name).0]);
        if let Setting::Panel(panel) = self.setting {
            return panel.draw(context, self, graded, head, figure);
        }
        page.place(head.art, point(indent, trim.above - head.height));
        page.place(figure, corner);
        let foot = card.foot(context, Some(graded), width).unwrap_or_default();
        page.place(foot.art, point(indent, trim.above + grid));
        if let Some(code) = card.code.filter(|_| card.is_code_aside) {
            let column = code.column(context, Some(graded));
            page.place(column.art, point(self.width + aside - code.reach(), trim.above));
        }
        page
    }
}

/// Some tiles, each with its puzzle. Answers are named all alike, as fully as all have room for.
pub fn draw<'a>(
    context: &Context,
    tiles: &[Tile],
    puzzles: impl IntoIterator<Item = &'a Graded>,
) -> Page {
    let puzzles = Vec::from_iter(puzzles.into_iter().take(tiles.len()));
    let tiles = Vec::from_iter(tiles.iter().zip(&puzzles).map(|(tile, it)| tile.own(context, it)));
    let answers = || tiles.iter().filter(|tile| tile.card.side == Side::Answer);
    let fits = |&name: &NameForm| answers().all(|tile| tile.caption(context, name).1);
    let name = [NameForm::Full, NameForm::Short, NameForm::Small, NameForm::Counted]
        .into_iter()
        .find(fits);
    let mut page = Page::default();
    for (tile, graded) in tiles.iter().zip(puzzles) {
        page.place(tile.draw(context, graded, name.unwrap_or_default()), tile.corner);
    }
    page
}
