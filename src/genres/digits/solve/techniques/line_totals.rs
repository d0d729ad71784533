//! Every line has the same sum and the same product, whatever signs its cages have.

use std::collections::BTreeSet;

use arrayvec::ArrayVec;

use super::balance::{cages_in, seen_by_total};
use super::kit::*;
use crate::arrays::Mappable;
use crate::genres::digits::solve::state::bands::Band;
use crate::genres::digits::solve::state::bits::word_bits;
use crate::sorting::set_of;

pub const LINE_SUM: Technique =
    Technique::new(470, "line-sum", |scan, _| over_bands(scan, Operator::Add, 1, 1));
pub const SUM_BOUNDS: Technique =
    Technique::new(490, "sum-bounds", |scan, _| over_bands(scan, Operator::Add, 1, LOOSE_IN_LINE));
pub const BLOCK_SUM: Technique = Technique::new(510, "block-sum", |scan, _| {
    over_bands(scan, Operator::Add, MOST_LINES, LOOSE_IN_BLOCK)
});
pub const LINE_PRODUCT: Technique =
    Technique::new(480, "line-product", |scan, _| over_bands(scan, Operator::Multiply, 1, 1))
        .only_where(|_, adds_only| !adds_only);
pub const PRODUCT_BOUNDS: Technique = Technique::new(500, "product-bounds", |scan, _| {
    over_bands(scan, Operator::Multiply, 1, LOOSE_IN_LINE)
})
.only_where(|_, adds_only| !adds_only);

/// The most pieces of unknown value that a person weighs against each other, in one line and in several.
const LOOSE_IN_LINE: usize = 3;
const LOOSE_IN_BLOCK: usize = 4;
const MOST_LINES: usize = 3;

/// A power of two above the squares of the widest band.
const MOST_PIECES: usize = (9 * MOST_LINES + 1).next_power_of_two();

/// More totals than this are of no help.
const MOST_TOTALS: usize = 24;

/// The sums, or products, that some squares can make.
type Totals = ArrayVec<u32, MOST_TOTALS>;

/// The sum and the product of each set of digits up to 9.
static MEASURES: [[u32; 1 << 9]; 2] = {
    let mut measures = [[0; 1 << 9], [1; 1 << 9]];
    let mut set = 1usize;
    while set < 1 << 9 {
        let (lowest, rest) = (set.trailing_zeros() + 1, set & (set - 1));
        measures[0][set] = measures[0][rest] + lowest;
        measures[1][set] = measures[1][rest] * lowest;
        set += 1;
    }
    measures
};

#[inline]
fn measure(operator: Operator, digits: Digits) -> u32 {
    MEASURES[usize::from(operator != Operator::Add)][usize::from(digits.0) % (1 << 9)]
}

/// What some lanes of a filling make. Only sums are taken over several lines, where digits repeat.
#[inline]
fn value(operator: Operator, band: &Band, tally: &Tally, filling: Lanes) -> u32 {
    if band.houses.len() == 1 {
        measure(operator, filling.union())
    } else {
        filling.iter().take(tally.squares.len()).map(|digit| measure(Operator::Add, digit)).sum()
    }
}

/// All that some lanes of a cage can make, unless that is too much.
fn totals(
    operator: Operator,
    band: &Band,
    tally: &Tally,
    ways: &[Lanes],
    lanes: Lanes,
) -> Option<Totals> {
    // Repeats are many, so each way only sets a bit: that of its sum, or of its set of digits.
    let mut seen = [0u64; 8];
    let words = if operator == Operator::Add { 2 } else { seen.len() };
    for &way in ways {
        let key = if operator == Operator::Add {
            value(operator, band, tally, way & lanes)
        } else {
            u32::from((way & lanes).union().0)
        };
        seen[key as usize / 64 % 8] |= 1 << (key % 64);
    }
    let mut totals = Totals::new();
    for (at, &word) in seen[..words].iter().enumerate() {
        for key in word_bits(word).map(|bit| (64 * at + bit) as u32) {
            let total =
                if operator == Operator::Add { key } else { measure(operator, Digits(key as u16)) };
            if operator == Operator::Add || !totals.contains(&total) {
                totals.try_push(total).ok()?;
            }
        }
    }
    Some(totals)
}

