//! `puzzlebook studio`.

mod assets;
mod http;
mod server;
mod start;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use super::failure::Failure;
use super::say;
use super::terminal::print;

/// A browser keeps its work by address, so the studio tries to have the same one each time.
const USUAL_PORT: u16 = 8981;

#[derive(clap::Args)]
pub struct Arguments {
    /// A spec to open, with its files [default: a gallery of the presets]
    spec: Option<PathBuf>,
    /// The port on this machine; 0 takes any free one [default: 8981, if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(Arguments { spec, port, no_open }: Arguments) -> Result<(), Failure> {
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
    print(format!("{address}\n"))?;
    say("The studio runs until you press Ctrl-C.");
    if !no_open && open::that_detached(&address).is_err() {
        say("Open that address in a browser.");
    }
    server::serve(&listener, port, spec)
}
