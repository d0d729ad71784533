//! The ways to fit a house's stars in, and regions that fill a band of lines.

use super::{Patch, StarBattle};
use crate::genres::logic::*;
use crate::puzzle::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::puzzle::{Phrase, add_work, say};

/// The most open squares for each missing star of a house that is seen through at a glance.
const FEW: usize = 3;

pub const LADDER: &[Technique] = &[
    Technique::counted("keep-apart", Beginner),
    Technique::counted("all-stars", Beginner),
    Technique::counted("last-places", Beginner),
    Technique::sought("one-line", Beginner, |seeker| band(seeker, 1, 1)),
    Technique::sought("tight-fit", Easy, |seeker| fit(seeker, FEW)),
    Technique::sought("crowding", Medium, |seeker| fit(seeker, Patch::SQUARES)),
    Technique::sought("two-line-band", Medium, |seeker| band(seeker, 2, 2)),
    Technique::sought("wide-band", Hard, |seeker| band(seeker, 3, usize::MAX)),
    Technique::sought("knock-on", Hard, knock_on),
    SHORT_CHAIN.at(Expert),
    LONG_CHAIN,
];

fn open(battle: &StarBattle, marks: &Marks) -> Patch {
    (0..battle.grid.area()).filter(|&square| marks[square] == OPEN).collect()
}

/// What all the ways to finish a house have in common, among the open squares.
struct Common<'a> {
    battle: &'a StarBattle,
    /// The marks, if a way also empties the other houses that it fills.
    filling: Option<&'a Marks>,
    starred: Patch,
    emptied: Patch,
}

impl Common<'_> {
    /// Meets every way to add so many stars to some, and stops once nothing is common.
    fn meet(&mut self, mut free: Patch, lacks: usize, stars: Patch, emptied: Patch) {
        if lacks == 0 {
            (self.starred, self.emptied) = (self.starred & stars, self.emptied & emptied & !stars);
            return;
        }
        while !(self.starred | self.emptied).is_empty()
            && let Some(square) = free.take_first()
        {
            add_work(2);
            let (battle, mut stars) = (self.battle, stars);
            let mut ruled_out = battle.around[square];
            stars.flip(square);
            if let Some(marks) = self.filling {
                let [row, column] = battle.grid.lines_of(square);
                let houses =
                    [row, column, battle.grid.lines() + battle.regions[square]].into_iter();
                let filled =
                    houses.filter(|&it| (battle.houses[it] & stars).has_at_least(marks.lacks(it)));
                ruled_out = filled.fold(ruled_out, |all, house| all | battle.houses[house]);
            }
            self.meet(free & !ruled_out, lacks - 1, stars, emptied | ruled_out);
        }
    }
}

fn settle(seeker: &mut Seeker, open: Patch, house: usize, fills: bool) -> bool {
    let (battle, marks): (&StarBattle, _) = (seeker.board(), seeker.marks);
    let (own, lacks) = (battle.houses[house] & open, marks.lacks(house));
    let mut common =
        Common { battle, filling: fills.then_some(marks), starred: own, emptied: open };
    common.meet(own, lacks, Patch::default(), own);
    seeker.mark(YES, common.starred.squares());
    seeker.mark(NO, common.emptied.squares());
    seeker.because(|| {
        Reason::at(battle.place(house)).with("count", lacks).showing(battle.houses[house].squares())
    })
}

fn fit(seeker: &mut Seeker, most: usize) -> bool {
    let (battle, marks): (&StarBattle, _) = (seeker.board(), seeker.marks);
    let open = open(battle, marks);
    seeker.among_changed(3 * battle.grid.rows, |seeker, house| {
        marks.open_in(house) <= most * marks.lacks(house) && settle(seeker, open, house, false)
    })
}

fn knock_on(seeker: &mut Seeker) -> bool {
    let (battle, marks): (&StarBattle, _) = (seeker.board(), seeker.marks);
    let open = open(battle, marks);
    seeker.among(3 * battle.grid.rows, |seeker, house| {
        marks.lacks(house) > 0 && settle(seeker, open, house, true)
    })
}

/// Lines side by side lack just the stars of the regions that lie within them, or of all that reach
/// into them. Either way, the two have their stars where they overlap.
fn band(seeker: &mut Seeker, narrowest: usize, widest: usize) -> bool {
    let (battle @ &StarBattle { grid, .. }, marks) = (seeker.board(), seeker.marks);
    // For each line, a bit for each region that has an open square in it.
    let (side, mut met) = (grid.rows, [0u64; 2 * Patch::SQUARES.isqrt()]);
    for (row, regions) in battle.regions.chunks(side).enumerate() {
        for (column, &region) in regions.iter().enumerate() {
            let own = u64::from(marks[grid.at(row, column)] == OPEN) << region;
            (met[row], met[side + column]) = (met[row] | own, met[side + column] | own);
        }
    }
    let ends = |first: usize| {
        first + narrowest - 1..grid.parallel(first).end.min(first.saturating_add(widest))
    };
    let mut bands = (0..grid.lines())
        .filter(|&it| met[it] != 0)
        .flat_map(|first| ends(first).map(move |last| (first, last)));
    bands.any(|(first, last)| {
        let (all, any) =
            (grid.parallel(first), |lines: &[u64]| lines.iter().fold(0, |all, it| all | it));
        let reaching = any(&met[first..=last]);
        let within = reaching & !(any(&met[all.start..first]) | any(&met[last + 1..all.end]));
        if met[last] == 0 || within == reaching {
            return false;
        }
        let lacks: usize = (first..=last).map(|line| marks.lacks(line)).sum();
        let lack_as_many = |&regions: &u64| {
            bits(regions).map(|it| marks.lacks(grid.lines() + it)).sum::<usize>() == lacks
        };
        let Some(regions) = [within, reaching].into_iter().find(lack_as_many) else { return false };
        let union = |houses: &mut dyn Iterator<Item = Patch>| {
            houses.fold(Patch::default(), |all, it| all | it)
        };
        let band = union(&mut battle.houses[first..=last].iter().copied());
        let area = union(&mut bits(regions).map(|region| battle.region(region)));
        seeker.mark(NO, ((band | area) & !(band & area)).squares());
        seeker.because(|| {
            let squares =
                Phrase::each(bits(regions).filter_map(|it| battle.region(it).squares().next()));
            let named = match regions.count_ones() {
                1 => say!("name.region.at", square = squares),
                _ => say!("name.regions", squares),
            };
            Reason::at(Place::Lines(first, last)).with("regions", named)
        })
    })
}
