//! From RGB to the four inks of a press, within a limit on their total.
//!
//! No profile of a press is free to ship, so this inverts Neugebauer's model: a halftone's colour is
//! the mean of the colours of the 16 overprints, each weighted by the area that it covers.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

/// Solid overprints of SWOP inks in sRGB, by their bits: cyan 1, magenta 2, yellow 4, black 8.
const OVERPRINTS: [[u8; 3]; 16] = [
    [255, 255, 255],
    [0, 174, 239],
    [236, 0, 140],
    [46, 49, 146],
    [255, 242, 0],
    [0, 166, 81],
    [237, 28, 36],
    [54, 54, 57],
    [35, 31, 32],
    [0, 15, 36],
    [36, 0, 0],
    [0, 0, 2],
    [28, 26, 0],
    [0, 19, 0],
    [34, 0, 0],
    [0, 0, 0],
];

/// The colours that are solved along each axis are 0, 15, 30 and so on.
const STEP: usize = 15;
const NODES: usize = 255 / STEP + 1;

/// The inks of a lattice of colours, from 0 to 255. A mean of them is within the limit too.
pub struct Separation(Vec<[u8; 4]>);

impl Separation {
    /// `limit` is in percent, and at least 100.
    pub fn within(limit: u16) -> Arc<Separation> {
        static SOLVED: Mutex<BTreeMap<u16, Arc<Separation>>> = Mutex::new(BTreeMap::new());
        let node = |i: usize| {
            let rgb =
                [i / NODES / NODES, i / NODES % NODES, i % NODES].map(|at| (at * STEP) as f32);
            // The percent to spare is for programs that round.
            solve(rgb, f32::from(limit - 1) / 100.0).map(|ink| (255.0 * ink) as u8)
        };
        let lattice = || Separation((0..NODES.pow(3)).map(node).collect()).into();
        let mut solved = SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
        solved.entry(limit).or_insert_with(lattice).clone()
    }

    /// Cyan, magenta, yellow and black, from the four corners of the tetrahedron round a colour.
    pub fn inks(&self, rgb: [u8; 3]) -> [u8; 4] {
        let (mut node, mut axes) = (0, [(0, NODES * NODES), (0, NODES), (0, 1)]);
        for ((along, stride), part) in axes.iter_mut().zip(rgb.map(usize::from)) {
            let below = (part / STEP).min(NODES - 2);
            node += below * *stride;
            *along = part - below * STEP;
        }
        axes.sort_unstable();
        let (mut sums, mut left) = ([0; 4], STEP);
        for (along, stride) in [axes[2], axes[1], axes[0], (0, 0)] {
            for (sum, ink) in sums.iter_mut().zip(self.0[node]) {
                *sum += (left - along) * usize::from(ink);
            }
            (node, left) = (node + stride, along);
        }
        sums.map(|sum| (sum / STEP) as u8)
    }
}

/// The colour of so much of each ink, from 0 to 1.
fn printed(inks: [f32; 4]) -> [f32; 3] {
    let mut colours = OVERPRINTS.map(|colour| colour.map(f32::from));
    for (bit, ink) in inks.into_iter().enumerate().rev() {
        for i in 0..1 << bit {
            let (without, with) = (colours[i], colours[i + (1 << bit)]);
            colours[i] = [0, 1, 2].map(|part| without[part] + ink * (with[part] - without[part]));
        }
    }
    colours[0]
}

fn solve(wanted: [f32; 3], limit: f32) -> [f32; 4] {
    // Black takes over as a colour darkens, which saves ink and keeps greys from turning a hue.
    let dark = ((225.0 - wanted.into_iter().fold(0.0, f32::max)) / 200.0).clamp(0.0, 1.0);
    let mut inks = [0.0, 0.0, 0.0, dark * (0.35 + 0.65 * dark)];
    for _ in 0..12 {
        // The colour is linear in each ink alone, so each step is exact.
        for ink in 0..3 {
            let [bare, solid] = [0.0, 1.0].map(|share| {
                inks[ink] = share;
                printed(inks)
            });
            let along = |to: [f32; 3]| -> f32 {
                (0..3).map(|part| (to[part] - bare[part]) * (solid[part] - bare[part])).sum()
            };
            inks[ink] = (along(wanted) / (along(solid) + 30.0)).clamp(0.0, 1.0);
        }
    }
    let [cyan, magenta, yellow, black] = inks;
    let share = ((limit - black) / (cyan + magenta + yellow)).min(1.0);
    [cyan * share, magenta * share, yellow * share, black]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_takes_more_ink_than_the_limit() {
        let separation = Separation::within(240);
        let parts = || (0..=255).step_by(5);
        let colours =
            parts().flat_map(|r| parts().flat_map(move |g| parts().map(move |b| [r, g, b])));
        let total = |rgb| separation.inks(rgb).into_iter().map(u32::from).sum::<u32>() * 100 / 255;
        assert!((230..240).contains(&colours.map(total).max().unwrap()));
        assert_eq!(separation.inks([255; 3]), [0; 4]);
        assert_eq!(separation.inks([0; 3])[3], 255);
    }

    #[test]
    fn colours_that_a_press_can_print_come_back_as_they_were() {
        let separation = Separation::within(240);
        let (navy, red, teal, gold) = ([27, 47, 87], [179, 43, 43], [20, 112, 120], [242, 194, 48]);
        for rgb in [navy, red, teal, gold, [128; 3], [244, 239, 226], [91, 58, 140], [26; 3]] {
            let back = printed(separation.inks(rgb).map(|ink| f32::from(ink) / 255.0));
            let is_near =
                back.iter().zip(rgb).all(|(back, part)| (back - f32::from(part)).abs() < 9.0);
            assert!(is_near, "{rgb:?} prints as {back:?}");
        }
    }
}
