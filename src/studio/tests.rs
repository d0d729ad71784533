//! The engine, through its messages.

use puzzlebook::{Book, Form, Key, Preset, Spec};

use serde_json::Value;

use super::*;

const BOOK: &str = "# My book.\n\ntitle = \"Mine\"\nseed = 1  # keep it\n\n\
                    # The first.\n[[section]]\nVariant = \"Classic\"  # a remark\nlevel = \"easy\"\ncount = 4\n";

struct Client(Studio, Workers);

impl Client {
    fn new() -> Client {
        Client(Studio::default(), Workers::new(1).unwrap())
    }

    fn send(&mut self, request: Value, bytes: &[u8]) -> (Value, Vec<u8>) {
        let response = self.0.respond(&Response(request, bytes.into()).into_bytes(), &self.1);
        let end = response.iter().position(|&byte| byte == b'\n').unwrap();
        (serde_json::from_slice(&response[..end]).unwrap(), response[end + 1..].into())
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(request, &[]).0
    }

    fn edit(&mut self, text: &str, changes: &Value) -> String {
        let answer = self.ask(json!({ "op": "edit", "text": text, "changes": changes }));
        answer["text"].as_str().unwrap_or_else(|| panic!("{answer}")).into()
    }

    fn set(&mut self, text: &str, key: &str, to: Value) -> String {
        self.edit(text, &json!([{ "key": key, "to": to }]))
    }

    fn plan(&mut self, text: &str) -> Value {
        self.ask(json!({ "op": "plan", "project": project(text) }))
    }

    /// What a project holds once it is saved and opened, and the warnings about the rest.
    fn saved(&mut self, text: &str, files: &[(&str, &[u8])]) -> (Vec<(String, Vec<u8>)>, String) {
        let mut project = project(text);
        for &(name, bytes) in files {
            project["files"][name] = name.into();
            self.send(json!({ "op": "store", "id": name }), bytes);
        }
        let (saved, archive) = self.send(json!({ "op": "save", "project": project }), &[]);
        let (opened, mut bytes) =
            self.send(json!({ "op": "open", "name": saved["name"] }), &archive);
        assert_eq!(opened["text"], text, "{opened}");
        let sizes: Vec<(String, usize)> = serde_json::from_value(opened["files"].clone()).unwrap();
        let files = sizes.into_iter().map(|(name, size)| (name, bytes.drain(..size).collect()));
        (files.collect(), saved["left"].to_string())
    }

    fn play(&mut self, ask: &str, mut request: Value) -> Value {
        (request["op"], request["ask"]) = ("play".into(), ask.into());
        self.ask(request)
    }
}

fn project(text: &str) -> Value {
    json!({ "name": "book.toml", "text": text, "chance": 7, "dates": ["2027-03-01", 2] })
}

#[test]
fn an_edit_changes_only_its_own_lines() {
    let check = |before: &str, key: &str, to: Value, after: &str| {
        assert_eq!(Client::new().set(before, key, to), after, "{key}");
    };
    check(BOOK, "seed", json!(2), &BOOK.replace("= 1 ", "= 2 "));
    check(BOOK, "section.0.variant", json!("arrow"), &BOOK.replace("Classic", "arrow"));
    check(BOOK, "title", Value::Null, &BOOK.replace("title = \"Mine\"\n", ""));
    check(BOOK, "seed", Value::Null, &BOOK.replace("seed", "# seed"));
    check(BOOK, "page.booklet", Value::Null, BOOK);
    check(BOOK, "cover", json!({}), &format!("{BOOK}\n[cover]\n"));
    check(BOOK, "style.grid.thin", json!(1.5), &format!("{BOOK}\n[style.grid]\nthin = 1.5\n"));
    let two = format!("{BOOK}\n[[section]]\nvariant = \"killer\"\ncount = 2\n");
    check(BOOK, "section.1", json!({ "count": 2, "variant": "killer" }), &two);
    check(&two, "section.1", Value::Null, BOOK);
    check("[page]\nper-page = 2\n", "page.per_page", Value::Null, "");
    check("[cover]\ncolor = 1\n", "cover.colour", Value::Null, "[cover]\n");
    check("page.paper = 1\n", "page.rule", json!(true), "page.paper = 1\npage.rule = true\n");
    check("cover = true # on\n", "cover.puzzle", json!(2), "cover = { puzzle = 2 } # on\n");
    check("text = [{ qr = 1 }]\n", "text.0.qr", json!(false), "text = [{ qr = false }]\n");
    check("# Head.\n\n[cover]\n\n[page]\n", "cover", Value::Null, "# Head.\n\n\n[page]\n");

    let before = "# Head.\n\n# A\n[[text]]\nqr = 1\n\n[[text]]\nqr = 2\n";
    let after = "# Head.\n\n[[text]]\nqr = 2\n\n# A\n[[text]]\nqr = 1\n";
    assert_eq!(Client::new().edit(before, &json!([{ "key": "text.0", "swap": 1 }])), after);
}

