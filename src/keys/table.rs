//! Walking a TOML document, gathering every fault on the way instead of stopping at the first.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::reader::Reading;
use super::{Absent, Key, Source, Value, is_spelling, syntax};
use crate::error::{Error, Fault, quote};
use crate::limits;
use crate::sorting::Sortable;
use crate::storage::Loader;

/// What to say about a key, as typed, that a table cannot have.
type Unknown = fn(&Table, &str) -> Fault;

/// A table of a spec. One that is absent acts as if it were empty.
#[derive(Clone)]
pub struct Table<'a> {
    reader: &'a Reading<'a>,
    unknown: Unknown,
    /// Those that it may have.
    pub keys: &'a [Key],
    /// Its dotted name, with a dot at the end.
    pub path: String,
    entries: Option<&'a DeTable<'a>>,
    span: Range<usize>,
}

type Pair<'a> = (&'a Spanned<toml::de::DeString<'a>>, &'a Spanned<DeValue<'a>>);

impl<'a> Table<'a> {
    /// Reads a document as far as it can. Its faults are in its source.
    pub fn parse<T>(
        loader: &Loader,
        path: &Path,
        bytes: &[u8],
        unknown: Unknown,
        read: impl FnOnce(Table) -> T,
    ) -> (Option<T>, Source) {
        let (mut read, mut value) = (Some(read), None);
        let mut once = |table: Table| value = read.take().map(|read| read(table));
        let source = Table::visit(loader, path, bytes, unknown, &mut once);
        (value, source)
    }

    /// The same, compiled once for documents of all types.
    fn visit(
        loader: &Loader,
        path: &Path,
        bytes: &[u8],
        unknown: Unknown,
        read: &mut dyn FnMut(Table),
    ) -> Source {
        let name = &path.display().to_string();
        let text = match syntax::decode(name, bytes) {
            Ok(text) => text,
            Err(fault) => return Source { faults: vec![fault], ..Source::default() },
        };
        let (document, faults) = syntax::parse(name, &text);
        let reader = &Reading {
            name,
            text: &text,
            loader,
            folder: path.parent().unwrap_or(Path::new("")),
            broken_lines: faults.iter().filter_map(Fault::line).collect(),
            refused: Default::default(),
            source: Source { faults, ..Source::default() }.into(),
            pictures: Default::default(),
        };
        let (path, entries) = (String::new(), document.as_ref());
        if entries.is_some() {
            read(Table { reader, unknown, keys: &[], path, entries, span: 0..0 });
        }
        let mut source = reader.source.take();
        source.faults.order_by_key(|fault| (fault.file() != Some(name), fault.line()));
        Source { name: Some(name.into()), text: text.clone(), ..source }
    }

    fn entries(&self) -> impl Iterator<Item = Pair<'a>> + use<'a> {
        self.entries.into_iter().flatten()
    }