/// The squares that a band has of one cage, or one square that is in no cage.
struct Piece {
    /// The cage and the piece's lanes in it, unless the piece has just one empty square.
    cage: Option<(usize, Lanes)>,
    /// Its first empty square.
    square: Square,
    /// What its empty squares can make.
    values: Totals,
    /// Which of those values, a bit for each, fit with the other pieces.
    fitting: u32,
}

/// What is left of a total without one value, if that value can be part of it.
#[inline]
fn without(operator: Operator, total: u32, value: u32) -> Option<u32> {
    if operator == Operator::Add {
        total.checked_sub(value)
    } else {
        total.is_multiple_of(value).then(|| total / value)
    }
}

/// What a pass needs to know of each square. A board with line totals is one grid of at most nine
/// digits, so the news has a bit for each, and its cages do not overlap, so a byte can name one.
struct Survey {
    cages: [u8; News::BITS as usize],
    empty: News,
}

impl Survey {
    const NO_CAGE: u8 = u8::MAX;

    fn new(scan: &Scan) -> Survey {
        let mut cages = [Survey::NO_CAGE; _];
        for (id, tally) in (0..Survey::NO_CAGE).zip(&scan.constraints.tallies) {
            if matches!(tally.arithmetic(), Arithmetic::Cage(..)) {
                tally.squares.iter().for_each(|square| cages[square.index()] = id);
            }
        }
        Survey { cages, empty: scan.position.empty_squares(scan.topology) }
    }
}

fn over_bands(scan: &mut Scan, operator: Operator, most_lines: usize, most_loose: usize) -> Flow {
    let (survey, news) = (Survey::new(scan), scan.news_of_tallies());
    let bands = scan.topology.bands().iter().flat_map(|bands| &bands.list);
    for band in bands.take_while(|band| band.houses.len() <= most_lines) {
        if band.houses.iter().all(|&line| scan.topology.watched(line) & news == 0) {
            continue;
        }
        let mut pieces = ArrayVec::new();
        if let Some(rest) = loose_pieces(scan, &survey, band, operator, most_loose, &mut pieces) {
            if !fit(operator, &mut pieces, rest) {
                return scan.contradiction();
            }
            conclude(scan, band, operator, &pieces, rest)?;
        }
    }
    GO_ON
}

/// Lists the pieces whose value is open and returns what they make together, unless they are too many.
fn loose_pieces(
    scan: &Scan,
    survey: &Survey,
    band: &Band,
    operator: Operator,
    most: usize,
    pieces: &mut ArrayVec<Piece, LOOSE_IN_BLOCK>,
) -> Option<u32> {
    let (topology, position) = (scan.topology, &*scan.position);
    let open = band.houses.iter().fold(0, |all, &line| all | topology.watched(line)) & survey.empty;
    if open == 0 {
        return None;
    }
    // The first empty square of each piece, listed without a branch: lone ones, and those of groups.
    let (mut firsts, mut counts, mut left) = ([[Square(0); MOST_PIECES]; 2], [0; 2], open);
    for &line in &band.houses {
        for &square in topology.house(line) {
            let own = news_of(&[square]);
            let cage = scan.constraints.tallies.get(usize::from(survey.cages[square.index()]));
            let piece = cage.map_or(own, |cage| cage.watched) & open;
            let kind = usize::from(piece != own);
            firsts[kind][counts[kind] % MOST_PIECES] = square;
            counts[kind] += usize::from(left & own != 0);
            left &= !std::hint::select_unpredictable(left & own != 0, piece, 0);
        }
    }
    let [lone, groups] = [0, 1].mapped(|kind| &firsts[kind][..counts[kind]]);
    // Lone squares are cheap to count, and usually settle that there are too many pieces.
    if lone.len() > most {
        return None;
    }
    for &square in lone {
        let values = position.pencil(square).iter().map(u32::from).collect();
        pieces.push(Piece { cage: None, square, values, fitting: 0 });
    }

    let missing = |&line: &usize| measure(operator, topology.digits - position.house_ink(line));
    let mut rest = band.houses.iter().map(missing).sum();
    for &square in groups {
        let id = usize::from(survey.cages[square.index()]);
        let tally = &scan.constraints.tallies[id];
        let lanes = tally.lanes_where(|square| news_of(&[square]) & open != 0);
        let values = totals(operator, band, tally, &tally.ways(tally.options(position))?, lanes)?;
        match values[..] {
            [known] => rest = without(operator, rest, known)?,
            _ if pieces.len() == most => return None,
            _ => pieces.push(Piece { cage: Some((id, lanes)), square, values, fitting: 0 }),
        }
    }
    (!pieces.is_empty()).then_some(rest)
}

