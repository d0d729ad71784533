//! Building in stages, and from files that are not on disk.

use std::io::{self, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use puzzlebook::{
    Book, ErrorKind, MemoryStorage, Pages, Picture, Plan, PuzzleSet, Spec, Storage, Workers,
};

use crate::support::{Desk, LINE, WORKERS, build, repository, section};

fn plan(spec: &str) -> Plan {
    Plan::new(&Spec::parse(spec).unwrap(), &WORKERS).unwrap()
}

fn puzzles(plan: &Plan) -> PuzzleSet {
    plan.make_puzzles(&WORKERS).unwrap()
}

fn pages(plan: &Plan) -> Pages {
    plan.set(&puzzles(plan), &WORKERS).unwrap()
}

fn in_memory(spec: &str, files: &[(&str, &str)]) -> Plan {
    let storage = MemoryStorage::default().with_file("book.toml", spec);
    let storage = files.iter().fold(storage, |storage, (name, text)| storage.with_file(name, text));
    Plan::new(&Spec::open_in(storage, "book.toml").unwrap(), &WORKERS).unwrap()
}

#[test]
fn a_book_from_memory_is_the_book_from_disk() {
    let classics = section("classic", "easy", 2);
    let earlier = build(format!("seed = 2\n{classics}"));
    let spec = format!(
        "seed = 2\nexclude = '../old/first.jsonl'\nfont = './Bold.ttf'\nwording.file = 'words\\de.toml'\n\
         cover = true\nanswers.place = 'separate'\n{classics}[[section]]\nfile = 'mine.txt'"
    );
    let files = [
        ("new/book.toml", spec.into_bytes()),
        ("new/Bold.ttf", std::fs::read(repository("fonts/NotoSans-Bold.ttf")).unwrap()),
        ("new/words/de.toml", "level.easy = 'Leicht'".into()),
        ("new/mine.txt", LINE.into()),
        ("old/first.jsonl", earlier.to_records().into()),
    ];
    let (desk, mut memory) = (Desk::new(), MemoryStorage::default());
    for (name, bytes) in files {
        desk.write(name, &bytes);
        memory = memory.with_file(name, bytes);
    }
    let [from_disk, from_memory] =
        [Spec::open(desk.path("new/book.toml")), Spec::open_in(memory, "new/book.toml")]
            .map(|spec| Book::build(&spec.unwrap(), &WORKERS).unwrap());
    assert_eq!(from_memory, from_disk);
    assert_eq!(from_memory.puzzles().len(), 3);
    assert!(from_memory.puzzles().iter().all(|puzzle| !earlier.puzzles().contains(puzzle)));
}

#[test]
fn a_spec_in_memory_reads_nothing_from_disk() {
    let spec = format!("font = '{}'", repository("fonts/NotoSans-Bold.ttf").display());
    assert!(Spec::parse(&spec).is_ok());
    let error = Spec::open_in(MemoryStorage::default().with_file("a.toml", spec), "a.toml");
    assert!(error.unwrap_err().faults()[0].cause().starts_with("there is no file"));
}

#[test]
fn the_limits_hold_for_any_storage() {
    struct Endless;
    impl Storage for Endless {
        fn open(&self, _: &Path) -> io::Result<Box<dyn Read + '_>> {
            Ok(Box::new(io::repeat(b'1')))
        }
    }
    let error = Spec::open_in(Endless, "noise").unwrap_err();
    assert_eq!(error.faults()[0].cause(), "`noise` is larger than the limit of 1 MB");
}

#[test]
fn a_changed_look_keeps_the_puzzles_and_equals_a_fresh_build() {
    let sections = section("killer", "easy", 2) + &section("classic", "medium", 3);
    let kept = puzzles(&plan(&sections));
    let seed = kept.seed().unwrap();
    let idle = Workers::new(1).unwrap().with_cancel(|| panic!("work was done again"));
    for look in [
        "title = 'Second Thoughts'\nhints = true\ncover = true\nfront.contents = true",
        "page = { paper = 'a3', booklet = true }\nanswers.place = 'separate'",
    ] {
        let plan = plan(&format!("{look}\n{sections}title = 'Plain'"));
        let book = plan.set(&kept, &WORKERS).unwrap().to_book(&WORKERS).unwrap();
        assert_eq!(book, build(format!("seed = {seed}\n{look}\n{sections}title = 'Plain'")));
        assert_eq!(plan.set(&kept, &idle).unwrap().page_count(), book.pages());
    }
}

#[test]
fn puzzles_are_refused_by_a_plan_that_wants_others() {
    let spec = format!(
        "seed = 1\nexclude = 'old.txt'\n{}[[section]]\nfile = 'mine.txt'",
        section("classic", "easy", 2)
    );
    let (mirrored, small): (String, _) = (LINE.chars().rev().collect(), "1..4.4....4.4..1");
    let files = [("mine.txt", LINE), ("old.txt", small)];
    let kept = puzzles(&in_memory(&spec, &files));
    assert!(in_memory(&spec, &files).wants(&kept));
    for other in [
        in_memory(&spec.replace("seed = 1", "seed = 2"), &files),
        in_memory(&spec.replace("count = 2", "count = 3"), &files),
        in_memory(&spec.replace("count = 2", "count = 2\nsymmetry = 'none'"), &files),
        in_memory(&spec, &[("mine.txt", &mirrored), ("old.txt", small)]),
        in_memory(&spec, &[("mine.txt", LINE), ("old.txt", &mirrored)]),
        Plan::daily(&Spec::default(), "2027-03-01".parse().unwrap(), 1).unwrap(),
    ] {
        assert!(!other.wants(&kept));
        assert_eq!(other.set(&kept, &WORKERS).unwrap_err().kind(), ErrorKind::Input);
    }
}

