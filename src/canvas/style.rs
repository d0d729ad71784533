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
    pub grid: GridStyle,
}

/// What a theme says of its grids. A tint is so many percent of black ink.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridStyle {
    /// The least square that is chosen unasked, in percent of the usual one.
    pub squares: f32,
    /// The lines between squares, in percent of a square.
    pub thin: f32,
    /// The lines round boxes, in thin lines.
    pub thick: f32,
    /// The line round the grid, in thick lines.
    pub border: f32,
    pub round_corners: bool,
    /// The size of a digit, in percent of its square.
    pub digits: f32,
    pub bold_givens: bool,
    /// Of the thin lines.
    pub line_tint: u8,
    /// Behind the givens of a grid that has no other use for grey.
    pub given_tint: u8,
    /// Of houses that have no lines of their own.
    pub house_tint: u8,
    /// The darkest of the patches that stand for cages.
    pub cage_tint: u8,
    pub cages: Dashes,
}

/// How an outline within a grid is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dashes {
    Dashed,
    Dotted,
    Solid,
}

impl Default for GridStyle {
    fn default() -> GridStyle {
        GridStyle {
            squares: 100.0,
            thin: 1.7,
            thick: 3.0,
            border: 1.0,
            round_corners: false,
            digits: 65.0,
            bold_givens: false,
            line_tint: 100,
            given_tint: 0,
            house_tint: 14,
            cage_tint: 22,
            cages: Dashes::Dashed,
        }
    }
}

/// The widths of the lines of one grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// Between squares.
    pub thin: f32,
    /// Round boxes, regions and the board.
    pub thick: f32,
    /// What the line round the board adds to its width, on both sides together.
    pub rim: f32,
}

impl Style {
    /// The style for pages whose shorter side is so long, from a printer that can hold a line so
    /// thin. `large_print` is the least size of type, if it is large.
    pub fn new(side: f32, large_print: Option<u8>, least_line: f32) -> Style {
        let (large, grid) = (large_print.map(f32::from), GridStyle::default());
        let (small, body, caption, heading) = match large {
            Some(least) => (least, least, 1.125 * least, 1.75 * least),
            None if side < 500.0 => (8.0, 10.0, 10.5, 21.0),
            None => (9.0, 11.0, 12.0, 26.0),
        };
        Style {
            large_print: large.is_some(),
            least_type: large.unwrap_or(7.0),
            least_given: large.map_or(7.0, |least| (least + 4.0).max(24.0)),
            least_line: large.map_or(least_line, |_| 1.0),
            small,
            body,
            caption,
            heading,
            grid,
        }
    }

    /// The width of a rule that is no part of a grid.
    pub fn rule(&self) -> f32 {
        self.least_line.max(0.5)
    }

    pub fn weights(&self, square: f32) -> Weights {
        let GridStyle { thin: share, thick: times, border, .. } = self.grid;
        let share = if self.large_print { share.max(2.4) } else { share };
        let thin = (square * share / 100.0).max(self.least_line);
        // Where the thinnest line allowed is heavy for a small grid, three times it would be a bar.
        let thick = (square * 0.115 * times / 3.0).clamp(times.min(2.2) * thin, times * thin);
        Weights { thin, thick, rim: (2.0 * border - 1.0) * thick }
    }
}
