//! The puzzle files of a spec, each parsed once however often it is named.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use crate::error::{Error, Fault};
use crate::files::{self, FilePuzzle};
use crate::genres::Variant;
use crate::spec::Spec;

pub struct FileCache<'a> {
    spec: &'a Spec,
    /// By path, and by the variant of their bare grids, which excluded files do not have.
    files: HashMap<(&'a Path, Option<Variant>), Cached>,
    pub warnings: Vec<Fault>,
}

#[derive(Default)]
struct Cached {
    /// How many more times it will be asked for. After the last, its memory is given back.
    uses: usize,
    read: Option<Result<Rc<Vec<FilePuzzle>>, Error>>,
}

impl<'a> FileCache<'a> {
    pub fn new(spec: &'a Spec) -> FileCache<'a> {
        let excluded = spec.exclude.iter().map(|path| (path.as_path(), None));
        let printed = spec.sections.iter().filter_map(|section| section.file.as_ref());
        let printed = printed.map(|it| (it.path.as_path(), Some(it.bare.unwrap_or_default())));
        let mut files: HashMap<_, Cached> = HashMap::new();
        excluded.chain(printed).for_each(|key| files.entry(key).or_default().uses += 1);
        FileCache { spec, files, warnings: Vec::new() }
    }

    pub fn open(
        &mut self,
        path: &'a Path,
        bare: Option<Variant>,
    ) -> Result<Rc<Vec<FilePuzzle>>, Error> {
        let entry = self.files.entry((path, bare)).or_default();
        let read = entry.read.take().unwrap_or_else(|| {
            let contents = files::open(&self.spec.loader, path, bare)?;
            for warning in contents.warnings {
                if !self.warnings.contains(&warning) {
                    self.warnings.push(warning);
                }
            }
            Ok(Rc::new(contents.puzzles))
        });
        entry.uses = entry.uses.saturating_sub(1);
        entry.read = (entry.uses > 0).then(|| read.clone());
        read
    }
}
