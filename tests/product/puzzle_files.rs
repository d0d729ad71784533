//! Classic puzzles in the forms that people keep them.

use puzzlebook::{PuzzleFile, Variant};

use crate::support::{LINE, SOLUTION, utf16};

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<(usize, String)>, puzzlebook::Error> {
    let file = PuzzleFile::read("file", bytes.as_ref(), Variant::Classic)?;
    Ok(file.puzzles().iter().map(|(line, puzzle)| (*line, puzzle.to_line().unwrap())).collect())
}

/// Asserts that a file holds our puzzle on just these lines.
#[track_caller]
fn holds(text: &str, lines: &[usize]) {
    let expected: Vec<_> = lines.iter().map(|&line| (line, LINE.to_string())).collect();
    assert_eq!(read(text), Ok(expected), "{text}");
}

#[track_caller]
fn refuses(text: impl AsRef<[u8]>, line: usize, cause: &str) {
    let error = read(text).unwrap_err();
    assert_eq!(error.faults()[0].line(), Some(line), "{error}");
    assert!(error.faults()[0].cause().contains(cause), "{error}");
}

/// The nine rows, with `gap` between squares and `bar` between boxes.
pub fn rows(line: &str, gap: &str, bar: &str) -> Vec<String> {
    let squares: Vec<String> = line.chars().map(String::from).collect();
    let row =
        |row: &[String]| row.chunks(3).map(|third| third.join(gap)).collect::<Vec<_>>().join(bar);
    squares.chunks(9).map(row).collect()
}

