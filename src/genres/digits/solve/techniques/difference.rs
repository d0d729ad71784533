//! What is left over where two known sums cover nearly the same squares.

use super::kit::*;

/// The sum of `inside` less that of `outside` is `total`.
#[derive(Debug)]
pub struct Difference {
    pub inside: Vec<Square>,
    pub outside: Vec<Square>,
    pub total: i64,
}

impl Difference {
    pub fn squares(&self) -> Vec<Square> {
        [&self.inside[..], &self.outside].concat()
    }

    /// The ways to fill its squares, a lane for each.
    fn ways(&self, constraints: &Constraints, position: &Position) -> Vec<Lanes> {
        let squares = self.squares();
        let differ = |a: Square, b: Square| {
            let has_both = |cage: &Tally| cage.squares.contains(&a) && cage.squares.contains(&b);
            constraints.topology.sees(a, b)
                || constraints.tallies.iter().any(|cage| cage.distinct && has_both(cage))
        };
        let mut ways = vec![(Lanes::NONE, self.total)];
        for (lane, &square) in squares.iter().enumerate() {
            let rivals: Vec<usize> = (0..lane).filter(|&i| differ(squares[i], square)).collect();
            let sign = if lane < self.inside.len() { 1 } else { -1 };
            let extend = |(way, left): (Lanes, i64)| {
                let free =
                    rivals.iter().fold(position.pencil(square), |free, &i| free - way.get(i));
                free.iter().map(move |digit| {
                    (way.with(lane, Digits::only(digit)), left - sign * i64::from(digit))
                })
            };
            let is_last = lane + 1 == squares.len();
            ways = ways.into_iter().flat_map(extend).filter(|way| !is_last || way.1 == 0).collect();
        }
        ways.into_iter().map(|(way, _)| way).collect()
    }

    pub fn narrow(&self, scan: &mut Scan) {
        scan.keep_ways(&self.squares(), self.ways(scan.constraints, scan.position));
    }

    /// Its arithmetic, given the sum that has the squares inside, and the ways that this leaves.
    /// The keys are for squares inside, outside, and both; `sum` is how the other sum was found.
    pub fn why(
        &self,
        at: &Moment,
        whole: i64,
        keys: [&'static str; 3],
        sum: Phrase,
    ) -> Vec<Phrase> {
        let (inside, outside, known) = (&self.inside[..], &self.outside[..], whole - self.total);
        let (key, more, less, spelling) = match (inside, outside) {
            (_, []) => (keys[0], inside, outside, Spelling::Joined("+")),
            ([], _) => (keys[1], outside, inside, Spelling::Joined("+")),
            _ if self.total >= 0 => (keys[2], inside, outside, Spelling::Difference(inside.len())),
            _ => (keys[2], outside, inside, Spelling::Difference(outside.len())),
        };
        let gap = Phrase::terms("−", [whole.max(known), whole.min(known)]);
        let gap = Phrase::terms("=", [gap, self.total.abs().into()]);
        let [squares, others] = [more, less].map(|side| Phrase::terms("+", side.to_vec()));
        let mut said = vec![say!(key, sum, gap, squares, others)];
        if more.len() + less.len() > 1 {
            let told =
                Difference { inside: more.into(), outside: less.into(), total: self.total.abs() };
            said.extend(
                Ways::new(&told.squares(), &told.ways(at, at.before), spelling).narrowing(at, None),
            );
        }
        said
    }
}

/// `4+6=10`, or just `4`. The terms that are negative come last.
pub fn sum_of(terms: &[i64]) -> Phrase {
    let added = Phrase::terms("+", terms.iter().copied().filter(|&term| term > 0));
    let less = terms.iter().filter(|&&term| term < 0).map(|term| term.abs().into());
    let total = Phrase::Number(terms.iter().sum());
    match terms.len() {
        0 | 1 => total,
        _ => Phrase::terms("=", [Phrase::terms("−", [added].into_iter().chain(less)), total]),
    }
}
