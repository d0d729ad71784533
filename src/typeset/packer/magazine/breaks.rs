//! The cheapest way to break an order of cards into bands and pages.

use super::bands::{Bands, Key, MOST};
use super::{Paging, ROWS, Spreads};

impl Paging {
    pub(super) fn cost(self) -> f32 {
        match self {
            Paging::Book => 0.05,
            Paging::Handout => 0.6,
            Paging::Sheet => 1000.0,
        }
    }
}

/// The best way to have placed some cards and to have used some rows of the last page: its cost, and
/// the cards and the height of its last band.
type Step = (f32, u8, u8);

impl Bands<'_> {
    /// Adds whole pages for some cards.
    pub fn paginate(&mut self, cards: &[usize], paging: Paging, spreads: &mut Spreads) {
        let key =
            |from: usize, to: usize| Key::from_iter(cards[from..to].iter().map(|&it| it as u32));
        let mut steps: Vec<[Step; ROWS]> = vec![[(f32::INFINITY, 0, 0); ROWS]; cards.len() + 1];
        steps[0][0].0 = 0.0;
        for from in 0..cards.len() {
            let mut before = steps[from].map(|step| step.0);
            before[0] += paging.cost();
            for count in 1..=MOST.min(cards.len() - from) {
                let Some(band) = self.of(key(from, from + count)) else { continue };
                let (after, lowest) =
                    (&mut steps[from + count], band.costs.partition_point(|it| it.is_infinite()));
                for (used, &sum) in before.iter().enumerate().filter(|it| it.1.is_finite()) {
                    for height in lowest..=ROWS - used {
                        let (cost, step) =
                            (sum + band.costs[height], &mut after[(used + height) % ROWS]);
                        if cost < step.0 {
                            *step = (cost, count as u8, height as u8);
                        }
                    }
                }
            }
        }

        let (mut bands, mut to, mut used) = (Vec::new(), cards.len(), 0);
        while to > 0 {
            let (_, count, height) = steps[to][used];
            let (from, height) = (to - usize::from(count), usize::from(height));
            used = (used + ROWS - height) % ROWS;
            bands.push((from, to, used, height));
            to = from;
        }
        for (from, to, top, height) in bands.into_iter().rev() {
            let start = spreads.places.len();
            spreads.places.extend(self.places(key(from, to), top, height));
            match spreads.pages.last_mut().filter(|_| top > 0) {
                Some(page) => page.end = spreads.places.len(),
                None => spreads.pages.push(start..spreads.places.len()),
            }
        }
    }
}
