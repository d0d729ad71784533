//! From TOML to a validated spec.

pub mod design;
