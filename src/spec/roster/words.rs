//! What the words in a cell of a class list say that it is.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a column holds, by its heading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holds {
    First,
    /// The Dutch "van der".
    Infix,
    Last,
    Name,
    /// Names, or else numbers.
    Pupil,
    Role,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gist {
    /// Of a row that sums up others.
    Sum,
    /// Of any other row that is about the class, such as its title.
    Label,
    Holds(Holds),
    Figures,
    Filler,
}

/// In lower case, and without accents.
const WORDS: [(Gist, &str); 9] = [
    (
        Gist::Sum,
        "total totals totale totaal subtotal sum summe somme suma gesamt count anzahl average \
         averages avg mean median durchschnitt mittelwert moyenne promedio gemiddelde \
         highest lowest maximum minimum effectif",
    ),
    (
        Gist::Label,
        "class classe clase klasse klas klassenliste group groupe grupo gruppe groep year grade \
         period room curso roster register list liste lista date points test teacher lehrer \
         lehrerin enseignant enseignante profesor profesora mr mrs ms miss absent out boys \
         girls jungen madchen garcons filles",
    ),
    (
        Gist::Holds(Holds::First),
        "first firstname forename forenames given givenname preferred vorname vornamen rufname \
         nombre nombres prenom prenoms voornaam roepnaam fornavn fornamn etunimi imie keresztnev \
         prenume имя",
    ),
    (Gist::Holds(Holds::Infix), "tussenvoegsel voorvoegsel"),
    (
        Gist::Holds(Holds::Last),
        "last lastname surname family familyname nachname familienname apellido apellidos \
         achternaam cognome sobrenome apelido etternavn efternavn efternamn sukunimi nazwisko \
         prijmeni vezeteknev фамилия",
    ),
    (
        Gist::Holds(Holds::Name),
        "name names fullname studentname namen nom noms naam nome nomes navn namn nimi jmeno nev \
         nume isim enw ainm фио ονομα",
    ),
    (
        Gist::Holds(Holds::Pupil),
        "pupil pupils student students child children kids learner learners schuler schulerin \
         kind kinder alumno alumna alumnos estudiante estudiantes eleve eleves leerling \
         leerlingen aluno alunos alunno alunni elev elever oppilas uczen",
    ),
    (Gist::Holds(Holds::Role), "role roles rolle rol type"),
    (
        Gist::Filler,
        "legal full s of and de del des l et y und i e in famille completo possible overall \
         due max min",
    ),
];

/// Each word of a cell, if it is known. Programs write `givenName` for two.
fn words(cell: &str) -> Vec<Option<Gist>> {
    let mut spaced = String::new();
    let mut is_after_small = false;
    for letter in cell.nfkd().filter(|&letter| !is_combining_mark(letter)) {
        spaced.extend((is_after_small && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        is_after_small = letter.is_lowercase();
    }
    let known = |word: &str| match word.contains(char::is_numeric) {
        true => Some(Gist::Figures),
        false => WORDS.iter().find(|row| row.1.split(' ').any(|it| it == word)).map(|row| row.0),
    };
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).take(20).map(known).collect()
}

/// The most telling word of a cell that has no unknown one. So "Parent name" is nothing in
/// particular, nor is "Ada Child".
fn gist(cell: &str) -> Option<Gist> {
    words(cell).into_iter().min().flatten()
}

pub fn heading(cell: &str) -> Option<Holds> {
    match gist(cell)? {
        Gist::Holds(heading) if !cell.contains(char::is_numeric) => Some(heading),
        _ => None,
    }
}

/// Whether it is surely no pupil, as "Class average" is not.
pub fn is_label(cell: &str) -> bool {
    matches!(gist(cell), Some(Gist::Sum | Gist::Label))
}

pub fn is_sum(cell: &str) -> bool {
    gist(cell) == Some(Gist::Sum)
}

/// Whether nothing in it suggests a title, a heading, an address or several names.
pub fn is_name(cell: &str) -> bool {
    let is_foreign = |letter: char| letter.is_numeric() || ":;@=|#*_<>[]{}\\\t".contains(letter);
    let is_suffix = |part: &str| matches!(part.trim(), "Jr" | "Jr." | "II" | "III");
    !cell.contains(is_foreign)
        && cell.split(',').filter(|part| !is_suffix(part)).count() < 3
        && heading(cell).is_none()
        && !words(cell).iter().any(|word| matches!(word, Some(Gist::Sum | Gist::Label)))
}

/// Without the number or bullet of an item in a list.
pub fn unlisted(cell: &str) -> &str {
    let is_mark = |letter: char| letter.is_whitespace() || "-–•·*#.()".contains(letter);
    let numbered = match cell.split_once(") ") {
        Some((letter, rest)) if letter.len() == 1 => rest,
        _ => cell.trim_start_matches(is_mark),
    };
    let rest = numbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_number = numbered.len() - rest.len() <= 3 && !rest.starts_with(char::is_alphanumeric);
    if is_number { rest.trim_start_matches(is_mark) } else { numbered }
}

/// Without the number that tells namesakes apart, as in "Ada (2)".
pub fn unnumbered(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit() || " ()".contains(letter))
}
