//! Every public item of each release, with its signature. Most of this only has to compile.
//! A change here needs its upgrade step in the changelog. Each release adds a module for its new items.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::ops::{ControlFlow, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use puzzlebook::{
    Book, DEFAULT_WORDING, Date, Error, ErrorKind, Fault, GradedPuzzle, Level, NotOffered,
    Operator, Picture, PictureStyle, Pictures, Plan, Puzzle, PuzzleFile, Request, Seed, Spec,
    Symmetry, Variant, Verdict, Workers, generate, generate_distinct,
};

macro_rules! signatures {
    ($($item:expr => $signature:ty;)*) => { $(const _: $signature = $item;)* };
}

signatures! {
    DEFAULT_WORDING => &str;
    generate => fn(&Request, &Seed, u64) -> Result<GradedPuzzle, Error>;

    Book::build => fn(&Spec, &Workers) -> Result<Book, Error>;
    Book::daily => fn(&Spec, Date, usize, &Workers) -> Result<Book, Error>;
    Book::seed => fn(&Book) -> Option<&Seed>;
    Book::pages => fn(&Book) -> usize;
    Book::spine_mm => fn(&Book) -> Option<f64>;
    Book::pdf => fn(&Book) -> &[u8];
    Book::answers_pdf => fn(&Book) -> Option<&[u8]>;
    Book::cover_pdf => fn(&Book) -> Option<&[u8]>;
    Book::puzzles => fn(&Book) -> &[GradedPuzzle];
    Book::to_records => fn(&Book) -> String;

    Date::today => fn() -> Date;

    Error::kind => fn(&Error) -> ErrorKind;
    Error::faults => fn(&Error) -> &[Fault];
    Fault::cause => fn(&Fault) -> &str;
    Fault::hint => fn(&Fault) -> Option<&str>;
    Fault::file => fn(&Fault) -> Option<&str>;
    Fault::line => fn(&Fault) -> Option<usize>;

    GradedPuzzle::to_puzzle => fn(&GradedPuzzle) -> Puzzle;
    GradedPuzzle::level => fn(&GradedPuzzle) -> Option<Level>;
    GradedPuzzle::score => fn(&GradedPuzzle) -> u32;
    GradedPuzzle::solution => fn(&GradedPuzzle) -> Vec<String>;
    GradedPuzzle::to_record => fn(&GradedPuzzle) -> String;

    Level::ALL => &[Level];
    Level::name => fn(Level) -> &'static str;
    Operator::parse_list => fn(&str) -> Result<Vec<Operator>, Error>;

    PictureStyle::with_spec => fn(PictureStyle, Spec) -> PictureStyle;
    PictureStyle::with_title => fn(PictureStyle, &str) -> PictureStyle;
    PictureStyle::with_tinted_cages => fn(PictureStyle) -> PictureStyle;
    Pictures::new => fn(&PictureStyle) -> Result<Pictures, Error>;
    Pictures::puzzle => for<'a> fn(&'a Pictures, &'a GradedPuzzle) -> Picture<'a>;
    Pictures::answer => for<'a> fn(&'a Pictures, &'a GradedPuzzle) -> Picture<'a>;
    Picture::to_svg => fn(&Picture<'static>) -> String;
    Picture::to_png => fn(&Picture<'static>, u32) -> Result<Vec<u8>, Error>;

    Plan::new => fn(&Spec, &Workers) -> Result<Plan, Error>;
    Plan::pages => fn(&Plan) -> RangeInclusive<usize>;

    Puzzle::variant => fn(&Puzzle) -> Variant;
    Puzzle::size => fn(&Puzzle) -> u8;
    Puzzle::givens => fn(&Puzzle) -> Vec<String>;
    Puzzle::to_line => fn(&Puzzle) -> Option<String>;
    Puzzle::grade => fn(&Puzzle) -> Verdict;
    Puzzle::explain => fn(&Puzzle) -> Vec<String>;

    PuzzleFile::puzzles => fn(&PuzzleFile) -> &[(usize, Puzzle)];
    PuzzleFile::prove => fn(&PuzzleFile, &Workers) -> Result<Vec<GradedPuzzle>, Error>;

    Request::new => fn(Variant, u8, Level) -> Result<Request, NotOffered>;
    Request::with_symmetry => fn(Request, Symmetry) -> Result<Request, NotOffered>;
    Request::with_operators => fn(Request, &[Operator]) -> Result<Request, NotOffered>;
    Request::variant => fn(&Request) -> Variant;
    Request::size => fn(&Request) -> u8;
    Request::level => fn(&Request) -> Level;

    Seed::random => fn() -> Seed;

    Spec::with_seed => fn(Spec, Seed) -> Spec;
    Spec::with_paper => fn(Spec, &str) -> Result<Spec, Error>;
    Spec::seed => fn(&Spec) -> Option<&Seed>;
    Spec::inputs => fn(&Spec) -> &[PathBuf];

    Symmetry::name => fn(Symmetry) -> &'static str;

    Variant::name => fn(Variant) -> String;
    Variant::default_size => fn(Variant) -> u8;
    Variant::levels => fn(Variant, u8) -> &'static [Level];

    Verdict::Unique => fn(GradedPuzzle) -> Verdict;

    Workers::per_core => fn() -> Result<Workers, Error>;
    Workers::new => fn(usize) -> Result<Workers, Error>;
}

/// Each is called with no more than its released bounds, so a tighter one does not compile.
mod generic {
    use super::*;

    fn _files(path: impl AsRef<Path>, text: impl AsRef<[u8]>, stream: impl Read) {
        let _: Result<Spec, Error> = Spec::open(&path);
        let _: Result<Spec, Error> = Spec::parse(text);
        let _: Result<PuzzleFile, Error> = PuzzleFile::open(path, Variant::Classic);
        let _: Result<PuzzleFile, Error> = PuzzleFile::read("name", stream, Variant::Classic);
    }

    fn _variant_for_bare_grids() {
        let _: fn(PathBuf, Variant) -> Result<PuzzleFile, Error> = PuzzleFile::open;
        let _: fn(&str, &'static [u8], Variant) -> Result<PuzzleFile, Error> = PuzzleFile::read;
    }

    fn _seed(text: impl Display) -> Seed {
        Seed::new(text)
    }

    fn _variants() -> impl Iterator<Item = Variant> + Send + Sync + Unpin + 'static {
        Variant::all()
    }

    fn _sizes(variant: Variant) -> impl Iterator<Item = u8> + Send + Sync + Unpin + 'static {
        variant.sizes()
    }

    fn _techniques(
        puzzle: &GradedPuzzle,
    ) -> impl Iterator<Item = (&'static str, u32)> + Send + Sync + Unpin + '_ {
        puzzle.techniques()
    }

    fn _distinct<B: Send>(
        (request, seed, count, workers): (&Request, &Seed, usize, &Workers),
        take: impl FnMut(GradedPuzzle) -> ControlFlow<B> + Send,
    ) -> Result<ControlFlow<B>, Error> {
        generate_distinct::<B>(request, seed, count, workers, take)
    }

    fn _progress(workers: Workers, tell: impl Fn(usize, usize) + Send + Sync + 'static) -> Workers {
        workers.with_progress(tell)
    }

    fn _for_each<T: Sync, R: Send, B: Send>(
        (workers, items): (&Workers, &[T]),
        work: impl Fn(&T) -> R + Sync,
        take: impl FnMut(&T, R) -> ControlFlow<B> + Send,
    ) -> ControlFlow<B> {
        workers.for_each::<T, R, B>(items, work, take)
    }

    fn _verdict(verdict: Verdict) {
        match verdict {
            Verdict::NoSolution { reason, .. } => drop::<Option<String>>(reason),
            Verdict::ManySolutions { square, .. } => drop::<String>(square),
            Verdict::Undecided => {}
            _ => {}
        }
    }

    fn _matching(variant: Variant) -> bool {
        matches!(variant, Variant::Killer | Variant::KillerDiagonal)
    }
}

macro_rules! implement {
    ($($($type:ty),+ => [$($bounds:tt)+];)*) => {$(
        const _: () = {
            const fn implements<T: $($bounds)+>() {}
            implement!(@each implements $($type),+);
        };
    )*};
    (@each $check:ident $($type:ty),+) => { $($check::<$type>();)+ };
}

implement! {
    Date, Level, Operator, Variant => [Copy + Ord + Hash];
    Symmetry => [Copy + Eq + Hash];
    ErrorKind => [Copy + Eq];
    Request, Seed => [Clone + Eq + Hash];
    Error, Fault, GradedPuzzle, NotOffered, Puzzle, Verdict => [Clone + Eq];
    Book => [Clone + PartialEq];
    Plan, PuzzleFile => [Clone];
    PictureStyle, Spec => [Clone + Default];
    Date, Fault, Level, Plan, Request, Seed, Variant, Verdict => [Display];
    Date, Level, Operator, Puzzle, Seed, Symmetry, Variant => [FromStr<Err = Error>];
    Error, NotOffered => [std::error::Error];
    Error => [From<Fault> + From<NotOffered>];
    Fault => [From<NotOffered>];
    Book, Date, Error, ErrorKind, Fault, GradedPuzzle, Level, NotOffered, Operator, PictureStyle,
    Pictures, Plan, Puzzle, PuzzleFile, Request, Seed, Spec, Symmetry, Variant, Verdict
        => [Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static];
    Picture<'static>, Workers => [Debug + Send + Sync + Unpin];
}

#[test]
fn each_member_of_a_plain_enum_keeps_its_number() {
    use Operator::{Add, Divide, Equal, Multiply, Subtract};
    use Symmetry::{HalfTurn, Mirror, QuarterTurn};

    assert_eq!([ErrorKind::Input, ErrorKind::Work].map(|kind| kind as usize), [0, 1]);
    assert_eq!([Add, Subtract, Multiply, Divide, Equal].map(|sign| sign as usize), [0, 1, 2, 3, 4]);
    let symmetries = [HalfTurn, QuarterTurn, Mirror, Symmetry::Diagonal, Symmetry::None];
    assert_eq!(symmetries.map(|symmetry| symmetry as usize), [0, 1, 2, 3, 4]);
    assert!(VARIANTS.iter().all(|(variant, name)| variant.name() == *name));
    let released = VARIANTS.map(|(variant, _)| variant);
    assert!(released.is_sorted());
    assert!(Variant::all().filter(|variant| released.contains(variant)).eq(released));
}

pub const VARIANTS: [(Variant, &str); 15] = [
    (Variant::Classic, "classic"),
    (Variant::Calcudoku, "calcudoku"),
    (Variant::Killer, "killer"),
    (Variant::OddEven, "odd-even"),
    (Variant::OddEvenFull, "odd-even-full"),
    (Variant::Jigsaw, "jigsaw"),
    (Variant::Diagonal, "diagonal"),
    (Variant::Windoku, "windoku"),
    (Variant::AntiKnight, "anti-knight"),
    (Variant::Thermo, "thermo"),
    (Variant::Arrow, "arrow"),
    (Variant::GreaterThan, "greater-than"),
    (Variant::Kropki, "kropki"),
    (Variant::Battleship, "battleship"),
    (Variant::Samurai, "samurai"),
];

/// What the second release added.
mod second {
    use std::io;
    use std::sync::Arc;

    use puzzlebook::play::{
        Advice, Board, Cell, Entry, Game, Mark, Mistake, Review, daily_puzzles,
    };
    use puzzlebook::{
        Absent, Choice, DiskStorage, Edition, Figures, Form, GivenCount, Heading, Key, Label,
        Language, MemoryStorage, NamePattern, Pages, Preset, PuzzleSet, Remedy, Side, Specimen,
        Storage, THEMES, Walkthrough,
    };
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use super::*;

    type Names = Result<Vec<[String; 2]>, Error>;
    type Labelled<'a> = (&'a GradedPuzzle, Label);

    signatures! {
        THEMES => &[(&str, &str)];
        daily_puzzles => fn(&Spec, Date) -> Result<Vec<GradedPuzzle>, Error>;

        Absent::Nothing => Absent;
        Absent::Value => fn(&'static str) -> Absent;
        Absent::Depends => fn(&'static str) -> Absent;
        Absent::Needed => fn(&'static str) -> Absent;
        Absent::Off => Absent;

        Book::warnings => fn(&Book) -> &[Fault];

        Date::after => fn(Date, usize) -> Result<Date, Error>;
        Date::year => fn(Date) -> u16;


        DiskStorage => DiskStorage;
        Edition::number => fn(Edition) -> u8;

        Fault::key => fn(&Fault) -> Option<&str>;
        Fault::remedies => fn(&Fault) -> &[Remedy];
        Fault::to_warning => fn(&Fault) -> String;

        Game::new => fn(GradedPuzzle) -> Game;
        Game::board => fn(&Game) -> Board;
        Game::review => fn(&Game, &[Entry]) -> Result<Review, Error>;
        Game::hint => fn(&Game, &[Entry]) -> Result<Option<Advice>, Error>;

        GivenCount::between => fn(usize, usize) -> GivenCount;

        GradedPuzzle::to_link => fn(&GradedPuzzle) -> Result<String, Error>;

        Key::all => fn() -> &'static [Key];
        Key::at => fn(&str) -> Option<&'static Key>;
        Key::keys => fn(&Key) -> &[Key];
        Key::is_spelt => fn(&Key, &str) -> bool;
        Key::choice => for<'a> fn(&'a Key, &str) -> Option<&'a Choice>;
        Key::usual => fn(&Key, &str) -> String;
        Key::schema => fn() -> String;

        Label::new => fn(usize, Option<Date>) -> Label;
        Label::number => fn(Label) -> usize;
        Label::date => fn(Label) -> Option<Date>;

        Language::code => fn(Language) -> &'static str;
        Language::name => fn(Language) -> &'static str;
        Language::wording => fn(Language) -> &'static str;

        NamePattern::names => fn(&NamePattern, &[(&GradedPuzzle, Label)], &str) -> Names;

        Pages::figures => fn(&Pages) -> Figures;
        Pages::headings => fn(&Pages) -> Vec<Heading>;
        Pages::first_puzzle_page => fn(&Pages) -> usize;
        Pages::warnings => fn(&Pages) -> &[Fault];
        Pages::page_count => fn(&Pages) -> usize;
        Pages::page => fn(&Pages, usize) -> Option<Picture<'_>>;
        Pages::answer_page_count => fn(&Pages) -> usize;
        Pages::answer_page => fn(&Pages, usize) -> Option<Picture<'_>>;
        Pages::cover => fn(&Pages) -> Option<Picture<'_>>;
        Pages::to_book => fn(&Pages, &Workers) -> Result<Book, Error>;

        Picture::to_pdf => fn(&Picture<'static>, &Workers) -> Result<Vec<u8>, Error>;
        PictureStyle::with_theme => fn(PictureStyle, &str) -> Result<PictureStyle, Error>;
        PictureStyle::with_caption => fn(PictureStyle, Side, &str) -> PictureStyle;
        PictureStyle::with_width => fn(PictureStyle, Side, &str) -> Result<PictureStyle, Error>;
        PictureStyle::without_background => fn(PictureStyle) -> PictureStyle;
        Pictures::warnings => fn(&Pictures) -> &[Fault];
        Pictures::warning_for => fn(&Pictures, &[GradedPuzzle]) -> Option<Fault>;
        Pictures::check => fn(&Pictures, &[Labelled]) -> Result<(), Error>;
        Pictures::draw
            => for<'a> fn(&'a Pictures, &GradedPuzzle, Side, Label) -> Result<Picture<'a>, Error>;

        Plan::revised => fn(&Plan, &Spec, &Workers) -> Result<Plan, Error>;
        Plan::daily => fn(&Spec, Date, usize) -> Result<Plan, Error>;
        Plan::warnings => fn(&Plan) -> &[Fault];
        Plan::has_new_puzzles => fn(&Plan) -> bool;
        Plan::figures => fn(&Plan) -> Figures;
        Plan::specimen => fn(&Plan, &Workers) -> Result<Specimen, Error>;
        Plan::make_puzzles => fn(&Plan, &Workers) -> Result<PuzzleSet, Error>;
        Plan::wants => fn(&Plan, &PuzzleSet) -> bool;
        Plan::set => fn(&Plan, &PuzzleSet, &Workers) -> Result<Pages, Error>;

        Preset::ALL => &[Preset];
        Preset::purpose => fn(&Preset) -> &'static str;


        Puzzle::title => fn(&Puzzle) -> Option<&str>;
        Puzzle::author => fn(&Puzzle) -> Option<&str>;
        Puzzle::to_code => fn(&Puzzle) -> String;
        Puzzle::from_code => fn(&str) -> Result<Puzzle, Error>;

        PuzzleFile::dates => fn(&PuzzleFile) -> &[Option<Date>];
        PuzzleFile::warnings => fn(&PuzzleFile) -> &[Fault];
        PuzzleFile::links => fn(&PuzzleFile, &Workers) -> Result<Vec<String>, Error>;
        PuzzleSet::seed => fn(&PuzzleSet) -> Option<&Seed>;

        Request::with_givens => fn(Request, GivenCount) -> Result<Request, NotOffered>;
        Request::with_largest_cage => fn(Request, usize) -> Result<Request, NotOffered>;
        Request::with_technique => fn(Request, &str) -> Result<Request, NotOffered>;
        Request::level_of_technique => fn(Variant, &str) -> Result<Level, NotOffered>;
        Request::check => fn(&Request) -> Result<(), NotOffered>;

        Variant::is_bare => fn(Variant) -> bool;

        Spec::decode => fn(&str, &[u8]) -> Result<String, Error>;
        Spec::with_edition => fn(Spec, Edition) -> Spec;
        Spec::with_language => fn(Spec, Language) -> Spec;
        Spec::warnings => fn(&Spec) -> &[Fault];
        Spec::is_daily => fn(&Spec) -> bool;

        Specimen::cover => fn(&Specimen) -> Option<Picture<'_>>;
        Specimen::page => fn(&Specimen) -> Option<Picture<'_>>;

        Walkthrough::new => fn(&[GradedPuzzle], &Spec, &Workers) -> Result<Walkthrough, Error>;
        Walkthrough::check_puzzle_count => fn(usize) -> Result<(), Error>;
        Walkthrough::page_count => fn(&Walkthrough) -> usize;
        Walkthrough::page => fn(&Walkthrough, usize) -> Option<Picture<'_>>;
        Walkthrough::to_pdf => fn(&Walkthrough, &Workers) -> Result<Vec<u8>, Error>;
    }

    macro_rules! fields {
        ($($type:ty { $($field:ident: $own:ty),+ })*) => {
            $($(const _: fn(&$type) -> &$own = |it| &it.$field;)+)*
        };
    }

    fields! {
        Advice {
            look: String, squares: Vec<usize>, why: Vec<String>, evidence: Vec<usize>,
            action: String, changes: Vec<(usize, Entry)>
        }
        Board {
            name: String, level: String, reminder: String, rules: String, digits: Vec<char>,
            cells: Vec<Cell>, ships: Vec<String>, svg: String, size: [f32; 2], corner: [f32; 2],
            digit_height: f32, digit_drop: f32, notes_area: [f32; 4]
        }
        Cell { row: usize, column: usize, given: u8, sees: Vec<usize>, clues: Vec<String> }
        Choice { value: String, label: String, help: String, covers: Vec<String> }
        Entry { digit: u8, notes: Vec<u8>, mark: Option<Mark> }
        Figures {
            puzzles: usize, pages: usize, has_spreads: bool, has_separate_answers: bool,
            page_mm: [f64; 2], least_square_mm: f64, most_square_mm: f64, spine_mm: Option<f64>,
            cover_mm: Option<[f64; 2]>
        }
        Heading { title: String, page: usize }
        Key {
            name: &'static str, label: &'static str, help: &'static str, forms: Vec<Form>,
            absent: Absent, common: bool, topic: Option<&'static str>
        }
        Mistake { squares: Vec<usize>, shape: Vec<usize>, text: String }
        Preset {
            name: &'static str, title: &'static str, text: &'static str,
            files: &'static [(&'static str, &'static str)]
        }
        Review { mistakes: Vec<Mistake>, wrong: Vec<usize>, is_solved: bool }
    }

    fn _files(storage: impl Storage + 'static, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let _: io::Result<()> = storage.find(path.as_ref());
        let _: Result<Spec, Error> = Spec::open_in(storage, &path);
        let files: MemoryStorage = MemoryStorage::default().with_file(&path, bytes);
        let _: MemoryStorage = files.with_shared_file(&path, Arc::<[u8]>::from([]));
    }

    /// A storage needs no other method.
    struct Empty;

    impl Storage for Empty {
        fn open(&self, _: &Path) -> io::Result<Box<dyn Read + '_>> {
            Err(io::ErrorKind::NotFound.into())
        }
    }

    fn _lists(rules: Variant, remedy: &Remedy) {
        fn of<T>(_: impl Iterator<Item = T> + Send + Sync + Unpin) {}
        of::<Language>(Language::all());
        of::<&'static str>(Key::only_for_books());
        of::<(&str, Option<&str>)>(remedy.changes());
        of::<Variant>(rules.parts().clone());
        of::<u8>(rules.sizes().clone());
    }

    fn _cancel(workers: Workers, ask: impl Fn() -> bool + Send + Sync + 'static) -> Workers {
        workers.with_cancel(ask)
    }

    fn _form(form: Form) {
        match form {
            Form::Switch | Form::Text | Form::Paragraphs | Form::Length | Form::Date => {}
            Form::Number { least, most, whole } => {
                _ = Some::<(f64, f64, bool)>((least, most, whole))
            }
            Form::Choice { choices, other } => {
                drop::<(Vec<Choice>, Option<&str>)>((choices, other))
            }
            Form::Several { choices } | Form::Colour { choices } => drop::<Vec<Choice>>(choices),
            Form::File { endings } => _ = Some::<&[&str]>(endings),
            Form::List { of } => drop::<Box<Form>>(of),
            Form::Table { keys } | Form::Tables { keys } | Form::Wording { keys } => {
                drop::<Vec<Key>>(keys)
            }
            _ => {}
        }
    }

    implement! {
        Edition, Language, Side => [Copy + Ord + Hash];
        Absent, Label, Mark => [Copy + Eq];
        GivenCount => [Clone + Eq + Hash];
        Advice, Cell, Entry, Heading, Mistake, NamePattern, Remedy, Review => [Clone + Eq];
        Board, Figures => [Clone + PartialEq];
        Choice, Form, Game, Key, MemoryStorage, PuzzleSet => [Clone];
        DiskStorage => [Copy];
        DiskStorage, Entry, Language, MemoryStorage, NamePattern, Remedy, Variant => [Default];
        DiskStorage, Empty, MemoryStorage => [Storage];
        Edition, GivenCount, Language => [Display];
        Edition, GivenCount, Language, NamePattern => [FromStr<Err = Error>];
        Absent, Advice, Board, Cell, Choice, Entry, Figures, Form, Heading, Key, Mark, Mistake,
        Review => [Serialize];
        Entry, Mark => [DeserializeOwned];
        Absent, Advice, Board, Cell, Choice, DiskStorage, Edition, Entry, Figures, Form,
        Game, GivenCount, Heading, Key, Label, Language, Mark, MemoryStorage, Mistake, NamePattern,
        Pages, Preset, PuzzleSet, Remedy, Review, Side, Specimen, Walkthrough
            => [Debug + Send + Sync + Unpin + 'static];
    }

    #[test]
    fn each_member_of_a_plain_enum_keeps_its_number() {
        assert_eq!(ErrorKind::Cancelled as usize, 2);
        assert_eq!([Side::Puzzle, Side::Answer].map(|side| side as usize), [0, 1]);
        assert_eq!([Mark::Ship, Mark::Water].map(|mark| mark as usize), [0, 1]);
        let rules = [
            (Variant::Kakuro, "kakuro"),
            (Variant::Futoshiki, "futoshiki"),
            (Variant::Suguru, "suguru"),
            (Variant::Skyscrapers, "skyscrapers"),
            (Variant::MysteryCalcudoku, "mystery-calcudoku"),
            (Variant::Consecutive, "consecutive"),
            (Variant::NonConsecutive, "non-consecutive"),
            (Variant::Xv, "xv"),
            (Variant::AntiKing, "anti-king"),
            (Variant::Sandwich, "sandwich"),
            (Variant::LittleKiller, "little-killer"),
            (Variant::Whispers, "whispers"),
            (Variant::Renban, "renban"),
            (Variant::Twin, "twin"),
            (Variant::Butterfly, "butterfly"),
            (Variant::Sohei, "sohei"),
            (Variant::Windmill, "windmill"),
            (Variant::KropkiPartial, "kropki-partial"),
            (Variant::XvPartial, "xv-partial"),
        ];
        let featured = [
            (Variant::KillerDiagonal, "killer+diagonal"),
            (Variant::KillerJigsaw, "killer+jigsaw"),
            (Variant::KillerSamurai, "killer+samurai"),
            (Variant::KillerThermo, "killer+thermo"),
            (Variant::KillerArrow, "killer+arrow"),
            (Variant::OddEvenDiagonal, "odd-even+diagonal"),
            (Variant::JigsawDiagonal, "jigsaw+diagonal"),
            (Variant::DiagonalWindoku, "diagonal+windoku"),
            (Variant::AntiKnightThermo, "anti-knight+thermo"),
            (Variant::ThermoArrow, "thermo+arrow"),
        ];
        assert!(rules.iter().chain(&featured).all(|(variant, name)| variant.name() == *name));
    }
}
