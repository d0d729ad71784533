//! The measures, each from records, explanations and grading as any user has them.

use std::collections::BTreeSet;

use puzzlebook::{GradedPuzzle, Level, Puzzle, Request, Variant, Verdict};
use serde_json::Value;

type Place = (usize, usize);

pub struct Sample {
    pub puzzle: GradedPuzzle,
    record: Value,
    steps: Vec<String>,
}

impl Sample {
    pub fn new(puzzle: GradedPuzzle) -> serde_json::Result<Sample> {
        Ok(Sample {
            record: serde_json::from_str(&puzzle.to_record())?,
            steps: puzzle.to_puzzle().explain(),
            puzzle,
        })
    }

    fn list(&self, key: &str) -> &[Value] {
        self.record[key].as_array().map_or(&[], Vec::as_slice)
    }

    /// The places of a grid in the record, with their symbols.
    fn grid(&self, key: &str) -> Vec<(Place, char)> {
        let rows = self.list(key).iter().filter_map(Value::as_str).enumerate();
        rows.flat_map(|(row, text)| {
            text.chars().enumerate().map(move |(column, symbol)| ((row, column), symbol))
        })
        .collect()
    }

    fn givens(&self) -> Vec<(Place, char)> {
        self.grid("givens").into_iter().filter(|(_, symbol)| symbol.is_alphanumeric()).collect()
    }

    fn marks(&self) -> Vec<Place> {
        [places(&self.record["odd"]), places(&self.record["even"])].concat()
    }

    fn uses(&self, is_meant: impl Fn(&str) -> bool) -> u32 {
        self.puzzle.techniques().filter(|(name, _)| is_meant(name)).map(|(_, uses)| uses).sum()
    }

    /// The steps up to and with each written digit.
    fn waits(&self) -> Vec<usize> {
        self.steps.split_inclusive(|step| step.contains(". Write ")).map(<[String]>::len).collect()
    }

    /// Its cages, regions and lines.
    fn shapes(&self) -> BTreeSet<BTreeSet<Place>> {
        let regions = self.grid("regions");
        let region = |&(_, letter): &(Place, char)| {
            regions.iter().filter(|each| each.1 == letter).map(|each| each.0).collect()
        };
        let cages = self.list("cages").iter().map(|cage| &cage["cells"]);
        let lists = cages.chain(self.list("thermos")).chain(self.list("arrows"));
        lists
            .map(|list| places(list).into_iter().collect())
            .chain(regions.iter().map(region))
            .collect()
    }

    fn is_symmetric(&self) -> bool {
        let (shapes, last) = (self.shapes(), self.grid("givens").pop().unwrap_or_default().0);
        let turned = shapes.iter().map(|shape| {
            shape.iter().map(|(row, column)| (last.0 - row, last.1 - column)).collect()
        });
        turned.collect::<BTreeSet<_>>() == shapes
    }

    /// Whether a kakuro has 2×2 black squares, its row and column of clues aside.
    fn has_black_block(&self) -> bool {
        let places =
            self.grid("givens").into_iter().filter(|each| each.1 == '#').map(|each| each.0);
        let black: BTreeSet<Place> =
            places.filter(|&(row, column)| row > 0 && column > 0).collect();
        black.iter().any(|&(row, column)| {
            [(0, 1), (1, 0), (1, 1)].iter().all(|by| black.contains(&(row + by.0, column + by.1)))
        })
    }

    /// Whether it has several solutions without one line of a list.
    fn needs(&self, key: &str, at: usize) -> bool {
        let mut record = self.record.clone();
        record[key].as_array_mut().map(|lines| lines.remove(at));
        record
            .to_string()
            .parse::<Puzzle>()
            .is_ok_and(|fewer| matches!(fewer.grade(), Verdict::ManySolutions { .. }))
    }

    /// The squares that singles fill if the givens are taken as a classic, in hundredths of the empty.
    fn filled_as_classic(&self) -> Option<usize> {
        let classic: Puzzle = self.puzzle.to_puzzle().givens().concat().parse().ok()?;
        let singles = classic.explain().iter().take_while(|step| step.contains(". Write ")).count();
        Some(100 * singles / self.grid("givens").iter().filter(|each| each.1 == '.').count())
    }

    fn falls_to_naked_singles(&self) -> bool {
        let (mut known, odd) = (self.givens(), places(&self.record["odd"]));
        let sees = |a: Place, b: Place| {
            a.0 == b.0 || a.1 == b.1 || (a.0 / 3, a.1 / 3) == (b.0 / 3, b.1 / 3)
        };
        loop {
            let mut empty =
                self.marks().into_iter().filter(|&place| known.iter().all(|each| each.0 != place));
            let single = empty.find_map(|place| {
                let digits = if odd.contains(&place) { "13579" } else { "2468" };
                let mut left = digits.chars().filter(|&digit| {
                    !known.iter().any(|each| each.1 == digit && sees(each.0, place))
                });
                left.next().filter(|_| left.next().is_none()).map(|digit| (place, digit))
            });
            match single {
                Some(single) => known.push(single),
                None => return known.len() == 81,
            }
        }
    }
}

