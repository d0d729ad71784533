use super::*;
use crate::genres::Variant;
use crate::genres::digits::tutor::Stored;
use crate::puzzle::{Grid, Solution};

const RELEASED: &str = include_str!("../../tests/fixtures/format-1.jsonl");

fn proved(puzzle: Puzzle) -> Graded {
    puzzle.prove().ok().unwrap()
}

fn read(text: &str) -> Puzzle {
    crate::files::read("", text.as_bytes(), Variant::default()).unwrap().puzzles.remove(0).puzzle
}

fn released(variant: &str) -> Graded {
    let line = RELEASED.lines().find(|line| line.contains(&format!(r#""variant":"{variant}""#)));
    proved(read(line.unwrap()))
}

/// The released kinds, and every rule's first and last lesson, so that a new rule is covered.
fn samples() -> impl Iterator<Item = Graded> {
    let taught = Variant::singles().filter_map(Variant::rules).flat_map(|rule| {
        let mut lessons =
            Stored::of(rule).into_iter().map(|it| Puzzle::new(std::sync::Arc::new(it.puzzle)));
        [lessons.next(), lessons.next_back()]
    });
    let others = Variant::singles().filter(|it| it.rules().is_none());
    let others = others.filter_map(|it| Some(it.genre().specimen(it.default_size())?.puzzle));
    RELEASED.lines().take(15).map(read).chain(taught.flatten()).chain(others).map(proved)
}

fn square(graded: &Graded, name: &str) -> Square {
    let board = &graded.puzzle.engine().board;
    board.squares().find(|&square| board.name(square) == name).unwrap()
}

fn blank(graded: &Graded) -> Vec<Entry> {
    vec![Entry::default(); graded.solution.grid.0.len()]
}

/// From such as `r1c1=5 r2c2=ship`.
fn after<'a>(graded: &'a Graded, moves: &str) -> Play<'a> {
    let mut entries = blank(graded);
    for (name, what) in moves.split(' ').filter_map(|each| each.split_once('=')) {
        let entry = &mut entries[square(graded, name).index()];
        match what {
            "ship" => entry.mark = Some(Mark::Ship),
            "water" => entry.mark = Some(Mark::Water),
            digit => entry.digit = digit.parse().unwrap(),
        }
    }
    play(graded, &entries)
}

fn play<'a>(graded: &'a Graded, entries: &[Entry]) -> Play<'a> {
    Play::new(graded, entries, Language::ENGLISH).unwrap()
}

/// With every square marked.
fn filled(Solution { grid, groups }: &Solution) -> Vec<Entry> {
    let mark = |at| if groups.concat().contains(&at) { Mark::Ship } else { Mark::Water };
    (0..)
        .map(Square)
        .zip(grid.0.iter().copied())
        .map(|(at, digit)| Entry { digit, notes: Vec::new(), mark: Some(mark(at)) })
        .collect()
}

fn cells_of(graded: &Graded) -> Vec<Cell> {
    cells(&graded.puzzle, &after(graded, "").narrator)
}

/// A released puzzle and some moves, and under them a mistake that those make.
const MISTAKES: &str = "\
classic r1c1=4
    Row 1 wants one 4, but has it at r1c1 and r1c4.
diagonal r1c1=9 r9c9=9
    The diagonal through r1c1 wants one 9, but has it at r1c1 and r9c9.
anti-knight r3c4=3
    Squares a knight’s move apart must differ, but r1c5 and r3c4 both hold 3.
odd-even r3c3=2
    The ring at r3c3 wants an odd digit, not 2.
killer r1c1=2 r1c2=3
    The 11+ cage at r1c1 must add up to 11, but 2 and 3 make 5.
killer r1c4=5
    The 10+ cage at r1c4 must add up to 10, but that cannot be done with 5 there.
killer r3c1=4 r4c2=4
    The 15+ cage at r3c1 wants different digits, but has 4 at r3c1 and r4c2.
calcudoku r1c2=4 r1c3=3
    The 6÷ cage at r1c2 must have a quotient of 6, but it has 4 and 3.
calcudoku r4c1=2
    The 3 cage at r4c1 must make 3, but it has 2.
arrow r3c3=9 r2c3=2 r1c4=3
    The arrow at r3c3 must add up to its circle, but it makes 5 and the circle holds 9.
thermo r1c5=4
    The thermometer at r2c5 must rise at every step, but 5 at r2c5 is not below 4 at r1c5.
thermo r7c3=4 r9c3=5
    The thermometer at r7c3 must rise at every step, but 4 at r7c3 and 5 at r9c3 leave too few digits between.
