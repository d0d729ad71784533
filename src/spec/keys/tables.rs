//! Every key of a spec. The reader takes no other, and the studio's forms are made from these.

use std::sync::LazyLock;

use super::Keys;
use super::forms::*;
use super::key::Form::{self, Date, Length, Paragraphs, Switch, Text};
use super::key::{Key, key};
use crate::design::theme::{SETTINGS, Setting, THEMES};
use crate::design::{BINDINGS, COVER_LAYOUTS, EXTENTS, SHOPS};
use crate::limits;
use crate::puzzle::{Edition, SYMBOL_SETS, Symmetry};
use crate::spec::{job, look};

/// `name "Label" "Help" form => options;` for each key. The options are [`Key`]'s methods.
macro_rules! keys {
    ($($name:ident $label:literal $help:literal $form:expr $(=> $($option:ident $arguments:tt)+)?;)+) => {
        vec![$(key(stringify!($name), $label, $help, $form)$($(.$option $arguments)+)?),+]
    };
}

const WITH_FRONT_MATTER: &str = "For a print shop or a calendar";

pub static TOP: Keys = Keys::new("at the top, above the first [table]", || {
    let book = keys! {
        title "Title" "" Text => common();
        subtitle "Subtitle" "" Text => common();
        author "Author" "" Text => common();
        language "Language" "For the rules, hints, headings and dates." languages() => common() default("en");
        series "Series" "Its name goes on the cover, the spine and the title page." Text;
        volume "Volume" "This book's number in the series, such as 2 or II. Each has its own puzzles." Text;
    };
    let puzzles = keys! {
        section "Section" "Puzzles of one kind." tables(&SECTION) => common();
        daily "Daily puzzle" "What a dated sheet has on some days of the week." tables(&DAILY);
        hints "Hints" "A first step for each puzzle, before the answers."
            with_labels(&[("false", "None"), ("brief", "In brief"), ("true", "In words"), ("pictures", "With pictures")])
            => common() default("false");
        answers "Answers" "" table(&ANSWERS) => common();
        seed "Seed" "Any number or words. The same seed always gives the same puzzles." Text
            => common() depends("Drawn by chance");
        order "Order of the puzzles" "" one_of(names(&job::ORDERS)) => default("sections");
        calendar "Calendar" "Gives the puzzles dates, and the book a page for each month."
            table(&CALENDAR) => optional();
        pupils "Pupils" "Each gets a named sheet of different puzzles." whole(1..=limits::PUPILS)
            => or(list(Text)) or(NAMES_FILE) or(table(&PUPILS));
        exclude "Earlier volumes" "Puzzle files whose puzzles must not come again." list(PUZZLE_FILE);
        keep "Kept puzzles" "The book has these, whatever its seed now gives." PUZZLE_FILE;
        edition "Edition" "Stops the book if a later release would give this seed other puzzles."
            whole(1..=Edition::CURRENT.number().into()) => depends("Not checked");
    };
    let paper = keys! { page "Paper and printer" "" table(&PAGE) => common(); };
    let look = keys! {
        theme "Theme" "Type, grids, captions and title pages that go together."
            one_of(names(&THEMES)) => or(TOML_FILE) common() default("classic");
        font "Your own font" "For the text and the headings." FONT_FILE => or(table(&FONT));
        style "Changes to the theme" "" table(&STYLE);
    };
    let pages = keys! {
        front "Opening pages" "" table(&FRONT) => common();
        text "Page of your own" "Such as a note about the author." tables(&TEXT) => common();
        wording "Wording" "Replaces any word that the book prints." Form::Wording {
            keys: keys! { file "Wording file" "Many replacements at once." TOML_FILE => common(); }
        };
    };
    let cover = keys! {
        cover "Cover" "Front, spine and back, as a PDF of its own." table(&COVER)
            => or(Switch) common() optional();
    };
    let topics = [
        ("Title", book),
        ("Puzzles", puzzles),
        ("Paper", paper),
        ("Theme", look),
        ("Pages", pages),
        ("Cover", cover),
    ];
    let about = |(topic, keys): (_, Vec<Key>)| {
        keys.into_iter().map(move |key| Key { topic: Some(topic), ..key })
    };
    topics.into_iter().flat_map(about).collect()
});

