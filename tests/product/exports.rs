//! An editor's month: `export` at a width, with names and captions.

use lopdf::content::Content;

use crate::pdf_text;
use crate::support::{Desk, FORMAT_1, LINE};

/// A desk with two puzzles a day in `days.jsonl`, from 28 February 2028.
fn days() -> Desk {
    let desk = Desk::new();
    let entry =
        |variant, level| format!("[[daily]]\nvariant = '{variant}'\nlevel = '{level}'\nsize = 6\n");
    desk.write("days.toml", entry("classic", "medium") + &entry("killer+diagonal", "easy"));
    desk.run("daily days.toml --date 2028-02-28 --days 3 -o days.pdf").succeeds();
    desk
}

fn names(desk: &Desk, folder: &str) -> Vec<String> {
    let all = desk.contents().into_keys();
    all.filter_map(|path| Some(path.strip_prefix(folder).ok()?.file_name()?.to_str()?.into()))
        .collect()
}

/// The width and height of a PDF's one page, and what draws it.
fn page(pdf: &[u8]) -> ([f32; 2], Content) {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let [page] = pdf.page_iter().collect::<Vec<_>>()[..] else { panic!("not one page") };
    let sides = pdf.get_dictionary(page).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
    (
        [2, 3].map(|at| sides[at].as_float().unwrap()),
        Content::decode(&pdf.get_page_content(page)).unwrap(),
    )
}

/// A PNG's width, and the grey and the opacity of each dot.
fn dots(bytes: &[u8]) -> (usize, Vec<[u8; 2]>) {
    let image = image::load_from_memory(bytes).unwrap().into_luma_alpha8();
    (image.width() as usize, image.pixels().map(|dot| dot.0).collect())
}

#[test]
fn a_month_is_named_and_captioned_by_date_and_its_pages_are_all_alike() {
    let desk = days();
    let mut arguments: Vec<&str> =
        "export days.jsonl --format pdf --width 80mm -o out --language fr --theme newspaper"
            .split(' ')
            .collect();
    arguments.extend(["--name", "{date}_{Variant}_{level}.pdf", "--first-number", "998"]);
    arguments.extend(["--title", "{side} {number} · {variant} · {level} · {date}"]);
    desk.feed(&arguments, "").succeeds();
    let names = names(&desk, "out");
    assert_eq!(names.len(), 12);
    assert_eq!(
        names[4..6],
        ["2028-02-29_classic_medium-answer.pdf", "2028-02-29_classic_medium.pdf"]
    );
    let sizes: Vec<_> =
        names.iter().map(|name| page(&desk.bytes(&format!("out/{name}"))).0).collect();
    assert!(
        (sizes[0][0] - 226.77).abs() < 0.01 && sizes.iter().all(|size| *size == sizes[0]),
        "{sizes:?}"
    );
    let text =
        pdf_text::pages(&desk.bytes("out/2028-03-01_classic_medium-answer.pdf")).concat().join(" ");
    assert!(text.starts_with("Solution 1002 · Sudoku · Moyen · Mercredi 1er mars 2028"), "{text}");
    // A second run replaces the first, and keeps no copies.
    assert!(!desk.feed(&arguments, "").succeeds().err.contains("warning"));
}

