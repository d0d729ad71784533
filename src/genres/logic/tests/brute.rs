//! The search and the techniques, against the rules as they are printed, on boards so small that
//! every answer can be tried. Most of these have several solutions or none.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::read;
use crate::genres::logic::solve::solutions;
use crate::puzzle::{Problem, Tutor};
use crate::random::Random;

type At = (i32, i32);
type Squares = BTreeSet<At>;

/// All boards are this many squares each way.
const SIDE: i32 = 4;
const WAYS: [At; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn all() -> impl Iterator<Item = At> + Clone {
    (0..SIDE * SIDE).map(|at| (at / SIDE, at % SIDE))
}

fn index((row, column): At) -> usize {
    (row * SIDE + column) as usize
}

fn beside((row, column): At) -> [At; 4] {
    WAYS.map(|(down, right)| (row + down, column + right))
}

fn lines() -> Vec<Vec<At>> {
    let line = |at: i32| {
        all().filter(|it| if at < SIDE { it.0 == at } else { it.1 == at - SIDE }).collect()
    };
    (0..2 * SIDE).map(line).collect()
}

fn rows(sign: impl Fn(At) -> char) -> Vec<String> {
    lines()[..SIDE as usize].iter().map(|row| row.iter().map(|&it| sign(it)).collect()).collect()
}

fn totals(marked: &Squares) -> Vec<usize> {
    lines().iter().map(|line| line.iter().filter(|it| marked.contains(it)).count()).collect()
}

fn is_joined(squares: &Squares, near: impl Fn(At) -> Vec<At>) -> bool {
    let (mut left, mut reached) = (squares.clone(), Vec::from_iter(squares.first().copied()));
    while let Some(square) = reached.pop() {
        reached.extend(left.take(&square).into_iter().flat_map(&near));
    }
    left.is_empty()
}

fn is_one_piece(squares: &Squares) -> bool {
    is_joined(squares, |it| beside(it).into())
}

fn none_touch(squares: &Squares) -> bool {
    squares
        .iter()
        .all(|a| squares.iter().all(|b| a == b || (a.0 - b.0).abs().max((a.1 - b.1).abs()) > 1))
}

/// Every set of squares that passes a test.
fn sets(is_wanted: impl Fn(&Squares) -> bool) -> Vec<Squares> {
    (0..1 << 16)
        .map(|mask| all().filter(|&it| mask >> index(it) & 1 == 1).collect())
        .filter(is_wanted)
        .collect()
}

/// Each case is a record and its solutions. Some must have just one, and some not.
fn agree(mut case: impl FnMut(&mut Random) -> Option<(Value, Vec<Vec<String>>)>) {
    let (mut random, mut met) = (Random::from_text("brute"), [0; 2]);
    for (record, expected) in (0..150).filter_map(|_| case(&mut random)) {
        let puzzle = read(&record).unwrap();
        let found = solutions(&*puzzle.board, usize::MAX).unwrap();
        let mut spelt = Vec::from_iter(found.iter().map(|grid| puzzle.rows(grid)));
        spelt.sort();
        assert_eq!(spelt, Vec::from_iter(BTreeSet::from_iter(expected)), "{record}");
        met[usize::from(found.len() == 1)] += 1;
        // No technique may assume one answer.
        for step in found.first().map(|_| puzzle.path()).iter().flat_map(|path| path.steps()) {
            let holds =
                step.written().all(|(at, value)| found.iter().all(|grid| grid[at] == value));
            assert!(holds, "{} in {record}", step.technique);
        }
        assert!(found.iter().all(|grid| puzzle.broken(grid).is_empty()));
    }
    assert!(met.iter().all(|&count| count >= 3), "{met:?}");
}

fn pick<'a, T>(items: &'a [T], random: &mut Random) -> &'a T {
    &items[random.below(items.len())]
}

/// So many in a hundred of the squares.
fn some(share: usize, random: &mut Random) -> Squares {
    all().filter(|_| random.below(100) < share).collect()
}

fn shown(marked: &Squares, yes: char, no: impl Fn(At) -> char) -> Vec<String> {
    rows(|it| if marked.contains(&it) { yes } else { no(it) })
}

#[test]
fn binary() {
    let full = sets(|ones| {
        let spelt = Vec::from_iter(
            lines().into_iter().map(|it| Vec::from_iter(it.iter().map(|at| ones.contains(at)))),
        );
        totals(ones) == [2; 8] && spelt.chunks(4).all(|it| BTreeSet::from_iter(it).len() == 4)
    });
    agree(|random| {
        let (given, own) = (some(30, random), pick(&full, random));
        let givens = rows(|it| {
            if given.contains(&it) { ['0', '1'][usize::from(own.contains(&it))] } else { '.' }
        });
        let fits =
            full.iter().filter(|ones| given.iter().all(|it| ones.contains(it) == own.contains(it)));
        Some((
            json!({ "variant": "binary", "givens": givens }),
            fits.map(|it| shown(it, '1', |_| '0')).collect(),
        ))
    });
}

