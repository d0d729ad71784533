//! Odd and even marks, and the census that counts them in a house.

use super::kit::*;

pub const PARITY_MARK: Technique =
    Technique { scope: Scope::Reading, ..Technique::new(50, "parity-mark", marks) };
pub const INK_CENSUS: Technique = Technique::new(270, "ink-census", ink_census);
pub const CANDIDATE_CENSUS: Technique = Technique::new(280, "candidate-census", candidate_census);

/// The order of the pairs of sets in this file.
pub const PARITIES: [Digits; 2] = [Digits::ODD, Digits::EVEN];

/// Its word in the keys of the wording.
pub fn parity_key(parity: Digits) -> &'static str {
    if parity == Digits::ODD { "odd" } else { "even" }
}

fn marks(scan: &mut Scan, _: &mut Views) -> Flow {
    for (marked, parity) in [scan.constraints.odd, scan.constraints.even].into_iter().zip(PARITIES)
    {
        marked.iter().for_each(|square| scan.keep(square, parity));
        scan.because(|| ParityMarks { parity, squares: marked })?;
    }
    GO_ON
}

fn ink_census(scan: &mut Scan, _: &mut Views) -> Flow {
    let (board, Constraints { odd, even, .. }) = (&scan.topology.board, scan.constraints);
    let written = |parity| board.squares_where(|square| scan.position.ink(square).meets(parity));
    census(scan, [*odd | written(Digits::ODD), *even | written(Digits::EVEN)])
}

fn candidate_census(scan: &mut Scan, _: &mut Views) -> Flow {
    let board = &scan.topology.board;
    let only = |parity| board.squares_where(|it| scan.position.options(it).is_within(parity));
    census(scan, PARITIES.map(only))
}

fn census(scan: &mut Scan, mut known: [Squares; 2]) -> Flow {
    let topology = scan.topology;
    count_houses(topology.house_sets(), &mut known, |house, full, counted, rest| {
        scan.strike_all(rest.iter(), PARITIES[full]);
        scan.because(|| Counted { house, parity: PARITIES[full], squares: counted })
    })
}

/// How many squares have a known parity once the census of these odd and even ones has run out.
pub fn settled_by_census(board: &Board, mut known: [Squares; 2]) -> usize {
    let houses: Vec<Squares> =
        board.houses().iter().map(|house| house.squares[..].into()).collect();
    let _ = count_houses(&houses, &mut known, |_, _, _, _| GO_ON);
    (known[0] | known[1]).len()
}

/// Adds to the squares known odd and even until no house tells more.
///
/// `found` gets each house that has all its squares of one parity, those squares, and the rest.
fn count_houses(
    houses: &[Squares],
    known: &mut [Squares; 2],
    mut found: impl FnMut(HouseId, usize, Squares, Squares) -> Flow,
) -> Flow {
    let mut before = None;
    while before != Some(*known) {
        before = Some(*known);
        for (house, &squares) in houses.iter().enumerate() {
            let rest = squares - known[0] - known[1];
            if rest.is_empty() {
                continue;
            }
            let quota = |i: usize| (squares.len() + 1 - i) / 2;
            if let Some(full) = (0..2).find(|&i| (squares & known[i]).len() >= quota(i)) {
                known[1 - full] = known[1 - full] | rest;
                found(house, full, squares & known[full], rest)?;
            }
        }
    }
    GO_ON
}

/// The squares that carry one kind of mark.
#[derive(Debug)]
struct ParityMarks {
    parity: Digits,
    squares: Squares,
}

impl Reason for ParityMarks {
    fn premises(&self, _: &mut Premises) {}

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        self.squares.iter().for_each(|square| scan.keep(square, self.parity));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen(Vec::new(), at.step.changed())
    }

    fn why(&self, _: &Moment) -> Vec<Phrase> {
        vec![say!(format!("lessons.parity-mark.{}", parity_key(self.parity)))]
    }

    /// The step takes in the whole grid, and one box shows it as well.
    fn draw(&self, at: &Moment) -> Markup {
        let struck = at.step.changed();
        let rooms = at.topology.boxes.clone().map(|room| at.topology.house_set(room) & struck);
        let sample = rooms.rev().max_by_key(Squares::len).unwrap_or(struck);
        Markup { sample: Some(sample), ..Markup::showing(sample) }
    }

    fn summary(&self) -> Option<Phrase> {
        Some(say!(format!("steps.keep-{}", parity_key(self.parity))))
    }
}

/// All the squares of a house that can have one parity.
#[derive(Debug)]
struct Counted {
    house: HouseId,
    parity: Digits,
    squares: Squares,
}

impl Reason for Counted {
    fn premises(&self, on: &mut Premises) {
        on.digits(self.squares, Digits::ANY - self.parity);
    }

    fn redo(&self, step: &Deduction, scan: &mut Scan) -> Option<()> {
        let Constraints { odd, even, .. } = *scan.constraints;
        let marked = if self.parity == Digits::ODD { odd } else { even };
        let unread =
            if step.technique == INK_CENSUS { self.squares - marked } else { self.squares };
        holds(unread.iter().all(|square| scan.position.options(square).is_within(self.parity)))?;
        let rest =
            scan.topology.house_set(self.house) - self.squares - ((odd | even) - step.changed());
        scan.strike_all(rest.iter(), self.parity);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_over(self.house)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (house, squares, parity) =
            (at.name_house(self.house), self.squares, parity_key(self.parity));
        let shown = format!("lessons.{}.{parity}", at.step.technique.name);
        let sentence =
            |key: String| say!(key, house = house.clone(), squares, count = squares.len());
        vec![sentence(shown).or_alone(sentence(format!("steps.census.{parity}")))]
    }

    fn draw(&self, at: &Moment) -> Markup {
        Markup::showing(at.topology.house_set(self.house)).stress(self.squares)
    }
}