#[test]
fn every_variant_fills_its_width_in_black_and_only_a_white_dot_hides_the_page() {
    let desk = Desk::new();
    desk.write("all.jsonl", FORMAT_1);
    let export = "export all.jsonl --width 6in --dpi 100 --name {variant}{number} -o out --format";
    desk.run(&format!("{export} png")).succeeds();
    desk.run(&format!("{export} pdf")).succeeds();
    for name in names(&desk, "out") {
        let bytes = desk.bytes(&format!("out/{name}"));
        if name.ends_with(".pdf") {
            let ([width, _], content) = page(&bytes);
            let is_foreign =
                |step: &lopdf::content::Operation| ["rg", "RG", "Do"].contains(&&*step.operator);
            assert!(width == 432.0 && !content.operations.iter().any(is_foreign), "{name}");
            continue;
        }
        let (width, dots) = dots(&bytes);
        let is_inked =
            |column| dots.iter().skip(column).step_by(width).any(|dot| dot[0] == 0 && dot[1] > 200);
        assert!(
            width == 600 && is_inked(0) && (is_inked(599) || name.starts_with("battleship")),
            "{name}"
        );
        let white = dots.iter().filter(|dot| dot[0] > 250 && dot[1] > 200).count();
        assert!(dots.iter().filter(|dot| dot[1] == 0).count() > dots.len() / 4, "{name}");
        // Where thermometers cross, one has a white edge.
        let allowed = if name.starts_with("thermo") { dots.len() / 500 } else { 0 };
        assert!(
            if name.starts_with("kropki") { white > 0 } else { white <= allowed },
            "{name}: {white}"
        );
    }
}

#[test]
fn what_cannot_be_exported_is_refused_with_its_remedy_and_nothing_is_written() {
    let desk = days();
    desk.write("bare.txt", LINE);
    for (arguments, phrases) in [
        ("days.jsonl --name {date}", &["puzzles 1 and 2", "2028-02-28.pdf", "{number}"][..]),
        ("days.jsonl --name ../{number}", &["names a folder"]),
        ("days.jsonl --name {number}?", &["Windows"]),
        ("days.jsonl --name .{number}", &["hide"]),
        ("days.jsonl --name {day}", &["{date}"]),
        ("days.jsonl --name {number}.png", &["format is pdf"]),
        ("bare.txt --name NUL", &["device"]),
        (&format!("bare.txt --name {}", "é".repeat(101)), &["limit of 200"]),
        ("bare.txt --name {date}", &["no date", "--date"]),
        ("bare.txt --title {date}", &["no date", "--date"]),
        ("bare.txt --theme newspapr", &["did you mean `newspaper`?"]),
        ("bare.txt --width 80", &["no unit"]),
        ("bare.txt --width 2mm", &["from 10 to 1200 mm"]),
        ("bare.txt --width 8cm --answer-width 2cm", &["the answer to a 9×9 classic", "at least"]),
        ("days.jsonl --date 9999-12-31", &["past the year 9999"]),
    ] {
        desk.run(&format!("export {arguments} --format pdf -o out")).fails(2, phrases);
        assert!(!desk.path("out").exists());
    }
}

#[test]
fn the_width_that_a_refusal_asks_for_does_for_every_puzzle_of_the_file() {
    let desk = Desk::new();
    desk.write("all.jsonl", FORMAT_1);
    let export =
        |width: &str| desk.run(&format!("export all.jsonl --format svg -o a --width {width}"));
    let refusal = export("20mm").fails(2, &["at least"]).err;
    let least = refusal.split("at least ").nth(1).unwrap().split(' ').next().unwrap();
    export(&format!("{least}mm")).succeeds();
}

#[test]
fn undated_puzzles_take_a_day_each_and_a_title_with_stray_braces_is_warned_of() {
    let desk = Desk::new();
    desk.write("two.txt", format!("{LINE}\n{LINE}"));
    let run = desk.run(
        "export two.txt --format svg -o out --date 2027-12-31 --name {side}{date} --title {dat}",
    );
    assert!(run.succeeds().err.contains("printed as they are"));
    assert_eq!(names(&desk, "out")[2..], ["puzzle2027-12-31.svg", "puzzle2028-01-01.svg"]);
    assert!(desk.text("out/puzzle2028-01-01.svg").contains(">{dat}<"));
}

#[test]
fn an_image_too_large_to_draw_is_bad_input() {
    let desk = Desk::new();
    desk.write("one.txt", LINE);
    desk.run("export one.txt --format png --dpi 1200 --width 1000mm -o out")
        .fails(2, &["100 million"]);
}
