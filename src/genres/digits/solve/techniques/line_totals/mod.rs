//! Every line has the same sum and the same product, whatever signs its cages have.

mod reason;

use arrayvec::ArrayVec;

use self::reason::{LineTotal, Settled};
use super::kit::*;
use crate::arrays::Mappable;
use crate::bits::bits;
use crate::genres::digits::solve::state::bands::Band;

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
        for key in bits(word).map(|bit| (64 * at + bit) as u32) {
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