#[test]
fn a_table_that_is_turned_off_comes_back_whole() {
    let mut client = Client::new();
    for cover in [
        "cover = true  # on\n[page]\n",
        "cover.colour = 'red'\ntitle = 'A'\ncover.puzzle = 2\n",
        "[Cover]  # mine\n# A remark.\nback_text = \"\"\"\n[a]\n\nb\"\"\"\n\n[page]\nrule = true\n",
        "title = 'A'\r\n[cover]\r\n",
    ] {
        let off = client.edit(cover, &json!([{ "key": "cover", "on": false }]));
        let mut values = values::read(cover).unwrap();
        values.as_object_mut().unwrap().remove("cover");
        assert_eq!(values::read(&off), Some(values), "{off}");
        assert_eq!(client.edit(&off, &json!([{ "key": "cover", "on": true }])), cover);
    }
    let on = json!([{ "key": "cover", "on": true }]);
    assert_eq!(client.edit("cover = false\n", &on), "cover = {}\n");
}

#[test]
fn the_comments_in_a_list_stay_with_their_items() {
    let before = "exclude = [  # Old.\n  'a',  # First.\n  'b',  # Second.\n]\n";
    let after = "exclude = [  # Old.\n  \"c\",\n  \"b\",  # Second.\n  # 'a',  # First.\n]\n";
    assert_eq!(Client::new().set(before, "exclude", json!(["c", "b"])), after);
}

/// Each key is given a value that it refuses, and each other fault of the forms is brought about.
#[test]
fn no_fault_shows_toml_or_a_command() {
    fn dotted(keys: &[Key], lead: &str) -> Vec<String> {
        let below = |key: &Key| match key.forms[0] {
            Form::Tables { .. } => dotted(key.keys(), &format!("{lead}{}.0.", key.name)),
            Form::Table { .. } => dotted(key.keys(), &format!("{lead}{}.", key.name)),
            _ => vec![format!("{lead}{}", key.name)],
        };
        keys.iter().flat_map(below).collect()
    }
    let mut client = Client::new();
    let daily = "[[daily]]\nvariant = 'classic'\nlevel = 'easy'\n";
    let alone = [
        "title = 'Empty'",
        "title = ",
        "[[section]]\n[[text]]\n[font]\n[pupils]\n[calendar]",
        "[calendar]",
    ];
    let of_books = [
        "edition = 1",
        "page = { printer = 'kdp', paper = '6x9in', booklet = true }",
        "page = { printer = 'ingram', paper = '6x9in' }\ncover = true",
        "page = { printer = 'kdp', landscape = true }",
        "pupils = 2\nhints = true\norder = 'rising'\npage.printer = 'lulu'",
        "calendar = { first = 2027-01-01 }\ndaily = [{ variant = 'classic', level = 'easy' }]",
        "front = { ornament = 'a.png', copyright = 'Mine', year = 2027 }",
    ];
    let of_sheets = ["page.paper = '60x60mm'", "hints = true\ncover = true"];
    let mut texts = Vec::from(alone.map(String::from));
    texts.extend(of_books.map(|top| format!("{top}\n{BOOK}")));
    texts.extend(of_sheets.map(|top| format!("{top}\n{daily}")));
    for key in dotted(Key::all(), "").into_iter().filter(|key| !key.starts_with("style")) {
        let values = [json!("?"), json!(90), json!(true)];
        texts.extend(values.map(|to| client.set(BOOK, &key, to)));
    }
    let code =
        regex_lite::Regex::new(r"\w = |\[\[?[a-z.]+\]|`[a-z]+[_.][a-z_]+`|`puzzlebook|--[a-z]")
            .unwrap();
    let mut seen = std::collections::BTreeSet::new();
    for text in texts {
        let planned = client.plan(&text);
        let faults =
            ["errors", "warnings"].map(|key| planned[key].as_array().cloned().unwrap_or_default());
        let words = faults.iter().flatten().flat_map(|fault| [&fault["cause"], &fault["hint"]]);
        seen.extend(words.filter_map(|words| Some(words.as_str()?.replace("`a.png`", ""))));
    }
    assert!(seen.len() > 100 && seen.contains("set “How many” to 12"), "{seen:#?}");

    seen.retain(|words| code.is_match(words));
    assert!(seen.is_empty(), "{seen:#?}");
}

