//! What is planned, offered and refused.

use super::*;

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
    let tents = offers("", "tents");
    for key in ["symmetry", "givens", "symbols", "stars", "picture"] {
        assert_eq!(tents[format!("section.0.{key}")], json!([]), "{key}");
    }
    assert!(
        shop["section.0.givens"].is_null()
            && has(&offers("", "star-battle"), "section.0.stars", "1")
    );
    assert_eq!(shop["page.binding"], json!(["paperback", "hardcover"]));
    assert!(has(&shop, "page.paper", "6x9in") && !has(&shop, "page.paper", "legal"));
    assert!(has(&class, "section.0.technique", "x-wing") && has(&class, "page.paper", "legal"));
}

#[test]
fn an_oblong_kakuro_is_offered_the_levels_of_its_own_squares() {
    let offers = |size: &str| {
        let spec =
            format!("[[section]]\nvariant = 'kakuro'\nsize = '{size}'\nlevel = 'easy'\ncount = 1");
        Client::new().plan(&spec)["offers"].take()
    };
    assert_eq!(offers("5")["section.0.level"], json!(["beginner", "easy", "medium"]));
    assert_eq!(offers("5x12")["section.0.level"][4], "expert");
    assert_eq!(offers("5x12")["section.0.size"].as_array().unwrap().len(), 12);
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
fn single_files_can_be_given_up_once_their_puzzles_are_made() {
    let mut client = Client::new();
    let project = project("[[daily]]\nvariant = \"classic\"\nlevel = \"easy\"");
    let leaves = json!([{ "part": "book", "number": 1 }]);
    let pages = client.ask(json!({ "op": "pages", "project": project, "leaves": leaves }));
    assert!(pages["faults"].is_null(), "{pages}");
    client.1 = Workers::new(1).unwrap().with_cancel(|| true);
    for part in ["pdf", "svg", "png"] {
        let answer = client.ask(json!({ "op": "download", "project": project, "part": part }));
        assert_eq!(answer["faults"][0]["cause"], "the work was cancelled", "{part}");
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
    assert_eq!([&answer["figures"]["pages"], &answer["mostPages"]], [158, 192]);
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
