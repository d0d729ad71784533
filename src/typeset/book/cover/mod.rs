//! The cover: back, spine and front on one sheet.
//!
//! A layout gives each its look. Here they are put together, with the user's pictures.

mod barcode;
mod layouts;
mod parts;

use crate::canvas::{Align, Block, MM, Page, Paint, Path, Rect, Size, Type, point, size};
use crate::design::{Cover, Extent, KeyFault};
use crate::typeset::book::context::BookContext;
use parts::{CoverJob, CoverSheet, CoverText, Layout, filled, layers};

pub struct CoverArt {
    pub size: Size,
    pub bleed: f32,
    pub art: Page,
}

impl CoverArt {
    /// For a book of so many pages, if it is to have a cover.
    pub fn new(context: &BookContext, pages: usize) -> Result<Option<CoverArt>, KeyFault> {
        let Some(design) = &context.design.cover else { return Ok(None) };
        let (sheet, theme) = (CoverSheet::new(&context.design, pages), context.design.theme.cover);
        let layout = layouts::named(design.layout.unwrap_or(theme.layout));
        let palette = layout.palette(design.colour.unwrap_or(theme.colour));
        let extent = extent(design, &sheet);
        let matter = CoverText::new(context, design, extent.is_none() && layout.shows_puzzle())?;
        let art = compose(&CoverJob { context, design, sheet, matter, palette }, layout, extent)?;
        Ok(Some(CoverArt { size: sheet.size, bleed: sheet.bleed, art }))
    }
}

fn compose(job: &CoverJob, layout: &dyn Layout, extent: Option<Extent>) -> Result<Page, KeyFault> {
    let CoverJob { context, design, sheet, .. } = *job;
    let is_wrapped = extent == Some(Extent::Whole);
    let mut parts = vec![ground(job, layout, extent)];

    let front = match extent {
        None => layout.front(job).or_else(|| {
            // The words are so many, or so large, that they leave no room for the layout's devices.
            let lettering = |em, width| layouts::PLAIN.lettering(job, em, width);
            Some(job.arrange(sheet.front_text, 0.0, lettering)?.page)
        }),
        Some(_) if design.lettering => front_over_picture(job, layout),
        Some(_) => Some(Page::default()),
    };
    parts.push(front.ok_or_else(|| {
        let cause = "the title, subtitle and author do not fit on the front cover";
        KeyFault::new("cover", cause, "shorten them, or use larger paper")
    })?);
    if design.lettering || !is_wrapped {
        let cause = "this text does not fit on the back cover";
        let back = back(job, layout, is_wrapped);
        parts.push(back.ok_or_else(|| KeyFault::new("cover.back_text", cause, "shorten it"))?);
        parts.extend(sheet.spine_text.map(|area| spine(job, layout, area, is_wrapped)));
    } else if design.back_text.is_some() || design.puzzle.is_some() {
        let key = if design.back_text.is_some() { "cover.back_text" } else { "cover.puzzle" };
        let cause = "with `lettering = false` nothing is printed over the picture, so nor is this";
        return Err(KeyFault::new(key, cause, "take it out, or set `image_on = \"front\"`"));
    }
    if let Some(logo) = &design.logo {
        let (cause, hint) =
            ("the back cover has no room for a logo", "take it out, or use larger paper");
        let area = job.logo_area().ok_or_else(|| KeyFault::new("cover.logo", cause, hint))?;
        parts.push(job.logo(logo, area, !is_wrapped));
    }
    parts.extend(barcode::barcode(context, sheet.barcode).filter(|_| design.barcode));
    Ok(layers(parts))
}

/// What the picture fills, if there is one: unless the spec says, that which crops less of it.
fn extent(design: &Cover, sheet: &CoverSheet) -> Option<Extent> {
    let shape = |size: Size| size.width / size.height;
    let own = shape(design.image.as_ref()?.size_at(1.0));
    let is_wide = own * own > shape(sheet.whole_front().size()) * shape(sheet.ground.size());
    Some(design.image_on.unwrap_or(if is_wide { Extent::Whole } else { Extent::Front }))
}

