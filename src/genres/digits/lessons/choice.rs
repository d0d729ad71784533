//! Choosing, of all the places where a technique applies, the one that is easiest to follow.

use super::Scene;
use crate::canvas::{Size, Style};
use crate::genres::digits::figure::{Diagram, Window};
use crate::genres::digits::grid::{Digits, HouseKind};
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::solve::{
    Constraints, Effect, Known, Ladder, Position, Reason, Solver, Step, Technique, corners, lists,
};
use crate::puzzle::{Level, Square};

/// What a page of 6 by 9 inches has for a figure, in points.
const NARROW_PAGE: f32 = 300.0;
const SHORT_PAGE: f32 = 520.0;

/// Every step of the solver, with the position before it.
pub fn route(solver: &mut Solver, puzzle: &Puzzle) -> Vec<(Position, Step)> {
    let mut position = solver.constraints.start(&puzzle.givens);
    std::iter::from_fn(|| Some((position.clone(), solver.step(&mut position)?))).collect()
}

/// The clearest use of a technique on the way through a puzzle, and how hard it is to follow.
pub fn clearest(puzzle: &Puzzle, technique: Technique) -> Option<(usize, Scene)> {
    let mut solver = puzzle.solver();
    // The naked single stands below every ladder, and is all that an empty one has.
    let mut bare = Solver::new(puzzle.constraints(), Ladder::default());
    let mut best: Option<(usize, Scene)> = None;
    for (before, next) in route(&mut solver, puzzle) {
        // A reader who sees an easier move wonders why it was not made.
        let (detour, step) = match next.written() {
            _ if next.technique == technique => (0, Some(next.clone())),
            Some(_) if next.technique != Technique::FreeSquare => (40, None),
            _ => (12, None),
        };
        let step = step.or_else(|| match technique {
            Technique::NakedSingle => {
                bare.step(&mut before.clone()).filter(|step| step.technique == technique)
            }
            _ => solver.step_with(&mut before.clone(), |rung| rung.technique == technique),
        });
        if let Some(step) = step {
            let scene = Scene::new(puzzle, &solver.constraints, &before, &step);
            let effort = detour + effort(&scene, &solver.constraints);
            if best.as_ref().is_none_or(|(least, _)| effort < *least) {
                best = Some((effort, scene));
            }
        }
        // No figure shows the places that a ship has been barred from.
        if next.effects.iter().any(|effect| matches!(effect, Effect::Bar(..))) {
            break;
        }
    }
    best
}

/// How much a reader has to take in, and how little it shows of the technique.
pub fn effort(scene: &Scene, constraints: &Constraints) -> usize {
    let Scene { diagram, needed, step, before, .. } = scene;
    let window = Window::round(constraints.board(), needed.iter());
    let (tight, large) = (Diagram { window, ..diagram.clone() }, Style::new(0.0, Some(16), 0.0));
    let Size { width, height } = tight.size(&large, tight.least_square(&large));
    let marks: usize = needed.iter().map(|square| diagram.marks[square.index()].digits.len()).sum();
    let (strikes, is_single) = (scene.strikes().len(), step.written().is_some());
    let results = match is_single {
        true if scene.is_plain => 3 * strikes.abs_diff(4),
        true => 25,
        false if step.technique == Technique::OnlyBerth => 0,
        false => 3 * step.effects.len().abs_diff(2) + 8 * usize::from(scene.settled().is_empty()),
    };
    // A grid that is nearly full needs no technique.
    let lateness = 60usize.saturating_sub(120 * before.empty / constraints.topology.square_count);
    let size = if width > NARROW_PAGE { 60 + 2 * (width - NARROW_PAGE) as usize } else { 0 };
    let size = size + if height > SHORT_PAGE { 400 } else { 0 };
    // A box is taken in at a glance, and a band of rows sits on a page better than one of columns.
    let boxes = window.with_whole_boxes(constraints.board());
    let spread = 2 * boxes.rows() + boxes.columns();
    // A first lesson should not rest on pencil marks that other steps have thinned.
    let thinned =
        (super::scene::narrowed(constraints, before) & (diagram.shaded | diagram.stressed)).len();
    let is_first = step.level == Level::Easy || step.technique == Technique::HouseTotal;
    size + spread
        + thinned * if is_first { 10 } else { 1 }
        + marks / 2
        + results
        + lateness
        + argument(scene, constraints)
}

