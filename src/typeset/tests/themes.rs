//! What themes share, and what they must leave alone.

use super::*;
use crate::canvas::{GridStyle, Type};
use crate::design::theme::STYLE;

fn themed(theme: usize) -> Design {
    Design { theme: Theme::built_in(theme), front: all_front_matter(), ..paperback(8.5, 11.0) }
}

#[test]
fn every_theme_file_has_just_the_settings_and_the_manual_has_them_all() {
    let tables = STYLE.described();
    let settings = tables
        .iter()
        .flat_map(|it| it.keys().iter().map(|key| format!("`{}.{}`", it.name, key.name)));
    for (name, file) in THEMES {
        let tables: toml::Table = file.parse().unwrap();
        let count: usize = tables.values().map(|table| table.as_table().unwrap().len()).sum();
        assert_eq!(count, settings.clone().count(), "{name}");
    }
    let manual = include_str!("../../../docs/themes.md");
    for key in settings {
        assert!(manual.contains(&key), "{key}");
    }
    assert_eq!(Theme::default().grid, GridStyle::default());
}

#[test]
fn a_themes_font_hands_the_words_that_it_lacks_to_noto_sans() {
    let fonts = Fonts::new(&Theme::built_in(3).typefaces).unwrap();
    let mut names = Vec::new();
    fonts.each_word("Big Судоку", Face::Heading, |place, _| {
        names.push(fonts.at(place).name.clone())
    });
    assert_eq!(names, ["Outfit-Bold", "Outfit-Bold", "NotoSans-Bold"]);
}

#[test]
fn a_page_names_its_variant_once_with_its_level() {
    let sections = only(run(Variant::Killer, Level::Hard, 2));
    let page = interior(&Design::default(), &sections).remove(0);
    let named: Vec<&str> = words(&page).into_iter().filter(|it| it.contains("Killer")).collect();
    assert_eq!(named, ["Killer Sudoku · Hard"]);
}

#[test]
fn captions_beside_grids_never_cost_a_page_or_shrink_a_square() {
    for theme in 0..THEMES.len() {
        let figures = |beside| {
            let mut design = themed(theme);
            design.theme.caption.beside = beside;
            let summary = summary(&design, &classics(60));
            (summary.pages, summary.sections[0].all.squares[0])
        };
        let (beside, above) = (figures(true), figures(false));
        assert!(beside.0 == above.0 && beside.1 > above.1, "{beside:?} {above:?}");
    }
}

#[test]
fn large_print_of_any_size_keeps_to_it_and_from_18_is_spaced_out() {
    for (theme, size) in (0..THEMES.len()).zip([16, 18, 20, 17, 24]) {
        let mut design = themed(theme);
        design.page.large_print = Some(size);
        with_interior(&design, &classics(20), |book| {
            let all = pages(&book);
            assert!(all.iter().flat_map(texts).all(|text| text.style.size >= f32::from(size)));
            assert!(all.iter().flat_map(texts).all(|text| text.style.face != Face::ItalicText));
            let spacing = book.fonts.leading(Type::regular(size.into())) / f32::from(size);
            assert_eq!(spacing >= 1.5, size >= 18);
        });
    }
}

#[test]
fn how_to_play_fills_its_page_however_the_user_has_worded_it() {
    let page = |design: &Design| {
        let all = with_interior(design, &classics(60), |book| pages(&book));
        let page = all.iter().rfind(|page| words(page).contains(&"How to Play")).unwrap();
        (all.len(), words(page).contains(&"Getting started"), grids(page).len())
    };
    let mut design = themed(0);
    let (count, has_tips, examples) = page(&design);
    assert_eq!((has_tips, examples), (true, 2));
    design.wording.insert("how-to-play.opening".into(), "Viel Spaß!".into());
    assert_eq!(page(&design), (count, true, 2));
}
