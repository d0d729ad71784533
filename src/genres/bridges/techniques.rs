//! The bridges that are needed for all the islands to be one group.

use super::{Bridges, Island};
use crate::arrays::{Few, Mappable};
use crate::genres::logic::*;
use crate::puzzle::Level::{Beginner, Easy, Expert, Hard, Medium};

/// The islands of a group that is seen at a glance.
const FEW: usize = 3;

pub const LADDER: &[Technique] = &[
    Technique::counted("just-enough", Beginner),
    Technique::counted("at-least-one", Easy),
    Technique::sought("closed-few", Medium, |seeker| closed_group(seeker, FEW)),
    Technique::sought("only-link", Hard, only_link),
    Technique::sought("closed-group", Hard, |seeker| closed_group(seeker, usize::MAX)),
    SHORT_CHAIN.at(Expert),
];

/// For each island, the first of those that bridges join it to.
fn heads(bridges: &Bridges, marks: &Marks) -> Vec<usize> {
    let mut groups = Groups::new(bridges.islands.len());
    for span in (0..bridges.spans.len()).filter(|&it| marks[bridges.bridges(it)[0]] == YES) {
        groups.join(bridges.spans[span].ends, false);
    }
    (0..bridges.islands.len()).map(|island| groups.head(island)).collect()
}

fn about(bridges: &Bridges, island: usize, group: impl Iterator<Item = usize>) -> Reason {
    Reason::at(Place::Square(bridges.islands[island].square))
        .showing(group.map(|it| bridges.islands[it].square))
}

/// Of the ways to finish an island, those are out that leave its group, of up to so many, with no
/// bridge to give.
fn closed_group(seeker: &mut Seeker, most: usize) -> bool {
    let (bridges, marks): (&Bridges, _) = (seeker.board(), seeker.marks);
    let (heads, count) = (heads(bridges, marks), bridges.islands.len());
    let (mut lacking, mut sizes) = (vec![0; count], vec![0; count]);
    for (island, &head) in heads.iter().enumerate() {
        (lacking[head], sizes[head]) = (lacking[head] + marks.lacks(island), sizes[head] + 1);
    }
    seeker.among(count, |seeker, island| {
        let (Island { spans, .. }, lacks) = (&bridges.islands[island], marks.lacks(island));
        if lacks == 0 || lacking[heads[island]] > 2 * lacks || sizes[heads[island]] >= most {
            return false;
        }
        let mut open = [Few::<2>::none(); 4];
        for (at, &span) in spans.iter().enumerate() {
            bridges.bridges(span).iter().for_each(|&it| open[at].push_if(it, marks[it] == OPEN));
        }
        let ([a, b, c, d], mut least) = (open.mapped(|places| places.len()), [2; 4]);
        for [a, b, c] in
            (0..=a).flat_map(|a| (0..=b).flat_map(move |b| (0..=c).map(move |c| [a, b, c])))
        {
            let Some(way) =
                lacks.checked_sub(a + b + c).filter(|&it| it <= d).map(|d| [a, b, c, d])
            else {
                continue;
            };
            let mut joined = Few::<5>::from_iter([heads[island]]);
            for head in
                (0..4).filter(|&at| way[at] > 0).map(|at| heads[bridges.across(spans[at], island)])
            {
                joined.push_if(head, !joined.contains(&head));
            }
            let [size, lacking] =
                [&sizes, &lacking].mapped(|each| joined.iter().map(|&it| each[it]).sum::<usize>());
            if size == count || size > most || lacking > 2 * lacks {
                least = [0, 1, 2, 3].mapped(|at| least[at].min(way[at]));
            }
        }
        seeker.mark(YES, (0..4).flat_map(|at| open[at].into_iter().take(least[at])));
        let facing = spans.iter().map(|&span| heads[bridges.across(span, island)]);
        let is_small = |head: usize| {
            head == heads[island] || lacking[head] <= lacks && facing.clone().any(|it| it == head)
        };
        seeker.because(|| {
            about(bridges, island, (0..count).filter(|&it| is_small(heads[it])))
                .with("count", lacks)
        })
    })
}

fn only_link(seeker: &mut Seeker) -> bool {
    let (bridges, marks): (&Bridges, _) = (seeker.board(), seeker.marks);
    let heads = heads(bridges, marks);
    // For each group, its ways out and the last of them.
    let mut ways_out = vec![(0, 0); heads.len()];
    for span in (0..bridges.spans.len()).filter(|&it| marks[bridges.bridges(it)[0]] == OPEN) {
        let ends = bridges.spans[span].ends.mapped(|island| heads[island]);
        ends.iter()
            .filter(|_| ends[0] != ends[1])
            .for_each(|&it| ways_out[it] = (ways_out[it].0 + 1, span));
    }
    let Some(head) = ways_out.iter().position(|it| it.0 == 1) else { return false };
    seeker.mark(YES, [bridges.bridges(ways_out[head].1)[0]]);
    seeker.because(|| about(bridges, head, (0..heads.len()).filter(|&it| heads[it] == head)))
}
