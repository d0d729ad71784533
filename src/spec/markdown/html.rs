//! The few tags that people put in Markdown for what it lacks.

use super::draft::Stress;
use crate::error::{Fault, quote};

pub enum Html {
    LineBreak,
    PageBreak,
    Rule,
    Open(Stress),
    Close(Stress),
    /// A paragraph, or several.
    Group {
        is_centred: bool,
    },
    EndOfGroup,
}

impl Html {
    pub fn read(typed: &str) -> Result<Html, Fault> {
        let tag = typed.trim().trim_matches(['<', '>']).to_lowercase();
        let (is_end, tag) = (tag.starts_with('/'), tag.trim_matches(['/', ' ']));
        let (name, more) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
        let hint = match name {
            "img" => "write a picture as ![](cover.png)",
            "a" => "write a link as [words](https://example.com)",
            _ => "write it in Markdown or, to print it as it is, start it with \\<",
        };
        let unknown =
            || Fault::new(format!("the HTML {} cannot be set", quote(typed.trim())), hint);
        // The words in "a <b and c> d" are no attributes.
        let stress = |stress| match (more.is_empty(), is_end) {
            (false, _) => Err(unknown()),
            (true, false) => Ok(Html::Open(stress)),
            (true, true) => Ok(Html::Close(stress)),
        };
        let has = |words: &[&str]| words.iter().any(|word| more.contains(word));
        match name {
            "pagebreak" => Ok(Html::PageBreak),
            "div" | "p" | "br" | "hr"
                if has(&["page-break", "pagebreak", "break-after", "break-before"])
                    && !has(&["avoid"]) =>
            {
                Ok(Html::PageBreak)
            }
            "br" => Ok(Html::LineBreak),
            "hr" => Ok(Html::Rule),
            "b" | "strong" => stress(Stress::Bold),
            "i" | "em" | "cite" => stress(Stress::Italic),
            "s" | "del" | "strike" => stress(Stress::Struck),
            "u" | "ins" => stress(Stress::Underlined),
            "sup" => stress(Stress::Raised),
            "code" | "kbd" => stress(Stress::Literal),
            "div" | "p" | "center" if is_end => Ok(Html::EndOfGroup),
            "div" | "p" | "center"
                if more.is_empty() || has(&["center"]) && !has(&["hidden", "none"]) =>
            {
                Ok(Html::Group { is_centred: name == "center" || !more.is_empty() })
            }
            _ => Err(unknown()),
        }
    }
}
