//! What every page shares: its margins, running head and page number.

use super::context::Context;
use crate::canvas::{Align, MM, Page, Path, Rect, Size, Stroke, Type, point, size};
use crate::design::{Borders, Flaw, PageSetup, millimetres};

/// How wide the margins are that the spec leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Roomy,
    /// Near the least that the printer allows, for a layout that would not fit otherwise.
    Tight,
}

/// Tries a layout with roomy margins, and then with tight ones.
pub fn roomy_or_tight<T, E>(lay_out: impl Fn(Spacing) -> Result<T, E>) -> Result<T, E> {
    lay_out(Spacing::Roomy).or_else(|_| lay_out(Spacing::Tight))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    pub top: f32,
    pub bottom: f32,
    pub inside: f32,
    pub outside: f32,
}

impl Margins {
    /// `gutter` is the least inside margin that a print shop allows.
    pub fn new(setup: &PageSetup, spacing: Spacing, gutter: f32) -> Margins {
        let Borders { top_and_bottom, inside, outside } = match spacing {
            Spacing::Roomy => setup.shop.roomy_margins(setup.page_size().width),
            Spacing::Tight => setup.shop.tight_margins,
        };
        let by_hand = setup.margins;
        Margins {
            top: by_hand.top.unwrap_or(top_and_bottom),
            bottom: by_hand.bottom.unwrap_or(top_and_bottom),
            inside: by_hand.inside.unwrap_or(gutter + inside),
            outside: by_hand.outside.unwrap_or(outside),
        }
    }

    /// What they leave of a right-hand page.
    pub fn area(self, page: Size) -> Result<Rect, Flaw> {
        /// Keeps the ink of a line that ends on the margin inside it.
        const ALLOWANCE: f32 = 1.0;
        let area = Rect {
            left: self.inside + ALLOWANCE,
            top: self.top,
            right: page.width - self.outside - ALLOWANCE,
            bottom: page.height - self.bottom,
        };
        let Size { width, height } = area.size();
        if width >= 40.0 * MM && height >= 40.0 * MM {
            return Ok(area);
        }
        let cause =
            format!("the margins leave only {} by {}", millimetres(width), millimetres(height));
        Err(Flaw::new("page.margins", cause, "narrow them, or use larger paper"))
    }
}

#[derive(Clone, Debug)]
pub struct Master {
    pub size: Size,
    pub margins: Margins,
    /// Whether left-hand pages mirror right-hand ones.
    pub facing: bool,
    /// Inside the margins of a right-hand page.
    area: Rect,
    /// The type of the running title, and the height of its lines.
    title: (Type, f32),
    /// What is left between the head and the foot.
    pub body: Size,
}

/// Between the running head's text and the body.
const HEAD_SPACE: f32 = 5.0 * MM;
const FOOT_SPACE: f32 = 3.0 * MM;

impl Master {
    pub fn new(context: &Context, spacing: Spacing, gutter: f32) -> Result<Master, Flaw> {
        let setup = &context.design.page;
        let (page, margins) = (setup.page_size(), Margins::new(setup, spacing, gutter));
        let area = margins.area(page)?;
        let Size { width, height } = area.size();
        let small = Type::regular(context.style.small);
        let style = context.fonts.shrink(&context.title, small, context.style.least_type, width, 1);
        let lines = context.fonts.wrap(&context.title, style, width).len().max(1);
        let head = lines as f32 * style.leading();
        if lines > 1 && head > height / 5.0 {
            let cause = format!("the title takes {lines} lines at the head of every page");
            return Err(Flaw::new("title", cause, "move some of it to `subtitle`"));
        }
        Ok(Master {
            size: page,
            margins,
            facing: setup.booklet || setup.shop.binds || margins.inside != margins.outside,
            area,
            title: (style, head),
            body: size(width, height - head - HEAD_SPACE - FOOT_SPACE - small.leading()),
        })
    }

    fn is_left_hand(&self, index: usize) -> bool {
        self.facing && index % 2 == 1
    }

    /// Inside the margins of the page with this index.
    pub fn area(&self, index: usize) -> Rect {
        let left = if self.is_left_hand(index) {
            self.size.width - self.area.right
        } else {
            self.area.left
        };
        Rect::new(point(left, self.area.top), self.area.size())
    }

    /// A page with nothing but its body, such as the title page.
    pub fn bare(&self, index: usize, body: Page) -> Page {
        let mut page = Page::default();
        page.place(body, self.area(index).corner() + point(0.0, self.title.1 + HEAD_SPACE));
        page
    }

    /// A page with its running head and its number.
    pub fn dressed(&self, context: &Context, index: usize, section: &str, body: Page) -> Page {
        let (fonts, area, width) = (&context.fonts, self.area(index), self.body.width);
        let (inner, outer) = match self.is_left_hand(index) {
            true => (Align::Right, Align::Left),
            false => (Align::Left, Align::Right),
        };
        let (style, head) = self.title;
        let bold = Type::bold(style.size);
        let mut page = Page::default();
        let title = fonts.paragraph(&context.title, style, width, inner);
        let label = fonts.paragraph(section, bold, width, outer);
        let both_fit =
            fonts.width(&context.title, style) + 2.0 * style.size + fonts.width(section, bold)
                <= width;
        // A reader leafing through knows the book, and is looking for the section.
        let has_label = !section.is_empty() && label.height <= head + 0.01;
        if both_fit || !has_label {
            page.place(title.art, area.corner());
        }
        if has_label {
            page.place(label.art, area.corner() + point(0.0, head - label.height));
        }
        let y = area.top + head + 2.0;
        page.stroke(
            Path::line([point(area.left, y), point(area.right, y)]),
            Stroke::black(context.style.rule()),
        );

        page.place(self.bare(index, body), point(0.0, 0.0));
        let align = if self.facing { outer } else { Align::Centre };
        let number =
            fonts.line(&(index + 1).to_string(), Type::bold(context.style.small), width, align);
        page.place(number.art, point(area.left, area.bottom - number.height));
        page
    }
}
