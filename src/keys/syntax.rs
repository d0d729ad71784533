//! Text that is not TOML, explained in terms of the slips that people make.

use toml::de::DeTable;

use crate::error::{Fault, quote};
use crate::limits;
use crate::names::fold;
use crate::sorting::Sortable;

/// The text of a file as the reader sees it, however it was saved.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Fault> {
    let text = crate::files::text::decode(bytes).map_err(|fault| fault.in_file(name))?;
    Ok(with_plain_spaces(&text))
}

/// The document and its faults. There is no document where a fault may have misled the parser
/// about the lines after it.
pub fn parse<'a>(name: &str, text: &'a str) -> (Option<DeTable<'a>>, Vec<Fault>) {
    let (document, mut errors) = DeTable::parse_recoverable(text);
    errors.order_by_key(|error| error.span().map(|span| span.start));
    let mut faults = Vec::new();
    let mut next_line = 0;
    for error in errors {
        let span = error.span().unwrap_or(0..0);
        let start = text.floor_char_boundary(span.start);
        if start < next_line {
            continue;
        }
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        next_line = line_start + line.len() + 1;
        let fault = diagnose(line, text[start..].chars().next(), error.message()).in_file(name);
        faults.push(if error.span().is_some() { fault.pointing_at(text, span) } else { fault });
        let is_contained = line.matches('[').count() == line.matches(']').count()
            && line.matches('{').count() == line.matches('}').count()
            && !["\"\"\"", "'''"].iter().any(|quotes| line.contains(quotes))
            && !line.trim_start().starts_with('[')
            && error.span().is_some();
        if !is_contained || faults.len() > limits::FAULTS {
            return (None, faults);
        }
    }
    (Some(document.into_inner()), faults)
}

/// Web pages and word processors put no-break spaces around keys, where they can only be meant as
/// spaces. Those inside quotes are kept.
fn with_plain_spaces(text: &str) -> String {
    // The lexer finds the strings in a copy whose spaces are plain, but take as many bytes.
    let mut padded = String::with_capacity(text.len());
    for letter in text.chars() {
        match is_odd_space(letter) {
            true => padded.extend(std::iter::repeat_n(' ', letter.len_utf8())),
            false => padded.push(letter),
        }
    }
    let tokens = toml_parser::Source::new(&padded).lex().map(|token| {
        let typed = &text[token.span().start()..token.span().end()];
        let is_string = token.kind().encoding().is_some();
        if is_string { typed.into() } else { typed.replace(is_odd_space, " ") }
    });
    tokens.collect()
}

fn is_odd_space(letter: char) -> bool {
    (letter.is_whitespace() && !letter.is_ascii()) || matches!(letter, '\u{200B}'..='\u{200F}')
}

pub fn single_brackets(key: &str) -> Fault {
    Fault::new(
        format!("[{key}] needs double brackets"),
        format!("write [[{key}]], since a spec can have several"),
    )
}

pub fn backslash() -> Fault {
    Fault::new(
        "in double quotes, a backslash changes the letter after it",
        "write a path with / or in single quotes, as in 'C:\\Puzzles\\new.txt'",
    )
}

