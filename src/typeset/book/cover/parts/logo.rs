//! The publisher's logo. What is clear in it stays clear, so it is the logo that adapts to its ground.

use super::backdrop::Backdrop;
use super::job::CoverJob;
use super::palette::{Rgb, contrast, ink_on, is_on_ink_side};
use crate::canvas::{Image, Page, Paint, Placed, Rect, point, size};

/// The least contrast at which a shape can be made out.
const VISIBLE: f32 = 2.2;

impl CoverJob<'_> {
    /// At the foot of the back, beside the barcode.
    pub fn logo_area(&self) -> Option<Rect> {
        let (logo, room) = (self.design.logo.as_ref()?, self.sheet.imprint);
        let most = logo.size_in(size(room.size().width.min(130.0), room.size().height.min(58.0)));
        (most.width.max(most.height) > 10.0)
            .then(|| Rect::new(point(room.left, room.bottom - most.height), most))
    }

    /// The logo in each of some areas, on the picture that wraps the cover or else on its colour.
    pub fn logos(&self, logo: &Image, areas: &[Rect], under: Option<&mut Backdrop>) -> Page {
        let (ground, mut page) = (self.palette.ground, Page::default());
        let logos = Vec::from_iter(areas.iter().map(|&it| logo.within(it).on(Paint::Rgb(ground))));
        let has_rim = logos.iter().any(|logo| !logo.rim_colours().is_empty());
        let under = under.map(|under| {
            let places = Vec::from_iter(logos.iter().map(|logo| logo.area).filter(|_| has_rim));
            // A finished design is left as it is.
            let worst = match self.design.lettering {
                true => under.calm(&places, false),
                false => under.nearest_calm(&places).1,
            };
            (worst, &under.picture)
        });
        for logo in logos {
            page.image(match under {
                Some((worst, under)) => {
                    visible(logo, worst, |it| is_on_ink_side(it, worst)).over(under)
                }
                None => visible(logo, ground, |_| true),
            });
        }
        page
    }
}

/// As it is, or with light and dark reversed, or else with as little of the text's ink as it needs.
fn visible(logo: Placed, ground: Rgb, suits: impl Fn(Rgb) -> bool) -> Placed {
    let (ink, shows) = (ink_on(ground), |it| contrast(it, ground) >= VISIBLE && suits(it));
    let dyes = (0..=5).flat_map(|step| [false, true].map(|is_reversed| (is_reversed, 20 * step)));
    let mut dyed = dyes.map(|(is_reversed, percent)| logo.clone().dyed(is_reversed, ink, percent));
    let seen = dyed.find(|logo| {
        let rim = logo.rim_colours();
        8 * rim.iter().filter(|&&colour| !shows(colour)).count() <= rim.len()
    });
    seen.unwrap_or(logo)
}