pub static PAGE: Keys = Keys::new("under [page]", || {
    keys! {
        printer "Who prints it" "A print shop's rules for margins, lines and page counts are kept for you."
            printers() => common() default("home");
        paper "Paper size" "" papers() => common() default("a4");
        binding "Binding" "" one_of(names(&BINDINGS)) => common() default("paperback");
        per_page "Puzzles on a page" "" whole(1..=limits::PER_PAGE)
            => common() depends("As many as are comfortable");
        large_print "Large print" "The size of the smallest type." large_print() => common() default("false");
        stock "Paper stock" "It decides the width of the spine."
            one_of(SHOPS.iter().flat_map(|shop| shop.stocks).map(|stock| stock.key)) => default("white");
        landscape "Turn the paper sideways" "" Switch;
        booklet "Folded booklet" "Two pages on each side of a sheet, in folding order." Switch;
        name_lines "Lines for a name and a date" "" Switch;
        time_box "A place to note one's time" "" Switch;
        play "A QR code by each puzzle" "It opens the puzzle in SudokuPad, or in your own copy of this studio."
            play() => default("false");
        rule "Print the rule with classic puzzles" "Other kinds always have theirs." Switch;
        start_on_right "Sections start on a right-hand page" "" Switch => depends("Only for a print shop");
        margins "Margins" "" Length => or(table(&MARGINS)) depends("To suit the printer");
    }
});

pub static MARGINS: Keys = Keys::new("under [page.margins]", || {
    keys! {
        top "Top" "" Length => common() depends("To suit the printer");
        bottom "Bottom" "" Length => common() depends("To suit the printer");
        inside "Inside" "By the binding." Length => common() depends("To suit the printer");
        outside "Outside" "" Length => common() depends("To suit the printer");
    }
});

pub static ANSWERS: Keys = Keys::new("under [answers]", || {
    keys! {
        place "Where the answers go" "" one_of(names(&look::ANSWER_PLACES))
            => common() depends("At the back, but apart for pupils");
        per_page "Answers on a page" "" whole(1..=limits::PER_PAGE) => depends("As many as stay legible");
    }
});

pub static FRONT: Keys = Keys::new("under [front]", || {
    keys! {
        title_page "Title page" "" Switch => common() depends(WITH_FRONT_MATTER);
        contents "Contents" "" Switch => common() depends(WITH_FRONT_MATTER);
        how_to_play "How to play" "" Switch => common() depends(WITH_FRONT_MATTER);
        lessons "Lessons" "Illustrated techniques, and a worked example." Switch => common();
        dedication "Dedication" "" Paragraphs => common();
        introduction "Introduction" "Leave an empty line between paragraphs." Paragraphs => common();
        openers "A page that opens each section" "" Switch => depends(WITH_FRONT_MATTER);
        level_openers "A page that opens each level" "" Switch;
        ornament "Picture on the title page" "" PICTURE;
        copyright_page "Copyright page" "" Switch => depends(WITH_FRONT_MATTER);
        copyright "Copyright notice" "" Paragraphs => depends("Made from the author's name");
        year "Year of the copyright" "" whole(look::YEARS);
        isbn "ISBN" "Its 13 or 10 digits." Text;
    }
});

pub static COVER: Keys = Keys::new("under [cover]", || {
    keys! {
        layout "Cover design" "" one_of(names(&COVER_LAYOUTS)) => common() depends("The theme's");
        colour "Colour" "" colour() => common() depends("The theme's");
        image "Cover picture" "Print needs 300 pixels to the inch." PICTURE => common();
        back_text "Text on the back" "" Paragraphs => common() depends("Two short sentences");
        image_on "Where the picture goes" "" one_of(names(&EXTENTS)) => depends("To suit its shape");
        lettering "Print the title over the picture" "" Switch => default("true");
        logo "Logo" "For the back and the spine." PICTURE;
        puzzle "Puzzle on the cover" "Its number in the book. It is shown unsolved." whole(1..=limits::PUZZLES_IN_BOOK)
            => depends("One like the first 9 × 9");
        barcode "Barcode" "" Switch => depends("On if there is an ISBN");
        spine "Width of the spine" "IngramSpark needs the one from its cover template." Length
            => depends("From the page count");
    }
});

pub static FONT: Keys = Keys::new("under [font]", || {
    keys! {
        regular "Regular" "" FONT_FILE => needed("MyFont.ttf");
        bold "Bold" "" FONT_FILE => common();
        italic "Italic" "" FONT_FILE => common();
        bold_italic "Bold italic" "" FONT_FILE => common();
        family "Family" "Which font to take from a file that has several." Text;
    }
});

