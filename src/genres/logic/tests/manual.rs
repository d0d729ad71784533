//! The manual's tables say what each genre does.

use super::*;

/// The cells of a variant's first row after a table's head.
fn row(page: &'static str, head: &str, variant: Variant) -> Vec<&'static str> {
    let mut lines = page.split_once(head).unwrap().1.lines();
    let line = lines.find(|line| line.starts_with(&format!("| `{variant}` |"))).unwrap();
    line.split('|').skip(2).map(str::trim).collect()
}

#[test]
fn each_is_listed_with_its_other_names_usual_size_and_ladder() {
    for variant in variants() {
        let logic = own(&*variant.genre().examples(None)[0].puzzle).board.logic();
        let listed = row(include_str!("../../../../docs/variants.md"), "| Also called |", variant);
        assert_eq!(listed[0], logic.aliases.join(", ").replace('-', " "));
        assert!(listed[2].contains(&format!("**{}**", logic.usual_size)), "{variant}");

        let listed = row(include_str!("../../../../docs/levels.md"), "| easy |", variant);
        for (&level, cell) in Level::ALL[1..].iter().zip(listed) {
            let rungs = logic.ladder.iter().filter(|it| it.level.ceiling() == level).map(|it| {
                let slant = if it.level == Level::Beginner { "*" } else { "" };
                format!("{slant}`{}`{slant}", it.name)
            });
            assert_eq!(cell, Vec::from_iter(rungs).join(", "), "{variant}");
        }
    }
}
