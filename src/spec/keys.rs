//! The keys that each table of a spec may have, and what to say about any other.

use std::sync::LazyLock;

use crate::design::theme::{SETTINGS, Setting};
use crate::error::{Fault, quote};
use crate::names::{either, fold, nearest};

pub struct Keys {
    /// Where these keys go, in words.
    place: &'static str,
    pub names: &'static [&'static str],
}

pub const TOP: Keys = Keys {
    place: "at the top, above the first [table]",
    names: &[
        "title", "subtitle", "author", "series", "volume", "seed", "edition", "language", "order",
        "pupils", "calendar", "theme", "style", "text", "hints", "exclude", "page", "answers",
        "front", "cover", "font", "wording", "section", "daily",
    ],
};
pub const PAGE: Keys = Keys {
    place: "under [page]",
    names: &[
        "paper",
        "printer",
        "binding",
        "per_page",
        "large_print",
        "landscape",
        "booklet",
        "name_lines",
        "time_box",
        "start_on_right",
        "rule",
        "stock",
        "margins",
    ],
};
pub const MARGINS: Keys =
    Keys { place: "under [page.margins]", names: &["top", "bottom", "inside", "outside"] };
pub const ANSWERS: Keys = Keys { place: "under [answers]", names: &["place", "per_page"] };
pub const FRONT: Keys = Keys {
    place: "under [front]",
    names: &[
        "title_page",
        "copyright_page",
        "copyright",
        "isbn",
        "introduction",
        "contents",
        "how_to_play",
        "lessons",
        "openers",
        "level_openers",
        "year",
        "dedication",
        "ornament",
    ],
};
pub const COVER: Keys = Keys {
    place: "under [cover]",
    names: &[
        "colour",
        "back_text",
        "puzzle",
        "layout",
        "image",
        "image_on",
        "lettering",
        "logo",
        "spine",
        "barcode",
    ],
};
pub const FONT: Keys =
    Keys { place: "under [font]", names: &["regular", "bold", "italic", "bold_italic", "family"] };
pub const TEXT: Keys =
    Keys { place: "under [[text]]", names: &["title", "place", "text", "file", "qr"] };
pub const CALENDAR: Keys = Keys { place: "under [calendar]", names: &["first", "days"] };
pub const PUPILS: Keys = Keys { place: "under [pupils]", names: &["file", "column"] };
pub const STYLE: Keys = Keys {
    place: "under [style]",
    names: &["text", "heading", "grid", "caption", "head", "layout"],
};
pub const THEME_FILE: Keys = Keys {
    place: "at the top of a theme",
    names: &["base", "text", "heading", "grid", "caption", "head", "layout"],
};

/// The keys of each table of a theme, in order.
pub fn theme_tables() -> &'static [Keys] {
    static TABLES: LazyLock<Vec<Keys>> = LazyLock::new(|| {
        let table = |group: &[Setting]| Keys {
            place: format!("under [style.{}]", group[0].table).leak(),
            names: Vec::from_iter(group.iter().map(|setting| setting.key)).leak(),
        };
        SETTINGS.chunk_by(|a, b| a.table == b.table).map(table).collect()
    });
    &TABLES
}

pub const SECTION: Keys = Keys {
    place: "under [[section]]",
    names: &[
        "variant",
        "level",
        "count",
        "size",
        "symmetry",
        "operators",
        "givens",
        "largest_cage",
        "technique",
        "file",
        "first",
        "title",
        "per_page",
        "tinted_cages",
        "symbols",
    ],
};
pub const DAILY: Keys = Keys {
    place: "under [[daily]]",
    names: &[
        "days",
        "variant",
        "level",
        "count",
        "size",
        "symmetry",
        "operators",
        "givens",
        "largest_cage",
        "technique",
    ],
};

const ALL: [Keys; 13] = [
    TOP, PAGE, SECTION, ANSWERS, FRONT, COVER, FONT, MARGINS, DAILY, TEXT, STYLE, CALENDAR, PUPILS,
];

/// Words that people reach for, and the key that they mean.
const SYNONYMS: [(&str, &str); 12] = [
    ("difficulty", "level"),
    ("type", "variant"),
    ("kind", "variant"),
    ("number", "count"),
    ("puzzles", "count"),
    ("name", "title"),
    ("signs", "operators"),
    ("size", "paper"),
    ("trim", "paper"),
    ("orientation", "landscape"),
    ("solutions", "answers"),
    ("gutter", "inside"),
];

/// Whether a key as typed is this one: case, dashes and spaces do not count, nor a national spelling.
pub fn is_spelling(typed: &str, key: &str) -> bool {
    let typed = fold(typed);
    typed == fold(key) || (typed == "color" && key == "colour")
}

