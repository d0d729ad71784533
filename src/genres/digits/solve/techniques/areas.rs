//! Sums across a cut-off area: its runs across and its runs down cover the same squares, but for
//! the few that join it to the rest.
//!
//! Take the runs as the points of a graph, and each empty square as the edge between its two runs.
//! Such an area is then one side of a small cut. Give every cycle a label, and every edge the
//! exclusive or of its cycles: the labels of a cut cancel out.

use super::difference::{Difference, sum_of};
use super::kit::*;
use crate::sorting::Sortable;

pub const AREA_SUM: Technique = Technique::new(560, "area-sum", area_sum);

struct Edge {
    square: Square,
    /// Its run across and its run down.
    ends: [usize; 2],
    label: u64,
}

/// The last point stands for every run that has no total.
struct Graph {
    edges: Vec<Edge>,
    /// The edges at each point.
    at: Vec<Vec<usize>>,
}

fn area_sum(scan: &mut Scan, _: &mut Views) -> Flow {
    let graph = Graph::new(scan);
    let edges = &graph.edges;
    let mut order: Vec<usize> = (0..edges.len()).collect();
    order.order_by_key(|&edge| edges[edge].label);
    let classes: Vec<&[usize]> =
        order.chunk_by(|&a, &b| edges[a].label == edges[b].label).collect();
    let label = |class: &[usize]| edges[class[0]].label;
    let (bridges, classes): (Vec<&[usize]>, Vec<&[usize]>) =
        classes.into_iter().partition(|class| label(class) == 0);

    // Easier rungs make the most of any news, so a rush too stops at the first.
    let mut settle = |cut: &[usize]| {
        graph.settle(scan, cut)?;
        if scan.changed { STOP } else { GO_ON }
    };
    bridges.concat().into_iter().try_for_each(|edge| settle(&[edge]))?;
    for class in &classes {
        for (at, &first) in class.iter().enumerate() {
            class[at + 1..].iter().try_for_each(|&second| settle(&[first, second]))?;
        }
    }
    for (i, firsts) in classes.iter().enumerate() {
        for (j, seconds) in classes.iter().enumerate().skip(i + 1) {
            let wanted = label(firsts) ^ label(seconds);
            let Ok(k) = classes[j..].binary_search_by_key(&wanted, |class| label(class)) else {
                continue;
            };
            for &first in *firsts {
                for &second in *seconds {
                    classes[j + k].iter().try_for_each(|&third| settle(&[first, second, third]))?;
                }
            }
        }
    }
    GO_ON
}

/// What the empty squares of a run must add up to.
fn remainder(run: &Tally, position: &Position) -> i64 {
    let Arithmetic::Cage(_, total) = run.arithmetic() else { return 0 };
    let written = run.squares.iter().map(|&square| i64::from(position.ink(square).highest()));
    total as i64 - written.sum::<i64>()
}

impl Graph {
    fn new(scan: &Scan) -> Graph {
        let tallies = &scan.constraints.tallies;
        let mut ends = vec![[tallies.len(); 2]; scan.topology.square_count];
        for (id, run) in tallies.iter().enumerate().filter(|(_, tally)| tally.kind.is_run()) {
            let end = usize::from(run.kind == ClueKind::Down);
            run.squares.iter().for_each(|square| ends[square.index()][end] = id);
        }
        let mut graph = Graph { edges: Vec::new(), at: vec![Vec::new(); tallies.len() + 1] };
        for (square, ends) in scan.topology.board.squares().zip(ends) {
            if !scan.position.is_written(square) && ends[0] != ends[1] {
                ends.iter().for_each(|&end| graph.at[end].push(graph.edges.len()));
                graph.edges.push(Edge { square, ends, label: 0 });
            }
        }
        let mut is_seen = vec![false; graph.at.len()];
        for point in 0..graph.at.len() {
            if !is_seen[point] {
                graph.label(point, None, &mut is_seen);
            }
        }
        graph
    }

    fn other_end(&self, edge: usize, point: usize) -> usize {
        let [across, down] = self.edges[edge].ends;
        across + down - point
    }

