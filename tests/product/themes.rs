//! Themes, and the keys that change a book's look.

use puzzlebook::THEMES;

use crate::renderings::changed_from_references;
use crate::support::{Desk, build, build_with, pages, refused, repository, section, texts};

fn small(top: &str) -> String {
    format!("seed = 1\n{top}\n{}", section("classic", "easy", 2))
}

#[test]
fn every_kind_of_page_of_every_theme_is_drawn_as_in_its_reference() {
    let mut drawn = Vec::new();
    for &(theme, _) in THEMES {
        let spec = format!(
            "title = 'Winter Puzzles'\nauthor = 'Ada Quill'\nseed = 1\ntheme = '{theme}'\ncover = true\n\
             [page]\npaper = '6x9in'\ntime_box = true\n\
             [front]\ntitle_page = true\nhow_to_play = true\nopeners = true\n{}",
            section("killer", "easy", 1)
        );
        let pages = pages(&spec, &[]).unwrap();
        drawn
            .push((format!("theme-{theme}-cover.png"), pages.cover().unwrap().to_png(30).unwrap()));
        for (number, name) in
            [(1, "title"), (2, "rules"), (3, "opener"), (4, "puzzle"), (6, "answers")]
        {
            drawn.push((
                format!("theme-{theme}-{name}.png"),
                pages.page(number).unwrap().to_png(40).unwrap(),
            ));
        }
    }
    assert_eq!(changed_from_references(drawn), Vec::<std::path::PathBuf>::new());
}

#[test]
fn a_theme_changes_the_look_and_never_the_puzzles_and_its_file_is_the_same_theme() {
    let (desk, classic) = (Desk::new(), build(small("")));
    for &(theme, _) in THEMES {
        desk.run(&format!("init theme --theme {theme} -o {theme}.toml")).succeeds();
        let file = desk.bytes(&format!("{theme}.toml"));
        let named = build(small(&format!("theme = '{theme}'")));
        assert!(named == build_with(&small("theme = 'own.toml'"), &[("own.toml", &file)]).unwrap());
        assert_eq!(named.to_records(), classic.to_records());
        assert_eq!(named.pdf() == classic.pdf(), theme == "classic");
    }
}

#[test]
fn a_spec_overrides_a_theme_file_which_overrides_its_base() {
    let file: &[u8] = b"base = 'modern'\n[caption]\npips = 'stars'\nlevel = false";
    let layered =
        build_with(&small("theme = 't.toml'\nstyle.caption.level = 'yes'"), &[("t.toml", file)]);
    assert!(layered.unwrap() == build(small("theme = 'Modern'\n[style.caption]\nPips = 'Stars'")));
    let bare = build(small(
        "[style]\ncaption = { level = false, references = false }\nhead.level = false",
    ));
    assert!(["Easy", "Answer"].iter().all(|word| !texts(bare.pdf())[0].contains(word)));
}

#[test]
fn the_grid_can_have_the_users_font() {
    let font = std::fs::read(repository("fonts/Nunito-Medium.ttf")).unwrap();
    let book = build_with(&small("style.grid.font = 'own.ttf'"), &[("own.ttf", &font)]).unwrap();
    assert!(String::from_utf8_lossy(book.pdf()).contains("+Nunito-Medium"));
    refused(&small("style.grid.font = 'own.ttf'"), &[("own.ttf", b"no")], "not a TrueType");
}

#[test]
fn a_faulty_look_is_refused_with_what_would_do() {
    for (top, phrase) in [
        ("theme = 'elegnat'", "elegant"),
        ("style.grid.thin = 30", "from 0.5 to 3"),
        ("style.grid.given_tint = 5", "0, or a whole number from 10"),
        ("style.grid.tihn = 1", "did you mean `thin`?"),
        ("style.text.font = 'comic'", "noto-sans"),
        ("page.large_print = 14", "from 16 to 48"),
        ("front = { year = 2027, copyright = 'Mine' }", "write the year in `copyright`"),
    ] {
        refused(&small(top), &[], phrase);
    }
    refused(&small("theme = 't.toml'"), &[("t.toml", b"\n[grid]\nthick = 99")], "t.toml:3");
    refused(&small("theme = 't.toml'"), &[("t.toml", b"")], "is empty");
}

#[test]
fn a_glossary_speaks_of_the_houses_that_the_book_has() {
    let book = build(format!("seed = 1\nhints = true\n{}", section("jigsaw", "easy", 1)));
    let text = texts(book.pdf()).concat();
    assert!(text.contains("a region") && !text.contains("a box"), "{text}");
}

#[test]
fn sections_need_not_start_on_the_right() {
    let blanks = |key: &str| {
        let sections = (section("classic", "easy", 1) + "size = 6\n").repeat(24);
        let spec = format!(
            "seed = 1\nfront.openers = false\n[page]\npaper = '6x9in'\nprinter = 'kdp'\n{key}\n{sections}"
        );
        texts(build(spec).pdf()).iter().filter(|page| page.is_empty()).count()
    };
    assert!(blanks("") >= 24 && blanks("start_on_right = false") <= 1);
}

#[test]
fn levels_can_have_openers_and_puzzles_a_time_box_and_the_notice_a_year() {
    let spec = "seed = 1\nauthor = 'Ann'\nseries = 'Quill'\nvolume = 2\npage.time_box = true\n\
                [front]\nlevel_openers = true\nyear = 2027\n\
                [[section]]\nvariant = 'classic'\nlevel = ['easy', 'hard']\ncount = 1";
    let pages = texts(build(spec).pdf());
    assert!(pages[0].contains("Quill · Volume 2\n© 2027 Ann"), "{}", pages[0]);
    assert!(pages[1].contains("Easy\nPuzzle 1") && pages[3].contains("Hard\nPuzzle 2"));
    assert!(pages[2].contains("Time") && pages[4].contains("Time"));
}
