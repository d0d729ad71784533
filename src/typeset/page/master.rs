//! What every page shares: its margins, running head and page number.

use super::buttons;
use crate::canvas::{Align, Block, MM, Page, Paint, Path, Rect, Size, Stroke, Type, point, size};
use crate::design::theme::{Divider, Folio};
use crate::design::{Borders, KeyFault, PageSetup, millimetres};
use crate::typeset::context::Context;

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

/// What the margins leave of a right-hand page, and the inside and the outside one. `gutter` is the least
/// inside margin that a print shop allows.
pub fn margins(
    setup: &PageSetup,
    spacing: Spacing,
    gutter: f32,
) -> Result<(Rect, [f32; 2]), KeyFault> {
    /// Keeps the ink of a line that ends on the margin inside it.
    const ALLOWANCE: f32 = 1.0;
    let (page, by_hand) = (setup.page_size(), setup.margins);
    let usual: Borders = match spacing {
        Spacing::Roomy => setup.shop.roomy_margins(page.width),
        Spacing::Tight => setup.shop.tight_margins,
    };
    let (usual, top) = match setup.paper.tablet {
        Some(it) => {
            (Borders { top_and_bottom: 10.0 * MM, inside: it.sides, outside: it.sides }, it.top)
        }
        None => (usual, usual.top_and_bottom),
    };
    let (top, bottom) =
        (by_hand.top.unwrap_or(top), by_hand.bottom.unwrap_or(usual.top_and_bottom));
    let inside = by_hand.inside.unwrap_or(gutter + usual.inside);
    let outside = by_hand.outside.unwrap_or(usual.outside);
    let (left, right) = (inside + ALLOWANCE, page.width - outside - ALLOWANCE);
    let area = Rect { left, top, right, bottom: page.height - bottom };
    let Size { width, height } = area.size();
    if width >= 40.0 * MM && height >= 40.0 * MM {
        return Ok((area, [inside, outside]));
    }
    let cause = format!("the margins leave only {} by {}", millimetres(width), millimetres(height));
    Err(KeyFault::new("page.margins", cause, "narrow them, or use larger paper"))
}

#[derive(Clone, Debug)]
pub struct Master {
    pub size: Size,
    /// The margin by the binding.
    pub inside: f32,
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
pub(super) const FOOT_SPACE: f32 = 3.0 * MM;

impl Master {
    pub fn new(context: &Context, spacing: Spacing, gutter: f32) -> Result<Master, KeyFault> {
        let setup = &context.design.page;
        let (area, [inside, outside]) = margins(setup, spacing, gutter)?;
        let Size { width, height } = area.size();
        let small = context.head_type(context.style.small);
        let buttons = if setup.is_tablet() { buttons::height(context) + FOOT_SPACE } else { 0.0 };
        let foot = buttons + FOOT_SPACE + folio(context, 1, width, Align::Left).height;
        let style = context.shrunk(&context.title, small, width, 1);
        let lines = context.fonts.wrap(&context.title, style, width).len().max(1);
        let head = lines as f32 * context.fonts.leading(style);
        if lines > 1 && head > height / 5.0 {
            let cause = format!("the title takes {lines} lines at the head of every page");
            return Err(KeyFault::new("title", cause, "move some of it to `subtitle`"));
        }
        let is_bound = setup.booklet || setup.shop.binds || setup.start_on_right == Some(true);
        let facing = (is_bound || inside != outside) && !setup.is_tablet();
        let body = size(width, height - head - HEAD_SPACE - foot);
        Ok(Master { size: setup.page_size(), inside, facing, area, title: (style, head), body })
    }

    pub fn is_left_hand(&self, index: usize) -> bool {
        self.facing && index % 2 == 1
    }

    /// Inside the margins of the page with this index.
    pub fn area(&self, index: usize) -> Rect {
        let mirrored = self.size.width - self.area.right;
        let left = if self.is_left_hand(index) { mirrored } else { self.area.left };
        Rect::new(point(left, self.area.top), self.area.size())
    }

    /// A page with nothing but its body, such as the title page.
    pub fn bare(&self, index: usize, body: Page) -> Page {
        let mut page = Page::default();
        page.place(body, self.area(index).corner() + point(0.0, self.title.1 + HEAD_SPACE));
        page
    }