    fn entry(&self, key: &str) -> Option<Pair<'a>> {
        let entry = self.entries().find(|(typed, _)| is_spelling(typed.get_ref(), key))?;
        self.note(key, entry);
        Some(entry)
    }

    fn note(&self, key: &str, (typed, value): Pair) {
        let span = if value.get_ref().is_table() { typed.span() } else { value.span() };
        self.reader.source.borrow_mut().spans.insert(format!("{}{key}", self.path), span);
    }

    fn at(&self, key: &str, fault: Fault) -> Fault {
        fault.at_key(&format!("{}{key}", self.path))
    }

    fn inner(&self, key: &str, value: &'a Spanned<DeValue<'a>>) -> Table<'a> {
        let (path, entries) = (format!("{}{key}.", self.path), value.get_ref().as_table());
        Table { keys: &[], path, entries, span: value.span(), ..*self }
    }

    /// Refuses each key that is not one of these, or that is there twice in different spellings.
    pub fn with_keys(self, keys: &'a [Key]) -> Table<'a> {
        let table = Table { keys, ..self };
        let mut entries =
            Vec::from_iter(table.entries().map(|(typed, _)| (typed.span(), typed.get_ref())));
        entries.order_by_key(|(span, _)| span.start);
        let mut met = Vec::new();
        for (span, typed) in entries.into_iter().take(keys.len() + limits::FAULTS + 1) {
            let fault = match table.key(typed).map(|key| key.name) {
                None if table.holds_tables(typed) => (table.unknown)(&table, typed),
                None => table.at(typed, (table.unknown)(&table, typed).or_without()),
                Some(key) if met.contains(&key) => {
                    let hint = format!("write `{key}` the same way everywhere, and set it once");
                    Fault::new(format!("`{key}` is spelt in two ways"), hint)
                }
                Some(key) => {
                    met.push(key);
                    continue;
                }
            };
            table.reader.refuse(span, fault);
        }
        table
    }

    fn key(&self, typed: &str) -> Option<&'a Key> {
        self.keys.iter().find(|key| key.is_spelt(typed))
    }

    /// Whether a key, just as it is typed, is a `[table]` or a list of `[[tables]]`.
    pub fn holds_tables(&self, typed: &str) -> bool {
        let value = self.entries.and_then(|entries| entries.get(typed));
        let first = value.and_then(|value| value.get_ref().as_array()?.first());
        first.or(value).is_some_and(|value| value.get_ref().is_table())
    }

    /// Whether it has a key, whose value has not been refused.
    pub fn has_sound(&self, key: &str) -> bool {
        self.has(key) && !self.reader.refused.borrow().contains(&format!("{}{key}", self.path))
    }

    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    pub fn has_table(&self, key: &str) -> bool {
        self.entry(key).is_some_and(|(_, value)| value.get_ref().is_table())
    }

    /// Reads a key's value. It is `None` if the key is absent, or if its fault has been noted.
    pub fn get<T>(&self, key: &str, read: impl FnOnce(Value) -> Result<T, Fault>) -> Option<T> {
        let value = self.read(key, self.entry(key)?.1, read);
        if value.is_none() {
            self.note_refused(key);
        }
        value
    }

    fn note_refused(&self, key: &str) {
        self.reader.refused.borrow_mut().extend([format!("{}{key}", self.path)]);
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
        self.entry(key)?;
        let faults_before = self.reader.source.borrow().faults.len();
        let items: Vec<T> = self.list(key, limits::CHOICES, read).into_iter().flatten().collect();
        if items.is_empty() && self.reader.source.borrow().faults.len() == faults_before {
            self.refuse(key, Fault::new(format!("`{key}` is empty"), "name at least one"));
        }
        (!items.is_empty()).then_some(items)
    }

    /// The table under a key, such as `[page]`, whose own keys may be anything.
    pub fn free_table(&self, key: &str) -> Table<'a> {
        let Some((typed, value)) = self.entry(key) else {
            let path = format!("{}{key}.", self.path);
            return Table { keys: &[], path, entries: None, span: 0..0, ..*self };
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
    pub fn table(&self, key: &str) -> Table<'a> {
        self.free_table(key).with_keys(self.key(key).map_or(&[], Key::keys))
    }

    /// The tables under a key, such as each `[[section]]`.
    pub fn tables(&self, key: &str) -> Vec<Table<'a>> {
        self.tables_of(key, self.key(key).map_or(&[], Key::keys))
    }

    /// Whether any of those has some key. It notes no fault.
    pub fn any_has(&self, list: &str, key: &str) -> bool {
        let items = self.entry(list).and_then(|(_, value)| value.get_ref().as_array());
        let mut tables = items.into_iter().flatten().filter_map(|item| item.get_ref().as_table());
        tables.any(|table| table.keys().any(|typed| is_spelling(typed.get_ref(), key)))
    }

    /// Whether no fault has been found in its document so far.
    pub fn is_sound(&self) -> bool {
        self.reader.source.borrow().faults.is_empty()
    }

    /// The same as [`Table::tables`], for a key whose single table has other keys.
    pub fn tables_of(&self, key: &str, keys: &'a [Key]) -> Vec<Table<'a>> {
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
            Some(items) if items.iter().any(|item| item.get_ref().is_table()) => {
                let cause = format!("some of `{key}` are tables, and some are not");
                self.refuse(key, Fault::new(cause, "write them all in braces, with their keys"));
                &[]
            }
            _ => {
                let hint = format!("write [[{key}]] on a line of its own, with its keys below it");
                self.refuse(key, Fault::new(format!("`{key}` is a table, not a value"), hint));
                &[]
            }
        };
        let tables = items.iter().enumerate().map(|(at, item)| {
            self.reader.source.borrow_mut().spans.insert(format!("{key}.{at}"), item.span());
            self.inner(&format!("{key}.{at}"), item)
        });
        tables.map(|table| table.with_keys(keys)).collect()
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
                let below = self.inner(key, value).flatten(read).into_iter();
                values.extend(below.map(|(inner, value)| (format!("{key}.{inner}"), value)));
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

    /// Notes that a key must go, if it is there.
    pub fn rule_out(&self, key: &str, cause: impl Into<String>, hint: &str) {
        if self.has(key) {
            self.refuse(key, Fault::new(cause, hint).or_without());
        }
    }

    /// Notes that a value is suspect.
    pub fn warn(&self, value: Value, warning: Fault) {
        let Reading { name, text, source, .. } = self.reader;
        let warning = self.at(value.key, warning).in_file(name);
        source.borrow_mut().warnings.push(warning.pointing_at(text, value.value.span()));
    }

    /// Notes that a dotted key must go, if it has been read.
    pub fn refuse_if_present(&self, dotted: &str, fault: Fault) {
        let span = self.reader.source.borrow().spans.get(dotted).cloned();
        span.into_iter()
            .for_each(|span| self.reader.refuse(span, fault.clone().or_without().at_key(dotted)));
    }

    /// Notes that a needed key is missing, with its row's example.
    pub fn require(&self, key: &str) {
        match self.key(key).map(|key| key.absent) {
            Some(Absent::Needed(word)) if word.parse::<u32>().is_ok() => self.require_as(key, word),
            Some(Absent::Needed(word)) => self.require_as(key, &format!("\"{word}\"")),
            _ => {}
        }
    }

    /// Notes that a key is missing, unless a slip that is already noted may explain it.
    pub fn require_as(&self, key: &str, example: &str) {
        let may_be_meant = |typed: &str| {
            self.key(typed).is_none()
                && (self.unknown)(self, typed)
                    .hint()
                    .is_some_and(|it| it.contains(&format!("`{key}`")))
        };
        let is_misspelt =
            || self.entries().take(100).any(|(typed, _)| may_be_meant(typed.get_ref()));
        if !self.has(key) && self.reader.broken_lines.is_empty() && !is_misspelt() {
            let hint = format!("add {key} = {example}");
            self.refuse(key, Fault::new(format!("`{key}` is missing here"), hint));
        }
    }

    /// Reads a document that this one names, and takes over its faults and its inputs.
    pub fn include<T>(
        &self,
        path: &Path,
        bytes: &[u8],
        read: impl FnOnce(Table) -> T,
    ) -> Option<(T, Source)> {
        let (read, mut other) = Table::parse(self.reader.loader, path, bytes, self.unknown, read);
        let mut own = self.reader.source.borrow_mut();
        own.inputs.append(&mut other.inputs);
        own.warnings.append(&mut other.warnings);
        let checked = Error::unless_empty(std::mem::take(&mut other.faults));
        checked.map_err(|error| own.faults.extend(error.into_faults())).ok()?;
        Some((read?, other))
    }
}
