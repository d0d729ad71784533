//! A puzzle with its caption above it, and its rule and page references below.

use super::context::Context;
use super::tiling::{Tile, Trim};
use crate::canvas::{
    Align, Block, FIGURE_HEIGHT, Face, Link, Page, Paint, Path, Rect, Size, Stroke, Type, point,
    size,
};
use crate::puzzle::{Difficulty, Level};
use crate::rules::{Figure, Kind, View};
use crate::rules::{Graded, Rules};

/// The text round puzzles of one kind, at its widest.
#[derive(Clone, Debug)]
pub struct Card {
    pub kind: Kind,
    pub name: String,
    pub levels: Vec<Option<Difficulty>>,
    /// The highest number that such a puzzle may have.
    pub last_number: usize,
    /// Whether they are calcudoku whose only sign is +.
    pub adds_only: bool,
    /// Where the page does not carry it for all its puzzles.
    pub reminder: Option<String>,
    pub references: Vec<Reference>,
    /// Whether height is so short that a smaller caption is better than one of two lines.
    pub is_compact: bool,
}

/// Text that names another page.
#[derive(Clone, Debug)]
pub struct Reference {
    pub text: String,
    /// That page, if it is in the same document.
    pub page: Option<usize>,
}

/// How a caption is set.
#[derive(Clone, Copy, Debug)]
pub struct Caption {
    size: f32,
    /// Whether the level is under the name and not beside it.
    stacked: bool,
}

/// A variant's name, with its size if that is not the usual one or `always`.
pub fn kind_name(context: &Context, kind: Kind, always: bool) -> String {
    let name = context.words.name(kind);
    match always || kind.size != kind.rules.default_size() {
        true => context.words.fill("book.sized", &[("name", &name), ("size", &kind.size)]),
        false => name,
    }
}

/// A name without the word that most of them share: "Killer" for "Killer Sudoku".
pub fn short_name(context: &Context, kind: Kind, name: &str) -> String {
    let shared = context.words.name(Kind { rules: Rules::default(), ..kind });
    // German joins it on, as in "Killer-Sudoku".
    let parted = name.replace(&format!("-{shared}"), "");
    let words: Vec<&str> = parted.split(' ').filter(|&word| word != shared).collect();
    if kind.rules == Rules::default() || words.is_empty() { name.into() } else { words.join(" ") }
}

/// The rule in a line. Everyone knows a plain sudoku's, unless it runs to letters or the
/// spec says otherwise.
pub fn reminder(context: &Context, kind: Kind, adds_only: bool) -> Option<String> {
    let is_needed = kind.rules != Rules::default() || kind.size > 9 || context.design.page.rule;
    is_needed.then(|| context.words.rule(kind, adds_only, "reminder"))
}

impl Card {
    pub fn fit(&self, context: &Context, room: Size) -> Option<Tile<Caption>> {
        Tile::fit(&context.style, self.kind.shape(), room, |width| self.trim(context, width))
    }

    /// All the words that it prints.
    pub fn texts(&self, context: &Context) -> Vec<String> {
        let levels = self.levels.iter().map(|&level| context.words.level(level).into());
        let references = self.references.iter().map(|reference| reference.text.clone());
        levels.chain([self.name.clone()]).chain(self.reminder.clone()).chain(references).collect()
    }

    /// How the text is set at a width, if it can be.
    pub fn trim(&self, context: &Context, width: f32) -> Option<Trim<Caption>> {
        let style = &context.style;
        let span = |reference: &Reference| context.fonts.width(&reference.text, note_type(context));
        if self.references.iter().any(|reference| span(reference) > width) {
            return None;
        }
        let below = self.foot(context, &self.references, width).height;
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
            let mut heads =
                self.levels.iter().map(|&level| self.head(context, form, &number, level, width));
            let above = heads
                .try_fold(0.0, |most: f32, (head, fits)| fits.then_some(most.max(head.height)))?;
            Some(Trim { above, below, form })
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
        let (head, _) = self.head(
            context,
            tile.trim.form,
            &number.to_string(),
            graded.difficulty(),
            tile.width,
        );

        page.place(head.art, point(0.0, tile.trim.above - head.height));
        let figure = Figure::new(&graded.puzzle, View::Puzzle).tinted(tinted_cages);
        let corner = point((tile.width - tile.figure.width) / 2.0, tile.trim.above);
        page.place(figure.draw(&context.fonts, &context.style, tile.square), corner);
        let foot = self.foot(context, references, tile.width);

        page.place(foot.art, point(0.0, tile.trim.above + tile.figure.height));
        page
    }