/// Marks the values with which the pieces can make `total`, and says whether they can at all.
fn fit(operator: Operator, pieces: &mut [Piece], total: u32) -> bool {
    let Some((first, later)) = pieces.split_first_mut() else { return false };
    let mut fitting = 0;
    for (i, &value) in first.values.iter().enumerate() {
        let fits = if later.is_empty() {
            value == total
        } else {
            without(operator, total, value).is_some_and(|rest| fit(operator, later, rest))
        };
        fitting |= u32::from(fits) << i;
    }
    first.fitting |= fitting;
    fitting != 0
}

fn conclude(scan: &mut Scan, band: &Band, operator: Operator, pieces: &[Piece], rest: u32) -> Flow {
    let tallies = &scan.constraints.tallies;
    let squares_of = |piece: &Piece| -> Squares {
        match piece.cage {
            Some((id, lanes)) => tallies[id].squares_with(lanes, Digits::ANY).collect(),
            None => [piece.square].into_iter().collect(),
        }
    };
    for piece in pieces.iter().filter(|piece| piece.fitting != (1 << piece.values.len()) - 1) {
        let fitting = piece.values.iter().enumerate().filter(|(i, _)| piece.fitting >> i & 1 != 0);
        let values: Totals = fitting.map(|(_, &value)| value).collect();
        if let Some((id, lanes)) = piece.cage {
            // Sums are small enough to be looked up as bits.
            let sums = values.iter().fold(0u128, |bits, value| bits | 1 << (value % 128));
            let fits = |&way: &Lanes| {
                let value = value(operator, band, &tallies[id], way & lanes);
                if operator == Operator::Add {
                    sums >> (value % 128) & 1 != 0
                } else {
                    values.contains(&value)
                }
            };
            if let Some(ways) = tallies[id].ways(tallies[id].options(scan.position)) {
                let fitting = |all, way: &Lanes| {
                    all | std::hint::select_unpredictable(fits(way), *way, Lanes::NONE)
                };
                scan.keep_lanes(&tallies[id].squares, ways.iter().fold(Lanes::NONE, fitting));
            }
        } else {
            scan.keep(piece.square, values.iter().map(|&value| value as u8).collect());
        }
        let known = scan
            .is_noting()
            .then(|| known_pieces(scan, band, operator, pieces.iter().map(squares_of)));
        scan.because(|| {
            let (part, all) = (squares_of(piece), pieces.iter().map(squares_of));
            let others = all.filter(|&other| other != part).collect();
            let (known, lines) = (known.unwrap_or_default(), band.houses.clone());
            LineTotal { operator, known, lines, part, others, rest }
        })?;
    }
    GO_ON
}

