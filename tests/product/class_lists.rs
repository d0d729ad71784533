//! Class lists, as teachers type them and schools' programs export them.

use puzzlebook::{MemoryStorage, Needed, Spec};

use crate::support::{Desk, build_with, objects, refused, section, utf16};

fn class(pupils: &str) -> String {
    format!("seed = 1\npupils = {pupils}\n{}size = 4\n", section("classic", "easy", 1))
}

/// The names on the sheets, and the warnings.
fn read(pupils: &str, file: &str, bytes: &[u8]) -> (Vec<String>, String) {
    let book = build_with(&class(pupils), &[(file, bytes)]).unwrap();
    let records = objects(&book.to_records());
    let names = records.iter().map(|record| record["pupil"].as_str().unwrap().into());
    (names.collect(), book.warnings().iter().map(|it| it.cause()).collect())
}

const BOTH: [&str; 2] = ["Ada Okafor", "Zoë Li"];

/// Each with the lines that it passes over.
const LISTS: [(&str, &str, &str); 25] = [
    ("a.txt", "Ada Okafor\r\n\r\n  Zoe\u{308}\u{A0}Li  ", ""),
    ("a.txt", "Name\nAda Okafor\nZoë Li", ""),
    ("a.txt", "1. Ada Okafor\n2) Zoë Li", ""),
    ("a.txt", "• Ada Okafor\n-----\n- Zoë Li", ""),
    ("a.txt", "Class 3B\nNom de l’élève\nAda Okafor\nZoë Li", "line 1 (`Class 3B`)"),
    ("a.txt", "Group 1\nAda Okafor\n\nGroup 2\nZoë Li\nTotal: 2", "4 (`Group 2`) and 6"),
    ("a.tsv", "1\tAda Okafor\n2\tZoë Li", ""),
    ("a.csv", "Naam\nAda Okafor\nZoë Li", ""),
    ("a.csv", "\u{FEFF}No.,Pupil,Year\n1,Ada Okafor,4\n2,\"Zoë Li\",4\n,,\n3,,", "line 5 (`3`)"),
    ("a.csv", "sep=;\nSurname;First name;Mark\nOkafor;Ada;1,5\nLi;Zoë;2,5", ""),
    ("a.csv", "Name;Vorname\nOkafor;Ada\nLi;Zoë", ""),
    ("a.csv", "Cognome;Nome\nOkafor;Ada\nLi;Zoë", ""),
    ("a.csv", "Name,First name\nAda Okafor,Ada\nZoë Li,Zoë", ""),
    ("a.csv", "Name,Surname,Class\nAda,Okafor,3B\nZoë,Li,3B", ""),
    ("a.csv", "Legal Surname,Legal Forename,Parent name\nOkafor,Ada,Bo\nLi,Zoë,Mei", ""),
    ("a.csv", "Owls, autumn;;\nStudent;Pupil's name\nS1001;Ada Okafor\nS1002;Zoë Li", "line 1"),
    ("a.csv", "Pupils\nFirst,Last\nAda,Okafor\nZoë,Li", "line 1"),
    ("a.csv", "First name,Last name,Form\nAda,Okafor,4A\nFirst name,Last name,Form\nZoë,Li,4B", ""),
    ("a.csv", "id,role,givenName,familyName\n1,student,Ada,Okafor\n2,ｓｔｕｄｅｎｔ,Zoë,Li", ""),
    ("a.csv", "Role,Name\nStudent,Ada Okafor\naide,Jo Bell\nStudent,Zoë Li", "line 3 (`Jo Bell`)"),
    ("a.csv", "Name,Role\nAda Okafor,Narrator\nZoë Li,Wolf", ""),
    ("a.csv", "Name,Mark\nAda Okafor,8\nZoë Li,6\nTotal,14\nClass average,7", "4 (`Total`) and 5"),
    ("a.csv", "No,Name,Mark\n1,Ada Okafor,8\n2,Zoë Li,6\nAverage,,7", "line 4 (`Average`)"),
    (
        "a.csv",
        "Student,ID,Quiz\n,,Manual Posting\n  Points Possible,,20\nAda Okafor,1,9\nZoë Li,2,8\n\
         \"Student, Test\",3,",
        "lines 2 (`Manual Posting`), 3 (`Points Possible`) and 6 (`Student, Test`)",
    ),
    (
        "a.csv",
        "Last Name,First Name,Quiz\nDate,,\"Mar 4, 2026\"\nPoints,,10\nOkafor,Ada,9\nLi,Zoë,",
        "lines 2 (`Date`) and 3 (`Points`)",
    ),
];

#[test]
fn only_pupils_get_sheets_and_other_lines_are_told_of() {
    for (file, text, passed) in LISTS {
        let (names, warnings) = read(&format!("'{file}'"), file, text.as_bytes());
        assert_eq!(names, BOTH, "{text}");
        assert!(
            warnings.contains(passed) && warnings.is_empty() == passed.is_empty(),
            "{warnings}"
        );
    }
}