fn places(list: &Value) -> Vec<Place> {
    let place = |name: &Value| {
        let (row, column) = name.as_str()?.strip_prefix('r')?.split_once('c')?;
        Some((row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1))
    };
    list.as_array().into_iter().flatten().filter_map(place).collect()
}

pub fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

fn range(values: impl Iterator<Item = usize> + Clone) -> String {
    format!("{} to {}", values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
}

fn share(outcomes: impl Iterator<Item = bool>) -> String {
    let (hits, all) = outcomes.fold((0, 0), |(hits, all), hit| (hits + usize::from(hit), all + 1));
    format!("{}%", (100 * hits + all / 2) / all.max(1))
}

/// Every measure that applies to a kind.
pub fn all(samples: &[Sample], request: &Request, median_below: Option<usize>) -> Vec<String> {
    let (each, rules, level) = (|| samples.iter(), request.variant(), request.level().ceiling());
    let has = |rule| rules.parts().any(|part| part == rule);
    let level_in = |rules, name: &str| Request::level_of_technique(rules, name).ok();
    let mut found = vec![format!("givens {}", range(each().map(|sample| sample.givens().len())))];
    if let Some(below) = median_below {
        found.push(format!(
            "under the median below {}",
            share(each().map(|sample| (sample.puzzle.score() as usize) < below))
        ));
    }
    if level >= Level::Hard {
        let has_one =
            |sample: &Sample| sample.uses(|name| level_in(rules, name) == Some(level)) < 2;
        found.push(format!("one step of its level {}", share(each().map(has_one))));
    }
    if !samples[0].shapes().is_empty() {
        found.push(format!("symmetric {}", share(each().map(Sample::is_symmetric))));
    }
    if has(Variant::Killer) || has(Variant::Kropki) {
        found.push(format!(
            "steps to the first digit {}",
            range(each().map(|sample| sample.waits()[0]))
        ));
        found.push(format!("longest wait {}", each().flat_map(Sample::waits).max().unwrap_or(0)));
    }
    if has(Variant::Calcudoku) {
        let cages = || each().flat_map(|sample| sample.list("cages"));
        found.push(format!(
            "largest target {}",
            cages().filter_map(|cage| cage["target"].as_u64()).max().unwrap_or(0)
        ));
        found.push(format!("products {}", share(cages().map(|cage| cage["op"] == "*"))));
        found.push(format!(
            "cages of four or more {}",
            share(cages().map(|cage| places(&cage["cells"]).len() > 3))
        ));
        let lines =
            || each().flat_map(|sample| &sample.steps).filter(|step| step.starts_with("Line "));
        found.extend(lines().next().map(|_| {
            format!("exact line totals {}", share(lines().map(|step| step.contains(". So "))))
        }));
    }
    if has(Variant::Kakuro) {
        let places = || each().flat_map(|sample| sample.grid("givens"));
        let inner = places().filter(|&((row, column), _)| row > 0 && column > 0);
        found.push(format!("black {}", share(inner.map(|(_, symbol)| symbol == '#'))));
        found.push(format!("with a 2×2 block {}", share(each().map(Sample::has_black_block))));
    }
    if has(Variant::OddEven) {
        let boxes = |sample: &Sample| {
            sample
                .marks()
                .iter()
                .map(|(row, column)| (row / 3, column / 3))
                .collect::<BTreeSet<_>>()
                .len()
        };
        let on_givens = each().flat_map(|sample| {
            sample
                .marks()
                .into_iter()
                .map(|mark| sample.givens().iter().any(|given| given.0 == mark))
        });
        found.push(format!(
            "marks {}, on givens {}, in {} boxes",
            range(each().map(|sample| sample.marks().len())),
            share(on_givens),
            range(each().map(boxes))
        ));
        let is_deep = |name: &str| level_in(Variant::Classic, name) >= Some(Level::Hard);
        found.push(format!(
            "with a hard classic technique {}",
            share(each().map(|sample| sample.uses(is_deep) > 0))
        ));
    }
    if rules == Variant::OddEvenFull {
        found.push(format!(
            "naked singles finish {}",
            share(each().map(Sample::falls_to_naked_singles))
        ));
    }
    for key in ["thermos", "arrows"].into_iter().filter(|key| !samples[0].list(key).is_empty()) {
        let needed =
            each().flat_map(|sample| (0..sample.list(key).len()).map(|at| sample.needs(key, at)));
        found.push(format!(
            "{key} {}, needed {}",
            range(each().map(|sample| sample.list(key).len())),
            share(needed)
        ));
    }
    if rules.parts().all(|part| matches!(part, Variant::Diagonal | Variant::Windoku)) {
        let filled = || each().filter_map(Sample::filled_as_classic);
        found.push(format!(
            "classic singles fill {}% of the empty squares, half in {}",
            range(filled()),
            share(filled().map(|filled| filled >= 50))
        ));
    }
    if has(Variant::Battleship) && level >= Level::Hard {
        let is_fleet =
            |name: &str| name.starts_with("ship-") && level_in(rules, name) == Some(level);
        found.push(format!(
            "with a fleet step of its level {}",
            share(each().map(|sample| sample.uses(is_fleet) > 0))
        ));
    }
    found
}
