//! Keeping only the candidates that some way to fill a clue uses.

use super::kit::*;
use crate::genres::digits::solve::constraints::lines::crusts;
use crate::genres::digits::solve::constraints::tally::FEW;
use crate::sorting::ascending;

pub const CAGE_COMBINATION: Technique =
    Technique::routine(60, "cage-combination", |scan, _| short(scan, ClueKind::Cage));
pub const ARROW_SUM: Technique =
    Technique::routine(70, "arrow-sum", |scan, _| short(scan, ClueKind::Arrow));
pub const DIAGONAL_SUM: Technique =
    Technique::routine(180, "diagonal-sum", |scan, _| short(scan, ClueKind::Slant));
pub const FEW_ORDERS: Technique =
    Technique::routine(140, "few-orders", |scan, _| short(scan, ClueKind::View));
pub const LARGE_CAGE: Technique =
    Technique::routine(390, "large-cage", |scan, _| long(scan, ClueKind::Cage)).pruning();
pub const LONG_ARROW: Technique =
    Technique::routine(400, "long-arrow", |scan, _| long(scan, ClueKind::Arrow)).pruning();
pub const RENBAN_RANGE: Technique =
    Technique::routine(190, "renban-range", |scan, _| every(scan, ClueKind::Series));
pub const RUN_COMBINATION: Technique =
    Technique::routine(120, "run-combination", |scan, _| sets(scan, has_one_set, none));
pub const RUN_CHOICES: Technique =
    Technique::routine(330, "run-choices", |scan, _| sets(scan, has_few_sets, has_one_set));
pub const LONG_RUN: Technique = Technique::routine(410, "long-run", |scan, _| {
    sets(scan, |it, _| it.kind.is_run(), has_few_sets)
})
.pruning();
pub const SANDWICH_FILLING: Technique =
    Technique::routine(160, "sandwich-filling", |scan, _| sets(scan, has_crusts, none));
pub const LINE_ORDERS: Technique = Technique::routine(340, "line-orders", |scan, _| {
    let is_easy = |it: &Tally, options| {
        it.kind == ClueKind::View && is_short(it, options) || has_crusts(it, options)
    };
    sets(scan, has_few_orders, is_easy)
});
pub const MANY_ORDERS: Technique = Technique::routine(420, "many-orders", |scan, _| {
    let is_easier = |it: &Tally, options| has_few_orders(it, options) || has_crusts(it, options);
    sets(scan, |it, _| it.kind.is_line(), is_easier)
})
.pruning();

/// The most ways of a whole line that a person writes out without a second thought.
const MOST_ORDERS: usize = 12;

/// The same for the sets of a run.
const FEW_SETS: usize = 3;

/// A test of a clue that has these options. Fewer options never make it fail.
type Test = fn(&Tally, Lanes) -> bool;

#[inline]
pub fn open(tally: &Tally, options: Lanes) -> usize {
    options.open(tally.squares.len())
}

fn none(_: &Tally, _: Lanes) -> bool {
    false
}

#[inline]
fn is_short(tally: &Tally, options: Lanes) -> bool {
    tally.squares.len() <= FEW || open(tally, options) <= FEW
}

fn has_one_set(tally: &Tally, options: Lanes) -> bool {
    tally.kind.is_run() && (open(tally, options) <= 2 || tally.has_at_most(1, options))
}

fn has_few_sets(tally: &Tally, options: Lanes) -> bool {
    tally.kind.is_run() && (is_short(tally, options) || tally.has_at_most(FEW_SETS, options))
}

fn has_few_orders(tally: &Tally, options: Lanes) -> bool {
    // Each way of a sandwich is a sum to work out too.
    let most = if tally.kind == ClueKind::Sandwich { MOST_ORDERS / 3 } else { MOST_ORDERS };
    tally.kind.is_line() && tally.has_at_most(most, options)
}

fn has_crusts(tally: &Tally, options: Lanes) -> bool {
    let is_crust = |lane: &Digits| !lane.is_open() && lane.meets(crusts(tally.squares.len() as u8));
    tally.kind == ClueKind::Sandwich
        && options.iter().take(tally.squares.len()).filter(is_crust).count() == 2
}

#[inline(always)]
fn short(scan: &mut Scan, kind: ClueKind) -> Flow {
    list(scan, |it, options| it.kind == kind && is_short(it, options), is_short, none)
}

