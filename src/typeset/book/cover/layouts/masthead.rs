//! A front page: a nameplate between rules, black and one colour on newsprint.

use super::super::parts::*;
use crate::canvas::Align::{Centre, Left};
use crate::canvas::{Block, Page, Path, Rect, Size, Type, point, size};
use crate::typeset::book::matter::display::title_lines;

const NEWSPRINT: Rgb = [245, 240, 227];

pub struct Masthead;

fn inks(job: &CoverJob) -> Inks {
    Inks::on_white(job.palette.hues, job.palette.accent)
}

/// A heavy line over a light one.
fn double_rule(job: &CoverJob, width: f32, heavy: f32) -> Block {
    let line = |weight| rule(job.palette.text, width, job.weight(weight));
    Block::stack([line(heavy), line(0.22 * heavy).after(0.5 * heavy + 0.5)])
}

/// The title, each line of which grows towards the full width.
fn nameplate(job: &CoverJob, em: f32, width: f32) -> Block {
    let (fonts, title) = (&job.context.fonts, &job.matter.title);
    let style = Type::heading(em).painted(paint(job.palette.text));
    let style = job.context.shrunk(title, style, width, title_lines(title));
    let grown = |line| {
        let growth = (0.998 * width / fonts.width(line, style)).clamp(1.0, 1.7);
        (line, Type { size: growth * style.size, ..style })
    };
    let lines = fonts.wrap_evenly(title, style, width).into_iter().map(grown);
    job.close_set(title, &Vec::from_iter(lines), width, Centre)
}

/// Words across a bar of colour.
fn banner(job: &CoverJob, text: &str, em: f32, colour: Rgb, width: f32) -> Block {
    let words = job.label(text, Type::bold(em), ink_on(colour), width - em, Centre);
    padded(words, width, 0.5 * em, |area| filled(Path::rect(area), colour))
}

/// Two columns with a line between them, in the gap that ends at `at`.
fn columns(job: &CoverJob, left: Block, right: Block, at: f32, gap: f32) -> Block {
    let mut both = beside(left, right, at, 0.0);
    let line = Path::line([0.0, both.height].map(|y| point(at - gap / 2.0, y)));
    both.art.stroke(line, job.stroke(BLACK, 0.0));
    both
}

impl Layout for Masthead {
    fn palette(&self, colour: Rgb) -> Palette {
        let hues = [colour, [150, 145, 135], [225, 180, 70], mix(colour, WHITE, 55)];
        Palette { ground: NEWSPRINT, text: BLACK, accent: legible(colour, NEWSPRINT), hues }
    }

    /// A strip of the colour runs round the head and the foot of the book.
    fn pattern(&self, job: &CoverJob) -> Page {
        let (sheet, depth) = (job.sheet, 0.42 * (job.sheet.front_text.top - job.sheet.front.top));
        let head = Rect { bottom: sheet.front.top + depth, ..sheet.ground };
        let foot = Rect { top: sheet.front.bottom - depth, ..sheet.ground };
        filled([head, foot].into_iter().map(Path::rect).collect(), job.palette.hues[0])
    }

    fn lettering(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        let (matter, Palette { text, accent, .. }) = (job.matter, job.palette);
        let title = nameplate(job, em, width);
        let lesser = job.lesser(&title, 0.34 * em);
        let head = Block::stack([
            job.label(&matter.series, Type::bold(0.7 * lesser), accent, width, Centre),
            rule(text, width, job.weight(0.02 * em)).after(0.12 * em),
            title.after(0.2 * em),
            double_rule(job, width, 0.075 * em).after(0.14 * em),
            job.lines(&matter.subtitle, job.context.aside(lesser), text, width, Centre)
                .after(0.2 * em),
            banner(job, &matter.promise, 0.27 * em, job.palette.hues[0], width).after(0.2 * em),
            banner(job, &matter.large_print, 0.42 * em, BLACK, width).after(0.06 * em),
        ]);
        [head, job.label(&matter.author, Type::bold(0.9 * lesser), text, width, Centre)]
    }

