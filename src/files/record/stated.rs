//! What a record says of how its puzzle was printed. Only a kept book takes its word for that.

use serde_json::Value;

use crate::puzzle::Level;

/// Other programs may use these keys for something else, so a value that does not fit is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    pub number: Option<usize>,
    pub section: Option<usize>,
    pub spec_section: Option<usize>,
    pub pupil: Option<String>,
    /// `Some(None)` for a puzzle that was printed as unrated.
    pub level: Option<Option<Level>>,
    pub score: Option<u32>,
    /// The codes of the puzzles that had its place before it.
    pub replaced: Vec<String>,
}

impl Stated {
    pub fn of(record: &Value) -> Stated {
        let whole = |key: &str| u32::try_from(record[key].as_u64()?).ok();
        let count = |key| whole(key).map(|number| number as usize);
        let level = record.get("level").and_then(|level| match level {
            Value::Null => Some(None),
            name => Level::RATED.iter().copied().find(|level| name == level.name()).map(Some),
        });
        let codes = record["replaced"].as_array().into_iter().flatten();
        Stated {
            number: count("number"),
            section: count("section"),
            spec_section: count("spec_section"),
            pupil: record["pupil"].as_str().map(String::from),
            level,
            score: whole("score"),
            replaced: codes.map(|code| code.as_str().unwrap_or_default().into()).collect(),
        }
    }
}
