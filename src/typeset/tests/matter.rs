//! The pages of text: the introduction, How to Play, the openers and the running heads.

use super::*;

#[test]
fn each_item_of_a_list_starts_a_line_and_hangs_clear_of_its_marker() {
    let long = "and so on ".repeat(14);
    let text = format!("Since\n2027. Tips:\n9. Pencil\n10. Rubber\n{long}\n\n• Tea\n- Cake\n* Jam");
    let cover = Some(Cover { back_text: Some(text.clone()), ..Cover::default() });
    let mut design = Design { cover, ..paperback(6.0, 9.0) };
    design.front.introduction = Some(text);
    let volume = volume(&design, &classics(30));
    for page in [volume.interior().page(0), volume.cover().unwrap().page(0)] {
        let lines: Vec<&Text> =
            texts(&page).skip_while(|line| line.text != "Since 2027. Tips:").collect();
        let [_, nine, pencil, ten, rubber, turned, ..] = lines[..] else { panic!("{lines:?}") };
        assert_eq!([&nine.text, &pencil.text, &ten.text], ["9.", "Pencil", "10."]);
        assert!(rubber.origin.y > pencil.origin.y && turned.origin.y > rubber.origin.y);
        assert!([pencil, turned].iter().all(|line| is_close(line.origin.x, rubber.origin.x)));
        assert!(words(&page).windows(6).any(|run| run == ["•", "Tea", "•", "Cake", "•", "Jam"]));
    }
}

#[test]
fn a_long_number_of_a_markdown_list_keeps_its_size_and_its_distance() {
    let spec = "page.large_print = true\n[[text]]\ntext = '1999. The year I began.'";
    let design = crate::spec::Spec::parse(spec).unwrap().design;
    with_interior(&design, &classics(1), |book| {
        let page = book.page(0);
        let find = |start| texts(&page).find(|text| text.text.starts_with(start)).unwrap();
        let (number, words) = (find("1999."), find("The"));
        assert!(number.origin.x + book.fonts.width("1999.", number.style) < words.origin.x);
        assert_eq!(number.style.size, words.style.size);
    });
}

fn large_print() -> Design {
    let title = Some("Large Print Sudoku for Relaxing Afternoons".into());
    let mut design =
        Design { title, hints: true, front: all_front_matter(), ..paperback(6.0, 9.0) };
    design.page.large_print = Some(16);
    design
}

#[test]
fn a_running_head_with_room_for_only_one_names_the_section() {
    let pages = interior(&large_print(), &classics(30));
    let heads: Vec<&str> = pages.iter().filter_map(|page| words(page).first().copied()).collect();
    for section in ["Sudoku", "Hints", "Answers"] {
        assert!(heads.contains(&section), "{heads:?}");
    }
}

/// The text of each page of a book that has some words on it.
fn pages_with(design: &Design, sections: &[SectionOutline], phrase: &str) -> Vec<String> {
    let pages = interior(design, sections);
    pages.iter().map(|page| words(page).join(" ")).filter(|text| text.contains(phrase)).collect()
}

#[test]
fn an_example_of_another_size_than_its_rule_says_so() {
    let design = with_front(paperback(6.0, 9.0));
    let ruled = pages_with(&design, &classics(30), "holds 1 to 9");
    assert_eq!(ruled.len(), 2);
    assert!(ruled.iter().all(|text| text.contains("This 4×4 example uses 1 to 4.")));
    let fours = only(sized(Variant::Classic, 4, 90));
    assert!(pages_with(&design, &fours, "example uses").is_empty());
}

#[test]
fn a_rule_is_on_the_same_page_as_its_figure() {
    let ruled = pages_with(&large_print(), &classics(30), "Fill the grid");
    assert!(ruled.len() == 1 && ruled[0].contains("The shaded row"), "{ruled:?}");
}

#[test]
fn a_text_never_ends_in_a_few_lines_on_a_page_of_their_own() {
    let mut design = paperback(6.0, 9.0);
    for count in 20..60 {
        design.front.introduction = Some("A line.\n\n".repeat(count));
        let lines = pages_with(&design, &classics(24), "A line.");
        let lines: Vec<usize> = lines.iter().map(|text| text.matches("A line.").count()).collect();
        assert!(lines.iter().sum::<usize>() == count && lines.iter().all(|&n| n >= 8), "{lines:?}");
    }
}

#[test]
fn calcudoku_that_only_adds_is_taught_no_other_sign() {
    let design = with_front(Design::default());
    let signed = sized(Variant::Calcudoku, 4, 1);
    let both = [
        section(&[Run { sign: Some(crate::puzzle::Operator::Add), ..signed }]),
        section(&[signed]),
    ];
    let mut taught = interior(&design, &both[..1]);
    taught.retain(|page| words(page).join(" ").contains("add up to"));
    let taught: Vec<String> = taught.iter().map(|page| page.texts().collect()).collect();
    let [how_to_play, opener, _puzzle] = &taught[..] else { panic!("{taught:?}") };
    assert!(how_to_play.contains("3 + 4 + 4 = 11"));
    for text in [how_to_play, opener].map(|text| text.replace("4×4", "")) {
        assert!(text.contains("11+") && !text.contains(['×', '−', '÷']), "{text}");
    }
    assert_eq!(pages_with(&design, &both, "multiply for").len(), 1);
    assert_eq!(pages_with(&design, &both, "add up to").len(), 2);
    assert_eq!(pages_with(&design, &both, "make its number").len(), 2);
}

#[test]
fn a_month_may_start_its_weeks_on_sunday() {
    let first = Some(jiff::civil::date(2027, 8, 1));
    let mut design =
        Design { job: crate::design::Job::Calendar { first, days: None }, ..Design::default() };
    design.front.openers = true;
    // The first of August 2027 is a Sunday.
    for (week_start, column) in [(0, 6), (6, 0)] {
        let page = &interior(&Design { week_start, ..design.clone() }, &classics(31))[0];
        let left = |word: &str| texts(page).find(|text| text.text == word).unwrap().origin.x;
        let days = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
        assert_eq!(days.iter().filter(|day| left(day) < left("Su")).count(), column);
        let first = page.links[0].area;
        assert!((first.left..first.right).contains(&left("Su")));
    }
}