    fn front(&self, job: &CoverJob) -> Option<Page> {
        let lettering = |em: f32, width| {
            let [head, author] = self.lettering(job, em, width);
            [head, Block::stack([double_rule(job, width, 0.045 * em), author.after(0.2 * em)])]
        };
        let mut front = job.arrange(job.sheet.front_text, 0.78, lettering)?;
        let area =
            front.art.grown(0.12 * front.em).within(job.sheet.front_text).unwrap_or(front.art);
        let (room, paper) = (area.size(), |area: Rect| filled(Path::rect(area.grown(-0.3)), WHITE));
        let card = |area| layers([paper(area), stroked(Path::rect(area), job.stroke(BLACK, 0.0))]);
        let puzzles = |room: Size| {
            let several = job.several(room, 0.025 * room.width, inks(job), &card);
            several.or_else(|| job.one(room, 0.0, inks(job), &paper))
        };
        // A column of what is inside stands beside the puzzle, as on a front page, unless the puzzle
        // has the height to be larger without it.
        let em = (room.width / 33.0).max(job.context.style.least_type);
        let narrow = puzzles(size(room.width - 9.5 * em, room.height));
        let column = narrow.as_ref().filter(|_| room.height < 1.12 * room.width).and_then(|grid| {
            let measure = room.width - grid.size.width - 1.6 * em;
            index(job, (measure / 8.5).clamp(em, 1.25 * em), measure, grid.size.height)
        });
        let grid = if column.is_some() { narrow } else { puzzles(room) };
        let Some(grid) = grid else { return Some(front.page) };
        let paper = Block { art: grid.art, ..Block::empty(grid.size.height) };
        let block = match column {
            Some(column) => columns(job, paper, column, grid.size.width + 1.6 * em, 1.6 * em),
            None => paper.indented((room.width - grid.size.width) / 2.0),
        };
        front.page.place(block.art, point(area.left, area.centre().y - block.height / 2.0));
        Some(front.page)
    }

    fn blurb(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        let title = job.lines(&job.matter.title, Type::heading(2.1 * em), BLACK, width, Left);
        let head = Block::stack([title, double_rule(job, width, 0.22 * em).after(0.45 * em)]);
        [head, job.blurb(Type::regular(1.08 * em), BLACK, width, Left).after(0.8 * em)]
    }

    fn lists(&self, job: &CoverJob, em: f32, width: f32, has_sample: bool) -> Option<Vec<Block>> {
        let accent = job.palette.accent;
        let list = |width| job.inside(0.92 * em, [BLACK, accent], width);
        let inside = if has_sample {
            let (side, gap) = (job.sample_width(0.92 * em, width - em)?, 1.7 * em);
            let sample = job.sample(side, em, Inks { paper: NEWSPRINT, ..inks(job) }, BLACK)?;
            columns(job, list(width - side - gap), sample, width - side, gap)
        } else {
            list(width)
        };
        let square = |at, reach| filled(Path::rect(Rect::around(at, 0.7 * reach)), accent);
        let line = || rule(BLACK, width, job.weight(0.0)).after(0.8 * em);
        let features = job.features(em, width, square).after(0.6 * em);
        Some(vec![line(), inside.after(0.8 * em), line(), features])
    }

    fn spine_ends(&self, job: &CoverJob, area: Rect) -> (Page, Rect) {
        let mut page = Page::default();
        let rules = double_rule(job, area.size().width, 2.6);
        page.place(rules.art.clone(), area.corner());
        page.place(rules.art, point(area.left, area.bottom - rules.height));
        (page, Rect { top: area.top + 14.0, bottom: area.bottom - 14.0, ..area })
    }
}

/// The kinds of puzzle as teasers, or the levels of a book of one kind; `None` if they are too many.
fn index(job: &CoverJob, em: f32, width: f32, height: f32) -> Option<Block> {
    let matter = job.matter;
    let rows = if matter.kinds.len() > 1 { &matter.kinds } else { &matter.levels };
    let teaser = |(name, count): &(String, usize), number: f32| {
        let (count, style) = (count.to_string(), Type::heading(number * em));
        Block::stack([
            rule(BLACK, width, job.weight(0.0)),
            job.lines(&count, style, job.palette.accent, width, Left).after(0.55 * em),
            job.lines(name, Type::bold(em), BLACK, width, Left).after(0.25 * em),
        ])
    };
    let heading = job.label(&matter.inside, Type::heading(1.2 * em), BLACK, width, Left);
    let (top, count) = (heading.height + 0.55 * em, rows.len() as f32);
    let share = (height - top) / count;
    [3.8, 3.2, 2.6, 2.0, 1.4].into_iter().filter(|_| rows.len() > 1).find_map(|number| {
        let mut column = Block { art: heading.art.clone(), ..Block::empty(height) };
        for (i, teaser) in rows.iter().map(|row| teaser(row, number)).enumerate() {
            let teaser = teaser.on_page(share - 0.5 * em, 0.0)?;
            column.art.place(teaser, point(0.0, top + i as f32 * share));
        }
        Some(column)
    })
}
