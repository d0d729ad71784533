//! A document's text, kept so that later faults can point into it, and what reading it found.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use crate::error::Fault;

#[derive(Clone, Debug, Default)]
pub struct Source {
    /// `None` for the default spec, which has no text.
    pub name: Option<String>,
    pub text: String,
    /// Where each key is, by its dotted name. Lists of tables count from 0: `section.0.count`.
    pub spans: HashMap<String, Range<usize>>,
    /// The files that it names from its own folder, as they are typed, each with where its value is.
    pub files: Vec<(Range<usize>, String)>,
    /// Every file that it leads to, even if it is faulty.
    pub inputs: Vec<PathBuf>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

impl Source {
    pub fn has(&self, key: &str) -> bool {
        self.spans.contains_key(key)
    }

    /// The files that a key names.
    pub fn files_at(&self, key: &str) -> impl Iterator<Item = &str> {
        let span = self.spans.get(key).cloned().unwrap_or_default();
        self.files.iter().filter(move |(own, _)| span.contains(&own.start)).map(|(_, name)| &**name)
    }

    /// For a key whose value now comes from elsewhere.
    pub fn forget(&mut self, key: &str) {
        self.spans.remove(key);
    }

    /// Points a fault at a key or, if that is absent, at the nearest table around it. One that
    /// points at a key already stays there.
    pub fn blame(&self, key: &str, fault: Fault) -> Fault {
        if fault.key().is_some() && fault.line().is_some() {
            return fault;
        }
        let fault = fault.at_key(key);
        let Some(name) = &self.name else { return fault };
        let mut keys = std::iter::successors(Some(key), |key| Some(key.rsplit_once('.')?.0));
        match keys.find_map(|key| self.spans.get(key)) {
            Some(span) => fault.in_file(name).pointing_at(&self.text, span.clone()),
            None => fault.in_file(name),
        }
    }
}
