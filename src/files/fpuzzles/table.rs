//! What each rule is called in f-puzzles. A rule without a row has no form there.

use crate::error::Fault;
use crate::genres::Variant;
use crate::names::list;

/// A record's key, f-puzzles' key, and what their items are.
type ClueList = (&'static str, &'static str, Notation);

pub struct RuleForm {
    /// Its name in a record.
    pub rule: &'static str,
    /// Whether its grid has no boxes or regions.
    pub is_boxless: bool,
    /// The keys that are true. `negative:xv` stands for `xv` in the list `negative`.
    pub switches: &'static [&'static str],
    pub clues: &'static [ClueList],
    /// The keys that would change its meaning.
    pub clashes: &'static [&'static str],
    /// For players, since SudokuPad explains no rule.
    pub words: &'static str,
    /// What its clues add to the longer links of new 9×9s, as measured.
    bytes: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// Cages of different digits, with a total.
    Sums,
    /// Drawn cages with a target and its sign.
    Targets,
    /// The same without the sign.
    BareTargets,
    Thermometers,
    Arrows,
    Whispers,
    Renbans,
    Marks,
    /// Marks, where every square has one.
    AllMarks,
    /// Dots, with the difference or ratio that they must stand for.
    Dots(&'static str),
    /// The marks on borders that have this letter.
    Letters(&'static str),
    /// Texts on borders that point at the smaller digit.
    Signs,
    /// Outside the grid, where both ends of a line mean the same.
    Sandwiches,
    /// Outside the grid, at each end of a line.
    Views,
    Diagonals,
    /// The four of a windoku, which no record lists.
    Windows,
}

use Notation::*;

const fn row(rule: &'static str, bytes: usize, clues: &'static [ClueList]) -> RuleForm {
    RuleForm { rule, is_boxless: false, switches: &[], clues, clashes: &[], words: "", bytes }
}

const DOTS: [ClueList; 2] = [("white", "difference", Dots("1")), ("black", "ratio", Dots("2"))];
const XV: [ClueList; 2] = [("x", "xv", Letters("X")), ("v", "xv", Letters("V"))];

/// A reader gives each key to the first row that fits, so a rule comes before its looser forms.
pub static ROWS: [RuleForm; 26] = [
    row("classic", 0, &[]),
    // Its regions are in the grid itself.
    row("jigsaw", 240, &[]),
    row("mystery-calcudoku", 950, &[("cages", "cage", BareTargets)])
        .boxless()
        .told("No boxes. Each cage makes its target by +, -, × or ÷."),
    row("calcudoku", 950, &[("cages", "cage", Targets)])
        .boxless()
        .told("No boxes. Each cage makes its target by its sign."),
    row("futoshiki", 1250, &[("less", "text", Signs)])
        .boxless()
        .told("No boxes. Signs point at the smaller digit."),
    row("skyscrapers", 2850, &[("views", "skyscraper", Views)])
        .boxless()
        .told("No boxes. Digits are heights, and a clue counts those seen from it."),
    row("killer", 600, &[("cages", "killercage", Sums)])
        .told("A cage's digits differ and add up to its total."),
    row("odd-even-full", 500, &[("odd", "odd", AllMarks), ("even", "even", AllMarks)])
        .told("Circles are odd, squares even."),
    row("odd-even", 200, &[("odd", "odd", Marks), ("even", "even", Marks)])
        .told("Circles are odd, squares even."),
    row("diagonal", 40, &[])
        .switched_by(&["diagonal+", "diagonal-"])
        .told("No digit repeats on a diagonal."),
    row("windoku", 230, &[("", "extraregion", Windows)]).told("No digit repeats in a window."),
    row("anti-knight", 40, &[])
        .switched_by(&["antiknight"])
        .told("Digits a knight's move apart differ."),
    row("anti-king", 40, &[]).switched_by(&["antiking"]).told("Digits a king's move apart differ."),
    row("thermo", 210, &[("thermos", "thermometer", Thermometers)])
        .told("Digits rise from a bulb."),
    row("arrow", 290, &[("arrows", "arrow", Arrows)])
        .told("An arrow's digits add up to its circle."),
    row("greater-than", 2000, &[("less", "text", Signs)]).told("Signs point at the smaller digit."),
    row("kropki", 580, &DOTS)
        .switched_by(&["nonconsecutive", "negative:ratio"])
        .told("White dots: differ by 1. Black: double, as are 1 and 2. All are shown."),
    row("non-consecutive", 40, &[])
        .switched_by(&["nonconsecutive"])
        .without(&["difference", "ratio"])
        .told("Neighbours never differ by 1."),
    row("consecutive", 520, &[("bars", "difference", Dots("1"))])
        .switched_by(&["nonconsecutive"])
        .without(&["ratio"])
        .told("Neighbours differ by 1 at dots, and only there."),
    row("kropki-partial", 530, &DOTS)
        .told("White dots: differ by 1. Black: double. Some are missing."),
    row("xv", 560, &XV)
        .switched_by(&["negative:xv"])
        .told("X adds up to 10, V to 5. All are shown."),
    row("xv-partial", 480, &XV).told("X adds up to 10, V to 5. Some are missing."),
    row("sandwich", 300, &[("sandwiches", "sandwichsum", Sandwiches)])
        .told("A clue adds up the digits between its line's 1 and 9."),
    row("little-killer", 1030, &[("little_killers", "littlekillersum", Diagonals)])
        .told("A clue adds up its arrow's diagonal."),
    row("whispers", 780, &[("whispers", "whispers", Whispers)])
        .told("Neighbours on a green line differ by 5 or more."),
    row("renban", 930, &[("renbans", "renban", Renbans)])
        .told("A purple line holds consecutive digits, in any order."),
];

impl RuleForm {
    const fn boxless(self) -> RuleForm {
        RuleForm { is_boxless: true, ..self }
    }

    const fn switched_by(self, switches: &'static [&str]) -> RuleForm {
        RuleForm { switches, ..self }
    }

    const fn told(self, words: &'static str) -> RuleForm {
        RuleForm { words, ..self }
    }

    const fn without(self, clashes: &'static [&str]) -> RuleForm {
        RuleForm { clashes, ..self }
    }

    /// All its keys in f-puzzles.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.switches.iter().copied().chain(self.clues.iter().map(|clue| clue.1))
    }
}