/// The parts of cages in a band whose empty squares can make only one total, with that total.
fn known_pieces(
    scan: &Scan,
    band: &Band,
    operator: Operator,
    loose: impl Iterator<Item = Squares>,
) -> Vec<Settled> {
    let settled = loose.fold(band.squares, |settled, piece| settled - piece);
    let counts = |square: Square| settled.has(square) && !scan.position.is_written(square);
    let known = scan.constraints.tallies.iter().enumerate().filter_map(|(id, tally)| {
        let lanes = tally.lanes_where(counts);
        let squares: Squares = tally.squares_with(lanes, Digits::ANY).collect();
        holds(!squares.is_empty())?;
        let way = *tally.ways(tally.options(scan.position))?.first()?;
        let is_printed = squares.len() == tally.squares.len() && tally.operator() == Some(operator);
        Some(Settled { id, squares, total: value(operator, band, tally, way & lanes), is_printed })
    });
    known.collect()
}

/// The empty squares that some lines have of a cage, which can make only one total.
#[derive(Debug)]
struct Settled {
    id: usize,
    squares: Squares,
    total: u32,
    /// Whether they are a whole cage with the line's own operator, which shows that total.
    is_printed: bool,
}

/// With all else in `lines` known, `part` and the `others` make `rest`. Each is a piece.
#[derive(Debug)]
struct LineTotal {
    operator: Operator,
    known: Vec<Settled>,
    lines: Vec<HouseId>,
    part: Squares,
    others: Vec<Squares>,
    rest: u32,
}

/// The cage of a piece of several squares.
fn cage_of(constraints: &Constraints, piece: Squares) -> Option<&Tally> {
    let first = piece.iter().next().filter(|_| piece.len() > 1)?;
    constraints.tallies.iter().find(|it| it.operator().is_some() && it.squares.contains(&first))
}

/// A way to fill some squares, and what a piece then makes.
type Making = (Lanes, u32);

impl LineTotal {
    /// The squares that decide a piece, and their ways.
    fn ways(&self, at: &Moment, piece: Squares) -> Option<(Vec<Square>, Vec<Making>)> {
        let (squares, ways): (Vec<Square>, _) = match cage_of(at, piece) {
            Some(cage) => (cage.squares.to_vec(), cage.ways_in(at.before)?),
            None => {
                let digits = at.before.pencil(piece.iter().next()?).iter();
                let ways = digits.map(|it| Lanes::NONE.with(0, Digits::only(it)));
                (piece.iter().collect(), ways.collect())
            }
        };
        let made = |way: Lanes| {
            let own = squares.iter().zip(way.iter()).filter(|it| piece.has(*it.0));
            let digits = own.map(|(_, digit)| u32::from(digit.highest()));
            (way, if self.operator == Operator::Add { digits.sum() } else { digits.product() })
        };
        let ways = ways.into_iter().map(made).collect();
        Some((squares, ways))
    }

    /// What a piece can make, unless that is too much.
    fn totals(&self, at: &Moment, piece: Squares) -> Option<BTreeSet<u32>> {
        let totals = set_of(self.ways(at, piece)?.1.into_iter().map(|way| way.1));
        (totals.len() <= MOST_TOTALS).then_some(totals)
    }

    /// What the other pieces let its part make.
    fn values(&self, at: &Moment) -> Option<BTreeSet<u32>> {
        let mut wanted = set_of([self.rest]);
        for &piece in &self.others {
            let parts = self.totals(at, piece)?;
            let less =
                |total| parts.iter().filter_map(move |&it| without(self.operator, total, it));
            wanted = wanted.into_iter().flat_map(less).collect();
        }
        Some(&self.totals(at, self.part)? & &wanted)
    }

    /// The squares that decide its part, and the ways that are left to them.
    fn left(&self, at: &Moment) -> Option<(Vec<Square>, Vec<Lanes>)> {
        let (values, (squares, ways)) = (self.values(at)?, self.ways(at, self.part)?);
        let fitting = ways.into_iter().filter(|it| values.contains(&it.1));
        Some((squares, fitting.map(|it| it.0).collect()))
    }

