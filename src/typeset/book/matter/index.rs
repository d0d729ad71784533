//! The index: the numbers of the puzzles, by kind and level.

use crate::canvas::{
    Align, Block, Columns, Face, Link, Page, Poured, Rect, Target, Type, point, size,
};
use crate::design::{FINGER, KeyFault};
use crate::names::fold;
use crate::sorting::{Sortable, grouped};
use crate::typeset::book::context::BookContext;
use crate::typeset::book::outline::distinct;
use crate::typeset::page::buttons;

/// The pages, with the place of each puzzle's number. Until [`lead_to`], a link names a puzzle and not its page.
pub fn pages(context: &BookContext) -> Result<Poured, KeyFault> {
    let (outline, body, em) = (&context.outline, context.master.body, context.style.body);
    let kinds = grouped(outline.puzzles().map(|puzzle| (outline.kinds[puzzle], puzzle)));
    let mut kinds =
        Vec::from_iter(kinds.into_iter().map(|(kind, all)| (context.name(kind), kind.size, all)));
    kinds.order_by_cached_key(|(name, size, _)| {
        (fold(name.trim_end_matches(|it: char| !it.is_alphabetic())), *size)
    });

    let is_tapped = context.design.page.is_tablet();
    let count = if is_tapped { 1 } else { ((body.width / (20.0 * em)) as usize).clamp(1, 3) };
    let columns = Columns { area: body, count, gap: 2.0 * em };
    let levels = distinct(outline.levels.iter().copied());
    let (names, end) = context.level_names(levels.clone(), 0.6 * em);
    // Numbers stand beside their level, if that leaves them most of the line.
    let (width, indent) = (columns.width(), end + em);
    let indent = if indent < 0.55 * width && !is_tapped { indent } else { 0.0 };
    let (mut blocks, mut block_of) = (Vec::new(), vec![0; outline.slots.len()]);
    for (name, _, own) in kinds {
        let first = blocks.len();
        blocks.push(context.paragraph(&name, context.subheading(), width).after(1.1 * em).kept());
        let ranked =
            |puzzle: usize| ((outline.levels[puzzle].is_none(), outline.levels[puzzle]), puzzle);
        for ((_, level), puzzles) in grouped(own.into_iter().map(ranked)) {
            let mut name = levels.iter().position(|&it| it == level).map(|at| names[at].clone());
            blocks.extend(name.take_if(|_| indent == 0.0).map(|it| it.after(0.3 * em).kept()));
            let lines =
                if is_tapped { button_rows } else { numbers }(context, &puzzles, width - indent);
            for (line, listed) in lines {
                let mut line = line.indented(indent);
                if let Some(name) = name.take() {
                    line.art.place(name.art, point(0.0, (line.height - name.height) / 2.0));
                    line.space += 0.2 * em;
                }
                listed.iter().for_each(|&puzzle| block_of[puzzle] = blocks.len());
                blocks.push(line);
            }
        }
        // A short entry is not parted.
        if let [kept @ .., _] = &mut blocks[first..]
            && kept.len() <= 8
        {
            kept.iter_mut().for_each(|line| line.keep = true);
        }
    }
    let poured = columns.pour(context.heading(context.words.get("book.index"), body.width), blocks);
    let poured = poured.ok_or_else(|| KeyFault::overflow("front.index", "a line of the index"))?;
    Ok(Poured { places: block_of.iter().map(|&it| poured.places[it]).collect(), ..poured })
}

/// Makes the links of one of its pages lead to those of the puzzles.
pub fn lead_to(page: &mut Page, pages: &[usize]) {
    for link in &mut page.links {
        if let Target::Page(puzzle) = link.to {
            link.to = Target::Page(pages[puzzle]);
        }
    }
}

/// A line, and the puzzles that it lists.
type Line<'a> = (Block, &'a [usize]);

/// A button for each puzzle, in rows of five or ten that fill a width.
fn button_rows<'a>(context: &BookContext, puzzles: &'a [usize], width: f32) -> Vec<Line<'a>> {
    let (style, gap) = (Type::regular(context.style.body), buttons::GAP);
    let widest = context.fonts.widest_number(context.outline.slots.len(), Face::Text);
    let least = FINGER.max(context.fonts.width(&widest, style) + style.size);
    let most = (((width + gap) / (least + gap)) as usize).max(1);
    let count = if most < 5 { most } else { most / 5 * 5 };
    let (pitch, height) = ((width + gap) / count as f32, buttons::height(context));
    let row = |row: &'a [usize]| {
        let mut line = Block::empty(height).after(gap);
        for (at, &puzzle) in row.iter().enumerate() {
            let area = Rect::new(point(at as f32 * pitch, 0.0), size(pitch - gap, height));
            line.art.place(
                buttons::button(context, &(puzzle + 1).to_string(), style, area, puzzle),
                point(0.0, 0.0),
            );
        }
        (line, row)
    };
    puzzles.chunks(count).map(row).collect()
}

/// Such as "3, 7, 12–15".
fn numbers<'a>(context: &BookContext, puzzles: &'a [usize], width: f32) -> Vec<Line<'a>> {
    let (fonts, style) = (&context.fonts, Type::regular(context.style.body));
    let runs = puzzles
        .chunk_by(|a, b| a + 1 == *b)
        .flat_map(|run| run.chunks(if run.len() > 2 { run.len() } else { 1 }));
    let (mut lines, mut left, mut done): (Vec<Line>, f32, usize) = (Vec::new(), f32::MAX, 0);
    for run in runs {
        done += run.len();
        let last = if run.len() > 1 { format!("–{}", run[0] + run.len()) } else { String::new() };
        let text = format!("{}{last}{}", run[0] + 1, if done < puzzles.len() { "," } else { "" });
        let span = fonts.width(&text, style);
        if left + span > width {
            lines.push((Block::empty(fonts.leading(style)), &[]));
            left = 0.0;
        }
        let Some((line, listed)) = lines.last_mut() else { continue };
        *listed = &puzzles[done - run.len() - listed.len()..done];
        line.art.text(fonts.set(&text, style, point(left, style.size), Align::Left));
        let area = Rect::new(point(left, 0.0), size(span, line.height));
        line.art.links.push(Link { area, to: Target::Page(run[0]) });
        left += span + 0.35 * style.size;
    }
    lines
}
