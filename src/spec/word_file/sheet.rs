//! Lists in a spreadsheet: one to a row, one to a column, or a word to a row beside its title.

use std::collections::HashMap;

use super::items::{self, Item, Label, SEPARATORS, label};
use super::{Draft, paragraphs};
use crate::error::{Fault, quote};
use crate::limits;
use crate::names::fold;
use crate::spec::cells::ListLine;

/// Few lists are shorter, so a sheet that is narrower than this has its lists the long way.
const SHORTEST: usize = 7;

/// A row or a column.
type Line = Vec<Item>;

/// Its lists, and a warning if anything of it is left out.
pub fn read(mut rows: Vec<ListLine>) -> Result<(Vec<Draft>, Option<Fault>), Fault> {
    let item = |row: &ListLine, at: usize| (row.line, row.cell(at).to_string());
    let filled = |row: &ListLine| Vec::from_iter(row.filled().map(|it| (row.line, it.to_string())));
    let Some(first_wide) = rows.iter().position(|row| row.filled().count() > 1) else {
        let parted = |at: usize| at > 0 && rows[at].line > rows[at - 1].line + 1;
        let lines = (0..rows.len())
            .flat_map(|at| parted(at).then(Item::default).into_iter().chain(filled(&rows[at])));
        return Ok((paragraphs::read(lines.collect()), None));
    };
    let banner = Vec::from_iter(rows.drain(..first_wide).flat_map(|row| filled(&row)));
    drop_spare_columns(&mut rows);
    let width = rows.iter().map(length).max().unwrap_or(0);
    let one_list = || {
        Ok((
            paragraphs::read([banner.clone(), rows.iter().flat_map(filled).collect()].concat()),
            None,
        ))
    };
    if width == 1 || rows.len() == 1 {
        return one_list();
    } else if width * rows.len() > limits::WORD_CELLS {
        let cause = format!("this sheet has more than the limit of {} cells", limits::WORD_CELLS);
        return Err(Fault::new(cause, "give each list one row or one column, under its title"));
    }
    let across =
        Vec::from_iter(rows.iter().map(|row| Vec::from_iter((0..width).map(|at| item(row, at)))));
    let down =
        Vec::from_iter((0..width).map(|at| Vec::from_iter(rows.iter().map(|row| item(row, at)))));
    let corner = &across[0][0].1;
    let has_titles = items::is_marked(corner)
        || has_headings(&across)
        || has_headings(&down)
        || !items::is_small(corner)
            && items::bare(corner) == corner
            && !banner.iter().any(|it| items::is_marked(&it.1));
    let lines = match are_rows(&across, &down).filter(|_| banner.is_empty() || has_titles) {
        Some(true) => across,
        Some(false) => down,
        None if !banner.is_empty() && !has_titles => return one_list(),
        None => {
            let cause =
                "it is not clear whether the lists of this sheet are its rows or its columns";
            let hint = "end each title with a colon, as in `Animals:`; if it is all one list, put that alone on a first row";
            return Err(Fault::new(cause, hint));
        }
    };
    let (drafts, unused) = drafts(&lines);
    let doubt = banner.into_iter().chain(unused).next().map(|(line, text)| {
        let cause = format!(
            "{} is no list's title, and is left out with anything that it heads",
            quote(&text)
        );
        Fault::new(cause, "take it out of the sheet").on_line(line)
    });
    Ok((drafts, doubt))
}