    /// Whether the running head has room for a section's name.
    pub fn can_name(&self, context: &Context, section: &str) -> bool {
        let style = self.label(context);
        let fits = context.paragraph(section, style, self.body.width).height <= self.title.1 + 0.01;
        !section.is_empty() && fits && context.fonts.can_set(section, style.face)
    }

    fn label(&self, context: &Context) -> Type {
        let (style, _) = self.title;
        if context.design.theme.head.centred { style } else { Type::bold(style.size) }
    }

    /// A page with its running head and its number.
    pub fn dressed(&self, context: &Context, index: usize, section: &str, body: Page) -> Page {
        let area = self.area(index);
        let (mut page, mut sides) = (Page::default(), [Align::Left, Align::Right]);
        sides.rotate_left(self.is_left_hand(index).into());
        page.place(self.head(context, section, sides), area.corner());
        page.place(self.bare(index, body), point(0.0, 0.0));
        let align = if self.facing { sides[1] } else { Align::Centre };
        let folio = folio(context, index + 1, self.body.width, align);
        page.place(folio.art, point(area.left, area.bottom - folio.height));
        page
    }

    fn head(&self, context: &Context, section: &str, [inner, outer]: [Align; 2]) -> Page {
        let (fonts, width, theme) = (&context.fonts, self.body.width, context.design.theme.head);
        let ((style, height), label) = (self.title, self.label(context));
        let has_label = self.can_name(context, section);
        let both =
            fonts.width(&context.title, style) + 2.0 * style.size + fonts.width(section, label);
        // A reader leafing through knows the book, and is looking for the section.
        let has_title =
            !has_label || both <= width && !theme.centred && !section.contains(&context.title);
        let side = |align| if theme.centred { Align::Centre } else { align };
        let mut head = Page::default();
        if has_title {
            head = fonts.paragraph(&context.title, style, width, side(inner)).art;
        }
        if has_label {
            let label = fonts.paragraph(section, label, width, side(outer));
            head.place(label.art, point(0.0, height - label.height));
        }
        // A page that has a heading has that one's rule, and a second so near would be clutter.
        if !section.is_empty() || theme.rule == Divider::Line {
            let rule = context.divider(theme.rule, width, 1.2 * style.size, side(outer));
            head.place(rule, point(0.0, height + 2.0));
        }
        head
    }
}

/// A page's number, in a block of one height whatever the number.
fn folio(context: &Context, number: usize, width: f32, align: Align) -> Block {
    let (fonts, em, number) = (&context.fonts, context.style.small, number.to_string());
    let line = Stroke::black(context.style.rule());
    let mut block = fonts.line(&number, Type::bold(em), width, align);
    match context.design.theme.head.folio {
        Folio::Plain => {}
        Folio::Ruled => block.art.stroke(Path::line([point(0.0, -1.0), point(width, -1.0)]), line),
        Folio::Flanked => {
            block = fonts.line(&number, Type::regular(em), width, Align::Centre);
            let gap = fonts.width(&number, Type::regular(em)) / 2.0 + 0.8 * em;
            let dash = |side: f32| {
                Path::line([gap, gap + 1.6 * em].map(|x| point(width / 2.0 + side * x, 0.68 * em)))
            };
            block.art.stroke([-1.0, 1.0].map(dash).into_iter().collect(), line);
        }
        Folio::Block => {
            let style = Type::bold(em).painted(Paint::WHITE);
            let extent = size(fonts.width(&number, style) + 1.6 * em, block.height);
            let rect = Rect::new(point(align.share(width - extent.width), 0.0), extent);
            block.art = Page::default();
            block.art.fill(Path::rect(rect), Paint::BLACK);
            block.art.text(fonts.centred(&number, style, rect.centre()));
        }
        Folio::Disc => {
            let style = Type::heading(em);
            let disc = size((fonts.width(&number, style) + 0.8 * em).max(1.8 * em), 1.8 * em);
            let rect = Rect::new(point(align.share(width - disc.width), 0.0), disc);
            let baseline = (disc.height + em * fonts.figure_height(style.face)) / 2.0;
            block = Block::empty(disc.height);
            block.art.fill(Path::rounded_rect(rect, disc.height / 2.0), Paint::Grey(15));
            let centre = point(rect.left + disc.width / 2.0, baseline);
            block.art.text(fonts.set(&number, style, centre, Align::Centre));
        }
    }
    block
}
