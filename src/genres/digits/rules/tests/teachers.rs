//! The puzzles that rules keep for their lessons, and finding them for a new rule.

use crate::genres::digits::tutor::syllabus;
use std::collections::BTreeMap;

use super::lessons::{follows_from_its_figure, needs};
use super::*;
use crate::generate::Seed;
use crate::genres::digits::generate::tests::{Proved, generate};
use crate::genres::digits::record;
use crate::genres::digits::rules::RuleKind;
use crate::genres::digits::solve::Count;
use crate::puzzle::Fields;

/// The techniques that a rule must show for itself. The others are shown on a classic.
fn own_syllabus(rules: Rules, need: Need) -> Vec<Technique> {
    let size = rules.board(need.size).size();
    let common = wanted(Rules::default(), Need { size, level: Level::Master, ..need });
    let has_boxes = !rules.is_whole()
        && rules
            .profiles()
            .all(|profile| profile.kind != RuleKind::Board || profile.keys.is_empty());
    let is_own = |&technique: &Technique| {
        rules == Rules::default()
            || !has_boxes
            || common.iter().all(|&(other, _)| other != technique)
            || technique == HIDDEN_SINGLE
                && rules.profiles().any(|profile| profile.kind == RuleKind::Peers)
    };
    wanted(rules, need).into_iter().map(|(technique, _)| technique).filter(is_own).collect()
}

/// Of many new puzzles, those that show these techniques best.
fn teachers(rules: Rules, need: Need, techniques: &[Technique]) -> Vec<String> {
    let size = need.size;
    let mut best: BTreeMap<Technique, (usize, usize)> = BTreeMap::new();
    let mut puzzles = Vec::new();
    for index in 0..400 {
        let is_content =
            |technique| best.get(technique).is_some_and(|&(effort, _)| effort < 25 + index / 2);
        if index >= 60 && techniques.iter().all(is_content) {
            break;
        }
        let levels = Vec::from_iter(
            Level::RATED.iter().copied().filter(|it| rules.levels(size).contains(it)),
        );
        let mut request = Request::new(rules.into(), size, levels[index % levels.len()]).unwrap();
        if need.adds_only {
            request = request.with_operators(&[Operator::Add]).unwrap();
        }
        let Ok(graded) = generate(&request, &Seed::new("lessons"), index as u64) else {
            continue;
        };

        for &technique in techniques.iter().filter(|_| {
            (graded.puzzle.only_sign() == Some(crate::puzzle::Operator::Add)) == need.adds_only
        }) {
            let Some((effort, scene)) = clearest(&graded.puzzle, technique) else { continue };
            if best.get(&technique).is_none_or(|&(least, _)| effort < least)
                && follows_from_its_figure(&scene)
            {
                best.insert(technique, (effort, puzzles.len()));
            }
        }
        puzzles.push(graded);
    }
    let record = |(at, graded): (usize, &Proved)| {
        let taught = best.iter().filter(|(_, (_, own))| *own == at);
        let teaches: Vec<&str> = taught.map(|(technique, _)| technique.name).collect();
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

/// It fails for a rule whose `lessons.jsonl` is empty or lacks a lesson, and prints the lines to add.
#[test]
fn the_puzzles_that_rules_keep_have_one_solution() {
    for rule in Rules::singles() {
        let stored = Stored::of(rule);
        assert!(stored.iter().all(|it| matches!(it.puzzle.count(), Count::One(_))), "{rule}");

        let (mut lines, mut taught) = (Vec::new(), Vec::new());
        for need in needs(rule) {
            // The usual size and the small ones have every lesson. The rest have what those cannot show.
            let is_usual = [4, 6, rule.default_size()].contains(&need.size);
            let topics = syllabus(rule, need);
            let is_wanted = |&technique: &Technique| {
                (stored.is_empty() || topics.iter().all(|topic| topic.technique != technique.name))
                    && (is_usual
                        || need.size > rule.default_size()
                            && !taught.contains(&(technique, need.adds_only)))
            };
            let techniques: Vec<Technique> =
                own_syllabus(rule, need).into_iter().filter(is_wanted).collect();
            if !techniques.is_empty() {
                lines.extend(teachers(rule, need, &techniques));
                taught.extend(techniques.into_iter().map(|technique| (technique, need.adds_only)));
            }
        }
        assert!(lines.is_empty(), "the lessons.jsonl of {rule} lacks:\n{}", lines.concat());
    }
}
