//! Each lesson is replayed from nothing but its figure.

use super::*;
use crate::genres::Course;
use crate::genres::digits::figure::Annotated;
use crate::genres::digits::rules::battleship::fleet::Fleet;
use crate::genres::digits::tutor::Showing;
use crate::puzzle::Window;
use crate::words::{Language, Narrator};

/// The clues that lie wholly in a window.
fn visible_clues(diagram: &Annotated) -> Constraints {
    let mut clues = diagram.puzzle.constraints();
    let shows = |squares: &[Square]| squares.iter().all(|&square| diagram.shows(square));
    clues.tallies.retain(|tally| shows(&tally.squares));
    clues.inequalities.retain(|group| shows(&group.squares));
    clues.ranks.retain(|rank| shows(&rank.others) && shows(&[rank.square]));
    clues.bare_borders.retain(|(pair, _)| shows(pair));
    let seen = clues.board().squares_where(|square| diagram.shows(square));
    (clues.odd, clues.even) = (clues.odd & seen, clues.even & seen);
    assert!(clues.hidden.is_none() || diagram.window == Window::whole(clues.board()));
    clues
}

/// What a reader of the figure knows: its digits but for the result, its pencil marks and its ships.
fn visible_position(diagram: &Annotated, only: Option<u8>, clues: &Constraints) -> Position {
    let mut digits = diagram.found.grid.clone();
    let hidden = clues.board().squares().filter(|&s| !diagram.shows(s) || diagram.marked.has(s));
    hidden.for_each(|square| digits[square] = 0);
    let mut position = clues.start(&digits);
    for square in clues.board().squares().filter(|&s| diagram.shows(s) && digits[s] == 0) {
        let marks = diagram.marks[square.index()];
        let stated = if marks.digits == marks.struck { Digits::NONE } else { Digits::ANY };
        position.strike(square, only.map_or(stated, Digits::only) - marks.digits);
    }
    let mut effects: Vec<Effect> = diagram.covered.iter().map(Effect::Cover).collect();
    effects.extend(diagram.bare.iter().map(Effect::Bare));
    effects.iter().for_each(|effect| effect.apply(clues, &mut position));
    for hull in &diagram.found.groups {
        let (fleet, sea) = (Fleet::of(clues).unwrap(), position.cover.as_ref().unwrap());
        let fits = |&class: &usize| {
            let mut under = hull.iter().map(|&square| position.options(square)).enumerate();
            let ship = &fleet.classes[class];
            sea.classes[class].left > 0
                && ship.length == hull.len()
                && under.all(|(at, it)| it.is_within(ship.cargo(at)))
        };
        let classes = (0..fleet.classes.len()).filter(fits);
        let class = classes.min_by_key(|&class| fleet.classes[class].digits.is_none()).unwrap();
        let spot = (0..).find(|&spot| fleet.berth(class, spot).squares[..] == hull[..]).unwrap();
        Effect::Place(class, spot).apply(clues, &mut position);
    }
    position
}

