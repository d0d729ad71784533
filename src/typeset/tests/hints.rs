//! The hints and their glossary.

use super::*;
use crate::canvas::Paint;
use crate::genres::Kind;
use crate::genres::digits::solve::Technique;
use crate::genres::digits::solve::steps::hint::{Account, Groundwork, Leads, Move, Place};
use crate::genres::digits::solve::techniques::{CLASH, FORCED_DIGIT, HIDDEN_SINGLE, POINTING};
use crate::genres::digits::solve::tests::hinting::hinted_samples;
use crate::genres::digits::tutor::told;
use crate::puzzle::{MOST_HINT_WORDS, symbol};
use crate::words::{Language, Narrator};

fn hinted() -> Design {
    let mut design = Design { hints: true, ..Design::default() };
    design.answers.place = AnswerPlace::None;
    design
}

/// The pages of hints in a book of one puzzle.
fn hint_pages(design: &Design, graded: &Graded, leads: Option<Leads>) -> Vec<Page> {
    let hint = leads.map(|leads| told(graded.puzzle.engine(), &leads));
    let Kind { rules, size, .. } = Kind::of(&graded.puzzle);
    let run = Run { rules, size, level: graded.level(), ..run(Variant::Classic, Level::Easy, 1) };
    let layout = BookLayout::new(design, &[section(&[run])]).unwrap();
    let volume = layout.set(&[Entry { graded: graded.clone().into(), hint }]).unwrap();
    let (planned, count) = (layout.summary(), volume.summary().pages);
    assert!((planned.pages..=planned.most_pages()).contains(&count) && volume.warnings.is_empty());
    pages(&volume.interior()).split_off(1)
}

fn printed(design: &Design, graded: &Graded) -> String {
    let pages = hint_pages(design, graded, graded.puzzle.engine().leads());
    pages.iter().flat_map(words).collect::<Vec<_>>().join(" ")
}

fn made(variant: Variant, level: Level) -> Graded {
    let request = Request::new(variant, variant.default_size(), level).unwrap();
    generate(&request, &Seed::new("hints"), 0).unwrap()
}

fn reworded(texts: &[(&str, &str)]) -> Design {
    let wording = texts.iter().map(|&(key, text)| (key.into(), text.into())).collect();
    Design { wording, ..hinted() }
}

#[test]
fn the_words_of_every_hint_state_all_that_its_moves_rest_on() {
    let wording = crate::design::Wording::new(&Design::default(), |_| true, &mut Vec::new());
    let name = |it: Technique| wording.get(&format!("technique.{}.name", it.name)).to_string();
    for (graded, hint) in hinted_samples() {
        let (text, board) = (printed(&hinted(), &graded.whole), &graded.puzzle.board);
        let (text, glossary) = text.split_once("The techniques").unwrap();
        assert!(!text.contains(['{', '}']) && !text.contains("Start at"), "{text}");
        let is_stated = |account: &Account| {
            let mut wanted = match &account.groundwork {
                Groundwork::None => Vec::new(),
                Groundwork::Techniques(easier) => easier.iter().copied().map(name).collect(),
                Groundwork::Marks(_) if text.contains("marks in the picture") => Vec::new(),
                Groundwork::Marks(marks) => Vec::from_iter(marks.iter().flat_map(|mark| {
                    let (square, digits) = mark.parts();
                    [format!("{} in r", symbol(digits.highest())), board.name(square)]
                })),
            };
            for each in &account.moves {
                let places = each.places.iter().filter(|place| !matches!(place, Place::House(..)));
                wanted.extend(
                    places.flat_map(Place::squares).chain(&each.squares).map(|&at| board.name(at)),
                );
                let digits = each
                    .digit
                    .filter(|_| each.technique != HIDDEN_SINGLE)
                    .into_iter()
                    .chain(each.digits.iter());
                wanted.extend(digits.map(|digit| format!(" {}", symbol(digit))));
            }
            wanted.iter().all(|words| text.contains(words))
        };
        for nudge in hint.leads() {
            assert!(nudge.accounts.iter().any(is_stated), "{nudge:?} in {text}");
            assert!(glossary.contains(wording.get(&format!("technique.{}.term", nudge.key.name))));
        }
        assert!(hint.stuck.iter().all(|stuck| text.contains(&name(stuck.key))), "{text}");
    }
}

