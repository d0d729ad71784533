//! Squares of several houses that all see each other, and use up their few candidates.

use arrayvec::ArrayVec;

use super::kit::*;

pub const TOUCHING_SET: Technique = Technique::new(550, "touching-set", touching_set);

/// As many as meet at a corner.
const MOST: usize = 4;

fn touching_set(scan: &mut Scan, _: &mut Views) -> Flow {
    let is_small = |square| (2..=MOST).contains(&scan.position.pencil(square).len());
    let small = scan.topology.board.squares_where(is_small);
    extend(scan, &mut ArrayVec::new(), small, Digits::NONE)
}

/// `rest` has the later squares that see all of those that are chosen.
fn extend(
    scan: &mut Scan,
    chosen: &mut ArrayVec<Square, MOST>,
    mut rest: Squares,
    pool: Digits,
) -> Flow {
    let topology = scan.topology;
    if chosen.len() > 1 && chosen.len() >= pool.len() {
        let set = Squares::from(&chosen[..]);
        // In one house they are a naked pair, triple or quad.
        if topology.homes(chosen[0]).all(|house| !(set - topology.house_set(house)).is_empty()) {
            use_up(scan, chosen, pool);
            scan.because(|| Touching { digits: pool, squares: chosen.to_vec() })?;
        }
        return GO_ON;
    }
    for square in rest.iter() {
        rest.remove(square);
        let pool = pool | scan.position.options(square);
        if pool.len() <= MOST {
            chosen.push(square);
            extend(scan, chosen, rest & topology.peer_set(square), pool)?;
            chosen.pop();
        }
    }
    GO_ON
}

/// Strikes each digit from the squares that see all its places among some that must hold it.
fn use_up(scan: &mut Scan, squares: &[Square], digits: Digits) {
    for digit in digits.iter() {
        let places = squares.iter().copied().filter(|&at| scan.position.options(at).has(digit));
        let seeing = scan.topology.seeing_all(places) - squares.into();
        scan.strike_all(seeing.iter(), Digits::only(digit));
    }
}

#[derive(Debug)]
struct Touching {
    digits: Digits,
    squares: Vec<Square>,
}

impl Reason for Touching {
    fn premises(&self, on: &mut Premises) {
        on.squares(&self.squares);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let is_within = |&square: &Square| scan.position.pencil(square).is_within(self.digits);
        self.squares.iter().all(is_within).then(|| use_up(scan, &self.squares, self.digits))
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_at(&self.squares)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (squares, digits) = (&self.squares[..], self.digits);
        vec![say!("lessons.touching-set.figure", squares, digits), at.candidates(squares.to_vec())]
    }

    fn draw(&self, _: &Moment) -> Markup {
        Markup::showing(&self.squares[..])
    }

    fn drawbacks(&self, _: &Moment) -> usize {
        8 * self.squares.len()
    }
}
