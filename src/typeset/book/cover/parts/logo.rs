//! The publisher's logo, on whatever lets it be seen.

use super::job::CoverJob;
use super::palette::{Rgb, WHITE, contrast};
use crate::canvas::{Image, Page, Paint, Path, Rect, point, size};

/// For a pale logo on a pale cover.
const SLATE: Rgb = [40, 42, 48];

impl CoverJob<'_> {
    /// At the foot of the back, beside the barcode.
    pub fn logo_area(&self) -> Option<Rect> {
        let (logo, room) = (self.design.logo.as_ref()?, self.sheet.imprint);
        let most = logo.size_in(size(room.size().width.min(130.0), room.size().height.min(58.0)));
        (most.width.max(most.height) > 10.0)
            .then(|| Rect::new(point(room.left, room.bottom - most.height), most))
    }

    /// `is_bare` says that the plain ground is behind the area. If it is not, or if too much of the
    /// logo would be lost on it, the logo has a plate.
    pub fn logo(&self, logo: &Image, area: Rect, is_bare: bool) -> Page {
        let (ground, mut page) = (self.palette.ground, Page::default());
        let colours = logo.clear_cut_colours();
        let lost = |on: Rgb| colours.iter().filter(|&&colour| contrast(colour, on) < 2.4).count();
        let plate = match 8 * lost(ground) <= colours.len() {
            true => ground,
            false => [WHITE, SLATE, ground].into_iter().min_by_key(|&on| lost(on)).unwrap_or(WHITE),
        };
        let mut placed = logo.within(area);
        if !colours.is_empty() && (plate != ground || !is_bare) {
            let (area, own) = (placed.area, placed.area.size());
            let border = 0.11 * own.width.min(own.height);
            page.fill(Path::rounded_rect(area, border), Paint::Rgb(plate));
            placed = logo.within(area.grown(-border));
        }
        page.image(placed.on(Paint::Rgb(plate)));
        page
    }
}
