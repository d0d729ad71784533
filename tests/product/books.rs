//! What a seed promises.

use std::collections::HashSet;

use puzzlebook::{Book, GradedPuzzle, Level, Spec, Workers};

use crate::support::{Desk, build, objects, section, texts, unplaced};

fn mixed() -> String {
    let sections = [
        section("classic", "all", 3),
        section("killer", "medium", 3),
        section("calcudoku", "hard", 4),
    ];
    format!("title = \"Mixed\"\nseed = 7\nhints = true\n{}", sections.concat())
}

fn records(puzzles: &[GradedPuzzle]) -> HashSet<String> {
    puzzles.iter().map(GradedPuzzle::to_record).collect()
}

#[test]
fn a_book_has_the_same_bytes_on_one_thread_and_on_several_and_twice_in_one_process() {
    let spec = Spec::parse(mixed()).unwrap();
    let books =
        [1, 1, 5].map(|threads| Book::build(&spec, &Workers::new(threads).unwrap()).unwrap());
    assert!(books[0].pdf().starts_with(b"%PDF-"));
    assert_eq!(books[0], books[1]);
    assert_eq!(books[0], books[2]);

    let desk = Desk::new();
    desk.write("mixed.toml", mixed()).run("build mixed.toml --jobs 3").succeeds();
    assert!(desk.bytes("output/mixed.pdf") == books[0].pdf());
    assert_eq!(desk.text("output/mixed.jsonl"), books[0].to_records());
}

#[test]
fn generate_gives_the_puzzles_that_build_gives_at_any_number_of_jobs() {
    // So small a grid repeats itself, which is where the two could part ways.
    let book = build(format!("seed = 3\n{}size = 3", section("calcudoku", "easy", 400)));
    let generate = |jobs| {
        Desk::new()
            .run(&format!("generate calcudoku --size 3 --count 400 --seed 3 --jobs {jobs}"))
            .succeeds()
            .out
    };
    let lines = generate(1);
    assert_eq!(lines, generate(4));
    assert_eq!(lines.lines().map(String::from).collect::<HashSet<_>>(), records(book.puzzles()));
    assert_eq!(records(book.puzzles()).len(), 400);
}

#[test]
fn other_paper_another_section_or_a_higher_count_keeps_every_puzzle() {
    let before = build(format!("seed = 7\n{}", section("classic", "medium", 5)));
    let after = build(format!(
        "seed = 7\n[page]\npaper = \"6x9in\"\n{}{}",
        section("jigsaw", "easy", 2),
        section("classic", "medium", 8)
    ));
    assert!(records(before.puzzles()).is_subset(&records(after.puzzles())));
}

#[test]
fn two_sections_of_one_kind_continue_its_sequence() {
    let easy = |count| section("classic", "easy", count);
    let split = build(format!("seed = 7\n{}{}{}", easy(3), section("thermo", "easy", 1), easy(4)));
    let (first, second) = (records(&split.puzzles()[..3]), records(&split.puzzles()[4..]));
    assert_eq!(first, records(build(format!("seed = 7\n{}", easy(3))).puzzles()));
    assert_eq!(&first | &second, records(build(format!("seed = 7\n{}", easy(7))).puzzles()));
}

#[test]
fn puzzles_are_numbered_through_the_book_and_rise_in_score_within_a_level() {
    let book = build(mixed());
    let numbers: Vec<_> =
        objects(&book.to_records()).iter().map(|record| record["number"].clone()).collect();
    assert_eq!(numbers, (1..=19).collect::<Vec<_>>());
    for (run, level) in book.puzzles().chunks(3).zip(Level::ALL[1..5].iter().copied()) {
        assert!(run.iter().all(|puzzle| puzzle.level() == Some(level)));
        assert!(run.is_sorted_by_key(GradedPuzzle::score));
    }
}

#[test]
fn a_drawn_seed_is_reported_even_quietly_and_makes_the_book_again() {
    let desk = Desk::new();
    let run =
        desk.write("a.toml", section("classic", "easy", 2)).run("build a.toml --quiet").succeeds();
    let seed = run.err.split_whitespace().last().unwrap();
    desk.run(&format!("build a.toml --seed {seed} -o again.pdf")).succeeds();
    assert!(desk.bytes("output/a.pdf") == desk.bytes("again.pdf"));
    desk.run("build a.toml -o other.pdf").succeeds();
    assert_ne!(desk.text("other.jsonl"), desk.text("again.jsonl"));
}

