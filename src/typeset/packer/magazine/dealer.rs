//! Dealing kinds out band by band, so that pages are full, each differs from the last, and no kind
//! is left to the end.

use std::collections::{HashSet, VecDeque};

use arrayvec::ArrayVec;

use super::bands::{Bands, Key, MOST};
use super::{Cards, Costs, ROWS};
use crate::genres::Variant;
use crate::sorting::Sortable;

/// How many of the hands that are furthest behind may go in a band.
const OPEN: usize = 6;

/// What a whole page of each costs: of hands that are a page ahead of their turn, of a kind that the
/// page has already, of one that the page before had, and of the pattern that stood at that one's top.
const EARLY: f32 = 0.025;
const TWICE: f32 = 0.15;
const AGAIN: f32 = 0.04;
const SAME_PATTERN: f32 = 0.1;

/// Puzzles that keep their order, each with its variant and its cards.
pub type Hand = VecDeque<(usize, Variant, Cards)>;

/// The hands that a band's cards come from, by their places among the open ones.
type Draw = ArrayVec<usize, MOST>;

/// Up to three from any hands, or four from one.
fn draws(open: usize) -> Vec<Draw> {
    let of_length = |length: u32| {
        let digits = move |number: usize| (0..length).map(move |at| number / open.pow(at) % open);
        (0..open.pow(length)).map(move |number| digits(number).collect())
    };
    (1..MOST as u32).flat_map(of_length).chain((0..open).map(|hand| [hand; MOST].into())).collect()
}

impl Bands<'_> {
    /// The order of some hands' puzzles. `shown` has the variants whose examples the book has had.
    pub fn deal(&mut self, mut hands: Vec<Hand>, shown: &mut HashSet<Variant>) -> Vec<usize> {
        let sizes = Vec::from_iter(hands.iter().map(Hand::len));
        let pages = sizes.iter().sum::<usize>() as f32 / 3.0;
        let all_draws = Vec::from_iter((0..=OPEN.min(hands.len())).map(draws));
        let (mut order, mut queue) = (Vec::new(), Vec::from_iter(0..hands.len()));
        let (mut left, mut on_page, mut on_last, mut last_pattern) =
            (ROWS, Vec::new(), Vec::new(), None);
        let mut offers: Vec<(&Draw, Costs, [u8; ROWS + 1])> = Vec::new();
        loop {
            // A hand is due when the middle of its next puzzle's share of the book is reached.
            let due = |hand: usize| 1.0 - (hands[hand].len() as f32 - 0.5) / sizes[hand] as f32;
            queue.retain(|&hand| !hands[hand].is_empty());
            queue.order_by(|&a, &b| due(a).total_cmp(&due(b)));
            let open = &queue[..queue.len().min(OPEN)];
            let Some(&lead) = open.first() else { return order };

            offers.clear();
            for draw in &all_draws[open.len()] {
                let own = Draw::from_iter(draw.iter().map(|&at| open[at]));
                let Some(band) = cards(&hands, &own, shown).and_then(|cards| self.of(cards)) else {
                    continue;
                };
                // A row of minis is one feature.
                let is_row = own.len() > 2 && own.iter().all(|&hand| hand == own[0]);
                let each = own.iter().enumerate().map(|(at, hand)| {
                    let is_twice = on_page.contains(hand) || !is_row && own[..at].contains(hand);
                    EARLY * pages * (due(*hand) - due(lead))
                        + TWICE * f32::from(is_twice)
                        + AGAIN * f32::from(on_last.contains(hand))
                });
                let more = each.sum::<f32>() / (own.len() * ROWS) as f32;
                offers.push((
                    draw,
                    std::array::from_fn(|rows| band.costs[rows] + more * rows as f32),
                    band.patterns,
                ));
            }
            let rest = fillings(offers.iter().map(|offer| &offer.1));
            let is_top = left == ROWS;
            let choices = offers.iter().filter(|offer| !is_top || offer.0.contains(&0)).flat_map(
                |(draw, costs, patterns)| {
                    (1..=left).map(move |rows| {
                        let is_same = is_top && last_pattern == Some(patterns[rows]);
                        (
                            costs[rows] + rest[left - rows] + SAME_PATTERN * f32::from(is_same),
                            *draw,
                            rows,
                            patterns[rows],
                        )
                    })
                },
            );
            // The lead always has room on a page of its own.
            let best = choices.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0.is_finite());
            left = best.map_or(0, |(_, draw, rows, pattern)| {
                for hand in draw.iter().map(|&at| open[at]) {
                    order.extend(hands[hand].pop_front().map(|(puzzle, variant, _)| {
                        shown.insert(variant);
                        puzzle
                    }));
                    on_page.push(hand);
                }
                last_pattern = if is_top { Some(pattern) } else { last_pattern };
                left - rows
            });
            if left == 0 {
                (left, on_last) = (ROWS, std::mem::take(&mut on_page));
            }
        }
    }
}

/// The next cards of some hands in turn, if they have as many.
fn cards(hands: &[Hand], from: &[usize], shown: &HashSet<Variant>) -> Option<Key> {
    let mut variants = ArrayVec::<Variant, MOST>::new();
    let card = |(at, &hand): (usize, &usize)| {
        let &(_, variant, cards) =
            hands[hand].get(from[..at].iter().filter(|&&it| it == hand).count())?;
        let is_first = !shown.contains(&variant) && !variants.contains(&variant);
        variants.push(variant);
        Some(if is_first { cards.first } else { cards.plain } as u32)
    };
    from.iter().enumerate().map(card).collect()
}

/// For each number of rows, the least that it costs to fill them with any of some bands.
fn fillings<'a>(bands: impl Iterator<Item = &'a Costs>) -> Costs {
    let mut least = [f32::INFINITY; ROWS + 1];
    bands.for_each(|costs| {
        least.iter_mut().zip(costs).for_each(|(least, cost)| *least = least.min(*cost))
    });
    least[0] = 0.0;
    for rows in 2..=ROWS {
        least[rows] =
            (1..rows).map(|upper| least[upper] + least[rows - upper]).fold(least[rows], f32::min);
    }
    least
}