/// A list from each line, or from those that share a title, and any heading of what is no part of one.
fn drafts(lines: &[Line]) -> (Vec<Draft>, Option<Item>) {
    let is_headed = has_headings(lines);
    let mut roles = Vec::from_iter(lines[0].iter().map(|it| match is_headed && !it.1.is_empty() {
        true => label(&it.1),
        false => Some(Label::Words),
    }));
    // A first heading such as "Week" is that of the titles.
    if !is_headed || !roles.contains(&Some(Label::Title)) && roles[0].is_none() {
        roles[0] = Some(Label::Title);
    }
    let (mut drafts, mut places, mut place) = (Vec::new(), HashMap::new(), 0);
    for line in &lines[usize::from(is_headed)..] {
        let cells = |role| {
            (0..line.len())
                .filter(|&at| roles[at] == Some(role) && !line[at].1.is_empty())
                .collect::<Vec<_>>()
        };
        let title = cells(Label::Title).last().map(|&at| match line[at].1.parse::<u32>() {
            Ok(number) if is_headed && lines[0][at].1.len() <= limits::WORD => {
                (line[at].0, format!("{} {number}", lines[0][at].1))
            }
            _ => line[at].clone(),
        });
        // A line without a title goes on with the one before.
        if title.is_some() || drafts.is_empty() {
            let name = title.as_ref().map(|it| it.1.clone());
            place = *places.entry(name).or_insert_with(|| {
                drafts.push(Draft { title, items: Vec::new(), is_guessed: !is_headed });
                drafts.len() - 1
            });
        }
        let messages = cells(Label::Message)
            .into_iter()
            .map(|at| (line[at].0, format!("message: {}", line[at].1)));
        let words = cells(Label::Words).into_iter().flat_map(|at| items::words(&line[at]));
        drafts[place].items.extend(words.chain(messages));
    }
    (drafts, roles.iter().position(Option::is_none).map(|at| lines[0][at].clone()))
}

fn length(row: &ListLine) -> usize {
    row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1)
}

/// Those that are empty, and a first one that only numbers the rows.
fn drop_spare_columns(rows: &mut [ListLine]) {
    let mut is_used = vec![false; rows.iter().map(length).max().unwrap_or(0)];
    for row in rows.iter() {
        row.cells.iter().zip(&mut is_used).for_each(|(cell, is_used)| *is_used |= !cell.is_empty());
    }
    let numbers = |rows: &[ListLine]| {
        (1..).zip(rows).all(|(number, row): (usize, _)| fold(row.cell(0)) == number.to_string())
    };
    // Under "Week, Word 1, Word 2" they are the titles.
    let are_titles = is_used.len() > 2 && label(rows[0].cell(1)) == Some(Label::Words);
    if rows.len() > 2 && !are_titles && (numbers(rows) || numbers(&rows[1..])) {
        is_used[0] = false;
    }
    for row in rows {
        let mut is_used = is_used.iter();
        row.cells.retain(|_| is_used.next() == Some(&true));
    }
}

/// Whether the first is one such as "Title, Word 1, Word 2" or "Word, Meaning".
fn has_headings(lines: &[Line]) -> bool {
    let count = lines[0].iter().filter(|it| label(&it.1) == Some(Label::Words)).count();
    // A long list may have "word" among its words.
    count > 1 || count == 1 && lines[0].len() <= 4.min(lines.len())
}

/// The first of several signs that holds one way and not the other.
fn are_rows(across: &[Line], down: &[Line]) -> Option<bool> {
    fn titles(lines: &[Line]) -> impl Iterator<Item = &str> {
        lines.iter().map(|line| &line[0].1[..]).filter(|title| !title.is_empty())
    }
    let signs: [fn(&[Line]) -> bool; 9] = [
        has_headings,
        |lines| titles(lines).count() > 1 && titles(lines).all(items::is_marked),
        // A list cannot have one word twice, so those are titles, each before one word.
        |lines| lines[0].len() == 2 && lines.windows(2).any(|it| it[0][0].1 == it[1][0].1),
        |lines| lines.iter().all(|line| line[1].1.contains(SEPARATORS)),
        |lines| titles(lines).count() == lines.len(),
        |lines| lines.iter().all(|line| line.is_sorted_by_key(|it| it.1.is_empty())),
        |lines| !titles(lines).any(items::is_small),
        |lines| {
            titles(lines).all(|it| it.contains(char::is_lowercase))
                && !lines[0][1].1.contains(char::is_lowercase)
        },
        |lines| lines[0].len() >= SHORTEST.min(2 * lines.len()),
    ];
    signs.iter().find_map(|sign| Some(sign(across)).filter(|&holds| holds != sign(down)))
}
