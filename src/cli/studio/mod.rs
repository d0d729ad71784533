//! `puzzlebook studio`.

mod access;
mod assets;
mod http;
mod server;
mod start;
mod write;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use super::terminal::print;
use super::{Failure, say, spec_file};

/// A browser keeps its work by address, so the studio tries to have the same one each time.
const USUAL_PORT: u16 = 8981;

#[derive(clap::Args)]
pub struct StudioArguments {
    /// A spec to open, with its files, or a ZIP that the studio saved [default: a gallery of the presets]
    spec: Option<PathBuf>,
    /// The port on this machine; 0 takes any free one [default: 8981, if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(StudioArguments { spec, port, no_open }: StudioArguments) -> Result<(), Failure> {
    if let Some(spec) = &spec {
        start::read(spec)?;
    }
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    let (port, listener) =
        (listener.and_then(|it| Ok((it.local_addr()?.port(), it)))).map_err(|error| {
            let cause = format!("cannot serve on port {}: {error}", port.unwrap_or(USUAL_PORT));
            Failure::work(cause, "choose another with --port, or any free one with --port 0")
        })?;
    let address = format!("http://{}:{port}/", Ipv4Addr::LOCALHOST);
    let access = access::Access::new();
    let is_writable = spec.as_deref().is_some_and(|spec| !spec_file::is_archive(spec));
    let (printed, opened) = if is_writable { access.ways_in() } else { Default::default() };
    print(format!("{address}{printed}\n"))?;
    say("The studio runs until you press Ctrl-C.");
    if !no_open && open::that_detached(address + &opened).is_err() {
        say("Open that address in a browser.");
    }
    server::serve(&listener, port, spec, access)
}
