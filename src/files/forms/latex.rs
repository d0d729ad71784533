//! LaTeX: the grids of its `sudoku` package and of plain tables, and the commands that lay them out.

use super::notes::{self, Standing};
use super::prose::stray_cell;
use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::unread::refusal;
use crate::files::{grid, symbols};
use crate::limits;

/// The commands and environments that draw no puzzle and no clue.
const LAYOUT: &str = "author bigskip caption center centering chapter clearpage date document \
    documentclass end figure geometry hfill hspace huge Huge label large Large maketitle medskip \
    minipage multicols newcommand newpage noindent pagebreak pagestyle par quad qquad renewcommand \
    section setlength small smallskip subsection table textbf thispagestyle title usepackage vfill \
    vspace";

/// Takes the commands of a line.
pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let start = cursor.rest().len();
    while !found.is_full() && command(cursor, found) {}
    cursor.rest().len() < start
}

/// Takes an environment with a grid, or a command with all after it up to the next environment.
fn command(cursor: &mut Cursor, found: &mut Found) -> bool {
    let (line, text) = (cursor.line(), cursor.rest().trim_start_matches([' ', '\t']));
    let Some(command) = text.strip_prefix('\\') else { return false };
    let name = command.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    if name.is_empty() {
        return false;
    }
    let mut ends = command.match_indices(['\n', '%', '\\']);
    let end = ends.find(|&(at, mark)| mark != "\\" || command[at..].starts_with("\\begin{"));
    let own = &command[..end.map_or(command.len(), |(at, _)| at)];
    let begun = own.strip_prefix("begin{").and_then(|rest| Some(rest.split_once('}')?.0));
    cursor.leave(command.len());
    match begun {
        _ if LAYOUT.split(' ').any(|it| it == begun.unwrap_or(name)) => {
            notes::check(line, own, Standing::Beside, found);
            cursor.skip_bytes(own.len());
        }
        Some(name) => {
            cursor.skip_bytes("begin{}".len() + name.len());
            match environment(cursor, name) {
                Ok(squares) => found.drawn(line, &squares),
                Err(fault) => found.refuse(line, fault),
            }
        }
        None => {
            let what = format!("LaTeX's command {}", quote(&format!("\\{name}")));
            found.refuse(line, refusal(&what));
            cursor.skip_bytes(own.len());
        }
    }
    true
}

/// The squares up to the end of an environment.
fn environment(cursor: &mut Cursor, name: &str) -> Result<Vec<char>, Fault> {
    let (rest, end) = (cursor.rest(), format!("\\end{{{name}}}"));
    let Some((body, _)) = rest[..rest.floor_char_boundary(limits::LINE_BYTES)].split_once(&end)
    else {
        cursor.leave(0);
        let cause = format!("LaTeX's environment {} is never ended", quote(name));
        return Err(Fault::new(cause, "copy all of it again"));
    };
    cursor.skip_bytes(body.len() + end.len());
    let uncommented = |line| str::split(line, '%').next().unwrap_or_default();
    let text = |skipped| String::from_iter(body.lines().skip(skipped).map(uncommented));
    let (text, row_end, gap) = match name {
        "sudoku" | "sudoku-block" => (text(0), "|.", '|'),
        // The first line gives the columns.
        "tabular" | "array" => (text(1).replace("\\hline", ""), "\\\\", '&'),
        _ => return Err(refusal(&format!("LaTeX's environment {}", quote(name)))),
    };
    let square = |cell: &str| match cell.trim() {
        "" | "~" | "{}" | "0" => Ok('.'),
        cell => symbols::square(cell).ok_or_else(|| stray_cell(cell)),
    };
    let rows = text.split(row_end).map(str::trim).filter(|row| !row.is_empty());
    let rows =
        rows.map(|row| row.strip_prefix('|').unwrap_or(row).split(gap).map(square).collect());
    let rows: Vec<Vec<char>> = rows.collect::<Result<_, _>>()?;
    if grid::SIDES.contains(&rows.len()) && rows.iter().all(|row| row.len() == rows.len()) {
        return Ok(rows.concat());
    }
    let cause = format!("this {} of LaTeX is not a whole grid", quote(name));
    Err(Fault::new(cause, "a 9×9 is nine rows of nine cells"))
}
