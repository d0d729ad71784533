//! The pages of puzzles.

use std::ops::Range;

use super::chapters::{Outline, Subsection};
use crate::canvas::{Align, Block, Face, MM, Page, Size, Type, least, point, size};
use crate::design::theme::Naming;
use crate::design::{AnswerPlace, Entry, Flaw, least_millimetres, millimetres};
use crate::rules::Kind;
use crate::typeset::caption::Caption;
use crate::typeset::card::{Card, Reference, reminder};
use crate::typeset::context::Context;
use crate::typeset::master::Master;
use crate::typeset::sidebar::Sidebars;
use crate::typeset::tiling::{MOST_ON_A_PAGE, Tiling, spread};

const GAP: Size = size(8.0 * MM, 5.0 * MM);

/// The layout that the pages of one subsection share.
pub struct PuzzlePages {
    surround: Surround,
    /// One for each tile.
    cards: Vec<Card>,
    pub tiling: Tiling<Caption>,
    /// These take the place of the tiles, if the page has the width for them.
    sidebars: Option<Sidebars>,
    tinted_cages: bool,
}

/// What a puzzle says of the pages with these numbers, which hold its hint and its answer.
pub fn references(context: &Context, hint: &str, answer: &str) -> [Option<String>; 2] {
    let key = match context.design.answers.place {
        AnswerPlace::Appendix => Some("caption.answer"),
        AnswerPlace::Separate => Some("caption.separate-answer"),
        AnswerPlace::None => None,
    };
    if !context.design.theme.caption.references {
        return [None, None];
    }
    [
        context.design.hints.then(|| context.words.fill("caption.hint", &[("page", &hint)])),
        key.map(|key| context.words.fill(key, &[("page", &answer)])),
    ]
}

impl PuzzlePages {
    /// No page of the book will have a number above `last_page`.
    pub fn new(
        context: &Context,
        master: &Master,
        outline: &Outline,
        subsection: &Subsection,
        last_page: usize,
    ) -> Result<PuzzlePages, Flaw> {
        let kinds = outline.kinds_in(&subsection.puzzles);
        let page = context.fonts.widest_number(last_page, Face::Text);
        let references = references(context, &page, &page).into_iter().flatten();
        let references: Vec<Reference> =
            references.map(|text| Reference { text, page: None }).collect();
        let adds_only = outline.adds_only(&subsection.puzzles);
        let card = |&kind: &Kind| Card {
            kind,
            name: outline.name(context, kind),
            levels: outline.levels_in(&subsection.puzzles),
            last_number: subsection.puzzles.end,
            adds_only,
            reminder: reminder(context, kind, adds_only).filter(|_| kinds.len() > 1),
            references: references.clone(),
            is_compact: false,
        };
        let cards: Vec<Card> = kinds.iter().map(card).collect();

        let section = &outline.sections[subsection.section];
        let asked = section.per_page.or(context.design.page.per_page);
        let surround = Surround::new(context, master.body, &cards);
        let tile = |count| tiling(context, surround.area, &cards, count);
        let chosen = match asked {
            Some(count) => tile(count),
            None => {
                let most = if kinds.iter().any(|kind| kind.shape().has_clues) { 2 } else { 12 };
                let counts = [12, 9, 8, 6, 4, 3, 2].into_iter().filter(|&count| count <= most);
                counts
                    .filter_map(tile)
                    .find(|tiling| tiling.is_comfortable(&context.style))
                    .or_else(|| tile(1))
            }
        };
        match chosen {
            Some(tiling) if tiling.is_legal(&context.style) => {
                let tinted_cages = section.tinted_cages;
                let pages = PuzzlePages { surround, cards, tiling, sidebars: None, tinted_cages };
                let title = &outline.chapter_of(subsection.puzzles.start).title;
                Ok(pages.named_once(context, master, title).with_sidebars(context, adds_only))
            }
            misfit => {
                let count = asked.unwrap_or(1);
                let fits = |&count: &usize| tile(count).is_some_and(|t| t.is_legal(&context.style));
                let fewer = (1..count.min(MOST_ON_A_PAGE)).take_while(fits).last();
                let cause = explain(context, &cards, count, misfit);
                let otherwise = match context.style.large_print {
                    true => "use larger paper, or leave this section out of a large-print book",
                    false => "use larger paper, narrower margins or shorter wording",
                };
                let flaw = |key| Flaw::crowded(key, cause, fewer, otherwise);
                Err(match (section.per_page, asked) {
                    (Some(_), _) => flaw("per_page").in_section(subsection.section),
                    (None, Some(_)) => flaw("page.per_page"),
                    (None, None) => flaw("page.paper"),
                })
            }
        }
    }

    /// Drops a name that the running head gives, unless it is the only one on its page.
    fn named_once(mut self, context: &Context, master: &Master, head: &str) -> PuzzlePages {
        if let [card] = &self.cards[..]
            && context.design.theme.caption.name == Naming::Auto
            && self.tiling.count > 1
            && head.contains(&card.name)
            && master.can_name(context, head)
        {
            let cards = vec![Card { name: String::new(), ..card.clone() }];
            let tiling = tiling(context, self.surround.area, &cards, self.tiling.count);
            if let Some(tiling) = tiling.filter(|tiling| tiling.is_legal(&context.style)) {
                (self.cards, self.tiling) = (cards, tiling);
            }
        }
        self
    }

