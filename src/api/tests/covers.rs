//! Whatever the book, every word of its cover is in a safe place and can be read.

use image::{DynamicImage, ImageFormat, RgbImage, RgbaImage};
use proptest::prelude::*;
use proptest::sample::select;

use crate::canvas::{Document, Face, INCH, Image, Item, Rect, Text, point};
use crate::design::theme::{THEMES, Theme};
use crate::design::{COVER_LAYOUTS, Cover, Design, SHOPS};
use crate::export::png;
use crate::genres::Variant;
use crate::puzzle::Level;
use crate::typeset::BookLayout;
use crate::typeset::tests::{classics, paperback, run, runner, section, volume};

/// Stripes of black, white and strong colours, on which no one ink can be read.
fn art(width: u32, height: u32) -> Image {
    let stripe =
        |x: u32, y: u32| [0, 1, 2].map(|bit| if (x + y) >> bit & 1 == 0 { 0 } else { 255 });
    picture(RgbImage::from_fn(width, height, |x, y| stripe(x, y).into()))
}

fn picture(pixels: impl Into<DynamicImage>) -> Image {
    let mut bytes = std::io::Cursor::new(Vec::new());
    pixels.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    Image::new("art", bytes.into_inner()).unwrap()
}

/// A pale sky over dark land, which want opposite inks.
fn landscape() -> Image {
    picture(RgbImage::from_fn(130, 90, |_, y| [250 - 2 * y as u8, 240 - 2 * y as u8, 130].into()))
}

/// A logo that is clear but for a ring, which runs a tenth of its width in from the middle of each side.
fn ring(colour: [u8; 3]) -> Image {
    picture(RgbaImage::from_fn(100, 100, |x, y| {
        let far = x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2);
        let [red, green, blue] = colour;
        [red, green, blue, if (33 * 33..47 * 47).contains(&far) { 255 } else { 0 }].into()
    }))
}

