//! Thermometers and signs: each square must leave room for those below and above it.

use super::kit::*;
use crate::sorting::Sortable;

pub const THERMOMETER: Technique =
    Technique::routine(80, "thermometer", |scan, _| inequalities(scan, true));
pub const INEQUALITY: Technique =
    Technique::routine(90, "inequality", |scan, _| inequalities(scan, false));
pub const RANKING: Technique = Technique::routine(350, "ranking", ranking);

fn inequalities(scan: &mut Scan, thermometers: bool) -> Flow {
    let groups = scan.constraints.inequalities.iter().enumerate();
    for (id, group) in groups.filter(|(_, group)| group.is_path == thermometers) {
        leave_room(scan, &group.pairs);
        scan.because(|| Ordered(id))?;
    }
    GO_ON
}

/// Narrows squares by pairs of a smaller and a larger, each after those that lead up to it.
#[inline]
pub fn leave_room(scan: &mut Scan, pairs: &[[Square; 2]]) {
    for &[small, large] in pairs {
        scan.keep(large, Digits::above(scan.position.options(small).lowest()));
    }
    for &[small, large] in pairs.iter().rev() {
        scan.keep(small, Digits::up_to(scan.position.options(large).highest().saturating_sub(1)));
    }
}

fn ranking(scan: &mut Scan, _: &mut Views) -> Flow {
    for (id, rank) in scan.constraints.ranks.iter().enumerate() {
        scan.keep(rank.square, beyond_all(scan.position, &rank.others, rank.above));
        scan.because(|| Ranked(id))?;
    }
    GO_ON
}

/// The digits that can be above, or below, all of some squares that differ from each other.
#[inline]
fn beyond_all(position: &Position, others: &[Square], above: bool) -> Digits {
    // Seen upside down, a square below the others is above them.
    let facing = |digits: Digits| if above { digits } else { Digits(digits.0.reverse_bits()) };
    // How many of them have each digit as their lowest, in five bits each.
    let (mut floors, mut pool, mut top) = (0u128, Digits::NONE, 0);
    for &square in others {
        let options = facing(position.options(square));
        (floors, pool) = (floors + (1 << (5 * (options.lowest() - 1))), pool | options);
    }
    // The others take different digits from their pool, each as low as it can be.
    for _ in others {
        let below = (floors.trailing_zeros() / 5) as u8;
        floors -= 1 << (5 * below);
        top = (pool & Digits::above(top.max(below))).lowest();
    }
    facing(Digits::above(top))
}

/// The lessons on signs speak of boxes, if there are any.
fn lesson_on_signs(at: &Moment) -> &'static str {
    let has_boxes = at.step.technique == THERMOMETER || at.board().rooms().next().is_some();
    if has_boxes { "text" } else { "boxless" }
}

/// A thermometer, or a group of signs.
#[derive(Debug)]
struct Ordered(usize);

impl Ordered {
    /// The squares that hold one up (or down) the most, and then it, each with its least (or most).
    fn run_to(&self, at: &Moment, square: Square, rising: bool) -> Vec<(Square, u8)> {
        let (options, own) = (at.before.options(square), usize::from(rising));
        let bound = |past: u8| match rising {
            true => (options & Digits::above(past)).lowest(),
            false => (options & Digits::up_to(past.saturating_sub(1))).highest(),
        };
        let alone = vec![(square, if rising { options.lowest() } else { options.highest() })];
        let pairs = at.inequalities[self.0].pairs.iter().filter(|pair| pair[own] == square);
        let runs = pairs.map(|pair| {
            let mut run = self.run_to(at, pair[1 - own], rising);
            run.push((square, bound(run[run.len() - 1].1)));
            run
        });
        let tightest = |run: &Vec<(Square, u8)>| {
            let bound = i16::from(run[run.len() - 1].1);
            (if rising { -bound } else { bound }, run.len())
        };
        runs.chain([alone.clone()]).min_by_key(tightest).unwrap_or(alone)
    }
}