    /// The count on a page is settled first, so that it does not depend on where captions stand.
    fn with_sidebars(mut self, context: &Context, adds_only: bool) -> PuzzlePages {
        if !context.design.theme.caption.beside || self.tiling.columns > 1 {
            return self;
        }
        let (Surround { reminder: rule, area, .. }, rows) = (&self.surround, self.tiling.rows);
        let squares = || self.tiling.tiles.iter().map(|tile| tile.square);
        let ruled = |card: &Card| Card {
            reminder: reminder(context, card.kind, adds_only),
            ..card.clone()
        };
        let cards: Vec<Card> = self.cards.iter().map(ruled).collect();
        // The rule moves from the foot of the page into each column.
        let area = size(area.width, area.height + rule.height);
        self.sidebars = Sidebars::new(context, area, rows, cards.iter().zip(squares()));
        if self.sidebars.is_some() {
            (self.cards, self.surround.area, self.surround.reminder) =
                (cards, area, Block::default());
        }
        self
    }

    /// The side of its smallest square.
    pub fn square(&self, context: &Context) -> f32 {
        least(self.tiling.tiles.iter().map(|tile| match &self.sidebars {
            Some(sidebars) => sidebars.square(context, tile.shape),
            None => tile.square,
        }))
    }

    /// All the words that its pages print.
    pub fn texts(&self, context: &Context) -> impl Iterator<Item = String> {
        let Surround { name_lines, reminder, .. } = &self.surround;
        let cards = self.cards.iter().flat_map(|card| card.texts(context));
        cards.chain(name_lines.art.texts()).chain(reminder.art.texts())
    }

    /// The body of the page that holds these puzzles.
    pub fn draw(
        &self,
        context: &Context,
        entries: &[Entry],
        puzzles: Range<usize>,
        references: impl Fn(usize) -> Vec<Reference>,
        is_left_hand: bool,
    ) -> Page {
        let (Surround { name_lines, reminder, area }, tiling) = (&self.surround, &self.tiling);
        let mut page = name_lines.art.clone();
        let (start, step) = spread(tiling.rows, tiling.place().height, GAP.height, area.height);
        let top = |row: usize| name_lines.height + start + row as f32 * step;
        for (i, puzzle) in puzzles.clone().enumerate() {
            let graded = &entries[puzzle].graded;
            let of_kind = |(card, _): &(&Card, _)| card.kind == Kind::of(&graded.puzzle);
            let found = self.cards.iter().zip(&tiling.tiles).find(of_kind);
            let (card, tile) = found.expect("the puzzles are those that were planned");
            let (row, column) = (i / tiling.columns, i % tiling.columns);
            if let Some(sidebars) = &self.sidebars {
                let (number, references) = ((puzzle + 1).to_string(), references(puzzle));
                let (numbered, tinted) = ((&number[..], &**graded), self.tinted_cages);
                let art = sidebars.draw(context, card, numbered, tinted, &references, is_left_hand);
                page.place(art, sidebars.corner(row) + point(0.0, name_lines.height));
                continue;
            }
            let in_row = tiling.columns.min(puzzles.len() - row * tiling.columns);
            let left = tiling.left(tile, column, in_row, area.width);
            let art = card.draw(
                context,
                tile,
                (puzzle + 1, graded),
                self.tinted_cages,
                &references(puzzle),
            );
            page.place(art, point(left, top(row)));
        }
        let foot = top((puzzles.len() - 1) / tiling.columns) + tiling.place().height;
        page.place(reminder.art.clone(), point(0.0, foot));
        page
    }
}

/// What a page has besides its puzzles.
struct Surround {
    /// Above the puzzles, with the space between.
    name_lines: Block,
    /// Under the last row of them, with the space between.
    reminder: Block,
    /// What is left for them.
    area: Size,
}

impl Surround {
    fn new(context: &Context, body: Size, cards: &[Card]) -> Surround {
        let (fonts, style) = (&context.fonts, &context.style);
        let space = || Block::empty(3.0 * MM);
        let mut surround =
            Surround { name_lines: Block::default(), reminder: Block::default(), area: body };
        if context.design.page.name_lines {
            let lines = context.name_lines(&["book.name", "book.date"], body.width);
            surround.name_lines = Block::stack([lines, space()]);
        }
        if let [card] = cards
            && let Some(text) = reminder(context, card.kind, card.adds_only)
        {
            let least = (style.small - 1.0).max(style.least_type);
            let small = match context.design.theme.head.italic {
                true => context.aside(style.small + 0.5),
                false => Type::regular(style.small + 0.5),
            };
            let small = fonts.shrink(&text, small, least, body.width, 1);
            surround.reminder =
                Block::stack([space(), fonts.paragraph(&text, small, body.width, Align::Centre)]);
        }
        surround.area.height -= surround.name_lines.height + surround.reminder.height;
        surround
    }
}

fn tiling(context: &Context, area: Size, cards: &[Card], count: usize) -> Option<Tiling<Caption>> {
    Tiling::best(&context.style, count, area, GAP, |room| {
        cards.iter().map(|card| card.fit(context, room)).collect()
    })
}

/// Why so many to a page do not fit.
fn explain(
    context: &Context,
    cards: &[Card],
    count: usize,
    misfit: Option<Tiling<Caption>>,
) -> String {
    let style = &context.style;
    match misfit {
        Some(tiling) => {
            let tightest = tiling.tightest(style);
            let (name, tile) = (&cards[tightest].name, &tiling.tiles[tightest]);
            format!(
                "at {count} to a page, {name} squares would be {}, and {} {}",
                millimetres(tile.square),
                if style.large_print { "large print needs" } else { "they need" },
                least_millimetres(tile.shape.least_square(style)),
            )
        }
        None => format!("{} and its caption do not fit {count} to a page", cards[0].name),
    }
}
