//! A key's row: its name, its label and help, what it takes, and the field that it fills.

use std::path::Path;

use super::{Absent, Form, Key, Table, Value};
use crate::error::Fault;
use crate::storage::Loader;

/// Reads a table's key, if it is there and sound, into its place.
type Read<T> = Box<dyn Fn(&Table, &str, &mut T) + Send + Sync>;

/// What a key takes, and how that goes into a `T`. The usual ones are in [`forms`](super::forms).
pub struct Takes<T> {
    key: Key,
    default: Option<&'static str>,
    read: Read<T>,
}

impl<T: 'static> Takes<T> {
    /// For more than a single value, such as a list or a table.
    pub fn new(form: Form, read: impl Fn(&Table, &str, &mut T) + Send + Sync + 'static) -> Self {
        let absent = if let Form::Switch = form { Absent::Value("false") } else { Absent::Nothing };
        let key = Key {
            name: "",
            label: "",
            help: "",
            forms: vec![form],
            absent,
            common: false,
            topic: None,
        };
        Takes { key, default: None, read: Box::new(read) }
    }

    /// A single value, whose field may be an `Option` of it.
    pub fn value<V: Into<T>>(
        form: Form,
        read: impl Fn(Value) -> Result<V, Fault> + Send + Sync + 'static,
    ) -> Self {
        Takes::new(form, move |table, key, field| {
            if let Some(value) = table.get(key, &read) {
                *field = value.into();
            }
        })
    }

    /// Marks a key that many users will want to set.
    pub fn common(mut self) -> Self {
        self.key.common = true;
        self
    }

    /// Starts a topic, which goes on to the next.
    pub fn topic(mut self, topic: &'static str) -> Self {
        self.key.topic = Some(topic);
        self
    }

    /// Another way to write its value.
    pub fn or(mut self, form: Form) -> Self {
        self.key.forms.push(form);
        self
    }

    /// What it is if it is left out, as a spec would write that.
    pub fn default(self, word: &'static str) -> Self {
        Takes { default: Some(word), ..self.absent(Absent::Value(word)) }
    }

    /// What it is if it is left out, in words for people.
    pub fn depends(self, words: &'static str) -> Self {
        self.absent(Absent::Depends(words))
    }

    pub fn needed(self, example: &'static str) -> Self {
        self.absent(Absent::Needed(example)).common()
    }

    pub fn absent(mut self, absent: Absent) -> Self {
        self.key.absent = absent;
        self
    }

    /// As a row of the table that fills an `S`.
    pub fn row<S: 'static>(
        self,
        [name, label, help]: [&'static str; 3],
        field: fn(&mut S) -> &mut T,
    ) -> Takes<S> {
        let Takes { key, default, read } = self;
        let read: Read<S> = Box::new(move |table, key, whole| read(table, key, field(whole)));
        Takes { key: Key { name, label, help, ..key }, default, read }
    }
}

/// The rows of a table that fills an `S`.
pub struct Keys<S>(pub Vec<Takes<S>>);

impl<S> Keys<S> {
    /// As forms and editors know them.
    pub fn described(&self) -> Vec<Key> {
        let keys = self.0.iter().scan(None, |topic, Takes { key, .. }| {
            *topic = key.topic.or(*topic);
            Some(Key { topic: *topic, ..key.clone() })
        });
        keys.collect()
    }

    pub fn form(&self) -> Form {
        Form::Table { keys: self.described() }
    }

    /// Reads each row in turn, so that a later one has the last word.
    pub fn fill(&self, table: &Table, whole: &mut S) {
        self.0.iter().for_each(|row| (row.read)(table, row.key.name, whole));
    }

    pub fn read(&self, table: &Table) -> S
    where
        S: Default,
    {
        let mut whole = S::default();
        self.fill(table, &mut whole);
        whole
    }

    /// After reading TOML of our own, which has no faults.
    pub fn built_in(&self, text: &str, mut whole: S) -> S {
        let fill = |top: Table| self.fill(&top.with_keys(&self.described()), &mut whole);
        let unknown = |_: &Table, typed: &str| Fault::new(typed, "");
        let (_, source) =
            Table::parse(&Loader::default(), Path::new(""), text.as_bytes(), unknown, fill);
        assert_eq!(source.faults, [], "built-in values are sound");
        whole
    }

    pub fn with_defaults(&self, blank: S) -> S {
        let line = |row: &Takes<S>| Some(format!("{} = '{}'\n", row.key.name, row.default?));
        self.built_in(&String::from_iter(self.0.iter().filter_map(line)), blank)
    }
}

/// Declares a table's keys, in the order of the studio's forms.
///
/// A struct has `field: Type = "Label" "Help" takes;` for each, or `field as key` where the names
/// differ. It gets `keys()`, and a `Default` that has each row's.
///
/// For a type that is declared elsewhere, `Type => key: its.field "Label" "Help" takes;` gives the
/// [`Keys`]. A row that names no field takes the whole.
macro_rules! keys {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident {
        $($(#[$doc:meta])* $field:ident $(as $key:ident)?: $type:ty =
            $label:literal $help:literal $takes:expr;)+
    }) => {
        $(#[$meta])*
        $visibility struct $name {
            $(#[doc = concat!($label, ". ", $help)] $(#[$doc])* pub $field: $type,)+
        }

        impl $name {
            pub fn keys() -> &'static $crate::keys::Keys<$name> {
                use {std::sync::OnceLock, $crate::keys::Keys};
                static KEYS: OnceLock<Keys<$name>> = OnceLock::new();
                KEYS.get_or_init(|| Keys(vec![$({
                    let key = [$(stringify!($key),)? stringify!($field)][0];
                    $takes.row([key, $label, $help], |it: &mut $name| &mut it.$field)
                }),+]))
            }
        }

        impl Default for $name {
            fn default() -> $name {
                static DEFAULT: std::sync::OnceLock<$name> = std::sync::OnceLock::new();
                let blank = || $name { $($field: Default::default()),+ };
                DEFAULT.get_or_init(|| $name::keys().with_defaults(blank())).clone()
            }
        }
    };
    ($whole:ty => $(
        $key:ident $(: $($field:ident).+)? $label:literal $help:literal $takes:expr;
    )+) => {
        $crate::keys::Keys(vec![$({
            let words = [stringify!($key), $label, $help];
            $takes.row(words, |it: &mut $whole| &mut (*it)$($(.$field)+)?)
        }),+])
    };
}
pub(crate) use keys;

/// Declares enums, each with a table of the names that a spec has for its cases. The first case is
/// the default, and a case's first name the usual one.
macro_rules! choices {
    ($($(#[$meta:meta])* pub enum $name:ident in $names:ident {
        $(#[$first_doc:meta])* $first:ident $($first_word:literal)+
        $(, $(#[$doc:meta])* $case:ident $($word:literal)+)+ $(,)?
    })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name { $(#[$first_doc])* #[default] $first, $($(#[$doc])* $case),+ }

        pub const $names: [(&str, $name); [$($first_word,)+ $($($word,)+)+].len()] =
            [$(($first_word, $name::$first),)+ $($(($word, $name::$case),)+)+];
    )+};
}
pub(crate) use choices;