#[test]
fn only_what_a_book_can_take_is_offered() {
    let offers = |top: &str, kind: &str| {
        Client::new().plan(&format!("{top}\n{}", BOOK.replace("Classic", kind)))["offers"].take()
    };
    let [class, shop] = [offers("pupils = 2", "classic"), offers("page.printer = 'kdp'", "killer")];
    let has = |offers: &Value, key: &str, word: &str| {
        offers[key].as_array().unwrap().contains(&json!(word))
    };
    for key in ["hints", "order", "calendar", "section.0.tinted_cages", "section.0.largest_cage"] {
        assert!(class[key] == json!([]) && shop[key] != json!([]), "{key}: {class} {shop}");
    }
    assert_eq!([&class["page.printer"], &shop["page.booklet"]], [&json!(["home"]), &json!([])]);
    assert_eq!(shop["page.binding"], json!(["paperback", "hardcover"]));
    assert!(has(&shop, "page.paper", "6x9in") && !has(&shop, "page.paper", "legal"));
    assert!(has(&class, "section.0.technique", "x-wing") && has(&class, "page.paper", "legal"));
}

#[test]
fn no_preset_has_words_that_a_change_could_make_untrue() {
    for preset in Preset::ALL {
        let top = values::read(preset.text).unwrap();
        for key in ["author", "subtitle", "front.introduction", "cover.back_text", "cover.spine"] {
            let words = key.split('.').fold(&top, |table, name| &table[name]);
            assert!(words.is_null(), "{}: {key}", preset.name);
        }
    }
}

#[test]
fn any_text_comes_back_as_it_was_typed() {
    let mut client = Client::new();
    for typed in ["a \"b\" 'c' \\ # d", "two\n\n\"\"\" lines'''\n", "]\n[page]"] {
        let text = client.set(BOOK, "front.introduction", json!(typed));
        assert_eq!(client.plan(&text)["values"]["front"], json!({ "introduction": typed }));
    }
}

#[test]
fn every_remedy_mends_its_fault() {
    let mut client = Client::new();
    for (key, to) in [
        ("page.per_page", json!(90)),
        ("page.printer", json!("hom")),
        ("page.binding", json!("coil")),
        ("page.stock", json!("groundwood")),
        ("page.pages", json!(3)),
        ("section.0.per_page", json!(90)),
        ("section.0.size", json!(5)),
        ("section.0.operators", json!("add")),
        ("section.0.tinted_cages", json!(true)),
        ("cover.lettering", json!(false)),
    ] {
        let faulty = client.set(BOOK, key, to);
        let fault = &client.plan(&faulty)["errors"][0];
        assert_eq!(fault["key"], key, "{fault}");
        let remedies = fault["remedies"].as_array().unwrap();
        assert!(!remedies.is_empty(), "{fault}");
        for remedy in remedies {
            let mended = client.edit(&faulty, &remedy["changes"]);
            assert_eq!(client.plan(&mended)["errors"], Value::Null, "{remedy}");
        }
    }
}

