//! Past each limit comes a short, clear refusal.

use crate::support::{Desk, LINE, Run, record, section};

#[track_caller]
fn refused(run: Run, phrase: &str) {
    let run = run.fails(2, &[phrase]);
    assert!(run.err.len() < 10_000 && run.out.is_empty(), "{} bytes", run.err.len());
}

#[test]
fn a_spec_past_a_limit_is_refused() {
    let one = section("classic", "easy", 1);
    let many_keys: String = (0..50_000).map(|key| format!("key{key} = 1\n")).collect();
    for (spec, phrase) in [
        ("#".repeat(1_100_000), "limit of 1 MB"),
        (format!("title = {}", "[".repeat(100_000)), "nested"),
        (format!("title = {}", "{a=".repeat(100_000)), "nested"),
        (format!("{}a = 1", "a.".repeat(100_000)), "nested"),
        (format!("title = \"{}\"\n{one}", "a".repeat(900_000)), "limit of 300 characters"),
        (
            format!("front.introduction = \"{}\"\n{one}", "a ".repeat(10_001)),
            "limit of 20000 characters",
        ),
        (section("classic", "easy", 1 << 60), "from 1 to 20000"),
        (section("classic", "all", 5001), "limit of 20000 puzzles"),
        (one.repeat(1001), "limit of 1000"),
        (format!("[wording]\n{many_keys}"), "limit of 5000 texts"),
        (many_keys, "There are more faults"),
        ("?\n".repeat(400_000), "There are more faults"),
        ("[[daily]]\nvariant = \"x\"\nlevel = \"all\"\ncount = 4".into(), "limit of 12 puzzles"),
    ] {
        refused(Desk::new().write("a.toml", spec).run("check a.toml"), phrase);
    }
}

#[test]
fn a_puzzle_file_past_a_limit_is_refused() {
    let mut marked = record("odd-even");
    marked["odd"] = vec!["r1c1"; 501].into();
    for (file, phrase) in [
        (LINE.repeat(1000), "limit of 65536 bytes"),
        ("1..4.4....4.4..1\n".repeat(100_001), "limit of 100000 puzzles"),
        (format!("{{\"a\":{}", "[".repeat(10_000)), "nested"),
        ("\n".repeat(2_000_001), "limit of 2000000 lines"),
        (marked.to_string(), "limit of 500"),
        ("{\n".repeat(100_000), "There are more faults"),
        ("\",,,,\n".repeat(20_000), "holds no puzzles"),
        ("[\n".repeat(100_000), "holds no puzzles"),
        ("<a>\n".repeat(100_000), "unknown symbols"),
    ] {
        refused(Desk::new().write("a.txt", file).run("grade a.txt"), phrase);
    }
    let desk = Desk::new();
    std::fs::File::create(desk.path("huge.txt")).unwrap().set_len(65 << 20).unwrap();
    refused(desk.run("grade huge.txt"), "limit of 64 MB");
}

#[test]
fn an_argument_past_a_limit_is_refused() {
    let desk = Desk::new();
    desk.write("a.txt", LINE);
    for (arguments, phrase) in [
        ("generate classic --count 1000001", "limit of 1000000"),
        ("generate classic --jobs 0", "from 1 to 256"),
        ("generate classic --jobs 100000", "from 1 to 256"),
        ("daily --days 3661", "limit of 3660 days"),
        ("daily --days 0", "from 1 to"),
        ("daily --date 9999-12-31 --days 2", "9999"),
        ("export a.txt --format png --dpi 100000 -o images", "from 30 to 1200"),
    ] {
        refused(desk.run(arguments), phrase);
    }
}
