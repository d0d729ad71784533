//! What the tables and values of one document share.

use std::cell::RefCell;
use std::ops::Range;
use std::path::Path;

use super::picture::PictureCache;
use super::source::Source;
use crate::error::Fault;
use crate::limits;
use crate::storage::Loader;

pub struct Reading<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub loader: &'a Loader,
    pub folder: &'a Path,
    /// The lines that are not TOML. What the parser made of them is not worth a second fault.
    pub broken_lines: Vec<usize>,
    /// The dotted keys whose values were refused.
    pub refused: RefCell<Vec<String>>,
    pub source: RefCell<Source>,
    pub pictures: RefCell<PictureCache>,
}

impl Reading<'_> {
    pub fn refuse(&self, span: Range<usize>, fault: Fault) {
        let faults = &mut self.source.borrow_mut().faults;
        // Enough that the first ones by line are among them, and few enough to stay quick.
        if faults.len() < 10 * limits::FAULTS {
            let fault = fault.in_file(self.name).pointing_at(self.text, span);
            if !fault.line().is_some_and(|line| self.broken_lines.contains(&line)) {
                faults.push(fault);
            }
        }
    }
}