#[test]
fn names_are_kept_whole() {
    for (file, text, names) in [
        ("a.txt", "Okafor, Ada\nLi, Zoë", &["Okafor, Ada", "Li, Zoë"][..]),
        ("a.csv", "Name\nOkafor, Ada\n\"Li, Zoë\"", &["Okafor, Ada", "Li, Zoë"]),
        (
            "a.csv",
            "Roepnaam;Tussenvoegsel;Achternaam\nAda;de;Wit\nBo;;Li",
            &["Ada de Wit", "Bo Li"],
        ),
        (
            "a.txt",
            "Max\nMin\nAda Child\nAda 1\nAda 2",
            &["Max", "Min", "Ada Child", "Ada 1", "Ada 2"],
        ),
        ("a.txt", "a) Li, Ada\nb) Wu, Bo, Jr.", &["Li, Ada", "Wu, Bo, Jr."]),
        ("a.txt", "Pupil 1\nPupil 2", &["Pupil 1", "Pupil 2"]),
    ] {
        assert_eq!(
            read(&format!("'{file}'"), file, &utf16(text)),
            (names.iter().map(|it| it.to_string()).collect(), String::new())
        );
    }
    let named = "{ file = 'a.csv', column = 'known as' }";
    assert_eq!(read(named, "a.csv", b"Name,Known as\nAdaeze,Ada 4B\nTotal,").0, ["Ada 4B"]);
}

#[test]
fn what_may_be_no_pupil_is_refused_at_its_line() {
    for (file, text, phrase) in [
        ("a.csv", "Ada,Smith\nBen,Jones", "if it has no headings, add a first line"),
        ("a.txt", "Ada,Red\nBen,Blue", "several columns"),
        ("a.csv", "Wer,Was\nAda,student\nBen,student", "several columns"),
        ("a.csv", "Child name,Pupil name\nAda,Bo", "`column` can be Child name or Pupil name"),
        ("a.csv", "First,Last,First,Last\nAda,Li,Bo,Wu", "several columns are headed `First`"),
        ("a.csv", "Name,Year\nAda,4\n\n,5", "line 4: a pupil's name is empty"),
        ("a.csv", "Name,Year\nOkafor, Ada,4", "line 2: this line has more columns"),
        ("a.csv", "Name,Mark\nAda,8\nAverage,8\nMax,8", "line 4: `Max` stands below"),
        ("a.csv", "First,Last\nAda,Li\nLast,First\nWu,Bo", "line 3"),
        ("a.csv", "Name,Notes\nAda,\"shy\nBo,loud", "line 2: a quote is never closed"),
        ("a.csv", "Name\n", "no names"),
        ("a.txt", &"Ada\n".repeat(1001), "limit of 1000 pupils"),
        ("a.csv", &"Name,".repeat(1001), "1000 columns"),
        ("a.txt", "Ada\nBen\nName\nCy", "line 2: `Ben` stands above"),
        ("a.txt", "Ada, Ben, Cy", "line 1: `Ada, Ben, Cy` does not look like"),
        ("a.txt", "Ada, Ben", "line 1"),
        ("a.txt", "Mrs Patel's class\nAda Li\nBo Wu", "line 1"),
        ("a.txt", "Ada Li\nBo Wu\nPrinted on 4 March", "line 3"),
        ("a.txt", "Ada Li\nbo@example.org", "line 2"),
        ("a.txt", "Jina\nAda Li\nBo Wu", "whether `Jina` is a pupil"),
        ("a.txt", "Snowy Owls\n\nAda Li\nBo Wu", "whether `Snowy Owls` is a pupil"),
    ] {
        refused(&class(&format!("'{file}'")), &[(file, text.as_bytes())], phrase);
    }
}

#[test]
fn check_and_build_say_how_many_were_found_and_where() {
    let desk = Desk::new();
    for (text, told) in [
        ("Last,First\nLi,Ada\nWu,Bo", "2 pupils, from columns `First` and `Last` of `a.csv`"),
        ("No.,Name\n1,Ada", "1 pupil, from column `Name` of `a.csv`"),
        ("1,Ada\n2,Bo", "2 pupils, from column 2 of `a.csv`"),
        ("Ada\nBo\nCy", "3 pupils, from the lines of `a.csv`"),
    ] {
        desk.write("a.csv", text).write("a.toml", class("'a.csv'"));
        assert!(desk.run("check a.toml").succeeds().out.contains(told), "{told}");
        assert!(desk.run("build a.toml").succeeds().err.contains(told), "{told}");
    }
}

#[test]
fn what_is_needed_of_a_list_gives_the_same_sheets_and_holds_nothing_else() {
    let chosen = ("a.csv", "Id,Known as,Surname\n7,Ada,Okafor\n8,Zoë,Li", "");
    for list @ (file, text, _) in LISTS.into_iter().chain([chosen]) {
        let pupils = match list == chosen {
            true => "{ file = 'a.csv', column = 'Known as + Surname' }".into(),
            false => format!("'{file}'"),
        };
        let storage = MemoryStorage::default().with_file("a.toml", class(&pupils));
        let needed = match Spec::used_files(storage.with_file(file, text), "a.toml").pop_first() {
            Some((_, Needed::Names(needed))) => needed,
            Some((_, Needed::Whole)) if !text.contains([',', ';', '\t']) => continue,
            other => panic!("{other:?}: {text}"),
        };
        assert_eq!(
            read(&pupils, file, needed.as_bytes()),
            (BOTH.map(String::from).into(), String::new())
        );
        let rows = Vec::from_iter(needed.lines().skip(1).map(|line| line.replace(',', " ")));
        assert_eq!(rows, BOTH);
    }
}

#[test]
fn names_in_one_pair_of_quotes_are_told_to_have_their_own() {
    for names in ["Ada, Ben", "Ada; Ben"] {
        let cause = format!("`{names}` is neither a list nor a file");
        refused(&class(&format!("\"{names}\"")), &[], &cause);
    }
}
