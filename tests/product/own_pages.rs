//! A dedication, and pages of Markdown.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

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
        ("A <b>tag</b> &amp; `<i>code</i>` \\<b>", "A tag & <i>code</i> <b>"),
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
        let build =
            |text: &str| build_with(&with_page("file = 'a.md'"), &[("a.md", text.as_bytes())]);
        // Code that is left open is refused.
        let Ok(book) = build(&markdown).or_else(|_| build(&format!("{markdown}```"))) else {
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

/// Without the page's heading and foot.
fn body(markdown: &str) -> String {
    let page = printed(markdown);
    let lines = Vec::from_iter(page.lines());
    lines[2..lines.len() - 1].join(
        "
",
    )
}

#[test]
fn what_other_editors_write_is_set_and_not_printed_as_typed() {
    for (markdown, words) in [
        ("---\nlayout: leaflet\ntags: [a, b]\n---\n\nHello", "Hello"),
        ("\n+++\ndraft = false\n+++\nHello", "Hello"),
        ("---\nNo front matter\n---\n\na\n\n---\nNor: this\n---", "No front matter\na\nNor: this"),
        ("a<br>b<BR/>\nc\n<br />\n**d**", "a\nb\nc\nd"),
        ("##\u{A0}Head {#id}\n-\u{A0}item", "Head\n•item"),
        ("On ~~Monday~~ <u>Friday</u>", "On Monday Friday"),
        ("<center>\n# Head\n*a*\n</center>\n\n> [!NOTE]\n> b\n\n- [x] c", "Head\na\nb\nc"),
        ("```plaintext\nMon  \"a\"--b\n```", "Mon\"a\"--b"),
        ("a\n\n\tIt's a paragraph.", "a\nIt’s a paragraph."),
        ("| A | B |\n|---|--:|\n| c \\| d | 1 |\n| e |", "AB\nc | d1\ne"),
    ] {
        assert_eq!(body(markdown), words, "{markdown}");
    }
}

#[test]
fn a_comment_is_never_printed() {
    for (markdown, words) in [
        ("a\n\n<!-- secret -->\n\nb <!-- secret --> c", "a\nb c"),
        ("a <!-- secret\n\n# secret\n\n``` --> b", "a b"),
        ("<!-- secret --> **a**  <!-- secret -->\nb\n<!-- secret -->\nc", "a b c"),
        ("a\n\n    <!-- secret -->\n\n- b <!-- `secret` -->", "a\n•b"),
        ("A|B\n-|-\n<!-- secret -->\nc <!-- se|cret -->|d", "AB\ncd"),
        ("a\n[//]: # (secret)\n[comment]: <> (secret)\n%% secret\n\nsecret %% b", "a b"),
        ("a{>> secret <<} {/* secret */} {% comment %}secret{% endcomment %} b", "a b"),
        ("`<!-- code -->` is 100%% so", "<!-- code --> is 100%% so"),
    ] {
        assert_eq!(body(markdown), words, "{markdown}");
    }
}

#[test]
fn markdown_that_would_be_lost_or_misprinted_is_refused_at_its_line() {
    for (markdown, phrase) in [
        ("<!-- secret", "this comment has no end"),
        ("<!— secret —>", "a comment cannot be read"),
        ("it`s <!-- secret --> it`s", "a comment stands between backticks"),
        ("```\n<!-- secret -->", "this code has no end"),
        ("<span hidden>secret</span>", "the HTML `<span hidden>`"),
        ("a<b and c> d", "the HTML `<b and c>`"),
        ("<script>alert(1)</script>", "the HTML `<script>`"),
        ("\\vspace{1cm}", "`\\vspace` cannot be set"),
        ("b[^1]", "a footnote has no text"),
        ("[^1]: b", "no mark `[^1]`"),
        ("# Sets {1, 2}", "braces"),
        ("| A | B |\n|---|\n| c | d |", "a table cannot be read"),
    ] {
        let text = format!("---\na: b\n---\n<!-- a\nb -->\na \\newpage\n\n{markdown}");
        refused(
            &with_page("file = 'a.md'"),
            &[("a.md", text.as_bytes())],
            &format!("line 8: {phrase}"),
        );
    }
    for (markdown, phrase) in [
        ("A|B\n-|-\nc|d|e".into(), "line 3: this row has more cells"),
        ("a[^1]\n\n[^1]: b\n[^1]: c".into(), "line 4: no mark"),
        (format!("A|B\n-|-\n{}", "c|d\n".repeat(1000)), "limit of 1000 rows"),
    ] {
        refused(&with_page("file = 'a.md'"), &[("a.md", markdown.as_bytes())], phrase);
    }
}

/// The pages of a text, without that of the puzzle and its answer.
fn pages_of(markdown: &str, page: &str) -> Vec<String> {
    let spec =
        format!("page = {{ {page} }}\nanswers.place = 'none'\n{}", with_page("file = 'a.md'"));
    let mut pages = texts(build_with(&spec, &[("a.md", markdown.as_bytes())]).unwrap().pdf());
    pages.pop();
    pages
}

#[test]
fn a_page_break_starts_a_page_and_leaves_none_empty() {
    let markdown = "\\newpage\nOne\n\\newpage\n\\pagebreak\nTwo\n\n\
                    <div style=\"page-break-after: always\"></div>\nThree\n\\newpage";
    let pages = pages_of(markdown, "");
    assert_eq!(pages.len(), 3, "{pages:?}");
    assert!(pages.iter().zip(["One", "Two", "Three"]).all(|(page, word)| page.contains(word)));
}

#[test]
fn a_footnote_is_on_the_page_of_its_mark_unless_it_would_crowd_it() {
    let paragraph =
        |i| format!("{} mark{i}x[^n{i}]\n\n[^N{i}]: note{i}x\n\n", "Words. ".repeat(40));
    let markdown = String::from_iter((1..=30).map(paragraph));
    for (page, has_brackets) in [("paper = 'a5'", false), ("large_print = true", true)] {
        let pages = pages_of(&markdown, page);
        let place = |word: String| pages.iter().position(|page| page.contains(&word)).unwrap();
        assert!((1..=30).all(|i| place(format!("mark{i}x")) == place(format!("{i}.note{i}x"))));
        assert!(
            pages.len() > 3 && pages.concat().contains("mark7x [7]") == has_brackets,
            "{pages:?}"
        );
    }
    let pages = pages_of(&format!("a[^1] b[^1]\n\n[^1]: {}", "word ".repeat(2000)), "paper = 'a5'");
    assert_eq!(pages.concat().matches("word").count(), 2000);
}

#[test]
fn a_long_table_repeats_its_headings_and_a_wide_one_becomes_a_list() {
    let rows = String::from_iter(
        (0..100).map(|i| format!("|row{i}x|Comfortably|Unhurriedly|Thoughtfully|\n")),
    );
    let markdown = format!("|Puzzle|Monday|Tuesday|Friday|\n|-|-|-|-|\n{rows}");
    let pages = pages_of(&markdown, "paper = 'a5'");
    assert!(pages.len() > 2 && pages.iter().all(|it| it.matches("PuzzleMonday").count() == 1));
    assert!((0..100).all(|i| pages.concat().contains(&format!("row{i}xComfortably"))));
    let listed = pages_of(&markdown, "paper = 'a5', large_print = true").concat();
    assert!(listed.contains("Puzzle: row99x\nMonday: Comfortably"), "{listed}");
}

#[test]
fn all_that_a_user_writes_has_the_punctuation_of_the_books_language() {
    let spec = r#"
        language = "de"
        title = '"A1"'
        subtitle = '"A2"'
        author = '"A3"'
        series = '"A4"'
        cover.back_text = '"A5"'
        wording.book.contents = '"A6"'
        text = [{ title = '"A7"', text = """"*B1*" 4--9 `"a"--b` \\"c\\" <https://a--b.de/it's>""" }]
        section = [{ variant = "classic", level = "easy", count = 1, title = '"A8"' }]
        [front]
        title_page = true
        contents = true
        dedication = '"A9"'
        introduction = '"B2"'
        copyright = '"B3"'
    "#;
    let book = build(spec);
    let printed = [book.pdf(), book.cover_pdf().unwrap()].map(|pdf| texts(pdf).concat()).concat();
    for name in (1..=9).map(|i| format!("A{i}")).chain((1..=3).map(|i| format!("B{i}"))) {
        assert!(
            printed.contains(&format!("„{name}“")) && !printed.contains(&format!("\"{name}")),
            "{name}: {printed}"
        );
    }
    assert!(printed.contains("4–9 \"a\"--b \"c\" https://a--b.de/it's"), "{printed}");
}
