//! What the engine answers: a line of JSON, and then any bytes.

use serde_json::{Value, json};

pub struct Response(pub Value, pub Vec<u8>);

impl From<Value> for Response {
    fn from(value: Value) -> Response {
        Response(value, Vec::new())
    }
}

impl Response {
    /// A project for the browser to take over: the spec, and the files one after another.
    pub fn project(name: &str, text: &str, files: Vec<(String, Vec<u8>)>) -> Response {
        let sizes = Vec::from_iter(files.iter().map(|(name, bytes)| json!([name, bytes.len()])));
        let bytes = files.into_iter().flat_map(|(_, bytes)| bytes).collect();
        Response(json!({ "name": name, "text": text, "files": sizes }), bytes)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        [format!("{}\n", self.0).into_bytes(), self.1].concat()
    }
}
