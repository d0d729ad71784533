//! The studio's server, as browsers meet it. `web/tests` uses it through a real one.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Desk, PROGRAM, repository, section};

/// With its host and port, and any secret.
struct Server(Child, String, String);

impl Server {
    fn start(spec: Option<&Path>) -> Server {
        let mut command = Command::new(PROGRAM);
        command.args(["studio", "--port", "0", "--no-open"]).args(spec);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let (host, rest) = address.trim().strip_prefix("http://").unwrap().split_once('/').unwrap();
        assert!(host.starts_with("127.0.0.1:") && rest.is_empty() == spec.is_none(), "{address}");
        Server(child, host.into(), rest.replace("#secret=", ""))
    }

    /// `HERE` in the headers stands for its own host and port.
    fn send(&self, line: &str, headers: &str) -> String {
        self.send_with(line, headers, "")
    }

    fn save(&self, secret: &str, text: &str, name: &str) -> String {
        let start = self.send("POST /start", "Host: HERE");
        let start: Value =
            serde_json::from_str(start.lines().find(|it| it.starts_with('{')).unwrap()).unwrap();
        let body = format!(
            "{}\nAda",
            json!({ "text": text, "files": [[name, 3]], "stamp": start["stamp"] })
        );
        // A request that is refused is not read, so it brings no body.
        let body = if secret == self.2 { &body } else { "" };
        let headers = format!("Host: HERE\nX-Secret: {secret}\nContent-Length: {}", body.len());
        self.send_with("POST /save", &headers, body)
    }

    fn send_with(&self, line: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        let headers = headers.replace("HERE", &self.1).replace('\n', "\r\n");
        stream.write_all(format!("{line} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn it_answers_only_its_own_pages_and_within_its_limits() {
    let server = Server::start(None);
    for (line, headers, status) in [
        ("GET /", "Host: HERE", 200),
        ("POST /start", "Host: HERE\nOrigin: http://HERE", 200),
        ("GET /", "Host: example.com", 403),
        ("GET /", "Host: 127.0.0.1:1", 403),
        ("GET /", "Host: HERE\nHost: example.com", 403),
        ("GET /", "Accept: */*", 403),
        ("POST /start", "Host: HERE\nOrigin: http://example.com", 403),
        ("POST /engine", "Host: HERE\nOrigin: null\nContent-Length: 0", 403),
        ("POST /engine", "Host: HERE\nContent-Length: 999999999999999", 413),
        ("POST /engine", "Host: HERE", 411),
        ("GET /start", "Host: HERE", 404),
        ("GET /../Cargo.toml", "Host: HERE", 404),
        ("HEAD /", "Host: HERE", 200),
        ("HEAD /start", "Host: HERE", 404),
        ("POST /save", "Host: HERE\nX-Secret: \nContent-Length: 0", 403),
        ("PUT /", "Host: HERE", 405),
        ("nonsense", "Host: HERE", 400),
    ] {
        let response = server.send(line, headers);
        assert!(
            response.starts_with(&format!("HTTP/1.1 {status} ")),
            "{line} {headers}: {response}"
        );
    }
}

#[test]
fn it_serves_every_file_of_the_front_end() {
    let (server, root) = (Server::start(None), repository("web/app"));
    let mut paths = vec![root.clone()];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            let text = fs::read_to_string(&path).unwrap();
            let text = text.replace(r#"content="worker""#, r#"content="server""#);
            let head = server.send(&format!("HEAD /{name}"), "Host: HERE");
            assert_eq!(server.send(&format!("GET /{name}"), "Host: HERE"), head + &text, "{name}");
        }
    }
}

#[test]
fn it_hands_over_even_a_faulty_spec_with_its_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let spec = format!(
        "titel = 1\npupils = \"a.txt\"\nexclude = \"b\"\n{}",
        section("classic", "easy", 1)
    );
    for (name, text) in [("book.toml", &spec[..]), ("a.txt", "Named"), ("b.txt", "Private")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let response =
        Server::start(Some(&folder.path().join("book.toml"))).send("POST /start", "Host: HERE");
    assert!(
        response.contains(r#""files":[["a.txt",5]]"#) && response.ends_with("\nNamed"),
        "{response}"
    );
}

#[test]
fn an_upload_that_stalls_holds_up_no_other_request() {
    let server = Server::start(None);
    let mut stalled = TcpStream::connect(&server.1).unwrap();
    // More than the sockets hold, so the server is reading it by the time that this is written.
    let part = vec![b' '; 32 << 20];
    let (host, length) = (&server.1, part.len() + 1);
    write!(stalled, "POST /engine HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n")
        .unwrap();
    stalled.write_all(&part).unwrap();
    let other = server.send("POST /engine", "Host: HERE\nContent-Length: 0");
    assert!(other.starts_with("HTTP/1.1 200 "), "{other}");
    // Had the other waited for this one to be given up, this would get no answer.
    stalled.write_all(b" ").unwrap();
    let mut status = String::new();
    BufReader::new(stalled).read_line(&mut status).unwrap();
    assert!(status.starts_with("HTTP/1.1 200 "), "{status}");
}

#[test]
fn it_saves_only_with_the_secret_and_inside_the_folder_and_can_then_be_stopped() {
    let top = tempfile::tempdir().unwrap();
    let (folder, spec) = (top.path().join("own"), top.path().join("own/book.toml"));
    fs::create_dir(&folder).unwrap();
    fs::write(&spec, "# Before.").unwrap();
    let mut server = Server::start(Some(&spec));
    let text = |name: &str| format!("pupils = '{name}'\n{}", section("classic", "easy", 1));
    assert!(server.save("guess", &text("a.txt"), "a.txt").starts_with("HTTP/1.1 403 "));
    assert!(!server.send("GET /open/guess", "Host: HERE").contains(&server.2));
    for name in ["../a.txt", &top.path().join("a.txt").to_string_lossy()] {
        let response = server.save(&server.2, &text(name), name);
        assert!(response.contains("is outside the spec's folder"), "{response}");
    }
    let counts = [top.path(), &folder].map(|it| it.read_dir().unwrap().count());
    assert_eq!((counts, fs::read_to_string(&spec).unwrap()), ([1, 1], "# Before.".into()));

    server.save(&server.2, &text("lists/a.txt"), "lists/a.txt");
    let saved = [spec, folder.join("lists/a.txt")].map(|it| fs::read_to_string(it).unwrap());
    assert_eq!(saved, [text("lists/a.txt"), "Ada".into()]);
    if cfg!(unix) {
        let id = server.0.id();
        Command::new("sh").args(["-c", &format!("kill -INT {id}")]).status().unwrap();
        assert_eq!(server.0.wait().unwrap().code(), Some(130));
    }
}

#[test]
fn a_saved_archive_is_built_as_its_files_are_and_never_changed() {
    let (desk, fixture) = (Desk::new(), |name| {
        fs::read(repository("tests/fixtures/second-release").join(name)).unwrap()
    });
    desk.write("saved.ZIP", fixture("stored/class.zip")).write("bad.zip", "title = 'Not one'");
    desk.run("build saved.ZIP").succeeds();
    desk.write("class.toml", fixture("class.toml")).write("class.txt", fixture("class.txt"));
    desk.run("build class.toml").succeeds();
    assert!(desk.bytes("output/saved.pdf") == desk.bytes("output/class.pdf"));
    desk.run("keep saved.ZIP").fails(2, &["is an archive", "unpack it"]);
    desk.run("check bad.zip").fails(2, &["cannot open `bad.zip`"]);
}
