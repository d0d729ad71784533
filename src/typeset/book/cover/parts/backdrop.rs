//! The user's picture, made calm enough behind words that they need no panel.

use super::palette::{BLACK, Rgb, WHITE, luminance, mix};
use crate::canvas::{Placed, Rect, least};
use crate::sorting::Sortable;

/// The lightest ground for pale words, and the darkest for dark ones.
const DUSK: f32 = 0.18;
const DAWN: f32 = 0.36;

pub struct Backdrop {
    pub picture: Placed,
    /// Where words stand already, and whether it is dark behind them.
    taken: Vec<(Rect, bool)>,
}

impl Backdrop {
    pub fn new(picture: Placed) -> Backdrop {
        Backdrop { picture, taken: Vec::new() }
    }

    /// Shades or lightens it as little as lets one ink be read in all of some places. Like a
    /// photographer's graduated filter, that runs right across from the top or the foot, and fades
    /// beyond them. Returns the worst colour that the ink will then stand on.
    pub fn calm(&mut self, places: &[Rect], is_at_top: bool) -> Rgb {
        let whole = self.picture.area;
        let all = places.iter().copied().reduce(Rect::union).unwrap_or_default();
        let core = if is_at_top { whole.top..all.bottom } else { all.top..whole.bottom };
        let fade = 0.2 * whole.size().height;
        let [dark, pale] = [true, false].map(|is_dark| {
            let (percent, worst) = self.need(places, is_dark);
            // It must not reach words that need the opposite.
            let others = self.taken.iter().filter(|it| it.1 != is_dark);
            let gaps = others.map(|(it, _)| (core.start - it.bottom).max(it.top - core.end));
            let reach = least(gaps.chain([fade])).max(0.01);
            // A shadow looks more natural than a mist, and a wide fade than a narrow one.
            let cost = percent as f32 * if is_dark { 1.0 } else { 2.0 } * fade / reach;
            (cost, is_dark, percent, reach, worst)
        });
        let (_, is_dark, percent, reach, worst) = if dark.0 <= pale.0 { dark } else { pale };
        self.picture.veil(core, reach, veil(is_dark), percent);
        self.taken.extend(places.iter().map(|&place| (place, is_dark)));
        worst
    }

    /// Whether one ink can be read in all of some places as they are, and the worst colour that the
    /// better ink has, or would have once they were calmed.
    pub fn nearest_calm(&self, places: &[Rect]) -> (bool, Rgb) {
        let (percent, worst) = self.need(places, true).min(self.need(places, false));
        (percent == 0, worst)
    }

    /// The percent of veil that some places need to be dark, or pale, and their worst colour then.
    fn need(&self, places: &[Rect], is_dark: bool) -> (u32, Rgb) {
        let extremes = Vec::from_iter(places.iter().flat_map(|&place| self.extremes(place)));
        let excess = |it: Rgb| if is_dark { luminance(it) - DUSK } else { DAWN - luminance(it) };
        let worst = |percent| {
            let veiled = extremes.iter().map(|&colour| mix(colour, veil(is_dark), percent));
            veiled.max_by(|&a, &b| excess(a).total_cmp(&excess(b))).unwrap_or(veil(is_dark))
        };
        let percent = (0..100).find(|&it| excess(worst(it)) <= 0.0).unwrap_or(100);
        (percent, worst(percent))
    }

    /// The darkest and the lightest colour of a place, but for a few specks.
    fn extremes(&self, place: Rect) -> [Rgb; 2] {
        let mut colours = self.picture.colours_in(place);
        colours.order_by(|&a, &b| luminance(a).total_cmp(&luminance(b)));
        let specks = colours.len() / 200;
        [colours[specks], colours[colours.len() - 1 - specks]]
    }
}

fn veil(is_dark: bool) -> Rgb {
    if is_dark { BLACK } else { WHITE }
}
