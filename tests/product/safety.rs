//! Nothing is lost: not to a failure, an interruption, a full disk or an unlucky name.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::{Desk, LINE, PROGRAM, section};

/// A desk with a finished book, whose spec has since been given another seed.
fn desk_with_a_book() -> Desk {
    let desk = Desk::new();
    let spec = |seed| format!("seed = {seed}\n{}", section("killer", "easy", 3));
    desk.write("a.toml", spec(1)).run("build a.toml").succeeds();
    desk.write("a.toml", spec(2));
    desk
}

#[test]
fn a_build_that_cannot_write_its_last_file_changes_none() {
    let desk = desk_with_a_book();
    desk.write("a.toml", format!("title = \"T\"\ncover = true\n{}", desk.text("a.toml")));
    let before = desk.write("output/a-cover.pdf/in the way", "").contents();
    desk.run("build a.toml").fails(2, &["a-cover.pdf"]);
    assert!(desk.contents() == before);
}

#[test]
fn output_never_overwrites_an_input() {
    let desk = desk_with_a_book();
    desk.write("a.toml", "[[section]]\nfile = \"output/a.jsonl\"");
    desk.write(
        "b.toml",
        format!("exclude = \"output/a.jsonl\"\n{}", section("classic", "easy", 1)),
    );
    desk.write("spec.pdf", section("classic", "easy", 1)).write("puzzle-001.svg", LINE);
    let before = desk.contents();
    for arguments in [
        "build a.toml",
        "build a.toml -o ./output/../output/a.pdf",
        "build a.toml -o new/../output/a.pdf",
        "build b.toml -o output/a.pdf",
        "build spec.pdf -o spec.pdf",
        "export puzzle-001.svg --format svg -o .",
    ] {
        desk.run(arguments).fails(2, &["one of its inputs"]);
        assert!(desk.contents() == before, "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_generate_quietly() {
    let mut command = Command::new(PROGRAM);
    command.args(["generate", "classic", "--level", "expert", "--count", "1000000", "--seed", "1"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with('{'));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    #[test]
    fn a_full_disk_leaves_the_earlier_book_whole_and_no_litter() {
        let desk = desk_with_a_book();
        let before = desk.contents();
        for output in ["output/a.pdf", "new/folder/a.pdf"] {
            let script = format!("ulimit -f 2; exec \"$0\" build a.toml -o {output}");
            let run = Command::new("sh")
                .args(["-c", &script, PROGRAM])
                .current_dir(desk.path(""))
                .output()
                .unwrap();
            assert_eq!(run.status.code(), Some(1), "{run:?}");
            assert!(String::from_utf8_lossy(&run.stderr).contains("make room"));
            assert!(desk.contents() == before);
        }
    }

    #[test]
    fn an_interruption_while_files_are_written_changes_none_and_leaves_no_litter() {
        let desk = Desk::new();
        desk.write("a.txt", format!("{LINE}\n").repeat(1000))
            .write("images/puzzle-001.png", "earlier");
        let before = desk.contents();
        for signal in [Signal::SIGINT, Signal::SIGTERM] {
            let mut command = Command::new(PROGRAM);
            command.args(["export", "a.txt", "--format", "png", "-o", "images", "--jobs", "1"]);
            let mut child =
                command.current_dir(desk.path("")).stderr(Stdio::null()).spawn().unwrap();
            while desk.path("images").read_dir().unwrap().count() < 2 {
                assert!(child.try_wait().unwrap().is_none());
                std::thread::yield_now();
            }
            kill(Pid::from_raw(child.id() as i32), signal).unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(130));
            assert!(desk.contents() == before);
        }
    }

    #[test]
    fn a_link_does_not_hide_an_input() {
        let desk = desk_with_a_book();
        symlink("output/a.jsonl", desk.path("b.jsonl")).unwrap();
        desk.write("b.toml", "[[section]]\nfile = \"output/a.jsonl\"");
        desk.run("build b.toml -o b.pdf").fails(2, &["one of its inputs"]);
    }

    #[test]
    fn a_new_file_is_as_readable_as_any_and_a_replaced_one_keeps_its_permissions() {
        let desk = desk_with_a_book();
        let mode = |name| desk.path(name).metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(mode("output/a.pdf"), mode("a.toml"));
        fs::set_permissions(desk.path("output/a.pdf"), fs::Permissions::from_mode(0o640)).unwrap();
        desk.run("build a.toml").succeeds();
        assert_eq!(mode("output/a.pdf"), 0o640);
    }
}
