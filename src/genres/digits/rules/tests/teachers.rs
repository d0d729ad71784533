//! The puzzles that rules keep for their lessons, and finding them for a new rule.

use std::collections::BTreeMap;

use super::lessons::{follows_from_its_figure, needs};
use crate::generate::{Request, Seed};
use crate::genres::Kind;
use crate::genres::digits::generate::tests::{Graded, generate};
use crate::genres::digits::lessons::{Need, Stored, clearest};
use crate::genres::digits::record;
use crate::genres::digits::rules::model::profile::Role;
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::genres::digits::solve::Technique;
use crate::puzzle::{Fields, Level, Operator, Problem};

/// The techniques that a rule must show for itself. The others are shown on a classic.
fn own_syllabus(need: Need) -> Vec<Technique> {
    let (rules, common) = (
        need.kind.engine(),
        Need {
            kind: Kind::new(Rules::default().into(), need.kind.digits()),
            level: Level::Expert,
            ..need
        }
        .syllabus(),
    );
    let has_boxes = !rules.is_whole()
        && rules.profiles().all(|profile| profile.role != Role::Board || profile.keys.is_empty());
    let is_own = |&technique: &Technique| {
        rules == Rules::default()
            || !has_boxes
            || common.iter().all(|&(other, _)| other != technique)
            || technique == Technique::HiddenSingle
                && rules.profiles().any(|profile| profile.role == Role::Peers)
    };
    need.syllabus().into_iter().map(|(technique, _)| technique).filter(is_own).collect()
}

/// Of many new puzzles, those that show these techniques best.
fn teachers(need: Need, techniques: &[Technique]) -> Vec<String> {
    let Kind { rules, size, .. } = need.kind;
    let mut best: BTreeMap<Technique, (usize, usize)> = BTreeMap::new();
    let mut puzzles = Vec::new();
    for index in 0..400 {
        let is_content =
            |technique| best.get(technique).is_some_and(|&(effort, _)| effort < 25 + index / 2);
        if index >= 60 && techniques.iter().all(is_content) {
            break;
        }
        let levels =
            Vec::from_iter(Level::LADDER.into_iter().filter(|it| rules.levels(size).contains(it)));
        let mut request = Request::new(rules, size, levels[index % levels.len()]).unwrap();
        if need.adds_only {
            request = request.with_operators(&[Operator::Add]).unwrap();
        }
        let Ok(graded) = generate(&request, &Seed::new("lessons"), index as u64) else {
            continue;
        };

        for &technique in techniques.iter().filter(|_| graded.puzzle.adds_only() == need.adds_only)
        {
            let Some((effort, scene)) = clearest(&graded.puzzle, technique) else { continue };
            if best.get(&technique).is_none_or(|&(least, _)| effort < least)
                && follows_from_its_figure(&scene)
            {
                best.insert(technique, (effort, puzzles.len()));
            }
        }
        puzzles.push(graded);
    }
    let record = |(at, graded): (usize, &Graded)| {
        let teaches: Vec<&str> = best
            .iter()
            .filter(|(_, (_, own))| *own == at)
            .map(|(technique, _)| technique.name())
            .collect();
        let Puzzle { board, givens, clues, .. } = &graded.puzzle;
        let mut fields = Fields::default();
        fields.put("teaches", teaches.clone());
        fields.put("size", size);
        fields.put("givens", record::rows(board, givens));
        clues.iter().for_each(|own| own.write(board, &graded.solution, &mut fields));
        (!teaches.is_empty()).then(|| serde_json::to_string(&fields).unwrap() + "\n")
    };
    puzzles.iter().enumerate().filter_map(record).collect()
}

/// With `ADD_REFERENCES=1`, it finds puzzles for each rule whose `lessons.jsonl` is empty.
#[test]
fn the_puzzles_that_rules_keep_have_one_solution() {
    for rule in Rules::singles() {
        let stored = Stored::of(rule);
        assert!(
            stored.iter().all(|stored| matches!(
                stored.puzzle.count(),
                crate::genres::digits::solve::Count::One(_)
            )),
            "{rule}"
        );
        if !stored.is_empty() || std::env::var_os("ADD_REFERENCES").is_none() {
            continue;
        }
        let (mut lines, mut taught) = (Vec::new(), Vec::new());
        for need in needs(rule) {
            // The usual size and the small ones have every lesson. The rest have what those cannot show.
            let is_usual = [4, 6, rule.default_size()].contains(&need.kind.size);
            let is_wanted = |&technique: &Technique| {
                is_usual
                    || need.kind.size > rule.default_size()
                        && !taught.contains(&(technique, need.adds_only))
            };
            let techniques: Vec<Technique> =
                own_syllabus(need).into_iter().filter(is_wanted).collect();
            if !techniques.is_empty() {
                lines.extend(teachers(need, &techniques));
                taught.extend(techniques.into_iter().map(|technique| (technique, need.adds_only)));
            }
        }
        let folder = rule.to_string().replace('-', "_");
        let path = format!(
            "{}/src/genres/digits/rules/{folder}/lessons.jsonl",
            env!("CARGO_MANIFEST_DIR")
        );
        std::fs::write(path, lines.concat()).unwrap();
    }
}