impl Keys {
    /// The line that starts its table, such as `[page]`.
    fn header(&self) -> Option<&'static str> {
        self.place.strip_prefix("under ")
    }

    /// What to say about a table of this name. A key that takes a value is no likely meaning.
    pub fn unknown_table(&self, typed: &str) -> Fault {
        let headers = || ALL.iter().filter_map(Keys::header).chain(["[wording]"]);
        let own_name = |header: &'static str| header.trim_matches(['[', ']']).rsplit('.').next();
        let tables = || headers().filter_map(own_name);
        let is_table = |key: &&str| tables().any(|table| table == *key);
        let meant = self.synonym(typed).filter(is_table).or_else(|| nearest(typed, tables()));
        let home = ALL
            .iter()
            .find(|keys| keys.names.iter().any(|key| is_spelling(typed, key) && !is_table(key)));
        let hint = if let Some(home) = home {
            format!("it is a key: write it with `=` and a value {}", home.place)
        } else if let Some(table) = meant.filter(|table| self.names.contains(table)) {
            format!("did you mean `{table}`?")
        } else if let Some(header) = headers().find(|&header| own_name(header) == meant) {
            format!("did you mean {header}?")
        } else if fold(typed).starts_with("back") {
            "`hints` and [answers] decide the last pages, and [cover] has the back cover".into()
        } else {
            format!("a table can be {}", either(headers()))
        };
        Fault::new(format!("unknown table {}", quote(typed)), hint)
    }

    fn synonym(&self, typed: &str) -> Option<&'static str> {
        let is_meant =
            |(word, key): &&(&str, &str)| is_spelling(typed, word) && self.names.contains(key);
        SYNONYMS.iter().find(is_meant).map(|&(_, key)| key)
    }

    pub fn unknown(&self, typed: &str) -> Fault {
        let synonym = self.synonym(typed);
        let home = ALL.iter().find(|keys| keys.names.iter().any(|key| is_spelling(typed, key)));
        let elsewhere = || {
            ALL.iter().find_map(|keys| Some((nearest(typed, keys.names.iter().copied())?, keys)))
        };
        let hint = if let (None, Some(home)) = (synonym, home) {
            let cause = format!("{} does not belong {}", quote(typed), self.place);
            return Fault::new(cause, format!("put it {}", home.place));
        } else if let Some(key) = synonym.or_else(|| nearest(typed, self.names.iter().copied())) {
            format!("did you mean `{key}`?")
        } else if is_spelling(typed, "date") {
            "a sheet's date goes on the command line: puzzlebook daily --date 2027-03-04".into()
        } else if let Some((key, home)) = elsewhere() {
            format!("did you mean `{key}`, {}?", home.place)
        } else {
            format!("a key here can be {}", either(self.names))
        };
        Fault::new(format!("unknown key {}", quote(typed)), hint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::Spec;

    #[test]
    fn the_manual_lists_every_key() {
        let manual = include_str!("../../docs/spec.md");
        for key in ALL.iter().flat_map(|keys| keys.names) {
            let forms = [format!("`{key}`"), format!("[{key}]")];
            assert!(forms.iter().any(|form| manual.contains(form)), "{key}");
        }
    }

    #[test]
    fn an_unknown_table_is_never_taken_for_a_key_with_a_value() {
        for (spec, hint) in [
            ("[back]", "`hints` and [answers] decide the last pages"),
            ("[back_matter]", "`hints` and [answers] decide the last pages"),
            ("[back_cover]", "did you mean `cover`?"),
            ("[solutions]", "did you mean `answers`?"),
            ("[[sections]]", "did you mean `section`?"),
            ("[margins]", "did you mean [page.margins]?"),
            ("[page.margin]", "did you mean `margins`?"),
            ("[front.cover]", "did you mean [cover]?"),
            ("[paper]", "it is a key: write it with `=` and a value under [page]"),
            ("[print]", "a table can be [page], [[section]], "),
            ("[[levels]]", "a table can be"),
        ] {
            let error = Spec::parse(spec).unwrap_err();
            let [fault] = error.faults() else { panic!("{error}") };
            assert!(fault.cause().starts_with("unknown table"), "{error}");
            assert!(fault.hint().unwrap().starts_with(hint), "{error}");
        }
    }

    #[test]
    fn no_key_is_accepted_and_then_ignored() {
        for keys in ALL {
            let header = keys.header().unwrap_or_default();
            for key in keys.names {
                let error = Spec::parse(format!("{header}\n{key} = [[[]]]")).unwrap_err();
                assert!(
                    error.faults().iter().any(|fault| fault.line() == Some(2)),
                    "{header} {key}"
                );
            }
        }
    }
}
