//! The studio's server, as browsers meet it. `web/tests` uses it through a real one.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::support::{PROGRAM, repository, section};

struct Server(Child, String);

impl Server {
    fn start(spec: Option<&Path>) -> Server {
        let mut command = Command::new(PROGRAM);
        command.args(["studio", "--port", "0", "--no-open"]).args(spec);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let port = address.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix("/\n").unwrap();
        Server(child, format!("127.0.0.1:{port}"))
    }

    /// `HERE` in the headers stands for its own host and port.
    fn send(&self, line: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        let headers = headers.replace("HERE", &self.1).replace('\n', "\r\n");
        stream.write_all(format!("{line} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).unwrap();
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
