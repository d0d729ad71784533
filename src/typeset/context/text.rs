//! Text and headings in the theme's manner.

use super::Context;
use crate::canvas::{Align, Block, MM, Page, Path, Point, Rect, Stroke, Style, Type, point, size};

impl Context {
    /// Flush left.
    pub fn paragraph(&self, text: &str, style: Type, width: f32) -> Block {
        self.fonts.paragraph(text, style, width, Align::Left)
    }

    pub fn centred(&self, text: &str, style: Type, width: f32) -> Block {
        self.fonts.paragraph(text, style, width, Align::Centre)
    }

    /// The largest type, from this down to the least allowed, that sets a text in so many lines.
    pub fn shrunk(&self, text: &str, style: Type, width: f32, lines: usize) -> Type {
        self.fonts.shrink(text, style, self.style.least_type, width, lines)
    }

    /// On one line if smaller type allows that, and never lower than a line in full type.
    pub fn fitted(&self, text: &str, style: Type, width: f32, align: Align) -> Block {
        let block = self.fonts.paragraph(text, self.shrunk(text, style, width, 1), width, align);
        Block { height: block.height.max(self.fonts.leading(style)), ..block }
    }

    /// On one line come what may: in smaller type, and then cut short.
    pub fn clipped(&self, text: &str, style: Type, width: f32) -> (String, Type) {
        let style = self.shrunk(text, style, width, 1);
        (self.fonts.shortened(text, style, width), style)
    }

    /// A short label. Large print has no words in capitals, which are harder to read.
    pub fn label(&self, text: &str, style: Type) -> (String, Type) {
        let capitals = text.to_uppercase();
        if !self.design.theme.heading.capitals || self.style.large_print || capitals == text {
            return (text.into(), style);
        }
        let size = (0.86 * style.size).max(self.style.least_type);
        (capitals, Type { size, tracking: 90, ..style })
    }

    /// Italic, which large print goes without for the same reason.
    pub fn aside(&self, size: f32) -> Type {
        if self.style.large_print { Type::regular(size) } else { Type::italic(size) }
    }

    /// The type of the running head, and of the lines that match it.
    pub fn head_type(&self, size: f32) -> Type {
        if self.design.theme.head.italic { self.aside(size) } else { Type::regular(size) }
    }

    /// The type of what stands under a puzzle.
    pub fn note_type(&self) -> Type {
        Type::regular((self.style.small - 0.5).max(self.style.least_type))
    }

    /// The type of a heading within a page.
    pub fn subheading(&self) -> Type {
        Type::heading(1.15 * self.style.caption * self.design.theme.heading.size.max(100.0) / 100.0)
    }

    /// A heading over the theme's rule, with the space below it.
    pub fn heading(&self, text: &str, width: f32) -> Block {
        let (Style { heading, caption, .. }, theme) = (self.style, self.design.theme.heading);
        let align = if theme.centred { Align::Centre } else { Align::Left };
        let style = self.fonts.shrink(text, Type::heading(heading), caption, width, 1);
        let mut block = self.fonts.paragraph(text, style, width, align);
        let y = block.height + 0.2 * heading;
        block.art.place(self.divider(theme.rule, width, heading, align), point(0.0, y));
        Block { height: y + 0.65 * heading, ..block }
    }

    /// The head of a sheet, set to the width that any logo of so much height leaves on its right.
    pub fn beside_logo(&self, width: f32, height: f32, head: impl Fn(f32) -> Block) -> Block {
        let Some(logo) = &self.design.logo else { return head(width) };
        let logo =
            logo.within(Rect::new(Point::default(), logo.size_in(size(0.25 * width, height))));
        let indent = logo.area.right + 3.0 * MM;
        let head = head(width - indent);
        let (mut whole, mut art) =
            (Block::empty(head.height.max(logo.area.bottom + 2.0)), Page::default());
        let top = (whole.height - 2.0 - logo.area.bottom) / 2.0;
        art.image(logo);
        whole.art.place(art, point(0.0, top));
        whole.art.place(head.art, point(indent, whole.height - head.height));
        whole
    }

    /// Ruled lines for some of "Name" and "Date", the first the longest.
    pub fn name_lines(&self, keys: &[&str], width: f32) -> Block {
        let style = Type::regular(self.style.body);
        let label = |key: &str| self.fonts.width(self.words.get(key), style) + 0.4 * style.size;
        let field = |key: &str, width: f32| {
            let mut block = self.paragraph(self.words.get(key), style, width);
            block.height = block.height.max(self.fonts.leading(style));
            let y = block.height - self.fonts.leading(style) + style.size + 1.5;
            if label(key) < width {
                let line = Path::line([point(label(key), y), point(width, y)]);
                block.art.stroke(line, Stroke::black(self.style.rule()));
            }
            block
        };
        let lines = match *keys {
            [name, date] if label(name) < 0.3 * width && label(date) < 0.2 * width => {
                let mut both = field(name, 0.6 * width);
                both.art.place(field(date, 0.36 * width).art, point(0.64 * width, 0.0));
                both
            }
            _ => Block::stack(keys.iter().map(|key| field(key, width).after(3.0 * MM))),
        };
        // Handwriting needs room above the line.
        Block::stack([Block::empty(2.0 * MM), lines])
    }
}
