//! Giving each kept puzzle its seat among those that the spec now asks for.

use std::collections::{BTreeMap, HashMap, VecDeque};

use jiff::civil::Date;

use super::{Kept, KeptPuzzle};
use crate::canvas::tidy;
use crate::design::{Design, Job, RunningOrder, SectionOutline};
use crate::genres::Kind;
use crate::puzzle::Level;
use crate::sorting::{ascending, grouped, map_of, set_of};

/// The part of a book that a puzzle cannot leave.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Portion {
    Book,
    Day(Date),
    Pupil(usize),
}

/// The free seats of one section, for one kind and level on one sheet.
struct Bench {
    section: usize,
    seats: VecDeque<usize>,
}

/// Fills the `seats`, of which there is one for each puzzle of the sections, with places in `kept`.
/// Those of the sections that have their puzzles from files stay as they are.
pub fn seat(
    kept: &Kept,
    design: &Design,
    sections: &[SectionOutline],

    seats: &mut [Option<usize>],
) {
    let mut benches: BTreeMap<(Portion, Kind, Option<Level>), Vec<Bench>> = BTreeMap::new();
    let each = sections.iter().enumerate().flat_map(|(at, section)| {
        let runs = section.runs.iter().flat_map(|run| std::iter::repeat_n(run, run.count));
        runs.enumerate().map(move |(i, run)| (at, run, section.dates.get(i)))
    });
    let (mut is_dated, owners) = (false, design.owners(sections));
    for (seat, (section, run, date)) in
        each.enumerate().filter(|(_, it)| sections[it.0].known.is_empty())
    {
        let sheet = match (&design.job, date) {
            (Job::Class(_), _) => Portion::Pupil(owners[seat]),
            (_, Some(&date)) => Portion::Day(date),
            _ => Portion::Book,
        };
        is_dated |= date.is_some();
        let kind = Kind { symbols: Default::default(), ..run.kind() };
        let benches = benches.entry((sheet, kind, run.level)).or_default();
        match benches.last_mut().filter(|bench| bench.section == section) {
            Some(bench) => bench.seats.push_back(seat),
            None => benches.push(Bench { section, seats: [seat].into() }),
        }
    }

    let pupils = if let Job::Class(names) = &design.job { Some(pupils(kept, names)) } else { None };
    let seated = set_of(seats.iter().flatten().copied());
    let mut waiting = Vec::new();
    for (place, puzzle) in kept.puzzles.iter().enumerate().filter(|it| !seated.contains(&it.0)) {
        let sheet = match &pupils {
            Some(pupils) => pupils.get(&puzzle.stated.section).copied().map(Portion::Pupil),
            None if is_dated => puzzle.date.map(Portion::Day),
            None => Some(Portion::Book),
        };
        let Some(sheet) = sheet else { continue };
        let key = (sheet, Kind::of(&puzzle.graded.puzzle), puzzle.graded.level());
        waiting.push((key, place));
    }

    // Only where two sections have one kind and level is there anything to choose.
    let is_plain = design.job == Job::Book && design.order == RunningOrder::Sections;
    let origin =
        |it: &KeptPuzzle| it.stated.spec_section.or(it.stated.section.filter(|_| is_plain));
    for (key, mut places) in grouped(waiting) {
        let Some(benches) = benches.get_mut(&key) else { continue };
        let origins = ascending(places.iter().filter_map(|&it| origin(&kept.puzzles[it])));
        // Sections keep their order more often than their numbers, which any new one before them moves.
        let has_as_many = origins.len() == benches.len();
        let has_title = |it: &KeptPuzzle, _, bench: &Bench| {
            is_plain && it.title.is_some() && it.title == sections[bench.section].design.title
        };
        let has_origin = |it: &KeptPuzzle, rank: usize, bench: &Bench| {
            origin(it) == Some(if has_as_many { origins[rank] } else { bench.section + 1 })
        };
        type Suits<'a> = &'a dyn Fn(&KeptPuzzle, usize, &Bench) -> bool;
        let tests: [Suits; 3] = [&has_title, &has_origin, &|_, _, _| true];
        for suits in tests {
            places.retain(|&place| {
                let mut free = benches.iter_mut().enumerate().filter(|it| !it.1.seats.is_empty());
                let bench = free.find(|(rank, bench)| suits(&kept.puzzles[place], *rank, bench));
                let seat = bench.and_then(|(_, bench)| bench.seats.pop_front());
                seat.inspect(|&seat| seats[seat] = Some(place)).is_none()
            });
        }
    }
}

/// Who now has each kept sheet, by its number: the pupil of its name or else, as after a name is
/// corrected, the one in its place.
fn pupils(kept: &Kept, names: &[String]) -> BTreeMap<Option<usize>, usize> {
    let sheets =
        map_of(kept.puzzles.iter().map(|it| (it.stated.section, it.stated.pupil.as_deref())));
    let by_name: HashMap<String, usize> = names.iter().map(|name| tidy(name)).zip(0..).collect();
    let named = sheets.iter().filter_map(|(&sheet, &name)| Some((sheet, *by_name.get(name?)?)));
    let mut pupils = map_of(named);
    let taken = set_of(pupils.values().copied());
    for pupil in (0..names.len()).filter(|pupil| !taken.contains(pupil)) {
        pupils.entry(Some(pupil + 1)).or_insert(pupil);
    }
    pupils
}

/// Whether the book was dealt out when it was kept. One that was kept section after section, and now
/// asks for another `order`, is to be dealt for the first time.
pub fn was_dealt(kept: &Kept, design: &Design, sections: &[SectionOutline]) -> bool {
    let places = || sections.iter().map(|section| section.kept_places.iter().flatten());
    let firsts = places().filter_map(|mut places| places.next());
    let stated = Vec::from_iter(firsts.map(|&place| kept.puzzles[place].stated.section));
    // A calendar's records tell only their months.
    let tells_sections = design.job != Job::Book || stated.windows(2).all(|two| two[0] != two[1]);
    design.order != RunningOrder::Sections && !(places().flatten().is_sorted() && tells_sections)
}