fn argument(scene: &Scene, constraints: &Constraints) -> usize {
    let before = &scene.before;
    let unless = |is_good: bool, cost: usize| if is_good { 0 } else { cost };
    // Two ways show that all must be tried, and a digit that none of them has is seen at a glance.
    let listing = |id: usize| {
        let ways = scene.ways(constraints, id);
        let used: Digits = ways.iter().flatten().copied().collect();
        let tally = &constraints.tallies[id];
        let is_fresh = tally.squares.iter().all(|&square| !before.is_written(square));
        (5 * ways.len().abs_diff(2) + unless(is_fresh, 8), used)
    };
    match &scene.step.reason {
        Reason::Tally(_) if scene.step.written().is_some() => 0,
        Reason::Tally(_) if scene.step.technique.reads_bounds() => {
            4 * scene.diagram.shaded.iter().filter(|&square| before.is_written(square)).count()
        }
        Reason::Area { runs, inside, outside, .. } => {
            3 * runs.len() + 10 * (inside.len() + outside.len())
        }
        &Reason::Corners(squares) => {
            4 * corners::ways(constraints, before, squares).len().abs_diff(2)
        }
        Reason::Touching { squares, .. } => 8 * squares.len(),
        &Reason::Tally(id) => {
            let (cost, used) = listing(id);
            let is_unused = scene.strikes().iter().all(|(_, struck)| !struck.meets(used));
            let tally = &constraints.tallies[id];
            let easier: &[Technique] = match scene.step.technique {
                Technique::RunChoices => &[Technique::RunCombination],
                Technique::LongRun => &[Technique::RunChoices],
                Technique::LineOrders => &[Technique::FewOrders, Technique::SandwichFilling],
                Technique::ManyOrders => &[Technique::LineOrders, Technique::SandwichFilling],
                _ => &[],
            };
            let is_its_own = !easier.iter().any(|&it| lists(it, tally, tally.options(before)));
            cost + 5 * scene.diagram.shaded.len()
                + unless(is_its_own, 300)
                + unless(is_unused || constraints.tallies[id].operator().is_none(), 15)
        }
        Reason::Forced { tally, squares, .. } => listing(*tally).0 + unless(squares.len() > 1, 40),
        Reason::Clash { tally, objections, forced } => {
            listing(*tally).0 + 20 * (objections.len() - 1) + unless(forced.is_none(), 20)
        }
        Reason::Balance { houses, inside, outside, .. } => {
            let terms = scene.balance_terms(constraints);
            let shows_its_kind = match scene.step.technique {
                Technique::BlockTotal => houses.len() > 1,
                Technique::TotalDifference => !inside.is_empty() && !outside.is_empty(),
                _ => true,
            };
            let written = scene.diagram.shaded.iter().filter(|&square| before.is_written(square));
            2 * terms.len().abs_diff(3)
                + 6 * written.count()
                + 6 * (inside.len() + outside.len())
                + unless(terms.iter().all(|&term| term > 0), 25)
                + unless(shows_its_kind, 80)
        }
        Reason::LineTotal { operator, known, lines, part, others, values, .. } => {
            let is_shown = |piece: &&Known| {
                let cage = &constraints.tallies[piece.tally];
                cage.operator() == Some(*operator) && cage.squares.len() == piece.squares.len()
            };
            let shown = known.iter().filter(is_shown).count();
            let shows_its_kind = match scene.step.technique {
                Technique::BlockSum => lines.len() > 1,
                Technique::SumBounds | Technique::ProductBounds => {
                    !others.is_empty() && part.len() > 1
                }
                _ => true,
            };
            let is_direct = scene.strikes().iter().all(|(square, _)| part.contains(square));
            unless(is_direct, 20)
                + 12 * (known.len() - shown)
                + unless(shown > 0, 15)
                + 4 * (others.len() + values.len())
                + unless(shows_its_kind, 80)
        }
        Reason::Subset { digits, squares, .. } => {
            let is_whole = |&square: &Square| (before.pencil(square) & *digits).is_open();
            unless(squares.iter().all(is_whole), 60)
        }
        Reason::Confined { squares, into, .. } => {
            let mut houses = constraints.topology.house_sets().iter();
            let share_a_house =
                houses.by_ref().filter(|house| squares.iter().all(|&s| house.has(s))).count() > 1;
            unless(squares.len() > 1, 80) + unless(into.is_some() || !share_a_house, 30)
        }
        Reason::Chain(links) => {
            let is_long = matches!(scene.step.technique, Technique::XChain | Technique::XyChain);
            let least = if scene.only.is_some() { 3 } else { 4 };
            unless(!is_long || links.len() >= least, 80) + 4 * links.len()
        }
        Reason::Colours { colours, .. } => 4 * (colours[0].len() + colours[1].len()).abs_diff(6),
        Reason::Leftovers { lines, inside, .. } => 2 * lines.len() + 8 * inside.len().abs_diff(2),
        Reason::Border(..) => unless(
            !matches!(scene.step.technique, Technique::DotNeighbour | Technique::PairNeighbour),
            60,
        ),
        Reason::Inequalities(_) => {
            8 * scene.diagram.shaded.iter().filter(|&s| before.is_written(s)).count().min(3)
        }
        Reason::Square(_) if scene.step.technique == Technique::ShipSquare => {
            unless(scene.step.effects.iter().all(|effect| !matches!(effect, Effect::Moor(..))), 30)
        }
        Reason::Ship { ship, berths } => {
            let is_blank =
                constraints.fleet.as_ref().is_none_or(|fleet| fleet.ships[*ship].digits.is_none());
            let bars = scene.step.effects.iter().filter(|effect| matches!(effect, Effect::Bar(..)));
            let wanted = if scene.step.technique == Technique::OnlyBerth { 1 } else { 2 };
            unless(!is_blank, 40)
                + 20 * bars.count()
                + 20 * berths.len().abs_diff(wanted)
                + 8 * (4 - berths.first().map_or(0, Vec::len))
        }
        &Reason::House(house) if scene.step.technique == Technique::HiddenSingle => {
            unless(uses_the_board(scene, constraints, house), 30)
        }
        _ => 0,
    }
}

/// Whether a hidden single rests on a house or a peer that a classic grid lacks, if there is any.
fn uses_the_board(scene: &Scene, constraints: &Constraints, house: usize) -> bool {
    let board = constraints.board();
    let is_classic = |kind| matches!(kind, HouseKind::Row | HouseKind::Column | HouseKind::Box);
    if board.houses().iter().any(|house| !is_classic(house.kind)) {
        return !is_classic(board.houses()[house].kind);
    }
    let is_barred_from_afar = |&(square, _): &(Square, Digits)| {
        let witnesses = scene.diagram.stressed;
        constraints
            .topology
            .homes(square)
            .all(|home| (constraints.topology.house_set(home) & witnesses).is_empty())
    };
    board.extra_peers(Square(0)).next().is_none() || scene.strikes().iter().any(is_barred_from_afar)
}
