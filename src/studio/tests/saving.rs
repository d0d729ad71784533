//! Projects that are saved and opened.

use super::*;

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
    let archive = include_bytes!("../../../tests/fixtures/second-release/stored/class.zip");
    let (opened, pupils) = client.send(open, archive);
    assert_eq!(opened["text"], include_str!("../../../tests/fixtures/second-release/class.toml"));
    assert_eq!(pupils, include_bytes!("../../../tests/fixtures/second-release/class.txt"));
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
