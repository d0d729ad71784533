//! The cover: back, spine and front on one sheet.
//!
//! A layout gives each its look. Here they are put together, with the user's pictures.

mod back;
mod barcode;
mod grid;
mod job;
mod layouts;
mod logo;
mod matter;
mod palette;
mod sheet;
mod spine;

use back::{Fit, spread};
use job::CoverJob;
use layouts::Layout;
use matter::Matter;
use palette::paint;
use sheet::Sheet;

use super::outline::Outline;
use crate::canvas::{Align, MM, Page, Paint, Path, Point, Rect, Size, Type, point, size};
use crate::design::{self, Entry, Extent, KeyFault};
use crate::typeset::context::Context;

/// A cover that is known to fit.
pub struct CoverSheet {
    pub size: Size,
    pub bleed: f32,
    /// All but its puzzles.
    pub art: Page,
    pages: usize,
}

impl CoverSheet {
    pub fn new(
        context: &Context,
        design: &design::Cover,
        outline: &Outline,
        pages: usize,
    ) -> Result<CoverSheet, KeyFault> {
        let sheet = Sheet::new(&context.design, pages);
        let art = compose(context, design, outline, &[], sheet)?;
        Ok(CoverSheet { size: sheet.size, bleed: sheet.bleed, art, pages })
    }

    pub fn draw(&self, context: &Context, outline: &Outline, entries: &[Entry]) -> Page {
        let sheet = Sheet::new(&context.design, self.pages);
        let drawn = |design| compose(context, design, outline, entries, sheet).ok();
        context
            .design
            .cover
            .as_ref()
            .and_then(drawn)
            .expect("puzzles take the room that was planned")
    }
}

fn compose(
    context: &Context,
    design: &design::Cover,
    outline: &Outline,
    entries: &[Entry],
    sheet: Sheet,
) -> Result<Page, KeyFault> {
    let theme = context.design.theme.cover;
    let layout = layouts::named(design.layout.unwrap_or(theme.layout));
    let palette = layout.palette(design.colour.unwrap_or(theme.colour));
    let mut matter = Matter::new(context, design, outline)?;
    let extent = extent(design, &sheet);
    // A front without a grid hands the chosen one to the back.
    if design.puzzle.is_some() && (extent.is_some() || !layout.shows_puzzle()) {
        matter.puzzles[1] = matter.puzzles[0];
        matter.caption = outline.name(context, outline.kinds[matter.puzzles[0]]);
    }
    let job = &CoverJob { context, design, outline, entries, sheet, matter, palette };
    let is_wrapped = extent == Some(Extent::Whole);
    let mut parts = vec![ground(job, layout, extent)];

    let front = match extent {
        None => layout.front(job).or_else(|| plain_front(job)),
        Some(_) if design.lettering => front_over_picture(job, layout),
        Some(_) => Some(Page::default()),
    };
    parts.push(front.ok_or_else(|| {
        let cause = "the title, subtitle and author do not fit on the front cover";
        KeyFault::new("cover", cause, "shorten them, or use larger paper")
    })?);
    if design.lettering || !is_wrapped {
        parts.push(back(job, layout, is_wrapped).ok_or_else(|| {
            KeyFault::new(
                "cover.back_text",
                "this text does not fit on the back cover",
                "shorten it",
            )
        })?);
        parts.extend(sheet.spine_text.map(|area| spine(job, layout, area, is_wrapped)));
    } else if design.back_text.is_some() || design.puzzle.is_some() {
        let key = if design.back_text.is_some() { "cover.back_text" } else { "cover.puzzle" };
        let cause = "with `lettering = false` nothing is printed over the picture, so nor is this";
        return Err(KeyFault::new(key, cause, "take it out, or set `image_on = \"front\"`"));
    }
    if let Some(logo) = &design.logo {
        let area = job.logo_area().ok_or_else(|| {
            let hint = "take it out, or use larger paper";
            KeyFault::new("cover.logo", "the back cover has no room for a logo", hint)
        })?;
        parts.push(job.logo(logo, area, !is_wrapped));
    }
    parts.extend(barcode::barcode(context, sheet.barcode).filter(|_| design.barcode));
    Ok(Page { items: parts.into_iter().flat_map(|part| part.items).collect(), ..Page::default() })
}

/// What the picture fills, if there is one: unless the spec says, that which crops less of it.
fn extent(design: &design::Cover, sheet: &Sheet) -> Option<Extent> {
    let shape = |size: Size| size.width / size.height;
    let own = shape(design.image.as_ref()?.size_at(1.0));
    let is_wide = own * own > shape(sheet.whole_front().size()) * shape(sheet.ground.size());
    Some(design.image_on.unwrap_or(if is_wide { Extent::Whole } else { Extent::Front }))
}

