//! The files that a copy of a spec needs beside it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Spec;
use super::table::Reader;
use crate::limits;
use crate::storage::{Loader, Storage};

/// How much a book needs of a file that its spec names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Needed {
    /// All of it.
    Whole,
    /// It is a class list with more than the names. This text gives the same sheets.
    Names(String),
    /// It is a class list whose names cannot be found.
    Unclear,
}

impl Spec {
    /// The files that a spec names and a storage has. It goes as far as it can in a faulty spec.
    pub fn used_files(
        storage: impl Storage + 'static,
        path: impl AsRef<Path>,
    ) -> BTreeMap<PathBuf, Needed> {
        let (loader, path) = (Loader(Arc::new(storage)), path.as_ref());
        let bytes = loader.read(path, limits::SPEC_BYTES).unwrap_or_default();
        let folder = path.parent().unwrap_or(Path::new(""));
        let inputs = Reader::read("", &bytes, &loader, folder, Spec::from_table).1;
        let mut used =
            BTreeMap::from_iter(inputs.paths.iter().map(|it| (it.clone(), Needed::Whole)));
        // A class list may be printed too, as a page of text.
        let is_named_once =
            |path: &PathBuf| inputs.paths.iter().filter(|it| *it == path).count() == 1;
        if let Some(path) = inputs.class_file.filter(is_named_once) {
            let needed =
                inputs.class_list.map(|it| it.extract.map_or(Needed::Whole, Needed::Names));
            used.insert(path, needed.unwrap_or(Needed::Unclear));
        }
        used.remove(path);
        used
    }
}
