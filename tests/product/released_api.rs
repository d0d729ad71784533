//! Every public item of the first release, with its signature. Most of this only has to compile.
//! Nothing here may change, and later items need not join it.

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

    Level::ALL => [Level; 4];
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

    Variant::name => fn(Variant) -> &'static str;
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

    /// Callers may match a level without `_`.
    fn _level(level: Level) {
        match level {
            Level::Easy | Level::Medium | Level::Hard | Level::Expert => {}
        }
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
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    assert_eq!(Level::ALL, levels);
    assert_eq!(levels.map(|level| level as usize), [0, 1, 2, 3]);
    assert_eq!([ErrorKind::Input, ErrorKind::Work].map(|kind| kind as usize), [0, 1]);
    assert_eq!([Add, Subtract, Multiply, Divide, Equal].map(|sign| sign as usize), [0, 1, 2, 3, 4]);
    let symmetries = [HalfTurn, QuarterTurn, Mirror, Symmetry::Diagonal, Symmetry::None];
    assert_eq!(symmetries.map(|symmetry| symmetry as usize), [0, 1, 2, 3, 4]);
    for (number, (variant, name)) in VARIANTS.into_iter().enumerate() {
        assert_eq!((variant as usize, variant.name()), (number, name));
    }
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