#[test]
fn every_nudge_can_be_told_in_sixty_words_in_each_language() {
    for (graded, leads) in hinted_samples() {
        let hint = told(&graded.puzzle, leads);
        for language in Language::all() {
            let narrator = Narrator::new(language.lexicon(), &graded.puzzle);
            for nudge in [&hint.start].into_iter().chain(&hint.stuck) {
                let mut texts = nudge.tellings.iter().map(|it| narrator.sentences(&it.moves));
                // The question of where the solver is stuck comes before these.
                assert!(texts.any(|it| it.split(' ').count() + 10 <= MOST_HINT_WORDS), "{nudge:?}");
            }
        }
    }
}

#[test]
fn a_hint_names_its_clues_by_their_totals() {
    let text = printed(&hinted(), &made(Variant::Kakuro, Level::Hard));
    assert!(text.contains("crossed ones are ruled out") && !text.contains("A house is"), "{text}");
    let words = Vec::from_iter(text.split(' '));
    let runs = Vec::from_iter(
        words.windows(3).filter(|it| ["across", "down"].contains(&it[1]) && it[2] == "from"),
    );
    assert!(!runs.is_empty() && runs.iter().all(|it| it[0].parse::<u8>().is_ok()), "{text}");
}

#[test]
fn rows_and_columns_are_numbered_with_hints_unless_that_is_declined_or_has_no_room() {
    let graded = made(Variant::Classic, Level::Easy);
    let figures = |hints, coordinates| {
        let mut design = Design { hints, ..hinted() };
        design.page.coordinates = coordinates;
        let layout = BookLayout::new(&design, &classics(1)).unwrap();
        let volume = layout.set(&[Entry { graded: graded.clone().into(), hint: None }]).unwrap();
        pages(&volume.interior())[0].texts().filter(|text| text.parse::<u8>().is_ok()).count()
    };
    let plain = figures(false, None);
    let others = [figures(true, None), figures(false, Some(true)), figures(true, Some(false))];
    assert_eq!(others, [plain + 18, plain + 18, plain]);

    let narrow = |inside: usize, coordinates| {
        let mut design = hinted();
        (design.page.margins.inside, design.page.coordinates) = (Some(inside as f32), coordinates);
        design.page.large_print = Some(20);
        BookLayout::new(&design, &classics(1)).map(|layout| layout.warnings().len())
    };
    let widest = (100..400).step_by(5).rfind(|&it| narrow(it, Some(false)).is_ok()).unwrap();
    assert!(narrow(widest, Some(true)).is_err());
    assert_eq!(narrow(widest, None), narrow(widest, Some(false)).map(|count| count + 1));
}

#[test]
fn houses_are_named_as_a_reader_finds_them() {
    for (variant, house, name) in [
        (Variant::Classic, 3, "row 4"),
        (Variant::Classic, 10, "column 2"),
        (Variant::Classic, 18, "the top left box"),
        (Variant::Classic, 22, "the centre box"),
        (Variant::Classic, 25, "the bottom middle box"),
        (Variant::Diagonal, 28, "the diagonal through r1c9"),
        (Variant::Windoku, 27, "the window with r2c2"),
        (Variant::Samurai, 18, "row 1 of the top right grid"),
        (Variant::Samurai, 45, "column 7 of the centre grid"),
        (Variant::Samurai, 90, "the box with r1c1"),
    ] {
        let graded = made(variant, Level::Easy);
        let mut hint = graded.puzzle.engine().leads().unwrap();
        let places =
            vec![Place::House(house, graded.puzzle.engine().board.houses()[house].squares[0])];
        let (digits, squares) = Default::default();
        let single = Move { technique: HIDDEN_SINGLE, digit: Some(7), digits, places, squares };
        let account = &mut hint.start.accounts[0];
        (account.moves, account.key) = (vec![single], Some(0));
        let text = words(&hint_pages(&hinted(), &graded, Some(hint))[0]).join(" ");
        assert!(text.contains(&format!("Where can the 7 go in {name} (hidden single)?")), "{text}");
        assert!(text.contains("r2c5 is in the second row and the fifth column"));
    }
}

