//! The deductions. Each looks at one line, and is sound without assuming one answer.

use super::lines::{Bits, LONGEST, Lines, places};
use crate::puzzle::Level::{self, Easy, Expert, Hard, Medium};
use crate::puzzle::{Change, Joint, Phrase, Square, Step, say};

/// The most ways to finish a line that a person holds in mind, and that one writes out.
const FEW_WAYS: usize = 4;
const MOST_WAYS: usize = 10;

pub struct Technique {
    pub name: &'static str,
    pub level: Level,
    /// Whether it rests on no two lines being the same.
    pub compares_lines: bool,
    find: fn(&Lines, usize) -> Option<Finding>,
}

const fn alone(
    name: &'static str,
    level: Level,
    find: fn(&Lines, usize) -> Option<Finding>,
) -> Technique {
    Technique { name, level, compares_lines: false, find }
}

/// The easiest first. Their sentences are under `lessons` in the wording.
pub const LADDER: [Technique; 8] = [
    alone("two-alike", Easy, |lines, line| {
        beside(lines, line, 0b011).or_else(|| beside(lines, line, 0b110))
    }),
    alone("gap", Easy, |lines, line| beside(lines, line, 0b101)),
    alone("full-count", Easy, full_count),
    alone("last-one", Medium, |lines, line| listed(lines, line, 1..=1)),
    Technique {
        compares_lines: true,
        ..alone("twin-line", Hard, |lines, line| unlike(lines, line, 2))
    },
    alone("line-ways", Hard, |lines, line| {
        listed(lines, line, 2..=LONGEST).filter(|found| found.ways.len() <= FEW_WAYS)
    }),
    alone("long-list", Expert, |lines, line| listed(lines, line, 2..=LONGEST)),
    Technique {
        compares_lines: true,
        ..alone("twin-ways", Expert, |lines, line| unlike(lines, line, MOST_WAYS))
    },
];

/// What a technique sees in a line.
#[derive(Default)]
pub struct Finding {
    pub line: usize,
    /// Never nothing.
    pub fills: Bits,
    /// The digit that the argument is about, and the squares where it is or may go.
    digit: usize,
    evidence: u32,
    ways: Vec<u32>,
    /// The finished lines that some of those ways would repeat.
    twins: Vec<usize>,
}

fn only(digit: usize, mask: u32) -> Bits {
    if digit == 0 { [mask, 0] } else { [0, mask] }
}

/// Two alike among three squares, in a pattern, and the third empty.
fn beside(lines: &Lines, line: usize, pattern: u32) -> Option<Finding> {
    let (bits, empty) = (lines.bits[line], lines.empty(line));
    (0..2).find_map(|digit| {
        let holding =
            |at: u32| if pattern >> at & 1 == 1 { bits[digit] >> at } else { empty >> at };
        let at = places(holding(0) & holding(1) & holding(2)).next()?;
        let fills = only(1 - digit, (0b111 ^ pattern) << at);
        Some(Finding { line, fills, digit, evidence: pattern << at, ..Finding::default() })
    })
}

fn full_count(lines: &Lines, line: usize) -> Option<Finding> {
    let digit = (0..2).find(|&digit| lines.lacks(line, digit) == 0 && lines.empty(line) != 0)?;
    let (fills, evidence) = (only(1 - digit, lines.empty(line)), lines.bits[line][digit]);
    Some(Finding { line, fills, digit, evidence, ..Finding::default() })
}

/// A line's ways if they are few, and the digit that it lacks fewer of.
fn few_ways(lines: &Lines, line: usize) -> Option<Finding> {
    let digit = usize::from(lines.lacks(line, 1) < lines.lacks(line, 0));
    let ways = Vec::from_iter(lines.ways(line).take(MOST_WAYS + 1));
    let anywhere = ways.iter().fold(0, |all, &way| all | if digit == 1 { way } else { !way });
    let (fills, evidence) = (lines.agreed(line, ways.clone()), anywhere & lines.empty(line));
    (1..=MOST_WAYS).contains(&ways.len()).then(|| Finding {
        line,
        fills,
        digit,
        evidence,
        ways,
        twins: Vec::new(),
    })
}

fn listed(lines: &Lines, line: usize, lacking: std::ops::RangeInclusive<usize>) -> Option<Finding> {
    let fewer = lines.lacks(line, 0).min(lines.lacks(line, 1));
    lacking.contains(&fewer).then(|| few_ways(lines, line))?.filter(|found| found.fills != [0; 2])
}

/// What is left when a line with at most so many ways drops those that are finished lines already.
fn unlike(lines: &Lines, line: usize, most: usize) -> Option<Finding> {
    let found = (lines.empty(line) != 0)
        .then(|| few_ways(lines, line))?
        .filter(|it| it.ways.len() <= most)?;
    let twins = Vec::from_iter(found.ways.iter().filter_map(|&way| lines.twin(line, way)));
    let left = found.ways.iter().copied().filter(|&way| lines.twin(line, way).is_none());
    let fills = lines.agreed(line, left);
    let is_news = (1..found.ways.len()).contains(&twins.len()) && fills != [0; 2];
    is_news.then_some(Finding { fills, twins, ..found })
}

impl Technique {
    pub fn find(&self, lines: &Lines) -> Option<Finding> {
        lines.all().find_map(|line| (self.find)(lines, line))
    }

    pub fn step(&self, lines: &Lines, found: &Finding) -> Step {
        let Finding { line, digit, evidence, .. } = *found;
        let value = |digit: usize| digit as u8 + 1;
        let spelt = |way: &u32| {
            Phrase::terms("", (0..lines.length(line)).map(|at| value((way >> at & 1) as usize)))
        };
        let joint = if found.ways.is_empty() { Joint::And } else { Joint::Or };
        let why = say!(
            format!("lessons.{}.figure", self.name),
            house = lines.name(line),
            digit = value(digit),
            other = value(1 - digit),
            squares = joint.of(lines.squares(line, evidence)),
            ways = Joint::Or.of(found.ways.iter().map(spelt)),
            twins = Joint::Or.of(found.twins.iter().map(|&twin| lines.name(twin))),
            count = lines.length(line) / 2,
        );
        let fills = (0..2).map(|digit| (value(digit), lines.squares(line, found.fills[digit])));
        let fills: Vec<(u8, Vec<Square>)> = fills.filter(|it| !it.1.is_empty()).collect();
        let writes = |(digit, squares): &(u8, Vec<Square>)| {
            Vec::from_iter(squares.iter().map(|&square| (square, Change::Write(*digit))))
        };
        let looked_at = [line].into_iter().chain(found.twins.iter().copied());
        Step {
            technique: self.name,
            level: self.level,
            place: lines.name(line),
            look: looked_at.flat_map(|line| lines.squares(line, lines.whole(line))).collect(),
            why: vec![why],
            result: fills
                .iter()
                .map(|it| say!("lessons.write", digit = it.0, squares = &it.1[..]))
                .collect(),
            changes: fills.iter().flat_map(writes).collect(),
        }
    }
}