#[test]
fn daily_puzzles_serve_other_paper_but_not_other_dates_or_seeds() {
    let text = "daily = [{ variant = 'classic', level = 'easy' }]";
    let spec = Spec::parse(text).unwrap();
    let [first, later] = ["2027-03-01", "2027-03-02"].map(|date| date.parse().unwrap());
    let seeded = spec.clone().with_seed("7".parse().unwrap());
    let kept = puzzles(&Plan::daily(&seeded, first, 2).unwrap());
    assert!(!Plan::daily(&seeded, later, 2).unwrap().wants(&kept));
    assert!(!Plan::daily(&spec, first, 2).unwrap().wants(&kept));
    assert!(plan(text).make_puzzles(&WORKERS).is_err());

    let smaller = seeded.with_paper("a5").unwrap();
    let pages = Plan::daily(&smaller, first, 2).unwrap().set(&kept, &WORKERS).unwrap();
    assert!(pages.page(2).unwrap().to_svg().contains("Tuesday 2 March 2027"));
    assert_eq!(pages.to_book(&WORKERS), Book::daily(&smaller, first, 2, &WORKERS));
}

#[test]
fn any_one_page_can_be_drawn() {
    let look = "cover = true\nanswers.place = 'separate'\npage = { booklet = true, per_page = 1 }";
    let pages = pages(&plan(&format!("seed = 1\n{look}\n{}", section("classic", "easy", 6))));
    let says = |page: Option<Picture>, text| page.unwrap().to_svg().contains(&format!(">{text}<"));
    assert_eq!((pages.page_count(), pages.answer_page_count()), (8, 4));
    assert!(says(pages.page(5), "5") && !says(pages.page(5), "4") && says(pages.page(7), "Notes"));
    assert!(says(pages.answer_page(1), "Answers") && says(pages.cover(), "6 puzzles · Easy"));
    assert!(pages.page(0).is_none() && pages.page(9).is_none() && pages.answer_page(5).is_none());

    let [fourth, fifth] = [4, 5].map(|number| pages.page(number).unwrap().to_png(72).unwrap());
    let header = png::Decoder::new(io::Cursor::new(&fifth)).read_info().unwrap();
    assert_eq!(header.info().size(), (421, 596));
    assert_ne!(fourth, fifth);
}

#[test]
fn progress_counts_the_puzzles_and_then_the_pages() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = reports.clone();
    let workers = Workers::new(2).unwrap();
    let workers = workers.with_progress(move |done, total| log.lock().unwrap().push((done, total)));
    let spec = format!("page.per_page = 1\n{}", section("classic", "easy", 3));
    Book::build(&Spec::parse(spec).unwrap(), &workers).unwrap();
    assert_eq!(*reports.lock().unwrap(), [(1, 3), (2, 3), (3, 3), (1, 4), (2, 4), (3, 4), (4, 4)]);
}

#[test]
fn every_stage_stops_soon_after_it_is_cancelled() {
    let text = format!("hints = true\npage.per_page = 1\n{}", section("classic", "easy", 12));
    let (plan, first) = (plan(&text), "2027-03-01".parse().unwrap());
    let (puzzles, pages) = (puzzles(&plan), pages(&plan));
    let files = MemoryStorage::default()
        .with_file("a.toml", "[[section]]\nfile = 'a.jsonl'")
        .with_file("a.jsonl", pages.to_book(&WORKERS).unwrap().to_records());
    let reprint = Spec::open_in(files, "a.toml").unwrap();
    let stages: [&dyn Fn(&Workers) -> _; 5] = [
        &|workers| Plan::new(&reprint, workers).err(),
        &|workers| plan.make_puzzles(workers).err(),
        &|workers| Book::daily(&Spec::default(), first, 300, workers).err(),
        &|workers| plan.set(&puzzles, workers).err(),
        &|workers| pages.to_book(workers).err(),
    ];
    for stage in stages {
        let done = Arc::new(AtomicUsize::new(0));
        let (written, read) = (done.clone(), done.clone());
        let workers = (Workers::new(1).unwrap())
            .with_progress(move |done, _| written.store(done, Relaxed))
            .with_cancel(move || read.load(Relaxed) >= 2);
        assert_eq!(stage(&workers).map(|error| error.kind()), Some(ErrorKind::Cancelled));
        assert_eq!(done.load(Relaxed), 2);
    }
    assert_eq!(plan.set(&puzzles, &WORKERS).unwrap().page_count(), pages.page_count());
}

/// Released programs may rely on these, and a field of the wrong type would take them away.
const _: fn() = || {
    fn is_shared<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    is_shared::<(Spec, Plan, Book, PuzzleSet, Pages)>();
};
