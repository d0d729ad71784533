//! The plain limits of a clue outside the grid, which need no list of its ways.

use super::kit::*;
use crate::sorting::ascending;

pub const VIEW_LIMIT: Technique =
    Technique::routine(130, "view-limit", |scan, _| bound(scan, ClueKind::View));
pub const SANDWICH_LENGTH: Technique =
    Technique::routine(150, "sandwich-length", |scan, _| bound(scan, ClueKind::Sandwich));
pub const DIAGONAL_RANGE: Technique =
    Technique::routine(170, "diagonal-range", |scan, _| bound(scan, ClueKind::Slant));

fn bound(scan: &mut Scan, kind: ClueKind) -> Flow {
    for (id, tally) in scan.woken().filter(|(_, it)| it.kind == kind) {
        let options = tally.options(scan.position);
        if options == tally.at_rest.get() || options == tally.within_bounds.get() {
            continue;
        }
        let left = tally.bounds(options);
        if left == options {
            tally.within_bounds.set(options);
        } else {
            scan.keep_lanes(&tally.squares, left);
            scan.because(|| Bounded(id))?;
        }
    }
    GO_ON
}

#[derive(Debug)]
struct Bounded(usize);

impl Reason for Bounded {
    fn premises(&self, on: &mut Premises) {
        if on.constraints.tallies[self.0].kind != ClueKind::View {
            on.tally(self.0);
        }
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let tally = &scan.constraints.tallies[self.0];
        scan.keep_lanes(&tally.squares, tally.bounds(tally.options(scan.position)));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_along(vec![at.clue_place(self.0)], &at.tallies[self.0].squares)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (tally, key) =
            (&at.tallies[self.0], format!("lessons.{}.figure", at.step.technique.name));
        let house = at.line_of(tally).map_or(Phrase::NOTHING, |line| at.name_house(line));
        match tally.arithmetic() {
            Arithmetic::View(clues) => {
                let clues = clues.into_iter().map(usize::from).filter(|&count| count != 0);
                let limit = |count: usize| {
                    say!("steps.view", count, most = tally.squares.len() + 1 - count)
                };
                let limits = ascending(clues.clone()).into_iter().map(limit);
                [say!(key, house, clues = Joint::And.of(clues))].into_iter().chain(limits).collect()
            }
            Arithmetic::Sandwich(total) => {
                let lengths = Joint::Or.of(tally.lengths().indexes());
                vec![say!(key, house, total = usize::from(total), lengths)]
            }
            _ => {
                let rests = tally.squares.iter().zip(tally.rests(tally.options(at.before)));
                let each = rests.filter(|it| at.step.struck().has(*it.0)).map(|(&square, rest)| {
                    let (clue, (least, most)) = (at.name_tally(self.0), rest.into_inner());
                    say!(key.clone(), clue, square, least, most)
                });
                each.collect()
            }
        }
    }

    fn draw(&self, at: &Moment) -> Markup {
        at.showing_clue(self.0)
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        4 * at.written(at.tallies[self.0].squares[..].into())
    }
}