    fn unprinted(&self) -> impl Iterator<Item = &Settled> {
        self.known.iter().filter(|piece| !piece.is_printed)
    }
}

impl Reason for LineTotal {
    fn premises(&self, on: &mut Premises) {
        for &piece in self.others.iter().chain([&self.part]) {
            let cage = cage_of(on.constraints, piece);
            on.digits(cage.map_or(piece, |it| it.squares[..].into()), Digits::ANY);
        }
        self.unprinted().for_each(|piece| on.tally(piece.id));
    }

    fn redo(&self, step: &Deduction, scan: &mut Scan) -> Option<()> {
        let at = step.at(scan.constraints, scan.position);
        holds(self.unprinted().all(|it| self.totals(&at, it.squares) == Some([it.total].into())))?;
        let (squares, ways) = self.left(&at)?;
        scan.keep_ways(&squares, ways);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        seen_by_total(at, &self.lines, &Vec::from_iter(self.part.iter()))
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (name, undo) =
            if self.operator == Operator::Add { ("sum", "−") } else { ("product", "÷") };
        let makes = |squares: Squares, values: Option<BTreeSet<u32>>| {
            let key =
                format!("lessons.total.must-{}", if squares.len() == 1 { "digit" } else { name });
            say!(key, squares, values = Joint::Or.of(values.unwrap_or_default()))
        };
        let total = measure(self.operator, at.topology.digits) * self.lines.len() as u32;
        let houses = at.name_houses(&self.lines, "shaded");
        let mut said = vec![say!(format!("lessons.total.{name}"), houses, total)];
        said.extend(self.unprinted().map(|piece| makes(piece.squares, Some([piece.total].into()))));
        let written = at.topology.union(&self.lines).iter().flat_map(|it| at.before.ink(it).iter());
        let known = self.known.iter().map(|piece| piece.total).chain(written.map(u32::from));
        let terms = Vec::from_iter([total].into_iter().chain(known));
        if terms.len() > 1 {
            let sum = Phrase::terms("=", [Phrase::terms(undo, terms), self.rest.into()]);
            said.push(say!("lessons.total.rest", sum));
        }
        if !self.others.is_empty() {
            let squares = Squares::from_iter(self.others.iter().flat_map(|piece| piece.iter()));
            said.push(say!("lessons.total.shared", squares));
            let each = self.others.iter().map(|&piece| makes(piece, self.totals(at, piece)));
            said.extend(each.map(|piece| Phrase::NOTHING.or_alone(piece)));
        }
        said.push(makes(self.part, self.values(at)));
        if let Some((cage, (_, ways))) = cage_of(at, self.part).zip(self.left(at)) {
            said.extend(Ways::of(cage, &ways).narrowing(at, None));
        }
        said
    }

    fn draw(&self, at: &Moment) -> Markup {
        let area = at.topology.union(&self.lines);
        // A whole cage with the line's own sign shows its total.
        let is_printed = |cage: &&Tally| {
            cage.operator() == Some(self.operator) && cage.squares.iter().all(|&it| area.has(it))
        };
        let others = cages_in(at, area).filter(|cage| !is_printed(cage));
        others.fold(Markup::shading(area).stress(self.part), |all, cage| {
            all.pencil(&cage.squares[..])
        })
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        let (technique, unprinted) = (at.step.technique, self.unprinted().count());
        let is_simpler = technique == BLOCK_SUM && self.lines.len() == 1
            || [SUM_BOUNDS, PRODUCT_BOUNDS].contains(&technique)
                && (self.others.is_empty() || self.part.len() == 1);
        let others: usize = self.others.iter().map(Squares::len).sum();
        unless((at.step.struck() - self.part).is_empty(), 20)
            + 12 * unprinted
            + unless(unprinted < self.known.len(), 15)
            + 4 * (others + self.values(at).unwrap_or_default().len())
            + unless(!is_simpler, 80)
    }

    fn weight(&self) -> usize {
        10 + self.lines.len().pow(2)
    }
}