fn ground(job: &CoverJob, layout: &dyn Layout, extent: Option<Extent>) -> Page {
    let (mut page, sheet) = (Page::default(), job.sheet);
    page.fill(Path::rect(sheet.ground), paint(job.palette.ground));
    page.place(layout.pattern(job).cropped(sheet.ground, |_| true), Point::default());
    if let Some(image) = &job.design.image {
        let area = if extent == Some(Extent::Whole) { sheet.ground } else { sheet.whole_front() };
        page.image(image.filling(area).on(Paint::Rgb(job.palette.ground)));
    }
    page
}

/// For words so many, or so large, that they leave no room for a layout's own devices.
fn plain_front(job: &CoverJob) -> Option<Page> {
    let lettering = |em, width| layouts::PLAIN.lettering(job, em, width);
    Some(job.arrange(job.sheet.front_text, 0.0, lettering)?.page)
}

/// Words stand on plates of the ground's colour, so no picture can make them hard to read.
fn front_over_picture(job: &CoverJob, layout: &dyn Layout) -> Option<Page> {
    let area = job.sheet.front_text;
    let Size { width, height } = area.size();
    let padding = 0.05 * width.min(height);
    let measure = width.min(1.05 * height) - 2.0 * padding;
    let left = area.left + padding + layout.align().share(width - 2.0 * padding - measure);
    let tries = [0.36, 0.5, 0.9]
        .into_iter()
        .flat_map(|most| [0.8, 0.7, 0.6, 0.5, 0.4, 0.25].map(|scale| (most, scale)));
    tries.into_iter().find_map(|(most, scale)| {
        let [head, foot] =
            layout.lettering(job, scale * (measure / 5.6).min(height / 8.4), measure);
        if head.height + foot.height > (most * height).min(height - 5.0 * padding) {
            return None;
        }
        let mut page = Page::default();
        let spans = [(0.0, measure), job.span(&foot)];
        let tops = [area.top + padding, area.bottom - padding - foot.height];
        for ((block, top), (from, to)) in [head, foot].into_iter().zip(tops).zip(spans) {
            let plate = Rect::new(point(left + from, top), size(to - from, block.height));
            if block.height > 0.0 {
                page.items
                    .extend(layout.plate(job, plate.grown(padding), job.sheet.whole_front()).items);
                page.place(block.art, point(left, top));
            }
        }
        Some(page)
    })
}

fn back(job: &CoverJob, layout: &dyn Layout, is_wrapped: bool) -> Option<Page> {
    let (sheet, padding) = (job.sheet, 0.06 * job.sheet.back_text.size().width.min(400.0));
    let (mut page, area) = match is_wrapped {
        true => (Page::default(), sheet.back_text.grown(-padding)),
        false => layout.back_ground(job),
    };
    // Over a picture, less is said and more is seen.
    let wants_sample = !is_wrapped || job.design.puzzle.is_some();
    let room = area.size();
    let most =
        if is_wrapped { (room.width / 27.0).max(job.context.style.least_type) } else { f32::MAX };
    let is_wanted = |fit: &Fit| (wants_sample || !fit.has_sample) && fit.em <= most;
    let designed = job.fits(area).filter(is_wanted).find_map(|fit| {
        let block = spread(layout.back(job, fit)?, room.height)?;
        let spare =
            point(layout.align().share(room.width - fit.width), 0.4 * (room.height - block.height));
        Some((Rect::new(area.corner() + spare, size(fit.width, block.height)), block))
    });
    let (place, block) = designed.or_else(|| {
        page = Page::default();
        // A booklet's white border is margin enough for a text that needs all the room.
        let more = if job.context.design.page.booklet { 5.0 * MM } else { 0.0 };
        let area = Rect { bottom: sheet.barcode.top - 3.0, ..sheet.back_text.grown(more) };
        let least = job.context.style.least_type;
        [12.0, 10.0, 8.5, least].into_iter().find_map(|em| {
            let block =
                job.blurb(Type::regular(em), job.palette.text, area.size().width, Align::Left);
            let place = Rect { bottom: area.top + block.height, ..area };
            (block.height <= area.size().height.max(0.0)).then_some((place, block))
        })
    })?;
    if is_wrapped && block.height > 0.0 {
        let plate = place.grown(padding).within(sheet.back_text.grown(12.0))?;
        page = layout.plate(job, plate, plate);
    }
    page.place(block.art, place.corner());
    Some(page)
}

fn spine(job: &CoverJob, layout: &dyn Layout, area: Rect, is_wrapped: bool) -> Page {
    let (ends, room) = layout.spine_ends(job, area);
    let (lettering, mut page) = (job.spine(room, layout.roundness()), Page::default());
    if !lettering.items.is_empty() {
        if is_wrapped {
            page.fill(Path::rect(job.sheet.whole_spine()), paint(job.palette.ground));
        }
        page.items.extend(ends.items.into_iter().chain(lettering.items));
    }
    page
}