#[test]
fn the_glossary_speaks_only_of_what_the_book_has() {
    let graded = made(Variant::Killer, Level::Expert);
    let mut hint = graded.puzzle.engine().leads().unwrap();
    hint.start.accounts.truncate(1);
    hint.start.accounts[0].groundwork = Groundwork::Techniques(vec![FORCED_DIGIT, CLASH, POINTING]);
    let pages = hint_pages(&hinted(), &graded, Some(hint));
    let text = pages.iter().flat_map(words).collect::<Vec<_>>().join(" ");
    assert!(text.contains("to fill a cage uses") && text.contains("a line or a box,"), "{text}");
    assert!(
        [" arrow", " dot", "region", "Swordfish"].iter().all(|word| !text.contains(word)),
        "{text}"
    );
    assert!(printed(&hinted(), &made(Variant::Calcudoku, Level::Easy)).contains("is a line, and"));
}

#[test]
fn a_puzzle_without_a_hint_says_so_and_needs_no_glossary() {
    let pages = hint_pages(&hinted(), &made(Variant::Classic, Level::Easy), None);
    let text = words(&pages[0]).join(" ");
    assert!(text.contains("No square of this one comes easily."));
    assert!(!text.contains("The techniques"));
}

#[test]
fn a_book_of_brief_hints_needs_only_their_sentences_translated() {
    let wording: toml::Table = crate::DEFAULT_WORDING.parse().unwrap();
    let plain = wording["hints"].as_table().unwrap().iter().filter(|(_, text)| text.is_str());
    let plain = plain.filter(|(key, _)| !["cages", "pictures"].contains(&key.as_str()));
    let mut keys: Vec<String> = plain.map(|(key, _)| format!("hints.{key}")).collect();
    for technique in crate::words::techniques() {
        keys.extend(["name", "meaning"].map(|text| format!("technique.{technique}.{text}")));
    }
    keys.extend(["book.hints", "book.untitled"].map(String::from));
    let mut design = Design { brief_hints: true, ..hinted() };
    design.wording = keys.into_iter().map(|key| (key, "слово".into())).collect();
    design.wording.insert("hints.square".into(), "{row}/{column}".into());
    design.wording.insert("hints.stuck".into(), "после {filled}: {look}, {square}".into());
    for variant in [Variant::Killer, Variant::Battleship, Variant::Samurai] {
        let text = printed(&design, &made(variant, Level::Hard));
        assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()), "{text}");
    }
}

#[test]
fn rewording_a_brief_sentence_leaves_hints_in_full_and_english_ones_are_warned_of() {
    let graded = made(Variant::Classic, Level::Hard);
    let copy = reworded(&[("hints.start-here", "Begin at {square} ({technique}).")]);
    assert_eq!(printed(&copy, &graded), printed(&hinted(), &graded));
    let warnings = |texts: &[(&str, &str)]| {
        BookLayout::new(&reworded(texts), &classics(1)).unwrap().warnings().len()
    };
    assert_eq!(warnings(&[("book.language", "de")]), 1);
    assert_eq!(warnings(&[("book.language", "en-GB")]), 0);
    assert_eq!(warnings(&[("book.language", "EN-GB")]), 0);
    assert_eq!(warnings(&[("book.language", "")]), 0);
    assert_eq!(warnings(&[("book.language", "de"), ("hints.start", "Beginne bei {square}.")]), 1);
    let german = Language::read("de").unwrap().texts().iter();
    let whole = Vec::from_iter(german.map(|(key, text)| (key.as_str(), text.as_str())));
    let older = Vec::from_iter(whole.iter().copied().filter(|it| it.0 != "name.cage.with"));
    assert_eq!((warnings(&whole), warnings(&older)), (0, 1));
}

