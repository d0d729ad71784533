//! Any bytes are a spec that can be planned, or get a report.

#![no_main]

use std::sync::LazyLock;

use puzzlebook::{Plan, Spec, Workers};

static WORKERS: LazyLock<Workers> = LazyLock::new(|| Workers::new(1).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let report = match Spec::parse(bytes).and_then(|spec| Plan::new(&spec, &WORKERS)) {
        Ok(plan) => plan.to_string(),
        Err(error) => error.to_string(),
    };
    assert!(!report.is_empty());
});
