//! Walking a TOML document, gathering every fault on the way instead of stopping at the first.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{Keys, is_spelling};
use super::picture::Pictures;
use super::roster::ClassList;
use super::source::Source;
use super::syntax;
use super::value::Value;
use crate::error::{Error, Fault, quote};
use crate::limits;
use crate::storage::Loader;

/// What the tables and values of one document share.
pub struct Reader<'a> {
    name: &'a str,
    pub text: &'a str,
    pub loader: &'a Loader,
    pub folder: &'a Path,
    /// The lines that are not TOML. What the parser made of them is not worth a second fault.
    broken_lines: Vec<usize>,
    faults: RefCell<Vec<Fault>>,
    warnings: RefCell<Vec<Fault>>,
    spans: RefCell<BTreeMap<String, Range<usize>>>,
    pub inputs: RefCell<Inputs>,
    pub files: RefCell<Vec<(Range<usize>, String)>>,
    pub pictures: RefCell<Pictures>,
}

/// The files that a document names.
#[derive(Default)]
pub struct Inputs {
    pub paths: Vec<PathBuf>,
    /// The one that lists its pupils, and what was found in that.
    pub class_file: Option<PathBuf>,
    pub class_list: Option<ClassList>,
}

impl Reader<'_> {
    /// Reads a document, and returns the result with its source. Even a faulty one has inputs.
    pub fn read<T>(
        name: &str,
        bytes: &[u8],
        loader: &Loader,
        folder: &Path,
        read: impl FnOnce(&Table) -> T,
    ) -> (Result<(T, Source), Error>, Inputs) {
        let text = match syntax::decode(name, bytes) {
            Ok(text) => text,
            Err(fault) => return (Err(fault.into()), Inputs::default()),
        };
        let (document, faults) = match syntax::parse(name, &text) {
            Ok(parsed) => parsed,
            Err(error) => return (Err(error), Inputs::default()),
        };
        let reader = Reader {
            name,
            text: &text,
            loader,
            folder,
            broken_lines: faults.iter().filter_map(Fault::line).collect(),
            faults: faults.into(),
            warnings: RefCell::default(),
            spans: RefCell::default(),
            inputs: RefCell::default(),
            files: RefCell::default(),
            pictures: RefCell::default(),
        };
        let read = read(&Table {
            reader: &reader,
            path: String::new(),
            entries: Some(&document),
            span: 0..0,
        });
        let mut faults = reader.faults.take();
        faults.sort_by_key(|fault| (fault.file() != Some(name), fault.line()));
        let files = reader.files.take();
        let (spans, warnings) = (reader.spans.take(), reader.warnings.take());
        let source = Source { name: Some(name.into()), text: text.clone(), spans, files, warnings };
        (Error::unless_empty(faults).map(|()| (read, source)), reader.inputs.take())
    }

    fn refuse(&self, span: Range<usize>, fault: Fault) {
        // Enough that the first ones by line are among them, and few enough to stay quick.
        if self.faults.borrow().len() < 10 * limits::FAULTS {
            let fault = fault.in_file(self.name).pointing_at(self.text, span);
            if !fault.line().is_some_and(|line| self.broken_lines.contains(&line)) {
                self.faults.borrow_mut().push(fault);
            }
        }
    }
}

/// A table of a spec. One that is absent acts as if it were empty.
pub struct Table<'a> {
    reader: &'a Reader<'a>,
    /// Its dotted name, with a dot at the end.
    path: String,
    entries: Option<&'a DeTable<'a>>,
    span: Range<usize>,
}

type Entry<'a> = (&'a Spanned<toml::de::DeString<'a>>, &'a Spanned<DeValue<'a>>);

/// Whether it is a `[table]` or a list of `[[tables]]`.
fn holds_tables(value: &DeValue) -> bool {
    value.as_array().and_then(|items| items.first()).map_or(value, Spanned::get_ref).is_table()
}

impl<'a> Table<'a> {
    fn entries(&self) -> impl Iterator<Item = Entry<'a>> + use<'a> {
        self.entries.into_iter().flatten()
    }