#[test]
fn star_battle() {
    let skies = sets(|stars| totals(stars) == [1; 8] && none_touch(stars));
    agree(|random| {
        let mut regions = Vec::from_iter(all().map(|it| b'A' + it.0 as u8));
        for (square, way) in (0..30).map(|_| (random.below(16), random.below(4))) {
            let (mut next, other) = (regions.clone(), beside(all().nth(square)?)[way]);
            next[square] = all().find(|&it| it == other).map_or(next[square], |it| next[index(it)]);
            let donor = Squares::from_iter(all().filter(|&it| next[index(it)] == regions[square]));
            if !donor.is_empty() && is_one_piece(&donor) {
                regions = next;
            }
        }
        let fits = skies.iter().filter(|stars| {
            BTreeSet::from_iter(stars.iter().map(|&it| regions[index(it)])).len() == 4
        });
        let record = json!({ "variant": "star-battle", "stars": 1, "regions": rows(|it| regions[index(it)].into()) });
        Some((record, fits.map(|it| shown(it, '*', |_| '.')).collect()))
    });
}

#[test]
fn nonogram() {
    let runs = |black: &Squares| -> Vec<Vec<usize>> {
        let own = |line: &Vec<At>| {
            line.split(|it| !black.contains(it)).map(<[At]>::len).filter(|&it| it > 0).collect()
        };
        lines().iter().map(own).collect()
    };
    let pictures = sets(|black| (5..=6).contains(&black.len()));
    let clues = Vec::from_iter(pictures.iter().map(runs));
    agree(|random| {
        let own = pick(&clues, random);
        let fits = pictures.iter().zip(&clues).filter(|it| it.1 == own);
        let record = json!({ "variant": "nonogram", "rows": own[..4], "columns": own[4..] });
        Some((record, fits.map(|it| shown(it.0, 'X', |_| '.')).collect()))
    });
}

#[test]
fn tents() {
    fn pairs_off(trees: &[At], tents: &Squares) -> bool {
        let Some((&tree, others)) = trees.split_first() else { return tents.is_empty() };
        beside(tree)
            .iter()
            .any(|own| tents.contains(own) && pairs_off(others, &(tents - &[*own].into())))
    }
    let camps = sets(|tents| tents.len() >= 3 && none_touch(tents));
    agree(|random| {
        let own = pick(&camps, random);
        let trees = own
            .iter()
            .map(|&it| beside(it)[random.below(4)])
            .filter(|at| all().any(|it| it == *at));
        let trees = Some(Squares::from_iter(trees)).filter(|it| it.len() >= 3)?;
        let told =
            Vec::from_iter(totals(own).into_iter().map(|it| (random.below(3) == 0).then_some(it)));
        let fits = camps.iter().filter(|tents| {
            let are_met =
                told.iter().zip(totals(tents)).all(|it| it.0.is_none_or(|total| total == it.1));
            are_met && pairs_off(&Vec::from_iter(trees.clone()), tents)
        });
        let tree = |it| if trees.contains(&it) { 'T' } else { '.' };
        let record = json!({ "variant": "tents", "givens": rows(tree), "rows": told[..4], "columns": told[4..] });
        Some((record, fits.map(|it| shown(it, 'A', tree)).collect()))
    });
}

#[test]
fn hitori() {
    let shadings = sets(|black| {
        black.iter().all(|&it| beside(it).iter().all(|other| !black.contains(other)))
            && is_one_piece(&(&all().collect() - black))
    });
    agree(|random| {
        let mut numbers = Vec::from_iter(all().map(|it| b'1' + ((it.0 + it.1) % SIDE) as u8));
        pick(&shadings, random)
            .iter()
            .for_each(|&it| numbers[index(it)] = b'1' + random.below(4) as u8);
        some(15, random).iter().for_each(|&it| numbers[index(it)] = b'1' + random.below(4) as u8);
        let fits = shadings.iter().filter(|black| {
            lines().iter().all(|line| {
                let kept = Vec::from_iter(
                    line.iter().filter(|it| !black.contains(it)).map(|&it| numbers[index(it)]),
                );
                BTreeSet::from_iter(&kept).len() == kept.len()
            })
        });
        let number = |it| char::from(numbers[index(it)]);
        Some((
            json!({ "variant": "hitori", "givens": rows(number) }),
            fits.map(|it| shown(it, 'X', number)).collect(),
        ))
    });
}

