//! Each lesson is replayed from nothing but its figure.

use crate::genres::Kind;
use crate::genres::digits::figure::{Diagram, Window};
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::lessons::{Course, Need, Scene, Stored, clearest};
use crate::genres::digits::rules::Rules;
use crate::genres::digits::solve::{
    Constraints, Effect, Ladder, Position, Reason, Solver, Technique,
};
use crate::puzzle::{Level, Problem, Square};

/// The clues that lie wholly in a window.
fn visible_clues(diagram: &Diagram) -> Constraints {
    let mut clues = diagram.puzzle.constraints();
    let shows = |squares: &[Square]| squares.iter().all(|&square| diagram.shows(square));
    clues.tallies.retain(|tally| shows(&tally.squares));
    clues.inequalities.retain(|group| shows(&group.squares));
    clues.ranks.retain(|rank| shows(&rank.others) && shows(&[rank.square]));
    clues.bare_borders.retain(|(pair, _)| shows(pair));
    let seen: Squares = clues.board().squares().filter(|&square| diagram.shows(square)).collect();
    (clues.odd, clues.even) = (clues.odd & seen, clues.even & seen);
    assert!(clues.fleet.is_none() || diagram.window == Window::whole(clues.board()));
    clues
}

/// What a reader of the figure knows: its digits but for the result, its pencil marks and its ships.
fn visible_position(diagram: &Diagram, only: Option<u8>, clues: &Constraints) -> Position {
    let mut digits = diagram.found.grid.clone();
    let hidden = clues.board().squares().filter(|&s| !diagram.shows(s) || diagram.marked.has(s));
    hidden.for_each(|square| digits[square] = 0);
    let mut position = clues.start(&digits);
    for square in clues.board().squares().filter(|&s| diagram.shows(s) && digits[s] == 0) {
        let marks = diagram.marks[square.index()];
        let stated = if marks.digits == marks.struck { Digits::NONE } else { Digits::ANY };
        position.strike(square, only.map_or(stated, Digits::only) - marks.digits);
    }
    let mut effects: Vec<Effect> = diagram.afloat.iter().map(Effect::Afloat).collect();
    effects.extend(diagram.water.iter().map(Effect::Water));
    effects.iter().for_each(|effect| effect.apply(clues, &mut position));
    for hull in &diagram.found.groups {
        let (fleet, sea) = (clues.fleet.as_ref().unwrap(), position.sea.as_ref().unwrap());
        let under: Vec<Digits> = hull.iter().map(|&square| position.options(square)).collect();
        let left = sea.classes.iter().filter(|class| class.left > 0).map(|class| class.ship);
        let fits = |&ship: &usize| {
            fleet.ships[ship].length == hull.len()
                && (0..hull.len()).all(|at| under[at].is_within(fleet.cargo(ship, at)))
        };
        let ship =
            left.filter(fits).min_by_key(|&ship| fleet.ships[ship].digits.is_none()).unwrap();
        Effect::Moor(ship, [hull[0], hull[hull.len() - 1]]).apply(clues, &mut position);
    }
    position
}

