//! The lettering of the spine: the volume, the series, the title, the author and the logo.

use super::backdrop::Backdrop;
use super::job::{CoverJob, filled};
use super::palette::{Rgb, ink_on, legible, paint};
use crate::canvas::{Align, Page, Paint, Path, Point, Rect, Stroke, Text, Type, point};

const LEAST_TYPE: f32 = 7.0;
/// Between two texts, in ems.
const SPACE: f32 = 1.6;
/// Most of continental Europe. English, Dutch, the Nordic languages and all others read downwards.
const UPWARD: &str = "be bg ca cs de el es eu fr gl hu it lb pl pt ro ru sk tr uk";

pub struct Spine {
    /// All but its texts and its logo.
    pub art: Page,
    /// They run downwards, through this middle.
    texts: Vec<Text>,
    middle: Point,
    pub logo: Option<Rect>,
}

impl Spine {
    pub fn is_bare(&self) -> bool {
        self.art.items.is_empty() && self.texts.is_empty() && self.logo.is_none()
    }
}

impl CoverJob<'_> {
    /// As much as an area holds in type that can be read. `round` shapes the volume's patch.
    pub fn spine(&self, mut area: Rect, round: f32) -> Spine {
        let (mut page, palette, width) = (Page::default(), self.palette, area.size().width);
        let (side, x) = (width.min(34.0), area.centre().x);
        let volume = self.context.design.volume.as_deref().unwrap_or_default();
        // Upright, it can be read along a shelf.
        let patch =
            self.volume(volume, Rect::around(point(x, area.top + side / 2.0), side / 2.0), round);
        let turned = if patch.is_some() { "" } else { volume };
        if let Some(patch) = patch {
            page.place(patch, Point::default());
            area.top += 1.5 * side;
        }
        let logo = (self.design.logo.is_some() && width >= 16.0).then(|| {
            let place = Rect::around(point(x, area.bottom - side / 2.0), side / 2.0);
            area.bottom -= 1.5 * side;
            place
        });
        let series = self.context.design.series.as_deref().unwrap_or_default();
        let series = if self.matter.title.contains(series) { "" } else { series };
        let accent = legible(palette.accent, palette.ground);
        let all = [
            (series, Type::regular(0.68), accent),
            (&self.matter.title, Type::heading(1.0), palette.text),
            (turned, Type::bold(0.9), accent),
            (&self.matter.author, Type::regular(0.75), palette.text),
        ];
        // Lesser texts go before the title grows too small to be seen on a shelf.
        let choices = [(&all[..], 11.0), (&all[1..], 0.0), (&all[1..3], 0.0), (&all[1..2], 0.0)];
        let line = choices.into_iter().find_map(|(texts, least)| self.along(texts, area, least));
        Spine { art: page, texts: line.unwrap_or_default(), middle: area.centre(), logo }
    }

    /// With its texts the way round that its language has them. A shade behind them would cut a
    /// picture in two, so where that is too lively for any one ink, the letters have a dark edge.
    pub fn lettered(&self, spine: Spine, under: Option<&Backdrop>) -> Page {
        let Spine { art: mut page, texts, middle, .. } = spine;
        let is_upward = reads_upward(self.context.words.get("book.language"));
        let letters = Vec::from_iter(texts.iter().map(|text| {
            let mut letters = self.context.fonts.outline(text);
            letters.map(|at| if is_upward { middle * 2.0 - at } else { at });
            letters
        }));
        let places = Vec::from_iter(letters.iter().filter_map(Path::bounds));
        let calm = under.map(|under| under.nearest_calm(&places));
        for (mut text, letters) in texts.into_iter().zip(letters) {
            match calm {
                None => {}
                Some((true, worst)) => text.style.paint = paint(self.palette.moved_to(worst).text),
                Some((false, _)) => {
                    let edge = paint(self.palette.moved_to([190; 3]).text);
                    let width = 1.0 + 0.12 * text.style.size;
                    page.stroke(letters.clone(), Stroke::round(edge, width));
                    text.style.paint = Paint::WHITE;
                }
            }
            // Type can only be turned to read downwards.
            if is_upward { page.fill(letters, text.style.paint) } else { page.text(text) }
        }
        page
    }

    fn volume(&self, volume: &str, patch: Rect, round: f32) -> Option<Page> {
        let (fonts, side, fill) = (&self.context.fonts, patch.size().width, self.palette.accent);
        let ink = |style| {
            fonts.outline(&fonts.set(volume, style, Point::default(), Align::Centre)).bounds()
        };
        let em = (0.66 * side).min(0.66 * side * 100.0 / ink(Type::bold(100.0))?.size().width);
        let style = Type::bold(em).painted(paint(ink_on(fill)));
        let at = patch.centre() - point(0.0, ink(style)?.centre().y);
        let mut page = filled(Path::rounded_rect(patch, round * side / 2.0), fill);
        page.text(fonts.set(volume, style, at, Align::Centre));
        (em >= LEAST_TYPE).then_some(page)
    }

    /// Texts on one line down an area, each with its size as a share of the largest, which is
    /// shortened to no less than `least`.
    fn along(&self, texts: &[(&str, Type, Rgb)], area: Rect, least: f32) -> Option<Vec<Text>> {
        let (fonts, room) = (&self.context.fonts, area.size());
        let texts = || texts.iter().filter(|(text, ..)| !text.is_empty());
        let styled =
            |style: Type, em: f32| Type { size: (style.size * em).max(LEAST_TYPE), ..style };
        let set =
            |text, style, em| fonts.set(text, styled(style, em), Point::default(), Align::Left);
        let thickest = (0.62 * self.sheet.spine.size().width).min(30.0);
        let sizes = std::iter::successors(Some(thickest), |em| Some(0.95 * em));
        let sizes = sizes.take_while(|&em| em > LEAST_TYPE).chain([LEAST_TYPE]);
        let lines = |em| texts().map(move |&(text, style, _)| set(text, style, em));
        let ink = |em| lines(em).filter_map(|it| fonts.outline(&it).bounds()).reduce(Rect::union);
        let length = |em: f32| {
            let widths =
                texts().map(|&(text, style, _)| fonts.width(text, styled(style, em)) + SPACE * em);
            widths.sum::<f32>() - SPACE * em
        };
        let is_too_thick = |&em: &f32| ink(em).is_some_and(|ink| ink.size().height > room.width);
        let mut sizes = sizes.skip_while(is_too_thick).peekable();
        let least = least.min(*sizes.peek()?);
        let em = sizes.find(|&em| length(em) <= room.height).filter(|&em| em >= least)?;
        let spare = (room.height - length(em)) / (texts().count() + 1) as f32;
        let (x, mut y) = (area.centre().x + ink(em)?.centre().y, area.top + spare);
        let mut placed = Vec::new();
        for &(text, style, colour) in texts() {
            let line = set(text, style.painted(paint(colour)), em);
            placed.push(Text { turned: true, origin: point(x, y) + line.origin.turned(), ..line });
            y += fonts.width(text, styled(style, em)) + SPACE * em + spare;
        }
        Some(placed)
    }
}

/// Whether spines in a language, which is given by its tag, are read from the foot to the head.
fn reads_upward(tag: &str) -> bool {
    let language = tag.split(['-', '_']).next().unwrap_or_default();
    UPWARD.split(' ').any(|it| it.eq_ignore_ascii_case(language))
}
