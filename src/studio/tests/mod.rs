//! The engine, through its messages.

mod edits;
mod plans;
mod play;
mod saving;

use puzzlebook::{Book, Form, Key, Preset, Spec};
use serde_json::Value;

use super::*;

const BOOK: &str = "# My book.\n\ntitle = \"Mine\"\nseed = 1  # keep it\n\n\
                    # The first.\n[[section]]\nVariant = \"Classic\"  # a remark\nlevel = \"easy\"\ncount = 4\n";

struct Client(Studio, Workers);

impl Client {
    fn new() -> Client {
        Client(Studio::default(), Workers::new(1).unwrap())
    }

    fn send(&mut self, request: Value, bytes: &[u8]) -> (Value, Vec<u8>) {
        let response = self.0.respond(&Response(request, bytes.into()).into_bytes(), &self.1);
        let end = response.iter().position(|&byte| byte == b'\n').unwrap();
        (serde_json::from_slice(&response[..end]).unwrap(), response[end + 1..].into())
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(request, &[]).0
    }

    fn edit(&mut self, text: &str, changes: &Value) -> String {
        let answer = self.ask(json!({ "op": "edit", "text": text, "changes": changes }));
        answer["text"].as_str().unwrap_or_else(|| panic!("{answer}")).into()
    }

    fn set(&mut self, text: &str, key: &str, to: Value) -> String {
        self.edit(text, &json!([{ "key": key, "to": to }]))
    }

    fn plan(&mut self, text: &str) -> Value {
        self.ask(json!({ "op": "plan", "project": project(text) }))
    }

    /// What a project holds once it is saved and opened, and the warnings about the rest.
    fn saved(&mut self, text: &str, files: &[(&str, &[u8])]) -> (Vec<(String, Vec<u8>)>, String) {
        let mut project = project(text);
        for &(name, bytes) in files {
            project["files"][name] = name.into();
            self.send(json!({ "op": "store", "id": name }), bytes);
        }
        let (saved, archive) = self.send(json!({ "op": "save", "project": project }), &[]);
        let (opened, mut bytes) =
            self.send(json!({ "op": "open", "name": saved["name"] }), &archive);
        assert_eq!(opened["text"], text, "{opened}");
        let sizes: Vec<(String, usize)> = serde_json::from_value(opened["files"].clone()).unwrap();
        let files = sizes.into_iter().map(|(name, size)| (name, bytes.drain(..size).collect()));
        (files.collect(), saved["left"].to_string())
    }

    fn play(&mut self, ask: &str, mut request: Value) -> Value {
        (request["op"], request["ask"]) = ("play".into(), ask.into());
        self.ask(request)
    }
}

fn project(text: &str) -> Value {
    json!({ "name": "book.toml", "text": text, "chance": 7, "dates": ["2027-03-01", 2] })
}
