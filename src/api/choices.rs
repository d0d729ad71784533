//! The pictures and words of a request, by their names and from files.

use crate::error::{Error, Fault};
use crate::generate::Request;
use crate::keys::PictureCache;
use crate::limits;
use crate::motifs::Motif;
use crate::names::is_file_name;
use crate::spec::{Spelling, WordFile, is_word_file};
use crate::storage::Loader;
use crate::word_lists::{Word, WordList};
use crate::words::Language;

fn motifs(names: &[impl AsRef<str>]) -> Result<Vec<Motif>, Error> {
    let mut files = PictureCache::default();
    let named = names.iter().map(AsRef::as_ref).map(|name| match is_file_name(name) {
        true => Ok(vec![Motif::of(&files.load(&Loader::default(), name.as_ref())?)?]),
        false => Motif::named(name),
    });
    Ok(Motif::distinct(named.collect::<Result<_, _>>()?))
}

impl Request {
    /// Chooses what a nonogram's answer shows. Each name is that of a PNG or JPEG file, of a built-in
    /// picture such as `cat`, or of a set of those such as `animals`.
    pub fn with_pictures(self, names: &[impl AsRef<str>]) -> Result<Request, Error> {
        let motifs = motifs(names)?;
        for motif in motifs.iter().filter(|motif| motif.is_named) {
            self.level_of(motif, &[self.level()])?;
        }
        Ok(self.with_motifs(&motifs)?)
    }

    /// Gives a maze or a word search the shapes of some pictures in turn, which are named in the same way.
    pub fn with_shapes(self, names: &[impl AsRef<str>]) -> Result<Request, Error> {
        Ok(self.with_silhouettes(&motifs(names)?)?)
    }

    /// Chooses a word search's words: a text or CSV file, words with commas between them, or a
    /// [built-in theme or set](Language::themes). Without any, it is all of the language's themes.
    ///
    /// It comes with a warning if a line is taken for a title that could have been meant as a word.
    ///
    /// ```
    /// use puzzlebook::{Language, Level, Request, Seed, Variant, generate};
    ///
    /// let request = Request::new(Variant::WordSearch, 8, Level::Easy)?;
    /// let (request, _) = request.with_words(Some("Pets: cat, dog, rabbit"), Language::default())?;
    /// assert_eq!(generate(&request, &Seed::new(1), 0)?.to_puzzle().title(), Some("Pets"));
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn with_words(
        self,
        words: Option<&str>,
        language: Language,
    ) -> Result<(Request, Option<Fault>), Error> {
        self.check_words("words")?;
        let spelling = Spelling::new(language, "");
        let WordFile { lists, doubt } = match words {
            None => WordFile { lists: WordList::built_in(language.code()), doubt: None },
            Some(name) if is_word_file(name) => {
                let bytes = Loader::default().read(name.as_ref(), limits::TEXT_FILE_BYTES)?;
                WordFile::load(name.as_ref(), &bytes, &spelling.kept)?
            }
            Some(typed) => spelling.lists(typed)?,
        };
        Ok((self.with_lists(lists)?, doubt))
    }

    /// Hides a sentence in the letters that a word search has left over. It comes after the choice of words.
    pub fn with_message(self, message: &str, language: Language) -> Result<Request, Error> {
        Ok(self.with_sentence(&Word::message(message, &Spelling::new(language, "").kept)?)?)
    }
}

/// A built-in list of words for word searches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordTheme {
    /// The name of its set, which is the same in every language.
    pub set: &'static str,
    /// Its name in a spec, and over its puzzle.
    pub title: String,
    /// A puzzle draws some of these.
    pub words: Vec<String>,
}

impl Language {
    /// Its built-in themes for word searches, or those that a theme's or a set's name stands for.
    pub fn themes(self, name: Option<&str>) -> Result<Vec<WordTheme>, Error> {
        let lists = name.map_or_else(
            || Ok(WordList::built_in(self.code())),
            |it| WordList::named(it, self.code()),
        )?;
        let theme = |WordList { set, title, words, .. }: &WordList| {
            let words = words.iter().map(|word| word.text.clone()).collect();
            WordTheme {
                set: set.unwrap_or_default(),
                title: title.as_deref().unwrap_or_default().into(),
                words,
            }
        };
        Ok(lists.iter().map(theme).collect())
    }
}
