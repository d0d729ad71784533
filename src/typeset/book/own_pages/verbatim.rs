//! Text that keeps its lines and its columns, though no font of a book has letters of one width.

use super::setting::ProseSetter;
use crate::canvas::{Align, Block, Paint, Path, Rect, Span, Type, greatest, point, tidy};

/// From the bar to the text, in ems.
const INSET: f32 = 1.0;
const TAB: usize = 4;

/// Words with single spaces between them, and the column that they start in.
type WordRun = (usize, String);

impl ProseSetter<'_> {
    /// Beside a bar. Lines that are too long for their columns to be kept are wrapped.
    pub(super) fn verbatim(&self, text: &str, width: f32) -> Vec<Block> {
        let (fonts, style) = (&self.context.fonts, &self.context.style);
        let (lines, width) = (Vec::from_iter(text.lines().map(runs)), width - INSET * self.em);
        let sizes = [self.em, style.small.min(self.em), style.least_type].map(Type::regular);
        let set = sizes.into_iter().find_map(|style| self.in_columns(&lines, style, width));
        let wrapped =
            |line: &str| fonts.rich(&[Span::plain(&tidy(line), sizes[0])], width, Align::Left);
        let set = set.unwrap_or_else(|| text.lines().flat_map(wrapped).collect());
        let count = set.len();
        let barred = |(i, line): (usize, Block)| {
            let mut line = line.indented(INSET * self.em);
            // It overlaps the next, or a screen would show the seams.
            let bottom = line.height + if i + 1 < count { 0.5 } else { 0.0 };
            let bar = Rect { left: 0.0, top: 0.0, right: 0.15 * self.em, bottom };
            line.art.fill(Path::rect(bar), Paint::Grey(35));
            // A short one is a figure, which is seen whole.
            Block { keep: i + 1 < count && (count <= 20 || i == 0 || i + 2 == count), ..line }
        };
        set.into_iter().enumerate().map(barred).collect()
    }

    fn in_columns(&self, lines: &[Vec<WordRun>], style: Type, width: f32) -> Option<Vec<Block>> {
        let fonts = &self.context.fonts;
        // A column is as wide as a figure, or as keeps each run clear of the next.
        let needs = lines
            .iter()
            .flat_map(|line| line.windows(2))
            .map(|pair| fonts.width(&pair[0].1, style) / (pair[1].0 - pair[0].0 - 1).max(1) as f32);
        let column = greatest(needs).max(fonts.advance("0", style));
        let set = |line: &Vec<WordRun>| {
            let mut block = Block::empty(fonts.leading(style));
            for (start, run) in line {
                let (left, own) = (*start as f32 * column, fonts.width(run, style));
                let indent = if run.chars().count() == 1 { (column - own) / 2.0 } else { 0.0 };
                let at = point(left + indent, style.size);
                block.art.text(fonts.set(run, style, at, Align::Left));
                (left + indent + own <= width).then_some(())?;
            }
            Some(block)
        };
        lines.iter().map(set).collect()
    }
}

/// In a line without words, such as one of a grid, each sign has a column to itself.
fn runs(line: &str) -> Vec<WordRun> {
    let letters = Vec::from_iter(line.chars());
    let has_words = letters.windows(2).any(|pair| pair.iter().all(|it| it.is_alphabetic()));
    let (mut runs, mut column, mut spaces) = (Vec::<WordRun>::new(), 0, 0);
    for letter in letters {
        match (letter, runs.last_mut().filter(|_| has_words && spaces < 2)) {
            ('\t', _) => (column, spaces) = (column / TAB * TAB + TAB - 1, 2),
            _ if letter.is_whitespace() => spaces += 1,
            (_, Some((_, run))) => run.extend(std::iter::repeat_n(' ', spaces).chain([letter])),
            _ => runs.push((column, letter.into())),
        }
        column += 1;
        spaces *= usize::from(letter.is_whitespace());
    }
    runs
}