#[test]
fn a_volume_that_excludes_the_first_goes_on_where_that_ended() {
    let desk = Desk::new();
    let killers = |count| section("killer", "easy", count);
    desk.write("1.toml", format!("seed = 7\n{}", killers(4))).run("build 1.toml").succeeds();
    // The same puzzles, with their cages listed in another order.
    let mut first = objects(&desk.text("output/1.jsonl"));
    first.iter_mut().for_each(|record| record["cages"].as_array_mut().unwrap().reverse());
    desk.write("1.jsonl", first.iter().map(|record| format!("{record}\n")).collect::<String>());
    desk.write("2.toml", format!("seed = 7\nexclude = [\"1.jsonl\"]\n{}", killers(4)));
    desk.run("build 2.toml").succeeds();

    let both: HashSet<_> = unplaced(&(desk.text("output/1.jsonl") + &desk.text("output/2.jsonl")))
        .into_iter()
        .collect();
    let eight = build(format!("seed = 7\n{}", killers(8))).to_records();
    assert_eq!(both, unplaced(&eight).into_iter().collect());
}

#[test]
fn asking_for_more_puzzles_than_exist_says_how_many_were_found() {
    let desk = Desk::new();
    let run = desk.run("generate classic --size 4 --symmetry quarter-turn --count 900000 --seed 1");
    let found = run.out.lines().collect::<HashSet<_>>().len();
    run.fails(1, &[&format!("found only {found} different")]);
}

#[test]
fn far_too_many_are_refused_alike_on_any_threads_with_a_count_that_works() {
    let desk = Desk::new();
    let ask = |count: usize, jobs: u8| {
        desk.run(&format!("generate calcudoku --size 3 --count {count} --seed 1 --jobs {jobs}"))
    };
    let run = ask(1_000_000, 1);
    let (made, found) = (run.out.clone(), run.out.lines().count());
    // Drawing to the end finds over 30,000.
    assert!(found < 15_000, "{found}");
    run.fails(1, &["too many repeats", &format!("ask for {found} or fewer")]);
    assert!(ask(1_000_000, 3).out == made);
    assert!(ask(found, 2).succeeds().out == made);
}

#[test]
fn options_reach_the_puzzles() {
    let sums = build(format!("seed = 1\n{}operators = \"+\"", section("calcudoku", "easy", 3)));
    let signs = objects(&sums.to_records())
        .into_iter()
        .flat_map(|record| record["cages"].as_array().unwrap().clone());
    let signs: HashSet<_> = signs.map(|cage| cage["op"].as_str().unwrap().to_string()).collect();
    assert!(
        signs.contains("+") && signs.iter().all(|sign| sign == "+" || sign == "="),
        "{signs:?}"
    );

    let mirrored =
        build(format!("seed = 1\n{}symmetry = \"mirror\"", section("classic", "easy", 1)));
    for row in mirrored.puzzles()[0].to_puzzle().givens() {
        assert!(row.chars().map(|c| c == '.').eq(row.chars().rev().map(|c| c == '.')), "{row}");
    }
    let generated = Desk::new().run("generate sudoku --symmetry mirror --seed 1").succeeds();
    assert_eq!(generated.out.trim_end(), mirrored.puzzles()[0].to_record());
}

#[test]
fn target_times_are_printed_for_a_classic_and_any_other_kind_is_told_to_have_none() {
    let sections = section("classic", "easy", 1)
        + &section("classic", "expert", 1)
        + &section("killer", "easy", 1);
    for theme in ["classic", "playful"] {
        let book = build(format!(
            "seed = 1\ntheme = '{theme}'\npage = {{ target_times = true, per_page = 1 }}\n{sections}"
        ));
        let minutes = |page: &String| {
            page.split_once("About ")?.1.split_once(" minutes")?.0.parse::<u32>().ok()
        };
        let told = Vec::from_iter(texts(book.pdf()).iter().map(minutes));
        assert!(matches!(told[..3], [Some(2..=7), Some(17..=35), None]), "{told:?}");
        let [warning] = book.warnings() else { panic!("{:?}", book.warnings()) };
        assert_eq!(warning.cause(), "there is no target time for Killer Sudoku");
    }
}