/// Whether the scene's technique alone, in the least window that a page may give it, finds all it promises.
pub fn follows_from_its_figure(scene: &Showing) -> bool {
    let window = Window::round(&scene.figure.puzzle.board, scene.needed.iter());
    let (diagram, technique) = (Annotated { window, ..scene.figure.clone() }, scene.step.technique);
    let clues = visible_clues(&diagram);
    let mut position = visible_position(&diagram, scene.markup.only, &clues);
    if let Effect::Write(square, digit) = scene.step.effects[0] {
        let others = (diagram.shaded - Squares::from(&[square][..])).iter();
        return match technique.name {
            "naked-single" => position.pencil(square) == Digits::only(digit),
            "last-square" => {
                others.flat_map(|other| position.ink(other).iter()).collect::<Digits>()
                    == clues.topology.digits - Digits::only(digit)
            }
            "hidden-single" => {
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
    let crossed_out = |(square, struck): (Square, Digits)| {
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
        && scene.step.strikes().all(crossed_out)
        && others.all(|effect| found.contains(effect))
}

pub fn needs(rules: Rules) -> Vec<Need> {
    let mut needs = Vec::new();
    for size in rules.sizes() {
        let level = *rules.levels(size).last().unwrap();
        needs.push(Need { size, level, adds_only: false });
        needs.extend(rules.has_operators().then_some(Need { size, level, adds_only: true }));
    }
    needs
}

#[test]
fn every_kind_has_a_lesson_on_its_own_rules_for_each_technique() {
    let worked = crate::typeset::tests::puzzle(Rules::Classic.into(), 4, 0);
    for (rules, need) in
        Rules::all().flat_map(|it| needs(it).into_iter().map(move |need| (it, need)))
    {
        let course = Course::new(&[(rules.into(), need)], worked.clone(), None);
        let topics = course.lessons.iter().map(|it| &it.topic);
        let mut taught = Vec::from_iter(
            topics.clone().map(|it| (Technique::named(it.technique).unwrap(), it.level)),
        );
        assert!(taught.is_sorted_by_key(|&(_, level)| level));
        for (topic, &(technique, _)) in topics.zip(&taught) {
            let (shown, what) = (topic.puzzle.engine().rules, (rules, need, technique));
            let is_own = rules.parts().any(|part| shown == part);
            assert!(is_own || shown == Rules::default(), "{what:?}");
            assert!(
                !need.adds_only || (topic.puzzle.only_sign() == Some(crate::puzzle::Operator::Add)),
                "{what:?}"
            );
        }
        let mut wanted = wanted(rules, need);
        [&mut taught, &mut wanted].into_iter().for_each(|list| list.sort());
        assert_eq!(taught, wanted, "{rules} {need:?}");
    }
}

#[test]
fn every_lesson_follows_from_its_figure_and_names_each_candidate_that_is_crossed_out() {
    for Stored { puzzle, teaches } in Rules::singles().flat_map(Stored::of) {
        let narrator =
            Narrator::new(Language::ENGLISH.lexicon(), &puzzle).printing(Default::default(), true);
        for technique in teaches {
            let (_, shown) = clearest(&puzzle, technique).unwrap();
            assert!(
                shown.step.technique == technique && follows_from_its_figure(&shown),
                "{technique:?}"
            );
            let [_, result] =
                shown.scene(&puzzle.constraints(), false).caption.map(|it| narrator.sentences(&it));
            let groups = result
                .split("Cross out ")
                .skip(1)
                .flat_map(|it| it.split('.').next().unwrap().split("; "));
            for square in
                puzzle.board.squares().filter(|_| !result.contains("the crossed candidates"))
            {
                let own = groups.clone().find(|group| group.contains(&puzzle.board.name(square)));
                let signs = own.and_then(|group| group.split(" in ").next()).unwrap_or("").chars();
                let named: Digits =
                    signs.filter_map(|sign| Some(sign.to_digit(10)? as u8)).collect();
                assert_eq!(named, shown.step.struck_from(square), "{result}");
            }
        }
    }
}

#[test]
fn a_figure_without_its_pencil_marks_or_with_a_wrong_result_does_not_pass() {
    let stored = Stored::of(Rules::default());
    let teacher = stored.iter().rfind(|stored| stored.teaches.contains(&XY_WING)).unwrap();
    let (_, scene) = clearest(&teacher.puzzle, XY_WING).unwrap();
    let (mut bare, mut wrong) = (scene.clone(), scene.clone());
    for square in scene.figure.shaded.iter() {
        bare.figure.marks[square.index()] = Default::default();
    }
    let (square, _) = scene.step.strikes().next().unwrap();
    wrong.step.effects = vec![Effect::Strike(square, scene.before.pencil(square))];
    assert_eq!([scene, bare, wrong].each_ref().map(follows_from_its_figure), [true, false, false]);
}
