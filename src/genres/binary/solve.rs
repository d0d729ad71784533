//! Climbing the ladder, the score, and counting solutions by trial and error.

use super::lines::{Lines, places};
use super::techniques::{Finding, LADDER, Technique};
use crate::puzzle::{Level, Rating, add_work, work_done};

/// The points for a step of each level on a 10×10, beside one for each square. Moves take longer to
/// find among more lines.
const POINTS: [usize; 4] = [2, 30, 60, 180];
/// Those for a square that the ladder cannot reach.
const BEYOND: usize = 20;

/// The work of a search, which is a few seconds' worth.
pub const SEARCH_WORK: u64 = 1_000_000_000;

/// The easiest step by the chosen techniques.
pub fn easiest(
    lines: &Lines,
    is_chosen: impl Fn(&Technique) -> bool,
) -> Option<(&'static Technique, Finding)> {
    add_work(lines.bits.len());
    let mut chosen = LADDER.iter().filter(|technique| is_chosen(technique));
    chosen.find_map(|technique| Some((technique, technique.find(lines)?)))
}

pub fn finishes(mut lines: Lines, is_chosen: impl Fn(&Technique) -> bool) -> bool {
    while let Some((_, found)) = easiest(&lines, &is_chosen) {
        lines.fill(found.line, found.fills);
    }
    lines.is_full()
}

/// Rates a puzzle that has a solution, by the steps that a person would take.
pub fn rate(lines: &mut Lines) -> Rating {
    let empty = |lines: &Lines| lines.grid().0.iter().filter(|&&value| value == 0).count();
    let (squares, mut uses) = (empty(lines), [0; LADDER.len()]);
    while let Some((technique, found)) = easiest(lines, |_| true) {
        uses[LADDER.iter().take_while(|other| other.name != technique.name).count()] += 1;
        lines.fill(found.line, found.fills);
    }
    let used = LADDER.iter().zip(uses).filter(|&(_, count)| count > 0);
    let points: usize =
        used.clone().map(|(it, count)| it.level.pick(POINTS) * count as usize).sum();
    let level = used.clone().map(|it| it.0.level).fold(Level::Easy, Level::max);
    Rating {
        level: lines.is_full().then_some(level),
        score: (squares + points * lines.bits.len() / 20 + BEYOND * empty(lines)) as u32,
        techniques: used.map(|(technique, count)| (technique.name, count)).collect(),
    }
}

/// Up to so many solutions, or `None` if the work runs out first. It owes nothing to the techniques.
/// `choose` picks one of so many things to try first.
pub fn search(
    start: Lines,
    most: usize,
    work: u64,
    mut choose: impl FnMut(usize) -> usize,
) -> Option<Vec<Lines>> {
    let (end, mut open, mut found) = (work_done() + work, vec![start], Vec::new());
    while let Some(mut lines) = open.pop().filter(|_| found.len() < most) {
        if work_done() > end {
            return None;
        }
        match settle(&mut lines) {
            Some(Some(line)) => {
                let empty = Vec::from_iter(places(lines.empty(line)));
                let (at, first) = (empty[choose(empty.len())], choose(2));
                for digit in [1 - first, first] {
                    open.push(lines.clone());
                    open.last_mut()?.write(line, at, digit);
                }
            }
            Some(None) => found.push(lines),
            None => {}
        }
    }
    Some(found)
}

/// Fills in what all the ways of a line agree on. `None` at a line without a way; and otherwise the
/// unfinished line with the fewest, if there is any.
fn settle(lines: &mut Lines) -> Option<Option<usize>> {
    loop {
        let (mut tightest, mut has_news) = (None::<(usize, usize)>, false);
        for line in lines.all() {
            let ways =
                Vec::from_iter(lines.ways(line).filter(|&way| lines.twin(line, way).is_none()));
            add_work(ways.len() * lines.bits.len() / 8);
            ways.first()?;
            let fills = lines.agreed(line, ways.iter().copied());
            lines.fill(line, fills);
            has_news |= fills != [0; 2];
            if ways.len() > 1 && tightest.is_none_or(|(least, _)| ways.len() < least) {
                tightest = Some((ways.len(), line));
            }
        }
        if !has_news {
            return Some(tightest.map(|(_, line)| line));
        }
    }
}
