//! Specs as people save and mistype them.

use puzzlebook::{Book, Error, ErrorKind, Plan, Spec, Workers};

use crate::support::{Desk, WORKERS, build, section, utf16};

const CLEAN: &str = "title = \"Caf\u{e9}\"
seed = 7

[page]
paper = \"6x9in\"
margins = \"12.5mm\"
per_page = 1
name_lines = true

[front]
introduction = \"\"\"
One.

Two.\"\"\"

[[section]]
variant = \"odd-even\"
level = [\"easy\"]
count = 2
size = 9
";

fn refusal(spec: impl AsRef<[u8]>) -> Error {
    Spec::parse(spec).and_then(|spec| Plan::new(&spec, &WORKERS)).unwrap_err()
}

#[test]
fn a_spec_gives_the_same_book_however_it_is_saved() {
    let clean = build(CLEAN);
    let windows = CLEAN.replace('\n', "\r\n");
    for bytes in [
        format!("\u{FEFF}{CLEAN}").into_bytes(),
        utf16(&windows),
        windows.into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace('\n', " \t\n").into_bytes(),
        CLEAN.trim_end().into(),
        format!("```toml\n{CLEAN}```\n").into_bytes(),
    ] {
        assert_eq!(build(&bytes), clean, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_spec_gives_the_same_book_however_it_is_typed() {
    let clean = build(CLEAN);
    for (plain, typed) in [
        ("\u{e9}", "e\u{301}"),
        ("odd-even", "Odd Even"),
        ("odd-even", "odd_even"),
        ("odd-even", "even-odd"),
        ("[\"easy\"]", "\" EASY\""),
        ("seed = 7", "seed = \"7\""),
        ("count = 2", "count = \" 2 \""),
        ("size = 9", "size = \"9 x 9\""),
        ("6x9in", "6 x 9 in"),
        ("6x9in", "6×9IN"),
        ("12.5mm", "12,5 mm"),
        ("12.5mm", "1,25cm"),
        ("true", "\"Yes\""),
        ("per_page", "Per-Page"),
        ("[page]", "[Page]"),
        ("[\"easy\"]", "[\u{a0}\"easy\",\u{a0}]"),
        ("[page]", "# long text goes in \"\"\"\n\u{a0}[page]"),
        (" = ", "\u{a0}=\u{a0}"),
        ("[page]", "\u{200B}[page]\u{a0}"),
    ] {
        assert_eq!(build(CLEAN.replace(plain, typed)), clean, "{typed}");
    }
}

#[test]
fn a_slip_gets_one_fault_with_its_line_its_cause_and_a_hint() {
    for (plain, typed, line, phrase) in [
        ("\"Caf\u{e9}\"", "“Caf\u{e9}”", 1, "curly quotes"),
        ("\"Caf\u{e9}\"", "\"Caf\u{e9}”", 1, "curly quotes"),
        ("\"Caf\u{e9}\"", "\"Caf\u{e9}", 1, "no closing quote"),
        ("\"Caf\u{e9}\"", "My Book", 1, "write \"My Book\""),
        ("\"Caf\u{e9}\"", "\"The \"Best\" Book\"", 1, "a quote inside"),
        ("\"Caf\u{e9}\"", "\"\u{6570}\u{72ec}\"", 1, "font"),
        ("seed = 7", "seed = 03/04/2027", 2, "year-month-day"),
        ("seed = 7", "seed: 7", 2, "no `=`"),
        ("seed = 7", "; seed = 7", 2, "start a comment with #"),
        ("seed = 7", "sede = 7", 2, "did you mean `seed`?"),
        ("seed = 7", "booklet = true", 2, "put it under [page]"),
        ("seed = 7", "exclude = \"C:\\Users\\a.jsonl\"", 2, "backslash"),
        ("seed = 7", "exclude = \"old\\new.jsonl\"", 2, "backslash"),
        ("seed = 7", "exclude = \"nowhere.jsonl\"", 2, "there is no file"),
        ("[page]", "[[page]]", 4, "single brackets"),
        ("[page]", "[pgae]", 4, "did you mean `page`?"),
        ("6x9in", "leter", 5, "did you mean `letter`?"),
        ("6x9in", "6x9", 5, "no unit"),
        ("\"12.5mm\"", "12,5", 6, "not a number"),
        ("per_page = 1", "per_page = 30", 7, "per_page"),
        ("per_page = 1", "per page = 1", 7, "space in it"),
        ("per_page = 1", "per_page = 1\nper-page = 1", 8, "spelt in two ways"),
        ("true", "True", 8, "small letters"),
        ("[[section]]", "[section]", 16, "[[section]]"),
        ("odd-even", "od-even", 17, "did you mean `odd-even`?"),
        ("odd-even", "KenKen", 17, "did you mean `calcudoku`?"),
        ("level =", "difficulty =", 18, "did you mean `level`?"),
        ("[\"easy\"]", "\"easy\", \"hard\"", 18, "square brackets"),
        ("[\"easy\"]", "[]", 18, "empty"),
        ("[\"easy\"]", "[\"easy\", \"Easy\"]", 18, "listed twice"),
        ("count = 2\n", "", 16, "`count` is missing"),
        ("count = 2", "count = 0", 19, "from 1 to"),
        ("count = 2", "count = 1.000", 19, "whole number"),
        ("count = 2", "count = 2\ncount = 3", 20, "twice"),
        ("size = 9", "size = 7", 20, "comes in size 6 or 9"),
        ("size = 9", "size = '9 × 10'", 20, "no odd-even of size 9x10; odd-even is always square"),
        ("size = 9", "size = '9x'", 20, "columns by rows"),
        ("size = 9", "operators = \"+\"", 20, "calcudoku"),
        ("size = 9", "tinted_cages = true", 20, "killer"),
        ("size = 9", "hints = true", 20, "put it at the top"),
    ] {
        let error = refusal(CLEAN.replace(plain, typed));
        let [fault] = error.faults() else { panic!("{typed}: {error}") };
        assert!(fault.to_string().contains(phrase) && fault.hint().is_some(), "{typed}: {fault}");
        assert_eq!(fault.line(), Some(line), "{typed}: {fault}");
    }
}

#[test]
fn a_second_section_in_single_brackets_is_explained() {
    let one = section("classic", "easy", 1);
    for spec in [one.replace("[[", "[").replace("]]", "]").repeat(2), format!("{one}[section]\n")] {
        assert!(refusal(spec).to_string().contains("write [[section]]"));
    }
}

#[test]
fn what_is_not_plain_unicode_text_is_named_for_what_it_is() {
    assert!(refusal(b"title = \"Caf\xE9\"").to_string().contains("Windows-1252"));
    assert!(refusal(b"{\\rtf1\\ansi title = 1}").to_string().contains("Make Plain Text"));
    assert!(refusal(crate::support::FORMAT_1).to_string().contains("not a spec"));
    assert!(refusal("seed = 007").to_string().contains("write \"007\""));
    assert!(refusal("").to_string().contains("no [[section]]"));
}

#[test]
fn faults_are_reported_together_with_file_and_line_and_exit_status_2() {
    let spec = CLEAN.replace("title", "titel").replace("6x9in\"", "6x9in").replace("easy", "eesy");
    let desk = Desk::new();
    for command in ["build", "check"] {
        let run = desk.write("a.toml", &spec).run(&format!("{command} a.toml"));
        run.fails(2, &["a.toml:1:", "a.toml:5:", "a.toml:18:", "hint: did you mean `easy`?"]);
    }
}

#[test]
fn a_book_that_kdp_would_not_take_is_refused_before_any_puzzle_is_made() {
    let spec = format!(
        "title = \"T\"\n[page]\npaper = \"8.5x11in\"\nprinter = \"kdp\"\n{}",
        section("samurai", "easy", 700)
    );
    let workers = Workers::new(1).unwrap().with_progress(|_, _| panic!("a puzzle was made"));
    let error = Book::build(&Spec::parse(spec).unwrap(), &workers).unwrap_err();
    assert!(error.kind() == ErrorKind::Input && error.to_string().contains("590"), "{error}");
}

#[test]
fn wording_comes_from_the_spec_before_its_file_and_a_fault_is_found_in_either() {
    let desk = Desk::new();
    let open = |file: &str, table: &str| {
        let spec = format!(
            "seed = 1\n{}[wording]\nfile = \"words.toml\"\n{table}",
            section("classic", "easy", 1)
        );
        desk.write("words.toml", file).write("a.toml", spec).run("build a.toml")
    };
    let pdf = |file, table| {
        open(file, table).succeeds();
        desk.bytes("output/a.pdf")
    };
    let facile = pdf("[level]\neasy = \"Facile\"", "");
    assert!(facile != pdf("", ""));
    assert!(facile == pdf("[level]\neasy = \"Leicht\"", "level.easy = \"Facile\""));
    open("[level]\n\nesy = \"Facile\"", "").fails(2, &["words.toml:3", "level.easy"]);
    open("", "level.esy = \"Facile\"").fails(2, &["a.toml:8", "level.easy"]);
}

#[test]
fn hints_are_a_switch_or_pictures() {
    let least_pages = |value: &str| {
        let text = format!(
            "hints = {value}\nsection = [{{ variant = 'classic', level = 'easy', count = 40 }}]"
        );
        let spec = puzzlebook::Spec::parse(&text)?;
        puzzlebook::Plan::new(&spec, &puzzlebook::Workers::new(1)?)
            .map(|plan| *plan.pages().start())
    };
    let [none, words, pictures] =
        ["false", "'yes'", "'Pictures'"].map(|value| least_pages(value).unwrap());
    assert!(none < words && words < pictures);
    assert!(
        least_pages("'pictuers'").unwrap_err().faults()[0].hint().unwrap().contains("pictures")
    );
}