thermo r7c3=7
    The thermometer at r7c3 must rise at every step, but 7 at r7c3 leaves too few digits for the rest.
greater-than r1c1=7 r1c2=3
    The sign wants r1c1 less than r1c2, but 7 at r1c1 is not below 3 at r1c2.
greater-than r1c1=9
    The sign wants r1c1 less than r2c1, but 9 at r1c1 leaves too few digits for the rest.
kropki r1c2=9
    A black dot joins r1c2 and r1c3, so one digit is double the other. Here r1c2 is 9. No digit goes with that.
kropki r1c1=1 r2c1=2
    No dot joins r1c1 and r2c1, so their digits are neither consecutive nor double. Here r1c1 is 1. But r2c1 is 2.
battleship r1c1=ship r2c2=ship
    Ships lie straight and never touch, even at a corner, but r1c1 and r2c2 do.
battleship r1c1=ship r1c2=ship r1c3=ship r1c4=ship r1c5=ship
    No ship is as long as the 5 squares at r1c1–r1c5.
battleship r1c1=ship r1c3=ship r1c4=ship r1c6=ship r1c7=ship r1c9=ship
    Row 1 wants 5 of its squares to be ship, but has 6.
battleship r1c1=water r1c2=water r1c3=water r1c4=water r1c5=water
    Row 1 wants 5 of its squares to be ship, but the water leaves room for 4.
battleship r1c1=ship r1c2=ship r1c3=ship r1c4=ship r1c5=water r1c1=1
    The ship at r1c1–r1c4 must be one of the listed ships, but none that is left has its length and digits.";

#[test]
fn a_mistake_says_what_it_broke_and_what_that_wanted() {
    for case in Vec::from_iter(MISTAKES.lines()).chunks(2) {
        let ((variant, moves), text) = (case[0].split_once(' ').unwrap(), case[1].trim());
        let graded = released(variant);
        let found = after(&graded, moves).review().mistakes;
        assert!(found.iter().any(|mistake| mistake.text == text), "{moves}: {found:?}");
    }
}

#[test]
fn a_mistake_in_a_run_or_under_an_outside_clue_says_so() {
    let told = |record: &str, moves: &str| {
        let puzzle = read(record);
        // Mistakes rest on the board alone, so any grid will do for the answer.
        let digits = Grid(vec![1; puzzle.givens().0.len()]);
        let rating = released("classic").rating;
        let graded = Graded { puzzle, solution: Solution::from(digits), rating };
        let found = after(&graded, moves).review().mistakes;
        found.into_iter().map(|mistake| mistake.text).collect::<Vec<_>>()
    };
    let kakuro = r####"{"variant":"kakuro","givens":["###","#..","#.."],
        "runs":[{"cells":["r2c2","r2c3"],"target":4}]}"####;
    assert_eq!(
        told(kakuro, "r2c2=1 r2c3=2"),
        ["The 4 across from r2c2 must add up to 4, but 1 and 2 make 3."]
    );
    assert_eq!(
        told(kakuro, "r3c2=5 r3c3=5"),
        ["The run r3c2–r3c3 wants different digits, but has 5 at r3c2 and r3c3."]
    );
    let long = r######"{"variant":"kakuro","givens":["#####","#....","#...."],
        "runs":[{"cells":["r2c2","r2c3","r2c4","r2c5"],"target":10}]}"######;
    for (moves, digits) in [("r2c2=1 r2c3=9 r2c4=2", "9"), ("r2c2=8 r2c3=9 r2c4=2", "8 and 9")] {
        let outcome = format!("that cannot be done with {digits} there");
        assert_eq!(
            told(long, moves),
            [format!("The 10 across from r2c2 must add up to 10, but {outcome}.")]
        );
    }
    let none = "[null,null,null,null]";
    let skyscrapers = format!(
        r#"{{"variant":"skyscrapers","givens":["....","....","....","...."],
        "views":{{"top":{none},"bottom":{none},"left":[2,null,null,null],"right":{none}}}}}"#
    );
    assert_eq!(
        told(&skyscrapers, "r1c1=1 r1c2=2 r1c3=4 r1c4=3"),
        ["Row 1 (showing 2 from the left) must show just so many buildings, but it shows 3."]
    );
}

#[test]
fn what_the_answer_has_is_never_a_mistake() {
    for graded in samples() {
        let mut entries = filled(&graded.solution);
        let done = play(&graded, &entries).review();
        assert_eq!((done.mistakes, done.wrong, done.is_solved), (vec![], vec![], true));
        for stride in [7, 5, 3, 2] {
            entries.iter_mut().step_by(stride).for_each(|entry| *entry = Entry::default());
            let part = play(&graded, &entries).review();
            let rules = graded.puzzle.variant();
            assert_eq!((part.mistakes, part.is_solved), (vec![], false), "{rules}");
        }
    }
}

