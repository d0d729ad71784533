//! What the play page asks for.

use super::*;

#[test]
fn every_kind_on_offer_is_drawn_for_play_without_its_answer() {
    let mut client = Client::new();
    let kinds = client.play("kinds", json!({}));
    let choices = kinds["key"]["forms"][0]["choices"].as_array().unwrap();
    assert_eq!(choices.len(), puzzlebook::Variant::all().count());
    // The featured combinations take long to make, and one that is not featured stands for them.
    let names = choices.iter().map(|choice| choice["value"].as_str().unwrap());
    for variant in names.filter(|name| !name.contains('+')).chain(["diagonal+kropki"]) {
        let size = client.play("offers", json!({ "variant": variant }))["sizes"][0]["size"].take();
        let wanted = json!({ "variant": variant, "size": size, "level": "easy", "seed": "1" });
        let code = client.play("new", wanted)["code"].take();
        let board = client.play("board", json!({ "code": code }));
        let givens = puzzlebook::Puzzle::from_code(code.as_str().unwrap()).unwrap().givens();
        let cells = board["cells"].as_array().unwrap_or_else(|| panic!("{variant}: {board}"));
        let squares = Vec::from_iter(cells.iter().filter(|cell| cell["line"].is_null()));
        let signs = givens.concat().replace('#', "");
        assert_eq!(squares.len(), signs.chars().count(), "{variant}");
        let is_marked = !board["marking"].is_null();
        for cell in squares {
            let [row, column, given] =
                ["row", "column", "given"].map(|key| cell[key].as_u64().unwrap() as usize);
            // Of a puzzle that is marked, only a square with a clue can be a given yes.
            if is_marked {
                assert!(given != 1 || givens[row].chars().nth(column) != Some('.'), "{variant}");
                continue;
            }
            let shown = if given == 0 { "." } else { board["digits"][given - 1].as_str().unwrap() };
            assert_eq!(&givens[row][column..=column], shown, "{variant}");
        }
        let entries = vec![json!({}); cells.len()];
        let review = client.play("review", json!({ "code": code, "entries": entries }));
        let untouched = json!({ "mistakes": [], "unseen": [], "wrong": [], "wrong_digits": [], "wrong_marks": [], "is_solved": false, "picture": null, "message": null });
        assert_eq!(review, untouched, "{variant}");
    }
}

#[test]
fn the_daily_puzzles_to_play_are_those_of_the_printed_sheet() {
    let mut client = Client::new();
    let sheet = Book::daily(&Spec::default(), "2026-03-02".parse().unwrap(), 1, &client.1).unwrap();
    let records = sheet.to_records();
    let code = |record: &str| record.parse::<puzzlebook::Puzzle>().unwrap().to_code();
    let printed = Vec::from_iter(records.lines().map(code));
    assert_eq!(printed.len(), 3);
    assert_eq!(client.play("daily", json!({ "date": "2026-03-02" }))["codes"], json!(printed));
    for date in ["today", "2026-02-30", ""] {
        assert!(client.play("daily", json!({ "date": date }))["faults"].is_array(), "{date}");
    }
}

#[test]
fn whatever_arrives_is_proved_before_it_is_played() {
    let mut client = Client::new();
    let code = |line: &str| line.parse::<puzzlebook::Puzzle>().unwrap().to_code();
    let line = ".4.31.2..1.23.4.";
    let sound = code(line);
    for text in [
        line.into(),
        format!(" {sound}\n"),
        format!("https://example.com/books/play.html#{sound}"),
        format!("example.com/play#{sound}"),
        format!("Try this one: https://example.com/play.html#{sound}. It took me 12 minutes!"),
        format!("(https://example.com/play.html?from=mail#{sound}), or_so"),
        format!("_https://example.com/play.html#{sound}_"),
        format!("„https://example.com/play.html#{sound}“"),
        format!("Stuck?https://example.com/play.html#{sound}%20Help"),
        format!("[a.org/play#{sound}](https://a.org/play#{sound})"),
    ] {
        let read = client.play("read", json!({ "text": text }));
        assert_eq!((&read["code"], &read["variant"]), (&json!(sound), &json!("classic")), "{text}");
    }
    let mut cause = |ask, request| {
        let answer = client.play(ask, request);
        answer["faults"][0]["cause"].as_str().unwrap_or_else(|| panic!("{answer}")).to_string()
    };
    for (code, wanted) in [
        (code("1..............."), "this puzzle has more than one solution"),
        (code("11.............."), "this puzzle has no solution: row 1 wants one 1"),
        (sound[..sound.len() - 1].into(), "this link is cut short"),
    ] {
        assert!(cause("board", json!({ "code": code })).starts_with(wanted));
        assert!(cause("hint", json!({ "code": code, "entries": [] })).starts_with(wanted));
        let link = format!("https://example.com/play.html#{code}");
        assert!(cause("read", json!({ "text": link })).starts_with(wanted));
    }
    assert_eq!(cause("read", json!({ "text": format!("{line}\n{line}") })), "this holds 2 puzzles");
    let links = format!("a.org/play#{sound} and a.org/play#{}", code("1..............."));
    assert_eq!(cause("read", json!({ "text": links })), "this holds 2 puzzles");
    assert!(cause("review", json!({ "code": sound, "entries": [] })).contains("0 squares"));
    assert!(cause("offers", json!({ "variant": "jigsaw+samurai" })).contains("cannot be combined"));
}
