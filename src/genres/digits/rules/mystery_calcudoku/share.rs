//! The cages along a line share its digits out, whatever their signs are.

use crate::genres::digits::solve::kit::*;
use crate::sorting::{Sortable, ascending};

pub const LINE_SHARE: Technique = Technique::new(633, "line-share", line_share);

/// The most ways to share out a line that a person lists.
const MOST_SHARES: usize = 12;

fn line_share(scan: &mut Scan, _: &mut Views) -> Flow {
    for (line, _) in scan.topology.houses() {
        let parts = parts(scan.constraints, scan.position, line);
        let Some(shares) = shares(&parts) else { continue };
        for (at, part) in parts.iter().enumerate() {
            scan.keep_ways(&part.squares, part.ways_with(&shares[at]));
            scan.because(|| Shared { line, first: part.in_line[0] })?;
        }
    }
    GO_ON
}

/// What a line has of one cage, or one square whose cage cannot be listed.
struct Part {
    cage: Option<usize>,
    /// All the squares of that cage, and those that are empty and in the line.
    squares: Vec<Square>,
    in_line: Vec<Square>,
    /// Each way to fill the cage, with the digits that it puts in those.
    ways: Vec<(Lanes, Digits)>,
    sets: Vec<Digits>,
}

impl Part {
    fn ways_with(&self, sets: &[Digits]) -> Vec<Lanes> {
        self.ways.iter().filter(|way| sets.contains(&way.1)).map(|way| way.0).collect()
    }
}

/// Those with the fewest sets come first.
fn parts(constraints: &Constraints, position: &Position, line: HouseId) -> Vec<Part> {
    let house = constraints.topology.house(line).iter().copied();
    let mut left: Vec<Square> = house.filter(|&square| !position.is_written(square)).collect();
    let mut parts = Vec::new();
    while let Some(&first) = left.first() {
        let cage = constraints.tallies.iter().position(|it| it.squares.contains(&first));
        let listed = cage.and_then(|id| Some((id, constraints.tallies[id].ways_in(position)?)));
        let alone = position.pencil(first).iter().map(|it| Lanes::NONE.with(0, Digits::only(it)));
        let (cage, squares, ways) = match listed {
            Some((id, ways)) => (Some(id), constraints.tallies[id].squares.to_vec(), ways),
            None => (None, vec![first], alone.collect()),
        };
        let in_line = Vec::from_iter(left.extract_if(.., |square| squares.contains(square)));
        let lane = |square| if in_line.contains(square) { Digits::up_to(9) } else { Digits::NONE };
        let lanes = Lanes::pack(squares.iter().map(lane));
        let ways = Vec::from_iter(ways.into_iter().map(|way| (way, (way & lanes).union())));
        let sets = ascending(ways.iter().map(|way| way.1.0));
        let sets = sets.into_iter().map(Digits).collect();
        parts.push(Part { cage, squares, in_line, ways, sets });
    }
    parts.order_by_key(|part| part.sets.len());
    parts
}

/// For each part, its set in each way to share the line out, unless those are too many.
fn shares(parts: &[Part]) -> Option<Vec<Vec<Digits>>> {
    let mut found = vec![Vec::new(); parts.len()];
    (!parts.is_empty()).then_some(())?;
    extend(parts, &mut Vec::new(), Digits::NONE, &mut found).map(|()| found)
}

fn extend(
    parts: &[Part],
    chosen: &mut Vec<Digits>,
    taken: Digits,
    found: &mut [Vec<Digits>],
) -> Option<()> {
    let Some(part) = parts.get(chosen.len()) else {
        found.iter_mut().zip(chosen).for_each(|(sets, set)| sets.push(*set));
        return holds(found[0].len() <= MOST_SHARES);
    };
    for &set in part.sets.iter().filter(|set| !set.meets(taken)) {
        chosen.push(set);
        extend(parts, chosen, taken | set, found)?;
        chosen.pop();
    }
    Some(())
}

/// What the rest of a line leaves to the part that has this square.
#[derive(Debug)]
struct Shared {
    line: HouseId,
    first: Square,
}

impl Shared {
    /// Its own part, the sets that are left to that, and the other parts.
    fn split(&self, at: &Moment) -> Option<(Part, Vec<Digits>, Vec<Part>)> {
        let mut parts = parts(at, at.before, self.line);
        let own = parts.iter().position(|part| part.in_line.contains(&self.first))?;
        let sets = shares(&parts)?.swap_remove(own);
        Some((parts.remove(own), sets, parts))
    }

    /// The line, and all of each cage that has an empty square in it.
    fn area(&self, at: &Moment) -> Squares {
        let cages = parts(at, at.before, self.line).into_iter().flat_map(|part| part.squares);
        at.topology.house_set(self.line) | cages.collect()
    }
}

impl Reason for Shared {
    fn premises(&self, on: &mut Premises) {
        let line = on.constraints.topology.house_set(self.line);
        on.digits(line, Digits::ANY);
        for cage in &on.constraints.tallies {
            if cage.squares.iter().any(|&square| line.has(square)) {
                on.squares(&cage.squares);
            }
        }
    }

    fn redo(&self, step: &Deduction, scan: &mut Scan) -> Option<()> {
        let (own, sets, _) = self.split(&step.at(scan.constraints, scan.position))?;
        scan.keep_ways(&own.squares, own.ways_with(&sets));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_over(self.line)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let Some((own, left, others)) = self.split(at) else { return Vec::new() };
        let takes = |form: &str, part: &Part, sets: &[Digits]| {
            let sets = ascending(sets.iter().map(|set| Vec::from_iter(set.iter())));
            let ways = Joint::Or.of(sets.into_iter().map(|it| Phrase::terms("&", it).unbroken()));
            say!(format!("lessons.line-share.{form}"), squares = &part.in_line[..], ways)
        };
        let mut said = vec![say!("lessons.line-share.figure", house = at.name_house(self.line))];
        said.extend(others.iter().map(|part| takes("part", part, &part.sets)));
        said.push(takes("left", &own, &left));
        if let Some(id) = own.cage.filter(|_| own.squares.len() > 1) {
            said.extend(Ways::of(&at.tallies[id], &own.ways_with(&left)).narrowing(at, None));
        }
        said
    }

    fn draw(&self, at: &Moment) -> Markup {
        let own = self.split(at).map(|(own, ..)| own.in_line).unwrap_or_default();
        Markup::shading(at.topology.house_set(self.line)).pencil(self.area(at)).stress(&own[..])
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        let parts = parts(at, at.before, self.line);
        let sets: usize = parts.iter().map(|part| part.sets.len()).sum();
        let groups = parts.iter().filter(|part| part.in_line.len() > 1).count();
        2 * sets + unless(groups > 1, 40) + unless(parts.len() > 2, 40)
    }

    fn weight(&self) -> usize {
        20
    }
}
