//! A place in a file's text. A reader looks ahead on a copy.

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a str,
    line: usize,
    /// The length of the end of the text in which brackets may still open a whole document.
    untried: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, line: usize) -> Cursor<'a> {
        Cursor { rest: text, line, untried: text.len() }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The number of its line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// The rest of its line.
    pub fn peek(&self) -> &'a str {
        self.rest.split('\n').next().unwrap_or_default()
    }

    /// The rest of its line, and the lines after it.
    pub fn lines(&self) -> std::str::Lines<'a> {
        self.rest.lines()
    }

    pub fn skip_line(&mut self) {
        self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
        self.line += 1;
    }

    /// For a reader that takes a whole line or nothing, and tells which.
    pub fn skip_line_if(&mut self, is_taken: bool) -> bool {
        self.skip_lines(is_taken.into());
        is_taken
    }

    pub fn skip_lines(&mut self, count: usize) {
        (0..count).for_each(|_| self.skip_line());
    }

    pub fn skip_bytes(&mut self, count: usize) {
        let (skipped, rest) = self.rest.split_at(self.rest.floor_char_boundary(count));
        self.line += skipped.matches('\n').count();
        self.rest = rest;
    }

    /// Moves on until so many bytes are left.
    pub fn leave(&mut self, left: usize) {
        self.skip_bytes(self.rest.len().saturating_sub(left));
    }

    /// Notes that a parser got so many bytes on for nothing. To try it again at each bracket before that
    /// place would take quadratic time.
    pub fn note_failure(&mut self, bytes: usize) {
        self.untried = self.rest.len().saturating_sub(bytes);
    }

    pub fn is_untried(&self) -> bool {
        self.rest.len() <= self.untried
    }
}
