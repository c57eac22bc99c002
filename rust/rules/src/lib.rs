//! Every rule of Arcade Kit as plain Rust: no engine, no wall clock, no global state.
//! Each module uses only those in lower layers; `docs/project/architecture.md` shows them.

#![forbid(unsafe_code)]

pub mod artillery;
pub mod boxing;
pub mod combat;
pub mod files;
pub mod games;
pub mod garden;
pub mod kit;
pub mod scoring;
pub mod tools;
pub mod weapons;
