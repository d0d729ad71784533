//! A dedication, and pages of Markdown.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::{build, build_with, embedded, picture, refused, section, texts, utf16};

fn with_page(keys: &str) -> String {
    format!("seed = 1\n[[text]]\ntitle = 'Notes'\n{keys}\n{}", section("classic", "easy", 1))
}

fn printed(markdown: &str) -> String {
    texts(build(with_page(&format!("text = '''\n{markdown}'''"))).pdf()).remove(0)
}

#[test]
fn markdown_prints_as_its_words() {
    for (markdown, words) in [
        ("# Big\nOne **two** *three*\nfour", "Big\nOne two three four"),
        ("one  \ntwo\\\nthree", "one\ntwo\nthree"),
        ("- a\n  1. b\n  1. c\n- d", "•a\n1.b\n2.c\n•d"),
        ("    Indented as a **whole**.", "Indented as a whole."),
        (
            "See [our site](https://example.com/) or <https://example.org>.",
            "See our site (example.com) or https://example.org.",
        ),
        (
            "<script>alert(1)</script>\n\nA <b>tag</b> &amp; `code`",
            "<script>alert(1)</script>\nA <b>tag</b> & code",
        ),
    ] {
        assert!(printed(markdown).contains(words), "{:?}", printed(markdown));
    }
}

#[test]
fn bold_and_italic_have_their_own_fonts_and_only_a_web_link_can_be_followed() {
    let book = build(with_page("text = '*a* ***b*** [c](https://example.com) [d](javascript:go)'"));
    let file = lopdf::Document::load_mem(book.pdf()).unwrap();
    let actions = file.objects.values().filter_map(|it| it.as_dict().ok()?.get(b"A").ok());
    let addresses: Vec<&[u8]> =
        actions.map(|it| it.as_dict().unwrap().get(b"URI").unwrap().as_str().unwrap()).collect();
    assert_eq!(addresses, [b"https://example.com"]);
    let raw = String::from_utf8_lossy(book.pdf());
    assert!(raw.contains("+NotoSans-Italic") && raw.contains("+NotoSans-BoldItalic"));
}

#[test]
fn pages_stand_at_the_front_or_the_back_and_are_in_the_contents() {
    let spec = format!(
        "seed = 1\n[front]\ncontents = true\ndedication = 'For Mum'\n\
         [[text]]\ntitle = 'Last'\nplace = 'back'\ntext = 'Bye'\n[[text]]\ntitle = 'First'\ntext = 'Hello'\n{}",
        section("classic", "easy", 1)
    );
    let pages = texts(build(spec).pdf());
    assert_eq!((pages.len(), &pages[0][..]), (6, "For Mum"));
    assert!(pages[1].contains("First3") && pages[1].contains("Last6"), "{}", pages[1]);
    assert!(pages[2].contains("Hello") && pages[5].contains("Bye"));
}

#[test]
fn a_file_prints_alike_however_it_is_saved_and_has_its_pictures_beside_it() {
    let (text, art) = ("Café\n\n![](<my art.png>) ![](my%20art.png)\n", picture("a.png", 900, 900));
    let from = |bytes: &[u8]| {
        build_with(
            &with_page("file = 'more/a.md'"),
            &[("more/a.md", bytes), ("more/my art.png", &art)],
        )
        .unwrap()
    };
    let clean = from(text.as_bytes());
    assert_eq!(embedded(clean.pdf()).len(), 1);
    for saved in
        [utf16(text), text.replace('\n', "\r\n").into(), text.replace('é', "e\u{301}").into()]
    {
        assert!(from(&saved) == clean);
    }
}

#[test]
fn no_word_is_lost_from_any_jumble_of_markdown() {
    const PIECES: [&str; 24] = [
        "\n",
        "\n\n",
        " ",
        "  \n",
        "    ",
        "*",
        "**",
        "_",
        "# ",
        "- ",
        "1. ",
        "> ",
        "`",
        "```\n",
        "---\n",
        "[",
        "]",
        "](https://a.b)",
        "<b>",
        "\\",
        "&amp;",
        "\t",
        "é",
        "\u{200D}",
    ];
    let (mut random, mut printed) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..150 {
        let mut piece = || PIECES[random.next_u32() as usize % PIECES.len()];
        let markdown: String =
            (0..12).map(|i| format!("{}{}{}w{i}x\n", piece(), piece(), piece())).collect();
        let Ok(book) = build_with(&with_page("file = 'a.md'"), &[("a.md", markdown.as_bytes())])
        else {
            continue;
        };
        let text = texts(book.pdf()).concat();
        assert!((0..12).all(|i| text.contains(&format!("w{i}x"))), "{markdown:?} gave {text:?}");
        printed += 1;
    }
    assert!(printed > 120, "{printed}");
}

#[test]
fn what_cannot_be_printed_is_refused_by_name() {
    for (keys, phrase) in [
        ("text = \"a|b\\n-|-\\n1|2\"", "a table"),
        ("text = '![](https://example.com/a.png)'", "nothing is fetched"),
        ("text = '![](my art.png)'", "angle brackets"),
        ("text = '![](gone.png)'", "gone.png"),
        ("text = '>>>>>>> deep'", "limit of 6"),
        ("text = 'No link'\nqr = true", "no link"),
        ("text = ' '", "no text"),
        ("text = '数'", "U+6570"),
        ("text = 'a'\nfile = 'a.md'", "both"),
        ("", "`text` is missing"),
    ] {
        refused(&with_page(keys), &[], phrase);
    }
    refused(&with_page("file = 'a.md'"), &[("a.md", b"Fine\n\n![](gone.png)")], "`a.md`, line 3");
    refused(
        &with_page("file = 'a.md'"),
        &[("a.md", &b"word ".repeat(100_001))],
        "500000 characters",
    );
}

#[test]
fn a_pictures_name_may_have_any_character_escaped() {
    let art = picture("a.png", 900, 900);
    for (typed, name) in
        [("caf%C3%A9.png", "café.png"), ("a%28.png", "a(.png"), ("5%.png", "5%.png")]
    {
        let book = build_with(&with_page(&format!("text = '![]({typed})'")), &[(name, &art)]);
        assert_eq!(embedded(book.unwrap().pdf()).len(), 1);
    }
}
