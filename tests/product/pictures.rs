//! The user's pictures, from their files to the PDF, SVG and PNG.

use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::{ImageEncoder, ImageFormat, RgbImage, RgbaImage};
use lopdf::Stream;
use puzzlebook::{Book, Plan, Spec};

use crate::support::{Desk, WORKERS, embedded, filler, pages, picture};

fn ornamented(name: &str, more: &str) -> String {
    format!("seed = 1\nfront.ornament = \"{name}\"\n{more}\n{}", filler(24))
}

fn book(name: &str, bytes: &[u8], more: &str) -> Book {
    pages(&ornamented(name, more), &[(name, bytes)]).unwrap().to_book(&WORKERS).unwrap()
}

fn number(stream: &Stream, key: &str) -> u32 {
    stream.dict.get(key.as_bytes()).unwrap().as_i64().unwrap() as u32
}

fn space(stream: &Stream) -> &[u8] {
    stream.dict.get(b"ColorSpace").unwrap().as_name().unwrap()
}

/// The one picture of a PDF, which is in RGB.
fn only(pdf: &[u8]) -> RgbImage {
    let [stream] = &embedded(pdf)[..] else { panic!("not one picture") };
    match image::load_from_memory(&stream.content) {
        Ok(jpeg) => jpeg.into_rgb8(),
        Err(_) => {
            let samples = stream.decompressed_content().unwrap();
            RgbImage::from_raw(number(stream, "Width"), number(stream, "Height"), samples).unwrap()
        }
    }
}

/// Which of its quarters is the red one, in reading order.
fn red_quarter(pixels: &RgbImage) -> Option<u32> {
    let (width, height) = pixels.dimensions();
    (0..4).find(|i| {
        pixels.get_pixel(width * (1 + i % 2 * 2) / 4, height * (1 + i / 2 * 2) / 4)[0] > 150
    })
}

fn png(pixels: RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_photo_comes_the_right_way_up_and_without_its_notes() {
    let plain = picture("a.jpg", 96, 64);
    for (orientation, quarter) in (1..=8).zip([0, 1, 3, 2, 0, 1, 3, 2]) {
        let exif = b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let photo = [&plain[..2], exif, &[orientation, 0, 0, 0, 0, 0, 0], &plain[2..]].concat();
        let book = book("a.jpg", &photo, "");
        let shown = only(book.pdf());
        assert_eq!(shown.dimensions(), if orientation > 4 { (64, 96) } else { (96, 64) });
        assert_eq!(red_quarter(&shown), Some(quarter), "{orientation}");
        assert!(!book.pdf().windows(4).any(|bytes| bytes == b"Exif"));
    }
}

#[test]
fn a_wide_gamut_picture_is_converted_to_srgb() {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    // This is sRGB's pure red.
    encoder.write_image(&[234, 51, 35], 1, 1, image::ExtendedColorType::Rgb8).unwrap();
    let [red, green, blue] = only(book("a.png", &bytes, "").pdf()).get_pixel(0, 0).0;
    assert!(red > 250 && green < 12 && blue < 12, "{red} {green} {blue}");
}

#[test]
fn a_cmyk_photo_has_the_colours_that_its_profile_gives_or_those_of_pure_inks() {
    let orange = include_bytes!("../pictures/orange-cmyk.jpg");
    let find = |mark: &[u8]| orange.windows(mark.len()).position(|it| it == mark).unwrap();
    let (mut unprofiled, mut without_yellow) = (orange.to_vec(), orange.to_vec());
    unprofiled[find(b"ICC_PROFILE")] = b'X';
    // The table starts with a curve for each ink.
    let table = find(b"mft2");
    let curve = 2 * usize::from(u16::from_be_bytes([orange[table + 48], orange[table + 49]]));
    without_yellow[table + 52 + 2 * curve..][..curve].fill(0);
    for (bytes, wanted) in [
        (&orange[..], [255, 127, 0]),
        (&unprofiled, [255, 127, 0]),
        (&without_yellow, [255, 127, 255]),
    ] {
        let found = only(book("a.jpg", bytes, "").pdf()).get_pixel(3, 3).0;
        assert!(found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 12), "{found:?}");
    }
}

#[test]
fn transparency_is_flattened_onto_the_paper_or_the_cover() {
    let logo =
        png(RgbaImage::from_fn(3, 1, |x, _| [255, 255, 0, [0, 128, 255][x as usize]].into()));
    let book = book("a.png", &logo, "[cover]\nlogo = \"a.png\"\ncolour = \"#000080\"");
    assert_eq!(only(book.pdf()).into_raw(), [255, 255, 255, 255, 255, 127, 255, 255, 0]);
    assert_eq!(only(book.cover_pdf().unwrap()).into_raw(), [0, 0, 128, 128, 128, 63, 255, 255, 0]);
    assert!(!embedded(book.pdf())[0].dict.has(b"SMask"));
}

#[test]
fn colour_suits_the_stock() {
    for (page, wanted) in [
        ("", "DeviceRGB"),
        ("printer = \"kdp\"", "DeviceGray"),
        ("printer = \"kdp\"\nstock = \"Premium Color\"", "DeviceRGB"),
        ("printer = \"ingram\"", "DeviceGray"),
    ] {
        for name in ["a.png", "a.jpg"] {
            let book = book(name, &picture(name, 16, 16), &format!("[page]\n{page}"));
            assert_eq!(space(&embedded(book.pdf())[0]), wanted.as_bytes(), "{page}");
        }
    }
}

