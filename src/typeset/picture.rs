//! Single puzzles and answers, for placing in other publications.

use super::context::Context;
use crate::canvas::{Align, Block, Document, MM, Page, Type, point, size};
use crate::design::{Design, Flaw};
use crate::rules::Graded;
use crate::rules::{Figure, Kind, Shape, View};

/// Draws single puzzles and answers, each on a page of its own size.
pub struct Pictures {
    context: Context,
    tinted_cages: bool,
}

impl Pictures {
    /// The design's title, if it has one, is printed above each picture.
    pub fn new(design: &Design, tinted_cages: bool) -> Result<Pictures, Vec<Flaw>> {
        Ok(Pictures { context: Context::new(design, &[], "book.untitled")?, tinted_cages })
    }

    pub fn puzzle<'a>(&'a self, graded: &'a Graded) -> Document<'a> {
        self.picture(Figure::new(&graded.puzzle, View::Puzzle))
    }

    pub fn answer<'a>(&'a self, graded: &'a Graded) -> Document<'a> {
        self.picture(Figure::new(&graded.puzzle, View::Answer(&graded.solution)))
    }

    fn picture(&self, figure: Figure) -> Document<'_> {
        const BORDER: f32 = 1.0 * MM;
        let Context { fonts, style, design, words, .. } = &self.context;
        let square = (10.0 * MM).max(Shape::of(figure.puzzle).least_square(style));
        let extent = figure.shape().size(style, square);
        let title = design.title.iter().map(|title| {
            fonts.paragraph(title, Type::bold(style.caption), extent.width, Align::Left)
        });
        let art = figure.tinted(self.tinted_cages).draw(fonts, style, square);
        let block =
            Block::stack(title.chain([Block { art, ..Block::empty(extent.height) }.after(BORDER)]));
        let mut page = Page::default();
        page.place(block.art, point(BORDER, BORDER));

        let mut properties = self.context.properties();
        if let Some(properties) = properties.as_mut().filter(|_| design.title.is_none()) {
            properties.title = words.name(Kind::of(figure.puzzle));
        }
        Document {
            fonts,
            size: size(extent.width + 2.0 * BORDER, block.height + 2.0 * BORDER),
            bleed: 0.0,
            output: Default::default(),
            page_count: 1,
            properties,
            draw: Box::new(move |_| page.clone()),
        }
    }
}