impl Reason for Ordered {
    fn premises(&self, on: &mut Premises) {
        on.squares(&on.constraints.inequalities[self.0].squares);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        leave_room(scan, &scan.constraints.inequalities[self.0].pairs);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        let group = &at.inequalities[self.0];
        let places = match at.topology.room_holding(&group.squares) {
            _ if group.is_path => vec![Place::Clue("thermometer", at.first_empty(&group.squares))],
            Some(room) => vec![at.house_place(room)],
            None => Place::each(at.step.changed().iter()),
        };
        at.seen_along(places, &group.squares)
    }

    /// For each bound that it sets, the run that leads to it. A figure needs only one, as a sample.
    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let mut runs = Vec::new();
        for (rising, (square, struck)) in at.step.strikes().flat_map(|it| [(true, it), (false, it)])
        {
            let run = self.run_to(at, square, rising);
            let bound = run[run.len() - 1].1;
            if if rising { struck.lowest() < bound } else { struck.highest() > bound } {
                runs.push((!rising, run));
            }
        }
        runs.order();
        runs.dedup();
        let sample = runs.iter().min_by_key(|it| it.1.len()).and_then(|(falls, run)| {
            let &[(other, digit), (square, _)] = run.last_chunk()?;
            let form = if at.before.options(other).is_open() { "" } else { "-digit" };
            let key = format!("lessons.order.{}{form}", if *falls { "below" } else { "above" });
            Some(say!(key, square, other, digit).or_alone(Phrase::NOTHING))
        });
        let is_last = |(falls, run): &&(bool, Vec<_>)| {
            !runs.iter().any(|it| it.0 == *falls && it.1 != *run && it.1.starts_with(run))
        };
        let whole = runs.iter().filter(is_last).map(|(falls, run)| {
            let (key, sign) = if *falls { ("steps.at-most", ">") } else { ("steps.at-least", "<") };
            let squares = Phrase::terms(sign, run.iter().map(|it| it.0));
            say!(key, squares, digits = Phrase::terms(sign, run.iter().map(|it| it.1)))
        });
        sample.into_iter().chain(whole).collect()
    }

    fn draw(&self, at: &Moment) -> Markup {
        Markup::showing(&at.inequalities[self.0].squares[..])
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        8 * at.written(at.inequalities[self.0].squares[..].into()).min(3)
    }

    fn lesson(&self, at: &Moment) -> &'static str {
        lesson_on_signs(at)
    }

    fn is_piecemeal(&self) -> bool {
        true
    }
}

/// A square above, or below, several that differ from each other.
#[derive(Debug)]
struct Ranked(usize);

impl Reason for Ranked {
    fn premises(&self, on: &mut Premises) {
        on.squares(&on.constraints.ranks[self.0].others);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let rank = &scan.constraints.ranks[self.0];
        scan.keep(rank.square, beyond_all(scan.position, &rank.others, rank.above));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        let rank = &at.ranks[self.0];
        at.seen(Place::each([rank.square]), &[&[rank.square], &rank.others[..]].concat()[..])
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let rank = &at.ranks[self.0];
        let left = beyond_all(at.before, &rank.others, rank.above);
        let (key, digit) = match rank.above {
            true => ("lessons.ranking.above", left.lowest() - 1),
            false => ("lessons.ranking.below", left.highest() + 1),
        };
        let argument = say!(key, square = rank.square, squares = &rank.others[..], digit);
        vec![at.candidates(rank.others.to_vec()), argument]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let rank = &at.ranks[self.0];
        let groups = at.inequalities.iter().filter(|group| group.squares.contains(&rank.square));
        let signs = groups.flat_map(|group| group.squares.clone());
        Markup::showing(&rank.others[..]).stress(&[rank.square][..]).need(signs)
    }

    fn lesson(&self, at: &Moment) -> &'static str {
        lesson_on_signs(at)
    }
}