#[inline(always)]
fn long(scan: &mut Scan, kind: ClueKind) -> Flow {
    list(scan, |it, options| it.kind == kind && !is_short(it, options), |_, _| true, none)
}

#[inline(always)]
pub fn every(scan: &mut Scan, kind: ClueKind) -> Flow {
    list(scan, |it, _| it.kind == kind, |_, _| true, none)
}

#[inline(always)]
fn sets(scan: &mut Scan, is_listed: Test, is_easier: Test) -> Flow {
    list(scan, is_listed, is_listed, is_easier)
}

/// Narrows each clue that is chosen.
#[inline(always)]
pub fn list(
    scan: &mut Scan,
    is_chosen: impl Fn(&Tally, Lanes) -> bool,
    is_listed: Test,
    is_easier: Test,
) -> Flow {
    for (id, tally) in scan.woken() {
        let options = tally.options(scan.position);
        if options == tally.at_rest.get() || !is_chosen(tally, options) {
            continue;
        }
        let support = tally.support(options);
        if support == Lanes::NONE {
            return scan.contradiction();
        }
        tally.at_rest.set(support);
        if support != options {
            scan.keep_lanes(&tally.squares, support);
            scan.because(|| Listable { id, is_listed, is_easier })?;
        }
    }
    GO_ON
}

/// The ways to fill a tally.
#[derive(Debug)]
pub struct Listable {
    pub id: usize,
    /// Whether its technique can list them, and whether an easier one could.
    pub is_listed: Test,
    pub is_easier: Test,
}

impl Reason for Listable {
    fn premises(&self, on: &mut Premises) {
        on.tally(self.id);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let tally = &scan.constraints.tallies[self.id];
        let mut options = tally.options(scan.position);
        if !(self.is_listed)(tally, options) {
            // Between two empty squares there is still what a mark shows at sight.
            holds(matches!(tally.arithmetic(), Arithmetic::Pair(_)))?;
            options = Lanes::repeat(scan.topology.digits);
        }
        scan.keep_lanes(&tally.squares, tally.support(options));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        let places = match at.clue_place(self.id) {
            Place::Pair(..) => Place::each(at.step.changed().iter()),
            clue => vec![clue],
        };
        at.seen_along(places, &at.tallies[self.id].squares)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let tally = &at.tallies[self.id];
        if let Arithmetic::Pair(relation) = tally.arithmetic() {
            return vec![at.across(&tally.squares, relation)];
        }
        let mut said = at.ways(self.id).narrowing(at, Some(self.id));
        if tally.kind == ClueKind::Sandwich {
            let ways = tally.ways_in(at.before).unwrap_or_default();
            let ends = ascending(ways.iter().map(|&it| tally.sandwich(it).0));
            let places = Joint::Or.of(ends.iter().map(|ends| Phrase::run(ends)));
            said.insert(1, Phrase::NOTHING.or_listed(say!("steps.crusts", places)));
        }
        said
    }

    fn draw(&self, at: &Moment) -> Markup {
        at.showing_clue(self.id)
    }

    /// A digit that no way has is seen at a glance.
    fn drawbacks(&self, at: &Moment) -> usize {
        let (tally, used) =
            (&at.tallies[self.id], Digits::from_iter(at.ways(self.id).sets.into_iter().flatten()));
        let is_unused = at.step.strikes().all(|(_, struck)| !struck.meets(used));
        // Tall buildings near a clue are the lesson of an easier technique.
        let is_past_limits = tally.kind != ClueKind::View
            || at
                .step
                .strikes()
                .all(|(_, struck)| usize::from(struck.highest()) <= tally.squares.len() / 2);
        at.listing_drawbacks(self.id)
            + 5 * tally.squares.len()
            + unless(!(self.is_easier)(tally, tally.options(at.before)), 300)
            + unless(is_unused || tally.operator().is_none(), 15)
            + unless(at.step.technique != MANY_ORDERS || is_past_limits, 300)
    }

    fn lesson(&self, at: &Moment) -> &'static str {
        let has =
            |test: fn(Operator) -> bool| at.tallies.iter().filter_map(Tally::operator).any(test);
        match at.step.technique == CAGE_COMBINATION && at.board().rooms().next().is_none() {
            false => "text",
            true if has(|it| it == Operator::Hidden) => "unsigned",
            true if has(|it| !matches!(it, Operator::Add | Operator::Equal)) => "signed",
            true => "adding",
        }
    }
}