    /// Labels the edges below a point of a spanning tree, and returns the label of the one above.
    fn label(&mut self, point: usize, from: Option<usize>, is_seen: &mut [bool]) -> u64 {
        is_seen[point] = true;
        let mut above = 0;
        for at in 0..self.at[point].len() {
            let edge = self.at[point][at];
            if Some(edge) != from {
                let next = self.other_end(edge, point);
                if !is_seen[next] {
                    self.edges[edge].label = self.label(next, Some(edge), is_seen);
                } else if self.edges[edge].label == 0 {
                    // Any numbers that look random will do, since each cut is checked.
                    let mixed = (edge as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
                    self.edges[edge].label =
                        (mixed ^ mixed >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9);
                }
                above ^= self.edges[edge].label;
            }
        }
        above
    }

    /// The runs that are reached from one without crossing a cut.
    fn side(&self, first: usize, cut: &[usize]) -> Vec<usize> {
        let (mut runs, mut at) = (vec![first], 0);
        let mut is_reached = vec![false; self.at.len()];
        is_reached[first] = true;
        while let Some(&run) = runs.get(at) {
            for &edge in self.at[run].iter().filter(|edge| !cut.contains(edge)) {
                let next = self.other_end(edge, run);
                if !std::mem::replace(&mut is_reached[next], true) {
                    runs.push(next);
                }
            }
            at += 1;
        }
        runs
    }

    fn settle(&self, scan: &mut Scan, cut: &[usize]) -> Flow {
        let (ends, tallies) = (self.edges[cut[0]].ends, &scan.constraints.tallies);
        // All the squares of one run tell nothing new.
        let is_one_run = |&end: &usize| {
            end < tallies.len()
                && self.at[end].len() == cut.len()
                && cut.iter().all(|edge| self.at[end].contains(edge))
        };
        if ends.iter().any(is_one_run) {
            return GO_ON;
        }
        let sides = ends.map(|end| self.side(end, cut)).into_iter();
        let Some(mut runs) =
            sides.filter(|runs| !runs.contains(&tallies.len())).min_by_key(Vec::len)
        else {
            return GO_ON;
        };
        let jutting = |end: usize| -> Vec<Square> {
            let edges = cut.iter().map(|&edge| &self.edges[edge]);
            let juts = |edge: &&Edge| {
                runs.contains(&edge.ends[end]) && !runs.contains(&edge.ends[1 - end])
            };
            let mut squares: Vec<Square> = edges.filter(juts).map(|edge| edge.square).collect();
            squares.sort_unstable();
            squares
        };
        let (inside, outside) = (jutting(0), jutting(1));
        let signed = |&run: &usize| match tallies[run].kind {
            ClueKind::Down => -remainder(&tallies[run], scan.position),
            _ => remainder(&tallies[run], scan.position),
        };
        let left = Difference { inside, outside, total: runs.iter().map(signed).sum() };
        left.narrow(scan);
        runs.sort_unstable();
        scan.because(|| Area { runs, left })
    }
}

/// These runs cover the same empty squares across and down, but for those `inside`, which they have
/// only across, and those `outside`.
#[derive(Debug)]
struct Area {
    runs: Vec<usize>,
    left: Difference,
}

impl Area {
    fn squares(&self, at: &Moment) -> Squares {
        self.runs.iter().flat_map(|&run| at.tallies[run].squares).collect()
    }
}

impl Reason for Area {
    fn premises(&self, on: &mut Premises) {
        on.squares(&self.left.squares());
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        self.left.narrow(scan);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_at(&self.left.squares())
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let [needs, down] = [ClueKind::Across, ClueKind::Down].map(|kind| {
            let runs = self.runs.iter().map(|&id| &at.tallies[id]).filter(|run| run.kind == kind);
            Vec::from_iter(runs.map(|run| remainder(run, at.before)))
        });
        let cut = self.left.squares();
        let square =
            at.first_empty(&Vec::from_iter((self.squares(at) - cut[..].into()).iter().chain(cut)));
        let sums =
            say!("lessons.area-sum.figure", square, across = sum_of(&needs), down = sum_of(&down));
        let keys = ["lessons.area-sum.rest", "lessons.area-sum.rest", "lessons.area-sum.both"];
        [vec![sums], self.left.why(at, needs.iter().sum(), keys, Phrase::NOTHING)].concat()
    }

    fn draw(&self, at: &Moment) -> Markup {
        Markup::shading(self.squares(at)).stress(&self.left.squares()[..])
    }

    fn drawbacks(&self, _: &Moment) -> usize {
        3 * self.runs.len() + 10 * self.left.squares().len()
    }
}