#[test]
fn a_change_of_look_makes_and_proves_no_puzzle() {
    let mut client = Client::new();
    let records = Book::build(&Spec::parse(BOOK).unwrap(), &client.1).unwrap().to_records();
    client.send(json!({ "op": "store", "id": "1" }), records.as_bytes());
    let text = format!("{}[[section]]\nfile = \"old.jsonl\"\n", BOOK.replace("easy", "medium"));
    let mut pages = |text: String, is_cancelled: bool| {
        client.1 = Workers::new(1).unwrap().with_cancel(move || is_cancelled);
        let mut project = project(&text);
        project["files"] = json!({ "old.jsonl": "1" });
        let leaves = json!([{ "part": "book", "number": 1 }]);
        client.ask(json!({ "op": "pages", "project": project, "leaves": leaves }))
    };
    assert_eq!(pages(text.clone(), true)["faults"][0]["cause"], "the work was cancelled");
    let first = pages(text.clone(), false);
    // These workers would give up after one puzzle.
    let restyled = pages(format!("theme = \"playful\"\n{text}"), true);
    assert_eq!(restyled["figures"]["puzzles"], 8, "{restyled}");
    assert_ne!(restyled["drawn"], first["drawn"]);
    assert!(pages(text.replace("seed = 1", "seed = 2"), true)["faults"].is_array());
}

const CLASS: (&str, &[u8]) =
    ("class.csv", b"Name,Born,Notes\nAda,2017-03-01,asthma\nBo,2017-05-09,");

#[test]
fn only_the_files_that_a_book_uses_are_saved_with_it() {
    let text = format!("{BOOK}[[text]]\nfile = './pages/a.md'\n[[text]]\nfile = '../b.md'\n");
    let (page, other) = (&b"Hello"[..], BOOK.as_bytes());
    let files =
        [("pages/a.md", page), ("../b.md", page), CLASS, ("old.toml", other), ("book.toml", other)];
    let (files, left) = Client::new().saved(&text, &files);
    assert_eq!(files, [("pages/a.md".into(), page.into())]);
    for told in ["`../b.md` is outside", "`class.csv` is not used", "`old.toml` is not used"] {
        assert!(left.contains(told), "{left}");
    }
}

#[test]
fn only_the_names_of_a_class_list_are_saved_whatever_state_the_spec_is_in() {
    let names = [("class.csv".to_string(), "\u{FEFF}Name\nAda\nBo\n".into())];
    for (keys, wanted) in [
        ("pupils = 'class.csv'", &names[..]),
        ("pupils = 'class.csv'\ntitel = 'Owls'\nauthor = Jo", &names),
        ("pupils = { file = 'class.csv', column = 'Naem' }", &[]),
        ("pupil = 'class.csv'", &[]),
        ("pupils = 'class.csv'\n[page", &[]),
        ("# pupils = 'class.csv'", &[]),
    ] {
        let (files, left) = Client::new().saved(&format!("{keys}\n{BOOK}"), &[CLASS]);
        assert_eq!((&files[..], left.contains("class.csv")), (wanted, wanted.is_empty()), "{keys}");
    }
}

#[test]
fn a_faulty_spec_is_saved_with_the_pages_and_pictures_that_it_will_want() {
    let files = [
        ("a.md", &b"![](a.png)"[..]),
        ("a.png", b"dots"),
        ("b.png", b"dots"),
        ("t.toml", BOOK.as_bytes()),
    ];
    let (files, _) = Client::new().saved("theme = 't.toml'\n[[text]\nfile = 'a.md'", &files);
    assert_eq!(Vec::from_iter(files.iter().map(|file| &file.0)), ["a.md", "a.png", "t.toml"]);
}

#[test]
fn of_two_specs_in_an_archive_the_first_is_opened_only_if_the_studio_saved_it() {
    let open = |date| {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        let options = zip::write::SimpleFileOptions::DEFAULT.last_modified_time(date);
        let options = options.compression_method(zip::CompressionMethod::Stored);
        for name in ["book.toml", "a.toml"] {
            archive.start_file(name, options).unwrap();
            std::io::Write::write_all(&mut archive, BOOK.as_bytes()).unwrap();
        }
        let bytes = archive.finish().unwrap().into_inner();
        let send = |bytes| Client::new().send(json!({ "op": "open", "name": "a.zip" }), bytes).0;
        assert!(send(&bytes[..40])["faults"].is_array());
        send(&bytes)
    };
    let own = json!({ "name": "book.toml", "text": BOOK, "files": [["a.toml", BOOK.len()]] });
    assert_eq!(open(zip::DateTime::DEFAULT), own);
    let other = open(zip::DateTime::from_date_and_time(2026, 3, 4, 9, 0, 0).unwrap());
    assert!(other.to_string().contains("it has 2 specs"), "{other}");
}

