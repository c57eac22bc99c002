//! The Godot classes of Arcade Kit: properties, argument checks and signals over `arcade_rules`.
//! `///` on a class or its members is the editor's F1 help.
//! Each module uses only those on lower floors; `docs/project/development.md` shows them.

#![deny(unsafe_code)]

mod artillery;
mod boxing;
mod combat;
#[allow(unsafe_code)]
mod entry;
mod files;
mod games;
mod garden;
#[cfg(not(target_family = "wasm"))]
#[allow(unsafe_code)]
mod help;
mod kit;
#[cfg(all(target_os = "linux", debug_assertions, not(test)))]
#[allow(unsafe_code)]
mod reload;
mod scoring;
mod tools;
mod weapons;
