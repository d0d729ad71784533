//! Declaring the keys of a TOML document, and reading it by them with every fault and its line.

pub mod forms;
mod key;
mod picture;
mod reader;
mod row;
mod source;
mod syntax;
mod table;
mod value;

pub use key::{Absent, Choice, Form, Key, is_spelling};
pub use picture::PictureCache;
pub use row::{Keys, Takes};
pub(crate) use row::{choices, keys};
pub use source::Source;
pub use syntax::decode;
pub use table::Table;
pub use value::Value;
