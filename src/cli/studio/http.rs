//! As much HTTP as one browser needs: a request to a connection, with a bound on each part.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;

const HEAD_BYTES: u64 = 32 << 10;

/// Nothing but the studio's own files may run or be fetched, and no other page may frame it.
const SAFETY: &str = "Content-Security-Policy: default-src 'self'; img-src 'self' blob:; \
                      frame-ancestors 'none'\r\n\
                      Cross-Origin-Resource-Policy: same-origin\r\n\
                      X-Content-Type-Options: nosniff\r\n\
                      Cache-Control: no-store\r\n\
                      Connection: close\r\n";

pub struct Head {
    pub method: String,
    /// Without its query.
    pub path: String,
    headers: Vec<(String, String)>,
}

impl Head {
    pub fn read(stream: &mut BufReader<&TcpStream>) -> Option<Head> {
        let (mut bytes, mut limited) = (Vec::new(), stream.take(HEAD_BYTES));
        while !bytes.ends_with(b"\n\r\n") {
            limited.read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
        }
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        request.parse(&bytes).ok().filter(httparse::Status::is_complete)?;
        let own = |it: &httparse::Header| {
            (it.name.to_lowercase(), String::from_utf8_lossy(it.value).into())
        };
        Some(Head {
            method: request.method?.into(),
            path: request.path?.split('?').next()?.into(),
            headers: request.headers.iter().map(own).collect(),
        })
    }

    /// The values of a header, whose name is given in small letters.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.headers.iter().filter(move |(own, _)| own == name).map(|(_, value)| value.as_str())
    }
}

/// Starts a response, whose body ends with the connection.
pub fn begin(mut stream: &TcpStream, status: &str, media_type: &str) -> io::Result<()> {
    let head = format!("HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\n{SAFETY}\r\n");
    stream.write_all(head.as_bytes())
}

pub fn send(mut stream: &TcpStream, status: &str, media_type: &str, body: &[u8]) -> io::Result<()> {
    begin(stream, status, media_type)?;
    stream.write_all(body)
}

pub fn redirect(stream: &TcpStream, address: &str) -> io::Result<()> {
    begin(stream, &format!("303 See Other\r\nLocation: {address}"), "text/plain")
}

pub fn refuse(stream: &TcpStream, status: &str) -> io::Result<()> {
    send(stream, status, "text/plain", status.as_bytes())
}
