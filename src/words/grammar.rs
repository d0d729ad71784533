//! Filling in a text, and what the language does where a word meets what is filled in.

/// Phrases that stand for others, written as `de le = du, de les = des`.
#[derive(Clone, Default)]
pub struct Swaps(Vec<(String, String)>);

impl Swaps {
    /// `None` unless each item has two sides. Each also applies at the start of a sentence.
    pub fn read(text: &str) -> Option<Swaps> {
        let mut swaps = Vec::new();
        for item in text.split(',').filter(|item| !item.trim().is_empty()) {
            let (from, to) = item.split_once('=')?;
            let (from, to) = (from.trim(), to.trim());
            if from.is_empty() || to.is_empty() || to.contains('=') {
                return None;
            }
            swaps.extend([(from.into(), to.into()), (capital(from), capital(to))]);
        }
        Some(Swaps(swaps))
    }

    /// The first that matches whole words at the start of some text, with the length it replaces.
    fn at_start(&self, text: &str) -> Option<(usize, &str)> {
        self.0.iter().find_map(|(from, to)| {
            let rest = text.strip_prefix(from.as_str())?;
            (!rest.starts_with(char::is_alphabetic)).then_some((from.len(), to.as_str()))
        })
    }

    /// Swaps whole words throughout a text, but for the names in braces.
    pub fn apply(&self, mut text: &str) -> String {
        let mut swapped = String::new();
        while let Some(letter) = text.chars().next() {
            let swap = self
                .at_start(text)
                .filter(|_| !swapped.ends_with(|last: char| last.is_alphabetic() || last == '{'));
            let (length, piece) = swap.unwrap_or((letter.len_utf8(), &text[..letter.len_utf8()]));
            swapped += piece;
            text = &text[length..];
        }
        swapped
    }

    /// Adds a value to a text, and contracts the text's last word with the value's first.
    fn append(&self, text: &mut String, value: &str) {
        let before = text.strip_suffix(' ').map(|text| text.trim_end_matches(char::is_alphabetic));
        let word = before.map(str::len);
        *text += value;
        if let Some(word) = word
            && let Some((length, contracted)) = self.at_start(&text[word..])
        {
            text.replace_range(word..word + length, contracted);
        }
    }

    /// Replaces each `{name}`. What is put in is not searched again, so it may hold braces.
    pub fn substitute(&self, text: &str, mut value: impl FnMut(&str) -> String) -> String {
        let mut filled = String::with_capacity(text.len());
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            filled += before;
            self.append(&mut filled, &value(name));
            rest = after;
        }
        filled + rest
    }
}

/// A text with the same in place of each placeholder.
pub fn blanked(text: &str, blank: &str) -> String {
    Swaps::default().substitute(text, |_| blank.into())
}

/// Each with its braces, once, in order of the alphabet.
pub fn placeholders(text: &str) -> std::collections::BTreeSet<String> {
    let mut names = std::collections::BTreeSet::new();
    Swaps::default().substitute(text, |name| {
        names.insert(format!("{{{name}}}"));
        String::new()
    });
    names
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// French sets a space before some signs, and no line may break there.
pub fn bind_punctuation(text: &str) -> String {
    let bound = [(" :", "\u{A0}:"), ("« ", "«\u{A0}"), (" »", "\u{A0}»")];
    let narrow = [(" ;", "\u{202F};"), (" ?", "\u{202F}?"), (" !", "\u{202F}!")];
    bound.iter().chain(&narrow).fold(text.into(), |text: String, (from, to)| text.replace(from, to))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_words_contract_and_only_where_a_value_begins() {
        let swaps = Swaps::read("de le = du, de les = des, à le = au, o 8 = u 8").unwrap();
        for (text, value, filled) in [
            ("la somme de {x}", "le bloc", "la somme du bloc"),
            ("De {x}", "les lignes", "Des lignes"),
            ("(à {x})", "le bloc", "(au bloc)"),
            ("de {x}", "leur bloc", "de leur bloc"),
            ("de {x}", "Le Monde", "de Le Monde"),
            ("monde {x}", "le bloc", "monde le bloc"),
            ("afin de le voir : {x}", "près de le", "afin de le voir : près de le"),
            ("7 o {x}", "84", "7 u 84"),
            ("solo {x}", "8", "solo 8"),
        ] {
            assert_eq!(swaps.substitute(text, |_| value.into()), filled);
        }
        assert!(["de le", "de le =", "a = b = c"].iter().all(|text| Swaps::read(text).is_none()));
    }
}
