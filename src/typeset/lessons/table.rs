//! The table of what cages can hold.

use crate::canvas::{Align, Block, Paint, Path, Rect, Type, greatest, point, size};
use crate::puzzle::symbol;
use crate::sorting::{ascending, grouped};
use crate::typeset::context::Context;

/// The part for cages of one size: a row for each total, in as many columns as fit.
pub fn part(context: &Context, key: &str, sets: &[Vec<u8>], width: f32) -> Vec<Block> {
    let (fonts, em) = (&context.fonts, context.style.small);
    let (plain, bold) = (Type::regular(em), Type::bold(em));
    let spelt = |set: &Vec<u8>| {
        (
            set.iter().copied().map(u32::from).sum::<u32>(),
            String::from_iter(set.iter().copied().map(symbol)),
        )
    };
    let totals = grouped(ascending(sets.iter().map(spelt)));
    let (indent, gap) = (2.3 * em, 0.5 * em);
    let step = greatest(totals.iter().flat_map(|it| &it.1).map(|set| fonts.width(set, bold))) + gap;
    let most = totals.iter().map(|it| it.1.len()).max().unwrap_or(1);
    let count = ((width / (indent + most as f32 * step)) as usize).clamp(1, 5);
    let column = width / count as f32;
    let across = (((column - indent + gap) / step) as usize).max(1);

    let length = totals.len().div_ceil(count);
    let row = |at: usize| {
        let cells = totals.iter().skip(at).step_by(length);
        let lines = cells.clone().map(|(_, sets)| sets.len().div_ceil(across)).max().unwrap_or(1);
        let mut block = Block::empty(lines as f32 * context.fonts.leading(plain));
        if at.is_multiple_of(2) {
            let band = Rect::new(point(0.0, 0.0), size(width, block.height));
            block.art.fill(Path::rect(band), Paint::Grey(10));
        }
        for (i, (total, sets)) in cells.enumerate() {
            let left = i as f32 * column;
            // A total stands on a tab, or it would be read as one more set of the column before.
            let tab = Rect::new(point(left + 0.05 * em, 0.0), size(1.8 * em, block.height));
            block.art.fill(Path::rect(tab), Paint::Grey(24));
            let end = point(left + 1.5 * em, 1.05 * em);
            block.art.text(fonts.set(&total.to_string(), bold, end, Align::Right));
            let style = if sets.len() == 1 { bold } else { plain };
            for (nth, set) in sets.iter().enumerate() {
                let x = left + indent + (nth % across) as f32 * step;
                let y = 1.05 * em + (nth / across) as f32 * fonts.leading(plain);
                block.art.text(fonts.set(set, style, point(x, y), Align::Left));
            }
        }
        // Columns are read downwards, so a part that has several must not be broken.
        Block { keep: at + 1 < length && (count > 1 || at < 2 || at + 3 > length), ..block }
    };
    let name = context
        .words
        .fill(&format!("lessons.{key}.cage"), &[("count", &sets.first().map_or(0, Vec::len))]);
    let name = fonts.paragraph(&name, Type::bold(context.style.body), width, Align::Left);
    [name.after(0.9 * context.style.body).kept()].into_iter().chain((0..length).map(row)).collect()
}