/// Two digits that change places throughout keep every house, and so leave only the clues to object.
fn exchanged(graded: &Graded, a: u8, b: u8) -> Solution {
    let exchange = |&digit: &u8| if digit == a || digit == b { a + b - digit } else { digit };
    let digits = Grid(graded.solution.grid.0.iter().map(exchange).collect());
    Solution { grid: digits, ..graded.solution.clone() }
}

#[test]
fn a_full_grid_has_a_mistake_just_where_a_rule_does_not_hold() {
    let mut broken = 0;
    for graded in samples().filter(|it| it.puzzle.variant().rules().is_some()) {
        for (a, b) in [(1, 2), (1, 4), (2, 3), (2, 4)] {
            let (other, rules) = (exchanged(&graded, a, b), graded.puzzle.variant());
            let found = graded.puzzle.tutor().breaches(&filled(&other));
            let is_obeyed = graded.puzzle.engine().is_obeyed_by(&other);
            assert_eq!(found.is_empty(), is_obeyed, "{rules}: {found:?}");
            assert!(found.iter().all(|mistake| !mistake.squares.is_empty()), "{rules}: {found:?}");
            broken += usize::from(!found.is_empty());
        }
    }
    assert!(broken > 60, "{broken}");
}

#[test]
fn a_square_sees_its_houses_its_cage_and_a_knights_partners() {
    let seen = |variant, name| {
        let graded = released(variant);
        let (all, board) = (cells_of(&graded), &graded.puzzle.engine().board);
        let (own, plain) = (square(&graded, name).index(), cells_of(&released("classic")));
        assert_eq!(plain[own].sees.len(), 20);
        let more = all[own].sees.iter().filter(|seen| !plain[own].sees.contains(seen));
        more.map(|&at| board.name(Square(at as u16))).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(seen("anti-knight", "r3c3"), "r1c4 r2c5 r4c1 r4c5 r5c2 r5c4");
    assert_eq!(seen("thermo", "r1c2"), "r3c4");
    assert_eq!(seen("killer", "r3c1"), "r4c2");
    assert_eq!(seen("kropki", "r3c3"), "");
}

#[test]
fn a_square_tells_its_clues_in_words() {
    for (variant, name, clues) in [
        ("classic", "r1c1", ""),
        ("killer", "r3c7", "the 20+ cage at r2c7, of 3 squares"),
        ("thermo", "r2c3", "3 of 5 on the thermometer at r1c2"),
        ("greater-than", "r1c1", "less than r1c2; less than r2c1"),
        ("jigsaw", "r3c3", "in the region with r3c3"),
        ("odd-even", "r3c2", "odd"),
    ] {
        let graded = released(variant);
        assert_eq!(cells_of(&graded)[square(&graded, name).index()].clues.join("; "), clues);
    }
}

fn is_a_gift(advice: &Advice) -> bool {
    advice.why[0].starts_with("No technique that Puzzlebook knows")
}

/// Takes every hint, each of which must change something and agree with the answer.
fn follow_hints(graded: &Graded, mut entries: Vec<Entry>) -> Vec<Advice> {
    let (mut taken, rules) = (Vec::new(), graded.puzzle.variant());
    let answer = filled(&graded.solution);
    while let Some(advice) = play(graded, &entries).advice() {
        assert!(taken.len() < 20 * entries.len(), "{rules} goes round in circles: {advice:?}");
        assert!(!advice.squares.is_empty() && !advice.action.is_empty(), "{rules}: {advice:?}");
        assert!(advice.changes.iter().any(|(at, entry)| entries[*at] != *entry), "{advice:?}");
        for (at, entry) in &advice.changes {
            let (right, before) = (answer[*at].digit, &entries[*at]);
            assert!([0, right, before.digit].contains(&entry.digit), "{rules}: {advice:?}");
            assert!(entry.notes == before.notes || entry.notes.contains(&right), "{advice:?}");
            assert!([None, answer[*at].mark, before.mark].contains(&entry.mark), "{advice:?}");
            entries[*at] = entry.clone();
        }
        taken.push(advice);
    }
    assert!(play(graded, &entries).review().is_solved);
    taken
}

#[test]
fn hints_alone_finish_every_kind_without_a_look_at_the_answer() {
    for graded in samples() {
        let taken = follow_hints(&graded, blank(&graded));
        assert!(!taken.iter().any(is_a_gift), "{}", graded.puzzle.variant());
    }
}

#[test]
fn hints_carry_on_from_whatever_a_player_has_done() {
    for variant in ["classic", "killer", "battleship"] {
        let graded = released(variant);
        let mut entries = blank(&graded);
        for (at, entry) in entries.iter_mut().enumerate() {
            let right = graded.solution.grid.0[at];
            match at % 7 {
                _ if graded.puzzle.givens().0[at] != 0 => {}
                0 => entry.digit = right,
                1 => entry.digit = right % 9 + 1,
                2 => entry.notes = vec![right % 9 + 1],
                3 => entry.notes = vec![right],
                4 if variant == "battleship" => entry.mark = Some(Mark::Ship),
                5 if variant == "battleship" => entry.mark = Some(Mark::Water),
                _ => {}
            }
        }
        let taken = follow_hints(&graded, entries);
        assert!(taken[0].look.contains("of your squares are wrong"), "{:?}", taken[0]);
        assert!(!taken.iter().any(is_a_gift), "{variant}");
    }
}

#[test]
fn notes_that_give_only_a_digits_places_are_completed_before_a_hint_rests_on_them() {
    let graded = released("killer");
    let (mut entries, own) = (blank(&graded), graded.solution.grid.0[0]);
    (entries[0].notes, entries[8].notes) = (vec![own], vec![own]);
    let advice = play(&graded, &entries).advice().unwrap();
    let all = Entry { notes: (1..=9).collect(), ..Entry::default() };
    assert_eq!(advice.changes, [(0, all.clone()), (8, all)]);
    // A plain move needs no notes, and so leaves them alone.
    let graded = released("classic");
    let mut noted = blank(&graded);
    noted[0].notes = vec![graded.solution.grid.0[0] % 9 + 1];
    assert_eq!(
        play(&graded, &noted).advice().unwrap().action,
        after(&graded, "").advice().unwrap().action
    );
}

#[test]
fn a_hint_tells_where_then_why_then_the_move() {
    let graded = released("classic");
    let told = |moves| {
        let advice = after(&graded, moves).advice().unwrap();
        [advice.look, advice.why.join(" "), advice.action]
    };
    assert_eq!(
        told("r1c1=7 r1c2=9 r1c5=3 r1c6=6"),
        [
            "Look at row 1.",
            "Last square: Row 1 has one empty square, and lacks one digit.",
            "Write 8 in r1c9."
        ]
    );
    assert_eq!(
        told("r1c1=9"),
        [
            "One of your squares is wrong. Look along row 1.",
            "The 9 at r1c1 breaks no rule yet, but no solution has it.",
            "Rub out the 9 at r1c1."
        ]
    );
}

#[test]
fn the_reason_for_a_digit_stops_short_of_writing_it() {
    let graded = released("kropki");
    let advice = after(&graded, "").advice().unwrap();
    assert_eq!(advice.look, "Start with r2c5.");
    assert!(
        matches!(&advice.why[..], [only] if only.ends_with("double the other. Here r1c5 is 3."))
    );
    assert_eq!(advice.action, "That leaves one digit for r2c5. Write 6 in r2c5.");
}

#[test]
fn a_puzzle_beyond_the_techniques_says_so_and_gives_a_square() {
    let line = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let graded = proved(read(line));
    assert!(is_a_gift(&follow_hints(&graded, blank(&graded))[0]));
}

#[test]
fn entries_that_do_not_fit_are_refused() {
    let graded = released("calcudoku");
    let cause = |entries: &[Entry]| {
        Play::new(&graded, entries, Language::ENGLISH).err().unwrap().to_string()
    };
    assert!(cause(&[]).contains("this game has 0 squares, and its puzzle 36"));
    for (digit, notes) in [(7, vec![]), (0, vec![0]), (0, vec![200])] {
        let mut entries = blank(&graded);
        entries[1] = Entry { digit, notes, mark: None };
        assert!(cause(&entries).contains("r1c2 holds what is not a digit of this grid"));
    }
}

#[test]
fn mistakes_and_hints_come_in_the_players_language() {
    let graded = released("killer");
    let entries = after(&graded, "r1c1=2 r1c2=3").entries;
    let german = Play::new(&graded, &entries, "de".parse().unwrap()).unwrap();
    let text = "Beim Käfig 11+ bei z1s1 muss die Summe 11 sein, aber 2 und 3 ergeben 5.";
    assert!(german.review().mistakes.iter().any(|mistake| mistake.text.eq_ignore_ascii_case(text)));
    assert!(german.advice().unwrap().action.starts_with("Löschen Sie die"));
}
