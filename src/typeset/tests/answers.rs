//! The pages of the answer key.

use super::*;

fn last_page(kinds: &[(Variant, usize)]) -> Page {
    let of = |&(variant, count): &(Variant, usize)| section(&[run(variant, Level::Easy, count)]);
    interior(&Design::default(), &Vec::from_iter(kinds.iter().map(of))).pop().unwrap()
}

#[test]
fn where_one_name_is_too_long_all_on_its_page_are_shortened() {
    let page =
        last_page(&[(Variant::Classic, 20), (Variant::Jigsaw, 2), (Variant::OddEvenFull, 2)]);
    let count = |name| words(&page).into_iter().filter(|&word| word == name).count();
    assert_eq!(["Sudoku", "Jigsaw", "Full Odd-Even"].map(count), [8, 2, 2], "{:?}", words(&page));
}

#[test]
fn a_last_samurai_joins_the_page_before_if_that_has_room() {
    let answers =
        |classics| grids(&last_page(&[(Variant::Classic, classics), (Variant::Samurai, 1)])).len();
    assert_eq!((answers(20), answers(24)), (9, 1));
}

#[test]
fn a_short_last_row_is_as_large_as_the_one_above() {
    let runs = [
        sized(Variant::Classic, 6, 2),
        run(Variant::Kakuro, Level::Easy, 1),
        sized(Variant::Classic, 6, 1),
    ];
    let page = interior(&Design::default(), &runs.map(|run| section(&[run]))).pop().unwrap();
    let [first, .., last] = grids(&page)[..] else { panic!() };
    assert!(
        last.top > first.bottom
            && is_close(first.left, last.left)
            && is_close(first.right, last.right)
    );
}

#[test]
fn kinds_of_many_sizes_stand_in_full_rows() {
    let kinds = [
        Variant::Classic,
        Variant::Kakuro,
        Variant::Calcudoku,
        Variant::Samurai,
        Variant::Killer,
        Variant::Futoshiki,
        Variant::Kakuro,
        Variant::Classic,
        Variant::Jigsaw,
        Variant::Samurai,
        Variant::Suguru,
    ];
    let sections = kinds.repeat(3).into_iter().map(|it| section(&[run(it, Level::Easy, 1)]));
    let mut rows: Vec<Vec<f32>> = Vec::new();
    for page in interior(&Design::default(), &Vec::from_iter(sections)) {
        // An answer's caption leads back to its puzzle.
        let is_key = words(&page).contains(&"Answers");
        let captions =
            page.links.chunk_by(|a, b| is_close(a.area.top, b.area.top)).filter(|_| is_key);
        rows.extend(captions.map(|row| row.iter().map(|link| link.area.centre().x).collect()));
    }
    assert_eq!(rows.concat().len(), 33);
    for row in &rows[..rows.len() - 1] {
        assert!(row.len() > 1 && is_close(row[0] + row[row.len() - 1], 210.0 * MM), "{rows:?}");
    }
}

#[test]
fn an_answer_of_a_dated_book_goes_by_its_date_and_by_its_number_only_if_its_day_has_several() {
    let first = jiff::civil::date(2027, 1, 1);
    let design = Design {
        job: crate::design::Job::Calendar { first: Some(first), days: None },
        ..Design::default()
    };
    let mut sections = classics(2);
    let captions = |sections: &[SectionOutline]| {
        let page = interior(&design, sections).pop().unwrap();
        Vec::from_iter(
            words(&page)
                .into_iter()
                .filter(|it| it.starts_with(char::is_numeric) && it.len() > 1)
                .map(String::from),
        )
    };
    assert_eq!(captions(&sections), ["1 January", "2 January"]);
    sections[0].dates = vec![first; 2];
    assert_eq!(captions(&sections), ["1 January, no. 1", "1 January, no. 2"]);
}