/// The rules of a puzzle in words.
pub fn ruleset(rows: &[&RuleForm], size: usize) -> String {
    let houses = match rows {
        _ if rows.iter().any(|row| row.is_boxless) => "row and column",
        _ if rows.iter().any(|row| row.rule == "jigsaw") => "row, column and region",
        _ => "row, column and box",
    };
    let own = rows.iter().filter(|row| !row.words.is_empty()).map(|row| format!(" {}", row.words));
    format!("Put 1 to {size} in each {houses}.{}", String::from_iter(own))
}

/// What a puzzle without a title of its own is called: `Killer thermo sudoku`.
pub fn title(rows: &[&RuleForm]) -> String {
    let names = rows.iter().map(|row| row.rule).filter(|&name| name != "classic");
    let kind = rows.iter().all(|row| !row.is_boxless).then_some("sudoku");
    let title = Vec::from_iter(names.chain(kind)).join(" ").replace("xv", "XV");
    title[..1].to_uppercase() + &title[1..]
}

pub const USE_A_STUDIO: &str =
    "a copy of the studio can play every variant: give its address as `play` under [page]";

/// The rows of some rules, in the table's order.
pub fn rows(rules: Variant) -> Result<Vec<&'static RuleForm>, Fault> {
    let refusal = |names: &[&str], how: &str| {
        Fault::new(format!("SudokuPad has no form for {}{how}", list(names, "and")), USE_A_STUDIO)
    };
    let names = Vec::from_iter(rules.parts().map(Variant::name));
    let names = || names.iter().map(String::as_str);
    if let Some(lacking) = names().find(|&name| ROWS.iter().all(|row| row.rule != name)) {
        return Err(refusal(&[lacking], ""));
    }
    let rows = Vec::from_iter(ROWS.iter().filter(|row| names().any(|name| name == row.rule)));
    for (a, b) in rows.iter().flat_map(|a| rows.iter().map(move |b| (a, b))) {
        let clashes = |key| b.clashes.contains(&key) || b.keys().any(|own| own == key);
        if a.rule != b.rule && a.keys().any(clashes) {
            return Err(refusal(&[a.rule, b.rule], " together"));
        }
    }
    Ok(rows)
}

/// Refuses rules that have no form.
pub fn check(rules: Variant) -> Result<(), Fault> {
    rows(rules).map(drop)
}

/// How long the link of a new puzzle gets. Few are longer, and none by much.
pub fn longest_link(rules: Variant, size: u8) -> Result<usize, Fault> {
    /// The address and the keys that every link has, and a 9×9's givens and solution.
    const FIXED: usize = 130;
    const GIVENS: usize = 535;
    let rows = rows(rules)?;
    let each = || rows.iter().map(|row| row.bytes);
    // A combination has fewer clues of each kind.
    let clues = (2 * each().max().unwrap_or(0) + 3 * each().sum::<usize>()) / 5;
    // More squares compress better, so a link grows more slowly than its grid's area.
    let scaled = (GIVENS + clues) * usize::from(size).pow(3).isqrt() / 27;
    Ok(FIXED + (title(&rows) + &ruleset(&rows, size.into())).len() * 4 / 3 + scaled)
}
