//! What stands at the top of a page: a heading, or lines for a name and a date.

use super::context::Context;
use crate::canvas::{Align, Block, MM, Path, Stroke, Style, Type, point};

impl Context {
    /// A heading over the theme's rule, with the space below it.
    pub fn heading(&self, text: &str, width: f32) -> Block {
        let (Style { heading, caption, .. }, theme) = (self.style, self.design.theme.heading);
        let align = if theme.centred { Align::Centre } else { Align::Left };
        let style = self.fonts.shrink(text, Type::heading(heading), caption, width, 1);
        let mut block = self.fonts.paragraph(text, style, width, align);
        let y = block.height + 0.2 * heading;
        block.art.place(self.divider(theme.rule, width, heading, align), point(0.0, y));
        block.height = y + 0.65 * heading;
        block
    }

    /// The type of a heading within a page.
    pub fn subheading(&self) -> Type {
        Type::heading(1.15 * self.style.caption * self.design.theme.heading.size.max(100.0) / 100.0)
    }

    /// Ruled lines for some of "Name" and "Date", the first the longest.
    pub fn name_lines(&self, keys: &[&str], width: f32) -> Block {
        let style = Type::regular(self.style.body);
        let label = |key: &str| self.fonts.width(self.words.get(key), style) + 0.4 * style.size;
        let field = |key: &str, width: f32| {
            let mut block = self.fonts.paragraph(self.words.get(key), style, width, Align::Left);
            let y = (block.height - self.fonts.leading(style)).max(0.0) + style.size + 1.5;
            if label(key) < width {
                let line = Path::line([point(label(key), y), point(width, y)]);
                block.art.stroke(line, Stroke::black(self.style.rule()));
            }
            block.height = block.height.max(self.fonts.leading(style));
            block
        };
        let mut lines = match *keys {
            [name, date] if label(name) < 0.3 * width && label(date) < 0.2 * width => {
                let mut both = field(name, 0.6 * width);
                both.art.place(field(date, 0.36 * width).art, point(0.64 * width, 0.0));
                both
            }
            _ => Block::stack(keys.iter().map(|key| field(key, width).after(3.0 * MM))),
        };
        // Handwriting needs room above the line.
        lines = Block::stack([Block::empty(2.0 * MM), lines]);
        lines
    }
}
