//! A table, with rules across it and none down.

use std::sync::Arc;

use super::setting::{ProseSetter, Weight, take_marks};
use crate::canvas::{Align, Block, Size, Span, Type, greatest, point};
use crate::design::prose::ProseTable;
use crate::sorting::Sortable;

/// Between columns at the least and unasked, and above and below a row's text, in ems.
const LEAST_GAP: f32 = 1.2;
const GAP: f32 = 2.5;
const PADDING: f32 = 0.3;

/// The spans of each cell.
type Cells = Vec<Vec<Span>>;

impl ProseSetter<'_> {
    /// In smaller type if need be or, if it is too wide even so, as a list of its rows.
    pub(super) fn table(&self, table: &ProseTable, room: Size) -> Vec<Block> {
        let small = self.context.style.small.min(self.em);
        let mut sizes = [self.em, small].into_iter().map(|em| ProseSetter { em, ..*self });
        let columns = sizes.find_map(|it| it.columns(table, room));
        columns.unwrap_or_else(|| self.listed(table, room.width))
    }

    /// The first has the headings, which may all be empty.
    fn rows(&self, table: &ProseTable) -> Vec<Cells> {
        let row = |(i, cells): (usize, &Vec<Vec<_>>)| {
            let style = if i == 0 { Type::bold(self.em) } else { Type::regular(self.em) };
            cells.iter().map(|cell| self.spans(cell, style)).collect()
        };
        table.rows.iter().enumerate().map(row).collect()
    }

    fn columns(&self, table: &ProseTable, room: Size) -> Option<Vec<Block>> {
        let (rows, fonts, em) = (self.rows(table), &self.context.fonts, self.em);
        let (widths, gap) = self.widths(&rows, room.width)?;
        let width = widths.iter().map(|width| width + gap).sum::<f32>() - gap;
        let set = |row: &Cells| {
            let (mut block, mut left) = (Block::default(), 0.0);
            for ((cell, &width), &align) in row.iter().zip(&widths).zip(&table.columns) {
                let lines = Block::stack(fonts.rich(cell, width, align));
                block.height = block.height.max(lines.height);
                block.art.place(lines.art, point(left, PADDING * em));
                left += width + gap;
            }
            block.height = block.height.max(fonts.leading(Type::regular(em))) + 2.0 * PADDING * em;
            block
        };
        let mut head = self.rule(width, Weight::Heavy);
        if rows[0].iter().any(|cell| !cell.is_empty()) {
            head = Block::stack([head, set(&rows[0]), self.rule(width, Weight::Fine)]);
        }
        let (mut carried, count) = (head.clone(), rows.len());
        take_marks(&mut carried);
        let carried = Arc::new(carried);
        let body = rows.iter().enumerate().skip(1).map(|(i, row)| {
            let rule = self.rule(width, if i + 1 == count { Weight::Heavy } else { Weight::Faint });
            let keep = count > 4 && (i == 1 || i + 2 == count);
            Block { head: Some(carried.clone()), keep, ..Block::stack([set(row), rule]) }
        });
        let blocks = Vec::from_iter([Block { keep: count > 1, ..head }].into_iter().chain(body));
        blocks.iter().all(|row| row.height < 0.3 * room.height).then_some(blocks)
    }

    /// Those of the columns, and the gap between them; `None` if a word would be cut.
    fn widths(&self, rows: &[Cells], room: f32) -> Option<(Vec<f32>, f32)> {
        let mut extents = vec![(0.0f32, 0.0f32); rows[0].len()];
        for (extent, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            let (least, most) = extents[extent];
            let (word, line) = self.context.fonts.rich_widths(cell);
            extents[extent] = (least.max(word), most.max(line));
        }
        let (least, most) = extents.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let gaps = (extents.len() - 1) as f32;
        let gap = ((room - most) / gaps.max(1.0)).clamp(LEAST_GAP * self.em, GAP * self.em);
        let spare = room - gaps * gap - least;
        // Short cells keep to one line, and the long ones share what is left.
        let mut wants = Vec::from_iter(extents.iter().map(|(least, most)| most - least));
        wants.order_by(f32::total_cmp);
        let shares = wants.iter().enumerate().scan(spare, |left, (i, want)| {
            let share = *left / (wants.len() - i) as f32;
            *left -= want.min(share);
            Some(share)
        });
        let share = greatest(shares);
        let widths = extents.iter().map(|&(least, most)| most.min(least + share));
        (spare >= 0.0).then(|| (widths.collect(), gap))
    }

    /// Each cell on a line of its own, after its heading.
    fn listed(&self, table: &ProseTable, width: f32) -> Vec<Block> {
        let (rows, space) = (self.rows(table), PADDING * self.em);
        let colon = [Span::plain(": ", Type::bold(self.em))];
        let mut blocks = vec![self.rule(width, Weight::Heavy).kept()];
        let (none, only) = (vec![Vec::new(); rows[0].len()], rows.len() == 1);
        let (headings, rows) = if only { (&none, &rows[..]) } else { (&rows[0], &rows[1..]) };
        for (i, row) in rows.iter().enumerate() {
            let cells = headings.iter().zip(row).filter(|(_, cell)| !cell.is_empty());
            let mut lines = Vec::from_iter(cells.flat_map(|(heading, cell)| {
                let colon = if heading.is_empty() { &[][..] } else { &colon };
                self.context.fonts.rich(&[heading, colon, cell].concat(), width, Align::Left)
            }));
            lines.iter_mut().take(1).for_each(|first| first.space = space);
            blocks.extend(lines.into_iter().map(Block::kept));
            let weight = if i + 1 == rows.len() { Weight::Heavy } else { Weight::Faint };
            blocks.push(self.rule(width, weight).after(space));
        }
        blocks
    }
}
