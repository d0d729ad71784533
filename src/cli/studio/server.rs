//! Serving the front end and the engine to a browser on this machine, and to nothing else.

use std::io::{self, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use puzzlebook::Workers;

use super::access::Access;
use super::http::{self, Head};
use super::{assets, start, write};
use crate::cli::spec_file::is_archive;
use crate::studio::{REQUEST_BYTES, Response, Studio};

/// Others wait their turn. A browser opens six at a time.
const CONNECTIONS: usize = 32;
const PATIENCE: Duration = Duration::from_secs(20);
/// What the requests that are being read or worked on may hold together.
const HELD_BYTES: usize = 4 * REQUEST_BYTES;
/// Requests up to this size are not counted, so no upload can keep them out.
const SMALL_BYTES: usize = 1 << 20;
const MESSAGE: &str = "application/octet-stream";
const NO_SECRET: &str = "403 To save, open the address that the studio printed when it started";

struct Server<'a> {
    port: u16,
    spec: Option<&'a Path>,
    access: Access,
    /// One request at a time is worked on, which bounds memory and threads.
    studio: Mutex<Studio>,
    held: AtomicUsize,
}

/// A request's share of [`HELD_BYTES`], which it gives back when it ends.
struct Share<'a>(&'a AtomicUsize, usize);

impl Share<'_> {
    fn take(held: &AtomicUsize, length: usize) -> Option<Share<'_>> {
        let share = Share(held, if length > SMALL_BYTES { length } else { 0 });
        let before = held.fetch_add(share.1, Relaxed);
        (share.1 == 0 || before + share.1 <= HELD_BYTES).then_some(share)
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(self.1, Relaxed);
    }
}

pub fn serve(listener: &TcpListener, port: u16, spec: Option<PathBuf>, access: Access) -> ! {
    let server =
        Server { port, spec: spec.as_deref(), access, studio: Mutex::default(), held: 0.into() };
    let accept = || loop {
        match listener.accept() {
            // A browser that has gone needs no answer.
            Ok((stream, _)) => drop(std::panic::catch_unwind(|| server.answer(&stream))),
            Err(_) => std::thread::sleep(Duration::from_millis(50)),
        }
    };
    std::thread::scope(|threads| {
        (1..CONNECTIONS).for_each(|_| drop(threads.spawn(accept)));
        accept()
    })
}

impl Server<'_> {
    fn answer(&self, stream: &TcpStream) -> io::Result<()> {
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let mut reader = BufReader::new(stream);
        // A browser opens spare connections, and must not find an answer waiting in one.
        if stream.peek(&mut [0])? == 0 {
            return Ok(());
        }
        let Some(head) = Head::read(&mut reader) else {
            return http::refuse(stream, "400 Bad Request");
        };
        if !self.is_own(&head) {
            return http::refuse(stream, "403 Forbidden");
        }
        match (head.method.as_str(), head.path.as_str()) {
            ("POST", "/engine") => {
                self.receive(&head, reader, |request| self.work(stream, request))
            }
            ("POST", "/save") => match self.spec.filter(|spec| !is_archive(spec)) {
                Some(spec) if head.all("x-secret").any(|it| self.access.allows(it)) => {
                    self.receive(&head, reader, |request| {
                        // No other save comes between this one's check and its writing.
                        let turn = self.studio.lock();
                        let response = Response::from(write::respond(spec, request));
                        drop(turn);
                        http::send(stream, "200 OK", MESSAGE, &response.into_bytes())
                    })
                }
                _ => http::refuse(stream, NO_SECRET),
            },
            ("GET", path) if path.starts_with("/open/") => {
                http::redirect(stream, &self.access.redeem(&path["/open/".len()..]))
            }
            ("POST", "/start") => match self.spec.map(start::read) {
                None => http::send(stream, "200 OK", MESSAGE, b"{}\n"),
                Some(Ok(project)) => http::send(stream, "200 OK", MESSAGE, &project.into_bytes()),
                Some(Err(_)) => http::refuse(stream, "410 The spec can no longer be read"),
            },
            (method @ ("GET" | "HEAD"), path) => {
                let (status, (media_type, body)) = match assets::find(path) {
                    Some(asset) => ("200 OK", asset),
                    None => ("404 Not Found", ("text/plain", &b"404 Not Found"[..])),
                };
                http::send(stream, status, media_type, if method == "HEAD" { b"" } else { body })
            }
            _ => http::refuse(stream, "405 Method Not Allowed"),
        }
    }

    /// Another site's page names itself as the origin or, if its name now leads here, as the host.
    fn is_own(&self, head: &Head) -> bool {
        let is_here = |host: &str| {
            let (name, port) = host.split_once(':').unwrap_or((host, "80"));
            matches!(name, "127.0.0.1" | "localhost") && port.parse() == Ok(self.port)
        };
        let [host] = Vec::from_iter(head.all("host"))[..] else { return false };
        is_here(host) && head.all("origin").all(|it| it.strip_prefix("http://") == Some(host))
    }

    fn receive(
        &self,
        head: &Head,
        reader: BufReader<&TcpStream>,
        answer: impl FnOnce(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let stream = *reader.get_ref();
        let length = match head.all("content-length").next().map(str::parse::<usize>) {
            Some(Ok(length)) if length <= REQUEST_BYTES => length,
            Some(_) => return http::refuse(stream, "413 Content Too Large"),
            None => return http::refuse(stream, "411 Length Required"),
        };
        let Some(_share) = Share::take(&self.held, length) else {
            return http::refuse(stream, "503 Service Unavailable");
        };
        // All of it comes before the lock is taken, so an upload that stalls holds up no other.
        let mut request = Vec::new();
        if reader.take(length as u64).read_to_end(&mut request)? < length {
            return http::refuse(stream, "400 Bad Request");
        }
        answer(&request)
    }

    /// Lines of progress come before the response. The work is given up when they find no reader.
    fn work(&self, mut stream: &TcpStream, request: &[u8]) -> io::Result<()> {
        let mut studio = self.studio.lock().unwrap_or_else(|poisoned| {
            self.studio.clear_poison();
            let mut studio = poisoned.into_inner();
            *studio = Studio::default();
            studio
        });
        let (progress, is_gone) = (stream.try_clone()?, Arc::new(AtomicBool::new(false)));
        let noted = is_gone.clone();
        let report = move |done, total| {
            let line = format!("[{done},{total}]\n");
            noted.fetch_or((&progress).write_all(line.as_bytes()).is_err(), Relaxed);
        };
        let Ok(workers) = Workers::per_core() else {
            return http::refuse(stream, "503 Service Unavailable");
        };
        let workers = workers.with_progress(report).with_cancel(move || is_gone.load(Relaxed));
        http::begin(stream, "200 OK", MESSAGE)?;
        let response = studio.respond(request, &workers);
        drop(studio);
        stream.write_all(&response)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_requests_share_a_bound_that_keeps_out_no_small_one() {
        let held = AtomicUsize::new(0);
        let shares = Vec::from_iter((0..9).filter_map(|_| Share::take(&held, REQUEST_BYTES)));
        assert_eq!(shares.len() * REQUEST_BYTES, HELD_BYTES);
        assert!(Share::take(&held, SMALL_BYTES + 1).is_none());
        assert!(Share::take(&held, SMALL_BYTES).is_some());
        drop(shares);
        assert_eq!(held.into_inner(), 0);
    }
}