/// As WCAG defines it.
fn contrast(a: [u8; 3], b: [u8; 3]) -> f32 {
    let [a, b] = [a, b].map(|colour| {
        let linear = colour.map(|part| match f32::from(part) / 255.0 {
            part @ ..0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    });
    a.max(b) / a.min(b)
}

fn check(design: &Design, cover: Document, spine: f32) {
    let (page, rules, fonts) = (cover.page(0), design.page.shop.cover, cover.fonts);
    let mut words: Vec<(&Text, Rect)> = Vec::new();
    for item in &page.items {
        match item {
            Item::Text(text) if text.style.size < 7.0 => panic!("{text:?}"),
            Item::Text(text) if !text.style.face.is_grid() => {
                words.extend(fonts.outline(text).bounds().map(|ink| (text, ink)));
            }
            Item::Stroke(_, stroke) => assert!(stroke.width >= 0.75),
            _ => {}
        }
    }
    let mut wordless = page.clone();
    wordless.items.retain(|item| !matches!(item, Item::Text(_)));
    let (size, bleed) = (cover.size, cover.bleed);
    let behind = Document { draw: Box::new(move |_| wordless.clone()), ..cover };
    let behind = image::load_from_memory(&png(&behind, 0, 72).unwrap()).unwrap().into_rgb8();

    let (margin, middle) =
        (if design.page.shop.name == "Lulu" { 0.5 } else { 0.25 } * INCH, size.width / 2.0);
    let fold = spine / 2.0 + rules.hinge + rules.crease + 0.25 * INCH;
    let safe = Rect::new(Default::default(), size).grown(-bleed - margin);
    for (i, &(text, ink)) in words.iter().enumerate() {
        let (left, right) = match ink.left + ink.right - size.width {
            off if off.abs() < spine => (
                middle - spine / 2.0 + rules.spine_clearance,
                middle + spine / 2.0 - rules.spine_clearance,
            ),
            ..0.0 => (safe.left, middle - fold),
            _ => (middle + fold, safe.right),
        };
        let safe = Rect { left, right, ..safe }.grown(0.3);
        assert!(safe.union(ink) == safe, "{text:?} leaves {safe:?}");
        let overlapped =
            words[..i].iter().find(|(_, other)| other.within(ink.grown(-0.3)).is_some());
        assert!(overlapped.is_none(), "{text:?} is over {overlapped:?}");

        // Letters with an edge all round them are read against that.
        let letters = fonts.outline(text);
        let has_edge = |item: &Item| {
            matches!(item, Item::Stroke(path, edge) if *path == letters
                && edge.width >= (0.14 * text.style.size).max(1.5)
                && contrast(edge.paint.rgb(), text.style.paint.rgb()) >= 7.0)
        };
        if text.turned && page.items.iter().any(has_edge) {
            continue;
        }
        let dots = (ink.left as u32 + 1..ink.right as u32)
            .flat_map(|x| (ink.top as u32 + 1..ink.bottom as u32).map(move |y| (x, y)));
        // Letters with an outline have it behind them only where they have ink.
        let least = if text.style.size >= 14.0 { 3.0 } else { 3.5 };
        let legible: Vec<bool> = dots
            .map(|(x, y)| contrast(behind.get_pixel(x, y).0, text.style.paint.rgb()) >= least)
            .collect();
        let is_outlined = text.style.face == Face::Heading && page.items.iter().any(|item| matches!(item, Item::Stroke(path, _) if path.0.len() > 8 && path.bounds().is_some_and(|all| all.grown(0.1).union(ink) == all.grown(0.1))));
        let share = legible.iter().filter(|&&is| is).count() as f32 / legible.len().max(1) as f32;
        let least_share = if is_outlined { 0.4 } else { 0.98 };
        assert!(legible.is_empty() || share > least_share, "{text:?}: {share}");
    }
}

#[test]
fn words_are_safe_apart_and_legible_in_every_layout() {
    let titles = [
        "Go",
        "Winter Puzzles",
        "The Really Enormous Bumper Book of Ångström’s Jiggly Sudoku for Grown-Ups",
    ];
    let trims = [
        (4.25, 6.875),
        (5.5, 8.5),
        (6.0, 9.0),
        (7.0, 10.0),
        (8.5, 8.5),
        (8.5, 11.0),
        (9.0, 7.0),
        (8.25, 6.0),
    ];
    let variants = [Variant::Classic, Variant::Killer, Variant::Samurai, Variant::Calcudoku];
    let look =
        (select(&COVER_LAYOUTS[..]), 0..THEMES.len(), any::<[u8; 3]>(), 0..5, any::<[bool; 3]>());
    let book = (
        select(SHOPS),
        select(trims.to_vec()),
        select(titles.to_vec()),
        select(variants.to_vec()),
        select(vec![0, 2, 16]),
        select(vec![80, 260]),
    );
    let checked = std::cell::Cell::new(0);
    let property = runner(90).run(&(look, book), |(look, book)| {
        let ((_, layout), theme, colour, picture, [is_full, is_large, is_folded]) = look;
        let (shop, (width, height), title, variant, sentences, count) = book;
        let mut design = paperback(width, height);
        (design.page.shop, design.page.per_page, design.theme) =
            (shop, Some(1), Theme::built_in(theme));
        design.page.large_print =
            (is_large && width >= 7.0 && variant == Variant::Classic).then_some(16);
        design.page.booklet = is_folded && !shop.binds && width > 8.0;
        let given = |text: &str| is_full.then(|| text.to_string());
        (design.title, design.subtitle) =
            (Some(title.into()), given("Gently graded, for quiet days"));
        (design.author, design.series, design.volume) =
            (given("Jo Quigley"), given("Owl Books"), given("12"));
        design.front.isbn = given("978-0-306-40615-7");
        design.cover = Some(Cover {
            layout: Some(layout),
            colour: Some(colour),
            back_text: (sentences > 0)
                .then(|| "Puzzles for long evenings, each with one answer. ".repeat(sentences)),
            image: [art(60, 90), art(130, 90), landscape()].get(picture as usize).cloned(),
            logo: is_full.then(|| if is_folded { art(30, 20) } else { ring(colour) }),
            spine: shop.wants_pdfx.then_some(0.0025 * INCH * count as f32),
            ..Cover::default()
        });
        let sections =
            [section(&[run(variant, Level::Easy, count), run(Variant::Classic, Level::Hard, 2)])];
        // Not every shop has every trim, nor has every trim room for every grid.
        if BookLayout::new(&Design { cover: None, ..design.clone() }, &sections).is_ok() {
            let volume = volume(&design, &sections);
            check(&design, volume.cover().unwrap(), volume.summary().spine.unwrap_or(0.0));
            checked.set(checked.get() + 1);
        }
        Ok(())
    });
    property.unwrap();
    assert!(checked.get() >= 45, "{checked:?}");
}

/// A 6 × 9 in cover at a pixel to the point, with the places of its pictures and the spine's width.
fn drawn(cover: Cover) -> (RgbImage, Vec<Rect>, f32) {
    let mut design = Design { cover: Some(cover), ..paperback(6.0, 9.0) };
    design.subtitle = Some("Gently graded, for quiet days".into());
    (design.author, design.page.per_page) = (Some("Jo Quigley".into()), Some(1));
    let volume = volume(&design, &classics(200));
    let cover = volume.cover().unwrap();
    let dots = image::load_from_memory(&png(&cover, 0, 72).unwrap()).unwrap().into_rgb8();
    (dots, cover.page(0).images().map(|it| it.area).collect(), volume.summary().spine.unwrap())
}

#[test]
fn words_and_a_logo_hide_little_of_a_picture() {
    for (_, layout) in COVER_LAYOUTS {
        // The picture is seen where its negative gives another colour.
        let [(dots, places, spine), (negative, ..)] = [0, 1].map(|odd| {
            let stripe = |x: u32, _| [if x / 40 % 2 == odd { 0 } else { 255 }; 3].into();
            let (image, logo) = (picture(RgbImage::from_fn(920, 666, stripe)), ring([20, 20, 60]));
            drawn(Cover {
                layout: Some(layout),
                image: Some(image),
                logo: Some(logo),
                ..Cover::default()
            })
        });
        let hidden = |area: Rect| {
            let rows = area.top as u32..area.bottom as u32;
            let all = rows.flat_map(|y| (area.left as u32..area.right as u32).map(move |x| (x, y)));
            let is_hidden =
                |(x, y)| dots.get_pixel(x, y)[1].abs_diff(negative.get_pixel(x, y)[1]) < 80;
            all.clone().filter(|&at| is_hidden(at)).count() as f32 / all.count() as f32
        };
        let (whole, middle) = (places[0], places[0].centre().x);
        let front = hidden(Rect { left: middle + spine / 2.0, ..whole });
        let spine =
            hidden(Rect { left: middle - spine / 2.0, right: middle + spine / 2.0, ..whole });
        // The ring itself is 35% of the logo.
        let logo = hidden(places[2]);
        assert!(front < 0.13 && spine < 0.25 && logo < 0.42, "{layout:?}: {front} {spine} {logo}");
    }
}

#[test]
fn a_clear_logo_has_no_tile_and_shows_on_any_colour() {
    let cases = (select(&COVER_LAYOUTS[..]), any::<[u8; 3]>(), any::<[u8; 3]>(), any::<bool>());
    let property = runner(24).run(&cases, |((_, layout), colour, other, is_alike)| {
        let own = if is_alike { colour } else { other };
        let (layout, colour, logo) = (Some(layout), Some(colour), Some(ring(own)));
        let (dots, places, _) = drawn(Cover { layout, colour, logo, ..Cover::default() });
        assert_eq!(places.len(), 2);
        for place in places {
            let dot = |across: f32| {
                let at = place.centre() + point(across * place.size().width, 0.0);
                dots.get_pixel(at.x as u32, at.y as u32).0
            };
            let (ground, ink) = (dot(-0.55), dot(0.4));
            assert!(dot(0.0) == ground && contrast(ink, ground) > 2.0, "{ink:?} on {ground:?}");
            assert!(ink == own || contrast(own, ground) < 2.4, "{own:?} became {ink:?}");
        }
        Ok(())
    });
    property.unwrap();
}