    /// The number on a black tab, the name and the level; and whether they fit the width.
    fn head(
        &self,
        context: &Context,
        form: Caption,
        number: &str,
        level: Option<Difficulty>,
        width: f32,
    ) -> (Block, bool) {
        let (fonts, em) = (&context.fonts, form.size);
        let bold = Type::bold(em);
        let tab = size((fonts.width(number, bold) + 0.9 * em).max(1.5 * em), 1.5 * em);
        let baseline = (tab.height + em * FIGURE_HEIGHT) / 2.0;
        let mut head = Block::empty(tab.height);
        head.art.fill(Path::rounded_rect(Rect::new(point(0.0, 0.0), tab), 0.2 * em), Paint::BLACK);
        let centre = point(tab.width / 2.0, baseline);
        head.art.text(fonts.set(number, bold.painted(Paint::WHITE), centre, Align::Centre));

        let indent = tab.width + 0.55 * em;
        let (badge, badge_width) =
            level_badge(context, level, (0.9 * em).max(context.style.least_type));
        let fits = match form.stacked {
            true => indent + fonts.longest_word(&self.name, bold) <= width && badge_width <= width,
            false => indent + fonts.width(&self.name, bold) + em + badge_width <= width,
        };

        let name = fonts.paragraph(&self.name, bold, width - indent, Align::Left);
        head.art.place(name.art, point(indent, baseline - em));
        if form.stacked {
            let y = head.height.max(name.height) + 1.15 * em;
            head.art.place(badge, point(indent.min(width - badge_width), y));
            head.height = y + 0.15 * em;
        } else {
            head.art.place(badge, point(width - badge_width, baseline));
        }
        head.height += 0.38 * em;
        (head, fits)
    }

    fn foot(&self, context: &Context, references: &[Reference], width: f32) -> Block {
        let style = note_type(context);
        let span = |reference: &Reference| context.fonts.width(&reference.text, style);
        let line = |reference: &Reference, align: Align| {
            let mut line = context.fonts.line(&reference.text, style, width, align);
            let left = align.share(width - span(reference));
            let area = Rect::new(point(left, 0.0), size(span(reference), line.height));
            line.art.links.extend(reference.page.map(|page| Link { area, page }));
            line
        };
        let references = match references {
            [first, last] if span(first) + style.size + span(last) <= width => {
                let mut both = line(first, Align::Left);
                both.art.place(line(last, Align::Right).art, point(0.0, 0.0));
                both
            }
            _ => Block::stack(references.iter().map(|reference| line(reference, Align::Right))),
        };
        let rule = self
            .reminder
            .iter()
            .map(|text| context.fonts.paragraph(text, style, width, Align::Left));
        let foot = Block::stack(rule.chain([references]));
        if foot.height > 0.0 { Block::stack([Block::empty(0.3 * style.size), foot]) } else { foot }
    }
}

fn note_type(context: &Context) -> Type {
    Type::regular((context.style.small - 0.5).max(context.style.least_type))
}

/// A level's word and pips, starting from the origin on its baseline, and their width.
pub fn level_badge(context: &Context, level: Option<Difficulty>, em: f32) -> (Page, f32) {
    let (word, style) = (context.words.level(level), Type::regular(em));
    let mut badge = Page::default();
    badge.text(context.fonts.set(word, style, point(0.0, 0.0), Align::Left));
    let start = context.fonts.width(word, style);
    let Some(level) = level else { return (badge, start) };
    let (pips, width) = pips(context, level, em);
    badge.place(pips, point(start + 0.5 * em, 0.0));
    (badge, start + 0.5 * em + width)
}

/// One to four pips filled, or half of one for a beginner, starting from the origin on the baseline of some type, and their width.
pub fn pips(context: &Context, level: Difficulty, em: f32) -> (Page, f32) {
    let line = context.style.rule().max(0.06 * em);
    let (radius, step) = (0.28 * em, 0.74 * em);
    let centre =
        |each: Level| point(radius + each as usize as f32 * step, -em * FIGURE_HEIGHT / 2.0);
    let pip = |each: Level| Path::circle(centre(each), radius - line / 2.0);
    let mut page = Page::default();
    page.fill(
        Level::ALL.into_iter().filter(|&each| each <= level.level()).map(pip).collect(),
        Paint::BLACK,
    );
    if level == Difficulty::Beginner {
        let first = Rect::around(centre(Level::Easy), radius);
        page.fill(Path::rect(Rect { left: first.left + radius, ..first }), Paint::WHITE);
    }
    page.stroke(Level::ALL.into_iter().map(pip).collect(), Stroke::black(line));
    (page, 2.0 * radius + (Level::ALL.len() - 1) as f32 * step)
}
