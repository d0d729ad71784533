//! The type sizes and line weights of a book.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub large_print: bool,
    /// No text is smaller.
    pub least_type: f32,
    /// No digit that a puzzle gives is smaller.
    pub least_given: f32,
    /// No line is thinner.
    pub least_line: f32,
    /// Running heads, reminders and page references.
    pub small: f32,
    pub body: f32,
    pub caption: f32,
    pub heading: f32,
}

/// The widths of the lines of one grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// Between squares.
    pub thin: f32,
    /// Round boxes, regions and the board.
    pub thick: f32,
}

impl Style {
    /// The style for pages whose shorter side is so long, from a printer that can hold a line so thin.
    pub fn new(side: f32, large_print: bool, least_line: f32) -> Style {
        if large_print {
            return Style {
                large_print: true,
                least_type: 16.0,
                least_given: 24.0,
                least_line: 1.0,
                small: 16.0,
                body: 16.0,
                caption: 18.0,
                heading: 28.0,
            };
        }
        let (small, body, caption, heading) =
            if side < 500.0 { (8.0, 10.0, 10.5, 21.0) } else { (9.0, 11.0, 12.0, 26.0) };
        Style {
            large_print: false,
            least_type: 7.0,
            least_given: 7.0,
            least_line,
            small,
            body,
            caption,
            heading,
        }
    }

    /// The width of a rule that is no part of a grid.
    pub fn rule(&self) -> f32 {
        self.least_line.max(0.5)
    }

    pub fn weights(&self, square: f32) -> Weights {
        let thin = (square * if self.large_print { 0.024 } else { 0.017 }).max(self.least_line);
        // Where the thinnest line allowed is heavy for a small grid, three times it would be a bar.
        Weights { thin, thick: (square * 0.115).clamp(2.2 * thin, 3.0 * thin) }
    }
}