#[test]
fn slitherlink() {
    let framed = Squares::from_iter(
        (-1..=SIDE).flat_map(|row| (-1..=SIDE).map(move |column| (row, column))),
    );
    let loops = sets(|inside| {
        !inside.is_empty() && is_one_piece(inside) && is_one_piece(&(&framed - inside))
    });
    let sides = |inside: &Squares, at: At| {
        beside(at).iter().filter(|it| inside.contains(it) != inside.contains(&at)).count()
    };
    agree(|random| {
        let (own, mut clued) = (pick(&loops, random), some(50, random));
        clued.retain(|&it| sides(own, it) < 4);
        let fits = loops
            .iter()
            .filter(|inside| clued.iter().all(|&it| sides(inside, it) == sides(own, it)));
        let givens =
            rows(
                |it| {
                    if clued.contains(&it) { char::from(b'0' + sides(own, it) as u8) } else { '.' }
                },
            );
        Some((
            json!({ "variant": "slitherlink", "givens": givens }),
            fits.map(|it| shown(it, 'X', |_| '.')).collect(),
        ))
    });
}

#[test]
fn train_tracks() {
    let (start, end) = ((1, 0), (3, 2));
    let (mut begun, mut tracks) = (vec![vec![(1, -1), start]], Vec::new());
    while let Some(way) = begun.pop() {
        let last = way[way.len() - 1];
        let onward = beside(last)
            .into_iter()
            .filter(|at| last != end && all().any(|it| it == *at) && !way.contains(at));
        begun.extend(onward.map(|next| [&way[..], &[next]].concat()));
        tracks.extend((last == end).then(|| [way, vec![(4, 2)]].concat()));
    }
    let piece = |way: &[At], at: At| {
        let Some(three) = way.windows(3).find(|it| it[1] == at) else { return '.' };
        match beside(at).map(|it| three.contains(&it)) {
            [true, true, ..] => '└',
            [true, _, true, _] => '│',
            [true, ..] => '┘',
            [_, true, true, _] => '┌',
            [_, true, ..] => '─',
            _ => '┐',
        }
    };
    let counts = |way: &[At]| totals(&way.iter().copied().collect());
    agree(|random| {
        let own = pick(&tracks, random);
        let told =
            Vec::from_iter(counts(own).into_iter().map(|it| (random.below(2) == 0).then_some(it)));
        let fits = tracks.iter().filter(|way| {
            [start, end].iter().all(|&it| piece(way, it) == piece(own, it))
                && told.iter().zip(counts(way)).all(|it| it.0.is_none_or(|total| total == it.1))
        });
        let givens = rows(|it| if [start, end].contains(&it) { piece(own, it) } else { '.' });
        let record = json!({ "variant": "train-tracks", "givens": givens, "rows": told[..4], "columns": told[4..] });
        Some((record, fits.map(|way| rows(|it| piece(way, it))).collect()))
    });
}

/// Its board is 5 by 5, with islands where both the row and the column are even.
#[test]
fn bridges() {
    agree(|random| {
        let mut islands = some(75, random);
        islands.retain(|it| it.0 < 3 && it.1 < 3);
        let facing = |&from: &At| {
            let next = |(down, right): At| {
                (1..3)
                    .map(|far| (from.0 + far * down, from.1 + far * right))
                    .find(|it| islands.contains(it))
            };
            [(0, 1), (1, 0)].map(next).into_iter().flatten().map(move |to| [from, to])
        };
        let spans = Some(Vec::from_iter(islands.iter().flat_map(facing)))
            .filter(|it| (1..=8).contains(&it.len()))?;
        let built = |way: usize| {
            spans
                .iter()
                .zip(0..)
                .map(move |(span, at)| (*span, way / 3usize.pow(at) % 3))
                .filter(|it| it.1 > 0)
        };
        let numbers =
            |way| {
                Vec::from_iter(islands.iter().map(|at| {
                    built(way).filter(|it| it.0.contains(at)).map(|it| it.1).sum::<usize>()
                }))
            };
        let ways = 3usize.pow(spans.len() as u32);
        let own = Some(numbers(random.below(ways))).filter(|it| !it.contains(&0))?;
        let mut givens = vec![vec!['.'; 5]; 5];
        islands.iter().zip(&own).for_each(|(at, &it)| {
            givens[2 * at.0 as usize][2 * at.1 as usize] = char::from(b'0' + it as u8)
        });
        let drawn = |way| {
            let mut grid = givens.clone();
            for ([from, to], count) in built(way) {
                let water = (2 * from.0..=2 * to.0)
                    .flat_map(|row| (2 * from.1..=2 * to.1).map(move |column| (row, column)));
                for (row, column) in
                    water.filter(|it| ![from, to].iter().any(|end| (2 * end.0, 2 * end.1) == *it))
                {
                    let sign = if from.0 == to.0 { ['─', '═'] } else { ['│', '║'] }[count - 1];
                    (std::mem::replace(&mut grid[row as usize][column as usize], sign) == '.')
                        .then_some(())?;
                }
            }
            let near =
                |at: At| built(way).filter(|it| it.0.contains(&at)).flat_map(|it| it.0).collect();
            is_joined(&islands, near).then(|| grid.iter().map(String::from_iter).collect())
        };
        let record = json!({ "variant": "bridges", "givens": Vec::from_iter(givens.iter().map(String::from_iter)) });
        Some((record, (0..ways).filter(|&way| numbers(way) == own).filter_map(drawn).collect()))
    });
}