#[test]
fn a_picture_that_is_shown_twice_is_embedded_once() {
    let more = "[cover]\nlogo = \"a.png\"\nspine = \"1in\"\n[page]\nprinter = \"ingram\"";
    let spec = ornamented("a.png", more) + &filler(30);
    let pages = pages(&spec, &[("a.png", &picture("a.png", 40, 40))]).unwrap();
    let svg = pages.cover().unwrap().to_svg();
    assert_eq!((svg.matches("<image").count(), svg.matches("<use").count()), (1, 2));
    assert_eq!(embedded(pages.to_book(&WORKERS).unwrap().cover_pdf().unwrap()).len(), 1);
}

#[test]
fn a_screen_gets_the_same_picture_with_fewer_pixels() {
    let spec = format!("seed = 1\n[cover]\nimage = \"a.png\"\nlettering = false\n{}", filler(1));
    let pages = pages(&spec, &[("a.png", &picture("a.png", 3000, 2090))]).unwrap();
    let cover = pages.cover().unwrap();
    let drawn = image::load_from_memory(&cover.to_png(30).unwrap()).unwrap().into_rgb8();
    assert_eq!((red_quarter(&drawn), drawn.get_pixel(400, 300).0), (Some(0), [0, 0, 200]));
    let svg = cover.to_svg();
    let data = svg.split("base64,").nth(1).unwrap().split('"').next().unwrap();
    let bytes = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, data).unwrap();
    let preview = image::load_from_memory(&bytes).unwrap().into_rgb8();
    assert!(red_quarter(&preview) == Some(0) && (900..=1400).contains(&preview.width()));
}

#[test]
fn too_few_pixels_get_one_warning_before_any_puzzle_is_made() {
    let desk = Desk::new();
    let spec = format!("page.paper = \"6x9in\"\n[cover]\nimage = \"a.png\"\n{}", filler(1));
    desk.write("book.toml", spec).write("a.png", picture("a.png", 1225, 1850));
    let plan = Plan::new(&Spec::open(desk.path("book.toml")).unwrap(), &WORKERS).unwrap();
    let [warning] = plan.warnings() else { panic!("{:?}", plan.warnings()) };
    assert!(warning.cause().contains("200 pixels to the inch"), "{warning}");
    assert!(warning.hint().unwrap().ends_with("use one of 1838 by 2775"), "{warning}");
    assert_eq!(desk.run("build book.toml").succeeds().err.matches("blurred").count(), 1);
    desk.write("a.png", picture("a.png", 1838, 2775));
    assert!(!desk.run("check book.toml").succeeds().err.contains("warning"));
}

#[test]
fn what_is_no_sound_picture_is_refused_at_its_line() {
    let (jpeg, png) = (picture("a.jpg", 400, 400), picture("a.png", 400, 400));
    let mut huge = jpeg.clone();
    let frame = huge.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);
    for (bytes, cause) in [
        (&b""[..], "is not a PNG or JPEG picture"),
        (b"GIF89a", "is not a PNG or JPEG picture"),
        (b"<svg/>", "is not a PNG or JPEG picture"),
        (&jpeg[..jpeg.len() * 3 / 4], "is damaged or cut short"),
        (&jpeg[..30], "is damaged or cut short"),
        (&png[..png.len() / 2], "is damaged or cut short"),
        (&huge, "has 10000 by 10000 pixels, over the limit of 80 million"),
    ] {
        let error = pages(&ornamented("a.jpg", ""), &[("a.jpg", bytes)]).unwrap_err();
        let [fault] = error.faults() else { panic!("{error}") };
        assert!(fault.cause().starts_with(&format!("`a.jpg` {cause}")), "{error}");
        assert_eq!(fault.line(), Some(2));
    }
    // The bytes decide, not the name, and what follows a photo is no part of it.
    assert_eq!(
        book("a.png", &[&jpeg[..], b"a video"].concat(), "").pages(),
        book("a.jpg", &png, "").pages()
    );
}

#[test]
fn no_damage_to_a_picture_causes_a_panic() {
    for name in ["a.jpg", "a.png"] {
        let sound = picture(name, 24, 16);
        let spec = format!("seed = 1\nfront.ornament = \"{name}\"\n{}", filler(1));
        let refused = (0..sound.len()).step_by(5).filter(|&at| {
            let mut bytes = sound.clone();
            bytes[at] ^= 0x15;
            pages(&spec, &[(name, &bytes)]).map(|pages| pages.page(1).unwrap().to_svg()).is_err()
        });
        assert!(refused.count() > 3);
    }
}

#[test]
fn a_home_pdf_asks_to_be_printed_at_actual_size() {
    let book = book("a.png", &picture("a.png", 8, 8), "cover = true");
    for pdf in [book.pdf(), book.cover_pdf().unwrap()] {
        let file = lopdf::Document::load_mem(pdf).unwrap();
        let preferences = file.catalog().unwrap().get(b"ViewerPreferences").unwrap();
        let scaling = preferences.as_dict().unwrap().get(b"PrintScaling").unwrap();
        assert_eq!(scaling.as_name().unwrap(), b"None");
    }
}

#[test]
fn a_spec_may_have_two_hundred_pictures_and_no_more() {
    let (dot, names) =
        (picture("a.png", 1, 1), Vec::from_iter((0..201).map(|i| format!("{i}.png"))));
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (&name[..], &dot[..])).collect();
    let showing = |count: usize| {
        let text: String = names[..count].iter().map(|name| format!("![]({name})\n\n")).collect();
        pages(&format!("[[text]]\ntitle = 'A'\ntext = '''{text}'''\n{}", filler(1)), &files)
    };
    // They are one picture under many names.
    assert_eq!(embedded(showing(200).unwrap().to_book(&WORKERS).unwrap().pdf()).len(), 1);
    assert!(showing(201).unwrap_err().to_string().contains("over the limit of 200 files"));
}
