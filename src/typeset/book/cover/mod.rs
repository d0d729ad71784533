//! The cover: back, spine and front on one sheet.
//!
//! A layout gives each its look. Here they are put together, with the user's pictures.

mod barcode;
mod layouts;
mod parts;

use crate::canvas::{Align, Block, MM, Page, Paint, Path, Rect, Size, Type, point, size};
use crate::design::{Cover, Extent, KeyFault};
use crate::typeset::book::context::BookContext;
use parts::{Backdrop, CoverJob, CoverSheet, CoverText, Layout, Spine, layers};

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
        let matter = &CoverText::new(context, design, extent.is_none() && layout.shows_puzzle())?;
        let art = compose(&CoverJob { context, design, sheet, matter, palette }, layout, extent)?;
        Ok(Some(CoverArt { size: sheet.size, bleed: sheet.bleed, art }))
    }
}

fn compose(job: &CoverJob, layout: &dyn Layout, extent: Option<Extent>) -> Result<Page, KeyFault> {
    let CoverJob { context, design, sheet, .. } = *job;
    let is_wrapped = extent == Some(Extent::Whole);
    let area = if is_wrapped { sheet.ground } else { sheet.whole_front() };
    let picture =
        design.image.as_ref().map(|it| it.filling(area).on(Paint::Rgb(job.palette.ground)));
    let (mut backdrop, mut parts) = (picture.map(Backdrop::new), Vec::new());

    let front = match &mut backdrop {
        None => layout.front(job).or_else(|| {
            // The words are so many, or so large, that they leave no room for the layout's devices.
            let lettering = |em, width| layouts::PLAIN.lettering(job, em, width);
            Some(job.arrange(sheet.front_text, 0.0, lettering)?.page)
        }),
        Some(under) if design.lettering => front_over_picture(job, layout, under),
        Some(_) => Some(Page::default()),
    };
    parts.push(front.ok_or_else(|| {
        let cause = "the title, subtitle and author do not fit on the front cover";
        KeyFault::new("cover", cause, "shorten them, or use larger paper")
    })?);
    let has_back = design.lettering || !is_wrapped;
    if has_back {
        let cause = "this text does not fit on the back cover";
        let back = back(job, layout, is_wrapped);
        parts.push(back.ok_or_else(|| KeyFault::new("cover.back_text", cause, "shorten it"))?);
    } else if design.back_text.is_some() || design.puzzle.is_some() {
        let key = if design.back_text.is_some() { "cover.back_text" } else { "cover.puzzle" };
        let cause = "with `lettering = false` nothing is printed over the picture, so nor is this";
        return Err(KeyFault::new(key, cause, "take it out, or set `image_on = \"front\"`"));
    }
    let spine = sheet.spine_text.filter(|_| has_back).map(|it| spine(job, layout, it, is_wrapped));
    if let Some(logo) = &design.logo {
        let (cause, hint) =
            ("the back cover has no room for a logo", "take it out, or use larger paper");
        let area = job.logo_area().ok_or_else(|| KeyFault::new("cover.logo", cause, hint))?;
        let areas = Vec::from_iter(spine.iter().filter_map(|it| it.logo).chain([area]));
        parts.push(job.logos(logo, &areas, backdrop.as_mut().filter(|_| is_wrapped)));
    }
    parts.extend(spine.map(|spine| job.lettered(spine, backdrop.as_ref().filter(|_| is_wrapped))));
    parts.extend(barcode::barcode(context, sheet.barcode).filter(|_| design.barcode));
    Ok(layers([ground(job, layout, backdrop), layers(parts)]))
}

/// What the picture fills, if there is one: unless the spec says, that which crops less of it.
fn extent(design: &Cover, sheet: &CoverSheet) -> Option<Extent> {
    let shape = |size: Size| size.width / size.height;
    let own = shape(design.image.as_ref()?.size_at(1.0));
    let is_wide = own * own > shape(sheet.whole_front().size()) * shape(sheet.ground.size());
    Some(design.image_on.unwrap_or(if is_wide { Extent::Whole } else { Extent::Front }))
}

fn ground(job: &CoverJob, layout: &dyn Layout, backdrop: Option<Backdrop>) -> Page {
    let (area, mut page) = (job.sheet.ground, Page::default());
    // Even black is mixed of all inks here, as it is where a logo is clear.
    page.fill(Path::rect(area), Paint::Rgb(job.palette.ground));
    page.items.extend(layout.pattern(job).cropped(area, |_| true).items);
    backdrop.into_iter().for_each(|it| page.image(it.picture));
    page
}

/// Words stand on the picture itself.
fn front_over_picture(job: &CoverJob, layout: &dyn Layout, under: &mut Backdrop) -> Option<Page> {
    let area = job.sheet.front_text;
    let Size { width, height } = area.size();
    let (measure, margin) = (width.min(1.05 * height), 0.02 * height);
    let left = area.left + layout.align().share(width - measure);
    let scales = |most| [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.25].map(|scale| (most, scale));
    let ems = [0.36, 0.5, 0.85].into_iter().flat_map(scales);
    let mut ems = ems.map(|(most, scale)| (most, scale * (measure / 5.6).min(height / 8.4)));
    let (em, [head, foot]) = ems.find_map(|(most, em)| {
        let blocks = layout.lettering(job, em, measure);
        (blocks[0].height + blocks[1].height <= most * height).then_some((em, blocks))
    })?;
    let tops = [area.top + margin, area.bottom - foot.height];
    let mut page = Page::default();
    for (i, block) in [head, foot].iter().enumerate().filter(|it| it.1.height > 0.0) {
        let corner = point(left, tops[i]);
        let inks = Vec::from_iter(job.inks(block).map(|ink| ink.shifted(corner)));
        let palette = job.palette.moved_to(under.calm(&inks, i == 0));
        let blocks = layout.lettering(&CoverJob { palette, ..*job }, em, measure);
        page.place(blocks[i].art.clone(), corner);
    }
    Some(page)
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
        page = layout.plate(job, plate);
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

/// A picture runs across it with no ornament in its way.
fn spine(job: &CoverJob, layout: &dyn Layout, area: Rect, is_wrapped: bool) -> Spine {
    let (ends, room) =
        if is_wrapped { (Page::default(), area) } else { layout.spine_ends(job, area) };
    let mut spine = job.spine(room, layout.roundness());
    if !spine.is_bare() {
        spine.art = layers([ends, spine.art]);
    }
    spine
}