#[test]
fn a_project_that_the_second_release_saved_opens_and_is_planned() {
    let (mut client, open) = (Client::new(), json!({ "op": "open", "name": "class.zip" }));
    let archive = include_bytes!("../../tests/fixtures/second-release/stored/class.zip");
    let (opened, pupils) = client.send(open, archive);
    assert_eq!(opened["text"], include_str!("../../tests/fixtures/second-release/class.toml"));
    assert_eq!(pupils, include_bytes!("../../tests/fixtures/second-release/class.txt"));
    client.send(json!({ "op": "store", "id": "1" }), &pupils);
    let mut project = project(opened["text"].as_str().unwrap());
    project["files"] = json!({ "class.txt": "1" });
    let planned = client.ask(json!({ "op": "plan", "project": project }));
    assert!(planned["figures"]["puzzles"].as_u64() > Some(0), "{planned}");
}

#[test]
fn a_spec_reads_no_file_from_disk() {
    let fault =
        &Client::new().plan(&format!("theme = \"themes/modern.toml\"\n{BOOK}"))["errors"][0];
    assert_eq!(fault["cause"], "there is no file `themes/modern.toml`");
}

#[test]
fn nonsense_is_refused() {
    let mut client = Client::new();
    let edit = |change: Value| json!({ "op": "edit", "text": BOOK, "changes": [change] });
    let mut today = project("[[daily]]\nvariant = \"classic\"\nlevel = \"easy\"");
    today["dates"][0] = json!("today");
    for request in [
        json!([]),
        json!({ "op": "picture", "of": "variant", "name": "chess" }),
        json!({ "op": "download", "project": project(BOOK), "part": "cover" }),
        json!({ "op": "download", "project": today, "part": "book" }),
        json!({ "op": "edit", "text": "[", "changes": [{ "key": "seed" }] }),
        edit(json!({ "key": "section.9.count", "to": 1 })),
        edit(json!({ "key": "section.0", "swap": 9 })),
        edit(json!({ "key": "a.".repeat(99), "to": 1 })),
    ] {
        assert!(client.ask(request.clone())["faults"][0]["cause"].is_string(), "{request}");
    }
}

#[test]
fn a_preset_with_hints_has_a_range_of_pages() {
    let answer = Client::new().ask(json!({ "op": "picture", "of": "preset", "name": "kdp" }));
    assert_eq!([&answer["figures"]["pages"], &answer["mostPages"]], [158, 180]);
}

#[test]
fn every_preset_and_theme_has_a_picture() {
    let mut client = Client::new();
    let presets = Preset::ALL.iter().map(|preset| ("preset", preset.name));
    for (of, name) in presets.chain(puzzlebook::THEMES.iter().map(|theme| ("theme", theme.0))) {
        let answer = client.ask(json!({ "op": "picture", "of": of, "name": name }));
        let page = answer["page"].as_str().unwrap_or_default();
        assert!(page.contains("<path"), "{name}: {answer}");
    }
}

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
        assert_eq!(cells.len(), givens.concat().replace('#', "").len(), "{variant}");
        for cell in cells {
            let [row, column, given] =
                ["row", "column", "given"].map(|key| cell[key].as_u64().unwrap() as usize);
            let shown = if given == 0 { "." } else { board["digits"][given - 1].as_str().unwrap() };
            assert_eq!(&givens[row][column..=column], shown, "{variant}");
        }
        let entries = vec![json!({}); cells.len()];
        let review = client.play("review", json!({ "code": code, "entries": entries }));
        let untouched = json!({ "mistakes": [], "unseen": [], "wrong": [], "wrong_digits": [], "wrong_marks": [], "is_solved": false });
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
        assert_eq!(client.play("read", json!({ "text": text }))["code"], sound, "{text}");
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
