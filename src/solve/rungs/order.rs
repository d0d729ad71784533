//! Thermometers and signs: each square must leave room for those below and above it.

use arrayvec::ArrayVec;

use crate::puzzle::{Board, Digits, Square};
use crate::solve::desk::{Desk, Flow, GO_ON, Views};
use crate::solve::step::Reason;

pub fn thermometer(desk: &mut Desk, _: &mut Views) -> Flow {
    slopes(desk, true)
}

pub fn inequality(desk: &mut Desk, _: &mut Views) -> Flow {
    slopes(desk, false)
}

fn slopes(desk: &mut Desk, thermometers: bool) -> Flow {
    for (id, slope) in desk
        .rules
        .slopes
        .iter()
        .enumerate()
        .filter(|(_, slope)| slope.is_thermometer == thermometers)
    {
        for &[small, large] in &slope.pairs {
            desk.keep(large, Digits::above(desk.position.options(small).lowest()));
        }
        for &[small, large] in slope.pairs.iter().rev() {
            desk.keep(
                small,
                Digits::up_to(desk.position.options(large).highest().saturating_sub(1)),
            );
        }
        desk.because(|| Reason::Slope(id))?;
    }
    GO_ON
}

pub fn ranking(desk: &mut Desk, _: &mut Views) -> Flow {
    for rank in &desk.rules.ranks {
        // Seen upside down, a square below the others is above them.
        let facing =
            |digits: Digits| if rank.above { digits } else { Digits(digits.0.reverse_bits()) };
        let options = |&square: &Square| facing(desk.position.options(square));
        let mut floors: ArrayVec<u8, { Board::MAX_SIZE }> =
            rank.others.iter().map(|square| options(square).lowest()).collect();
        floors.sort_unstable();
        let pool = rank.others.iter().map(options).fold(Digits::NONE, |pool, digits| pool | digits);
        // The others take different digits from their pool, each as low as it can be.
        let top = floors
            .iter()
            .fold(0, |taken, &floor| (pool & Digits::above(taken.max(floor - 1))).lowest());
        desk.keep(rank.square, facing(Digits::above(top)));
        desk.because(|| Reason::Rank {
            square: rank.square,
            others: rank.others.clone(),
            above: rank.above,
        })?;
    }
    GO_ON
}
