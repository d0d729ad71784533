//! Single values of a spec, in the forms that people type them.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

use super::key::switch;
use super::reader::Reading;
use crate::canvas::Image;
use crate::error::{Fault, quote};
use crate::{limits, names};

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub(super) reader: &'a Reading<'a>,
    pub(super) key: &'a str,
    pub(super) value: &'a Spanned<DeValue<'a>>,
}

impl Value<'_> {
    pub fn mistyped(self, wanted: &str) -> Fault {
        let typed = match self.value.get_ref() {
            DeValue::Table(_) => "a table".into(),
            DeValue::Array(_) => "a list".into(),
            _ => quote(self.reader.text.get(self.value.span()).unwrap_or_default()),
        };
        Fault::new(format!("`{}` cannot be {typed}", self.key), format!("it takes {wanted}"))
    }

    /// The text of any single value: quotes make no difference.
    fn scalar(self) -> Option<String> {
        Some(match self.value.get_ref() {
            DeValue::String(text) => text.trim().into(),
            DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix())
            {
                Ok(number) => number.to_string(),
                Err(_) => number.as_str().into(),
            },
            DeValue::Table(_) | DeValue::Array(_) => return None,
            _ => self.reader.text.get(self.value.span())?.into(),
        })
    }

    fn text(self, most: usize) -> Result<String, Fault> {
        let text = self.scalar().ok_or_else(|| self.mistyped("text in quotes"))?;
        if text.chars().count() > 3 * most || text.nfc().count() > most {
            let cause = format!("`{}` is longer than the limit of {most} characters", self.key);
            return Err(Fault::new(cause, "shorten it"));
        }
        match text.chars().find(|&c| c.is_control() && !matches!(c, '\n' | '\r' | '\t')) {
            Some(control) => Err(Fault::new(
                format!("`{}` holds the control character U+{:04X}", self.key, u32::from(control)),
                "take it out; to write a backslash, double it",
            )),
            None => Ok(text.nfc().collect()),
        }
    }

    /// A name or title, on one line.
    pub fn short_text(self) -> Result<String, Fault> {
        Ok(self.text(limits::SHORT_TEXT)?.replace("\r\n", " ").replace(['\n', '\r', '\t'], " "))
    }

    /// Text with the indentation of its first line, which other text loses.
    pub fn indented_text(self, most: usize) -> Result<String, Fault> {
        let whole = self.value.get_ref().as_str().unwrap_or_default();
        Ok(whole[..whole.len() - whole.trim_start().len()].to_string() + &self.text(most)?)
    }

    /// Paragraphs.
    pub fn long_text(self) -> Result<String, Fault> {
        let text = self.text(limits::LONG_TEXT)?.replace('\t', " ");
        Ok(text.lines().map(|line| line.trim().replace('\r', " ")).collect::<Vec<_>>().join("\n"))
    }

    /// How many items it has, if it is a list.
    pub fn items(self) -> Option<usize> {
        self.value.get_ref().as_array().map(|items| items.len())
    }

    pub fn switch(self) -> Result<bool, Fault> {
        switch(&self.scalar().unwrap_or_default()).ok_or_else(|| self.mistyped("true or false"))
    }

    pub fn number(self, range: RangeInclusive<usize>) -> Result<usize, Fault> {
        // Not `1.000`, which is a thousand in much of the world.
        let typed = self.scalar().unwrap_or_default();
        let number = typed.strip_suffix(".0").unwrap_or(&typed).parse().ok();
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.mistyped(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn choice<T: Copy + PartialEq>(self, choices: &[(&str, T)]) -> Result<T, Fault> {
        let typed = self.short_text()?;
        names::choose(self.key, &typed, choices).map_err(|fault| {
            let meant = names::nearest(&typed, choices.iter().map(|choice| choice.0));
            meant.into_iter().fold(fault, Fault::or_with)
        })
    }

    /// The path of a file that exists, which from now on counts as an input of the spec.
    pub fn file(self) -> Result<PathBuf, Fault> {
        let typed = self.scalar().filter(|typed| !typed.is_empty() && typed.len() <= 4096);
        let typed = typed.ok_or_else(|| self.mistyped("the name of a file"))?;
        self.file_in(None, typed)
    }

    /// The same for a name that this value leads to, as Markdown does from its own `folder`.
    fn file_in(self, folder: Option<&Path>, typed: String) -> Result<PathBuf, Fault> {
        let folder = folder.unwrap_or(self.reader.folder);
        if typed.contains(char::is_control) {
            return Err(super::syntax::backslash());
        }
        // A spec may come from another system, which stores accents and parts folders differently.
        let slashed = typed.replace('\\', "/");
        if folder == self.reader.folder {
            self.reader.source.borrow_mut().files.push((self.value.span(), typed.clone()));
        }
        let spellings = [typed, slashed.nfc().collect(), slashed.nfd().collect(), slashed];
        let paths = spellings.map(|spelling| folder.join(spelling));
        let path = paths.iter().find(|path| self.reader.loader.has(path)).unwrap_or(&paths[0]);
        self.reader.loader.check(path)?;
        self.reader.source.borrow_mut().inputs.push(path.clone());
        Ok(path.clone())
    }

    /// The path and the bytes of a file that has at most `limit`.
    pub fn load(self, limit: usize) -> Result<(PathBuf, Vec<u8>), Fault> {
        let path = self.file()?;
        self.read(&path, limit).map(|bytes| (path, bytes))
    }

    pub fn read(self, path: &Path, limit: usize) -> Result<Vec<u8>, Fault> {
        self.reader.loader.read(path, limit)
    }

    /// The picture in the file that this value names.
    pub fn picture(self) -> Result<Image, Fault> {
        self.reader.pictures.borrow_mut().load(self.reader.loader, &self.file()?)
    }

    /// A picture that this value leads to, as Markdown does.
    pub fn picture_in(self, folder: Option<&Path>, typed: String) -> Result<Image, Fault> {
        self.reader.pictures.borrow_mut().load(self.reader.loader, &self.file_in(folder, typed)?)
    }

    /// Whether it names a file, and not something built in.
    pub fn is_file(self) -> bool {
        self.short_text().is_ok_and(|typed| crate::names::is_file_name(&typed))
    }
}