pub static TEXT: Keys = Keys::new("under [[text]]", || {
    keys! {
        title "Heading" "" Text => common();
        text "Text" "In Markdown: **bold**, *italic*, - a list, ![](picture.png)." Paragraphs
            => needed("Write your page here.");
        place "Where it goes" "" one_of(["front", "back"]) => common() default("front");
        file "Text from a file" "Instead of the text above." Form::File { endings: &["md", "txt"] };
        qr "QR codes for its links" "" Switch;
    }
});

pub static CALENDAR: Keys = Keys::new("under [calendar]", || {
    keys! {
        first "First day" "" Date => common();
        days "Number of days" "" whole(1..=limits::DAYS) => common() depends("A year, or one for each puzzle");
    }
});

pub static PUPILS: Keys = Keys::new("under [pupils]", || {
    keys! {
        file "Class list" "" NAMES_FILE => needed("class.csv");
        column "Column" "The heading of the column that has the names." Text => common();
    }
});

pub static STYLE: Keys = Keys::new("under [style]", style);

pub static THEME_FILE: Keys = Keys::new("at the top of a theme", || {
    [keys! { base "Theme to start from" "" one_of(names(&THEMES)); }, style()].concat()
});

fn groups() -> impl Iterator<Item = &'static [Setting]> {
    SETTINGS.chunk_by(|a, b| a.table == b.table)
}

fn style() -> Vec<Key> {
    let group = |(group, keys): (&[Setting], &Keys)| {
        let label = match group[0].table {
            "text" => "Text",
            "heading" => "Headings",
            "grid" => "Grids",
            "caption" => "Captions",
            "head" => "Running heads",
            "layout" => "Display pages",
            other => other,
        };
        key(group[0].table, label, "", table(keys))
    };
    groups().zip(theme_tables()).map(group).collect()
}

/// The keys of each table of a theme, in order.
pub fn theme_tables() -> &'static [Keys] {
    static TABLES: LazyLock<Vec<Keys>> = LazyLock::new(|| {
        let table = |group: &[Setting]| {
            let place = format!("under [style.{}]", group[0].table).leak();
            Keys::of(place, group.iter().map(setting).collect())
        };
        groups().map(table).collect()
    });
    &TABLES
}

/// What a section and a daily entry both ask of new puzzles, around their own `count`.
fn order(count: Vec<Key>) -> Vec<Key> {
    let kind = keys! {
        variant "Kind of puzzle" "" variants() => needed("classic");
        level "Levels" "" levels() => needed("easy");
    };
    let options = keys! {
        size "Grid size" "" sizes() => common() depends("The usual one");
        symmetry "Symmetry" "The pattern of the givens, cages or lines."
            one_of(Symmetry::ALL.map(Symmetry::name)) => depends("The usual one");
        operators "Signs" "For calcudoku." some_of(["add", "subtract", "multiply", "divide"])
            => depends("All four");
        givens "Digits given" "A number, or a range such as 40-45." Text => depends("The level's");
        largest_cage "Largest cage" "In squares." whole(2..=limits::CAGE_SQUARES) => depends("The level's");
        technique "Technique to practise" "No puzzle can be finished without it." techniques();
    };
    [kind, count, options].concat()
}

pub static SECTION: Keys = Keys::new("under [[section]]", || {
    let count = keys! {
        count "How many" "For each level." whole(1..=limits::PUZZLES_IN_BOOK) => needed("12");
    };
    let own = keys! {
        title "Title of the section" "" Text => depends("The puzzle's name");
        per_page "Puzzles on a page" "" whole(1..=limits::PER_PAGE) => depends("As in the rest of the book");
        tinted_cages "Grey cages" "A killer's cages as patches instead of dashes." Switch;
        symbols "In place of digits" "Or any word of different letters, or a picture for each digit."
            such_as(names(&SYMBOL_SETS), "MUSIC") => or(list(PICTURE)) depends("Digits");
        file "Puzzles from a file" "Instead of new ones." PUZZLE_FILE;
        first "Start at puzzle" "Its place in the file." whole(1..=limits::PUZZLES_IN_FILE) => depends("The first");
    };
    [order(count), own].concat()
});

pub static DAILY: Keys = Keys::new("under [[daily]]", || {
    order(keys! {
        days "Days" "" days() => common() depends("Every day");
        count "How many" "For each level." whole(1..=limits::PUZZLES_IN_DAY) => common() default("1");
    })
});