    fn entry(&self, key: &str) -> Option<Entry<'a>> {
        let entry = self.entries().find(|(typed, _)| is_spelling(typed.get_ref(), key))?;
        self.note(key, entry);
        Some(entry)
    }

    fn note(&self, key: &str, (typed, value): Entry) {
        let span = if value.get_ref().is_table() { typed.span() } else { value.span() };
        self.reader.spans.borrow_mut().insert(format!("{}{key}", self.path), span);
    }

    fn at(&self, key: &str, fault: Fault) -> Fault {
        fault.at_key(&format!("{}{key}", self.path))
    }

    fn inner(&self, key: &str, value: &'a Spanned<DeValue<'a>>) -> Table<'a> {
        let (path, entries) = (format!("{}{key}.", self.path), value.get_ref().as_table());
        Table { reader: self.reader, path, entries, span: value.span() }
    }

    /// Refuses each key that is not one of these, or that is there twice in different spellings.
    pub fn check_keys(&self, keys: &Keys) {
        let mut entries: Vec<_> = self.entries().collect();
        entries.sort_by_key(|(typed, _)| typed.span().start);
        let mut met = Vec::new();
        for (typed, value) in entries.into_iter().take(keys.names().len() + limits::FAULTS + 1) {
            match keys.names().find(|key| is_spelling(typed.get_ref(), key)) {
                None if holds_tables(value.get_ref()) => {
                    self.reader.refuse(typed.span(), keys.unknown_table(typed.get_ref()))
                }
                None => {
                    let fault = keys.unknown(typed.get_ref()).or_without();
                    self.reader.refuse(typed.span(), self.at(typed.get_ref(), fault))
                }
                Some(key) if met.contains(&key) => {
                    let hint = format!("write `{key}` the same way everywhere, and set it once");
                    self.reader.refuse(
                        typed.span(),
                        Fault::new(format!("`{key}` is spelt in two ways"), hint),
                    );
                }
                Some(key) => met.push(key),
            }
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    pub fn switch(&self, key: &str, default: bool) -> bool {
        self.get(key, |value| value.switch()).unwrap_or(default)
    }

    pub fn short_text(&self, key: &str) -> Option<String> {
        self.get(key, |value| value.short_text()).filter(|text| !text.is_empty())
    }

    pub fn long_text(&self, key: &str) -> Option<String> {
        self.get(key, |value| value.long_text()).filter(|text| !text.is_empty())
    }

    pub fn has_list(&self, key: &str) -> bool {
        self.entry(key).is_some_and(|(_, value)| value.get_ref().is_array())
    }

    pub fn has_table(&self, key: &str) -> bool {
        self.entry(key).is_some_and(|(_, value)| value.get_ref().is_table())
    }

    /// Reads a key's value. It is `None` if the key is absent, or if its fault has been noted.
    pub fn get<T>(&self, key: &str, read: impl FnOnce(Value) -> Result<T, Fault>) -> Option<T> {
        self.read(key, self.entry(key)?.1, read)
    }

    fn read<T>(
        &self,
        key: &str,
        value: &Spanned<DeValue>,
        read: impl FnOnce(Value) -> Result<T, Fault>,
    ) -> Option<T> {
        read(Value { reader: self.reader, key, value })
            .map_err(|fault| self.reader.refuse(value.span(), self.at(key, fault)))
            .ok()
    }

    /// Reads a key that holds a list, or one item without its brackets.
    pub fn list<T>(
        &self,
        key: &str,
        most: usize,
        read: impl Fn(Value) -> Result<T, Fault>,
    ) -> Vec<T> {
        let Some((_, value)) = self.entry(key) else { return Vec::new() };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        if items.len() > most {
            let cause = format!("`{key}` lists more than the limit of {most}");
            self.refuse(key, Fault::new(cause, "shorten the list"));
            return Vec::new();
        }
        items.iter().filter_map(|item| self.read(key, item, &read)).collect()
    }

    /// Reads a list that must not be empty, and whose items may each stand for several.
    pub fn some<T>(
        &self,
        key: &str,
        read: impl Fn(Value) -> Result<Vec<T>, Fault>,
    ) -> Option<Vec<T>> {
        let (_, value) = self.entry(key)?;
        let faults_before = self.reader.faults.borrow().len();
        let items: Vec<T> = self.list(key, limits::CHOICES, read).into_iter().flatten().collect();
        if items.is_empty() && self.reader.faults.borrow().len() == faults_before {
            let fault = Fault::new(format!("`{key}` is empty"), "name at least one");
            self.reader.refuse(value.span(), self.at(key, fault));
        }
        (!items.is_empty()).then_some(items)
    }

    /// The table under a key, such as `[page]`, whose own keys may be anything.
    pub fn free_table(&self, key: &str) -> Table<'a> {
        let Some((typed, value)) = self.entry(key) else {
            let path = format!("{}{key}.", self.path);
            return Table { reader: self.reader, path, entries: None, span: 0..0 };
        };
        if !value.get_ref().is_table() {
            let name = format!("{}{key}", self.path);
            let cause = if self.reader.text[value.span()].starts_with("[[") {
                format!("[[{name}]] needs single brackets")
            } else {
                format!("`{key}` is a table, not a value")
            };
            let hint = format!("write [{name}] on a line of its own, with its keys below it");
            self.reader.refuse(typed.span(), Fault::new(cause, hint));
        }
        self.inner(key, value)
    }

    /// The table under a key, such as `[page]`.
    pub fn table(&self, key: &str, keys: &Keys) -> Table<'a> {
        let table = self.free_table(key);
        table.check_keys(keys);
        table
    }

    /// The tables under a key, such as each `[[section]]`.
    pub fn tables(&self, key: &str, keys: &Keys) -> Vec<Table<'a>> {
        let Some((typed, value)) = self.entry(key) else { return Vec::new() };
        let items: &[_] = match value.get_ref().as_array() {
            Some(items) if items.len() > limits::SECTIONS => {
                let cause =
                    format!("there are more than the limit of {} [[{key}]]s", limits::SECTIONS);
                self.reader.refuse(typed.span(), Fault::new(cause, "split the spec"));
                &[]
            }
            Some(items) if items.iter().all(|item| item.get_ref().is_table()) => items,
            _ if value.get_ref().is_table() => {
                self.reader.refuse(value.span(), syntax::single_brackets(key));
                std::slice::from_ref(value)
            }
            _ => {
                let hint = format!("write [[{key}]] on a line of its own, with its keys below it");
                self.refuse(key, Fault::new(format!("`{key}` is a table, not a value"), hint));
                &[]
            }
        };
        let tables = items.iter().enumerate().map(|(at, item)| {
            self.reader.spans.borrow_mut().insert(format!("{key}.{at}"), item.span());
            self.inner(&format!("{key}.{at}"), item)
        });
        tables.inspect(|table| table.check_keys(keys)).collect()
    }

    /// Reads every value in and below this table, by its dotted key.
    pub fn flatten<T>(&self, read: &impl Fn(Value) -> Result<T, Fault>) -> BTreeMap<String, T> {
        let mut values = BTreeMap::new();
        for entry @ (typed, value) in self.entries() {
            let key = typed.get_ref().trim();
            if self.path.len() + key.len() > limits::SHORT_TEXT {
                self.reader
                    .refuse(typed.span(), Fault::new(format!("unknown key {}", quote(key)), ""));
            } else if value.get_ref().is_table() {
                let below = self.inner(key, value).flatten(read);
                values.extend(
                    below.into_iter().map(|(inner, value)| (format!("{key}.{inner}"), value)),
                );
            } else {
                self.note(key, entry);
                values.extend(self.read(key, value, read).map(|value| (key.into(), value)));
            }
        }
        values
    }

    /// Notes a fault at a key's value or, if the key is absent, at this table.
    pub fn refuse(&self, key: &str, fault: Fault) {
        let span = self.entry(key).map_or(self.span.clone(), |(_, value)| value.span());
        self.reader.refuse(span, self.at(key, fault));
    }

    /// Notes that a value is suspect.
    pub fn warn(&self, value: Value, warning: Fault) {
        let Reader { name, text, warnings, .. } = self.reader;
        let warning = self.at(value.key, warning).in_file(name);
        warnings.borrow_mut().push(warning.pointing_at(text, value.value.span()));
    }

    /// Notes that a dotted key must go, if it has been read.
    pub fn refuse_if_present(&self, dotted: &str, fault: Fault) {
        let span = self.reader.spans.borrow().get(dotted).cloned();
        span.into_iter()
            .for_each(|span| self.reader.refuse(span, fault.clone().or_without().at_key(dotted)));
    }

    /// Notes that a key is missing, unless a slip that is already noted may explain it.
    pub fn require(&self, key: &str, keys: &Keys, example: &str) {
        let is_known = |typed: &str| keys.names().any(|key| is_spelling(typed, key));
        let may_be_meant = |typed: &str| {
            !is_known(typed)
                && keys.unknown(typed).hint().is_some_and(|h| h.contains(&format!("`{key}`")))
        };
        let is_misspelt = self.entries().take(100).any(|(typed, _)| may_be_meant(typed.get_ref()));
        if !self.has(key) && !is_misspelt && self.reader.broken_lines.is_empty() {
            self.refuse(
                key,
                Fault::new(format!("`{key}` is missing here"), format!("add {key} = {example}")),
            );
        }
    }

    /// Reads a document that this one names, and takes over its faults and its inputs.
    pub fn include<T>(
        &self,
        name: &str,
        bytes: &[u8],
        folder: &Path,
        read: impl FnOnce(&Table) -> T,
    ) -> Option<(T, Source)> {
        let (read, inputs) = Reader::read(name, bytes, self.reader.loader, folder, read);
        self.reader.inputs.borrow_mut().paths.extend(inputs.paths);
        let adopt = |error: Error| self.reader.faults.borrow_mut().extend(error.into_faults());
        let (read, mut source) = read.map_err(adopt).ok()?;
        self.reader.warnings.borrow_mut().append(&mut source.warnings);
        Some((read, source))
    }
}
