//! The 45 rule: sums that follow from houses whose total is known and the cages that they cut.

use super::network::{Mask, Network, Sum, mask};
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::constraints::Arithmetic;
use crate::puzzle::Operator;
use crate::sorting::ascending;

/// Squares and what their digits add up to.
type Total = (Mask, i64);

/// A sum costs one for each square, and this much more for each piece whose digits differ.
const COST_OF_A_PIECE: usize = 2;

/// Costlier sums seldom rule anything out, and more of them slow each trial by more than they save.
const LARGEST_COST: usize = 16;
const MOST_SUMS: usize = 32;

/// The sums that are worth their upkeep, the shortest first.
pub fn sums(network: &Network) -> Vec<Sum> {
    let mut cages: Vec<Total> = Vec::new();
    for tally in &network.constraints.tallies {
        if let Arithmetic::Cage(Operator::Add | Operator::Equal, total) = tally.arithmetic() {
            let squares = mask(&tally.squares);
            if cages.iter().all(|cage| cage.0 & squares == 0) {
                cages.push((squares, total as i64));
            }
        }
    }
    // These leave the innies, the outies, and whichever are fewer of each cage.
    let choices: [fn(u32, u32) -> bool; 3] =
        [|_, outside| outside == 0, |_, _| true, |inside, outside| outside < inside];
    let length = |sum: &Sum| (sum.plus | sum.minus).count_ones() as usize;
    let says_nothing = |sum: &Sum| {
        let is_whole = |&(house, digits): &(Mask, Digits)| {
            (sum.plus, sum.minus, sum.total) == (house, 0, digits.sum().into())
        };
        (length(sum), sum.total) == (0, 0) || network.houses.iter().any(is_whole)
    };
    let sums = ascending(
        regions(network)
            .into_iter()
            .flat_map(|region| choices.map(|takes| leftover(region, &cages, takes)))
            .filter(|sum| !says_nothing(sum) && length(sum) <= LARGEST_COST),
    );
    let costed = sums.into_iter().map(|sum| {
        let pieces = network.split(sum.plus).len() + network.split(sum.minus).len();
        (length(&sum) + COST_OF_A_PIECE * pieces, sum)
    });
    let cheap = ascending(costed.filter(|&(cost, _)| cost <= LARGEST_COST));
    cheap.into_iter().map(|(_, sum)| sum).take(MOST_SUMS).collect()
}

/// What is left of a region once some cages are taken away, by their squares inside and outside it.
fn leftover((region, total): Total, cages: &[Total], takes: fn(u32, u32) -> bool) -> Sum {
    let mut sum = Sum { plus: region, minus: 0, total };
    for &(cage, total) in cages {
        let (inside, outside) = (cage & region, cage & !region);
        if inside != 0 && takes(inside.count_ones(), outside.count_ones()) {
            sum = Sum {
                plus: sum.plus & !inside,
                minus: sum.minus | outside,
                total: sum.total - total,
            };
        }
    }
    // A region and the rest of the board give the same sum with its sides exchanged.
    if sum.plus < sum.minus {
        Sum { plus: sum.minus, minus: sum.plus, total: -sum.total }
    } else {
        sum
    }
}

/// Each house, each band of rows or of columns, and each choice of boxes.
fn regions(network: &Network) -> Vec<Total> {
    let topology = &network.constraints.topology;
    let houses: Vec<Total> =
        network.houses.iter().map(|&(house, digits)| (house, digits.sum().into())).collect();
    let join = |a: Total, b: &Total| (a.0 | b.0, a.1 + b.1);
    let mut regions = houses.clone();
    for lines in houses[..topology.boxes.start].chunks(topology.size) {
        let bands = (2..=lines.len()).flat_map(|width| lines.windows(width));
        regions.extend(bands.map(|band| band.iter().fold((0, 0), join)));
    }
    let mut blocks = vec![(0, 0)];
    for room in houses[topology.boxes.clone()].iter().take(topology.size) {
        blocks.extend(blocks.clone().into_iter().map(|block| join(block, room)));
    }
    regions.extend(blocks);
    regions
}
