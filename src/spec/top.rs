//! The keys at the top of a spec, which hold all the others.

use std::sync::LazyLock;

use super::{Spec, daily, job, pupils, section, text};
use crate::design::theme::{STYLE, own_font, theme};
use crate::design::{Answers, Cover, Design, FrontMatter, Issues, PageSetup, Panel};
use crate::generate::Seed;
use crate::keys::forms::*;
use crate::keys::{Absent, Form, Key, Keys, Takes, keys};
use crate::limits;
use crate::puzzle::Edition;
use crate::words::Language;

pub static TOP: LazyLock<Keys<Spec>> = LazyLock::new(|| {
    let languages = Language::all().map(|language| labelled(language.code(), language.name()));
    let editions = whole_form(&(1..=Edition::CURRENT.number().into()));
    let wording = keys! { () =>
        file "Wording file" "Many replacements at once." by_hand(TOML_FILE).common();
    };
    keys! { Spec =>
        title: design.title "Title" "" text().common().topic("Title");
        subtitle: design.subtitle "Subtitle" "" text().common();
        author: design.author "Author" "" text().common();
        language: design.language "Language" "For the rules, hints, headings and dates."
            parsed(menu(languages), Language::read).common().default("en");
        series: design.series "Series" "Its name goes on the cover, the spine and the title page."
            text();
        volume: design.volume "Volume"
            "This book's number in the series, such as 2 or II. Each has its own puzzles." text();

        logo: design.logo "Logo" "At the head of each sheet, or on the title page of a book." picture();

        section "Section" "Puzzles of one kind." by_hand(section::form()).common().topic("Puzzles");
        daily "Daily puzzle" "What a dated sheet has on some days of the week." by_hand(daily::form());
        issues: design.issues "Numbered issues" "A first date, and puzzle numbers that run on from it."
            switched(Issues::keys());
        panel: design.panel "A panel for an editor" "Each sheet at an exact size, without margins."
            switched(Panel::keys());
        hints: design "Hints" "A first step for each puzzle, before the answers."
            hints().common().default("false");
        answers: design.answers "Answers" "" table(Answers::keys()).common();
        seed: seed "Seed" "Any number or words. The same seed always gives the same puzzles."
            parsed(Form::Text, Seed::read).common().depends("Drawn by chance");
        order: design.order "Order of the puzzles" "" one_of(&job::ORDERS).depends("Sections, but rising in a magazine");
        calendar "Calendar" "Gives the puzzles dates, and the book a page for each month."
            by_hand(job::Dates::keys().form()).absent(Absent::Off);
        pupils "Pupils" "Each gets a named sheet of different puzzles." pupils::forms();
        exclude: exclude "Earlier volumes" "Puzzle files whose puzzles must not come again."
            Takes::new(Form::List { of: PUZZLE_FILE.into() }, |top, key, files| {
                *files = top.list(key, limits::EXCLUDED_FILES, |value| value.file())
            });
        keep: keep "Kept puzzles" "The book has these, whatever its seed now gives."
            Takes::value(PUZZLE_FILE, |value| value.file());
        edition: edition "Edition"
            "Stops the book if a later release would give this seed other puzzles."
            parsed(editions, Edition::read).depends("Not checked");

        page "Paper and printer" "" by_hand(PageSetup::keys().form()).common().topic("Paper");

        theme: design.theme "Theme" "Type, grids, captions and title pages that go together."
            theme().common().default("classic").topic("Theme");
        font: design.theme.typefaces "Your own font" "For the text and the headings." own_font();
        style: design.theme "Changes to the theme" "" table(&STYLE);

        front "Opening pages" "" by_hand(FrontMatter::keys().form()).common().topic("Pages");
        text: design.texts "Page of your own" "Such as a note about the author."
            text::pages().common();
        wording "Wording" "Replaces any word that the book prints."
            by_hand(Form::Wording { keys: wording.described() });

        cover "Cover" "Front, spine and back, as a PDF of its own." by_hand(Cover::keys().form())
            .or(Form::Switch).common().absent(Absent::Off).topic("Cover");
    }
});

/// A table that is on by being there.
fn switched<T: Default + 'static>(keys: &'static Keys<T>) -> Takes<Option<T>> {
    let takes = Takes::new(keys.form(), |top, key, own| {
        *own = top.has(key).then(|| keys.read(&top.table(key)))
    });
    takes.absent(Absent::Off)
}

fn hints() -> Takes<Design> {
    let kinds = [
        ("false", "None"),
        ("brief", "In brief"),
        ("true", "In words"),
        ("pictures", "With pictures"),
    ];
    Takes::new(menu(kinds.map(|it| labelled(it.0, it.1))), |top, key, design: &mut Design| {
        let kind = top.get(key, |value| match value.switch() {
            Ok(is_on) => Ok(if is_on { "true" } else { "false" }),
            Err(_) => value.choice(&["true", "false", "brief", "pictures"].map(|it| (it, it))),
        });
        design.hints = kind.is_some_and(|kind| kind != "false");
        (design.brief_hints, design.hint_pictures) =
            (kind == Some("brief"), kind == Some("pictures"));
    })
}

impl Key {
    /// The keys at the top of a spec, which hold all the others.
    pub fn all() -> &'static [Key] {
        static ALL: LazyLock<Vec<Key>> = LazyLock::new(|| TOP.described());
        &ALL
    }

    /// The key with a dotted name, such as `page.paper` or `section.0.count`.
    pub fn at(dotted: &str) -> Option<&'static Key> {
        let mut names = dotted.split('.').filter(|name| name.parse::<usize>().is_err());
        let find = |keys: &'static [Key], name| keys.iter().find(|key| key.is_spelt(name));
        let top = find(Key::all(), names.next()?)?;
        names.try_fold(top, |table, name| find(table.keys(), name))
    }

    /// The dotted names of the keys that daily sheets refuse.
    pub fn only_for_books() -> impl Iterator<Item = &'static str> {
        daily::book_keys().map(|(key, _)| key)
    }

    /// Those that books refuse.
    pub fn only_for_sheets() -> impl Iterator<Item = &'static str> {
        daily::SHEET_KEYS.into_iter()
    }
}