const CURLY: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// `at` is the character at which the parser stopped.
fn diagnose(line: &str, at: Option<char>, message: &str) -> Fault {
    let (key, value) = line.split_once('=').unwrap_or((line, ""));
    let (key, value) = (key.trim_matches([' ', '\t']), value.trim_matches([' ', '\t']));
    let bare = value.split('#').next().unwrap_or_default().trim();
    let is_quoted = value.starts_with(['"', '\'']);
    let is_closed = is_quoted && value[1..].contains(&value[..1]);
    let table = fold(key.split('#').next().unwrap_or_default());

    if message.contains("recurs") {
        Fault::new(
            "lists or tables are nested more than 80 deep",
            "a spec never needs more than three",
        )
    } else if key.starts_with('{') && key.contains("\":") {
        Fault::new(
            "this is a puzzle record, not a spec",
            "to print such a file, name it in a spec:\n[[section]]\nfile = \"puzzles.jsonl\"",
        )
    } else if key.starts_with([';', '/']) {
        Fault::new("this line is not TOML", "start a comment with #")
    } else if line.contains(CURLY) && !is_closed {
        Fault::new(
            "this line has curly quotes where TOML needs straight ones",
            "type \" instead; in TextEdit, first turn off Edit > Substitutions > Smart Quotes",
        )
    } else if let Some(unseen) = at.filter(|&letter| is_odd_space(letter)) {
        let cause =
            format!("this line has a no-break or invisible space, U+{:04X}", u32::from(unseen));
        Fault::new(cause, "type the line again with ordinary spaces")
    } else if key.starts_with('[')
        && !key.starts_with("[[")
        && ["section", "daily"].contains(&&*table)
    {
        single_brackets(&table)
    } else if message.contains("duplicate") {
        let hint = "keep one; a new section starts with a line that says [[section]]";
        Fault::new(format!("{} is there twice", quote(key)), hint)
    } else if is_quoted && value.contains('\\') {
        backslash()
    } else if is_quoted && !is_closed {
        Fault::new(
            "this text has no closing quote",
            "close it, or put text of several lines in \"\"\"",
        )
    } else if is_quoted
        && value.contains(", ")
        && value.matches('"').count() > 2
        && !bare.contains("\"\"")
    {
        Fault::new("a list needs square brackets", "write it as in level = [\"easy\", \"hard\"]")
    } else if is_quoted && value.matches('"').count() > 2 && !value.starts_with("\"\"\"") {
        Fault::new("a quote inside this text ends it early", "write \\\" for a quote inside text")
    } else if key.starts_with('[') {
        Fault::new(
            format!("this is not a table's name: {message}"),
            "write it as in [page] or [[section]]",
        )
    } else if !line.contains('=') && !key.starts_with(['"', '\'', ']']) {
        Fault::new("this line has no `=`", "write key = \"value\", or start a comment with #")
    } else if key.contains(' ') && message.contains("key") {
        Fault::new(
            format!("{} has a space in it", quote(key)),
            "write _ between the words of a key",
        )
    } else if !is_quoted && line.contains('=') && !value.starts_with(['[', '{']) {
        unquoted(key, value, bare)
    } else {
        Fault::new(format!("this is not TOML: {message}"), "check the quotes, commas and brackets")
    }
}

fn unquoted(key: &str, value: &str, bare: &str) -> Fault {
    let is_numeric = |marks: &str| bare.chars().all(|c| c.is_ascii_digit() || marks.contains(c));
    if bare.is_empty() {
        let hint = match value.strip_prefix('#') {
            Some(_) if fold(key).starts_with("colo") => {
                "# starts a comment, so put a colour in quotes"
            }
            _ => "give it one, or take the line out",
        };
        Fault::new(format!("{} has no value", quote(key)), hint)
    } else if ["true", "false", "yes", "no"].contains(&bare.to_lowercase().as_str()) {
        Fault::new(
            format!("{} is not how TOML says it", quote(bare)),
            "write true or false, in small letters",
        )
    } else if is_numeric("/.-") && bare.matches(['/', '.', '-']).count() == 2 && bare.len() <= 10 {
        crate::date::unclear(bare)
    } else if is_numeric(",. ") && fold(key) != "seed" {
        let hint =
            "write a number without commas, spaces or leading zeros, and a length as in \"1,5cm\"";
        Fault::new(format!("{} is not a number that TOML can read", quote(bare)), hint)
    } else if bare.len() <= 60 {
        Fault::new("text needs quotes around it", format!("write \"{bare}\""))
    } else {
        Fault::new("text needs quotes around it", "put \" before and after it")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_break_spaces_are_kept_inside_quotes_alone() {
        let typed = "~a~=~'Un~!'~\nb~= \"\"\"~\nDeux~!\n~\"\"\"~\n~[c]\n".replace('~', "\u{A0}");
        let read = " a = 'Un~!' \nb = \"\"\"~\nDeux~!\n~\"\"\" \n [c]\n".replace('~', "\u{A0}");
        assert_eq!(with_plain_spaces(&typed), read);
    }

    #[test]
    fn quotes_in_a_comment_or_in_other_quotes_start_no_text() {
        let lines = [
            r#"# long text goes in """"#,
            "# or in '''",
            "a = 1 # it's",
            r#"a = '"""'"#,
            r#"a = "'''""#,
            r##"a = "#\"""##,
        ];
        for line in lines {
            let typed =
                format!("{line}\nb~=~['c~d',~'e']\nf~=~'''\n~#~\n'''").replace('~', "\u{A0}");
            let read =
                format!("{line}\nb = ['c~d', 'e']\nf = '''\n~#~\n'''").replace('~', "\u{A0}");
            assert_eq!(with_plain_spaces(&typed), read);
        }
    }
}