#[test]
fn each_nudge_has_a_picture_that_answers_neither() {
    for large_print in [false, true] {
        let mut design = Design { hint_pictures: true, ..hinted() };
        design.page.large_print = large_print.then_some(16);
        for variant in [Variant::Classic, Variant::Killer, Variant::Jigsaw] {
            let graded = made(variant, Level::Hard);
            let mut hint = graded.puzzle.engine().leads().unwrap();
            // Pencil marks would have a picture of their own.
            for lead in hint.stuck.iter_mut().chain([&mut hint.start]) {
                lead.accounts.iter_mut().for_each(|it| it.groundwork = Groundwork::None);
            }
            let pages = hint_pages(&design, &graded, Some(hint.clone()));
            let items = || pages.iter().flat_map(|page| &page.items);
            let shadings = items().filter(|item| matches!(item, Item::Fill(_, Paint::Grey(15))));
            assert_eq!(shadings.count(), hint.leads().count());
            let texts: Vec<String> = pages.iter().flat_map(Page::texts).collect();
            let queries = texts.iter().filter(|text| *text == "?").count();
            let is_answered = hint.stuck.iter().any(|stuck| stuck.ink[hint.start.square] != 0);
            assert_eq!(queries > 0, is_answered);
            // Each picture has every clue, and numbers its rows and columns.
            let plain = graded.puzzle.engine();
            let clues = plain.constraints().tallies.len();
            let shown: usize =
                hint.leads().map(|nudge| nudge.ink.filled().count() + 18 + clues).sum();
            let digits = texts.iter().filter(|text| text.parse::<u8>().is_ok()).count();
            // The hint has its number again only where it goes on in another column.
            let is_resumed = pages.iter().any(|page| {
                let mut shaded = page.items.iter().filter_map(|item| match item {
                    Item::Fill(path, Paint::Grey(15)) => path.bounds(),
                    _ => None,
                });
                super::texts(page).find(|it| it.text.starts_with("Stuck")).is_some_and(
                    |Text { origin, .. }| {
                        !shaded.any(|it| it.right > origin.x && it.bottom < origin.y)
                    },
                )
            });
            assert_eq!(digits + queries, shown + pages.len() + 1 + usize::from(is_resumed));
            assert!(
                !is_answered
                    || !texts.join(" ").split("Stuck").next().unwrap().contains("Where can the")
            );
        }
    }
}

#[test]
fn at_a_page_limit_long_hints_are_cut_short_with_a_warning_and_stay_within_the_plan() {
    // This margin is too narrow for a book of over 150 pages.
    let mut design = Design { hints: true, ..paperback(6.0, 9.0) };
    design.page.margins.inside = Some(27.0);
    let plan =
        |count| BookLayout::new(&design, &[section(&[run(Variant::Killer, Level::Expert, count)])]);
    let count = (50..150).rfind(|&count| plan(count).is_ok()).unwrap();
    let (layout, graded) = (plan(count).unwrap(), made(Variant::Killer, Level::Expert));
    let mut hint = graded.puzzle.tutor().hint().unwrap();
    hint.start.tellings = vec![[&hint.start.tellings[0].moves[..]; 8].concat().into()];
    let volume =
        layout.set(&vec![Entry { graded: graded.into(), hint: Some(hint) }; count]).unwrap();
    let (planned, real) = (layout.summary(), volume.summary().pages);
    assert!(planned.pages <= real && real <= planned.most_pages() && planned.most_pages() <= 150);
    assert!(volume.warnings[0].cause.contains("cut short"));
    let texts: Vec<String> = pages(&volume.interior()).iter().flat_map(Page::texts).collect();
    assert_eq!(texts.iter().filter(|line| line.starts_with("Start at")).count(), count);
}

#[test]
fn a_technique_beyond_a_books_puzzles_neither_fails_nor_lengthens_its_plan() {
    let most_pages = |technique: &str, name: &str| {
        let wording = [(format!("technique.{technique}.name"), name.into())].into();
        let design = Design { hints: true, wording, ..Design::default() };
        let sections = [section(&[run(Variant::Classic, Level::Medium, 60)])];
        BookLayout::new(&design, &sections).map(|layout| layout.summary().most_pages())
    };
    let (usual, long) = (most_pages("pointing", "pointing").unwrap(), "very long ".repeat(30));
    for beyond in ["dot-pair", "x-wing"] {
        assert_eq!([most_pages(beyond, &long), most_pages(beyond, "数")], [Ok(usual), Ok(usual)]);
    }
    assert!(most_pages("pointing", &long).unwrap() > usual);
    assert!(most_pages("pointing", "数").is_err());
}

#[test]
fn every_technique_that_a_hint_names_was_planned_for() {
    for variant in Variant::all() {
        let size = variant.default_size();
        for &level in variant.levels(size).iter().filter(|&&it| it >= Level::Easy).take(2) {
            let hint = made(variant, level).puzzle.tutor().hint().unwrap();
            for nudge in std::iter::once(hint.start).chain(hint.stuck) {
                let key = format!("technique.{}.meaning", nudge.key);
                let wording = [(key.clone(), "数".into())].into();
                let design = Design { hints: true, wording, ..Design::default() };
                let blamed = flaw(&design, &[section(&[run(variant, level, 1)])]).key;
                assert_eq!(blamed, format!("wording.{key}"), "{variant} {level}");
            }
        }
    }
}
