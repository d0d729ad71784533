//! The score: how long a person looks for each move, plus how long it takes to make.

use super::rungs::singles::Offers;
use super::step::Step;

#[derive(Default)]
pub struct Effort {
    total: u32,
}

impl Effort {
    pub fn add(&mut self, step: &Step, offers: Offers, empty: usize) {
        let seen =
            10 * (offers.last_squares + offers.in_boxes) + 4 * offers.in_lines + 2 * offers.naked;
        self.total += if seen == 0 {
            step.level.pick([20, 100, 200, 300])
        } else {
            100 * empty as u32 / seen
        };
    }

    pub fn add_guess(&mut self) {
        self.total += 600;
    }

    pub fn score(&self) -> u32 {
        self.total / 10
    }
}