/// The rows with `rule` between bands of boxes.
pub fn banded(rows: &[String], rule: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

#[test]
fn a_line_may_use_any_blank() {
    for blank in [".", "0", "_", "*", "-"] {
        holds(&LINE.replace('.', blank), &[1]);
    }
    holds(&LINE.replace("...", "…"), &[1]);
}

#[test]
fn a_line_may_carry_an_id_a_rating_a_solution_or_a_comment() {
    for text in [
        format!("00015097c6c3 {LINE}  7.2"),
        format!("1234123412341234\t{LINE}"),
        format!("17: {LINE} ED=7.1/1.2/1.2"),
        format!("{LINE}#by a friend"),
        format!("{LINE} # not {SOLUTION}"),
        format!("{SOLUTION},{LINE}"),
        format!("\"{LINE}\";easy"),
        format!("{LINE}|{SOLUTION}"),
        rows(LINE, "", "").join(" "),
        rows(LINE, ",", ",").join(","),
    ] {
        holds(&text, &[1]);
    }
}

#[test]
fn comments_empty_lines_and_a_title_are_passed_over() {
    holds(&format!("My 9x9 puzzles, 2027\n\n# {SOLUTION}\n{LINE}\n  \n// next\n{LINE}"), &[4, 7]);
}

#[test]
fn a_grid_may_be_drawn_with_or_without_separators() {
    let plain = rows(LINE, "", "");
    let framed: Vec<_> = rows(LINE, " ", " | ").iter().map(|row| format!("| {row} |")).collect();
    let frame = "+-------+-------+-------+";
    holds(&format!("{frame}\n{}\n{frame}\n", banded(&framed, frame)), &[2]);
    holds(
        &format!(".-------.-------.\n{}\n'-------'-------'\n", banded(&framed, ":---+---:")),
        &[2],
    );
    for text in [
        plain.join("\n"),
        plain.join("\n\n"),
        banded(&plain, ""),
        banded(&plain, "---------"),
        banded(&rows(LINE, "", "|"), "---+---+---"),
        banded(&rows(LINE, "", "|"), "---|---|---"),
        banded(&rows(LINE, "", "!"), "-----------"),
        banded(&rows(LINE, " ", " │ "), "──────┼───────┼──────"),
        banded(&rows(&LINE.replace('.', "-"), " ", " | "), "------+-------+------"),
        rows(LINE, ",", ",").join("\n").replace('.', ""),
        rows(LINE, "\t", "\t").join("\n").replace('.', ""),
        rows(&LINE.replace('.', "0"), ", ", ", ").iter().map(|row| format!("[{row}],\n")).collect(),
    ] {
        holds(&text, &[1]);
    }
}

#[test]
fn an_empty_row_of_dashes_is_not_taken_for_a_ruled_line() {
    let line = format!("{}{}", ".".repeat(9), &LINE[9..]);
    assert_eq!(read(rows(&line.replace('.', "-"), "", "").join("\n")), Ok(vec![(1, line)]));
}

#[test]
fn sdk_files_and_titled_grids_are_read_without_their_extras() {
    let (grid, solved) = (rows(LINE, "", "").join("\n"), rows(SOLUTION, "", "").join("\n"));
    holds(&format!("#AYour Name\n#DA description\n{grid}\n"), &[3]);
    holds(&format!("[Puzzle]\n{grid}\n[State]\n{solved}\n[Puzzle]\n{grid}\n"), &[2, 22]);
    holds(&format!("Grid 01\n{grid}\nGrid 02\n{grid}\n{grid}"), &[2, 12, 21]);
}

#[test]
fn a_csv_is_read_by_its_header() {
    holds(
        &format!("id,solution,puzzle\n1,{SOLUTION},{LINE}\n\n# a note\n,,\n2,,{LINE}\n"),
        &[2, 6],
    );
    holds(&format!("Export of 3 May\n\nNote;\"Quizzes\"\n\"two\nlines\";{LINE}\n;{LINE}"), &[4, 6]);
    holds(&format!("puzzle\tgrid\n1\t{LINE}\n"), &[2]);
    holds(&format!("Nummer,Rätsel\n1,{LINE}\n"), &[2]);
    holds(&format!("puzzle\n{LINE}\n"), &[2]);
}

#[test]
fn other_sizes_are_known_by_their_length() {
    let small = "1..4.4....4.4..1";
    assert_eq!(
        read(format!("{small}\n1..4\n.4..\n..4.\n4..1\n")),
        Ok(vec![(1, small.into()), (2, small.into())])
    );
    let large = format!("1G{}", ".".repeat(254));
    let drawn = format!("1 16{}\n{}", " .".repeat(14), format!("{}\n", ".".repeat(16)).repeat(15));
    assert_eq!(read(drawn), Ok(vec![(1, large)]));
}

#[test]
fn a_file_may_be_saved_in_any_encoding() {
    let text = format!("# Caf\u{e9}\r\n{LINE}\r\n");
    let old = [b"# Caf\xE9\r\n", LINE.as_bytes()].concat();
    for bytes in [utf16(&text), format!("\u{FEFF}{text}").into_bytes(), old] {
        assert_eq!(read(bytes), Ok(vec![(2, LINE.into())]));
    }
}

#[test]
fn a_damaged_puzzle_is_named_and_never_passed_over() {
    let mut grid = rows(LINE, "", "");
    refuses(format!("{LINE}\n{}", &LINE[1..]), 2, "80 squares");
    refuses(format!("{LINE}\n{}", &LINE[..20]), 2, "20 figures");
    refuses(LINE.replacen('.', "?", 1), 1, "`?` is neither");
    refuses(format!("{}\n{LINE}", LINE.replace('.', "o")), 1, "`o` is neither");
    refuses(LINE.replacen('.', "A", 1), 1, "r1c1 holds `A`");
    refuses(format!("{},{SOLUTION}", &LINE[1..]), 1, "80 squares");
    refuses(format!("{LINE}\nnot a puzzle\n{LINE}"), 2, "is not a puzzle");
    refuses(format!("id,puzzle\n1,{LINE}\n2,\n"), 3, "no puzzle");
    refuses("id,puzzle\n1,8.01901E+79\n", 2, "spreadsheet has rounded");
    refuses(format!("puzzle,note\n{LINE},\"open\n{LINE},x\n"), 2, "never closed");
    refuses([LINE.as_bytes(), b"\n\xB7", &LINE.as_bytes()[1..]].concat(), 2, "Windows-1252");
    refuses(format!("{}\n\n{}", grid[..8].join("\n"), grid.join("\n")), 1, "only 8 of its 9 rows");
    refuses(format!("{}\n\n{}", &grid.join("\n")[1..], grid.join("\n")), 1, "8 squares");
    grid[4].pop();
    refuses(grid.join("\n"), 5, "8 squares");
}

#[test]
fn documents_that_are_not_text_are_named_for_what_they_are() {
    for (bytes, kind) in
        [(&b"{\\rtf1\\ansi"[..], "RTF"), (b"PK\x03\x04", "Excel"), (b"%PDF-1.7", "PDF")]
    {
        assert!(read(bytes).unwrap_err().faults()[0].cause().contains(kind));
    }
}
