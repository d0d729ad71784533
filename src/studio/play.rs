//! The requests of the play page. A puzzle goes to and fro as its code.

use std::collections::{BTreeMap, BTreeSet};

use puzzlebook::play::{Entry, Game, daily_puzzles, linked_codes};
use puzzlebook::{
    Error, GradedPuzzle, Key, Language, Level, Puzzle, PuzzleFile, Request, Seed, Spec, Variant,
    Verdict, generate,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Refusal, faults, project};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
pub enum Ask {
    /// The key that lists the variants, and what a language calls each rule and level.
    Kinds {
        #[serde(default)]
        language: String,
    },
    /// The sizes of a variant or combination, and the levels of each.
    Offers { variant: String },
    /// The code of a new puzzle.
    New {
        variant: String,
        size: u8,
        level: String,
        seed: String,
        #[serde(default)]
        language: String,
    },
    /// The codes of the puzzles that `puzzlebook daily` prints.
    Daily { date: String },
    /// The code and variant of the puzzle in a link, with any words round it, or in any text that a puzzle file may hold.
    Read { text: String },
    /// All that a screen shows of a puzzle.
    Board(Turn),
    /// What a player's entries break.
    Review(Turn),
    /// The next thing to do.
    Hint(Turn),
}

#[derive(Deserialize)]
pub struct Turn {
    code: String,
    #[serde(default)]
    entries: Vec<Entry>,
    /// That of the words about it. One that is not built in gets English.
    #[serde(default)]
    language: String,
}

impl Turn {
    fn language(&self) -> Language {
        self.language.parse().unwrap_or_default()
    }
}

/// The last puzzle that was proved, with its code.
#[derive(Default)]
pub struct LastGame(Option<(String, Game)>);

impl LastGame {
    pub fn answer(&mut self, ask: Ask) -> Result<Value, Refusal> {
        Ok(match ask {
            Ask::Kinds { language } => {
                let names = names(language.parse().unwrap_or_default());
                json!({ "key": Key::at("section.0.variant"), "names": names })
            }
            Ask::Offers { variant } => offers(variant.parse()?),
            Ask::New { variant, size, level, seed, language } => {
                let request = Request::new(variant.parse()?, size, level.parse()?);
                let mut request = request.map_err(Error::from)?;
                if request.variant().has_words() {
                    request = request.with_words(None, language.parse().unwrap_or_default())?.0;
                }
                json!({ "code": code(&generate(&request, &Seed::new(seed), 0)?) })
            }
            Ask::Daily { date } => {
                let puzzles = daily_puzzles(&Spec::default(), project::date(&date)?)?;
                json!({ "codes": Vec::from_iter(puzzles.iter().map(code)) })
            }
            Ask::Read { text } => {
                let (code, warnings) = read(text.trim())?;
                self.game(code.clone())?;
                let variant = Puzzle::from_code(&code)?.variant().to_string();
                json!({ "code": code, "variant": variant, "warnings": warnings })
            }
            Ask::Board(at) => {
                let mut board = json!(self.played(&at)?.board());
                board["language"] = at.language().code().into();

                board
            }
            Ask::Review(at) => json!(self.played(&at)?.review(&at.entries)?),
            Ask::Hint(at) => json!({ "hint": self.played(&at)?.hint(&at.entries)? }),
        })
    }

    fn played(&mut self, at: &Turn) -> Result<Game, Refusal> {
        Ok(self.game(at.code.clone())?.clone().in_language(at.language()))
    }

    fn game(&mut self, code: String) -> Result<&Game, Refusal> {
        let game = match self.0.take() {
            Some((known, game)) if known == code => game,
            _ => prove(&Puzzle::from_code(&code)?)?,
        };
        Ok(&self.0.insert((code, game)).1)
    }
}

fn code(puzzle: &GradedPuzzle) -> String {
    puzzle.to_puzzle().to_code()
}

fn names(language: Language) -> BTreeMap<String, String> {
    let rules = Variant::all().map(|it| (it.to_string(), format!("variant.{it}.name")));
    let levels = Level::ALL.iter().map(|it| (it.to_string(), format!("level.{it}")));
    rules.chain(levels).filter_map(|(name, key)| Some((name, language.say(&key, &[])?))).collect()
}

fn offers(rules: Variant) -> Value {
    let levels =
        |size| Vec::from_iter(rules.levels(size).iter().copied().map(|level| level.name()));
    let sizes = rules.sizes().map(|size| json!({ "size": size, "levels": levels(size) }));
    json!({ "sizes": Vec::from_iter(sizes), "usual": rules.default_size() })
}

/// A code stays as it was written, because the browser keeps its game under it.
fn read(text: &str) -> Result<(String, Vec<Value>), Refusal> {
    let several = |count| Refusal::plain(format!("this holds {count} puzzles"), "paste just one");
    match Vec::from_iter(BTreeSet::from_iter(linked_codes(text)))[..] {
        [] if Puzzle::from_code(text).is_ok() => return Ok((text.into(), Vec::new())),
        [] => {}
        [code] => return Ok((code.into(), Vec::new())),
        ref all => return Err(several(all.len())),
    }
    let file = PuzzleFile::read("what you pasted", text.as_bytes(), Variant::default())?;
    match file.puzzles() {
        [(_, puzzle)] => Ok((puzzle.to_code(), faults::shown(file.warnings(), ""))),
        all => Err(several(all.len())),
    }
}

fn prove(puzzle: &Puzzle) -> Result<Game, Refusal> {
    match puzzle.grade() {
        Verdict::Unique(graded) => Ok(Game::new(graded)),
        unsound => Err(Refusal::plain(
            format!("this puzzle has {unsound}"),
            "only a puzzle with exactly one solution can be played: check it against its source",
        )),
    }
}