fn ground(job: &CoverJob, layout: &dyn Layout, extent: Option<Extent>) -> Page {
    let (sheet, ground) = (job.sheet, filled(Path::rect(job.sheet.ground), job.palette.ground));
    let mut page = layers([ground, layout.pattern(job).cropped(sheet.ground, |_| true)]);
    if let Some(image) = &job.design.image {
        let area = if extent == Some(Extent::Whole) { sheet.ground } else { sheet.whole_front() };
        page.image(image.filling(area).on(Paint::Rgb(job.palette.ground)));
    }
    page
}

/// Words stand on plates of the ground's colour, so no picture can make them hard to read.
fn front_over_picture(job: &CoverJob, layout: &dyn Layout) -> Option<Page> {
    let area = job.sheet.front_text;
    let Size { width, height } = area.size();
    let padding = 0.05 * width.min(height);
    let measure = width.min(1.05 * height) - 2.0 * padding;
    let left = area.left + padding + layout.align().share(width - 2.0 * padding - measure);
    let scales = |most| [0.8, 0.7, 0.6, 0.5, 0.4, 0.25].map(|scale| (most, scale));
    [0.36, 0.5, 0.9].into_iter().flat_map(scales).find_map(|(most, scale)| {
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
                let plate = layout.plate(job, plate.grown(padding), job.sheet.whole_front());
                page.items.extend(plate.items);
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
    let (room, least) = (area.size(), job.context.style.least_type);
    let most = if is_wrapped { (room.width / 27.0).max(least) } else { f32::MAX };
    let usual = (room.width / 25.0).min(room.height / 27.0).min(20.0);
    let ems = [1.2, 1.1, 1.0, 0.92, 0.84, 0.76, 0.68].map(|scale| (scale * usual).max(least));
    // Ever less, in ever smaller type: lists with a sample, lists alone, and no lists.
    let samples = [Some(true), Some(false), None].into_iter().skip((!wants_sample).into());
    let tries = samples.flat_map(|has_sample| ems.map(|em| (has_sample, em)));
    let designed = tries.filter(|&(_, em)| em <= most).find_map(|(has_sample, em)| {
        let width = room.width.min(38.0 * em);
        let lists = has_sample.map_or(Some(Vec::new()), |it| layout.lists(job, em, width, it))?;
        let block = spread([layout.blurb(job, em, width).into(), lists].concat(), room.height)?;
        let spare =
            point(layout.align().share(room.width - width), 0.4 * (room.height - block.height));
        Some((Rect::new(area.corner() + spare, size(width, block.height)), block))
    });
    let (place, block) = designed.or_else(|| {
        page = Page::default();
        // A booklet's white border is margin enough for a text that needs all the room.
        let more = if job.context.design.page.booklet { 5.0 * MM } else { 0.0 };
        let area = Rect { bottom: sheet.barcode.top - 3.0, ..sheet.back_text.grown(more) };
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

/// Blocks whose spaces grow, up to double, to fill a height; `None` if they are taller.
fn spread(mut blocks: Vec<Block>, height: f32) -> Option<Block> {
    blocks.retain(|block| block.height > 0.0);
    let spaces: f32 = blocks.iter().skip(1).map(|block| block.space).sum();
    let room = height - blocks.iter().map(|block| block.height).sum::<f32>();
    let growth = (0.2 + 0.8 * room / spaces.max(1.0)).clamp(1.0, 2.0);
    blocks.iter_mut().for_each(|block| block.space *= growth);
    (room >= spaces).then(|| Block::stack(blocks))
}

fn spine(job: &CoverJob, layout: &dyn Layout, area: Rect, is_wrapped: bool) -> Page {
    let (ends, room) = layout.spine_ends(job, area);
    let lettering = job.spine(room, layout.roundness());
    let ground = filled(Path::rect(job.sheet.whole_spine()), job.palette.ground);
    let under = [ground, ends].into_iter().skip((!is_wrapped).into());
    if lettering.items.is_empty() { lettering } else { layers(under.chain([lettering])) }
}