/// Whether the scene's technique alone, in the least window that a page may give it, finds all it promises.
pub fn follows_from_its_figure(scene: &Scene) -> bool {
    let window = Window::round(&scene.diagram.puzzle.board, scene.needed.iter());
    let (diagram, technique) = (Diagram { window, ..scene.diagram.clone() }, scene.step.technique);
    let clues = visible_clues(&diagram);
    let mut position = visible_position(&diagram, scene.only, &clues);
    if let Effect::Write(square, digit) = scene.step.effects[0] {
        let others = (diagram.shaded - Squares::from(&[square][..])).iter();
        return match technique {
            Technique::NakedSingle => position.pencil(square) == Digits::only(digit),
            Technique::LastSquare => {
                others
                    .map(|other| position.ink(other).highest())
                    .filter(|&d| d > 0)
                    .collect::<Digits>()
                    == clues.topology.digits - Digits::only(digit)
            }
            Technique::HiddenSingle => {
                clues.topology.house_sets().contains(&diagram.shaded)
                    && others.into_iter().all(|other| !position.options(other).has(digit))
            }
            _ => clues.tallies.iter().any(|cage| {
                cage.squares[..] == [square]
                    && cage.support(cage.options(&position)).get(0) == Digits::only(digit)
            }),
        };
    }
    let mut solver = Solver::new(clues, Ladder::new([(technique, Level::Easy)]));
    let mut found = Vec::new();
    while let Some(step) = solver.step_with(&mut position, |_| true) {
        found.extend(step.effects);
    }
    let crossed_out = |&(square, struck): &(Square, Digits)| {
        let by_a_step = found.iter().filter_map(|effect| match *effect {
            Effect::Strike(at, digits) if at == square => Some(digits),
            _ => None,
        });
        diagram.shows(square)
            && struck.is_within(by_a_step.fold(Digits::NONE, |all, digits| all | digits))
    };
    let mut others =
        scene.step.effects.iter().filter(|effect| !matches!(effect, Effect::Strike(..)));
    !position.broken
        && scene.strikes().iter().all(crossed_out)
        && others.all(|effect| found.contains(effect))
}

pub fn needs(rules: Rules) -> Vec<Need> {
    let mut needs = Vec::new();
    for size in rules.sizes() {
        let (kind, level) = (Kind::new(rules.into(), size), *rules.levels(size).last().unwrap());
        needs.push(Need { kind, level, adds_only: false });
        needs.extend(rules.has_operators().then_some(Need { kind, level, adds_only: true }));
    }
    needs
}

#[test]
fn every_kind_has_a_lesson_on_its_own_rules_for_each_technique_and_each_follows_from_its_figure() {
    let worked = crate::typeset::tests::puzzle(Rules::Classic.into(), 4, 0);
    for need in Rules::all().flat_map(needs) {
        let lessons = Course::new(&[need], &worked).lessons;
        let mut taught: Vec<_> =
            lessons.iter().map(|lesson| (lesson.technique, lesson.level)).collect();
        assert!(taught.is_sorted_by_key(|&(_, level)| level));
        let mut wanted = need.syllabus();
        [&mut taught, &mut wanted].into_iter().for_each(|list| list.sort());
        assert_eq!(taught, wanted, "{need:?}");
        for lesson in lessons {
            let (Scene { diagram, step, .. }, what) = (&lesson.scene, (need, lesson.technique));
            let shown = diagram.puzzle.rules;
            assert!(
                shown == Rules::default()
                    || need.kind.rules.parts().any(|part| shown == part.rules().unwrap()),
                "{what:?}"
            );
            assert!(!need.adds_only || diagram.puzzle.adds_only(), "{what:?}");
            assert_eq!(step.technique, lesson.technique);
            assert!(follows_from_its_figure(&lesson.scene), "{what:?}");
            if let Reason::Balance { houses, total, .. } = &step.reason {
                let clues = diagram.puzzle.constraints();
                let known: i64 = lesson.scene.balance_terms(&clues).iter().sum();
                assert_eq!(
                    i64::from(clues.topology.digits.sum()) * houses.len() as i64 - known,
                    *total
                );
            }
        }
    }
}

#[test]
fn a_figure_without_its_pencil_marks_or_with_a_wrong_result_does_not_pass() {
    let stored = Stored::of(Rules::default());
    let teacher =
        stored.iter().rfind(|stored| stored.teaches.contains(&Technique::XyWing)).unwrap();
    let (_, scene) = clearest(&teacher.puzzle, Technique::XyWing).unwrap();
    let (mut bare, mut wrong) = (scene.clone(), scene.clone());
    scene
        .diagram
        .shaded
        .iter()
        .for_each(|square| bare.diagram.marks[square.index()] = Default::default());
    let (square, _) = scene.strikes()[0];
    wrong.diagram.strike(square, scene.before.pencil(square));
    assert_eq!([scene, bare, wrong].each_ref().map(follows_from_its_figure), [true, false, false]);
}
