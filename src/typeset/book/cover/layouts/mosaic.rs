//! One colour, tiles that thicken towards the foot, and a puzzle on a white card.

use super::super::parts::*;
use crate::canvas::{Align::Centre, Block, INCH, Page, Path, Rect, Stroke, Type, point, size};

const GOLD: Rgb = [255, 214, 102];

pub struct Mosaic;

fn inks(job: &CoverJob) -> Inks {
    Inks::on_white(job.palette.hues, job.palette.ground)
}

impl Layout for Mosaic {
    fn palette(&self, ground: Rgb) -> Palette {
        let text = ink_on(ground);
        let accent = if is_dark(ground) { legible(GOLD, ground) } else { text };
        let hues = [[255, 190, 30], [70, 160, 230], [240, 110, 90], [80, 185, 130]];
        Palette { ground, text, accent, hues }
    }

    fn pattern(&self, job: &CoverJob) -> Page {
        let (front, sheet, ground) = (job.sheet.front, job.sheet.ground, job.palette.ground);
        let side = front.size().width.min(front.size().height) / 9.0;
        let rows = (0.62 * sheet.bottom / side) as u32;
        let columns = (sheet.right / side) as u32 + 2;
        let spine = job.sheet.spine_text.filter(|_| job.design.logo.is_some());
        let clear = [Some(job.sheet.barcode), job.logo_area(), spine].into_iter().flatten();
        let clear: Vec<Rect> = clear.map(|area| area.grown(0.1 * INCH)).collect();
        let mut shades: [Vec<Path>; 3] = Default::default();
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let corner =
                point(front.right - column as f32 * side, front.bottom - (row as f32 + 0.5) * side);
            let tile = Rect::new(corner, size(side, side)).grown(-0.04 * side);
            let scramble = scramble(row, column);
            if scramble % (rows + 1) > row && clear.iter().all(|&area| tile.within(area).is_none())
            {
                shades[(scramble / 64 % 3) as usize].push(Path::rect(tile));
            }
        }
        // Away from the colour of the text, unless the ground has contrast to spare.
        let shade = match luminance(ground) {
            ..0.07 => WHITE,
            0.5.. => mix(ground, BLACK, 60),
            _ if is_dark(ground) => BLACK,
            _ => WHITE,
        };
        let shades = shades.into_iter().zip([5, 10, 15]);
        layers(shades.map(|(tiles, by)| filled(Path::from_iter(tiles), mix(ground, shade, by))))
    }

    fn lettering(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        let (matter, Palette { text, accent, .. }) = (job.matter, job.palette);
        let title = job.lines(&matter.title, Type::heading(0.92 * em), text, width, Centre);
        let lesser = job.lesser(&title, 0.32 * em);
        let head = Block::stack([
            job.label(&matter.series, Type::bold(0.8 * lesser), accent, width, Centre),
            title.after(0.3 * em),
            job.lines(&matter.subtitle, Type::regular(lesser), text, width, Centre)
                .after(0.28 * em),
            job.tag(&matter.promise, 0.22 * em, (accent, 1.0), width, Centre).after(0.3 * em),
            job.tag(&matter.large_print, 0.42 * em, (text, 1.0), width, Centre).after(0.12 * em),
        ]);
        [head, job.label(&matter.author, Type::bold(lesser), text, width, Centre)]
    }

    fn front(&self, job: &CoverJob) -> Option<Page> {
        let area = job.sheet.front_text;
        let area = Rect { top: area.top + 0.02 * area.size().height, ..area };
        let front = job.arrange(area, 0.8, |em, width| self.lettering(job, em, width))?;
        let (room, border) = (front.art.size(), 0.03 * front.art.size().width);
        let rooms = [0.9, 1.0].map(|share| size(share * room.width, room.height));
        let card = |area| filled(Path::rounded_rect(area, border), WHITE);
        let grid = job.mounted((front.art.centre(), rooms), border, inks(job), &card);
        Some(layers([front.page, grid]))
    }

    fn plate(&self, job: &CoverJob, area: Rect) -> Page {
        filled(Path::rounded_rect(area, 10.0), job.palette.ground)
    }

    fn blurb(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        let (title, text) = (&job.matter.title, job.palette.text);
        let blurb = job.blurb(Type::regular(em), text, width, Centre).after(0.9 * em);
        [job.lines(title, Type::heading(1.9 * em), text, width, Centre), blurb]
    }

    fn lists(&self, job: &CoverJob, em: f32, width: f32, has_sample: bool) -> Option<Vec<Block>> {
        let Palette { ground, accent, .. } = job.palette;
        let (colours, padding) = ([BLACK, legible(ground, WHITE)], 0.95 * em);
        let card = if has_sample { width } else { width.min(19.0 * em) };
        let inner = card - 2.0 * padding;
        let inside = if has_sample {
            let side = job.sample_width(0.88 * em, inner)?;
            let list = job.inside(0.88 * em, colours, inner - side - padding);
            beside(job.sample(side, em, inks(job), BLACK)?, list, side + padding, 0.5)
        } else {
            job.inside(em, colours, inner)
        };
        let inside =
            padded(inside, card, padding, |area| filled(Path::rounded_rect(area, 0.7 * em), WHITE));
        let features = job.features(em, width, |at, reach| {
            let tick =
                [(-0.85, 0.0), (-0.25, 0.6), (0.85, -0.65)].map(|(x, y)| at + point(x, y) * reach);
            stroked(Path::line(tick), Stroke::round(paint(accent), job.weight(0.4 * reach)))
        });
        let features = job.aligned(features, width, Centre).after(1.1 * em);
        Some(vec![inside.indented((width - card) / 2.0).after(1.3 * em), features])
    }

    fn roundness(&self) -> f32 {
        1.0
    }
}
