//! The reader's sums over whole houses.

use std::collections::BTreeSet;

use super::*;

impl Reader<'_> {
    /// The 45 rule for the squares that are named, or else for one or two in the area or sticking out.
    pub(super) fn balance(&mut self, area: Squares, named: &[Square]) {
        let cages = self.constraints.tallies.iter().filter(|tally| tally.operator().is_some());
        let cages: Vec<Squares> = cages.map(|cage| self.empty(cage.squares)[..].into()).collect();
        let all = |cages: &mut dyn Iterator<Item = &Squares>| {
            cages.flat_map(|cage| cage.iter()).collect()
        };
        let empty: Squares = self.empty(area.iter())[..].into();
        let inside = empty - all(&mut cages.iter().filter(|&&cage| (cage - area).is_empty()));
        let outside: Squares = all(&mut cages.iter().filter(|&&cage| !(cage & area).is_empty()));
        let sides = match named {
            [] => {
                let uncaged = empty - outside;
                let sides = [(inside, inside), (outside - area, (outside - area) | uncaged)];
                let are_few = |(own, all): &(Squares, Squares)| own.len() <= 2 && all.len() <= 4;
                sides.into_iter().filter(are_few).map(|(_, all)| all).collect()
            }
            _ => vec![Squares::from(named)],
        };
        for side in sides {
            // The sum is known only if the area, give or take these squares, is whole cages.
            let covered = (empty - side) | (side - area);
            if covered != all(&mut cages.iter().filter(|&&cage| !(cage & covered).is_empty())) {
                continue;
            }
            let signed = |(square, digit): (Square, u8)| {
                i32::from(digit) * if area.has(square) { 1 } else { -1 }
            };
            let total: i32 =
                side.iter().map(|at| signed((at, self.graded.solution.grid[at]))).sum();
            let mut fillings = self.fillings(&side.iter().collect::<Vec<_>>());
            fillings.retain(|filling| {
                let repeats = |cage: &Squares| {
                    let digits = filling.iter().filter(|each| cage.has(each.0)).map(|each| each.1);
                    digits.clone().collect::<Digits>().len() < digits.count()
                };
                filling.iter().copied().map(signed).sum::<i32>() == total
                    && !cages.iter().any(repeats)
            });
            self.settle(&fillings, false);
        }
    }

    /// Grows an area from a run of the first square, and adds it up if all the squares cut it off.
    pub(super) fn area_sum(&mut self, cut: &[Square]) {
        let runs = &self.constraints.tallies;
        let inner = |run: &Tally| Squares::from(&self.empty(run.squares)[..]) - cut.into();
        let mut area = Vec::from_iter(runs.iter().position(|run| run.squares.contains(&cut[0])));
        let joins = |area: &[usize], id: usize| {
            area.iter().any(|&own| !(inner(&runs[own]) & inner(&runs[id])).is_empty())
        };
        while let Some(next) = (0..runs.len()).find(|&id| !area.contains(&id) && joins(&area, id)) {
            area.push(next);
        }
        let sign = |square| {
            let its = area.iter().map(|&id| &runs[id]).filter(|run| run.squares.contains(&square));
            its.map(|run| if run.kind == ClueKind::Across { 1 } else { -1 }).sum::<i32>()
        };
        let made = |filling: &[(Square, u8)]| {
            filling.iter().map(|&(at, digit)| sign(at) * i32::from(digit)).sum::<i32>()
        };
        let total =
            made(&cut.iter().map(|&at| (at, self.graded.solution.grid[at])).collect::<Vec<_>>());
        let mut fillings = self.fillings(cut);
        fillings.retain(|filling| made(filling) == total);
        self.settle(&fillings, false);
    }

    /// Keeps the ways of each cage, and the digits of each lone square, that let some lines make their total.
    pub(super) fn line_total(&mut self, area: Squares, operator: Operator) {
        let made = |filling: &Filling| {
            let within = filling.iter().filter(|each| area.has(each.0)).map(|each| each.1);
            operator.apply(&within.collect::<Vec<_>>()).unwrap()
        };
        let shares =
            |cage: &&Tally| self.empty(cage.squares).iter().filter(|&&at| area.has(at)).count() > 1;
        let cages = self.constraints.tallies.iter().filter(|tally| tally.operator().is_some());
        let cages: Vec<&Tally> = cages.filter(shares).collect();
        let lone =
            area.iter().filter(|square| !cages.iter().any(|cage| cage.squares.contains(square)));
        let pieces = cages.iter().map(|cage| self.ways(cage));
        let pieces: Vec<Vec<Filling>> =
            pieces.chain(lone.map(|square| self.fillings(&[square]))).collect();
        let whole = made(&area.iter().map(|at| (at, self.graded.solution.grid[at])).collect());
        let join = |a: u64, b: u64| if operator == Operator::Add { a + b } else { a * b };
        for (at, piece) in pieces.iter().enumerate() {
            let mut others = BTreeSet::from([made(&Vec::new())]);
            for other in pieces[..at].iter().chain(&pieces[at + 1..]) {
                let totals: BTreeSet<u64> = other.iter().map(made).collect();
                others =
                    others.iter().flat_map(|&a| totals.iter().map(move |&b| join(a, b))).collect();
            }
            let fits =
                |filling: &&Filling| others.iter().any(|&rest| join(rest, made(filling)) == whole);
            self.settle(&piece.iter().filter(fits).cloned().collect::<Vec<_>>(), false);
        }
    }
}
