//! Lists as lines of text, each under its title.

use super::Draft;
use super::items::{Item, Label, SEPARATORS, bare, is_marked, is_small, label, message, words};
use crate::canvas::tidy;
use crate::limits;

pub fn read(mut lines: Vec<Item>) -> Vec<Draft> {
    // A line that underlines a title does not part it from its words.
    lines.retain(|it| it.1.trim().is_empty() || it.1.contains(char::is_alphanumeric));
    for (_, text) in &mut lines {
        // The tab tells a number, or the o of Word's bullets, from a word.
        let tabbed =
            text.split_once('\t').filter(|it| !it.0.trim().is_empty() && bare(text) == bare(it.1));
        *text = tidy(&tabbed.map_or(text.clone(), |it| format!("• {}", it.1))).trim().into();
    }
    let parts = lines.split(|it| it.1.is_empty()).filter(|part| !part.is_empty());
    let mut paragraphs = Vec::from_iter(parts.map(<[Item]>::to_vec));
    // A word processor may leave an empty line after each.
    if paragraphs.iter().all(|lines| lines.len() == 1 && words(&lines[0]).len() == 1) {
        paragraphs = vec![paragraphs.concat()];
    }
    let (is_only, mut drafts) = (paragraphs.len() == 1, Vec::new());
    for mut lines in paragraphs {
        mark_numbers(&mut lines);
        (0..lines.len()).for_each(|at| add(&mut drafts, &lines, at, is_only));
    }
    drafts
}

/// Figures that count the lines are no part of them though they lack a point, and nor are letters
/// that do. One alone may be a word's own, as in "e. coli".
fn mark_numbers(lines: &mut [Item]) {
    let counts: [fn(usize) -> String; 2] =
        [|nth| format!("{} ", nth + 1), |nth| format!("{}. ", char::from(b'a' + (nth % 26) as u8))];
    for count in counts {
        let first = lines.iter().position(|it| it.1.starts_with(&count(0))).unwrap_or(lines.len());
        let counted = &mut lines[first..];
        if counted.len() > 1 && (0..).zip(&*counted).all(|(nth, it)| it.1.starts_with(&count(nth)))
        {
            (0..).zip(counted).for_each(|(nth, it)| it.1 = it.1.replacen(&count(nth), "• ", 1));
        }
    }
}

/// Adds one line of a paragraph to the last list, or starts another with it.
fn add(drafts: &mut Vec<Draft>, lines: &[Item], at: usize, is_only: bool) {
    let (line, text) = (lines[at].0, &lines[at].1[..]);
    let awaits_words = drafts.last().is_some_and(|it| it.items.is_empty());
    let is_first = at == 0 && !awaits_words;
    let dashed = [" - ", " – "].iter().find_map(|dash| text.split_once(dash));
    let halves = text.split_once(':').or(dashed.filter(|it| it.1.contains(SEPARATORS)));
    let halves = halves.map(|(head, rest)| (head, rest.trim_matches([' ', '*'])));
    let mut start = |title: &str, is_guessed: bool| {
        drafts.push(Draft { title: Some((line, title.into())), items: Vec::new(), is_guessed });
    };
    let is_one = |own: &str| !own.is_empty() && !own.contains(SEPARATORS);
    let mut rest = "";
    match halves {
        _ if message(bare(text)).is_some() => rest = text,
        Some((head, own)) if label(head) == Some(Label::Words) && awaits_words => rest = own,
        // "Puzzle 1: Pets", over its words.
        Some((head, own))
            if is_one(own)
                && (label(head) == Some(Label::Title)
                    || head.contains(char::is_numeric) && at == 0) =>
        {
            start(if label(head).is_some() { own } else { bare(text) }, false);
        }
        // "Star Trek: Nemesis", among other words.
        Some((_, own)) if is_one(own) && at > 0 && !is_list_line(&lines[0].1) => rest = text,
        Some((head, own)) => {
            start(bare(head), false);
            rest = own;
        }
        None if is_marked(text) || at > 0 && is_next_of(text, &lines[0].1) => start(text, false),
        None if is_first && is_title(lines, is_only) => {
            let is_plain = |it: &Item| words(it).len() == 1 && bare(&it.1) == it.1;
            start(bare(text), lines.get(1).is_some_and(is_plain));
        }
        None => {
            drafts.extend(is_first.then(Draft::default));
            rest = text;
        }
    }
    drafts.extend(drafts.is_empty().then(Draft::default));
    drafts.last_mut().into_iter().for_each(|it| it.items.extend(words(&(line, rest.into()))));
}

/// Whether it has a title and then words, as its neighbours then will too.
fn is_list_line(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(limits::SHORT_TEXT)];
    start.split_once(':').is_some_and(|it| it.1.contains(SEPARATORS))
}

/// Whether two lines differ only in their numbers, as "Week 2" and "Week 1" do.
fn is_next_of(text: &str, first: &str) -> bool {
    let stem = text.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_number = |rest: &str| rest.len() <= 4 && rest.parse::<u16>().is_ok();
    stem.ends_with(' ') && first.strip_prefix(stem).is_some_and(is_number)
}

/// Whether a paragraph's first line is its title. In a text that is one list, it must look like one.
fn is_title(lines: &[Item], is_only: bool) -> bool {
    let (first, others) = (&lines[0], &lines[1..]);
    let is_item = |item: &Item| bare(&item.1) != item.1;
    let is_row = |item: &Item| message(&item.1).is_none() && words(item).len() > 1;
    // "Sun, Sea and Sand" has a comma, and the words under it have none.
    if is_row(first) {
        return !is_small(&first.1) && !others.is_empty() && !others.iter().any(is_row);
    } else if is_item(first) {
        return !is_only && !others.iter().any(is_item);
    }
    let stands_out = label(&first.1).is_some() || others.iter().any(|it| is_row(it) || is_item(it));
    !is_only || !is_small(&first.1) || stands_out
}
