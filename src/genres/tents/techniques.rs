//! Pairing tents with trees, and finding room for a line's tents.

use super::Tents;
use crate::arrays::{Few, Mappable};
use crate::genres::logic::*;
use crate::puzzle::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::puzzle::Phrase;

pub const LADDER: &[Technique] = &[
    Technique::counted("no-tree", Beginner),
    Technique::counted("keep-apart", Beginner),
    Technique::counted("full-line", Beginner),
    Technique::counted("no-spare", Beginner),
    Technique::counted("lone-tree", Beginner),
    Technique::sought("taken-tree", Easy, taken_tree),
    Technique::sought("tight-line", Easy, tight_line),
    Technique::sought("corner-tree", Medium, corner_tree),
    Technique::sought("overhang", Medium, overhang),
    Technique::sought("two-lines", Hard, two_lines),
    Technique::sought("line-trees", Hard, line_trees),
    SHORT_CHAIN.at(Expert),
];

/// Which tents and trees are known to belong together.
struct Pairs<'a> {
    tents: &'a Tents,
    marks: &'a Marks,
    is_paired: Vec<bool>,
}

impl<'a> Pairs<'a> {
    /// A tree takes the one tent that it can have, and a tent the one tree.
    fn new(seeker: &Seeker<'a>) -> Pairs<'a> {
        let (tents, marks): (&Tents, _) = (seeker.board(), seeker.marks);
        let (mut pairs, mut has_news) =
            (Pairs { tents, marks, is_paired: vec![false; tents.grid.area()] }, true);
        while std::mem::take(&mut has_news) {
            for &tree in &tents.trees {
                let sites = pairs.sites(tree);
                let is_own = |&tent: &usize| {
                    marks[tent] == YES && (sites.len() == 1 || pairs.free_trees(tent).count() == 1)
                };
                if let Some(tent) = sites.iter().copied().find(is_own) {
                    (pairs.is_paired[tree], pairs.is_paired[tent], has_news) = (true, true, true);
                }
            }
        }
        pairs
    }

    /// Where a tree that has no tent yet may have it.
    #[inline]
    fn sites(&self, tree: usize) -> Few<4> {
        let mut sites = Few::none();
        if !self.is_paired[tree] {
            for site in self.tents.partners(tree) {
                sites.push_if(site, (self.marks[site] != NO) & !self.is_paired[site]);
            }
        }
        sites
    }

    fn free_trees(&self, site: usize) -> impl Iterator<Item = usize> {
        self.tents.partners(site).filter(|&tree| !self.is_paired[tree])
    }

    /// A step about a square, which names the tents or trees beside it that are taken.
    fn reason(&self, square: usize) -> Reason {
        let taken = self.tents.partners(square).filter(|&it| self.is_paired[it]);
        Reason::at(Place::Square(square)).naming("squares", taken)
    }
}

fn taken_tree(seeker: &mut Seeker) -> bool {
    let pairs @ Pairs { tents, marks, .. } = &Pairs::new(seeker);
    seeker.among(tents.trees.len(), |seeker, at| {
        let tree = tents.trees[at];
        let is_bare =
            |&site: &usize| marks[site] == OPEN && pairs.free_trees(site).next().is_none();
        let (value, site) = match pairs.sites(tree)[..] {
            [site] => (YES, Some(site)),
            [] => (NO, tents.partners(tree).find(is_bare)),
            _ => return false,
        };
        seeker.mark(value, site);
        seeker.because(|| pairs.reason(site.filter(|_| value == NO).unwrap_or(tree)))
    })
}

fn corner_tree(seeker: &mut Seeker) -> bool {
    let pairs @ Pairs { tents, .. } = &Pairs::new(seeker);
    tents.trees.iter().any(|&tree| {
        let [one, other] = pairs.sites(tree)[..] else { return false };
        // Two on opposite sides lead back to the tree.
        seeker.mark(NO, [one + other - tree]);
        seeker.because(|| {
            Reason::at(Place::Square(tree))
                .with("squares", Phrase::any([one, other]))
                .showing([one, other])
        })
    })
}

/// The most tents that some squares of a line have room for.
fn room(mut open: u64) -> usize {
    let mut count = 0;
    while open != 0 {
        (open, count) = (open & !(3 * (open & open.wrapping_neg())), count + 1);
    }
    count
}

/// Without a square and the two beside it.
fn cleared(open: u64, at: usize) -> u64 {
    open & !(7 << at >> 1)
}

fn short_of(marks: &Marks, first: usize, last: usize) -> Reason {
    Reason::at(Place::Lines(first, last))
        .with("count", (first..=last).map(|it| marks.lacks(it)).sum::<usize>())
}

fn tight_line(seeker: &mut Seeker) -> bool {
    let (&Tents { grid, .. }, marks) = (seeker.board(), seeker.marks);
    seeker.among_changed(grid.lines(), |seeker, line| {
        let (open, lacks) = (marks.masks(grid, line)[2], marks.lacks(line));
        seeker.mark(
            YES,
            bits(open).filter(|at| room(open ^ 1 << at) < lacks).map(|at| grid.along(line, at)),
        );
        seeker.because(|| short_of(marks, line, line))
    })
}

fn overhang(seeker: &mut Seeker) -> bool {
    let (&Tents { grid, .. }, marks) = (seeker.board(), seeker.marks);
    seeker.among_changed(grid.lines(), |seeker, line| {
        let (open, lacks) = (marks.masks(grid, line)[2], marks.lacks(line));
        for at in (0..grid.length(line)).filter(|&at| room(cleared(open, at)) < lacks) {
            let beside = [line.wrapping_sub(1), line + 1]
                .into_iter()
                .filter(|it| grid.parallel(line).contains(it));
            seeker.mark(NO, beside.map(|other| grid.along(other, at)));
        }
        seeker.because(|| short_of(marks, line, line))
    })
}

/// Two lines side by side have no more room than one with the open squares of both.
fn two_lines(seeker: &mut Seeker) -> bool {
    let (&Tents { grid, .. }, marks) = (seeker.board(), seeker.marks);
    seeker.among(grid.lines(), |seeker, line| {
        if !grid.parallel(line).contains(&(line + 1)) {
            return false;
        }
        let [first, second] = [line, line + 1].mapped(|it| marks.masks(grid, it)[2]);
        let (open, lacks) = (first | second, marks.lacks(line) + marks.lacks(line + 1));
        for at in bits(open) {
            let pair = [line, line + 1].mapped(|it| grid.along(it, at));
            if (first ^ second) >> at & 1 == 1 && room(open ^ 1 << at) < lacks {
                seeker.mark(YES, pair);
            } else if 1 + room(cleared(open, at)) < lacks {
                seeker.mark(NO, pair);
            }
        }
        seeker.because(|| short_of(marks, line, line + 1))
    })
}

fn line_trees(seeker: &mut Seeker) -> bool {
    let pairs @ Pairs { tents: Tents { grid, trees, .. }, marks, .. } = &Pairs::new(seeker);
    let lines = trees.iter().filter_map(|&tree| {
        let sites =
            Some(pairs.sites(tree)).filter(|it| it.iter().all(|&site| marks[site] == OPEN))?;
        let has_all = |line: &usize| sites.iter().all(|&site| grid.lines_of(site).contains(line));
        Some((grid.lines_of(*sites.first()?).into_iter().find(has_all)?, tree))
    });
    let confined = Vec::from_iter(lines);
    confined.iter().any(|&(line, _)| {
        let own = confined.iter().filter(|it| it.0 == line).map(|it| it.1);
        if own.clone().count() == marks.lacks(line) {
            seeker.mark(
                NO,
                grid.line(line)
                    .filter(|it| own.clone().all(|tree| !pairs.sites(tree).contains(it))),
            );
        }
        seeker.because(|| short_of(marks, line, line).naming("squares", own))
    })
}
